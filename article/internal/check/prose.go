package check

import (
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/boardpress/boardpress/article/internal/check/proof"
	"github.com/boardpress/boardpress/internal/base/source"
	"github.com/boardpress/boardpress/internal/base/syntax"
	"github.com/boardpress/boardpress/internal/doc"
	"github.com/boardpress/boardpress/internal/score"
	"github.com/boardpress/boardpress/rules"
)

// passage is what the proofreader takes in at once: one text, or a table's row.
type passage struct {
	cells []syntax.Text
	into  []*doc.Text // where each cell goes
	block doc.Block   // the paragraph, code or table, if a main line could stand in it
	input proof.Passage
	spans []source.Span // of each cell, within the input's text

	players [2]doc.Player // as last named before it
	proof.Reading
}

func (p *passage) add(cell syntax.Text, into *doc.Text) {
	p.cells, p.into = append(p.cells, cell), append(p.into, into)
}

// prose takes in a heading or a caption. Like every text, it gets its moves at the end.
func (c *Checker) prose(text syntax.Text, into *doc.Text) {
	if len(text) > 0 {
		c.read(&passage{cells: []syntax.Text{text}, into: []*doc.Text{into}})
	}
}

// label takes in a name or a credit, in which no moves are looked for.
func (c *Checker) label(text syntax.Text) (label doc.Text) {
	if len(text) > 0 {
		p := &passage{cells: []syntax.Text{text}, into: []*doc.Text{&label}}
		c.prepare(p)
		c.footnotes(p)
	}
	return label
}

// literal takes in a value that is not prose.
func (c *Checker) literal(v syntax.Value) doc.Text { return doc.Plain(c.source(v.Span), v.Text) }

// read queues a passage for the proofreader, which takes all those between two blocks at once.
func (c *Checker) read(p *passage) {
	c.prepare(p)
	_, p.input.IsCode = p.block.(*doc.Code)
	p.input.IsHeading = len(c.headings) > 0 && p.into[0] == &c.headings[len(c.headings)-1].Text
	p.input.MayDisplay = (p.block != nil || p.input.IsHeading) && c.notesOpen == 0
	p.input.AfterPicture, p.players = c.pictured, c.players
	text := p.cells[0].String()
	p.input.Follows = p.input.Follows || strings.HasPrefix(text, "(")
	c.pictured = standsForPicture(text, p.input.IsCode)
	if named := playersIn(c.source(source.Span{}), text, false); named[rules.White].Name != nil {
		c.players = named
	}
	c.passages = append(c.passages, p)
	switch {
	case c.solution != nil:
		c.solution.passages = append(c.solution.passages, p)
	case slices.ContainsFunc(p.input.Claims, func(claim proof.Claim) bool { return claim.After.Text != "" }):
		c.flush() // the move that it names must be in the tree
		fallthrough
	default:
		c.waiting = append(c.waiting, p)
	}
	c.footnotes(p)
}

// standsForPicture reports whether a text is what plain text has in place of one.
func standsForPicture(text string, isCode bool) bool {
	const smallestBoard = 16 // rules between squares
	return strings.Contains(text, "[Illustration") || strings.Contains(text, "![[") || isCode && strings.Count(text, "|") >= smallestBoard
}

// flush has the waiting passages checked.
func (c *Checker) flush() {
	if len(c.waiting) == 0 {
		return
	}
	var inputs []proof.Passage
	for _, p := range c.waiting {
		inputs = append(inputs, p.input)
	}
	for i, reading := range c.proof.Prose(inputs) {
		c.waiting[i].Reading = reading
	}
	c.waiting = nil
}

var inlineKinds = [...]doc.InlineKind{
	syntax.Words: doc.Words, syntax.LineBreak: doc.LineBreak, syntax.Address: doc.Address,
	syntax.PageReference: doc.PageReference, syntax.NoteMark: doc.NoteMark,
}

