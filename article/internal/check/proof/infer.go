package proof

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/boardpress/boardpress/article/internal/check/proof/runs"
	"github.com/boardpress/boardpress/internal/base/diag"
	"github.com/boardpress/boardpress/internal/base/source"
	"github.com/boardpress/boardpress/internal/score"
	"github.com/boardpress/boardpress/internal/score/spelling"
	"github.com/boardpress/boardpress/rules"
)

// alphabet is piece letters that no setting has named. The zero alphabet stands for those that one has.
type alphabet struct {
	language spelling.Language
	inferred bool
}

// under returns a dialect in these letters.
func (a alphabet) under(d *spelling.Dialect) *spelling.Dialect {
	if !a.inferred {
		return d
	}
	return spelling.For(d.Variant(), a.language)
}

// differsIn reports whether a run means something else in other letters.
func (q *query) differsIn(a alphabet) bool {
	if !a.inferred || q.isDescriptive() {
		return false
	}
	differs, known := q.differs[a]
	if !known {
		other := a.under(q.own)
		differs = slices.ContainsFunc(q.tokens, func(t spelling.Token) bool { return q.own.Reread(t) != other.Reread(t) })
		q.differs[a] = differs
	}
	return differs
}

// inferences are what the search may assume, at a cost, beyond the article's settings.
type inferences struct {
	alphabets []alphabet
	variants  []*rules.Variant
}

// likelyAlphabets returns those that read most of the words which look like moves,
// and which the article's own letters do not.
func (c *Checker) likelyAlphabets(passages []*reader) []alphabet {
	const most = 6
	if c.mind.inferred.inferred {
		return []alphabet{c.mind.inferred}
	}
	own := c.dialects[0]
	unread := map[rune]string{} // by initial
	for _, r := range passages {
		for word := range strings.FieldsFuncSeq(r.text.string, isNotInName) {
			initial, _ := utf8.DecodeRuneInString(word)
			if unicode.IsUpper(initial) && endsWithSquare(word) && unread[initial] == "" && !strings.HasPrefix(word, "Kt") {
				if _, ok := own.Parse(word); !ok {
					unread[initial] = word
				}
			}
		}
	}
	if len(unread) == 0 {
		return nil
	}
	languages := []spelling.Language{0} // English may be pasted into any article
	if c.options.InferLetters {
		languages = spelling.Languages()
		if prose, err := spelling.ParseLanguage(c.options.Language); err == nil {
			languages = slices.Insert(languages, 0, prose)
		}
	}
	var best []alphabet
	mostRead, meanings := 1, map[string]bool{}
	for _, language := range languages {
		d, read := spelling.For(own.Variant(), language), 0
		for _, word := range unread {
			if _, ok := d.Parse(word); ok {
				read++
			}
		}
		if read > mostRead {
			best, mostRead = nil, read
		}
		if meaning := strings.Join(d.Letters(), " "); read == mostRead && !meanings[meaning] && len(best) < most {
			best, meanings[meaning] = append(best, alphabet{language, true}), true
		}
	}
	return best
}

// markStrangeMen marks the runs that move a man whom neither the rules nor any letters know.
// A letter that starts several different moves is no slip of the pen.
func (c *Checker) markStrangeMen(passages []*reader) {
	const several = 3
	if !c.options.InferLetters || !c.options.InferVariant {
		return
	}
	words, holders := map[byte]map[string]bool{}, map[byte][]*query{}
	letters := strings.Join(c.dialects[0].Letters(), "")
	for _, r := range passages {
		for _, q := range r.queries {
			for _, m := range q.run.Moves {
				word, initial := strings.TrimRight(m.Text, "+#"), m.Text[0]
				if initial < 'A' || initial > 'Z' || strings.IndexByte(letters, initial) >= 0 || !endsWithSquare(word) || m.Kind != spelling.Word {
					continue
				}
				if words[initial] == nil {
					words[initial] = map[string]bool{}
				}
				words[initial][word], holders[initial] = true, append(holders[initial], q)
			}
		}
	}
	for initial, queries := range holders {
		for _, q := range queries {
			q.hasStrangeMan = q.hasStrangeMan || len(words[initial]) >= several
		}
	}
}

func endsWithSquare(word string) bool {
	const longest = 8
	n := len(word)
	return n > len("a1") && n <= longest && 'a' <= word[n-2] && word[n-2] <= 'h' && '1' <= word[n-1] && word[n-1] <= '8'
}

// noteInferred says what was assumed for a run, the first time that it is.
func (c *Checker) noteInferred(q *query, p *played) {
	if p.checked() == 0 {
		return
	}
	say := func(setting, format string, args ...any) {
		if !slices.Contains(c.noted, setting) {
			c.noted = append(c.noted, setting)
			diag.Append(&c.report.Diagnostics, diag.At(c.file, q.firstMove().Span, diag.Inferred, format, args...)).Hints =
				[]string{"to settle it, say `" + setting + "` in the front matter"}
		}
	}
	switch d := p.line.Dialect; {
	case c.descriptive && slices.ContainsFunc(q.tokens, func(t spelling.Token) bool { return t.Move.IsDescriptive() }):
		say("letters: descriptive", "these moves are read as descriptive notation")
	case q.letters.inferred:
		say("letters: "+d.Language().Code(), "these moves are read with %s piece letters: %s", d.Language(), strings.Join(d.Letters(), " "))
	}
	if v := p.line.Dialect.Variant(); v == c.mind.variant || v == c.mind.visiting {
		say("variant: "+v.ID(), "these moves are checked as %s, which the text names and the moves need", v.Name())
	}
}

// positionIn returns the start that a FEN in a sentence gives, or nil if it cannot be played.
func (c *Checker) positionIn(r *reader, e runs.Event, v *rules.Variant) *score.Node {
	key := positionKey{e.Span, r, cmp.Or(v, c.dialects[0].Variant())}
	root, known := c.positions[key]
	if !known {
		text := r.text.string[r.span.Start+e.Span.Start : r.span.Start+e.Span.End]
		if setup, err := key.variant.ParseFEN(text); err == nil && playable(setup) != nil {
			span := r.text.inFile(e.Span.Shifted(r.span.Start))
			root = c.ownRoot(Start{Variant: key.variant, Setup: setup, TurnGiven: strings.Contains(text, " ")}, c.blockName("position", span))
		}
		c.positions[key] = root
	}
	return root
}

type positionKey struct {
	span    source.Span
	passage *reader
	variant *rules.Variant
}
