package setup

import (
	"fmt"
	"slices"

	"github.com/boardpress/boardpress/rules/internal/betza"
	"github.com/boardpress/boardpress/rules/internal/engine"
	"github.com/boardpress/boardpress/rules/internal/explain"
	"github.com/boardpress/boardpress/rules/internal/fen"
	"github.com/boardpress/boardpress/rules/internal/spec"
)

// Kind is a way in which a position is impossible.
type Kind uint8

// The kinds, in the order of rules.DefectKind.
const (
	MissingKing Kind = iota + 1
	ExtraKing
	MisplacedMan
	TooManyMen
	OppositeCheck
	ImpossibleCheck
	StaleCastling
	StaleEnPassant
	ForeignArray
)

// Defect is something impossible that does not stop play.
type Defect struct {
	Kind Kind
	fen.Span
	Message string
}

func (b *builder) report(kind Kind, at fen.Span, format string, args ...any) {
	b.defects = append(b.defects, Defect{kind, at, fmt.Sprintf(format, args...)})
}

func (b *builder) findDefects() {
	if b.Rules.Spec.RulesUnknown {
		b.defects = nil
		return
	}
	isFairy := b.hasForeignMen()
	for side := range engine.Side(2) {
		if !isFairy {
			b.countKings(side)
			b.countMen(side)
		}
		b.findForeignArray(side)
		for c := range b.Occupied[side].All() {
			if b.isMisplaced(c) {
				b.report(MisplacedMan, b.record.Cells[c].Span, "%s cannot stand on %s",
					explain.PieceName(b.Rules, b.Board[c]), b.Rules.CellName(c))
			}
		}
	}
	b.findImpossibleChecks()
}

// hasForeignMen reports whether the board has a kind of man that the array lacks, and is not a promoted
// form. That makes it a fairy problem, whose composer may have what men and kings he likes.
func (b *builder) hasForeignMen() bool {
	r := b.Rules
	return slices.ContainsFunc(b.Board[:r.Cells], func(p engine.Piece) bool {
		return p.IsMan() && r.Army[engine.White][p.Kind()]+r.Army[engine.Black][p.Kind()] == 0 && r.Man(p).Letter[0] != '+'
	})
}

func (b *builder) countKings(side engine.Side) {
	r, name := b.Rules, b.Rules.Spec.Sides[side]
	for k := range r.Royal.All() {
		man := r.Man(engine.PieceOf(side, k))
		n := b.Count(side, 1<<k) + b.Held(side, 1<<k)
		finished := b.HasLostKing(side) && !b.HasLostKing(side.Other())
		needsNoKing := r.Spec.Notation.Effects || r.Spec.Notation.Shogi // as in a fairy problem, or tsume
		switch {
		case n == 0 && b.Royals[side] == 0 && r.Army[side][k] > 0 && !finished && !needsNoKing:
			b.report(MissingKing, b.record.Placement, "%s has no %s", name, man.Name)
		case n > max(int(r.Army[side][k]), 1) && !b.HasLostKing(side.Other()) && !r.Spec.Traits.SpareKings && !isPromotion(r.Spec, man.Letter):
			b.report(ExtraKing, b.record.Placement, "%s has more than one %s", name, man.Name)
		}
	}
}

func isPromotion(def *spec.Definition, letter string) bool {
	return def.HasPromotion(func(p spec.Promotion) bool { return slices.Contains(p.To, letter) })
}

// countMen finds more men than the array and its promotions could give.
func (b *builder) countMen(side engine.Side) {
	r, def := b.Rules, b.Rules.Spec
	if r.Resized || !r.Promised(engine.KeepsArmy) {
		return
	}
	promoted, gone := 0, 0
	for k := engine.Kind(1); k <= r.NumKinds; k++ {
		man := r.Man(engine.PieceOf(side, k))
		extra := b.Count(side, 1<<k) + b.Held(side, 1<<k) - int(r.Army[side][k])
		switch {
		case man.Royal:
		case extra > 0 && !isPromotion(def, man.Letter):
			b.report(TooManyMen, b.record.Placement, "%s has more %s than the %d of the array",
				def.Sides[side], explain.Plural(man.Name), r.Army[side][k])
			return
		case extra > 0:
			promoted += extra
		case man.Promotions != nil:
			gone -= extra
		}
	}
	if promoted > gone {
		b.report(TooManyMen, b.record.Placement, "%s has more men than promotion could have given", def.Sides[side])
	}
}

