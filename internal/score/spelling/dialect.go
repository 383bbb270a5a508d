package spelling

import (
	"cmp"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/boardpress/boardpress/rules"
)

// Dialect is the notation of one variant in one language's letters. It is
// immutable and safe for concurrent use.
type Dialect struct {
	variant  *rules.Variant
	traits   rules.Traits
	language Language

	men      []man      // by Kind
	pawn     rules.Kind // the man that needs no letter, if there is just one
	hasPawns bool

	byLetter       [26]rules.Kind
	startsLongName [26]bool
	names          []name // all that are not one ASCII capital, longest first

	rulesUnknown bool // the rules are not known, so any capital is a man
	cyrillic     bool // Cyrillic twins count as the Latin letters
	chains       bool // a move may list its hops
	custodial    bool // a move may list the men that it takes
	problems     bool // Popeye's marks are read
	elaborate    bool // see elaborateMatches
	figuresFirst bool // a move may start with a figure

	files, ranks int
	singly       bool // each move has a number of its own

	fromZero   bool     // ranks are counted from 0
	otherRanks *Dialect // the same with the other count of ranks, where there are two

	kinds           [len(roles)]rules.Kind // by role, where descriptive notation suits
	descriptiveTwin func() *Dialect        // nil if there is none, or this is it
}

type man struct {
	rules.Man
	letter string // as this dialect writes it
	// namesakes are the others that its letter stands for, and bearer the one that the letter is read as.
	namesakes []rules.Kind
	bearer    rules.Kind
	shared    string // that letter, if it is a promoted form
}

type name struct {
	text string
	man  rules.Kind
}

// For returns the dialect of a variant in a language. A variant without rules
// is read loosely: any capital is a man.
func For(v *rules.Variant, language Language) *Dialect {
	key := dialectKey{v, language}
	if d, ok := dialects.Load(key); ok {
		return d.(*Dialect)
	}
	if _, suits := orthodoxKinds(v); language == Descriptive && !suits {
		return For(v, English)
	}
	d := newDialect(v, language)
	// A user's variant is read afresh whenever its file is saved, so it is kept only briefly.
	if dialectCount.Add(1)%maxCachedDialects == 0 {
		dialects.Clear()
	}
	known, _ := dialects.LoadOrStore(key, d)
	return known.(*Dialect)
}

type dialectKey struct {
	variant  *rules.Variant
	language Language
}

const maxCachedDialects = 1024

var (
	dialects     sync.Map
	dialectCount atomic.Int64
)

func newDialect(v *rules.Variant, language Language) *Dialect {
	traits := v.Traits()
	rulesUnknown := !v.HasRules()
	d := &Dialect{
		variant: v, traits: traits, language: language, men: []man{{}},
		rulesUnknown: rulesUnknown,
		cyrillic:     language.IsCyrillic(),
		chains:       traits.HopChains || rulesUnknown,
		custodial:    traits.ListsCaptures || rulesUnknown,
		elaborate:    traits.Gates || traits.Walls || traits.Passes || traits.Shogi || traits.Janggi || traits.Effects,
		figuresFirst: traits.WXF || traits.Shogi || traits.Janggi,
		files:        v.Board().Files,
		ranks:        v.Board().Ranks,
	}
	for _, m := range v.Men() {
		d.men = append(d.men, man{Man: m})
		if m.Pawn && d.hasPawns {
			d.pawn = rules.NoKind
		} else if m.Pawn {
			d.pawn, d.hasPawns = m.Kind, true
		}
	}
	d.nameMen()
	d.nameShared()
	d.nameMarked()
	if rulesUnknown {
		d.nameUnknownMen()
	}
	slices.SortStableFunc(d.names, func(a, b name) int { return cmp.Compare(len(b.text), len(a.text)) })
	var suits bool
	d.kinds, suits = orthodoxKinds(v)
	if suits && language != Descriptive {
		d.descriptiveTwin = sync.OnceValue(func() *Dialect { return For(v, Descriptive) })
	}
	if traits.WXF {
		twin := *d
		twin.fromZero = true
		twin.otherRanks, d.otherRanks = d, &twin
	}
	return d
}

