package stipulation

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"sync"

	"github.com/boardpress/boardpress/rules"
)

// Unsolvable is the error for text that a problem may print, but that no search
// here can answer. It says how far the printed solution can still be followed.
type Unsolvable struct {
	Reason string // completes "the problem is not proved: "
	// Unknown is the words that may change the rules. Unless it is empty, no move can be checked.
	Unknown string
	// First starts, if Ordered.
	Ordered bool
	First   rules.Side
	// Series is how many moves First makes in a row, or 0 if the sides take turns.
	Series int
	// Study is what endgame tables could prove of it, or nil.
	Study *Study
}

func (u *Unsolvable) Error() string {
	return "not a stipulation that can be solved: " + u.Reason +
		"; write one like #2, =2, s#2, h#2, h=2, ser-#5, series 7, PG 4.0 or ending 3...Qd4#"
}

// UnknownWords returns the error for words that may be a condition.
func UnknownWords(words string) *Unsolvable {
	return &Unsolvable{Reason: fmt.Sprintf("%q is not understood, and may change the rules", words), Unknown: words}
}

const (
	prefixPattern = `(?P<exact>exact[- ]?)?(?P<series>ser(?:ies)?(?:\.?-|\.)? ?|sd ?)?`
	playPattern   = prefixPattern + `(?P<play>semi-?r|hs|hr|sh|ss|sr|h|s|r)? ?`
	aimPattern    = `(?P<aim>==|[#=+x~]|ep|00|0-0|o-o|z ?[a-p][1-9])`
	numberPattern = `(?P<number>\d+)(?P<half>\.[05])?`
	// marksPattern is the signs of set play and tries.
	marksPattern = `(?: ?[*v√])*(?:\.\.\.|\.)? `
)

// The patterns match whole words of a text that has a space at each end.
var (
	bareForm   = lazyPattern(`^(?i)(?:(?:s|h|ser-?)? ?[#=]|series|s?pg) ?\d+(?:\.[05])?$`)
	endingForm = lazyPattern(`^ (?i:ending) (\d+) ?((?:\. ?)*)([^ .].*) $`)
	taskForms  = []func() *regexp.Regexp{
		lazyPattern(`(?i) ` + playPattern + aimPattern + ` ?` + numberPattern + marksPattern),
		lazyPattern(`(?i) (?P<play>series) ?` + numberPattern + marksPattern),
		lazyPattern(`(?i) ` + prefixPattern + `(?P<play>s?pg|dia|bp) ?` + numberPattern + marksPattern),
		lazyPattern(`(?i) ` + playPattern + numberPattern + ` ?(?P<aim>==|[#=])` + marksPattern),
	}
)

func lazyPattern(pattern string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(pattern) })
}

// Parse reads a stipulation. It may name the variant v, unless that is nil. Any
// error but an *Unsolvable is a fault in the text.
func Parse(text string, v *rules.Variant) (Stipulation, error) {
	r := reader{Stipulation: Stipulation{Text: strings.TrimSpace(text)}, rest: " " + tidy(text) + " "}
	if !r.readEnding() {
		if !bareForm().MatchString(strings.TrimSpace(r.rest)) {
			r.Style = Dressed
			r.readRemarks()
		}
		if !r.readEnding() && !r.readTask() {
			unsolvable := freeText(r.Text, v)
			if study := studyIn(r.Text, v); study != nil {
				unsolvable = &Unsolvable{Reason: "it is a study, which only endgame tables can prove", Study: study}
			}
			return Stipulation{}, unsolvable
		}
	}
	if r.Style != Bare {
		r.HasSetPlay = r.Kind != Ending && strings.Count(tidy(text), "*") == 1
		r.readPattern()
		r.readSide()
	}
	if unsolvable := r.obstacle(v); unsolvable != nil {
		return Stipulation{}, unsolvable
	}
	if r.turns() < 1 || r.moves == 0 && (r.Kind == Ending || r.play > rules.SeriesPlay) {
		return Stipulation{}, fmt.Errorf("%s asks for no move at all", r.Text)
	}
	return r.Stipulation, nil
}

