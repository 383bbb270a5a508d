package spelling

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/boardpress/boardpress/rules"
)

// Characters outside ASCII fold to ASCII or to one of these.
const (
	endOfText byte = iota + utf8.RuneSelf
	ellipsis
	oneHalf
	otherLetter
	otherSymbol
)

// cursor walks text, folding the characters that word processors and Chinese
// keyboards put in place of plain ones.
type cursor struct {
	text     string
	at, next int
	c        byte // the folded character at at
	cyrillic bool // Cyrillic twins count as the Latin letters
}

func (r *cursor) seek(offset int) {
	r.next = offset
	r.advance()
}

func (r *cursor) advance() {
	r.at = r.next
	if r.at < len(r.text) && r.text[r.at] < utf8.RuneSelf {
		r.c = r.text[r.at]
		r.next++
		return
	}
	r.decode()
}

func (r *cursor) decode() {
	for r.next < len(r.text) {
		char, size := utf8.DecodeRuneInString(r.text[r.next:])
		r.next += size
		if !invisible(char) {
			r.c = fold(char, r.cyrillic)
			return
		}
	}
	r.c = endOfText
}

// peek returns the folded character after this one.
func (r *cursor) peek() byte {
	ahead := *r
	ahead.advance()
	return ahead.c
}

func (r *cursor) take(c byte) bool {
	if r.c != c {
		return false
	}
	r.advance()
	return true
}

// takeText passes the given ASCII text, or does not move.
func (r *cursor) takeText(text string) bool {
	start := r.at
	for i := range len(text) {
		if !r.take(text[i]) {
			if i > 0 {
				r.seek(start)
			}
			return false
		}
	}
	return true
}

// takeWord passes one of the words, in any case, if it stands here whole.
func (r *cursor) takeWord(words ...string) bool {
	start := r.at
	for _, word := range words {
		if end := start + len(word); end <= len(r.text) && strings.EqualFold(r.text[start:end], word) {
			r.seek(end)
			if !isAlphanumeric(r.c) {
				return true
			}
			r.seek(start)
		}
	}
	return false
}

// skipGap passes the space that may lie within one token: never a blank line.
func (r *cursor) skipGap() {
	for lines := 0; isSpace(r.c); r.advance() {
		if r.c == '\n' {
			lines++
			if lines > 1 {
				return
			}
		}
	}
}

func invisible(char rune) bool {
	return char == 0xad || char >= 0x200b && char <= 0x200f || char == 0x2060 || char == 0xfeff || char == 0xfe0e || char == 0xfe0f
}

func fold(char rune, cyrillic bool) byte {
	switch char {
	case '‐', '‑', '‒', '–', '—', '―', '−':
		return '-'
	case '×', '✕', '✗', '⨯':
		return 'x'
	case '…':
		return ellipsis
	case '½':
		return oneHalf
	case '⁄', '∕':
		return '/'
	case '∼', '˜', '〜':
		return '~'
	case '†':
		return '+'
	case '‡', '≠':
		return '#'
	case '•', '·':
		return '.'
	}
	const fullWidthShift = '！' - '!'
	switch {
	case char < utf8.RuneSelf:
		return byte(char)
	case char >= '！' && char <= '～':
		return byte(char - fullWidthShift)
	case unicode.IsSpace(char):
		return ' '
	case cyrillic && LatinTwin(char) != 0:
		return LatinTwin(char)
	case unicode.IsLetter(char) || unicode.IsMark(char) || unicode.IsDigit(char) || isFigurine(char):
		return otherLetter
	}
	return otherSymbol
}

// LatinTwin returns the Latin letter that a Cyrillic or Greek one looks like, or 0.
func LatinTwin(char rune) byte {
	const twins = "асехоАВСЕНКМОРТΑΒΕΗΚΜΝΟΡ"
	const latin = "acexoABCEHKMOPTABEHKMNOP"
	if at := strings.IndexRune(twins, char); at >= 0 {
		return latin[utf8.RuneCountInString(twins[:at])]
	}
	return 0
}

// Fold returns the plain character that char stands for in a move, or char itself.
func Fold(char rune) rune {
	if c := fold(char, false); c < utf8.RuneSelf {
		return rune(c)
	}
	return char
}

func isFigurine(char rune) bool  { return char >= '♔' && char <= '♟' }
func isDigit(c byte) bool        { return c-'0' < 10 }
func isNonZeroDigit(c byte) bool { return c-'1' < 9 }
func isLower(c byte) bool        { return c-'a' < 26 }
func isUpper(c byte) bool        { return c-'A' < 26 }
func isFile(c byte) bool         { return c-'a' < rules.MaxSize }
func isSpace(c byte) bool        { return c == ' ' || c-'\t' < 5 }
func isLetter(c byte) bool       { return isLower(c) || isUpper(c) || c == otherLetter }

func isAlphanumeric(c byte) bool { return isLetter(c) || isDigit(c) }

// toLower turns a capital into its small letter, and nothing else into a letter.
func toLower(c byte) byte { return c | 0x20 }
