package fairy

import (
	_ "embed"
	"strings"
	"sync"

	"go.yaml.in/yaml/v3"
)

// Traits is what a man is besides its walk.
type Traits uint8

// The traits, in the order of their marks.
const (
	Neutral Traits = 1 << iota
	Royal
	Chameleon
	Uncapturable
)

// traitWords are their keys in a definition. The first letter of each is its mark, as in nQ.
var traitWords = [...]string{"neutral", "royal", "chameleon", "uncapturable"}

// words returns those of the traits that are set.
func (t Traits) words() (words []string) {
	for i, word := range traitWords {
		if t>>i&1 != 0 {
			words = append(words, word)
		}
	}
	return words
}

// Man is a kind of man in a problem.
type Man struct {
	Walk   string // in Popeye's English letters, where S is the knight
	Traits Traits
}

// String returns the man as problemists write it: nQ, rLI.
func (m Man) String() string {
	marks := ""
	for _, word := range m.Traits.words() {
		marks += word[:1]
	}
	return marks + m.Walk
}

// ParseMan is the reverse of String. It reports false if there is no such man.
func ParseMan(text string) (m Man, known bool) {
	m.Walk = strings.TrimLeft(text, "nrcu")
	for i, word := range traitWords {
		if strings.Contains(text[:len(text)-len(m.Walk)], word[:1]) {
			m.Traits |= 1 << i
		}
	}
	_, known = walks()[m.Walk]
	return m.normal(), known
}

// normal leaves out what goes without saying: a king is royal.
func (m Man) normal() Man {
	if m.Walk == "K" {
		m.Traits &^= Royal
	}
	return m
}

func (m Man) isOrthodox() bool {
	return m.Traits == 0 && len(m.Walk) == 1 && strings.ContainsAny(m.Walk, "KQRBSP")
}

func (m Man) isRoyal() bool { return m.Walk == "K" || m.Traits&Royal != 0 }

func (m Man) isPawn() bool { return walks()[m.Walk].Pawn != nil }

// walk is a row of walks.yaml.
type walk struct {
	German      string   `yaml:"de"`
	French      string   `yaml:"fr"`
	Pawn        []string // its moves, if it is a pawn
	NoPromotion bool     `yaml:"no-promotion"` // no pawn becomes one
	Widest      int      // the greatest size of board on which its moves are all there
	Marker      bool     // it is no side's man, and has no traits
	Listed      string   // the key under conditions that lists such men
	Keys        yaml.Node
}

//go:embed walks.yaml
var walksFile []byte

var walks = sync.OnceValue(func() (all map[string]walk) {
	if err := yaml.Unmarshal(walksFile, &all); err != nil {
		panic(err) // a test reads the file
	}
	return all
})

// walkOf returns a row of that table, or for an unknown walk one that draws it under its letters.
func walkOf(letters string) walk {
	w, known := walks()[letters]
	if !known {
		w.Keys = *parse("{moves: none, figure: queen-90}")
		set(&w.Keys, "name", &yaml.Node{Kind: yaml.ScalarNode, Style: yaml.DoubleQuotedStyle, Value: strings.TrimPrefix(letters, unknownMark)})
	}
	return w
}

// Language is one of those in which Popeye is written to.
type Language uint8

// The languages.
const (
	English Language = iota
	German
	French
)

// WalkOf returns the English letters for those of a language, given as capitals, or "".
func (l Language) WalkOf(letters string) string {
	for english, w := range walks() {
		if own := [...]string{"", w.German, w.French}[l]; own == letters || own == "" && english == letters {
			return english
		}
	}
	return ""
}
