package bound

import (
	"github.com/boardpress/boardpress/rules/internal/engine"
)

// mostPictureBytes bounds the memory of the pictures. With more, the search does without.
const mostPictureBytes = 32 << 20

// painter draws every mate, or stalemate, that the men have the moves to reach.
//
// It places the king, and then mends flaws. A flaw is a reason why the men placed so
// far are not yet the goal, such as an open flight. As more men only ever close lines,
// the final position must have one of a few remedies, each a further man on some cell.
// The painter tries them in turn, and bars each once it is tried, so that no position
// is drawn twice. Men that no flaw calls for stay free, unless they do harm where they are.
type painter struct {
	*travel
	*sight
	*cast
	aim                Aim
	attacker, defender engine.Side
	left               Moves
	drawn              *Pictures
	pause              func(steps int) (goOn bool)
	steps              int
	stopped            bool

	forms [mostMen][]form
	trail []barring

	canvas
	fates  [mostMen]fate
	loose  crew // their fate is open
	doomed crew
	spare  Moves
	// captures counts those that each side's placed men need, and hunters the men that need them.
	captures [2]int
	hunters  crew
}

// canvas is the men that are placed.
type canvas struct {
	board    [256]engine.Piece
	placed   [2]mask
	promised mask // flights that some defender is yet to block
	king     engine.Cell
	flights  mask
	royals   mask // the attacker's
}

// form is a kind that a man may end as.
type form struct {
	piece  engine.Piece
	first  node   // on the first cell
	within []mask // by moves; the last holds for any more
	barred mask
}

// barring undoes a change to what is barred.
type barring struct {
	form *form
	was  mask
}

// remedy is the men of which a picture needs one more: any that stands on
// its side's cells, or an attacker that bears on the target from one of the origins.
type remedy struct {
	cells   [2]mask
	target  engine.Cell
	origins mask
}

func (f *form) reach(moves int) mask { return f.within[min(moves, len(f.within)-1)] &^ f.barred }

func newPainter(t *travel, v *sight, root *engine.State, aim Aim, left Moves) *painter {
	c := newCast(t.moveGraph, root)
	p := &painter{
		travel: t, sight: v, cast: c, aim: aim, attacker: aim.Finisher, defender: aim.Finisher.Other(), left: left,
		drawn: &Pictures{cast: c}, loose: c.start.alive, spare: left,
	}
	for man, home := range c.start.at[:c.size] {
		own := t.men[home].piece
		for k := range t.rules.NumKinds {
			// The man's own kind comes first.
			piece := engine.PieceOf(own.Side(), (own.Kind()-1+k)%t.rules.NumKinds+1)
			first := t.node(piece, 0)
			if f := (form{piece: piece, first: first, within: t.findReach(home, first, first+node(t.rules.Cells))}); f.reach(left[own.Side()]) != 0 {
				p.forms[man] = append(p.forms[man], f)
			}
		}
	}
	return p
}

// paint returns nil if it is stopped, or there are too many pictures.
func (p *painter) paint(pause func(steps int) bool) *Pictures {
	p.pause = pause
	if p.aim.Board != nil {
		p.copyDiagram()
	} else {
		p.placeKing()
	}
	if p.stopped {
		return nil
	}
	return p.drawn
}

func (p *painter) placeKing() {
	for men := p.sides[p.defender]; men != 0; men &= men - 1 {
		man := men.first()
		king := &p.forms[man][0]
		if !p.rules.Royal.Has(king.piece.Kind()) {
			continue
		}
		for cells := king.reach(p.left[p.defender]); cells != 0; cells &= cells - 1 {
			p.king = cells.first()
			p.flights = p.flightsOf(king.piece, p.king)
			p.try(man, endingOn(king.first+node(p.king)), king.piece, p.king, p.chooseLastMove)
		}
	}
}

func (p *painter) chooseLastMove() {
	if p.lastMoves == nil {
		p.mend()
		return
	}
	for men := p.sides[p.attacker]; men != 0; men &= men - 1 {
		man := men.first()
		for _, f := range p.forms[man] {
			for cells := f.reach(p.left[p.attacker]) &^ bit(p.king); cells != 0; cells &= cells - 1 {
				p.try(man, p.arrivingOn(f.first+node(cells.first())), f.piece, cells.first(), p.mend)
			}
		}
	}
}

