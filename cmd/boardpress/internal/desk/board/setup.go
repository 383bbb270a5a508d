package board

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/boardpress/boardpress/diagram"
	"github.com/boardpress/boardpress/internal/web/playback"
	"github.com/boardpress/boardpress/rules"
)

// Act is a kind of Change.
type Act string

// The acts. The zero value changes nothing.
const (
	Put      Act = "put"      // the palette's Man goes on the square To, or is taken off if he is there
	Hold     Act = "hold"     // he goes to his side's hand
	Imprison Act = "imprison" // he goes to the other side's prison
	Carry    Act = "carry"    // the man on From goes to To, or is taken off if there is no To
	Clear    Act = "clear"
	Start    Act = "start"
	Turn     Act = "turn"     // the other side is to move
	Castling Act = "castling" // it is allowed if it was not, and else forbidden
)

// Change is one step in setting up a position.
type Change struct {
	Act  Act    `json:"act"`
	Man  int    `json:"man"`
	From string `json:"from"`
	To   string `json:"to"`
}

// Arrangement is a position that is being set up.
type Arrangement struct {
	Shown
	FEN     string     `json:"fen"`
	Turn    rules.Side `json:"turn"`
	Defects []string   `json:"defects"`
	// MayCastle says that a king and a rook are at home, and Castles that they keep their right.
	MayCastle bool `json:"mayCastle"`
	Castles   bool `json:"castles"`
}

// Kit is what a position is set up with.
type Kit struct {
	Variant string    `json:"variant"`
	Sides   [2]string `json:"sides"`
	// Palette has every man on a spot. Spots lists those: White's men, and then Black's.
	Palette Shown    `json:"palette"`
	Spots   []string `json:"spots"`
	Hands   bool     `json:"hands"`
	Prisons bool     `json:"prisons"`
	// FEN is the position to start from.
	FEN string `json:"fen"`
	// Changes names what the cursor is in, if its position can be changed: "diagram", "problem" or "game".
	Changes string `json:"changes"`
	// Inserts lists what can be made of the position in this file.
	Inserts []Use `json:"inserts"`
}

// Kit returns the men of the point's variant, and the position of its block or else its own.
func (p *Point) Kit() (Kit, error) {
	variant := p.node.Dialect.Variant()
	kit := Kit{
		Variant: variant.Name(), Sides: [2]string{variant.SideName(rules.White), variant.SideName(rules.Black)},
		Hands: variant.Traits().Hands, Prisons: variant.Traits().Prisons, Changes: p.changeable(), Inserts: []Use{},
	}
	if p.text.takesBlocks() {
		kit.Inserts = []Use{AsDiagram, AsProblem, AsGame}
	} else if p.text.isPGN() {
		kit.Inserts = []Use{AsProblem, AsGame}
	}
	switch start := variant.Start(); {
	case kit.Changes != "" && p.within.setup != nil && (kit.Changes != "game" || p.last == nil):
		kit.FEN = fenOf(p.within.setup)
	case p.node.Position != nil:
		kit.FEN = p.node.Position.FEN()
	default:
		kit.FEN = start.FEN()
	}

	const files = 8
	men := paletteOf(variant)
	tray := &rules.Setup{Variant: variant, Files: files, Ranks: (len(men) + files - 1) / files, Boards: 1, Men: map[rules.Square]rules.Piece{}}
	for i, square := range slices.Collect(tray.Squares())[:len(men)] {
		tray.Men[square] = men[i]
		kit.Spots = append(kit.Spots, square.String())
	}
	drawing, err := diagram.Draw(tray, p.text.optionsFor(Look{}))
	if err != nil {
		return Kit{}, err
	}
	kit.Palette = Shown{playback.NewPicture(drawing, "palette."), namesOfMen(tray)}
	return kit, nil
}

// paletteOf lists each side's men, the royal ones first and the pawns last.
func paletteOf(variant *rules.Variant) (pieces []rules.Piece) {
	precedence := func(man rules.Man) int {
		switch {
		case man.Royal:
			return -1
		case man.Pawn:
			return 1
		}
		return 0
	}
	men := slices.SortedStableFunc(slices.Values(variant.Men()), func(a, b rules.Man) int { return precedence(a) - precedence(b) })
	for _, side := range []rules.Side{rules.White, rules.Black} {
		for _, man := range men {
			pieces = append(pieces, rules.Piece{Letter: man.Letter, Side: side})
		}
	}
	return pieces
}

