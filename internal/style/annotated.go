package style

import (
	"slices"
	"strings"

	"github.com/boardpress/boardpress/internal/base/source"
	"github.com/boardpress/boardpress/internal/doc"
	"github.com/boardpress/boardpress/internal/score"
	"github.com/boardpress/boardpress/internal/score/pgn"
	"github.com/boardpress/boardpress/internal/score/spelling"
	"github.com/boardpress/boardpress/internal/style/language"
	"github.com/boardpress/boardpress/internal/style/styled"
	"github.com/boardpress/boardpress/internal/theme"
)

// gameWriter prints a game from PGN as a magazine would: the main line set off,
// with the comments and side lines between. A solution runs on, with its main line in bold.
type gameWriter struct {
	*styler
	game    *doc.AnnotatedGame
	numbers spelling.Numbers // as the file has them
	out     []styled.Block

	open     styled.Text // the score or paragraph being written
	span     source.Span
	inScore  bool
	indent   int  // of the open paragraph
	resumes  bool // it goes on with a note that an indented line has parted
	brackets int  // how many are open
	glued    bool // the next word follows a bracket

	drawn      *styled.Board                 // the last diagram's
	undrawn    map[*score.Node][]pgn.Drawing // arrows that wait for a diagram of their position
	due        *pgn.Move                     // after which one of the regular diagrams is still to come
	diagramAt  int                           // the number of the main line's move that last had a diagram
	moveNumber int                           // of the main line's last move
}

func (s *styler) annotatedGame(game *doc.AnnotatedGame) []styled.Block {
	record := game.Record
	w := &gameWriter{styler: s, game: game, numbers: numbersIn(&record.Main), undrawn: map[*score.Node][]pgn.Drawing{}}
	if !game.IsSolution {
		w.heading()
		if record.HasOwnStart() {
			w.diagram(&styled.Board{Position: record.Main.Start.Position, Setup: record.Setup, Options: s.issue.Diagrams}, game.Span, false)
		}
	}
	w.line(&record.Main, 0)
	w.regularDiagram()
	if result := record.Result.Printed(); result != "" && !game.IsSolution {
		w.result(result)
	}
	w.flush()
	return w.out
}

// numbersIn goes by a line's first number.
func numbersIn(line *pgn.Movetext) spelling.Numbers {
	for _, item := range line.Items {
		if m := item.Move; m != nil && m.Number.Kind == spelling.Number {
			return spelling.NumbersOf(&m.Number, m.Number.Span.End != m.Span.Start)
		}
	}
	return spelling.Dotted
}

func (w *gameWriter) sourceAt(span source.Span) styled.Source {
	return sourceOf(doc.Source{File: w.game.File, Span: span})
}

func (w *gameWriter) heading() {
	heading, annotator := &styled.GameHeading{Source: sourceOf(w.game.Source)}, w.game.Annotator
	heading.Players, heading.Details = w.ownCredits()
	if annotator != "" {
		if w.game.Style.ForenameFirst {
			annotator = turnPartners(annotator)
		}
		annotator = language.Punctuate(w.language, w.words.AnnotatedBy+" "+annotator)
	}
	heading.Details = join(", ", heading.Details, styled.Plain(w.game.Rules), styled.Plain(annotator))
	if heading.Players != nil || heading.Details != nil {
		w.out = append(w.out, heading)
	}
}

func (w *gameWriter) ownCredits() (players, details styled.Text) {
	return w.credits(w.game.Only(w.game.Style.Heading()), w.game.Style.ForenameFirst)
}

// result ends the last moves or words, so that it never stands alone under a diagram.
func (w *gameWriter) result(text string) {
	run := styled.Run{Kind: styled.Move, Text: text}
	if len(w.open) == 0 {
		for _, block := range slices.Backward(w.out) {
			switch block := block.(type) {
			case *styled.Score:
				block.Text = append(block.Text, styled.Run{Text: " "}, run)
				return
			case *styled.Paragraph:
				run.Style = styled.Bold
				block.Text = append(block.Text, styled.Run{Text: " "}, run)
				return
			}
		}
	}
	w.begin(true)
	w.word(w.game.Span, run)
}

// line prints a line's items in order. The main line has depth 0.
func (w *gameWriter) line(line *pgn.Movetext, depth int) {
	needsNumber, afterMove := true, false
	for i, item := range line.Items {
		if item.Comment == nil && w.regularDiagram() {
			needsNumber = true
		}
		switch {
		case item.Move != nil:
			w.begin(depth == 0)
			w.move(item.Move, depth, needsNumber)
			w.clock(line.Items[i+1:])
			needsNumber, afterMove = false, true
			if depth == 0 {
				w.countMove(item.Move, line.Items[i+1:])
			}
		case item.Resigns != nil:
			w.begin(depth == 0)
			w.word(item.Resigns.Span, styled.Run{Text: item.Resigns.Text})
		case item.Comment != nil:
			needsNumber = w.comment(item.Comment, afterMove, depth) || needsNumber
		case item.SideLine != nil && len(item.SideLine.Items) > 0:
			w.sideLine(line.Items, i, depth)
			needsNumber = true
		}
	}
}

