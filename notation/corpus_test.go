package notation_test

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/boardpress/boardpress/internal/testenv"
	"github.com/boardpress/boardpress/notation"
)

func readFile(tb testing.TB, path string) []byte {
	tb.Helper()
	raw, err := os.ReadFile(path)
	if err != nil {
		tb.Fatal(err)
	}
	return raw
}

func table(tb testing.TB, path string) (rows [][]string) {
	for line := range strings.Lines(string(readFile(tb, path))) {
		rows = append(rows, strings.Split(strings.TrimRight(line, "\r\n"), "\t"))
	}
	return rows
}

func TestCorpus(t *testing.T) {
	for folder, usual := range map[string]string{"pgn": "chess", "xiangqi": "xiangqi"} {
		files, _ := filepath.Glob(filepath.Join(testenv.Shared(t, "corpus"), folder, "*.pgn"))
		if len(files) == 0 {
			t.Errorf("no files in %s", folder)
		}
		for _, file := range files {
			t.Run(filepath.Base(file), func(t *testing.T) {
				games := check(t, string(readFile(t, file)), notation.PGNOptions{Variant: variant(t, usual)})
				rows := table(t, file+".expected.tsv")
				if len(games) != len(rows) {
					t.Fatalf("%d games, want %d", len(games), len(rows))
				}
				for i, row := range rows {
					compareGame(t, games[i], row)
				}
			})
		}
	}
}

func compareGame(t *testing.T, got notation.CheckedGame, row []string) {
	g := got.Game
	want, err := variant(t, row[1]).Position(row[4])
	if err != nil {
		t.Fatal(err)
	}
	if fmt.Sprint(g.Index, " ", g.Status, " ", g.Plies) != row[0]+" "+row[2]+" "+row[3] || g.Variant != want.Variant().ID() ||
		!slices.Equal(strings.Fields(g.FEN)[:4], strings.Fields(want.FEN())[:4]) {
		t.Errorf("got %v\nwant %v", got, row)
	}
}

func TestRepairsOfPlantedSlips(t *testing.T) {
	games := check(t, string(readFile(t, testenv.Shared(t, "proofreading/typos.pgn"))), notation.PGNOptions{})
	rows := table(t, testenv.Shared(t, "proofreading/typos.tsv"))[1:]
	first, firstThree, sure := 0, 0, 0
	for i, row := range rows {
		var fixes []notation.Fix
		for _, d := range games[i].Diagnostics {
			if d.Severity == notation.Error {
				fixes = d.Fixes
			}
		}
		place := slices.IndexFunc(fixes, func(f notation.Fix) bool {
			return fmt.Sprint(f.Line, " ", f.Column, " ", f.Old, " ", f.New) == strings.Join(row[2:6], " ")
		})
		if place == 0 {
			first++
		} else {
			t.Logf("%v: got %v", row, fixes)
		}
		if place >= 0 && place < 3 {
			firstThree++
		}
		if len(fixes) > 0 && fixes[0].Sure {
			sure++
			if place != 0 {
				t.Errorf("game %s: the wrong repair %v is called sure", row[0], fixes[0])
			}
		}
	}
	t.Logf("of %d: first %d, in the first three %d, sure %d", len(rows), first, firstThree, sure)
	if first*100 < 95*len(rows) || firstThree*100 < 99*len(rows) || sure*100 < 60*len(rows) {
		t.Fail()
	}
}

func BenchmarkCheckPGN(b *testing.B) {
	raw := readFile(b, testenv.Shared(b, "corpus/pgn/large-book.pgn"))
	b.SetBytes(int64(len(raw)))
	b.ReportAllocs()
	plies := 0
	for b.Loop() {
		err := notation.CheckPGN(bytes.NewReader(raw), notation.PGNOptions{}, func(g notation.CheckedGame) error {
			plies += g.Moves.Checked
			return nil
		})
		if err != nil {
			b.Fatal(err)
		}
	}
	b.ReportMetric(float64(plies)/b.Elapsed().Seconds(), "plies/s")
}
