package gamefile

import (
	"strings"
	"unicode"

	"github.com/boardpress/boardpress/internal/doc"
)

// tidy makes a comment of words that were cut from a sentence. It is empty if they are only punctuation.
func tidy(words string) string {
	if !saysSomething(words) {
		return ""
	}
	words = strings.TrimLeft(oneLine(words), ",;: ")
	if strings.LastIndexByte(words, '{') == 0 && strings.IndexByte(words, '}') == len(words)-1 { // typed as a comment
		words = words[1 : len(words)-1]
	}
	return strings.TrimPrefix(asComment(words), ". ")
}

func saysSomething(words string) bool {
	return strings.ContainsFunc(words, func(c rune) bool { return unicode.IsLetter(c) || unicode.IsNumber(c) || unicode.IsSymbol(c) })
}

func rawWords(text doc.Text) string {
	var words strings.Builder
	for i := range text {
		words.WriteString(inlineWords(&text[i]))
	}
	return words.String()
}

// cutAtBrackets cuts words after each bracket whose fellow lies beyond them.
func cutAtBrackets(words string) (parts []string) {
	var unpaired []int
	for i, c := range words {
		closing, n := strings.IndexRune(")]}", c), len(unpaired)
		if closing >= 0 && n > 0 && words[unpaired[n-1]] == "([{"[closing] {
			unpaired = unpaired[:n-1]
		} else if strings.ContainsRune("([{)]}", c) {
			unpaired = append(unpaired, i)
		}
	}
	start := 0
	for _, i := range unpaired {
		parts, start = append(parts, words[start:i+1]), i+1
	}
	return append(parts, words[start:])
}

// sentenceEnd returns the offset at which the last sentence of some words starts, or 0.
// A stop ends one only before a capital, and not after a number or an initial.
func sentenceEnd(words string) (end int) {
	fields, at := strings.Fields(words), 0
	for i, field := range fields {
		at += strings.Index(words[at:], field) + len(field)
		bare := strings.TrimRight(field, `"'”’)`)
		stem := strings.TrimRight(bare, ".!?")
		isShort := stem != "" && (strings.Trim(stem, "0123456789") == "" && len(stem) < 4 || len(stem) == 1 || strings.Contains(stem, ".") && !strings.Contains(stem, ".."))
		if stem != bare && !isShort && (i+1 == len(fields) || !unicode.IsLower([]rune(fields[i+1])[0])) {
			end = at
		}
	}
	return end
}
