package desk

import (
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/boardpress/boardpress/internal/testenv/browser"
)

func (tab deskTab) awaitText(words string) {
	tab.Await(`shell.editor.area.value === ` + strconv.Quote(words))
}

func (tab deskTab) awaitUnderlined(kind, words string) {
	tab.Await(`[...document.querySelectorAll(".marked-` + kind + `")].map((span) => span.textContent).join("|") === ` + strconv.Quote(words))
}

// saveBy presses a button that saves, and waits until nothing is left unsaved.
func (tab deskTab) saveBy(label string) {
	tab.choose(label)
	tab.Await(`shell.session.unsaved.length === 0 && !document.querySelector("dialog")`)
}

func (tab deskTab) awaitDelivery() { tab.Await(`shell.session.isDelivered`) }

func TestAFaultIsUnderlinedRepairedAndUndone(t *testing.T) {
	// The neutral king before the fault is one character, and two units of UTF-16.
	const start = "```game\n1 e4 e5 2 Nf3 Nc6\n```\n\nElsewhere 31...Rxe4 won.\n\n🨀 Not 2..."
	d := startDesk(t, map[string]string{"a.md": start + "d6 here.\n"})
	tab := d.openTab(browser.Desktop)
	tab.putCursor("Not 2...")
	tab.Press(kb.Delete + kb.Delete + "Nf3")
	tab.awaitUnderlined("error", "Nf3")
	want(t, "the file", d.onDisk("a.md"), start+"d6 here.\n")

	tab.Press(kb.F8)
	tab.Await(`card.innerText.includes("illegal")`)
	tab.WantAccessible(t)
	tab.pressControl(".")
	tab.Press(kb.Enter)
	tab.awaitText(start + "Nf6 here.\n")
	tab.awaitUnderlined("error", "")
	tab.pressControl("z")
	tab.awaitUnderlined("error", "Nf3")

	at := browser.Value[[2]float64](tab.Tab, `(({x, y}) => [x + 5, y + 5])(document.querySelector(".marked-error").getBoundingClientRect())`)
	tab.putCursor("Elsewhere")
	browser.Do(tab.Tab, chromedp.MouseEvent("mouseMoved", at[0], at[1]))
	tab.choose("Change Nf3 to Nf6")
	tab.awaitText(start + "Nf6 here.\n")
	tab.saveBy("Save")
	want(t, "the file", d.onDisk("a.md"), start+"Nf6 here.\n")

	tab.choose("Unchecked")
	tab.awaitUnderlined("unchecked", "31...Rxe4")
	tab.Await(`card.innerText.includes("no line printed so far")`)
	tab.Await(`!shell.editor.canUndo || (shell.editor.travel("undo"), false)`)
	tab.awaitText(start + "d6 here.\n")
}

func TestTheTextAndThePagesFollowEachOther(t *testing.T) {
	d := startDesk(t, map[string]string{
		"a.md": strings.Repeat("Words enough to fill some pages, and then some more.\n\n", 400) + "The end.\n",
		"b.md": "---\ntitle: Second\nstart: page\n---\n\n```game\n1 d4 d5\n```\n",
	})
	tab := d.openTab(browser.Desktop)
	tab.putCursor("The e")
	tab.Await(`Number(document.querySelector(".marker")?.parentElement.ariaLabel.slice(5)) > 1`)
	tab.Await(`(shell.editor.moved.listen(() => (window.line = shell.editor.place.line)), true)`)
	tab.Press(kb.PageUp)
	tab.Await(`window.line < 790 && window.line > 750`)

	tab.Await(`(document.querySelector(".page-scroller").scrollTop = 1e6, document.querySelector(".page .move"))`)
	tab.clickWhenShown(`document.querySelector(".page .move")`)
	tab.Await(`shell.editor.name === "b.md" && shell.editor.place.line === 7`)
}

func TestTheListOfFaultsDoesNotHideTheCursor(t *testing.T) {
	d := startDesk(t, map[string]string{"a.md": strings.Repeat("Words.\n", 27) + "Here.\n" + strings.Repeat("Words.\n", 40)})
	tab := d.openTab(browser.Desktop)
	tab.putCursor("Here")
	tab.choose("Faults")
	tab.Await(`shell.editor.scroller.scrollTop > 0 &&
		shell.editor.backdrop.rectAt(shell.editor.selection.end).bottom < shell.editor.scroller.getBoundingClientRect().bottom`)
}

