package pgn

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/boardpress/boardpress/internal/base/diag"
	"github.com/boardpress/boardpress/internal/base/source"
	"github.com/boardpress/boardpress/internal/score/spelling"
)

// moveReader reads a game's moves into tokens whose brackets balance.
type moveReader struct {
	*reader
	scanner spelling.Scanner
	open    []source.Span // the brackets of the side lines being read
	played  bool
	remark  source.Span // loose prose that no move has followed yet
}

// readMoves reads to the end of the game, and reports false if it breaks a limit.
func (r *reader) readMoves() bool {
	r.tokens, r.branches, r.quotes, r.result = r.tokens[:0], false, false, spelling.Token{}
	m := moveReader{reader: r, scanner: spelling.NewScanner(r.record.Dialect, r.text[r.at:], r.at)}
	for r.result.Kind == spelling.End && m.item() {
		if len(r.tokens) > maxTokens || len(m.open) > maxNesting || r.at-r.record.Span.Start > maxGameBytes {
			r.report(tooLarge(r.file, r.tokens[len(r.tokens)-1].Span))
			r.tokens = r.tokens[:0]
			r.at, _ = nextGame(r.text, r.at)
			return false
		}
	}
	if len(m.open) > 0 {
		r.report(diag.At(r.file, m.open[0], diag.UnclosedBracket, "this side line is never closed"))
	}
	for range m.open {
		r.tokens = append(r.tokens, spelling.Token{Kind: spelling.Close})
	}
	if r.result.Kind == spelling.End {
		r.closingForfeit()
	} else {
		m.closingComments()
	}
	return true
}

func tooLarge(f *source.File, span source.Span) diag.Diagnostic {
	return diag.At(f, span, diag.Limit, "this game is not checked: one game may have at most %d MB of text, %d items, and side lines %d deep",
		maxGameBytes>>20, maxTokens, maxNesting)
}

// item reads one token, and reports false at the end of the game.
func (m *moveReader) item() bool {
	at := m.scanner.Skip()
	if at == len(m.text) {
		return false
	}
	if c := m.text[at]; c == '{' || c == ';' || c == '%' || c == '[' || c == '(' || c == '-' {
		if atTag(m.text, at) {
			return false
		}
		if end, ok := m.commentAt(at); ok {
			m.comment(at, end)
			return true
		}
	}
	m.tokens = slices.Grow(m.tokens, 1)[:len(m.tokens)+1] // Scan clears it
	t := &m.tokens[len(m.tokens)-1]
	m.scanner.Scan(t)
	previousEnd := m.at
	m.at = t.Span.End
	switch t.Kind {
	case spelling.Move:
		m.play()
	case spelling.Number:
		if (t.Number == 0 || strings.HasPrefix(m.text[m.at:], ":")) && m.rereadDigits(t) {
			break
		}
		// A game without a result ends where the next begins.
		if t.Number == 1 && !t.Black && m.played && len(m.open) == 0 && hasBlankLine(m.text[previousEnd:at]) {
			m.drop()
			m.at = previousEnd
			return false
		}
	case spelling.Word:
		if n, err := strconv.Atoi(t.Text); err == nil && strings.HasPrefix(m.text[m.at:], ".00") { // 4.00 is no fraction here
			t.Kind, t.Number = spelling.Number, n
			break
		}
		m.word(t, hasBlankLine(m.text[previousEnd:at]))
	default:
		m.symbol(t)
	}
	return true
}

// rereadDigits reports whether what looks like a move number is a clock time, or 00 for castling.
func (m *moveReader) rereadDigits(t *spelling.Token) bool {
	start, rest := t.Span.Start, m.text[t.Span.Start:]
	switch {
	case strings.HasPrefix(m.text[t.Span.End:], ":") && clockLength(rest) > 0:
		m.drop()
		m.comment(start, start+clockLength(rest))
	case t.Text == "00" || t.Text == "000":
		const longestMarks = 4
		letters := strings.Repeat("O", len(t.Text)) + rest[len(t.Text):min(len(rest), len(t.Text)+longestMarks)]
		scanner := spelling.NewScanner(m.record.Dialect, letters, start)
		scanner.Scan(t)
		t.Text, m.at = m.text[start:t.Span.End], t.Span.End
		m.scanner.Seek(m.at)
		m.play()
	default:
		return false
	}
	return true
}

