// Package stockfish reads Fairy-Stockfish's variants.ini, and translates a game
// into the text of one of our own definitions.
package stockfish

import (
	_ "embed"
	"slices"
	"strings"
	"sync"

	"github.com/boardpress/boardpress/internal/base/diag"
	"github.com/boardpress/boardpress/internal/base/inifile"
	"github.com/boardpress/boardpress/internal/base/naming"
	"github.com/boardpress/boardpress/internal/base/source"
	"github.com/boardpress/boardpress/rules/internal/definition"
	"github.com/boardpress/boardpress/rules/internal/spec"
)

//go:embed builtin.ini
var builtinTable string

// Read translates a section of the file, or a game that the engine has built in.
// The definition is nil if there is an error, which is then placed in the file.
func Read(file *source.File, name string) (def *spec.Definition, text string, faults []diag.Diagnostic) {
	g := newShelf(file).find(name)
	if diag.Count(g.faults, diag.Error) == 0 {
		def, text = translate(g)
	}
	diag.Sort(g.faults)
	return def, text, g.faults
}

// shelf is the games that a file can name: the engine's own, and then its sections.
type shelf struct {
	file     *source.File
	sections []inifile.Section
	builtins int            // how many of the sections are built in
	first    map[string]int // the engine keeps the first game of each name
}

var builtinSections = sync.OnceValue(func() []inifile.Section {
	return inifile.Parse(strings.ReplaceAll(builtinTable, "; ", "\n"))
})

func newShelf(file *source.File) *shelf {
	s := &shelf{file, slices.Concat(builtinSections(), inifile.Parse(file.Text)), len(builtinSections()), map[string]int{}}
	for i, section := range slices.Backward(s.sections) {
		s.first[section.Name.Text] = i
	}
	return s
}

// find tries the very name, and then any case, spacing or punctuation, and the titles of built-in games.
func (s *shelf) find(name string) *game {
	if i, found := s.first[name]; found && !strings.HasPrefix(name, ".") {
		return s.game(i)
	}
	var names []string
	for _, section := range s.sections {
		if !strings.HasPrefix(section.Name.Text, ".") {
			names = append(names, section.Name.Text)
		}
	}
	folded := definition.Fold(name)
	for _, form := range []string{folded, strings.TrimSuffix(folded, "chess")} {
		if i := slices.IndexFunc(names, func(n string) bool { return definition.Fold(n) == form }); i >= 0 && form != "" {
			return s.game(s.first[names[i]])
		}
	}
	if i := slices.IndexFunc(builtinSections(), func(b inifile.Section) bool { return definition.Fold(b.Title) == folded }); i >= 0 && folded != "" {
		return s.game(i)
	}
	return s.unknown(name, names)
}

func (s *shelf) unknown(name string, names []string) *game {
	d := diag.AtPlace(source.Place{File: s.file.Name}, diag.UnknownVariant, "no section is called %q, nor any game of Fairy-Stockfish's own", name)
	if name == "" {
		d.Message = "say which game is meant, as in " + s.file.Name + "#" + names[len(names)-1]
	} else if near, ok := naming.Nearest(name, names); ok {
		d.Hints = []string{"did you mean " + near + "?"}
	}
	return &game{faults: []diag.Diagnostic{d}}
}

// game applies a section after its ancestors, and no other.
func (s *shelf) game(index int) *game {
	var line []int
	for i, found := index, true; found; {
		line = append(line, i)
		child := i
		i, found = s.first[s.sections[i].Parent.Text]
		found = found && i < child && s.sections[child].Parent.Text != ""
	}
	g := &game{}
	for _, i := range slices.Backward(line) {
		section, isOrphan := s.sections[i], g.lineage == nil && s.sections[i].Parent.Text != ""
		g = g.child(section, s.file, i < s.builtins)
		switch {
		case g.isBuiltin:
			g.title, g.ancestor, g.heading = section.Title, g.name, source.Span{}
		case section.Unclosed:
			g.report(section.Name.Span, "this heading lacks its closing ]")
		case isOrphan:
			g.report(section.Parent.Span, "the parent %s is neither an earlier section nor a game of Fairy-Stockfish's own", section.Parent.Text)
		}
	}
	for _, later := range s.sections[max(index+1, s.builtins):] {
		if later.Name.Text == g.name {
			g.report(later.Name.Span, "there is already a game called %s, so this section is not used, as in Fairy-Stockfish", g.name).Severity = diag.Warning
		}
	}
	return g
}
