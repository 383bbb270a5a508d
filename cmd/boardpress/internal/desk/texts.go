package desk

import (
	"cmp"
	"net/http"

	"github.com/boardpress/boardpress/internal/base/source"
)

// longestText is the size of the largest PGN file that is printed.
const longestText = 4 << 20

// The reasons for which a text is refused that the browser can do something about.
const (
	typedElsewhere reason = "typed-elsewhere"
	lacksCharacter reason = "encoding"
	needsWhole     reason = "needs-whole"
)

// diskState says what has become of a file since its unsaved typing began.
type diskState string

const (
	diskSame    diskState = ""
	diskChanged diskState = "changed"
	diskRemoved diskState = "removed"
)

// A text is a file as the editor shows it: with what is unsaved, and with lines that end in \n.
type text struct {
	Name     string  `json:"name"`
	Text     string  `json:"text"`
	Revision version `json:"revision"` // of Text
	Base     version `json:"base"`     // of the file from which Text came
	Saved    version `json:"saved"`    // of the file now
	Unsaved  bool    `json:"unsaved"`
	// Trouble says why the unsaved text has no copy on the disk.
	Trouble  string    `json:"trouble"`
	Disk     diskState `json:"disk"`
	MovedTo  string    `json:"movedTo"` // the name that a removed file has now
	ReadOnly bool      `json:"readOnly"`
	Encoding string    `json:"encoding"`
}

// A savedFile is a text file as it is on the disk.
type savedFile struct {
	raw      []byte
	version  version
	encoding source.Encoding // that the issue names for it
	text     string
}

func isTextFile(name string) bool {
	return source.IsMarkdown(name) || source.IsPGN(name) || source.IsYAML(name) || source.IsPopeye(name) || source.IsWebPage(name) ||
		source.HasExtension(name, ".csv", ".tsv", ".trf", ".trfx", ".ini", ".epd", ".fen")
}

func (d *Desk) readSaved(name string) (savedFile, error) {
	raw, found, err := d.folder.read(name)
	switch {
	case err != nil:
		return savedFile{}, err
	case !isTextFile(name):
		return savedFile{}, refuse(http.StatusUnprocessableEntity, "%s is not a kind of text that the desk edits.", name)
	case len(raw) > longestText:
		return savedFile{}, refuse(http.StatusRequestEntityTooLarge, "%s is too long to edit here: the limit is %d MB.", name, longestText>>20)
	}
	file, err := source.Decode(name, raw)
	if err != nil {
		return savedFile{}, refuse(http.StatusUnprocessableEntity, "%s %s.", name, cmp.Or(source.AdviceOnContent(raw), "does not hold text"))
	}
	encoding := d.namedEncoding(file, raw)
	return savedFile{raw, found, encoding, file.In(encoding).Text}, nil
}

// text returns a file's text. One that is not there, and has none unsaved, is empty and removed.
func (d *Desk) text(name string) (text, error) {
	saved, err := d.readSaved(name)
	typed := d.drafts[name]
	if err != nil && typed == nil {
		return text{}, err
	}
	if typed != nil && err == nil && saved.version != absent && typed.Text == saved.text {
		d.dropDraft(name)
		typed = nil
	}
	t := text{
		Name: name, Text: saved.text, Base: saved.version, Saved: saved.version,
		ReadOnly: d.folder.isReadOnly(name), Encoding: saved.encoding.NameFor(saved.raw),
	}
	if typed != nil {
		t.Text, t.Base, t.Unsaved, t.Trouble = typed.Text, typed.Base, true, typed.trouble
	}
	t.Revision = versionOf([]byte(t.Text))
	switch {
	case err != nil: // the typing is shown, though the file cannot be
		_, t.Saved, _ = d.folder.read(name)
		t.Disk = diskChanged
	case saved.version == absent:
		t.Disk = diskRemoved
	case saved.version != t.Base:
		t.Disk = diskChanged
	}
	return t, nil
}

// successor finds the file that a removed one has been renamed to: here, or else with no other change.
func (d *Desk) successor(removed string, was version) string {
	if to, found := d.renamed[removed]; found && d.folder.has(to) {
		return to
	}
	for _, name := range d.names() {
		if was == absent || !isTextFile(name) || d.drafts[name] != nil {
			continue
		}
		if _, now, _ := d.folder.read(name); now == was {
			return name
		}
	}
	return ""
}

// A look asks for a text. Its words are left out if the tab has them.
type look struct {
	Name string  `json:"name"`
	Has  version `json:"has"`  // the revision
	Base version `json:"base"` // as the tab last knew it
}

func (d *Desk) look(l look) (text, error) {
	if typed := d.drafts[l.Name]; typed != nil && typed.trouble != "" {
		d.storeDraft(typed) // there may be room by now
	}
	t, err := d.text(l.Name)
	if t.Disk == diskRemoved {
		t.MovedTo = d.successor(l.Name, cmp.Or(t.Base, l.Base))
	}
	if t.Revision == l.Has {
		t.Text = ""
	}
	return t, err
}

// savedText is the other side of a comparison.
func (d *Desk) savedText(l look) (text, error) {
	saved, err := d.readSaved(l.Name)
	return text{Name: l.Name, Text: saved.text, Revision: versionOf([]byte(saved.text)), Saved: saved.version}, err
}
