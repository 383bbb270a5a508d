// Package definition reads a variant's YAML file. The built-in variants are
// such files too.
package definition

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"github.com/boardpress/boardpress/internal/base/diag"
	"github.com/boardpress/boardpress/internal/base/source"
	"github.com/boardpress/boardpress/internal/base/yamlfile"
	"github.com/boardpress/boardpress/rules/internal/fen"
	"github.com/boardpress/boardpress/rules/internal/mechanism"
	"github.com/boardpress/boardpress/rules/internal/spec"
)

type (
	value  = yamlfile.Value
	fields = yamlfile.Fields
)

// Parents finds the game that a file inherits from.
type Parents func(name string) (*spec.Definition, error)

type reader struct {
	*spec.Definition
	doc      *yamlfile.Document
	file     *source.File
	keys     map[string]value // the keys that this file has, such as "drops" and "drops.on"
	bound    []binding
	deferred []func()     // checks that need the whole file
	placed   []placedTerm // squares that must be on the board
}

// Read reads a definition. The game is nil if there is an error. Unless the
// file is trusted, it also makes sure that the game can be played.
func Read(file *source.File, parents Parents, trusted bool) (*spec.Definition, []diag.Diagnostic) {
	r := reader{Definition: spec.New(mechanism.All()), doc: yamlfile.Parse(file), file: file, keys: map[string]value{}}
	steps := []func(){func() { r.inherit(parents) }, r.readKeys, r.complete}
	if !trusted {
		steps = append(steps, r.checkMen, r.checkCombinations, r.checkStart)
	}
	for _, step := range steps {
		if !r.failed() {
			step()
		}
	}
	diag.Sort(r.doc.Diagnostics)
	if r.failed() {
		return nil, r.doc.Diagnostics
	}
	return r.Definition, r.doc.Diagnostics
}

func (r *reader) failed() bool { return diag.Count(r.doc.Diagnostics, diag.Error) > 0 }

// reportAtKeys reports at the last of those keys in the file, or at its top if it has none of them.
func (r *reader) reportAtKeys(keys []string, format string, args ...any) {
	at, found := r.keys["parent"]
	if !found {
		at = r.doc.Root
	}
	start := -1
	for _, key := range keys {
		if v, ok := r.keys[key]; ok && v.Span().Start > start {
			at, start = v, v.Span().Start
		}
	}
	at.Report(diag.BadDefinition, format, args...)
}

// read is Value.Read, with the mechanisms' keys added, and remembers where each key was.
func (r *reader) read(v value, prefix string, keys fields) {
	if v.IsMap() {
		for _, pair := range v.Pairs() {
			if !pair.Key.IsMap() && !pair.Key.IsList() && !pair.Value.IsEmpty() {
				r.keys[prefix+yamlfile.FoldKey(pair.Key.Text())] = pair.Key
			}
		}
	}
	r.addBound(keys, prefix)
	v.Read(keys)
}

func (r *reader) inherit(parents Parents) {
	for _, pair := range r.doc.Root.Pairs() {
		if yamlfile.FoldKey(pair.Key.Text()) != "parent" || pair.Value.IsEmpty() {
			continue
		}
		if parent, err := parents(pair.Value.Text()); err != nil {
			pair.Value.Report(diag.BadDefinition, "%v", err)
		} else {
			r.Definition = parent.Child()
		}
	}
}

func (r *reader) readKeys() {
	r.bindMechanisms()
	var start, size value
	r.read(r.doc.Root, "", fields{
		"parent":     func(value) {},
		"id":         func(v value) { r.ID = Fold(v.Text()) },
		"name":       text(&r.Name),
		"aliases":    texts(&r.Aliases),
		"caveat":     text(&r.Caveat),
		"notes":      texts(&r.Notes),
		"sources":    texts(&r.Sources),
		"rules":      func(v value) { r.RulesUnknown = v.Choice("known", "unknown") == 1 },
		"sides":      r.readSides,
		"start":      func(v value) { start = v },
		"shuffle":    choice(&r.Shuffle, "none", "mirrored", "separate"),
		"board":      func(v value) { size = r.readBoard(v) },
		"regions":    r.readRegions,
		"men":        r.readMen,
		"castling":   r.readCastling,
		"check":      r.readCheck,
		"capture":    r.readCapture,
		"captives":   r.readCaptives,
		"drops":      r.readDrops,
		"effects":    r.section("effects."),
		"conditions": r.section("conditions."),
		"turns":      r.section("turns."),
		"ends":       r.readEnds,
		"notation":   r.readNotation,
	})
	for _, check := range r.deferred {
		check()
	}
	r.Settle() // for the dialect of the start
	r.readStart(start)
	r.checkSize(size)
}

func (r *reader) readSides(v value) {
	names := textsOf(v)
	if len(names) != 2 || slices.Contains(names, "") {
		v.Report(diag.BadValue, "sides takes two names, that of the side in capitals first: [Red, Black]")
		return
	}
	r.Sides = [2]string(names)
}

func (r *reader) readStart(v value) {
	if v.IsEmpty() {
		if r.Start == nil {
			r.reportAtKeys(nil, `a game needs a "start" position, or a "parent" to take one from`)
		}
		return
	}
	dialect := r.Dialect()
	dialect.Hands = false
	start, err := fen.Parse(v.Text(), dialect)
	if err != nil {
		r.reportIn(v, err)
		return
	}
	if old := r.Start; old != nil && (old.Files != start.Files || old.Ranks != start.Ranks) && !r.has("board.any-size") {
		r.Board.AnySize = false
	}
	if start.Castling.Text == "-" && !r.has("castling") && !r.Castling.AfterDrop {
		r.Castling.Allowed = false
	}
	r.Start = start
	r.keys["start"] = v
}

func (r *reader) has(key string) bool {
	_, found := r.keys[key]
	return found
}

// complete fills in what was left out, and forgets men that the file has removed.
func (r *reader) complete() {
	stem := source.Composed(path.Base(strings.ReplaceAll(r.file.Name, `\`, "/")))
	stem = strings.TrimSuffix(stem, path.Ext(stem))
	r.Name = cmp.Or(r.Name, stem)
	r.ID = cmp.Or(r.ID, Fold(stem), Fold(r.Name))
	for i := range r.Men {
		man := &r.Men[i]
		man.Promotions = slices.Clone(man.Promotions)
		for j := range man.Promotions {
			man.Promotions[j].To = r.Existing(man.Promotions[j].To)
		}
	}
	r.completeStart()
	r.Settle()
}

// completeStart gives the start's men their FEN letters.
func (r *reader) completeStart() {
	start := *r.Start
	if !r.has("start") {
		start = *start.WithoutSpans()
	}
	r.Start = &start
	if start.Castling.Text == "-" && slices.ContainsFunc(r.Men, func(m spec.Man) bool { return m.HasFirstMove() }) {
		start.Castling = fen.Field{} // that field records first moves too, and none has been made
	}
	for _, men := range [][]fen.Symbol{start.Cells, start.Hands, start.Prisons} {
		for i, p := range men {
			switch found := r.FindWritten(p.Letter); {
			case !p.IsMan():
			case found >= 0:
				men[i].Letter = r.Men[found].Letter
			case r.has("start"):
				r.reportIn(r.keys["start"], fen.Errorf(p.Span, `no man has the letter %s: add it under "men"`, p.Letter))
				return
			default:
				r.reportAtKeys([]string{"men"}, `the parent's start position has the man %s: give a "start" without it`, p.Letter)
				return
			}
		}
	}
}
