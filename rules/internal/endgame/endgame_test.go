package endgame

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/boardpress/boardpress/internal/base/source"
	"github.com/boardpress/boardpress/internal/testenv"
	"github.com/boardpress/boardpress/rules/internal/definition"
	"github.com/boardpress/boardpress/rules/internal/engine"
	"github.com/boardpress/boardpress/rules/internal/fen"
	"github.com/boardpress/boardpress/rules/internal/setup"
	"github.com/boardpress/boardpress/rules/internal/spec"
)

var exhaustive = flag.Bool("exhaustive", false, "build the large tables too, and try many more small ones")

// define reads a built-in game by its name, or the changes that a text makes to chess.
func define(tb testing.TB, text string) *spec.Definition {
	if builtin, found := definition.Builtin(text); found {
		text = builtin
	} else {
		text = "name: Test\nparent: chess\n" + text
	}
	game, faults := definition.Read(source.New("game.yaml", text), func(name string) (*spec.Definition, error) { return define(tb, name), nil }, true)
	if len(faults) > 0 {
		tb.Fatal(faults)
	}
	return game
}

type sizedGame struct {
	text         string
	files, ranks int
}

var compiled = map[sizedGame]*engine.Rules{}

func position(tb testing.TB, game, text string) *engine.State {
	def := define(tb, game)
	record, err := fen.Parse(text, def.Dialect())
	if err != nil {
		tb.Fatal(err)
	}
	key := sizedGame{game, record.Files, record.Ranks}
	if compiled[key] == nil {
		compiled[key] = engine.Compile(def, record.Files, record.Ranks)
	}
	s, _, err := setup.Build(compiled[key], record)
	if err != nil {
		tb.Fatal(err)
	}
	return &s
}

func probe(tb testing.TB, s *engine.State, options Options) Answer {
	tb.Helper()
	answer, err := Probe(context.Background(), s, options)
	if err != nil {
		tb.Fatal(setup.FEN(s), err)
	}
	return answer
}

func holdToRow(t *testing.T, row string) {
	fields := strings.Split(row, "\t")
	answer := probe(t, position(t, "chess", fields[0]), Options{})
	got := map[spec.Fate]string{spec.Win: "win", spec.Draw: "draw", spec.Loss: "loss"}[answer.Fate] + "\t"
	if answer.Fate != spec.Draw {
		got += fmt.Sprint(answer.Mate)
	}
	if want := fields[1] + "\t" + fields[2]; got != want {
		t.Errorf("%s: got %q, want %q", fields[0], got, want)
	}
}

// The longest mates are Kirill Kryukov's.
func TestLongestMates(t *testing.T) {
	holdToRow(t, "8/8/8/5k2/8/8/1Q6/K7 w - -\twin\t10")
	holdToRow(t, "8/8/8/1k6/8/8/K5P1/8 w - -\twin\t28")
	holdToRow(t, "8/8/8/8/7B/8/3k4/K2B4 w - -\twin\t19")
}

func TestSharedRows(t *testing.T) {
	text, err := os.ReadFile(testenv.Shared(t, "problems/endgames.tsv"))
	if err != nil {
		t.Fatal(err)
	}
	for _, row := range strings.Split(strings.TrimSuffix(string(text), "\n"), "\n")[1:] {
		if *exhaustive || strings.Count(row, "/") != 7 {
			holdToRow(t, row)
		}
	}
}

// Marc Bourzutschky counted these to the capture of the bishop.
func TestConversion(t *testing.T) {
	for text, want := range map[string]int{"6/6/6/1k1b2/6/1KR3 w": 42, "8/8/8/1k1b4/8/1KR5 w": 110} {
		if got := probe(t, position(t, "chess", text), Options{}); got.Fate != spec.Win || got.Conversion != want {
			t.Errorf("%s: got %+v, want a win in %d", text, got, want)
		}
	}
}

// graph is every position that some lead to, by the engine's legal moves.
type graph struct {
	states []engine.State
	ids    map[uint64]int
	edges  [][]edge
}

type edge struct {
	to       int
	converts bool
}

func (g *graph) id(s *engine.State) int {
	if _, known := g.ids[s.Key()]; !known {
		g.ids[s.Key()] = len(g.states)
		g.states = append(g.states, *s)
	}
	return g.ids[s.Key()]
}

type plainValue struct {
	fate  spec.Fate // PlayOn until it is known to be won or lost
	moves int
}

