package twin

import (
	"cmp"
	"errors"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/boardpress/boardpress/internal/score/fairy"
	"github.com/boardpress/boardpress/internal/score/stipulation"
	"github.com/boardpress/boardpress/rules"
)

type editor struct {
	rules.Setup
	twin *Twin
	kind func(string) string
}

var signs = []string{
	"<-->", " swap ", "<->", " swap ", "↔", " swap ", "⇔", " swap ", "==>", " becomes ",
	"-->", " to ", "->", " to ", "→", " to ", "⇒", " to ", "=>", " to ", ">", " to ", "–>", " to ",
	"Colours reversed", "PolishType", "colours reversed", "PolishType", "colors reversed", "PolishType", "Farbwechsel", "PolishType",
	"anti-", "anti", "counter-", "counter",
	"+", " add ", "-", " minus ", "–", " minus ", "−", " minus ", "°", " ", "\u00a0", " ",
}

// apply finds fault with a text only if it understands all of it.
func (e *editor) apply(text string) (fault error) {
	text, named, replaces := cutTwinConditions(text)
	if replaces {
		e.twin.Conditions = nil
	}
	defer func() { e.twin.Conditions = slices.Concat(e.twin.Conditions, named) }() // too late to be turned with the board
	for change := range strings.FieldsFuncSeq(strings.ReplaceAll(text, " and ", ","), func(c rune) bool { return strings.ContainsRune(",;&", c) }) {
		for words := wordsOf(e.withoutStipulation(change)); len(words) > 0; {
			used, err := e.change(words)
			if errors.Is(err, ErrUnknown) {
				return err
			}
			words, fault = words[min(used, len(words)):], cmp.Or(fault, err)
		}
	}
	return fault
}

// cutTwinConditions takes those that a twin names. They replace the diagram's, or after a + are added to them.
func cutTwinConditions(text string) (rest string, named []fairy.Condition, replaces bool) {
	rest, named = fairy.Cut(text)
	words := strings.Fields(rest)
	orthodox := slices.IndexFunc(words, func(word string) bool { return strings.EqualFold(strings.Trim(word, ",."), "orthodox") })
	if orthodox >= 0 {
		return strings.Join(slices.Delete(words, orthodox, orthodox+1), " "), named, true
	}
	if named == nil {
		return text, nil, false
	}
	rest, isAdded := strings.CutSuffix(strings.TrimSpace(rest), "+")
	return rest, named, !isAdded
}

// withoutStipulation takes the stipulation that a change may end with.
func (e *editor) withoutStipulation(change string) string {
	const longest = 12 // words
	words := strings.Fields(change)
	for i := max(0, len(words)-longest); i < len(words); i++ {
		text := strings.Join(words[i:], " ")
		_, err := stipulation.Parse(text, nil)
		if unsolvable, _ := errors.AsType[*stipulation.Unsolvable](err); err == nil || unsolvable != nil && unsolvable.Study != nil {
			e.twin.Stipulation = text
			return strings.Join(words[:i], " ")
		}
	}
	return change
}

// listOfMen is Popeye's Pa2b2c2.
var listOfMen = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^(\D*?)([a-p]\d+)((?:[a-p]\d+)+)$`) })

// wordsOf cuts a change into verbs and men. It joins "white Ka1" into "wKa1",
// and parts "Pa2b2" into "Pa2" and "Pb2".
func wordsOf(change string) (words []string) {
	colour := ""
	for _, word := range strings.Fields(strings.NewReplacer(signs...).Replace(change)) {
		switch lower := strings.ToLower(word); {
		case lower == "white" || lower == "black" || lower == "neutral":
			colour = lower[:1]
		case slices.Contains([]string{"the", "from", "on", "board", "degrees", "diagram", "stipulation", "stip", "condition"}, lower):
		default:
			word, colour = colour+word, ""
			for m := listOfMen().FindStringSubmatch(word); m != nil; m = listOfMen().FindStringSubmatch(word) {
				words, word = append(words, m[1]+m[2]), m[1]+m[3]
			}
			words = append(words, word)
		}
	}
	return words
}

// change makes the first change among some words, and returns how many it used.
// Popeye sets several side by side.
func (e *editor) change(words []string) (used int, err error) {
	word := func(i int) string { return strings.Join(words[min(i, len(words)):min(i+1, len(words))], "") }
	// other is where a verb's second square stands, with or without a sign before it.
	other := 2
	if isLink(word(2)) {
		other = 3
	}
	switch strings.ToLower(words[0]) {
	case "move":
		return other + 1, e.move(word(1), word(other), word(2) == "swap")
	case "exchange", "swap":
		return other + 1, e.move(word(1), word(other), true)
	case "shift":
		return other + 1, e.shift(word(1), word(other))
	case "substitute":
		return other + 1, e.substitute(word(1), word(other))
	case "mirror":
		if _, isSquare := rules.ParseSquare(word(1)); !isSquare {
			return 1, e.transform(reflection{files: true})
		}
		return other + 1, e.mirror(word(1), word(other))
	case "rotate":
		return e.rotate(word(1), word(2))
	case "polishtype":
		e.swapColours()
		return 1, nil
	case "minus", "remove", "without":
		return e.eachMan(words, e.remove)
	case "add":
		return e.eachMan(words, e.adder())
	}
	switch link := word(1); {
	case link == "becomes" && e.kind(words[0]) != "":
		return 3, e.substitute(words[0], word(2))
	case link == "becomes":
		return 3, e.shift(words[0], word(2))
	case isLink(link):
		return 3, e.move(words[0], word(2), link == "swap")
	}
	return 1, e.put(words[0])
}

func isLink(word string) bool {
	return word == "to" || word == "swap" || word == "becomes" || word == "minus"
}

// eachMan acts on the men after a verb, up to one that starts another change.
func (e *editor) eachMan(words []string, act func(string) error) (used int, err error) {
	for used = 1; used < len(words) && err == nil; used++ {
		startsChange := used+1 < len(words) && isLink(words[used+1]) && words[used+1] != "minus"
		if _, unread := e.read(words[used]); used > 1 && (unread != nil || startsChange) {
			break
		}
		err = act(words[used])
	}
	if used == 1 {
		return used, ErrUnknown
	}
	return used, err
}

// adder returns a put in which a colour holds for the men after it: "add white Ra1 Pb2".
func (e *editor) adder() func(string) error {
	colour := ""
	return func(word string) error {
		if m, _ := e.read(word); m.colour != 0 {
			colour = string(m.colour)
			return e.put(word)
		}
		return e.put(colour + word)
	}
}
