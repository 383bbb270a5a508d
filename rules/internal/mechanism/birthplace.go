package mechanism

import (
	"fmt"

	"github.com/boardpress/boardpress/rules/internal/engine"
	"github.com/boardpress/boardpress/rules/internal/explain"
	"github.com/boardpress/boardpress/rules/internal/spec"
)

// birthplace is the settings that Circe and Anticirce share: where a man is reborn, and whether a royal one is.
type birthplace struct {
	On     bool
	Square int
	Mirror bool
	Kings  bool
}

// The values of Square. Anticirce has all but the last two.
const (
	onHome = iota
	onFile
	onOpposite
	onAntipode
	onOrigin
	onward
	onwardNextMove
	byOwnMove
)

var birthplaces = [...]struct{ word, words, mirrored string }{
	onHome:         {"home", "on its home square", "on the home square of the other side's man of its kind"},
	onFile:         {"file", "on the file of the capture, on the rank of its home", "on the file of the capture, on the rank of the other side's home"},
	onOpposite:     {"symmetry", "on the square opposite that of the capture, through the centre", ""},
	onAntipode:     {"antipodes", "half the board's files and half its ranks away from the capture", ""},
	onOrigin:       {"pwc", "on the square that the captor left", ""},
	onward:         {"equipollents", "as far beyond the capture as the captor came, in the same direction", "as far from the capture as the captor came, in the opposite direction"},
	onwardNextMove: {"parrain", "after the next move, as far from the capture as that move goes, in the same direction", "after the next move, as far from the capture as that move goes, in the opposite direction"},
	byOwnMove:      {"take-and-make", "one quiet move of its own away from the capture, as the captor chooses", ""},
}

func (b *birthplace) keys(k spec.Keys, key string, lastSquare int) {
	var words []string
	for _, place := range birthplaces[:lastSquare+1] {
		words = append(words, place.word)
	}
	k.Switch(key, &b.On)
	k.Choice(key+".square", &b.Square, words...)
	k.Flag(key+".mirror", &b.Mirror)
	k.Flag(key+".kings", &b.Kings)
}

func (b *birthplace) usesHomes() bool { return b.Square <= onFile }

// leavesChoices reports whether a capture may be several moves: away from home a pawn can land where it promotes.
func (b *birthplace) leavesChoices() bool { return b.On && !b.usesHomes() }

func (b *birthplace) auditPlace(a Audit, key string) {
	a.Refuse(b.On && b.Mirror && birthplaces[b.Square].mirrored == "", key, fmt.Sprintf("rebirth by %q has no mirror form", birthplaces[b.Square].word))
	a.Refuse(b.On && b.Square == onAntipode && (a.Start.Files|a.Start.Ranks)%2 != 0, key+" start", "antipodes need an even number of files and of ranks")
}

func (b *birthplace) describe(d *explain.Description, who string) {
	where := birthplaces[b.Square].words
	if b.Mirror {
		where = birthplaces[b.Square].mirrored
	}
	d.Add(explain.Effects, true, "%s is reborn %s.", who, where)
}

// describeBirths says once what holds of both Circe and Anticirce.
func describeBirths(d *explain.Description) {
	captive, captor := settings[*circe](d.Definition), settings[*antiCirce](d.Definition)
	d.Add(explain.Effects, captive.On && captive.usesHomes() || captor.On && captor.usesHomes(), homeWords, "the square of capture")
	d.Add(explain.Effects, captive.leavesChoices() || captor.leavesChoices(), "A pawn that is reborn on its last rank promotes, as the mover chooses.")
	d.Add(explain.Effects, d.Castling.Allowed, "A man that is reborn on its starting square counts as unmoved.")
}

// births is a birthplace on one size of board.
type births struct {
	birthplace
	homes *homes
}

func (b *birthplace) compile(c engine.Compiler) births {
	c.Castling.NewRooks = true
	c.Castling.NewKings = c.Castling.NewKings || b.Kings
	if b.usesHomes() {
		return births{*b, findHomes(c, b.Square == onFile)}
	}
	return births{birthplace: *b}
}

// cellFor returns where a man is reborn by a move, reckoned from the cell of a capture, if that is on the board.
func (b *births) cellFor(r *engine.Rules, m move, man engine.Piece, taken cell) (cell, bool) {
	switch b.Square {
	case onHome, onFile:
		return b.homes.of(man, taken, b.Mirror), true
	case onOpposite:
		return cell(r.Cells-1) - taken, true
	case onAntipode:
		return r.CellAt((r.FileOf(taken)+r.Files/2)%r.Files, (r.RankOf(taken)+r.Ranks/2)%r.Ranks, 0), true
	case onOrigin:
		return m.From(), true
	case byOwnMove:
		return m.SecondTo(), true
	}
	files, ranks := r.FileOf(m.To())-r.FileOf(m.From()), r.RankOf(m.To())-r.RankOf(m.From())
	if m.IsCastling() {
		from, to := r.RookMove(m)
		files += int(to) - int(from)
	}
	if b.Mirror {
		files, ranks = -files, -ranks
	}
	return r.Shift(taken, files, ranks)
}

// promotions returns what a pawn that is reborn on a cell must become, or nothing.
func (b *births) promotions(s *state, man engine.Piece, to cell) engine.Kinds {
	if b.usesHomes() || !s.Rules.Pawns.Has(man.Kind()) {
		return 0
	}
	if kinds, must := s.PromotionsFor(man, to, to); must {
		return kinds
	}
	return 0
}

// appendChoices appends a move once for each kind that it may bring a man to a cell as.
func (b *births) appendChoices(s *state, moves []move, m move, man engine.Piece, to cell) []move {
	kinds := b.promotions(s, man, to)
	if kinds == 0 {
		kinds = 1 << man.Kind()
	}
	for k := range kinds.All() {
		moves = append(moves, m.WithSecond(engine.Places, to, k))
	}
	return moves
}

// awaitChoice stops the effects of a move that has yet to choose, so that Completes finds the men as the effect does.
func awaitChoice(act engine.Act) engine.Act {
	act.Over = true
	return act
}

// barAt stops a capture whose rebirth is impossible. The act's Partner is then the cell in the way, or that of the capture.
func barAt(act engine.Act, obstacle cell) engine.Act {
	act.Barred, act.Partner = true, obstacle
	return act
}

// barredBirths forbids such captures, and the checks that would be made by them.
func barredBirths() engine.Limit {
	return engine.Limit{Grade: engine.Lawful, Applies: isBarred, Ban: engine.Ban{Why: whyBarred}}
}

const noBirthplace = "the capture leaves no square for the rebirth"

func whyBarred(s *state, m move) string {
	obstacle := s.RunEffects(s.MoveMen(m)).Partner
	if obstacle == m.Victim() {
		return noBirthplace
	}
	return explain.In(s).ManOn(obstacle) + " stands on the square of rebirth"
}

// isBarred lets a man that threatens to capture on its last rank choose its promotion.
func isBarred(s *state, by side, m move) bool {
	if !m.Is(engine.Captures) {
		return false
	}
	if m.Promotion() == 0 {
		if kinds, must := s.PromotionsFor(engine.PieceOf(by, m.Man()), m.From(), m.To()); must && kinds != 0 {
			for k := range kinds.All() {
				if !isBarred(s, by, m.Promoting(k)) {
					return false
				}
			}
			return true
		}
	}
	next := *s
	next.SetTurn(by)
	return next.RunEffects(next.MoveMen(m)).Barred
}
