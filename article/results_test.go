package article_test

import (
	"context"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/boardpress/boardpress/article/internal/assemble"
	"github.com/boardpress/boardpress/internal/base/diag"
	"github.com/boardpress/boardpress/internal/base/source"
	"github.com/boardpress/boardpress/internal/style"
)

// crosstable makes a block of lines parted by semicolons.
func crosstable(lines string) string {
	return "~~~crosstable\n" + strings.ReplaceAll(lines, "; ", "\n") + "\n~~~\n"
}

func TestTablesOfPlayers(t *testing.T) {
	const fourPlayers = "A-B 0-1; C-D 1-0; A-C 1-0; B-D 0-1; D-A 0-1; B-C 1-0"
	const swiss = "A-B 1-0; C-D ½-½; E bye; E-C ½-½; D-A -/+; B bye"
	const rated = "GM Ann (2500 ENG) - Bob (2300) ½-½; Cy - Ann 0-1; Bob - Cy 1-0"
	run(t, []example{
		// B beat A (2) and C (1); A beat C (1) and D (1); D beat B (2); C beat D (1).
		{name: "all-play-all", markdown: crosstable(fourPlayers),
			prints: "table\n  |Player|1|2|3|4|Pts|SB\n  1|B|×|1|0|1|b{2}|3\n  2|A|0|×|1|1|b{2}|2\n  3|D|1|0|×|0|b{1}|2\n  4|C|0|0|1|×|b{1}|1"},
		{name: "a rest", markdown: crosstable("A-B +/-; a bye; B-A ½-½"), prints: "table\n  |Player|1|2|Pts|SB\n  1|A|×|+ ½|b{1½}|¾\n  2|B|− ½|×|b{½}|¾"},
		// A's forfeit counts D's ½, and E's bye is limited to a draw in each of the two rounds.
		{name: "the top of a Swiss", markdown: crosstable("top: 2; " + swiss),
			prints: "table\n  |Player|1|2|Pts|Bh|SB\n  1|A|3w1|5b+|b{2}|1½|1½\n  2|E|bye 1|4w½|b{1½}|2|1½\n  |i{and 3 more}|||||"},
		{name: "a top that ends in a tie", markdown: crosstable("top: 1; tie-breaks: none; columns: won, lost, points; " + fourPlayers),
			prints: "table\n  |Player|W|L|Pts\n  1–2|A|2|1|b{2}\n  1–2|B|2|1|b{2}\n  |i{and 2 more}|||"},
		{name: "three points for a win", markdown: crosstable("points: 3-1-0; columns: [name, points]; A-B 1-0; B-C ½-½; C-A 1-0"),
			prints: "table\n  |Player|Pts\n  1|C|b{4}\n  2|A|b{3}\n  3|B|b{1}"},
		{name: "titles and ratings", markdown: crosstable("columns: title, rating, federation, average-rating; " + rated),
			prints: "table\n  ||Player|Rtg|Fed|ARO\n  1–2|GM|Ann|2500|ENG|2300\n  1–2||Bob|2300||2500\n  3||Cy|||2400"},
		{name: "one name with two ratings", markdown: crosstable("columns: points; Bot (1500) - Bot (2000) 0-1"),
			prints: "table\n  |Player|Pts\n  1|Bot (2000)|b{1}\n  2|Bot (1500)|b{0}"},
		{name: "a tie-break that needs every rating", markdown: crosstable("tie-breaks: TPR; " + rated), faults: []string{"a.md:1:4 warning doubtful-result"}},
		{name: "a rating for the unrated", markdown: crosstable("tie-breaks: ARO; unrated: 1400; columns: tie-breaks; " + rated),
			prints: "table\n  |Player|ARO\n  1|Bob|1950\n  2|Ann|1850\n  3|Cy|2400"},
		{name: "too long", markdown: crosstable("system: swiss; " + strings.Repeat("A-B 1-0; ", 61)), faults: []string{"a.md:1:4 error limit"}},
		{name: "bad keys", markdown: crosstable("top: 0; points: 1-2; columns: ratng; tie-breaks: koya-cut-1; system: match; " + swiss), faults: []string{
			"a.md:1:4 error bad-value", "a.md:2:6 error bad-value", "a.md:3:9 error bad-value", "a.md:4:10 error bad-value > rating", "a.md:5:13 error bad-value"}},
		{name: "slips do not make teams", markdown: crosstable("A - B; C - D 2-0; A - C 1-0; B - D 1-0; A - D 1-O"),
			faults: []string{"a.md:2:1 error unreadable-result", "a.md:3:1 error unreadable-result", "a.md:6:1 error unreadable-result"}},
	})
}

