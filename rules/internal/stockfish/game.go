package stockfish

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/boardpress/boardpress/internal/base/diag"
	"github.com/boardpress/boardpress/internal/base/inifile"
	"github.com/boardpress/boardpress/internal/base/naming"
	"github.com/boardpress/boardpress/internal/base/source"
)

// game is the engine's view of a variant: its men and its options, with all that it inherits.
type game struct {
	name, title string
	lineage     []string // its own name and its ancestors', nearest first
	ancestor    string   // the nearest of those that is built in
	isBuiltin   bool
	file        *source.File
	heading     source.Span
	pieces      [numTypes]piece
	settings    map[string]setting // those that some section has set
	faults      []diag.Diagnostic
}

// origin is the line that set something.
type origin struct {
	inifile.Entry
	builtin string // the built-in game that has the line, or "" if the user's file has it
}

type setting struct {
	value
	origin
}

// piece is a slot that has been filled.
type piece struct {
	letter, synonym string // capitals; scores use the synonym
	betza           string
	movesAs         pieceType // for a king, another type
	origin
}

func (g *game) setting(o *option) setting {
	if s, found := g.settings[o.name]; found {
		return s
	}
	return setting{value: o.initial}
}

func (g *game) typeLettered(letter string) (pieceType, error) {
	for t := pawn; t <= king && letter != ""; t++ {
		if g.pieces[t].letter == strings.ToUpper(letter) {
			return t, nil
		}
	}
	return 0, fmt.Errorf("has the letter %q, which is no man's", letter)
}

func (g *game) report(at source.Span, format string, args ...any) *diag.Diagnostic {
	return diag.Append(&g.faults, diag.At(g.file, at, diag.BadDefinition, format, args...))
}

// child applies a section. Its lines take effect in the engine's order, not in their own.
func (g *game) child(section inifile.Section, file *source.File, isBuiltin bool) *game {
	c := &game{
		name: section.Name.Text, lineage: append([]string{section.Name.Text}, g.lineage...),
		ancestor: g.ancestor, isBuiltin: isBuiltin, file: file, heading: section.Name.Span,
		pieces: g.pieces, settings: map[string]setting{}, faults: slices.Clone(g.faults),
	}
	maps.Copy(c.settings, g.settings)
	lines := c.linesOf(section)
	for t := pawn; t <= king; t++ {
		if line, found := lines[t.option()]; found {
			c.setPiece(t, line)
		}
	}
	for _, o := range options().inOrder {
		if line, found := lines[o.name]; found {
			c.set(o, line.Value.Text, line)
		}
		c.translateOldName(o.name, lines)
	}
	return c
}

// linesOf returns the last line for each option.
func (g *game) linesOf(section inifile.Section) map[string]origin {
	lines := map[string]origin{}
	for _, entry := range section.Entries {
		line, name := origin{Entry: entry}, sideLast(entry.Key.Text)
		if g.isBuiltin {
			line.builtin = g.name
		}
		isKnown := options().byName[name] != nil && (g.isBuiltin || name[0] != '.') || typeCalled(name) != anyPiece
		switch {
		case entry.Malformed:
			g.report(entry.Key.Span, `this line is not of the form "option = value"; a comment begins with #`)
		case !isKnown:
			g.reportUnknown(entry.Key)
		case entry.Value.Text != "": // the engine passes over a line without a value
			lines[name] = line
			g.warnIfMisread(name, entry)
		}
	}
	return lines
}

// warnIfMisread tells of spacing that is harmless here, but makes the engine play another game.
func (g *game) warnIfMisread(name string, entry inifile.Entry) {
	o := options().byName[name]
	needsBareEnd := entry.Value.Text == "true" || o != nil && o.kind == "choice" || name == "king" && len(entry.Value.Text) == 1
	isCommentedMove := o == nil && strings.Contains(entry.Value.Text, ":") && strings.TrimSpace(entry.After) != ""
	if entry.Loose || entry.After != "" && needsBareEnd || isCommentedMove {
		d := g.report(entry.Key.Span, "%s is played as it is written, but Fairy-Stockfish would misread this line", entry.Key.Text)
		d.Severity, d.Hints = diag.Warning, []string{"that engine allows no indent, no tab before the =, and nothing after the value"}
	}
}

// sideLast turns mobilityRegionWhiteRook into mobilityRegionRookWhite.
func sideLast(key string) string {
	for _, side := range sideNames {
		if man, found := strings.CutPrefix(key, "mobilityRegion"+side); found {
			return "mobilityRegion" + man + side
		}
	}
	if strings.HasPrefix(key, "mobilityRegion") {
		return ""
	}
	return key
}

