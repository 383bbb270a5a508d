package stockfish_test

import (
	"fmt"
	"math/rand/v2"
	"os"
	"strings"
	"testing"

	"github.com/boardpress/boardpress/internal/base/diag"
	"github.com/boardpress/boardpress/internal/base/inifile"
	"github.com/boardpress/boardpress/notation"
	"github.com/boardpress/boardpress/rules"
)

func read(t *testing.T, text, name string) *rules.Variant {
	t.Helper()
	v, faults := rules.ReadDefinition("x.ini#"+name, []byte(text))
	if v == nil {
		t.Fatalf("%q: %v", text, faults)
	}
	return v
}

func TestFaultsHaveTheirLine(t *testing.T) {
	for text, want := range map[string]string{
		"[a:chess]\n\nflipEnclosedPieces = ataxx":      "3:1: error: flipEnclosedPieces = ataxx cannot be played",
		"[b:chess]\nflipEnclosedPieces = ataxx\n[a:b]": "2:1: error: flipEnclosedPieces = ataxx cannot be played",
		"\n[a:flipello]":                               "2:2: error: flipEnclosedPieces = reversi, which is part of flipello,",
		"[a:chess]\nmustcapture = true":                "2:1: error: mustcapture is not an option",
		"[a:chess]\nmobilityRegionRookWhite = *1":      "2:1: error: mobilityRegionRookWhite is not an option",
		"[a:chess]\n.freeDrops = true":                 "2:1: error: .freeDrops is not an option",
		"[a:chess]\nmustCapture = yes":                 `2:15: error: mustCapture takes true or false, not "yes"`,
		"[a:chess]\nmustCapture":                       "2:1: error: this line is not of the form",
		"[a:chess]\n= true":                            "2:1: error: this line is not of the form",
		"[a:chess]\nmaxRank = 11":                      "2:11: error: maxRank takes a rank from 1 to 10",
		"[a:chess]\nmaxRank = 7":                       "2:1: error: maxRank = 7 cannot be played: the start position has 8 files and 8 ranks",
		"[a:chess]\nflagRegion = e4 z9":                `2:14: error: flagRegion takes squares up to l10, ranks such as *8 and files such as a*, not "z9"`,
		"[a:chess]\npawnTypes = x":                     `2:13: error: pawnTypes has the letter "x", which is no man's`,
		"[a:chess]\npromotionPieceTypes = *":           "2:23: error: promotionPieceTypes takes the men's letters",
		"[a:chess]\npromotionLimit = q:many":           "2:18: error: promotionLimit takes a number",
		"[a:chess]\nknight = n:NN":                     "2:10: error: knight takes only a letter",
		"[a:chess]\nknight = ı":                        "2:10: error: knight takes a letter from a to z",
		"[a:chess]\ncustomPiece1 = n":                  "2:16: error: customPiece1 takes a letter, a colon and a move",
		"[a:chess]\ncustomPiece1 = n:afsW":             "2:1: error: customPiece1 = n:afsW cannot be played: 'a' is not part of the Betza",
		"[a:chess]\ncustomPiece1 = n:Nf":               "2:1: error: customPiece1 = n:Nf cannot be played: a capital letter must follow f",
		"[a:chess]\n\nstartFen = x6k/8/8/8/8/8/8/K7 w": "3:1: error: startFen = x6k/8/8/8/8/8/8/K7 w cannot be played: the start position has a man X",
		"[a:chess]\nstartFen = 7k/8/8/8/8/8/8/K7 x":    "2:1: error: startFen = 7k/8/8/8/8/8/8/K7 x cannot be played: the side to move",
		"[a:chess]\nstartFen = 7k/8/8/8/8/8/8/K7 w - - 0+0 0 1\ncheckCounting = true": "2:1: error: startFen cannot be played",
		"[a:3check]\nmobilityRegionWhiteQueen = *1 *2":                                "1:2: error: checkCounting = true, which is part of 3check, cannot be played: the engine would see checks by Q",
		"[a:chess]\nmobilityRegionWhiteRook = *1\ndiagonalLines = a1 b2":              "3:1: error: diagonalLines = a1 b2 cannot be played",
		"[a:chess]\ncustomPiece1 = n:cBimfB":                                          "2:1: error: customPiece1 = n:cBimfB cannot be played: the engine would let N be caught en passant",
		"[a:atomic]\ncheckCounting = true":                                            "2:1: error: checkCounting = true cannot be played",
		"[a:duck]\nimmobilityIllegal = true":                                          "2:1: error: immobilityIllegal = true cannot be played",
		"[a:petrified]\ncannon = b":                                                   "1:2: error: petrifyOnCaptureTypes = nbrqk, which is part of petrified, cannot be played",
		"[a:chess]\nsittuyinPromotion = true":                                         "2:1: error: sittuyinPromotion = true cannot be played",
		"[a:b]\n[b:a]":                                                                "1:4: error: the parent b is neither",
		"[a:.wide]":                                                                   "1:4: error: the parent .wide is neither",
		"[a:chess":                                                                    "1:2: error: this heading lacks",
		"[aa:chess]":                                                                  `1:1: error: no section is called "a"`,
		"[a:chess]\n[a:shogi]":                                                        "2:2: warning: there is already a game called a",
		"[a:chess]\n  mustCapture = true":                                             "2:3: warning: mustCapture is played as it is written",
		"[a:chess]\nmustCapture = true # as in draughts":                              "2:1: warning: mustCapture is played as it is written",
	} {
		v, faults := rules.ReadDefinition("x.ini#a", []byte(text))
		if got := fmt.Sprint(faults); !strings.Contains(got, "x.ini:"+want) || v == nil != strings.Contains(want, "error") {
			t.Errorf("%q: got %s, want %s", text, got, want)
		}
	}
}

