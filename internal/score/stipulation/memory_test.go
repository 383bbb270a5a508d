package stipulation

import (
	"context"
	"reflect"
	"testing"

	"github.com/boardpress/boardpress/internal/base/cache"
	"github.com/boardpress/boardpress/rules"
)

func posed(t *testing.T, v *rules.Variant, fen, text, folder string) *Problem {
	t.Helper()
	pos, err := v.Position(fen)
	if err != nil {
		t.Fatal(err)
	}
	s, err := Parse(text, nil)
	if err != nil {
		t.Fatal(err)
	}
	p, err := s.Pose(&pos)
	if err != nil {
		t.Fatal(err)
	}
	p.Cache = folder
	return p
}

func TestVerdictsComeBackFromDisk(t *testing.T) {
	folder := t.TempDir()
	for text, fen := range map[string]string{
		"#2":     "k7/8/1K6/8/8/8/8/7R w",
		"h#2":    "7k/8/1P4K1/8/8/8/8/8 b",
		"ser-#2": "5K1k/7p/8/8/8/3N4/8/8 w",
		"PG 1.5": "rnbqkbnr/ppp1pppp/8/3P4/8/8/PPPP1PPP/RNBQKBNR b",
	} {
		p := posed(t, rules.Chess(), fen, text, folder)
		want := p.recall(t.Context(), "test", &p.Start, func(context.Context) Verdict { return p.prove(t.Context(), 0) })
		verdicts = cache.Memo[string, Verdict]{}
		got := p.recall(t.Context(), "test", &p.Start, func(context.Context) Verdict { return Verdict{} })
		if len(want.Solutions) == 0 || !reflect.DeepEqual(got, want) {
			t.Errorf("%s: got %+v, want %+v", text, got, want)
		}
	}
}

func TestAChangedParentIsAnotherQuestion(t *testing.T) {
	folder := t.TempDir()
	// Rh8 is mate only if the rook can go so far.
	for moves, want := range map[string]Soundness{"R": Sound, "W": NoSolution} {
		parent, faults := rules.ReadDefinition("p.yaml", []byte("name: Elder\nparent: chess\nmen: {R: {moves: "+moves+"}}"))
		child, more := rules.ReadDefinition("c.yaml", []byte("name: Younger\nparent: Elder"), parent)
		if child == nil {
			t.Fatal(faults, more)
		}
		if got := posed(t, child, "k7/8/1K6/8/8/8/8/7R w", "#1", folder).Prove(t.Context(), 0); got.Soundness != want {
			t.Errorf("with a rook that moves as %s: %+v", moves, got)
		}
	}
}

func TestACancelledSearchLeavesNoVerdict(t *testing.T) {
	p := posed(t, rules.Chess(), "kbK5/pp6/1P6/8/8/8/8/R7 w", "#2", t.TempDir()) // Morphy's 1 Ra6
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	p.recall(cancelled, "test", &p.Start, func(context.Context) Verdict { return Verdict{Soundness: NotProved} })
	if got := p.recall(t.Context(), "test", &p.Start, func(context.Context) Verdict { return p.prove(t.Context(), 0) }); got.Soundness != Sound {
		t.Errorf("got %+v", got)
	}
}