var plainSigns = sync.OnceValue(func() *strings.Replacer {
	return strings.NewReplacer("…", "...", "–", "-", "—", "-", "‑", "-", "−", "-", "×", "x", `\`, "",
		"‡", "#", "≠", "#", "♯", "#", "＃", "#", "∗", "*", "½", ".5", ",5", ".5", ",0", ".0")
})

// tidy undoes what a word processor does to a stipulation.
func tidy(text string) string {
	return strings.Join(strings.Fields(plainSigns().Replace(text)), " ")
}

// reader takes from a text the parts that it understands.
type reader struct {
	Stipulation
	rest string
	// unsolved is set for a half move in play that has none, such as #2.5.
	unsolved bool
}

// take removes the first match of a pattern, and returns its groups.
func (r *reader) take(pattern *regexp.Regexp) []string {
	groups := pattern.FindStringSubmatch(r.rest)
	if groups != nil {
		r.rest = strings.Replace(r.rest, groups[0], " ", 1)
	}
	return groups
}

func (r *reader) readEnding() bool {
	m := endingForm().FindStringSubmatch(r.rest)
	if m == nil || !endingMove().MatchString(m[3]) {
		return false
	}
	r.task, r.rest = task{Kind: Ending, manner: manner{play: rules.HelpPlay}, moves: count(m[1]), half: strings.Count(m[2], ".") < 2, last: m[3]}, " "
	return true
}

func (r *reader) readTask() bool {
	for _, form := range taskForms {
		groups := r.take(form())
		if groups == nil {
			continue
		}
		part := func(name string) string {
			if i := form().SubexpIndex(name); i >= 0 {
				return strings.ToLower(groups[i])
			}
			return ""
		}
		play := strings.ReplaceAll(part("play"), "-", "")
		if part("series") != "" {
			play = "ser-" + play
		}
		known, ok := plays[play]
		r.Kind, r.manner = known.kind, manner{known.play, known.reflex, part("exact") != ""}
		r.moves, r.half = count(part("number")), part("half") == ".5"
		if r.Kind != ProofGame {
			r.aim = aimWritten(part("aim"))
		}
		r.side = r.starter()
		r.unsolved = r.half && r.Kind != Help && (r.Kind != ProofGame || r.play == rules.SeriesPlay)
		return ok
	}
	return false
}

func aimWritten(signs string) aim {
	switch signs {
	case "", "#":
		return aim{end: rules.Mate}
	case "=":
		return aim{end: rules.Stalemate}
	case "==":
		return aim{end: rules.DoubleStalemate}
	case "+":
		return aim{end: rules.Check}
	case "~":
		return aim{}
	case "x":
		return aim{capture: true}
	case "ep":
		return aim{enPassant: true}
	case "00", "0-0", "o-o":
		return aim{castles: true}
	}
	target, _ := rules.ParseSquare(strings.TrimLeft(signs, "z "))
	return aim{target: target}
}

// plays holds the kinds of play by their signs.
var plays = map[string]struct {
	kind   Kind
	play   rules.Play
	reflex rules.Reflex
}{
	"":  {Direct, rules.DirectPlay, rules.NoReflex},
	"s": {Self, rules.SelfPlay, rules.NoReflex}, "r": {Self, rules.SelfPlay, rules.FullReflex}, "semir": {Self, rules.SelfPlay, rules.SemiReflex},
	"h":  {Help, rules.HelpPlay, rules.NoReflex},
	"hs": {Help, rules.HelpSelfPlay, rules.NoReflex}, "hr": {Help, rules.HelpSelfPlay, rules.FullReflex},

	"ser-": {Series, rules.SeriesPlay, rules.NoReflex}, "series": {Progressive, rules.SeriesPlay, rules.NoReflex},
	"ser-h": {Series, rules.SeriesHelpPlay, rules.NoReflex}, "sh": {Series, rules.SeriesHelpPlay, rules.NoReflex},
	"ser-s": {Series, rules.SeriesSelfPlay, rules.NoReflex}, "ss": {Series, rules.SeriesSelfPlay, rules.NoReflex},
	"ser-r": {Series, rules.SeriesSelfPlay, rules.FullReflex}, "sr": {Series, rules.SeriesSelfPlay, rules.FullReflex},
	"ser-semir": {Series, rules.SeriesSelfPlay, rules.SemiReflex},

	"pg": {ProofGame, rules.HelpPlay, rules.NoReflex}, "spg": {ProofGame, rules.HelpPlay, rules.NoReflex},
	"dia": {ProofGame, rules.HelpPlay, rules.NoReflex}, "bp": {ProofGame, rules.HelpPlay, rules.NoReflex},
	"ser-dia": {ProofGame, rules.SeriesPlay, rules.NoReflex}, "ser-pg": {ProofGame, rules.SeriesPlay, rules.NoReflex},
}

// obstacle returns what keeps a task that has been read from being solved, or nil.
func (r *reader) obstacle(v *rules.Variant) *Unsolvable {
	left := withoutFillers(r.rest, v)
	u := &Unsolvable{Ordered: true, First: r.side}
	if r.Kind == Series {
		u.Series = r.moves
	} else if !r.NamesSide {
		u.First = r.starter()
		if r.half && r.Kind != Help {
			u.First = u.First.Other()
		}
	}
	switch {
	case left != "" && r.Kind == Progressive: // White wins (series 7)
		return freeText(r.Text, v)
	case left != "" && (r.Style != Worded || r.Kind > Series || !allOrdinary(left)):
		return UnknownWords(left)
	case r.NamesSide && r.Kind != Direct && r.Kind != Self && r.Kind != Series && r.side != r.starter():
		return UnknownWords(r.Text)
	case left != "":
		u.Reason = fmt.Sprintf("%q is not understood", left)
	case r.unsolved:
		u.Reason = "the solver does not know play of this kind"
	case r.moves > longest && r.Kind > Series:
		u.Reason, u.Unknown = fmt.Sprintf("it is too long: the limit is %d moves", longest), r.Text
	case r.moves > longest:
		u.Reason = fmt.Sprintf("it is too long: the limit is %d moves", longest)
	case r.Style == Worded && r.Kind == Direct && v != nil && v.Traits().Series:
		u.Reason = "its number may count moves or series"
	default:
		return nil
	}
	if r.Style == Worded && r.Kind == Direct && !r.NamesSide {
		u.Ordered = false
	}
	return u
}

// count reads digits, of which too many are still a great number.
func count(digits string) int {
	n, _ := strconv.ParseInt(digits, 10, 24)
	return int(n)
}
