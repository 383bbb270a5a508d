package spelling

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/boardpress/boardpress/internal/base/naming"
	"github.com/boardpress/boardpress/rules"
)

// Language selects the letters of the six orthodox men.
type Language uint8

// The languages that code refers to. The others are found by ParseLanguage.
const (
	English Language = iota
	German
	French
	Spanish
	Italian
	Dutch
	Russian
	// Descriptive is English, with descriptive notation read as well. Languages does not list it.
	Descriptive = Language(len(languages) - 1)
)

// The orthodox men, in the order of each language's letters.
var roles = [...]string{"king", "queen", "rook", "bishop", "knight", "pawn"}

const (
	kingRole = iota
	queenRole
	rookRole
	bishopRole
	knightRole
	pawnRole
)

// A man's first letter is the one that prints. Any after a slash are also
// read: look-alikes from another alphabet, and rival usages.
var languages = [...]struct{ codes, name, ownName, letters string }{
	English: {"en", "English", "English", "K Q R B N P"},
	German:  {"de", "German", "Deutsch", "K D T L S B"},
	French:  {"fr", "French", "français", "R D T F C P"},
	Spanish: {"es", "Spanish", "español", "R D T A C P"},
	Italian: {"it", "Italian", "italiano", "R D T A C P"},
	Dutch:   {"nl", "Dutch", "Nederlands", "K D T L P O"},
	Russian: {"ru", "Russian", "русский", "Кр/Kp/Kр/Кp/КР Ф Л С/C К/K П"},
	{"pl", "Polish", "polski", "K H W G S P"},
	{"pt", "Portuguese", "português", "R D T B C P"},
	{"cs", "Czech", "čeština", "K D V S J P"},
	{"sk", "Slovak", "slovenčina", "K D V S J P"},
	{"hu", "Hungarian", "magyar", "K V B F H G/Gy"},
	{"ro", "Romanian", "română", "R D T N C P"},
	{"uk", "Ukrainian", "українська", "Кр/Kp/Kр/Кp/КР Ф Т/T С/C К/K П"},
	{"bg", "Bulgarian", "български", "Ц Д Т/T О/O К/K П"},
	{"el", "Greek", "ελληνικά", "Ρ/P Β/B Π Α/A Ι/I Σ"},
	{"tr", "Turkish", "Türkçe", "Ş/Ș/S\u0327/S V K F A P"},
	{"sv", "Swedish", "svenska", "K D T L S B"},
	{"da", "Danish", "dansk", "K D T L S B"},
	{"no nb nn", "Norwegian", "norsk", "K D T L S B"},
	{"fi", "Finnish", "suomi", "K D T L R P"},
	{"is", "Icelandic", "íslenska", "K D H B R P"},
	{"et", "Estonian", "eesti", "K L V O R P"},
	{"lv", "Latvian", "latviešu", "K D T L Z B"},
	{"lt", "Lithuanian", "lietuvių", "K V B R Ž/Z\u030c/Z P"},
	{"ca", "Catalan", "català", "R D T A C P"},
	{"hr", "Croatian", "hrvatski", "K D T L S P"},
	{"sr", "Serbian", "srpski", "K/К D/Д T/Т L/Л S/С P/П"},
	{"sl", "Slovene", "slovenščina", "K D T L S P"},
	{"descriptive", "English descriptive", "descriptive", "K Q R B N/Kt P"},
}

// Languages lists every language, with the more widely read first among those that share their letters.
func Languages() []Language {
	all := make([]Language, Descriptive)
	for i := range all {
		all[i] = Language(i)
	}
	return all
}

// LanguageCodes lists the code of every language, in alphabetical order, and then "descriptive".
func LanguageCodes() []string {
	var codes []string
	for _, l := range Languages() {
		codes = append(codes, l.Code())
	}
	slices.Sort(codes)
	return append(codes, Descriptive.Code())
}

// ParseLanguage reads a code such as "de" or "de-CH", or a language's name.
// The empty string is English.
func ParseLanguage(text string) (Language, error) {
	text = strings.TrimSpace(text)
	code, _, _ := strings.Cut(strings.ToLower(strings.ReplaceAll(text, "_", "-")), "-")
	for i, l := range languages {
		if text == "" || slices.Contains(strings.Fields(l.codes), code) || strings.EqualFold(text, l.name) || strings.EqualFold(text, l.ownName) {
			return Language(i), nil
		}
	}
	return English, fmt.Errorf("no piece letters are known for %q; choose from %s", text, strings.Join(LanguageCodes(), ", "))
}

// Code returns the language's code, such as "de".
func (l Language) Code() string { return strings.Fields(languages[l].codes)[0] }

// String returns the language's name in English.
func (l Language) String() string { return languages[l].name }

// IsCyrillic reports whether the language's letters are. Its typists mix them
// with their Latin twins, in the names of squares too.
func (l Language) IsCyrillic() bool {
	first, _ := utf8.DecodeRuneInString(languages[l].letters)
	return unicode.Is(unicode.Cyrillic, first)
}

// letters returns the ways to write an orthodox man, the one that prints first.
func (l Language) letters(role int) []string {
	return strings.Split(strings.Fields(languages[l].letters)[role], "/")
}

func usualLetter(m rules.Man) string { return m.Written[0] }

// IsKnight reports whether problemists write the man as S.
func IsKnight(m rules.Man) bool {
	return len(m.Written) > 0 && naming.IsKnight(m.Figure, usualLetter(m))
}

// roleOf tells which orthodox man this is, if it has that man's figure and English letter.
func roleOf(m rules.Man) (int, bool) {
	role := slices.Index(roles[:], m.Figure)
	return role, role >= 0 && usualLetter(m) == English.letters(role)[0]
}

// lettersFor translates the orthodox men among men. One whose translation
// belongs to another man keeps its English letter.
func (l Language) lettersFor(men []rules.Man) []string {
	letters := make([]string, len(men))
	for i, m := range men {
		letters[i] = usualLetter(m)
		if role, ok := roleOf(m); ok {
			letters[i] = l.letters(role)[0]
		}
	}
	for clash := true; clash; {
		clash = false
		for i, m := range men {
			shared := slices.Contains(letters[:i], letters[i]) || slices.Contains(letters[i+1:], letters[i])
			if shared && letters[i] != usualLetter(m) {
				letters[i] = usualLetter(m)
				clash = true
			}
		}
	}
	return letters
}

// figurinesOf returns the white and the black character for a man, if Unicode has them.
func figurinesOf(m rules.Man) []rune {
	role := slices.Index(roles[:], m.Figure)
	if role < 0 {
		return nil
	}
	return []rune{'♔' + rune(role), '♚' + rune(role)}
}
