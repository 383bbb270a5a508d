package check

import (
	"cmp"
	"slices"

	"github.com/boardpress/boardpress/article/internal/check/proof"
	"github.com/boardpress/boardpress/diagram"
	"github.com/boardpress/boardpress/internal/base/diag"
	"github.com/boardpress/boardpress/internal/base/source"
	"github.com/boardpress/boardpress/internal/base/syntax"
	"github.com/boardpress/boardpress/internal/doc"
	"github.com/boardpress/boardpress/internal/score"
	"github.com/boardpress/boardpress/internal/score/fairy"
	"github.com/boardpress/boardpress/internal/score/spelling"
	"github.com/boardpress/boardpress/internal/score/stipulation"
	"github.com/boardpress/boardpress/internal/score/twin"
	"github.com/boardpress/boardpress/rules"
)

// mostEffort bounds a proof to some hours.
const mostEffort = 1000

// solution is the prose of a problem, which the proofreader takes in all at once.
type solution struct {
	problem  *doc.Problem
	passages []*passage
}

func (c *Checker) problemBlock(b *syntax.Fence, at doc.Extent) []doc.Block {
	switch file := b.Value("file").Text; {
	case b.Has("popeye"):
		return c.popeyeProblems(b, at, c.file, b.Value("popeye"))
	case source.IsPopeye(file):
		return c.popeyeFile(b, at)
	case file != "":
		return c.puzzlesBlock(b)
	}
	problem := c.newProblem(b, at)
	c.pose(b, problem, c.termsOf(b))
	return []doc.Block{problem}
}

// pose sets a problem's terms and diagram, and has it proved.
func (c *Checker) pose(b *syntax.Fence, problem *doc.Problem, t terms) {
	t.Stipulation, t.Condition, t.Twins = t.stipulation.Text, t.condition.Text, t.twins.Text
	posed := proof.Problem{
		Start: t.start, Block: b.Name.Span, Stipulation: t.stipulation, Twins: t.twins, TwinSpans: t.twinSpans,
		Intended: c.intendedOf(b), Effort: c.numberOf(b, "effort", mostEffort), SetPlay: t.setPlay,
	}
	if asked, err := stipulation.Parse(t.Stipulation, nil); err == nil && !asked.NeedsPosition() && t.Draft == nil && !hasPosition(b) && t.Condition != "" {
		t.Draft, _ = fairy.Draft(new(cmp.Or(t.start.Variant, c.variant).Start()).Setup())
	}
	if t.Draft != nil {
		var diagram twin.Form
		diagram, posed.Forms = t.Forms()
		posed.Setup = diagram.Setup
		if posed.Setup != nil {
			posed.Variant = posed.Setup.Variant
		}
		setups := []*rules.Setup{diagram.Setup}
		for i, form := range posed.Forms {
			posed.Forms[i].Unplayed, setups = cmp.Or(t.unplayed, form.Unplayed), append(setups, form.Setup)
		}
		problem.Legend = fairy.Legend(slices.DeleteFunc(setups, func(s *rules.Setup) bool { return s == nil })...)
	}
	posed.Proved = func(sound bool) { c.markTested(b, problem, sound, cmp.Or(t.stipulation.Span, b.Name.Span)) }
	c.solve(b, problem, posed)
	c.describe(b, problem, t)

	variant := cmp.Or(posed.Variant, c.variant)
	if c.switchOf(b, "diagram", true) {
		problem.Setup = posed.Setup
		if !hasPosition(b) && posed.Setup == nil && variant.HasRules() {
			problem.Node = score.NewRoot(spelling.For(variant, c.Letters), new(variant.Start()), &score.Origin{})
		}
	}
	// A stipulation in signs says who is to move, and so does custom for White.
	asked, freeText := stipulation.Parse(t.stipulation.Text, variant)
	showTurn := (freeText != nil || asked.Style == stipulation.Worded) && posed.Setup != nil && posed.Setup.Turn == rules.Black
	c.readDrawing(b, &problem.Diagram, c.problemDrawing(showTurn))
}

// markTested gives a sound problem its C+, in place of any that has been typed.
func (c *Checker) markTested(b *syntax.Fence, problem *doc.Problem, sound bool, at source.Span) {
	problem.Tested = c.switchOf(b, "tested", !c.Issue.Games.HidesTested) && sound
	isTyped := false
	for _, text := range append([]doc.Text{problem.Stipulation, problem.Caption, problem.Condition}, problem.Twins...) {
		for i := range text {
			var had bool
			text[i].Text, had = stipulation.WithoutMark(text[i].Text)
			isTyped = isTyped || had
		}
	}
	if isTyped && !sound {
		c.report(at, diag.NotProved, "the C+ is not printed, since the problem has not been proved here")
	}
}

// newProblem lists a problem, with the keys that say whose it is and where its solution goes.
func (c *Checker) newProblem(b *syntax.Fence, at doc.Extent) *doc.Problem {
	problem := &doc.Problem{
		Diagram: doc.Diagram{Extent: at},
		Number:  b.Value("number").Text, Sequence: doc.FoldID(b.Value("sequence").Text),
		Author: c.label(b.Entry("author").Text), Origin: c.label(b.Entry("source").Text),
		Dedication: c.label(b.Entry("dedication").Text), Award: c.label(b.Entry("award").Text),
		When: doc.When(max(c.choiceOf(b, "solution", "later", "here", "held"), 0)),
	}
	c.listed(problem)
	c.article.Diagrams = append(c.article.Diagrams, problem)
	return problem
}

// listed puts a block on the article's agenda, and returns it.
func (c *Checker) listed(block doc.Block) doc.Block {
	c.article.Agenda = append(c.article.Agenda, block)
	return block
}

func (c *Checker) problemDrawing(showTurn bool) diagram.Options {
	options := c.Issue.Diagrams
	options.Count = true
	options.HideTurn = options.HideTurn || !showTurn
	return options
}

// solve gives a problem the prose of its block, and has the two checked together.
func (c *Checker) solve(b *syntax.Fence, problem *doc.Problem, posed proof.Problem) {
	outer, own := c.solution, &solution{problem: problem}
	c.solution = own
	problem.Solution = c.blocks(b.Solution)
	c.solution = outer
	for _, p := range own.passages {
		posed.Solution = append(posed.Solution, p.input)
	}
	around := proof.Surroundings{Letters: c.readLetters(b.Value("letters")), Surroundings: surroundings(b)}
	if posed.Forms != nil && b.Has("condition") {
		around.Condition = "" // the forms have it
	}
	for i, mentions := range c.proof.Problem(posed, around) {
		own.passages[i].Mentions = mentions
	}
}
