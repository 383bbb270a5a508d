package spelling

import (
	"cmp"
	"slices"
	"strings"

	"github.com/boardpress/boardpress/rules"
)

// occupant is what stands on a square.
type occupant struct {
	kind rules.Kind
	side rules.Side
}

func occupantOf(pos *rules.Position, s rules.Square) occupant {
	kind, side := pos.At(s)
	if pos.Variant().Man(kind).Neutral {
		side = rules.White // and not whoever is to move
	}
	return occupant{kind, side}
}

// upshot finds a move's side effects by comparing the positions before and after it, whatever the rules are.
type upshot struct {
	d             *Dialect
	m             rules.Move
	before, after *rules.Position
	changed       []rules.Square
}

func (d *Dialect) upshotOf(pos *rules.Position, m rules.Move) upshot {
	u := upshot{d: d, m: m, before: pos, after: new(pos.After(m))}
	files, ranks := pos.Size()
	for i := range files * ranks {
		if s := rules.SquareAt(i%files+1, i/files+1); occupantOf(u.before, s) != occupantOf(u.after, s) {
			u.changed = append(u.changed, s)
		}
	}
	return u
}

// isFresh reports whether the man now on a square has come there with this move.
func (u *upshot) isFresh(s rules.Square) bool {
	return occupantOf(u.after, s).kind != rules.NoKind && (slices.Contains(u.changed, s) || s == u.m.From() || s == u.m.To())
}

// landing returns where the man that moved has ended, or NoSquare. After castling it is the rook.
func (u *upshot) landing() rules.Square {
	if rook := u.m.Rook(); rook != rules.NoSquare {
		return rules.SquareAt(u.m.To().File()+cmp.Compare(u.m.From().File(), rook.File()), rook.Rank())
	}
	if u.isFresh(u.m.To()) {
		return u.m.To()
	}
	for _, s := range append(slices.Clone(u.changed), u.m.From()) {
		if u.isFresh(s) && occupantOf(u.after, s).kind == cmp.Or(u.m.Promotion(), u.m.Man()) {
			return s
		}
	}
	return rules.NoSquare
}

// is reports whether a man has the colour and the kind that are written, if any are.
func (u *upshot) is(o occupant, colour byte, kind rules.Kind) bool {
	switch {
	case o.kind == rules.NoKind, kind != rules.NoKind && kind != o.kind && !slices.Contains(u.d.men[kind].namesakes, o.kind):
		return false
	case colour == 's':
		colour = 'b'
	}
	return colour == 0 || colour == u.colourOf(o)
}

func (u *upshot) colourOf(o occupant) byte {
	if u.d.men[o.kind].Neutral {
		return 'n'
	}
	return colours[o.side]
}

func (u *upshot) bearsOut(e effect) bool {
	at := u.d.square(e.at)
	switch e.verb {
	case changes:
		return u.is(occupantOf(u.after, u.landing()), cmp.Or(e.turns, e.colour), cmp.Or(e.becomes, e.man))
	case vanishes, isTaken:
		wasThere := u.is(occupantOf(u.before, at), e.colour, e.man) && slices.Contains(u.changed, at) && at != u.m.From()
		return wasThere || at == u.m.To() && !u.isFresh(at)
	case travels:
		if at != rules.NoSquare && at != u.m.To() && !slices.Contains(u.changed, at) {
			return false
		}
		at = u.d.square(e.to)
	}
	now := occupantOf(u.after, at)
	return (u.isFresh(at) || u.d.men[now.kind].isImitator()) && u.is(now, cmp.Or(e.turns, e.colour), cmp.Or(e.becomes, e.man))
}

// claimsEffects reports whether w says that m does something that is not a choice of promotion.
func (w *Written) claimsEffects(m rules.Move) bool {
	return w.effects != "" || w.promotion != rules.NoKind && m.Promotion() == rules.NoKind
}

// hasTrueEffects reports whether all the side effects that w gives to m come about.
func (d *Dialect) hasTrueEffects(pos *rules.Position, w *Written, m rules.Move) bool {
	if !d.traits.Effects || !w.claimsEffects(m) {
		return true
	}
	u, claims := d.upshotOf(pos, m), w.effects.unpack()
	if w.promotion != rules.NoKind && m.Promotion() == rules.NoKind {
		claims = append(claims, effect{verb: changes, becomes: w.promotion})
	}
	return !slices.ContainsFunc(claims, func(e effect) bool { return !u.bearsOut(e) })
}

