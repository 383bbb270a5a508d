package stockfish

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/boardpress/boardpress/rules/internal/fen"
)

// The engine's largest board.
const (
	maxFiles = 12
	maxRanks = 10
)

// squares is a set: bit f of element r, both from 0.
type squares [maxRanks]uint16

// region is White's squares and Black's.
type region [2]squares

// rectangle counts from 1, and includes both corners.
func rectangle(lowFile, lowRank, highFile, highRank int) (s squares) {
	for rank := max(lowRank, 1); rank <= min(highRank, maxRanks); rank++ {
		s[rank-1] = 1<<highFile - 1<<(lowFile-1)
	}
	return s
}

// has counts from 0.
func (s squares) has(file, rank int) bool {
	return file >= 0 && rank >= 0 && rank < maxRanks && s[rank]>>file&1 != 0
}

func (s squares) isEmpty() bool { return s == squares{} }

func (s squares) or(other squares) squares {
	for rank := range s {
		s[rank] |= other[rank]
	}
	return s
}

func (s squares) without(other squares) squares {
	for rank := range s {
		s[rank] &^= other[rank]
	}
	return s
}

func (s squares) and(other squares) squares { return s.without(s.without(other)) }

func (r region) isEmpty() bool { return r == region{} }

func (r region) or(other region) region { return region{r[0].or(other[0]), r[1].or(other[1])} }

func (r region) and(other region) region { return region{r[0].and(other[0]), r[1].and(other[1])} }

func (r region) without(other region) region {
	return region{r[0].without(other[0]), r[1].without(other[1])}
}

// parseSquares reads "e4 *1 a*" or "-", and in our own data also "all", "all but e4" and "*1-3".
func parseSquares(text string, isOurs bool) (set squares, err error) {
	if rest, found := strings.CutPrefix(text, "all"); found && isOurs {
		but, err := parseSquares(strings.TrimPrefix(rest, " but"), true)
		return rectangle(1, 1, maxFiles, maxRanks).without(but), err
	}
	for word := range strings.FieldsSeq(strings.ToLower(text)) {
		if word == "-" {
			break
		}
		lowFile, highFile := int(word[0])-'a'+1, int(word[0])-'a'+1
		if word[0] == '*' {
			lowFile, highFile = 1, maxFiles
		}
		low, high := word[1:], word[1:]
		if low == "*" && word != "**" {
			low, high = "1", strconv.Itoa(maxRanks)
		} else if from, to, found := strings.Cut(low, "-"); found && isOurs {
			low, high = from, to
		}
		lowRank, _ := strconv.Atoi(low)
		highRank, _ := strconv.Atoi(high)
		if lowFile < 1 || highFile > maxFiles || lowRank < 1 || highRank > maxRanks {
			return set, fmt.Errorf("takes squares up to l10, ranks such as *8 and files such as a*, not %q", word)
		}
		set = set.or(rectangle(lowFile, lowRank, highFile, highRank))
	}
	return set, nil
}

// board is a board's size.
type board struct{ files, ranks int }

func (b board) everywhere() region { return b.ranksFrom(1, b.ranks) }

// ranksFrom returns ranks as each side counts them, from 1.
func (b board) ranksFrom(low, high int) region {
	white := rectangle(1, low, b.files, min(high, b.ranks))
	return region{white, b.reflected(white)}
}

func (b board) reflected(s squares) (image squares) {
	for rank := range b.ranks {
		image[rank] = s[b.ranks-1-rank]
	}
	return image
}

// spell writes a region as a definition does.
func (b board) spell(r region) string {
	white, black := b.spellSquares(r[fen.White]), b.spellSquares(r[fen.Black])
	switch {
	case b.reflected(r[fen.White]) == r[fen.Black]:
		return white
	case white == black:
		return mapping("both", white)
	}
	return mapping("white", white, "black", black)
}

// spellSquares covers the squares with rectangles, each as wide and then as high as it can be.
func (b board) spellSquares(s squares) string {
	var terms []string
	left := s
	for rank := range b.ranks {
		for file := range b.files {
			if !left.has(file, rank) {
				continue
			}
			highFile, highRank := file+1, rank+1
			for left.has(highFile, rank) {
				highFile++
			}
			for highRank < b.ranks && rectangle(file+1, rank+1, highFile, highRank+1).without(left).isEmpty() {
				highRank++
			}
			left = left.without(rectangle(file+1, rank+1, highFile, highRank))
			terms = append(terms, b.spellRectangle(file+1, rank+1, highFile, highRank))
		}
	}
	return list(terms...)
}

func (b board) spellRectangle(lowFile, lowRank, highFile, highRank int) string {
	low, high := fmt.Sprintf("%c%d", 'a'+lowFile-1, lowRank), fmt.Sprintf("%c%d", 'a'+highFile-1, highRank)
	switch {
	case low == high:
		return low
	case lowFile > 1 || highFile < b.files:
		return low + "-" + high
	case lowRank == 1 && highRank == b.ranks:
		return "all"
	case lowRank == b.ranks:
		return "last rank"
	case lowRank == highRank:
		return fmt.Sprintf("rank %d", lowRank)
	case highRank == b.ranks && lowRank > b.ranks/2:
		return fmt.Sprintf("last %d ranks", highRank-lowRank+1)
	}
	return fmt.Sprintf("ranks %d-%d", lowRank, highRank)
}
