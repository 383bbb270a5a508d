package playback_test

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"github.com/boardpress/boardpress/article"
	"github.com/boardpress/boardpress/internal/doc"
	"github.com/boardpress/boardpress/internal/testenv/browser"
	"github.com/boardpress/boardpress/internal/web"
	"github.com/boardpress/boardpress/internal/web/playback"
	"github.com/boardpress/boardpress/notation"
	"github.com/boardpress/boardpress/rules"
)

// build writes the site of an issue, and returns its folder.
func build(t *testing.T, issue string) string {
	t.Helper()
	document, err := article.Load(issue, article.Options{})
	if err != nil {
		t.Fatal(err)
	}
	files, err := web.Site(t.Context(), doc.Open((*doc.Sealed)(document)), web.Options{})
	if err != nil {
		t.Fatal(err)
	}
	dir := t.TempDir()
	if err := web.WriteFolder(dir, files, func(string) bool { return false }); err != nil {
		t.Fatal(err)
	}
	return dir
}

func TestAHeldSolutionIsNotInTheData(t *testing.T) {
	page, err := os.ReadFile(filepath.Join(build(t, "testdata/issue"), "problems.html"))
	if err != nil {
		t.Fatal(err)
	}
	want := []string{"1.Ra6!", "1...bxa6", "2.b7#", "1...Bc7", "2.Rxa7#", ""}
	if got := playback.LabelsIn(t, string(page)); !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestALongGameIsLight(t *testing.T) {
	// 200 plies of legal moves, with a side line to each.
	random := rand.New(rand.NewPCG(1, 2))
	position := rules.Chess().Start()
	var game strings.Builder
	for ply := range 200 {
		moves := position.Legal()
		random.Shuffle(len(moves), func(i, j int) { moves[i], moves[j] = moves[j], moves[i] })
		spell := func(m rules.Move) string {
			text, err := notation.FormatMove(&position, m, notation.Style{})
			if err != nil {
				t.Fatal(err)
			}
			return fmt.Sprint(ply/2+1, [2]string{".", "..."}[ply%2], text)
		}
		fmt.Fprintf(&game, "%s {A remark of some length.} (%s) ", spell(moves[0]), spell(moves[len(moves)-1]))
		position.Play(moves[0])
	}
	path := filepath.Join(t.TempDir(), "game.pgn")
	if err := os.WriteFile(path, []byte(game.String()+"*"), 0o644); err != nil {
		t.Fatal(err)
	}
	dir := build(t, path)
	weight, moves := 0, 0
	for _, pattern := range []string{"index.html", "assets/*.js", "assets/*.css"} {
		names, _ := filepath.Glob(filepath.Join(dir, pattern))
		for _, name := range names {
			data, err := os.ReadFile(name)
			if err != nil {
				t.Fatal(err)
			}
			weight, moves = weight+len(data), moves+bytes.Count(data, []byte(` data-move="`))
		}
	}
	if moves != 400 || weight >= 150_000 {
		t.Errorf("%d moves weigh %d bytes", moves, weight)
	}
}

// reader has a site open.
type reader struct {
	*browser.Tab
	t   *testing.T
	dir string
}

func (r reader) visit(page string) {
	r.Visit(filepath.Join(r.dir, page))
	r.Await(`document.querySelector(".player") && document.fonts.status === "loaded"`)
}

func (r reader) tap(move string) {
	r.t.Helper()
	index := browser.Value[string](r.Tab, fmt.Sprintf(`[...document.querySelectorAll("[data-move]")].find((m) => m.textContent === %q).dataset.move`, move))
	r.Click(`[data-move="` + index + `"]`)
}

func (r reader) expect(expression, want string) {
	r.t.Helper()
	if got := browser.Value[string](r.Tab, "Promise.resolve("+expression+").then(String)"); got != want {
		r.t.Errorf("%s: got %q, want %q", expression, got, want)
	}
}

func (r reader) isAt(move string) {
	r.t.Helper()
	r.expect(`document.querySelector(".player [aria-pressed=true]").textContent`, move)
}

func (r reader) sees(words string) {
	r.t.Helper()
	if got := browser.Value[string](r.Tab, `document.querySelector(".player [role=img]").ariaLabel`); !strings.Contains(got, words) {
		r.t.Errorf("the board is %q, which lacks %q", got, words)
	}
}

func TestInABrowser(t *testing.T) {
	tab, dir := browser.Open(t, browser.Desktop), build(t, "testdata/issue")
	for _, check := range []func(reader){
		stepsThroughSideLines, worksByKeyboard, sharesAnAddress, keepsASolutionFolded, leavesTheTextInView,
		flipsAndChangesView, findsWhatIsUnderAPoint, worksUnderAStrictPolicy, satisfiesAxe,
	} {
		tab.Use(browser.Desktop)
		check(reader{tab, t, dir})
	}
}

func stepsThroughSideLines(r reader) {
	r.visit("game.html")
	r.tap("3.d4")
	r.sees("pawn a2, b2, c2, d4, e4, f2, g2, h2")
	for _, step := range []struct{ keys, move string }{
		{kb.ArrowRight, "3...Bg4"}, {kb.ArrowDown, "3...exd4"}, {kb.ArrowDown, "3...Nd7"}, {kb.ArrowDown + kb.ArrowDown, "3...exd4"},
		{kb.End, "4...Nf6"}, {kb.ArrowRight, "4...Nf6"}, {kb.ArrowLeft, "4.Nxd4"}, {kb.ArrowUp, "3...Bg4"},
		{kb.Home, "Start"}, {kb.End, "17.Rd8#"},
	} {
		r.Press(step.keys)
		r.isAt(step.move)
	}
	r.sees("White: king c1; rook d8; bishop g5")
	r.expect(`document.querySelector("[data-move][aria-current]").textContent`, "17.Rd8#")

	r.tap("8.Nc3")
	r.expect(`document.querySelector(".player [role=status].player-speech").textContent`, "8.Nc3, knight. Instead: 8.Qxb7")
	for _, step := range [][2]string{
		{".player [aria-pressed=false]", "8.Qxb7"}, {".player-forward", "8...Qb4+"}, {".player-leave", "8.Nc3"},
		{".player-back", "7...Qe7"}, {".leads-on", "9...b5"},
	} {
		r.Click(step[0])
		r.isAt(step[1])
	}
}

func worksByKeyboard(r reader) {
	r.visit("game.html")
	r.expect(`[...document.querySelectorAll("[data-move]")].filter((m) => m.tabIndex === 0).length`, "1")
	for i := 0; i < 20 && !browser.Value[bool](r.Tab, `document.activeElement.matches("[data-move]")`); i++ {
		r.Press(kb.Tab)
	}
	r.Press(kb.Enter + kb.ArrowRight + kb.Tab + kb.Tab + kb.Tab + kb.Enter)
	r.isAt("2.Nf3")
	r.Press(kb.Escape)
	r.expect(`[document.querySelector(".player").hidden, document.activeElement.textContent, location.hash]`, "true,2.Nf3,")
}

func sharesAnAddress(r reader) {
	r.visit("game.html")
	before := browser.Value[string](r.Tab, "String(history.length)")
	r.tap("8.Qxb7")
	r.Press(kb.ArrowRight)
	r.Await(`location.hash === "#8...Qb4"`)
	r.expect("history.length", before)
	r.visit("game.html#8...Qb4")
	r.isAt("8...Qb4+")
	r.visit("game.html#99.Qz9")
	r.expect(`document.querySelector(".player").hidden`, "true")
}

func keepsASolutionFolded(r reader) {
	const isClosed = `document.querySelector(".player").hidden`
	r.visit("problems.html")
	r.Click("[data-diagram]")
	r.expect(isClosed, "true")
	r.visit("problems.html#move-start")
	r.Press(kb.ArrowRight + kb.End + kb.ArrowDown)
	r.isAt("Start")
	r.expect(`document.querySelector("details").open`, "false")

	r.visit("problems.html#2.b7")
	r.sees("pawn b7")
	r.expect(`document.querySelector("details").open`, "true")
	r.Click("summary")
	r.Await(isClosed)
}

func leavesTheTextInView(r reader) {
	const inView = `(() => {
		const move = document.querySelector("[data-move][aria-current]");
		const {x, y, width, height} = move.getClientRects()[0];
		const fits = (box) => box.top >= 0 && box.left >= 0 && box.bottom <= innerHeight + 1 && box.right <= innerWidth + 1;
		const parts = [...document.querySelectorAll(".player [role=img], .player-controls button")];
		return [move.contains(document.elementFromPoint(x + width / 2, y + height / 2)),
			parts.every((part) => fits(part.getBoundingClientRect())), document.documentElement.scrollWidth <= innerWidth];
	})()`
	for _, screen := range []browser.Screen{browser.SmallPhone, browser.Phone, browser.Landscape, browser.Desktop} {
		r.Use(screen)
		for page, move := range map[string]string{"game.html": "13.Rxd7", "variants.html": "2.Be2"} {
			r.visit(page)
			r.tap(move)
			for _, keys := range []string{"", kb.End, kb.Home + kb.ArrowRight} {
				r.Press(keys)
				r.expect(inView+fmt.Sprintf("/* %s on %v */", page, screen), "true,true,true")
			}
		}
	}
}

func flipsAndChangesView(r reader) {
	const whiteToMoveSign = `document.querySelector(".player [role=img] use:last-child").transform.baseVal[0].matrix.f`
	r.visit("game.html#1...e5")
	r.expect(whiteToMoveSign, "7.5")
	r.Click(".player-flip")
	r.expect(whiteToMoveSign, "0.5")
	r.sees("Last move: e7, e5")

	r.visit("variants.html#2...Bg4")
	r.sees("bishop f8, g4")
	r.Press("v")
	r.sees("White’s view")
	r.Click(".player-view")
	r.sees("Black’s view")
}

// findsWhatIsUnderAPoint uses the board apart from the panel.
func findsWhatIsUnderAPoint(r reader) {
	r.visit("variants.html")
	r.expect(`(async () => {
		const data = await unpackData();
		const board = new Board();
		board.element.style.width = "400px";
		document.body.append(board.element);
		const drawing = new Drawings(data.drawings).get(data.first[data.labels.indexOf("2.exd5")] + 1);
		board.show(drawing);
		const middle = (element) => {
			const {x, y, width, height} = element.getBoundingClientRect();
			return {clientX: x + width / 2, clientY: y + height / 2};
		};
		const under = (test) => board.spotAt(middle(board.element.querySelectorAll("use")[drawing.symbols.findLastIndex(test)]));
		board.mark({e4: "chosen", z9: "nowhere"});
		return [under(({box}) => box.x === 0.5 && box.y === 0.5), under(({box}) => box.width === 0.76),
			board.spotAt(middle(board.element.querySelector(".chosen"))), board.spotAt({clientX: -5, clientY: -5})];
	})()`, "h1,hand white P,e4,")
}

func worksUnderAStrictPolicy(r reader) {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, request *http.Request) {
		w.Header().Set("Content-Security-Policy", "default-src 'none'; script-src 'self'; style-src 'self'; require-trusted-types-for 'script'")
		http.FileServer(http.Dir(r.dir)).ServeHTTP(w, request)
	}))
	defer server.Close()
	r.Visit(server.URL + "/game.html#2.Nf3")
	r.Await(`parseFloat(getComputedStyle(document.body).paddingRight) > 300`)
	r.isAt("2.Nf3")
}

func satisfiesAxe(r reader) {
	for _, screen := range []browser.Screen{browser.Desktop, browser.SmallPhone.InTheDark()} {
		r.Use(screen)
		r.visit("game.html#3...Bg4")
		for _, finding := range r.Axe() {
			r.t.Error(finding)
		}
	}
}
