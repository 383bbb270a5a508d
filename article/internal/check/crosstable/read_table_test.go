package crosstable

import (
	"errors"
	"strings"
	"testing"

	"github.com/boardpress/boardpress/internal/base/source"
)

var pairingReadings = []reading{
	{"titles, blank rows and footers", "sep=;\nClub Championship 2025-26;;\n\nWHITE;Black;result\nAnn;Bob;1-0\n;;\nCy;Di;0,5-0,5\n\nTotal;;2\nPrinted by a program; 1 May",
		"Ann v Bob 1-0\nCy v Di 0.5-0.5"},
	{"halves", "White\tBlack\tResult\nA\tB\t½-½\nC\tD\t1/2 - 1/2\nE\tF\t=\nG\tH\t0.50:0.50\nI\tJ\tremis\nK\tL\t1.0–0.0\nM\tN\t=\"0-1\"\nO\tP\t'1-0",
		"A v B 0.5-0.5\nC v D 0.5-0.5\nE v F 0.5-0.5\nG v H 0.5-0.5\nI v J 0.5-0.5\nK v L 1-0\nM v N 0-1\nO v P 1-0"},
	{"a results site", `Pairings/Results
Round 2 on 2026/05/01 at 14:00
Bo.;No.;;White;Rtg;Pts.;Result;Pts.;;Black;Rtg;No.
1;1;GM;Player, A;2500;1;½ - ½;1;WIM;Player, B;2200;4
2;5;;Player, C;0;0;+ - -;0;;Player, D;0;2
3;3;;Player, E;0;0;1;;;bye;;
4;6;;Player, F;0;0;0;;;not paired;;`, `
<GM> Player, A (2500)
<WIM> Player, B (2200)
R2 Player, A v Player, B 0.5-0.5
R2 Player, C v Player, D 1-0F
R2 Player, E v 1-0
R2 Player, F v 0-0`},
	{"in German, with rounds between", "Brett,Weiß,Schwarz,Ergebnis\n1. Runde\n1,\"Müller, K\",Bob,1:0\n2. Runde,,,\n1,Bob,\"Müller, K\",0K-1K",
		"R1 Müller, K v Bob 1-0\nR2 Bob v Müller, K 0-1F"},
	{"in Russian", "Тур;Белые;Чёрные;Результат\n3;Анна;Борис;0-1", "R3 Анна v Борис 0-1"},
	{"Markdown", "| Black | Elo (Black) | White | WhiteElo | Result |\n|:--|--:|---|---|---|\n| **Bob** | 1,850 | [Ann](http://a.example) | | 1-0 |", "Bob (1850)\nAnn v Bob 1-0"},
	{"aligned", "Bd  White         Rtg  Result Black    Rtg\n 1  Ann van Dam  1900  1 - 0  Bob Lee\n 2  Cy                 0 - 1  Di", "Ann van Dam (1900)\nAnn van Dam v Bob Lee 1-0\nCy v Di 0-1"},
	{"a score in each column", "White,White score,Black score,Black\nAnn,1,0,Bob\nCy,0.5,0.5,Di", "Ann v Bob 1-0\nCy v Di 0.5-0.5"},
	{"a result in three cells", "White,Result,,,Black\nAnn,0,-,1,Bob", "Ann v Bob 0-1"},
	{"White's scores", "White,Black,Score\nA,B,1\nC,D,0.5\nE,F,0", "A v B 1-0\nC v D 0.5-0.5\nE v F 0-1"},
	{"formulas", "White,Black,Result\nA,B,1\nC,D,-1\nE,F,#NAME?", `
! A,B,1: the result of this row is only "1"…
! C,D,-1: the result of this row is "-1", and not one such as 1-0, ½-½ or +/-; a spreadsheet seems to have taken it for a formula…
! E,F,#NAME?: the result of this row is "#NAME?", and not one such as 1-0, ½-½ or +/-; a spreadsheet seems to have taken it for a formula…`},
	{"dates", "White,Black,Result\nA,B,Jan-00\nC,D,01:00", `
! A,B,Jan-00: the result of this row is "Jan-00", and not one such as 1-0, ½-½ or +/-; a spreadsheet seems to have taken it for a date…
! C,D,01:00: the result of this row is "01:00", and not one such as 1-0, ½-½ or +/-; a spreadsheet seems to have taken it for a date…`},
	{"lines that are not results", "White,Black,Result\nA,B,1-0\nGroup B\nC,D,\nE;F;0-1", `
A v B 1-0
C v D *
! Group B: this line stands among the results…
! E;F;0-1: this result is not in the columns of a header above it; part its cells with commas…
! C,D,: this game has no result…`},
	{"a comma in a name", "White,Black,Result\nLee, Ann,Bob,1-0", `! Lee, Ann,Bob,1-0: the result of this row is "Bob", and not one such as 1-0, ½-½ or +/-; this row has more cells…`},
	{"a nickname", "White,Black,Result\nAnn \"Ace\" Lee,Bob,1-0", `Ann "Ace" Lee v Bob 1-0`},
	{"no header", "1,Ann,1-0,Bob\n2,Cy,0-1,Di", "Ann v Bob 1-0\nCy v Di 0-1"},
	{"an unknown language", "Valkea;Musta;Tulos\nAnn;Bob;1-0", "Ann v Bob 1-0\n! Ann;Bob;1-0: this table has no headings that are known, so the first name is taken for White's…"},
	{"no results", "White,Black,Result\n", "error: it has no row of results under its headings"},
	{"no column of results", "Entries\nName,Rating\nAnn,1900", "error: no row of it names the columns: White, Black and Result for pairings, or Name with Points or with the rounds; line 2 has Name, Rating"},
}

