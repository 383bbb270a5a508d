package rules_test

import (
	"strings"
	"testing"

	"github.com/boardpress/boardpress/rules"
)

// Games that differ from chess by one mechanism.
const (
	withGates   = "parent: chess\ngating: only\nstart: 4k3/8/8/8/8/8/8/RN2K2R[Q] w KQB - 0 1"
	withDuck    = "parent: chess\ncheck: false\nwalls: {rule: duck}"
	withArrows  = "parent: chess\nwalls: {rule: arrow}"
	withPartner = "parent: crazyhouse\ncaptives: partner"
	withLeap    = "parent: makruk\nfirst-move: {in-check: false, lost-to: R}\nmen:\n  K: {moves: [K, {betza: mfsN, first: true}]}"
)

// queryOf reads a letter, a square, and perhaps a further square and its man: "N c3 b1 Q". "@" makes it a drop.
func queryOf(v *rules.Variant, text string) rules.Query {
	kindOf := func(letter string) rules.Kind { man, _ := v.ManByLetter(letter); return man.Kind }
	words := append(strings.Fields(strings.Replace(text, "@", " ", 1)), "", "")
	q := rules.Query{Man: kindOf(words[0])}
	q.To, _ = rules.ParseSquare(words[1])
	q.Also, _ = rules.ParseSquare(words[2])
	if words[3] != "" {
		q.AlsoKind = kindOf(words[3])
	}
	if strings.Contains(text, "@") {
		q.Kind = rules.Drop
	}
	return q
}

func TestPlacingsAndDropsAreRefusedForTheirTrueReason(t *testing.T) {
	for _, c := range []struct{ game, fen, query, want string }{
		{withGates, "4k3/8/8/8/8/8/8/RN2K2R[Q] w KQB", "N c3 b1 Q", ""},
		{withGates, "4k3/8/8/8/8/8/8/RN2K2R[Q] w KQ", "N c3 b1 Q", "only on the first move of a man of the back rank"},
		{withGates, "4k3/8/8/8/8/8/8/RN2K2R[Q] w KQB", "N c3 b1 R", "White has no rook in hand"},
		{withGates, "4k3/8/8/8/8/8/8/RN2K2R[Q] w KQB", "N c3 c1 Q", "only on a square that the move leaves empty"},
		{withGates, "4k3/8/8/8/8/8/8/rN2K2R[Q] w KB", "N c3 b1 Q", "too late to shield the king"},
		{withGates, "4k3/8/8/8/8/8/8/RN2K2R[Q] w KQB", "Q@d4", "is not dropped"},
		{withDuck, "4k3/8/8/8/3*4/8/3R4/4K3 w", "R d3 d4", "the duck must leave d4"},
		{withDuck, "4k3/8/8/8/3*4/8/3R4/4K3 w", "R d3 d3", "the rook on d3 is in the way"},
		{withDuck, "4k3/8/8/8/3*4/8/3R4/4K3 w", "R d5 a1", "blocked by the duck"},
		{withDuck, "4k3/8/8/8/3*4/8/3R4/4K3 w", "R d4 a1", "the duck at d4 is in the way"},
		{withDuck, "4k3/8/8/8/3*4/8/3R4/4K3 w", "R d3 d2", ""},
		{withArrows, "4k3/8/8/8/8/8/3R4/4K3 w", "R d3 e4", "the rook on d3 cannot reach e4"},
		{withArrows, "4k3/8/8/*7/8/8/P7/4K3 w", "P a4", "leaves no square for the wall"},
		{withPartner, "4k3/8/8/8/8/8/5PPP/r5K1[] w", "N@f1", ""},
		{withPartner, "4k3/8/8/8/8/8/5PPP/r5K1[] w", "N@f3", "White is mated"},
		{withPartner, "4k3/8/8/8/8/8/8/QQ2K3[] w", "Q@d4", "the partner cannot have one to pass"},
		{withPartner, "4k3/8/8/8/8/8/8/QQ~2K3[] w", "Q@d4", ""},
		{withPartner, "4k3/8/8/8/8/8/8/4K3[] w", "K@d4", "the partner cannot have one to pass"},
		{withPartner, "4k3/8/8/8/8/8/8/4K3[] w", "P@d8", "may not be dropped on d8"},
		{withLeap, "4k3/8/8/8/8/8/8/3K4 w D", "K b2", ""},
		{withLeap, "4k3/8/8/8/8/2n5/8/3K4 w D", "K f2", "may not leap out of check"},
		{"parent: crazyhouse\ndrops: {due: N}", "4k3/8/8/8/8/8/8/4K3[NB] w", "B@d4", "White must first drop the knight"},
		{"parent: chess\nen-passant: {on: a6}", "4k3/8/8/3pP3/8/8/8/4K3 w - d6", "P d6", "no capture en passant on that square"},
	} {
		v := define(t, c.game)
		p := position(t, v, c.fen)
		if why := p.WhyNot(queryOf(v, c.query)); !strings.Contains(why, c.want) || (why == "") != (c.want == "") {
			t.Errorf("%s, %s: %q, want %q", c.fen, c.query, why, c.want)
		}
	}
}

