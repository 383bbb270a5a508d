package stipulation

import (
	"slices"
	"strings"

	"github.com/boardpress/boardpress/internal/score/fairy"
	"github.com/boardpress/boardpress/rules"
)

// Surroundings are the places beside a stipulation where a condition may be named.
type Surroundings struct {
	Caption, Source string
	Condition       string // under a key or a tag of its own
}

// Conditions returns those that are named, other than the rules of v.
func (s Surroundings) Conditions(v *rules.Variant) []string {
	if s.Condition != "" && !v.IsNamed(s.Condition) {
		return []string{s.Condition}
	}
	return append(ConditionsInCaption(s.Caption, v), Conditions(s.Source, v)...)
}

const (
	fairyMen wordList = " grasshopper nightrider nightriderhopper rookhopper bishophopper equihopper locust camel zebra giraffe " +
		"pao vao mao moa leo nao berolina grashüpfer nachtreiter sauterelle noctambule "
	// creditWords start the words that say whose a problem is.
	creditWords wordList = " by after from version dedicated von nach par après de di da por door naar "
)

// legend says what man stands on a square: a1 = Grasshopper.
var legend = lazyPattern(`\b[a-h][1-8] ?= ?(\pL{3,})`)

// ConditionsInCaption is Conditions for words that are printed in place of a
// stipulation. There the name of any game or fairy man means its rules, as may words after signs.
func ConditionsInCaption(text string, v *rules.Variant) []string {
	named := Conditions(text, v)
	for _, clause := range clauses(text) {
		clause = strings.Trim(clause, " *_")
		r, ok := taskIn(clause)
		if ok && r.Style != Worded && strings.ContainsAny(clause, "#=‡≠") {
			if left := withoutFillers(r.rest, v); mayBeName(left) {
				named = append(named, left)
			}
		}
		if v == rules.Chess() || fairy.IsComposed(v) {
			named = append(named, fairyWords(clause, withoutFillers(r.rest, v))...)
		}
	}
	return slices.DeleteFunc(named, func(name string) bool { return isPlayed(name, v) })
}

// fairyWords finds the games and men that a clause names. rest is the clause without its task.
func fairyWords(clause, rest string) []string {
	named := gamesIn(clause, rules.Chess(), func(words []string) bool {
		name := strings.Join(words, " ")
		return name == clause || name == rest || rulesWords.has(words[len(words)-1])
	})
	if m := legend().FindStringSubmatch(clause); m != nil && !isOrdinary(m[1]) {
		named = append(named, m[1])
	}
	for word := range strings.FieldsSeq(clause) {
		if fairyMen.has(strings.TrimSuffix(squeeze(word), "s")) {
			named = append(named, word)
		}
	}
	return named
}

// mayBeName reports whether the words after a task's signs are neither a credit nor a remark.
func mayBeName(text string) bool {
	words := strings.Fields(text)
	return len(words) > 0 && !creditWords.has(words[0]) &&
		(isStrange(words[0]) || len(words) > 1 && !slices.ContainsFunc(words, isOrdinary))
}

// taskIn reads the task among other words, if there is one.
func taskIn(clause string) (reader, bool) {
	r := reader{rest: " " + tidy(clause) + " "}
	r.readRemarks()
	ok := r.readTask()
	return r, ok
}

// ContradictedIn returns the words of a caption that set another task than s,
// or "" if there are none, or if it sets this one too.
func (s Stipulation) ContradictedIn(caption string) (words string) {
	if s.half || s.Kind > Series {
		return "" // their moves are counted in several ways
	}
	for _, clause := range clauses(caption) {
		r, ok := taskIn(clause)
		if !ok || r.Kind == Direct && r.end < rules.Mate { // "001" and "+2" are seldom tasks
			continue
		}
		r.readSide()
		// With more words round it, "mate in 2" may describe a helpmate, and "#3" may be a number.
		alone := withoutFillers(r.rest, nil) == ""
		sameSide := !r.NamesSide || !s.NamesSide || r.side == s.side
		if r.moves == s.moves && (!alone || r.Kind == s.Kind && r.play == s.play && r.reflex == s.reflex && r.aim == s.aim && sameSide) {
			return ""
		}
		if alone || r.Style == Worded {
			words = strings.Trim(clause, " *_")
		}
	}
	return words
}
