package mechanism

import (
	"slices"

	"github.com/boardpress/boardpress/rules/internal/engine"
	"github.com/boardpress/boardpress/rules/internal/explain"
	"github.com/boardpress/boardpress/rules/internal/spec"
)

// circe brings captured men back to the board. Its settings make all the kinds of Circe.
type circe struct {
	birthplace
	Clone, Chameleon, Turncoats bool
	Occupied                    int
}

// The values of Occupied: what happens if the square is taken.
const (
	manIsLost = iota
	captureIsBarred
	occupantIsLost
)

const circeKey = "effects.circe"

func (c *circe) Keys(k spec.Keys) {
	c.keys(k, circeKey, byOwnMove)
	k.Flag(circeKey+".clone", &c.Clone)
	k.Flag(circeKey+".chameleon", &c.Chameleon)
	k.Flag(circeKey+".turncoats", &c.Turncoats)
	k.Choice(circeKey+".occupied", &c.Occupied, "lost", "strict", "assassin")
}

func (c *circe) Settle(def *spec.Definition) bool {
	def.Traits.SpareKings = def.Traits.SpareKings || c.On && c.Kings
	return showsEffects(def, c.On)
}

// changes returns what each captive is reborn as, by the kind of its captor.
func (c *circe) changes(def *spec.Definition) (becomes [32]kindMap, lack string) {
	next := along(settings[*chameleons](def).round(def), 1)
	for i := range def.Men {
		captor := &def.Men[i]
		kinds, lacking := mapKinds(def, func(captive *spec.Man) string {
			switch {
			case captive.Uncapturable || captive.Royal && !c.Kings:
			case c.Clone && !captor.Royal:
				return plainLetter(captor)
			case c.Chameleon:
				return next(captive)
			}
			return ""
		})
		becomes[i+1], lack = kinds, max(lack, lacking)
	}
	return becomes, lack
}

func (c *circe) audit(a Audit) {
	if !c.On {
		return
	}
	c.auditPlace(a, circeKey)
	_, lack := c.changes(a.Definition)
	a.Refuse(lack != "", circeKey+" men", lack)
	a.refuseWith(namedRule{true, circeKey, "Circe"}, a.shuffledArrays(c.usesHomes()))
	a.refuseWith(namedRule{c.Clone, circeKey, "Circe Clone"}, namedRule{c.Chameleon, circeKey, "Chameleon Circe"})
	kings, assassin := namedRule{c.Kings, circeKey, "Circe RexInclusive"}, namedRule{c.Occupied == occupantIsLost, circeKey, "Circe Assassin"}
	a.refuseWith(namedRule{c.Square == onwardNextMove, circeKey, "Parrain Circe"}, kings, assassin, a.swaps(),
		namedRule{c.Occupied == captureIsBarred, circeKey, "Strict Circe"})
	a.refuseWith(namedRule{c.Square == byOwnMove, circeKey, "Circe Take&Make"}, append(a.otherWalks(), kings, assassin)...)
	neutralKings := namedRule{slices.ContainsFunc(a.Men, func(m spec.Man) bool { return m.Royal && m.Neutral }), "men", "a neutral king"}
	a.refuseWith(assassin, neutralKings)
	a.refuseWith(kings, neutralKings, namedRule{c.Turncoats, circeKey, "Circe Turncoats"},
		settings[*takeAndMake](a.Definition).named(), settings[*makeAndTake](a.Definition).named())
}

func (c *circe) Describe(d *explain.Description) {
	c.describe(d, "A captured man")
	d.Add(explain.Effects, c.Clone, "It first takes its captor's kind, unless the captor is royal.")
	d.Add(explain.Effects, c.Chameleon, "It first changes: %s.", settings[*chameleons](d.Definition).inWords(d))
	d.Add(explain.Effects, c.Turncoats, "It then changes sides.")
	d.Add(explain.Effects, c.Square == byOwnMove, "If it has no such move, it cannot be captured.")
	d.Add(explain.Effects, c.Square != byOwnMove, "If the square is taken, %s.", [...]string{
		manIsLost:       "the man is lost",
		captureIsBarred: "the capture cannot be made",
		occupantIsLost:  "the man on it is lost instead; so a royal man is in check if a capture would bring a man back on its square",
	}[c.Occupied])
	d.Add(explain.Effects, c.Kings, "Royal men are reborn too, and are in check only if they would not be.")
	describeBirths(d)
}

// circeRules is Circe on one size of board.
type circeRules struct {
	births
	occupied  int
	turncoats bool
	becomes   [32]kindMap
	waiting   *underworld // in Parrain Circe
}

