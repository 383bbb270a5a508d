package article_test

import (
	"strings"
	"testing"
)

func TestOnlyWhatIsProvedIsMarkedAsTested(t *testing.T) {
	const position = "setup: Kb6/Rh1 v Ka8\n"
	puzzle := func(stipulation string) string {
		return "[FEN \"k7/8/1K6/8/8/8/8/7R w - - 0 1\"]\n[Stipulation \"" + stipulation + "\"]\n\n1. Rh8# 1-0\n"
	}
	for keys, marks := range map[string]int{
		position + "stipulation: #1":                                   1,
		position + "stipulation: #1 (C+)":                              1,
		position + "stipulation: #1\ncaption: C+ Mate in one":          1,
		position + "stipulation: #1\ntested: false":                    0,
		position + "stipulation: #1 C+\ncondition: Frankfurt":          0,
		position + "caption: Mate in one, C+.":                         0,
		position + "stipulation: #1\ntwins: b) the board is folded C+": 0,
		"file: sound.pgn":   1,
		"file: unknown.pgn": 0,
	} {
		issue := files{
			"issue.yaml": "articles: [a.md]", "a.md": "~~~problem\nsolution: here\n" + keys + "\n~~~\n",
			"sound.pgn": puzzle("#1"), "unknown.pgn": puzzle("#1 Frankfurt C+"),
		}.load(t)
		if prints := outlineOf(issue); strings.Count(prints, "C+") != marks {
			t.Errorf("%s\nprints %s", keys, prints)
		}
	}
}
