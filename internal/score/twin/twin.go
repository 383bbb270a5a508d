// Package twin turns a problem as it is written into the questions that it asks: its diagram and its twins, each in its own game.
package twin

import (
	"errors"
	"maps"
	"strings"

	"github.com/boardpress/boardpress/internal/score/fairy"
	"github.com/boardpress/boardpress/rules"
)

// ErrUnknown is the Err of a twin whose words are not understood.
var ErrUnknown = errors.New("the change is not understood")

// Twin is one further form of a problem.
type Twin struct {
	Letter      byte
	Start, End  int          // its text, label and all
	Setup       *rules.Setup // nil if there is an error
	Stipulation string       // "" if it is unchanged
	Conditions  []fairy.Condition
	Err         error
}

// Read reads text such as "b) Ka1->b1; c) -Pa2, +wRh1; +d) h#3". Each twin
// changes the diagram, or after a + the twin before it. A first twin with no
// label is b. Kind gives the FEN letter of a man as it is written, or "".
func Read(text string, diagram Twin, kind func(letter string) string) []Twin {
	twins := split(text)
	for i := range twins {
		t := &twins[i]
		words, from := text[t.Start:t.End], diagram
		goesOn := labelEnd(words) > 0 && words[0] == '+'
		words = strings.TrimSpace(words[labelEnd(words):])
		if first, rest, _ := strings.Cut(words, " "); strings.EqualFold(first, "continued") || strings.EqualFold(first, "cont") {
			goesOn, words = true, rest
		}
		if goesOn && i > 0 {
			from = twins[i-1]
			t.Stipulation = from.Stipulation
		}
		t.Err, t.Conditions = ErrUnknown, from.Conditions
		if from.Setup == nil {
			continue
		}
		e := editor{kind: kind, twin: t, Setup: *from.Setup}
		e.Men = maps.Clone(from.Setup.Men)
		t.Err = e.apply(words)
		if t.Err == nil {
			t.Setup = &e.Setup
		}
	}
	return twins
}

// CutAtLabel parts a text before its first label.
func CutAtLabel(text string) (unlabelled, labelled string) {
	for _, t := range split(text) {
		if labelEnd(text[t.Start:]) > 0 {
			return text[:t.Start], text[t.Start:]
		}
	}
	return text, ""
}

// labelEnd returns the length of the "b)", "(b)" or "+b)" that starts text, or 0.
func labelEnd(text string) int {
	rest := strings.TrimLeft(text, "+(")
	if skipped := len(text) - len(rest); skipped <= 2 && len(rest) >= 2 && rest[1] == ')' && rest[0]|' '-'a' < 26 {
		return skipped + 2
	}
	return 0
}

func split(text string) (twins []Twin) {
	for i := 0; i < len(text); i++ {
		if i > 0 && !strings.ContainsRune(" ;,\n", rune(text[i-1])) {
			continue
		}
		if n := labelEnd(text[i:]); n > 0 {
			twins = append(twins, Twin{Letter: text[i+n-2] | ' ', Start: i})
		} else if i == 0 && !strings.HasPrefix(strings.ToLower(text), "zero") {
			twins = append(twins, Twin{Letter: 'b'})
		}
	}
	for i := range twins {
		end := len(text)
		if i+1 < len(twins) {
			end = twins[i+1].Start
		}
		twins[i].End = twins[i].Start + len(strings.TrimRight(text[twins[i].Start:end], " ;,.\n"))
	}
	return twins
}
