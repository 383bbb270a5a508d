package web

import (
	"bytes"
	"maps"
	"net/url"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"

	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/net/html"

	"github.com/boardpress/boardpress/fonts"
)

func TestEachArticleHasAPageThatTheFrontLeadsTo(t *testing.T) {
	site := siteOf(t, everyBlock)
	wantList(t, site.pages(), "answers.html", "game.html", "index-2.html", "index.html", "problems.html", "untitled.html")
	wantIn(t, textOf(site.find(t, "index.html", ".in-full")[0]), "A Short Game", "Problems", "This article has no title", "Answers")
	wantIn(t, textOf(site.find(t, "index.html", ".cover")[0]), "Volume 3 · Issue 7 · May 2027", "ISSN 0000-0000", "Mate & “all”", "A Short Game")
	wantList(t, each(site.find(t, "index.html", ".colophon"), textOf), "Set with boardpress.")
	wantList(t, each(site.find(t, "game.html", ".onward"), textOf), "Previous Every Block </title><b>Next Problems")
}

func TestALoneArticleIsTheFrontPage(t *testing.T) {
	site := siteOf(t, everyBlock+"/game.md")
	wantList(t, site.pages(), "index.html")
	wantList(t, each(site.find(t, "index.html", "h1"), textOf), "A Short Game")
}

// checkLinks follows every address in some files. Only a link may leave them.
func checkLinks(t *testing.T, files contents) {
	t.Helper()
	ids := map[string]bool{}
	for _, page := range files.pages() {
		for _, n := range files.find(t, page, "") {
			if id := attr(n, "id"); id != "" && ids[page+"#"+id] {
				t.Errorf("%s has the id %s twice", page, id)
			}
			ids[page+"#"+attr(n, "id")] = true
		}
	}
	for _, page := range files.pages() {
		for _, n := range files.find(t, page, "") {
			addresses := []string{attr(n, "href"), attr(n, "src")}
			for choice := range strings.SplitSeq(attr(n, "srcset"), ", ") {
				addresses = append(addresses, strings.Split(choice, " ")[0])
			}
			for _, address := range addresses {
				to, err := url.Parse(address)
				must(t, err)
				file := when(to.Path == "", page) + to.Path
				isOuter := n.Data == "a" && slices.Contains([]string{"https", "mailto", "tel"}, to.Scheme)
				if !isOuter && (to.Scheme+to.Host != "" || files[file] == "" || to.Fragment != "" && !ids[file+"#"+to.Fragment]) {
					t.Errorf("%s leads to %q", page, address)
				}
			}
		}
	}
	for _, use := range regexp.MustCompile(`url\(([^"][^)]*)\)`).FindAllStringSubmatch(files[textSheetFile]+files[coverSheetFile], -1) {
		if files[assetsFolder+use[1]] == "" {
			t.Errorf("a style sheet needs %s", use[1])
		}
	}
}

func TestNothingIsLoadedFromElsewhereAndNoLinkIsDead(t *testing.T) {
	for _, path := range []string{everyBlock, volume(t)} {
		checkLinks(t, siteOf(t, path))
		checkLinks(t, unzipped(t, bookOf(t, path)))
	}
}

func TestContributorsTextStaysText(t *testing.T) {
	site := siteOf(t, everyBlock)
	for _, files := range []contents{site, unzipped(t, bookOf(t, everyBlock))} {
		for _, page := range files.pages() {
			for _, n := range files.find(t, page, "") {
				isData := attr(n, "type") == "text/plain"
				if n.Data == "script" && !isData && (n.FirstChild != nil || !strings.HasPrefix(attr(n, "src"), assetsFolder)) ||
					slices.ContainsFunc(n.Attr, func(a html.Attribute) bool { return strings.HasPrefix(a.Key, "on") }) {
					t.Errorf("%s has <%s %v>", page, n.Data, n.Attr)
				}
			}
		}
		for name, content := range files {
			if path.Ext(name) == ".svg" && strings.Contains(content, "alert") {
				t.Errorf("%s was passed on", name)
			}
		}
	}
	wantIn(t, textOf(site.find(t, "index.html", "h1")[0]), "Tags & <script>alert(")
	wantIn(t, textOf(site.find(t, "index-2.html", "article")[0]), "One, two, three, four, five, six, <script>alert(1)</script>.")
	wantIn(t, site["index-2.html"], `href="https://example.org/a%20b?q=%22%C3%A9%22&amp;r=%5B1%5D#x%23y"`, `href="mailto:a@example.org"`, `href="tel:+441234567890"`)
}