func TestLayoutDoesNotChangeAGame(t *testing.T) {
	want := read(t, "[a:chess]\nmustCapture = true\npromotionLimit = q:1 r:2\n", "a").Definition()
	for _, text := range []string{
		"\ufeff[a:chess]\r\nmustCapture=true\r\n; a comment\r\n\r\npromotionLimit = q:1 r:2",
		"Some words.\n [ a : chess ] more words\n\tpromotionLimit\t=  q : 1   r:2 ; why\nmustCapture = false\nmustCapture = true \nmaxRank =\n",
		"[broken:chess]\nmaxRank = x\n[b:chess]\npromotionLimit = q:1\n[a:b]\npromotionLimit = r:2\nmustCapture = true\npocketSize = 5\n[bad",
	} {
		if got := read(t, text, "a").Definition(); got != want {
			t.Errorf("%q gives\n%s\nwant\n%s", text, got, want)
		}
	}
}

func TestEveryBuiltInGameIsPlayedOrRefusedForItsRules(t *testing.T) {
	table, err := os.ReadFile("builtin.ini")
	if err != nil {
		t.Fatal(err)
	}
	for _, section := range inifile.Parse(string(table)) {
		name := section.Name.Text
		v, faults := rules.ReadDefinition("x.ini#"+name, nil)
		if name[0] != '.' && len(faults) > 0 && !strings.Contains(fmt.Sprint(faults), "flipEnclosedPieces") || name[0] != '.' && v != nil && v.Name() != section.Title {
			t.Errorf("%s: %v", name, faults)
		}
	}
}

func TestMenAreNamedAndDrawn(t *testing.T) {
	const text = "[zoo:chess]\ncustomPiece1 = g:gQ\ncustomPiece2 = x:NB\ncustomPiece3 = y:fA\ncustomPiece4 = z:bA\npieceToCharTable = PNBRQ.Y.Kpnbrq.y.k\n" +
		"[small:gorogoro]\n[anti:giveaway]\n[cats:giveaway]\nvariantTemplate = shogi\ngold = g\nwazir = r"
	for _, c := range []struct{ game, letter, name, figure string }{
		{"zoo", "G", "grasshopper", "grasshopper"}, {"zoo", "X", "archbishop", "archbishop"}, {"zoo", "Y", "Y", "elephant"}, {"zoo", "Z", "Z", "disc"},
		{"small", "+P", "tokin", "shogi-tokin"}, {"xiangqi", "N", "horse", "xiangqi-horse"}, {"anti", "K", "king", "king"},
		{"janggimodern", "A", "guard", "janggi-guard"}, {"janggi", "K", "general", "janggi-general"}, {"micro", "+L", "silver", "shogi-silver"},
		{"euroshogi", "N", "knight", "shogi-knight"}, {"courier", "B", "bishop", "bishop"}, {"cats", "R", "rook", "shogi-rook"}, {"cats", "B", "bishop", "shogi-bishop"},
	} {
		if man, _ := read(t, text, c.game).ManByLetter(c.letter); man.Name != c.name || man.Figure != c.figure {
			t.Errorf("%v: got %s, drawn as %s", c, man.Name, man.Figure)
		}
	}
}

