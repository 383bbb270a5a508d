package board

import (
	"slices"
	"strings"

	"github.com/boardpress/boardpress/internal/score"
	"github.com/boardpress/boardpress/rules"
)

// LegalMove is a move as the browser knows it. It is chosen by its index.
type LegalMove struct {
	Text string `json:"text"`
	// Ways are the sequences of spots that make it. A pass has none.
	Ways [][]string `json:"ways"`
}

func (p *Point) legalMoves(from *score.Node) []LegalMove {
	habits := p.habitsFor(from)
	moves := []LegalMove{}
	for _, m := range from.Position.Legal() {
		moves = append(moves, LegalMove{habits.spell(from.Position, m), waysOf(from.Position, m)})
	}
	for _, m := range partnersDrops(from.Position) { // no hand shows the man, so only his square is clicked
		moves = append(moves, LegalMove{habits.spell(from.Position, m), [][]string{{spotOf(m.To(), from.Position.Variant().Board().Boards)}}})
	}
	return moves
}

// offeredMoves returns the moves of legalMoves, in its order.
func offeredMoves(pos *rules.Position) []rules.Move {
	return append(pos.Legal(), partnersDrops(pos)...)
}

// partnersDrops returns the drops of men that are not in hand, but that a partner may have passed.
func partnersDrops(pos *rules.Position) (drops []rules.Move) {
	held := pos.AppendMoves(nil, rules.Query{Kind: rules.Drop})
	for _, man := range pos.Variant().Men() {
		drops = pos.AppendMoves(drops, rules.Query{Kind: rules.Drop, Man: man.Kind})
	}
	return slices.DeleteFunc(drops, func(m rules.Move) bool { return slices.Contains(held, m) })
}

func waysOf(pos *rules.Position, m rules.Move) [][]string {
	variant, side := pos.Variant(), pos.Turn()
	boards := variant.Board().Boards
	from, to, letter := spotOf(m.From(), boards), spotOf(m.To(), boards), variant.Man(m.Man()).Letter
	ways := [][]string{}
	switch m.Kind() {
	case rules.Pass:
	case rules.Drop:
		ways = append(ways, []string{heldSpot("hand", side, letter), to})
		if unturned, isTurned := strings.CutPrefix(letter, "+"); isTurned { // it may be held the other way up
			ways = append(ways, []string{heldSpot("hand", side, unturned), to})
		}
	case rules.Exchange:
		given, regained := heldSpot("prison", side, variant.Man(m.Given()).Letter), heldSpot("prison", side.Other(), letter)
		ways = append(ways, []string{regained, to}, []string{given, regained, to})
	default:
		if m.Rook() != rules.NoSquare {
			ways = append(ways, []string{from, spotOf(m.Rook(), boards)})
		}
		if from != to || len(ways) == 0 { // a man that promotes where he stands is clicked twice
			ways = append(ways, []string{from, to})
		}
		if arrival := arrivalOf(pos, m); boards > 1 && arrival != m.To() {
			ways = append(ways, []string{from, spotOf(arrival, boards)})
		}
	}
	return withChosenSquare(ways, pos, m)
}

// withChosenSquare adds the square of a pushed pawn, a wall or a reborn captive. A man that
// enters by a gate has none: such moves share their spots, as promotions do, and the user is asked which.
func withChosenSquare(ways [][]string, pos *rules.Position, m rules.Move) [][]string {
	chosen, _ := m.Push()
	if also, man := m.Also(); also != rules.NoSquare && (man == rules.NoKind || !pos.Variant().Traits().Gates) {
		chosen = also
	}
	if chosen == rules.NoSquare {
		return ways
	}
	spot := spotOf(chosen, pos.Variant().Board().Boards)
	if len(ways) == 0 { // a wall in place of a move
		ways = [][]string{{spot}}
	}
	for i := range ways {
		ways[i] = append(ways[i], spot)
	}
	return ways
}

// arrivalOf returns a move's square on the board where the man ends up.
func arrivalOf(pos *rules.Position, m rules.Move) rules.Square {
	for board := 1; board <= pos.Variant().Board().Boards; board++ {
		if square := m.To().OnBoard(board); square != m.To() {
			after := pos.After(m)
			was, _ := pos.At(square)
			if is, side := after.At(square); is != was && is != rules.NoKind && side == pos.Turn() {
				return square
			}
		}
	}
	return m.To()
}
