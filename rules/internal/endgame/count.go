package endgame

import (
	"math/bits"

	"github.com/boardpress/boardpress/rules/internal/engine"
)

// Most positions have no exit, no check and no pin, and then their moves need only be counted.
// In a game of plain steps on a small board that takes a few masks, and the engine is spared.

// stride is a gait from one cell, as masks.
type stride struct {
	quiet, capturing, checking uint64
	exits                      uint64     // the quiet moves that may leave the table
	shadows                    [64]uint64 // by obstacle: the cells that it hides
}

func (k *gait) findStrides() {
	k.strides = new([64]stride)
	for _, r := range k.routes {
		d, to := &k.strides[r.from], uint64(1)<<r.to
		if r.use&engine.Quiet != 0 {
			d.quiet |= to
		}
		if r.use&engine.Capturing != 0 {
			d.capturing |= to
		}
		if r.use&engine.Checking != 0 {
			d.checking |= to
		}
		if kinds, must := k.promotions(r); kinds != 0 || must || k.homes[r.to] != k.homes[r.from] {
			d.exits |= to
		}
		for obstacle := range r.over.All() {
			d.shadows[obstacle] |= to
		}
	}
}

// countPlainly returns how many moves the side to move has, if all of them stay in the table.
// It returns 0 if it cannot tell.
func (t *table) countPlainly(s *engine.State, at *placing) (moves int) {
	if s.Royals[s.Turn&1] != 1 || t.gaits[0].strides == nil {
		return 0
	}
	king, own, enemies := s.King[s.Turn&1]&63, s.Occupied[s.Turn&1][0], s.Occupied[s.Turn.Other()&1][0]
	var flights, guarded uint64
	for slot, from := range at[:t.count] {
		d, isOwn := &t.gaits[slot].strides[from&63], own>>from&1 != 0
		var hidden, hiddenByEnemies uint64
		for _, c := range at[:t.count] {
			if enemies>>c&1 != 0 {
				hiddenByEnemies |= d.shadows[c&63]
			} else if isOwn || c != king { // the king does not hide its own flights
				hidden |= d.shadows[c&63]
			}
		}
		hidden |= hiddenByEnemies
		steps := d.quiet &^ (hidden | own | enemies)
		switch {
		case !isOwn && (d.checking&^hiddenByEnemies)>>king&1 != 0: // a check, or perhaps a pin
			return 0
		case !isOwn:
			guarded |= d.checking &^ hidden
		case d.capturing&enemies&^hidden|steps&d.exits != 0:
			return 0
		case from == king:
			flights = steps
		default:
			moves += bits.OnesCount64(steps)
		}
	}
	return moves + bits.OnesCount64(flights&^guarded)
}
