package replay

import (
	"fmt"
	"slices"
	"strings"

	"github.com/boardpress/boardpress/internal/score/spelling"
	"github.com/boardpress/boardpress/rules"
)

// tryAs replays a line as another dialect reads it, from another position.
func tryAs(l Line, d *spelling.Dialect, start rules.Position) Fit {
	b := Board{Position: start, Count: l.Count}
	if d.IsDescriptive() { // later moves settle earlier ones
		tokens := slices.Clone(l.Tokens)
		for i := range tokens {
			tokens[i] = d.Reread(tokens[i])
		}
		return b.Run(d, tokens)
	}
	fit := Fit{Failed: -1}
	for i := range l.Tokens {
		if !l.Tokens[i].Plays() {
			continue
		}
		t := d.Reread(l.Tokens[i])
		_, flaws, ok := b.Play(d, &t)
		if !ok {
			fit.Failed = i
			break
		}
		fit.Played++
		fit.Flaws += flaws.Count()
	}
	return fit
}

// otherLetters says so if the line may be written in another language's
// letters, and reports whether that leaves no room for a slip.
func otherLetters(l Line) (hint string, convincing bool) {
	// One foreign letter may be a slip, but several are a language.
	const several = 3
	own := Try(l)
	if hint, convincing := inDescriptive(l, own); hint != "" {
		return hint, convincing
	}
	// Languages share letters, so several may replay a long way: the furthest is meant.
	best, furthest := l.Dialect, own
	for _, language := range spelling.Languages() {
		d := spelling.For(l.Dialect.Variant(), language).RanksFrom(l.Dialect.FirstRank())
		if fit := tryAs(l, d, *l.Start); fit.Played > furthest.Played {
			best, furthest = d, fit
		}
	}
	if best == l.Dialect || !furthest.Whole() && furthest.Played <= own.Played+2*several {
		return "", false
	}
	// Rf3 alone is more likely a slip for Nf3 than Finnish, but Sf3 is no move in English.
	foreign := countReadOtherwise(l, best)
	convincing = foreign >= several || own.Played < 2*several && (foreign > 1 || l.Tokens[own.Failed].Kind == spelling.Word)
	if !convincing && (!furthest.Whole() || furthest.Flaws > 0 || l.Note) {
		return "", false
	}
	language := best.Language()
	return fmt.Sprintf("the moves replay with %s piece letters: say `letters: %s`, or --letters %[2]s", language, language.Code()), convincing
}

// inDescriptive is otherLetters for descriptive notation. Its moves may be
// several tokens each to another dialect, so the text is scanned again.
func inDescriptive(l Line, own Fit) (hint string, convincing bool) {
	const several = 3
	d := l.Dialect.Descriptive()
	if d == l.Dialect || own.Whole() || l.Tokens[own.Failed].Kind != spelling.Word {
		return "", false
	}
	tokens, foreign := rescan(l, d)
	l.Dialect, l.Tokens = d, tokens
	fit := Try(l)
	if fit.Played <= own.Played || !fit.Whole() && (fit.Played < own.Played+several || foreign < several) {
		return "", false
	}
	return "the moves replay in descriptive notation: say `letters: descriptive`, or --letters descriptive", foreign > 1 || own.Played == 0
}

// rescan reads a line's moves from its text as d does, to which several tokens may be one.
// It also counts the words that have become moves.
func rescan(l Line, d *spelling.Dialect) (tokens []spelling.Token, foreign int) {
	s, done := spelling.NewScanner(d, l.File.Text, 0), 0
	for _, t := range l.Tokens {
		if !t.Plays() || t.Span.Start < done {
			continue
		}
		s.Seek(t.Span.Start)
		again := s.Next()
		if again.Span.End < t.Span.End && !d.IsDescriptive() { // a part of a move is no move
			again = t
		}
		tokens, done = append(tokens, again), again.Span.End
		if t.Kind == spelling.Word && again.Kind == spelling.Move {
			foreign++
		}
	}
	return tokens, foreign
}

// countReadOtherwise counts the tokens to which d gives another meaning.
func countReadOtherwise(l Line, d *spelling.Dialect) (n int) {
	for _, t := range l.Tokens {
		if d.Reread(t) != l.Dialect.Reread(t) {
			n++
		}
	}
	return n
}