// try places a man, if its side has the moves and the prey, and goes on from there.
func (p *painter) try(man int, to fate, piece engine.Piece, cell engine.Cell, then func()) {
	side, cost := piece.Side()&1, p.costsFrom(p.start.at[man])[to]
	if int(cost.moves) > p.spare[side] || cost.moves == unreachable || p.stopped {
		return
	}
	hunters, royals := p.hunters, p.royals
	if cost.captures > 0 {
		p.hunters |= 1 << man
	}
	if side == p.attacker && p.rules.Royal.Has(piece.Kind()) {
		p.royals |= bit(cell)
	}
	p.fates[man], p.board[cell] = to, piece
	p.loose &^= 1 << man
	p.placed[side] |= bit(cell)
	p.spare[side] -= int(cost.moves)
	p.captures[side] += int(cost.captures)
	if prey := p.loose | p.doomed; p.captures[0] <= (prey&p.sides[1]).count() && p.captures[1] <= (prey&p.sides[0]).count() {
		then()
	}
	p.captures[side] -= int(cost.captures)
	p.spare[side] += int(cost.moves)
	p.placed[side] &^= bit(cell)
	p.loose |= 1 << man
	p.fates[man], p.hunters, p.royals = free, hunters, royals
}

func (p *painter) step() {
	const stepsBetweenPauses = 1024
	if p.steps++; p.steps%stepsBetweenPauses == 0 && !p.pause(stepsBetweenPauses) {
		p.stopped = true
	}
}

// mend draws every picture that has the men placed so far.
func (p *painter) mend() {
	p.step()
	undo := len(p.trail)
	open := p.openFlights(&p.canvas)
	unguardable, possible := p.mayClose(open)
	if !possible {
		return
	}
	if r, flawed := p.wrongCheck(&p.canvas); flawed {
		p.tryEach(r)
	} else if unguardable != 0 {
		p.promise(unguardable)
	} else if open != 0 {
		p.closeFlight(open.first())
	} else if r, flawed := p.defence(&p.canvas); flawed {
		p.tryEach(r)
	} else if unblocked := p.promised &^ p.placed[p.defender]; unblocked != 0 {
		p.tryEach(p.standingOn(p.defender, bit(unblocked.first())))
	} else {
		p.settle()
	}
	p.lift(undo)
}

func (p *painter) standingOn(side engine.Side, cells mask) (r remedy) {
	r.cells[side&1] = cells
	return r
}

// tryEach leaves the remedies barred.
func (p *painter) tryEach(r remedy) {
	for side := range engine.Side(2) {
		cells, origins, taken := r.cells[side], mask(0), p.placed[0]|p.placed[1]
		if side == p.attacker {
			origins, taken = r.origins, p.occupied()
		}
		for men := p.loose & p.sides[side]; men != 0 && cells|origins != 0; men &= men - 1 {
			man := men.first()
			for i := range p.forms[man] {
				f := &p.forms[man][i]
				p.tryCells(man, f, (cells|origins&p.sight.men[f.piece].checkers[r.target&63])&^taken)
			}
		}
	}
}

func (p *painter) tryCells(man int, f *form, cells mask) {
	if cells &= f.reach(p.spare[f.piece.Side()]); cells == 0 {
		return
	}
	for rest := cells; rest != 0; rest &= rest - 1 {
		p.try(man, endingOn(f.first+node(rest.first())), f.piece, rest.first(), p.mend)
	}
	p.bar(f, cells)
}

func (p *painter) bar(f *form, cells mask) {
	p.trail = append(p.trail, barring{f, f.barred})
	f.barred |= cells
}

// lift ends the bars that were set since the trail had that length.
func (p *painter) lift(length int) {
	for i := len(p.trail) - 1; i >= length; i-- {
		p.trail[i].form.barred = p.trail[i].was
	}
	p.trail = p.trail[:length]
}

// closeFlight leaves the choice of a man to block it until it is known how many are needed.
func (p *painter) closeFlight(flight engine.Cell) {
	for men := p.loose & p.sides[p.defender]; men != 0; men &= men - 1 {
		if man := men.first(); p.home(man) == flight && !p.placed[p.attacker].has(flight) {
			p.tryCells(man, &p.forms[man][0], bit(flight))
		}
	}
	p.tryEach(remedy{target: flight, origins: p.originsOf(flight, p.occupied()&^bit(p.king))})
	if !p.placed[p.attacker].has(flight) {
		p.promise(bit(flight))
	}
}

func (p *painter) promise(flights mask) {
	p.promised |= flights
	p.mend()
	p.promised &^= flights
}

func (p *painter) home(man int) engine.Cell { return p.travel.men[p.start.at[man]].cell }

