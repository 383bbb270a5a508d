package stipulation

import (
	"slices"
	"strconv"
	"strings"

	"github.com/boardpress/boardpress/rules"
)

// What problemists write round a stipulation, in the languages of their magazines.
var (
	menRemark       = lazyPattern(`[ (\[](\d\d?) ?\+ ?(\d\d?)(?: ?\+ ?\d\d?n?)?[ )\]]`)
	testedRemark    = lazyPattern(`([^\pL])[CС][-+?] `)
	solutionsRemark = lazyPattern(`(?i) (\d+) ?(?:solutions?|sols?|solns?|lösung(?:en)?|loesungen|lös|soluzion[ei]|soluci[oó]n(?:es)?|` +
		`oplossing(?:en)?|opl|решени[еяй])\.? `)
	patternRemark = lazyPattern(` (\d(?:[. ]+\d)+|\d{4,})\.* `)
	sideRemark    = lazyPattern(`(?i) (?:(white|red|weiß|weiss|les blancs|il bianco|las blancas|blancas|wit)|black|schwarz|les noirs|il nero|` +
		`las negras|negras|zwart)(?: (?:to play|to move|plays|moves|begins|starts|zieht|am zuge?|jouent|muove|juegan|speelt|aan zet))?` +
		`(?: (?:and|&|und|et|e|y|en))?(?: (?:to|gives?|forces?|setzt|font|dà|dan|geeft))? `)
	wordedTask = lazyPattern(`(?i) (` + strings.Join(taskPhrases(), "|") + `) (?:in|en|в) (\d+(?:\.[05])?)` +
		`(?: (?:moves?|zügen|zug|coups?|moss[ae]|jugadas?|zet(?:ten)?|ход(?:а|ов)?))?([*v]*)[.!?]? `)
	verbLast  = lazyPattern(`(?i) (in \S+(?: zügen| zug| zetten)?) (matt?|patt?)[.!]? `)
	moverTask = lazyPattern(`(?i) (\d+|\pL+?)[- ]?(?:mover|züger) `)
)

// tasksInWords gives the signs for what may stand before "in 2".
var tasksInWords = map[string]string{
	"#":       "mate|mates|checkmate|checkmates|matt|mat|matto|matta|мат",
	"=":       "stalemate|stalemates|patt|pat|stallo|пат",
	"h#":      "helpmate|help-mate|help mate|hilfsmatt|mat aidé|aidé|aiutomatto|mate ayudado|helpmat|кооперативный мат",
	"h=":      "helpstalemate|help-stalemate|help stalemate|hilfspatt|pat aidé|aiutostallo|helppat",
	"s#":      "selfmate|selfmates|self-mate|self mate|suimate|selbstmatt|mat inverse|inverse|automatto|mate inverso|zelfmat|обратный мат",
	"r#":      "reflexmate|reflex mate|reflexmatt|mat réflexe",
	"hs#":     "helpselfmate|help-selfmate|hilfsselbstmatt",
	"ser-#":   "seriesmate|series mate|series-mate|serienzugmatt",
	"ser-h#":  "serieshelpmate|series helpmate|series-helpmate|serienzughilfsmatt",
	"ser-s#":  "seriesselfmate|series selfmate|series-selfmate|serienzugselbstmatt",
	"s=":      "selfstalemate|self-stalemate|selbstpatt|pat inverse",
	"semi-r#": "semi-reflexmate|semi-reflex mate|semireflexmate|semireflexmatt",
	"h==":     "help double stalemate|helpdoublestalemate|hilfsdoppelpatt",
	"ser-=":   "seriesstalemate|series stalemate|series-stalemate|serienzugpatt",
	"ser-h=":  "serieshelpstalemate|series helpstalemate|series-helpstalemate|serienzughilfspatt",
	"ser-r#":  "seriesreflexmate|series reflexmate|series-reflexmate|serienzugreflexmatt",
	"PG":      "shortest proof game|proof game|proofgame|spg|pg|beweispartie|partie justificative",
}

func taskPhrases() (phrases []string) {
	for _, list := range tasksInWords {
		phrases = append(phrases, list)
	}
	return phrases
}

