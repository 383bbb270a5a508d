package definition

import (
	"strings"

	"github.com/boardpress/boardpress/internal/base/diag"
	"github.com/boardpress/boardpress/rules/internal/spec"
)

// binder is the spec.Keys through which mechanisms add their keys to a reader.
type binder struct{ r *reader }

// binding is a mechanism's key, such as "effects.explode", and its reader.
type binding struct {
	key  string
	read func(value)
}

func (r *reader) bindMechanisms() {
	for _, m := range r.Mechanisms {
		m.Keys(binder{r})
	}
}

// section reads a key that has only mechanisms' keys under it.
func (r *reader) section(prefix string) func(value) {
	return func(v value) { r.read(v, prefix, fields{}) }
}

func (b binder) bind(key string, read func(value)) {
	b.r.bound = append(b.r.bound, binding{key, read})
}

// addBound adds the mechanisms' keys that lie directly under a prefix.
func (r *reader) addBound(keys fields, prefix string) {
	for _, b := range r.bound {
		if key, found := strings.CutPrefix(b.key, prefix); found && !strings.Contains(key, ".") {
			keys[key] = b.read
		}
	}
}

func (b binder) Flag(key string, into *bool)                   { b.bind(key, flag(into)) }
func (b binder) NegatedFlag(key string, into *bool)            { b.bind(key, negatedFlag(into)) }
func (b binder) Number(key string, into *int, most int)        { b.bind(key, number(into, most)) }
func (b binder) Choice(key string, into *int, words ...string) { b.bind(key, choice(into, words...)) }
func (b binder) Fate(key string, into *spec.Fate)              { b.bind(key, choice(into, fates...)) }
func (b binder) Letters(key string, into *spec.Letters)        { b.bind(key, b.r.letters(into)) }
func (b binder) Region(key string, into **spec.Region)         { b.bind(key, b.r.region(into)) }

func (b binder) NumbersByLetter(key string, into *map[string]int, most int) {
	b.bind(key, func(v value) {
		*into = map[string]int{}
		if isOff(v) {
			return
		}
		for _, pair := range v.Pairs() {
			(*into)[b.r.checkedLetter(pair.Key, pair.Key.Text())] = pair.Value.Int(1, most)
		}
	})
}

func (b binder) Group(key string, switchOff func(), fault func() string) {
	b.bind(key, func(v value) {
		if isOff(v) {
			switchOff()
			return
		}
		b.r.section(key + ".")(v)
		if why := fault(); why != "" && v.IsMap() {
			v.Report(diag.BadDefinition, "%s", why)
		}
	})
}

func (b binder) Switch(key string, on *bool) {
	b.bind(key, func(v value) {
		if *on = v.IsMap() || !isOff(v) && v.Bool(); v.IsMap() {
			b.r.section(key + ".")(v)
		}
	})
}
