package mechanism

import (
	"reflect"
	"slices"

	"github.com/boardpress/boardpress/rules/internal/engine"
	"github.com/boardpress/boardpress/rules/internal/explain"
	"github.com/boardpress/boardpress/rules/internal/spec"
)

// neutralMen belong to whichever side is to move. The engine has the rule itself.
type neutralMen struct{ keyless }

func (*neutralMen) Settle(def *spec.Definition) bool { return firstNeutral(def) != "" }

// firstNeutral returns the letter of a neutral man other than an imitator, or "".
func firstNeutral(def *spec.Definition) string {
	for i := range def.Men {
		if man := &def.Men[i]; man.Neutral && !slices.Contains(settings[*imitator](def).Men, man.Letter) {
			return man.Letter
		}
	}
	return ""
}

// audit allows only the rules that are known not to ask whose a man is.
func (*neutralMen) audit(a Audit) {
	letter := firstNeutral(a.Definition)
	if letter == "" {
		return
	}
	key := "men." + letter
	a.Refuse(slices.ContainsFunc(a.Men, func(m spec.Man) bool { return m.HasChains() }), key, "neutral men cannot be combined with chains of hops")
	allowed := slices.Concat(limitRules(), rebirthRules(), []Mechanism{&series{}, &pass{}, &noChecking{}, &compulsoryCapture{}, &checkCount{}})
	for _, m := range a.InPlay {
		if !slices.ContainsFunc(allowed, func(other Mechanism) bool { return reflect.TypeOf(other) == reflect.TypeOf(m) }) {
			a.Refuse(true, key, "neutral men cannot be combined with this rule: "+explain.Gist(a.Definition, m.(Mechanism)))
		}
	}
}

func (*neutralMen) Describe(d *explain.Description) {
	d.Add(explain.Conditions, true, "Either side may move a neutral man as its own, or capture it, and it gives check to both.")
}

func (*neutralMen) Install(c engine.Compiler) engine.Promises {
	for k := range c.Neutral.All() {
		if c.Plain(k) == c.KindOf(c.Spec.Castling.Rook) && !c.Royal.Has(k) {
			c.Castling.Rooks |= 1 << k
		}
	}
	return 0
}
