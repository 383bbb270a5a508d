package notation_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/boardpress/boardpress/notation"
)

func check(tb testing.TB, text string, o notation.PGNOptions) (games []notation.CheckedGame) {
	tb.Helper()
	err := notation.CheckPGN(strings.NewReader(text), o, func(g notation.CheckedGame) error {
		games = append(games, g)
		return nil
	})
	if err != nil {
		tb.Fatal(err)
	}
	return games
}

// verdicts gives each game's status and plies, and the code and place of each diagnostic.
func verdicts(games []notation.CheckedGame) string {
	var parts []string
	for _, g := range games {
		text := fmt.Sprint(g.Game.Status, " ", g.Game.Plies)
		for _, d := range g.Diagnostics {
			text += fmt.Sprintf(" %s@%d:%d", d.Code, d.Line, d.Column)
		}
		parts = append(parts, text)
	}
	return strings.Join(parts, "; ")
}

// details gives everything that a reader is told.
func details(games []notation.CheckedGame) string {
	var text strings.Builder
	for _, g := range games {
		fmt.Fprintf(&text, "%s; %d checked, %d unchecked\n", g.Game.FEN, g.Moves.Checked, g.Moves.Unchecked)
		for _, d := range g.Diagnostics {
			fmt.Fprintln(&text, d.Message, d.Hints)
			for _, fix := range d.Fixes {
				fmt.Fprintf(&text, "%s>%s\n", fix.Old, fix.New)
			}
		}
	}
	return text.String()
}

func tags(variant, fen string) string { return fmt.Sprintf("[Variant %q] [FEN %q]\n", variant, fen) }

type reading struct{ name, text, want, mentions string }

func runReadings(t *testing.T, cases []reading) {
	for _, c := range cases {
		t.Run(c.name, func(t *testing.T) {
			games := check(t, c.text, notation.PGNOptions{})
			if got := verdicts(games); got != c.want || !strings.Contains(details(games), c.mentions) {
				t.Errorf("got %s\n%swant %s\n%s", got, details(games), c.want, c.mentions)
			}
		})
	}
}

