// Package popeye reads the input language of the solving program Popeye, in English, German or French.
package popeye

import (
	"fmt"
	"strings"

	"github.com/boardpress/boardpress/internal/base/source"
	"github.com/boardpress/boardpress/internal/score/fairy"
	twins "github.com/boardpress/boardpress/internal/score/twin"
	"github.com/boardpress/boardpress/rules"
)

// Problem is one problem of the input. Its stipulation, conditions and twins are put as an article would put them.
type Problem struct {
	Span                         source.Span
	Author, Origin, Title, Award []Text // one for each line
	// Draft is as package fairy takes it.
	Draft                         *rules.Setup
	Stipulation, Condition, Twins Text
	// TwinSpans has the place of each twin, by its letter.
	TwinSpans                  map[byte]source.Span
	Duplex, HalfDuplex         bool
	SetPlay, Tries, Variations bool
	// Fault is what could not be read, or cannot be played; the rest is as complete as it can be.
	Fault *Error
}

// Error is a fault in the input.
type Error struct {
	Span    source.Span
	Message string
	// Unplayed says that Popeye may well understand it.
	Unplayed bool
}

func (e *Error) Error() string { return e.Message }

type reader struct {
	text     string
	at       int
	language fairy.Language
	*Problem
	men         map[rules.Square]rules.Piece
	enPassant   string
	noCastling  []string
	whiteToPlay bool
	isZero      bool
}

// startProblem forgets all but the place in the text, and its language.
func (r *reader) startProblem() {
	*r = reader{
		text: r.text, at: r.at, language: r.language,
		Problem: &Problem{TwinSpans: map[byte]source.Span{}}, men: map[rules.Square]rules.Piece{},
	}
	r.Span.Start = r.peek().Span.Start
}

// Starts reports whether a text opens with BeginProblem, or a short form of it, and a command.
func Starts(text string) bool {
	r := reader{text: text}
	return r.begins() && r.peek().Text != "" && r.atCommand()
}

// begins consumes BeginProblem, if that comes next.
func (r *reader) begins() bool { return r.findLanguage(begin) && r.accept(begin) != "" }

// findLanguage takes up the language in which the next word is one of those.
func (r *reader) findLanguage(among ...keyword) bool {
	word := r.peek().Text
	for _, language := range []fairy.Language{fairy.English, fairy.German, fairy.French} {
		if len(word) > 2 && match(word, language, among...) != "" {
			r.language = language
			return true
		}
	}
	return false
}

// Read returns the problems of a text, and where it has stopped: after EndProblem, if there is one.
// Without BeginProblem the text is taken to be in English.
func Read(text string) (problems []Problem, stop int) {
	r := reader{text: text}
	r.begins()
	for last := next; last == next; {
		r.startProblem()
		last = r.problem()
		r.Span.End = r.at
		r.finish()
		problems = append(problems, *r.Problem)
		if last == end && r.begins() { // files that have been joined
			last = next
		}
	}
	return problems, r.at
}

// fail keeps the first fault.
func (r *reader) fail(at Text, unplayed bool, format string, args ...any) {
	if r.Fault == nil {
		r.Fault = &Error{Span: at.Span, Message: fmt.Sprintf(format, args...), Unplayed: unplayed}
	}
}

// problem reads commands, and returns the one that ends the problem, or "" at the end of the text.
func (r *reader) problem() keyword {
	lines := map[keyword]*[]Text{author: &r.Author, origin: &r.Origin, title: &r.Title, award: &r.Award}
	for r.peek().Text != "" {
		word := r.word()
		switch command := match(word.Text, r.language, commands...); command {
		case end, next:
			return command
		case author, origin, title, award:
			*lines[command] = append(*lines[command], withAccents(r.restOfLine()))
		case remark, protocol:
			r.restOfLine()
		case latex, latexPieces:
			r.skipFigures()
		case pieces:
			r.readPieces(r.put)
		case forsyth:
			r.readForsyth(r.word())
		case gameArray:
			r.readArray()
		case stipulation:
			r.Stipulation = r.stipulation()
		case structured:
			r.Stipulation = r.restOfLine()
			r.fail(word, true, "a structured stipulation cannot be solved")
		case condition:
			r.Condition = joined(r.Condition, r.conditions(), ", ")
		case option:
			r.readOptions()
		case twin, zeroPosition:
			r.readTwin(word, command == zeroPosition)
		default:
			r.fail(word, false, "%q is not a command of Popeye's", word.Text)
		}
	}
	return ""
}

// conditions spells out those that follow, or keeps their words if any is unknown.
func (r *reader) conditions(others ...keyword) (all Text) {
	for !r.atCommand(others...) || r.continuesCondition(all) {
		all = joined(all, r.word(), " ")
	}
	parsed, err := fairy.ParseConditions(all.Text, &r.language)
	if err != nil {
		r.fail(all, true, "%v", err)
		return all
	}
	all.Text = fairy.Join(parsed)
	return all
}

// continuesCondition tells an option such as Mirror from the twin of that name.
func (r *reader) continuesCondition(before Text) bool {
	ahead := *r
	word := ahead.word().Text
	_, err := fairy.ParseConditions(before.Text+" "+word, &r.language)
	return word != "" && err == nil && !strings.Contains(ahead.peek().Text, "<-") && match(word, r.language, commands...) == ""
}

// skipFigures passes the rest of the line, and any after it that give a man's letters its figure and name.
func (r *reader) skipFigures() {
	r.restOfLine()
	for word := r.peek(); word.Text != "" && len(word.Text) <= 2; word = r.peek() {
		r.at = word.Span.End
		r.restOfLine()
	}
}

// stipulation reads one, whose number may be a word of its own.
func (r *reader) stipulation() Text {
	signs := r.word()
	if r.atNumber() {
		return joined(signs, r.word(), "")
	}
	return signs
}

func (r *reader) finish() {
	r.Draft = r.emptyBoard()
	r.Draft.Men = r.men
	r.Stipulation.Text = r.asPlayed(r.Stipulation)
	if whole := (Text{Span: r.Span}); len(r.men) == 0 {
		r.fail(whole, false, "the problem has no men")
	} else if r.Stipulation.Text == "" {
		r.fail(whole, false, "the problem has no stipulation")
	}
}

// Source returns the problem as package twin takes it.
func (p *Problem) Source() twins.Source {
	return twins.Source{
		Draft: p.Draft, PopeyeLetters: true, Duplex: p.Duplex, HalfDuplex: p.HalfDuplex,
		Stipulation: p.Stipulation.Text, Condition: p.Condition.Text, Twins: p.Twins.Text,
	}
}