func TestPairingLists(t *testing.T) { checkReadings(t, "a.csv", pairingReadings) }

func TestSwissCells(t *testing.T) {
	const coloured, plain = "1 A 1:2w1 2:3b=\n2 B 1:1b0 2:0.*\n3 C 1:0.= 2:1w=", "1 A 1:2.1 2:3.=\n2 B 1:1.0 2:0.*\n3 C 1:0.= 2:1.="
	for written, want := range map[string]string{
		"2w1;3b½;1b0;-1;-½;1w½":                    coloured,
		"2 W 1;3 B 0,5;1 B 0;bye;0000 - H;1 W 1/2": coloured,
		"2w1;3s=;1s0;+;=;1w=":                      coloured,
		"+W2;=B3;-B1;+BYE;=BYE;=W1":                coloured,
		"+ 2B;= 3N;- 1N;EXE;=;= 1B":                coloured,
		"2w+;3b=;1b-;bye;½;1w=":                    coloured,
		"w2 1;b3 ½;b1 0;bye;½ bye;w1 ½":            coloured,
		"1w2;½b3;0b1;bye;½;½w1":                    coloured,
		"W2;D3;L1;B---;H---;D1":                    plain,
		"+2;=3;−1;bye;=;=1":                        plain,
		"2:W;3:D;1:L;0:W;0:D;1:D":                  plain,
		"2w+;3b1;1b-;-0;;1w0":                      "1 A 1:2w1F 2:3b1\n2 B 1:1b0F\n3 C 2:1w0",
		"X2;W3;F1;U---;;L1":                        "1 A 1:2.1F 2:3.1\n2 B 1:1.0F\n3 C 2:1.0",
		"2;=3;-1;bye;=;=1":                         "1 A 2:3.=\n2 B 1:1.0 2:0.*\n3 C 1:0.= 2:1.=\n! 2: this cell is \"2\", and not a game such as +W12, or a bye; a spreadsheet seems…",
	} {
		c := strings.Split(written, ";")
		text := "No;Name;R1;R2\n1;A;" + c[0] + ";" + c[1] + "\n2;B;" + c[2] + ";" + c[3] + "\n3;C;" + c[4] + ";" + c[5]
		checkReadings(t, "a.csv", []reading{{written, text, want}})
	}
}

