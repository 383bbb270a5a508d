package article_test

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/boardpress/boardpress/article"
	"github.com/boardpress/boardpress/internal/doc"
	"github.com/boardpress/boardpress/internal/style/styled"
)

// twoIssues have the same ids, and a variant of the same name with other rules. The first holds a solution over for the second.
func twoIssues(more files) files {
	const mate = "~~~problem\nfen: k7/8/1K6/8/8/8/8/7R w\nstipulation: #1\nsolution: held\n1 Rh8#, as on page [](#game).\n~~~\n"
	all := files{
		"issue.yaml":     "title: Volume\nissues: [one, two]\n",
		"one/issue.yaml": "title: News\nissue: 1\nvariants: v.yaml\nnotation: {form: long}\n", "one/v.yaml": "name: Ours\nparent: chess\n",
		"one/a.md":       "# First\n\n~~~game\nid: game\nvariant: ours\nwhite: Morphy\n1 e4\n~~~\n" + mate,
		"two/issue.yaml": "title: News\nissue: 2\nlanguage: de\nvariants: v.yaml\nback-issues: {last: ../one}\n", "two/v.yaml": "name: Ours\nparent: shatranj\n",
		"two/a.md": "# Second\n\n~~~game\nid: game\nvariant: ours\nwhite: Morphy\n1 Ae3\n~~~\nSeite [](#game)\n\n" + mate + "~~~solutions\nfrom: last\n~~~\n",
	}
	maps.Copy(all, more)
	return all
}

func articlesOf(issue *styled.Issue) string {
	var ids []string
	for _, a := range issue.Articles {
		ids = append(ids, a.ID)
	}
	return strings.Join(ids, " ")
}

func TestEachIssueOfAVolumeKeepsItsOwn(t *testing.T) {
	volume := twoIssues(files{"preface.md": "See [](#two/game) and [](#one)."}).load(t)
	wantFaults(t, volume)
	const want = `See @two/game and @one.
title Contents
contents
title First
game Morphy| #one/game
moves 1_e2-e4
diagrams
  1|k7/8/1K6/8/8/8/8/7R w|#1|C+_(2+1)|Solution on page_@two/solution-1 #one/problem-1
title Second
game Morphy| #two/game
moves 1_Ae3
Seite @two/game
diagrams
  1|k7/8/1K6/8/8/8/8/7R w|#1|C+_(2+1)|Lösung in einem späteren Heft #two/problem-1
b{1} (Seite_@one/problem-1): 1_Rh8#, as on page @one/game. #two/solution-1
title Indexes
h1 Players
index
h1 Variants
index`
	if got := outlineOf(volume); got != want {
		t.Errorf("got\n%s\n\nwant\n%s", got, want)
	}
	if got, want := entriesOf(t, volume), "Morphy [][]\nChess [][]\nOurs [][]"; got != want {
		t.Errorf("the indexes have %q, want %q", got, want)
	}
	if len(volume.Report.Games) != 2 {
		t.Errorf("the report has %d games, want 2", len(volume.Report.Games))
	}
}

func TestALoneIssueNamesTheBackIssueThatASolutionRefersTo(t *testing.T) {
	issue := loadPath(t, filepath.Join(twoIssues(nil).write(t), "two"))
	wantFaults(t, issue, "a.md:18:7 warning unknown-id")
	if got, want := outlineOf(issue), "b{1} (Heft_1): 1_Rh8#, as on issue_1."; !strings.HasSuffix(got, want) {
		t.Errorf("got\n%s\nwant it to end with %s", got, want)
	}
}

func TestWhereAVolumesOwnArticlesGo(t *testing.T) {
	const issues = "title: V\nissues: [one, two]\n"
	own := files{"a.md": "Preface", "b.md": indexOf("players"), "c.md": "Last words", "d.md": "~~~contents\n~~~"}
	for yaml, want := range map[string]string{
		"articles: [a.md, d.md, b.md, c.md]":                "a d one/a two/a b c",
		"articles: [a.md, b.md, Issues, c.md, d.md]":        "a b one/a two/a c d",
		"articles: [issues, c.md]":                          "contents one/a two/a c indexes",
		"articles: [a.md]\ncontents: false\nindexes: false": "a one/a two/a",
	} {
		own["issue.yaml"] = issues + yaml
		if got := articlesOf(twoIssues(own).load(t)); got != want {
			t.Errorf("%s gives %s, want %s", yaml, got, want)
		}
	}
}

