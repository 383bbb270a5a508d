package replay

import (
	"slices"
	"strconv"
	"strings"

	"github.com/boardpress/boardpress/internal/base/source"
	"github.com/boardpress/boardpress/internal/score/spelling"
	"github.com/boardpress/boardpress/rules"
)

// nearby is how many moves before the failure one written twice, or left out,
// is looked for. Such a slip gives moves to the wrong side, and so shows soon.
const nearby = 6

// furthestExchange is how many moves apart two that changed places may stand.
const furthestExchange = 8

// exchangeMoves tries two moves, or two pairs that follow one another, in each
// other's place. Where each side keeps its own moves, the slip may show late.
func (s *search) exchangeMoves(furthest int) {
	for at := s.fault; at >= 0; at-- {
		s.exchange(at, at+1, 1, slip{why: "two moves exchanged", likelihood: exchanged})
		s.exchange(at, at+2, 1, slip{why: "two moves exchanged", likelihood: exchanged})
		s.exchange(at, at+2, 2, slip{why: "two pairs of moves exchanged", likelihood: exchangedAfar})
		for other := at + 3; other <= at+furthest; other++ {
			s.exchange(at, other, 1, slip{why: "two moves exchanged", likelihood: exchangedAfar})
		}
	}
}

// exchange tries so many moves from one ply on in the place of those from another.
func (s *search) exchange(at, other, count int, kind slip) {
	if other+count > len(s.moves) {
		return
	}
	from, end := s.plies[at].firstToken, s.moves[other+count-1]+1
	tokens := slices.Clone(s.Tokens[from:end])
	for i := range count {
		a, b := s.moves[at+i], s.moves[other+i]
		if s.Tokens[a].Kind == spelling.Word || s.Tokens[b].Kind == spelling.Word { // it would only fail later
			return
		}
		tokens[a-from], tokens[b-from] = s.Tokens[b], s.Tokens[a]
	}
	c, ok := s.try(at, tokens, end, 0)
	if !ok || s.Tokens[s.moves[at]].Text == s.Tokens[s.moves[other]].Text {
		return
	}
	c.slip = kind
	c.text, c.span, ok = s.rewritten(s.moves[at:other+count], func(token int) string { return tokens[token-from].Text })
	if !ok {
		s.cutShort = s.cutShort || c.whole
		return
	}
	c.label = s.turn(at).Label(source.OneLine(c.text))
	holdsOnlyMoves := s.holdsOnlyMoves(s.moves[at], end)
	if other > at+2 || !holdsOnlyMoves {
		c.label = s.turn(at).Label(shown(&s.Tokens[s.moves[other]])) + " … " + shown(&tokens[len(tokens)-1])
	}
	// Two sides' moves prove their order. Those of one side mostly fit in several.
	c.onlyOffered = other > at+1 || !holdsOnlyMoves
	s.found = append(s.found, c)
}

// rewritten returns the stretch of the file that holds some tokens, with a new
// text for each. It reports false if they lie too far apart to make one edit.
func (s *search) rewritten(tokens []int, textOf func(token int) string) (string, source.Span, bool) {
	const longest = 2000 // bytes
	start := s.Tokens[tokens[0]].Span.Start
	text, done := "", start
	for _, i := range tokens {
		span := s.Tokens[i].Span
		if span.Start < done || span.End-start > longest {
			return "", source.Span{}, false
		}
		text += s.File.Slice(source.Span{Start: done, End: span.Start}) + textOf(i)
		done = span.End
	}
	return text, source.Span{Start: start, End: done}, true
}

// holdsOnlyMoves reports whether the tokens from first up to end are moves and
// numbers with nothing else among them, not even a comment.
func (s *search) holdsOnlyMoves(first, end int) bool {
	for i := first + 1; i < end; i++ {
		t := &s.Tokens[i]
		gap := s.File.Slice(source.Span{Start: s.Tokens[i-1].Span.End, End: t.Span.Start})
		if !t.Plays() && t.Kind != spelling.Number || strings.TrimSpace(gap) != "" {
			return false
		}
	}
	return true
}