func TestShogisNotationIsReadButTheEnginesIsWritten(t *testing.T) {
	p := read(t, "", "shogi").Start()
	m, err := notation.ParseMove(&p, "P-7f", notation.Style{})
	if san, _ := notation.FormatMove(&p, m, notation.Style{}); err != nil || san != "Pc4" {
		t.Errorf("got %s, %v", san, err)
	}
}

func TestCaveatNamesWhatIsNotApplied(t *testing.T) {
	for name, want := range map[string]string{"makruk": "counting", "xiangqi": "perpetual check and chasing", "shatranj": "70 moves", "a": "DD gives the man N no move"} {
		if got := read(t, "[a:chess]\ncustomPiece1 = n:NDD", name).Caveat(); !strings.Contains(got, want) {
			t.Errorf("%s: got %q, want %q", name, got, want)
		}
	}
}

func TestOtherSectionsAreFoundByName(t *testing.T) {
	const text = "[a:chess]\n[Long-Name:makruk]\n[capturechess:losers]\n[bad:chess]\nx = 1"
	a := read(t, text, "a")
	for name, want := range map[string]string{"A": "a", "long name": "longname", "capturechess": "capturechess", "Wolf Chess": "wolf", "3check": "threecheck"} {
		v, err := rules.LookupAmong(name, a)
		if again, _ := rules.LookupAmong(name, a); err != nil || v.ID() != want || again != v {
			t.Errorf("%s: got %v, %v; want %s", name, v, err, want)
		}
	}
	if v, _ := rules.LookupAmong("capturechess", a); !strings.Contains(v.Definition(), "mate: win") {
		t.Errorf("the section should hide our own game:\n%s", v.Definition())
	}
	if _, err := rules.LookupAmong("bad", a); err == nil || !strings.Contains(err.Error(), "x.ini, line 5") {
		t.Errorf("got %v", err)
	}
}

// playOrRefuse demands an error with a place, or a game that can be played on.
func playOrRefuse(t *testing.T, text string) {
	v, faults := rules.ReadDefinition("x.ini#a", []byte(text))
	if v == nil == (diag.Count(faults, diag.Error) == 0) {
		t.Fatalf("%q: got %v with %v", text, v, faults)
	}
	if v != nil {
		p := v.Start()
		if _, err := p.Perft(t.Context(), 1); err != nil || v.Describe() == "" {
			t.Errorf("%q: %v", text, err)
		}
	}
}

func TestAnyOptionWithAnyValue(t *testing.T) {
	table, err := os.ReadFile("options.txt")
	if err != nil {
		t.Fatal(err)
	}
	names := []string{"king", "pawn", "rook", "commoner", "customPiece1", "mobilityRegionWhitePawn"}
	for line := range strings.Lines(string(table)) {
		if row := strings.Fields(line); len(row) > 0 && row[0] != "#" {
			names = append(names, row[0])
		}
	}
	values := strings.Split("true|false|-|*|0|1|3|10|999|a|l|k|p|pr|p:r r:p|k:q|p:k|k:0|r:|k:|p:imR|*1|*10 a*|l10|win|draw|duck|KQ|k6K", "|")
	parents := []string{"chess", "crazyhouse", "minishogi", "giveaway", "atomic", "janggi", "seirawan", "clobber"}
	random := rand.New(rand.NewPCG(1, 2))
	for range *sections {
		text := "[a:" + parents[random.IntN(len(parents))] + "]\n"
		for tries := 0; tries < 12; tries++ {
			more := text + names[random.IntN(len(names))] + "=" + values[random.IntN(len(values))] + "\n"
			if _, faults := rules.ReadDefinition("x.ini#a", []byte(more+"stop")); len(faults) == 1 { // the value is well formed
				text = more
			}
		}
		playOrRefuse(t, text)
	}
}

func FuzzRead(f *testing.F) {
	f.Add("[a:chess]\ncustomPiece1 = n:fmWcpR3\nflagRegion = *8 a* e4\npromotedPieceType = p:q\nstartFen = 7k/8/8/8/8/8/8/K7[P] w 0 1")
	f.Fuzz(playOrRefuse)
}