func (g *game) reportUnknown(key inifile.Text) {
	var names []string
	for _, o := range options().inOrder {
		if sideLast(o.name) != "" && o.name[0] != '.' {
			names = append(names, o.name)
		}
	}
	for t := pawn; t <= king; t++ {
		man := strings.TrimPrefix(t.mobilityOption(), "mobilityRegion")
		names = append(names, t.option(), "mobilityRegionWhite"+man, "mobilityRegionBlack"+man)
	}
	d := g.report(key.Span, "%s is not an option that boardpress knows, so the game cannot be played", key.Text)
	if near, ok := naming.Nearest(key.Text, names); ok {
		d.Hints = []string{"did you mean " + near + "?"}
	}
}

func (g *game) set(o *option, text string, line origin) {
	if o.kind == "means" {
		for _, name := range o.words {
			g.set(options().byName[name], text, line)
		}
		return
	}
	v, err := o.parse(text, g)
	if err == nil {
		g.settings[o.name] = setting{v, line}
	} else if at := g.file.Place(line.Value.Span.Start); !slices.ContainsFunc(g.faults, func(d diag.Diagnostic) bool { return d.Line == at.Line && d.Column == at.Column }) {
		g.report(line.Value.Span, "%s %v", line.Key.Text, err)
	}
}

// translateOldName turns an option that the engine has given up into those that replaced it.
func (g *game) translateOldName(name string, lines map[string]origin) {
	line, found := lines[name]
	if !found {
		return
	}
	number := func(name string) int { return g.setting(options().byName[name]).number }
	b := board{maxFiles, number("maxRank")}
	setRegion := func(stem string, r region) {
		for side, sideName := range sideNames {
			g.settings[stem+sideName] = setting{value{squares: r[side]}, line}
		}
	}
	_, hasHighest := lines["doubleStepRank"]
	switch {
	case name == "promotionRank":
		setRegion("promotionRegion", b.ranksFrom(number(name), b.ranks))
	case name == "doubleStepRank": // the engine then does not read doubleStepRankMin
		setRegion("doubleStepRegion", b.ranksFrom(2, number(name)))
	case name == "doubleStepRankMin" && !hasHighest:
		setRegion("doubleStepRegion", b.ranksFrom(number(name), 2))
	case name == "doubleStepRankMin":
	case name == "dropOnTop" && line.Value.Text == "true":
		g.settings["enclosingDrop"] = setting{value{word: "top"}, line}
	case name != "dropOnTop":
		return
	}
	delete(g.settings, name)
}

func (g *game) setPiece(t pieceType, line origin) {
	text := line.Value.Text
	if text == "-" {
		g.removePiece(t)
		return
	}
	p := piece{letter: strings.ToUpper(text[:1]), betza: predefined[t].betza, movesAs: t, origin: line}
	rest := text[1:]
	betza, hasMoves := strings.CutPrefix(strings.TrimSpace(rest), ":")
	switch {
	case p.letter < "A" || p.letter > "Z":
		g.report(line.Value.Span, "%s takes a letter from a to z, or - to remove the man", line.Key.Text)
		return
	case g.isBuiltin && strings.HasPrefix(rest, "/"):
		p.synonym = strings.ToUpper(rest[1:])
	case g.isBuiltin && typeCalled(betza) != anyPiece:
		p.movesAs = typeCalled(betza)
		p.betza = predefined[p.movesAs].betza
	case hasMoves && (t.isCustom() || t == king):
		p.betza, p.movesAs = strings.TrimSpace(betza), firstCustom
	case t.isCustom():
		g.report(line.Value.Span, "%s takes a letter, a colon and a move, as in c:NC", line.Key.Text)
		return
	case rest != "":
		g.report(line.Value.Span, "%s takes only a letter; a man with a move of its own is a customPiece", line.Key.Text)
		return
	}
	if old, err := g.typeLettered(p.letter); err == nil {
		g.removePiece(old)
	}
	g.pieces[t] = p
	if t.isCustom() && strings.Contains(p.betza, "e") {
		g.changePieces("enPassantTypes", func(set pieceSet) pieceSet { return set | t.set() })
	}
}

func (g *game) removePiece(t pieceType) {
	g.pieces[t] = piece{}
	g.changePieces("promotionPieceTypes", func(set pieceSet) pieceSet { return set &^ t.set() })
}

func (g *game) changePieces(stem string, change func(pieceSet) pieceSet) {
	for _, side := range sideNames {
		s := g.setting(options().byName[stem+side])
		s.pieces = change(s.pieces)
		g.settings[stem+side] = s
	}
}