func TestOuterAddresses(t *testing.T) {
	for link, want := range map[string]string{
		"www.example.org":             "https://www.example.org",
		"HTTP://Example.org:8080/%zz": "http://example.org:8080/%25zz",
		"https://bücher.example/ü":    "https://xn--bcher-kva.example/%C3%BC",
		"https://a:b@example.org?x":   "https://example.org?x",
		" javascript:alert(1)":        "",
		"java\tscript:alert(1)":       "",
		"http:index.html":             "",
		"https://":                    "",
		"https://a b/":                "",
		"../secret.html":              "",
		"TEL:+44-20-7946-0000":        "tel:+44-20-7946-0000",
		"mailto:":                     "",
	} {
		if got := outerAddress(link); got != want {
			t.Errorf("%q leads to %q, want %q", link, got, want)
		}
	}
}

func TestNamesAreSafeOnAnyDisk(t *testing.T) {
	taken := names{"index": true}
	var got []string
	for _, wanted := range []string{"Index", "INDEX", "../../etc", "Réti’s Study", "CON", "com1", "шахматы", "", "a_b.html"} {
		got = append(got, taken.fresh(wanted, "article"))
	}
	wantList(t, got, "index-2", "index-3", "etc", "retis-study", "con-article", "com1-article", "article", "article-2", "a-b-html")
}

func TestHeldSolutionsAndHiddenMovesAppearNowhere(t *testing.T) {
	for _, files := range []contents{siteOf(t, everyBlock), unzipped(t, bookOf(t, everyBlock))} {
		for name, content := range files {
			for _, secret := range []string{"xh7", "Anastasia", "xh6"} {
				if strings.Contains(content, secret) && !slices.Contains([]string{".woff2", ".pdf", ".png", ".jpg"}, path.Ext(name)) {
					t.Errorf("%s has %s", name, secret)
				}
			}
		}
	}
	// Nor in a form that no search would find: another held solution gives the same bytes.
	other := themed(t, "classic")
	contents{"problems.md": strings.Replace(read(t, everyBlock+"/problems.md"), "1.Qxh7+! Kxh7 2.Rh3#. Anastasia.", "1.Qxh7+! Other words.", 1)}.writeTo(t, other)
	same := themed(t, "classic")
	if !maps.Equal(siteOf(t, same), siteOf(t, other)) || !bytes.Equal(bookOf(t, same), bookOf(t, other)) {
		t.Error("the files depend on a held solution, or on more than the issue")
	}
}

func TestSolutionsAreFoldedWithTheirNotes(t *testing.T) {
	site := siteOf(t, everyBlock)
	wantList(t, each(site.find(t, "problems.html", "details"), textOf), "Solution 3 1.Qxc6+! bxc6 2.Ba6#. Scissors.")
	wantList(t, each(site.find(t, "answers.html", "summary"), textOf), "Solution 1 (Player C)")
	wantIn(t, textOf(site.find(t, "answers.html", "details")[0]), "1.Qg8+!", "The queen goes first.", "To the diagram")
	wantIn(t, site["problems.html"], `<a href="answers.html#solution-1">Solution</a>`, "Solution held over")
	if strings.Contains(site["answers.html"], " open") {
		t.Error("a solution starts open")
	}
}

