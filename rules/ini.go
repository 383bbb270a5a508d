package rules

import (
	"fmt"
	"slices"
	"sync"

	"github.com/boardpress/boardpress/internal/base/diag"
	"github.com/boardpress/boardpress/internal/base/source"
	"github.com/boardpress/boardpress/rules/internal/stockfish"
)

// iniFile is one reading of a variants.ini. It translates each game once, when it is first named.
type iniFile struct {
	*stockfish.Shelf
	read sync.Map // of func() (*Variant, []Diagnostic), by exact name
}

func openINI(file *source.File) *iniFile {
	return &iniFile{Shelf: stockfish.Open(file, parentsAmong(nil))}
}

func (f *iniFile) variant(name string) (*Variant, []Diagnostic) {
	if exact, _ := f.Find(name); exact != "" {
		name = exact
	}
	read, _ := f.read.LoadOrStore(name, sync.OnceValues(func() (*Variant, []Diagnostic) {
		def, text, faults := f.Read(name)
		if def == nil {
			return nil, faults
		}
		v := newVariant(def, text)
		v.ini = f
		return v, faults
	}))
	return read.(func() (*Variant, []Diagnostic))()
}

// playable tells a game's first error, with its place.
func (f *iniFile) playable(name string) (*Variant, error) {
	v, faults := f.variant(name)
	if v == nil {
		d := faults[slices.IndexFunc(faults, func(d Diagnostic) bool { return d.Severity == diag.Error })]
		return nil, fmt.Errorf("in %s, line %d: %s", d.File, d.Line, d.Message)
	}
	return v, nil
}
