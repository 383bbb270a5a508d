package replay

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/boardpress/boardpress/internal/base/diag"
	"github.com/boardpress/boardpress/internal/base/naming"
	"github.com/boardpress/boardpress/internal/base/source"
	"github.com/boardpress/boardpress/internal/score/spelling"
	"github.com/boardpress/boardpress/rules"
)

// Diagnose explains the first move of a line that fails, and offers repairs.
// Any move of the line may be blamed, and those after the failure are the
// evidence, so give it the whole line: a main line from the game's start. It
// reports false if the line does not fail.
func Diagnose(l Line) (diag.Diagnostic, bool) {
	d, failed := Explain(l)
	if !failed {
		return d, false
	}
	letters, convincing := otherLetters(l)
	if letters != "" {
		d.Hints = append(d.Hints, letters)
	}
	if convincing {
		return d, true
	}
	variants := otherVariants(l)
	if b := (Board{Position: *l.Start}); d.Code == diag.AmbiguousMove && !b.Run(l.Dialect, l.Tokens).Whole() && lacksWall(&b.Position, b.moves) {
		d.Hints = append(d.Hints, variants...)
		return d, true // any square would be a guess
	}
	l.Certain = l.Certain && letters == "" && len(variants) == 0
	found := suggestRepairs(l)
	d.Hints = append(d.Hints, variants...)
	offer(&d, found)
	return d, true
}

func offer(d *diag.Diagnostic, found findings) {
	d.Fixes = append(d.Fixes, found.Fixes...)
	if found.Gap != "" {
		d.Hints = append(d.Hints, found.Gap)
	}
}

// Explain is Diagnose without the search for repairs and other readings.
func Explain(l Line) (diag.Diagnostic, bool) {
	b := Board{Position: *l.Start, Count: l.Count}
	fit := b.Run(l.Dialect, l.Tokens)
	if fit.Whole() {
		return diag.Diagnostic{}, false
	}
	t, pos := &l.Tokens[fit.Failed], &b.Position
	move, check, rest := t.Parts()
	span := source.Span{Start: t.Span.Start, End: t.Span.End - len(rest)}
	named := *t
	named.Text = move + check
	label := b.Count.Turn(l.Dialect, pos).Label(shown(&named))
	if t.Kind == spelling.Word {
		return diag.At(l.File, span, diag.UnreadableMove, "%s cannot be read as a move%s", label, whyUnreadable(l.Dialect, move)), true
	}
	_, err := l.Dialect.Resolve(pos, t.Move)
	if ambiguous, ok := errors.AsType[*spelling.AmbiguousError](err); ok {
		if lacksWall(pos, ambiguous.Candidates) {
			example := candidates(l.Dialect, pos, t, ambiguous.Candidates[:1])
			return diag.At(l.File, span, diag.AmbiguousMove, "%s does not say which square it blocks, as %s would", label, example), true
		}
		return diag.At(l.File, span, diag.AmbiguousMove, "%s is ambiguous: it could be %s", label, candidates(l.Dialect, pos, t, ambiguous.Candidates)), true
	}
	if _, ok := errors.AsType[*spelling.UnreadableError](err); ok {
		return diag.At(l.File, span, diag.UnreadableMove, "%s cannot be read as a move: %v", label, err), true
	}
	d := diag.At(l.File, span, diag.IllegalMove, "%s is illegal: %v", label, err)
	if hint := usualArray(l, fit); hint != "" {
		d.Hints = append(d.Hints, hint)
	}
	return d, true
}

// lacksWall reports whether several moves differ only in where they put the duck or a wall.
func lacksWall(pos *rules.Position, moves []rules.Move) bool {
	return pos.Variant().Traits().Walls && len(moves) > 1 && !slices.ContainsFunc(moves, func(m rules.Move) bool {
		return m.From() != moves[0].From() || m.To() != moves[0].To() || m.Promotion() != moves[0].Promotion()
	})
}

func candidates(d *spelling.Dialect, pos *rules.Position, t *spelling.Token, moves []rules.Move) string {
	const most = 6
	var texts []string
	for _, m := range moves {
		text := d.TextLike(d.DescribeLike(pos, m, t.Move).Bare(), t.Text)
		if t.Move.Shape == spelling.WXF {
			text += " (" + d.Text(d.Describe(pos, m, spelling.Long).Bare()) + ")"
		}
		texts = append(texts, text)
	}
	slices.Sort(texts)
	return shortList(texts, most, "or")
}

// shortList joins words as a sentence does, and counts those beyond the first few.
func shortList(words []string, most int, conjunction string) string {
	if len(words) > most+1 {
		words = append(words[:most:most], fmt.Sprintf("%d others", len(words)-most))
	}
	return naming.List(words, conjunction)
}

// whyUnreadable names a cause that the eye would miss.
func whyUnreadable(d *spelling.Dialect, word string) string {
	if board := strings.TrimLeft(word, "0123456789"); board != word && slices.Contains([]string{"A", "a", "B", "b"}, board) && d.Variant().Traits().Hands {
		return ": BPGN, which numbers two boards in one score, is not read; give each board as a game of its own"
	}
	for _, char := range word {
		if twin := spelling.LatinTwin(char); twin != 0 && !d.Language().IsCyrillic() {
			if _, ok := d.Parse(spelling.UndoOCR(word)); ok {
				return fmt.Sprintf(": its %c is not the Latin letter %c", char, twin)
			}
		}
	}
	for i, char := range word {
		if i == 0 && unicode.IsUpper(char) && !slices.Contains(d.Letters(), string(char)) {
			if _, ok := d.Parse(d.Letters()[0] + word[len(string(char)):]); ok {
				return fmt.Sprintf(": %c is not one of the letters %s", char, strings.Join(d.Letters(), " "))
			}
		}
	}
	return ""
}

// usualArray names the array that was assumed, when an early move fails in a
// variant whose men do not start as in chess.
func usualArray(l Line, fit Fit) string {
	const opening = 24
	v := l.Dialect.Variant()
	start, chess := v.Start(), rules.Chess().Start()
	array, _, _ := strings.Cut(start.FEN(), " ")
	orthodox, _, _ := strings.Cut(chess.FEN(), " ")
	if fit.Played >= opening || v.Traits().Shogi || l.Start.Key() != start.Key() || strings.HasPrefix(array, orthodox) && !v.Traits().Shuffled {
		return ""
	}
	return fmt.Sprintf("%s starts from %s unless the game gives a position of its own", v.Name(), array)
}
