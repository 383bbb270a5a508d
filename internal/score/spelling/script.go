package spelling

import (
	"strconv"
	"strings"

	"github.com/boardpress/boardpress/rules"
)

// script is a way of naming squares, with the habits that go with it.
type script uint8

const (
	algebraic script = iota
	janggi           // H02-83: the rank from the top, then the file
	hodges           // P-7f: the file from the right, then the rank from the top
	numeric          // P-76, and P76 with no dash
	usi              // 7g7f
	kanji            // ７六歩(77)
)

func (s script) isShogi() bool { return s >= hodges }

// aboutPlus ends the reason against a promotion, for those who meant a check.
func (s script) aboutPlus() string {
	if s == kanji {
		return ""
	}
	return ", which is what + means in shogi"
}

// IsAlgebraic reports whether the move names its squares by a letter and then a number, if at all.
func (w Written) IsAlgebraic() bool { return w.script == algebraic }

// counted returns the square whose file is counted from the right and whose
// rank from the top, or nothing if the board has no such square.
func (d *Dialect) counted(file, rank int) WrittenSquare {
	if file < 1 || rank < 1 {
		return WrittenSquare{}
	}
	return d.point(rules.SquareAt(d.files+1-file, d.ranks+1-rank))
}

func (d *Dialect) fileName(file int, s script) string {
	if s == janggi {
		return strconv.Itoa(file)
	}
	return strconv.Itoa(d.files + 1 - file)
}

func (d *Dialect) rankName(rank int, s script) string {
	fromTop := d.ranks + 1 - rank
	if s == janggi || s == numeric {
		return strconv.Itoa(fromTop % 10)
	}
	return string(rune('a' + fromTop - 1))
}

// squareName gives Hodges's name for a square in kanji.
func (d *Dialect) squareName(p WrittenSquare, s script) string {
	file, rank := d.place(p)
	switch {
	case s == algebraic || !p.isSquare() || file > d.files || rank > d.ranks:
		return p.String()
	case s == janggi:
		return d.rankName(rank, s) + d.fileName(file, s)
	}
	return d.fileName(file, s) + d.rankName(rank, s)
}

// renamed gives the squares, files and ranks in a sentence of the rules the names that a score has for them.
func (d *Dialect) renamed(sentence string, s script) string {
	words := strings.Split(sentence, " ")
	for i, word := range words {
		name := strings.TrimRight(word, ",.;:)")
		rank, err := strconv.Atoi(name)
		switch square, isSquare := rules.ParseSquare(name); {
		case isSquare:
			words[i] = d.squareName(d.point(square), s) + word[len(name):]
		case s == algebraic:
		case len(name) == len("a-file") && name[1:] == "-file" && i > 0 && words[i-1] == "the":
			words[i-1], words[i] = "file", d.fileName(int(name[0]-'a')+1, s)+word[len(name):]
		case err == nil && i > 0 && words[i-1] == "rank":
			words[i] = d.rankName(rank, s) + word[len(name):]
		}
	}
	return strings.Join(words, " ")
}

// Algebraic returns a move's man and squares as chess would write them.
func (w Written) Algebraic() Written {
	plain := Written{Shape: w.Shape, Man: w.Man, literal: true, from: w.from, to: w.to, captures: w.captures}
	if w.Shape == Drop {
		plain.link = '@'
	}
	return plain
}

// InScriptOf is the inverse of Algebraic, and takes from the model what that leaves out.
func (w Written) InScriptOf(model Written) Written {
	w.script, w.player, w.turnsOver, w.bearing = model.script, model.player, model.turnsOver, model.bearing
	switch {
	case w.Shape == model.Shape && !model.captures:
		w.link = model.link
	case w.Shape == Drop:
		w.link = '*'
	case w.script != usi:
		w.link = '-'
	}
	return w
}

// janggiMove reads H02-83, in which the letter may be left out.
func (p *parser) janggiMove(w *Written) bool {
	w.script, w.Man = janggi, p.man()
	w.from = p.janggiPoint()
	w.link, _, w.captures = p.link()
	w.to = p.janggiPoint()
	return w.from.isSquare() && w.to.isSquare() && (w.link != 0 || w.captures) && !isAlphanumeric(p.c)
}

func (p *parser) janggiPoint() WrittenSquare {
	rank, file := p.c, p.peek()
	if !isDigit(rank) || !isNonZeroDigit(file) {
		return WrittenSquare{}
	}
	p.advance()
	p.advance()
	return p.d.counted(p.d.files+1-int(file-'0'), int(rank-'0'+9)%10+1)
}
