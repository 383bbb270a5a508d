// Package betza reads Betza notation: "fmWfcF", "NN", "mRcpR", "t[FR]".
package betza

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// Vector is a displacement as the mover sees it: X to the right, Y forward.
type Vector struct{ X, Y int }

// Hop says whether and how a move must pass over a man.
type Hop uint8

// The ways of hopping.
const (
	NoHop       Hop = iota
	Cannon          // over exactly one man, and any distance beyond
	Grasshopper     // to the square just behind the first man

	// The odd hops, for which the notation has no letters.

	Locust     // as a grasshopper, but it takes the man that it hops over
	Equihopper // as far beyond the first man as it came
	Moose      // as a grasshopper that turns on the hurdle by 45 degrees,
	Eagle      // by 90,
	Sparrow    // or by 135
)

// IsOdd reports whether the hop is one of those that SetOddHop gives.
func (h Hop) IsOdd() bool { return h >= Locust }

// Unlimited is the range of a rider, and the length of the longest path.
const Unlimited = 15

// Leg is a leap, repeated in a straight line up to Range times.
type Leg struct {
	Leap  Vector // X <= Y
	Range int
}

// Atom is one leg with its modifiers.
type Atom struct {
	Leg
	Then       Leg // the outward second leg of a bent move; its Range is 0 otherwise
	Directions []Vector
	Quiet      bool
	Capture    bool
	EnPassant  bool
	Initial    bool
	Lame       bool
	Circular   bool // each leap turns from the last, as the rose's do
	Hop        Hop
}

// Error is a fault at a byte offset.
type Error struct {
	Offset  int
	Message string
}

func (e *Error) Error() string { return e.Message }

const (
	directionLetters = "fblrsvh"
	modifierLetters  = directionLetters + "mceinjpgq"
)

var wazir, fers = Vector{0, 1}, Vector{1, 1}

// capitals gives the leaps of each letter. R, B and Q repeat theirs.
var capitals = [...][]Vector{
	'W': {wazir}, 'F': {fers}, 'D': {{0, 2}}, 'N': {{1, 2}}, 'A': {{2, 2}},
	'H': {{0, 3}}, 'C': {{1, 3}}, 'L': {{1, 3}}, 'Z': {{2, 3}}, 'J': {{2, 3}}, 'G': {{3, 3}},
	'K': {wazir, fers}, 'R': {wazir}, 'B': {fers}, 'Q': {wazir, fers},
}

type parser struct {
	text string
	at   int
}

// Parse reads a whole description. Its error is an *Error.
func Parse(text string) ([]Atom, error) {
	p := parser{text: text}
	var atoms []Atom
	for p.acceptRun(" "); p.at < len(text); p.acceptRun(" ") {
		more, err := p.component()
		if err != nil {
			return nil, err
		}
		atoms = append(atoms, more...)
	}
	if len(atoms) == 0 {
		return nil, p.errorf("a move is missing")
	}
	return atoms, nil
}

func (p *parser) errorf(format string, args ...any) error {
	return &Error{p.at, fmt.Sprintf(format, args...)}
}

// acceptRun consumes the longest run of those characters.
func (p *parser) acceptRun(characters string) string {
	start := p.at
	for p.at < len(p.text) && strings.IndexByte(characters, p.text[p.at]) >= 0 {
		p.at++
	}
	return p.text[start:p.at]
}

func (p *parser) accept(prefix string) bool {
	found := strings.HasPrefix(p.text[p.at:], prefix)
	if found {
		p.at += len(prefix)
	}
	return found
}

func (p *parser) component() ([]Atom, error) {
	start := p.at
	modifiers := p.acceptRun(modifierLetters)
	atoms, err := p.shapes()
	if err != nil {
		return nil, err
	}
	for i := range atoms {
		if fault := atoms[i].modify(modifiers); fault != "" {
			return nil, &Error{start, fmt.Sprintf("in %s, %s", p.text[start:p.at], fault)}
		}
	}
	return atoms, nil
}

// shapes reads a leg or a bent pair. K and Q give two atoms.
func (p *parser) shapes() ([]Atom, error) {
	bent := p.accept("t[") || p.accept("t(")
	legs, err := p.legs(!bent)
	if err != nil {
		return nil, err
	}
	thens := []Leg{{}}
	if bent {
		if legs[0].Range != 1 {
			return nil, p.errorf("a bent move starts with a single step or leap, as in t[FR]")
		}
		thens, err = p.legs(true)
		if err != nil {
			return nil, err
		}
		if !p.accept("]") && !p.accept(")") {
			return nil, p.errorf("a bent move has two parts and a closing bracket, as in t[FR]")
		}
	}
	var atoms []Atom
	for _, leg := range legs {
		for _, then := range thens {
			atoms = append(atoms, Atom{Leg: leg, Then: then})
		}
	}
	return atoms, nil
}