func TestAnIssuesOwnListsAreOfThatIssue(t *testing.T) {
	volume := twoIssues(files{"issue.yaml": "title: V\nissues: [one, two]\nindexes: false", "two/b.md": "~~~contents\n~~~\n" + indexOf("players")}).load(t)
	var lists []string
	for _, a := range volume.Articles {
		if contents, ok := a.Blocks[0].(*styled.Contents); ok {
			for _, section := range contents.Sections {
				lists = append(lists, fmt.Sprint(section.Issue != nil, " ", articlesOf(&styled.Issue{Articles: section.Articles})))
			}
		}
	}
	if want := []string{"true one/a", "true two/a", "false two/a"}; !slices.Equal(lists, want) {
		t.Errorf("the contents have %q, want %q", lists, want)
	}
	if got := entriesOf(t, volume); got != "Morphy []" {
		t.Errorf("the index has %q, want one game", got)
	}
}

func TestFaultsOfAVolume(t *testing.T) {
	for issues, want := range map[string]string{
		"[one, .]": "is this volume", "[one, issue.yaml]": "is this volume", "[one, loop]": "is a volume too", "[one, two/../one/]": "listed twice",
		"[one, one/issue.yaml]": "listed twice", "[one, three]": "there is no issue at", "[three]": "there is no issue at",
		"[one, bare]": "has no issue.yaml", "[one, bare/a.png]": "cannot read this issue", "[]": "takes the folders",
	} {
		volume := twoIssues(files{"issue.yaml": "title: V\nissues: " + issues, "loop/issue.yaml": "title: L\nissues: [..]", "bare/a.png": ""}).load(t)
		if faults := volume.Report.Diagnostics; len(faults) != 1 || faults[0].Line != 2 || !strings.Contains(faults[0].String(), ": error: ") || !strings.Contains(faults[0].Message, want) {
			t.Errorf("%s gives %v, want an error with %q", issues, faults, want)
		}
	}
}

func TestTheLookOfAVolume(t *testing.T) {
	const first, second = "title: N\npage: {size: A5, count: 4}\n", "title: N\nvariants: v.yaml\nback-issues: {last: ../one}\n"
	for _, c := range []struct {
		volume, second, want string
		faults               []string
	}{
		{"", "theme: bulletin", "420 10 0|420 10 4|420 8.5 0", nil},
		{"page: {bleed: 3mm}", "theme: bulletin", "420 10 0|420 10 4|420 8.5 0", nil},
		{"", "theme: book", "420 10 0|420 10 4|420 10 0", []string{"issue.yaml:2:15 note rebound"}},
		{"page: {size: A5}", "theme: book", "420 10 0|420 10 4|420 10 0", nil},
		{"theme: book", "", "442 11 0|442 11 0|442 11 0", []string{"issue.yaml:2:25 note rebound"}},
	} {
		volume := twoIssues(files{
			"issue.yaml": "title: V\nissues: [one, two]\n" + c.volume, "one/issue.yaml": first + "variants: v.yaml", "two/issue.yaml": second + c.second,
		}).load(t)
		wantFaults(t, volume, c.faults...)
		var looks []string
		for _, issue := range append([]*styled.Issue{volume}, volume.Issues...) {
			looks = append(looks, fmt.Sprintf("%.0f %g %d", issue.Page.Width, issue.Text.Size, issue.Page.Count))
		}
		if got := strings.Join(looks, "|"); got != c.want {
			t.Errorf("%q and %q give widths, sizes and counts of %s, want %s", c.volume, c.second, got, c.want)
		}
	}
}

func TestReloadingAVolumeChecksOnlyWhatHasChanged(t *testing.T) {
	dir := twoIssues(nil).write(t)
	before, err := article.Load(dir, article.Options{})
	changed := filepath.Join(dir, "two", "a.md")
	if err != nil || !slices.Contains(before.Files(), changed) {
		t.Fatalf("%s is not among the files: %v", changed, err)
	}
	if err := os.WriteFile(changed, []byte("# Changed"), 0o644); err != nil {
		t.Fatal(err)
	}
	after, err := before.Reload(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	was, is := doc.Open((*doc.Sealed)(before)).Issues, doc.Open((*doc.Sealed)(after)).Issues
	if was[0].Articles[0].Blocks[0] != is[0].Articles[0].Blocks[0] || is[1].Articles[0].Title.Prose() != "Changed" {
		t.Error("want the first issue kept, and the second read again")
	}
	for problem, listing := range is[0].Problems {
		if listing.SolutionID != "" || was[0].Problems[problem].SolutionID == "" {
			t.Error("only the earlier version should have a page for the solution")
		}
	}
}
