package main

import (
	"path/filepath"
	"testing"

	"github.com/boardpress/boardpress/internal/base/safefile"
)

const clubINI = "[leaps:chess]\namazon = q\n\n[greedy:chess]\nmustCapture = true\n\n[turning:chess]\nflipEnclosedPieces = ataxx\n"

func TestArticlesNameSectionsOfAnINI(t *testing.T) {
	inFolder(t, map[string]string{
		"club.ini":   clubINI,
		"front.md":   "---\nvariant: club.ini#leaps\n---\n# A\n\n```game\n1. Qc3 Qc6\n```\n\n```game\nvariant: greedy\n\n1. e4 d5 2. exd5\n```\n",
		"block.md":   "# B\n\n```game\nvariant: club.ini#minishogi\n\n1. Pa3 Pe3 2. Pa4 Pe2 3. Pxa5=G Pxe1=G\n```\n",
		"refused.md": "# C\n\n```game\nvariant: club.ini#turning\n\n1. e4\n```\n",
	})
	boardpress(t, "check", "--strict", "--format", "json", "front.md").want(t, statusOK, `"leaps"`, `"greedy"`)
	boardpress(t, "check", "--strict", "--format", "json", "block.md").want(t, statusOK, "+Pbsgk/5/5/5/KGSB+p[Rr] w")
	boardpress(t, "check", "refused.md").want(t, statusFaults, "club.ini:8:1", "flipEnclosedPieces")
}

func TestAnIssueListsAnINI(t *testing.T) {
	for _, listed := range []string{"club.ini", "club.ini#greedy"} {
		inFolder(t, map[string]string{
			"club.ini":   clubINI,
			"child.yaml": "parent: leaps\ncastling: false\n",
			"issue.yaml": "title: T\nvariants: [" + listed + ", child.yaml]\n",
			"a.md":       "---\nvariant: leaps\n---\n# A\n\n```game\n1. Qc3 Qc6\n```\n\n```game\nvariant: child\n\n1. Qe3\n```\n",
		})
		boardpress(t, "check", "--strict", ".").want(t, statusOK)
		if err := safefile.WriteBytes("club.ini", []byte("[leaps:chess]\n[greedy:chess]\n")); err != nil {
			t.Fatal(err)
		}
		boardpress(t, "check", ".").want(t, statusFaults, "Qc3")
	}
}

func TestVariantTagsFindSections(t *testing.T) {
	inFolder(t, map[string]string{
		"club.ini":    clubINI,
		"games.pgn":   "[Variant \"Leaps\"]\n\n1. Qc3 *\n\n[Variant \"greedy\"]\n\n1. e4 d5 2. e5 *\n",
		"turning.pgn": "[Variant \"turning\"]\n\n1. e4 *\n",
	})
	boardpress(t, "check", "--variant", "club.ini#greedy", "games.pgn").want(t, statusFaults, "games.pgn:7:", "1 error")
	boardpress(t, "check", "--strict", "--variant", "club.ini#greedy", "turning.pgn").want(t, statusFaults, "club.ini, line 8")
}

func TestCommandsTakeAnINI(t *testing.T) {
	inFolder(t, map[string]string{"club.ini": clubINI, "empty.ini": "", "game.txt": "1. Qc3 Qc6 *\n"})
	boardpress(t, "variants", "club.ini").want(t, statusOK, "leaps    yes", "turning  no; line 8", "2 of 3")
	boardpress(t, "variants", "club.ini#turning").want(t, statusFaults, "club.ini:8:1")
	boardpress(t, "perft", "--variant", "club.ini", "1").want(t, statusCannotRun, "club.ini#turning")
	boardpress(t, "perft", "--variant", "club.ini#leap", "1").want(t, statusCannotRun, "did you mean leaps?")
	boardpress(t, "perft", "--variant", "lost.ini#leaps", "1").want(t, statusCannotRun, "lost.ini")
	boardpress(t, "perft", "--variant", "empty.ini#xiangqi", "2").want(t, statusOK, "1920")
	imported := filepath.Join(t.TempDir(), "a.md")
	boardpress(t, "import", "--variant", "club.ini#leaps", "game.txt", "-o", imported).want(t, statusOK)
	boardpress(t, "check", "--strict", "--format", "json", imported).want(t, statusOK, `"leaps"`)
}
