package bound

import "github.com/boardpress/boardpress/rules/internal/engine"

func (c *canvas) occupied() mask { return c.placed[0] | c.placed[1] | c.promised }

func (p *painter) isFlawed(c *canvas) bool {
	if _, flawed := p.wrongCheck(c); flawed || p.openFlights(c) != 0 {
		return true
	}
	_, flawed := p.defence(c)
	return flawed
}

// originsOf returns the cells from which nothing hides a target.
func (p *painter) originsOf(target engine.Cell, occupied mask) mask {
	return ^hiddenBy(occupied, &p.screened[target&63])
}

func (p *painter) closing(from, to engine.Cell) remedy {
	way := p.between[from&63][to&63]
	return remedy{cells: [2]mask{way, way}}
}

// wrongCheck finds a check that must not be, or the lack of one that must.
func (p *painter) wrongCheck(c *canvas) (remedy, bool) {
	for royals := c.royals; royals != 0; royals &= royals - 1 {
		if from, found := p.sight.attacker(&c.board, c.placed[p.defender], royals.first(), c.occupied()); found {
			return p.closing(from, royals.first()), true
		}
	}
	switch from, found := p.sight.attacker(&c.board, c.placed[p.attacker], c.king, c.occupied()); {
	case found == p.aim.Check:
		return remedy{}, false
	case found:
		return p.closing(from, c.king), true
	}
	return remedy{target: c.king, origins: p.originsOf(c.king, c.occupied())}, true
}

func (p *painter) openFlights(c *canvas) (open mask) {
	occupied := c.occupied() &^ bit(c.king)
	for rest := c.flights &^ (c.placed[p.defender] | c.promised); rest != 0; rest &= rest - 1 {
		if !p.isAttacked(&c.board, p.attacker, c.placed[p.attacker], rest.first(), occupied) {
			open |= bit(rest.first())
		}
	}
	return open
}

// defence finds a legal move by a defender other than the king, the shortest of its man's.
func (p *painter) defence(c *canvas) (r remedy, found bool) {
	occupied, attackers := c.occupied(), c.placed[p.attacker]
	useful := allCells
	if checker, inCheck := p.sight.attacker(&c.board, attackers, c.king, occupied); inCheck {
		useful = bit(checker) | p.between[checker][c.king&63]
	}
	for men := c.placed[p.defender] &^ bit(c.king); men != 0 && !found; men &= men - 1 {
		from := men.first()
		moves := p.destinations(c.board[from], from, occupied, attackers&^c.royals) & useful &^ p.doubtful(c.board[from])
		for ; moves != 0; moves &= moves - 1 {
			to := moves.first()
			after := occupied&^bit(from) | bit(to)
			if found && p.between[from][to].count() >= r.cells[p.defender].count()-1 ||
				p.isAttacked(&c.board, p.attacker, attackers&^bit(to), c.king, after) {
				continue
			}
			r, found = p.closing(from, to), true
			r.cells[p.defender] |= bit(to)
			if !p.sight.men[c.board[from]].capturing[from].has(to) {
				r.cells[p.attacker] |= bit(to)
			}
			r.target, r.origins = c.king, p.originsOf(c.king, after)&^bit(to)
		}
	}
	return r, found
}

// doubtful returns the cells that a man may be unable to move to, for want of a kind to promote to.
func (g *moveGraph) doubtful(piece engine.Piece) (cells mask) {
	promotions := g.rules.Man(piece).Promotions
	for i := range promotions {
		if g.rules.Offers != nil || promotions[i].Choices == 0 {
			cells |= mask(promotions[i].On[0])
		}
	}
	return cells
}