// Of a long text the text area holds only a part, which must never show.
func TestALongTextIsEditedAsAShortOneIs(t *testing.T) {
	var lines []string
	for i := range 4000 {
		lines = append(lines, "This is line "+strconv.Itoa(i+1)+" of a long text.")
	}
	d := startDesk(t, map[string]string{"a.md": "One\n", "long.txt": strings.Join(lines, "\n") + "\n"})
	tab := d.openTab(browser.Desktop)
	tab.Await(`(shell.session.open("long.txt"), true)`)
	tab.putCursor("line 2000")
	tab.Press("a" + kb.ArrowDown + kb.End + "b")
	tab.pressControl(kb.End)
	tab.Press("c")
	tab.pressControl(kb.Home)
	tab.Press("d")
	at := browser.Value[[2]float64](tab.Tab, `(() => {
		const offset = shell.editor.text.indexOf("line 3000");
		shell.editor.reveal(offset);
		const { left, top } = shell.editor.backdrop.rectAt(offset);
		return [left + 1, top + 5];
	})()`)
	for _, key := range []string{"e", "f"} { // beyond the text area, and then within it
		browser.Do(tab.Tab, chromedp.MouseClickXY(at[0], at[1]))
		tab.Press(key)
	}
	tab.saveBy("Save")
	lines[0], lines[1999], lines[2000] = "d"+lines[0], "This is line 2000a of a long text.", lines[2000]+"b"
	lines[2999] = "This is feline 3000 of a long text."
	edited := strings.Join(lines, "\n") + "\nc"
	want(t, "the file is as edited", d.onDisk("long.txt") == edited, true)

	tab.putCursor("line 1000")
	tab.Await(`(shell.editor.area.select(), true)`)
	tab.Press("g")
	tab.awaitText("g")
	tab.pressControl("z")
	tab.Await(`shell.editor.text === ` + strconv.Quote(edited))
}

func TestTheToolbarWritesMarkdownWithoutFaults(t *testing.T) {
	d := startDesk(t, map[string]string{"a.md": "News\n\nA fine day.\nFor chess.\n"})
	tab := d.openTab(halfScreen.InTheDark())
	tab.putCursor("Ne")
	tab.choose("Heading")
	tab.putCursor("A fi")
	tab.pressControl("b")
	tab.choose("Italic")
	tab.pressControl("b")
	tab.choose("Insert")
	tab.WantAccessible(t)
	tab.Press(kb.Enter + "Morphy")
	tab.awaitText("## News\n\nA *fine* day.\nFor chess.\n\n```game\nwhite: Morphy\nblack: Player B\nevent: Club championship\n1 e4 e5\n```\n")
	for _, block := range []string{"More moves", "Problem", "Solutions", "Results", "Table", "Box", "Contents"} {
		tab.choose("Insert")
		tab.choose(block)
	}
	tab.awaitDelivery()
	for _, fault := range call[marks](d, "marks", look{Name: "a.md"}).Faults {
		t.Errorf("%s in\n%s", fault.Message, tab.text())
	}
	tab.choose("Insert")
	tab.choose("Insert")
	tab.Await(`!document.querySelector(".menu")`)
	tab.choose("Help")
	tab.WantAccessible(t)
}

func TestTypingSurvivesAReloadAndAStoppedDesk(t *testing.T) {
	d := startDesk(t, map[string]string{"a.md": "One \n\nTwo\n", "0.md": "The first article\n"})
	tab := d.openTab(browser.Desktop)
	tab.Await(`(shell.session.open("a.md"), true)`)
	tab.putCursor("One ")
	tab.Press("a") // one key, since a slow machine may part two into two steps
	tab.visit(d.address)
	tab.awaitText("One a\n\nTwo\n")
	tab.pressControl("z")
	tab.awaitText("One \n\nTwo\n")
	tab.pressControl("y")
	tab.awaitText("One a\n\nTwo\n")

	firstPort := d.listener.Addr().String()
	typeWhileStopped := func(after, keys string) {
		browser.Value[bool](tab.Tab, `shell.session.flush().then(() => true)`) // so that no earlier key is on its way
		d.stop()
		tab.putCursor(after)
		tab.Press(keys)
		tab.awaitWords("This browser keeps what you type")
	}
	typeWhileStopped("Two", " é;")
	d.restart()
	tab.visit(d.address)
	tab.awaitText("One a\n\nTwo é;\n")
	tab.putCursor("One a")
	tab.Press("b")
	tab.awaitDelivery()

	// Back on the first port, what the browser had held there is out of date.
	d.stop()
	d.start(Options{}, firstPort)
	tab.visit(d.address)
	tab.awaitText("One ab\n\nTwo é;\n")
	typeWhileStopped("One ab", "c")
	d.put("a.md", "Changed meanwhile\n")
	d.start(Options{}, firstPort)
	tab.visit(d.address)
	tab.choose("Compare and choose")
	tab.saveBy("Save what I typed")
	want(t, "the file", d.onDisk("a.md"), "One abc\n\nTwo é;\n")
	d.wantKept("Changed meanwhile\n")
}

func TestTypingSurvivesAFullDiskAndThenAStoppedDesk(t *testing.T) {
	d := startDesk(t, map[string]string{"a.md": "One\n"})
	tab := d.openTab(browser.Desktop)
	makeRoom := d.fillDisk()
	tab.putCursor("One")
	tab.Press(" more")
	tab.awaitWords("the disk is full")
	tab.Visit("about:blank")
	d.stop()
	makeRoom()
	d.restart()
	tab.visit(d.address)
	tab.awaitText("One more\n")
}

