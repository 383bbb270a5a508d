package definition

import (
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/boardpress/boardpress/internal/base/source"
	"github.com/boardpress/boardpress/rules/internal/engine"
	"github.com/boardpress/boardpress/rules/internal/setup"
	"github.com/boardpress/boardpress/rules/internal/spec"
)

// Most of these conditions promise that quiet moves may be judged, and their checks found, without playing them.
func TestQuietMovesKeepTheirPromises(t *testing.T) {
	games, err := os.ReadFile("../../testdata/rebirth.txt")
	if err != nil {
		t.Fatal(err)
	}
	chess := readBuiltin(t, "chess", true)
	for keys := range strings.Lines(string(games)) {
		text := "{parent: chess, " + strings.TrimSpace(keys) + "}"
		game, faults := Read(source.New("test.yaml", text), func(string) (*spec.Definition, error) { return chess, nil }, false)
		if game == nil {
			t.Fatal(keys, faults)
		}
		rules := engine.Compile(game, game.Start.Files, game.Start.Ranks)
		random := rand.New(rand.NewPCG(59, 3))
		for range 3 {
			fast, _, _ := setup.Build(rules, game.Start)
			slow, _, _ := setup.Build(rules.WithoutFastPaths(), game.Start)
			for range 150 {
				moves := fast.Legal(nil)
				missesCheck := func(m engine.Move) bool { return !fast.MayCheck(m) && slow.WouldCheck(m) }
				if !slices.Equal(moves, slow.Legal(nil)) || fast.Key() != slow.Key() || fast.InCheck() != slow.InCheck() || slices.ContainsFunc(moves, missesCheck) {
					t.Fatalf("%s: they differ at %s", text, setup.FEN(&slow))
				}
				if len(moves) == 0 {
					break
				}
				m := moves[random.IntN(len(moves))]
				fast.Play(m)
				slow.Play(m)
			}
		}
	}
}
