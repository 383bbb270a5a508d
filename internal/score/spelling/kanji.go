package spelling

import (
	"slices"
	"strings"

	"github.com/boardpress/boardpress/internal/base/source"
	"github.com/boardpress/boardpress/rules"
)

// kanjiMen has the Japanese names of the men by their letters, the usual one first.
var kanjiMen = [...]struct{ letter, names string }{
	{"+P", "と"}, {"+L", "成香 杏"}, {"+N", "成桂 圭"}, {"+S", "成銀 全"}, {"+B", "馬"}, {"+R", "龍 竜"},
	{"P", "歩"}, {"L", "香"}, {"N", "桂"}, {"S", "銀"}, {"G", "金"}, {"B", "角"}, {"R", "飛"}, {"K", "玉 王"},
}

const (
	kanjiNumerals = "一二三四五六七八九"
	wideNumerals  = "１２３４５６７８９"
	numeralBytes  = len("一")
)

// KanjiMan reads the Japanese name of a man at the start of a text, and returns its letter in FEN, or "".
func KanjiMan(text string) (letter, rest string) {
	for _, m := range kanjiMen {
		for name := range strings.FieldsSeq(m.names) {
			if rest, ok := strings.CutPrefix(text, name); ok {
				return m.letter, rest
			}
		}
	}
	return "", text
}

// KanjiNumber returns the value of a numeral from 一 to 九, or 0.
func KanjiNumber(char rune) int {
	return (strings.IndexRune(kanjiNumerals, char) + numeralBytes) / numeralBytes
}

// bearing tells men apart by where they come from, as their player sees it.
type bearing uint8

const (
	fromTheRight bearing = 1 << iota
	fromTheLeft
	straight
	forwards
	backwards
	sideways
)

// bearingSigns are in the order of the bearings.
var bearingSigns = [...]string{"右", "左", "直", "上行入", "引", "寄"}

// choose keeps the moves that have the bearing.
func (b bearing) choose(pos *rules.Position, moves []rules.Move) []rules.Move {
	if b == 0 {
		return moves
	}
	forward := forwardOf(pos)
	moves = slices.DeleteFunc(moves, func(m rules.Move) bool {
		advance := (m.To().Rank() - m.From().Rank()) * forward
		return b&(forwards|straight) != 0 && advance <= 0 || b&backwards != 0 && advance >= 0 || b&sideways != 0 && advance != 0 ||
			b&straight != 0 && m.From().File() != m.To().File()
	})
	if b&(fromTheRight|fromTheLeft) == 0 || len(moves) == 0 {
		return moves
	}
	if b&fromTheLeft != 0 {
		forward = -forward
	}
	outermost := slices.MaxFunc(moves, func(x, y rules.Move) int { return (x.From().File() - y.From().File()) * forward })
	return slices.DeleteFunc(moves, func(m rules.Move) bool { return m.From().File() != outermost.From().File() })
}

// kanjiMove reads ７六歩(77), 同　銀右不成 or ５五角打. After 同, the square is left open: see Answering.
func (p *parser) kanjiMove(w *Written) bool {
	w.script, w.link, w.literal = kanji, '-', true
	if isNonZeroDigit(p.c) {
		file := int(p.c - '0')
		p.advance()
		rank := KanjiNumber(p.character())
		if isDigit(p.c) {
			rank = int(p.c - '0')
		}
		p.advance()
		w.to = p.d.counted(file, rank)
		if !w.to.isSquare() {
			return false
		}
	}
	if p.takeCharacter("同仝") {
		p.take(' ')
		w.captures = true
	}
	letter, rest := KanjiMan(p.text[p.at:])
	man := slices.IndexFunc(p.d.men, func(m man) bool { return m.Letter == letter })
	if man <= 0 || !w.captures && !w.to.isSquare() {
		return false
	}
	w.Man = rules.Kind(man)
	p.seek(len(p.text) - len(rest))
	for i, signs := range bearingSigns {
		if p.takeCharacter(signs) {
			w.bearing |= 1 << i
		}
	}
	p.kanjiEnding(w)
	return true
}

func (p *parser) kanjiEnding(w *Written) {
	switch {
	case p.takeCharacter("打"):
		w.Shape, w.link = Drop, '*'
	case p.takeCharacter("成"):
		w.turnsOver = promotes
	case p.takeCharacter("生"), strings.HasPrefix(p.text[p.at:], "不成") && p.takeCharacter("不") && p.takeCharacter("成"):
		w.turnsOver = declines
	}
	if end := p.at; p.take('(') {
		var scratch Written
		w.from = p.shogiSquare(&scratch)
		if !w.from.isSquare() || !p.take(')') {
			w.from = WrittenSquare{}
			p.seek(end)
		}
	}
}

// takeCharacter passes one of some characters outside ASCII.
func (p *parser) takeCharacter(characters string) bool {
	if p.c < otherLetter || !strings.ContainsRune(characters, p.character()) {
		return false
	}
	p.advance()
	return true
}

// IsJapanese reports whether the move is in kanji, which the built-in fonts lack.
func (w Written) IsJapanese() bool { return w.script == kanji }

// UnreadJapanese returns the token for text that stands among moves in kanji, and is none. Its repairs are in kanji.
func UnreadJapanese(text string, start int) Token {
	return Token{Kind: Word, Text: text, Span: source.Span{Start: start, End: start + len(text)}, Move: Written{script: kanji}, bare: len(text)}
}

// Answering gives a move that says only "the same square" the square of the move before.
func (w Written) Answering(before Written) Written {
	if w.script == kanji && w.captures && !w.to.isSquare() {
		w.to = before.to
	}
	return w
}

const sameSquare = "同　"

func (d *Dialect) kanjiSquare(p WrittenSquare) string {
	file, rank := d.place(p)
	return wideNumerals[(d.files-file)*numeralBytes:][:numeralBytes] + kanjiNumerals[(d.ranks-rank)*numeralBytes:][:numeralBytes]
}

// AnsweringLike gives the repair of a move its 同 back, if it still goes to that square.
func (d *Dialect) AnsweringLike(repair string, model Written) string {
	if model.script != kanji || !model.captures || !model.to.isSquare() || max(d.files, d.ranks) > 9 {
		return repair
	}
	return strings.Replace(repair, d.kanjiSquare(model.to), sameSquare, 1)
}

// kanjiText writes a move as a KIF file does, or reports false if it cannot.
func (d *Dialect) kanjiText(w Written) (string, bool) {
	man := slices.IndexFunc(kanjiMen[:], func(m struct{ letter, names string }) bool { return m.letter == d.men[w.Man].Letter })
	file, rank := d.place(w.to)
	if man < 0 || max(d.files, d.ranks) > 9 || file > d.files || rank > d.ranks {
		return "", false
	}
	text := w.player.String() + sameSquare
	if w.to.isSquare() {
		text = w.player.String() + d.kanjiSquare(w.to)
	}
	text += strings.Fields(kanjiMen[man].names)[0]
	for i, signs := range bearingSigns {
		if w.bearing&(1<<i) != 0 {
			text += signs[:numeralBytes]
		}
	}
	switch {
	case w.Shape == Drop:
		text += "打"
	case w.turnsOver == declines:
		text += "不成"
	case w.turnsOver != 0:
		text += "成"
	}
	if w.from.isSquare() {
		text += "(" + d.squareName(w.from, numeric) + ")"
	}
	return text + w.Sign.Text(), true
}