const (
	swissOfTwo  = "1 <GM> Ann van Dam (2500) /NED =1.5 1:2w1 2:2b=\n2 Bob Lee /ENG =0.5 1:1b0 2:1w="
	gridOfThree = "1 Ann =1.5 2.1 3.=\n2 Bob =1 1.0 3.1\n3 Cy =0.5 1.= 2.0"
)

var standingsReadings = []reading{
	{"a results site", "Final Ranking crosstable after 2 Rounds\nRk.\t\tName\tRtg\tFED\t1.Rd\t2.Rd\tPts.\t TB1 \n" +
		"1\tGM\tAnn van Dam\t2500\tNED\t  2w1\t  2b½\t1,5\t0,25\n2\t\tBob Lee\t0\tENG\t  1b0\t  1w½\t0,5\t1\n\nAnnotation:\nTie Break1: Buchholz", swissOfTwo},
	{"aligned", "Rk.    Name         Rtg FED  1.Rd 2.Rd Pts.\n------------------\n  1 GM Ann van Dam 2500 NED   2w1  2b½  1½\n  2    Bob Lee          ENG   1b0  1w½   ½", swissOfTwo},
	{"no-break spaces", "Name \u00a0Points\nAnn Lee \u00a04", "Ann Lee =4"},
	{"single spaces", "No Name Rtg Fed R1 R2 Pts\n1 GM Ann van Dam 2500 NED 2w1 2b½ 1.5\n2 Bob Lee 0 ENG 1b0 1w½ 0.5", swissOfTwo},
	{"three cells to a round", "Rank,Title,Name,Elo,Fed,1,,,2,,,Total\n1,g,Ann van Dam,2500,NED,2,w,1,2,b,½,1½/2\n2,,Bob Lee,,ENG,1,b,0,1,w,½,½/2", swissOfTwo},
	{"opponents by starting number", "Rank,SNo,Name,1,2\n1,2,A,3w1,1b1\n2,3,B,2b0,bye\n3,1,C,-,2w0", "2 A 1:3w1 2:1b1\n3 B 1:2b0 2:0.*\n1 C 2:2w0"},
	{"columns in any order", "R2,Name,No,R1\n2b0,A,1,2w1\n1w1,B,2,1b0", "1 A 1:2w1 2:2b0\n2 B 1:1b0 2:1w1"},
	{"only the later rounds", "Name,R4,R5,Pts\nA,2w1,2b0,3", "A =3\n! A,2w1,2b0,3: no column is headed 1…"},
	{"rows without points", "Name,Elo,Pts\nA,1900,\nB,1800,2\nC,1700,", "B (1800) =2\n! A,1900,: this line stands…\n! C,1700,: this line stands…"},
	{"shared places", "Pos,Name,1,2\n1=,A,2w1,2b0\n1=,B,1b0,1w1", "1 A 1:2w1 2:2b0\n2 B 1:1b0 2:1w1"},
	{"a grid", "Nr;Naam;1;2;3;Punten\n1;Ann;*;1;½;1,5\n2;Bob;0;*;1;1\n3;Cy;0,5;0;*;0,5", gridOfThree},
	{"a grid of signs", "Name,1,2,3,Pts\nAnn,X,+,=,1.5\nBob,-,X,+,1\nCy,=,-,X,0.5", gridOfThree},
	{"a grid headed by names", ",Ann,Bob,Cy,Total\nAnn,,1,1/2,1.5\nBob,0,,1,1\nCy,1/2,0,,0.5", gridOfThree},
	{"a grid headed by letters", "Player,A,B,C,Score\nAnn,-,1,=,1.5\nBob,0,-,1,1\nCy,=,0,-,0.5", gridOfThree},
	{"a grid with no heading for names", ",,1,2,3,Pts\n1,Ann,x,1,=,1.5\n2,Bob,0,x,1,1\n3,Cy,=,0,x,0.5", gridOfThree},
	{"a grid as a book has it", "        1 2 3  Total\n1. Ann  * 1 ½  1½\n2. Bob  0 * 1  1\n3. Cy   ½ 0 *  ½", gridOfThree},
	{"a grid as a news site has it", "Event, 5-16 x 2020\n-----\n                          1 2 3\n-----\n 1. Lee, Ann  g NOR 2863  * 1 =  1.5  2950\n" +
		" 2. Kay, B      USA 2835  0 * 1  1.0  2800\n 3  Cy                    = 0 *  0.5/2\n-----\nAverage rating of the three players 2849",
		"1 <GM> Lee, Ann (2863) /NOR =1.5 2.1 3.=\n2 Kay, B (2835) /USA =1 1.0 3.1\n3 Cy =0.5 1.= 2.0"},
	{"a grid that is off its header", "     1 2 3  Total\nAnn   * 1 ½  1½\nBob   0 * 1  1\nCy    ½ 0 *  ½", gridOfThree},
	{"a double round, with a forfeit and a game to come", "Name,1,2,3\nA,**,1½,+ 0\nB,0½,**,-\nC,- 1,-,**", "1 A 2.1 2.= 3.1F 3.0\n2 B 1.0 1.=\n3 C 1.0F 1.1"},
	{"three for a win", "Name,1,2,3,Pts\nA,*,3,1,4\nB,0,*,3,3\nC,1,0,*,1", "halves {6 2 0}\n1 A =4 2.1 3.=\n2 B =3 1.0 3.1\n3 C =1 1.= 2.0"},
	{"totals", "Place,Surname,First name,Club,Points\n1.,Lee,Ann,York,4 1/2\n2.,Kay,Bob,,04. Mai", `
Lee, Ann [York] =4.5
Kay, Bob
! 04. Mai: the points of this row are "04. Mai", and not a figure such as 4 or 4½; a spreadsheet seems to have taken it for a date…`},
	{"scores without opponents", "Name,R1,R2,R3,Total\nA,1,1,½,2\nB,0,1,1,", "A =2\nB =2\n! 2: the rounds of A add up to 2.5"},
	{"a decimal comma among commas", "Name,Points\nAnn,4,5", "! Ann,4,5: this row has more cells than the header…"},
	{"two tables", "Name,Points\nAnn,4\n\nUnder 1600\nName,Points\nBob,3", "Ann =4\n! Bob,3: a second table starts here…"},
}

