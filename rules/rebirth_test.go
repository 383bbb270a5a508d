package rules_test

import (
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/boardpress/boardpress/notation"
	"github.com/boardpress/boardpress/rules"
)

func chessWith(keys string) string { return "{parent: chess, " + strings.TrimSpace(keys) + "}" }

func TestRandomPlayUnderConditionsThatFollowAMove(t *testing.T) {
	games, err := os.ReadFile("testdata/rebirth.txt")
	if err != nil {
		t.Fatal(err)
	}
	for keys := range strings.Lines(string(games)) {
		t.Run(strings.TrimSpace(keys), func(t *testing.T) {
			playRandomly(t, define(t, chessWith(keys)), 160, func(t *testing.T, p *rules.Position, random *rand.Rand) {
				t.Helper()
				checkPosition(t, p, random)
				checkCapturesReadBack(t, p)
			})
		})
	}
}

func checkCapturesReadBack(t *testing.T, p *rules.Position) {
	for _, m := range p.Legal() {
		if also, _ := m.Also(); also == rules.NoSquare && !m.IsCapture() {
			continue
		}
		text, _ := notation.FormatMove(p, m, notation.Style{})
		if read, err := notation.ParseMove(p, text, notation.Style{}); err != nil || read != m {
			t.Fatalf("%s: %s does not read back: %v", p.FEN(), text, err)
		}
	}
}