func (p *parser) legs(mayDouble bool) ([]Leg, error) {
	start := p.at
	leaps, reach, err := p.leaps()
	if err != nil {
		return nil, err
	}
	if mayDouble && p.accept(p.text[start:p.at]) {
		reach = Unlimited
	}
	if digits := p.acceptRun("0123456789"); digits != "" {
		reach, err = strconv.Atoi(digits)
		if err != nil || reach == 0 || reach > Unlimited {
			reach = Unlimited
		}
	}
	legs := make([]Leg, len(leaps))
	for i, leap := range leaps {
		legs[i] = Leg{leap, reach}
	}
	return legs, nil
}

func (p *parser) leaps() (leaps []Vector, reach int, err error) {
	if p.accept("(") {
		leap, err := p.coordinates()
		return []Vector{leap}, 1, err
	}
	if p.at == len(p.text) {
		return nil, 0, p.errorf("a capital letter must follow, such as W, F, N, R or B")
	}
	letter := p.text[p.at]
	if letter > 'Z' || capitals[letter] == nil {
		return nil, 0, p.errorf("%q means nothing here: the moves are W F D N A H C Z G K R B Q, (x,y) and t[..], "+
			"and the modifiers are f b l r s v h m c e i n j p g q", []rune(p.text[p.at:])[0])
	}
	p.at++
	if strings.IndexByte("RBQ", letter) >= 0 {
		return capitals[letter], Unlimited, nil
	}
	return capitals[letter], 1, nil
}

func (p *parser) coordinates() (Vector, error) {
	x, errX := strconv.Atoi(p.acceptRun("0123456789"))
	p.acceptRun(", ")
	y, errY := strconv.Atoi(p.acceptRun("0123456789"))
	if errX != nil || errY != nil || !p.accept(")") || max(x, y) < 1 || max(x, y) > Unlimited {
		return Vector{}, p.errorf("a leap is two numbers up to %d, as in (1,4)", Unlimited)
	}
	return Vector{min(x, y), max(x, y)}, nil
}

// modify applies the modifiers, or says why they do not fit.
func (a *Atom) modify(modifiers string) (fault string) {
	has := func(letters string) bool { return strings.ContainsAny(modifiers, letters) }
	a.Quiet = has("m") || !has("ce")
	a.Capture = has("ce") || !has("m")
	a.EnPassant, a.Initial, a.Lame = has("e"), has("i"), has("n")
	if a.Circular = has("q"); a.Circular && a.Range == 1 {
		a.Range = Unlimited
	}
	switch {
	case has("q") && (has("nj") || a.Then.Range > 0 || len(Symmetries(a.Leap)) < 8):
		return "q goes only with a leap that has eight directions, as in qN"
	case has("p") && has("gj"), has("n") && has("pgj"):
		return "only one of n, j, p and g may be used"
	case has("pgjn") && a.Then.Range > 0:
		return "a bent move cannot also hop or be lame"
	case has("pg") && a.Range == 1:
		return "a hopper needs a line to travel on, as in pR or gQ2"
	case has("j") && (a.Range > 1 || a.Leap.Y != 2 || a.Leap.X == 1):
		return "j goes only with D and A"
	case has("j"):
		a.Leg, a.Hop = Leg{Vector{a.Leap.X / 2, 1}, 2}, Grasshopper
	case has("p"):
		a.Hop = Cannon
	case has("g"):
		a.Hop = Grasshopper
	}
	letters := slices.DeleteFunc([]rune(modifiers), func(r rune) bool { return !strings.ContainsRune(directionLetters, r) })
	a.Directions = directions(a.Leap, string(letters))
	if len(a.Directions) == 0 {
		return "h must follow f, b, l or r, or stand before l or r with a leap such as N"
	}
	return ""
}

// SetOddHop makes a rider hop in that way, or says why it cannot.
func (a *Atom) SetOddHop(hop Hop) (fault string) {
	switch {
	case a.Range == 1 || a.Hop != NoHop || a.Lame || a.Circular || a.Then.Range > 0:
		return "such a hop needs plain lines to travel on, such as Q or NN"
	case hop >= Moose && a.Leap.Y > 1:
		return "a hop turns only on the lines of a rook or a bishop"
	}
	a.Hop = hop
	a.Quiet = a.Quiet && hop != Locust
	return ""
}
