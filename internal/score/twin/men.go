package twin

import (
	"fmt"
	"strings"
	"unicode"

	"github.com/boardpress/boardpress/internal/score/fairy"
	"github.com/boardpress/boardpress/rules"
)

// man is a word such as wKa1, of which only the square is needed.
type man struct {
	colour byte // w, b, the German s, or 0
	letter string
	square rules.Square
}

func (e *editor) read(word string) (m man, err error) {
	at := strings.LastIndexFunc(word, unicode.IsLetter)
	var ok bool
	m.square, ok = rules.ParseSquare(word[max(at, 0):])
	if !ok {
		return m, ErrUnknown
	}
	if m.square.File() > e.Files || m.square.Rank() > e.Ranks {
		return m, fmt.Errorf("the board has no square %s", m.square)
	}
	name := word[:at]
	if strings.IndexAny(name, "wbs") == 0 {
		m.colour, name = name[0], name[1:]
	}
	if name != "" {
		m.letter = e.kind(name)
		if m.letter == "" {
			return m, ErrUnknown
		}
	}
	return m, nil
}

func (m man) side() rules.Side {
	if m.colour == 'b' || m.colour == 's' {
		return rules.Black
	}
	return rules.White
}

// occupied returns the square of a man that must be in the diagram.
func (e *editor) occupied(word string) (rules.Square, error) {
	m, err := e.read(word)
	if p := e.Men[m.square]; err == nil && (!p.IsMan() || m.letter != "" && m.letter != p.Letter || m.colour != 0 && m.side() != p.Side) {
		err = fmt.Errorf("the diagram has no %s", word)
		if m.letter == "" {
			err = fmt.Errorf("the diagram has no man on %s", m.square)
		}
	}
	return m.square, err
}

func (e *editor) move(fromWord, toWord string, swap bool) error {
	from, err := e.occupied(fromWord)
	if err != nil {
		return err
	}
	to, err := e.read(toWord)
	if err != nil {
		return err
	}
	if to.square == from {
		return e.put(toWord)
	}
	other := e.Men[to.square]
	e.Men[to.square] = e.Men[from]
	delete(e.Men, from)
	if swap && other.IsMan() {
		e.Men[from] = other
	}
	return nil
}

// put adds a man, or replaces one. With no colour it takes that of the man replaced.
func (e *editor) put(word string) error {
	m, err := e.read(word)
	if err != nil {
		return err
	}
	old := e.Men[m.square]
	if man, _ := fairy.ParseMan(m.letter); man.Traits&fairy.Neutral != 0 {
		e.Men[m.square] = man.Piece(rules.White)
		return nil
	}
	if m.letter == "" || m.colour == 0 && !old.IsMan() {
		return ErrUnknown
	}
	p := rules.Piece{Letter: m.letter, Side: m.side()}
	if m.colour == 0 {
		p.Side = old.Side
	}
	e.Men[m.square] = p
	return nil
}

func (e *editor) remove(word string) error {
	s, err := e.occupied(word)
	delete(e.Men, s)
	return err
}

// substitute turns every man of one kind into another.
func (e *editor) substitute(from, to string) error {
	from, to = e.kind(from), e.kind(to)
	if from == "" || to == "" {
		return ErrUnknown
	}
	for s, p := range e.Men {
		if walk := strings.TrimLeftFunc(p.Letter, unicode.IsLower); walk == from { // it keeps its traits
			p.Letter = strings.TrimSuffix(p.Letter, walk) + to
			e.Men[s] = p
		}
	}
	return nil
}

func (e *editor) swapColours() {
	for s, p := range e.Men {
		if p.IsMan() && !p.Neutral {
			p.Side = p.Side.Other()
			e.Men[s] = p
		}
	}
}
