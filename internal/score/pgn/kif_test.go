package pgn

import (
	"bytes"
	"fmt"
	"strings"
	"testing"

	"golang.org/x/text/encoding/japanese"

	"github.com/boardpress/boardpress/internal/base/source"
	"github.com/boardpress/boardpress/internal/score/spelling"
)

// western shows a line as it would print, without its comments.
func western(d *spelling.Dialect, l Movetext) string {
	var parts []string
	for _, item := range l.Items {
		switch m := item.Move; {
		case m != nil && m.Replayed():
			parts = append(parts, m.Turn.Label(d.Text(d.Restyle(m.Node.Parent.Position, m.Move, m.Node.Move, spelling.AsWritten))))
		case item.SideLine != nil:
			parts = append(parts, "("+western(d, *item.SideLine)+")")
		case item.Resigns != nil:
			parts = append(parts, item.Resigns.Text)
		case item.Comment != nil && item.Comment.Text != "":
			parts = append(parts, "{"+item.Comment.Text+"}")
		}
	}
	return strings.Join(parts, " ")
}

const mateInOne = `後手の持駒：飛二　角二　金三　銀四　桂四　香四　歩十七
  ９ ８ ７ ６ ５ ４ ３ ２ １
+---------------------------+
| ・ ・ ・ ・v玉 ・ ・ ・ ・|一
| ・ ・ ・ ・ ・ ・ ・ ・ ・|二
| ・ ・ ・ ・ と ・ ・ ・ ・|三
| ・ ・ ・ ・ ・ ・ ・ ・ ・|四
| ・ ・ ・ ・ ・ ・ ・ ・ ・|五
| ・ ・ ・ ・ ・ ・ ・ ・ ・|六
| ・ ・ ・ ・ ・ ・ ・ ・ ・|七
| ・ ・ ・ ・ ・ ・ ・ ・ ・|八
| ・ ・ ・ ・ ・ ・ ・ ・ ・|九
+---------------------------+
先手の持駒：金
`

func TestKIF(t *testing.T) {
	const head = "手合割：平手\n手数----指手---------消費時間--\n"
	for _, c := range []struct{ name, text, want string }{
		{"moves", head + "*Start\n1 ７六歩(77) ( 0:02/00:00:02)\n2 ３四歩(33)\n*Open\n3 ２二角不成(88)\n4 同　銀(31)\n5 ４五角打\n6 投了\nまで5手で先手の勝ち\n",
			"{Start} 1 P-7f 2 P-3d {Open} 3 Bx2b= 4 Sx2b 5 B*4e Resigns 1-0"},
		{"variations", head + "1 ７六歩(77)+\n2 ３四歩(33)+\n3 中断\n\n変化：2手\n2 ８四歩(83)\n3 ２六歩(27)+\n変化：3手\n3 ６八銀(79)\n変化：2手\n2 ５四歩(53)\n変化：1手\n1 ２六歩(27)\n",
			"1 P-7f (1 P-2f) 2 P-3d (2 P-8d 3 P-2f (3 S-6h)) (2 P-5d) *"},
		{"handicap", "手合割：二枚落ち\n1 ８二銀(71)\n2 ７六歩(77)\n3 千日手\n", "1 S-8b 2 P-7f Repetition 1/2-1/2"},
		{"diagram", mateInOne + "1 ５二金打\n2 詰み\n", "1 G*5b Mate 1-0"},
		{"a later start", mateInOne + "後手番\n手数＝41\n42 ４一玉(51)\n43 切れ負け\n", "42 K-4a Loses on time 0-1"},
		{"KI2", "先手：A\n\n▲７六歩    △３四歩    ▲５八金右  △８八角成\n▲同　銀\nまで5手で先手の勝ち\n", "1 ▲P-7f 2 △P-3d 3 ▲G4i-5h 4 △Bx8h+ 5 ▲Sx8h 1-0"},
		{"two games", head + "1 ７六歩(77)\n" + head + "1 ２六歩(27)\n", "1 P-7f * 1 P-2f *"},
		{"not the same square", head + "1 ７六歩(77)\n2 ３四歩(33)\n3 同　角(88)\n", "1 P-7f 2 P-3d * 5:3 illegal-move"},
		{"unreadable", head + "1 ７六ふ(77)\n", " * 3:3 unreadable-move"},
		{"a false mate", mateInOne + "1 ４二金打\n2 詰み\n", "1 G*4b Mate 1-0 16:3 check-mark"},
		{"two results", head + "1 ７六歩(77)\n2 投了\nまで1手で後手の勝ち\n", "1 P-7f Resigns 1-0 5:1 wrong-result"},
		{"an unknown start", "手合割：トンボ\n1 ７六歩(77)\n", " * 1:5 bad-position"},
		{"loose words", head + "1 ７六歩(77)\nGood\n", "1 P-7f {Good} * 4:1 stray-text"},
	} {
		var got []string
		for _, g := range read(c.text) {
			got = append(got, western(g.Dialect, g.Main), g.Result.String())
			for _, d := range g.Diagnostics {
				got = append(got, fmt.Sprintf("%d:%d %s", d.Line, d.Column, d.Code))
			}
		}
		if strings.Join(got, " ") != c.want {
			t.Errorf("%s: got %q, want %q", c.name, strings.Join(got, " "), c.want)
		}
	}
}

