package mechanism

import (
	"slices"

	"github.com/boardpress/boardpress/rules/internal/engine"
	"github.com/boardpress/boardpress/rules/internal/explain"
	"github.com/boardpress/boardpress/rules/internal/spec"
)

// castlers gives the king further partners, as in Perfect chess, or other squares to castle from than those of the start.
type castlers struct {
	AlsoWith        spec.Letters
	KingOn, RooksOn *spec.Region
}

func (p *castlers) Keys(k spec.Keys) {
	k.Letters("castling.also-with", &p.AlsoWith)
	k.Region("castling.king-on", &p.KingOn)
	k.Region("castling.rooks-on", &p.RooksOn)
}

func (p *castlers) Settle(def *spec.Definition) bool {
	p.AlsoWith = def.Existing(p.AlsoWith)
	return def.Castling.Allowed && (len(p.AlsoWith) > 0 || p.KingOn != nil || p.RooksOn != nil)
}

func (p *castlers) audit(a Audit) {
	a.Refuse(slices.Contains(p.AlsoWith, a.Castling.King), "castling", "a man cannot castle with its own kind")
}

func (p *castlers) Describe(d *explain.Description) {
	d.Add(explain.Castling, len(p.AlsoWith) > 0, "The second may also be %s.", d.AnyOf(p.AlsoWith))
	d.Add(explain.Castling, p.KingOn != nil, "The first castles from %s.", d.Squares(p.KingOn))
	d.Add(explain.Castling, p.RooksOn != nil, "The second castles from %s.", d.Squares(p.RooksOn))
}

func (p *castlers) Install(c engine.Compiler) engine.Promises {
	c.Castling.Rooks = c.KindsOf(p.AlsoWith)
	for who := range side(2) {
		c.Castling.KingHomes[who], c.Castling.RookHomes[who] = c.Region(p.KingOn, who), c.Region(p.RooksOn, who)
	}
	if len(p.AlsoWith) > 0 {
		return engine.Everything &^ engine.Shifts // the solver's bounds know one partner
	}
	return engine.Everything
}
