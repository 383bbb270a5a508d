package article_test

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/boardpress/boardpress/internal/base/diag"
	"github.com/boardpress/boardpress/internal/testenv"
)

// The first three events and their answers are from Mario Held's "Exercises in Tie-Breaking",
// as the tests of FIDE's checker (TieBreakServer) have them for the rules of March 2026. The
// last is that checker's own. Each line is a rating, and then opponent, colour and score, or a kind of bye.
const (
	exerciseSwiss = `2200 9w1 13b= 2w= 15b1 4w=
		2150 10b1 7w1 1b= 16w1 3b=
		2100 11w= 6b1 8w1 4b= 2w=
		2050 12b1 H 13w1 3w= 1b=
		2000 13w0 15b0 11w1 7b= 10w1
		1950 14b0 3w0 U 10w1 8b1
		1900 15w1 2b0 16b0 5w= 11b0
		1850 16b= 14w1 3b0 13w1 6w0
		1800 1b0 10w0 H 11b- U
		1750 2w0 9b1 15w0 6b0 5b0
		1700 3b= 16w0 5b0 9w+ 7w1
		1650 4w0 U 14w+ Z Z
		1600 5b1 1w= 4b0 8b0 14w0
		1550 6w1 8b0 12b- Z 13b1
		1500 7b0 5w1 10b1 1w0 16b0
		1450 8w= 11b1 7w1 2b0 15w1`
	exerciseLongSwiss = `0 9w1 13b= 2w= 15b1 4w= 6b= 3b= 16w= 8b1
		0 10b1 7w1 1b= 16w1 3b1 4w= 6w0 15b= 5w=
		0 11w= 6b1 8w1 4b= 2w0 16b1 1w= 14w1 10b1
		0 12b1 H 13w1 3w= 1b= 2b= 16w= 6b= 15w1
		0 13w0 15b0 11w1 7b= 10w1 14b0 9b1 8w0 2b=
		0 14b0 3w0 U 10w1 8b1 1w= 2b1 4w= 16b1
		0 15w1 2b0 16b0 5w= 11b0 10b0 13w1 9w1 14b1
		0 16b= 14w1 3b0 13w1 6w0 11b= 15w= 5b1 1w0
		0 1b0 10w0 H 11b- U 13b1 5w0 7b0 12w=
		0 2w0 9b1 15w0 6b0 5b0 7w1 12b1 11w1 3w0
		0 3b= 16w0 5b0 9w+ 7w1 8w= 14b0 10b0 13w=
		0 4w0 U 14w+ Z Z 15b0 10w0 13b= 9b=
		0 5b1 1w= 4b0 8b0 14w0 9w0 7b0 12w= 11b=
		0 6w1 8b0 12b- Z 13b1 5w1 11w1 3b0 7w0
		0 7b0 5w1 10b1 1w0 16b0 12w1 8b= 2w= 4b0
		0 8w= 11b1 7w1 2b0 15w1 3w0 4b= 1b= 6w0`
	exerciseAllPlayAll = `2200 5w= 2w1 3b1 4w0 6b1
		2150 6w1 1b0 5w1 3w= 4b1
		2100 4w1 6b1 1w0 2b= 5w1
		2050 3b0 5b0 6w= 1b1 2w0
		1950 1b= 4w1 2b0 6w- 3b0
		2000 2b0 3w0 4b= 5b+ 1w0`
	manyUnplayed = `0 8b= 6w1 3b= 14w+ 5w= 2b0 9w=
		0 9w0 11b1 15w1 5b- 7b1 1w1 5b0
		0 10b+ 7b1 1w= 9b= H Z H
		0 11w- 13w- 6b- U 8w= 15b= 6w=
		0 13b1 9w= 7b= 2w+ 1b= 11w= 2w1
		0 14w= 1b0 4w+ 7w= 9b0 10w0 4b=
		0 15b1 3w0 5w= 6b= 2w0 14b0 U
		0 1w= 14b- Z Z 4b= 13w1 14b0
		0 2b1 5b= H 3w= 6w1 H 1b=
		0 3w- 15w- 13w= 15b1 14w1 6b1 11w0
		0 4b- 2w0 U 13b1 15w1 5b= 10b1
		0 H F 14b1 H Z F Z
		0 5w0 4b- 10b= 11w0 U 8b0 15w0
		0 6b= 8w+ 12w0 1b- 10b0 7w1 8w1
		0 7w0 10b+ 2b0 10w0 11b0 4w= 13b1`
)