// The positions are those that ffish gives.
func TestRightsInFEN(t *testing.T) {
	for _, c := range []struct{ game, fen, query, want string }{
		{withGates, "4k3/8/8/8/8/8/8/RN2K2R[Q] w KQB", "N c3 b1 Q", "4k3/8/8/8/8/2N5/8/RQ2K2R[] b KQ - 1 1"},
		{withGates, "4k3/8/8/8/8/8/8/RN2K2R[Q] w KQB", "K e2", "4k3/8/8/8/8/8/4K3/RN5R[Q] b ABH - 1 1"},
		{withGates, "4k3/8/8/8/8/8/8/RN2K3[Q] w QB", "R a2", "4k3/8/8/8/8/8/R7/1N2K3[Q] b BE - 1 1"},
		{withLeap, "4k3/8/8/8/8/r7/3N4/3K4 b D", "R d3", "4k3/8/8/8/8/3r4/3N4/3K4 w - - 1 2"},
		{withLeap, "4k3/8/8/8/8/r7/3N4/3K4 b D", "R c3", "4k3/8/8/8/8/2r5/3N4/3K4 w D - 1 2"},
		{withDuck, "4k3/8/8/*7/3p4/8/4P3/4K3 w", "P e4 e3", "4k3/8/8/8/3pP3/4*3/8/4K3 b - - 0 1"},
		{withPartner, "4k3/8/8/8/8/8/5PPP/r5K1[] w", "N@f1", "4k3/8/8/8/8/8/5PPP/r4NK1[] b - - 0 1"},
	} {
		v := define(t, c.game)
		p := position(t, v, c.fen)
		if p.Play(p.AppendMoves(nil, queryOf(v, c.query))[0]); p.FEN() != c.want {
			t.Errorf("%s, %s: %s, want %s", c.fen, c.query, p.FEN(), c.want)
		}
	}
}

func TestOtherProgramsFieldsAreRead(t *testing.T) {
	for _, c := range [][2]string{
		{"makruk", "3k4/8/8/8/8/8/8/r2KM3 w - 126 7 40"},
		{"berolina", "4k3/8/8/5pP1/8/8/8/4K3 w - f5g6 0 2"},
	} {
		setup, err := lookup(t, c[0]).ParseFEN(c[1])
		if err != nil {
			t.Fatal(err)
		}
		if _, defects, err := setup.Position(); setup.FEN() != c[1] || defects != nil || err != nil {
			t.Errorf("%s is read as %s, with %v, %v", c[1], setup.FEN(), defects, err)
		}
	}
}

func TestWallsAreToldFromHoles(t *testing.T) {
	const holed = "\nstart: 4k3/8/8/8/3*4/8/8/4K3 w - - 0 1"
	for game, want := range map[string]string{withDuck + holed: "duck", withArrows: "wall", "parent: chess" + holed: ""} {
		setup, err := define(t, game).ParseFEN("4k3/8/8/8/3*4/8/8/4K3 w")
		if err != nil {
			t.Fatal(err)
		}
		if got := setup.Wall(rules.SquareAt(4, 4)); got != want {
			t.Errorf("%q: %q, want %q", game, got, want)
		}
	}
}

func TestPartnersBoardHasItsCaveat(t *testing.T) {
	v := define(t, "id: pair\n"+withPartner)
	if alone := define(t, "parent: pair\ncaptives: hand", v); !strings.Contains(v.Caveat(), "on trust") || alone.Caveat() != "" {
		t.Errorf("the caveats are %q and %q", v.Caveat(), alone.Caveat())
	}
}

func TestFairyMenAreNotHeldToTheArray(t *testing.T) {
	v := define(t, "parent: chess\nmen:\n  G: {name: grasshopper, moves: gQ}")
	for fen, want := range map[string]int{"4k3/8/8/8/8/8/8/GG6 w": 0, "4k3/8/8/8/8/8/8/RR6 w": 1} {
		setup, err := v.ParseFEN(fen)
		if err != nil {
			t.Fatal(err)
		}
		if _, defects, _ := setup.Position(); len(defects) != want {
			t.Errorf("%s: %v", fen, defects)
		}
	}
}
