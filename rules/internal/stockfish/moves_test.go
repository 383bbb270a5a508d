package stockfish_test

import "testing"

func TestOptionsThatChangeMoves(t *testing.T) {
	names, _ := readRows(t, "testdata/moves/perft.tsv")
	if played := checkFolder(t, "testdata/moves"); len(played) != len(names) {
		t.Errorf("of %v, only %v are played", names, played)
	}
}
