package endgame

import (
	"fmt"
	"slices"

	"github.com/boardpress/boardpress/rules/internal/betza"
	"github.com/boardpress/boardpress/rules/internal/engine"
)

// exit is a kind of move that leaves a table.
type exit struct {
	mover, victim uint8 // slots; the victim may be nobody
	arrives       man   // what the mover then is, and the first cell of its new range
}

const nobody = MaxMen

// exits returns every kind that a table's positions can have, and some that they cannot, with where each leads.
func (g *game) exits(t *table) (map[exit]way, error) {
	found := map[exit]way{}
	for slot, mover := range t.men[:t.count] {
		k := t.gaits[slot]
		if k.HasStandingPromotion() {
			return nil, fmt.Errorf("an endgame table cannot have a %s, which promotes without moving", k.Name)
		}
		for _, r := range k.routes {
			if k.homes[r.from] != mover.cell || t.isWalled(r, slot) {
				continue
			}
			if r.use&engine.Long != 0 && k.homes[r.to] == mover.cell && r.over != (engine.Set{}) && t.hasEnPassant(mover.piece.Side().Other()) {
				return nil, fmt.Errorf("an endgame table cannot have a %s, which may be caught en passant again and again", k.Name)
			}
			kinds, must := k.promotions(r)
			if !must || r.use&engine.CapturingEnPassant != 0 && g.Spec.Traits.PlainEnPassant {
				kinds |= 1 << mover.piece.Kind()
			}
			for kind := range kinds.All() {
				p := engine.PieceOf(mover.piece.Side(), kind)
				g.addExits(found, t, r, exit{mover: uint8(slot), arrives: man{p, g.gaitOf(p).homes[r.to]}})
			}
		}
	}
	return found, nil
}

func (g *game) addExits(found map[exit]way, t *table, r route, e exit) {
	for e.victim = 0; e.victim <= nobody; e.victim++ {
		if !t.allows(r, e) {
			continue
		}
		if _, known := found[e]; !known {
			men := slices.Clone(t.men[:t.count])
			if men[e.mover] = e.arrives; e.victim != nobody {
				men = slices.Delete(men, int(e.victim), int(e.victim)+1)
			}
			found[e] = g.classify(men)
		}
	}
}

func (t *table) allows(r route, e exit) bool {
	if e.victim == nobody {
		isTaken := slices.Contains(t.fixed(int(e.mover)), r.to)
		return r.use&engine.Quiet != 0 && e.arrives != t.men[e.mover] && !isTaken
	}
	victim, k := t.men[e.victim], t.gaits[e.victim]
	return k != nil && t.gaits[e.mover].CanTake(victim.piece) &&
		(r.use&engine.Capturing != 0 && k.homes[r.to] == victim.cell || r.use&engine.CapturingEnPassant != 0 && k.EnPassant != nil)
}

// fixed returns the cells of the men that have no other in this table, but for one slot.
func (t *table) fixed(but int) (cells []engine.Cell) {
	for slot, m := range t.men[:t.count] {
		if slot != but && t.gaits[slot].ranges[m.cell].Count() == 1 {
			cells = append(cells, m.cell)
		}
	}
	return cells
}

// isWalled reports whether a fixed man stands in the way of a route.
func (t *table) isWalled(r route, slot int) bool {
	return slices.ContainsFunc(t.fixed(slot), func(c engine.Cell) bool { return c == r.from || r.over.Has(c) && r.hop == betza.NoHop })
}

func (t *table) hasEnPassant(side engine.Side) bool {
	for slot, m := range t.men[:t.count] {
		if m.piece.Side() == side && t.gaits[slot].EnPassant != nil {
			return true
		}
	}
	return false
}
