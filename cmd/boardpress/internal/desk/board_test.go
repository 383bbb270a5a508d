package desk

import (
	"context"
	"flag"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/boardpress/boardpress/cmd/boardpress/internal/desk/board"
	"github.com/boardpress/boardpress/rules"
)

// writing is a file at a desk, with a cursor. In these tests ‸ is the cursor, and ~~~ a fence.
type writing struct {
	*testDesk
	boardRequest
	units []uint16
}

func startWriting(tb testing.TB, name string) *writing {
	return &writing{testDesk: startDesk(tb, map[string]string{name: "\n"}), boardRequest: boardRequest{Name: name}}
}

func (w *writing) set(marked string) {
	before, after, _ := strings.Cut(strings.ReplaceAll(marked, "~~~", "```"), "‸")
	w.units, w.Cursor = utf16.Encode([]rune(before+after)), len(utf16.Encode([]rune(before)))
	w.Revision = w.typeText(w.Name, before+after).Revision
}

func (w *writing) marked() string {
	return strings.ReplaceAll(string(utf16.Decode(w.units[:w.Cursor]))+"‸"+string(utf16.Decode(w.units[w.Cursor:])), "```", "~~~")
}

func (w *writing) view() board.View {
	return call[board.View](w.testDesk, "board/view", w.boardRequest)
}

func (w *writing) edit(name string) {
	w.tb.Helper()
	edit, refused := try[board.Edit](w.testDesk, "board/"+name, w.boardRequest)
	if refused != nil {
		w.tb.Fatalf("%s in\n%s", refused.Message, w.marked())
	}
	w.units, w.Cursor = slices.Replace(w.units, edit.Start, edit.End, utf16.Encode([]rune(edit.Text))...), edit.Cursor
	w.set(w.marked())
}

func isMadeBy(m board.LegalMove, spots string) bool {
	return slices.ContainsFunc(m.Ways, func(way []string) bool { return strings.Join(way, "-") == spots })
}

// play makes the first move that these spots allow.
func (w *writing) play(spots string) {
	w.tb.Helper()
	view := w.view()
	w.FEN, w.Move = view.FEN, slices.IndexFunc(view.Moves, func(m board.LegalMove) bool { return isMadeBy(m, spots) })
	if w.Move < 0 {
		w.tb.Fatalf("%s is not offered (%s) in\n%s", spots, view.Words, w.marked())
	}
	w.edit("play")
}

func (w *writing) expect(want string) {
	w.tb.Helper()
	if got := w.marked(); got != want {
		w.tb.Errorf("got\n%s\nwant\n%s", got, want)
	}
}

const (
	openGame = "~~~game\n1 e4 e5 2 Nf3\n~~~\n\n"
	morphy   = "~~~problem\nsetup: Kc8/Ra1/Pb6 v Ka8/Bb8/Pa7/Pb7\nstipulation: #2\n"
)

func TestBoardFollowsTheCursor(t *testing.T) {
	files := map[string]*writing{"md": startWriting(t, "a.md"), "pgn": startWriting(t, "a.pgn")}
	for _, c := range []struct{ kind, text, title, says string }{
		{"md", "Words‸", "The start", "/PPPPPPPP/RNBQKBNR w"},
		{"md", "~~~game\nvariant: losalamos\n‸\n~~~", "The start", "/PPPPPP/RNQKNR w"},
		{"md", "~~~game\nwhite: 😀\n1 e4 e‸5 2 Nf3\n~~~", "After 1...e5", "/4p3/4P3/8/PPPP1PPP/RNBQKBNR w"},
		{"md", "~~~game\nhidden: true\n1 e4‸ e5\n~~~", "After 1 e4", "/4P3/8/PPPP1PPP/RNBQKBNR b"},
		{"md", openGame + "Or 2 Bc4, which is‸ older.", "After 2 Bc4", "/2B1P3/"},
		{"md", openGame + "Better was 1...‸", "After 1 e4", "RNBQKBNR b"},
		{"md", openGame + "~~~diagram\nafter: 1 e4‸\n~~~", "After 1 e4", "RNBQKBNR b"},
		{"md", "~~~diagram\nsetup: Kb1‸ v Kb3\n~~~", "The diagram", "8/8/8/8/8/1k6/8/1K6"},
		{"md", morphy + "1 Ra6! bxa6‸ 2 b7#\n~~~", "After 1...bxa6", "kbK5/p7/pP6/8"},
		{"md", "~~~game\n1 e4 e5 2 Nf6‸ Nc6\n~~~", "Before 2 Nf6", "cannot be played"},
		{"md", "~~~game\n1 e4 e5 2 Nf6 Nc6‸\n~~~", "After 2...Nc6", "does not replay"},
		{"pgn", "[White \"A\"]‸\n\n1. e4 *", "The start", "/PPPPPPPP/RNBQKBNR w"},
		{"pgn", "1. e4 e5 (1... c5‸ 2. Nf3) 2. f4 *", "After 1...c5", "/2p5/4P3/"},
		{"pgn", "1. e4 e5 (1... c5 2. Nf3) ‸2. f4 *", "After 1...e5", "/4p3/4P3/"},
		{"pgn", "1. e4 e5 {Or  1...c5‸ here} 2. f4 *", "After 1...c5", "/2p5/4P3/"},
	} {
		files[c.kind].set(c.text)
		if v := files[c.kind].view(); v.Title != c.title || !strings.Contains(v.FEN+v.Words, c.says) {
			t.Errorf("%s\nshows %q, %q, %q", c.text, v.Title, v.FEN, v.Words)
		}
	}
}