func (b *builder) isMisplaced(c engine.Cell) bool {
	r, p := b.Rules, b.Board[c]
	man := r.Man(p)
	if start := r.Spec.Start.Cells; !r.Resized && start[c].Letter == man.Letter && start[c].Side == p.Side() {
		return false
	}
	if !r.Promised(engine.KeepsPlaces) || man.DropOn.Has(c) {
		return false
	}
	mustPromote := !isPromotion(r.Spec, man.Letter) &&
		slices.ContainsFunc(man.Promotions, func(rule engine.Promotion) bool { return rule.On.Has(c) && !rule.Capturing })
	onFirstRank := r.RankOf(c) == int(p.Side())*(r.Ranks-1)
	return !man.StopsOn.Has(c) || mustPromote || man.Pawn && onFirstRank && man.Origins[c].Count() == 0
}

func (b *builder) findImpossibleChecks() {
	r := b.Rules
	if king, _, found := b.FindCheck(b.Turn.Other()); found && !r.Spec.Traits.SelfCheck {
		b.report(OppositeCheck, b.record.Cells[king].Span, "%s is in check, but it is %s's move",
			r.Spec.Sides[b.Turn.Other()], r.Spec.Sides[b.Turn])
	}
	if king, _, found := b.FindCheck(b.Turn); found && r.PlainMoves && !slices.ContainsFunc(r.Spec.Men, crossesLines) {
		if n := b.CountCheckers(king, b.Turn.Other()); n > 2 {
			b.report(ImpossibleCheck, b.record.Cells[king].Span, "no move can have given check from %d men at once", n)
		}
	}
}

// crossesLines reports whether a man's lines can meet others', so that one move opens several.
func crossesLines(man spec.Man) bool {
	return man.HasAtom(func(a betza.Atom) bool {
		return a.Lame || a.Hop != betza.NoHop || a.Then.Range > 0 || a.Range > 1 && a.Leap.Y > 1
	})
}

// findForeignArray holds a shuffled game's first position to the rules of the shuffle.
func (b *builder) findForeignArray(side engine.Side) {
	r, def := b.Rules, b.Rules.Spec
	men := backRank(&b.State, side)
	if def.Shuffle == spec.FixedArray || r.Resized || b.Number > 1 || b.Turn != r.First || len(men) != r.Files {
		return
	}
	of := func(letter string) []engine.Cell {
		return slices.DeleteFunc(slices.Clone(men), func(c engine.Cell) bool { return r.Man(b.Board[c]).Letter != letter })
	}
	bishops, kings, rooks := of("B"), of(def.Castling.King), of(def.Castling.Rook)
	differs := func(c engine.Cell) bool {
		return b.Board[c].Kind() != b.Board[r.CellAt(r.FileOf(c), r.Castling.Rank[engine.White], 0)].Kind()
	}
	fault := ""
	switch {
	case len(bishops) == 2 && r.SquareColour(bishops[0]) == r.SquareColour(bishops[1]):
		fault = "has both bishops on one colour"
	case r.Castling.Allowed && len(kings) == 1 && len(rooks) == 2 && (kings[0] < rooks[0] || kings[0] > rooks[1]):
		fault = "does not have the king between the rooks"
	case def.Shuffle == spec.MirroredArrays && r.Boards == 1 && len(backRank(&b.State, engine.White)) == r.Files && slices.ContainsFunc(men, differs):
		fault = "does not mirror the other"
	default:
		return
	}
	b.report(ForeignArray, b.record.Placement, "%s's array %s", def.Sides[side], fault)
}