var clock = sync.OnceValue(func() *regexp.Regexp {
	const time = `\d+(?::\d\d){1,2}(?:\.\d+)?`
	return regexp.MustCompile(`^(?:\( *` + time + ` *\)|\[` + time + `\]|` + time + `\b)`)
})

// clockLength returns the length of a time such as (0:01) at the start of a text, or 0.
func clockLength(text string) int {
	if !strings.Contains(text[:min(len(text), len("( 100:"))], ":") {
		return 0
	}
	return len(clock().FindString(text[:min(len(text), 32)]))
}

func (m *moveReader) drop() { m.tokens = m.tokens[:len(m.tokens)-1] }

func (m *moveReader) play() {
	m.played = true
	if m.remark != (source.Span{}) {
		m.report(diag.At(m.file, m.remark, diag.StrayText, "this paragraph is taken as a comment; put it in { } to say so"))
		m.remark = source.Span{}
	}
}

// commentAt finds the end of a comment that starts at an offset, if one does.
func (m *moveReader) commentAt(at int) (end int, ok bool) {
	switch rest := m.text[at:]; {
	case rest[0] == '{':
		end, closed := commentEnd(m.text, at)
		if !closed {
			m.report(diag.At(m.file, source.Span{Start: at, End: at + 1}, diag.UnclosedBracket, "this comment is never closed"))
		}
		return end, true
	case rest[0] == ';' || atEscape(m.text, at):
		return lineEnd(m.text, at), true
	case rest[0] == '-':
		return lineEnd(m.text, at), atRule(m.text, at)
	case clockLength(rest) > 0:
		return at + clockLength(rest), true
	case strings.HasPrefix(rest, "[#]"):
		return at + len("[#]"), true
	case strings.HasPrefix(rest, "[%"):
		end = strings.IndexAny(rest[1:], "[]\n") + 1
		return at + end + 1, rest[end] == ']'
	}
	return at, false
}

// commentEnd returns the offset after the comment that opens at at. One that
// is never closed ends where the next game's tags start.
func commentEnd(text string, at int) (end int, closed bool) {
	nested := false
	for end = at + 1; ; end++ {
		from := end
		i := strings.IndexAny(text[from:], "{}")
		end += i
		if i < 0 {
			end = len(text)
		} else if text[end] == '}' {
			if nested {
				end = max(end, balancedEnd(text, at))
			}
			return end + 1, true
		}
		nested = true
		if next, found := nextGame(text[:end], from); found || end == len(text) {
			return next, false
		}
	}
}

// balancedEnd returns the offset of the brace that pairs with the one at at, within its paragraph, or 0.
// The standard does not nest comments, but writers do.
func balancedEnd(text string, at int) int {
	const longest = 4096
	paragraph, _, _ := strings.Cut(text[at:min(len(text), at+longest)], "\n\n")
	paragraph, _, _ = strings.Cut(paragraph, "\n[")
	depth := 0
	for i, c := range paragraph {
		switch c {
		case '{':
			depth++
		case '}':
			if depth--; depth == 0 {
				return at + i
			}
		}
	}
	return 0
}

// nextGame finds the next tag that follows a blank line, or is an Event tag at
// the start of a line.
func nextGame(text string, at int) (int, bool) {
	for {
		i := strings.Index(text[at:], "\n[")
		if i < 0 {
			return len(text), false
		}
		at += i + 1
		if atTag(text, at) && (strings.HasPrefix(text[at:], "[Event ") || hasBlankLine(spaceBefore(text, at))) {
			return at, true
		}
	}
}

