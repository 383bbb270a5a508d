package desk

import (
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/boardpress/boardpress/internal/testenv/browser"
)

// pointAt returns where a square of an upright board of eight ranks is shown, in the dialog if one is open.
func (tab deskTab) pointAt(square string) (x, y float64) {
	point := browser.Value[[]float64](tab.Tab, fmt.Sprintf(`(() => {
		const board = (document.querySelector("dialog[open]") ?? document).querySelector(".surface > svg");
		const {x, y} = new DOMPoint(%d.5, %d.5).matrixTransform(board.getScreenCTM());
		return [x, y];
	})()`, square[0]-'a', '8'-square[1]))
	return point[0], point[1]
}

func (tab deskTab) mouse(kind input.DispatchMouseEventType, square string) {
	x, y := tab.pointAt(square)
	browser.Do(tab.Tab, chromedp.MouseEvent(kind, x, y, chromedp.ButtonLeft, chromedp.ClickCount(1)))
}

func (tab deskTab) clickSquares(squares string) {
	for square := range strings.FieldsSeq(squares) {
		tab.mouse("mousePressed", square)
		tab.mouse("mouseReleased", square)
	}
}

func (tab deskTab) dragMan(from, to string) {
	tab.mouse("mousePressed", from)
	tab.mouse("mouseMoved", to)
	tab.Await(`document.querySelector(".carried") !== null`)
	tab.mouse("mouseReleased", to)
}

func (tab deskTab) awaitWritten(words string) {
	tab.Await(fmt.Sprintf(`shell.editor.text.includes(%q)`, words))
}

func TestBoardInABrowser(t *testing.T) {
	d := startDesk(t, map[string]string{"a.md": "# A game\n\n```game\n1 e4 d5 2 exd5 c6 3 dxc6 a6\n```\n"})
	tab := d.openTab(browser.Desktop)
	tab.putCursor("a6")
	tab.awaitWords("After 3...a6")
	tab.clickSquares("c6")
	tab.Await(`document.querySelectorAll(".target").length === 2`)
	tab.clickSquares("b7")
	tab.awaitWords("After 4 cxb7")
	tab.dragMan("g8", "f6")
	tab.awaitWords("After 4...Nf6")
	tab.Press("!") // the mouse leaves the keys to the text
	tab.awaitWritten("Nf6!")
	tab.pressControl("z")
	tab.awaitWritten("Nf6\n")

	tab.Await(`(document.querySelector("#board .surface").focus(), !document.querySelector(".stale"))`)
	tab.Press(strings.Repeat(kb.ArrowLeft, 5) + kb.ArrowDown + kb.Enter + kb.ArrowLeft + kb.ArrowUp + " ") // from g8
	tab.awaitWords("bxa8=N")
	tab.WantAccessible(t)
	tab.Press(kb.Tab + kb.Enter)
	tab.awaitWritten("4 cxb7 Nf6 5 bxa8=R\n")
	tab.pressControl("z")
	tab.awaitWritten("4 cxb7 Nf6\n")
	tab.Press(kb.PageUp)
	tab.awaitWords("After 4 cxb7")
	tab.choose("Diagram")
	tab.awaitWritten("```diagram\nafter: 4 cxb7\n```")

	tab.choose("Set up")
	tab.choose("Clear")
	tab.choose("white king")
	tab.clickSquares("a1")
	tab.Await(`document.querySelector(".defects").textContent.includes("king")`)
	tab.WantAccessible(t)
	tab.choose("black king")
	tab.clickSquares("c3")
	tab.Await(`document.querySelector(".defects").textContent === ""`)
	tab.dragMan("c3", "h8")
	tab.choose("Write it in")
	tab.awaitWritten("```diagram\nfen: 7k/8/8/8/8/8/8/K7 w - - 0 1\n```")
}

func TestDuckGateAndPartnerInABrowser(t *testing.T) {
	d := startDesk(t, map[string]string{"a.md": "```game\nvariant: duck\n1 e4,d5\n```\n\n```game\nvariant: seirawan\n1 d4 c6\n```\n\n" +
		"```game\nvariant: bughouse\n1 c4 h6\n```\n"})
	tab := d.openTab(browser.Desktop)
	tab.putCursor("e4,d5")
	tab.awaitWords("After 1 e4,d5")
	tab.clickSquares("e7 e5")
	tab.Await(`document.querySelectorAll(".target").length === 31`)
	tab.clickSquares("e7")
	tab.awaitWritten("e4,d5 e5,e7\n")
	tab.putCursor("c6")
	tab.awaitWords("After 1...c6")
	tab.clickSquares("g1 f3")
	tab.choose("Nf3/H")
	tab.awaitWritten("c6 2 Nf3/H\n")
	tab.putCursor("h6")
	tab.awaitWords("After 1...h6")
	tab.clickSquares("g6")
	tab.choose("N@g6")
	tab.awaitWritten("h6 2 N@g6\n")
}
