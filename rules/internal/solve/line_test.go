package solve

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/boardpress/boardpress/rules/internal/engine"
	"github.com/boardpress/boardpress/rules/internal/fen"
	"github.com/boardpress/boardpress/rules/internal/setup"
	"github.com/boardpress/boardpress/rules/internal/solve/bound"
)

// ply is a move and the position before it.
type ply struct {
	before engine.State
	move   engine.Move
}

func isRare(m engine.Move) bool {
	return m.IsCastling() || m.Is(engine.EnPassant) || m.Is(engine.LongStep) || m.Promotion() != 0
}

// wander plays at random, with a liking for rare moves. It visits each line that could end in a mate, a stalemate or a rare check.
func wander(s engine.State, random *rand.Rand, visit func([]ply, End)) {
	var line []ply
	for len(line) < 150 {
		legal := s.Legal(nil)
		if len(legal) == 0 {
			return
		}
		for _, m := range legal {
			for _, end := range []End{Mate, Stalemate, Check} {
				if (end != Check || m.IsCastling() || m.Is(engine.EnPassant)) && end.holds(after(&s, m)) {
					visit(append(line, ply{s, m}), end)
				}
			}
		}
		if rare := slices.DeleteFunc(slices.Clone(legal), func(m engine.Move) bool { return !isRare(m) }); len(rare) > 0 && random.IntN(3) == 0 {
			legal = rare
		}
		m := legal[random.IntN(len(legal))]
		line = append(line, ply{s, m})
		s.Play(m)
	}
}

// goalOf returns one of the goals that a move reaches.
func goalOf(last ply, end End, random *rand.Rand) Goal {
	switch choice := random.IntN(4); {
	case choice == 0:
		return Goal{Board: after(&last.before, last.move)}
	case choice == 1 && !last.move.IsCastling():
		m := last.move
		return Goal{End: end, Capture: m.Is(engine.Captures), EnPassant: m.Is(engine.EnPassant), Last: &engine.Query{Man: m.Man()}}
	}
	return Goal{End: end}
}

// holdBoundsTo follows a solution as the search would, without pictures and with them.
func holdBoundsTo(t *testing.T, line []ply, problem Problem) {
	const mostDrawingSteps = 10_000
	search, steps := newSearch(t.Context(), &line[0].before, problem, Options{}), 0
	drawn := search.draw(func(more int) bool { steps += more; return steps < mostDrawingSteps })
	for _, pictures := range []*bound.Pictures{nil, drawn} {
		w := search.newWorker()
		for i, p := range line {
			left := problem.movesLeft(&p.before, len(line)-i)
			isListed := pictures == nil || i == len(line)-1 || w.pruner.Shortlist(pictures, w.line).Allows(p.move)
			inFocus := slices.Contains(w.candidates(w.frame(i), &p.before, w.focus(&p.before, left, i)), p.move)
			if w.line = append(w.line, p.move); !isListed || !inFocus || !w.mayReachGoal(&p.before, p.move, left) {
				t.Fatalf("%s: %+v, drawn %v: the last move of %x is pruned", setup.FEN(search.root), problem, pictures != nil, w.line)
			}
		}
	}
}

// A plain search cannot check long problems, but a line that was played must pass every bound.
func TestBoundsKeepALongLine(t *testing.T) {
	for _, c := range []struct{ game, keys, fen string }{
		{"chess", "", "r3k2r/1p4p1/8/2P2P2/2p2p2/8/1P4P1/R3K2R w KQkq - 0 1"},
		{"chess", "", "4k3/3p1p2/8/4P3/8/8/8/R3K2R w KQ - 0 1"},
		{"chess", "", "r3k2r/1P4P1/8/8/4p3/8/3P1P2/4K3 w kq - 0 1"},
		{"chess", "", "7k/5ppp/8/4PPP1/1ppp4/8/PPP5/K7 w - - 0 1"},
		{"chess", "", "kbr5/1p6/8/2P5/8/8/6B1/1R2N1Q1 w - - 0 1"},
		{"chess", "", "rnbqk/ppppp/5/PPPPP/RNBQK w - - 0 1"},
		{"chess", "", "k1n2b/1p2p1/6/2P3/6/6/6/1P1P2/R1B2K w - - 0 1"},
		{"chess", "", "k3r/1p3/2*2/3P1/QB2K w - - 0 1"},
		{"chess", "", "k8r/1p8/10/2P7/10/10/5P4/RQ7K w - - 0 1"},
		{"chess", "men: {N: nN, B: mBcF}", "kn1b1/1p3/5/3P1/NRB1K w - - 0 1"},
		{"berolina", "", "r3k3/1p1p4/8/2P5/5p2/8/4P1P1/4K2R w Kq - 0 1"},
		{"einstein", "", "r3k3/1p1p4/8/2P5/5p2/8/3QP1P1/4K2R w Kq - 0 1"},
		{"nightrider", "", "kn3/1p3/5/3P1/NRN1K w - - 0 1"},
		{"grasshopper", "", "kg3/1p3/5/3P1/GRG1K w - - 0 1"},
	} {
		t.Run(cmp.Or(c.keys, c.game), func(t *testing.T) {
			t.Parallel()
			game := readGame(t, "name: Test\nparent: "+c.game+"\n"+c.keys)
			record, err := fen.Parse(c.fen, game.Dialect())
			if err != nil {
				t.Fatal(err)
			}
			start, _, err := setup.Build(engine.Compile(game, record.Files, record.Ranks), record)
			if err != nil {
				t.Fatal(err)
			}
			random := rand.New(rand.NewPCG(*seed, 2))
			for tried := 0; tried < 6**rounds; {
				wander(start, random, func(line []ply, end End) {
					if isRare(line[len(line)-1].move) || random.IntN(10) == 0 {
						tried++
						line = line[max(len(line)-1-random.IntN(12), 0):]
						holdBoundsTo(t, line, Problem{Play: Help, Turns: len(line), Goal: goalOf(line[len(line)-1], end, random)})
					}
				})
			}
		})
	}
}
