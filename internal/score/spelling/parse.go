package spelling

import (
	"strings"

	"github.com/boardpress/boardpress/rules"
)

// maxChain bounds the squares listed in one move.
const maxChain = rules.MaxSize * rules.MaxSize

// parser reads one move at a cursor. A method that reports false may have
// moved the cursor.
type parser struct {
	cursor
	d     *Dialect
	prose bool
	// lookingAhead keeps one look at the next move from leading to another.
	lookingAhead bool
	named        *[]namedMan // gathers them, if it is set
}

func newParser(d *Dialect, text string) parser {
	p := parser{cursor: cursor{text: text, cyrillic: d.cyrillic}, d: d}
	p.seek(0)
	return p
}

// Parse reads text that is exactly one move, with any marks.
func (d *Dialect) Parse(text string) (Written, bool) {
	p := newParser(d, text)
	var w Written
	if !p.move(&w) {
		return Written{}, false
	}
	p.marks(&w)
	if p.c != endOfText {
		return Written{}, false
	}
	return w, true
}

// move reads a move up to its marks, into a zero Written.
func (p *parser) move(w *Written) bool {
	if !p.d.elaborate {
		return p.usualMove(w)
	}
	start := p.at
	if p.d.traits.Shogi && p.shogiMove(w) || p.d.traits.Janggi && p.janggiMove(w) {
		return true
	}
	*w = Written{}
	p.seek(start)
	literal := p.c == '+'
	if !p.usualMove(w) {
		return false
	}
	w.literal = literal
	if p.d.traits.Shogi && w.isCoordinates() { // b2h8+
		p.turningOver(w)
	}
	p.placing(w)
	if p.d.traits.Effects {
		p.fairyTail(w)
	}
	return true
}

func (p *parser) usualMove(w *Written) bool {
	start := p.at
	if p.d.IsDescriptive() && p.descriptiveMove(w) {
		return true
	}
	if first := p.c; p.nullMove() {
		w.Shape, w.saysPass = Null, first == 'p'
		return true
	}
	switch p.c {
	case '(':
		return p.exchange(w)
	case '@':
		w.Man = p.d.pawn
		return p.drop(w)
	case 'O', '0', 'o':
		if p.castling(w) {
			p.promotionAndPush(w)
			return true
		}
		p.seek(start)
	}
	if p.d.traits.WXF {
		if p.wxfMove(w) {
			return true
		}
		*w = Written{}
		p.seek(start)
	}
	if !isLower(p.c) || p.d.elaborate && p.atMan() {
		w.Man = p.man()
		if w.Man == rules.NoKind {
			return false
		}
		if p.d.IsDescriptive() {
			p.noteMan(w.Man, start, p.at)
			w.from = p.hybridOrigin()
		}
		if p.c == '@' || p.c == '*' || isSpace(p.c) {
			return p.drop(w)
		}
	}
	return p.step(w)
}

// nullMove reads one of the ways in which programs write a pass, or does not move.
func (p *parser) nullMove() bool {
	switch p.c {
	case '@', 'Z':
		return p.takeText("@@@@") || p.takeText("Z0")
	case '-', '<':
		return !p.prose && (p.takeText("--") || p.takeText("<>"))
	case '0':
		return !p.prose && p.takeWord("0000")
	case 'p':
		return !p.prose && p.d.traits.Passes && p.takeWord("pass")
	case 'n', 'N':
		return !p.prose && toLower(p.peek()) == 'u' && p.takeWord("null")
	}
	return false
}

// man reads a man's letters or figurine, and returns 0 without moving if there is none.
func (p *parser) man() rules.Kind {
	if !isUpper(p.c) || p.d.startsLongName[p.c-'A'] {
		for _, name := range p.d.names {
			if strings.HasPrefix(p.text[p.at:], name.text) {
				p.seek(p.at + len(name.text))
				return name.man
			}
		}
	}
	if !isUpper(p.c) || p.d.byLetter[p.c-'A'] == rules.NoKind {
		return rules.NoKind
	}
	man := p.d.byLetter[p.c-'A']
	p.advance()
	return man
}

