package desk

import (
	"cmp"
	"net/http"

	"github.com/boardpress/boardpress/internal/base/source"
)

// saving asks for a file's unsaved text to be written.
type saving struct {
	Name string `json:"name"`
	// Over is a version on the disk, newer than the typing, that the editor has seen and would set aside.
	Over *version `json:"over"`
	// AsUTF8 gives up an encoding that cannot hold the text.
	AsUTF8 bool `json:"asUTF8"`
}

func (d *Desk) save(s saving) (nothing, error) {
	t, err := d.text(s.Name)
	if err != nil || !t.Unsaved {
		return nothing{}, err
	}
	expected := *cmp.Or(s.Over, &t.Base)
	if t.Saved != expected {
		return nothing{}, refuse(http.StatusConflict, "%s was not saved, because it has changed on the disk.", s.Name)
	}
	saved, err := d.readSaved(s.Name)
	if err != nil { // what is there now is not text
		if saved.raw, _, err = d.folder.read(s.Name); err != nil {
			return nothing{}, err
		}
	}
	content, err := saved.rewritten(s.Name, t.Text, s.AsUTF8)
	if err == nil && t.Saved != absent && (t.Disk == diskChanged || s.AsUTF8) {
		_, err = d.folder.keep(s.Name, saved.raw, "On the disk until it was saved over")
	}
	if err == nil {
		err = d.folder.write(s.Name, content, expected)
	}
	if err == nil {
		d.dropDraft(s.Name)
	}
	return nothing{}, err
}

func (f savedFile) rewritten(name, text string, asUTF8 bool) ([]byte, error) {
	if f.version == absent {
		return []byte(text), nil
	}
	if asUTF8 {
		return source.AsUTF8(f.raw, text), nil
	}
	content, err := f.encoding.Rewrite(f.raw, text)
	if err != nil {
		return nil, refuse(http.StatusUnprocessableEntity, "%s was not saved: %v.", name, err).because(lacksCharacter)
	}
	return content, nil
}

// givingUp is the end of a file's unsaved text, which is kept, or goes to the file's new name.
type givingUp struct {
	Name   string `json:"name"`
	MoveTo string `json:"moveTo"`
}

func (d *Desk) giveUp(g givingUp) (nothing, error) {
	typed := d.drafts[g.Name]
	switch {
	case typed == nil:
		return nothing{}, nil
	case g.MoveTo == "":
		if _, err := d.folder.keep(g.Name, []byte(typed.Text), "Typed, and not saved"); err != nil {
			return nothing{}, err
		}
	case g.MoveTo != d.successor(g.Name, typed.Base):
		return nothing{}, changedMeanwhile(g.MoveTo, typed.Base)
	default:
		if _, err := d.giveUp(givingUp{Name: g.MoveTo}); err != nil {
			return nothing{}, err
		}
		d.putDraft(draft{Name: g.MoveTo, Text: typed.Text, Base: typed.Base})
	}
	d.dropDraft(g.Name)
	return nothing{}, nil
}