func TestBoardStepsThroughAGame(t *testing.T) {
	w := startWriting(t, "a.md")
	w.set("~~~game\n‸1 e4 (1 d4) e5\n~~~\n\nNot 2 f4, but 2 Nf3.\n\n~~~moves\n2 Nf3\n~~~\n")
	var titles []string
	for v := w.view(); v.Next >= 0; v = w.view() {
		w.Cursor, titles = v.Next, append(titles, v.Title)
	}
	for v := w.view(); v.Previous >= 0; v = w.view() {
		w.Cursor, titles = v.Previous, append(titles, v.Title)
	}
	if got := strings.Join(append(titles, w.view().Title), ", "); got != "The start, After 1 e4, After 1...e5, After 2 Nf3, After 1...e5, After 1 e4, The start" {
		t.Error(got)
	}
}

func TestBoardWritesAsTheArticleDoes(t *testing.T) {
	files := map[string]*writing{"md": startWriting(t, "a.md"), "pgn": startWriting(t, "a.pgn")}
	for _, c := range []struct{ kind, text, moves, want string }{
		{"md", "Some‸ words.\n\nMore.\n", "e2-e4 e7-e5 g1-f3", "Some words.\n\n~~~game\n1 e4 e5 2 Nf3‸\n~~~\n\nMore.\n"},
		{"md", "---\nletters: de‸\n---\n", "g1-f3", "---\nletters: de\n---\n\n~~~game\n1 Sf3‸\n~~~\n"},
		{"md", "~~~game\n1.e2-e4‸ 1-0\n~~~", "g8-f6 b1-c3", "~~~game\n1.e2-e4 Ng8-f6 2.Nb1-c3‸ 1-0\n~~~"},
		{"md", "~~~game\n1. ♘f3‸\n~~~", "g8-f6 b1-c3", "~~~game\n1. ♘f3 ♘f6 2. ♘c3‸\n~~~"},
		{"md", "---\nletters: descriptive\n---\n~~~game\n1 Kt-KB3‸\n~~~", "g8-f6 e2-e4", "---\nletters: descriptive\n---\n~~~game\n1 Kt-KB3 Kt-KB3 2 P-K4‸\n~~~"},
		{"md", "~~~game\n1 e4 e5\n2 Nf3 Nc6‸\n~~~", "f1-b5", "~~~game\n1 e4 e5\n2 Nf3 Nc6\n3 Bb5‸\n~~~"},
		{"md", "~~~game\n1 e4‸ e5 2 Nf3\n~~~", "e7-e5 f2-f4 e5-f4", "~~~game\n1 e4 e5 2 Nf3 (2 f4 exf4‸)\n~~~"},
		{"md", "~~~game\n1 e4 e5 2 N‸f6! Nc6\n~~~", "g1-f3", "~~~game\n1 e4 e5 2 Nf3!‸ Nc6\n~~~"},
		{"md", openGame + "‸", "b8-c6", openGame + "~~~moves\n2...Nc6‸\n~~~\n"},
		{"md", openGame + "Now ‸ is usual.", "b8-c6 f1-b5", openGame + "Now 2...Nc6 3 Bb5‸ is usual."},
		{"md", openGame + "Sharper is 1...‸.", "c7-c5", openGame + "Sharper is 1...c5‸."},
		{"md", morphy + "~~~‸", "a1-a6 b7-a6 b6-b7", morphy + "1 Ra6 bxa6 2 b7#‸\n~~~"},
		{"md", "~~~problem\nsetup: Kf6/Ra1 v Kh8\nstipulation: ser-#2\n‸\n~~~", "f6-g6 a1-a8", "~~~problem\nsetup: Kf6/Ra1 v Kh8\nstipulation: ser-#2\n1 Kg6 2 Ra8#‸\n~~~"},
		{"md", "~~~game\nvariant: progressiveitalian\n1 e4‸\n~~~", "e7-e5 b8-c6 f1-c4", "~~~game\nvariant: progressiveitalian\n1 e4 2 e5 Nc6 3 Bc4‸\n~~~"},
		{"md", "~~~game\nvariant: xiangqi\n1 C2=5‸\n~~~", "h10-g8", "~~~game\nvariant: xiangqi\n1 C2=5 H8+7‸\n~~~"},
		{"md", "> ~~~game\n> white: A‸\n> ~~~", "e2-e4", "> ~~~game\n> white: A\n> 1 e4‸\n> ~~~"},
		{"pgn", "‸", "e2-e4 e7-e5", "1. e4 e5‸ *\n"},
		{"pgn", "[White \"A\"]‸\n\n*\n", "e2-e4", "[White \"A\"]\n\n1. e4‸ *\n"},
		{"pgn", "1.e4‸ $1 {Best} *", "c7-c5", "1.e4 $1 {Best} 1...c5‸ *"},
		{"pgn", "1. e4‸ e5 (1... e6) 2. Nf3 *", "c7-c5 c2-c3", "1. e4 e5 (1... e6) (1... c5 2. c3‸) 2. Nf3 *"},
	} {
		w := files[c.kind]
		w.set(c.text)
		for spots := range strings.FieldsSeq(c.moves) {
			w.play(spots)
		}
		w.expect(c.want)
	}
}