func explore(root *engine.State, aim Aim) (*graph, []plainValue) {
	g := &graph{ids: map[uint64]int{}}
	var ends []plainValue
	for i := g.id(root); i < len(g.states); i++ {
		s := g.states[i]
		var edges []edge
		var end plainValue
		switch v := s.Verdict(); {
		case v.Cause == engine.InPlay:
			for _, m := range s.Legal(nil) {
				next := s
				next.Play(m)
				edges = append(edges, edge{g.id(&next), m.Is(engine.Captures) || m.Promotion() != 0})
			}
		case aim.Only != engine.InPlay:
			if v.Cause == aim.Only && s.Turn != aim.Side {
				end.fate = spec.Loss
			}
		case v.Fate != spec.Draw && v.Winner() == s.Turn:
			end.fate = spec.Win
		case v.Fate != spec.Draw:
			end.fate = spec.Loss
		}
		g.edges, ends = append(g.edges, edges), append(ends, end)
	}
	return g, ends
}

// iterate passes over all positions again and again. Given the results, it counts to conversion.
func (g *graph) iterate(ends, results []plainValue) []plainValue {
	values := slices.Clone(ends)
	has := func(e edge, fate spec.Fate, most int) bool {
		if e.converts && results != nil {
			return results[e.to].fate == fate && most >= 0
		}
		return values[e.to].fate == fate && values[e.to].moves <= most
	}
	for n, last := 0, 0; n <= last+2; n++ {
		for _, fate := range []spec.Fate{spec.Win, spec.Loss} {
			for i, edges := range g.edges {
				if values[i].fate == spec.PlayOn && edges != nil &&
					(fate == spec.Win && slices.ContainsFunc(edges, func(e edge) bool { return has(e, spec.Loss, n-1) }) ||
						fate == spec.Loss && !slices.ContainsFunc(edges, func(e edge) bool { return !has(e, spec.Win, n) })) {
					values[i], last = plainValue{fate, n}, n
				}
			}
		}
	}
	return values
}

func TestTablesAgreeWithForwardIteration(t *testing.T) {
	const narrow = "start: 2k/ppp/3/3/PPP/2K w - - 0 1\ncastling: false\n"
	for _, c := range []struct {
		name, game, fen string
		aim             Aim
	}{
		{name: "rook and knight", game: "chess", fen: "k2n/4/4/1R1K w"},
		{name: "two bishops", game: "chess", fen: "k4/5/5/2BBK b"},
		{name: "five men", game: "chess", fen: "k1n/3/3/KRB w"},
		{name: "holes", game: "chess", fen: "k4/5/2*2/5/1R2K w"},
		{name: "en passant", game: narrow + "men: {P: {promotes: R}}", fen: "2k/p2/3/3/1P1/2K w"},
		{name: "Berolina pawns", game: narrow + "men: {P: {moves: fmF fcW, promotes: R}}", fen: "2k/p2/3/3/P2/2K w"},
		{name: "optional promotion", game: "men: {N: {promotes: {to: R, may: last 2 ranks}}}", fen: "k3/4/4/4/1N1K w"},
		{name: "grasshopper", game: "men: {N: {moves: gQ}}", fen: "k2n/4/4/1R1K w"},
		{name: "cannon and horse", game: "men: {N: {moves: nN}, B: {moves: mR cpR}}", fen: "k3/4/4/1BNK w"},
		{name: "two routes", game: "men: {N: {moves: nN N}, Q: {moves: R W fF}}", fen: "k2n/4/4/1Q1K w"},
		{name: "silver", game: "men: {B: {moves: F fW}}", fen: "k3/4/4/1BBK w"},
		{name: "palaces", game: "xiangqi", fen: "3k5/4a4/9/9/9/9/9/9/4P4/4K4 w"},
		{name: "bare king", game: "shatranj", fen: "k2n/4/4/1R1K w"},
		{name: "compulsory capture", game: "antichess", fen: "n3/4/4/1R1K w"},
		{name: "goal", game: "ends: {goal: {men: K, on: [c3]}}", fen: "k3/4/4/1R1K w"},
		{name: "Madrasi", game: "conditions: {madrasi: true}", fen: "k2r/4/4/1R1K w"},
		{name: "longest moves", game: "conditions: {black-plays: longest}", fen: "k2n/4/4/1R1K w"},
		{name: "grid", game: "conditions: {grid: true}", fen: "k2n/4/4/1Q1K w"},
		{name: "stalemate", game: "makruk", fen: "k3/4/4/1MMK w", aim: Aim{engine.Stalemate, engine.White}},
		{name: "mate alone", game: "ends: {stalemate: loss}", fen: "k2n/4/4/1R1K w", aim: Aim{engine.Mate, engine.White}},
	} {
		t.Run(c.name, func(t *testing.T) {
			g, ends := explore(position(t, c.game, c.fen), c.aim)
			mates := g.iterate(ends, nil)
			conversions := g.iterate(ends, mates)
			if !slices.ContainsFunc(mates, func(v plainValue) bool { return v.moves > 1 }) {
				t.Error("nothing here takes two moves")
			}
			tried := rand.New(rand.NewPCG(1, 2)).Perm(len(g.states))
			if !*exhaustive {
				tried = tried[:min(len(tried), 1500)]
			}
			for _, i := range append([]int{0}, tried...) {
				got, want := probe(t, &g.states[i], Options{Aim: c.aim}), mates[i]
				if want.fate == spec.PlayOn {
					want.fate = spec.Draw
				}
				if got.Fate != want.fate || got.Mate != want.moves || got.Conversion != conversions[i].moves {
					t.Fatalf("%s: got %+v, want %+v and conversion in %d", setup.FEN(&g.states[i]), got, want, conversions[i].moves)
				}
			}
		})
	}
}

