package preview

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/aymanbagabas/go-udiff"
)

func TestAPlaceFollowsItsText(t *testing.T) {
	// The ^ is at the same character of each pair.
	for _, c := range [][2]string{
		{"one\n^two\n", "new\n\none\n^two\n"},
		{"one ^two three\n", "önë and ^two thrée\n"},
		{"same\nsame\n^same\nsame\n", "new\nsame\nsame\n^same\nsame\nlast\n"},
		{"one\n^gone\nthree\n", "one\n^three\n"},
		{"one\n^two\n", "^"},
		{"one two ^three four\n", "one\ntwo\n^three\nfour\n"},
		{"^A paragraph that is cut, and pasted lower down.\nb\nc\nd\n", "b\nc\nd\n^A paragraph that is cut, and pasted lower down.\n"},
	} {
		before, after := strings.Replace(c[0], "^", "", 1), strings.Replace(c[1], "^", "", 1)
		if got := carryOffset(before, after, udiff.Lines(before, after), strings.Index(c[0], "^")); got != strings.Index(c[1], "^") {
			t.Errorf("%q to %q: got offset %d", c[0], c[1], got)
		}
	}
}

func TestAPlaceSurvivesAnyEditsOfOtherParagraphs(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	before := paragraphs(1, 60)
	const kept = "Paragraph 30 says"
	for range 50 {
		lines := strings.SplitAfter(before, "\n")
		for range 1 + random.IntN(80) {
			switch i := random.IntN(len(lines)); {
			case strings.HasPrefix(lines[i], kept):
				lines[i] = strings.Replace(lines[i], " a ", " one ", 1)
			case random.IntN(2) == 0:
				lines = slices.Delete(lines, i, i+1)
			default:
				lines = slices.Insert(lines, i, paragraphs(100+i, 100+i))
			}
		}
		after := strings.Join(lines, "")
		if got := carryOffset(before, after, udiff.Lines(before, after), strings.Index(before, kept)); got != strings.Index(after, kept) {
			t.Fatalf("it is now at %.40q", after[got:])
		}
	}
}