func TestBoardFollowsGamesThatAnArticleNames(t *testing.T) {
	const block = "~~~pgn\nfile: b.pgn\nletters: de\n~~~\n\n"
	d := startDesk(t, map[string]string{"issue.yaml": "title: T\narticles: [a.md]\n", "a.md": "\n", "b.pgn": "\n"})
	article, games := &writing{testDesk: d, boardRequest: boardRequest{Name: "a.md"}}, &writing{testDesk: d, boardRequest: boardRequest{Name: "b.pgn"}}
	article.set(block + "Then ‸.")
	games.set("1. e4‸ *\n")
	games.play("g8-f6")
	games.expect("1. e4 Sf6‸ *\n")
	if title := article.view().Title; title != "After 1...Sf6" {
		t.Errorf("the article shows %q", title)
	}
}

func TestBoardMakesTheMovesOfVariants(t *testing.T) {
	w := startWriting(t, "a.md")
	for _, c := range []struct{ variant, fen, spots, want string }{
		{"crazyhouse", "4k3/8/8/8/8/8/8/4K3[N] w", "hand white N-f3", "N@f3"},
		{"hostage", "4k3/8/8/8/8/8/8/4K3[]{Bn} w", "prison black B-d5", "(N~B)B@d5"},
		{"chess960", "4k3/8/8/8/8/8/8/6KR w H", "g1-h1", "O-O"},
		{"alice", "4k3/8/8/8/8/8/8/4K1N1|8/8/8/8/8/8/8/8 w", "g1A-f3B", "Nf3"},
		{"avalanche", "4k3/3p4/8/8/8/8/4P3/4K3 w", "e2-e4-d6", "e4/d6"},
		{"duck", "4k3/8/8/8/8/8/4P3/4K3 w", "e2-e4-d5", "e4,d5"},
		{"sittuyin", "7k/8/8/3P4/8/8/8/K7 w", "d5-d5", "d5=F"},
	} {
		block := "~~~game\nvariant: " + c.variant + "\nfen: " + c.fen + "\n"
		w.set(block + "‸\n~~~")
		w.play(c.spots)
		w.expect(block + "1 " + c.want + "‸\n~~~")
	}
}