// otherVariants names the variants under which the whole line is legal with true marks, or
// else, for a drop in a game without hands, those that have them.
func otherVariants(l Line) []string {
	const most = 4
	own := l.Dialect.Variant()
	var failed spelling.Written
	ownFit := Try(l)
	if !ownFit.Whole() {
		failed = l.Tokens[ownFit.Failed].Move
	}
	needsHands := failed.Shape == spelling.Drop && !own.Traits().Hands
	if l.Note && own == rules.Chess() && !needsHands {
		return nil // a few moves are legal somewhere by chance
	}
	var legal, withHands []*rules.Variant
	usual := own.Start()
	for _, v := range rules.Variants() {
		lacksArray := v.Traits().Shuffled && !v.Traits().Hidden && l.Start.Key() == usual.Key() // its plain form speaks for it
		if v == own || !v.HasRules() || lacksArray || !needsHands && !mayHaveBoard(v, l, ownFit) {
			continue
		}
		d, line := spelling.For(v, l.Dialect.Language()), l
		if v.Traits().Gates || v.Traits().Walls { // Nf3/H, or e4,d5
			line.Tokens, _ = rescan(l, d)
		}
		if !needsHands && !mayBeWrittenIn(d, line.Tokens) {
			continue
		}
		start, ok := startUnder(v, l.Start)
		if !ok {
			continue
		}
		if fit := tryAs(line, d, start); fit.Whole() && fit.Flaws == 0 {
			legal = append(legal, v)
		}
		if traits := v.Traits(); traits.Hands && traits.Prisons == failed.IsExchange() {
			withHands = append(withHands, v)
		}
	}
	const how = "name the game's variant in a Variant tag, with `variant:` or with --variant"
	switch {
	case needsHands && len(legal) > 0:
		return []string{fmt.Sprintf("drops need a variant that has them, and the score is legal in %s: %s", identifiers(legal, most), how)}
	case needsHands && len(withHands) > 0:
		return []string{fmt.Sprintf("drops need a variant that has them, such as %s: %s", identifiers(withHands, most), how)}
	case len(legal) > 0:
		return []string{"the score is legal in " + identifiers(legal, most)}
	}
	return nil
}

// mayHaveBoard and mayBeWrittenIn rule out the games that a line cannot be in, since to try one its rules must be compiled.
func mayHaveBoard(v *rules.Variant, l Line, own Fit) bool {
	const provesBoard = 12 // moves
	files, ranks := l.Start.Size()
	usual, board := l.Dialect.Variant().Board(), v.Board()
	return own.Played < provesBoard || usual.Files != files || usual.Ranks != ranks || board.Files == files && board.Ranks == ranks
}

func mayBeWrittenIn(d *spelling.Dialect, tokens []spelling.Token) bool {
	traits := d.Variant().Traits()
	return !slices.ContainsFunc(tokens, func(t spelling.Token) bool {
		t = d.Reread(t)
		return t.Kind == spelling.Word || t.Move.Shape == spelling.Castle && !traits.Castling ||
			t.Kind == spelling.Move && t.Move.IsSquare() && (traits.LetteredPawns || traits.Shogi || traits.FromTo || traits.Walls)
	})
}

// startUnder returns a line's first position under other rules. One variant's
// start stands for the other's.
func startUnder(v *rules.Variant, start *rules.Position) (rules.Position, bool) {
	if usual := start.Variant().Start(); usual.Key() == start.Key() {
		return v.Start(), true
	}
	pos, err := v.Position(start.FEN())
	return pos, err == nil
}

// identifiers lists variants, those that have other men, a partner, a varying array or a hidden board last.
func identifiers(variants []*rules.Variant, most int) string {
	chess := rules.Chess().Start()
	orthodox, _, _ := strings.Cut(chess.FEN(), " ")
	remoteness := func(v *rules.Variant) (n int) {
		start := v.Start()
		if !strings.HasPrefix(start.FEN(), orthodox) || len(v.Men()) != len(rules.Chess().Men()) {
			n += 4
		}
		if spelling.MayDropOnTrust(&start) {
			n++
		}
		if v.Traits().Shuffled {
			n++
		}
		if v.Traits().Hidden {
			n += 2
		}
		if v == rules.Chess() {
			n--
		}
		return n
	}
	slices.SortStableFunc(variants, func(a, b *rules.Variant) int { return remoteness(a) - remoteness(b) })
	var ids []string
	for _, v := range variants {
		ids = append(ids, v.ID())
	}
	return shortList(ids, most, "or")
}
