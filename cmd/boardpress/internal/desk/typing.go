package desk

import (
	"net/http"
	"strings"
	"unicode/utf16"
)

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
	next := draft{Name: t.Name, Text: asRead(t.Text), Base: now.Base, Typist: t.Tab}
	switch {
	case now.Revision == t.Over, now.Text == next.Text, now.Unsaved && t.Tab != "" && d.drafts[t.Name].Typist == t.Tab:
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

// keepTyping sets aside a text that only the browser has.
func (d *Desk) keepTyping(t typing) (keptVersion, error) {
	return d.folder.keep(t.Name, []byte(t.Text), "Typed, and not saved")
}
