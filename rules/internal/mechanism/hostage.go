package mechanism

import (
	"fmt"
	"strings"

	"github.com/boardpress/boardpress/rules/internal/engine"
	"github.com/boardpress/boardpress/rules/internal/explain"
	"github.com/boardpress/boardpress/rules/internal/fen"
	"github.com/boardpress/boardpress/rules/internal/setup"
	"github.com/boardpress/boardpress/rules/internal/spec"
)

// hostages sends captives to prison, from where they are exchanged, as in Hostage chess.
type hostages struct{ Values map[string]int }

func (h *hostages) Keys(k spec.Keys) { k.NumbersByLetter("captives.values", &h.Values, 1000) }

func (*hostages) Settle(def *spec.Definition) bool { return def.Captives.To == spec.Prison }

func (h *hostages) auditMan(a Audit, man *spec.Man) {
	on, keys, the := a.Captives.To == spec.Prison, "captives men."+man.Letter, "the man "+man.Letter
	a.Refuse(on && !man.Royal && h.Values[man.Letter] == 0, keys, the+` needs a worth under "captives: values", for exchanges`)
	a.Refuse(!on && man.HasPromotion(needsPrisoner), keys, the+" promotes only to prisoners, but captives do not go to prison")
}

func needsPrisoner(p spec.Promotion) bool { return p.Only == spec.Prisoners }

func (h *hostages) Describe(d *explain.Description) {
	var worths []string
	for _, m := range d.Men {
		if n := h.Values[m.Letter]; n > 0 {
			worths = append(worths, fmt.Sprintf("%s %d", m.Name, n))
		}
	}
	d.Add(explain.Drops, true, "A captured man goes to the captor's prison. A player may free one of his own men, and drop it at once, "+
		"by releasing a prisoner worth at least as much (%s). That one goes to its owner's airfield, which is his hand.", strings.Join(worths, ", "))
}

// prisons finds the prisoners in a position's memory.
type prisons struct {
	at    int
	worth [32]int // by kind
}

const prisonSize = len(engine.Counts{}[0])

// of returns the counts, by kind, of a side's men that the enemy holds.
func (h *prisons) of(s *state, owner side) []uint8 {
	return s.Memory[h.at+int(owner)*prisonSize:][:prisonSize]
}

func (h *hostages) Install(c engine.Compiler) engine.Promises {
	held := &prisons{at: c.Reserve(2 * prisonSize)}
	for i, man := range c.Spec.Men {
		held.worth[i+1] = h.Values[man.Letter]
	}
	c.Captives.Add(func(s *state, p engine.Piece) { held.of(s, p.Side())[p.Kind()]++ })
	c.Moves.Add(held.appendExchanges)
	c.Prepares.Add(held.exchange)
	c.Offers.Add(func(s *state, rule *engine.Promotion, p engine.Piece) bool {
		return rule.Only != spec.Prisoners || held.of(s, p.Side())[p.Kind()] > 0
	})
	c.Promotes.Add(held.payForPromotion)
	c.Disarms.Add(lacksHostage)
	c.Reads.Add(held.read)
	c.Writes.Add(held.write)
	c.WhyNots.Add(held.whyNot)
	return engine.PlacesOneMan | engine.KeepsPlaces
}

// appendExchanges appends the drops of men regained for a prisoner worth as much or more.
func (h *prisons) appendExchanges(s *state, moves []move, f engine.Filter) []move {
	if f.Type != engine.Exchange {
		return moves
	}
	own, enemy := h.of(s, s.Turn), h.of(s, s.Turn.Other())
	for regained := engine.Kind(1); regained <= s.Rules.NumKinds; regained++ {
		if own[regained] == 0 || !f.WantsMan(regained) {
			continue
		}
		for given := engine.Kind(1); given <= s.Rules.NumKinds; given++ {
			if enemy[given] > 0 && h.worth[given] >= h.worth[regained] {
				moves = s.AppendPlacings(moves, engine.NewMove(engine.Exchange, regained, 0, 0).Giving(given), f)
			}
		}
	}
	return moves
}

func (h *prisons) exchange(s *state, m move) {
	if enemy := s.Turn.Other(); m.Type() == engine.Exchange {
		h.of(s, enemy)[m.Given()]--
		s.Hands[enemy][m.Given()]++
		h.of(s, s.Turn)[m.Man()]--
	}
}

func (h *prisons) payForPromotion(s *state, p engine.Piece, to engine.Kind) {
	if own := h.of(s, p.Side()); own[to] > 0 && s.Rules.Man(p).HasPromotion(needsPrisoner) {
		own[to]--
		own[p.Kind()]++
	}
}

// lacksHostage reports whether a pawn gives no check on a cell because no
// prisoner is there for it to change places with.
func lacksHostage(s *state, from, to cell) bool {
	p := s.Board[from]
	promotions := s.Rules.Man(p).Promotions
	for i := range promotions {
		if rule := &promotions[i]; rule.Only == spec.Prisoners && rule.On.Has(to) {
			return s.AvailablePromotions(rule, p.Side()) == 0
		}
	}
	return false
}

func (h *prisons) read(s *state, from *fen.Record) error {
	var counts engine.Counts
	err := setup.CountHeld(s.Rules, from.Prisons, &counts)
	for owner := range side(2) {
		copy(h.of(s, owner), counts[owner][:])
	}
	return err
}

func (h *prisons) write(s *state, into *fen.Record) {
	counts := engine.Counts{[prisonSize]uint8(h.of(s, engine.White)), [prisonSize]uint8(h.of(s, engine.Black))}
	into.HasPrisons, into.Prisons = true, setup.WriteHeld(s.Rules, &counts)
}

func (h *prisons) whyNot(s *state, q engine.Query) string {
	e, r, enemy := explain.In(s), s.Rules, s.Turn.Other()
	missing := func(owner side, k engine.Kind) bool { return k > r.NumKinds || k != 0 && h.of(s, owner)[k] == 0 }
	switch {
	case q.Type == engine.Drop && s.Held(s.Turn, q.Men()) == 0:
		return fmt.Sprintf("%s has no %s on the airfield", e.Mover(), e.Name(q.Man))
	case q.Type != engine.Exchange:
	case missing(enemy, q.Given):
		return fmt.Sprintf("%s's prison holds no %s to give", e.Mover(), explain.WithSide(r, enemy, e.Name(q.Given)))
	case missing(s.Turn, q.Man):
		return fmt.Sprintf("%s's prison holds no %s to regain", e.Opponent(), explain.WithSide(r, s.Turn, e.Name(q.Man)))
	case q.Given != 0 && h.worth[q.Given] < h.worth[q.Man]:
		return fmt.Sprintf("that hostage is worth too little: %s cannot be given for %s", explain.WithArticle(e.Name(q.Given)), explain.WithArticle(e.Name(q.Man)))
	case len(s.SelectPseudoLegal(nil, &engine.Query{Type: engine.Exchange, Man: q.Man})) == 0:
		return e.Mover() + " holds no hostage that is worth enough"
	}
	return ""
}
