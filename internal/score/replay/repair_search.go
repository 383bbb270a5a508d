package replay

import (
	"cmp"
	"slices"

	"github.com/boardpress/boardpress/internal/base/naming"
	"github.com/boardpress/boardpress/internal/base/source"
	"github.com/boardpress/boardpress/internal/score/spelling"
	"github.com/boardpress/boardpress/rules"
)

// The bounds of a search, in moves.
const (
	maxEffort      = 200_000 // tried in all
	maxReach       = 400     // before the failure, and after it
	legalAsWritten = 0.4     // discounts a move that was legal as written
)

const noFault = -1

// search holds a line as it was played up to its fault, and the repairs found.
type search struct {
	Line
	plies []ply
	moves []int // the token of each ply, and of each move after the fault
	fault int   // the index of the ply that fails, or whose marks are in question
	fails bool  // which of the two
	flaws int   // of the line as written

	found    []candidate
	effort   int  // what is left of it
	cutShort bool // a bound has hidden something
	board    Board
	habit    habit
}

// ply is the state in which a written move is read.
type ply struct {
	token    int
	position rules.Position
	move     rules.Move // as written; none at the failure
	// These stand before any number that the move has, which starts at numbered.
	firstToken  int
	count       spelling.Count
	flaws       int
	untrue      bool
	misnumbered bool
}

// newSearch finds the fault: the move that fails, or else the token at the index flawed.
func newSearch(l Line, flawed int) *search {
	s := &search{Line: l, fault: noFault, effort: maxEffort, habit: descriptiveHabit(l)}
	b := &Board{Position: *l.Start, Count: l.Count}
	next, untrue := ply{count: l.Count}, false
	for i := 0; i < len(l.Tokens) && !s.fails; i++ {
		t := &l.Tokens[i]
		if t.Kind == spelling.Number && !b.Count.Accept(l.Dialect, &b.Position, t) {
			s.flaws++
			next.misnumbered, untrue = true, true
		}
		if !t.Plays() {
			continue
		}
		next.token, next.position = i, b.Position
		move, flaws, ok := b.playFirst(l.Dialect, l.Tokens[i:])
		next.move, s.fails = move, !ok
		if s.fault == noFault {
			s.plies = append(s.plies, next)
		}
		if s.fails || i == flawed {
			s.fault = s.trimToReach()
		}
		s.flaws += flaws.Count()
		untrue = untrue || flaws&^Lapses != 0
		next = ply{firstToken: i + 1, count: b.Count, flaws: s.flaws, untrue: untrue}
	}
	for i := range s.Tokens {
		if s.fault != noFault && i >= s.plies[0].token && s.Tokens[i].Plays() {
			s.moves = append(s.moves, i)
		}
	}
	return s
}

// trimToReach keeps the moves within reach of the last ply, and returns its index.
func (s *search) trimToReach() int {
	if excess := len(s.plies) - maxReach; excess > 0 {
		s.plies, s.cutShort = s.plies[excess:], true
	}
	if end := s.plies[len(s.plies)-1].token + 2*maxReach; end < len(s.Tokens) {
		s.Tokens, s.cutShort = s.Tokens[:end], true
	}
	return len(s.plies) - 1
}

// try replays the line from a ply, with the tokens from its number to resume
// replaced. It reports false unless that gets past the failure. added is the
// number of moves that the replacement adds to the line.
func (s *search) try(at int, replacement []spelling.Token, resume, added int) (candidate, bool) {
	if s.effort <= 0 {
		s.cutShort = true
		return candidate{}, false
	}
	p := &s.plies[at]
	s.board.Position, s.board.Count = p.position, p.count
	c := candidate{flaws: p.flaws, untrue: p.untrue, addsMoves: added > 0}
	played, last := 0, spelling.Unmarked
	for _, tokens := range [...][]spelling.Token{replacement, s.Tokens[resume:]} {
		fit := s.board.Run(s.Dialect, tokens)
		played += fit.Played
		c.flaws += fit.Flaws + fit.WrongNumbers
		c.whole, c.untrue = fit.Whole(), c.untrue || fit.Untrue()
		if !c.whole {
			break
		}
		last = cmp.Or(lastMark(tokens), last)
	}
	s.effort -= played + 1 + s.board.takeEffort()
	c.laterMoves = at + played - added - s.fault - 1
	c.mates = c.whole && last == spelling.Mate && s.board.Position.IsMate()
	return c, c.laterMoves >= 0
}