// strikeRepeated tries striking out a move or a pair that is written twice.
func (s *search) strikeRepeated() {
	for at := s.fault; at >= max(s.fault-nearby, 0); at-- {
		s.strikeOut(at, 1, "a move written twice")
		s.strikeOut(at, 2, "a pair of moves written twice")
	}
}

// strikeOut tries leaving out so many moves from a ply on, if they repeat those before it.
func (s *search) strikeOut(at, count int, why string) {
	if at < count || at+count > len(s.moves) {
		return
	}
	for i := at; i < at+count; i++ {
		if s.Tokens[s.moves[i]].Text != s.Tokens[s.moves[i-count]].Text {
			return
		}
	}
	kept, end := s.Tokens[s.moves[at-1]], s.moves[at+count-1]+1
	if !s.holdsOnlyMoves(s.moves[at-1], end) {
		return
	}
	if c, ok := s.try(at, nil, end, -count); ok {
		c.slip = slip{kept.Text, why, doubled}
		c.span = source.Span{Start: kept.Span.Start, End: s.Tokens[end-1].Span.End}
		c.label = s.turn(at - 1).Label(kept.Text)
		s.found = append(s.found, c)
	}
}

// insertMissing tries the moves that may have been left out: one near the failure,
// or one or two where the numbers skip.
func (s *search) insertMissing() {
	skipped := false
	for at := s.fault; at >= 0; at-- {
		p := &s.plies[at]
		if p.misnumbered && !skipped {
			skipped = true
			s.insert(at, 1)
			s.insert(at, 2)
		} else if at >= s.fault-nearby {
			s.insert(at, 1)
		}
	}
}

// insert tries every sequence of so many moves in front of a ply: before its
// number if that is wrong, and otherwise after it.
func (s *search) insert(at, count int) {
	p := &s.plies[at]
	place := p.token
	if p.misnumbered {
		place = p.firstToken + slices.IndexFunc(s.tokensBefore(at), func(t spelling.Token) bool { return t.Kind == spelling.Number })
	}
	model := s.habit.model(&s.Tokens[p.token])
	var extend func(pos rules.Position, added []spelling.Token, likelihood float64)
	extend = func(pos rules.Position, added []spelling.Token, likelihood float64) {
		if len(added) == count {
			s.insertMoves(at, place, added, likelihood)
			return
		}
		legal := pos.Legal()
		for _, m := range legal {
			s.effort -= effortToSpell
			if s.effort <= 0 {
				s.cutShort = true
				return
			}
			t := spelling.Token{Kind: spelling.Move, Move: s.Dialect.DescribeLike(&pos, m, model.Move)}
			extend(pos.After(m), append(added, t), likelihood/float64(len(legal)))
		}
	}
	extend(p.position, nil, leftOut)
}

// effortToSpell is the effort of spelling a move, counted in moves tried.
const effortToSpell = 3

func (s *search) insertMoves(at, place int, added []spelling.Token, likelihood float64) {
	p := &s.plies[at]
	c, ok := s.try(at, slices.Concat(s.Tokens[p.firstToken:place], added), place, len(added))
	if !ok || c.flaws >= s.flaws && c.laterMoves < convincing {
		return
	}
	next, turn := &s.Tokens[place], p.count.Turn(s.Dialect, &p.position)
	var words []string
	for i, t := range added {
		text := s.Dialect.TextLike(t.Move, s.habit.model(&s.Tokens[p.token]).Text)
		if i == 0 {
			c.label = turn.Label(text)
		} else {
			c.label += " " + text
		}
		if next.Kind == spelling.Number && !turn.Second && !turn.Inner {
			words = append(words, strconv.Itoa(turn.Number)+strings.TrimLeft(next.Text, "0123456789"))
		}
		words, turn = append(words, text), s.Dialect.Following(turn)
	}
	why := "a move left out"
	if len(added) > 1 {
		why = "a pair of moves left out"
	}
	c.slip, c.span = slip{strings.Join(append(words, next.Text), " "), why, likelihood}, next.Span
	s.found = append(s.found, c)
}
