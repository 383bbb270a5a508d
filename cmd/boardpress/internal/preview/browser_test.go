package preview

import (
	"fmt"
	"math"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/boardpress/boardpress/internal/testenv/browser"
)

// A reader has a preview open in a browser.
type reader struct {
	*browser.Tab
	*fixture
	text string // of a.md
}

func (r *reader) open(t *testing.T, text string) {
	r.fixture, r.text = start(t, text), text
	r.Use(browser.Desktop)
	r.Visit(r.address)
	r.catchUp()
}

// catchUp waits until the page that is being read is of the present text.
func (r *reader) catchUp() {
	r.Await(fmt.Sprintf(`document.querySelector(".page-view").dataset.layout === %q`, r.settled().Layout))
	r.Await(`document.querySelector(".page") && !document.querySelector(".page > img[hidden]")`)
	r.run(`new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))`)
}

func (r *reader) edit(text string) {
	r.text = text
	r.save("a.md", text)
	r.catchUp()
}

func (r *reader) run(script string) {
	browser.Value[bool](r.Tab, "Promise.resolve("+script+").then(() => true)")
}

func (r *reader) goTo(page int) {
	r.Click(".page-controls input")
	r.Press(strconv.Itoa(page) + kb.Enter)
	r.awaitPage(page)
	r.catchUp()
}

func (r *reader) awaitPage(page int) {
	r.Await(fmt.Sprintf(`document.querySelector(".page-controls input").value === "%d"`, page))
}

func (r *reader) find(words string) spot {
	before, _, _ := strings.Cut(r.text, words)
	return r.spotOf(1+strings.Count(before, "\n"), len(before)-strings.LastIndex(before, "\n"))
}

// onScreen gives the middle of the first of some words, in pixels; and how far below the top of the view that is, in points.
func (r *reader) onScreen(words string) (x, y, depth float64) {
	at := r.find(words)
	found := browser.Value[[3]float64](r.Tab, fmt.Sprintf(`(() => {
		const page = document.querySelector('[aria-label="Page %d"]')?.getBoundingClientRect();
		if (!page) return [-1e6, -1e6, -1e6];
		const scale = page.width / %f, y = page.top + %f * scale;
		return [page.left + %f * scale, y, (y - document.querySelector(".page-scroller").getBoundingClientRect().top) / scale];
	})()`, at.Page+1, r.settled().Width, at.Area[1]+at.Area[3]/2, at.Area[0]+at.Area[2]/2))
	return found[0], found[1], found[2]
}

func (r *reader) pointAt(words string) {
	x, y, _ := r.onScreen(words)
	browser.Do(r.Tab, chromedp.MouseEvent(input.DispatchMouseEventTypeMouseMoved, x, y))
}

func (r *reader) clickOn(words string) {
	x, y, _ := r.onScreen(words)
	browser.Do(r.Tab, chromedp.MouseClickXY(x, y))
}

func (r *reader) awaitBoard(fen string) {
	r.Await(`document.querySelector(".pop-up-board:not([hidden])")`)
	r.Await(fmt.Sprintf(`document.querySelector(".pop-up-board").src.endsWith(%q)`, r.settled().Layout))
	address := browser.Value[string](r.Tab, `document.querySelector(".pop-up-board").getAttribute("src")`)
	if _, board := r.get("/" + address); !strings.Contains(board, fen) {
		r.t.Errorf("the board is not %s", fen)
	}
}

func (r *reader) awaitText(selector, text string) {
	r.Await(fmt.Sprintf(`document.querySelector(%q)?.innerText.includes(%q)`, selector, text))
}

func (r *reader) awaitFocus(label string) {
	r.Await(fmt.Sprintf(`document.activeElement.ariaLabel === %q`, label))
}

const pageBreak = "\n<!-- page-break -->\n"

func shortPages(count int) string { return strings.Repeat(pageBreak+"\nMore words.\n", count) }

func TestInABrowser(t *testing.T) {
	r := &reader{Tab: browser.Open(t, browser.Desktop)}
	for name, test := range map[string]func(*testing.T, *reader){
		"the view keeps to its text": keepsToItsText, "faults and links lead to their pages": leadsToPages,
		"pages are replaced calmly, and failures show": replacesPages, "moves": followsMoves,
		"the state of the issue": tellsTheState, "mounted elsewhere": servesAnotherPage,
		"the reader's hand comes first": yieldsToTheReader,
	} {
		t.Run(name, func(t *testing.T) { test(t, r) })
	}
}

