package stipulation

import (
	"testing"

	"github.com/boardpress/boardpress/rules"
)

// The answers are Popeye's, to problems from its examples.
func TestRarerPlayIsSolved(t *testing.T) {
	for _, c := range []struct {
		text, fen        string
		solutions, moves int
	}{
		{"hs#2", "8/8/4Qq2/7B/8/3q2k1/3r4/6BK w", 3, 3},
		{"ser-s#4", "8/P7/1P2p3/2N5/q7/4Pk2/2B4P/6K1 w", 4, 4},
		{"ser-h003", "8/8/8/8/8/8/8/R1kbK3 b Q", 1, 4},
		{"ser-+6", "7K/5k2/8/7P/8/8/8/8 w", 1, 6},
		{"semi-r#2", "6K1/5r2/8/1B1n3k/5Pn1/6R1/8/8 w", 1, 1},
		{"ser-dia10", "rnbqkbnr/ppp1Rppp/2Q5/6B1/P7/3PP3/1PP2PPP/1N2KBNR b", 1, 10},
	} {
		s, err := Parse(c.text, nil)
		if err != nil {
			t.Fatal(err)
		}
		setup, err := rules.Chess().ParseFEN(c.fen)
		if err != nil {
			t.Fatal(err)
		}
		diagram, _, err := setup.Position()
		if err != nil {
			t.Fatal(err)
		}
		p, err := s.Pose(&diagram)
		if err != nil {
			t.Fatal(err)
		}
		found, err := p.Solve(t.Context(), rules.SolveOptions{})
		if err != nil || len(found.Lines) != c.solutions || len(found.Lines[0]) != c.moves {
			t.Fatalf("%s: %v, %v", c.text, found, err)
		}
		if j := p.Judge(found.Lines[0]); !p.HasKey() && j.Fit != Met {
			t.Errorf("%s: its solution is judged %+v", c.text, j)
		}
	}
}

func TestAnyMoveIsAGoal(t *testing.T) {
	found, err := posed(t, rules.Chess(), "k7/8/8/8/8/8/8/7K w", "~1", "").Solve(t.Context(), rules.SolveOptions{})
	if err != nil || len(found.Lines) != 3 {
		t.Errorf("got %d moves of a king in the corner, and %v", len(found.Lines), err)
	}
}
