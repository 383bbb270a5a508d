package stockfish

import (
	_ "embed"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/boardpress/boardpress/internal/base/naming"
)

//go:embed options.txt
var optionTable string

// option is a row of options.txt.
type option struct {
	name, kind string
	words      []string // its choices, or the options that it means
	initial    value
}

// value is what an option is set to. Which field counts depends on its kind.
type value struct {
	word    string // of a flag, a choice, castling rights or text
	number  int    // files and ranks count from 1
	squares squares
	pieces  pieceSet
	byType  [numTypes]uint8 // the limit on each type, or the type that it promotes to
}

type optionList struct {
	inOrder []*option
	byName  map[string]*option
}

var options = sync.OnceValue(func() optionList {
	list := optionList{byName: map[string]*option{}}
	add := func(o *option) {
		list.inOrder = append(list.inOrder, o)
		list.byName[o.name] = o
	}
	for t := pawn; t <= king; t++ {
		add(&option{name: t.mobilityOption() + "White", kind: "squares"})
		add(&option{name: t.mobilityOption() + "Black", kind: "squares"})
	}
	for line := range strings.Lines(optionTable) {
		if row := strings.Fields(line); len(row) > 0 && row[0] != "#" {
			o := &option{name: row[0], kind: row[1], words: row[2:]}
			o.initial = o.defaultValue()
			add(o)
		}
	}
	return list
})

func (o *option) defaultValue() (v value) {
	switch {
	case len(o.words) == 0 && o.kind == "flag":
		v.word = "false"
	case len(o.words) == 0 || o.kind == "means":
	case o.kind == "choice":
		v.word = o.words[0]
	case o.words[0] == "*":
		v.pieces = anyPiece.set()
	case o.kind == "piece" || o.kind == "pieces":
		v.pieces = typeCalled(o.words[0]).set()
	default:
		v, _ = o.parse(strings.Join(o.words, " "), &game{isBuiltin: true}) // a test reads them all
	}
	return v
}

// parse reads a value for a game whose men are known. Its error completes a sentence that begins with the option's name.
func (o *option) parse(text string, g *game) (v value, err error) {
	switch o.kind {
	case "flag":
		v.word, err = oneOf(text, "true", "false")
	case "choice":
		v.word, err = oneOf(text, o.words...)
	case "number":
		v.number, err = numberIn(text, 0, 9999, "a whole number")
	case "rank":
		v.number, err = numberIn(text, 1, maxRanks, "a rank from 1 to 10")
	case "file":
		if len(text) == 1 && text[0] >= 'a' && text[0] < 'a'+maxFiles {
			return value{number: int(text[0]-'a') + 1}, nil
		}
		v.number, err = numberIn(text, 1, maxFiles, "a file, from a to l or from 1 to 12")
	case "squares":
		v.squares, err = parseSquares(text, g.isBuiltin)
	case "piece", "pieces":
		v.pieces, err = g.parsePieces(text)
		if err == nil && o.kind == "piece" && v.pieces.count() > 1 {
			err = fmt.Errorf("takes one man's letter, not %q", text)
		} else if v.pieces.has(anyPiece) && !o.initial.pieces.has(anyPiece) && o.name != "extinctionPieceTypes" {
			err = errors.New("takes the men's letters; Fairy-Stockfish does not read * as all of them here")
		}
	case "limits", "promotions":
		return g.parsePairs(o, text)
	case "rights":
		v.word = strings.Trim(strings.ReplaceAll(text, " ", ""), "-")
		if strings.Trim(v.word, "KQkq") != "" {
			err = fmt.Errorf("takes letters from KQkq, not %q", text)
		}
	default:
		v.word = text
	}
	return v, err
}

func oneOf(text string, words ...string) (string, error) {
	if !slices.Contains(words, text) {
		return "", fmt.Errorf("takes %s, not %q", naming.List(words, "or"), text)
	}
	return text, nil
}

func numberIn(text string, least, most int, what string) (int, error) {
	n, err := strconv.Atoi(text)
	if err != nil || n < least || n > most {
		return 0, fmt.Errorf("takes %s, not %q", what, text)
	}
	return n, nil
}

func (g *game) parsePieces(text string) (set pieceSet, err error) {
	for _, letter := range strings.Join(strings.Fields(text), "") {
		switch letter {
		case '-':
			return set, nil
		case '*':
			set |= anyPiece.set()
		default:
			t, err := g.typeLettered(string(letter))
			if err != nil {
				return 0, err
			}
			set |= t.set()
		}
	}
	return set, nil
}

// parsePairs reads "q:1 r:2" or "p:g s:g", which add to what the parent has.
func (g *game) parsePairs(o *option, text string) (value, error) {
	v := g.setting(o).value
	if text == "-" {
		return v, nil
	}
	for pair := range strings.FieldsSeq(strings.NewReplacer(" : ", ":", ": ", ":", " :", ":").Replace(text)) {
		letter, second, found := strings.Cut(pair, ":")
		if !found {
			return v, fmt.Errorf("takes pairs with a colon between them, not %q", pair)
		}
		t, err := g.typeLettered(letter)
		if err != nil {
			return v, err
		}
		var n int
		var promoted pieceType
		if o.kind == "limits" {
			n, err = numberIn(second, 0, 255, "a number after each colon")
		} else if second != "-" {
			promoted, err = g.typeLettered(second)
			n = int(promoted)
		}
		if err != nil {
			return v, err
		}
		v.byType[t] = uint8(n)
	}
	return v, nil
}
