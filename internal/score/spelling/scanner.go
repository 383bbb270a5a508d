package spelling

import (
	"strings"

	"github.com/boardpress/boardpress/internal/base/source"
)

const decimalDigits = "0123456789"

// Scanner cuts text into tokens.
type Scanner struct {
	parser
	base      int
	seenWords bool
}

// NewScanner reads a score, where everything is meant as notation. The text
// starts at offset base of its file.
func NewScanner(d *Dialect, text string, base int) Scanner {
	return Scanner{parser: newParser(d, text), base: base}
}

// NewProseScanner reads sentences, where --, * and short words are not notation.
func NewProseScanner(d *Dialect, text string, base int) Scanner {
	s := NewScanner(d, text, base)
	s.prose = true
	return s
}

// All returns the remaining tokens.
func (s *Scanner) All() []Token {
	var tokens []Token
	for t := s.Next(); t.Kind != End; t = s.Next() {
		tokens = append(tokens, t)
	}
	return tokens
}

// Next returns the next token.
func (s *Scanner) Next() (t Token) {
	s.Scan(&t)
	return t
}

// Skip passes white space, and returns the offset in the file of what follows.
func (s *Scanner) Skip() int {
	for isSpace(s.c) {
		s.advance()
	}
	return s.base + s.at
}

// Seek goes on from an offset in the file.
func (s *Scanner) Seek(offset int) { s.seek(offset - s.base) }

// Scan is Next without the copy.
func (s *Scanner) Scan(t *Token) {
	*t = Token{}
	start := s.Skip() - s.base
	if length := s.scanPlain(t); length > 0 {
		s.seek(start + length)
	} else {
		t.Kind = s.scan(t)
	}
	t.Span = source.Span{Start: s.base + start, End: s.base + s.at}
	t.Text = s.text[start:s.at]
}

func (s *Scanner) scan(t *Token) Kind {
	start := s.at
	if s.c == endOfText {
		return End
	}
	if !isNonZeroDigit(s.c) || s.d.figuresFirst {
		if s.move(&t.Move) {
			t.bare = s.at - start
			s.marks(&t.Move)
			if s.atWordEnd(&t.Move) {
				t.fullStop = t.Move.IsInWords() && s.atSentenceEnd()
				return Move
			}
		}
		*t = Token{}
		s.seek(start)
	}
	if isDigit(s.c) || s.c == oneHalf {
		if s.result(t) {
			return Result
		}
		s.seek(start)
		if isDigit(s.c) && s.number(t) {
			return Number
		}
		s.seek(start)
	}
	if s.d.IsDescriptive() {
		if s.bracketedNumber(t) {
			return Number
		}
		if s.descriptiveWord() {
			t.bare = s.at - start
			return Word
		}
	}
	if isAlphanumeric(s.c) {
		return s.word(t)
	}
	return s.symbol(t)
}

func (s *Scanner) symbol(t *Token) Kind {
	start := s.at
	if s.dots() > 1 {
		t.Black = true
		return Number
	}
	s.seek(start)
	if s.signResult(t) {
		return Result
	}
	t.Sign = s.evaluation()
	if t.Sign == 0 && !s.prose {
		t.Sign = s.moveSign()
	}
	if t.Sign != 0 {
		return Annotation
	}
	c := s.c
	s.advance()
	switch {
	case c == '(', c == '[' && s.prose:
		return Open
	case c == ')', c == ']' && s.prose:
		return Close
	case c == '*' && !s.prose:
		return Result
	case c == '$' && !s.prose && isDigit(s.c):
		if code := s.integer(); code < 256 {
			t.Sign = Sign(code)
		}
		return Annotation
	}
	return Punctuation
}

func (s *Scanner) word(t *Token) Kind {
	start := s.at
	if !s.prose && s.takeWord("White", "Black", "Red") {
		s.skipGap()
	}
	if s.takeWord("resigns", "resigned") {
		s.moveSign()
		return Resigns
	}
	s.seek(start)
	if !s.prose {
		if kind := s.scoreWord(t); kind != Word {
			return kind
		}
	}
	for isAlphanumeric(s.c) || isWordJoiner(s.c) && isAlphanumeric(s.peek()) && !s.atDashInProse(start) {
		s.advance()
	}
	t.bare, s.seenWords = s.at-start, true
	for s.c == '+' || s.c == '#' || !s.prose && (s.c == '!' || s.c == '?') {
		s.advance()
	}
	return Word
}

// scoreWord reads the few words that belong in a score, and returns Word for any other.
func (s *Scanner) scoreWord(t *Token) Kind {
	if points, ok := s.resultWord(); ok {
		t.setPoints(points)
		return Result
	}
	switch {
	case s.takeWord("and wins", "wins", "stalemate", "etc"):
		return Punctuation
	case s.c == 'N' && isSpace(s.peek()) && s.take('N'), s.takeWord("TN"):
		t.Sign = novelty
		return Annotation
	}
	return Word
}

// atDashInProse reports whether a typographic dash here parts two words.
func (s *Scanner) atDashInProse(wordStart int) bool {
	if !s.prose || s.c != '-' || s.next == s.at+1 {
		return false
	}
	return s.at-wordStart > 2 && !strings.ContainsAny(s.text[wordStart:s.at], decimalDigits)
}

// isWordJoiner reports whether c may lie inside a word.
func isWordJoiner(c byte) bool {
	return c == '-' || c == '@' || c == '^' || c == '=' || c == '/' || c == '~' || c == '\'' || c == '_'
}
