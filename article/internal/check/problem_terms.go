package check

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/boardpress/boardpress/article/internal/check/proof"
	"github.com/boardpress/boardpress/internal/base/source"
	"github.com/boardpress/boardpress/internal/base/syntax"
	"github.com/boardpress/boardpress/internal/doc"
	"github.com/boardpress/boardpress/internal/score/fairy"
	"github.com/boardpress/boardpress/internal/score/popeye"
	"github.com/boardpress/boardpress/internal/score/spelling"
	"github.com/boardpress/boardpress/internal/score/stipulation"
	"github.com/boardpress/boardpress/internal/score/twin"
	"github.com/boardpress/boardpress/rules"
)

// terms is what a problem asks, however it was written.
type terms struct {
	twin.Source
	start                         proof.Start
	stipulation, condition, twins syntax.Value
	twinSpans                     map[byte]source.Span // if the twins have been reworded
	setPlay                       bool
	unplayed                      error // a rule that cannot be played
}

// termsOf reads a block's keys.
func (c *Checker) termsOf(b *syntax.Fence) terms {
	t := terms{stipulation: b.Value("stipulation"), condition: b.Value("condition"), twins: b.Value("twins")}
	t.Letters, t.Duplex, t.setPlay = c.readLetters(b.Value("letters")), c.switchOf(b, "duplex", false), c.switchOf(b, "set-play", false)
	if draft, fault := c.fairyList(b, t.Letters); draft != nil {
		list := b.Value("setup")
		t.Draft, t.PopeyeLetters, t.start = draft, true, proof.Start{Span: list.Span}
		t.unplayed = c.reportPopeye(fault, c.file, list.Span.Start)
		t.Draft.Turn, t.start.TurnGiven = c.readTurn(b, t.Draft.Variant)
		return t
	}
	t.start = c.start(b, c.variant)
	if setup := t.start.Setup; setup != nil {
		// A letter means what the caption says that it does.
		draft, known := fairy.Draft(setup)
		t.Draft, t.IsPlain = draft, !known || namesOtherRules(b, draft)
		if t.IsPlain {
			t.Draft = setup
		}
	}
	return t
}

// namesOtherRules reports whether the words round a problem name rules that its men and conditions do not bring.
func namesOtherRules(b *syntax.Fence, draft *rules.Setup) bool {
	if b.Has("condition") {
		return false
	}
	diagram, _ := twin.Source{Draft: draft, Stipulation: b.Value("stipulation").Text}.Forms()
	if diagram.Setup == nil {
		return true
	}
	v := diagram.Setup.Variant
	return len(surroundings(b).Conditions(v)) > 0 || fairy.IsComposed(v) && renamesMan(b.Value("caption").Text, v)
}

var letterLegend = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\b([A-Z]) ?= ?(\pL{3,})`) })

// renamesMan reports whether a caption gives a letter another meaning than Popeye does, as "M = mann" does.
func renamesMan(caption string, v *rules.Variant) bool {
	return slices.ContainsFunc(letterLegend().FindAllStringSubmatch(caption, -1), func(legend []string) bool {
		man, found := v.ManByLetter(legend[1])
		return found && !strings.HasPrefix(strings.ToLower(legend[2]), man.Name)
	})
}

// fairyList reads a list of men in Popeye's letters. It gives nil for a list that chess can read by itself, or that Popeye cannot.
func (c *Checker) fairyList(b *syntax.Fence, letters spelling.Language) (*rules.Setup, *popeye.Error) {
	list := b.Value("setup")
	if b.Has("variant") || c.variant != rules.Chess() || list.Text == "" || b.Has("fen") || b.Has("array") {
		return nil, nil
	}
	files, ranks := c.readBoard(b.Value("board"))
	usual, err := spelling.For(c.variant, letters).ParseMenOrEnglish(list.Text, files, ranks)
	if err == nil {
		if _, _, err = usual.Position(); err == nil {
			return nil, nil
		}
	}
	if draft, fault := popeye.ParseList(list.Text, files, ranks); draft != nil && (usual == nil || !namesOtherRules(b, draft)) {
		return draft, fault
	}
	return nil, nil
}

// describe gives a problem the words under its board.
func (c *Checker) describe(b *syntax.Fence, problem *doc.Problem, t terms) {
	stipulated := t.stipulation.Text
	if t.setPlay && !strings.Contains(stipulated, "*") {
		stipulated += "*"
	}
	switch {
	case t.HalfDuplex:
		stipulated += " half duplex"
	case t.Duplex && !strings.Contains(strings.ToLower(stipulated+t.condition.Text), "duplex"):
		stipulated += " duplex"
	}
	problem.Stipulation = c.literal(syntax.Value{Text: stipulated, Span: t.stipulation.Span})
	problem.Condition = c.literal(syntax.Value{Text: withSquaresApart(t.condition.Text), Span: t.condition.Span})
	c.prose(b.Entry("caption").Text, &problem.Caption)
	for _, twin := range t.twins.Split(";") {
		twin.Span.Start, twin.Span.End = min(twin.Span.Start, t.twins.Span.End), min(twin.Span.End, t.twins.Span.End) // Popeye's are reworded
		problem.Twins = append(problem.Twins, c.literal(twin))
	}
}

// withSquaresApart lets a line break within such a list as a8b8c8.
func withSquaresApart(text string) string {
	words := strings.Fields(text)
	for i, word := range words {
		if squares := fairy.SplitSquares(word); len(squares) > 1 {
			words[i] = strings.Join(squares, " ") + word[len(strings.TrimRight(word, ",")):]
		}
	}
	return strings.Join(words, " ")
}

// surroundings gathers the places in a block where a condition might be named.
func surroundings(b *syntax.Fence) stipulation.Surroundings {
	around := stipulation.Surroundings{Caption: b.Value("caption").Text, Source: b.Value("source").Text}
	for _, line := range b.Lines {
		key, value, _ := strings.Cut(line.Trim().Text, ":")
		if slices.Contains([]string{"condition", "conditions", "bedingung", "fairy", "rules"}, strings.ToLower(key)) {
			around.Condition = strings.TrimSpace(value)
		}
	}
	return around
}
