package desk

import (
	"encoding/json"
	"path"
)

const draftsFolder = ownFolder + "/unsaved"

// A draft is a file's text as typed, and not yet saved. Every tab shares it.
type draft struct {
	Name string  `json:"name"`
	Text string  `json:"text"`
	Base version `json:"base"` // of the file when the typing began
	// Typist is the tab that sent it. That may never have had the answer, if the desk then stopped.
	Typist string `json:"typist"`

	stored  version // of its copy on the disk
	trouble string  // why that copy is out of date
}

func draftFile(name string) string {
	return path.Join(draftsFolder, string(versionOf([]byte(name)))+".json")
}

// loadDrafts takes up what was left unsaved when the desk last stopped.
func (d *Desk) loadDrafts() {
	for _, file := range d.folder.list(draftsFolder) {
		content, stored, err := d.folder.readAny(file)
		left := &draft{stored: stored}
		if err == nil && json.Unmarshal(content, left) == nil && file == draftFile(left.Name) && checkName(left.Name) == nil {
			d.drafts[left.Name] = left
			d.live.SetUnsaved(left.Name, []byte(left.Text))
		}
	}
}

// putDraft never fails: what the disk refuses is held in memory, and by the browser.
func (d *Desk) putDraft(next draft) {
	if old := d.drafts[next.Name]; old != nil {
		next.stored = old.stored
	}
	d.drafts[next.Name] = &next
	d.live.SetUnsaved(next.Name, []byte(next.Text))
	d.storeDraft(&next)
}

func (d *Desk) storeDraft(own *draft) {
	own.trouble = ""
	if err := d.writeDraft(own); err != nil {
		own.trouble = err.Error()
	}
}

func (d *Desk) writeDraft(own *draft) error {
	d.folder.makeOwnFolder()
	file := draftFile(own.Name)
	old, now, err := d.folder.readAny(file)
	if err != nil {
		return err
	}
	if other := (draft{}); now != own.stored && json.Unmarshal(old, &other) == nil {
		if _, err := d.folder.keep(own.Name, []byte(other.Text), "Typed at a second desk on this folder"); err != nil {
			return err
		}
	}
	content, err := json.Marshal(own)
	if err == nil {
		err = d.folder.writeAny(file, content, now)
	}
	if err == nil {
		own.stored = versionOf(content)
	}
	return err
}

func (d *Desk) dropDraft(name string) {
	old := d.drafts[name]
	if old == nil {
		return
	}
	delete(d.drafts, name)
	d.live.DropUnsaved(name)
	if _, now, _ := d.folder.readAny(draftFile(name)); now == old.stored {
		_ = d.folder.root.Remove(draftFile(name)) // at worst it is offered again
	}
}
