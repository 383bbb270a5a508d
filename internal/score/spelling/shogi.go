package spelling

import (
	"slices"
	"strings"

	"github.com/boardpress/boardpress/rules"
)

// The signs for a man that turns over, or might have.
const (
	promotes = '+'
	declines = '='
	demotes  = '-'
)

// player is the sign that says whose move it is, as one more than its place in playerSigns.
type player uint8

const playerSigns = "☗☖▲△▼▽"

const playerSignBytes = len("☗")

func (p player) mayBe(side rules.Side) bool { return p == 0 || rules.Side(p-1)%2 == side }

// of returns the sign of the same shape for a side.
func (p player) of(side rules.Side) player {
	if p == 0 {
		return 0
	}
	return (p-1)&^1 + 1 + player(side)
}

func (p player) String() string {
	if p == 0 {
		return ""
	}
	return playerSigns[int(p-1)*playerSignBytes:][:playerSignBytes]
}

// shogiMove reads P-7f, P76, G6ix5h+, P*5e, P'55, 7g7f, or a move in Japanese.
func (p *parser) shogiMove(w *Written) bool {
	if at := strings.IndexRune(playerSigns, p.character()); at >= 0 {
		w.player = player(at/playerSignBytes + 1)
		p.advance()
		p.take(' ')
	}
	start, unread := p.at, *w
	if p.kanjiMove(w) {
		return true
	}
	p.seek(start)
	*w = unread
	if isDigit(p.c) {
		w.from = p.shogiSquare(w)
		w.to = p.shogiSquare(w)
		if w.script != hodges || !w.to.isSquare() {
			return false
		}
		w.script = usi
	} else if !p.westernMove(w) {
		return false
	}
	p.turningOver(w)
	return !isAlphanumeric(p.c)
}

func (p *parser) westernMove(w *Written) bool {
	w.literal = p.c == '+'
	w.Man = p.man()
	if w.Man == rules.NoKind {
		return false
	}
	if p.c == '*' || p.c == '@' || p.c == '\'' || p.character() == '’' {
		w.Shape, w.link = Drop, p.c
		if p.c == otherSymbol {
			w.link = '\''
		}
		p.advance()
		w.to = p.shogiSquare(w)
		return w.to.isSquare()
	}
	bracketed := p.take('(')
	first := p.shogiSquare(w)
	if bracketed && (!first.isSquare() || !p.take(')')) {
		return false
	}
	end := p.at
	w.link, _, w.captures = p.link()
	w.from, w.to = first, p.shogiSquare(w)
	switch {
	case w.to.isSquare():
		return true
	case w.captures: // Px takes back
		w.script = max(w.script, hodges)
		return true
	}
	p.seek(end)
	w.from, w.to, w.link = WrittenSquare{}, first, 0
	return first.isSquare() && !bracketed
}

// shogiSquare reads 7f or 76, and notes which in w; or does not move.
func (p *parser) shogiSquare(w *Written) WrittenSquare {
	if !isNonZeroDigit(p.c) {
		return WrittenSquare{}
	}
	start, file := p.at, int(p.c-'0')
	p.advance()
	if p.d.files > 9 && isDigit(p.c) {
		file = 10*file + int(p.c-'0')
		p.advance()
	}
	rank, written := int(p.c)-'a'+1, hodges
	if isDigit(p.c) {
		rank, written = int(p.c-'0'), numeric
	}
	at := p.d.counted(file, rank)
	if !at.isSquare() {
		p.seek(start)
		return at
	}
	p.advance()
	w.script = written
	return at
}

func (p *parser) turningOver(w *Written) {
	isSign := p.c == promotes || p.c == declines || p.c == demotes && p.next == p.at+1 && p.mayDemote(w)
	ahead := *p
	if isSign && (ahead.evaluation() == 0 || ahead.at == p.next) {
		w.turnsOver = p.c
		p.advance()
	}
}

func (p *parser) mayDemote(w *Written) bool {
	return (w.Man == rules.NoKind || p.d.men[w.Man].isPromotedForm()) && !isAlphanumeric(p.peek())
}

// scripted writes a move whose squares are not algebraic. Kanji come out in Hodges's notation.
func (s *speller) scripted(w *Written) {
	s.text(w.player.String())
	s.mover(w)
	s.text(s.d.squareName(w.from, w.script))
	switch {
	case w.captures || w.to == WrittenSquare{}:
		s.text("x")
	case w.link != 0:
		s.text(string(rune(w.link)))
	}
	s.text(s.d.squareName(w.to, w.script))
}

// describeShogi spells a move in the script and habits of model, unless that cannot tell it from the others.
func (d *Dialect) describeShogi(pos *rules.Position, m rules.Move, model Written) (Written, bool) {
	w := Written{script: model.script, player: model.player.of(pos.Turn()), Man: m.Man(), literal: true, to: d.point(m.To())}
	isHosking := model.script == numeric && (model.link == '\'' || model.link == 0 && !model.captures)
	switch {
	case m.Kind() == rules.Drop:
		w.Shape, w.link = Drop, '*'
		if model.Shape == Drop {
			w.link = model.link
		} else if isHosking {
			w.link = '\''
		}
		if w.script == usi {
			w.script = hodges
		}
		return w, d.matchesOnly(pos, &w, m)
	case m.Kind() != rules.Step:
		return w, false
	case w.script == usi:
		w.Man = rules.NoKind
	default:
		w.link, w.captures = '-', m.IsCapture()
	}
	w.turnsOver = d.turningOf(pos, m, w.script)
	anyChoice := w
	anyChoice.turnsOver = 0
	hasRival := slices.ContainsFunc(d.movesOfMan(nil, pos, &anyChoice, rules.Query{Man: m.Man(), To: m.To()}),
		func(other rules.Move) bool { return other.From() != m.From() })
	if hasRival || model.from.isSquare() || w.script == usi || w.script == kanji {
		w.from = d.point(m.From())
	} else if isHosking {
		w.link = 0
	}
	return w, d.matchesOnly(pos, &w, m)
}

func (d *Dialect) turningOf(pos *rules.Position, m rules.Move, s script) byte {
	same := rules.Query{Man: m.Man(), To: m.To(), FromFile: m.From().File(), FromRank: m.From().Rank()}
	switch {
	case m.Promotion() != rules.NoKind && d.men[m.Man()].isPromotedForm():
		return demotes
	case m.Promotion() != rules.NoKind:
		return promotes
	case s != usi && s != kanji && len(pos.AppendMoves(nil, same)) > 1:
		return declines
	}
	return 0
}

// ShogiTwins returns a shogi move with and without its promotion, and as a drop in place of a step or the reverse.
func (w Written) ShogiTwins() (otherChoice, otherSort Written) {
	otherChoice, otherSort = w, w
	otherChoice.turnsOver = promotes
	if w.turnsOver == promotes {
		otherChoice.turnsOver = 0
	}
	otherSort.Shape, otherSort.link, otherSort.from, otherSort.captures = Drop, '*', WrittenSquare{}, false
	if w.Shape == Drop {
		otherSort.Shape, otherSort.link = Step, '-'
	}
	return otherChoice, otherSort
}