func lastMark(tokens []spelling.Token) spelling.CheckSign {
	for _, t := range slices.Backward(tokens) {
		if t.Plays() {
			return t.Move.Mark
		}
	}
	return spelling.Unmarked
}

// tokensBefore returns a copy of the tokens between a ply's move and the one before.
func (s *search) tokensBefore(at int) []spelling.Token {
	return slices.Clone(s.Tokens[s.plies[at].firstToken:s.plies[at].token])
}

func (s *search) turn(at int) spelling.Turn {
	p := &s.plies[at]
	count := p.count
	for _, t := range s.tokensBefore(at) {
		if t.Kind == spelling.Number {
			count.Accept(s.Dialect, &p.position, &t)
		}
	}
	return count.Turn(s.Dialect, &p.position)
}

// reading is another move that a token may have been meant for.
type reading struct {
	slip
	written spelling.Written
	move    rules.Move
}

func (s *search) respellEarlier() {
	for at := s.fault - 1; at >= 0 && s.effort > 0; at-- {
		s.respell(at)
	}
}

// respell tries the misprints of one move.
func (s *search) respell(at int) {
	p := &s.plies[at]
	t := &s.Tokens[p.token]
	move, _, _ := t.Parts()
	failed := s.fails && at == s.fault
	var readings []reading
	var matches []rules.Move
	latin, chinese := s.Dialect.FromChinese(move)
	for _, slip := range s.misprintsOf(p, latin, failed) {
		s.effort--
		w, ok := s.Dialect.Parse(slip.text + t.Text[len(move):])
		if !ok || w.Shape == spelling.Null {
			continue
		}
		matches = s.Dialect.Matches(matches, &p.position, &w)
		if len(matches) > 1 && !w.IsDescriptive() || slices.Contains(matches, p.move) {
			continue
		}
		for _, m := range matches {
			r := reading{slip, w.Meaning(m), m}
			r.likelihood /= float64(len(matches))
			if !s.Dialect.IsUsual(&p.position, w, m) {
				r.likelihood *= unusualSpelling
				r = s.withUsualPawn(p, r)
			}
			if !failed {
				r.likelihood *= legalAsWritten
			}
			if chinese {
				r.text = s.Dialect.ToChinese(&p.position, m, move)
			}
			readings = merge(readings, r)
		}
	}
	for _, r := range readings {
		s.tryReading(at, r)
	}
}

// misprintsOf lists the slips that suit the notation of a ply's move. A word may be in either.
func (s *search) misprintsOf(p *ply, text string, failed bool) (slips []slip) {
	t := &s.Tokens[p.token]
	if t.Kind == spelling.Move && !t.Move.IsAlgebraic() {
		return scriptedMisprints(s.Dialect, &p.position, t.Move, failed)
	}
	model := s.habit.model(t)
	if t.Move.Shape == spelling.Described || t.Kind == spelling.Word && s.Dialect.IsDescriptive() {
		slips = descriptiveMisprints(text, model)
	}
	if t.Move.Shape != spelling.Described {
		slips = append(slips, misprints(s.Dialect, &p.position, text, s.Dialect.LettersLike(text+s.habit.knight), failed)...)
	}
	return slips
}

