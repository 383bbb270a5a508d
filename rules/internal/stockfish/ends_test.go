package stockfish_test

import "testing"

func TestOptionsOnCheckAndEndings(t *testing.T) {
	names, _ := readRows(t, "testdata/ends/games.tsv")
	if played := checkFolder(t, "testdata/ends"); len(played) != len(names) {
		t.Errorf("%d of the %d games are played", len(played), len(names))
	}
}
