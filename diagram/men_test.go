package diagram_test

import (
	"strings"
	"testing"

	"github.com/boardpress/boardpress/internal/base/naming"
	"github.com/boardpress/boardpress/rules"
)

func TestEveryManOfABuiltInGameHasItsOwnFigure(t *testing.T) {
	for _, v := range rules.Variants() {
		owners := map[naming.Figure]string{}
		for _, man := range v.Men() {
			name, _ := naming.ParseFigure(man.Figure)
			if name.Base == naming.Disc {
				t.Errorf("in %s the %s has no figure", v.ID(), man.Name)
			}
			// A promoted man may become another of the game's men, and look like it.
			if other, taken := owners[name]; taken && !strings.HasPrefix(man.Letter, "+") {
				t.Errorf("in %s the %s looks like the %s", v.ID(), man.Name, other)
			}
			owners[name] = man.Name
		}
	}
}
