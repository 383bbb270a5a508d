package stockfish_test

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/boardpress/boardpress/internal/testenv"
	"github.com/boardpress/boardpress/notation"
	"github.com/boardpress/boardpress/rules"
)

var (
	sections   = flag.Int("sections", 60, "how many random sections to read")
	dataFolder = flag.String("data", "", "the absolute path of a folder with an ini file, perft.tsv and games.tsv, in place of the shared one")
)

func TestShared(t *testing.T) {
	if filepath.IsAbs(*dataFolder) {
		checkFolder(t, *dataFolder)
		return
	}
	folder := testenv.Shared(t, "fairy-stockfish")
	names, variants := readRows(t, filepath.Join(folder, "variants.tsv"))
	played := checkFolder(t, folder)
	for _, name := range names {
		if missing := variants[name][0][3]; !slices.Contains(played, name) && !isNarrowed() && !strings.Contains(missing, "flip-or-enclosing-drop") {
			t.Errorf("%s is refused", name)
		}
	}
}

// isNarrowed reports whether only some of the variants have been asked for.
func isNarrowed() bool { return strings.Contains(flag.Lookup("test.run").Value.String(), "/") }

func TestOwnSections(t *testing.T) {
	for _, folder := range []string{"testdata/men", "testdata/moves", "testdata/ends"} {
		names, _ := readRows(t, folder+"/perft.tsv")
		if played := checkFolder(t, folder); len(played) != len(names) && !isNarrowed() {
			t.Errorf("of %v, only %v are played", names, played)
		}
	}
}

// checkFolder holds each variant to the counts and games that ffish gave. It skips those that are refused.
func checkFolder(t *testing.T, folder string) (played []string) {
	files, _ := filepath.Glob(filepath.Join(folder, "*.ini"))
	if len(files) != 1 {
		t.Fatalf("%s has %d ini files", folder, len(files))
	}
	ini, err := os.ReadFile(files[0])
	if err != nil {
		t.Fatal(err)
	}
	names, counts := readRows(t, filepath.Join(folder, "perft.tsv"))
	_, games := readRows(t, filepath.Join(folder, "games.tsv"))
	for _, name := range names {
		t.Run(name, func(t *testing.T) {
			v, faults := rules.ReadDefinition("variants.ini#"+name, ini)
			if v == nil {
				t.Skip(faults)
			}
			played = append(played, name)
			if copied, _ := rules.ReadDefinition("copy.yaml", []byte(v.Definition())); copied == nil || copied.Fingerprint() != v.Fingerprint() {
				t.Errorf("this does not read back as the same game:\n%s", v.Definition())
			}
			t.Run("counts", func(t *testing.T) { checkCounts(t, v, counts[name]) })
			t.Run("games", func(t *testing.T) { checkGames(t, v, games[name]) })
		})
	}
	return played
}

// readRows returns the variants in order, and each one's rows without their first two columns.
func readRows(t *testing.T, path string) (names []string, rows map[string][][]string) {
	raw, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	rows = map[string][][]string{}
	for _, line := range strings.Split(strings.TrimRight(string(raw), "\n"), "\n")[1:] {
		row := strings.Split(line, "\t")
		if rows[row[0]] == nil {
			names = append(names, row[0])
		}
		rows[row[0]] = append(rows[row[0]], row[2:])
	}
	return names, rows
}

func position(t *testing.T, v *rules.Variant, fen string) rules.Position {
	p, err := v.Position(fen)
	if err != nil {
		t.Fatalf("%s: %v", fen, err)
	}
	return p
}

func checkCounts(t *testing.T, v *rules.Variant, rows [][]string) {
	for _, row := range rows {
		depth, _ := strconv.Atoi(row[1])
		want, _ := strconv.ParseUint(row[2], 10, 64)
		p := position(t, v, row[0])
		if len(row) > 3 && depth == 1 {
			checkMoves(t, &p, row[0], strings.Fields(row[3]))
		}
		if got, err := p.Perft(t.Context(), depth); got != want || err != nil {
			t.Fatalf("%s depth %d: got %d, %v; want %d", row[0], depth, got, err, want)
		}
	}
}

// checkMoves reads every legal move, in the engine's SAN.
func checkMoves(t *testing.T, p *rules.Position, fen string, sans []string) {
	extra := p.Legal()
	for _, san := range sans {
		m, err := notation.ParseMove(p, san, notation.Style{})
		if err != nil {
			t.Fatalf("%s: %v", fen, err)
		}
		extra = slices.DeleteFunc(extra, func(other rules.Move) bool { return other == m })
	}
	if len(extra) > 0 && len(p.Legal()) != len(sans) { // the engine can spell two moves alike
		san, _ := notation.FormatMove(p, extra[0], notation.Style{})
		t.Fatalf("%s: %s should not be legal", fen, san)
	}
}

func checkGames(t *testing.T, v *rules.Variant, rows [][]string) {
	for _, row := range rows {
		start, score, final, result := row[0], row[2], row[3], row[4]
		p := position(t, v, start)
		if own := v.Start(); essentials(own.FEN()) != essentials(start) {
			t.Errorf("the start is %s, want %s", own.FEN(), start)
		}
		for _, san := range strings.Fields(score) {
			m, err := notation.ParseMove(&p, san, notation.Style{})
			if err != nil {
				t.Fatalf("%s: %v", p.FEN(), err)
			}
			p.Play(m)
		}
		if essentials(p.FEN()) != essentials(final) {
			t.Fatalf("the game ends in\n%s, want\n%s", p.FEN(), final)
		}
		// The engine also draws a game for want of men, which is for the players to agree.
		if got := p.Outcome().Result.String(); got != result && (got != "*" || result != "1/2-1/2") {
			t.Errorf("%s: the result is %s, want %s", final, got, result)
		}
		checkAsPGN(t, v, start, score, result)
	}
}

// checkAsPGN makes sure that the reader of whole games finds no fault, in marks or in the result.
func checkAsPGN(t *testing.T, v *rules.Variant, start, score, result string) {
	text := fmt.Sprintf("[FEN %q]\n[Result %q]\n\n%s %s\n", start, result, score, result)
	err := notation.CheckPGN(strings.NewReader(text), notation.PGNOptions{Variant: v}, func(c notation.CheckedGame) error {
		if len(c.Diagnostics) > 0 || c.Game.Plies != len(strings.Fields(score)) {
			t.Errorf("as PGN, %d plies: %v", c.Game.Plies, c.Diagnostics)
		}
		return nil
	})
	if err != nil {
		t.Error(err)
	}
}

// essentials keeps the men, the hands in any order, the turn, the checks and the move number.
func essentials(fen string) string {
	fields := strings.Fields(strings.ReplaceAll(fen, "~", ""))
	board, hands, _ := strings.Cut(strings.TrimSuffix(fields[0], "]"), "[")
	checks := ""
	if i := slices.IndexFunc(fields[1:], func(f string) bool { return strings.Contains(f, "+") }); i >= 0 {
		checks = fields[i+1]
	}
	return fmt.Sprint(board, string(slices.Sorted(slices.Values([]byte(hands)))), fields[1], checks, fields[len(fields)-1])
}
