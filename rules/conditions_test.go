package rules_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/boardpress/boardpress/notation"
	"github.com/boardpress/boardpress/rules"
)

const (
	withNeutrals = "men:\n  T: {name: neutral rook, like: R, neutral: true, moves: R}\n" +
		"  U: {name: neutral pawn, like: P, neutral: true, pawn: true, moves: fmW fcF, double-step: rank 2, en-passant: true, promotes: [T]}\n"
	neutralKing  = "men: {L: {name: neutral king, like: K, neutral: true, royal: true, moves: K}}\nstart: r7/8/8/8/8/8/7R/4L3 w\n"
	withImitator = "men: {I: {name: imitator, moves: none, neutral: true}, P: {promotes: [Q, N, I]}}\nconditions: {imitator: I}\n"
	withOrphans  = "men: {O: {name: orphan, moves: none}}\nconditions: {orphans: O}\n"
	withHoppers  = "men: {N: {moves: gQ}, B: {moves: {betza: Q, hop: locust}}}\n"
	thinArray    = "start: r3k1nr/p1pb1p1p/8/8/8/8/P1PB1P1P/RN2K2R w KQkq\n"
	wideArray    = "castling: false\nstart: r1b1kq2nr/pp2pp2pp/10/10/10/10/10/PP2PP2PP/RN2QK1B1R w\n"
)

// Under these rules, a check is just a threat to capture the king.
var limitedGames = []string{
	"conditions: {grid: true}",
	"conditions: {white-ends-on: edge, black-ends-on: [not centre]}",
	"conditions: {madrasi: true}",
	thinArray + "conditions: {madrasi: rex-inclusive, grid: true}",
	thinArray + "conditions: {isardam: true}",
	wideArray + "conditions: {patrol: true, madrasi: true}",
	thinArray + withHoppers + "conditions: {koeko: true}",
	wideArray + "conditions: {annan: true}",
	thinArray + withHoppers + "conditions: {transmuted-kings: true, annan: true}",
	withOrphans + "start: ro2k1or/p1pb1p1p/3o4/1O6/6o1/4O3/P1PB1P1P/RN1OK2R w KQkq",
	withImitator + "start: r3k1nr/p1pb1p1p/8/8/3I4/8/P1PB1P1P/RN2K2R w KQkq",
	withNeutrals + "start: r3k1n1/pu1b3p/2u4t/8/8/T4U2/PU1B3P/1N2K2R w Kq",
}

var otherConditions = []string{
	thinArray + "conditions: {messigny: true}",
	thinArray + "conditions: {checkless: true, black-plays: longest}",
	thinArray + "conditions: {exclusive: true}",
	thinArray + "conditions: {white-plays: shortest, no-capture: true}",
	"conditions: {sat: true}",
}

func conditioned(t *testing.T, keys string) *rules.Variant {
	t.Helper()
	return define(t, "parent: chess\n"+keys)
}

func TestRandomPlayUnderConditions(t *testing.T) {
	for _, keys := range slices.Concat(limitedGames, otherConditions) {
		t.Run(keys, func(t *testing.T) {
			ply := 0
			playRandomly(t, conditioned(t, keys), 180, func(t *testing.T, p *rules.Position, random *rand.Rand) {
				checkPosition(t, p, random)
				if ply++; ply%180 == 90 {
					for _, problem := range problemsAt(*p, random) {
						compareWithPlainSearch(t, p, problem)
					}
				}
			})
		})
	}
}

