package playback

import (
	"slices"
	"strings"
	"testing"

	"github.com/boardpress/boardpress/diagram"
	"github.com/boardpress/boardpress/internal/style/styled"
	"github.com/boardpress/boardpress/rules"
)

func TestOnlyAGameLendsMovesThatThePageDoesNotPrint(t *testing.T) {
	issue := randomGame(rules.Chess(), 6, diagram.Options{})
	labels := func() []string {
		page := New(issue).Page("en")
		page.Move(styled.Text{{Text: "Nf3.", Board: 3}})
		return read(t, page).Labels
	}
	if got, want := labels(), []string{"2.Nf3", ""}; !slices.Equal(got, want) {
		t.Errorf("as part of a solution: got %q, want %q", got, want)
	}
	issue.Articles = []*styled.Article{{MainLines: []styled.MainLine{{Nodes: issue.Nodes}}}}
	if got, want := labels(), []string{"2.Nf3", "1...move", "1.move", ""}; !slices.Equal(got, want) {
		t.Errorf("as part of a game: got %q, want %q", got, want)
	}
}

func TestAProblemSetInOnePlayersViewHasNoOther(t *testing.T) {
	dark, err := rules.Lookup("dark")
	if err != nil {
		t.Fatal(err)
	}
	issue := randomGame(dark, 3, diagram.Options{})
	start := issue.Nodes[1]
	start.Parent, start.Token, issue.Nodes = nil, nil, issue.Nodes[2:]
	board := styled.Board{Position: start.Position, Options: diagram.Options{View: diagram.WhiteView}}
	issue.Articles = []*styled.Article{{Diagrams: []*styled.Diagram{{Board: &board}}}}
	w := read(t, pageOf(issue))
	if _, description, _ := w.decode(w.First[0]); len(w.Drawings.Edits) != 4 || !strings.HasPrefix(description, "White’s view") {
		t.Errorf("got %d drawings, and %q", len(w.Drawings.Edits), description)
	}
}

func TestATitleStaysText(t *testing.T) {
	const title = "</script><b>"
	issue := randomGame(rules.Chess(), 1, diagram.Options{})
	issue.Articles = []*styled.Article{{MainLines: []styled.MainLine{{Title: title, Nodes: issue.Nodes}}}}
	if got := read(t, pageOf(issue)).Games[0].Title; got != title {
		t.Errorf("got %q", got)
	}
}
