package article_test

import (
	"strings"
	"testing"

	"github.com/boardpress/boardpress/diagram"
)

func pgnExample(name, pgn, prints string, faults ...string) example {
	return example{name: name, files: files{"g.pgn": pgn}, prints: prints, faults: faults}
}

func TestPGNArticles(t *testing.T) {
	const kings = "4k3/8/8/8/8/8/8/4K3 b"
	run(t, []example{
		pgnExample("heading", `[Event "Casual"][Site "Paris"][Date "1858.11.02"][Round "?"][White "Morphy"][Black "Allies"][BlackElo "1900"]
[Annotator "Steinitz"][Result "1-0"] 1.e4 e5 1-0`, "title Casual\ngame Morphy – Allies_(1900)|Paris, 2_November 1858, notes by Steinitz\nmoves 1.e4 e5 1–0"),
		pgnExample("several events", `[Event "A"][Round "2"] 1. e4 * [Event "B"][Variant "Atomic"] 0-1`,
			"title G\ngame |A, round_2\nmoves 1._e4\ngame |B, Atomic Chess\nmoves 0–1"),
		pgnExample("a comment opens a side line", "1. d4 d5 ({Sharper is} 1... f5) *", "moves 1._d4 d5\nSharper is 1..._f5"),
		pgnExample("comments keep their order", "1. d4 {A} (1. c4) {B} d5 *", "moves 1._d4\nA (1._c4) B\nmoves 1..._d5"),
		pgnExample("nested side lines", "1.e4 (1.d4 d5 (1...f5 2.g3) (1...c5) 2.c4) (1.c4) e5 *",
			"moves 1.e4\n1.d4 d5 (1...f5 2.g3; 1...c5) 2.c4; 1.c4\nmoves 1...e5"),
		pgnExample("signs", "1.f3 e5 2.g4 $4 $19 *", "moves 1.f3 e5 2.g4??_−+"),
		pgnExample("an unknown sign", "1.e4 $250 *", "moves 1.e4", "g.pgn:1:6 warning unknown-sign"),
		pgnExample("no clocks unless asked for", "1.e4 {[%clk 0:04:58]} e5 *", "moves 1.e4 e5"),
		pgnExample("a comment is only text", "1.e4 {*not* <b>bold</b> [](#x) \"so\"} *", "moves 1.e4\n*not* <b>bold</b> [](#x) “so”"),
		pgnExample("a diagram mark", "1.e4 {Look [#] here} e5 *", "moves 1.e4\nLook\ndiagrams\n  "+afterE4+"\nhere\nmoves 1...e5"),
		pgnExample("brackets alternate", "1.e4 {Or} (1.d4 d5 (1...f5 2.g3 (2.c4))) *", "moves 1.e4\nOr (1.d4 d5 [1...f5 2.g3 (2.c4)])"),
		pgnExample("a diagram in a side line", "1.e4 {Or} (1.d4 {[#]}) *", "moves 1.e4\nOr (1.d4)\ndiagrams\n  "+afterD4+"|Analysis diagram"),
		pgnExample("one opening diagram", `[FEN "`+kings+` - - 0 31"] {[#]} 31...Kd7 *`, "diagrams\n  "+kings+"\nmoves 31...Kd7"),
		pgnExample("an illegal move still prints", "1.e4 e5 2.Ke3 {[#]} Nc6 *", "moves 1.e4 e5 2.Ke3 Nc6", "g.pgn:1:11 error illegal-move > Ke2"),
		{name: "house style", files: files{"g.pgn": "1. Nf3 {or 1. Nc3, with Bg2} *", "issue.yaml": "title: T\nnotation: {pieces: fr, numbers: 1 e4}"},
			prints: "moves 1_Cf3\nor 1_Cc3, with Fg2"},
	})
}

func TestPGNDrawings(t *testing.T) {
	issue := files{"g.pgn": "{[%csl Gd4]} 1. d4 {Solid} {[%cal Rc2c4]} {[%csl Be4]} *"}.load(t)
	if got, want := outlineOf(issue), "diagrams\n  "+start+"\nmoves 1._d4\nSolid\ndiagrams\n  "+afterD4; got != want {
		t.Fatalf("got\n%s\nwant\n%s", got, want)
	}
	diagrams := issue.Articles[0].Diagrams
	first, second := diagrams[0].Board.Options, diagrams[1].Board.Options
	if len(first.Marks) != 1 || first.Marks[0].Square.String() != "d4" {
		t.Errorf("the first diagram has the marks %v", first.Marks)
	}
	if len(second.Arrows) != 1 || second.Arrows[0].Pen != diagram.Red || len(second.Marks) != 1 || second.Marks[0].Pen != diagram.Blue {
		t.Errorf("the second diagram has the arrows %v and the marks %v", second.Arrows, second.Marks)
	}
}

func TestPGNBlocks(t *testing.T) {
	games := files{"in/g.pgn": "[White \"Anderssen\"] 1.e4 *\n[White \"Bird\"] 1.f5 *\n[White \"Colle\"] 1.d4 *"}
	run(t, []example{
		{name: "in the body", markdown: "~~~pgn\nid: g\nletters: de\nclocks: true\n1.Sf3 {[%clk 0:04:58]} Sf6 *\n~~~", prints: "moves 1.Sf3 (0:04:58) Sf6 #g"},
		{name: "prose and diagrams go on from it", markdown: "~~~pgn\n1.e4 *\n~~~\n~~~diagram\n~~~\nNot 1...e4.", faults: []string{"a.md:6:9 error illegal-move > e5"}},
		{name: "in a quotation", markdown: "> ~~~pgn\n> 1.e4\n> e5 2.Ke3 *\n> ~~~", faults: []string{"a.md:3:8 error illegal-move > Ke2"}},
		{name: "by number", files: games, markdown: "~~~pgn\nfile: in/g.pgn\ngame: 3, 1-1\n~~~", prints: "game Colle|\nmoves 1.d4\ngame Anderssen|\nmoves 1.e4"},
		{name: "by name", files: games, markdown: "~~~pgn\nfile: in/g.pgn\ngame: colle\n~~~", prints: "game Colle|\nmoves 1.d4"},
		{name: "a fault is reported once, in its own file", files: games, markdown: strings.Repeat("~~~pgn\nfile: in/g.pgn\n~~~\n", 2),
			faults: []string{"g.pgn:2:18 error illegal-move > f4"}},
		{name: "no such game", files: games, markdown: "~~~pgn\nfile: in/g.pgn\ngame: 4\n~~~", faults: []string{"a.md:3:7 error bad-value"}},
		{name: "no such file", files: games, markdown: "~~~pgn\nfile: in/G.pgm\n~~~", faults: []string{"a.md:2:7 error missing-file > g.pgn"}},
	})
}