// Arrange makes a change to a position of the point's variant.
func (p *Point) Arrange(fen string, change Change, look Look) (Arrangement, error) {
	variant := p.node.Dialect.Variant()
	setup, err := variant.ParseFEN(fen)
	if err != nil {
		return Arrangement{}, refusal("That is not a position in FEN: " + err.Error() + ".")
	}
	// Men that come home gain their rights, unless the editor has taken rights away.
	rights := rightsOf(setup)
	presumed := rights == rightsOf(afresh(setup))
	if change.Act == Castling {
		presumed, rights = rights == noRights, noRights
	}
	if change.Act != "" {
		if setup, err = changed(afresh(setup), change); err != nil {
			return Arrangement{}, err
		}
		if !presumed && change.Act != Start && change.Act != Clear {
			setup = withRights(setup, rights)
		}
	}
	a := Arrangement{FEN: fenOf(setup), Turn: setup.Turn, MayCastle: rightsOf(afresh(setup)) != noRights, Castles: rightsOf(setup) != noRights}
	a.Defects = defectsOf(setup)
	look.View = diagram.FullView
	options := p.text.optionsFor(look)
	options.LastMove = false
	drawing, err := diagram.Draw(setup, options)
	if err != nil {
		return Arrangement{}, err
	}
	a.Shown = Shown{playback.NewPicture(drawing, "setup."), namesOfMen(setup)}
	return a, nil
}

// afresh copies a setup without its rights to castle and to capture en passant.
func afresh(s *rules.Setup) *rules.Setup {
	return &rules.Setup{
		Variant: s.Variant, Files: s.Files, Ranks: s.Ranks, Boards: s.Boards, Men: maps.Clone(s.Men),
		Hands: s.Hands, Prisons: s.Prisons, ChecksGiven: s.ChecksGiven, Turn: s.Turn, Number: s.Number,
	}
}

func changed(s *rules.Setup, change Change) (*rules.Setup, error) {
	palette := paletteOf(s.Variant)
	if change.Man < 0 || change.Man >= len(palette) {
		return nil, refusal("The palette has no such man.")
	}
	man := palette[change.Man]
	switch change.Act {
	case Put:
		if square, ok := squareAt(s, change.To); ok && s.Men[square] == man {
			delete(s.Men, square)
		} else if ok {
			s.Men[square] = man
		}
	case Hold:
		s.Hands[man.Side] = append(s.Hands[man.Side], man)
	case Imprison:
		s.Prisons[man.Side.Other()] = append(s.Prisons[man.Side.Other()], man)
	case Carry:
		carried := take(s, change.From)
		if square, ok := squareAt(s, change.To); ok && carried.IsMan() {
			s.Men[square] = carried
		}
	case Clear:
		maps.DeleteFunc(s.Men, func(_ rules.Square, piece rules.Piece) bool { return piece.IsMan() })
		s.Hands, s.Prisons, s.ChecksGiven, s.Turn, s.Number = [2][]rules.Piece{}, [2][]rules.Piece{}, [2]int{}, s.Variant.Traits().First, 1
	case Start:
		start := s.Variant.Start()
		s = start.Setup()
	case Turn:
		s.Turn = s.Turn.Other()
		if s.Variant.Traits().Series { // the number of a series says whose it is
			s.Number += s.Number%2*2 - 1
		}
	}
	return s, nil
}

// squareAt finds the square of a spot, unless that is a hole.
func squareAt(s *rules.Setup, spot string) (rules.Square, bool) {
	for square := range s.Squares() {
		if spotOf(square, s.Boards) == spot {
			return square, !s.Men[square].IsHole()
		}
	}
	return rules.NoSquare, false
}

// take lifts a man from a square, a hand or a prison.
func take(s *rules.Setup, spot string) (man rules.Piece) {
	if square, ok := squareAt(s, spot); ok {
		man = s.Men[square]
		delete(s.Men, square)
	}
	for reserve, held := range map[string]*[2][]rules.Piece{"hand": &s.Hands, "prison": &s.Prisons} {
		for side, men := range held {
			if i := slices.IndexFunc(men, func(p rules.Piece) bool { return heldSpot(reserve, rules.Side(side), p.Letter) == spot }); i >= 0 {
				man = men[i]
				held[side] = slices.Delete(men, i, i+1)
			}
		}
	}
	return man
}

const (
	noRights    = "-"
	rightsField = 2 // of a FEN
)

// fenOf writes a setup in full, without the rights that its men cannot have.
func fenOf(s *rules.Setup) string {
	if pos, _, err := s.Position(); err == nil {
		return pos.FEN()
	}
	return s.FEN()
}

func rightsOf(s *rules.Setup) string {
	if fields := strings.Fields(fenOf(s)); len(fields) > rightsField && s.Variant.Traits().Castling {
		return cmp.Or(fields[rightsField], noRights)
	}
	return noRights
}

// withRights gives a setup those of the rights that its men can have.
func withRights(s *rules.Setup, rights string) *rules.Setup {
	fields := strings.Fields(fenOf(s))
	if len(fields) <= rightsField {
		return s
	}
	fields[rightsField] = rights
	if given, err := s.Variant.ParseFEN(strings.Join(fields, " ")); err == nil {
		return given
	}
	return s
}

func defectsOf(s *rules.Setup) []string {
	words := []string{}
	if !s.Variant.HasRules() {
		return words
	}
	_, defects, err := s.Position()
	if err != nil {
		words = append(words, "It can be drawn, but not played: "+err.Error()+".")
	}
	for _, defect := range defects {
		if defect.Kind != rules.StaleCastling && defect.Kind != rules.StaleEnPassant { // fenOf drops those
			words = append(words, sentence(defect.Message))
		}
	}
	return words
}