// Each case ends in the start of a FEN, or in the words that refuse its last move.
func TestCornersOfConditionsThatFollowAMove(t *testing.T) {
	const (
		circe       = "effects: {circe: true}"
		anticirce   = "effects: {anticirce: true}"
		parrain     = "effects: {circe: {square: parrain}}"
		ghosts      = "effects: {ghosts: true}"
		takeAndMake = "effects: {take-and-make: true}"
		makeAndTake = "effects: {make-and-take: true}"
		wide        = circe + ", start: rnbbqkqnnr/pppppppppp/10/10/10/10/PPPPPPPPPP/RNBBQKQNNR w KQkq"
	)
	for _, c := range []struct{ keys, fen, moves, want string }{
		{circe, "7k/6R1/8/8/8/8/8/4K3 b E", "Kxg7 O-O-O", "8/6k1/8/8/8/8/8/2KR4 b -"},
		{circe, "7k/6R1/8/8/8/8/8/4K3 b -", "Kxg7 O-O-O", "no right to castle"},
		{circe, "4k3/3p4/8/4P3/8/8/8/4K3 b -", "d5 exd6", "4k3/3p4/3P4/8/8/8/8/4K3 b"},
		{circe, "7k/8/1b6/1R6/8/K7/8/8 w -", "Rxb6", "in check from the bishop on f8"},
		{wide, "5k4/10/10/2n7/10/10/10/2R2K4 w -", "Rxc5", "1n3k4/10/10/2R7/10/10/10/5K4 b"},
		{"effects: {circe: {occupied: strict}}", "1b2k3/8/3n4/8/8/8/8/3RK3 w -", "Rxd6", "the bishop on b8 stands on the square of rebirth"},
		{"effects: {circe: {kings: true}}", "7r/8/8/3k4/8/8/8/3RK3 w h", "Rxd5 O-O", "5rk1/8/8/3R4/8/8/8/4K3 w"},
		{"effects: {circe: {occupied: assassin}}", "1K2k3/8/3n4/8/8/8/8/3R4 w -", "Rxd6", "the king on b8 stands on the square of rebirth"},
		{"effects: {circe: {square: take-and-make}}", "4k3/8/8/3p4/3P4/2N5/8/4K3 w -", "Nxd5", "no square for the rebirth"},
		{"effects: {circe: {mirror: true, turncoats: true}}", "4k3/8/3n4/8/8/8/8/3RK3 w -", "Rxd6", "4k3/8/3R4/8/8/8/8/4K1N1 b"},
		{parrain, "4k3/8/3n4/8/8/8/8/3RK3 w -", "Rxd6", "4k3/8/3R4/8/8/8/8/4K3 b - - 0 1 waiting:nd6"},
		{parrain, "4k3/8/3R4/8/8/8/8/4K3 b - - 0 1 waiting:nd6", "Kf7", "8/5k2/3R4/4n3/8/8/8/4K3 w - - 1 2"},
		{parrain, "r3k3/8/8/8/8/1R6/8/4K3 b q - 0 1 waiting:nb3", "O-O-O", "2kr4/8/8/8/8/1Rn5/8/4K3 w"},
		{parrain, "7k/6p1/8/4B3/8/8/1R6/2b1K3 b E", "Bxb2 Bd4 Bxd4 O-O-O", "7k/6p1/8/8/3bB3/8/8/2KR4 b"},
		{anticirce, "4k3/8/8/8/8/3p4/3K4/7R w H", "Kxd3 Ke7 O-O", "8/4k3/8/8/8/8/8/5RK1 b"},
		{anticirce, "4k3/8/3n4/8/8/8/8/N2RK3 w -", "Rxd6", "the knight on a1 stands on the square of rebirth"},
		{anticirce, "k7/8/8/8/8/8/6p1/N6K w -", "Nb3", "in check from the pawn on g2"},
		{"effects: {anticirce: {cheylan: true}}", "4k3/8/8/R7/8/8/8/n3K3 w -", "Rxa1", "no square for the rebirth"},
		{"effects: {mars-circe: true}", "7k/8/3n4/8/3R4/8/8/7K w -", "Rxd6", "captures only from its home, a1"},
		{"effects: {andernach: true}", "4k2n/8/8/8/8/8/8/4K2R w e", "Rxh8 O-O", "5rk1/8/8/8/8/8/8/4K3 w"},
		{ghosts, "8/8/8/8/8/7k/6R1/K7 b -", "Kxg2", "8/8/8/8/8/8/6k1/K7 w - - 0 2 ghosts:+Rg2"},
		{ghosts, "8/8/8/8/8/7k/6R1/K7 b -", "Kxg2 Kb1 Kh3 Ka1 Kxg2", "cannot capture the ghost rook"},
		{ghosts, "4k3/3p4/8/4P3/8/8/8/4K3 b -", "d5 exd6", "4k3/8/3P4/3+p4/8/8/8/4K3 b"},
		{ghosts, "k2r4/8/8/3n4/8/8/8/3R3K w -", "Rxd5 Rxd5 Kh2 Rd8 Kh1 Kb8 Re5", "1k1r4/8/8/3+n+R3/8/8/8/7K b"},
		{"effects: {ghosts: {haunted: true}}", "k2r4/8/8/3n4/8/8/8/3R3K w -", "Rxd5 Rxd5 Kh2 Rd8 Re5", "k2r4/8/8/4R3/8/8/7K/8 b"},
		{takeAndMake, "4k3/3p4/8/4P3/8/8/8/4K3 b -", "d5 exd6-d5", "4k3/8/8/3P4/8/8/8/4K3 b"},
		{takeAndMake, "4k3/8/8/3p4/3P4/2N5/8/4K3 w -", "Nxd5", "must go on by one of that man's quiet moves"},
		{"effects: {breton: true}", "4k3/8/8/3n4/8/2N5/8/4K3 w -", "Nxd5", "4k3/8/8/8/8/8/8/4K3 b"},
		{"effects: {sentinels: {total: 1}}", "4k3/8/8/8/8/8/3K4/8 w -", "Kd3 Ke7 Kd4", "8/4k3/8/8/3K4/8/3P4/8 b"},
		{"effects: {magic-squares: f1}", "4k3/8/8/8/8/8/8/4K2R w K", "O-O", "in check"},
		{"effects: {ladder: [P, N, B, R, Q]}, castling: {after-ladder: true}", "1k6/8/8/7Q/8/8/8/4K3 w E", "Qh1 Ka7 O-O", "8/k7/8/8/8/8/8/5BK1 b"},
		// These three are after Popeye's own examples.
		{makeAndTake, "k7/6pP/5P2/8/8/8/8/K7 b -", "g5 hxg6", "k7/8/5PP1/8/8/8/8/K7 b"},
		{makeAndTake, "k7/6pP/5P2/8/8/8/8/K7 b -", "g5 fxg6", "k7/7P/6P1/8/8/8/8/K7 b"},
		{makeAndTake, "r3N3/8/k7/8/8/8/8/7K b a", "Ka7", "in check on a7 from the knight on e8"},
	} {
		p := position(t, define(t, chessWith(c.keys)), c.fen)
		got, moves := "", strings.Fields(c.moves)
		for i, text := range moves {
			m, err := notation.ParseMove(&p, text, notation.Style{})
			if err != nil {
				if got = err.Error(); i < len(moves)-1 {
					t.Errorf("%s: %s is refused too soon", c.moves, text)
				}
				break
			}
			p.Play(m)
			got = p.FEN()
		}
		if !strings.Contains(got, c.want) {
			t.Errorf("%s, %s: got %q, want %q", c.keys, c.moves, got, c.want)
		}
	}
}