// nameMen gives each man its letter, and then its other names where they are free.
func (d *Dialect) nameMen() {
	for i, letter := range d.language.lettersFor(d.variant.Men()) {
		d.men[i+1].letter = letter
		if !d.men[i+1].isPromotedForm() {
			d.addName(letter, d.men[i+1].Kind)
		}
	}
	for _, m := range d.men[1:] {
		d.addName(m.letter, m.Kind)
	}
	for _, m := range d.men[1:] {
		others := m.Written
		if role, ok := roleOf(m.Man); ok {
			if m.letter != usualLetter(m.Man) {
				others = nil
			}
			if letters := d.language.letters(role); m.letter == letters[0] {
				others = append(letters[1:], others...)
			}
		}
		for _, other := range others {
			d.addName(other, m.Kind)
		}
	}
	for _, m := range d.men[1:] {
		// P may name a dropped pawn in any language that leaves the letter free.
		if role, ok := roleOf(m.Man); ok && role == pawnRole {
			d.addName("P", m.Kind)
		}
		for _, figurine := range figurinesOf(m.Man) {
			d.addName(string(figurine), m.Kind)
		}
	}
}

func (d *Dialect) nameUnknownMen() {
	for _, text := range append(strings.Split("ABCDEFGHIJKLMNOPQRSTUVWXYZ", ""), "MD") {
		kind := rules.Kind(len(d.men))
		isNew := d.addName(text, kind)
		if isNew {
			d.men = append(d.men, man{Man: rules.Man{Kind: kind, Letter: text, Name: text, Figure: text}, letter: text, bearer: kind})
		}
	}
}

// addName reports false if the name is taken.
func (d *Dialect) addName(text string, kind rules.Kind) bool {
	if len(text) == 1 && isUpper(text[0]) {
		free := d.byLetter[text[0]-'A'] == rules.NoKind
		if free {
			d.byLetter[text[0]-'A'] = kind
		}
		return free
	}
	if text == "" || slices.ContainsFunc(d.names, func(n name) bool { return n.text == text }) {
		return false
	}
	d.names = append(d.names, name{text, kind})
	if first := fold([]rune(text)[0], d.cyrillic); isUpper(first) {
		d.startsLongName[first-'A'] = true
	}
	return true
}

// bySmallLetter finds the man of a promotion as programs write it: e7e8q.
func (d *Dialect) bySmallLetter(c byte) rules.Kind {
	for _, m := range d.men {
		if strings.EqualFold(m.Letter, string(rune(c))) {
			return m.Kind
		}
	}
	return d.byLetter[c-'a']
}

// ForProblems returns the dialect that also reads S for the knight, as
// problemists write it, if no other man has that letter; and Popeye's marks.
func (d *Dialect) ForProblems() *Dialect {
	problems := *d
	problems.problems = true
	for _, m := range d.men {
		if IsKnight(m.Man) {
			problems.addName("S", m.Kind)
		}
	}
	return &problems
}

// Variant returns the variant whose moves d reads.
func (d *Dialect) Variant() *rules.Variant { return d.variant }

// Language returns the language of d's letters.
func (d *Dialect) Language() Language { return d.language }

// Letters returns how each man is written.
func (d *Dialect) Letters() []string {
	letters := make([]string, 0, len(d.men))
	for _, m := range d.men[1:] {
		letters = append(letters, m.letter)
	}
	return letters
}

// RanksFrom returns the dialect that counts ranks from 0 or from 1. Only
// variants that read WXF have the former; for the others it returns d.
func (d *Dialect) RanksFrom(first int) *Dialect {
	if d.otherRanks != nil && d.fromZero != (first == 0) {
		return d.otherRanks
	}
	return d
}

// FirstRank returns the number that d gives to White's back rank.
func (d *Dialect) FirstRank() int {
	if d.fromZero {
		return 0
	}
	return 1
}

// NumberedSingly returns the dialect that gives each move a number of its own, or
// each pair. Only shogi has the former; for other games it returns d.
func (d *Dialect) NumberedSingly(singly bool) *Dialect {
	if !d.traits.Shogi || d.singly == singly {
		return d
	}
	twin := *d
	twin.singly = singly
	return &twin
}

// NumbersEachTurn reports whether each side's turn has a number of its own, so that none is announced by dots.
func (d *Dialect) NumbersEachTurn() bool { return d.traits.Series || d.singly }

// Reread returns a token as d reads it, whichever dialect read it first.
func (d *Dialect) Reread(t Token) Token {
	if !t.Plays() {
		return t
	}
	s := NewScanner(d, t.Text, t.Span.Start)
	if again := s.Next(); again.Span == t.Span && again.Plays() {
		return again
	}
	t.Kind, t.Move = Word, Written{}
	return t
}
