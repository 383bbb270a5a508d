package preview

import (
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"

	"github.com/boardpress/boardpress/internal/testenv/browser"
)

func TestInABrowser(t *testing.T) {
	long := goodArticle + strings.Repeat("\n<!-- page-break -->\n\nMore words.\n", 5)
	d := openDesk(t, long)
	b := browser.Open(t, browser.Desktop)
	b.Visit(d.address)
	b.Await(`document.querySelectorAll(".page").length === 6 && document.querySelector(".page svg use, .page svg path")`)

	// Pointing at a move in the prose shows the board after it.
	at := browser.Value[[2]float64](b, `(() => {
		const r = [...document.querySelectorAll('[data-board="5"]')].at(-1).getBoundingClientRect();
		return [r.x + r.width / 2, r.y + r.height / 2];
	})()`)
	browser.Do(b, chromedp.MouseEvent(input.DispatchMouseEventTypeMouseMoved, at[0], at[1]))
	b.Await(`!document.getElementById("board").hidden && document.getElementById("board").src.includes("/boards/5?")`)

	// A save shows its fault as text, and keeps the reader's place.
	const scroller = `document.getElementById("pages")`
	b.Await(`(` + scroller + `.scrollTop = 3000) && document.querySelectorAll(".page")[2].firstChild`)
	d.save("a.md", strings.Replace(long, "Nf6 here", "Nf3 <img src=x>", 1))
	b.Await(`document.querySelector("#faults .source")?.textContent.includes("Nf3 <img src=x>") && !document.querySelector("#faults img")`)
	b.Await(`document.querySelector("#faults li").textContent.includes("Nf6") && ` + scroller + `.scrollTop === 3000`)

	// So does a save that loses most of the pages for a moment.
	d.save("a.md", "---\ntitle: Ope")
	b.Await(`document.querySelectorAll(".page").length <= 1`)
	d.save("a.md", strings.Replace(long, "Nf6", "Nf3", 1))
	b.Await(`document.querySelectorAll(".page").length === 6 && ` + scroller + `.scrollTop === 3000`)

	// A fault in the list leads to its mark on the page.
	browser.Do(b, chromedp.Click(chromedp.CSS("#faults li")))
	b.Await(`document.querySelector(".page [data-fault].chosen") && ` + scroller + `.scrollTop < 1000`)
}
