package mechanism

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/boardpress/boardpress/rules/internal/engine"
	"github.com/boardpress/boardpress/rules/internal/explain"
	"github.com/boardpress/boardpress/rules/internal/spec"
)

// ghosts keeps a captive under its square until that is vacated, as in Ghost chess and Haunted chess.
type ghosts struct{ On, Haunted bool }

const (
	ghostsKey = "effects.ghosts"
	maxGhosts = 24 // under the board at once
)

func (g *ghosts) Keys(k spec.Keys) {
	k.Switch(ghostsKey, &g.On)
	k.Flag(ghostsKey+".haunted", &g.Haunted)
}

func (g *ghosts) Settle(def *spec.Definition) bool {
	if g.On && !g.Haunted {
		addGhostForms(def)
	}
	return showsEffects(def, g.On)
}

// ghostOf returns the uncapturable form of a man, or 0.
func ghostOf(def *spec.Definition, man spec.Man) engine.Kind {
	man.Uncapturable = true
	return formOf(def, &man, plainLetter(&man))
}

// addGhostForms gives each man that lacks one an uncapturable form, with a + before its letter.
func addGhostForms(def *spec.Definition) {
	first := len(def.Men)
	for _, man := range def.Men {
		if letter := "+" + man.Letter; !man.Royal && ghostOf(def, man) == 0 && len(letter) == 2 && def.Find(letter) < 0 && len(def.Men) < spec.MaxKinds {
			man.Letter, man.Like, man.Name, man.Uncapturable = letter, plainLetter(&man), "ghost "+man.Name, true
			man.Written = append(slices.Clone(man.Written), letter)
			def.Men = append(def.Men, man)
		}
	}
	for i := range def.Men[first:] {
		ghost := &def.Men[first+i]
		ghost.Promotions = slices.Clone(ghost.Promotions)
		for j := range ghost.Promotions {
			to := slices.Clone(def.Existing(ghost.Promotions[j].To))
			for n, letter := range to {
				to[n] = def.Men[cmp.Or(ghostOf(def, def.Men[def.Find(letter)]), engine.Kind(def.Find(letter)+1))-1].Letter
			}
			ghost.Promotions[j].To = to
		}
	}
}

func (g *ghosts) auditMan(a Audit, man *spec.Man) {
	a.Refuse(g.On && !g.Haunted && !man.Royal && ghostOf(a.Definition, *man) == 0, ghostsKey+" men."+man.Letter,
		fmt.Sprintf(`the man %s needs a form for its ghost, with "like: %s" and "uncapturable: true"`, man.Letter, plainLetter(man)))
}

func (g *ghosts) audit(a Audit) {
	def := a.Definition
	a.refuseWith(namedRule{g.On, ghostsKey, "Ghost chess"}, a.swaps(),
		namedRule{settings[*circe](def).On, circeKey, "Circe"}, namedRule{settings[*antiCirce](def).On, antiCirceKey, "Anticirce"},
		namedRule{settings[*breton](def).On, bretonKey, "Breton"}, namedRule{settings[*magicSquares](def).Squares != nil, magicKey, "magic squares"})
}

func (g *ghosts) Describe(d *explain.Description) {
	d.Add(explain.Effects, true, "A captured man lies under its square, and comes back when that is next vacated.")
	d.Add(explain.Effects, !g.Haunted, "From then on it cannot be captured. Of several under one square, the latest comes first.")
	d.Add(explain.Effects, g.Haunted, "Another capture on that square takes its place.")
}

func (g *ghosts) Install(c engine.Compiler) engine.Promises {
	under := newUnderworld(c, "ghosts", maxGhosts, true)
	var becomes kindMap
	for i, man := range c.Spec.Men {
		if !man.Royal && g.Haunted {
			becomes[i+1] = engine.Kind(i + 1)
		} else if !man.Royal {
			becomes[i+1] = ghostOf(c.Spec, man)
		}
	}
	castleWithForms(c, func(m *spec.Man) bool { return m.Uncapturable })
	c.Effects.Add(func(s *state, act engine.Act) engine.Act {
		if k := becomes[act.Captive.Kind()]; k != 0 {
			g.bury(s, under, k, act.Move.Victim())
		}
		raise(s, under)
		return act
	})
	c.Bans.Add(ban(func(s *state, m move) bool { return m.Is(engine.Captures) && under.isFull(s) },
		fmt.Sprintf("no more than %d men can lie under the board", maxGhosts)))
	return 0
}

func (g *ghosts) bury(s *state, under *underworld, k engine.Kind, c cell) {
	if i, found := under.find(s, c); found && g.Haunted {
		under.remove(s, i)
	}
	owner := s.Turn.Other()
	if s.Rules.Neutral.Has(k) {
		owner = engine.White // whoever took it, so that equal positions are equal
	}
	under.add(s, engine.PieceOf(owner, k), c)
}

func raise(s *state, under *underworld) {
	for i := 0; ; {
		switch p, c := under.at(s, i); {
		case p == engine.Empty:
			return
		case s.Board[c] == engine.Empty:
			s.Appear(c, p)
			under.remove(s, i)
		default:
			i++
		}
	}
}
