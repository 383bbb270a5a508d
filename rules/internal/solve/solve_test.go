package solve

import (
	"cmp"
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/boardpress/boardpress/internal/base/source"
	"github.com/boardpress/boardpress/rules/internal/definition"
	"github.com/boardpress/boardpress/rules/internal/engine"
	"github.com/boardpress/boardpress/rules/internal/fen"
	"github.com/boardpress/boardpress/rules/internal/setup"
	"github.com/boardpress/boardpress/rules/internal/spec"
)

var (
	rounds = flag.Int("rounds", 1, "how many times the usual number of random positions to solve")
	seed   = flag.Uint64("seed", 19, "chooses the random positions")
)

// plainSearch tries every move, and remembers nothing.
type plainSearch struct {
	Problem
	first engine.Side
	lines [][]engine.Move
}

func after(s *engine.State, m engine.Move) *engine.State {
	next := *s
	next.Play(m)
	return &next
}

func (p *plainSearch) goals(s *engine.State) (reaching, legal int) {
	for _, m := range s.Legal(nil) {
		if legal++; p.Goal.Reached(m, after(s, m)) {
			reaching++
		}
	}
	return reaching, legal
}

// hasDuty is asked only of self play, in which the second player finishes.
func (p *plainSearch) hasDuty(s *engine.State) bool {
	if p.Reflex == NoReflex || p.Reflex == SemiReflex && s.Turn == p.first {
		return false
	}
	reaching, _ := p.goals(s)
	return reaching > 0
}

func (p *plainSearch) search(s *engine.State, line []engine.Move, turns int) {
	if p.endsForced() && turns == 1 {
		if reaching, legal := p.goals(s); reaching > 0 && (reaching == legal || p.Reflex != NoReflex) {
			p.lines = append(p.lines, slices.Clone(line))
		}
		return
	}
	if p.hasDuty(s) {
		return
	}
	for _, m := range s.Legal(nil) {
		next, left := *s, turns
		if next.Play(m); next.Turn != s.Turn {
			left--
		}
		again := p.Play == Series || (p.Play == SeriesHelp || p.Play == SeriesSelf) && left > 1
		switch {
		case p.hasKey():
			if p.succeeds(s, m, turns) {
				p.lines = append(p.lines, []engine.Move{m})
			}
		case turns == 1 && p.Goal.Reached(m, &next):
			p.lines = append(p.lines, append(slices.Clone(line), m))
		case left > 0 && !again:
			p.search(&next, append(line, m), left)
		case left > 0 && !next.InCheck():
			next.Pass()
			p.search(&next, append(line, m), left)
		}
	}
}

func (p *plainSearch) succeeds(s *engine.State, m engine.Move, turns int) bool {
	next := after(s, m)
	if (s.Turn == p.first) == (p.Play == Direct) && (turns == 1 || !p.Exact) && p.Goal.Reached(m, next) {
		return true
	}
	if turns == 1 {
		return false
	}
	if p.hasDuty(next) {
		return next.Turn != p.first
	}
	replies := next.Legal(nil)
	attacking := next.Turn == p.first
	settled := slices.ContainsFunc(replies, func(reply engine.Move) bool { return p.succeeds(next, reply, turns-1) == attacking })
	return settled == attacking && len(replies) > 0
}

func readGame(t *testing.T, text string) *spec.Definition {
	parents := func(name string) (*spec.Definition, error) {
		text, _ := definition.Builtin(name)
		return readGame(t, text), nil
	}
	game, faults := definition.Read(source.New("game.yaml", text), parents, true)
	if len(faults) > 0 {
		t.Fatal(faults)
	}
	return game
}

// scatter crowds a few men round a king, at an edge or at home, where mates and stalemates are near.
func scatter(r *engine.Rules, random *rand.Rand) (engine.State, bool) {
	board := slices.Repeat([]string{"1"}, 64)
	place := func(cell int, man string) {
		if board[cell] == "1" && (!strings.EqualFold(man, "p") || cell >= 8 && cell < 56) {
			board[cell] = man
		}
	}
	rights, king := "-", []int{0, 7, 4, 24, 56, 63, 60, 9}[random.IntN(8)]
	if random.IntN(4) == 0 && r.Castling.Allowed {
		rights, king = "KQkq", 4
		for i, man := range strings.Split("KRRrr", "") {
			if i == 0 || random.IntN(2) == 0 {
				place([]int{60, 56, 63, 0, 7}[i], man)
			}
		}
	}
	place(king, "k")
	near := func() int {
		return 8*min(max(king/8+random.IntN(7)-3, 0), 7) + min(max(king%8+random.IntN(7)-3, 0), 7)
	}
	if rights == "-" {
		place(near(), "K")
	}
	for range 2 + random.IntN(6) {
		man := r.Spec.Men[random.IntN(len(r.Spec.Men))]
		letter := man.Letter
		if man.Royal || random.IntN(4) == 0 {
			letter = "P"
		}
		if random.IntN(2) == 0 {
			letter = strings.ToLower(letter)
		}
		place(near(), letter)
	}
	var ranks []string
	for rank := range slices.Chunk(board, 8) {
		text := strings.Join(rank, "")
		for n := 8; n > 1; n-- {
			text = strings.ReplaceAll(text, strings.Repeat("1", n), fmt.Sprint(n))
		}
		ranks = append(ranks, text)
	}
	record, err := fen.Parse(fmt.Sprint(strings.Join(ranks, "/"), " ", "wb"[random.IntN(2):][:1], " ", rights, " - 0 2"), r.Spec.Dialect())
	if err != nil {
		return engine.State{}, false
	}
	s, _, err := setup.Build(r, record)
	if err != nil || s.KingAttacked(s.Turn.Other()) {
		return s, false
	}
	if i := slices.IndexFunc(s.Legal(nil), func(m engine.Move) bool { return m.Is(engine.LongStep) }); i >= 0 && !r.Spec.Traits.Series {
		s.Play(s.Legal(nil)[i])
	}
	return s, true
}