func (c *circe) Install(compiler engine.Compiler) engine.Promises {
	rules := &circeRules{births: c.compile(compiler), occupied: c.Occupied, turncoats: c.Turncoats}
	rules.becomes, _ = c.changes(compiler.Spec)
	var promises engine.Promises
	if !c.Clone && !c.Chameleon && !c.Turncoats {
		promises = engine.KeepsArmy
	}
	if c.Square == onwardNextMove {
		rules.waiting = newUnderworld(compiler, "waiting", 1, false)
		compiler.Effects.Add(rules.takeEffect)
		compiler.Completes.Add(engine.Each(rules.appendRebirths))
		return promises
	}
	compiler.AddCaptureEffect(rules.takeEffect)
	if !c.Turncoats {
		promises |= engine.PlacesOneOfEach
	}
	if c.leavesChoices() {
		compiler.CompletesCaptures.Add(engine.Each(rules.appendRebirths))
	}
	switch {
	case c.Kings || c.Occupied == occupantIsLost:
		rules.installChecks(compiler)
		return promises
	case c.Square == byOwnMove:
		compiler.Dangers.Add(ban(func(_ *state, m move) bool { return m.Is(engine.Captures) && !m.Is(engine.Places) }, noBirthplace))
	case c.Occupied == captureIsBarred:
		compiler.Dangers.Add(engine.Ban{Applies: func(s *state, m move) bool { return isBarred(s, s.Turn, m) }, Why: whyBarred})
	}
	return promises | engine.QuietChecks
}

// captive returns what the man that a move has taken is reborn as, or Empty. A neutral one counts as the enemy's.
func (c *circeRules) captive(s *state, act engine.Act) engine.Piece {
	k := act.Captive.Kind()
	if k == 0 || !c.Kings && s.Rules.Royal.Has(k) {
		return engine.Empty
	}
	return engine.PieceOf(s.Turn.Other(), c.becomes[act.Move.Man()][k])
}

// due returns the man that a move is to bring back, or Empty, and where it was taken.
func (c *circeRules) due(s *state, act engine.Act) (engine.Piece, cell) {
	if c.waiting != nil {
		return c.waiting.at(s, 0)
	}
	return c.captive(s, act), act.Move.Victim()
}

func (c *circeRules) takeEffect(s *state, act engine.Act) engine.Act {
	if man, taken := c.due(s, act); man != engine.Empty {
		act = c.bringBack(s, act, man, taken)
	}
	if c.waiting != nil && !act.Over {
		c.waiting.remove(s, 0)
		if man := c.captive(s, act); man != engine.Empty {
			c.waiting.add(s, man, act.Move.Victim())
		}
	}
	return act
}

func (c *circeRules) bringBack(s *state, act engine.Act, man engine.Piece, taken cell) engine.Act {
	r, m := s.Rules, act.Move
	if c.Square == byOwnMove && !m.Is(engine.Places) {
		return awaitChoice(act)
	}
	to, ok := c.cellFor(r, m, man, taken)
	if !ok || !r.Man(man).StopsOn.Has(to) {
		return c.fail(act, taken)
	}
	occupant := s.Board[to]
	switch {
	case occupant == engine.Empty:
	case c.occupied != occupantIsLost || occupant == engine.Hole:
		return c.fail(act, to)
	case occupant.Side() == s.Turn && r.Royal.Has(occupant.Kind()):
		return barAt(act, to)
	}
	if c.promotions(s, man, to) != 0 {
		if !m.Is(engine.Places) {
			return awaitChoice(act)
		}
		man = engine.PieceOf(man.Side(), m.SecondKind())
	}
	if occupant != engine.Empty {
		s.Remove(to)
	}
	if c.turncoats {
		man = engine.PieceOf(man.Side().Other(), man.Kind())
	}
	s.Appear(to, man)
	return act
}

// fail is what follows when there is no room for the man.
func (c *circeRules) fail(act engine.Act, obstacle cell) engine.Act {
	if c.occupied == captureIsBarred {
		return barAt(act, obstacle)
	}
	return act
}

// appendRebirths appends a move once for each choice of square and promotion that its rebirth leaves.
func (c *circeRules) appendRebirths(s *state, moves []move, m move) []move {
	act := engine.Act{Move: m}
	if m.Is(engine.Captures) {
		act.Captive = s.Board[m.Victim()]
	}
	man, taken := c.due(s, act)
	if man == engine.Empty || c.Square != byOwnMove && !s.Rules.Pawns.Has(man.Kind()) {
		return append(moves, m)
	}
	var cells engine.Set
	if c.Square != byOwnMove {
		to, ok := c.cellFor(s.Rules, m, man, taken)
		if !ok || c.promotions(s, man, to) == 0 {
			return append(moves, m)
		}
		cells.Add(to)
	}
	next := *s
	if !next.RunEffects(next.MoveMen(m)).Over {
		return append(moves, m)
	}
	if c.Square == byOwnMove {
		if cells = next.QuietCells(man, taken); cells == (engine.Set{}) {
			return append(moves, m) // to be refused, with its reason
		}
	}
	for to := range cells.All() {
		moves = c.appendChoices(&next, moves, m, man, to)
	}
	return moves
}
