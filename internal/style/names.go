package style

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/boardpress/boardpress/internal/base/naming"
	"github.com/boardpress/boardpress/internal/doc"
)

// forenameFirst makes "Paul Morphy" of "Morphy, Paul". A name with markup in it stays as it is.
func forenameFirst(name doc.Text) doc.Text {
	if len(name) == 0 || slices.ContainsFunc(name, func(in doc.Inline) bool { return in.Kind != doc.Words || in.Style != name[0].Style }) {
		return name
	}
	turned := name[0]
	turned.Text = turnPartners(name.Prose())
	return doc.Text{turned}
}

// turnPartners turns each name of a partnership by itself.
func turnPartners(names string) string {
	if at := strings.IndexAny(names, "&+/;"); at >= 0 {
		return turnName(names[:at]) + names[at:at+1] + turnPartners(names[at+1:])
	}
	return turnName(names)
}

// turnName leaves alone the space round a name, a remark in brackets after it, and whatever is not "Surname, Forename".
func turnName(text string) string {
	name, _, _ := strings.Cut(text, "(")
	name = strings.TrimSpace(name)
	parts := strings.Split(name, ",")
	for i := range parts {
		parts[i] = strings.TrimSpace(parts[i])
	}
	suffix := ""
	if last := len(parts) - 1; naming.IsSuffix(parts[last]) && last > 0 {
		parts, suffix = parts[:last], " "+parts[last]
	}
	if len(parts) != 2 || parts[0] == "" || strings.ContainsFunc(name, unicode.IsDigit) {
		return text
	}
	forenames := strings.Fields(parts[1])
	for i, forename := range forenames {
		if first, size := utf8.DecodeRuneInString(forename); size == len(forename) && unicode.IsUpper(first) {
			forenames[i] += "."
		}
	}
	return strings.Replace(text, name, strings.Join(append(forenames, parts[0]), " ")+suffix, 1)
}