func TestReadingMoves(t *testing.T) {
	const winawer, scholar = "1. e4 e6 2. d4 d5 3. Nc3 Bb4 4. ", "1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. "
	queens := tags("", "6k1/8/8/8/8/Q7/8/Q1Q4K w - - 0 1")
	runReadings(t, []reading{
		{"ambiguous", "1. d4 d5 2. Nf3 Nf6 3. Nd2", "illegal 4 ambiguous-move@1:24", "it could be Nbd2 or Nfd2"},
		{"a pinned man is not the mover", winawer + "Ne2", "ok 7", "2N5/PPP1NPPP/R1BQKB1R"},
		{"needless file", winawer + "Nge2", "ok 7", ""},
		{"the pin is named", winawer + "Nce2", "illegal 6 illegal-move@1:33", "pinned to the king by the bishop on b4"},
		{"file and rank", queens + "1. Qa1b2", "ok 1", ""},
		{"file is not enough", queens + "1. Qab2", "illegal 0 ambiguous-move@2:4", "Q3b2 or Qa1b2"},
		{"rank is not enough", queens + "1. Q1b2", "illegal 0 ambiguous-move@2:4", "Qa1b2 or Qcb2"},
		{"missing x", "1. e4 d5 2. Nc3 dxe4 3. Ne4", "ok 5 capture-mark@1:25", "Ne4>Nxe4"},
		{"missing x in long form", "1. e2-e4 d7-d5 2. e4-d5", "ok 3 capture-mark@1:19", "e4-d5>e4xd5"},
		{"false x", "1. Nxf3", "ok 1 capture-mark@1:4", "Nxf3>Nf3"},
		{"false e.p.", "1. e4 d5 2. exd5 e.p.", "ok 3 capture-mark@1:13", "exd5 e.p.>exd5\n"},
		{"false check", "1. e4+!", "ok 1 check-mark@1:4", "e4+>e4\n"},
		{"missing check", "1. e4 f5 2. Qh5", "ok 3 check-mark@1:13", "Qh5>Qh5+"},
		{"false mate", "1. e4 f5 2. Qh5 mate", "ok 3 check-mark@1:13", "Qh5 mate>Qh5+"},
		{"missing mate", scholar + "Qxf7+", "ok 7 check-mark@1:35", "Qxf7+>Qxf7#"},
		{"coordinates have no marks", "e2e4 d7d5 e4d5 e7e6 f1b5", "ok 5", ""},
		{"zeros and four dots", "1. e4 e5 2. Nf3 Nf6 3. Bc4 Bc5 4. 0-0 4....0-0", "ok 8", "RNBQ1RK1 w - -"},
		{"en passant", "1. e4 a6 2. e5 d5 3. exd6 e.p. ½–½", "ok 5", ""},
		{"bare promotion", tags("", "7k/P7/8/8/8/8/8/K7 w - - 0 1") + "a8Q+", "ok 1", "Q6k/"},
		{"missing promotion", tags("", "8/P7/7k/8/8/8/8/K7 w - - 0 1") + "a8", "illegal 0 ambiguous-move@2:1", "a8=Q"},
		{"null moves", "1. e4 e5 2. Bc4 Nc6 (2... Z0 3. Qh5) (2... -- 3. Qh6) *", "ok 4 illegal-move@1:50", "7 checked, 1 unchecked"},
		{"numbered from the FEN", tags("", "4k3/8/8/8/8/8/8/4K3 b - - 0 31") + "31... Kd7 32. Kd2", "ok 2", " 32;"},
		{"numbered from the score", tags("", "4k3/8/8/8/8/8/8/4K3 b") + "31... Kd7 32. Kd2 Kd6 34. Kd3", "ok 4 move-number@2:23", "34>33"},
		{"one wrong number", "1. e4 e5 3. Nf3 Nc6 4. Bb5", "ok 5 move-number@1:10", "3>2"},
		{"after the end", scholar + "Qxf7# Ke7", "illegal 7 illegal-move@1:41", "the game is over"},
		{"result against the board", scholar + "Qxf7# 0-1", "ok 7 wrong-result@1:41", "0-1>1-0"},
		{"result against the tag", "[Result \"1-0\"]\n1. e4 0-1", "ok 1 wrong-result@1:10", ""},
		{"unreadable", "1. e4 e5 2. Kel", "illegal 2 unreadable-move@1:13", ""},
		{"Cyrillic twin", "1. е4", "illegal 0 unreadable-move@1:4", "is not the Latin letter e"},
		{"foreign letters", "1. e4 e5 2. Sf3 Sc6 3. Lb5", "illegal 2 unreadable-move@1:13", "German piece letters"},
	})
}