func TestStandingsTables(t *testing.T) { checkReadings(t, "a.csv", standingsReadings) }

var teamReadings = []reading{
	{"matches", "Round,Home,Score,Away\n1,York,3½-2½,Hull\n2,Hull,\"3,0 : 3,0\",York\n2,Leeds,,bye\n3,York,04-Feb,Leeds", `
match R1 York v Hull 3.5-2.5
match R2 Hull v York 3-3
match R2 Leeds v *
! 3,York,04-Feb,Leeds: the score of this match is "04-Feb", and not one such as 3½-2½; a spreadsheet seems…`},
	{"a site's matches", "No.;Team;Team;Res.;:;Res.\n1;York;Hull;2½;:;1½", "match York v Hull 2.5-1.5"},
	{"a site's boards", "Round 1\nBo.;3;York;Rtg;-;7;Hull;Rtg;1½:½\n1.1;FM;Ann;2300;-;;Bob;0;1 - 0\n1.2;;Cy;0;-;;Di;0;½ - ½\nBo.;1;Bath;Rtg;-;2;Ely;Rtg;0 : 1\n2.1;;Ed;0;-;;Flo;0;- - +", `
<FM> Ann (2300)
match R1 York v Hull 1.5-0.5
board R1 Ann v Bob 1-0 uncoloured
board R1 Cy v Di 0.5-0.5 uncoloured
match R1 Bath v Ely 0-1
board R1 Ed v Flo 0-1F uncoloured`},
	{"a match card", "Board,York,Result,Hull\n1,Ann,1-0,Bob\n2,Cy,1-0,Di\nTotal,,2-0,", "match York v Hull 2-0\nboard Ann v Bob 1-0 uncoloured\nboard Cy v Di 1-0 uncoloured"},
	{"boards with their teams", "Home,Away,Board,Home player,Away player,Result\nYork,Hull,1,Ann,Bob,0-1", "Ann v Bob 0-1 uncoloured [York Hull]"},
	{"a league's grid", "Team,1,2,3,MP,Pts\nYork,*,3½,2,3,5½\nHull,½,*,4,2,4½\nEly,2,0,*,1,2", `
team York mp=3 gp=5.5
team Hull mp=2 gp=4.5
team Ely mp=1 gp=2
match York v Hull 3.5-0.5
match York v Ely 2-2
match Hull v Ely 4-0`},
	{"home and away", "Team,1,2\nYork,,3-1\nHull,2-2,", "team York\nteam Hull\nmatch York v Hull 3-1\nmatch Hull v York 2-2"},
	{"each score twice", "Team,1,2\nYork,,3-1\nHull,1-3,", "team York\nteam Hull\nmatch York v Hull 3-1"},
	{"a Swiss of teams", "Rk.,Team,1.Rd,2.Rd,Pts\n1,York,2w3½,2b2,5½\n2,Hull,1b½,1w2,2½", "team York gp=5.5\nteam Hull gp=2.5\nmatch R1 York v Hull 3.5-0.5\nmatch R2 York v Hull 2-2"},
	{"headings of one letter", "Team    S U V  F A Pts\nYork A  2 0 0  7 5 4", "team York A mp=4"},
	{"a row that looks like a header", "Team    P W D L Pts\nTeam A  2 1 1 0 3", "team Team A mp=3"},
	{"a league's totals", "Team,P,W,D,L,Points\nYork,2,2,0,0,4", "team York mp=4"},
}