func TestChangesFromElsewhereAreShownAndNeverImposed(t *testing.T) {
	d := startDesk(t, map[string]string{"a.md": "One\n"})
	tab := d.openTab(halfScreen)
	d.put("a.md", "Two\n")
	tab.awaitText("Two\n")

	tab.putCursor("Two")
	tab.Press("!")
	d.put("a.md", "Three\n")
	tab.awaitWords("changed on the disk")
	tab.pressControl("s")
	tab.awaitWords("Two versions of a.md")
	tab.WantAccessible(t)
	tab.saveBy("Use the one on the disk")
	tab.awaitText("Three\n")
	d.wantKept("Two!\n")

	// Another tab types before this one has looked again.
	tab.Await(`(shell.session.change(() => new Promise((resume) => window.resume = resume)), true)`)
	tab.Await(`window.resume`)
	d.typeText("a.md", "Theirs\n")
	tab.putCursor("Three")
	tab.Press("?")
	tab.Await(`(resume(), true)`)
	tab.choose("Compare and choose")
	tab.choose("Use the other tab")
	tab.awaitText("Theirs\n")
	d.wantKept("Three?\n", "Two!\n")

	d.must(os.Rename(filepath.Join(d.dir, "a.md"), filepath.Join(d.dir, "b.md")))
	tab.choose("Go on in b.md")
	tab.Await(`shell.editor.name === "b.md"`)
	tab.saveBy("Save")
	d.must(os.Remove(filepath.Join(d.dir, "b.md")))
	tab.choose("Save it as b.md again")
	tab.Await(`shell.session.known.disk === ""`)
	want(t, "the file", d.onDisk("b.md"), "Theirs\n")
}

func TestSavingAsksBeforeItChangesAnEncoding(t *testing.T) {
	d := startDesk(t, map[string]string{"a.md": "Caf\xe9 chess\r\n", "b.docx": "PK"})
	tab := d.openTab(browser.Desktop.InTheDark())
	tab.putCursor("Café")
	tab.Press("♞")
	tab.pressControl("s")
	tab.awaitWords("has no “♞”")
	tab.saveBy("Save as UTF-8")
	want(t, "the file", d.onDisk("a.md"), "Café♞ chess\r\n")

	tab.Await(`(shell.session.open("b.docx"), true)`)
	tab.awaitWords("word processor")
	tab.WantAccessible(t)
}

func TestContributorsTextDoesNotRun(t *testing.T) {
	const markup = `<img src=x onerror="window.ran=1">`
	d := startDesk(t, map[string]string{
		"issue.yaml": "title: '" + markup + "'\n",
		"a.md":       "![](b.svg)\n\n```game\n" + markup + "\n```\n\n<script>window.ran=1</script>\n",
		"b.svg":      `<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9" onload="top.ran=1"><rect width="9" height="9"/></svg>`,
	})
	tab := d.openTab(browser.Desktop)
	tab.Await(`document.querySelector("h1").textContent === ` + strconv.Quote(markup))
	tab.Await(`document.querySelector(".marked-error") && document.querySelector(".page img")?.complete`)
	tab.Press(kb.F8)
	want(t, "it ran", browser.Value[bool](tab.Tab, `Boolean(window.ran || document.querySelector("img[src=x]"))`), false)
}

// The history and the differences are judged by what they give back, on random texts.
func TestUndoAndPatchesGiveTextsBack(t *testing.T) {
	d := startDesk(t, map[string]string{"a.md": "One\n"})
	tab := d.openTab(browser.Desktop)
	want(t, "the first failure", browser.Value[string](tab.Tab, `(async () => {
		const { History } = await import("./desk/assets/history.js");
		const { hunksBetween, patched } = await import("./desk/assets/diff.js");
		const { changeBetween } = await import("./desk/assets/text.js");
		let seed = 1;
		const random = (n) => (seed = seed * 48271 % 2147483647) % n;
		const some = (most) => Array.from({ length: random(most) }, () => ["a", "b", " ", "\n", "\n", "🨀", "🨁"][random(7)]);
		const apply = (text, change) => text.slice(0, change.start) + change.text + text.slice(change.end);
		for (let round = 0; round < 1000; round++) {
			const [first, history] = [some(40).join(""), new History()];
			let [text, at] = [first, 0];
			for (let key = 0; key < 12; key++) {
				const characters = [...text];
				at = Math.max(random(4) ? at - random(3) : random(characters.length + 1), 0);
				const typed = some(3);
				characters.splice(at, random(3), ...typed);
				at += typed.length;
				const change = changeBetween(text, characters.join(""));
				if (!change.text.isWellFormed()) return "half a character in " + text;
				history.record(change, text.slice(change.start, change.end), true);
				text = characters.join("");
			}
			const last = text;
			if (patched(first, hunksBetween(first, last)) !== last) return "patching " + first;
			while (history.canUndo) text = apply(text, history.undo());
			if (text !== first) return "undoing " + first;
			while (history.canRedo) text = apply(text, history.redo());
			if (text !== last) return "redoing " + first;
		}
		return "";
	})()`), "")
}