// atMan reports whether a man's name starts here, as that of nQ may with a small letter.
func (p *parser) atMan() bool {
	ahead := *p
	return ahead.man() != rules.NoKind
}

func (p *parser) castling(w *Written) bool {
	letter := p.c
	count := 0
	for end := p.at; count < 3; count++ {
		if count > 0 && !p.take('-') && letter != 'O' || p.c != 'O' && p.c != '0' && p.c != 'o' {
			p.seek(end)
			break
		}
		p.advance()
		end = p.at
	}
	if count < 2 {
		return false
	}
	w.Shape, w.long, w.link = Castle, count == 3, 'O'
	if letter == '0' {
		w.link = '0'
	}
	return true
}

func (p *parser) exchange(w *Written) bool {
	p.advance()
	p.skipGap()
	w.given = p.man()
	if w.given == rules.NoKind {
		return false
	}
	p.skipGap()
	if !p.take('~') && !p.take('-') {
		return false
	}
	p.skipGap()
	w.Man = p.man()
	p.skipGap()
	if w.Man == rules.NoKind || !p.take(')') {
		return false
	}
	p.skipGap()
	if dropped := p.man(); dropped != rules.NoKind && dropped != w.Man {
		return false
	}
	return p.drop(w)
}

func (p *parser) drop(w *Written) bool {
	p.skipGap()
	if p.c != '@' && p.c != '*' {
		return false
	}
	w.Shape, w.link = Drop, p.c
	p.advance()
	p.skipGap()
	w.to = p.point()
	if p.c == '=' || p.c == '/' {
		p.promotionAndPush(w)
	}
	return w.to.isSquare()
}

// point reads a square, a file, a rank or nothing.
func (p *parser) point() (at WrittenSquare) {
	if isFile(p.c) {
		at.file = p.c
		p.advance()
	}
	if isDigit(p.c) {
		rank := p.c - '0'
		p.advance()
		if rank == 1 && p.c-'0' <= rules.MaxSize-10 {
			rank = 10 + p.c - '0'
			p.advance()
		}
		at.rank = rank + 1
	}
	return at
}

// square reads a whole square, or does not move.
func (p *parser) square() (WrittenSquare, bool) {
	if !isFile(p.c) {
		return WrittenSquare{}, false
	}
	start := p.at
	at := p.point()
	if !at.isSquare() {
		p.seek(start)
		return WrittenSquare{}, false
	}
	return at, true
}

// step reads what follows the man in a move from one square to another.
func (p *parser) step(w *Written) bool {
	first := w.from
	if first == (WrittenSquare{}) {
		first = p.point()
	}
	if w.Man == rules.NoKind && first.file == 0 || !p.target(w, first) {
		return false
	}
	if p.c == '-' || p.c == 'x' || p.c == ':' {
		p.chain(w)
	}
	if p.c != ' ' {
		p.promotionAndPush(w)
	}
	if p.c == ':' {
		p.trailingColon(w)
	}
	if p.d.IsDescriptive() && w.Man == p.d.pawn {
		p.describedPromotion(w)
	}
	return true
}

// target reads on from the first square of a step, which may be its only one.
func (p *parser) target(w *Written, first WrittenSquare) bool {
	end := p.at
	w.link, w.jumps, w.captures = p.link()
	// Popeye's b7*a6 always has its origin, which tells it from the drop N*f3.
	if p.at == end && first.isSquare() && p.take('*') {
		w.captures = true
	}
	if p.d.IsDescriptive() && w.Man != rules.NoKind && p.at != end && (w.link != 0 || !first.isSquare()) {
		p.skipSpace() // Kt - f3
	}
	if to, ok := p.square(); ok {
		w.from, w.to = first, to
		return true
	}
	if w.captures && p.d.chains {
		w.victim = p.man()
		if w.victim != rules.NoKind {
			w.from = first
			return true
		}
	}
	// Old books give a pawn's capture by its files alone: exd, ed.
	if w.Man == rules.NoKind && first.rank == 0 && w.link == 0 && (w.captures || !p.prose) && isFile(p.c) &&
		(p.c == first.file+1 || p.c == first.file-1) {
		w.from, w.to, w.captures = first, WrittenSquare{file: p.c}, true
		p.advance()
		return true
	}
	if p.at != end { // the link leads nowhere
		p.seek(end)
		w.link, w.jumps, w.captures = 0, false, false
	}
	w.from, w.to = WrittenSquare{}, first
	return first.isSquare()
}

