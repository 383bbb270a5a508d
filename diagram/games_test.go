package diagram_test

import (
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/boardpress/boardpress/diagram"
	"github.com/boardpress/boardpress/internal/draw/shape"
	"github.com/boardpress/boardpress/rules"
)

func TestGotesMenAreSentesTurned(t *testing.T) {
	const fen = "k8/9/9/9/3G1g3/9/9/9/8K w"
	for _, flip := range []string{"flip: false", "flip: true"} {
		p := copyOf(draw("shogi", fen, flip))
		// The bottom player's gold is on the left either way, and a tile is wider at its foot.
		for column, pointsUp := range map[float64]bool{3: true, 5: false} {
			top, foot := p.tone(shape.XYWH(column+0.07, 4.12, 0.09, 0.2)), p.tone(shape.XYWH(column+0.07, 4.68, 0.09, 0.2))
			if foot > top != pointsUp || math.Abs(foot-top) < 0.1 {
				t.Errorf("%s: in column %v the tile has %.2f at its top corner and %.2f at its foot", flip, column, top, foot)
			}
		}
	}
}

func TestPromotedTilesStandOutInBlackInk(t *testing.T) {
	for _, men := range []string{"discs: kanji", "discs: western"} {
		p := copyOf(draw("shogi", "k8/9/9/9/RBSNLP3/+R+B+S+N+L+P3/9/9/8K w", men))
		for column := range 6 {
			if plain, promoted := p.tone(cell(float64(column), 4)), p.tone(cell(float64(column), 5)); promoted < plain+0.12 {
				t.Errorf("%s: column %d has tones %.2f and %.2f", men, column, plain, promoted)
			}
		}
	}
}

func TestShogisHandsStandAtEachPlayersRight(t *testing.T) {
	const full = "4k4/9/9/9/9/9/9/9/4K4[RRBBGGGGSSSSNNNNLLLLPPPPPPPPPPPPPPPPPp] w"
	for _, keys := range [][]string{{"coordinates: true"}, {"discs: western"}, {"crop: 5a-1c"}} {
		empty, held := inside(draw("shogi", "", keys...)), inside(draw("shogi", full, keys...))
		if empty.Width != held.Width || empty.Height != held.Height || len(held.Held) != 8 {
			t.Errorf("%s: %d kinds in hand make %vx%v of %vx%v", keys, len(held.Held), held.Width, held.Height, empty.Width, empty.Height)
		}
		for _, spot := range held.Held {
			isGotes := spot.Name == "hand black P"
			if isGotes && spot.Rect.Max.X > 0 || !isGotes && spot.Rect.Min.X < held.Board.Width() {
				t.Errorf("%s: %s is at %v", keys, spot.Name, spot.Rect)
			}
		}
	}
}

func TestShogisCoordinatesAndStarPoints(t *testing.T) {
	const fen = "4k4/9/9/9/9/9/9/9/4K4 w"
	p := copyOf(draw("shogi", fen))
	if bare := draw("shogi", fen, "coordinates: false"); inside(bare).Height >= inside(draw("shogi", fen)).Height {
		t.Error("the coordinates cannot be left out")
	}
	if above, below := p.tone(shape.XYWH(0, -0.5, 9, 0.4)), p.tone(shape.XYWH(0, 9.05, 9, 0.4)); above < 0.01 || below > 0 {
		t.Errorf("the files have ink %.3f above and %.3f below", above, below)
	}
	for _, labels := range []string{"ranks: letters", "ranks: digits"} {
		if copyOf(draw("shogi", fen, labels)).change(p, shape.XYWH(9.1, 0, 0.4, 9)) < 0.03 {
			t.Errorf("%s look like kanji", labels)
		}
	}
	crossing := func(x, y float64) float64 { return p.tone(shape.XYWH(x-0.1, y-0.1, 0.2, 0.2)) }
	for _, at := range [][2]float64{{3, 3}, {6, 3}, {3, 6}, {6, 6}} {
		if crossing(at[0], at[1]) < crossing(2, 2)+0.1 {
			t.Errorf("no star point at %v", at)
		}
	}
}

func TestShogisNamesForSquares(t *testing.T) {
	d := draw("shogi", "", "arrows: 7g-7f, red 33-34", "marks: cross 2h, 5e")
	wantPhrases(t, d.Description(), "Sente: king 5i; rook 2h; bishop 8h", "Arrows: 7g to 7f, 3c to 3d", "cross on 2h")
	if same := draw("shogi", "", "arrows: c3-c4, red g7-g6", "marks: cross h2, e5"); !slices.Equal(pngOf(d, 300), pngOf(same, 300)) {
		t.Error("7g-7f is not c3-c4")
	}
	wantPhrases(t, draw("minishogi", "", "crop: 2a-1b", "ranks: digits").Description(), "showing 22 to 11", "Gote: king 11; gold 21; pawn 12")
	for variant, phrase := range map[string]string{"minishogi": "7g is off the board, which ends at 5e", "chess": "only shogi's squares"} {
		_, err := diagram.Draw(setup(variant, ""), options("marks: 7g"))
		if err == nil || !strings.Contains(err.Error(), phrase) {
			t.Errorf("%s: %v", variant, err)
		}
	}
}

func TestTheSignsOfFairyProblems(t *testing.T) {
	const game = `name: Fairy
parent: chess
board: {grid: true}
men: {I: {name: imitator, moves: W}, X: {figure: royal-queen, moves: Q}, Y: {figure: chameleon-queen, moves: Q}}`
	const fen = "7k/8/8/8/1X1Y1I2/8/8/K7 w"
	d := must(diagram.Draw(must(defined(t, game).ParseFEN(fen)), options("style: grey", "dark: white", "count: true")))
	p := copyOf(d)
	for column, royal := range map[float64]bool{1: true, 3: false} {
		left, right := p.tone(shape.XYWH(column+0.06, 4.06, 0.18, 0.18)), p.tone(shape.XYWH(column+0.76, 4.06, 0.18, 0.18))
		if left > 0.3 != royal || right > 0.3 == royal {
			t.Errorf("column %v has marks of %.2f and %.2f", column, left, right)
		}
	}
	if dot := p.tone(cell(5, 4).Grow(-0.25)); dot < 0.99 {
		t.Errorf("the imitator's tone is %.2f", dot)
	}
	for line := 1; line < 8; line++ {
		upright, level := p.tone(shape.XYWH(float64(line)-0.05, 2.2, 0.1, 0.6)), p.tone(shape.XYWH(2.2, float64(line)-0.05, 0.6, 0.1))
		if heavy := line%2 == 0; upright > 0.3 != heavy || level > 0.3 != heavy {
			t.Errorf("line %d has tones %.2f and %.2f", line, upright, level)
		}
	}
}

func defined(t *testing.T, text string) *rules.Variant {
	t.Helper()
	v, faults := rules.ReadDefinition("game.yaml", []byte(text))
	if len(faults) > 0 {
		t.Fatal(faults)
	}
	return v
}

func TestTheDuckIsNoHole(t *testing.T) {
	const fen = "4k3/8/8/3*4/8/8/8/4K3 w"
	duck, hole := draw("duck", fen), draw("chess", fen)
	wantPhrases(t, duck.Description(), "Duck: d5")
	wantPhrases(t, hole.Description(), "Holes: d5")
	if bird, black := copyOf(duck).tone(square("d5")), copyOf(hole).tone(square("d5")); bird < 0.15 || bird > 0.6 || black < 0.99 {
		t.Errorf("the duck's tone is %.2f, and the hole's %.2f", bird, black)
	}
}
