package stipulation

import (
	"strings"

	"github.com/boardpress/boardpress/rules"
)

// Result is what a Study says can be forced.
type Result uint8

// The results.
const (
	Win Result = iota
	Draw
	ForcedStalemate
)

// Metric is what the length of a win is counted to.
type Metric uint8

// The metrics.
const (
	EitherMetric Metric = iota
	ToMate
	ToConversion
)

// Study is a stipulation that only an endgame table can prove: +, = or "win in 42".
type Study struct {
	Result Result
	Moves  int // or 0 for any number
	Metric Metric
	// Side gets the result, if NamesSide; and Mover starts, if NamesMover.
	Side, Mover           rules.Side
	NamesSide, NamesMover bool
}

const (
	winWords  wordList = " + +- win wins winning gewinn gewinnt gain gagnent vince ganan wint winst выигрыш выигрывают "
	drawWords wordList = " = draw draws drawn drawing remis nulle patta tablas remise ничья "
	// stalemateWords need a side, since alone they may describe the diagram or the defence.
	stalemateWords wordList = " stalemate stalemates patt pat stallo пат "
	// plainWords add nothing to a study's task.
	plainWords wordList = " study endgame studie étude studio a the can force forces forced hold holds hält macht font hacen maakt " +
		"белые начинают делают и and und et "
)

var (
	lengthRemark = lazyPattern(`(?i) (?:in|en|в) ([1-9]\d{0,3})(?: (?:moves?|zügen|zug|coups?|moss[ae]|jugadas?|zet(?:ten)?|ход(?:а|ов)?))? `)
	metricRemark = lazyPattern(`(?i) (?:counting |counted )?(?:to (?:(mate)|conversion|capture)|(dtm)|dtc) `)
	moverRemark  = lazyPattern(`(?i) (?:to play|to move|plays|moves|begins|starts|zieht|am zuge?|jouent|muove|juegan|speelt|aan zet) `)
)

// studyIn reads a text that says no more than a Study does, or returns nil: "White wins a piece" is none.
func studyIn(text string, v *rules.Variant) *Study {
	r := reader{rest: " " + strings.NewReplacer(".", " ", "!", " ").Replace(tidy(text)) + " "}
	r.readRemarks()
	s := &Study{}
	if m := r.take(lengthRemark()); m != nil {
		s.Moves = count(m[1])
		if m := r.take(metricRemark()); m != nil && m[1]+m[2] != "" {
			s.Metric = ToMate
		} else if m != nil {
			s.Metric = ToConversion
		}
	}
	s.readSides(&r)
	results, others := 0, ""
	for word := range strings.FieldsSeq(r.rest) {
		switch {
		case plainWords.has(word):
		case winWords.has(word):
			s.Result, results = Win, results+1
		case drawWords.has(word) && s.Moves == 0:
			s.Result, results = Draw, results+1
		case stalemateWords.has(word) && (s.NamesSide || strings.Contains(strings.ToLower(text), "force")):
			s.Result, results = ForcedStalemate, results+1
		default:
			others += " " + word
		}
	}
	if results != 1 || withoutFillers(others, v) != "" {
		return nil
	}
	return s
}

// readSides reads "White wins", "White to play and win" and "Black to move, White wins".
func (s *Study) readSides(r *reader) {
	for m := r.take(sideRemark()); m != nil; m = r.take(sideRemark()) {
		side, moves := rules.Black, moverRemark().MatchString(m[0])
		if m[1] != "" {
			side = rules.White
		}
		if moves {
			s.Mover, s.NamesMover = side, true
		}
		if !moves || !s.NamesSide {
			s.Side, s.NamesSide = side, true
		}
	}
}
