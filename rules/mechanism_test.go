package rules_test

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/boardpress/boardpress/notation"
	"github.com/boardpress/boardpress/rules"
)

func TestSpareKingsAndPromotionLimits(t *testing.T) {
	duple := lookup(t, "spartan")
	free := define(t, "parent: spartan\ncheck: {spare-kings: free}\npromotion-limit: none", duple)
	oneQueen := define(t, "parent: chess\npromotion-limit: {Q: 1}\nmen: {P: {promotes: [Q]}}")
	for _, c := range []struct {
		game               *rules.Variant
		fen, move, refusal string
	}{
		{duple, "k6k/8/8/8/8/8/8/R3K3 w", "Rxa8+", ""},
		{duple, "k6k/8/8/8/8/8/8/1R2K3 b", "Kb8", ""},
		{duple, "k6k/8/8/8/8/8/8/1R2K2R b", "Kb8", "in check"},
		{free, "k6k/8/8/8/8/8/8/1R2K2R b", "Kb8", ""},
		{free, "k7/8/8/8/8/8/8/1R2K3 b", "Kb8", "in check"},
		{duple, "k7/8/8/8/8/8/7h/R3K3 b", "Hg1=K", ""},
		{duple, "k6k/8/8/8/8/8/7h/4K3 b", "Hg1=K", "cannot promote to a king here"},
		{free, "k6k/8/8/8/8/8/7h/4K3 b", "Hg1=K", ""},
		{oneQueen, "7k/P7/8/8/8/8/8/3QK3 w", "a8=Q", "nothing that it may become"},
	} {
		p := position(t, c.game, c.fen)
		m, err := notation.ParseMove(&p, c.move, notation.Style{})
		if (err == nil) != (c.refusal == "") || err != nil && !strings.Contains(err.Error(), c.refusal) {
			t.Errorf("%s, %s: got %v, want %q", c.fen, c.move, err, c.refusal)
		}
		if err != nil {
			continue
		}
		if written, _ := notation.FormatMove(&p, m, notation.Style{}); written != c.move {
			t.Errorf("%s: %s is written %s", c.fen, c.move, written)
		}
	}
}

func TestSolverAllowsForSpareKings(t *testing.T) {
	p := position(t, lookup(t, "spartan"), "k6k/8/1K6/8/8/8/6h1/3R4 b")
	for _, problem := range problemsAt(p, rand.New(rand.NewPCG(1, 1))) {
		compareWithPlainSearch(t, &p, problem)
	}
}

// The hooks are func values, through which a position could easily escape to the heap.
func TestPlayingAllocatesNothing(t *testing.T) {
	for _, id := range []string{"chess", "atomic", "hostage", "progressiveitalian", "magnetic"} {
		start := lookup(t, id).Start()
		m := start.Legal()[0]
		moves := make([]rules.Move, 0, 16)
		if n := testing.AllocsPerRun(10, func() {
			p := start
			after := p.After(p.AppendMoves(moves, rules.Query{Man: m.Man(), To: m.To()})[0])
			after.IsMate()
		}); n > 0 {
			t.Errorf("%s: %v allocations", id, n)
		}
	}
}
