package popeye

import (
	"strconv"
	"strings"
	"unicode"

	"github.com/boardpress/boardpress/internal/score/fairy"
	"github.com/boardpress/boardpress/rules"
)

// ParseList reads as a draft what follows the command Pieces, "white Kh5 Pa2b2 black Royal Gd4",
// in any of the languages, or a list that fairy.ParseList takes. Any other text gives neither a draft nor a fault.
func ParseList(text string, files, ranks int) (*rules.Setup, *Error) {
	r := reader{text: text}
	r.startProblem()
	if !r.findLanguage(white, black, neutral) {
		return fairy.ParseList(text, files, ranks), nil
	}
	r.readPieces(r.put)
	if word := r.peek(); word.Text != "" {
		r.fail(word, false, "%q should be a man and its squares, as in Pa2b2", word.Text)
	}
	draft := r.emptyBoard()
	draft.Men = r.men
	return draft, r.Fault
}

// placer is given each man that is read.
type placer func(at Text, square rules.Square, p rules.Piece)

func (r *reader) put(at Text, square rules.Square, p rules.Piece) {
	switch {
	case square.File() > 8 || square.Rank() > 8:
		r.fail(at, false, "%s is not on the board", square)
	case r.men[square].IsMan():
		r.fail(at, true, "%s is already taken", square)
	default:
		r.men[square] = p
	}
}

func piece(m fairy.Man, colour keyword) rules.Piece {
	switch colour {
	case black:
		return m.Piece(rules.Black)
	case neutral:
		m.Traits |= fairy.Neutral
	}
	return m.Piece(rules.White)
}

func (r *reader) readPieces(put placer, others ...keyword) {
	var colour keyword
	var traits fairy.Traits
	for {
		word := r.peek()
		letters, squares := r.man()
		if squares == nil && r.atCommand(others...) {
			return
		}
		if squares != nil && colour != "" {
			for _, name := range squares {
				square, _ := rules.ParseSquare(name)
				put(word, square, piece(fairy.Man{Walk: r.walk(word, letters), Traits: traits}, colour))
			}
			traits &^= fairy.Royal // which, unlike the others, holds for one kind only
			continue
		}
		r.at = word.Span.End
		switch found := match(word.Text, r.language, white, black, neutral, royal, chameleon); {
		case found == royal:
			traits |= fairy.Royal
		case found == chameleon:
			traits |= fairy.Chameleon
		case found != "":
			colour, traits = found, 0
		case colour == "":
			r.fail(word, false, "a colour must come before %q", word.Text)
		case strings.ContainsFunc(word.Text, unicode.IsDigit):
			r.fail(word, strings.Contains(word.Text, "/"), "%q should be a man and its squares, as in Pa2b2", word.Text) // a hunter has the stroke
		default:
			r.fail(word, true, "men that are %q cannot be played", word.Text)
		}
	}
}

// man consumes a kind with its squares, which follow it either at once or as words of their own, or else nothing.
func (r *reader) man() (letters string, squares []string) {
	ahead := *r
	word := ahead.word().Text
	cut := min(2-len(word)%2, len(word))
	if letters, squares = word[:cut], fairy.SplitSquares(word[cut:]); squares == nil && cut < len(word) {
		return "", nil
	}
	if squares == nil {
		squares = ahead.squares()
	}
	if squares != nil {
		r.at = ahead.at
	}
	return letters, squares
}

// walk returns the English letters of a kind. One that is not known keeps its own, so that it can be drawn.
func (r *reader) walk(at Text, letters string) string {
	letters = strings.ToUpper(letters)
	if walk := r.language.WalkOf(letters); walk != "" {
		return walk
	}
	r.fail(at, true, "%v", &fairy.UnknownError{What: "man", Word: letters})
	return fairy.UnknownWalk(letters)
}

func (r *reader) readArray() {
	start := rules.Chess().Start()
	for square, p := range start.Setup().Men {
		p.Letter = strings.Replace(p.Letter, "N", "S", 1)
		r.men[square] = p
	}
}

// readForsyth counts squares from a8 whatever the slashes say, as Popeye does. A point comes before
// two letters, and + - = before a white, black or neutral man.
func (r *reader) readForsyth(word Text) {
	clear(r.men)
	for text, index := word.Text, 0; text != ""; {
		if rest := strings.TrimLeft(text, "0123456789"); rest != text || text[0] == '/' {
			gap, _ := strconv.Atoi(text[:len(text)-len(rest)])
			text, index = strings.TrimPrefix(rest, "/"), index+min(gap, 64)
			continue
		}
		colour := map[byte]keyword{'+': white, '-': black, '=': neutral}[text[0]]
		text = strings.TrimLeft(text, "+-=")
		length := 1
		if rest, found := strings.CutPrefix(text, "."); found {
			text, length = rest, 2
		}
		if len(text) < length || index >= 64 {
			r.fail(word, false, "this is not a position of 64 squares")
			return
		}
		if colour == "" && !unicode.IsUpper(rune(text[0])) {
			colour = black
		}
		r.put(word, rules.SquareAt(index%8+1, 8-index/8), piece(fairy.Man{Walk: r.walk(word, text[:length])}, colour))
		text, index = text[length:], index+1
	}
}
