package mechanism

import (
	"github.com/boardpress/boardpress/rules/internal/engine"
	"github.com/boardpress/boardpress/rules/internal/explain"
	"github.com/boardpress/boardpress/rules/internal/spec"
)

// enPassantLimits says where and by whom a man may be taken en passant, and whether that promotes.
type enPassantLimits struct {
	On          *spec.Region
	By          spec.Letters
	NoPromotion bool
}

func (l *enPassantLimits) Keys(k spec.Keys) {
	k.Group("en-passant", func() { *l = enPassantLimits{} }, func() string { return "" })
	k.Region("en-passant.on", &l.On)
	k.Letters("en-passant.by", &l.By)
	k.NegatedFlag("en-passant.promotes", &l.NoPromotion)
}

func (l *enPassantLimits) Settle(def *spec.Definition) bool {
	l.By = def.Existing(l.By)
	def.Traits.PlainEnPassant = l.NoPromotion
	return l.On != nil || len(l.By) > 0 || l.NoPromotion
}

func (l *enPassantLimits) Describe(d *explain.Description) {
	d.Add(explain.Capture, l.On != nil, "A capture en passant must end on %s.", d.Squares(l.On))
	d.Add(explain.Capture, len(l.By) > 0, "Only %s may capture en passant.", d.AnyOf(l.By))
	d.Add(explain.Capture, l.NoPromotion, "A capture en passant never promotes.")
}

func (l *enPassantLimits) Install(c engine.Compiler) engine.Promises {
	if l.On != nil {
		on := [2]engine.Set{c.Region(l.On, engine.White), c.Region(l.On, engine.Black)}
		c.Bans.Add(ban(func(s *state, m move) bool { return m.Is(engine.EnPassant) && !on[s.Turn].Has(m.To()) },
			"there is no capture en passant on that square"))
	}
	if by := c.KindsOf(l.By); by != 0 {
		c.Bans.Add(ban(func(_ *state, m move) bool { return m.Is(engine.EnPassant) && !by.Has(m.Man()) },
			"that man may not capture en passant"))
	}
	if l.NoPromotion {
		return engine.OnlyForbids &^ (engine.Shifts | engine.KeepsPlaces)
	}
	return engine.OnlyForbids
}
