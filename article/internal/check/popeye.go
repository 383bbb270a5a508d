package check

import (
	"github.com/boardpress/boardpress/article/internal/check/proof"
	"github.com/boardpress/boardpress/article/internal/read/folder"
	"github.com/boardpress/boardpress/internal/base/diag"
	"github.com/boardpress/boardpress/internal/base/source"
	"github.com/boardpress/boardpress/internal/base/syntax"
	"github.com/boardpress/boardpress/internal/doc"
	"github.com/boardpress/boardpress/internal/score/popeye"
)

// popeyeFile is a problem block that names a file of Popeye's input.
func (c *Checker) popeyeFile(b *syntax.Fence, at doc.Extent) []doc.Block {
	c.refuseBody(b, "the problems come from the file")
	file := c.readIn(c.Encoding, b.Value("file"), folder.Text)
	if file == nil {
		return nil
	}
	return c.popeyeProblems(b, at, file, syntax.Value{Text: file.Text, Span: source.Span{End: len(file.Text)}})
}

// popeyeProblems makes a problem of each that the input has. The block's keys come before its commands.
func (c *Checker) popeyeProblems(b *syntax.Fence, at doc.Extent, file *source.File, input syntax.Value) (blocks []doc.Block) {
	for _, key := range []string{"fen", "setup", "array", "board", "turn", "variant"} {
		if b.Has(key) {
			c.report(b.Value(key).Span, diag.BadValue, "%s does not go with Popeye's input, which gives the position", key)
		}
	}
	place := func(span source.Span) source.Span {
		if file != c.file { // a proof's findings are told in the article
			return b.Value("file").Span
		}
		return span.Shifted(input.Span.Start)
	}
	value := func(t popeye.Text) syntax.Value { return syntax.Value{Text: t.Text, Span: place(t.Span)} }
	problems, _ := popeye.Read(input.Text)
	if len(problems) > 1 && len(b.Solution) > 0 {
		c.report(b.Name.Span, diag.BadValue, "a solution can follow only one problem, and this block has %d", len(problems))
	}
	for i, p := range problems {
		problem := c.newProblem(b, at)
		if i > 0 {
			problem.Number, b = "", &syntax.Fence{Extent: b.Extent, Kind: b.Kind, Name: b.Name, Entries: b.Entries}
		}
		for into, lines := range map[*doc.Text][]popeye.Text{&problem.Author: p.Author, &problem.Origin: p.Origin, &problem.Dedication: p.Title, &problem.Award: p.Award} {
			if *into == nil {
				*into = c.literal(value(popeye.Join(lines, ", ")))
			}
		}
		t := terms{
			Source: p.Source(), start: proof.Start{Span: place(p.Span), RightsPresumed: true},
			stipulation: keyOr(b, "stipulation", value(p.Stipulation)), condition: keyOr(b, "condition", value(p.Condition)),
			twins: keyOr(b, "twins", value(p.Twins)), setPlay: c.switchOf(b, "set-play", false),
			unplayed: c.reportPopeye(p.Fault, file, input.Span.Start),
		}
		t.Duplex = c.switchOf(b, "duplex", p.Duplex)
		if b.Value("twins").Text == "" {
			t.twinSpans = p.TwinSpans
			for letter, span := range t.twinSpans {
				t.twinSpans[letter] = place(span)
			}
		}
		c.pose(b, problem, t)
		blocks = append(blocks, problem)
	}
	return blocks
}

// reportPopeye reports a fault in input that starts at an offset, unless it only names a rule that we cannot play.
// It returns the fault as the reason for not proving the problem.
func (c *Checker) reportPopeye(fault *popeye.Error, file *source.File, offset int) error {
	if fault == nil {
		return nil
	}
	if !fault.Unplayed {
		c.add(diag.At(file, fault.Span.Shifted(offset), diag.BadValue, "%v", fault))
	}
	return fault
}

func keyOr(b *syntax.Fence, key string, other syntax.Value) syntax.Value {
	if b.Value(key).Text == "" {
		return other
	}
	return b.Value(key)
}
