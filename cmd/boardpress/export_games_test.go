package main

import (
	"image/gif"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// exportsIn fills a folder with files, and works in it.
func exportsIn(t *testing.T, files map[string]string) {
	t.Helper()
	t.Chdir(t.TempDir())
	for name, text := range files {
		if err := os.MkdirAll(filepath.Dir(name), 0o777); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(name, []byte(text), 0o666); err != nil {
			t.Fatal(err)
		}
	}
}

func exportLine(t *testing.T, line string) outcome {
	t.Helper()
	return boardpress(t, strings.Fields("export "+line)...)
}

const shortGame = "```game\nwhite: Player A\n1 e4 e5 2 Nf3\n```\n\nOr 2 f4.\n"

func TestExportWritesPGNThatReadsBack(t *testing.T) {
	exportsIn(t, map[string]string{"in/a.md": shortGame, "in/b.pgn": "1. d4 d5 *", "in/c.md": "Some like 1 c4 best.", "de.pgn": "1. Sf3 Sf6 2. Ke3 *"})
	exportLine(t, "in -o out --format pgn").want(t, statusOK, "Wrote 2 games", "c.md:1:13: note: this move belongs to no game")
	if names, _ := filepath.Glob("out/*"); !slices.Equal(names, []string{filepath.Join("out", "a.pgn"), filepath.Join("out", "b.pgn")}) {
		t.Errorf("wrote %v", names)
	}
	exportLine(t, "in -o all.pgn").want(t, statusOK)
	for _, path := range []string{"out", "all.pgn"} {
		boardpress(t, "check", path).want(t, statusOK, "0 warnings; 6 moves checked")
	}
	exportLine(t, "de.pgn -o out --format pgn --letters de").want(t, statusFaults, "2 Ke3 is illegal", "written as a comment")
	if text, _ := os.ReadFile("out/de.pgn"); !strings.Contains(string(text), "1. Nf3 Nf6 {Not replayed: 2. Ke3} *") {
		t.Errorf("got %s", text)
	}
}

func TestExportTakesEveryIssueOfAVolume(t *testing.T) {
	exportsIn(t, map[string]string{
		"v/issue.yaml":     "title: V\nissues: [one, two]\n",
		"v/one/issue.yaml": "title: T\n", "v/one/a.md": shortGame, "v/two/issue.yaml": "title: T\n", "v/two/a.md": shortGame,
	})
	exportLine(t, "v -o out --format pgn").want(t, statusOK, "Wrote 2 games")
	if names, _ := filepath.Glob("out/*"); !slices.Equal(names, []string{filepath.Join("out", "one-a.pgn"), filepath.Join("out", "two-a.pgn")}) {
		t.Errorf("wrote %v", names)
	}
}

func TestExportReplacesOnlyItsOwnPGN(t *testing.T) {
	exportsIn(t, map[string]string{
		"loose/a.md": shortGame, "open/a.md": shortGame, "open/issue.yaml": "title: T\n",
		"listed/a.md": shortGame, "listed/issue.yaml": "title: T\narticles: [a.md]\n", "listed/b.md": "", "own/a.pgn": "1. c4 *",
	})
	for range 2 {
		exportLine(t, "listed -o listed --format pgn").want(t, statusOK)
		exportLine(t, "listed -o out --format pgn").want(t, statusOK)
	}
	exportLine(t, "loose/a.md -o loose --format pgn").want(t, statusOK, "if this folder is built as an issue")
	exported, _ := os.ReadFile("out/a.pgn")
	for name, text := range map[string]string{"out/a.pgn": strings.Replace(string(exported), "Or", "My", 1), "listed/b.md": "```pgn\nfile: a.pgn\n```"} {
		if err := os.WriteFile(name, []byte(text), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	for line, phrase := range map[string]string{
		"listed -o out": "not as boardpress exported it", "listed -o own": "not as boardpress exported it", "listed -o listed": "b.md names",
		"own/a.pgn -o own": "part of what is being exported", "listed -o open": "is an article of the issue", "own -o own/all.pgn": "is an article of the issue",
		"listed -o loose/a.md": "is a file, not a folder",
		"listed -o x --flip":   "--flip does not go with",
	} {
		exportLine(t, line+" --format pgn").want(t, statusCannotRun, phrase)
	}
	if text, _ := os.ReadFile("own/a.pgn"); string(text) != "1. c4 *" {
		t.Errorf("the editor's file became %s", text)
	}
}

func TestExportAnimatesEachGame(t *testing.T) {
	exportsIn(t, map[string]string{"a.md": shortGame, "b.pgn": "[Variant \"Crazyhouse\"]\n\n1. e4 d5 2. exd5 *\n\n[White \"?\"]\n\n*"})
	for line, name := range map[string]string{"a.md": "a-game01.gif", "b.pgn": "b-0001.gif"} {
		for range 2 {
			exportLine(t, line+" -o out --format gif --size 120 --pace 0.5").want(t, statusOK, "Wrote 1 animation")
		}
		text, _ := os.ReadFile(filepath.Join("out", name))
		animation, err := gif.DecodeAll(strings.NewReader(string(text)))
		if err != nil || animation.Config.Width != 120 || !slices.Equal(animation.Delay, []int{50, 50, 50, 300}) {
			t.Errorf("%s: %v, %+v", name, err, animation)
		}
	}
	exportLine(t, "b.pgn -o out --format gif").want(t, statusOK, "b.pgn:5:1: note: this game is not animated")
	exportLine(t, "a.md -o out --format gif --pace 0").want(t, statusCannotRun, "--pace must be")
	exportLine(t, "a.md -o out --format gif --size 2001").want(t, statusCannotRun, "--size must be")
}
