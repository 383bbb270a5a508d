package crosstable

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/boardpress/boardpress/internal/doc"
)

// describeSheet writes what a sheet says, a line for each thing.
func describeSheet(text string, s Sheet) string {
	var lines []string
	add := func(parts ...string) {
		lines = append(lines, strings.Join(strings.Fields(strings.Join(parts, " ")), " "))
	}
	unless := func(zero bool, format string, args ...any) string {
		if zero {
			return ""
		}
		return fmt.Sprintf(format, args...)
	}
	total := func(t Total) string { return unless(!t.Stated, "=%g", float64(t.Halves)/2) }
	outcome := func(o Outcome) string {
		return unless(o.Unstated, "%g-%g", float64(o.Halves[0])/2, float64(o.Halves[1])/2) + unless(!o.Unstated, "*") + unless(!o.Forfeit, "F")
	}
	row := func(r Row) string {
		if r.Err != nil {
			return fmt.Sprintf("! %s: %v", text[r.Span.Start:r.Span.End], r.Err)
		}
		return strings.Join([]string{unless(r.Round == 0, "R%d", r.Round), r.White, "v", r.Black, outcome(r.Outcome),
			unless(!r.NoColours, "uncoloured"), unless(r.Teams == [2]string{}, "%v", r.Teams)}, " ")
	}
	if s.Scoring != (Scoring{}) {
		add(fmt.Sprint("halves ", s.Scoring))
	}
	for _, p := range s.Players {
		parts := []string{unless(p.Number == 0, "%d", p.Number), unless(p.Title == "", "<%s>", p.Title), p.Name, unless(p.Rating == 0, "(%d)", p.Rating),
			unless(p.Federation == "", "/%s", p.Federation), unless(p.Team == "", "[%s]", p.Team), total(p.Total)}
		for _, a := range p.Accounts {
			colour := map[doc.Colour]string{doc.WithWhite: "w", doc.WithBlack: "b", doc.NoColour: "."}[a.Colour]
			parts = append(parts, unless(a.Round == 0, "%d:", a.Round)+fmt.Sprint(a.Opponent)+colour+
				unless(a.Unstated, "%c", "0=1"[a.Halves])+unless(!a.Unstated, "*")+unless(!a.Forfeit, "F"))
		}
		add(parts...)
	}
	for _, team := range s.Teams {
		add("team", team.Name, unless(!team.MatchPoints.Stated, "mp%s", total(team.MatchPoints)), unless(!team.GamePoints.Stated, "gp%s", total(team.GamePoints)))
	}
	for _, r := range s.Rows {
		add(row(r))
	}
	for _, m := range s.Matches {
		add("match", unless(m.Round == 0, "R%d", m.Round), m.Teams[0], "v", m.Teams[1], outcome(m.Outcome))
		for _, r := range m.Boards {
			add("board", row(r))
		}
	}
	for _, f := range s.Faults {
		add("!", text[f.Span.Start:f.Span.End]+":", f.Message)
	}
	return strings.Join(lines, "\n")
}

// A reading is a text, and what it says. A line of want that ends in … gives only the start of one.
type reading struct{ name, text, want string }

func checkReadings(t *testing.T, file string, readings []reading) {
	t.Helper()
	for _, r := range readings {
		sheet, err := ReadFile(file, r.text)
		got := describeSheet(r.text, sheet)
		if err != nil {
			got = "error: " + err.Error()
		}
		lines, wanted := strings.Split(got, "\n"), strings.Split(strings.TrimSpace(r.want), "\n")
		same := len(lines) == len(wanted)
		for i := 0; same && i < len(lines); i++ {
			start, isStart := strings.CutSuffix(wanted[i], "…")
			same = lines[i] == start || isStart && strings.HasPrefix(lines[i], start)
		}
		if !same {
			t.Errorf("%s: got\n%s\nwant\n%s", r.name, got, strings.TrimSpace(r.want))
		}
	}
}

const threePlayers = `012 Club Championship
092 Individual: Swiss-System
DDD SSSS sTTT NNNNNNNNNNNNNNNNNNNNNNNNNNNNNNNNN RRRR FFF IIIIIIIIIII BBBB/BB/BB PPPP RRRR  1111 1 1  2222 2 2  3333 3 3
001    1 m  g Player, A                         2500 ENG      400001 1970/01/02  2.5    1     2 w 1     3 b =  0000 - U
001    2 wWIM Player, B                              GER           0 1990.00.00  2.0    2     1 b 0  0000 - F     3 w +
001    3      Player 3                          1500                             0.5    3               1 w =     2 b -
`

const ofThreePlayers = `1 <GM> Player, A (2500) /ENG =2.5 1:2w1 2:3b= 3:0.*
2 <WIM> Player, B /GER =2 1:1b0 2:0.1 3:3w1F
3 Player 3 (1500) =0.5 2:1w= 3:2b0F
`