func (p *parser) link() (dash byte, jumps, captures bool) {
	if p.take('-') {
		return '-', false, false
	}
	jumps = p.take('^')
	captures = p.take('x') || p.take(':') || p.take('X')
	return 0, jumps || captures && p.take('^'), captures
}

// chain reads the further squares of a chain of hops, or of the men that a
// move takes without landing on them.
func (p *parser) chain(w *Written) {
	for w.to.isSquare() && w.via.len()+w.taken.len() < maxChain {
		end := p.at
		dash, _, captures := p.link()
		at, ok := p.square()
		mayHop := p.d.chains && !w.captures
		if !ok && mayHop && captures {
			w.victim = p.man()
		}
		switch {
		case ok && captures && p.d.custodial:
			w.taken = w.taken.with(at)
		case ok && mayHop && (captures || dash != 0), w.victim != rules.NoKind:
			w.via, w.to = w.via.with(w.to), at
		default:
			p.seek(end)
			return
		}
		w.captures = captures
	}
}

// promotionAndPush reads a promotion and a push.
func (p *parser) promotionAndPush(w *Written) {
	if p.c == '/' && p.d.traits.Gates && w.from.isSquare() {
		return // g1f3/H
	}
	if w.Man == rules.NoKind && w.Shape == Step || p.d.men[w.Man].Pawn || p.c == '=' {
		w.promotion, w.equals = p.promotion(w.isCoordinates())
	}
	if p.c == '/' && p.d.traits.Pushes {
		p.push(w)
	}
}

// promotion reads =Q, Q, (Q) or /Q; and q where small letters are in order.
func (p *parser) promotion(small bool) (man rules.Kind, equals bool) {
	start, opener := p.at, p.c
	if opener == '=' || opener == '(' || opener == '/' {
		p.advance()
	}
	letter := p.at
	man = p.man()
	end := p.at
	if man == rules.NoKind && isLower(p.c) && (small && opener != '=' || opener == '=' && !p.d.traits.Effects) { // there, =b is a change of colour
		man = p.d.bySmallLetter(p.c)
		p.advance()
	}
	if man == rules.NoKind || opener == '(' && !p.take(')') || isAlphanumeric(p.c) {
		if p.at != start {
			p.seek(start)
		}
		return rules.NoKind, false
	}
	if end > letter {
		p.noteMan(man, letter, end)
	}
	return man, opener == '='
}

// push reads where the opponent's pawn is pushed: /d6 or /d7-d6.
func (p *parser) push(w *Written) {
	start := p.at
	p.advance()
	at, ok := p.square()
	if !ok {
		p.seek(start)
		return
	}
	end := p.at
	p.take('-')
	if landing, ok := p.square(); ok {
		at = landing
	} else {
		p.seek(end)
	}
	var equals bool
	w.push = at
	w.pushPromotion, equals = p.promotion(false)
	w.equals = w.equals || equals
}

// Squares reads one square, or two with nothing between them. It gives
// NoSquare for what is not there.
func (d *Dialect) Squares(text string) (first, second rules.Square) {
	p := newParser(d, text)
	a, _ := p.square()
	b, _ := p.square()
	if p.c != endOfText {
		return rules.NoSquare, rules.NoSquare
	}
	return d.square(a), d.square(b)
}