func keepsToItsText(t *testing.T, r *reader) {
	const mark = "Paragraph 61 "
	r.open(t, strings.Replace(goodArticle, "title: Opening", "title: Opening\ncolumns: 1", 1)+paragraphs(1, 120))
	r.goTo(r.find(mark).Page + 1)
	_, y, _ := r.onScreen(mark)
	r.run(fmt.Sprintf(`document.querySelector(".page-scroller").scrollTop += %f - 62`, y)) // it is the first line in sight
	r.catchUp()
	_, _, depth := r.onScreen(mark)
	stays := func(after string) {
		t.Helper()
		r.catchUp()
		if _, _, now := r.onScreen(mark); math.Abs(now-depth) > 2 {
			t.Fatalf("after %s, the text is %.0f points down the view, not %.0f", after, now, depth)
		}
	}

	r.edit(strings.Replace(r.text, "Nf6", "Nf3", 1))
	r.Await(`document.querySelector("#faults li")?.offsetWidth`)
	stays("a fault opened the list")
	r.Click("#toggle")
	stays("the list closed")
	r.Use(browser.Screen{Width: 560, Height: 600})
	stays("a resize")
	r.Click(`[aria-label="Zoom in"]`)
	stays("a zoom")
	r.edit(strings.Replace(r.text, "\nParagraph 3 ", paragraphs(201, 233)+"\nParagraph 3 ", 1))
	stays("pages were added before it")
	whole := r.text
	r.edit("---\ntitle: Ope")
	r.edit(whole)
	stays("a save that was half-written")

	r.Visit("about:blank")
	r.text = strings.Replace(whole, paragraphs(10, 28), "", 1)
	r.save("a.md", r.text)
	r.settled()
	r.Visit(r.address)
	stays("an edit while the page was away")
}

func leadsToPages(t *testing.T, r *reader) {
	const contents = "\n```contents\n```\n\nSee page [](#far) for more.\n"
	r.open(t, frontMatter+contents+shortPages(60)+"\n## Far {#far}\n"+shortPages(20)+unprovableProblem+
		shortPages(14)+"\n```game\n1 e4 e5 2 Ke3\n```\n")
	r.Await(`[...document.querySelectorAll(".page a")].some((a) => a.ariaLabel.startsWith("Opening"))`)
	r.Click(`.page a[aria-label="61"]`)
	r.awaitPage(61)

	r.catchUp()
	r.takeRequests()
	r.Click("#faults .error")
	r.Await(`document.querySelector('[aria-label="Page 95"] .marker') && document.querySelector('[aria-label="Page 95"] .mark')`)
	if asked := r.takeRequests(); len(asked) > 6 || browser.Value[int](r.Tab, `document.querySelectorAll(".page").length`) > 4 {
		t.Errorf("it asked for %v, or kept pages that are far away", asked)
	}
	r.WantAccessible(t)

	// A mark leads back to the list, and a note to its page.
	r.Click("#toggle")
	r.catchUp()
	r.clickOn("Ke3")
	r.Await(`document.querySelector("#faults .error.chosen").offsetWidth`)
	r.run(`[...document.querySelectorAll("#faults .note")].find((note) => note.innerText.includes("not proved")).click()`)
	r.Await(`document.querySelector('[aria-label="Page 81"] .marker')`)
}

func replacesPages(t *testing.T, r *reader) {
	r.open(t, goodArticle+shortPages(2))
	r.run(`(() => {
		window.second = document.querySelector('[aria-label="Page 2"] img');
		window.blanks = 0;
		new MutationObserver(() => (blanks += !document.querySelector('[aria-label="Page 1"] img:not([hidden])')?.naturalWidth))
			.observe(document.querySelector(".page-stack"), {subtree: true, childList: true, attributes: true});
	})()`)
	r.edit(strings.Replace(r.text, "Also good is 2...Nf6", "A line more.\nNot 2...Nf3 &lt;img src=x&gt; <img src=y>", 1))
	r.awaitText("#faults .source", "<img src=y>")
	if !browser.Value[bool](r.Tab, `blanks === 0 && second.isConnected && !document.querySelector("#faults img")`) {
		t.Error("a page was blank, an unchanged one was replaced, or text became markup")
	}

	r.refuse("/sheets/1")
	r.save("a.md", goodArticle+shortPages(2))
	r.awaitText(".page .failure", "may be out of date")
	r.refuse("")
	r.Await(`!document.querySelector(".failure, .page .mark")`)

	r.refuse("/state")
	r.live.Refresh()
	r.awaitText("#trouble", "The preview has stopped")
	r.awaitText("#status", "Out of date")
	r.refuse("")
	r.awaitText("#status", "moves checked")
}