func TestPageReferencesReadWell(t *testing.T) {
	for _, c := range []struct{ language, typed, want string }{
		{"en", "It is on page [](#b).", "It is in [Endings]."},
		{"en", "On\npage [](#b) he wins.", "In [Endings] he wins."},
		{"en", "See p. [](#rooks).", "See [Rooks]."},
		{"en", "Read pages [](#b)-[](#rooks) twice.", "Read [Endings] twice."},
		{"en", "Games on pages [](#b) and [](#c).", "Games in [Endings] and [Letters]."},
		{"en", "Endings (page [](#b)) is new.", "[Endings] is new."},
		{"en", "Read **endings** (p. [](#b)).", "Read [endings]."},
		{"en", "Endings (page [](#b), at the top).", "Endings ([Endings], at the top)."},
		{"en", "Pawns (page [](#b)).", "Pawns ([Endings])."},
		{"en", "The list on page [](#later) and that on page [](#a).", "The list [below] and that [above]."},
		{"en", "A rampage [](#b).", "A rampage [Endings]."},
		{"de", "Mehr auf Seite [](#b).", "Mehr unter [Endings]."},
		{"fr", "La suite à la page [](#b).", "La suite dans [Endings]."},
		{"nl", "Zie bladzijde [](#b).", "Zie bladzijde [Endings]."},
	} {
		site := siteOf(t, contents{
			"issue.yaml": "title: T\nlanguage: " + c.language + "\narticles: [a.md, b.md, c.md]\n",
			"a.md":       "# Start\n\n> " + strings.ReplaceAll(c.typed, "\n", "\n> ") + "\n\n## Later {#later}\n",
			"b.md":       "# Endings\n\n## Rooks {#rooks}\n\nWords.\n", "c.md": "# Letters\n",
		}.writeTo(t, t.TempDir()))
		site["a.html"] = regexp.MustCompile(`<a [^>]*>(.*?)</a>`).ReplaceAllString(site["a.html"], "[$1]")
		wantList(t, each(site.find(t, "a.html", "blockquote"), textOf), c.want)
	}
}

func TestMovesAndDiagramsAreThereWithoutScriptsOrEyes(t *testing.T) {
	site := siteOf(t, everyBlock)
	wantList(t, each(site.find(t, "game.html", ".score"), textOf), "1 e4 e5 2 Bc4 Nc6 3 Qh5 Nf6", "4Qxf7#")
	wantList(t, each(site.find(t, "game.html", ".man"), textOf), "B", "N", "Q", "N", "Q", "Q")
	playable := slices.DeleteFunc(site.find(t, "game.html", "span"), func(n *html.Node) bool { return attr(n, "data-move") == "" })
	wantList(t, each(playable, textOf), "1 e4", "e5", "2 Bc4", "Nc6", "3 Qh5", "Nf6", "3...g6", "Qxf7#")
	wantIn(t, attr(site.find(t, "game.html", ".board")[0].FirstChild, "aria-label"), "f7")
	wantIn(t, site[textSheetFile], ".man-3{")
}

func TestBlocks(t *testing.T) {
	site := siteOf(t, everyBlock)
	find := func(what string) []*html.Node { return site.find(t, "index-2.html", what) }
	wantList(t, each(find(".label"), textOf), "3.", "5.")
	wantList(t, each(find("h2"), textOf), "A deep heading", "Results", "In this issue")
	wantList(t, each(find(".scroll"), func(n *html.Node) string { return attr(n, "tabindex") }), "0", "0")
	wantList(t, each(find(".footnote"), textOf), "1A note with style.")
	wantList(t, each(find("figure"), textOf), "Club archive A “drawing” <b>")
	wantIn(t, site["index-2.html"], "<s>struck</s>", "<sub>2</sub>", "<br>", "<hr>", "<code>  a line", "&lt;/pre&gt;\nsecond", "Words run round it.", `<th scope="row">Player A</th>`)
}

