package board

import (
	"cmp"
	"strings"

	"github.com/boardpress/boardpress/diagram"
	"github.com/boardpress/boardpress/internal/score"
	"github.com/boardpress/boardpress/internal/style/styled"
	"github.com/boardpress/boardpress/internal/web/playback"
	"github.com/boardpress/boardpress/rules"
)

// Look is how the editor wants to see the board.
type Look struct {
	Flip bool         `json:"flip"`
	View diagram.View `json:"view"` // the umpire's, White's or Black's
}

func (t *Text) optionsFor(l Look) diagram.Options {
	return diagram.Options{Style: diagram.Colour, Western: t.western, Ranks: t.ranks, Coordinates: true, LastMove: true, Flip: l.Flip, View: min(l.View, diagram.BlackView)}
}

// Shown is a drawn board, with the name of the man on each spot that has one.
type Shown struct {
	Picture *playback.Picture `json:"picture"`
	Men     map[string]string `json:"men"`
}

// View is all that the board shows at a point.
type View struct {
	// Shown is nil if the position is not known, and then Words say why.
	Shown *Shown `json:"shown"`
	Title string `json:"title"` // "After 7...Nf6"
	Words string `json:"words"` // "White to move"
	// FEN is empty unless moves can be played.
	FEN   string      `json:"fen"`
	Moves []LegalMove `json:"moves"`
	// Sides names the players, in a game that hides men from them.
	Sides []string `json:"sides"`
	// Previous and Next are cursors, or -1.
	Previous int `json:"previous"`
	Next     int `json:"next"`
}

// View describes the point.
func (p *Point) View(look Look) (View, error) {
	v := View{Title: p.title(), Previous: p.previous(), Next: p.next(), Moves: []LegalMove{}, Sides: []string{}}
	variant := p.node.Dialect.Variant()
	node, fault := p.node, p.fault()
	if fault != "" {
		node = node.Parent
	}
	board, men := styled.BoardAt(node, p.text.optionsFor(look)), p.men()
	switch {
	case men != nil:
		board.Position, board.Setup, board.Options.View = nil, men, diagram.FullView
		board.Options.LastMove = false
		v.Words = "No move can be played here."
	case node.Position == nil:
		v.Words = p.whyUnknown()
		return v, nil
	default:
		men = node.Position.Setup()
		if board.Options.View != diagram.FullView {
			men = node.Position.View(rules.Side(board.Options.View - diagram.WhiteView))
		}
		if variant.Traits().Hidden {
			v.Sides = []string{variant.SideName(rules.White), variant.SideName(rules.Black)}
		}
	}
	if from := p.mover(); from != nil {
		v.FEN, v.Moves, v.Words = from.Position.FEN(), p.legalMoves(from), cmp.Or(fault, stateOf(from.Position))
	} else if p.node.Unknown != "" {
		v.Words = "No move can be played: " + p.node.Unknown + "."
	}
	drawing, err := board.Draw()
	if err != nil {
		return View{}, err
	}
	v.Shown = &Shown{playback.NewPicture(drawing, "board."), namesOfMen(men)}
	return v, nil
}

func (p *Point) title() string {
	switch {
	case p.fault() != "":
		return "Before " + score.Label(p.last.Turn, &p.last.Token)
	case p.last != nil && isSame(p.last.Node, p.node):
		return "After " + score.Label(p.last.Turn, &p.last.Token)
	case p.node.Token != nil:
		return "After " + p.node.Label()
	case p.source != nil && p.source.kind == diagramBlock:
		return "The diagram"
	case p.source != nil && p.source.kind == problemBlock:
		return "The problem"
	}
	return "The start"
}

func (p *Point) whyUnknown() string {
	return "The position is not known: " + cmp.Or(p.node.Unknown, "this move is not checked") + "."
}

func stateOf(pos *rules.Position) string {
	if outcome := pos.Outcome(); outcome.Result != rules.Undecided {
		return sentence(outcome.Reason)
	}
	state := pos.Variant().SideName(pos.Turn()) + " to move"
	if pos.InCheck() {
		state += ", in check"
	}
	return state + "."
}

func sentence(words string) string {
	if words == "" {
		return ""
	}
	return strings.ToUpper(words[:1]) + words[1:] + "."
}

// spotOf names a square as a drawing does.
func spotOf(s rules.Square, boards int) string {
	if boards > 1 {
		return s.String() + string(rune('A'+s.Board()-1))
	}
	return s.String()
}

// heldSpot names a kind of man in a side's "hand" or "prison", as a drawing does.
func heldSpot(reserve string, side rules.Side, letter string) string {
	return reserve + " " + strings.ToLower(side.String()) + " " + letter
}

func nameOf(v *rules.Variant, piece rules.Piece) string {
	man, _ := v.ManByLetter(piece.Letter)
	return strings.ToLower(v.SideName(piece.Side)) + " " + cmp.Or(man.Name, piece.Letter)
}

func namesOfMen(s *rules.Setup) map[string]string {
	names := map[string]string{}
	for square, piece := range s.Men {
		if piece.IsMan() {
			names[spotOf(square, s.Boards)] = nameOf(s.Variant, piece)
		}
	}
	for _, side := range []rules.Side{rules.White, rules.Black} {
		for _, piece := range s.Hands[side] {
			names[heldSpot("hand", side, piece.Letter)] = nameOf(s.Variant, piece) + " in hand"
		}
		for _, piece := range s.Prisons[side] {
			names[heldSpot("prison", side, piece.Letter)] = nameOf(s.Variant, piece) + " in prison"
		}
	}
	return names
}