// prepare makes the cells' texts, as yet without their moves, and the proofreader's input.
func (c *Checker) prepare(p *passage) {
	p.input.Follows = c.follows
	c.follows = false
	offset := 0
	for i, cell := range p.cells {
		if n := len(p.input.Fragments); n > 0 {
			p.input.Fragments = append(p.input.Fragments, syntax.Value{Text: "\t", Span: lineEnd(p.input.Fragments[n-1].Span)})
			offset++
		}
		span := source.Span{Start: offset}
		*p.into[i], span.End = c.prepareCell(cell, &p.input, offset)
		p.spans = append(p.spans, span)
		offset = span.End
	}
}

// prepareCell adds to an input whose text so far ends at offset, and returns its new end.
func (c *Checker) prepareCell(cell syntax.Text, input *proof.Passage, offset int) (text doc.Text, end int) {
	var within *syntax.Bracket
	wasStruck := false
	for _, written := range cell {
		claim := c.claimOf(written.Within)
		// What is struck out is withdrawn, and may well be wrong.
		struck := written.Style&syntax.Struck != 0
		if struck {
			claim.Kind, claim.asserts = proof.Unchecked, true
		}
		inline := doc.Inline{
			Source: c.source(written.Span), Kind: inlineKinds[written.Kind], Text: written.Text,
			Style: written.Style | claim.style, Link: c.link(written),
			Literal: written.Literal, Verbatim: claim.Kind == proof.Unchecked || written.Style&syntax.Monospaced != 0,
		}
		text = append(text, inline)
		prose := inline.Prose()
		if prose == "" {
			continue
		}
		if claim.asserts {
			if written.Within != within || struck != wasStruck {
				claim.Start = offset
				input.Claims = append(input.Claims, claim.Claim)
			}
			input.Claims[len(input.Claims)-1].End = offset + len(prose)
		}
		input.Fragments = append(input.Fragments, syntax.Value{Text: prose, Span: written.Span})
		if inline.Style&syntax.Bold != 0 {
			input.Bold = append(input.Bold, source.Span{Start: offset, End: offset + len(prose)})
		}
		within, wasStruck = written.Within, struck
		offset += len(prose)
	}
	return text, offset
}

// lineEnd is the span of the line end after a line.
func lineEnd(line source.Span) source.Span { return source.Span{Start: line.End, End: line.End + 1} }

// link returns an inline's address, and records it if it is within the issue. Of
// other addresses it keeps only those that a reader's browser, mail program or phone can follow.
func (c *Checker) link(inline syntax.Inline) string {
	link := inline.Link
	scheme, _, _ := strings.Cut(strings.ToLower(link.Text), ":")
	switch {
	case strings.HasPrefix(scheme, "www."):
		return "https://" + link.Text
	case slices.Contains([]string{"http", "https", "ftp", "mailto", "tel"}, scheme):
		return link.Text
	case !strings.HasPrefix(link.Text, "#"):
		return ""
	}
	if plain, err := url.PathUnescape(link.Text); err == nil {
		link.Text = plain
	}
	reference := Reference{ID: link.Slice(1, len(link.Text)), Page: inline.Kind == syntax.PageReference}
	if c.solution != nil {
		reference.Solution = c.solution.problem
	}
	c.article.References = append(c.article.References, reference)
	return "#" + doc.FoldID(link.Text)
}

// footnotes numbers a passage's marks, and checks the notes that it is the first to name.
func (c *Checker) footnotes(p *passage) {
	for i, cell := range p.cells {
		for j, written := range cell {
			if written.Kind != syntax.NoteMark {
				continue
			}
			mark := &(*p.into[i])[j]
			if c.noteNumbers[written.Note] == 0 {
				c.noteNumbers[written.Note] = len(c.noteNumbers) + 1
				c.notesOpen++
				mark.Kind, mark.Note = doc.Footnote, c.followingOn(written.Note.Blocks)
				c.notesOpen--
			}
			mark.Text = strconv.Itoa(c.noteNumbers[written.Note])
		}
	}
}

// insert gives each cell the mentions that lie within it.
func (p *passage) insert() {
	for i, cell := range p.spans {
		var own []score.Mention
		for _, m := range p.Mentions {
			if cell.Start <= m.Span.Start && m.Span.End <= cell.End {
				m.Span = source.Span{Start: m.Span.Start - cell.Start, End: m.Span.End - cell.Start}
				own = append(own, m)
			}
		}
		*p.into[i] = p.into[i].With(own)
	}
}
