package fairy

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/boardpress/boardpress/internal/base/naming"
	"github.com/boardpress/boardpress/rules"
)

// army is the kinds of man in a problem's game.
type army struct {
	kinds      []Man          // in the order of the definition
	letters    map[Man]string // in FEN
	own        map[Man]bool   // those that can be on the board in this twin
	promotions []string       // the walks that a pawn may take
}

// officers are the walks that a chameleon passes through.
var officers = []string{"Q", "R", "B", "S"}

// muster finds every man that the play may need.
func (r Recipe) muster() (*army, error) {
	a := &army{letters: map[Man]string{}}
	a.own, a.promotions = r.menInPlay()
	all := maps.Clone(a.own)
	for _, twin := range r.Twins {
		men, _ := twin.menInPlay()
		maps.Copy(all, men)
	}
	for i, walk := range strings.Split("KQRBSP", "") {
		a.kinds, a.letters[Man{Walk: walk}] = append(a.kinds, Man{Walk: walk}), "KQRBNP"[i:i+1]
	}
	free := "GLMOZACDEFHIJTUVWXY" // not S, which is read as the knight
	for _, m := range slices.SortedFunc(maps.Keys(all), compareMen) {
		if m.isOrthodox() {
			continue
		}
		if free == "" {
			return nil, fmt.Errorf("its play needs %d kinds of man, which is too many", len(all))
		}
		at := max(strings.Index(free, m.Walk[:1]), 0)
		a.kinds, a.letters[m], free = append(a.kinds, m), free[at:at+1], free[:at]+free[at+1:]
	}
	return a, nil
}

func compareMen(a, b Man) int {
	return cmp.Or(cmp.Compare(a.Traits, b.Traits), len(a.Walk)-len(b.Walk), cmp.Compare(a.Walk, b.Walk))
}

// menInPlay returns the men of the diagram and all that they may become, and the walks open to a pawn.
func (r Recipe) menInPlay() (men map[Man]bool, promotions []string) {
	men = r.menInDiagram()
	clauses := slices.Concat(r.clauses()...)
	promotions = promotionsAmong(men, clauses)
	changes := slices.ContainsFunc(clauses, func(c clause) bool { return c.ChangesMen })
	for _, walk := range append([]string{"K", "P"}, slices.Concat(officers, promotions)...) {
		men[Man{Walk: walk}] = true
	}
	for _, m := range slices.Collect(maps.Keys(men)) {
		men[Man{Walk: m.Walk}] = true
		var others []string
		switch {
		case changes && m.Walk != "K":
			others = slices.Concat(promotions, officers, []string{"P"})
		case m.Traits&Chameleon != 0:
			others = slices.Concat(promotions, officers)
		case m.isPawn():
			others = promotions
		}
		for _, walk := range others {
			men[formOf(walk, m.Traits)] = true
		}
	}
	for _, c := range clauses {
		if given := slices.Index(traitWords[:], c.Gives); given >= 0 {
			for _, m := range slices.Collect(maps.Keys(men)) {
				if !m.isRoyal() {
					men[formOf(m.Walk, m.Traits|1<<given)] = true
				}
			}
		}
	}
	return men, promotions
}

// formOf gives a walk some traits, unless it is only a marker.
func formOf(walk string, traits Traits) Man {
	if walks()[walk].Marker {
		traits = 0
	}
	return Man{walk, traits}
}

func (r Recipe) menInDiagram() map[Man]bool {
	men := map[Man]bool{}
	for _, p := range r.Draft.Men {
		if m, _ := ParseMan(p.Letter); p.IsMan() {
			men[m] = true
		}
	}
	for _, c := range slices.Concat(r.clauses()...) {
		if m, isMan := ParseMan(c.Puts); isMan {
			men[m] = true
		}
		if c.Takes == takesMen {
			for _, walk := range c.arguments {
				men[Man{Walk: walk}] = true
			}
		}
	}
	return men
}

// promotionsAmong offers the officers, and the fairy walks that are in the diagram.
func promotionsAmong(men map[Man]bool, clauses []clause) []string {
	choices := slices.Clone(officers)
	for _, m := range slices.SortedFunc(maps.Keys(men), compareMen) {
		if m.Walk != "K" && !m.isPawn() && !walks()[m.Walk].NoPromotion && !slices.Contains(choices, m.Walk) {
			choices = append(choices, m.Walk)
		}
	}
	for _, c := range clauses {
		if c.Promotions {
			choices = slices.Clone(c.arguments)
		}
	}
	return slices.DeleteFunc(choices, func(walk string) bool {
		return slices.ContainsFunc(clauses, func(c clause) bool { return c.Withholds == walk })
	})
}

