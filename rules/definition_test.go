package rules_test

import (
	"fmt"
	"os"
	"strconv"
	"strings"
	"testing"

	"github.com/boardpress/boardpress/rules"
)

func define(t testing.TB, text string, known ...*rules.Variant) *rules.Variant {
	t.Helper()
	v, faults := rules.ReadDefinition("test.yaml", []byte(text), known...)
	if len(faults) > 0 {
		t.Fatal(faults)
	}
	return v
}

// definedGames reads the games that are not built in, in the order of their move counts.
func definedGames(t testing.TB) (games []*rules.Variant) {
	for _, row := range readRows(t, "testdata/defined/perft.tsv") {
		if len(games) > 0 && games[len(games)-1].ID() == row[0] {
			continue
		}
		raw, err := os.ReadFile("testdata/defined/" + row[0] + ".yaml")
		if err != nil {
			t.Fatal(err)
		}
		games = append(games, define(t, "id: "+row[0]+"\n"+string(raw), games...))
	}
	return games
}

// The counts are those that Fairy-Stockfish tests itself by.
func TestDefinedGamesCountTheirMoves(t *testing.T) {
	games := map[string]*rules.Variant{}
	for _, v := range definedGames(t) {
		games[v.ID()] = v
	}
	for _, row := range readRows(t, "testdata/defined/perft.tsv") {
		depth, _ := strconv.Atoi(row[2])
		p := position(t, games[row[0]], row[1])
		if got, err := p.Perft(t.Context(), depth); strconv.FormatUint(got, 10) != row[3] {
			t.Errorf("%v: got %d, %v", row, got, err)
		}
	}
}

func TestFirstMovesAreOpenAtTheStart(t *testing.T) {
	// Ouk Chatrang adds the king's two leaps to the 23 first moves of Makruk.
	v := define(t, "parent: makruk\nmen:\n  K: {moves: [K, {betza: mfsN, first: true}]}")
	if start := v.Start(); len(start.Legal()) != 25 {
		t.Errorf("%d first moves", len(start.Legal()))
	}
}

func TestBetza(t *testing.T) {
	// The man stands on d4, beside a friend on d5 and two squares from an enemy on f4.
	const fen = "7k/8/8/3P4/3X1p2/8/8/K7 w"
	for moves, want := range map[string]string{
		"W":                        "c4 d3 e4",
		"fF":                       "c5 e5",
		"bsW":                      "c4 d3 e4",
		"flF":                      "c5",
		"ffN":                      "c6 e6",
		"fsN":                      "b5 f5",
		"bhN":                      "b3 c2 e2 f3",
		"nfhN":                     "b5 f5",
		"D":                        "b4 d2 d6 f4",
		"nD":                       "b4 d2 f4",
		"jD":                       "d6",
		"cR":                       "f4",
		"mR2":                      "b4 c4 d2 d3 e4",
		"pR":                       "d6 d7 d8 g4 h4",
		"gQ":                       "d6 g4",
		"ffNN":                     "b8 c6 e6 f8",
		"(1,4)":                    "c8 e8 h3 h5",
		"frt[FR]":                  "e5 e6 e7 e8 f5 g5 h5",
		"{betza: bR, least: 2}":    "d1 d2",
		"{betza: B, to: rank 7}":   "a7 g7",
		"{betza: B, from: rank 7}": "",
	} {
		if moves[0] != '{' {
			moves = strconv.Quote(moves)
		}
		v := define(t, "parent: chess\nmen:\n  X: {moves: ["+moves+"]}")
		man, _ := v.ManByLetter("X")
		p := position(t, v, fen)
		var reached []rules.Square
		for _, m := range p.AppendMoves(nil, rules.Query{Man: man.Kind}) {
			reached = append(reached, m.To())
		}
		if got := names(reached); got != want {
			t.Errorf("%s reaches %q, want %q", moves, got, want)
		}
	}
}

