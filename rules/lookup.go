package rules

import (
	"fmt"
	"maps"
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

// UnknownVariantError is the error of Lookup.
type UnknownVariantError struct {
	Name    string
	Nearest string // the identifier likeliest to have been meant, or ""
}

func (e *UnknownVariantError) Error() string {
	if e.Nearest != "" {
		return fmt.Sprintf("no variant is called %q; did you mean %s?", e.Name, e.Nearest)
	}
	return fmt.Sprintf("no variant is called %q", e.Name)
}

// Lookup returns a built-in variant by its identifier or one of its names, in any
// case, spacing or punctuation. It always returns the same pointer for a variant.
// The name of a game with castling, followed by 960, gives its shuffle form.
func Lookup(name string) (*Variant, error) {
	if v := builtinCalled(name); v != nil {
		return v, nil
	}
	if plain, found := strings.CutSuffix(definition.Fold(name), shuffleSuffix); found {
		if v := builtinCalled(plain); v != nil && v.spec.Castling.Allowed && v.spec.Shuffle == spec.FixedArray {
			return v.form(shuffled), nil
		}
	}
	nearest, _ := naming.Nearest(definition.Fold(name), slices.Sorted(maps.Keys(builtinNames())))
	return nil, &UnknownVariantError{name, builtinNames()[nearest]}
}

// LookupAmong is Lookup, but first tries the user's own variants, and then the other
// sections of any variants.ini that one of them was read from. If there is such a file,
// the games that Fairy-Stockfish has built in are tried last.
func LookupAmong(name string, own ...*Variant) (*Variant, error) {
	for _, v := range own {
		if v != nil && v.IsNamed(name) {
			return v, nil
		}
	}
	ours, err := Lookup(name)
	var last *iniFile
	for _, v := range own {
		if v == nil || v.ini == nil || name == "" {
			continue
		}
		if exact, isSection := v.ini.Find(name); isSection {
			return v.ini.playable(exact)
		} else if exact != "" {
			last = v.ini
		}
	}
	if err != nil && last != nil {
		return last.playable(name)
	}
	return ours, err
}

func builtinCalled(name string) *Variant {
	for _, form := range nameForms(name) {
		if v := builtin(form); v != nil {
			return v
		}
		if id, found := builtinNames()[form]; found {
			return builtin(id)
		}
	}
	return nil
}

// Chess returns orthodox chess, the default variant.
func Chess() *Variant { return builtin("chess") }

// Variants returns the built-in variants, in order of identifier.
func Variants() []*Variant {
	var all []*Variant
	for _, id := range definition.BuiltinIDs() {
		all = append(all, builtin(id))
	}
	return all
}

// Listing is a built-in variant's entry in a list of them.
type Listing struct{ ID, Name string }

// Listings names the variants that Variants returns. It is much quicker, since it loads none.
func Listings() []Listing {
	var all []Listing
	for _, id := range definition.BuiltinIDs() {
		all = append(all, Listing{id, definition.BuiltinName(id)})
	}
	return all
}

// Caveat returns that of the variant.
func (l Listing) Caveat() string {
	if !definition.MayHaveCaveat(l.ID) {
		return ""
	}
	return builtin(l.ID).Caveat()
}

// Diagnostic is a fault in a definition file, with its place.
type Diagnostic = diag.Diagnostic

// ReadDefinition reads a variant's YAML file, in any common encoding. Its parent is
// one of known, or else a built-in variant. The variant is nil if there is an error.
//
// If file is of the form "variants.ini#name", raw is a file of Fairy-Stockfish's, and the
// variant is that section of it, or the game of that name that the engine has built in.
func ReadDefinition(file string, raw []byte, known ...*Variant) (*Variant, []Diagnostic) {
	file, section, isINI := inifile.Split(file)
	text, err := source.Decode(file, raw)
	if err != nil {
		return nil, []Diagnostic{diag.AtPlace(source.Place{File: file}, diag.NotText, "%v", err)}
	}
	if isINI {
		return openINI(text).variant(section)
	}
	def, faults := definition.Read(text, parentsAmong(known), false)
	faults = append(faults, diag.OfEncoding(file, text.Uncertain)...)
	if def == nil {
		return nil, faults
	}
	return newVariant(def, text.Text), faults
}

func parentsAmong(known []*Variant) definition.Parents {
	return func(name string) (*spec.Definition, error) {
		latestFirst := slices.Clone(known)
		slices.Reverse(latestFirst)
		v, err := LookupAmong(name, latestFirst...)
		if err != nil {
			return nil, err
		}
		return v.spec, nil
	}
}

// nameForms returns a name folded, and with the word "chess" taken off or put on.
func nameForms(name string) []string {
	folded := definition.Fold(name)
	if folded == "" {
		return nil
	}
	forms := []string{folded, strings.TrimSuffix(folded, "chess"), folded + "chess"}
	if strings.HasSuffix(strings.TrimSpace(name), "+") { // Shinobi+ is not Shinobi
		return append([]string{folded + "plus"}, forms...)
	}
	return forms
}

// loaded holds the built-in variants that have been asked for, by identifier.
var loaded sync.Map

// builtin returns nil if there is no such identifier.
func builtin(id string) *Variant {
	if v, found := loaded.Load(id); found {
		return v.(*Variant)
	}
	text, found := definition.Builtin(id)
	if !found {
		return nil
	}
	def, faults := definition.Read(source.New(id+".yaml", text), parentsAmong(nil), true)
	if def == nil {
		panic(faults[0]) // a test reads every built-in file
	}
	v, _ := loaded.LoadOrStore(id, newVariant(def, text))
	return v.(*Variant)
}

// builtinNames maps every folded name to its identifier.
var builtinNames = sync.OnceValue(func() map[string]string {
	ids := map[string]string{}
	for _, id := range definition.BuiltinIDs() {
		for _, name := range append(definition.BuiltinNames(id), id) {
			ids[definition.Fold(name)] = id
		}
	}
	return ids
})