func TestBoardAsksAboutGatesAndTurnedDrops(t *testing.T) {
	w := startWriting(t, "a.md")
	for _, c := range []struct{ variant, fen, spots, want string }{
		{"seirawan", "4k3/8/8/8/8/8/8/4K1N1[HE] w G", "g1-f3", "Nf3 Nf3/E Nf3/H"},
		{"chennis", "3k3/7/7/7/7/7/3K3[F] w", "hand white F-a3", "C@a3 F@a3"},
	} {
		w.set("~~~game\nvariant: " + c.variant + "\nfen: " + c.fen + "\n‸\n~~~")
		var offered []string
		for _, m := range w.view().Moves {
			if isMadeBy(m, c.spots) {
				offered = append(offered, m.Text)
			}
		}
		if slices.Sort(offered); strings.Join(offered, " ") != c.want {
			t.Errorf("%s: %s offers %q, want %s", c.variant, c.spots, offered, c.want)
		}
	}
}

func TestBoardRefusesAnOldText(t *testing.T) {
	w := startWriting(t, "a.md")
	w.set("~~~game\n1 e4‸\n~~~")
	w.FEN = w.view().FEN
	old := w.Revision
	w.set("~~~game\n1 d4‸\n~~~")
	for _, w.Revision = range []version{w.Revision, old} {
		if _, refused := try[board.Edit](w.testDesk, "board/play", w.boardRequest); refused == nil {
			t.Error("a move was written from a position that has gone")
		}
	}
}

var randomMoves = flag.Int("moves", 6, "how many moves to play at random in each variant")

// The position after each move is worked out by package rules alone.
func TestRandomPlayIsReadBackInEveryVariant(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 17))
	markdown, games := startWriting(t, "a.md"), startWriting(t, "a.pgn")
	for i, variant := range rules.Variants() {
		front := "---\nvariant: " + variant.ID() + "\n---\n\n"
		starts := []string{front + "‸", front + "~~~game\n~~~\n\nTry ‸ here.\n", "[Variant \"" + variant.ID() + "\"]\n\n‸*\n"}
		w := []*writing{markdown, markdown, games}[i%len(starts)]
		w.set(starts[i%len(starts)])
		playAtRandom(w, variant, random)
	}
}

func playAtRandom(w *writing, variant *rules.Variant, random *rand.Rand) {
	line := []rules.Position{variant.Start()}
	for played := 0; played < *randomMoves; {
		view, pos := w.view(), line[len(line)-1]
		if variant.HasRules() && view.FEN != pos.FEN() {
			w.tb.Fatalf("the board has %q, not %q, in\n%s", view.FEN, pos.FEN(), w.marked())
		}
		if len(pos.Legal()) == 0 {
			break
		}
		if len(line) > 1 && view.Previous >= 0 && random.IntN(4) == 0 {
			w.Cursor, line = view.Previous, line[:len(line)-1]
			continue
		}
		w.FEN, w.Move = view.FEN, random.IntN(len(pos.Legal()))
		w.edit("play")
		line, played = append(line, pos.After(pos.Legal()[w.Move])), played+1
	}
	edition, err := w.live.Checked(context.Background())
	w.must(err)
	for _, fault := range edition.Faults(w.Name) {
		if len(line) > 1 {
			w.tb.Errorf("%s in\n%s", fault.Message, w.marked())
		}
	}
}

func TestBoardInsertsADiagram(t *testing.T) {
	files := map[string]*writing{"md": startWriting(t, "a.md"), "pgn": startWriting(t, "a.pgn")}
	for _, c := range []struct{ kind, text, want string }{
		{"md", "~~~game\n1 e4 e5 2 Nf3‸\n~~~\n\nWords.", openGame + "~~~diagram‸\n~~~\n\nWords."},
		{"md", "~~~game\n1 e4 e5‸ 2 Nf3\n~~~\n", openGame + "~~~diagram\nafter: 1...e5‸\n~~~\n"},
		{"md", openGame + "Or 2 d4‸ exd4,\nand so on.\n", openGame + "Or 2 d4 exd4,\nand so on.\n\n~~~diagram\nafter: 2 d4‸\n~~~\n"},
		{"md", "~~~game\n1 e4 e5 (1...c5 2 Nf3‸) 2 Nf3\n~~~", "~~~game\n1 e4 e5 (1...c5 2 Nf3) 2 Nf3\n~~~\n\n~~~diagram\nafter: 1...c5 2 Nf3‸\n~~~\n"},
		{"pgn", "1. e4 e‸5 $1 2. Nf3 *", "1. e4 e5 $1 {[#]}‸ 2. Nf3 *"},
	} {
		files[c.kind].set(c.text)
		files[c.kind].edit("diagram")
		files[c.kind].expect(c.want)
	}
}