func TestWaitingMenMustMakeSense(t *testing.T) {
	haunted := define(t, chessWith("effects: {ghosts: {haunted: true}}"))
	for note, want := range map[string]string{
		"Rz9": "a man's letter and a square", "Ra1,": "a man's letter and a square", "+": "a man's letter and a square",
		"Ka1": "royal", "Rb1": "no man stands", strings.Repeat("Ra1,", 24) + "Ra1": "limit of 24",
	} {
		if _, err := haunted.Position("k7/8/8/8/8/8/8/K7 w - - 0 1 ghosts:" + note); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", note, err, want)
		}
	}
	if _, err := define(t, chessWith("effects: {circe: true}")).Position("k5/6/6/6/6/K5 w"); err == nil || !strings.Contains(err.Error(), "no home squares") {
		t.Errorf("Circe on another size of board: %v", err)
	}
}

func TestConditionsThatCannotBeCombinedAreRefused(t *testing.T) {
	wantRefusals(t, map[string]string{
		"effects: {circe: true, ghosts: true}":                                "Ghost chess cannot be combined with Circe",
		"effects: {circe: {square: pwc}, breton: true}":                       "Breton cannot be combined with this kind of Circe",
		"effects: {circe: {square: parrain, kings: true}}":                    "Parrain Circe cannot be combined with Circe RexInclusive",
		"effects: {circe: {square: pwc, mirror: true}}":                       "no mirror form",
		"effects: {circe: true}\nshuffle: mirrored":                           "a shuffled array",
		"effects: {andernach: true}\ncaptives: hand":                          "drops",
		"effects: {mars-circe: true}\nconditions: {annan: true}":              "Annan",
		"effects: {make-and-take: true, mars-circe: true}":                    "Make&Take",
		"men: {C: {like: Q, chameleon: true, moves: Q}}":                      "a form of N that the game lacks",
		"effects: {chameleon-chess: true, chameleon-cycle: [N, B, N]}":        "only once",
		"effects: {chameleon-chess: true, ladder: [P, N]}":                    "Einstein",
		"effects: {sentinels: true}\nconditions: {messigny: true}":            "Messigny",
		"effects: {anticirce: {square: symmetry}, circe: {square: symmetry}}": "that kind of Circe",
	})
}

// The diagram is reached by captures wherever there are any, since they bring men to more cells than other moves do.
func TestSolverAllowsForEffects(t *testing.T) {
	for _, effects := range []string{
		"circe: true", "circe: {square: pwc}", "circe: {square: symmetry, turncoats: true}", "circe: {square: parrain}", "andernach: true",
		"andernach: true, circe: true", "anticirce: true, circe: true", "magic-squares: [c6, d7]", "take-and-make: true", "breton: true",
	} {
		start := position(t, define(t, chessWith("effects: {"+effects+"}")), "7k/1p6/2n2K2/3P4/4B3/8/8/8 w")
		diagram := start
		for range 3 {
			legal := diagram.Legal()
			diagram.Play(legal[max(slices.IndexFunc(legal, func(m rules.Move) bool { return m.IsCapture() }), 0)])
		}
		for _, goal := range []rules.Goal{{Board: &diagram}, {End: rules.Check}} {
			compareWithPlainSearch(t, &start, rules.Problem{Play: rules.HelpPlay, Turns: 3, Goal: goal})
		}
	}
}
