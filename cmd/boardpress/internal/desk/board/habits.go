package board

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/boardpress/boardpress/internal/score"
	"github.com/boardpress/boardpress/internal/score/spelling"
	"github.com/boardpress/boardpress/rules"
)

// habits are how a text writes its moves near a point.
type habits struct {
	dialect *spelling.Dialect
	// models has the nearest move of each sort.
	models map[sort]spelling.Written
	sample string // of the nearest moves, for their figurines, S or Kt
	// numbers are the nearest for the first player and for the second, with the space after them.
	numbers [2]string
	style   spelling.Numbers // for want of those
}

// sort parts the moves whose spelling has a habit of its own.
type sort uint8

const (
	step sort = iota
	promotion
	castling
	drop
	pass
)

func sortOf(m rules.Move) sort {
	switch kind := m.Kind(); {
	case m == spelling.NullMove || kind == rules.Pass:
		return pass
	case kind == rules.Drop || kind == rules.Exchange:
		return drop
	case kind != rules.Step:
		return castling
	case m.Promotion() != rules.NoKind:
		return promotion
	}
	return step
}

// habitsFor reads them for moves from a node. A score may be in long notation and its notes in short.
func (p *Point) habitsFor(from *score.Node) *habits {
	const sampled = 12
	h := &habits{models: map[sort]spelling.Written{}, style: spelling.Spaced}
	if p.text.isPGN() || p.within != nil && p.within.kind == pgnGame {
		h.style = spelling.DottedSpaced
	}
	var sample []string
	for _, m := range p.nearestMoves() {
		h.noteNumber(p.text, m)
		if !m.Replayed() || m.Dialect.Variant() != from.Dialect.Variant() || m.Kind != spelling.Move {
			continue
		}
		h.dialect = cmp.Or(h.dialect, m.Dialect)
		if m.Dialect.Language() != h.dialect.Language() {
			continue
		}
		if _, known := h.models[sortOf(m.Node.Move)]; !known {
			h.models[sortOf(m.Node.Move)] = m.Move
		}
		if len(sample) < sampled {
			sample = append(sample, m.Text)
		}
	}
	h.dialect, h.sample = cmp.Or(h.dialect, from.Dialect), strings.Join(sample, " ")
	if p.within != nil && p.within.kind == problemBlock { // it may have letters of its own
		if len(p.within.moves) == 0 {
			h.dialect = from.Dialect
		}
	} else if h.dialect.Language() == from.Dialect.Language() && !h.dialect.IsDescriptive() {
		h.dialect = from.Dialect
	}
	return h
}

// nearestMoves puts first those that stand in the same kind of text as the cursor does.
func (p *Point) nearestMoves() []*move {
	const reach = 200 // moves on either side
	all := p.text.moves
	at, _ := slices.BinarySearchFunc(all, p.cursor, func(m *move, cursor int) int { return m.Span.Start - cursor })
	moves := slices.Clone(all[max(at-reach, 0):at])
	slices.Reverse(moves)
	moves = append(moves, all[at:min(at+reach, len(all))]...)
	inScore := p.isInScore()
	unlikeness := func(m *move) (unlike int) {
		if m.passage != p.within {
			unlike++
		}
		if m.inScore() != inScore {
			unlike += 2
		}
		if (m.passage.kind == problemBlock) != (p.within != nil && p.within.kind == problemBlock) {
			unlike += 4
		}
		return unlike
	}
	slices.SortStableFunc(moves, func(a, b *move) int { return unlikeness(a) - unlikeness(b) })
	return moves
}

func (h *habits) noteNumber(t *Text, m *move) {
	if m.number.Number == 0 {
		return
	}
	rest, spaced := strings.TrimLeft(strings.TrimSpace(m.number.Text), "0123456789"), m.number.Span.End < m.Span.Start
	if spaced || m.number.Span.End <= m.number.Span.Start+1 && !strings.HasPrefix(t.Text[m.number.Span.Start:], m.number.Text) {
		rest += " " // the number may be a list's label, which has no span
	}
	if rest == "" || len(rest) == len(m.number.Text)+1 {
		return // in 1e4, or in other digits
	}
	if m.number.Black {
		h.numbers[1] = cmp.Or(h.numbers[1], rest)
	} else if h.numbers[0] == "" {
		h.numbers[0], h.style = rest, spelling.NumbersOf(&m.number, strings.HasSuffix(rest, " "))
	}
}

// number writes a turn's number, with any space after it.
func (h *habits) number(turn spelling.Turn) string {
	like := h.numbers[0]
	if turn.Second {
		like = h.numbers[1]
	}
	if like != "" {
		return strconv.Itoa(turn.Number) + like
	}
	text, spaced := h.style.Spell(turn)
	if spaced {
		text += " "
	}
	return text
}

// spell writes a legal move so that it can mean no other.
func (h *habits) spell(pos *rules.Position, m rules.Move) string {
	d := h.dialect
	model, known := h.models[sortOf(m)]
	if !known {
		model, known = h.models[step]
	}
	written := d.Describe(pos, m, spelling.Short)
	if known {
		written = d.DescribeLike(pos, m, model)
	} else if d.IsDescriptive() {
		written = d.Describe(pos, m, spelling.DescriptiveForm)
	}
	text := d.TextLike(written, h.sample)
	if written.IsChinese() {
		text = d.Text(written)
	}
	if read, ok := d.Parse(text); ok {
		if meant, err := d.Resolve(pos, read); err == nil && meant == m {
			return text
		}
	}
	return d.Text(d.Describe(pos, m, spelling.Long))
}

// numbered writes a move from a node with its number. A series is given from its first move.
func (h *habits) numbered(from *score.Node, text string) string {
	for from.Next.Inner && from.Token != nil && from.Parent.IsKnown() {
		text = h.spell(from.Parent.Position, from.Move) + " " + text
		from = from.Parent
	}
	return h.number(from.Next) + text
}

// namesOf returns what an after key might say to name a node: its move, and then more and more of its line.
func (h *habits) namesOf(n *score.Node) (names []string) {
	const longest = 8
	if n.Parent == nil {
		return []string{"start"}
	}
	for line := ""; n.Token != nil && n.Parent.IsKnown() && len(names) < longest; n = n.Parent {
		line = h.spell(n.Parent.Position, n.Move) + line
		names = append(names, h.number(n.Parent.Next)+line)
		if !n.Parent.Next.Second && !n.Parent.Next.Inner {
			line = h.number(n.Parent.Next) + line
		}
		line = " " + line
	}
	return names
}