func TestDefinitionFaultsHaveTheirPlaceAndCause(t *testing.T) {
	for text, want := range map[string]string{
		"parent: chees":                                           `1:9: error: no variant is called "chees"; did you mean chess?`,
		"name: Bare":                                              `1:1: error: a game needs a "start"`,
		"parent: chess\nmen:\n  N: {moves: NY}":                   `3:15: error: 'Y' means nothing here`,
		"parent: chess\nmen:\n  X: {name: wizard}":                `3:3: error: the man X needs "moves"`,
		"parent: chess\nmen:\n  P: {promotes: [Z]}":               `3:18: error: no man has the letter Z`,
		"parent: chess\nstart: 4k3/8/8/8/8/8/8/3ZK3":              `2:25: error: no man has the letter Z`,
		"parent: chess\nboard: {marked: i9}":                      `2:17: error: i9 is not on the 8x8 board`,
		"parent: chess\nregions: {a: b, b: a}":                    `defined in a circle`,
		"parent: alice\n\ncaptives: hand":                         `3:1: error: drops cannot be combined with transfer`,
		"parent: avalanche\nturns: {series: italian}":             `2:9: error: a turn is either a series or a move and a push`,
		"parent: chess\ncastlng: false":                           `2:1: error:`,
		"parent: chess\nstart: " + strings.Repeat("8/", 17) + "8": `2:`,
	} {
		if v, faults := rules.ReadDefinition("v.yaml", []byte(text)); v != nil || !strings.Contains(fmt.Sprint(faults), want) {
			t.Errorf("%q: got %v, want %s", text, faults, want)
		}
	}
}

var mechanisms = []string{
	"captives: hand", "captives: {to: prison, values: {Q: 4, R: 3, B: 2, N: 2, P: 1}}", "capture: shooting",
	"capture: {compulsory: true}", "capture: custody\ncheck: false", "check: false", "check: {giving: false}",
	"effects: {explode: true}", "effects: {convert: true}", "effects: {magnetism: true}", "effects: {ladder: [P, N, B, R, Q]}",
	"turns: {series: italian}", "turns: {series: scottish}", "turns: {push: always}", "turns: {pass: true}",
	"ends: {checks: 2}", "ends: {extinct: [Q, N]}", "ends: {bare-king: loss}", "ends: {goal: {men: K, on: centre}}", "sight: moves",
	"men: {N: gQ, B: mRcpR}", "effects: {transfer: true}\nstart: rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR|8/8/8/8/8/8/8/8 w KQkq - 0 1",
	"check: {spare-kings: duple}\nstart: rnbkkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBKKBNR w KQkq - 0 1", "promotion-limit: {Q: 1}",
}

func TestAnyTwoMechanismsPlayOrAreRefused(t *testing.T) {
	for i, first := range mechanisms {
		parent := define(t, "name: First\nparent: chess\n"+first)
		for _, second := range mechanisms[i+1:] {
			v, faults := rules.ReadDefinition("second.yaml", []byte("parent: First\n"+second), parent)
			switch {
			case v != nil:
				t.Run(first+" and "+second, func(t *testing.T) { playRandomly(t, v, 60, checkPosition) })
			case faults[0].Code != "bad-definition":
				t.Errorf("%s and %s: %v", first, second, faults)
			}
		}
	}
}

func FuzzDefinition(f *testing.F) {
	for _, v := range append(definedGames(f), rules.Variants()...) {
		f.Add(v.Definition())
	}
	f.Fuzz(func(t *testing.T, text string) {
		v, faults := rules.ReadDefinition("v.yaml", []byte(text))
		switch {
		case v == nil && len(faults) == 0:
			t.Fatal("refused for no reason")
		case v != nil && v.Describe() == "":
			t.Fatal("no description")
		case v != nil && v.HasRules():
			playRandomly(t, v, 6, checkFEN)
		}
	})
}

func FuzzBetza(f *testing.F) {
	for _, seed := range []string{"fmWfcF", "mRcpR", "t[FR]", "nN gQ2", "(1,4)(1,4)", "ifmnD", "jD", "fceF"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, moves string) {
		if v, _ := rules.ReadDefinition("v.yaml", []byte("parent: chess\nmen: {N: "+strconv.Quote(moves)+"}")); v != nil {
			playRandomly(t, v, 12, checkPosition)
		}
	})
}

func TestFingerprintsTellDefinitionsApart(t *testing.T) {
	variants := rules.Variants()
	for _, takes := range []string{"all", "none"} {
		v, faults := rules.ReadDefinition("game.yaml", []byte("parent: chess\nmen: {N: {takes: "+takes+"}}"))
		if v == nil {
			t.Fatal(faults)
		}
		variants = append(variants, v)
	}
	seen := map[string]bool{}
	for _, v := range variants {
		if seen[v.Fingerprint()] {
			t.Errorf("%s has the fingerprint of another definition", v.ID())
		}
		seen[v.Fingerprint()] = true
	}
}
