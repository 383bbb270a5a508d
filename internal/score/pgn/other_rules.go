package pgn

import (
	"cmp"
	"slices"
	"strings"

	"github.com/boardpress/boardpress/internal/base/diag"
	"github.com/boardpress/boardpress/internal/score/spelling"
	"github.com/boardpress/boardpress/internal/score/stipulation"
)

// knownTag returns a tag's value, or "" if it is PGN's way of saying that nobody knows.
func (r *reader) knownTag(name string) string {
	if value := findTag(r.tags, name).Value; strings.Trim(value, "?.- ") != "" {
		return strings.TrimSpace(value)
	}
	return ""
}

// conditionTag returns what a tag says of the rules, unless it only confirms them.
func (r *reader) conditionTag() string {
	value := cmp.Or(r.knownTag("Condition"), r.knownTag("Conditions"), r.knownTag("Rules"))
	if r.record.composed != nil || slices.Contains([]string{"fide", "uscf", "orthodox", "none"}, strings.ToLower(value)) || r.record.Dialect.Variant().IsNamed(value) {
		return ""
	}
	return value
}

// doubtRules keeps --fix from a game whose tags or opening comment name other rules than those played.
func (r *reader) doubtRules() {
	g := &r.record
	if !slices.ContainsFunc(g.Diagnostics, diag.HasSureFix) {
		return
	}
	title := r.knownTag("Event") + "\n" + r.knownTag("StudyName") + "\n" + r.knownTag("ChapterName")
	if len(r.tokens) > 0 && r.tokens[0].Kind == spelling.Comment {
		title += "\n" + strings.Trim(r.tokens[0].Text, "{}")
	}
	words := cmp.Or(r.conditionTag(), stipulation.OtherRules(title, g.Dialect.Variant()))
	if g.Setup == nil {
		words = cmp.Or(words, r.knownTag("Odds"), r.knownTag("Handicap"), stipulation.Odds(title))
	}
	for i := range g.Diagnostics {
		diag.DoubtRules(&g.Diagnostics[i], words)
	}
}