func TestReadingFiles(t *testing.T) {
	runReadings(t, []reading{
		{"Latin-1", "[Site \"K\xf6ln\"] 1. e5", "illegal 0 illegal-move@1:18", ""},
		{"UTF-16", "\xff\xfe1\x00.\x00e\x004\x00\r\x00\n\x00e\x004\x00", "illegal 1 illegal-move@2:1", ""},
		{"a move in a tag", "\ufeff[Event \"Notes on 1...e5\"]\n1. d4 *", "ok 1", ""},
		{"blank line among tags", "[Event \"A\"]\n\n[Round \"2\"]\n\n1. c4 *", "ok 1", ""},
		{"broken tag", "[Site Leeds]\n[Round \"2\"]\n1. c4 *", "ok 1 bad-tag@1:1", ""},
		{"forfeit", `[Round "1"] 0-1 [Round "2"] 1. e4 *`, "ok 0; ok 1", ""},
		{"tags alone", "[Event \"A\"]\n\n[Event \"B\"]\n1. e4", "ok 0; ok 1", ""},
		{"result in a comment", "1. e4 {last year this ended 1-0\n} c5 *", "ok 2", ""},
		{"one bad game", "1. e4 e5 2. Ke3 *\n1. d4 *", "illegal 2 illegal-move@1:13; ok 1", ""},
		{"nothing is spliced", "1. e4 e5 2. Ke3 Nc6 3. Nf3", "illegal 2 illegal-move@1:13", "2 checked, 3 unchecked"},
		{"stale castling", tags("", "4k3/8/8/8/8/8/8/4K2R w KQ - 0 1") + "1. O-O", "ok 1 impossible-position@1:44", ""},
		{"bad FEN", tags("", "4k3/8/8/9x w") + "1. Ke2", "unchecked 0 bad-position@1:28", "1 unchecked"},
		{"unknown sign", "1. f3 $199 *", "ok 1 unknown-sign@1:7", ""},
		{"note above tags", "Dear editor,\nI met 1. e4 with 1... c5 (as ever).\n1. e4 is all he plays :-(\n\n[Event \"A\"]\n1. d4 *\n\nBest wishes", "ok 1", ""},
		{"note above bare moves", "Here is my game with 1. e4 in it.\n\n1. d4, d5\n2.\tc4\te6.\n\nWith best wishes", "ok 4", ""},
		{"note on the first line", "My game: 1. e4 e5\n2. Nf3", "ok 3", ""},
		{"prose between moves", "1 e4 e5\n\nThe usual reply.\n\n2 Nf3", "ok 3 stray-text@3:1", ""},
		{"games without results", "1 e4 e5\n\n1 d4", "ok 2; ok 1", ""},
		{"unclosed comment", "[Event \"A\"]\n1. e4 {oops e5 *\n\n[Event \"B\"]\n1. d4 {fine} *", "ok 1 unclosed-bracket@2:7; ok 1", ""},
		{"unclosed side line", "1. e4 (1. d4 d5 *", "ok 1 unclosed-bracket@1:7", ""},
		{"stray bracket", "1. e4) e5 *", "ok 2 stray-text@1:6", ""},
		{"no game", "Nothing to see here.", " 0 no-game@1:1", ""},
		{"not text", "\x89PNG\x00\x01\x00\x00\x02\x03\x04\x05\x06\x07\x08\x09\x10\x11\x12", " 0 not-text@1:1", ""},
	})
}