func TestBoardSetsUpAPosition(t *testing.T) {
	w := startWriting(t, "a.md")
	w.set("Words‸.\n")
	kit := call[board.Kit](w.testDesk, "board/kit", w.boardRequest)
	put := func(man, square string) board.Change {
		return board.Change{Act: board.Put, To: square, Man: slices.IndexFunc(kit.Spots, func(spot string) bool { return kit.Palette.Men[spot] == man })}
	}
	w.FEN = kit.FEN
	for _, c := range []struct {
		change      board.Change
		fen, defect string
	}{
		{board.Change{Act: board.Clear}, "8/8/8/8/8/8/8/8 w - - 0 1", "king"},
		{put("white king", "e1"), "8/8/8/8/8/8/8/4K3 w - - 0 1", "king"},
		{put("black king", "h8"), "7k/8/8/8/8/8/8/4K3 w - - 0 1", ""},
		{put("white rook", "h1"), "7k/8/8/8/8/8/8/4K2R w K - 0 1", "check"},
		{board.Change{Act: board.Castling}, "7k/8/8/8/8/8/8/4K2R w - - 0 1", "check"},
		{board.Change{Act: board.Carry, From: "h8", To: "a8"}, "k7/8/8/8/8/8/8/4K2R w - - 0 1", ""},
	} {
		w.Change = c.change
		a := call[board.Arrangement](w.testDesk, "board/arrange", w.boardRequest)
		w.FEN = a.FEN
		if defects := strings.Join(a.Defects, " "); a.FEN != c.fen || !strings.Contains(defects, c.defect) || c.defect == "" && defects != "" {
			t.Errorf("%v gives %s, %q", c.change, a.FEN, defects)
		}
	}
	w.Placing = board.Placing{Use: board.AsProblem, FEN: w.FEN, Stipulation: "h#2", Composer: "Player\nA"}
	w.edit("place")
	w.expect("Words.\n\n~~~problem\nauthor: Player A\nfen: k7/8/8/8/8/8/8/4K2R b - - 0 1\nstipulation: h#2\n‸\n~~~\n")

	w.set("~~~diagram\nid: a‸\nsetup: Kb1 v Kb3\ncaption: Two\nturn: black\n~~~")
	w.Placing.Use = board.InPlace
	w.edit("place")
	w.expect("~~~diagram\nid: a\nfen: " + w.FEN + "‸\ncaption: Two\n~~~")
}

func TestEveryVariantCanBeSetUp(t *testing.T) {
	w := startWriting(t, "a.md")
	for _, variant := range rules.Variants() {
		w.set("---\nvariant: " + variant.ID() + "\n---\n‸")
		kit := call[board.Kit](w.testDesk, "board/kit", w.boardRequest)
		w.FEN, w.Change = kit.FEN, board.Change{Act: board.Clear}
		cleared := call[board.Arrangement](w.testDesk, "board/arrange", w.boardRequest)
		if len(kit.Spots) != 2*len(variant.Men()) || len(cleared.Men) > 0 {
			t.Errorf("%s has %d men on its palette, and %d on a clear board", variant.ID(), len(kit.Spots), len(cleared.Men))
		}
	}
}

func TestBoardFollowsAChangedINI(t *testing.T) {
	files := map[string]string{"a.md": "\n", "club.ini": "[mine:chess]\n"}
	w := &writing{testDesk: startDesk(t, files), boardRequest: boardRequest{Name: "a.md"}}
	w.set("~~~game\nvariant: club.ini#mine\n‸\n~~~\n")
	before := len(w.view().Moves)
	w.typeText("club.ini", "[mine:chess]\ndoubleStep = false\n")
	if after := len(w.view().Moves); before != 20 || after != 12 {
		t.Errorf("the board offers %d moves, and then %d", before, after)
	}
}
