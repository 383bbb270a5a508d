package mechanism

import (
	"slices"

	"github.com/boardpress/boardpress/rules/internal/engine"
	"github.com/boardpress/boardpress/rules/internal/explain"
	"github.com/boardpress/boardpress/rules/internal/spec"
)

// sentinels makes a piece leave a pawn on the square that it quits.
type sentinels struct {
	On                  bool
	Adverse             bool // the pawn is the opponent's
	Neutral             bool // a neutral piece leaves a neutral pawn
	Para                bool // not for a side that has more pawns than the other
	White, Black, Total int  // the most pawns there may be
}

const (
	sentinelsKey = "effects.sentinels"
	usualNumber  = -1 // of pawns: one to a file for each side
)

func (n *sentinels) Keys(k spec.Keys) {
	k.Switch(sentinelsKey, &n.On)
	k.Flag(sentinelsKey+".adverse", &n.Adverse)
	k.Flag(sentinelsKey+".neutral", &n.Neutral)
	k.Flag(sentinelsKey+".para", &n.Para)
	k.Number(sentinelsKey+".white", &n.White, spec.MaxCells)
	k.Number(sentinelsKey+".black", &n.Black, spec.MaxCells)
	k.Number(sentinelsKey+".total", &n.Total, spec.MaxCells)
}

func (n *sentinels) Settle(def *spec.Definition) bool { return showsEffects(def, n.On) }

// sentinelKinds returns the game's first plain pawn and its neutral form, each 0 if there is none.
func sentinelKinds(def *spec.Definition) (plain, neutral engine.Kind) {
	i := slices.IndexFunc(def.Men, func(m spec.Man) bool { return m.Pawn && m.Like == "" })
	if i < 0 {
		return 0, 0
	}
	return engine.Kind(i + 1), formOf(def, &spec.Man{Neutral: true}, def.Men[i].Letter)
}

func (n *sentinels) audit(a Audit) {
	if !n.On {
		return
	}
	a.refuseWith(namedRule{true, sentinelsKey, "Sentinelles"}, a.swaps())
	plain, neutral := sentinelKinds(a.Definition)
	a.Refuse(plain == 0, sentinelsKey+" men", `Sentinelles needs a man with "pawn: true"`)
	a.Refuse(n.Neutral && neutral == 0 && slices.ContainsFunc(a.Men, func(m spec.Man) bool { return m.Neutral }),
		sentinelsKey+" men", "neutral sentinels need a neutral form of the pawn")
}

func (n *sentinels) limits(files int) (each [2]int, total int) {
	or := func(most, usual int) int {
		if most == usualNumber {
			return usual
		}
		return most
	}
	return [2]int{or(n.White, files), or(n.Black, files)}, or(n.Total, 2*files)
}

func (n *sentinels) Describe(d *explain.Description) {
	whose := "its own"
	if n.Adverse {
		whose = "the other"
	}
	each, total := n.limits(d.Start.Files)
	d.Add(explain.Effects, true, "A man other than a pawn leaves a pawn of %s side on the square that it quits, except on the first and last ranks. "+
		"It does not if %s would then have more than %d pawns, %s more than %d, or both together more than %d.", whose, d.Sides[0], each[0], d.Sides[1], each[1], total)
	d.Add(explain.Effects, n.Para, "Nor does it for a side that had more pawns than the other.")
	d.Add(explain.Effects, n.Neutral, "A neutral man leaves a neutral pawn.")
}

type sentinelRules struct {
	*sentinels
	pawn, neutralPawn engine.Kind
	counted           engine.Kinds // the pawn's forms
	most              [2]int
	mostOfAll         int
}

func (n *sentinels) Install(c engine.Compiler) engine.Promises {
	rules := &sentinelRules{sentinels: n}
	rules.pawn, rules.neutralPawn = sentinelKinds(c.Spec)
	rules.most, rules.mostOfAll = n.limits(c.Files)
	for k := engine.Kind(1); k <= c.NumKinds; k++ {
		if c.Plain(k) == rules.pawn {
			rules.counted |= 1 << k
		}
	}
	c.Effects.Add(rules.leavePawn)
	return engine.KeepsPlaces
}

func (n *sentinelRules) leavePawn(s *state, act engine.Act) engine.Act {
	r, from, owner := s.Rules, act.Move.From(), s.Turn
	if n.Adverse {
		owner = owner.Other()
	}
	switch rank := r.RankOf(from); {
	case rank == 0 || rank == r.Ranks-1 || r.Pawns.Has(act.Move.Man()) || s.Board[from] != engine.Empty:
	case n.Neutral && r.Neutral.Has(act.Move.Man()):
		s.Put(from, engine.PieceOf(owner, n.neutralPawn))
	case n.hasRoom(s, owner, act.Captive):
		s.Put(from, engine.PieceOf(owner, n.pawn))
	}
	return act
}

// hasRoom counts a neutral pawn for both sides.
func (n *sentinelRules) hasRoom(s *state, owner side, captive engine.Piece) bool {
	neutral := n.counted & s.Rules.Neutral
	own, other := s.Count(owner, n.counted), s.Count(owner.Other(), n.counted)
	if neutral != 0 {
		own, other = own+s.Count(owner.Other(), neutral), other+s.Count(owner, neutral)
	}
	otherBefore := other
	if n.counted.Has(captive.Kind()) {
		otherBefore++
	}
	return own < n.most[owner] && own+other < n.mostOfAll && (!n.Para || own <= otherBefore)
}
