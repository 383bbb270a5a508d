package mechanism

import (
	"github.com/boardpress/boardpress/rules/internal/engine"
	"github.com/boardpress/boardpress/rules/internal/explain"
	"github.com/boardpress/boardpress/rules/internal/spec"
)

// castlingEnd lets a side win by castling, and lose when it no longer may, as in Castle chess.
type castlingEnd struct{ Wings [2]int }

// The bits of Wings.
const (
	shortWing = 1 << iota
	longWing
)

func (g *castlingEnd) Keys(k spec.Keys) {
	k.Group("ends.castling", func() { *g = castlingEnd{} }, func() string { return "" })
	k.Choice("ends.castling.white", &g.Wings[engine.White], "none", "short", "long", "either")
	k.Choice("ends.castling.black", &g.Wings[engine.Black], "none", "short", "long", "either")
}

func (g *castlingEnd) Settle(*spec.Definition) bool { return g.Wings != [2]int{} }

func (g *castlingEnd) audit(a Audit) {
	a.Refuse(g.Wings != [2]int{} && !a.Castling.Allowed, "ends.castling castling start", "this ending needs castling")
}

func (g *castlingEnd) Describe(d *explain.Description) {
	for who, wings := range g.Wings {
		d.Add(explain.Ends, wings != 0, "%s wins by castling%s, and loses on losing the right to.", d.Sides[who], [...]string{"", " short", " long", ""}[wings])
	}
}

func (g *castlingEnd) wins(who side, wing engine.MoveType) bool {
	return wing == engine.CastleShort && g.Wings[who]&shortWing != 0 || wing == engine.CastleLong && g.Wings[who]&longWing != 0
}

func (g *castlingEnd) Install(c engine.Compiler) engine.Promises {
	castled := c.Reserve(1) // FEN has no field for it
	c.Sequels.Add(func(s *state, m move) {
		if g.wins(s.Turn, m.Type()) {
			s.Memory[castled] = 1
		}
	})
	tooLate := end(func(s *state, who side) bool {
		mayWin := func(wing engine.MoveType) bool { return g.wins(who, wing) && s.MayCastle(who, wing) }
		return g.Wings[who] != 0 && !mayWin(engine.CastleShort) && !mayWin(engine.CastleLong)
	}, spec.Loss, " has lost the right to castle")
	// A move that ends both sides' rights loses, so the mover is asked first.
	c.Fouls.Add(end(func(s *state, _ side) bool { return s.Memory[castled] != 0 }, spec.Win, " has castled"), tooLate)
	c.Ends.Add(tooLate)
	return engine.OnlyEnds
}
