// Package browser drives Chromium for a test, and skips the test without it.
package browser

import (
	"context"
	"net/url"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"

	"github.com/boardpress/boardpress/internal/testenv"
)

// Screen is what a reader has. Its size is in CSS pixels.
type Screen struct {
	Width, Height int64
	Touch, Dark   bool
}

// The usual screens.
var (
	SmallPhone = Screen{Width: 320, Height: 568, Touch: true}
	Phone      = Screen{Width: 390, Height: 750, Touch: true}
	Landscape  = Screen{Width: 667, Height: 340, Touch: true}
	Desktop    = Screen{Width: 1300, Height: 800}
)

// InTheDark returns the screen with the dark colour scheme.
func (s Screen) InTheDark() Screen {
	s.Dark = true
	return s
}

// Tab is a browser's only tab. What goes wrong in it fails the test.
type Tab struct {
	tb  testing.TB
	ctx context.Context
}

// Open starts a browser, which closes when the test ends.
func Open(tb testing.TB, screen Screen) *Tab {
	tb.Helper()
	options := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(testenv.Program(tb, "chromium", "chromium-browser", "google-chrome")), chromedp.DisableGPU,
		chromedp.WSURLReadTimeout(time.Minute),
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true))
	if os.Geteuid() == 0 { // Chromium will not start as root otherwise
		options = append(options, chromedp.NoSandbox)
	}
	ctx, stopClock := context.WithTimeout(context.Background(), 10*time.Minute)
	ctx, stopBrowser := chromedp.NewExecAllocator(ctx, options...)
	ctx, closeTab := chromedp.NewContext(ctx)
	tb.Cleanup(func() { closeTab(); stopBrowser(); stopClock() })
	tab := &Tab{tb, ctx}
	tab.Use(screen)
	return tab
}

// Do performs an action.
func Do[T any](tab *Tab, action chromedp.Action[T]) T {
	tab.tb.Helper()
	result, err := chromedp.Run(tab.ctx, action)
	if err != nil {
		tab.tb.Fatal(err)
	}
	return result
}

// Value returns the value of a JavaScript expression, or of the promise that it gives.
func Value[T any](tab *Tab, expression string) T {
	tab.tb.Helper()
	return Do(tab, chromedp.Evaluate[T](expression, chromedp.EvalAwaitPromise))
}

// Use changes the screen.
func (tab *Tab) Use(screen Screen) {
	tab.tb.Helper()
	var options []chromedp.EmulateViewportOption
	if screen.Touch {
		options = append(options, chromedp.EmulateMobile, chromedp.EmulateTouch)
	}
	Do(tab, chromedp.EmulateViewport(screen.Width, screen.Height, options...))
	scheme := "light"
	if screen.Dark {
		scheme = "dark"
	}
	// Without motion, a test need not wait for a scroll to end.
	media := emulation.SetEmulatedMediaParams{Features: []*emulation.MediaFeature{
		{Name: "prefers-color-scheme", Value: scheme}, {Name: "prefers-reduced-motion", Value: "reduce"},
	}}
	Do(tab, chromedp.Func(func(ctx context.Context, target *chromedp.Target) error {
		_, err := cdp.Call(ctx, target, emulation.SetEmulatedMedia, media)
		return err
	}))
}

// Visit loads an address, or a file by its absolute path, which may end in a #fragment.
func (tab *Tab) Visit(address string) {
	tab.tb.Helper()
	if filepath.IsAbs(address) {
		path, fragment, _ := strings.Cut(address, "#")
		address = (&url.URL{Scheme: "file", Path: filepath.ToSlash(path), Fragment: fragment}).String()
	}
	page, _, _ := strings.Cut(address, "#")
	if Value[bool](tab, `location.href.split("#")[0] === `+strconv.Quote(page)) {
		Do(tab, chromedp.Navigate("about:blank")) // or else a new fragment would not load the page afresh
	}
	Do(tab, chromedp.Navigate(address))
}

// Await waits until a JavaScript condition holds.
func (tab *Tab) Await(condition string) {
	tab.tb.Helper()
	for deadline := time.Now().Add(time.Minute); !Value[bool](tab, "Boolean("+condition+")"); {
		if time.Now().After(deadline) {
			tab.tb.Fatalf("never true: %s", condition)
		}
		time.Sleep(20 * time.Millisecond)
	}
}

// Click clicks where the first element that a selector finds is shown, so it hits whatever covers that.
func (tab *Tab) Click(selector string) {
	tab.tb.Helper()
	at := Value[[2]float64](tab, `(() => {
		const element = document.querySelector(`+strconv.Quote(selector)+`);
		element.scrollIntoView({block: "nearest", behavior: "instant"});
		const r = element.getClientRects()[0];
		return [r.x + r.width / 2, r.y + r.height / 2];
	})()`)
	Do(tab, chromedp.MouseClickXY(at[0], at[1]))
}

// Press presses keys, as package chromedp/kb names them.
func (tab *Tab) Press(keys string) {
	tab.tb.Helper()
	Do(tab, chromedp.KeyEvent(keys))
}

// Axe returns what axe-core finds wrong with the page as it stands, a line for each element.
func (tab *Tab) Axe() []string {
	tab.tb.Helper()
	if !Value[bool](tab, `"axe" in window`) {
		axe, err := os.ReadFile(testenv.NodeFile(tab.tb, "axe-core/axe.min.js"))
		if err != nil {
			tab.tb.Fatal(err)
		}
		Value[bool](tab, string(axe)+";true")
	}
	// Preloading would fetch the style sheets, which a page on the disk may not do.
	return Value[[]string](tab, `
		axe.run({preload: false, resultTypes: ["violations"]}).then(({violations}) => violations.flatMap((rule) =>
			rule.nodes.map((node) => rule.id + ": " + node.html.slice(0, 200) + ": " + node.failureSummary)))`)
}

// WantAccessible fails t for each of Axe's findings. Without axe-core, only this check is skipped.
func (tab *Tab) WantAccessible(t *testing.T) {
	t.Helper()
	t.Run("axe", func(t *testing.T) {
		testenv.NodeFile(t, "axe-core/axe.min.js")
		for _, finding := range tab.Axe() {
			t.Error(finding)
		}
	})
}