// withUsualPawn respells a reading such as ee4, or Pxc5 unless the score letters its pawns.
func (s *search) withUsualPawn(p *ply, r reading) reading {
	usual := s.Dialect.DescribeLike(&p.position, r.move, r.written)
	lettersThatMan := func(t spelling.Token) bool { return t.Move.Shape == spelling.Step && t.Move.Man == r.written.Man }
	if usual.Man == rules.NoKind && (r.written.Man == rules.NoKind || !slices.ContainsFunc(s.Tokens, lettersThatMan)) {
		r.text = s.Dialect.TextLike(usual.Bare(), s.Tokens[p.token].Text)
	}
	return r
}

// merge keeps one reading of each move. Slips that give the same text add up.
func merge(readings []reading, r reading) []reading {
	i := slices.IndexFunc(readings, func(old reading) bool { return old.move == r.move })
	if i < 0 {
		return append(readings, r)
	}
	old := readings[i]
	if r.likelihood > old.likelihood {
		readings[i] = r
	}
	if r.text == old.text {
		readings[i].likelihood = r.likelihood + old.likelihood
	}
	return readings
}

// tryReading tries one reading in the place of a ply's move.
func (s *search) tryReading(at int, r reading) {
	p := &s.plies[at]
	t := &s.Tokens[p.token]
	c, ok := s.try(at, append(s.tokensBefore(at), spelling.Token{Kind: spelling.Move, Move: r.written}), p.token+1, 0)
	if !ok {
		return
	}
	_, check, rest := t.Parts()
	c.slip, c.span = r.slip, source.Span{Start: t.Span.Start, End: t.Span.End - len(rest)}
	c.text += check
	if !s.readsAs(c.text+rest, &p.position, r.move) {
		c.changesMarks = true
		c.text, c.span, ok = s.withTrueMarks(t, &p.position, r)
	}
	if !ok {
		return
	}
	c.text = s.Dialect.AnsweringLike(c.text, t.Move)
	c.label = s.turn(at).Label(source.OneLine(c.text))
	i := slices.IndexFunc(s.found, func(old candidate) bool { return old.span == c.span && old.text == c.text })
	if i < 0 {
		s.found = append(s.found, c)
	} else if old := s.found[i]; c.laterMoves > old.laterMoves || c.laterMoves == old.laterMoves && c.likelihood > old.likelihood {
		s.found[i] = c
	}
}

// readingOf makes the reading of a legal move, in the manner of the token that failed.
func (s *search) readingOf(m rules.Move) reading {
	p := &s.plies[s.fault]
	t := &s.Tokens[p.token]
	model := s.habit.model(t)
	w := s.Dialect.DescribeLike(&p.position, m, model.Move)
	if t.Kind == spelling.Move {
		w.Mark = t.Move.Mark
	}
	return reading{slip{text: s.Dialect.TextLike(w.Bare(), model.Text)}, w, m}
}

// disambiguate tries each move that the failed token fits, or would fit if it
// did not say which man moves.
func (s *search) disambiguate() {
	p := &s.plies[s.fault]
	t := &s.Tokens[p.token]
	if t.Kind != spelling.Move {
		return
	}
	moves, likelihood, why := s.Dialect.Matches(nil, &p.position, &t.Move), tooTerse, "too little written to tell the moves apart"
	if len(moves) == 0 {
		moves, likelihood, why = s.Dialect.Matches(nil, &p.position, new(t.Move.FromAnywhere())), wrongOrigin, "another man of the same kind"
	}
	for _, m := range moves {
		r := s.readingOf(m)
		r.likelihood, r.why = likelihood, why
		s.tryReading(s.fault, r)
	}
}

// tryNearestMoves tries the legal moves that are more than one slip from the failed token.
func (s *search) tryNearestMoves() {
	p := &s.plies[s.fault]
	written, _, _ := s.Tokens[p.token].Parts()
	if len(written) > longestMove {
		return
	}
	legal := p.position.Legal()
	for _, m := range legal[:min(len(legal), maxReach)] {
		r := s.readingOf(m)
		if apart := naming.Distance(written, r.text); apart <= 1+len(r.text)/4 {
			r.likelihood, r.why = severalSlips/float64(max(apart, 1)), "the nearest legal move"
			s.tryReading(s.fault, r)
		}
	}
}