func TestKIFIsMendedInShiftJIS(t *testing.T) {
	const game = "先手：ｾﾝﾃ表\r\n1 ７六歩(77)\r\n2 ３四歩(33)\r\n3 ２二角成(88)\r\n4 同　%s(31)\r\n5 ４五角打\r\n6 ５二金(61)\r\n7 ３四角(45)\r\n8 ３三銀(22)\r\n"
	saved := func(man string) []byte {
		raw, err := japanese.ShiftJIS.NewEncoder().Bytes(fmt.Appendf(nil, game, man))
		if err != nil {
			t.Fatal(err)
		}
		return raw
	}
	faults := check(t, bytes.NewReader(saved("金")))[0].Diagnostics
	if len(faults) != 1 || len(faults[0].Fixes) == 0 {
		t.Fatalf("got %v", faults)
	}
	fix := faults[0].Fixes[0]
	mended, err := source.Encoding{}.Apply(saved("金"), []source.Edit{{Line: fix.Line, Column: fix.Column, Old: fix.Old, New: fix.New}})
	if err != nil || !bytes.Equal(mended, saved("銀")) {
		t.Errorf("%v gives %q, %v", fix, mended, err)
	}
}

func TestShogiIsNumberedSinglyOrInPairs(t *testing.T) {
	for text, want := range map[string]string{
		"1.P-7f 2.P-3d (2.P-8d 3.S-6h) 3.Bx2b+ *": "1 P-7f 2 P-3d (2 P-8d 3 S-6h) 3 Bx2b+",
		"1.P-7f P-3d (1...P-8d 2.S-6h) 2.Bx2b+ *": "1 P-7f 1...P-3d (1...P-8d 2 S-6h) 2 Bx2b+",
	} {
		if g := read("[Variant \"Shogi\"]\n" + text)[0]; western(g.Dialect, g.Main) != want || len(g.Diagnostics) > 0 {
			t.Errorf("got %s and %v, want %s", western(g.Dialect, g.Main), g.Diagnostics, want)
		}
	}
}

func FuzzKIF(f *testing.F) {
	f.Add(mateInOne + "手数----\n1 ５二金打 ( 0:01/00:00:01)+\n2 詰み\n変化：1手\n1 同　と右成(53)\n*note\nまで1手で先手の勝ち\n")
	f.Add("手合割：香落ち\n後手番\n△３四歩▲７六歩\n変化：9手\n▲パス\n")
	f.Fuzz(func(t *testing.T, text string) {
		for _, g := range read("先手：A\n" + text) {
			if g.Span.End <= g.Span.Start {
				t.Errorf("a game has no text: %v", g.Span)
			}
		}
	})
}

func TestLaterMovesTellWhichManWasDropped(t *testing.T) {
	const tags = "[Variant \"kyotoshogi\"]\n[FEN \"k4/5/5/5/4K[LN] w - - 0 1\"]\n"
	for moves, faults := range map[string]int{"1. G@c1 Ka4 2. Gc2=N *": 0, "1. G@c1 Ka4 2. Gc2=L *": 0, "1. G@c1 Ka4 *": 1} {
		if g := read(tags + moves)[0]; len(g.Diagnostics) != faults {
			t.Errorf("%s: %v", moves, g.Diagnostics)
		}
	}
}