// IsRebirth reports whether a text such as the Qd8 of Rxd5/Qd8 is a side effect of a capture, and so no other move.
func (d *Dialect) IsRebirth(pos *rules.Position, m rules.Move, text string) bool {
	if !d.traits.Effects || !m.IsCapture() {
		return false
	}
	w, isMove := d.Parse("a1-a2[" + strings.TrimRight(text, "+#!?") + "]")
	return isMove && w.effects != "" && d.hasTrueEffects(pos, &w, m) && d.square(w.effects.unpack()[0].at) != m.To()
}

// preferByEffects chooses among moves that differ only in what they do besides.
// If none does what is written, and there is a choice, none is meant.
func (d *Dialect) preferByEffects(pos *rules.Position, w *Written, moves []rules.Move) []rules.Move {
	moves = narrow(moves, func(m rules.Move) bool { return m.Man() == w.Man })
	moves = narrow(moves, func(m rules.Move) bool { return d.detourOf(pos, m).aside == w.detour.aside })
	if len(moves) > 1 {
		moves = slices.DeleteFunc(moves, func(m rules.Move) bool { return !d.hasTrueEffects(pos, w, m) })
	}
	return narrow(moves, func(m rules.Move) bool { return d.effectsOf(pos, m) == w.effects })
}

// effectsOf lists all that a move does besides moving, capturing and promoting.
func (d *Dialect) effectsOf(pos *rules.Position, m rules.Move) (list effects) {
	if m.IsSwap() || m.Kind() == rules.Pass {
		return ""
	}
	u := d.upshotOf(pos, m)
	landing, victim := u.landing(), victimOf(pos, m)
	list = u.moversEffects(landing)
	imitators := byte('[')
	for _, s := range u.changed {
		was, now := occupantOf(u.before, s), occupantOf(u.after, s)
		switch {
		case s == landing || s == m.To() && now.kind != rules.NoKind, d.men[was.kind].isImitator() && now.kind == rules.NoKind:
		case d.men[now.kind].isImitator():
			list, imitators = list.with(effect{bracket: imitators, man: now.kind, at: d.point(s)}), ','
		case now.kind != rules.NoKind:
			list, imitators = list.with(u.about(appears, now, s)), '['
		case s != m.From() && s != victim && s != m.Rook():
			list, imitators = list.with(u.about(vanishes, was, s)), '['
		}
	}
	return list
}

func (u *upshot) moversEffects(landing rules.Square) (list effects) {
	was := occupant{cmp.Or(u.m.Promotion(), u.m.Man()), u.before.Turn()}
	if u.m.Rook() != rules.NoSquare {
		was = occupantOf(u.before, u.m.Rook())
	}
	now := occupantOf(u.after, landing)
	if now.kind == rules.NoKind {
		return list.with(u.about(vanishes, was, u.m.To()))
	}
	if now.kind != was.kind && u.m.Promotion() == rules.NoKind {
		list = list.with(effect{verb: changes, becomes: now.kind})
	}
	if u.colourOf(now) != u.colourOf(was) && !u.d.men[now.kind].Neutral {
		list = list.with(effect{verb: changes, turns: u.colourOf(now)})
	}
	if landing != u.m.To() && u.m.Rook() == rules.NoSquare {
		e := u.about(travels, now, u.m.To())
		e.to = u.d.point(landing)
		list = list.with(e)
	}
	return list
}

func (u *upshot) about(verb byte, o occupant, s rules.Square) effect {
	e := effect{verb: verb, bracket: '[', man: o.kind, at: u.d.point(s)}
	if !u.d.men[o.kind].Neutral {
		e.colour = u.colourOf(o)
	}
	return e
}

// withEffectsLike leaves out the side effects of w, which spells m, if the model has none and they choose nothing.
func (d *Dialect) withEffectsLike(pos *rules.Position, w Written, m rules.Move, model Written) Written {
	terse := w
	terse.effects = ""
	if w.effects != "" && !model.claimsEffects(m) && d.matchesOnly(pos, &terse, m) {
		return terse
	}
	return w
}
