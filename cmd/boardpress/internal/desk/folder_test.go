package desk

import (
	"bytes"
	"context"
	"encoding/json"
	"image"
	"image/png"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/boardpress/boardpress/internal/base/diag"
)

const clubSettings = `# Our own notes
title: Club News   # not the old name
cover:
  diagram: mate
  teasers: [b, c.md]
articles:
- a.md
- b.md   # from the captain
- 'c.md'
colophon: end.md
`

func clubFiles() map[string]string {
	return map[string]string{
		"issue.yaml": clubSettings,
		"a.md":       "---\ntitle: First\n---\n\nSee page [](#c).\n\n```diagram\nfen: 8/8/8/8/8/8/8/K6k w - - 0 1\n```\n",
		"b.md":       "# Second\n\n```diagram\nid: mate\nfen: 8/8/8/8/8/8/8/K6k w - - 0 1\n```\n",
		"c.md":       "Third\n=====\n\nWords.\n",
		"end.md":     "Printed by the club.\n",
	}
}

func aPicture() string {
	var file bytes.Buffer
	_ = png.Encode(&file, image.NewGray(image.Rect(0, 0, 900, 900)))
	return file.String()
}

func (d *testDesk) wantFile(name, want string) {
	d.tb.Helper()
	if got := d.onDisk(name); got != want {
		d.tb.Errorf("%s holds\n%s\nwant\n%s", name, got, want)
	}
}

// wantPrinted fails unless the issue has no errors, and these articles.
func (d *testDesk) wantPrinted(names ...string) {
	d.tb.Helper()
	edition, err := d.live.Checked(context.Background())
	d.must(err)
	var got []string
	for _, a := range edition.Issue().Articles {
		got = append(got, d.live.Name(a.File))
	}
	if faults := edition.Issue().Report.Diagnostics; !slices.Equal(got, names) || diag.Count(faults, diag.Error) > 0 {
		d.tb.Errorf("the articles are %q, want %q; faults: %v", got, names, faults)
	}
}

func (d *testDesk) wantRefused(refused *refusal, words string) {
	d.tb.Helper()
	if refused == nil || !strings.Contains(refused.Message, words) || strings.Contains(refused.Message, d.dir) {
		d.tb.Errorf("got the refusal %v, want one with %q", refused, words)
	}
}

func (d *testDesk) drop(name, content string) (a arrival, refused *refusal) {
	answer, refused := d.send("api/upload?name="+url.QueryEscape(name), []byte(content))
	if refused == nil {
		d.must(json.Unmarshal(answer, &a))
	}
	return a, refused
}

