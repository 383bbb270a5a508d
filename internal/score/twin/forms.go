package twin

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"github.com/boardpress/boardpress/internal/score/fairy"
	"github.com/boardpress/boardpress/internal/score/spelling"
	"github.com/boardpress/boardpress/internal/score/stipulation"
	"github.com/boardpress/boardpress/rules"
)

// Source is a problem as it is written.
type Source struct {
	// Draft is as package fairy takes it, unless IsPlain: then its men are not all known to that package.
	Draft   *rules.Setup
	IsPlain bool
	// Letters are those of the twins' men. If Popeye's, N is the nightrider.
	Letters       spelling.Language
	PopeyeLetters bool

	Stipulation, Condition, Twins string
	Duplex, HalfDuplex            bool
}

// Form is one question that a problem asks: of its diagram or a twin, and in a duplex of either side.
type Form struct {
	// Twin is the change, but its Setup is in its game, and its Stipulation is the whole one, without conditions.
	// Its End is 0 for the diagram.
	Twin
	// Swapped says that the sides have changed roles.
	Swapped bool
	// Unplayed names a rule that cannot be played. The Setup can then only be drawn.
	Unplayed error
}

// Forms returns the diagram, and the questions. The diagram is not among them if it is a zero position.
func (s Source) Forms() (diagram Form, forms []Form) {
	diagram = Form{Twin: Twin{Letter: 'a', Setup: s.Draft}}
	diagram.Stipulation = s.cutDuplex(s.Stipulation)
	if !s.Draft.Variant.IsNamed(s.Condition) {
		diagram.Conditions, diagram.Unplayed = fairy.ParseConditions(s.cutDuplex(s.Condition), nil)
	}
	diagram.Stipulation, diagram.Conditions = cutConditions(diagram.Stipulation, diagram.Conditions, s.Draft.Variant)
	forms = []Form{diagram}
	for _, t := range Read(s.Twins, diagram.Twin, s.letterOf) {
		t.Stipulation = cmp.Or(t.Stipulation, diagram.Stipulation)
		if f := (Form{Twin: t, Unplayed: diagram.Unplayed}); t.Letter == 'a' {
			forms[0] = f
		} else {
			forms = append(forms, f)
		}
	}
	forms = s.withDuplex(forms)
	all := append([]Form{diagram}, forms...)
	all[0].Swapped = s.HalfDuplex
	s.compose(all)
	if setup := all[0].Setup; setup != nil {
		unknown := unknownRules(diagram.Stipulation, setup.Variant) // a twin with another stipulation still has those
		for i := range all {
			if unknown != nil && all[i].Stipulation != diagram.Stipulation {
				all[i].Unplayed = cmp.Or(all[i].Unplayed, errors.New(unknown.Reason))
			}
		}
	}
	return all[0], all[1:]
}

// cutDuplex takes that word from a text, and heeds it.
func (s *Source) cutDuplex(text string) string {
	words := strings.Fields(strings.NewReplacer("alf duplex", "alfduplex", "alf-duplex", "alfduplex").Replace(text))
	flags := map[string]*bool{"duplex": &s.Duplex, "halfduplex": &s.HalfDuplex}
	for i, word := range words {
		if flag := flags[strings.ToLower(strings.Trim(word, "(),;."))]; flag != nil {
			*flag = true
			return strings.Join(slices.Delete(words, i, i+1), " ")
		}
	}
	return text
}

// unknownRules returns why a stipulation may have other rules than v's, or nil.
func unknownRules(text string, v *rules.Variant) *stipulation.Unsolvable {
	_, err := stipulation.Parse(text, v)
	if unsolvable, _ := errors.AsType[*stipulation.Unsolvable](err); unsolvable != nil && unsolvable.Unknown != "" {
		return unsolvable
	}
	return nil
}

// cutConditions takes from a stipulation the conditions that it names, if it makes no sense with them.
func cutConditions(text string, known []fairy.Condition, v *rules.Variant) (string, []fairy.Condition) {
	if unknownRules(text, v) == nil {
		return text, known
	}
	rest, named := fairy.Cut(text)
	for _, c := range named {
		if !slices.ContainsFunc(known, func(other fairy.Condition) bool { return other.String() == c.String() }) {
			known = append(known, c)
		}
	}
	return rest, known
}

func (s Source) withDuplex(forms []Form) (all []Form) {
	for _, f := range forms {
		f.Swapped = s.HalfDuplex
		all = append(all, f)
		if s.Duplex && !s.HalfDuplex {
			f.Swapped = true
			all = append(all, f)
		}
	}
	return all
}

// compose puts each form's draft in its game.
func (s Source) compose(forms []Form) {
	recipeOf := func(f Form) fairy.Recipe {
		r := fairy.Recipe{Draft: f.Setup, Conditions: f.Conditions, Defender: rules.Black}
		if f.Swapped {
			r.Defender = rules.White
		}
		return r
	}
	var recipes []fairy.Recipe
	for _, f := range forms {
		if f.Setup == nil || s.IsPlain || s.Twins == "" { // without twins, every form has the same men
			continue
		}
		if _, err := recipeOf(f).Setup(); err == nil { // or its men would spoil the others' games too
			recipes = append(recipes, recipeOf(f))
		}
	}
	for i := range forms {
		var err error
		switch f := &forms[i]; {
		case f.Setup == nil || s.IsPlain && f.Conditions == nil:
		case s.IsPlain:
			f.Unplayed = cmp.Or(f.Unplayed, errors.New("it has a man that cannot be played"))
		default:
			recipe := recipeOf(*f)
			recipe.Twins = recipes
			f.Setup, err = recipe.Setup()
			f.Unplayed = cmp.Or(f.Unplayed, err)
		}
	}
}

// letterOf turns a man as a twin writes it into its letter in the draft, or "".
func (s Source) letterOf(written string) string {
	v := s.Draft.Variant
	isDraft := v == rules.Chess() && !s.IsPlain
	man, isFairy := fairy.ParseMan(written)
	if w, ok := spelling.For(v, s.Letters).ForProblems().Parse(written + "a1"); ok && v.HasRules() && (!s.PopeyeLetters || !isFairy) {
		if letter := v.Man(w.Man).Letter; !isDraft || letter != "N" {
			return letter
		}
		return "S"
	}
	if isDraft && isFairy {
		return man.String()
	}
	return ""
}

// Turn returns who moves first in a form's diagram.
func (f *Form) Turn(asked stipulation.Stipulation) rules.Side {
	first := asked.First(f.Setup.Variant)
	if f.Swapped {
		return first.Other()
	}
	return first
}
