// Package fairy makes the game that a fairy problem is played by, from its conditions and its
// men. Both are data here; the rules themselves are keys of an ordinary definition.
//
// A draft is a rules.Setup whose letters are those of Man.String, so that it may hold
// any men before there is a game for them.
package fairy

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"

	"go.yaml.in/yaml/v3"

	"github.com/boardpress/boardpress/rules"
)

// Recipe is what a problem's game is made of.
type Recipe struct {
	// Draft has the men. Unless its Variant is orthodox chess they are that game's own, and stay so.
	Draft      *rules.Setup
	Conditions []Condition
	// Defender is the side that a condition binds if it names none.
	Defender rules.Side
	// Twins are the problem's forms, so that all their games number the men alike.
	Twins []Recipe
}

// Setup returns the draft's position in its game, which is the draft's own if nothing is fairy.
// If there is an error, the position is only fit to be drawn, and may be nil.
func (r Recipe) Setup() (*rules.Setup, error) {
	setup, err := r.compose()
	if err != nil {
		setup, _ = Recipe{Draft: r.Draft}.compose()
	}
	return setup, cmp.Or(r.unplayedMan(), err)
}

func (r Recipe) unplayedMan() error {
	if r.Draft.Variant != rules.Chess() {
		return nil
	}
	for square := range r.Draft.Squares() {
		p := r.Draft.Men[square]
		m, known := ParseMan(p.Letter)
		switch widest := walks()[m.Walk].Widest; {
		case !p.IsMan():
		case !known:
			return &UnknownError{What: "man", Word: strings.TrimPrefix(m.Walk, unknownMark)}
		case widest > 0 && max(r.Draft.Files, r.Draft.Ranks) > widest:
			return fmt.Errorf("the man %s is played only on boards up to %dx%[2]d", m.Walk, widest)
		}
	}
	return nil
}

func (r Recipe) compose() (*rules.Setup, error) {
	setup := *r.Draft
	setup.Men = maps.Clone(setup.Men)
	if err := r.putMarkers(&setup); err != nil {
		return nil, err
	}
	var men *army
	if setup.Variant == rules.Chess() {
		var err error
		if men, err = r.muster(); err != nil {
			return nil, err
		}
		for square, p := range setup.Men {
			if m, _ := ParseMan(p.Letter); p.IsMan() {
				setup.Men[square] = men.piece(m, p.Side)
			}
		}
	}
	if len(r.Conditions) == 0 && (men == nil || men.isOrthodox()) {
		return &setup, nil
	}
	text, err := r.definition(men)
	if err != nil {
		return nil, err
	}
	if setup.Variant, err = variantOf(text, setup.Variant); err != nil {
		return nil, err
	}
	return &setup, nil
}

// clauses returns each condition's clauses, with other names for the same rules spelt out.
func (r Recipe) clauses() (all []Condition) {
	for _, c := range r.Conditions {
		if c[0].Means != "" {
			c = append(c[0].meaning(r.Defender), c[1:]...)
		}
		all = append(all, c)
	}
	return all
}

func (r Recipe) putMarkers(setup *rules.Setup) error {
	for _, c := range slices.Concat(r.clauses()...) {
		for _, name := range c.arguments {
			square, isSquare := rules.ParseSquare(name)
			switch old := setup.Men[square]; {
			case c.Takes != takesSquares || !isSquare:
			case square.File() > setup.Files || square.Rank() > setup.Ranks:
				return fmt.Errorf("%s names %s, which is not on the board", c.Names[0], name)
			case c.Puts != "" && old.Letter != "" && old.Letter != c.Puts:
				return fmt.Errorf("%s names %s, where a man stands", c.Names[0], name)
			case c.Puts != "":
				setup.Men[square] = rules.Piece{Letter: c.Puts}
			}
		}
	}
	return nil
}

// composedID starts the identifier of each game that is made here.
const composedID = "fairy"

// definition returns the YAML of the game.
func (r Recipe) definition(men *army) (string, error) {
	var names []string
	if v := r.Draft.Variant; !v.HasRules() {
		return "", fmt.Errorf("the rules of %s are not known", v.Name())
	}
	conditions := mapping()
	for i, c := range r.clauses() {
		names = append(names, r.Conditions[i].String())
		own := mapping()
		for _, part := range c {
			merge(own, withArguments(&part.Keys, part, men))
		}
		if key := merge(conditions, own); key != "" {
			return "", fmt.Errorf("%s cannot be played together with %s", names[i], strings.Join(names[:i], " and "))
		}
	}
	if men == nil {
		names = append([]string{r.Draft.Variant.Name()}, names...)
	}
	root := parse("notation: {effects: true}")
	set(root, "name", scalar(cmp.Or(strings.Join(names, ", "), "Fairy chess")))
	set(root, "parent", scalar(r.Draft.Variant.ID()))
	set(root, "id", scalar(composedID+r.Draft.Variant.ID()))
	if men != nil {
		merge(root, men.keys())
	}
	merge(root, conditions)
	text, err := yaml.Marshal(root)
	return string(text), err
}

// games holds each game that has been made, since two lines are of one game only if their variants are one value.
var games sync.Map

func variantOf(text string, parent *rules.Variant) (*rules.Variant, error) {
	type recipe struct {
		text   string
		parent *rules.Variant
	}
	if v, found := games.Load(recipe{text, parent}); found {
		return v.(*rules.Variant), nil
	}
	v, faults := rules.ReadDefinition("fairy.yaml", []byte(text), parent)
	if v == nil {
		return nil, errors.New("these rules cannot be played: " + faults[0].Message)
	}
	stored, _ := games.LoadOrStore(recipe{text, parent}, v)
	return stored.(*rules.Variant), nil
}