func (a *army) isOrthodox() bool {
	return !slices.ContainsFunc(a.kinds, func(m Man) bool { return !m.isOrthodox() })
}

func (a *army) piece(m Man, side rules.Side) rules.Piece {
	if m.Traits&Neutral != 0 {
		return rules.Piece{Letter: a.letters[m], Neutral: true}
	}
	return rules.Piece{Letter: a.letters[m], Side: side}
}

// pawnRegions are what a condition may change about every kind of pawn.
const pawnRegions = `regions: {pawn-ranks: not rank 1, double-step: rank 2, triple-step: [rank 1, not rank 1], promotion: last rank}`

// keys returns the part of a definition that gives the men.
func (a *army) keys() *yaml.Node {
	root, men := parse(pawnRegions), mapping()
	figures, listed := a.figures(), map[string][]string{}
	for _, m := range a.kinds {
		w := walkOf(m.Walk)
		keys := mapping()
		merge(keys, &w.Keys)
		set(keys, "name", scalar(strings.Join(append(m.Traits.words(), get(keys, "name").Value), " ")))
		set(keys, "figure", scalar(strings.Join(append((m.Traits&(Royal|Chameleon)).words(), figures[m.Walk]), "-")))
		set(keys, "written", list(a.written(m)...))
		for _, trait := range m.Traits.words() {
			set(keys, trait, scalar("true"))
		}
		if m.Traits != 0 {
			set(keys, "like", scalar(a.letters[Man{Walk: m.Walk}]))
		}
		set(keys, "royal", scalar(strconv.FormatBool(m.isRoyal())))
		if m.isPawn() {
			merge(keys, parse(fmt.Sprintf(`{pawn: true, moves: {betza: %s, from: pawn-ranks}, double-step: double-step, triple-step: triple-step, `+
				`en-passant: true, promotes: {to: [%s], on: promotion}}`, strings.Join(w.Pawn, " "), strings.Join(a.promotionsOf(m), ", "))))
		}
		set(men, a.letters[m], keys)
		if w.Listed != "" {
			listed[w.Listed] = append(listed[w.Listed], a.letters[m])
		}
	}
	for _, key := range slices.Sorted(maps.Keys(listed)) {
		merge(root, parse(fmt.Sprintf("conditions: {%s: [%s]}", key, strings.Join(listed[key], ", "))))
	}
	set(root, "men", men)
	return root
}

// written lets the knight be N as well, unless there is a nightrider.
func (a *army) written(m Man) []string {
	if strings.HasPrefix(m.Walk, unknownMark) {
		return []string{"XX" + a.letters[m]} // no move of it is ever read
	}
	if _, hasNightrider := a.letters[Man{Walk: "N"}]; m.Walk == "S" && !hasNightrider {
		return []string{m.String(), Man{"N", m.Traits}.String()}
	}
	return []string{m.String()}
}

// promotionsOf returns the letters that a pawn may take. It keeps its traits, and may become a chameleon if there are any.
func (a *army) promotionsOf(pawn Man) (letters []string) {
	if !a.own[pawn] {
		return []string{"Q"} // it is only another twin's, and never moves here
	}
	for _, traits := range []Traits{pawn.Traits, pawn.Traits | Chameleon} {
		for _, walk := range a.promotions {
			if m := formOf(walk, traits); a.own[m] && !slices.Contains(letters, a.letters[m]) {
				letters = append(letters, a.letters[m])
			}
		}
	}
	return letters
}

// figures gives each walk its usual figure or, if another has that, a free one.
func (a *army) figures() map[string]string {
	figures, taken := map[string]string{}, map[naming.Figure]bool{}
	for _, m := range a.kinds {
		if m.Traits != 0 {
			continue
		}
		keys := new(walkOf(m.Walk).Keys)
		usual := cmp.Or(get(keys, "figure"), get(keys, "name")).Value
		first, _ := naming.ParseFigure(usual)
		choices := []string{usual}
		for _, base := range []string{first.Base, "queen", "rook", "bishop", "knight", "pawn", "king"} {
			choices = append(choices, base+"-180", base+"-90", base+"-270")
		}
		for _, name := range append(choices, naming.Disc) {
			if figure, _ := naming.ParseFigure(name); !taken[figure] || name == naming.Disc {
				figures[m.Walk], taken[figure] = name, true
				break
			}
		}
	}
	return figures
}
