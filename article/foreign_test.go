package article_test

import "testing"

const pastedProblem = "~~~problem\nsetup: Kc8/Ra1/Pb6 v Ka8/Bb8/Pa7/Pb7\nstipulation: #2\nsolution: here\ndiagram: no\n"

func TestWhatOtherProgramsWritePrints(t *testing.T) {
	run(t, []example{
		{name: "Popeye", markdown: pastedProblem + "   1.Ra1-a6 ! zugzwang.\n      1...b7*a6\n          2.b6-b7 #\n      1...Bb8-c7\n          2.Ra6*a7 #\n*Neat*.\n~~~",
			prints: "diagrams\n  1|no board|#2 C+\nb{1}: 1.Ra1-a6! zugzwang. 1...b7xa6 2.b6-b7# 1...Bb8-c7 2.Ra6xa7# i{Neat}."},
		{name: "a false mark set apart", markdown: pastedProblem + "1.Ra1-a6 ! zugzwang. 1...b7*a6 2.b6-b7 +\n~~~",
			faults: []string{"a.md:6:34 warning check-mark > b6-b7#"}},
		{name: "stars", markdown: "~~~game\nvariant: crazyhouse\n1 e4 d5 2 e4*d5 Qd8*d5 3 P*e4\n~~~\n*a1* and *b2*",
			prints: "moves 1_e4 d5 2_e4xd5 Qd8xd5 3_P*e4\ni{a1} and i{b2}"},
		{name: "Red, Chinese and a part point", markdown: "---\nvariant: xiangqi\n---\n~~~pgn\n[Red \"Ann\"][RedElo \"2100\"][Black \"Bob\"]\n1. 炮二平五 马８进７ 0-1/2\n~~~",
			prints: "game Ann_(2100) – Bob|\nmoves 1._C2=5 H8+7 0–½"},
		{name: "a code in words", markdown: "~~~pgn\n1. e4 $30 *\n~~~", prints: "moves 1._e4 (White is a little ahead in development)"},
	})
}

func TestCrosstablesFromFiles(t *testing.T) {
	table := func(name, content, prints string, faults ...string) example {
		return example{name: content, markdown: "~~~crosstable\ntie-breaks: none\nfile: " + name + "\n~~~",
			files: files{name: content}, prints: prints, faults: faults}
	}
	const annBeatsBob = "table\n  |Player|1|2|Pts\n  1|Ann|×|1|b{1}\n  2|Bob|0|×|b{0}"
	const noResults = "a.md:3:7 error unreadable-result"
	run(t, []example{
		table("in/r.csv", "White,Black,Result\nAnn,Bob,1-0\n", annBeatsBob),
		table("in/r.csv", "Round;result;Black;White\r\n1;0-1;\"Ann\";Bob\r\n;;;\r\n", annBeatsBob),
		table("in/r.txt", "Ann\tBob\t1:0", annBeatsBob),
		table("in/r.pgn", `[Red "Ann"][Black "Bob"] 1-0`, annBeatsBob),
		table("in/r.pgn", `[White "Ann"][Black "Bob"][Result "+/-"] +/- [White "Bob"][Black "Ann"] 0-0 [White "Ann"][Black "Bob"] 0-1/2`,
			"table\n  |Player|1|2|Pts\n  1|Ann|×|+ − 0|b{1}\n  2|Bob|− − ½|×|b{½}"),
		table("in/r.pgn", `[White "Ann"][Black "Bob"] 0-1 [White "?"][Black "Cy"][Termination "Bye"] 1/2-1/2`,
			"table\n  |Player|1|Pts\n  1|Bob|3b1|b{1}\n  2|Cy|bye ½|b{½}\n  3|Ann|1w0|b{0}"),
		table("in/r.pgn", `[White "Ann"][Black "Bob"][Result "won"] *`, "", "r.pgn:1:1 warning doubtful-result"),
		table("in/r.csv", "White,Black,Result\n\nAnn,Bob,1-Jan\nAnn,,1-0\n\"Cy,Di,1-0", "",
			"r.csv:3:1 error unreadable-result", "r.csv:4:1 error unreadable-result", "r.csv:5:1 error unreadable-result"),
		table("in/r.csv", "White,Black,Result\n", "", noResults),
		table("in/r.csv", "Name,Rating\nAnn,1900\n", "", noResults),
		table("in/r.pgn", "Results to follow.", "", noResults),
		table("in/r.pgn", "", "", noResults),
		{name: "only a round", markdown: "~~~crosstable\nRound 1\n~~~", faults: []string{"a.md:1:4 error unreadable-result"}},
	})
}
