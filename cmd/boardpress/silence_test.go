package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func saved(t *testing.T, name, text string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, []byte(strings.ReplaceAll(text, "~~~", "```")), 0o644); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestStipulationTagInCheckAndBuild(t *testing.T) {
	const fen = `[FEN "kbK5/pp6/1P6/8/8/8/8/R7 w - - 0 1"]` + "\n\n"
	for _, c := range []struct {
		game   string
		status int
		want   string
	}{
		{`[Stipulation "#2"]` + fen + "1. Ra5 *", statusFaults, "1 Ra5 does not solve #2: the key is 1 Ra6"},
		{`[Stipulation "#2"]` + fen + "1. Ra6! (1. Ra5) *", statusOK, "0 errors, 0 warnings;"},
		{`[Stipulation "h#2"][Condition "circe"][FEN "2b2qn1/n4pP1/6p1/4N2r/7k/2p3b1/1P2K3/8 b - - 0 1"]` + "\n\n1... Bh3 2. gxf8=N Qxf8 3. Ngf3# *",
			statusOK, "moves checked, 0 unchecked"},
		{`[Stipulation "#2 Madrasi"]` + fen + "1. Ra5 *", statusFaults, "is cooked by"},
		{`[Stipulation "#2 Frankfurt"]` + fen + "1. Ra5# *", statusOK, "; 0 moves checked"},
		{`[Stipulation "#2"][Condition "Eiffel"]` + fen + "1. Ra5 *", statusOK, `not proved: "Eiffel"`},
		{`[Stipulation "#2"]` + "\n\n1. e4 *", statusOK, "not proved: it has no FEN tag"},
	} {
		for _, path := range []string{
			saved(t, "one.pgn", c.game), saved(t, "two.pgn", c.game+"\n\n"+c.game), saved(t, "a.md", "~~~pgn\n"+c.game+"\n~~~\n"),
		} {
			boardpress(t, "check", path).want(t, c.status, c.want)
			boardpress(t, "build", path, "-o", path+".pdf").want(t, c.status, c.want)
		}
	}
}

func TestFixHeedsWordsAboutRules(t *testing.T) {
	const moves = "1. f3 e5 2. g4 Qh4+ 0-1\n"
	const block = "\n\n~~~game\n" + moves + "~~~\n"
	for text, mended := range map[string]bool{
		`[Event "Grand Prix"]` + moves:                               true,
		`[Rules "FIDE"]` + moves:                                     true,
		`[Event "Crazyhouse arena"][Variant "Crazyhouse"]` + moves:   true,
		`[Event "Crazyhouse arena"]` + moves:                         false,
		`[Event "Rated King of the Hill game"]` + moves:              false,
		`[Variant "Standard"][Rules "Our own"]` + moves:              false,
		`[Event "Pawn and move"]` + moves:                            false,
		"{At the odds of a rook} " + moves:                           false,
		"# Junior Chess" + block:                                     true,
		"# Games\n\n## Atomic Chess\n\n## A short one" + block:       true,
		"# Games\n\n## Atomic Chess\n\n### A short one" + block:      false,
		"# Marseillais Chess" + block:                                false,
		"# Games\n\nPlayed under Circe rules." + block:               false,
		"# Games\n\n~~~game\nevent: Horde match\n" + moves + "~~~\n": false,
		"# Extinction\n\n~~~pgn\n" + moves + "~~~\n":                 false,
	} {
		name := "a.pgn"
		if text[0] == '#' {
			name = "a.md"
		}
		got := boardpress(t, "check", "--fix", saved(t, name, text))
		if strings.Contains(got.stdout, "fixed:") != mended || !strings.Contains(got.stdout, "Qh4#") {
			t.Errorf("%s\n%s", text, got.stdout)
		}
	}
}

func TestCoveringNotesEarnOneNote(t *testing.T) {
	path := saved(t, "a.pgn", strings.Repeat("From our postbag.\n\n[White \"A\"]\n\n1. e4 *\n\n", 30))
	boardpress(t, "check", "--strict", path).want(t, statusOK, "0 warnings, 1 note;")
}

func TestCheckAndBuildMissTheSameCharacters(t *testing.T) {
	for text, want := range map[string]int{
		"Žižka, Таль, Ελλάς, ♘f3 ⩲ 🨀 <!-- 丁 -->":                       0,
		"---\nallow: [missing-character]\n---\n丁":                      0,
		"~~~game\nvariant: xiangqi\n1. 炮二平五 马８进７\n~~~":                 0,
		"Hello 丁丁 and &#x4E01;":                                        2,
		"- a[^1]\n\n> 丁\n\n| 丁 |\n| - |\n| b |\n\n[^1]: 丁":             3,
		"~~~pgn\n[White \"丁\"]\n[Site \"http://丁\"]\n1. e4 {丁} *\n~~~": 2,
	} {
		path := saved(t, "a.md", text)
		for _, got := range []outcome{boardpress(t, "check", path), boardpress(t, "build", path, "-o", path+".pdf")} {
			if all := got.stdout + got.stderr; strings.Count(all, "no font has") != want {
				t.Errorf("%s: want %d warnings\n%s", text, want, all)
			}
		}
	}
}
