package spelling

import (
	"slices"
	"strings"

	"github.com/boardpress/boardpress/rules"
)

// effect is one side effect of a move, as written.
type effect struct {
	verb    byte
	bracket byte // '[' or '(', or ',' after another in the same; or 0 outside any
	colour  byte // w, b, s for German's black, n, or 0
	man     rules.Kind
	at, to  WrittenSquare
	// turns and becomes are the colour and the kind after an =.
	turns   byte
	becomes rules.Kind
}

// The verbs.
const (
	stands   = 0   // (Qd8), [Ic3]
	appears  = '+' // [+bQd8]
	vanishes = '-' // [-wSb1]
	isTaken  = 'x' // (xb1), which means the same
	travels  = '>' // [wQd8->d1]
	changes  = '=' // =b, =Q, (Q): of the man that moves
)

const colours = "wbsn"

// effects is a list, packed so that Written stays comparable.
type effects string

const effectBytes = 10

func (l effects) with(e effect) effects {
	return l + effects([]byte{e.verb, e.bracket, e.colour, byte(e.man), e.at.file, e.at.rank, e.to.file, e.to.rank, e.turns, byte(e.becomes)})
}

func (l effects) unpack() (all []effect) {
	for b := range slices.Chunk([]byte(l), effectBytes) {
		all = append(all, effect{b[0], b[1], b[2], rules.Kind(b[3]), WrittenSquare{b[4], b[5]}, WrittenSquare{b[6], b[7]}, b[8], rules.Kind(b[9])})
	}
	return all
}

// sideEffect reads one change or one bracket, or reports false without moving.
func (p *parser) sideEffect(w *Written) bool {
	start, read := p.at, *w
	if len(w.effects) < maxChain*effectBytes && (p.moversChange(&read) || p.bracketedEffects(&read)) {
		*w = read
		return true
	}
	p.seek(start)
	return false
}

// moversChange reads =b, =Q, ->d1, or the =c that makes a promotion a chameleon.
func (p *parser) moversChange(w *Written) bool {
	start, e := p.at, effect{verb: changes}
	switch {
	case p.takeText("->") || p.takeCharacter("→"):
		e = effect{verb: travels, to: p.point()}
		if !e.to.isSquare() {
			return false
		}
	case p.c == '=' && p.peek() == 'c' && w.promotion != rules.NoKind && p.takeWord("=c"):
		marked := "c" + usualLetter(p.d.men[w.promotion].Man)
		at := slices.IndexFunc(p.d.men[1:], func(m man) bool { return usualLetter(m.Man) == marked })
		w.promotion = rules.Kind(at + 1)
		return at >= 0
	case !p.change(&e):
		p.seek(start)
		return false
	case e.becomes != rules.NoKind && e.turns == 0 && w.promotion == rules.NoKind:
		w.promotion, w.equals = e.becomes, true
		return true
	}
	w.effects = w.effects.with(e)
	return true
}

// change reads =b, =Q or =bQ.
func (p *parser) change(e *effect) bool {
	if !p.take('=') {
		return false
	}
	colour, man := p.colouredMan()
	e.turns, e.becomes = max(e.turns, colour), max(e.becomes, man)
	return (colour != 0 || man != rules.NoKind) && !isAlphanumeric(p.c)
}

// colouredMan reads bQ, of which either part may be missing. The b of b7 is no colour.
func (p *parser) colouredMan() (colour byte, man rules.Kind) {
	man = p.man()
	if man == rules.NoKind && strings.IndexByte(colours, p.c) >= 0 && !isDigit(p.peek()) {
		colour = p.c
		p.advance()
		man = p.man()
	}
	return colour, man
}

func (p *parser) bracketedEffects(w *Written) bool {
	spaced := p.take(' ')
	opener := p.c
	if !p.take('[') && !p.take('(') {
		return false
	}
	var e effect
	for bracket := opener; bracket == opener || p.take(','); bracket = ',' {
		p.take(' ')
		before := e
		e = effect{bracket: bracket}
		if !p.effect(&e) || len(w.effects) >= maxChain*effectBytes {
			return false
		}
		if e.verb == stands && e.man == rules.NoKind { // [Ie7,a8]
			e.man = before.man
		}
		// Kd5(Kf5) and Kxd5 [Kf5] give another move.
		isBare := e.verb == stands && e.colour == 0 && bracket == opener && !p.d.men[e.man].isImitator()
		if isBare && (spaced || !w.captures && opener == '(') || e.verb == changes && spaced {
			return false
		}
		w.effects = w.effects.with(e)
	}
	return opener == '[' && p.take(']') || opener == '(' && p.take(')')
}

func (p *parser) effect(e *effect) bool {
	if p.c == appears || p.c == isTaken || p.c == vanishes && p.peek() != '>' {
		e.verb = p.c
		p.advance()
	}
	e.colour, e.man = p.colouredMan()
	e.at, _ = p.square()
	if e.verb == stands && (p.takeText("->") || p.takeCharacter("→") || p.take('>')) {
		e.verb, e.to = travels, p.point()
	}
	for p.c == '=' {
		if !p.change(e) {
			return false
		}
	}
	if e.verb == stands && e.at == (WrittenSquare{}) && e.bracket != ',' && (e.man != rules.NoKind || e.turns != 0 || e.becomes != rules.NoKind) {
		e.verb = changes
		return true
	}
	return e.to.isSquare() || e.verb != travels && e.at.isSquare()
}

func (m *man) isImitator() bool { return m.Name == "imitator" }

func (s *speller) effects(l effects) {
	all, closer := l.unpack(), ""
	for i, e := range all {
		switch e.bracket {
		case '[':
			closer = "]"
		case '(':
			closer = ")"
		}
		s.sign(e.bracket)
		if e.verb == appears || e.verb == vanishes || e.verb == isTaken {
			s.sign(e.verb)
		}
		if e.bracket != ',' || e.verb != stands || e.man != all[i-1].man {
			s.sign(e.colour)
			s.man(e.man)
		}
		s.text(e.at.String())
		if e.verb == travels {
			s.text("->" + e.to.String())
		}
		if e.turns != 0 || e.becomes != rules.NoKind {
			s.text("=")
			s.sign(e.turns)
			s.man(e.becomes)
		}
		if e.bracket != 0 && (i+1 == len(all) || all[i+1].bracket != ',') {
			s.text(closer)
		}
	}
}