func TestTeamTables(t *testing.T) { checkReadings(t, "a.csv", teamReadings) }

func TestTypedLinesAreNoTable(t *testing.T) {
	for _, text := range []string{
		"Ann\tBob\t1-0\nCy\tDi\t0-1", "Lee, A - Kay, 1-0", "Round 1\nWhite - Black 1-0\nPlayer 1 bye", "Ann  -  Bob  1-0", "Ann - Bob won", "Player 1\tPlayer 2\t1-0", "",
	} {
		if sheet, err := ReadPasted(text); !errors.Is(err, ErrNoTable) {
			t.Errorf("%q is read as\n%s", text, describeSheet(text, sheet))
		}
	}
}

// FuzzResults holds every place that a reader gives to lie within its text.
func FuzzResults(f *testing.F) {
	f.Add(threePlayers + "013 Club    1    2\n310   1 Club      2.0    4.5   1     3\n240 H 001 002\nXXS W=3")
	for _, readings := range [][]reading{pairingReadings, standingsReadings, teamReadings} {
		for _, r := range readings {
			f.Add(r.text)
		}
	}
	f.Fuzz(func(t *testing.T, text string) {
		text = strings.ToValidUTF8(text, "?")
		sheet, _ := ReadFile("a.csv", text)
		var spans []source.Span
		for _, p := range sheet.Players {
			spans = append(spans, p.Span, p.Total.Span)
			for _, a := range p.Accounts {
				if spans = append(spans, a.Span); a.Halves < 0 || a.Halves > 2 || a.Opponent < 0 {
					t.Errorf("%s has the account %+v", p.Name, a)
				}
			}
		}
		for _, row := range sheet.Rows {
			spans = append(spans, row.Span)
		}
		for _, fault := range sheet.Faults {
			spans = append(spans, fault.Span)
		}
		for _, span := range spans {
			if span.Start < 0 || span.Start > span.End || span.End > len(text) {
				t.Errorf("%v is not within %d bytes", span, len(text))
			}
		}
	})
}