func TestTablesOfTeams(t *testing.T) {
	const league = "Bath 1 - Bath 2 2½-1½; Wells 4-0 Frome; Bath 1 - Wells 2-2; Bath 2 - Frome 3½ - ½; Frome - Bath 1 -/+"
	const games = `[White "A"][Black "B"][WhiteTeam "X"][BlackTeam "Y"][Round "1.1"] 1-0 [White "D"][Black "C"][WhiteTeam "Y"][BlackTeam "X"][Round "1.2"] 1/2-1/2`
	run(t, []example{
		{name: "a league", markdown: crosstable(league), prints: "table\n  |Team|P|W|D|L|Pts|GP\n" +
			"  1|Bath 1|3|2|1|0|b{5}|8½\n  2|Wells|2|1|1|0|b{3}|6\n  3|Bath 2|2|1|0|1|b{2}|5\n  4|Frome|3|0|0|3|b{0}|½"},
		{name: "by game points", markdown: crosstable("rank-by: game-points; points: 3-1-0; columns: results, points, tie-breaks; " + league),
			prints: "table\n  |Team|1|2|3|4|Pts|MP\n  1|Bath 1|×|2|2½|+|b{8½}|7\n  2|Wells|2|×||4|b{6}|4\n  3|Bath 2|1½||×|3½|b{5}|3\n  4|Frome|−|0|½|×|b{½}|0"},
		{name: "a match from its boards", markdown: crosstable("Bath - Wells; 1. Ann (1900) - Bob 1-0; 2 Cy ½-½ Di; 3. Ed - Flo -/+"),
			prints: "table\n  |Bath|1½–1½|Wells\n  1|Ann (1900)|1–0|Bob\n  2|Cy|½–½|Di\n  3|Ed|−/+|Flo"},
		{name: "empty boards", markdown: crosstable("Bath - Wells 1-2; bye - Di 0-1; Ed - bye 1-0; default - Flo -/+; default - default 0-0"),
			prints: "table\n  |Bath|1–2|Wells\n  1||0–1|Di\n  2|Ed|1–0|\n  3|default|−/+|Flo\n  4|default|−/−|default"},
		{name: "a score that is not its boards'", markdown: crosstable("Bath - Wells 2-0; Ann - Bob 1-0; Cy - Di ½-½"), faults: []string{"a.md:2:1 warning wrong-total"}},
		{name: "a game among matches", markdown: crosstable(league + "; Wells - Bath 2 1-0"), faults: []string{"a.md:7:1 error unreadable-result"}},
		{name: "the players of the matches", markdown: crosstable("teams: false; columns: points; X - Y; A - B 1-0; C - D ½-½; Y - X; B - A 0-1; D - C 0-1"),
			prints: "table\n  |Player|Pts\n  1|A|b{2}\n  2|C|b{1½}\n  3|D|b{½}\n  4|B|b{0}"},
		{name: "from PGN", markdown: crosstable("file: in/g.pgn; teams: true"), files: files{"in/g.pgn": games},
			prints: "table\n  |X|1½–½|Y\n  1|A|1–0|B\n  2|C|½–½|D"},
		{name: "scores by round", markdown: crosstable("show: matches; Round 1; X - Y 3-1; Z bye; Round 2; Z - X 2-2"),
			prints: "table\n  Round 1||\n  X|3–1|Y\n  Z|bye|\ntable\n  Round 2||\n  Z|2–2|X"},
	})
}

