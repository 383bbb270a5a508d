package stockfish

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/boardpress/boardpress/internal/base/naming"
	"github.com/boardpress/boardpress/rules/internal/definition"
	"github.com/boardpress/boardpress/rules/internal/spec"
)

// look is what a man is called, and how it is drawn.
type look struct{ name, figure string }

// wellKnown are the men that the engine has no slot for, but that are known by their moves.
var wellKnown = [...]struct{ betza, name, figure string }{
	{"NN", "nightrider", ""}, {"gQ", "grasshopper", ""}, {"C", "camel", "knight-90"}, {"Z", "zebra", "knight-270"},
	{"NC", "wildebeest", "unicorn"}, {"D", "dabbaba", "siege-tower"}, {"mBcpB", "vao", "bishop-270"}, {"mQcpQ", "leo", "queen-270"},
	{"pQ", "lion", ""}, {"WAD", "champion", "captain"}, {"FC", "wizard", "shaman"}, {"mQ", "queen", ""}, {"mN", "knight", ""},
	{"fWfF", "sergeant", "soldier"}, {"FDH", "lion", ""},
}

// boardFigures are the first figures of pieceToCharTable, in which a man's place says how it is drawn.
const boardFigures = "pawn knight bishop rook queen fers elephant archbishop chancellor rook-180 commoner cannon nightrider cardinal crowned-rook"

// looks names the men and draws the board: as in our own game of that name or family, if there is one.
func (t *translator) looks() {
	family := t.family()
	looks := map[*man]look{}
	for _, turn := range []func(*man) (look, bool){ // who has the best claim to a name or a figure
		func(m *man) (look, bool) { return t.borrowedLook(m, family) },
		func(m *man) (look, bool) {
			return t.ownLook(m, looks), !m.kind.isCustom() && m.base == 0 && (m.kind != pawn || t.startsWith(m.letter))
		},
		func(m *man) (look, bool) { return t.ownLook(m, looks), true },
	} {
		for _, m := range t.men {
			if _, isDone := looks[m]; !isDone {
				if l, chooses := turn(m); chooses {
					looks[m] = l
				}
			}
		}
	}
	for m, l := range looks {
		_, isImplied := naming.ParseFigure(l.name)
		t.set(m.key("name"), when(l.name != m.letter, l.name))
		t.set(m.key("figure"), when(l.figure != l.name && (isImplied || l.figure != naming.Disc), l.figure))
		t.set(m.key("written"), t.written(m))
	}
	t.drawBoard(family)
	// The engine marks no check on a man that is only pseudo-royal, and misses some by a hopping king.
	t.setIf(t.isChanged("extinctionPseudoRoyal") || t.pieces[king].movesAs == firstCustom, "notation.optional-checks", "true")
}

// written returns the letters of the engine's scores, in which a promoted man is what it has become.
func (t *translator) written(m *man) string {
	p := t.pieces[m.kind]
	switch {
	case m.base != 0:
		return cmp.Or(p.synonym, p.letter)
	case p.synonym != "":
		return list(p.synonym, m.letter)
	}
	return ""
}

// family returns our built-in games that this one is, or descends from, nearest first.
func (t *translator) family() (family []*spec.Definition) {
	template := t.word("variantTemplate")
	if template == "shogi" && t.pieces[gold].letter == "" || !slices.Contains([]string{"shogi", "xiangqi", "janggi"}, template) {
		template = ""
	}
	for _, name := range append(slices.Clone(t.lineage), template) {
		if name == ".xiangqi" && template == "janggi" {
			name = template
		}
		if _, isOurs := definition.Builtin(definition.Fold(name)); isOurs && name != "chess" {
			def, _ := t.ours(name) // it is there
			family = append(family, def)
		}
	}
	if template == "shogi" { // its men are all tiles, whatever it inherits
		return slices.DeleteFunc(family, func(def *spec.Definition) bool { return !def.Notation.Shogi })
	}
	return family
}

func (t *translator) printedName() string {
	if t.isBuiltin {
		return t.title
	}
	if def, err := t.ours(t.name); err == nil && def.ID == definition.Fold(t.name) {
		return def.Name
	}
	first, size := utf8.DecodeRuneInString(t.name)
	return string(unicode.ToUpper(first)) + t.name[size:]
}

// borrowedLook finds a man of the family with the letter and the move; or with the move, and a letter that is
// not in use here. Failing that, a man of a shogi game, or of the engine's own Janggi games, goes by its letter.
func (t *translator) borrowedLook(m *man, family []*spec.Definition) (look, bool) {
	isNamesake := func(other *spec.Man) bool {
		return other.Letter == m.letter || slices.Contains(other.Written, m.letter)
	}
	movesAlike := func(other *spec.Man) bool { return maps.Equal(stepsOf(other), m.moves.always.steps()) }
	template := t.word("variantTemplate")
	goesByLetter := template == "shogi" && !m.kind.isCustom() || t.pieces[m.kind].builtin != "" && (template == "shogi" || template == "janggi")
	tests := []func(*spec.Man) bool{
		func(other *spec.Man) bool { return isNamesake(other) && movesAlike(other) },
		func(other *spec.Man) bool {
			isFree := m.base == 0 && t.manLettered(other.Letter) == nil || m.base != 0 && other.Letter[0] != '+'
			return isFree && movesAlike(other)
		},
		func(other *spec.Man) bool { return goesByLetter && isNamesake(other) },
	}
	for _, def := range family {
		for _, fits := range tests {
			for i := range def.Men {
				if other := &def.Men[i]; fits(other) {
					return look{other.Name, other.Figure}, true
				}
			}
		}
	}
	return look{}, false
}

