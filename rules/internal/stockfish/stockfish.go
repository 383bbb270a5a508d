// Package stockfish reads Fairy-Stockfish's variants.ini, and translates a game
// into the text of one of our own definitions.
package stockfish

import (
	_ "embed"
	"path/filepath"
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

const maxAncestors = 100

// Shelf is the games that a file can name: the engine's own, and then its sections. It never changes.
type Shelf struct {
	file     *source.File
	ours     definition.Parents // our built-in games, which lend their looks
	sections []inifile.Section
	builtins int            // how many of the sections are built in
	first    map[string]int // the engine keeps the first game of each name
}

var builtinSections = sync.OnceValue(func() []inifile.Section {
	return inifile.Parse(strings.ReplaceAll(builtinTable, "; ", "\n"))
})

// Open finds the file's sections. Their faults are reported only when they are read.
func Open(file *source.File, ours definition.Parents) *Shelf {
	s := &Shelf{file, ours, slices.Concat(builtinSections(), inifile.Parse(file.Text)), len(builtinSections()), map[string]int{}}
	for i, section := range slices.Backward(s.sections) {
		s.first[section.Name.Text] = i
	}
	return s
}

// Read translates a game; the only section, if the name is "". The definition is
// nil if there is an error, which is then placed in the file.
func (s *Shelf) Read(name string) (def *spec.Definition, text string, faults []diag.Diagnostic) {
	exact, _ := s.Find(name)
	if exact == "" {
		return nil, "", []diag.Diagnostic{s.unknown(name)}
	}
	g := s.game(s.first[exact])
	if diag.Count(g.faults, diag.Error) == 0 {
		def, text = translate(g, s.ours)
	}
	diag.Sort(g.faults)
	return def, text, g.faults
}

// Find returns a game's exact name, or "". It allows any case, spacing or
// punctuation, the word "chess" after the name, and the titles of built-in games.
func (s *Shelf) Find(name string) (exact string, isSection bool) {
	if name == "" && len(s.sections) == s.builtins+1 {
		return s.sections[s.builtins].Name.Text, true
	}
	folded := definition.Fold(name)
	isFolded := func(text, want string) bool { return want != "" && definition.Fold(text) == want }
	for _, matches := range []func(inifile.Section) bool{
		func(c inifile.Section) bool { return c.Name.Text == name },
		func(c inifile.Section) bool {
			return strings.HasSuffix(name, "+") && isFolded(c.Name.Text, folded+"plus")
		},
		func(c inifile.Section) bool { return isFolded(c.Name.Text, folded) },
		func(c inifile.Section) bool { return isFolded(c.Name.Text, strings.TrimSuffix(folded, "chess")) },
		func(c inifile.Section) bool { return isFolded(c.Title, folded) },
	} {
		if i := slices.IndexFunc(s.sections, func(c inifile.Section) bool { return !isHidden(c) && matches(c) }); i >= 0 {
			return s.sections[i].Name.Text, i >= s.builtins
		}
	}
	return "", false
}

func isHidden(c inifile.Section) bool { return c.Name.Text == "" || c.Name.Text[0] == '.' }

func (s *Shelf) unknown(name string) diag.Diagnostic {
	var names []string
	for _, section := range s.sections {
		if !isHidden(section) {
			names = append(names, section.Name.Text)
		}
	}
	d := diag.AtPlace(source.Place{File: s.file.Name}, diag.BadDefinition, "no section is called %q, nor any game of Fairy-Stockfish's own", name)
	d.Hints = []string{"`boardpress variants " + s.file.Name + "` lists the sections"}
	if name == "" {
		d.Message = "put # and the game's name after the file's, as in " + filepath.Base(s.file.Name) + "#" + names[len(names)-1]
	} else if near, ok := naming.Nearest(name, names); ok {
		d.Hints = []string{"did you mean " + near + "?"}
	}
	return d
}

// game applies a section after its ancestors, and no other.
func (s *Shelf) game(index int) *game {
	var line []int
	for i, found := index, true; found; {
		line = append(line, i)
		child := i
		i, found = s.first[s.sections[i].Parent.Text]
		found = found && i < child && s.sections[child].Parent.Text != "" && (i >= s.builtins || child < s.builtins || !isHidden(s.sections[i]))
	}
	g := &game{}
	if len(line) > maxAncestors {
		g.file = s.file
		g.report(s.sections[index].Name.Span, "this game has more than the limit of %d ancestors", maxAncestors)
		return g
	}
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
