package fairy

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/boardpress/boardpress/rules"
)

func TestEveryWalkMakesAGameAndHasItsOwnLetters(t *testing.T) {
	for _, letters := range slices.Sorted(maps.Keys(walks())) {
		if walks()[letters].Marker || letters == "K" {
			continue
		}
		setup, err := Recipe{Draft: ParseList("Ka1/Sb1/"+letters+"d4 v Kh7 v "+letters+"c6", 0, 0)}.Setup()
		if err != nil {
			t.Fatalf("%s: %v", letters, err)
		}
		if _, _, err := setup.Position(); err != nil {
			t.Errorf("%s: %v", letters, err)
		}
		for language, own := range map[Language]string{German: walks()[letters].German, French: walks()[letters].French} {
			if got := language.WalkOf(own); own != "" && got != letters {
				t.Errorf("%s is read as %s, not %s", own, got, letters)
			}
		}
	}
}

func TestEveryConditionIsReadAsItIsPrinted(t *testing.T) {
	arguments := map[argumentKind]string{takesSquares: " c3 d5", takesMen: " Q G", takesNumber: " 4"}
	for _, e := range entries() {
		for _, name := range e.Names {
			conditions, err := ParseConditions(name+arguments[e.Takes], nil)
			if err != nil || Join(conditions) != e.Names[0]+arguments[e.Takes] {
				t.Errorf("%s is read as %s: %v", name, Join(conditions), err)
			}
		}
		conditions, _ := ParseConditions(e.Names[0]+arguments[e.Takes], nil)
		if _, err := (Recipe{Draft: ParseList("Ka1/Gb2 v Kh7", 0, 0), Conditions: conditions}).Setup(); err != nil {
			t.Errorf("%s: %v", e.Names[0], err)
		}
	}
}

func TestCutLeavesTheOtherWords(t *testing.T) {
	for text, want := range map[string][2]string{
		"h#2 Madrasi, 2 solutions": {"h#2 2 solutions", "Madrasi"}, "#2 (Grid chess)": {"#2", "Grid chess"},
		"a1->b1, Holes c3c4": {"a1->b1", "Holes c3 c4"}, "+Madrasi": {"+", "Madrasi"}, "#2 by Morphy": {"#2 by Morphy", ""},
	} {
		if rest, named := Cut(text); rest != want[0] || !strings.EqualFold(Join(named), want[1]) {
			t.Errorf("%s gives %q and %q", text, rest, Join(named))
		}
	}
}

func TestNoTwoWalksShareAFigure(t *testing.T) {
	setup, _ := Recipe{Draft: ParseList("Ka1/Gb1/Mc1/LId1/EAe1/Nf1/ROg1 v Kh8/nGa8", 0, 0)}.Setup()
	figures := map[string]bool{}
	for _, man := range Legend(setup) {
		figures[man.Figure] = true
	}
	if len(figures) != 6 || len(Legend(setup)) != 6 {
		t.Errorf("six walks have the legend %v", Legend(setup))
	}
}

func TestAnUnknownManIsDrawnButNotPlayed(t *testing.T) {
	draft := ParseList("Ka1/Gb2 v Kh7", 0, 0)
	draft.Men[rules.SquareAt(4, 4)] = rules.Piece{Letter: UnknownWalk("15")}
	if setup, err := (Recipe{Draft: draft}).Setup(); err == nil || !strings.Contains(err.Error(), `"15"`) || len(Legend(setup)) != 2 {
		t.Errorf("%v, %v", setup, err)
	}
}
