package mechanism

import (
	"github.com/boardpress/boardpress/rules/internal/engine"
	"github.com/boardpress/boardpress/rules/internal/explain"
	"github.com/boardpress/boardpress/rules/internal/spec"
)

// madrasi paralyses a man that an enemy of its own kind attacks.
type madrasi struct{ Form int }

// The values of Form.
const (
	noMadrasi = iota
	madrasiButKings
	madrasiRexInclusive
)

func (p *madrasi) Keys(k spec.Keys) {
	k.Choice(conditions+"madrasi", &p.Form, "false", "true", "rex-inclusive")
}

func (p *madrasi) Settle(*spec.Definition) bool { return p.Form != noMadrasi }

func (p *madrasi) audit(a Audit) { a.needsPlainBoard(p.Form != noMadrasi, "madrasi") }

func (p *madrasi) Describe(d *explain.Description) {
	d.Add(explain.Conditions, true, "Madrasi: a man that an enemy of its own kind attacks can neither move nor give check, but still paralyses others.")
	d.Add(explain.Conditions, p.Form == madrasiButKings && d.HasRoyal(), "Royal men are exempt.")
	d.Add(explain.Conditions, p.Form == madrasiRexInclusive, "This holds for royal men too.")
}

func (p *madrasi) Install(c engine.Compiler) engine.Promises {
	exempt := c.Royal
	if p.Form == madrasiRexInclusive {
		exempt = 0
	}
	c.Limits.Add(limit(engine.Unparalysed, func(s *state, by side, m move) bool {
		if !startsOnBoard(m) || exempt.Has(m.Man()) {
			return false
		}
		_, paralysed := likeAttacker(s, m.From(), by.Other())
		return paralysed
	}, func(e explain.Explainer, m move) string {
		by, _ := likeAttacker(e.State, m.From(), e.Turn.Other())
		return e.ManOn(m.From()) + " is paralysed by " + e.ManOn(by)
	}))
	return mayWakeChecks
}

// likeAttacker returns a man of that side which attacks one of its own kind on a cell.
func likeAttacker(s *state, target cell, by side) (cell, bool) {
	r := s.Rules
	kind, men := r.Plain(s.Board[target].Kind()), s.MenOf(by)
	for from := range men.All() {
		if r.Plain(s.Board[from].Kind()) == kind && (s.Attacks(from, target, by, engine.Geometric) || s.AttacksEnPassant(from, target, by)) {
			return from, true
		}
	}
	return 0, false
}