// steps tells men apart well enough for their looks: by their directions, and whether they go on along them.
func (all lines) steps() map[line]bool {
	steps := map[line]bool{}
	for l := range all {
		if l.way < riding {
			l.way = leaping
		}
		steps[l] = true
	}
	return steps
}

func stepsOf(man *spec.Man) map[line]bool {
	var text []string
	for _, m := range man.Moves {
		if m.To == nil && !m.First && (m.From == nil || !strings.Contains(m.Betza, "m")) {
			text = append(text, m.Betza)
		}
	}
	moves, _ := readBetza(strings.Join(text, " ")) // a move that the engine cannot read is none of its men's
	return moves.always.steps()
}

// ownLook avoids the names and figures that other men have, unless this is a promoted form of one.
func (t *translator) ownLook(m *man, taken map[*man]look) look {
	names, figures := map[string]bool{}, map[string]bool{}
	for _, l := range taken {
		names[l.name], figures[l.figure] = true, true
	}
	var candidates []look
	switch pawns := t.settings["promotionPawnTypesWhite"].pieces | t.settings["promotionPawnTypesBlack"].pieces; {
	case t.pieces[m.kind].letter == "K" && (m.kind == commoner || m.kind.isCustom() && t.pieces[king].letter == ""):
		candidates = append(candidates, look{"king", ""})
	case m.kind.isCustom() && (pawns.has(m.kind) || m.letter == "P"):
		candidates = append(candidates, look{"pawn", ""})
	}
	candidates = append(candidates, t.looksByMove(m)...)
	if orthodox := strings.Index("PNBRQ", m.letter); orthodox >= 0 && m.kind.isCustom() && t.isBuiltin {
		candidates = append(candidates, look{predefined[pawn+pieceType(orthodox)].name, ""})
	}
	table := t.word("pieceToCharTable")
	if i := strings.Index(table, m.letter); i >= 0 && i < min(len(table)/2-1, len(strings.Fields(boardFigures))) && m.base == 0 {
		candidates = append(candidates, look{m.letter, strings.Fields(boardFigures)[i]})
	}
	var chosen look
	for _, c := range append(candidates, look{m.letter, naming.Disc}) {
		if c.figure = cmp.Or(c.figure, c.name); chosen.figure == "" && (!figures[c.figure] || m.base != 0) {
			chosen.figure = c.figure
		}
		if chosen.name == "" && !names[c.name] {
			chosen.name = c.name
		}
	}
	if base := t.manLettered(m.letter[1:]); base != nil && chosen.name == m.letter && taken[base].name != base.letter {
		chosen.name = "promoted " + taken[base].name
	}
	return look{chosen.name, cmp.Or(chosen.figure, naming.Disc)}
}

func (t *translator) looksByMove(m *man) (found []look) {
	if !m.kind.isCustom() {
		return []look{{predefined[m.kind].name, predefined[m.kind].figure}}
	}
	add := func(betza, name, figure string) {
		if moves, _ := readBetza(betza); name != "" && maps.Equal(moves.always, m.moves.always) {
			found = append(found, look{name, figure})
		}
	}
	for _, known := range wellKnown {
		add(known.betza, known.name, known.figure)
	}
	for _, known := range predefined[:firstCustom] {
		add(known.betza, known.name, known.figure)
	}
	return found
}

// drawBoard also takes over the ways of writing a move that depend on the board's size.
func (t *translator) drawBoard(family []*spec.Definition) {
	i := slices.IndexFunc(family, func(def *spec.Definition) bool { return def.Start.Files == t.files && def.Start.Ranks == t.ranks })
	if len(family) == 0 {
		return
	}
	def := family[max(i, 0)]
	if def.Notation.Shogi && max(t.files, t.ranks) <= 9 {
		t.set("notation.shogi", "true")
		t.set("notation.algebraic", "true")
	}
	t.setIf(def.Sides != sideNames, "sides", list(def.Sides[:]...))
	t.setIf(def.Board.Style > 0, "board.style", []string{"chequered", "plain", "points"}[def.Board.Style])
	if i < 0 {
		t.setIf(def.Board.Palace != nil && t.mobility(king) != t.everywhere(), "board.palace", t.spell(t.mobility(king)))
		return
	}
	t.setIf(def.Notation.WXF, "notation.wxf", "true")
	t.setIf(def.Notation.Janggi, "notation.janggi", "true")
	t.setIf(def.Board.River > 0, "board.river", itoa(def.Board.River))
	for j, marking := range []*spec.Region{def.Board.Palace, def.Board.Marked} {
		grids := def.RegionResolver(t.files, t.ranks).Grids(marking)
		t.setIf(marking != nil, []string{"board.palace", "board.marked"}[j], t.spell(region{squares(grids[0][:]), squares(grids[1][:])}))
	}
}