func TestCheckIsAThreatToCaptureTheKing(t *testing.T) {
	for _, keys := range limitedGames {
		t.Run(keys, func(t *testing.T) {
			unchecked, checks := conditioned(t, keys+"\ncheck: false"), 0
			playRandomly(t, conditioned(t, keys), 600, func(t *testing.T, p *rules.Position, _ *rand.Rand) {
				fields := strings.Fields(p.FEN())
				if fields[3] != "-" {
					return // a pawn that may be taken en passant is paralysed for this move only
				}
				passed := position(t, unchecked, fields[0]+map[string]string{"w": " b -", "b": " w -"}[fields[1]])
				takesKing := slices.ContainsFunc(passed.Legal(), func(m rules.Move) bool {
					after := passed.After(m)
					board, _, _ := strings.Cut(after.FEN(), " ")
					return !strings.Contains(board, "K") || !strings.Contains(board, "k")
				})
				if p.InCheck() != takesKing {
					t.Errorf("%s: check is %v", p.FEN(), p.InCheck())
				}
				if takesKing {
					checks++
				}
			})
			if checks == 0 {
				t.Error("no check was met")
			}
		})
	}
}

func TestConditionsSayWhyAMoveIsIllegal(t *testing.T) {
	for _, c := range []struct{ keys, fen, move, refusal string }{
		{"conditions: {grid: true}", "7k/8/8/8/8/2R5/8/K7 w", "Rc4", "c3 and c4 are in the same cell"},
		{"conditions: {white-ends-on: edge}", "7k/8/8/8/8/2R5/8/K7 w", "Rc4", "White's moves must end on the edge"},
		{"conditions: {madrasi: true}", "2r4k/8/8/8/8/2R5/8/K7 w", "Rxc8", "the rook on c3 is paralysed by the rook on c8"},
		{"conditions: {madrasi: true}", "7k/8/8/8/3Pp3/8/8/K7 b - d3", "exd3", ""},
		{"conditions: {madrasi: true}", "8/8/8/2k5/3Pp3/8/8/K7 b - d3", "e3", "in check from the pawn on d4"},
		{"conditions: {isardam: true}", "7k/8/8/8/4p3/8/3P4/K7 w", "d4", "the pawn on e4 would attack the pawn on d4"},
		{"conditions: {patrol: true}", "2r4k/8/8/8/8/2R5/8/K7 w", "Rxc8", "no friend guards it"},
		{"conditions: {patrol: true}", "5r2/k7/8/8/8/8/8/4K2R w K", "O-O", ""},
		{"conditions: {patrol: true}", "5r2/6k1/8/8/8/8/8/4K2R w K", "O-O", "would cross f1, which the rook on f8 attacks"},
		{"conditions: {koeko: true}", "7k/8/8/8/8/2R5/8/K7 w", "Rc4", "would not end its move beside another man"},
		{"conditions: {annan: true}", "7k/8/8/8/2R5/2N5/8/K7 w", "Rc8", "the rook on c4 moves here only as a knight"},
		{"conditions: {annan: true}", "7k/8/8/2Rp4/2P5/8/8/K7 w - d6", "Rxd6", ""},
		{"conditions: {transmuted-kings: true}", "r6k/8/8/8/8/8/8/K7 w", "Kb2", "the king on a1 moves here only as a rook"},
		{withOrphans, "7k/8/8/8/8/2O5/8/K7 w", "Oc4", "the orphan on c3 is not attacked"},
		{strings.Replace(withOrphans, "{O:", "{P: {moves: {betza: fmW fcF, from: not rank 1}}, O:", 1), "7k/8/8/8/8/8/3p4/K1O5 w", "Oxd2", ""},
		{withImitator, "I6k/8/8/8/8/2R5/8/K7 w", "Rc4", "the imitator on a8 cannot copy that move"},
		{withImitator, "7k/8/8/8/2I5/2R5/8/K7 w", "Rc5", ""},
		{withImitator, "k7/8/8/8/6I1/8/8/4K2R w K", "O-O", "the imitator on g4 cannot copy"},
		{withImitator, "k7/8/8/8/5I2/8/8/4K2R w K", "O-O", ""},
		{withNeutrals, "7k/8/8/8/8/1!R6/8/K7 w", "Ta3", "in check from the neutral rook on a3"},
		{withNeutrals, "k7/8/8/8/8/8/8/4K2!R w K", "O-O", "in check"},
		{withNeutrals + "conditions: {patrol: true}", "k7/8/8/8/8/8/8/4K2!R w K", "O-O", ""},
		{neutralKing, "8/8/8/8/8/8/r7/4!K3 w", "Le2", "in check on e2 from the rook on a2"},
		{neutralKing, "8/8/8/8/8/8/r7/4!K3 b", "Le2", ""},
		{withNeutrals, "7k/8/8/8/3!Pp3/8/8/K7 b - d3", "exd3", ""},
		{"conditions: {messigny: true}", "1n5k/8/8/8/8/8/8/KN6 w - - 0 2 swapped:b1b8", "Nb8", "has just been swapped"},
		{"conditions: {no-capture: true}", "2r4k/8/8/8/8/2R5/8/K7 w", "Rxc8", "no move may capture"},
		{"conditions: {sat: true}", "6bk/6pp/8/8/8/8/PP6/KN6 w", "Nc3", "the king on a1 has a flight to b1"},
		{"conditions: {checkless: true}", "7k/8/8/8/8/2R5/8/K7 w", "Rc8", "may give check only if it mates"},
		{"conditions: {exclusive: true}", "7k/8/6K1/8/8/8/8/RR6 w", "Ra8", "the rook on b1 also mates by going to b8"},
		{"conditions: {white-plays: longest}", "7k/8/8/8/8/8/8/KR6 w", "Rh1", "White must play a longest move, such as b1 to b8"},
		{"conditions: {white-plays: shortest}", "7k/8/8/8/8/8/8/KR6 w", "Kb2", "White must play a shortest move"},
	} {
		p := position(t, conditioned(t, c.keys), c.fen)
		_, err := notation.ParseMove(&p, c.move, notation.Style{})
		if (err == nil) != (c.refusal == "") || err != nil && !strings.Contains(err.Error(), c.refusal) {
			t.Errorf("%s\n%s, %s: got %v, want %q", c.keys, c.fen, c.move, err, c.refusal)
		}
	}
}

