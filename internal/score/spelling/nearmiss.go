package spelling

import (
	"strings"
	"unicode/utf8"

	"github.com/boardpress/boardpress/rules"
)

// maxMoveLength bounds the text that is searched for a move, in bytes.
const maxMoveLength = 120

// NearMiss reports whether a Word is one character from a move, as Kel and
// e2-q4 are, and is not likely to be a word of the sentence.
func (d *Dialect) NearMiss(t Token) bool {
	word, _, _ := t.Parts()
	if t.Kind != Word || len(word) < 2 || len(word) > maxMoveLength {
		return false
	}
	if nearMiss, judged := d.descriptiveNearMiss(word); judged {
		return nearMiss
	}
	if d.traits.WXF && LooksChinese(word) {
		return true
	}
	if mended := UndoOCR(word); mended != word && d.plausible(mended) && d.looksLikeNotation(word, true) {
		return true
	}
	return d.looksLikeNotation(word, false) && d.IsOneFromMove(word)
}

// IsOneFromMove reports whether changing, adding or dropping one character makes a move of a word.
func (d *Dialect) IsOneFromMove(word string) bool {
	if len(word) > maxMoveLength {
		return false
	}
	substitutes := append(d.Letters(), "", "a", "e", "1", "-", "x", "O")
	for i, char := range word {
		before, after := word[:i], word[i+utf8.RuneLen(char):]
		if char == utf8.RuneError {
			return false
		}
		for _, other := range substitutes {
			if d.plausible(before+other+after) || d.plausible(before+other+word[i:]) || after == "" && d.plausible(word+other) {
				return true
			}
		}
	}
	return false
}

// plausible reports whether text is a move on the variant's usual board.
func (d *Dialect) plausible(text string) bool {
	w, ok := d.Parse(text)
	if !ok || w.Shape == Null || w.Shape == Step && w.to.rank == 0 && w.victim == rules.NoKind {
		return false
	}
	board := d.variant.Board()
	_, off := d.firstOffBoard(board.Files, board.Ranks, &w)
	return !off
}

// looksLikeNotation rules out words, ordinals, codes such as B12, and the like.
// A word that a scanner's twins turn into a move needs less.
func (d *Dialect) looksLikeNotation(word string, twins bool) bool {
	p := newParser(d, word)
	first := p.c
	hasMan := p.man() != rules.NoKind
	rest := word[p.at:]
	switch {
	case first == '0' || first == 'O' && len(word) > 2 && word[1] == '-':
		return true
	case isDigit(first):
		return false
	case strings.ContainsAny(word, decimalDigits):
		_, small := d.Parse(strings.ToLower(word))
		return strings.ToUpper(word) != word || small && len(word) == 2 && word[0] <= 'H' || strings.ContainsAny(word, "-@") || d.figuresFirst
	case twins:
		return hasMan || strings.ContainsAny(word, "x-@") || !strings.ContainsAny(word, "aeiouy")
	}
	return hasMan && rest != "" && strings.Trim(rest, "x") != "" && strings.Trim(rest, "bcdfghx") == ""
}

// UndoOCR undoes the confusions of scanners and keyboards throughout a word:
// l or I for 1, S for 5, 8 for B, q for g, and Cyrillic or Greek letters for their Latin twins.
func UndoOCR(word string) string {
	var mended strings.Builder
	previous := rune(0)
	for _, char := range word {
		switch {
		case LatinTwin(char) != 0:
			char = rune(LatinTwin(char))
		case (char == 'l' || char == 'I') && previous >= 'a' && previous <= 'z' && previous != 'x':
			char = '1'
		case char == 'S' && previous >= 'a' && previous <= 'h':
			char = '5'
		case char == '8' && previous == 0:
			char = 'B'
		case char == 'q':
			char = 'g'
		}
		mended.WriteRune(char)
		previous = char
	}
	return mended.String()
}
