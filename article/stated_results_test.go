package article_test

import (
	"strings"
	"testing"
)

func TestListsOfStandings(t *testing.T) {
	const league = "Pos Team P W D L F A Diff Pts; 1 Bath A 2 1 1 0 7 5 +2 3; 2 Wells 2 1 0 1 6 6 0 2; 3 Frome 2 0 1 1 5 7 -2 1"
	slip := func(name, right, wrong string, faults ...string) example {
		return example{name: name, markdown: crosstable(strings.Replace(league, right, wrong, 1)), faults: faults}
	}
	run(t, []example{
		{name: "a league", markdown: crosstable(league),
			prints: "table\n  |Team|P|W|D|L|F|A|Diff|Pts\n  1|Bath A|2|1|1|0|7|5|+2|b{3}\n  2|Wells|2|1|0|1|6|6|0|b{2}\n  3|Frome|2|0|1|1|5|7|−2|b{1}"},
		{name: "chosen columns", markdown: crosstable("columns: won, points; top: 1; " + league), prints: "table\n  |Team|W|Pts\n  1|Bath A|1|b{3}\n  |i{and 2 more}||"},
		slip("games", "Wells 2", "Wells 3", "a.md:4:9 warning wrong-total"),
		slip("points", "+2 3", "+2 4", "a.md:3:25 warning wrong-total"),
		slip("a penalty", "-2 1", "-2 0*"),
		slip("a difference", "+2", "+3", "a.md:3:22 warning wrong-total"),
		slip("for and against", "7 5 +2", "8 5 +3", "a.md:1:4 note wrong-total"),
		slip("three for a win", "3; 2 Wells 2 1 0 1 6 6 0 2", "4; 2 Wells 2 1 0 1 6 6 0 3"),
		{name: "in German", markdown: crosstable("Endstand: Liga; Rang|Mannschaft|Sp|S|U|N|Brettpunkte|Punkte; 1|Ulm|1|1|0|0|4,5:3,5|2:0; 2|Hof|1|0|0|1|3,5:4,5|0:2"),
			prints: "table\n  |Team|P|W|D|L|Pts|GP\n  1|Ulm|1|1|0|0|b{2}|4½\n  2|Hof|1|0|0|1|b{0}|3½"},
		{name: "points under TB1", markdown: crosstable("Rk.|Name|FideID|TB1|TB2|TB3; 1|Bob|400001|2,5|6,25|7; 2|Ann|400002|2,5|5|8; ; " +
			"Tie Break1: points (game-points); Tie Break2: Sonneborn Berger; Tie Break3: Drawing of lots"),
			prints: "table\n  |Player|Pts|SB|TB3\n  1|Bob|b{2½}|6¼|7\n  2|Ann|b{2½}|5|8"},
		{name: "TB1 unexplained", markdown: crosstable("Rk.|Team|Games|+|=|-|TB1; 1|Bath|1|1|0|0|2; 2|Wells|1|0|0|1|0"), faults: []string{"a.md:2:1 error unreadable-result"}},
		{name: "shared places and namesakes", markdown: crosstable("Pos,Name,Pts; 3,Lee,1; 1=,Lee,2; ,Kay,2"),
			prints: "table\n  |Player|Pts\n  1–2|Lee|b{2}\n  1–2|Kay|b{2}\n  3|Lee|b{1}"},
		{name: "places against points", markdown: crosstable("Pos,Name,Pts; 1,Ann,1; 2,Bob,2"), faults: []string{"a.md:4:3 warning doubtful-result"}},
		{name: "a mistyped key is no title", markdown: crosstable("Order: rating; top: 1; Name,Pts; Ann,1"), faults: []string{"a.md:2:1 error unknown-key"}},
	})
}

func TestWhatCrosstablesState(t *testing.T) {
	// Ann has more wins, and Bob the better Sonneborn-Berger.
	const grid = "Rk,Name,1,2,3,4,5,W,L,Pts; 1,Ann,*,0,1,1,1,3,1,3; 2,Bob,1,*,½,½,1,2,0,3; 3,Cy,0,½,*,1,½,1,1,2; 4,Di,0,½,0,*,1,1,2,1½; 5,Ed,0,0,½,0,*,0,3,½"
	const league = "columns: points; Team,1,2,3,MP; Bath,x,4,3,%; Yate,2,x,4,%; Ely,3,2,x,%"
	totals := func(figures ...string) string {
		text := league
		for _, figure := range figures {
			text = strings.Replace(text, "%", figure, 1)
		}
		return crosstable(text)
	}
	run(t, []example{
		{name: "another winner", markdown: crosstable(grid), faults: []string{"a.md:3:3 warning doubtful-result"}},
		{name: "the event's tie-breaks", markdown: crosstable("tie-breaks: wins; " + grid)},
		{name: "a winner among equals", markdown: crosstable("Rk,Name,1,2; 1,Bob,*,½; 2,Ann,½,*"), faults: []string{"a.md:3:3 note doubtful-result"}},
		{name: "a count of wins", markdown: crosstable("tie-breaks: wins; " + strings.Replace(grid, "3,1,3", "4,1,3", 1)), faults: []string{"a.md:4:17 warning wrong-total"}},
		{name: "a point for a match", markdown: totals("1½", "1", "½"), prints: "table\n  |Team|Pts\n  1|Bath|b{1½}\n  2|Yate|b{1}\n  3|Ely|b{½}"},
		{name: "a penalty", markdown: totals("0*", "2", "1"), prints: "table\n  |Team|Pts\n  1|Yate|b{2}\n  2|Ely|b{1}\n  3|Bath|b{0*}"},
		{name: "a fixture to come", markdown: crosstable("columns: played, points; Home,Result,Away; Bath,3-1,Ely; Ely,0 - 0,Bath"),
			prints: "table\n  |Team|P|Pts\n  1|Bath|1|b{2}\n  2|Ely|1|b{0}"},
		{name: "several events", markdown: crosstable(strings.Repeat("Round 1; A-B 1-0; C-D 1-0; A-C 1-0; B-D 1-0; ", 2)), faults: []string{"a.md:5:1 warning doubtful-result"}},
	})
}

func TestMatchCards(t *testing.T) {
	run(t, []example{
		{name: "results under a V", markdown: crosstable("Board|Rating|Bath|V|Ely|Rating; 1 (B)|1900|Ann|1 - 0|Bob|0000; Total|1900||1 - 0||0"),
			prints: "table\n  |Bath|1–0|Ely\n  1|Ann (1900)|1–0|Bob"},
		{name: "a default, and the score below", markdown: crosstable("Bath v Ely; 1 Ann ½-½ Bob; 2 Cy 1-0 Default; Total 1½-½"),
			prints: "table\n  |Bath|1½–½|Ely\n  1|Ann|½–½|Bob\n  2|Cy|+/−|Default"},
		{name: "a result on its own line", markdown: crosstable("Ann - Bob; 1-0"), faults: []string{"a.md:2:1 error unreadable-result", "a.md:3:1 error unreadable-result"}},
		{name: "a wrong score below", markdown: crosstable("Bath v Ely; Ann 1-0 Bob; Cy 1-0 Di; 1½-½"), faults: []string{"a.md:2:1 warning wrong-total"}},
	})
}
