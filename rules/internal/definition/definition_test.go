package definition

import (
	"slices"
	"strings"
	"testing"

	"github.com/boardpress/boardpress/internal/base/source"
	"github.com/boardpress/boardpress/rules/internal/engine"
	"github.com/boardpress/boardpress/rules/internal/spec"
)

func readBuiltin(t testing.TB, id string, trusted bool) *spec.Definition {
	text, _ := Builtin(id)
	parents := func(name string) (*spec.Definition, error) { return readBuiltin(t, name, true), nil }
	game, faults := Read(source.New(id+".yaml", text), parents, trusted)
	if len(faults) > 0 {
		t.Fatal(faults)
	}
	return game
}

func TestBuiltinsPassEveryCheckAndHaveTheirOwnNames(t *testing.T) {
	owners := map[string]string{}
	for _, id := range BuiltinIDs() {
		game := readBuiltin(t, id, false)
		parsed := append([]string{game.Name}, game.Aliases...)
		if !slices.EqualFunc(BuiltinNames(id), parsed, func(a, b string) bool { return Fold(a) == Fold(b) }) {
			t.Errorf("%s: the scanned names are %q, but the file says %q", id, BuiltinNames(id), parsed)
		}
		for _, name := range append(parsed, id) {
			if other, taken := owners[Fold(name)]; taken && other != id {
				t.Errorf("%s and %s are both called %s", id, other, name)
			}
			owners[Fold(name)] = id
		}
	}
}

func TestMostBuiltinsAreShort(t *testing.T) {
	long := slices.DeleteFunc(BuiltinIDs(), func(id string) bool {
		text, _ := Builtin(id)
		return strings.Count(text, "\n")-strings.Count(text, ": {name: ") < 15 // a new man needs its line
	})
	if len(long) > len(BuiltinIDs())/10 {
		t.Errorf("these have 15 lines or more, besides one for each man: %v", long)
	}
}

func BenchmarkReadChess(b *testing.B) {
	for b.Loop() {
		readBuiltin(b, "chess", true)
	}
}

func BenchmarkCompileChess(b *testing.B) {
	game := readBuiltin(b, "chess", true)
	for b.Loop() {
		engine.Compile(game, 8, 8)
	}
}
