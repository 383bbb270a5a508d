package desk

import (
	"net/http"

	"github.com/boardpress/boardpress/internal/base/source"
)

// These change a file together with its unsaved text.

// rewrite changes the text of a file, which need not exist, and saves it in its
// own encoding. Unsaved typing gets the same change, and stays unsaved.
func (d *Desk) rewrite(name string, change func(text string) (string, error)) error {
	now, err := d.text(name)
	if err != nil {
		return err
	}
	if now.Unsaved && now.Disk != diskSame {
		return refuse(http.StatusConflict, "%s has two versions. Open it, and choose one first.", name)
	}
	saved, err := d.readSaved(name)
	if err != nil {
		return err
	}
	changed, err := change(saved.text)
	typed := changed
	if err == nil && now.Unsaved {
		typed, err = change(now.Text)
	}
	if err != nil {
		return err
	}
	content, err := saved.rewritten(name, changed, false)
	if err != nil {
		return err
	}
	if err := d.folder.write(name, content, saved.version); err != nil {
		return err
	}
	if now.Unsaved {
		d.putDraft(draft{Name: name, Text: typed, Base: versionOf(content)})
	}
	return nil
}

// rename never replaces another file.
func (d *Desk) rename(from, to string) error {
	if d.drafts[to] != nil {
		return changedMeanwhile(to, absent)
	}
	if err := d.folder.rename(from, to); err != nil {
		return err
	}
	d.renamed[from] = to
	if typed := d.drafts[from]; typed != nil {
		d.putDraft(draft{Name: to, Text: typed.Text, Base: typed.Base})
		d.dropDraft(from)
	}
	return nil
}

// remove sets a file aside, and apart from it any unsaved text.
func (d *Desk) remove(name string) (keptVersion, error) {
	content, found, err := d.folder.read(name)
	if err != nil {
		return keptVersion{}, err
	}
	if found == absent {
		return keptVersion{}, refuse(http.StatusNotFound, "There is no file called %s.", name)
	}
	kept, err := d.folder.keep(name, content, "Removed from the issue")
	if err == nil {
		_, err = d.giveUp(givingUp{Name: name})
	}
	if err == nil {
		err = cannot("remove", name, d.folder.root.Remove(name))
	}
	return kept, err
}

// bringBack writes a kept version again if its name is free. Otherwise it becomes that
// file's unsaved text, or, if it is no text, takes its place. What it displaces is kept.
func (d *Desk) bringBack(id string) (keptVersion, error) {
	kept, content, err := d.folder.readKept(id)
	if err == nil {
		_, err = d.giveUp(givingUp{Name: kept.Name})
	}
	if err != nil {
		return kept, err
	}
	there, now, err := d.folder.read(kept.Name)
	if err != nil {
		return kept, err
	}
	if file, err := source.Decode(kept.Name, content); now != absent && isTextFile(kept.Name) && err == nil {
		d.putDraft(draft{Name: kept.Name, Text: file.In(d.namedEncoding(file, content)).Text, Base: now})
		return kept, nil
	}
	if now != absent {
		if _, err := d.folder.keep(kept.Name, there, "On the disk until another was brought back"); err != nil {
			return kept, err
		}
	}
	return kept, d.folder.write(kept.Name, content, now)
}
