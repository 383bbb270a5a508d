package definition

import (
	"strings"

	"github.com/boardpress/boardpress/internal/base/diag"
	"github.com/boardpress/boardpress/rules/internal/spec"
)

// binder is the spec.Keys through which mechanisms add their keys to a reader.
type binder struct{ r *reader }

func (r *reader) bindMechanisms() {
	r.bound = map[string]fields{}
	for _, m := range r.Mechanisms {
		m.Keys(binder{r})
	}
}

// section reads a key that has only mechanisms' keys under it.
func (r *reader) section(prefix string) func(value) {
	return func(v value) { r.read(v, prefix, fields{}) }
}

func (b binder) bind(key string, read func(value)) {
	prefix := key[:strings.LastIndexByte(key, '.')+1]
	if b.r.bound[prefix] == nil {
		b.r.bound[prefix] = fields{}
	}
	b.r.bound[prefix][key[len(prefix):]] = read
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
