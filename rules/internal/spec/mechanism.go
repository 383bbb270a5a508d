package spec

import (
	"reflect"
	"slices"
)

// Mechanism is a rule that a game may have: a pointer to a struct of its settings, which
// are exported so that they count in a game's fingerprint. Package mechanism has them all.
type Mechanism interface {
	// Keys names its keys in a definition.
	Keys(Keys)
	// Settle reports whether the game has the rule, and if so adds to its Traits.
	Settle(*Definition) (inPlay bool)
}

// Keys binds keys such as "effects.explode" to settings. One that a file leaves out keeps the parent's value.
type Keys interface {
	Flag(key string, into *bool)
	NegatedFlag(key string, into *bool)
	Number(key string, into *int, most int)
	Choice(key string, into *int, words ...string)
	Fate(key string, into *Fate)
	Letters(key string, into *Letters)
	NumbersByLetter(key string, into *map[string]int, most int)
	Region(key string, into **Region)
	// Switch is a key that takes true, false, or keys of its own, which switch it on as well.
	Switch(key string, on *bool)
	// Group is a key with keys under it. Once they are read, fault says what is wrong, or is "".
	Group(key string, switchOff func(), fault func() string)
}

// Traits is what the mechanisms in play tell those who read, write and set up the game.
type Traits struct {
	Series, Pushes, Passes, Hidden, Gates, Walls bool // as in rules.Traits
	Checks                                       int

	LosesKings bool // an effect may remove a royal man
	SpareKings bool // a royal man that is not in check may be captured
	SelfCheck  bool // a legal move may leave its own side in check

	RepetitionDecides bool // play without end need not be a draw

	Wall           string // what play puts on squares to bar them: "duck", "wall", or "" for nothing
	NoDrops        bool   // men in hand enter in some other way
	PlainEnPassant bool   // a capture en passant never promotes
}

// Settle works out InPlay and Traits from the settings.
func (def *Definition) Settle() {
	def.InPlay, def.Traits = nil, Traits{}
	for _, m := range def.Mechanisms {
		if m.Settle(def) {
			def.InPlay = append(def.InPlay, m)
		}
	}
}

// Existing returns those of the letters that name a man.
func (def *Definition) Existing(letters Letters) Letters {
	return slices.DeleteFunc(slices.Clone(letters), func(letter string) bool { return def.Find(letter) < 0 })
}

func cloneSettings(all []Mechanism) []Mechanism {
	clones := make([]Mechanism, len(all))
	for i, m := range all {
		clone := reflect.New(reflect.TypeOf(m).Elem())
		clone.Elem().Set(reflect.ValueOf(m).Elem())
		clones[i] = clone.Interface().(Mechanism)
	}
	return clones
}
