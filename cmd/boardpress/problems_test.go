package main

import (
	"os"
	"path/filepath"
	"testing"
)

func TestTheCacheChangesNoReport(t *testing.T) {
	inFolder(t, map[string]string{"a.md": "```problem\nsolution: here\nsetup: Kc6/Rh1 v Ka8\nstipulation: #2\n1 Kb6? Kb8! 1 Kc7! Ka7 2 Ra1#\n```\n"})
	t.Setenv(cacheVariable(), t.TempDir())
	folder, err := os.UserCacheDir()
	if err != nil {
		t.Fatal(err)
	}
	entries := func() int {
		paths, _ := filepath.Glob(filepath.Join(folder, "boardpress", "verdicts", "*"))
		return len(paths)
	}
	afresh := boardpress(t, "check", "--no-cache", "a.md")
	afresh.want(t, statusFaults, "cooked by 1 Kb6", "does not refute")
	if entries() != 0 {
		t.Error("--no-cache kept a verdict")
	}
	if got := boardpress(t, "check", "a.md"); got != afresh || entries() != 2 {
		t.Errorf("%d entries for a proof and a refutation, and %+v", entries(), got)
	}
}

func TestFixLeavesAConditionAlone(t *testing.T) {
	const text = "```problem\nsolution: here\nsetup: Kc8/Rh7 v Ka8\nstipulation: #1 Frankfurt\n1.Ra7#\n```\n"
	inFolder(t, map[string]string{"a.md": text})
	boardpress(t, "check", "--fix", "a.md").want(t, statusOK, "not proved", "1 unchecked")
	if got := contentOf(t, "a.md"); got != text {
		t.Errorf("it became %s", got)
	}
}

func TestSolveReadsWhatProblemistsWrite(t *testing.T) {
	for _, text := range []string{"2#", "#2* C+", "White to play and mate in two"} {
		boardpress(t, "solve", "--setup", "Kc8/Ra1/Pb6 v Ka8/Bb8/Pa7/Pb7", "--stipulation", text).want(t, statusOK, "1 Ra6\n")
	}
	boardpress(t, "solve", "--setup", "Kc8/Rh7 v Ka8", "--stipulation", "#1 Zvolen").want(t, statusCannotRun, `"Zvolen" is not understood`)
}
