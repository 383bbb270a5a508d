package main

import (
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/boardpress/boardpress/internal/testenv"
)

// exported is the result of exporting one file as SVG.
type exported struct {
	outcome
	dir string
}

func exportText(t *testing.T, name, text string, flags ...string) exported {
	t.Helper()
	path, dir := filepath.Join(t.TempDir(), name), filepath.Join(t.TempDir(), "out")
	if err := os.WriteFile(path, []byte(text), 0o666); err != nil {
		t.Fatal(err)
	}
	return exported{boardpress(t, append([]string{"export", path, "-o", dir, "--format", "svg"}, flags...)...), dir}
}

// wantFiles checks that just these files were written, each with its phrase.
func (e exported) wantFiles(t *testing.T, status int, phrases map[string]string) {
	t.Helper()
	e.want(t, status)
	if written, _ := os.ReadDir(e.dir); len(written) != len(phrases) {
		t.Errorf("wrote %v, want %d files", written, len(phrases))
	}
	for name, phrase := range phrases {
		content, err := os.ReadFile(filepath.Join(e.dir, name+".svg"))
		if !strings.Contains(string(content), phrase) {
			t.Errorf("no %q in %s: %.700s %v", phrase, name, content, err)
		}
	}
}

func TestExportGivesEachGamesLastPosition(t *testing.T) {
	games := "[White \"<b>Player A\"]\n[Black \"Player B\"]\n\n1. e4 e5 *\n\n[Variant \"Crazyhouse\"]\n\n1. e4 d5 2. exd5 *\n"
	exportText(t, "Club Games.pgn", games).wantFiles(t, statusOK, map[string]string{
		"club-games-0001": "<title>&lt;b&gt;Player A – Player B</title>",
		"club-games-0002": "White, in hand: pawn",
	})
}

func TestExportGivesMarkedDiagrams(t *testing.T) {
	exportText(t, "a.pgn", "{[%csl Gd4]} 1. d4 {Solid} {[%cal Gc2c4]} (1. c4 {[#]}) d5 *").wantFiles(t, statusOK, map[string]string{
		"a-0001-d01": "Marks: circle on d4. White to move",
		"a-0001-d02": "Arrows: c2 to c4. Black to move",
		"a-0001-d03": "/2P5/",
	})
	exportText(t, "a.pgn", "1. e4 {[#]} e5 *").wantFiles(t, statusOK, map[string]string{"a-0001-d01": "/pppppppp/8/8/4P3/"})
	exportText(t, "a.pgn", "[FEN \"4k3/8/8/8/8/8/8/4K3 b - - 0 31\"]\n\n{[#]} 31... Kd7 *").
		wantFiles(t, statusOK, map[string]string{"a-0001-d01": "Black: king e8"})
}

func TestExportStopsAtAnIllegalMove(t *testing.T) {
	const games = "1. e4 e5 2. Ke3 Nc6 3. Nf3 *\n\n1. d4 *\n"
	e := exportText(t, "a.txt", games)
	e.want(t, statusFaults, "a.txt:1:13: error", "Wrote 1 diagram")
	e.wantFiles(t, statusFaults, map[string]string{"a-0002": "/3P4/"})
	exportText(t, "a.txt", games, "--every-move", "--last-move").wantFiles(t, statusFaults, map[string]string{
		"a-0001-000": "/8/8/8/8/", "a-0001-001": "Last move: e2, e4", "a-0001-002": "Last move: e7, e5",
		"a-0002-000": "/8/8/8/8/", "a-0002-001": "Last move: d2, d4",
	})
}

func TestExportOfAnArticle(t *testing.T) {
	text := strings.ReplaceAll("~game\n1 e4\n~\n\n~diagram\nid: CON\nsquare: 10mm\nto-move: false\n~\n\nText.\n\n~diagram\nto-move: false\n~\n", "~", "```")
	// The first diagram's size is its own.
	exportText(t, "Élan.md", text).wantFiles(t, statusOK, map[string]string{"con-diagram": `width="82.6mm"`, "elan-02": `width="49.56mm"`})
	exportText(t, "a.md", text, "--every-move", "--size", "300", "--to-move").wantFiles(t, statusOK, map[string]string{
		"con-diagram": `width="300"`, "a-02": "Black to move", "a-game01-000": "White to move", "a-game01-001": "/4P3/",
	})
}

func TestExportRefusesBadFlagsBeforeWriting(t *testing.T) {
	for phrase, flags := range map[string][]string{
		"--format must be": {"--format", "bmp"}, "--size must be": {"--size", "-4"}, "--dark:": {"--dark", "darkish"}, "name the folder": {"-o", ""},
	} {
		e := exportText(t, "a.pgn", "1. e4 *", flags...)
		e.want(t, statusCannotRun, phrase)
		e.wantFiles(t, statusCannotRun, nil)
	}
}

func TestSafeNames(t *testing.T) {
	for text, want := range map[string]string{
		"../../x": "x", `C:\a b`: "c-a-b", "Kotěšovec #2": "kotesovec-2", "LPT1": "lpt1-diagram", "шахматы": "шахматы", "...": "",
		strings.Repeat("a", 300): strings.Repeat("a", 50),
	} {
		if got := safeName(text); got != want {
			t.Errorf("%q gives %q, want %q", text, got, want)
		}
	}
}

// BenchmarkExportBesideRsvg exports every position of a game, from PGN to files,
// on one core. The peer renders the same boards from SVG, one process each.
func BenchmarkExportBesideRsvg(b *testing.B) {
	const opera = `1. e4 e5 2. Nf3 d6 3. d4 Bg4 4. dxe5 Bxf3 5. Qxf3 dxe5 6. Bc4 Nf6 7. Qb3 Qe7 8. Nc3 c6 9. Bg5 b5
10. Nxb5 cxb5 11. Bxb5+ Nbd7 12. O-O-O Rd8 13. Rxd7 Rxd7 14. Rd1 Qe6 15. Bxd7+ Nxd7 16. Qb8+ Nxb8 17. Rd8# 1-0`
	rsvg := testenv.Program(b, "rsvg-convert")
	game := filepath.Join(b.TempDir(), "opera.pgn")
	if err := os.WriteFile(game, []byte(opera), 0o666); err != nil {
		b.Fatal(err)
	}
	for _, style := range []string{"hatched", "colour"} {
		for _, size := range []int{480, 1200} {
			b.Run(style+"/"+strconv.Itoa(size), func(b *testing.B) {
				defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
				dir := b.TempDir()
				export := func(format string) {
					args := []string{"export", game, "-o", dir, "--every-move", "--style", style, "--size", strconv.Itoa(size), "--format", format}
					if status := run(b.Context(), args, nil, io.Discard, os.Stderr); status != statusOK {
						b.Fatalf("status %d", status)
					}
				}
				export("svg")
				boards, _ := filepath.Glob(filepath.Join(dir, "*.svg"))
				start := time.Now()
				for _, board := range boards {
					if err := exec.CommandContext(b.Context(), rsvg, board, "-o", board+".png").Run(); err != nil {
						b.Fatal(err)
					}
				}
				theirs := time.Since(start).Seconds()
				for b.Loop() {
					export("png")
				}
				ours := b.Elapsed().Seconds() / float64(b.N)
				b.ReportMetric(1000*ours/float64(len(boards)), "ms/board")
				b.ReportMetric(1000*theirs/float64(len(boards)), "rsvg-ms/board")
				b.ReportMetric(theirs/ours, "times-as-fast")
			})
		}
	}
}
