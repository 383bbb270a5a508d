package desk

import (
	"cmp"
	"net/http"
	"strings"
	"unicode/utf16"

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
	MovedTo  string    `json:"movedTo"` // a file that is just as the removed one was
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
	return source.IsMarkdown(name) || source.IsPGN(name) || source.IsYAML(name) || source.IsWebPage(name) ||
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

// successor finds the file that a removed one has been renamed to, if it is still as it was.
func (d *Desk) successor(was version) string {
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
		t.MovedTo = d.successor(cmp.Or(t.Base, l.Base))
	}
	if t.Revision == l.Has {
		t.Text = ""
	}
	return t, err
}

// typing is a tab's text.
type typing struct {
	Name string  `json:"name"`
	Text string  `json:"text"`
	Tab  string  `json:"tab"`
	Over version `json:"over"` // the revision that the tab typed into
	Base version `json:"base"`
	// Insist sets aside what another tab has typed meanwhile.
	Insist bool `json:"insist"`
	// Within, if given, is the part of that revision which Text replaces.
	Within *part `json:"within"`
}

// A part of a text, and the length of the whole, count UTF-16 units as a browser does.
type part struct {
	Start  int `json:"start"`
	End    int `json:"end"`
	Length int `json:"length"`
}

// replaced reports false if the part is not one of this text.
func (p part) replaced(text, words string) (string, bool) {
	start, end, units := -1, -1, 0
	for offset, r := range text + " " {
		if units == p.Start {
			start = offset
		}
		if units == p.End {
			end = offset
		}
		units += utf16.RuneLen(r)
	}
	if start < 0 || end < start || units-1 != p.Length {
		return "", false
	}
	return text[:start] + words + text[end:], true
}

func (d *Desk) takeTyping(t typing) (text, error) {
	now, err := d.text(t.Name)
	if err != nil {
		return text{}, err
	}
	if t.Within != nil {
		whole, fits := t.Within.replaced(now.Text, t.Text)
		if !fits || now.Revision != t.Over {
			return text{}, refuse(http.StatusConflict, "The whole text of %s is needed.", t.Name).because(needsWhole)
		}
		t.Text = whole
	}
	if len(t.Text) > longestText {
		return text{}, refuse(http.StatusRequestEntityTooLarge, "%s has grown beyond the limit of %d MB.", t.Name, longestText>>20)
	}
	next := draft{Name: t.Name, Text: asRead(t.Text), Base: now.Base, typist: t.Tab}
	switch {
	case now.Revision == t.Over, now.Text == next.Text, now.Unsaved && t.Tab != "" && d.drafts[t.Name].typist == t.Tab:
	case !now.Unsaved:
		next.Base = t.Base // so the file shows as changed
	case !t.Insist:
		return text{}, refuse(http.StatusConflict, "%s has been changed in another tab too.", t.Name).because(typedElsewhere)
	default:
		if _, err := d.folder.keep(t.Name, []byte(now.Text), "Typed in another tab"); err != nil {
			return text{}, err
		}
	}
	d.putDraft(next)
	return d.look(look{Name: t.Name, Has: versionOf([]byte(next.Text))})
}

// asRead changes what no text that is read from a file can hold.
func asRead(typed string) string {
	return strings.NewReplacer("\r\n", "\n", "\r", "\n", "\x00", " ", "\x1a", " ").Replace(strings.TrimLeft(typed, "\ufeff"))
}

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
	case g.MoveTo != d.successor(typed.Base):
		return nothing{}, changedMeanwhile(g.MoveTo, typed.Base)
	default:
		d.putDraft(draft{Name: g.MoveTo, Text: typed.Text, Base: typed.Base})
	}
	d.dropDraft(g.Name)
	return nothing{}, nil
}

// savedText is the other side of a comparison.
func (d *Desk) savedText(l look) (text, error) {
	saved, err := d.readSaved(l.Name)
	return text{Name: l.Name, Text: saved.text, Revision: versionOf([]byte(saved.text)), Saved: saved.version}, err
}

// keepTyping sets aside a text that only the browser has.
func (d *Desk) keepTyping(t typing) (keptVersion, error) {
	return d.folder.keep(t.Name, []byte(t.Text), "Typed, and not saved")
}