func TestKnockOutsAndMatches(t *testing.T) {
	run(t, []example{
		{name: "inferred, with a replay", markdown: crosstable("A-B 1-0; C-D ½-½; D-C 1-0; A-D 0-1"),
			prints: "table\n  Semi-finals||\n  b{A}|1–0|B\n  C|½–1½|b{D}\ntable\n  Final||\n  A|0–1|b{D}"},
		{name: "named rounds, and a level tie", markdown: crosstable("Semi-finals; A - B 2-2; C - D 1-0; Third place; A - D 2-1; The final; B - C *"),
			prints: "table\n  Semi-finals||\n  A|2–2|b{B}\n  b{C}|1–0|D\ntable\n  Third place||\n  b{A}|2–1|D\ntable\n  The final||\n  B|*|C"},
		{name: "a first round with no name", markdown: crosstable("Ann - E. Kennedy 2-0; H. Kennedy - Bob 2-1; Final; Ann - H. Kennedy 2-0"),
			prints: "table\n  Semi-finals||\n  b{Ann}|2–0|E. Kennedy\n  b{H. Kennedy}|2–1|Bob\ntable\n  Final||\n  b{Ann}|2–0|H. Kennedy"},
		{name: "a key of no use", markdown: crosstable("top: 1; Final; A-B 1-0"), faults: []string{"a.md:2:1 warning bad-markup"}},
		{name: "a loser plays on", markdown: crosstable("system: knock-out; A-B 1-0; C-D 1-0; B-C 1-0"), faults: []string{"a.md:5:1 warning doubtful-result"}},
		{name: "a display is no knock-out", markdown: crosstable("A-B 1-0; A-C 1-0; A-D 1-0"),
			prints: "table\n  |Player|1|2|3|Pts|Bh|SB|Place\n  1|A|2w1|3w1|4w1|b{3}|1½|1½|1\n  2|B|1b0|||b{0}|3|0|2–4\n  3|C||1b0||b{0}|3|0|2–4\n  4|D|||1b0|b{0}|3|0|2–4"},
		{name: "a match", markdown: crosstable("B-A 0-1; A-B ½-½; B-A 1-0; A-B +/-"), prints: "table\n  |1|2|3|4|Pts\n  A|1|½|0|+|b{2½}\n  B|0|½|1|−|b{1½}"},
		{name: "a match in bands", markdown: crosstable(strings.Repeat("A-B 1-0; ", 9)),
			prints: "table\n  |1|2|3|4|5|\n  A|1|1|1|1|1|\n  B|0|0|0|0|0|\n  b{}|b{6}|b{7}|b{8}|b{9}|b{}|b{Pts}\n  A|1|1|1|1||b{9}\n  B|0|0|0|0||b{0}"},
		{name: "a match under its score", markdown: crosstable("A - B 2-0; A - B 1-0; B - A ½-½"),
			prints: "table\n  |1|2|Pts\n  A|1|½|b{1½}\n  B|0|½|b{½}", faults: []string{"a.md:2:1 warning wrong-total"}},
	})
}

func TestAccountsAndTotals(t *testing.T) {
	trf := func(name, total string, rounds ...string) string {
		return "001    " + name + "      " + name + strings.Repeat(" ", 66) + total + "    1  " + strings.Join(rounds, "  ") + "\n"
	}
	table := func(name, first, second string, faults ...string) example {
		return example{name: name, markdown: crosstable("file: r.trf"), files: files{"r.trf": first + second}, faults: faults}
	}
	winner := trf("1", "1.0", "   2 w 1")
	run(t, []example{
		table("in accord", winner, trf("2", "0.0", "   1 b 0")),
		table("a total", winner, trf("2", "0.5", "   1 b 0"), "r.trf:2:1 warning wrong-total"),
		table("both win", winner, trf("2", "1.0", "   1 b 1"), "r.trf:2:95 warning wrong-total"),
		table("both have White", winner, trf("2", "0.0", "   1 w 0"), "r.trf:2:95 warning wrong-total"),
		table("one has a forfeit", winner, trf("2", "0.0", "   1 b -"), "r.trf:2:95 warning wrong-total"),
		table("one has a bye", winner, trf("2", "0.5", "0000 - H"), "r.trf:1:95 warning wrong-total"),
		table("an opponent is missing", winner, "", "r.trf:1:95 warning doubtful-result"),
	})
}

