package web

import (
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/image/font/gofont/goregular"

	"github.com/boardpress/boardpress/internal/testenv"
	"github.com/boardpress/boardpress/internal/testenv/browser"
)

// garish is an editor's own theme, with colours that cannot be read as they are.
const garish = `{based-on: magazine, accent: "#ffd400", heading-font: own.ttf, logo: drawing.svg,
  box: {ground: "#20304a", colour: white}, title: {ground: accent, align: centre}, table: {stripe: "#808080"}}`

func garishIssue(t *testing.T) string {
	return contents{"own.ttf": string(goregular.TTF)}.writeTo(t, themed(t, garish))
}

func runJar(t *testing.T, jar string, args ...string) (string, error) {
	output, err := exec.CommandContext(t.Context(), testenv.Program(t, "java"), append([]string{"-Xss8m", "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-jar", jar}, args...)...).CombinedOutput()
	return string(output), err
}

func TestEPUBCheckFindsNothing(t *testing.T) {
	t.Parallel()
	jar := testenv.Program(t, "epubcheck")
	for _, path := range []string{garishIssue(t), volume(t)} {
		dir := contents{"a.epub": string(bookOf(t, path))}.writeTo(t, t.TempDir())
		if output, err := runJar(t, jar, "--failonwarnings", filepath.Join(dir, "a.epub")); err != nil {
			t.Errorf("%v\n%s", err, output)
		}
	}
}

func TestTheHTMLValidatorFindsNothing(t *testing.T) {
	t.Parallel()
	jar, dir := testenv.NodeFile(t, "vnu-jar/build/dist/vnu.jar"), t.TempDir()
	for name, path := range map[string]string{"own": garishIssue(t), "volume": volume(t), "club": sample(t, "club-newsletter"), "problems": sample(t, "problem-bulletin"), "variants": sample(t, "variant-quarterly")} {
		siteOf(t, path).writeTo(t, filepath.Join(dir, name))
	}
	output, err := runJar(t, jar, "--skip-non-html", "--also-check-svg", dir)
	for line := range strings.Lines(output) {
		if strings.Contains(line, "file:") {
			t.Error(line)
		}
	}
	if err != nil {
		t.Errorf("%v\n%.2000s", err, output)
	}
}

func TestPagesAreAccessibleAndFitTheScreen(t *testing.T) {
	t.Parallel()
	tab := browser.Open(t, browser.SmallPhone)
	phone, desktop := browser.SmallPhone, browser.Desktop
	few := []string{"index.html", "index-2.html"}
	for _, c := range []struct {
		path    string
		pages   []string
		screens []browser.Screen
	}{
		{everyBlock, append(few, "game.html", "problems.html", "answers.html", "untitled.html"), []browser.Screen{phone, desktop.InTheDark()}},
		{garishIssue(t), few, []browser.Screen{phone.InTheDark(), desktop}},
		{themed(t, "magazine"), few, []browser.Screen{phone, desktop.InTheDark()}},
		{themed(t, "bulletin"), few, []browser.Screen{phone.InTheDark(), desktop}},
		{themed(t, "book"), few, []browser.Screen{phone, desktop.InTheDark()}},
		{volume(t), []string{"index.html", "may.html", "indexes.html"}, []browser.Screen{phone}},
	} {
		dir := siteOf(t, c.path).writeTo(t, t.TempDir())
		for _, page := range c.pages {
			tab.Visit(filepath.Join(dir, page))
			for _, screen := range c.screens {
				tab.Use(screen)
				findings := browser.Value[[]string](tab, `(async () => {
					document.querySelectorAll("details").forEach(d => d.open = true);
					await document.fonts.ready;
					const failed = [...document.fonts].filter(f => f.status == "error").map(f => f.family + " does not load");
					return document.documentElement.scrollWidth > document.documentElement.clientWidth ? [...failed, "it is too wide"] : failed;
				})()`)
				for _, finding := range append(findings, tab.Axe()...) {
					t.Errorf("%s/%s, %+v: %s", c.path, page, screen, finding)
				}
			}
		}
	}
}
