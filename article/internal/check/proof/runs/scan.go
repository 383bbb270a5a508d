package runs

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/boardpress/boardpress/internal/base/source"
	"github.com/boardpress/boardpress/internal/score/spelling"
	"github.com/boardpress/boardpress/rules"
)

// mayHoldMove spares most paragraphs the scanner: a move has a digit, castles,
// or has a direction in Chinese or a numeral in Japanese.
func mayHoldMove(text string) bool {
	return strings.ContainsAny(text, "0123456789１２３４５６７８９") || strings.Count(text, "O") > 1 ||
		slices.ContainsFunc([]string{"平", "进", "進", "退"}, func(direction string) bool { return strings.Contains(text, direction) })
}

// scan cuts the text into tokens. A word that the first dialect cannot read is
// offered to the others, since an article may speak of several games. A FEN is
// one token, of the kind Comment.
func scan(text string, options Options) []Token {
	tokens := make([]Token, 0, len(text)/4+1)
	main := spelling.NewProseScanner(options.Dialects[0], text, 0)
	claims, hasSlashes := options.Claims, strings.Count(text, "/") >= fewestRanks-1
	for {
		start := main.Skip()
		for len(claims) > 0 && claims[0].End <= start {
			claims = claims[1:]
		}
		t := Token{Dialect: options.Dialects[0]}
		if length := fenLength(text[start:], hasSlashes); length > 0 {
			t.Kind, t.Span = spelling.Comment, source.Span{Start: start, End: start + length}
			main.Seek(t.Span.End)
		} else if len(claims) > 0 && claims[0].Start <= start && claims[0].Dialect != nil {
			t = tokenAt(claims[0].Dialect, text, start)
			main.Seek(t.Span.End)
		} else {
			main.Scan(&t.Token)
		}
		if t.Kind == spelling.End {
			return mendTokens(text, tokens)
		}
		if t.Kind == spelling.Word && (hasDigit(t.Text) || spelling.LooksChinese(t.Text) || startsWithCapture(text[t.Span.End:])) {
			for _, d := range options.Dialects[1:] {
				if other := tokenAt(d, text, start); other.Kind == spelling.Move {
					t = other
					main.Seek(t.Span.End)
					break
				}
			}
		}
		tokens = append(tokens, t)
	}
}

// startsWithCapture reports whether a text is the rest of a move such as S:d4, whose sign ends a word.
func startsWithCapture(text string) bool {
	return len(text) > 1 && text[0] == ':' && text[1] != ' ' || strings.HasPrefix(text, "×")
}

func tokenAt(d *spelling.Dialect, text string, start int) Token {
	s := spelling.NewProseScanner(d, text[start:], start)
	return Token{s.Next(), d}
}

func hasDigit(text string) bool {
	for i := range len(text) {
		if text[i]-'0' <= 9 {
			return true
		}
	}
	return false
}

const fewestRanks = 5

var fen = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^[A-Za-z0-9~]{1,16}(/[A-Za-z0-9~]{1,16}){4,15}(\[[A-Za-z]*\])?( +[wb]\b( +[A-Za-z-]{1,4} +(-|[a-z]\d)( +\d+ +\d+)?)?)?`)
})

// fenLength returns the length of the FEN that starts a text, or 0.
func fenLength(text string, possible bool) int {
	if !possible {
		return 0
	}
	found := fen().FindString(text)
	board, _, _ := strings.Cut(found, " ")
	if !strings.ContainsAny(board, "kK") || !strings.ContainsAny(board, "5678") || !slices.ContainsFunc(strings.Split(board, "/"), isNoMove) {
		return 0
	}
	return len(found)
}

// isNoMove tells a rank of FEN from one of a problem's many defences: Rb2/Rc3/Kd3.
func isNoMove(part string) bool {
	_, isSquare := rules.ParseSquare(part[max(len(part)-2, 0):])
	return !isSquare
}

// HasDescriptive reports whether a text has a numbered move in descriptive notation, or a hybrid such as P-e4.
func HasDescriptive(text string, d *spelling.Dialect) bool {
	// Nearly every such line has one of these, and other text seldom does.
	signs := []string{"Kt", "P-", "P–", "P -", "P –", "P\u00a0", "P. t", "xP", "-K", "-Q", "-B", "-N", "-R"}
	if d.Descriptive() == d || !hasDigit(text) || !slices.ContainsFunc(signs, func(sign string) bool { return strings.Contains(text, sign) }) {
		return false
	}
	scanner := spelling.NewProseScanner(d.Descriptive(), text, 0)
	numbered := false
	for t := scanner.Next(); t.Kind != spelling.End; t = scanner.Next() {
		if numbered && t.Kind == spelling.Move {
			if _, algebraic := d.Parse(t.Text); !algebraic || strings.HasPrefix(t.Text, "P-") {
				return true
			}
		}
		numbered = t.Kind == spelling.Number
	}
	return false
}