var numbersInWords = []wordList{
	" one einem eine un uno una één een один ", " two zwei deux due dos twee два ", " three drei trois tre tres drie три ",
	" four vier quatre quattro cuatro четыре ", " five fünf cinq cinque cinco vijf пять ", " six sechs sei seis zes ",
	" seven sieben sept sette siete zeven ", " eight acht huit otto ocho ", " nine neun neuf nove nueve negen ",
	" ten zehn dix dieci diez tien ", " eleven ", " twelve ",
}

func inDigits(word string) string {
	bare := strings.TrimRight(word, ".!?")
	if i := slices.IndexFunc(numbersInWords, func(list wordList) bool { return list.has(bare) }); i >= 0 {
		return strconv.Itoa(i+1) + word[len(bare):]
	}
	return word
}

// readRemarks takes what does not depend on the task, and puts a task in words into signs.
func (r *reader) readRemarks() {
	if m := r.take(menRemark()); m != nil {
		r.Men = [2]int{count(m[1]), count(m[2])}
	}
	words := strings.FieldsFunc(r.rest, func(c rune) bool { return strings.ContainsRune(" ()[],;:", c) })
	for i := range words {
		words[i] = inDigits(words[i])
	}
	r.rest = testedRemark().ReplaceAllString(" "+strings.Join(words, " ")+" ", "$1 ")
	if m := r.take(solutionsRemark()); m != nil {
		r.Solutions = min(count(m[1]), MostSolutions)
	}
	if m := moverTask().FindStringSubmatch(r.rest); m != nil && count(inDigits(m[1])) > 0 {
		r.Style, r.rest = Worded, strings.Replace(r.rest, m[0], " #"+inDigits(m[1])+" ", 1)
	}
	r.rest = verbLast().ReplaceAllString(r.rest, " $2 $1 ")
	m := wordedTask().FindStringSubmatch(r.rest)
	for signs, phrases := range tasksInWords {
		if m != nil && slices.Contains(strings.Split(phrases, "|"), strings.ToLower(m[1])) {
			r.Style, r.rest = Worded, strings.Replace(r.rest, m[0], " "+signs+m[2]+m[3]+" ", 1)
		}
	}
}

// readPattern reads 2.1.1.1, which gives the number of ways at each turn of help
// play. A first 0 leaves out Black's first move.
func (r *reader) readPattern() {
	if r.Kind != Help {
		return
	}
	m := r.take(patternRemark())
	if m == nil {
		return
	}
	ways := strings.NewReplacer(".", "", " ", "").Replace(m[1])
	if ways[0] == '0' && !r.half {
		r.moves, r.half = r.moves-1, true
	}
	r.Solutions = 1
	for _, digit := range strings.TrimPrefix(ways, "0") {
		r.Solutions = min(r.Solutions*int(digit-'0'), MostSolutions)
	}
}

func (r *reader) readSide() {
	if m := r.take(sideRemark()); m != nil {
		r.NamesSide, r.side = true, rules.Black
		if m[1] != "" {
			r.side = rules.White
		}
	}
}

// fillers change nothing in a task.
const fillers wordList = " with set play setplay set-play try tries satz satzspiel zugzwang orthodox moves * v vv vvv - "

// withoutFillers returns the words of a text that mean something, other than the name of v.
func withoutFillers(text string, v *rules.Variant) string {
	words := slices.DeleteFunc(strings.Fields(text), func(word string) bool {
		word = strings.Trim(word, ".!?")
		return word == "" || fillers.has(word)
	})
	if left := strings.Join(words, " "); !isPlayed(left, v) {
		return left
	}
	return ""
}

// WithoutMark returns a text without its C+, and whether it had one.
func WithoutMark(text string) (string, bool) {
	cut := testedMark().ReplaceAllString(text, "$1$2")
	return cut, cut != text
}

var testedMark = lazyPattern(`^\(?[CС]\+\)? +|(?:^|[,;]? +|([\d*)]))\(?[CС]\+\)?($|[ .,;])`)