func TestRefusals(t *testing.T) {
	for _, c := range [][3]string{
		{"chess", "4k3/pp6/8/8/8/8/PP6/4K3 w", "6 men"},
		{"chess", "4k3/r7/8/8/8/8/PR6/4K3 w", "million positions"},
		{"chess", "4k3/8/8/8/8/8/8/4K2R w K -", "castle"},
		{"chess", "4k3/8/8/8/8/8/8/4R2K w", "Black is in check"},
		{"atomic", "4k3/8/8/8/8/8/8/R6K w", "no endgame tables for Atomic"},
		{"crazyhouse", "4k3/8/8/8/8/8/8/R6K w", "no endgame tables"},
		{"threecheck", "4k3/8/8/8/8/8/8/R6K w", "no endgame tables"},
		{"ends: {repetition-decides: true}", "k3/4/4/1N1K w", "repetition"},
		{"men: {N: {promotes: {to: R, may: last rank}}, R: {promotes: {to: N, may: last rank}}}", "k3/4/4/1N1K w", "circle"},
	} {
		if _, err := Probe(context.Background(), position(t, c[0], c[1]), Options{}); err == nil || !strings.Contains(err.Error(), c[2]) {
			t.Errorf("%s, %s: got %v, want %q", c[0], c[1], err, c[2])
		}
	}
}

func TestStoredTablesAreReadUnlessDamaged(t *testing.T) {
	s, steps := position(t, "chess", "5/5/1k3/2r2/K1Q2 w"), 0
	options := Options{Folder: t.TempDir(), Game: func() string { return "chess" }, Progress: func(int, int) { steps++ }}
	stepsOfProbe := func() int {
		forget()
		steps = 0
		if got := probe(t, s, options); got.Mate != 17 {
			t.Errorf("got %+v", got)
		}
		return steps
	}
	cold, warm := stepsOfProbe(), stepsOfProbe()
	files, _ := filepath.Glob(filepath.Join(options.Folder, "*"))
	for _, file := range files {
		if err := os.Truncate(file, 100); err != nil {
			t.Fatal(err)
		}
	}
	if damaged := stepsOfProbe(); warm > cold/5 || damaged < cold/2 {
		t.Errorf("%d steps at first, %d with the files, and %d once they were cut", cold, warm, damaged)
	}
}

func TestAnInterruptedTableIsNotKept(t *testing.T) {
	forget()
	s := position(t, "chess", "5/5/1k3/2r2/K1Q2 w")
	ctx, cancel := context.WithCancel(context.Background())
	defer cancel()
	_, err := Probe(ctx, s, Options{Progress: func(done, total int) {
		if done > total/2 {
			cancel()
		}
	}})
	if got := probe(t, s, Options{}); !errors.Is(err, context.Canceled) || got.Mate != 17 {
		t.Errorf("got %v, and then %+v", err, got)
	}
}

func BenchmarkFourMen(b *testing.B) {
	s := position(b, "chess", "8/8/8/8/2r5/8/2k5/K6Q w")
	for b.Loop() {
		forget()
		probe(b, s, Options{})
	}
}