// randomProblem mostly lets White finish, as it is Black's king that is hemmed in.
func randomProblem(s *engine.State, random *rand.Rand) Problem {
	p := Problem{Play: Help, Turns: 3, Goal: Goal{End: []End{Mate, Mate, Stalemate}[random.IntN(3)]}}
	white, moves := s.Turn == engine.White, len(s.Legal(nil))
	switch choice := random.IntN(8); {
	case s.Rules.Spec.Traits.Series:
		p.Turns = 1
	case white && choice < 2:
		p.Play, p.Exact = Direct, choice == 0
	case white && choice < 4:
		p.Play = Series
	case white && choice == 4:
		p.Play = HelpSelf
	case white:
	case choice < 3:
		p.Play = SeriesHelp
	case choice == 3:
		p.Play, p.Turns, p.Reflex = Self, 4, Reflex(random.IntN(3))
	case choice == 4:
		p.Play, p.Reflex = SeriesSelf, Reflex(random.IntN(3))
	case moves < 10:
		p.Turns = 4
	default:
		p.Turns = 2
	}
	switch random.IntN(20) {
	case 0:
		p.Goal.End = Check
	case 1:
		p.Goal.Last = &engine.Query{Man: engine.Kind(1 + random.IntN(int(s.Rules.NumKinds)))}
	case 2:
		p.Goal.Capture = true
	case 3:
		p.Goal.EnPassant, p.Goal.End = true, End(random.IntN(3))
	case 4:
		p.Goal.Last, p.Goal.End = &engine.Query{Man: engine.Kind(1 + random.IntN(int(s.Rules.NumKinds)))}, Check
	case 5:
		if target := *s; !p.hasKey() && !p.endsForced() && playRandomly(&target, p, random) {
			p.Goal = Goal{Board: &target}
		}
	case 6:
		p.Goal.Target, p.Goal.End = engine.Place{File: uint8(1 + random.IntN(8)), Rank: uint8(1 + random.IntN(8))}, End(random.IntN(3))
	}
	return p
}

func playRandomly(s *engine.State, p Problem, random *rand.Rand) bool {
	for turns := p.Turns - 1; turns >= 0; turns-- {
		legal := s.Legal(nil)
		if len(legal) == 0 {
			return false
		}
		if s.Play(legal[random.IntN(len(legal))]); turns > 0 && p.movesAgain(turns) {
			if s.InCheck() {
				return false
			}
			s.Pass()
		}
	}
	return true
}

func TestPruningLosesNothing(t *testing.T) {
	for _, c := range []struct {
		game, keys string
		positions  int
	}{
		{"chess", "", 150}, {"einstein", "", 20}, {"berolina", "", 12}, {"nightrider", "", 12}, {"grasshopper", "", 12},
		{"shatranj", "", 12}, {"progressivescottish", "", 12}, {"progressiveitalian", "", 20}, {"atomic", "", 10},
		{"chess", "men: {N: nN, B: mBcF}", 12},
		{"chess", "conditions: {black-plays: longest}", 12}, {"chess", "conditions: {checkless: true}", 8},
		{"chess", "conditions: {grid: true}", 8}, {"chess", "conditions: {annan: true}", 8}, {"chess", "effects: {circe: true}", 8},
		{"chess", "conditions: {exclusive: true}", 8}, {"chess", "conditions: {madrasi: true}", 8},
	} {
		t.Run(cmp.Or(c.keys, c.game), func(t *testing.T) {
			t.Parallel()
			r := engine.Compile(readGame(t, "name: Test\nparent: "+c.game+"\n"+c.keys), 8, 8)
			general, random, sound := r.WithoutFastPaths(), rand.New(rand.NewPCG(*seed, 1)), 0
			for n := 0; n < c.positions**rounds; {
				s, ok := scatter(r, random)
				if !ok {
					continue
				}
				// Most problems have no solution, and so little to lose.
				problem := randomProblem(&s, random)
				if random.IntN(20) == 0 || len(Solve(t.Context(), &s, problem, Options{Max: 1, Positions: 1 << 40}).Lines) > 0 {
					n++
					sound += min(compareSearches(t, &s, general, problem), 1)
				}
			}
			if sound == 0 {
				t.Error("no problem has a solution")
			}
		})
	}
}

// compareSearches solves with the pictures drawn beforehand, and as usual.
func compareSearches(t *testing.T, s *engine.State, general *engine.Rules, problem Problem) (solutions int) {
	slow := *s
	slow.Rules = general
	plain := plainSearch{Problem: problem, first: s.Turn}
	plain.search(&slow, nil, problem.Turns)
	slices.SortFunc(plain.lines, slices.Compare)
	for _, drawn := range []bool{false, true} {
		search := newSearch(t.Context(), s, problem, Options{Positions: 1 << 40})
		if drawn {
			search.studio.pictures.Store(search.draw(func(int) bool { return true }))
		}
		found := search.run()
		if slices.SortFunc(found.Lines, slices.Compare); !found.Complete || !slices.EqualFunc(found.Lines, plain.lines, slices.Equal) {
			t.Errorf("%s: %+v, drawn %v: %d solutions, want %d", setup.FEN(s), problem, drawn, len(found.Lines), len(plain.lines))
		}
	}
	return len(plain.lines)
}
