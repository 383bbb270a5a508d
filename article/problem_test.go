package article_test

import (
	"strings"
	"testing"
)

// Morphy's mate in two.
const (
	morphyFEN = "kbK5/pp6/1P6/8/8/8/8/R7 w"
	morphy    = "fen: " + morphyFEN + "\nstipulation: #2\n"
)

// problem makes a problem block that has no position.
func problem(keys, solution string) string {
	return "~~~problem\ndiagram: false\n" + keys + "\n" + solution + "\n~~~\n"
}

func TestProblems(t *testing.T) {
	const solutions = "~~~solutions\n~~~\n"
	run(t, []example{
		{name: "later, with references both ways",
			files: files{"a.md": "~~~problem\nauthor: Morphy\nsource: *Clipper*, 1856\n" + morphy + "1 Ra6! bxa6 2 b7#\n\nNeat.\n~~~", "b.md": solutions},
			prints: "diagrams\n  1|Morphy|i{Clipper}, 1856|" + morphyFEN + "|#2|C+_(3+4)|Solution on page_@solution-1 #problem-1\n" +
				"b{1} (Morphy, page_@problem-1): 1_Ra6! bxa6 2_b7# #solution-1\nNeat."},
		{name: "the solution is checked where it stands", markdown: "~~~problem\n" + morphy + "solution: here\nKey: 1 Ra6! bxa5\n~~~",
			faults: []string{"a.md:5:13 error illegal-move > bxa6"}},
		{name: "here, after the group", markdown: problem("solution: here\ncaption: *Win*\nstipulation: +", "One") + problem("solution: here", "- Two"),
			prints: "diagrams\n  1|no board|i{Win}\n  2|no board\nb{1}: One\nb{2}:\nlist\n  Two", faults: []string{"a.md:5:14 note not-proved"}},
		{name: "each solution once, and not held ones",
			markdown: problem("id: p", "One") + problem("solution: held", "Two") + "::: box\n" + solutions + ":::\n" + problem("", "Three") + solutions,
			prints: "diagrams\n  1|no board|Solution on page_@solution-1 #p\n  2|no board|Solution held over\nbox\n  b{1} (page_@p): One #solution-1\n" +
				"diagrams\n  3|no board|Solution on page_@solution-3 #problem-3\nb{3} (page_@problem-3): Three #solution-3"},
		{name: "sequences run through the issue",
			files: files{
				"a.md": problem("number: #099", "") + problem("sequence: fairy\nnumber: F7b", ""),
				"b.md": problem("sequence: Fairy", "") + problem("", "") + problem("sequence: new", ""),
			},
			prints: "diagrams\n  #099|no board\n  F7b|no board\ndiagrams\n  F8|no board\n  #100|no board\n  1|no board"},
		{name: "twins", markdown: "~~~problem\nfen: " + morphyFEN + "\ntwins: b) Ra1 to a2; c) Ra1 to a3\ncount: false\n~~~",
			prints: "diagrams\n  1|" + morphyFEN + "|b) Ra1 to a2|c) Ra1 to a3", faults: []string{"a.md:1:4 note not-proved"}},
		{name: "intended", markdown: "~~~problem\n" + morphy + "intended: 2\n~~~\n~~~problem\nintended: two\n~~~",
			faults: []string{"a.md:3:14 error no-solution", "a.md:7:11 error bad-value"}},
		{name: "never printed", markdown: problem("", "One"), faults: []string{"a.md:1:1 note unprinted-solution"}},
		{name: "in Italian", markdown: "---\nlanguage: it\n---\n" + problem("", "Uno") + solutions,
			prints: "diagrams\n  1|no board|Soluzione a pagina_@solution-1 #problem-1\nb{1} (pagina_@problem-1): Uno #solution-1"},
	})
}

func TestSolutionsFromABackIssue(t *testing.T) {
	issue := func(from string) string {
		return files{
			"58/issue.yaml": "title: T\nissue: 58\nback-issues: {next: ../59}",
			"58/a.md": "1 e5\n\n" + problem("", "Printed") + "~~~solutions\n~~~\n" + problem("solution: held\nauthor: Loyd", "Held") +
				"~~~problem\n" + morphy + "1 Ra6 bxa5\n~~~\n~~~solutions\nfrom: next\n~~~",
			"59/issue.yaml": "title: T\nnotation: {pieces: de}\nback-issues: {last: ../58, lost: ../57}",
			"59/a.md":       strings.Repeat("~~~solutions\nfrom: "+from+"\n~~~\n", 2),
		}.write(t) + "/59"
	}
	got := loadPath(t, issue("Last"))
	wantFaults(t, got, "a.md:19:7 error illegal-move > bxa6")
	if want := "b{2} (Loyd, issue_58): Held\nb{3} (issue_58): 1_Ta6 bxa5"; outlineOf(got) != want {
		t.Errorf("got\n%s\nwant\n%s", outlineOf(got), want)
	}
	wantFaults(t, loadPath(t, issue("lost")), "issue.yaml:3:34 error missing-file")
	wantFaults(t, loadPath(t, issue("lasd")), "a.md:2:7 error unknown-id > last", "a.md:5:7 error unknown-id > last")
}

func TestPuzzles(t *testing.T) {
	const (
		rook    = "6k1/8/6K1/8/8/8/8/R7 b"
		puzzles = `[White "Morphy"][FEN "` + morphyFEN + `"] 1.Ra6 bxa6 (1...Bc7 2.Rxa7#) 2.b7# *` + "\n" + `[FEN "` + rook + `"] 1...Kf8 {runs} *`
	)
	run(t, []example{
		{name: "a file of puzzles is a sheet", files: files{"sheet.pgn": puzzles},
			prints: "title Sheet\ndiagrams\n" +
				"  1|Morphy|" + morphyFEN + "|White mates in_2|(3+4)|Solution on page_@solution-1 #problem-1\n" +
				"  2|" + rook + "|Black to play|(2+1)|Solution on page_@solution-2 #problem-2\n" +
				"page break\nh1 Solutions\nb{1} (Morphy, page_@problem-1): b{1.Ra6} b{bxa6} (1...Bc7 2.Rxa7#) b{2.b7#} #solution-1\n" +
				"b{2} (page_@problem-2): b{1...Kf8} runs #solution-2"},
		{name: "a problem block names the file", files: files{"in/p.pgn": puzzles},
			markdown: "~~~problem\nfile: in/p.pgn\nnumber: P7\nauthor: Anon\ncaption: Best?\nsolution: held\n~~~",
			prints:   "diagrams\n  P7|Anon|" + morphyFEN + "|Best?|(3+4)|Solution held over\n  P8|Anon|" + rook + "|Best?|(2+1)|Solution held over"},
		{name: "a stipulation is proved", files: files{"in/p.pgn": `[FEN "` + morphyFEN + `"] *`},
			markdown: "~~~problem\nfile: in/p.pgn\nstipulation: #1\n~~~", faults: []string{"p.pgn:1:7 error no-solution"}},
	})
}