func TestTheShelfSortsTheFiles(t *testing.T) {
	files := clubFiles()
	files["c.md"] += "\n```game\n1 e4 e4\n```\n\n```crosstable\nfile: used.csv\n```\n"
	for _, name := range []string{"late.md", "sent.docx", "c.docx", "README.md", "~$sent.docx", "old/d.md"} {
		files[name] = "Words."
	}
	files["used.csv"] = "White,Black,Result\nA,B,1-0\n"
	got := call[shelf](startDesk(t, files), "articles", nothing{})
	list := func(files []shelved) (all string) {
		for _, f := range files {
			all += f.Name + ":" + f.Typed + strings.Repeat("!", f.Errors) + " "
		}
		return all
	}
	want := "a.md:First b.md:Second c.md:Third! end.md: | late.md: sent.docx: | README.md: c.docx: issue.yaml: old/d.md: used.csv: "
	if got := list(got.Articles) + "| " + list(got.Unlisted) + "| " + list(got.Others); got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

func TestArticlesAreAddedAndMoved(t *testing.T) {
	files := clubFiles()
	files["issue.yaml"] = strings.ReplaceAll(clubSettings, "\n", "\r\n") + "motto: Caf\xe9 des \xe9checs\r\n"
	d := startDesk(t, files)
	call[fileName](d, "add-article", newArticle{Title: "#In: two"})
	call[fileName](d, "add-article", newArticle{Title: "Mate", Author: "Player A"}) // a diagram has that id
	call[nothing](d, "move-article", moving{Name: "b.md", Before: "mate-2.md"})
	d.wantFile("issue.yaml", strings.Replace(files["issue.yaml"], "- b.md   # from the captain\r\n- 'c.md'",
		"- 'c.md'\r\n- 'in-two.md'\r\n- b.md   # from the captain\r\n- 'mate-2.md'", 1))
	d.wantFile("mate-2.md", "---\ntitle: Mate\nauthor: Player A\n---\n\n")
	d.wantPrinted("a.md", "c.md", "in-two.md", "b.md", "mate-2.md")
}

func TestAFolderNeedsNoList(t *testing.T) {
	for _, settings := range []string{"", "title: Ours\n"} {
		files := map[string]string{"2.md": "Two.", "10.md": "Ten.", "z.pgn": "1. e4 *"}
		if settings != "" {
			files["issue.yaml"] = settings
		}
		d := startDesk(t, files)
		kept := call[keptID](d, "remove", fileName{"2.md"})
		call[fileName](d, "bring-back", kept)
		if now, _ := os.ReadFile(filepath.Join(d.dir, "issue.yaml")); string(now) != settings {
			t.Errorf("issue.yaml has become %q", now)
		}
		call[fileName](d, "add-article", newArticle{Title: "Aardvark"})
		call[fileName](d, "rename-article", renaming{Name: "z.pgn", Stem: "games"})
		d.wantPrinted("2.md", "10.md", "games.pgn", "aardvark.md")
	}
}

func TestTheLastArticleCanGo(t *testing.T) {
	d := startDesk(t, map[string]string{"a.md": "Words."})
	call[keptID](d, "remove", fileName{"a.md"})
	call[fileName](d, "add-article", newArticle{Title: "Con"})
	d.wantFile("issue.yaml", "title: Issue\ncover: false\narticles:\n  - the-con.md\n")
}

func TestRenamingKeepsLinksAndTeasers(t *testing.T) {
	d := startDesk(t, clubFiles())
	d.typeText("c.md", "Third\n=====\n\nMore words.\n")
	call[fileName](d, "rename-article", renaming{Name: "c.md", Title: "Last", Stem: "../The End?"})
	call[fileName](d, "rename-article", renaming{Name: "b.md", Title: "Middle"})
	call[fileName](d, "rename-article", renaming{Name: "a.md", Title: "One: two"})
	call[fileName](d, "rename-article", renaming{Name: "end.md", Title: "About", Stem: "about"})
	_, refused := try[fileName](d, "rename-article", renaming{Name: "a.md", Stem: "B"})
	d.wantRefused(refused, "already a file")

	d.wantPrinted("a.md", "b.md", "the-end.md")
	d.wantFile("issue.yaml", strings.NewReplacer("c.md", "the-end.md", ": end.md", ": about.md").Replace(clubSettings))
	d.wantFile("a.md", strings.Replace(clubFiles()["a.md"], "First", `"One: two"`, 1))
	d.wantFile("b.md", strings.Replace(clubFiles()["b.md"], "Second", "Middle", 1))
	d.wantFile("about.md", "---\nid: end\ntitle: About\n---\n\nPrinted by the club.\n")
	d.wantFile("the-end.md", "---\nid: c\n---\n\nLast\n=====\n\nWords.\n")
	if got := call[text](d, "look", look{Name: "the-end.md"}).Text; !strings.HasSuffix(got, "Last\n=====\n\nMore words.\n") {
		t.Errorf("the unsaved text is %q", got)
	}
}

func TestGamesThatAreLinkedKeepTheirName(t *testing.T) {
	d := startDesk(t, map[string]string{"a.md": "See [](#Games).", "games.pgn": "1. e4 *"})
	_, refused := try[fileName](d, "rename-article", renaming{Name: "games.pgn", Stem: "other"})
	d.wantRefused(refused, "a.md refers to games.pgn")
	d.wantPrinted("a.md", "games.pgn")
}

func TestWhatIsRemovedComesBackToItsPlace(t *testing.T) {
	d := startDesk(t, clubFiles())
	typed := clubFiles()["b.md"] + "\nUnsaved.\n"
	d.typeText("b.md", typed)
	kept := call[keptID](d, "remove", fileName{"b.md"})
	d.wantPrinted("a.md", "c.md") // and the cover has no error
	d.restart()
	if offered := call[[]keptVersion](d, "kept", nothing{}); len(offered) != 1 || offered[0].ID != kept.ID {
		t.Errorf("the article and its typing are offered as %v", offered)
	}
	call[fileName](d, "bring-back", kept)
	d.wantFile("issue.yaml", clubSettings)
	d.wantFile("b.md", clubFiles()["b.md"])
	if got := call[text](d, "look", look{Name: "b.md"}).Text; got != typed {
		t.Errorf("the unsaved text is %q", got)
	}
	if left := call[[]keptVersion](d, "kept", nothing{}); len(left) > 0 {
		t.Errorf("still offered: %v", left)
	}

	var all []keptID
	for _, name := range []string{"a.md", "b.md", "c.md", "end.md"} {
		all = append(all, call[keptID](d, "remove", fileName{name}))
	}
	d.put("a.md", "Another.")
	for _, i := range []int{0, 2, 1, 3} {
		call[fileName](d, "bring-back", all[i])
	}
	d.wantPrinted("a-2.md", "b.md", "c.md")
	d.wantFile("a.md", "Another.")
	for _, words := range []string{"diagram: mate", "teasers: [b, c.md]", "colophon: end.md", "# from the captain"} {
		if got := d.onDisk("issue.yaml"); !strings.Contains(got, words) {
			t.Errorf("no %q in\n%s", words, got)
		}
	}
}

func TestAVolumeKeepsItsIssues(t *testing.T) {
	const settings = "title: Year\nissues: [../one]\narticles: [preface.md, issues, ../one/extra.md]\n"
	d := startDesk(t, map[string]string{
		"issue.yaml": settings, "preface.md": "# Preface",
		"../one/issue.yaml": "title: One\narticles: [a.md]\n", "../one/a.md": clubFiles()["b.md"], "../one/extra.md": "# Extra",
	})
	call[nothing](d, "move-article", moving{Name: "issues"})
	kept := call[keptID](d, "remove", fileName{"../one/extra.md"})
	d.wantFile("issue.yaml", "title: Year\nissues: [../one]\narticles: [preface.md, issues]\n")
	d.wantFile("../one/extra.md", "# Extra")
	_, refused := try[keptID](d, "remove", fileName{"../one/a.md"})
	d.wantRefused(refused, "no file")
	tryEveryChoice(d, "cover", teasersKey)
	call[fileName](d, "bring-back", kept)
	if got := call[text](d, "look", look{Name: "issue.yaml"}).Text; !strings.Contains(got, "extra.md") {
		t.Errorf("issue.yaml came back as %q", got)
	}
}

// tryEveryChoice has the check judge what the form offers for some keys, or else for all.
func tryEveryChoice(d *testDesk, keys ...string) {
	for _, section := range call[[]formSection](d, "form", nothing{}) {
		for _, f := range section.Fields {
			for _, choice := range f.Choices {
				if len(keys) > 0 && !slices.Contains(keys, f.Key) {
					break
				}
				call[nothing](d, "fill-in", []formChange{{Key: f.Key, Value: choice.Value}})
				edition, err := d.live.Checked(context.Background())
				d.must(err)
				if faults := edition.Issue().Report.Diagnostics; diag.Count(faults, diag.Error) > 0 {
					d.tb.Errorf("%s = %q: %v", f.Key, choice.Value, faults)
				}
			}
		}
	}
}

func TestEveryChoiceOfTheFormIsValid(t *testing.T) {
	files := clubFiles()
	files["a b.png"], files["house.yaml"] = aPicture(), "based-on: book\n"
	d := startDesk(t, files)
	tryEveryChoice(d)
}

func TestADiagramIsGivenAnIDForTheCover(t *testing.T) {
	const first, second = "```game\n1 e4\n```\n\n```diagram\n```\n\n```moves\n1...e5\n```\n\n```diagram\n", "```\n"
	d := startDesk(t, map[string]string{"issue.yaml": "title: News\ncover: false\n", "a.md": first + second})
	choices := call[[]formSection](d, "form", nothing{})[1].Fields[0].Choices
	call[nothing](d, "fill-in", []formChange{{Key: "cover", Value: choices[len(choices)-1].Value}})
	d.wantFile("a.md", first+"id: cover-diagram\n"+second)
	d.wantFile("issue.yaml", "title: News\ncover:\n  diagram: cover-diagram\n")
}

func TestTheFormChangesOnlyWhatItIsAsked(t *testing.T) {
	settings := clubSettings + "theme: book\n"
	files := clubFiles()
	files["issue.yaml"] = settings
	d := startDesk(t, files)
	d.typeText("issue.yaml", settings+"motto: Unsaved\n")
	call[nothing](d, "fill-in", []formChange{{"title", "News #1", new("Club News")}, {"theme.accent", "#102030", new("")}})
	want := strings.NewReplacer("Club News", `"News #1"`, " book", "\n  based-on: book\n  accent: \"#102030\"").Replace(settings)
	d.wantFile("issue.yaml", want)
	if got := call[text](d, "look", look{Name: "issue.yaml"}).Text; got != want+"motto: Unsaved\n" {
		t.Errorf("the unsaved text is\n%s", got)
	}
	call[nothing](d, "fill-in", []formChange{{Key: "title", Value: "Club News"}, {Key: "theme.accent"}})
	want = strings.Replace(settings, "Club News", `"Club News"`, 1)
	d.wantFile("issue.yaml", want)

	for words, change := range map[string]formChange{
		"changed elsewhere": {"title", "Mine", new("Stale")},
		"eight digits":      {Key: "issn", Value: "12"},
		"has no title":      {Key: "title"},
	} {
		_, refused := try[nothing](d, "fill-in", []formChange{change})
		d.wantRefused(refused, words)
	}
	d.wantFile("issue.yaml", want)
	d.put("issue.yaml", "title: Theirs\n")
	_, refused := try[nothing](d, "fill-in", []formChange{{Key: "date", Value: "May"}})
	d.wantRefused(refused, "two versions")
	d.wantFile("issue.yaml", "title: Theirs\n")
}

func TestDroppedFilesJoinTheIssue(t *testing.T) {
	d := startDesk(t, clubFiles())
	for _, c := range [][3]string{
		{"A.MD", "# Another\r\n", "a-2.md"},
		{`C:\sent\Round 1?.pgn`, "1. e4 e5 *", "round-1.pgn"},
		{"moves.txt", "1. d4 d5 2. c4", "moves.pgn"},
		{"League #2.csv", "White;Black;Result\nPlayer A;Player B;1-0\n", "league-2.md"},
		{"../../.nul.png", aPicture(), "the-nul.png"},
		{"the-nul.png", aPicture(), "the-nul.png"},
		{"THE-NUL.png", aPicture() + "\x00", "THE-NUL-2.png"},
	} {
		if got, refused := d.drop(c[0], c[1]); got.Name != c[2] {
			t.Errorf("%s became %q, %v; want %s", c[0], got.Name, refused, c[2])
		}
	}
	d.put("late.md", "Words.")
	call[arrival](d, "include", fileName{"late.md"})
	d.wantPrinted("a.md", "b.md", "c.md", "a-2.md", "round-1.pgn", "moves.pgn", "league-2.md", "late.md")
	if _, refused := d.drop("slip.pgn", "[Event \"Club\"]\n\n1. e5 *"); refused != nil {
		t.Errorf("a game with a slip is refused: %v", refused)
	}
	d.wantFile("a.md", clubFiles()["a.md"])
	d.wantFile("a-2.md", "# Another\r\n")
	d.wantFile("league-2.md", "---\ntitle: League 2\n---\n\n```crosstable\nfile: League -2.csv\n```\n")
}

func TestWhatCannotBeAddedLeavesNothing(t *testing.T) {
	d := startDesk(t, clubFiles())
	before := d.names()
	for _, c := range [][3]string{
		{"a.docx", "PK\x03\x04 and no more", "a.docx was not added: it is damaged"},
		{"a.doc", "words", "save it as .docx"},
		{"a.xlsx", "PK", "Save it as CSV"},
		{"a.exe", "MZ", "not a kind of file"},
		{"issue.yaml", "title: Theirs", "not a kind of file"},
		{"a.md", " \n", "is empty"},
		{"d.md", aPicture(), "was not added"},
		{"d.md", strings.Repeat("a ", 1<<20+1), "limit of 2 MB"},
		{"a.pgn", "Dear editor, the games will follow.", "was not added"},
		{"a.csv", "tea,milk\n", "was not added"},
		{"a.png", aPicture()[:60], "cannot be printed"},
	} {
		_, refused := d.drop(c[0], c[1])
		d.wantRefused(refused, c[2])
	}
	d.put("issue.yaml", "articles: [a.md\n")
	_, refused := d.drop("good.csv", "White,Black,Result\nA,B,1-0\n")
	d.wantRefused(refused, "issue.yaml has a mistake")
	if after := d.names(); !slices.Equal(before, after) {
		t.Errorf("the folder has %q", after)
	}
}

func TestTheFormNamesACoverDiagramThatIsLostForNow(t *testing.T) {
	d := startDesk(t, map[string]string{"issue.yaml": "title: News\ncover: {diagram: mate}\n", "a.md": "Words.\n"})
	choices := call[[]formSection](d, "form", nothing{})[1].Fields[0].Choices
	want(t, "the last choice", choices[len(choices)-1], formChoice{Value: "diagram:mate", Label: "The diagram “mate”"})
}

func TestAnotherTabFollowsARenamedArticle(t *testing.T) {
	d := startDesk(t, map[string]string{"a.md": "One\n"})
	seen := d.typeText("a.md", "Shared\n")
	call[fileName](d, "rename-article", renaming{Name: "a.md", Stem: "b"})
	renamed := d.look("b.md").Text
	now := call[text](d, "type", typing{Name: "a.md", Text: "Shared, and more\n", Over: seen.Revision, Base: seen.Base})
	want(t, "the new name", now.MovedTo, "b.md")
	call[nothing](d, "give-up", givingUp{Name: "a.md", MoveTo: now.MovedTo})
	want(t, "the text", d.look("b.md").Text, "Shared, and more\n")
	want(t, "the disk, which has gained an id", d.look("b.md").Disk, diskChanged)
	d.wantKept(renamed)
}
