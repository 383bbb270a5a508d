package replay

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/boardpress/boardpress/internal/base/diag"
	"github.com/boardpress/boardpress/internal/base/source"
	"github.com/boardpress/boardpress/internal/score/spelling"
	"github.com/boardpress/boardpress/rules"
)

// MaxWarnings is the most that one line earns for its marks, and for its numbers.
const MaxWarnings = 10

// warner gathers a line's warnings.
type warner struct {
	Line
	list         []diag.Diagnostic
	wrongNumbers int
}

func (w *warner) number(t *spelling.Token, turn spelling.Turn, pos *rules.Position) {
	w.wrongNumbers++
	if w.wrongNumbers > MaxWarnings {
		return
	}
	side := w.Dialect.Variant().SideName(pos.Turn())
	d := diag.At(w.File, t.Span, diag.MoveNumber, "this is %s's move %d, but it is numbered %s", side, turn.Number, source.OneLine(t.Text))
	if digits := len(t.Text) - len(strings.TrimLeft(t.Text, "0123456789")); digits > 0 && t.Number != turn.Number {
		span := source.Span{Start: t.Span.Start, End: t.Span.Start + digits}
		d.Fixes = append(d.Fixes, diag.Replace(w.File, span, strconv.Itoa(turn.Number)))
	}
	w.list = append(w.list, d)
}

func (w *warner) result(t *spelling.Token, end *rules.Position) {
	if d, wrong := CheckResult(w.File, t.Span, t.Score, end); wrong {
		w.list = append(w.list, d)
	}
}

// CheckResult warns if the rules have ended the game at end with another
// result than the one written at span.
func CheckResult(f *source.File, span source.Span, written spelling.Score, end *rules.Position) (diag.Diagnostic, bool) {
	if written == spelling.Unfinished {
		return diag.Diagnostic{}, false
	}
	outcome := end.Outcome()
	isWin := written == spelling.WhiteWins || written == spelling.BlackWins
	if outcome.Result == rules.Undecided && isWin && end.IsDead() {
		outcome = rules.Outcome{Result: rules.Drawn, Reason: "neither side has the men to win, which is a draw"}
	}
	if outcome.Result == rules.Undecided || spelling.AwaitsPartner(end) || outcome.Result.String() == written.String() {
		return diag.Diagnostic{}, false
	}
	d := diag.At(f, span, diag.WrongResult, "the result is given as %s, but %s", written, outcome.Reason)
	d.Fixes = append(d.Fixes, diag.Replace(f, span, outcome.Result.String()))
	return d, true
}

// finish adds the warnings about marks.
func (w *warner) finish(r *Result) []diag.Diagnostic {
	flawed := 0
	for i := range r.Steps {
		if r.Steps[i].Flaws == 0 {
			continue
		}
		flawed++
		if flawed <= MaxWarnings {
			w.list = append(w.list, w.marks(&r.Steps[i]))
		}
	}
	if flawed > MaxWarnings {
		last := &w.list[len(w.list)-1]
		last.Hints = append(last.Hints, fmt.Sprintf("%d later moves of this line have false or missing marks too", flawed-MaxWarnings))
	}
	diag.Sort(w.list)
	return w.list
}

func (w *warner) marks(step *Step) diag.Diagnostic {
	t := &w.Tokens[step.Token]
	code := diag.CheckMark
	if step.Flaws&spelling.CaptureFlaws != 0 {
		code = diag.CaptureMark
	}
	d := diag.At(w.File, t.Span, code, "%s %s", step.Turn.Label(shown(t)), flawText(step))
	d.Fixes = w.mendMarks(step)
	return d
}

func flawText(step *Step) string {
	falseMate := "is not mate"
	if step.After.InCheck() {
		falseMate = "is check, but not mate"
	}
	texts := []struct {
		flaw spelling.Flaws
		text string
	}{
		{spelling.FalseCapture, "captures nothing"},
		{spelling.MissingCapture, "is a capture, but has no x"},
		{spelling.WrongVictims, "does not list the men that it takes"},
		{spelling.FalseEnPassant, "is not a capture en passant"},
		{spelling.FalseJump, "jumps nothing"},
		{spelling.FalseEffect, "does not have the side effect that is written"},
		{spelling.FalseCheck, "does not give check"},
		{spelling.MissingCheck, "gives check, but has no +"},
		{spelling.FalseMate, falseMate},
		{spelling.MissingMate, "is mate, but is not marked so"},
	}
	var found []string
	for _, t := range texts {
		if step.Flaws&t.flaw != 0 {
			found = append(found, t.text)
		}
	}
	return strings.Join(found, ", and ")
}

// shown is a token's text for a message: on one line, short, and without its ! or ?.
func shown(t *spelling.Token) string {
	const longest = 40
	text := []rune(source.OneLine(strings.TrimRight(t.Text[:min(len(t.Text), 4*longest+4)], "!?")))
	if len(text) > longest {
		return string(text[:longest]) + "…"
	}
	return string(text)
}