// mayClose returns the open flights that no attacker can guard, and whether those can be blocked in time.
func (p *painter) mayClose(open mask) (unguardable mask, possible bool) {
	unguardable = open
	for men := p.loose & p.sides[p.attacker]; men != 0 && unguardable != 0; men &= men - 1 {
		forms := p.forms[men.first()]
		for i := range forms {
			reach, checkers := forms[i].reach(p.spare[p.attacker])&^p.occupied(), &p.sight.men[forms[i].piece].checkers
			for rest := unguardable; rest != 0 && reach != 0; rest &= rest - 1 {
				if checkers[rest.first()]&reach != 0 {
					unguardable &^= bit(rest.first())
				}
			}
		}
	}
	unblocked := unguardable | p.promised&^p.placed[p.defender]
	blockers := p.loose & p.sides[p.defender]
	if unblocked&p.placed[p.attacker] != 0 || unblocked.count()+max(p.captures[p.attacker]-p.doomed.count(), 0) > blockers.count() {
		return 0, false
	}
	for moves, spare := 0, p.spare[p.defender]; unblocked != 0; moves++ {
		for men := blockers; men != 0; men &= men - 1 {
			unblocked &^= p.reach(p.start.at[men.first()], moves)
		}
		if spare -= unblocked.count(); spare < 0 {
			return 0, false
		}
	}
	return unguardable, true
}

// settle deals with the men that no flaw has called for.
func (p *painter) settle() {
	picture, fates := p.sketch()
	if p.stopped || !p.affords(p.cast, &p.start, &picture, fates[:p.size], p.left, p.spare) {
		return
	}
	undo := len(p.trail)
	if movers := p.loose & p.sides[p.defender]; !p.aim.Check && movers != 0 {
		p.immobilise(movers.first())
	} else if man, found := p.spoiler(p.loose &^ picture.evicted); found {
		p.tryCells(man, &p.forms[man][0], bit(p.home(man)))
		p.settle()
	} else {
		p.draw(picture, fates[:p.size])
	}
	p.lift(undo)
}

// immobilise tries each fate for a defender in a stalemate.
func (p *painter) immobilise(man int) {
	for i := range p.forms[man] {
		p.tryCells(man, &p.forms[man][i], ^p.occupied())
	}
	p.loose, p.doomed, p.fates[man] = p.loose&^(1<<man), p.doomed|1<<man, doomed
	p.settle()
	p.loose, p.doomed, p.fates[man] = p.loose|1<<man, p.doomed&^(1<<man), free
}

// sketch returns the picture so far.
func (p *painter) sketch() (picture, [mostMen]fate) {
	fates := p.fates
	sketch := picture{placed: p.start.alive &^ (p.loose | p.doomed), doomed: p.doomed, hunters: p.hunters}
	for men := p.loose; men != 0; men &= men - 1 {
		if man := men.first(); (p.occupied() | p.forms[man][0].barred).has(p.home(man)) {
			fates[man] = evicted
			sketch.evicted |= 1 << man
		}
	}
	return sketch, fates
}

// spoiler returns one of some men that spoils the picture, if they all stay where they are.
func (p *painter) spoiler(men crew) (int, bool) {
	with := func(c *canvas, man int) {
		home := p.travel.men[p.start.at[man]]
		c.board[home.cell] = home.piece
		c.placed[home.piece.Side()] |= bit(home.cell)
		if home.piece.Side() == p.attacker && p.rules.Royal.Has(home.piece.Kind()) {
			c.royals |= bit(home.cell)
		}
	}
	whole := p.canvas
	for rest := men; rest != 0; rest &= rest - 1 {
		with(&whole, rest.first())
	}
	if men == 0 || !p.isFlawed(&whole) {
		return 0, false
	}
	for part := p.canvas; ; men &= men - 1 {
		if with(&part, men.first()); men&(men-1) == 0 || p.isFlawed(&part) {
			return men.first(), true
		}
	}
}

func (p *painter) draw(picture picture, fates []fate) {
	const bytesBesideFates = 24
	d := p.drawn
	needs := [2]int16{int16(p.left[0] - p.spare[0]), int16(p.left[1] - p.spare[1])}
	d.all = append(d.all, prospect{uint32(len(d.pictures)), needs})
	d.pictures, d.fates = append(d.pictures, picture), append(d.fates, fates...)
	if 2*len(d.fates)+bytesBesideFates*len(d.pictures) > mostPictureBytes {
		p.stopped = true
	}
}