func TestTRF(t *testing.T) {
	// Edits come in fours: old and new for the text, and old and new for what it says.
	changed := func(name string, edits ...string) reading {
		text, want := threePlayers, ofThreePlayers
		for edit := range slices.Chunk(edits, 4) {
			text, want = strings.Replace(text, edit[0], edit[1], 1), strings.Replace(want, edit[2], edit[3], 1)
		}
		return reading{name, text, want}
	}
	checkReadings(t, "a.txt", []reading{
		{"as FIDE has it", threePlayers, ofThreePlayers},
		changed("padded by characters", "Player, A", "Plâyér, Å", "Player, A", "Plâyér, Å"),
		changed("padded by bytes", "Player, A      ", "Игрок, А", "Player, A", "Игрок, А"),
		changed("a name that overflows", "Player, A                        ", strings.Repeat("Long ", 8)+"A", "Player, A", strings.Repeat("Long ", 8)+"A"),
		changed("unrated games, in small letters", "2 w 1", "2 W w", "", "", "1 b 0", "1 B l", "", ""),
		changed("the byes of TRF06", "0000 - F", "0000 - +", "", ""),
		changed("a bye with only its letter", "0000 - U", "       U", "", ""),
		changed("a bye that the totals show to be a half", " 2.5 ", " 2.0 ", "=2.5 1:2w1 2:3b= 3:0.*", "=2 1:2w1 2:3b= 3:0.="),
		changed("a bye booked for the next round", "2 b -", "2 b -  0000 - H", " =0.5", ""),
		changed("a game in progress", "3 w +", "3 w", "3w1F", "3w*", "2 b -", "2 b", "2b0F", "2b*"),
		changed("three for a win, by the totals", " 2.5 ", " 7.0 ", "1 <GM> Player, A (2500) /ENG =2.5", "halves {6 2 0}\n1 <GM> Player, A (2500) /ENG =7",
			" 2.0 ", " 6.0 ", "=2 ", "=6 ", " 0.5 ", " 1.0 ", "=0.5", "=1"),
		changed("JaVaFo's points", "092", "XXS W=3 D=1\nXXS PAB=1\n092", "1 <GM>", "halves {6 2 0}\n1 <GM>", "", "", "0.*", "0.="),
		changed("TRF26's points", "092", "162  W 2.0    D 1.0    L 0.0\n092", "1 <GM>", "halves {4 2 0}\n1 <GM>"),
		changed("bbpPairings' points", "092", "BBW  3.0\nBBD  1.0\n092", "1 <GM>", "halves {6 2 0}\n1 <GM>"),
		changed("a line of byes", "092", "240 Z 001  003\n092", "2b0F", "2b0F 1:0.0"),
		changed("an unknown result", "2 b -", "2 b x", " 3:2b0F", "\n! 2 b x: round 3 is not…"),
		{"spaces lost", strings.Join(strings.FieldsFunc(threePlayers, func(c rune) bool { return c == ' ' }), " "), `
1 <GM> Player, A (2500) /ENG =2.5 1:2w1 2:3b= 3:0.*
2 <WIM> Player, B /GER =2 1:1b0 2:0.1 3:3w1F
3 Player 3 (1500) =0.5…
! 001 3 Player 3 1500 0.5 3 1 w = 2 b -: this line has lost TRF's columns and has 2 of the 3 rounds…`},
		{"teams", threePlayers + "013 Club 1                             2    1\n013 Σύλλογος                   3\n", `
1 <GM> Player, A (2500) /ENG [Club 1]…
2 <WIM> Player, B /GER [Club 1]…
3 Player 3 (1500) [Σύλλογος]…
team Club 1
team Σύλλογος`},
		{"teams with totals", threePlayers + "013 Old                                1\n" +
			"310   1 Club 1                           CLB1    2500    2.0    4.5   1     2    1\n310   2 Club 2                                           0.0    0.5   2     3    9\n", `
1 <GM> Player, A (2500) /ENG [Club 1]…
2 <WIM> Player, B /GER [Club 1]…
3 Player 3 (1500) [Club 2]…
team Club 1 mp=2 gp=4.5
team Club 2 mp=0 gp=0.5
! 310 2 Club 2 0.0 0.5 2 3 9: no player's line has the number 9`},
		{"a team's bye, and a match by default", `
001    1      A                                                                  1.0          2 w 1  0000 - U
001    2      B                                                                  1.0          1 b 0     3 w 1
001    3      C                                                                  0.0                    2 b 0
001    4      D
310   1 York                                                                1
310   2 Hull                                                                2
310   3 Ely                                                                 3
310   4 Bath                                                                4
320  2.0  1.0 000 001
330 -+   1   3   4`, `
1 A [York] 1:2w1
2 B [Hull] =1 1:1b0 2:3w1
3 C [Ely] =0 2:2b0
4 D [Bath]
team York
team Hull
team Ely
team Bath
match R2 York v 1-0
match R1 Ely v Bath 0-1F`},
		{"two events in a file", threePlayers + strings.Split(threePlayers, "\n")[3], ofThreePlayers + "! 001 1 m g Player, A…"},
		{"no games", "012 Open\n001    1      Player A\n", "error: it lists the players, but no round has been paired…"},
	})
	checkReadings(t, "a.TRF", []reading{{"no players", "012 Open\n", "error: a TRF file has a line that starts with 001…"}})
}