func TestReadingVariants(t *testing.T) {
	const scandinavian = "1. e4 d5 2. exd5 Qxd5 3. "
	zh, xiangqi, bare := tags("Crazyhouse", ""), tags("xiangqi", ""), tags("shatranj", "5k2/6R1/8/8/8/8/1r6/K7 w - - 0 1")
	const centralCannon = "/1C2C4/9/RHEAKAEHR b"
	runReadings(t, []reading{
		{"pawn drop", zh + scandinavian + "@e4", "ok 5", "3q4/4P3"},
		{"not in hand", zh + scandinavian + "N@e4", "illegal 4 illegal-move@2:26", "no knight in hand"},
		{"drop with no variant", scandinavian + "@e4", "illegal 4 illegal-move@1:26", "crazyhouse"},
		{"legal elsewhere", "1 d4 Bh6 2 Bxh6 Rxh6", "illegal 1 illegal-move@1:6", "the score is legal in jump"},
		{"gates with no variant", "1 Nf3/H Nf6/E 2 Hh3", "illegal 1 unreadable-move@1:7", "the score is legal in seirawan"},
		{"a duck with no variant", "1 e4,e6 d5,e5 2 exd5,d7", "illegal 2 illegal-move@1:9", "the score is legal in duck"},
		{"the duck left out", tags("duck", "") + "1 e4,e6 d5 2 d4,a3", "illegal 1 ambiguous-move@2:9", "does not say which square it blocks"},
		{"two boards in one score", tags("bughouse", "") + "1A. e4 1B. d4", "illegal 0 unreadable-move@2:1", "BPGN"},
		{"a check unmarked, as on pychess", tags("spartan", "4k3/8/8/8/8/8/8/R3K3 w - - 0 1") + "1 Ra8 Ke7", "ok 2", ""},
		{"a double step that none can catch", tags("spartan", "4k3/8/8/8/4P3/8/8/4K3 b - e3 0 1") + "1...Ke7", "ok 1", ""},
		{"tsume", tags("shogi", "4k4/9/4P4/9/9/9/9/9/9 b G 1") + "1 G*5b", "ok 1", ""},
		{"unknown", tags("Musketeer", "") + "1. Nf3/H e5", "unchecked 0 unknown-variant@1:11", "0 checked, 2 unchecked"},
		{"no rules", tags("none", "") + "1. Ga8 e5", "unchecked 0", "0 checked, 2 unchecked"},
		{"hand as a rank", tags("crazyhouse", "4k3/8/8/8/8/8/8/4K3/Nq w - - 0 1") + "*", "ok 0", "4K3[Nq] w"},
		{"checks given", tags("threecheck", "4k3/8/8/8/8/8/8/4K3 w - - 0 1 +2+0") + "*", "ok 0", "w - - 1+3 0 1"},
		{"promoted pawn", tags("crazyhouse", "3Q~k3/8/8/8/8/8/8/4K3[] b - - 0 1") + "1... Kxd8", "ok 1", "[p]"},
		{"castling one step", tags("chess960", "4k3/8/8/8/8/8/8/RK6 w Q - 0 1") + "O-O-O", "ok 1", "/2KR4 b"},
		{"king step", tags("chess960", "4k3/8/8/8/8/8/8/RK6 w A - 0 1") + "Kc1", "ok 1", "/R1K5 b"},
		{"both bared", bare + "1. Kxb2 Kxg7 1-0", "ok 2 wrong-result@2:14", "1-0>1/2-1/2"},
		{"one bared", bare + "1. Kxb2 Ke8 ½-½", "ok 2 wrong-result@2:13", "½-½>1-0"},
		{"the array is named", tags("shatranj", "") + "1. e3 e6 2. Kf2", "illegal 2 illegal-move@2:13", "RNBKQBNR"},
		{"WXF", xiangqi + "1. C2=5", "ok 1", centralCannon},
		{"WXF with a dot", xiangqi + "1. C2.5", "ok 1", centralCannon},
		{"ranks from 1", xiangqi + "1. Che3", "ok 1", centralCannon},
		{"ranks from 0", xiangqi + "1. Che2", "ok 1", centralCannon},
		{"coordinates from 0", xiangqi + "1. h2e2", "ok 1", centralCannon},
		{"one count for a game", xiangqi + "1. Che3 Hg8 2. Hg3 Rh10 3. Hc2", "illegal 4 illegal-move@2:28", "Hc2>Hc3"},
		{"reasons count from 0 too", xiangqi + "1. Che2 Hg7 2. Rh0 Hc7", "illegal 2 illegal-move@2:16", " h0"},
		{"doubled soldiers", tags("xiangqi", "3k5/9/9/2P3P2/2P3P2/9/9/9/9/4K4 w") + "1. P++1", "illegal 0 ambiguous-move@2:4", "(Pg7-g8) or "},
		{"series", tags("progressiveitalian", "") + "1 e4 2 e5 Nc6 3 Bc4 Qh5 Qxf7 mate", "ok 6", ""},
		{"series misnumbered", tags("progressiveitalian", "") + "1 e4 2 e5 Nc6 4 Bc4", "ok 4 move-number@2:15", ""},
		{"the magazine's forms", tags("hostage", "") + "1 e2-e4 d7-d5\n2 e4xd5\n2 ... Qd8xd5 3 (P~P) P @ e4 P@ e3 4 Resigns!!", "ok 6", ""},
		{"men taken", tags("fetlar", "") + "1. j6-i6 f8-e8 2. d11-d8 d6-c6 3. d8-d10 c6-c1 4. b6-b1", "ok 7 capture-mark@2:51", "b6-b1>b6-b1xc1"},
		{"a hop that fails", tags("millersdaughter", "") + "1 MD-b3-h1", "illegal 0 illegal-move@2:3", "MD-b3-h1>MD-f3-h1"},
	})
}
