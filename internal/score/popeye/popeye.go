// Package popeye reads the input language of the solving program Popeye, in English, German or French.
package popeye

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/boardpress/boardpress/internal/base/source"
	"github.com/boardpress/boardpress/internal/score/fairy"
	"github.com/boardpress/boardpress/rules"
)

// Text is some words, and where they come from.
type Text struct {
	Text string
	Span source.Span
}

// Problem is one problem of the input. Its stipulation, conditions and twins are put as an article would put them.
type Problem struct {
	Span                         source.Span
	Author, Origin, Title, Award []Text // one for each line
	// Draft is as package fairy takes it.
	Draft                         *rules.Setup
	Stipulation, Condition, Twins Text
	Duplex, HalfDuplex            bool
	SetPlay, Tries, Variations    bool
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
	twins       []string
	isZero      bool
}

// Starts reports whether a text opens with BeginProblem, or a short form of it, and a command.
func Starts(text string) bool {
	r := reader{text: text}
	return r.begins() && r.peek().Text != "" && r.atCommand()
}

func (r *reader) begins() bool {
	word := r.peek()
	for _, language := range []fairy.Language{fairy.English, fairy.German, fairy.French} {
		if len(word.Text) > 2 && match(word.Text, language, begin) != "" {
			r.language, r.at = language, word.Span.End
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
		r = reader{text: text, at: r.at, language: r.language, Problem: &Problem{}, men: map[rules.Square]rules.Piece{}}
		r.Span.Start = r.peek().Span.Start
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

func (r *reader) peek() Text {
	start := len(r.text) - len(strings.TrimLeftFunc(r.text[r.at:], unicode.IsSpace))
	length := strings.IndexFunc(r.text[start:], unicode.IsSpace)
	if length < 0 {
		length = len(r.text) - start
	}
	return Text{r.text[start : start+length], source.Span{Start: start, End: start + length}}
}

func (r *reader) word() Text {
	word := r.peek()
	r.at = word.Span.End
	return word
}

// accept consumes the next word if it is one of those.
func (r *reader) accept(among ...keyword) keyword {
	found := match(r.peek().Text, r.language, among...)
	if found != "" {
		r.word()
	}
	return found
}

// atCommand reports whether a list of words has come to its end.
func (r *reader) atCommand(others ...keyword) bool {
	word := r.peek().Text
	return word == "" || len(word) > 2 && match(word, r.language, slices.Concat(commands, others)...) != ""
}

func (r *reader) restOfLine() Text {
	line, _, _ := strings.Cut(r.text[r.at:], "\n")
	text := strings.TrimSpace(line)
	start := r.at + strings.Index(line, text)
	r.at += len(line)
	return Text{text, source.Span{Start: start, End: start + len(text)}}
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
			*lines[command] = append(*lines[command], r.restOfLine())
		case remark, protocol, latex, latexPieces:
			r.restOfLine()
		case pieces:
			r.readPieces(r.put)
		case forsyth:
			r.readForsyth(r.word())
		case gameArray:
			r.readArray()
		case stipulation:
			r.Stipulation = r.word()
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

// Join makes one text of several lines.
func Join(lines []Text, between string) (all Text) {
	for _, line := range lines {
		all = joined(all, line, between)
	}
	return all
}

func joined(first, second Text, between string) Text {
	if first.Text == "" {
		return second
	}
	return Text{first.Text + between + second.Text, source.Span{Start: first.Span.Start, End: second.Span.End}}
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

func (r *reader) readOptions() {
	flags := map[keyword]*bool{duplex: &r.Duplex, halfDuplex: &r.HalfDuplex, whiteToPlay: &r.whiteToPlay, setPlay: &r.SetPlay, tries: &r.Tries, variations: &r.Variations}
	known := slices.Concat([]keyword{duplex, halfDuplex, whiteToPlay, setPlay, tries, variations, enPassant, noCastling}, idleOptions, countedOptions)
	for {
		found := r.accept(known...)
		switch {
		case found == "" && r.atCommand():
			return
		case found == "":
			r.fail(r.peek(), true, "the option %q cannot be played", r.peek().Text)
			r.word()
		case flags[found] != nil:
			*flags[found] = true
		case found == enPassant:
			r.readEnPassant()
		case found == noCastling:
			r.noCastling = append(r.noCastling, r.squares()...)
		case slices.Contains(countedOptions, found):
			for r.peek().Text != "" && unicode.IsDigit(rune(r.peek().Text[0])) {
				r.word()
			}
		}
	}
}

// readEnPassant takes the three squares of a double step, or as in older files the one passed over.
func (r *reader) readEnPassant() {
	at := r.peek()
	if squares := r.squares(); len(squares) == 1 || len(squares) == 3 {
		r.enPassant = squares[len(squares)/2]
		return
	}
	r.fail(at, true, "EnPassant takes the three squares of a double step, as in e2e3e4")
}

// squares reads any words that are lists of squares.
func (r *reader) squares() (all []string) {
	for r.peek().Text != "" && fairy.SplitSquares(r.peek().Text) != nil {
		all = append(all, fairy.SplitSquares(r.word().Text)...)
	}
	return all
}

func (r *reader) finish() {
	r.Draft, _ = rules.Chess().ParseFEN("8/8/8/8/8/8/8/8") // which leaves the rights to be presumed
	if r.enPassant != "" || r.noCastling != nil {
		if given, err := rules.Chess().ParseFEN("8/8/8/8/8/8/8/8 w " + r.castlingRights() + " " + cmp.Or(r.enPassant, "-")); err == nil {
			r.Draft = given
		}
	}
	r.Draft.Men = r.men
	r.Twins.Text = strings.Join(r.twins, "; ")
	if r.whiteToPlay {
		r.Stipulation.Text = withoutFirstMove(r.Stipulation.Text)
	}
	if whole := (Text{Span: r.Span}); len(r.men) == 0 {
		r.fail(whole, false, "the problem has no men")
	} else if r.Stipulation.Text == "" {
		r.fail(whole, false, "the problem has no stipulation")
	}
}

// withoutFirstMove turns h#3 into h#2.5.
func withoutFirstMove(text string) string {
	play := strings.TrimRight(text, "0123456789")
	moves, err := strconv.Atoi(text[len(play):])
	if err != nil || !strings.HasPrefix(strings.ToLower(text), "h") || strings.HasSuffix(play, ".") || moves > 99 {
		return text
	}
	return fmt.Sprintf("%s%d.5", play, moves-1)
}

func (r *reader) castlingRights() (rights string) {
	mayCastle := func(name, letter string, side rules.Side) bool {
		square, _ := rules.ParseSquare(name)
		return r.men[square] == rules.Piece{Letter: letter, Side: side} && !slices.Contains(r.noCastling, name)
	}
	for i, corner := range []string{"h1", "a1", "h8", "a8"} {
		if side := rules.Side(i / 2); mayCastle(corner, "R", side) && mayCastle("e"+corner[1:], "K", side) {
			rights += "KQkq"[i : i+1]
		}
	}
	return cmp.Or(rights, "-")
}
