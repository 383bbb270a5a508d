package pgn

import (
	"cmp"
	"errors"
	"strings"

	"github.com/boardpress/boardpress/internal/base/diag"
	"github.com/boardpress/boardpress/internal/base/source"
	"github.com/boardpress/boardpress/internal/score"
	"github.com/boardpress/boardpress/internal/score/replay"
	"github.com/boardpress/boardpress/internal/score/spelling"
	"github.com/boardpress/boardpress/rules"
)

// check replays the game that has just been read.
func (r *reader) check(readable bool) {
	g := &r.record
	start, count := r.startOfGame()
	if !readable || g.problem.hasUnknownRules() {
		start = nil
	}
	if traits := g.Dialect.Variant().Traits(); start != nil && (traits.WXF || traits.Shogi && !r.kif) {
		main, _ := ownTokens(r.tokens)
		g.Dialect = replay.Settle(replay.Line{Dialect: g.Dialect, Start: start, Tokens: main})
	}
	first := branch{before: start, count: count, turn: spelling.Turn{Number: 1}}
	if r.keep {
		first.from = score.NewRoot(g.Dialect, start, &score.Origin{})
	}
	if start == nil || r.keep || r.branches || !r.replaysCleanly(count) {
		g.Main = r.line(r.tokens, first, true)
	}
	if r.quotes {
		comments := commentChecker{reader: r, letters: g.Dialect}
		comments.walk(&g.Main, nil)
	}
	r.checkResult()
}

// replaysCleanly settles the common case, a faultless game without side lines,
// in place and without keeping a position.
func (r *reader) replaysCleanly(count spelling.Count) bool {
	r.board.Position, r.board.Count = r.start, count
	fit := r.board.Run(r.record.Dialect, r.tokens)
	if fit.Clean() {
		r.record.Moves.Checked = fit.Played
		r.finishMain(fit, &r.board.Position)
	}
	return fit.Clean()
}

func (r *reader) finishMain(fit replay.Fit, end *rules.Position) {
	r.end = end
	summary := &r.record.Summary
	summary.Plies, summary.Status = fit.Played, diag.OK
	if !fit.Whole() {
		summary.Status = diag.Illegal
	}
	if !r.OmitFEN {
		summary.FEN = end.FEN()
	}
}

// startOfGame returns nil if the game cannot be played.
func (r *reader) startOfGame() (*rules.Position, spelling.Count) {
	v := r.record.Dialect.Variant()
	fen := findTag(r.tags, "FEN")
	given := strings.TrimSpace(fen.Value) != ""
	if given && !r.readFEN(v, fen) || !v.HasRules() {
		return nil, spelling.Count{}
	}
	if !given {
		r.start = v.Start()
	}
	start := &r.start
	if r.keep {
		start = new(r.start)
	}
	return start, spelling.Count{Free: given}
}

func (r *reader) readFEN(v *rules.Variant, tag Tag) bool {
	within := func(start, end int) source.Span {
		return source.Span{Start: min(tag.Span.Start+start, tag.Span.End), End: min(tag.Span.Start+end, tag.Span.End)}
	}
	setup, err := v.ParseFEN(tag.Value)
	setup = cmp.Or(r.record.composed, setup)
	r.record.Setup = setup
	if !v.HasRules() {
		return false // an unknown game may well have a FEN of its own
	}
	var defects []rules.Defect
	if err == nil {
		r.start, defects, err = setup.Position()
	}
	if err != nil {
		span := tag.Span
		if syntax, ok := errors.AsType[*rules.SyntaxError](err); ok {
			span = within(syntax.Start, syntax.End)
		}
		r.report(diag.At(r.file, span, diag.BadPosition, "%v", err))
		return false
	}
	for _, defect := range defects {
		r.report(diag.At(r.file, within(defect.Start, defect.End), diag.ImpossiblePosition, "%s", defect.Message))
	}
	return true
}
