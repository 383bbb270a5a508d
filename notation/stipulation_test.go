package notation_test

import (
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/boardpress/boardpress/internal/testenv"
	"github.com/boardpress/boardpress/notation"
	"github.com/boardpress/boardpress/rules"
)

// problemRow is a problem with the solutions that Popeye finds.
type problemRow struct {
	id, variant, fen, stipulation string
	solutions                     int // -1 where any one will do
	firstMoves                    []string
}

func readProblems(tb testing.TB, path string) (rows []problemRow) {
	tb.Helper()
	raw, err := os.ReadFile(path)
	if err != nil {
		tb.Fatal(err)
	}
	for _, line := range strings.Split(strings.TrimSpace(string(raw)), "\n")[1:] {
		f := strings.Split(line, "\t")
		row := problemRow{id: f[0], variant: f[1], fen: f[2], stipulation: f[3], firstMoves: strings.Fields(f[5])}
		row.solutions, err = strconv.Atoi(f[4])
		if err != nil {
			row.solutions = -1
		}
		rows = append(rows, row)
	}
	return rows
}

func solve(tb testing.TB, name, fen, text string, most int) ([]notation.Solution, bool) {
	tb.Helper()
	v := variant(tb, name)
	diagram := v.Start()
	if fen != "" {
		var err error
		diagram, err = v.Position(fen)
		if err != nil {
			tb.Fatal(err)
		}
	}
	stipulation, err := notation.ParseStipulation(text)
	if err != nil {
		tb.Fatal(err)
	}
	solutions, complete, err := stipulation.Solve(tb.Context(), &diagram, notation.Style{}, rules.SolveOptions{Max: most})
	if err != nil {
		tb.Fatal(err)
	}
	return solutions, complete
}

func (r problemRow) check(tb testing.TB) {
	solutions, complete := solve(tb, r.variant, r.fen, r.stipulation, max(-r.solutions, 0))
	if r.solutions < 0 {
		if len(solutions) != 1 || !strings.HasSuffix(solutions[0].Score, "#") {
			tb.Errorf("no mate among %v", solutions)
		}
		return
	}
	var first []string
	for _, s := range solutions {
		first = append(first, strings.TrimRight(s.Moves[0], "+#"))
	}
	slices.Sort(first)
	first = slices.Compact(first)
	if !complete || len(solutions) != r.solutions || !slices.Equal(first, r.firstMoves) {
		tb.Errorf("%d solutions (complete: %v) start %v; want %d that start %v", len(solutions), complete, first, r.solutions, r.firstMoves)
	}
}

func checkProblems(t *testing.T, path string) {
	for _, row := range readProblems(t, path) {
		t.Run(row.id, func(t *testing.T) { row.check(t) })
	}
}

func TestProblems(t *testing.T) { checkProblems(t, "testdata/problems.tsv") }

func TestSharedProblems(t *testing.T) { checkProblems(t, testenv.Shared(t, "problems/problems.tsv")) }

// Alain Brobecker's four, from Variant Chess 59.
var proofGames = []struct{ number, variant, stipulation, score string }{
	{"64", "guardian", "ending 3...Qd4#", "1 f3 c5 2 Kf2 Qd6 3 Ke3 Qd4#"},
	{"65", "guardian", "ending 4 R*#", "1 f4 Ng6 2 f5 Kh8 3 fxg6 fxg6 4 Rxf8#"},
	{"66", "guardian", "ending 4...Qxg1#", "1 f3 c6 2 Kf2 Qxh2 3 Rg1 Bb6+ 4 Kf1 Qxg1#"},
	{"67", "einstein", "ending 4...*ep#", "1 d3 a5 2 Be3 a4 3 Kd2 Ra5+ 4 b4 axb3#"},
}

func TestProofGamesAreUnique(t *testing.T) {
	for _, g := range proofGames {
		t.Run(g.number, func(t *testing.T) {
			if solutions, complete := solve(t, g.variant, "", g.stipulation, 0); !complete || len(solutions) != 1 || solutions[0].Score != g.score {
				t.Errorf("got %v, complete: %v", solutions, complete)
			}
		})
	}
}

func TestSharedMatesInTwo(t *testing.T) {
	raw, err := os.ReadFile(testenv.Shared(t, "corpus/pgn/mate-in-2.pgn"))
	if err != nil {
		t.Fatal(err)
	}
	puzzles := strings.Split(string(raw), `[FEN "`)[1:]
	for _, puzzle := range puzzles {
		fen, rest, _ := strings.Cut(puzzle, `"`)
		_, score, _ := strings.Cut(rest, "\n1.")
		key := strings.TrimRight(strings.Fields(strings.TrimLeft(score, "."))[0], "+#!")
		solutions, complete := solve(t, "chess", fen, "#2", 0)
		if !complete || !slices.ContainsFunc(solutions, func(s notation.Solution) bool { return strings.TrimRight(s.Moves[0], "+#") == key }) {
			t.Errorf("%s: %s is not among %v", fen, key, solutions)
		}
	}
	if len(puzzles) != 166 {
		t.Errorf("%d puzzles", len(puzzles))
	}
}

func TestWhoStarts(t *testing.T) {
	for text, want := range map[string]rules.Side{"#2": rules.White, "h#2": rules.Black, "h#2.5": rules.White, "hs#3": rules.White, "ser-h#5": rules.Black} {
		if s, err := notation.ParseStipulation(text); err != nil || s.String() != text || s.Turn(rules.Chess()) != want {
			t.Errorf("%s is read as %s, for %v: %v", text, s, s.Turn(rules.Chess()), err)
		}
	}
}

func TestStipulationFaults(t *testing.T) {
	for text, want := range map[string]string{
		"White wins": "not a stipulation", "#0": "no move at all", "h#999": "too long", "ending 3...": "not a stipulation",
	} {
		if _, err := notation.ParseStipulation(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", text, err, want)
		}
	}
}

func BenchmarkProofGames(b *testing.B) {
	for _, g := range proofGames {
		b.Run(g.number, func(b *testing.B) {
			for b.Loop() {
				solve(b, g.variant, "", g.stipulation, 0)
			}
		})
	}
}

func TestSharedProgressiveMates(t *testing.T) {
	raw, err := os.ReadFile(testenv.Shared(t, "corpus/progressive/checkmates.csv"))
	if err != nil {
		t.Fatal(err)
	}
	rows := strings.Split(strings.TrimSpace(string(raw)), "\n")[1:]
	for _, line := range rows {
		f := strings.Fields(strings.Split(line, `"`)[1])
		// The file leaves out castling rights; those that the men no longer allow are dropped.
		fen := f[0] + " " + f[1] + " KQkq - 0 " + f[2]
		problemRow{variant: "progressiveitalian", fen: fen, stipulation: "series " + f[2], solutions: -1}.check(t)
	}
	if len(rows) != 40 {
		t.Errorf("%d positions", len(rows))
	}
}