func TestPrintedGamesAndTables(t *testing.T) {
	const results = "Round 1; Réti, Richard - Lasker, Emanuel 1-0; Lasker, Edward bye; Round 2; Lasker, Edward - Réti, Richard ½-½"
	game := func(name, keys string, faults ...string) example {
		return example{name: name, faults: faults, files: files{
			"a.md": "# The Spring Open, 1924\n" + crosstable(results),
			"b.md": "~~~game\n" + strings.ReplaceAll(keys, "; ", "\n") + "\n~~~",
		}}
	}
	const lost, warning = "result: 0-1; white: Richard Reti; black: Emanuel Lasker", "b.md:2:9 warning table-disagrees"
	tagged := func(name, own, event string, faults ...string) example {
		return example{name: name, faults: faults, files: files{
			"a.md":  crosstable("event: "+own+"; "+results) + crosstable("event: Blitz; Réti - Lasker, Emanuel 0-1"),
			"b.pgn": `[Event "` + event + `"][White "Reti, R."][Black "Lasker, Emanuel"] 1. Nf3 0-1`,
		}}
	}
	run(t, []example{
		game("agrees", "result: 1-0; white: Richard Reti; black: Emanuel Lasker"),
		game("disagrees", lost, warning),
		game("after the moves", "white: Réti; black: Emanuel Lasker; 1 Nf3 d5 0-1", "b.md:4:10 warning table-disagrees"),
		game("the title names its event", lost+"; event: Spring Open; date: 1924.03.16", warning),
		game("colours changed in the same round", "result: 1-0; white: Emanuel Lasker; black: Réti; round: 1", warning),
		game("another year", lost+"; date: 1923.07.04"),
		game("another round", lost+"; round: 12"),
		game("other colours", "result: 1-0; white: Emanuel Lasker; black: Réti"),
		game("either of two", "result: 0-1; white: Réti; black: E. Lasker"),
		game("a namesake", "result: 0-1; white: Rudolph Reti; black: Emanuel Lasker"),
		game("perhaps another event", lost+"; event: Club night", "b.md:2:9 note table-disagrees"),
		{name: "the event's other games agree", faults: []string{"b.pgn:3:1 warning table-disagrees"}, files: files{
			"a.md": crosstable("Ann - Bob 1-0; Bob - Cy 1-0; Cy - Ann 1-0"),
			"b.pgn": `[Event "CC ch"][White "Ann"][Black "Bob"] 1. e4 1-0
[Event "CC ch"][White "Bob"][Black "Cy"] 1. e4 1-0
[Event "CC ch"][White "Cy"][Black "Ann"] 1. e4 0-1`,
		}},
		tagged("the same event", "Spring Open 1924", "Spring Open", "b.pgn:1:1 warning table-disagrees"),
		tagged("another event", "Spring Open", "Autumn Cup"),
		tagged("the event of the other table", "Spring Open", "Blitz"),
	})
}

func TestMendedTableClearsAnotherArticle(t *testing.T) {
	dir := files{"a.md": crosstable("A - B 1-0"), "b.md": "~~~game\nwhite: A\nblack: B\n1 e4 0-1\n~~~"}.write(t)
	issue, err := assemble.Load(context.Background(), dir, assemble.Options{Files: source.Overlay{}})
	for _, c := range []struct {
		next     string
		warnings int
	}{{"1-0", 1}, {"0-1", 1}, {"0-1", 0}} {
		if err != nil || len(issue.Report.Diagnostics) != c.warnings {
			t.Fatalf("before %s: %v, %v", c.next, err, issue)
		}
		if err := os.WriteFile(filepath.Join(dir, "a.md"), []byte(crosstable("A - B "+c.next)), 0o644); err != nil {
			t.Fatal(err)
		}
		issue, err = issue.Reload(context.Background())
	}
}

// Whatever lines and keys come together, a block gives a table or an error, and its places run in order.
func TestAnyResultsGiveATableOrAnError(t *testing.T) {
	keys := []string{
		"system: swiss", "system: match", "system: knock-out", "system: all-play-all", "teams: true", "teams: false", "top: 1", "points: 3-2-1",
		"show: matches", "rank-by: game-points", "unrated: 100", "columns: results, played, TPR, AOB", "tie-breaks: DE, BH/M2, SB/C1, KS, PS, ARO/C1, TPR, EMGSB",
	}
	names := []string{"A", "B", "C", "D (1800)", "E", "bye", "default"}
	endings := []string{"1-0", "0-1", "½-½", "+/-", "0-0", "*", "3½-2½", "0-4 forfeit", ""}
	others := []string{"Round 1", "Round 3", "Final", "A bye", "E bye ½"}
	random := rand.New(rand.NewPCG(1, 2))
	pick := func(from []string) string { return from[random.IntN(len(from))] }
	for range 400 {
		lines := []string{pick(keys), pick(keys)}
		for range 1 + random.IntN(7) {
			lines = append(lines, pick(names)+" - "+pick(names)+" "+pick(endings))
			if random.IntN(5) == 0 {
				lines = append(lines, pick(others))
			}
		}
		block := crosstable(strings.Join(lines, "; "))
		issue, err := assemble.Read(t.Context(), "a.md", strings.NewReader(block), assemble.Options{Files: source.Overlay{}})
		if err != nil {
			t.Fatal(block, err)
		}
		if len(style.Apply(issue).Articles[0].Blocks) == 0 && diag.Count(issue.Report.Diagnostics, diag.Error) == 0 {
			t.Errorf("nothing comes of\n%s", block)
		}
		for _, table := range issue.Report.Standings {
			if !slices.IsSortedFunc(table.Rows, func(a, b diag.Standing) int { return a.Place - b.Place }) {
				t.Errorf("%v of\n%s", table.Rows, block)
			}
		}
	}
}
