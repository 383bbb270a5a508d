package replay

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/boardpress/boardpress/internal/score/spelling"
)

// How likely the slips are that only descriptive notation allows.
const (
	otherWing    = 0.12
	lookAlikeMan = 0.09
)

var (
	// A man's name is also a file's.
	manName  = regexp.MustCompile(`King|Queen|Rook|Bishop|Knight|Pawn|Kt|[KQRBNP♔-♟]`)
	rankName = regexp.MustCompile(`(?:\d(?:st|nd|rd|th|d)?|sq)(?:uare)?`)
	ownWing  = regexp.MustCompile(`\b(?:his|her)\b`)

	fullNames = []string{"King", "Queen", "Rook", "Bishop", "Knight", "Pawn"}
	ordinals  = []string{"sq", "2d", "3d", "4th", "5th", "6th", "7th", "8th"}
	// lookAlikeMen are the abbreviations that compositors confuse.
	lookAlikeMen = []string{"K Kt", "K R", "B R", "B P", "P R", "K N"}
)

// descriptiveSlips gathers the texts that are one slip from a descriptive move's.
type descriptiveSlips struct {
	text    string
	letters []string // in the order of fullNames
	slips   []slip
}

// descriptiveMisprints lists what a move may have been meant to say, with the
// rest of its text unchanged. The model shows how its writer names the men.
func descriptiveMisprints(text string, model spelling.Token) []slip {
	if len(text) > longestMove {
		return nil
	}
	m := descriptiveSlips{text: text, letters: []string{"K", "Q", "R", "B", "N", "P"}}
	if strings.Contains(model.Text, "Kt") {
		m.letters[slices.Index(m.letters, "N")] = "Kt"
	}
	names := manName.FindAllStringIndex(text, -1)
	for i, at := range names {
		m.otherNames(at, i+1 < len(names) && strings.Trim(text[at[1]:names[i+1][0]], ".'’s \u00a0\r\n") == "")
	}
	for _, at := range rankName.FindAllStringIndex(text, -1) {
		m.otherRanks(at, model.Move.IsInWords())
	}
	if at := ownWing.FindStringIndex(text); at != nil {
		m.replace(at, "K.", "the wrong side of the board", otherWing)
		m.replace(at, "Q.", "the wrong side of the board", otherWing)
	}
	if len(names) > 1 {
		m.missingDash(names[0][1])
	}
	return m.slips
}

func (m *descriptiveSlips) replace(at []int, text, why string, likelihood float64) {
	m.slips = append(m.slips, slip{m.text[:at[0]] + text + m.text[at[1]:], why, likelihood})
}

// otherNames changes one name. If it qualifies the next, K and Q are the sides of the board.
func (m *descriptiveSlips) otherNames(at []int, qualifies bool) {
	name, others := m.text[at[0]:at[1]], m.letters
	switch {
	case slices.Contains(fullNames, name):
		others = fullNames
	case name[0] > 'Z':
		others = strings.Split("♔♕♖♗♘♙", "")
	}
	for i, other := range others {
		switch {
		case other == name:
		case qualifies && i < 2 && slices.Contains(others[:2], name):
			m.replace(at, other, "the wrong side of the board", otherWing)
		case slices.Contains(lookAlikeMen, name+" "+other) || slices.Contains(lookAlikeMen, other+" "+name):
			m.replace(at, other, name+" printed for "+other, lookAlikeMan)
		default:
			m.replace(at, other, "the wrong letter", wrongLetter)
		}
	}
}

func (m *descriptiveSlips) otherRanks(at []int, inWords bool) {
	name, rank := m.text[at[0]:at[1]], 1
	if name[0] != 's' {
		rank = int(name[0] - '0')
	}
	for i, ordinal := range ordinals {
		other, text := i+1, strconv.Itoa(i+1)
		if inWords {
			text = ordinal
		}
		if other == len(ordinals)+1-rank {
			m.replace(at, text, "the rank counted from the other side", mirroredRank)
		}
		switch {
		case other == rank+1 || other == rank-1:
			m.replace(at, text, "a neighbouring rank", neighbour)
		case looksAlike(strconv.Itoa(rank), strconv.Itoa(other)):
			m.replace(at, text, "a figure misread", lookAlike)
		case other != rank:
			m.replace(at, text, "the wrong rank", strayKey)
		}
	}
}

func (m *descriptiveSlips) missingDash(at int) {
	dash := "-"
	if m.text[at] == ' ' {
		dash = " -"
	}
	m.replace([]int{at, at}, dash, "the dash left out", scanned)
}

// habit is how a line is written, where one move may not show it.
type habit struct {
	step   spelling.Written // its first descriptive or hybrid move, or see scriptOf
	knight string           // "Kt" or "N", if it names one
}

func descriptiveHabit(l Line) (h habit) {
	if !l.Dialect.IsDescriptive() {
		return habit{step: scriptOf(l)}
	}
	for _, t := range slices.Backward(l.Tokens) {
		if t.Kind != spelling.Move || t.Move.Shape != spelling.Described && (t.Move.Shape != spelling.Step || t.Move.Captures()) {
			continue
		}
		h.step = t.Move
		if strings.Contains(t.Text, "Kt") {
			h.knight = "Kt"
		} else if strings.Contains(t.Text, "N") {
			h.knight = "N"
		}
	}
	if h.knight == "" && h.step.IsInWords() {
		h.knight = "Kt"
	}
	return h
}

// model returns a token in whose manner the repairs of t are spelt. Its text is only a sample of letters.
func (h habit) model(t *spelling.Token) spelling.Token {
	model := spelling.Token{Move: t.Move, Text: t.Text + h.knight}
	if h.step != (spelling.Written{}) && (t.Kind != spelling.Move || t.Move.Shape == spelling.Castle) {
		model.Move = h.step
	}
	return model
}
