package desk

import (
	"bytes"
	"context"
	"encoding/json"
	"io"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"strconv"
	"sync"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/boardpress/boardpress/internal/base/safefile"
	"github.com/boardpress/boardpress/internal/testenv/browser"
)

// halfScreen is half of a laptop's.
var halfScreen = browser.Screen{Width: 680, Height: 750}

// testDesk is a desk that is serving a folder of the test's.
type testDesk struct {
	*Desk
	tb       testing.TB
	dir      string
	listener net.Listener
	address  string
	stop     func()
}

// startDesk serves a new folder with these files, until the test ends.
func startDesk(tb testing.TB, files map[string]string) *testDesk {
	return startDeskWith(tb, files, Options{})
}

func startDeskWith(tb testing.TB, files map[string]string, o Options) *testDesk {
	tb.Helper()
	d := &testDesk{tb: tb, dir: filepath.Join(tb.TempDir(), "issue")}
	for name, content := range files {
		d.put(name, content)
	}
	d.start(o, "127.0.0.1:0")
	return d
}

func (d *testDesk) start(o Options, at string) {
	d.tb.Helper()
	ctx, cancel := context.WithCancel(context.Background())
	desk, err := Open(ctx, d.dir, o)
	d.must(err)
	listener, err := net.Listen("tcp", at)
	d.must(err)
	ended := make(chan error)
	go func() { ended <- desk.Serve(ctx, listener) }()
	d.Desk, d.listener, d.address = desk, listener, desk.Address(listener)
	d.stop = sync.OnceFunc(func() {
		cancel()
		d.must(<-ended)
	})
	d.tb.Cleanup(d.stop)
}

// restart stops the desk, and starts another on the same folder, with a new port and secret.
func (d *testDesk) restart() {
	d.stop()
	d.start(d.options, "127.0.0.1:0")
}

func (d *testDesk) must(err error) {
	d.tb.Helper()
	if err != nil {
		d.tb.Fatal(err)
	}
}

// put writes a file as another program would.
func (d *testDesk) put(name, content string) {
	d.tb.Helper()
	d.must(safefile.WriteBytes(filepath.Join(d.dir, name), []byte(content)))
}

// onDisk returns a file's content.
func (d *testDesk) onDisk(name string) string {
	d.tb.Helper()
	content, err := os.ReadFile(filepath.Join(d.dir, name))
	d.must(err)
	return string(content)
}

// send posts a body to an address within the desk, and returns the answer or the refusal.
func (d *testDesk) send(address string, body []byte) ([]byte, *refusal) {
	d.tb.Helper()
	response, err := http.Post(d.address+address, "application/json", bytes.NewReader(body))
	d.must(err)
	defer response.Body.Close()
	answer, err := io.ReadAll(response.Body)
	d.must(err)
	if response.StatusCode == http.StatusOK {
		return answer, nil
	}
	refused := &refusal{status: response.StatusCode, Message: string(answer)}
	_ = json.Unmarshal(answer, refused)
	return nil, refused
}

// try makes a call as the browser does.
func try[Answer any](d *testDesk, name string, request any) (answer Answer, refused *refusal) {
	d.tb.Helper()
	body, err := json.Marshal(request)
	d.must(err)
	if body, refused = d.send("api/"+name, body); refused == nil {
		d.must(json.Unmarshal(body, &answer))
	}
	return answer, refused
}

// call is try for a call that must succeed.
func call[Answer any](d *testDesk, name string, request any) Answer {
	d.tb.Helper()
	answer, refused := try[Answer](d, name, request)
	if refused != nil {
		d.tb.Fatalf("%s: %d %s", name, refused.status, refused.Message)
	}
	return answer
}

// typeText makes a text a file's unsaved one.
func (d *testDesk) typeText(name, words string) text {
	d.tb.Helper()
	now := call[text](d, "look", look{Name: name})
	return call[text](d, "type", typing{Name: name, Text: words, Over: now.Revision, Base: now.Base})
}

// deskTab is the desk in Chromium.
type deskTab struct{ *browser.Tab }

// openTab shows the desk, once it is ready, or skips the test if there is no Chromium.
func (d *testDesk) openTab(screen browser.Screen) deskTab {
	d.tb.Helper()
	tab := deskTab{browser.Open(d.tb, screen)}
	tab.visit(d.address)
	return tab
}

func (tab deskTab) visit(address string) {
	tab.Visit(address)
	tab.Await(`document.querySelector("#writing") && !document.body.ariaBusy`)
	browser.Value[bool](tab.Tab, `import("./desk/assets/shell.js").then((exports) => Boolean(window.shell = exports))`)
}

// text returns what the editor holds.
func (tab deskTab) text() string { return browser.Value[string](tab.Tab, `shell.editor.text`) }

// putCursor puts it after the first place where the editor has these words.
func (tab deskTab) putCursor(after string) {
	words := strconv.Quote(after)
	tab.Await(`shell.editor.text.includes(` + words + `)`)
	tab.Await(`(shell.editor.select(shell.editor.text.indexOf(` + words + `) + ` + words + `.length), shell.editor.focus(), true)`)
}

// choose clicks the last button that is shown, and whose name starts with these words.
func (tab deskTab) choose(label string) {
	tab.clickWhenShown(`[...(document.querySelector("dialog[open]") ?? document).querySelectorAll("button")]
		.findLast((b) => b.checkVisibility({visibilityProperty: true}) && (b.ariaLabel ?? b.textContent).startsWith(` + strconv.Quote(label) + `))`)
}

// clickWhenShown clicks the element that an expression gives, once there is one and nothing covers it.
func (tab deskTab) clickWhenShown(element string) {
	tab.Await(`((element) => {
		if (!element) return false;
		element.scrollIntoView({block: "nearest"});
		const {x, y, width, height} = element.getBoundingClientRect();
		window.middle = [x + width / 2, y + height / 2];
		return element.contains(document.elementFromPoint(...middle));
	})(` + element + `)`)
	at := browser.Value[[2]float64](tab.Tab, "middle")
	browser.Do(tab.Tab, chromedp.MouseClickXY(at[0], at[1]))
}

// awaitWords waits until the page shows these words.
func (tab deskTab) awaitWords(words string) {
	tab.Await(`document.body.innerText.includes(` + strconv.Quote(words) + `)`)
}

// pressControl presses a key with Ctrl.
func (tab deskTab) pressControl(key string) {
	browser.Do(tab.Tab, chromedp.KeyEvent(key, chromedp.KeyModifiers(chromedp.ModifierCtrl)))
}
