// Package inifile splits an ini file into sections and entries, and reads the
// names by which one section is chosen: FILE.ini#NAME.
package inifile

import (
	"strings"
	"unicode"

	"github.com/boardpress/boardpress/internal/base/source"
)

// Text is a part of a line, without the space round it.
type Text struct {
	Text string
	Span source.Span
}

// Entry is a line "key = value". A line that has no = is all Key, and is Malformed, as is one without a key.
type Entry struct {
	Key, Value Text
	Malformed  bool
	Loose      bool   // the line is indented, or has a tab after the key
	After      string // the space and the comment that follow the value
}

// Section is a heading, [name] or [name:parent], and the entries under it.
type Section struct {
	Name, Parent Text
	Title        string // what follows the heading on its line
	Unclosed     bool   // the heading has no ]
	Entries      []Entry
}

// Split divides "games.ini#name". It reports false for anything but an ini file, with or without a name.
func Split(reference string) (path, name string, ok bool) {
	if i := strings.LastIndexByte(reference, '#'); i >= 0 && source.HasExtension(reference[:i], ".ini") {
		return reference[:i], strings.TrimSpace(reference[i+1:]), true
	}
	return reference, "", source.HasExtension(reference, ".ini")
}

// Join undoes Split.
func Join(path, name string) string {
	if name == "" {
		return path
	}
	return path + "#" + name
}

// Parse returns the sections in order. Text before the first belongs to none.
func Parse(text string) []Section {
	var sections []Section
	start := 0
	for raw := range strings.Lines(text) {
		whole := Text{raw, source.Span{Start: start, End: start + len(raw)}}
		line := whole.trimmed()
		start += len(raw)
		switch {
		case line.Text == "" || line.Text[0] == '#' || line.Text[0] == ';':
		case line.Text[0] == '[':
			_, rest, _ := line.cut("[")
			heading, title, closed := rest.cut("]")
			name, parent, _ := heading.cut(":")
			sections = append(sections, Section{Name: name, Parent: parent, Title: title.Text, Unclosed: !closed})
		case len(sections) > 0:
			last := &sections[len(sections)-1]
			last.Entries = append(last.Entries, entryOf(whole))
		}
	}
	return sections
}

func entryOf(line Text) Entry {
	uncommented := line
	for i := 1; i < len(line.Text); i++ {
		if strings.IndexByte("#;", line.Text[i]) >= 0 && strings.IndexByte(" \t", line.Text[i-1]) >= 0 {
			uncommented = line.slice(0, i)
			break
		}
	}
	key, value, found := uncommented.trimmed().cut("=")
	beforeValue, _, _ := strings.Cut(line.Text, "=")
	return Entry{
		Key: key, Value: value, Malformed: !found || key.Text == "", Loose: strings.TrimRight(beforeValue, " ") != key.Text,
		After: strings.TrimRight(line.Text[value.Span.End-line.Span.Start:], "\r\n"),
	}
}

func (t Text) slice(from, to int) Text {
	return Text{t.Text[from:to], source.Span{Start: t.Span.Start + from, End: t.Span.Start + to}}
}

func (t Text) trimmed() Text {
	end := len(strings.TrimRightFunc(t.Text, unicode.IsSpace))
	return t.slice(end-len(strings.TrimLeftFunc(t.Text[:end], unicode.IsSpace)), end)
}

func (t Text) cut(separator string) (before, after Text, found bool) {
	i := strings.Index(t.Text, separator)
	if i < 0 {
		return t, t.slice(len(t.Text), len(t.Text)), false
	}
	return t.slice(0, i).trimmed(), t.slice(i+len(separator), len(t.Text)).trimmed(), true
}
