package rules

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"slices"
	"sync"

	"github.com/boardpress/boardpress/rules/internal/definition"
	"github.com/boardpress/boardpress/rules/internal/engine"
	"github.com/boardpress/boardpress/rules/internal/explain"
	"github.com/boardpress/boardpress/rules/internal/setup"
	"github.com/boardpress/boardpress/rules/internal/spec"
)

// Variant is a game's rules. It is immutable and safe for concurrent use.
type Variant struct {
	spec       *spec.Definition
	definition string
	ini        *iniFile // that it was read from, or nil
	men        []Man
	traits     Traits
	start      func() *Position
	tables     sync.Map // of *table, by [2]int{files, ranks}
	forms      sync.Map // of *Variant, by form
}

// table is a variant compiled for one size of board.
type table struct {
	*engine.Rules
	variant *Variant
	squares [spec.MaxCells]Square
}

func newVariant(def *spec.Definition, text string) *Variant {
	v := &Variant{spec: def, definition: text, men: menOf(def), traits: traitsOf(def)}
	v.start = sync.OnceValue(func() *Position {
		t := v.table(def.Start.Files, def.Start.Ranks)
		state, _, _ := setup.Build(t.Rules, def.Start) // the loader has tried it
		return &Position{state, t}
	})
	return v
}

func (v *Variant) table(files, ranks int) *table {
	size := [2]int{files, ranks}
	if t, found := v.tables.Load(size); found {
		return t.(*table)
	}
	t := &table{Rules: engine.Compile(v.spec, files, ranks), variant: v}
	for i := range t.Cells {
		c := engine.Cell(i)
		t.squares[c] = SquareAt(t.FileOf(c)+1, t.RankOf(c)+1).OnBoard(t.BoardOf(c) + 1)
	}
	stored, _ := v.tables.LoadOrStore(size, t)
	return stored.(*table)
}

// cell reports false for a square that is not on the board.
func (t *table) cell(s Square) (engine.Cell, bool) {
	ok := s.Board() >= 1 && s.Board() <= t.Boards && s.File() <= t.Files && s.Rank() <= t.Ranks
	return t.CellAt(s.File()-1, s.Rank()-1, s.Board()-1), ok
}

// ID returns the identifier: "kingofthehill".
func (v *Variant) ID() string { return v.spec.ID }

// Name returns the name to print: "King of the Hill".
func (v *Variant) Name() string { return v.spec.Name }

// IsNamed reports whether name is the identifier or a name of v, compared as Lookup does.
func (v *Variant) IsNamed(name string) bool {
	forms := nameForms(name)
	return slices.ContainsFunc(append([]string{v.spec.ID, v.spec.Name}, v.spec.Aliases...), func(own string) bool {
		return slices.Contains(forms, definition.Fold(own))
	})
}

// Caveat returns what must be said wherever the variant is offered, such as that
// its rules are inferred. It is usually "".
func (v *Variant) Caveat() string { return v.spec.Caveat }

// Describe returns the rules in words, one paragraph to a line.
func (v *Variant) Describe() string { return explain.Describe(v.spec, v.start().FEN()) }

// Definition returns the YAML text that defines v.
func (v *Variant) Definition() string { return v.definition }

// HasRules reports whether moves can be checked. If not, positions have no legal moves.
func (v *Variant) HasRules() bool { return !v.spec.RulesUnknown }

// Traits returns what notation and diagrams must allow for.
func (v *Variant) Traits() Traits { return v.traits }

// Board returns the board and its markings.
func (v *Variant) Board() Board { return boardOf(v.spec) }

// SideName returns what the game calls a side: "White", "Red".
func (v *Variant) SideName(s Side) string { return v.spec.Sides[s&1] }

// Men returns the kinds of man, in order of Kind. The caller must not change them.
func (v *Variant) Men() []Man { return v.men }

// Man describes one kind; it is the zero Man for NoKind.
func (v *Variant) Man(k Kind) Man {
	if k == NoKind || int(k) > len(v.men) {
		return Man{}
	}
	return v.men[k-1]
}

// ManByLetter returns the man with that FEN letter, given as a capital.
func (v *Variant) ManByLetter(letter string) (Man, bool) {
	i := v.spec.Find(letter)
	return v.Man(Kind(i + 1)), i >= 0
}

// Start returns the starting position.
func (v *Variant) Start() Position { return *v.start() }

// Fingerprint returns a hash of the whole definition, with all that v inherits.
// It is for keys to stored results, and may differ from one release to the next.
func (v *Variant) Fingerprint() string {
	data, _ := json.Marshal(v.spec) // plain data, with no cycles and no unexported field
	return fmt.Sprintf("%x", sha256.Sum256(data))
}