// typedRounds writes such an event as an editor would type it, with nothing for a bye without points.
func typedRounds(event string) string {
	var players [][]string
	for line := range strings.Lines(event) {
		players = append(players, strings.Fields(line))
	}
	name := func(n int) string {
		return strings.TrimSuffix(fmt.Sprintf("P%d (%s)", n, players[n-1][0]), " (0)")
	}
	var typed strings.Builder
	for round := 1; round < len(players[0]); round++ {
		fmt.Fprintf(&typed, "Round %d\n", round)
		for i, cells := range players {
			if bye, isBye := map[string]string{"U": "", "F": " 1", "H": " ½"}[cells[round]]; isBye {
				fmt.Fprintf(&typed, "%s bye%s\n", name(i+1), bye)
			} else if number, score, hasWhite := strings.Cut(cells[round], "w"); hasWhite {
				black, _ := strconv.Atoi(number)
				reply := players[black-1][round]
				result := strings.NewReplacer("=", "½", "+-", "+/-", "-+", "-/+", "--", "-/-", "10", "1-0", "01", "0-1").Replace(score + reply[len(reply)-1:])
				fmt.Fprintf(&typed, "%s - %s %s\n", name(i+1), name(black), strings.Replace(result, "½½", "½-½", 1))
			}
		}
	}
	return typed.String()
}

func rowsOf(t *testing.T, block string, others files) []diag.Standing {
	t.Helper()
	others["a.md"] = "~~~crosstable\n" + block + "\n~~~"
	issue := others.load(t)
	wantFaults(t, issue)
	return issue.Report.Standings[0].Rows
}

func TestTieBreaksOfFIDE(t *testing.T) {
	for event, answers := range map[string]map[string]string{
		exerciseSwiss: {
			"buchholz":               "12.5 13 15.5 14 8.5 11.5 14.5 13.5 9 13 12.5 11.5 14 11 12 12.5",
			"sonneborn-berger":       "8 9.5 10.5 9.25 4.25 6 3.25 5.25 2.25 1.5 4.75 4 4.25 4.5 3.5 7.25",
			"sonneborn-berger-cut-1": "7.25 8.5 9.25 7.75 3.25 5 1.25 3.75 2.25 0 3.25 4 4.25 3 2.5 5.75",
			"AOB":                    "12.4 13.6 12.9 13.38 13.2 13.25 11.7 12.9 12.75 10.8 12.75 14 11.9 13 12.2 13.1",
			"average-rating":         "1820 1880 1940 1888 1690 1813 1760 1730 1975 1880 1863 2050 1930 1800 1860 1820",
			"ARO/C1":                 "1900 1988 2000 1983 1738 1900 1838 1800 2200 1975 2000 0 2025 1900 1963 1900",
			"performance":            "1969 2120 2089 2081 1690 1813 1611 1730 1175 1640 1776 1250 1781 1925 1788 1969",
			"wins":                   "2 3 2 2 2 3 1 2 1 1 2 2 1 2 2 3",
			"games-won":              "2 3 2 2 2 2 1 2 0 1 1 0 1 2 2 3",
			"games with Black":       "2 3 2 2 2 2 3 2 1 3 2 0 3 2 3 2",
			"wins-with-black":        "1 1 1 1 0 1 0 0 0 1 0 0 1 1 1 1",
			"progressive":            "11 13 11 11.5 5 6 6 8.5 2.5 4 5.5 7 7 6 7 10.5",
			"PS/C1":                  "10 12 10.5 10.5 5 6 5 8 2.5 4 5 7 6 5 7 10",
		},
		exerciseAllPlayAll: {"SB": "9.25 6.25 6.25 4.25 3.25 2.25", "SB/C1": "9.25 4.75 4.75 4.25 3.25 1.5", "koya": "2 0.5 0.5 1 0.5 0", "DE": "1 2 2 3 2 1"},
		manyUnplayed: {
			"BH":              "26 27.5 25.5 16 25.5 23.5 25 17.5 27 20.5 22.5 24.5 20.5 21 21.5",
			"buchholz-cut-1":  "24 23.5 22 14.5 24 21 22.5 15.5 23.5 18 20 21 19 17.5 20",
			"BH-C2":           "21.5 21 18.5 12 21 18.5 20 13.5 20 14.5 18.5 17.5 17.5 15.5 17.5",
			"median Buchholz": "19 18.5 17.5 12 19.5 16.5 17.5 11.5 18.5 13.5 15 17.5 14 13 15.5",
			"BH/M2":           "12 11.5 10 7 12 10 10.5 6 10.5 6.5 9.5 10.5 8 7.5 9",
			"SB":              "14 14 14.25 6 17.5 7 9.25 4.75 16.75 9.25 13.5 14 3.25 8.25 5.25",
			"SB/C1":           "13 11.5 11.25 6 16 5.75 8 3.25 14.25 8.5 12 14 3.25 6.25 3.75",
			"SB/C2":           "10.5 8.5 11.25 5 14.5 3.25 5.5 3.25 12.5 8.5 12 14 1.75 4.25 2.5",
			"KS":              "2.5 2 2 0 3.5 0.5 0.5 0.5 2.5 1 1.5 1 0.5 0 1",
		},
	} {
		for tieBreak, want := range answers {
			rows := rowsOf(t, "tie-breaks: "+tieBreak+"\n"+typedRounds(event), files{})
			got := make([]string, len(rows))
			for _, row := range rows {
				n, _ := strconv.Atoi(row.Name[1:])
				got[n-1] = fmt.Sprint(row.TieBreaks[0])
			}
			if strings.Join(got, " ") != want {
				t.Errorf("%s of %d players:\n got %s\nwant %s", tieBreak, len(rows), strings.Join(got, " "), want)
			}
		}
	}
}