func (m *moveReader) comment(start, end int) {
	if m.text[start] != '%' && m.text[start] != '-' {
		m.tokens = append(m.tokens, spelling.Token{Kind: spelling.Comment, Span: source.Span{Start: start, End: end}, Text: m.text[start:end]})
		m.quotes = m.quotes || mayHoldRun(m.text[start:end])
	} else {
		m.tokens = append(m.tokens, spelling.Token{Kind: spelling.Punctuation, Span: source.Span{Start: start, End: end}})
	}
	m.at = end
	m.scanner.Seek(end)
}

// closingComments keeps with a game the comments that directly follow its result.
func (m *moveReader) closingComments() {
	for len(m.tokens) < maxTokens {
		at := skipSpace(m.text, m.at)
		if at == len(m.text) || m.text[at] != '{' || hasBlankLine(m.text[m.at:at]) {
			return
		}
		end, _ := m.commentAt(at)
		m.comment(at, end)
	}
}

// word decides whether a word is an unreadable move, or prose that lacks its
// braces: a paragraph of it, or a linking word in a side line.
func (m *moveReader) word(t *spelling.Token, startsParagraph bool) {
	count := len(m.tokens)
	numbered := count > 1 && m.tokens[count-2].Kind == spelling.Number
	plain := !numbered && !strings.ContainsAny(t.Text, "0123456789") && !m.record.Dialect.NearMiss(*t)
	span := t.Span
	switch {
	case plain && len(m.open) > 0:
		t.Kind = spelling.Comment
	case plain && startsParagraph && m.startsProse(span.Start):
		m.drop()
		m.remark = span
		m.comment(span.Start, paragraphEnd(m.text, span.Start))
	default:
		m.play()
	}
}

func (m *moveReader) startsProse(at int) bool {
	line := m.survey(at)
	return line.leadingWords > 1 || line.moves == 0
}

func paragraphEnd(text string, at int) int {
	for {
		at = lineEnd(text, at)
		if next := skipSpace(text, at); next == len(text) || hasBlankLine(text[at:next]) || atTag(text, next) || text[next]-'1' < 9 {
			return at
		}
		at++
	}
}

func (m *moveReader) symbol(t *spelling.Token) {
	switch t.Text {
	case "[":
		t.Kind = spelling.Open
	case "]":
		t.Kind = spelling.Close
	}
	switch t.Kind {
	case spelling.Open:
		m.open, m.branches = append(m.open, t.Span), true
	case spelling.Close:
		if len(m.open) > 0 {
			m.open = m.open[:len(m.open)-1]
			return
		}
		t.Kind = spelling.Punctuation
		m.report(diag.At(m.file, t.Span, diag.StrayText, "this bracket closes no side line"))
	case spelling.Result:
		if len(m.open) == 0 {
			m.result = *t
			m.drop()
		}
	case spelling.Annotation:
		if t.Sign.Text() == "" && !t.Sign.IsDiagram() && t.Text != "$0" {
			m.report(diag.At(m.file, t.Span, diag.UnknownSign, "%.12s is not a known annotation code, and will not print", t.Text))
		}
	case spelling.Punctuation:
		m.punctuation(t)
	}
}

func (m *moveReader) punctuation(t *spelling.Token) {
	count := len(m.tokens)
	switch char := spelling.Fold([]rune(t.Text)[0]); {
	case char == '/' && count > 1 && m.tokens[count-2].Kind == spelling.Move:
		m.alternative(t)
	case strings.ContainsRune("}+#$@^~", char):
		m.report(diag.At(m.file, t.Span, diag.StrayText, "this %c belongs to nothing", char))
	}
}

// alternative reads the second move of Re7/Rh7 as a side line.
func (m *moveReader) alternative(slash *spelling.Token) {
	other := m.scanner.Next()
	if other.Kind != spelling.Move {
		m.scanner.Seek(m.at)
		return
	}
	slash.Kind = spelling.Open
	m.tokens = append(m.tokens, other, spelling.Token{Kind: spelling.Close, Span: other.Span})
	m.at, m.branches = other.Span.End, true
}
