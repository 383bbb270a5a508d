package diagram

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/boardpress/boardpress/fonts"
	"github.com/boardpress/boardpress/internal/base/naming"
	"github.com/boardpress/boardpress/internal/draw/figure"
	"github.com/boardpress/boardpress/internal/draw/shape"
	"github.com/boardpress/boardpress/rules"
)

// isShogi reports whether a game is printed in shogi's manner, as it is if all its men are tiles.
func isShogi(v *rules.Variant) bool {
	men := v.Men()
	return len(men) > 0 && !slices.ContainsFunc(men, func(m rules.Man) bool { return !figure.IsTile(figureOf(m).Base) })
}

func figureOf(m rules.Man) naming.Figure {
	name, _ := naming.ParseFigure(m.Figure)
	return name
}

// rankLabels returns the kind of label that the options ask for, or that suits the men.
func (o *Options) rankLabels() RankLabels {
	if o.Western {
		return cmp.Or(o.Ranks, LetterRanks)
	}
	return cmp.Or(o.Ranks, KanjiRanks)
}

// shogiName counts a square's file and rank from Sente's top right corner, as in 7f or 76.
func (g *grid) shogiName(s rules.Square) (file, rank string) {
	file, down := strconv.Itoa(g.markings.Files+1-s.File()), g.markings.Ranks+1-s.Rank()
	if g.rankLabels == DigitRanks {
		return file, strconv.Itoa(down)
	}
	return file, string(rune('a' + down - 1))
}

func kanjiNumber(n int) string {
	digits := strings.Split(",一,二,三,四,五,六,七,八,九", ",")
	switch {
	case n >= 100: // digit by digit
		return strings.Map(func(r rune) rune { return []rune("〇一二三四五六七八九")[r-'0'] }, strconv.Itoa(n))
	case n >= 20:
		return digits[n/10] + "十" + digits[n%10]
	case n >= 10:
		return "十" + digits[n%10]
	}
	return digits[n]
}

// shogiLettering returns the files' numbers above the board and the ranks' labels to its right.
func (b *emptyBoard) shogiLettering() shape.Shape {
	const size = 0.42
	var ink shape.Path
	for column := range b.columns {
		file, _ := b.shogiName(rules.SquareAt(b.fileAndRank(column, 0)))
		number := label{fonts.Regular, file, size}
		ink = append(ink, number.path(shape.Pt(float64(column)+0.5-number.width()/2, -0.16))...)
	}
	for row := range b.rows {
		square := rules.SquareAt(b.fileAndRank(0, row))
		middle := shape.Pt(float64(b.columns)+0.28, float64(row)+0.5)
		if b.rankLabels == KanjiRanks {
			ink = append(ink, figure.Kanji(kanjiNumber(b.markings.Ranks+1-square.Rank())).Place(middle, 0.35)...)
			continue
		}
		_, rank := b.shogiName(square)
		name := label{fonts.Regular, rank, size}
		ink = append(ink, name.path(middle.Add(shape.Pt(-name.width()/2, 0.12)))...)
	}
	return shape.Fill{Path: ink}
}

// starPoints returns the four dots that divide a shogi board into thirds.
func (b *emptyBoard) starPoints() (shapes []shape.Shape) {
	const side = 9
	if b.markings.Files != side || b.markings.Ranks != side {
		return nil
	}
	for row := 1; row < b.rows; row++ {
		for column := 1; column < b.columns; column++ {
			file, rank := b.fileAndRank(column, row)
			leftFile, upperRank := b.fileAndRank(column-1, row-1)
			if min(file, leftFile)%3 == 0 && min(rank, upperRank)%3 == 0 {
				shapes = append(shapes, shape.Fill{Path: shape.Circle(shape.Pt(float64(column), float64(row)), 0.07)})
			}
		}
	}
	return shapes
}

// fromTopRight is the board of a square that was written as in shogi. Which square that is
// depends on the board's size, which the options do not know when they read it.
const fromTopRight = rules.MaxSize

// parseShogiSquare reads 7f or 76 from the start of a word.
func parseShogiSquare(word string) (rules.Square, bool) {
	if len(word) < 2 || !startsWithDigit(word) {
		return rules.NoSquare, false
	}
	rank := int(word[1]) - 'a' + 1
	if startsWithDigit(word[1:]) {
		rank = int(word[1] - '0')
	}
	square := rules.SquareAt(int(word[0]-'0'), rank)
	return square.OnBoard(fromTopRight), square != rules.NoSquare
}

// onBoardOf returns the options with every square in its place on a setup's board.
func (o *Options) onBoardOf(s *rules.Setup) (placed Options, err error) {
	place := func(key string, q rules.Square) rules.Square {
		if q == rules.NoSquare || q.Board() != fromTopRight || s.Boards == fromTopRight {
			return q
		}
		name := strconv.Itoa(q.File()) + string(rune('a'+q.Rank()-1))
		if !isShogi(s.Variant) {
			err = &OptionError{key, "only shogi's squares start with a number, as " + name + " does; write them as in e4"}
		} else if q.File() > s.Files || q.Rank() > s.Ranks {
			err = &OptionError{key, name + " is off the board, which ends at " + strconv.Itoa(s.Files) + string(rune('a'+s.Ranks-1))}
		}
		return rules.SquareAt(s.Files+1-q.File(), s.Ranks+1-q.Rank())
	}
	placed = *o
	placed.Crop = rules.Area{Low: place("crop", o.Crop.Low), High: place("crop", o.Crop.High)}
	placed.Arrows, placed.Marks = slices.Clone(o.Arrows), slices.Clone(o.Marks)
	for i, arrow := range o.Arrows {
		placed.Arrows[i].Squares = make([]rules.Square, len(arrow.Squares))
		for j, q := range arrow.Squares {
			placed.Arrows[i].Squares[j] = place("arrows", q)
		}
	}
	for i, mark := range o.Marks {
		placed.Marks[i].Square = place("marks", mark.Square)
	}
	return placed, err
}
