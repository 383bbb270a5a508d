package desk

import (
	"context"
	"os"
	"strconv"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/boardpress/boardpress/article"
	"github.com/boardpress/boardpress/internal/base/diag"
	"github.com/boardpress/boardpress/internal/testenv/browser"
)

// awaitOrder waits until the list shows these articles, and the change has been made.
func (tab deskTab) awaitOrder(names string) {
	want := strconv.Quote(names)
	tab.Await(`[...document.querySelectorAll("ol.shelf li")].map((row) => row.dataset.name).join(" ") === ` + want)
	browser.Value[bool](tab.Tab, `shell.session.flush().then(() => true)`)
}

// dropFile drops a file whose content is a JavaScript expression.
func (tab deskTab) dropFile(name, content string) {
	browser.Value[bool](tab.Tab, `(async () => {
		const dataTransfer = new DataTransfer();
		dataTransfer.items.add(new File([await (`+content+`)], `+strconv.Quote(name)+`));
		return document.body.dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true, cancelable: true}));
	})()`)
}

func TestArticlesAreArrangedInTheBrowser(t *testing.T) {
	d := startDesk(t, clubFiles())
	tab := d.openTab(browser.Desktop)
	tab.choose("First")
	for range 3 { // the colophon stays last
		browser.Do(tab.Tab, chromedp.KeyEvent(kb.ArrowDown, chromedp.KeyModifiers(chromedp.ModifierAlt)))
	}
	tab.awaitOrder("b.md c.md a.md end.md")
	d.wantPrinted("b.md", "c.md", "a.md")

	y := browser.Value[float64](tab.Tab, `document.querySelector('[data-name="c.md"]').getBoundingClientRect().top + 16`)
	for _, step := range []struct {
		kind input.DispatchMouseEventType
		y    float64
	}{{"mousePressed", y}, {"mouseMoved", y - 10}, {"mouseMoved", y - 40}, {"mouseReleased", y - 40}} {
		browser.Do(tab.Tab, chromedp.MouseEvent(step.kind, 80, step.y, chromedp.ButtonLeft))
	}
	tab.awaitOrder("c.md b.md a.md end.md")
	d.wantPrinted("c.md", "b.md", "a.md")

	tab.choose("More for First")
	tab.WantAccessible(t)
	tab.choose("Rename")
	tab.Press("Opening" + kb.Tab + "opening" + kb.Enter)
	tab.Await(`shell.editor.name === "opening.md" && shell.editor.text.includes("title: Opening")`)
	tab.choose("More for Second")
	tab.choose("Remove")
	tab.awaitOrder("c.md opening.md end.md")
	tab.choose("Bring back what")
	tab.awaitWords("Removed from the issue")
	tab.WantAccessible(t)
	tab.choose("Bring back b.md")
	tab.choose("Add")
	tab.choose("A new article")
	tab.Press("Late news" + kb.Enter)
	tab.Await(`shell.editor.name === "late-news.md" && document.activeElement === shell.editor.area`)
	d.wantPrinted("c.md", "b.md", "opening.md", "late-news.md")
}

func TestFromADroppedFileToAnOutput(t *testing.T) {
	set := func(_ context.Context, _ *article.Document, _ string, o Output) ([]diag.Diagnostic, Writer) {
		warning := diag.Diagnostic{Severity: diag.Warning, Message: "set as " + o.Format}
		return []diag.Diagnostic{warning}, func(path string) (string, error) { return "2 pages", os.WriteFile(path, []byte("pages"), 0o666) }
	}
	d := startDeskWith(t, clubFiles(), Options{Tools: Tools{Set: set}})
	tab := d.openTab(halfScreen.InTheDark())
	if browser.Value[bool](tab.Tab, `(() => {
		const dataTransfer = new DataTransfer();
		dataTransfer.items.add(new File([], "a.md"));
		return veil.dispatchEvent(new DragEvent("dragenter", {dataTransfer, bubbles: true, cancelable: true}));
	})()`) {
		t.Error("a file that has only just entered cannot be dropped")
	}
	tab.Await(`HTMLAnchorElement.prototype.click = function () { window.downloaded = this.download; }, true`)
	tab.putCursor("See page")
	tab.dropFile("Our room.png", `new Promise((made) => document.createElement("canvas").toBlob(made))`)
	tab.Await(`shell.editor.text.includes("(#c).\n\n![Caption](<Our room.png>)\n")`)
	tab.choose("Put it on the cover instead")
	tab.awaitWords("is on the cover")
	tab.awaitText(clubFiles()["a.md"])

	tab.choose("Title and look")
	tab.awaitWords("It announces")
	tab.Click(`[data-key="date"] input`)
	tab.Press("May")
	tab.Click(`.ticks input`)
	tab.WantAccessible(t)
	tab.saveBy("Save")
	d.wantFile("issue.yaml", strings.Replace(clubSettings, "  diagram: mate\n  teasers: [b, c.md]\n", "  teasers: [b, c.md, a]\n  image: Our room.png\n", 1)+"date: May\n")

	tab.dropFile("<b>.md", "\"# <img src=x> Slip\\n\\n```game\\n1 e4 e4\\n```\\n\"")
	tab.putCursor("Slip")
	tab.Press("s")
	tab.choose("Articles")
	tab.Await(`document.querySelector('[data-name="b-2.md"] .tally.has-errors')`)
	tab.choose("Make")
	tab.choose("E-book")
	tab.awaitWords("b-2.md, line 4")
	tab.WantAccessible(t)
	tab.choose("Make a draft")
	tab.awaitWords("set as epub")
	tab.Await(`downloaded === "club-news-draft.epub"`)
	if !strings.Contains(d.onDisk("b-2.md"), "Slips") {
		t.Error("the typing was not saved first")
	}
}

func TestTypingIsGivenUpAndBroughtBackInTheBrowser(t *testing.T) {
	d := startDesk(t, map[string]string{"a.md": "One\n"})
	d.typeText("a.md", "Spoilt\n")
	tab := d.openTab(browser.Desktop)
	tab.choose("More for")
	tab.choose("Go back to the saved text")
	tab.awaitText("One\n")
	tab.choose("Bring back what")
	tab.choose("Bring back a.md")
	tab.awaitText("Spoilt\n")
	d.wantFile("a.md", "One\n")
}

func TestCancellingAnOutputStopsItsWork(t *testing.T) {
	begun, stopped := make(chan struct{}), make(chan struct{})
	set := func(ctx context.Context, _ *article.Document, _ string, _ Output) ([]diag.Diagnostic, Writer) {
		close(begun)
		<-ctx.Done()
		close(stopped)
		return nil, nil
	}
	d := startDeskWith(t, map[string]string{"a.md": "One\n"}, Options{Tools: Tools{Set: set}})
	tab := d.openTab(browser.Desktop)
	tab.choose("Make")
	tab.choose("Booklet")
	<-begun
	tab.choose("Cancel")
	<-stopped
	tab.Await(`!document.querySelector("dialog, #message .failed")`)
}