func TestGamesAndTheIssueCanBeDownloaded(t *testing.T) {
	site := siteOf(t, everyBlock)
	var files []string
	for _, a := range site.find(t, "game.html", "a") {
		if slices.ContainsFunc(a.Attr, func(a html.Attribute) bool { return a.Key == "download" }) {
			files = append(files, site[attr(a, "href")])
		}
	}
	if len(files) != 2 {
		t.Fatalf("%d downloads, want the printed game and the PDF", len(files))
	}
	wantIn(t, files[0], `[Black "Player \"B\""]`, "g6", "Qxf7#")
	wantIn(t, files[1], "%PDF-")

	unheaded := siteOf(t, contents{"a.md": "```moves\n1 e4 e5\n```\n\n```moves\n2 Nf3\n```\n\nHe liked 1 e4.\n"}.writeTo(t, t.TempDir()))
	wantIn(t, textOf(unheaded.find(t, "index.html", "article")[0]), "2 Nf3 PGN He liked")
}

func TestAVolumeHasItsIssuesAndIndexes(t *testing.T) {
	site := siteOf(t, volume(t))
	wantIn(t, textOf(site.find(t, "index.html", ".in-full")[0]), "A Short Game", "Club News 8 June’s Game")
	wantList(t, each(site.find(t, "may.html", ".colophon"), textOf), "Set with boardpress.")
	wantIn(t, site["indexes.html"], `<a href="june-game.html#`, "Player D")
	wantIn(t, site["june-game.html"], `href="june.html"`, "games/player-d-player-e.pgn")
}

func TestADraftSaysSo(t *testing.T) {
	issue, _ := load(t, everyBlock+"/game.md")
	files, err := Site(t.Context(), issue, Options{Draft: true})
	must(t, err)
	wantIn(t, string(files[0].Data), `<p class="draft">Draft</p>`, `content="noindex"`)
}

func TestTheThemeReachesTheStyleSheet(t *testing.T) {
	dir := themed(t, `{based-on: magazine, accent: "#123456", heading-font: own.ttf, list: {bullets: ['"']}}`)
	site := siteOf(t, contents{"own.ttf": string(goregular.TTF)}.writeTo(t, dir))
	wantIn(t, site[textSheetFile], "--accent:#123456", `--heading-font:"boardpress heading"`, `--label-font:"boardpress sans"`, "initial-letter:3")
	if !strings.Contains(site[textSheetFile], `"\000022`) {
		t.Error("a bullet has ended its string")
	}
	face, err := fonts.Parse([]byte(site["assets/heading-regular.woff"]), fonts.Regular)
	if err != nil || face.Name() != "GoRegular" {
		t.Errorf("the editor's font does not read back: %v", err)
	}
	for name, original := range map[string]string{"serif": "stix", "sans": "sans", "pieces": "pieces"} {
		if site["assets/"+name+"-LICENSE.txt"] != read(t, "../../fonts/"+original+"-LICENSE.txt") {
			t.Errorf("the %s face lacks its licence", name)
		}
	}
	if siteOf(t, everyBlock)["assets/sans-regular.woff2"] != "" {
		t.Error("a theme without the sans face carries it")
	}
}

func TestAPageWithAGameIsLight(t *testing.T) {
	const most = 150_000
	for name, page := range map[string]string{"club-newsletter": "immortal-year.html", "variant-quarterly": "hostage.html"} {
		site := siteOf(t, sample(t, name))
		weight := len(site[page])
		for _, n := range slices.Concat(site.find(t, page, "link"), site.find(t, page, "script")) {
			weight += len(site[attr(n, "href")+attr(n, "src")])
		}
		if weight > most {
			t.Errorf("%s weighs %d bytes", page, weight)
		}
	}
}

func BenchmarkSite(b *testing.B) {
	for _, name := range []string{"club-newsletter", "variant-quarterly"} {
		issue, options := load(b, sample(b, name))
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				_, err := Site(b.Context(), issue, options)
				must(b, err)
			}
		})
	}
}
