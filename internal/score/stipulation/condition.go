package stipulation

import (
	"slices"
	"strings"
	"unicode"

	"github.com/boardpress/boardpress/internal/score/fairy"
	"github.com/boardpress/boardpress/rules"
)

// wordList is words in lower case, each between spaces.
type wordList string

func (l wordList) has(word string) bool {
	return strings.Contains(string(l), " "+strings.ToLower(word)+" ")
}

const (
	// conditionStems are in the names of conditions, and in hardly any other word.
	conditionStems wordList = " circe circé madrasi maximummer minimummer längstzüger kürzestzüger isardam koeko take&make make&take " +
		"sentinelles patrouille imitator checkless ohneschach schachzwang transmut platzwechsel antiandernach " +
		"rexinclusiv retractor pointreflection "
	// conditionNames are also words or places, so they count only alone or before "chess".
	conditionNames wordList = " andernach annan bicolores bicaptures breton chameleon cylinder disparate duplex eiffel " +
		"einstein exclusive fairy functionary ghost gitter grid haaner haunted kamikaze kobulkings köko magicsquares märchen masand " +
		"messigny monochrome bichrome nocapture nocaptures patrol phantom pwc republican retro sat superguards takeandmake volage " +
		"vaultingkings wormholes halfduplex verticalcylinder alphabetic backtoback facetoface lortap provocation " +
		"antikings antimars mars maximum minimum ultrapatrol ultraschachzwang knightmate leffie lastcapture dynasty snek " +
		"backhome lostpieces partialparalysis nopromotion singlebox oscillatingkings swappingkings reflectivekings royaldynasty "
	// ordinaryWords are those of studies and puzzles.
	ordinaryWords wordList = " + = - white black red to play plays move moves and & win wins winning won draw draws drawing mate mates " +
		"mating checkmate stalemate study endgame puzzle free find the best a an in of for with how what which who why can does did " +
		"do is you your it after next continuation combination material series king queen rook bishop knight pawn piece force " +
		"forces forced save saves hold holds game position solve tactic white's black's or turn " +
		"weiß weiss schwarz zieht am zug zuge und gewinnt gewinn remis hält macht studie " +
		"les blancs noirs jouent et gagnent gain font nulle étude trait aux " +
		"il bianco nero muove e vince patta studio las blancas negras juegan y ganan tablas " +
		"wit zwart speelt aan zet en wint winst remise белые чёрные черные ход выигрыш ничья выигрывают "
)

// rebirth is how Popeye shows a man that comes back: [+bQd8].
var rebirth = lazyPattern(`\[\+[wbns]\p{Lu}*[a-h][1-8]`)

// squeeze leaves of a name its small letters, without the word "chess".
func squeeze(name string) string {
	name = strings.Map(func(c rune) rune {
		if unicode.IsLetter(c) || unicode.IsDigit(c) || c == '&' {
			return unicode.ToLower(c)
		}
		return -1
	}, name)
	return strings.TrimSuffix(strings.TrimSuffix(name, "chess"), "schach")
}

// isPlayed reports whether words only name the rules that are in force.
func isPlayed(words string, v *rules.Variant) bool {
	if v == nil || v.IsNamed(words) || v == rules.Chess() {
		return v != nil && v.IsNamed(words)
	}
	name := squeeze(words)
	isItsMan := func(m rules.Man) bool { return strings.HasSuffix(squeeze(m.Name), strings.TrimSuffix(name, "s")) }
	if len(name) > 2 && fairy.IsComposed(v) && (name == "fairy" || slices.ContainsFunc(v.Men(), isItsMan)) {
		return true
	}
	if named, _ := fairy.ParseConditions(words, nil); named != nil && strings.Contains(v.Name(), fairy.Join(named)) {
		return true
	}
	return len(name) > 3 && strings.Contains(squeeze(v.Name()), name)
}

// clauses cuts a text at its punctuation.
func clauses(text string) []string {
	return strings.FieldsFunc(text, func(c rune) bool { return strings.ContainsRune(",;:.!?()[]/\n\t–—", c) })
}

// Conditions returns the well-known conditions that a credit, a caption or a
// solution names, other than those of v.
func Conditions(text string, v *rules.Variant) (named []string) {
	if mark := rebirth().FindString(text); mark != "" && v == rules.Chess() {
		named = append(named, mark+"]")
	}
	for _, clause := range clauses(strings.ReplaceAll(text, " & ", "&")) {
		if conditionNames.has(squeeze(clause)) {
			named = append(named, strings.Trim(clause, " *_"))
			continue
		}
		words := strings.Fields(clause)
		for i, word := range words {
			name := squeeze(word)
			withChess := strings.HasSuffix(strings.ToLower(word), "chess") || strings.HasSuffix(word, "schach") ||
				i+1 < len(words) && strings.EqualFold(words[i+1], "chess")
			if withChess && name != "fairy" && conditionNames.has(name) || hasStem(name) {
				named = append(named, strings.Trim(word, "*_"))
			} else if i > 0 && conditionStems.has(squeeze(words[i-1])+name) {
				named = append(named, strings.Trim(words[i-1]+" "+word, "*_"))
			}
		}
	}
	return slices.DeleteFunc(named, func(name string) bool { return isPlayed(name, v) })
}

func hasStem(name string) bool {
	for stem := range strings.FieldsSeq(string(conditionStems)) {
		if strings.Contains(name, stem) {
			return true
		}
	}
	return false
}

func allOrdinary(text string) bool {
	return !slices.ContainsFunc(strings.Fields(text), func(word string) bool { return !isOrdinary(word) })
}

func isOrdinary(word string) bool {
	word = strings.ReplaceAll(strings.Trim(word, `.!?"“”*_`), "’", "'")
	return ordinaryWords.has(word) || wordList("  st nd rd th ").has(strings.TrimLeft(word, "0123456789"))
}

// isStrange reports whether a word looks like a name or like signs, and is not known.
func isStrange(word string) bool {
	return !isOrdinary(word) && strings.ContainsFunc(word, func(c rune) bool { return !unicode.IsLower(c) && !unicode.IsPunct(c) || c == '#' })
}

// freeText judges words that hold no task, such as "White to play and win".
// Conditions are too many to list, so any name that is not known may be one.
func freeText(text string, v *rules.Variant) *Unsolvable {
	if named := Conditions(text, v); len(named) > 0 {
		return UnknownWords(named[0])
	}
	plain := testedRemark().ReplaceAllString(menRemark().ReplaceAllString(" "+tidy(text)+" ", " "), "$1 ")
	for _, clause := range clauses(plain) {
		words := strings.Fields(clause)
		if len(words) > 1 && words[1] == strings.ToLower(words[1]) && isOrdinary(words[1]) && !strings.ContainsAny(words[0], "#=0123456789") {
			words = words[1:] // its capital only starts a sentence
		}
		strange := slices.DeleteFunc(slices.Clone(words), func(word string) bool { return !isStrange(word) })
		if !slices.ContainsFunc(words, func(word string) bool { return isOrdinary(word) && strings.ContainsFunc(word, unicode.IsLetter) }) {
			strange = slices.DeleteFunc(words, isOrdinary)
		}
		if name := strings.Join(strange, " "); name != "" && !isPlayed(name, v) {
			return UnknownWords(name)
		}
	}
	return &Unsolvable{Reason: "its stipulation sets no number of moves that can be read"}
}
