package bound

import "github.com/boardpress/boardpress/rules/internal/engine"

// post is a man of a diagram, and the fewest moves that each side needs for those after it.
type post struct {
	placedPiece
	later Moves
}

// copyDiagram draws a picture for each way to tell which man is which in the diagram.
func (p *painter) copyDiagram() {
	var posts []post
	var needed Moves
	men := engine.Union(p.aim.Board.Occupied[0], p.aim.Board.Occupied[1])
	for c := range men.All() {
		piece, fewest := p.aim.Board.Board[c].Unmarked(), unreachable
		for own := p.sides[piece.Side()]; own != 0; own &= own - 1 {
			fewest = min(fewest, int(p.costsFrom(p.start.at[own.first()])[endingOn(p.node(piece, c))].moves))
		}
		posts = append(posts, post{placedPiece{piece, c}, needed})
		needed[piece.Side()] += fewest
	}
	p.fill(posts)
}

// fill finds men for the posts, from the last. The men left over must be captured.
func (p *painter) fill(posts []post) {
	p.step()
	if len(posts) == 0 {
		fates := p.fates
		for men := p.loose; men != 0; men &= men - 1 {
			fates[men.first()] = doomed
		}
		picture := picture{placed: p.start.alive &^ p.loose, doomed: p.loose, hunters: p.hunters}
		if p.affords(p.cast, &p.start, &picture, fates[:p.size], p.left, p.spare) {
			p.draw(picture, fates[:p.size])
		}
		return
	}
	last := posts[len(posts)-1]
	side := last.piece.Side()
	victims := p.sides[side.Other()].count() - p.aim.Board.Occupied[side.Other()].Count()
	for men := p.loose & p.sides[side]; men != 0; men &= men - 1 {
		p.try(men.first(), endingOn(p.node(last.piece, last.cell)), last.piece, last.cell, func() {
			if p.spare[side] >= last.later[side] && p.captures[side] <= victims {
				p.fill(posts[:len(posts)-1])
			}
		})
	}
}
