// Package index gathers and sorts the entries of an index, and finds the names in it that are spelt in two ways.
package index

import (
	"bytes"
	"cmp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/collate"
	"golang.org/x/text/language"

	"github.com/boardpress/boardpress/internal/base/diag"
	"github.com/boardpress/boardpress/internal/base/source"
	"github.com/boardpress/boardpress/internal/base/syntax"
	"github.com/boardpress/boardpress/internal/doc"
)

// Anchor returns the id of a block of an issue, which it makes if there is none.
type Anchor func(*doc.Issue, doc.Block) string

// An entry is one that is still being gathered.
type entry struct {
	name // for an opening or a variant, all of it is the surname
	code string
	uses []use
}

// A use is a subject in which an entry has a part.
type use struct {
	*subject
	opponents []*entry
}

type gatherer struct {
	index   *doc.Index
	entries []*entry // in the order of their first uses
	byKey   map[string]*entry
}

// Make returns the entries of an index, sorted as its issue's language sorts, and notes on their spelling.
func Make(index *doc.Index, issue *doc.Issue, anchor Anchor) ([]doc.IndexEntry, []diag.Diagnostic) {
	g := &gatherer{index: index, byKey: map[string]*entry{}}
	subjects := subjectsOf(issue)
	g.learnNames(subjects)
	for i := range subjects {
		g.add(&subjects[i])
	}
	var notes []diag.Diagnostic
	if index.Of == syntax.Openings {
		nameCodes(g.entries)
	} else if index.Of != syntax.Variants {
		notes = twoSpellings(g.entries)
	}

	tag := collationOf(issue.Language)
	sortEntries(g.entries, collate.New(tag, collate.Numeric))
	letters := collate.New(tag, collate.Loose)
	entries := make([]doc.IndexEntry, len(g.entries))
	for i, e := range g.entries {
		entries[i] = doc.IndexEntry{Code: e.code, Term: e.String(), Initial: i == 0 || letters.CompareString(e.initial(), g.entries[i-1].initial()) != 0}
		for _, u := range e.uses {
			link := doc.IndexLink{Target: u.issue.Qualify(u.article.ID), Name: u.title(), Detail: g.detail(e, u)}
			if u.block != nil {
				link.Target = u.issue.Qualify(anchor(u.issue, u.block))
			}
			entries[i].Links = append(entries[i].Links, link)
		}
	}
	return entries, notes
}

func collationOf(tag string) language.Tag {
	if base, _, _ := strings.Cut(tag, "-"); base == "no" || base == "nb" {
		tag = "nn" // the tables have the Norwegian alphabet only under this name
	}
	return language.Make(tag)
}

// sortEntries puts openings by their codes, before those that have none.
func sortEntries(entries []*entry, collator *collate.Collator) {
	var buffer collate.Buffer
	keys := map[*entry][3][]byte{}
	for _, e := range entries {
		keys[e] = [3][]byte{[]byte(cmp.Or(e.code, "\xff")), collator.KeyFromString(&buffer, sortedAs(e.surname)), collator.KeyFromString(&buffer, e.forenames)}
	}
	slices.SortStableFunc(entries, func(a, b *entry) int {
		first, second := keys[a], keys[b]
		return slices.CompareFunc(first[:], second[:], bytes.Compare)
	})
}

// sortedAs files O'Kelly under OK, and Nimzo-Indian with Nimzo Indian.
func sortedAs(words string) string {
	return strings.Map(func(c rune) rune {
		switch {
		case c == '-':
			return ' '
		case unicode.IsPunct(c):
			return -1
		}
		return c
	}, strings.TrimPrefix(words, "The "))
}

func (e *entry) initial() string {
	first, _ := utf8.DecodeRuneInString(cmp.Or(e.code, sortedAs(e.surname)))
	return string(first)
}

// bylines returns the texts of a subject that name those whom the index lists.
func (g *gatherer) bylines(s *subject) []string {
	switch g.index.Of {
	case syntax.Players:
		return []string{s.credits.Players[0].Name.Prose(), s.credits.Players[1].Name.Prose()}
	case syntax.Authors:
		return []string{s.author}
	case syntax.Composers:
		return []string{s.composer}
	}
	return nil
}

// learnNames starts with those whose surnames are known, which then hold however
// else they are typed: "Ding, Liren" explains both "Liren Ding" and "Ding Liren".
func (g *gatherer) learnNames(subjects []subject) {
	learn := func(n name) {
		e := g.entryFor(n.key(), entry{name: n})
		if reversed := keyOf(n.String()); g.byKey[reversed] == nil {
			g.byKey[reversed] = e
		}
	}
	for _, given := range g.index.Names {
		surname, forenames, _ := strings.Cut(source.Composed(given), ",")
		learn(name{surname: surname, forenames: strings.TrimSpace(forenames), stated: true})
	}
	for i := range subjects {
		for _, text := range g.bylines(&subjects[i]) {
			for _, n := range g.namesIn(text) {
				if n.stated {
					learn(n)
				}
			}
		}
	}
}

func (g *gatherer) namesIn(text string) []name {
	if known := g.byKey[keyOf(source.Composed(text))]; known != nil && known.stated {
		return []name{known.name}
	}
	return namesIn(text, g.index.Of != syntax.Players)
}

func (g *gatherer) entryFor(key string, fresh entry) *entry {
	if g.byKey[key] == nil {
		g.byKey[key] = &fresh
	}
	return g.byKey[key]
}

func (g *gatherer) add(s *subject) {
	var sides [2][]*entry
	switch code, opening := codeOf(s.credits.ECO), source.OneLine(s.credits.Opening); {
	case g.index.Of == syntax.Openings && code+opening != "":
		sides[0] = []*entry{g.entryFor(cmp.Or(code, keyOf(opening)), entry{code: code, name: name{surname: opening}})}
	case g.index.Of == syntax.Variants && s.variant != "":
		sides[0] = []*entry{g.entryFor(keyOf(s.variant), entry{name: name{surname: s.variant}})}
	}
	for side, text := range g.bylines(s) {
		for _, n := range g.namesIn(text) {
			sides[side] = append(sides[side], g.entryFor(n.key(), entry{name: n}))
		}
	}
	for side, entries := range sides {
		for _, e := range entries {
			if e.uses == nil {
				g.entries = append(g.entries, e)
			}
			if n := len(e.uses); n == 0 || e.uses[n-1].subject != s {
				e.uses = append(e.uses, use{s, sides[1-side]})
			}
		}
	}
}

// detail is what helps a reader to choose among an entry's pages.
func (g *gatherer) detail(e *entry, u use) string {
	switch opening := source.OneLine(u.credits.Opening); {
	case g.index.Brief:
		return ""
	case g.index.Of == syntax.Authors:
		return cmp.Or(u.article.ShortTitle.Prose(), u.article.Title.Prose())
	case g.index.Of == syntax.Openings && e.code != "":
		return strings.TrimLeft(opening[min(len(e.surname), len(opening)):], ":, ")
	}
	var opponents []string
	for _, e := range u.opponents {
		opponents = append(opponents, cmp.Or(e.typed, e.surname))
	}
	return strings.Join(opponents, " & ")
}