func TestConditionsRefuseWhatTheyCannotPlay(t *testing.T) {
	wantRefusals(t, map[string]string{
		"conditions: {annan: true, madrasi: true}":                     "annan cannot be combined with madrasi",
		"conditions: {exclusive: true, black-plays: longest}":          "exclusive cannot be combined with black-plays",
		"conditions: {grid: true}\ncapture: {by: shooting}":            "grid needs capture by replacement",
		"men: {I: W}\nconditions: {imitator: I}":                       "an imitator needs",
		"conditions: {orphans: N}":                                     "an orphan has no move of its own",
		withNeutrals + "captives: {to: hand}":                          "neutral men cannot be combined with this rule",
		strings.Replace(withImitator, "{I:", "{R: {moves: pR}, I:", 1): "an imitator cannot copy the rook",
	})
}

// With queens that can answer check with check for ever, the search must still end.
func TestEndlessCrossChecksAreJudged(t *testing.T) {
	game := conditioned(t, "conditions: {checkless: true, exclusive: true}")
	p := position(t, game, "qqq1k3/qqq5/qq6/8/8/6QQ/5QQQ/3K1QQQ w")
	legal := p.Legal()
	for _, m := range legal {
		if after := p.After(m); after.InCheck() && !after.IsMate() {
			t.Errorf("%s is a check that does not mate", after.FEN())
		}
	}
	if len(legal) == 0 {
		t.Error("no move is left")
	}
}

// The pawn is reborn on f2 as White's, but it is as Black's that it attacks the king, whose home it would then fill.
func TestARebornNeutralChecksAsTheMoversMan(t *testing.T) {
	p := position(t, conditioned(t, withNeutrals+"effects: {circe: {kings: true}}"), "4k3/8/8/8/8/!R4!P2/8/4K3 b")
	m, err := notation.ParseMove(&p, "Txf3", notation.Style{})
	if err != nil {
		t.Fatal(err)
	}
	if p.Play(m); !p.InCheck() {
		t.Errorf("%s is no check", p.FEN())
	}
}