// sideLine prints items[i]. Neighbouring side lines share one pair of
// brackets, and need none if they are all that the note has to say.
func (w *gameWriter) sideLine(items []pgn.Item, i, depth int) {
	isLine := func(at int) bool {
		return at >= 0 && at < len(items) && items[at].SideLine != nil && len(items[at].SideLine.Items) > 0
	}
	w.begin(false)
	nesting := w.issue.Theme.Game.SideLines
	if nesting == theme.Indents && depth > 0 && !w.game.IsSolution {
		w.flush()
		w.indent, w.resumes = depth, true
		w.line(items[i].SideLine, depth+1)
		w.flush()
		w.indent, w.resumes = depth-1, true
		return
	}
	bracketed := depth > 0 || w.game.IsSolution || noteHasWords(items, i)
	pair := "()"
	if nesting != theme.Plain && w.brackets%2 == 1 {
		pair = "[]"
	}
	if isLine(i - 1) {
		w.punctuate(";")
	} else if bracketed {
		w.word(w.span, styled.Run{Text: pair[:1]})
		w.glued = true
	}
	outer := w.brackets
	if bracketed {
		w.brackets++
	}
	w.line(items[i].SideLine, depth+1)
	w.brackets = outer
	if bracketed && !isLine(i+1) {
		w.punctuate(pair[1:])
	}
}

// noteHasWords reports whether a comment prints between the moves before and after items[i].
func noteHasWords(items []pgn.Item, i int) bool {
	for _, step := range []int{-1, 1} {
		for at := i; at >= 0 && at < len(items) && items[at].Move == nil; at += step {
			if items[at].Comment != nil && items[at].Comment.Text != "" {
				return true
			}
		}
	}
	return false
}

func (w *gameWriter) move(m *pgn.Move, depth int, needsNumber bool) {
	like := styled.Run{Kind: styled.Move, Place: w.game.File.Place(m.Span.Start)}
	if w.game.IsSolution && depth == 0 {
		like.Style = styled.Bold
	}
	var runs styled.Text
	if m.Turn.Number > 0 && !m.Turn.Inner && (needsNumber || !m.Turn.Second) {
		like.Text = w.number(m.Turn, w.numbers)
		runs = append(runs, like)
	}
	runs = append(runs, w.mention(&m.Mention, false, like)...)
	for _, sign := range m.Signs {
		like.Text = sign.Text()
		switch {
		case like.Text == "":
		case sign.Judges():
			runs = append(runs, like)
		case strings.HasPrefix(like.Text, "("): // words, for want of a symbol
			runs = append(runs, styled.Run{Text: " " + like.Text, Place: like.Place})
		default:
			like.Text = "\u00a0" + like.Text
			runs = append(runs, like)
		}
	}
	w.word(m.Span, runs...)
}

// comment prints a comment, and reports whether that has interrupted the moves.
func (w *gameWriter) comment(c *pgn.Comment, afterMove bool, depth int) bool {
	drew := w.commentDiagram(c, afterMove, depth)
	if c.Text != "" {
		w.regularDiagram()
		w.begin(false)
		w.glued = w.glued || strings.ContainsAny(c.Text[:1], ",;:") || c.Text == "." || strings.HasPrefix(c.Text, ". ")
		words := doc.Plain(doc.Source{File: w.game.File, Span: c.Span}, c.Text)
		w.word(c.Span, w.text(words.With(slices.Clone(c.Mentions)))...)
	}
	return drew || c.Text != ""
}

// clock prints a move's time beside it, from whichever of the comments that follow has it.
func (w *gameWriter) clock(after []pgn.Item) {
	at := slices.IndexFunc(after, func(item pgn.Item) bool { return item.Move != nil || item.Comment != nil && item.Comment.Clock != "" })
	if at < 0 || after[at].Comment == nil {
		return
	}
	c := after[at].Comment
	switch w.game.Style.Clocks {
	case doc.NoClocks:
	case doc.FullClocks:
		w.word(c.Span, styled.Run{Kind: styled.Move, Text: "(" + c.Clock + ")"})
	case doc.DiscreetClocks:
		w.glued = true
		w.word(c.Span, styled.Run{Kind: styled.Move, Style: styled.Subscript, Text: noBreakSpace + shortTime(c.Clock)})
	}
}

// shortTime makes "4:58" of "0:04:58.3".
func shortTime(clock string) string {
	if strings.Contains(clock, ":") {
		clock, _, _ = strings.Cut(clock, ".")
	}
	if hours, rest, _ := strings.Cut(clock, ":"); strings.Trim(hours, "0") == "" && strings.Contains(rest, ":") {
		clock = rest
	}
	if len(clock) > 1 && clock[1] != ':' {
		return strings.TrimPrefix(clock, "0")
	}
	return clock
}

// begin goes on with a score or with a paragraph, and ends the other.
func (w *gameWriter) begin(score bool) {
	score = score && !w.game.IsSolution
	if score != w.inScore {
		w.flush()
		w.inScore = score
	}
}

// word adds runs after a space.
func (w *gameWriter) word(span source.Span, runs ...styled.Run) {
	if len(w.open) == 0 {
		w.span = span
	} else if !w.glued {
		w.open = append(w.open, styled.Run{Text: " "})
	}
	w.open, w.glued = append(w.open, runs...), false
	w.span.End = max(w.span.End, span.End)
}

// punctuate adds a sign close up to the last word, even if a diagram has come between.
func (w *gameWriter) punctuate(sign string) {
	if len(w.open) > 0 {
		w.open = append(w.open, styled.Run{Text: sign})
		return
	}
	for _, block := range slices.Backward(w.out) {
		if paragraph, ok := block.(*styled.Paragraph); ok {
			paragraph.Text = append(paragraph.Text, styled.Run{Text: sign})
			return
		}
	}
}

func (w *gameWriter) flush() {
	switch {
	case len(w.open) == 0:
	case w.inScore:
		w.out = append(w.out, &styled.Score{Source: w.sourceAt(w.span), Text: w.open})
	default:
		w.out = append(w.out, &styled.Paragraph{Source: w.sourceAt(w.span), Text: w.open, Depth: w.indent, Flush: w.resumes})
	}
	w.resumes = w.resumes && len(w.open) == 0
	w.open = nil
}
