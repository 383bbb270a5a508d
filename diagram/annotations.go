package diagram

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/boardpress/boardpress/rules"
)

var penNames = []string{Green: "green", Red: "red", Blue: "blue", Yellow: "yellow"}
var signNames = []string{Circle: "circle", Cross: "cross", Highlight: "highlight"}

// parseSquares reads "e4", "e2e4" or "c7-c5-c3", with any dash.
func parseSquares(word string) ([]rules.Square, error) {
	var squares []rules.Square
	isJoin := func(r rune) bool { return unicode.Is(unicode.Pd, r) || strings.ContainsRune(">x×→", r) }
	for rest := word; rest != ""; {
		if square, ok := parseShogiSquare(rest); ok {
			squares, rest = append(squares, square), strings.TrimLeftFunc(rest[2:], isJoin)
			continue
		}
		end := 1
		for startsWithDigit(rest[end:]) {
			end++
		}
		name := strings.ToLower(rest[:end])
		// A capital names a board, unless it starts the next square.
		if end < len(rest) && rest[end] >= 'A' && rest[end] <= 'Z' && !startsWithDigit(rest[end+1:]) {
			name += rest[end : end+1]
			end++
		}
		square, ok := rules.ParseSquare(name)
		if !ok {
			return nil, fmt.Errorf("%.40q does not name squares, as e4 and e2-e4 do", word)
		}
		squares = append(squares, square)
		rest = strings.TrimLeftFunc(rest[end:], isJoin)
	}
	return squares, nil
}

func startsWithDigit(s string) bool { return s != "" && s[0] >= '0' && s[0] <= '9' }

func parseArea(value string) (rules.Area, error) {
	corners, err := parseSquares(strings.Join(strings.Fields(strings.ReplaceAll(value, ":", "-")), ""))
	if err != nil || len(corners) != 2 {
		return rules.Area{}, fmt.Errorf("%.40q is not two opposite corners, such as a5-h8", value)
	}
	if corners[0].Board() == fromTopRight || corners[1].Board() == fromTopRight {
		return rules.Area{Low: corners[0], High: corners[1]}, nil // to be put in order on the board
	}
	return areaBetween(corners[0], corners[1]), nil
}

// areaBetween returns the rectangle that has a and b as opposite corners.
func areaBetween(a, b rules.Square) rules.Area {
	return rules.Area{
		Low:  rules.SquareAt(min(a.File(), b.File()), min(a.Rank(), b.Rank())),
		High: rules.SquareAt(max(a.File(), b.File()), max(a.Rank(), b.Rank())),
	}
}

// annotation is one entry in a list of arrows or marks.
type annotation struct {
	word    string
	squares []rules.Square
	annotationStyle
}

type annotationStyle struct {
	pen  Pen
	sign Sign
}

// read takes in a word such as "red" or "crosses", or reports false.
func (m *annotationStyle) read(word string) bool {
	word = strings.ToLower(word)
	if i := slices.Index(penNames, word); i >= 0 {
		m.pen = Pen(i)
		return true
	}
	i := slices.IndexFunc(signNames, func(name string) bool {
		return word == name || word == name+"s" || word == name+"es"
	})
	if i >= 0 {
		m.sign = Sign(i)
	}
	return i >= 0
}

// parseAnnotations reads a list such as "red cross d8 e1, f7 circle, Gd4". Words
// of style that lead go on until there are others, so "cross d8, e1" is two
// crosses. Those that follow squares apply to them alone.
func parseAnnotations(value string) ([]annotation, error) {
	var all []annotation
	var carried annotationStyle
	for _, group := range strings.FieldsFunc(value, func(r rune) bool { return r == ',' || r == ';' }) {
		words := strings.FieldsFunc(group, func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(":=()[]", r) })
		for len(words) > 0 {
			var leading, trailing annotationStyle
			hasLeading := isStyleWord(words[0])
			words = leading.readAll(words)
			count := slices.IndexFunc(words, isStyleWord)
			if count < 0 {
				count = len(words)
			}
			places := words[:count]
			words = words[count:]
			current := carried
			switch {
			case hasLeading:
				current, carried = leading, leading
				if !slices.ContainsFunc(words, func(word string) bool { return !isStyleWord(word) }) {
					words = current.readAll(words) // as in "cross d8 red"
				}
			case len(words) > 0:
				words = trailing.readAll(words)
				current, carried = trailing, annotationStyle{}
			}
			for _, word := range places {
				a, err := parseAnnotation(word, current)
				if err != nil {
					return nil, err
				}
				all = append(all, a)
			}
		}
	}
	return all, nil
}

func isStyleWord(word string) bool { return new(annotationStyle).read(word) }

// readAll takes in the words of style at the front, and returns the rest.
func (m *annotationStyle) readAll(words []string) []string {
	for len(words) > 0 && m.read(words[0]) {
		words = words[1:]
	}
	return words
}

// parseAnnotation reads squares, which may follow a PGN colour or x for a cross.
func parseAnnotation(word string, m annotationStyle) (annotation, error) {
	rest := word
	if len(word) > 2 && !startsWithDigit(word[1:]) {
		if i := strings.IndexByte("GRBY", word[0]); i >= 0 {
			m.pen = Pen(i)
			rest = word[1:]
		} else if word[0] == 'x' || word[0] == 'X' {
			m.sign = Cross
			rest = word[1:]
		}
	}
	squares, err := parseSquares(rest)
	if err != nil {
		return annotation{}, fmt.Errorf("%.40q does not name squares, as e4 and e2-e4 do%s",
			word, didYouMean(word, slices.Concat(signNames, penNames)))
	}
	return annotation{word, squares, m}, nil
}

func appendArrows(arrows []Arrow, value string) ([]Arrow, error) {
	annotations, err := parseAnnotations(value)
	for _, a := range annotations {
		if len(a.squares) < 2 {
			return nil, fmt.Errorf("%.40q is one square, and an arrow needs two, as in e2-e4", a.word)
		}
		arrows = append(arrows, Arrow{a.squares, a.pen})
	}
	return arrows, err
}

func appendMarks(marks []Mark, value string) ([]Mark, error) {
	annotations, err := parseAnnotations(value)
	for _, a := range annotations {
		if len(a.squares) != 1 {
			return nil, fmt.Errorf("%.40q is not one square; put spaces between squares", a.word)
		}
		marks = append(marks, Mark{a.squares[0], a.sign, a.pen})
	}
	return marks, err
}