func TestTieBreaksOfSharedEvents(t *testing.T) {
	table, err := os.ReadFile(testenv.Shared(t, "results/standings.tsv"))
	if err != nil {
		t.Fatal(err)
	}
	want := map[string][]string{}
	for _, line := range strings.Split(strings.TrimSpace(string(table)), "\n")[1:] {
		name, rest, _ := strings.Cut(line, "\t")
		want[name] = append(want[name], rest)
	}
	for name, lines := range want {
		trf, err := os.ReadFile(testenv.Shared(t, filepath.Join("results", name)))
		if err != nil {
			t.Fatal(err)
		}
		var got []string
		for _, row := range rowsOf(t, "file: r.trf\ntie-breaks: buchholz-cut-1, buchholz, sonneborn-berger", files{"r.trf": string(trf)}) {
			got = append(got, fmt.Sprintf("%s\t%v\t%v\t%v\t%v", row.Name, row.Points, row.TieBreaks[0], row.TieBreaks[1], row.TieBreaks[2]))
		}
		if !slices.Equal(got, lines) {
			t.Errorf("%s:\n got %q\nwant %q", name, got, lines)
		}
	}
}

func TestDirectEncounter(t *testing.T) {
	places := []int{3, 5, 1, 3, 9, 2, 6, 6, 14, 9, 13, 14, 16, 9, 9, 6}
	for _, row := range rowsOf(t, "tie-breaks: DE\n"+typedRounds(exerciseLongSwiss), files{}) {
		if n, _ := strconv.Atoi(row.Name[1:]); row.Place != places[n-1] {
			t.Errorf("%s has place %d; want %d", row.Name, row.Place, places[n-1])
		}
	}
	// Byes bring everyone to the same points, so only the games among them can decide.
	for games, want := range map[string]string{
		// A and B have 2 among the four, and C and D have 1. Then B beat A, and D beat C.
		"A-B 0-1; A-C 1-0; A-D 1-0; B-C 0-1; B-D 1-0; C-D 0-1; C bye; D bye": "1 B, 2 A, 3 D, 4 C",
		// B and C have not met, but neither could reach A's 2.
		"A-B 1-0; A-C 1-0; B bye; B bye; C bye; C bye": "1 A, 2 B, 2 C",
		// B could reach A's 1½ by beating C.
		"A-B ½-½; A-C 1-0; B bye; C bye; C bye ½": "1 A, 1 B, 1 C",
		// A forfeit is no encounter in a Swiss.
		"A-B -/+; A bye": "1 A, 1 B",
		// Two games count as their average: A has ½ + ½, B ½ + 0, and C ½ + 1.
		"A-B 1-0; B-A 1-0; A-C ½-½; B-C 0-1; B bye ½": "1 C, 2 A, 3 B",
	} {
		var got []string
		for _, row := range rowsOf(t, "system: swiss\ntie-breaks: direct-encounter\n"+strings.ReplaceAll(games, ";", "\n"), files{}) {
			got = append(got, fmt.Sprint(row.Place, " ", row.Name))
		}
		if strings.Join(got, ", ") != want {
			t.Errorf("%s: got %s; want %s", games, strings.Join(got, ", "), want)
		}
	}
}