func followsMoves(t *testing.T, r *reader) {
	r.open(t, goodArticle+shortPages(4)+"\n```game\n1 d4 d5\n```\n")
	r.pointAt("Nc6")
	r.awaitBoard("r1bqkbnr/pppp1ppp/2n5/4p3/4P3/5N2/")
	r.edit(strings.Replace(r.text, "e4 e5", "e3 e5", 1))
	r.awaitBoard("r1bqkbnr/pppp1ppp/2n5/4p3/8/4PN2/")

	r.run(`document.querySelector(".page-scroller").focus()`)
	r.Press(kb.Tab)
	r.awaitFocus("e3")
	for _, label := range []string{"e5", "Nf3", "Nc6", "Nf6", "d4"} {
		r.Press(kb.ArrowRight)
		r.awaitFocus(label)
	}
	const queensPawn = "rnbqkbnr/pppppppp/8/8/3P4/8/"
	r.awaitBoard(queensPawn)
	r.edit(strings.Replace(r.text, "here.\n", "here.\n"+shortPages(6)+"\n```game\n1 c4 c5\n```\n", 1))
	r.awaitFocus("d4")
	r.awaitBoard(queensPawn)
	r.Press(kb.Escape)
	r.Await(`document.querySelector(".pop-up-board").hidden`)

	// The focus in the list survives too.
	r.edit(strings.Replace(r.text, "d4 d5", "d4 d3", 1))
	r.run(`document.querySelector("#faults .error button").focus()`)
	r.edit(strings.Replace(r.text, "c4 c5", "c4\nc3", 1))
	r.Await(`document.querySelectorAll("#faults .error").length === 2 && document.activeElement.innerText.includes("d3")`)
}

func tellsTheState(t *testing.T, r *reader) {
	r.open(t, frontMatter+longProblems(40))
	r.awaitText("#status", "roving")
	r.awaitText("#faults", "still to prove")

	r.edit(manyNotes)
	r.awaitText("#faults", "Only 500 of the 51")
	r.edit(strings.Replace(goodArticle, "Nf6", "Nf3", 1))
	r.Use(browser.Phone.InTheDark())
	r.Await(`document.querySelector("#pages").offsetHeight > 0.9 * innerHeight && document.documentElement.scrollWidth <= innerWidth`)
	r.Click("#toggle")
	r.Await(`document.querySelector("#faults li").offsetHeight && document.querySelector("#pages").offsetHeight > 0.6 * innerHeight`)
	r.WantAccessible(t)

	if err := os.RemoveAll(r.dir); err != nil {
		t.Fatal(err)
	}
	r.awaitText("#trouble", "is not there any more")
}

// mountView makes a view as the desk does, which talks to it in places.
func (r *reader) mountView() {
	r.run(`Promise.all([import("./preview/assets/live.js"), import("./preview/assets/pages.js")]).then(([{Live}, {PageView}]) => {
		const root = Object.assign(document.createElement("main"), {id: "pages"});
		document.querySelector("#pages").replaceWith(root);
		window.heard = [];
		window.view = new PageView(root, new Live(), {
			popUpBoards: false, onPlace: ({line, column}) => heard.push(line + ":" + column), onMove: (move) => move && heard.push(move.label),
		});
	})`)
	r.catchUp()
}

func servesAnotherPage(t *testing.T, r *reader) {
	r.open(t, goodArticle+"\n```diagram\n```\n"+shortPages(9)+"\nThe end.\n")
	r.mountView()
	r.pointAt("e5")
	r.clickOn("good")
	r.clickOn("```diagram")
	if heard := browser.Value[[]string](r.Tab, "heard"); !slices.Equal(heard, []string{"e5", "9:8", "11:1"}) {
		t.Errorf("it heard %v", heard)
	}

	// The cursor is shown in text that has no pages yet.
	r.text += shortPages(5) + "\nJust typed.\n"
	r.live.SetUnsaved("a.md", []byte(r.text))
	r.run(fmt.Sprintf(`view.show({file: "a.md", line: %d, column: 7})`, strings.Count(r.text, "\n")))
	r.Await(`document.querySelector('[aria-label="Page 15"] .marker')`)
	r.awaitPage(15)
}

func yieldsToTheReader(t *testing.T, r *reader) {
	r.open(t, goodArticle+shortPages(9)+"\nThe end.\n")
	r.mountView()

	// The page is set again in the middle of a click, which lasts as long as the test likes.
	r.run(`(window.realTimeout = setTimeout, window.setTimeout = (act, delay) => delay === 1000 || realTimeout(act, delay))`)
	x, y, _ := r.onScreen("e5")
	press := func(kind input.DispatchMouseEventType) {
		browser.Do(r.Tab, chromedp.MouseEvent(kind, x, y, chromedp.ButtonLeft, chromedp.ClickCount(1)))
	}
	press(input.DispatchMouseEventTypeMousePressed)
	r.save("a.md", strings.Replace(r.text, "Also good", "Just as good", 1))
	r.run(`fetch("state").then(() => fetch("sheets/1")).then(() => fetch("sheets/1"))`)
	press(input.DispatchMouseEventTypeMouseReleased)
	r.Await(`heard.some((place) => place.startsWith("6:"))`)
	r.catchUp()

	// The reader scrolls before the server has said where the cursor is.
	r.run(`[view.show({file: "a.md", line: 9, column: 1}), view.goTo(4)][0]`)
	r.catchUp()
	r.awaitPage(4)
}
