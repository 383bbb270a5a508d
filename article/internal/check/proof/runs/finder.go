package runs

import (
	"slices"
	"strings"

	"github.com/boardpress/boardpress/internal/score/spelling"
)

// finder walks a passage's tokens once.
type finder struct {
	Options
	text   string
	tokens []Token
	at     int
	events []Event

	open     *Run      // the run that the next move would continue
	brackets []bracket // those that are open
	leadFrom int       // the token after the last move
	item     int       // the number that last began both a run and a line
	sentence []*Run
	mate     bool // the sentence has spoken of mate

	line      []*Run // those of the present line that are in no bracket
	lineStart int    // its first token
	lineWords bool   // it has had words outside brackets
}

type bracket struct {
	closer      string
	interrupted *Run // nil if there was none
}

var closers = map[string]string{"(": ")", "[": "]", "{": "}"}

var endToken Token

// token returns the token at i, or an End token outside the text.
func (f *finder) token(i int) *Token {
	if i < 0 || i >= len(f.tokens) {
		return &endToken
	}
	return &f.tokens[i]
}

// gap returns the white space before token i.
func (f *finder) gap(i int) string {
	if i <= 0 || i >= len(f.tokens) {
		return ""
	}
	return f.text[f.tokens[i-1].Span.End:f.tokens[i].Span.Start]
}

// claimAt returns the span in which token i lies, if any. Tokens are asked for
// in order, so the spans that have ended are dropped.
func (f *finder) claimAt(i int) *Claim {
	t := f.token(i)
	for len(f.Claims) > 0 && f.Claims[0].End <= f.token(f.at).Span.Start {
		f.Claims = f.Claims[1:]
	}
	for k := range f.Claims {
		if m := &f.Claims[k]; m.End > t.Span.Start {
			if m.Start < t.Span.End {
				return m
			}
			break
		}
	}
	return nil
}

func (f *finder) step() {
	t := f.token(f.at)
	if strings.Contains(f.gap(f.at), "\n") {
		f.endLine()
	}
	switch {
	case t.Kind == spelling.Comment:
		f.events = append(f.events, Event{Kind: Position, Span: t.Span})
		f.open = nil
	case t.Kind == spelling.Number && f.numberedMove():
		return
	case t.Plays() && f.unnumberedMove():
		return
	case f.open != nil && f.open.Claim != nil && f.open.Claim.Reach == Whole && f.claimAt(f.at) == f.open.Claim:
	case len(t.Text) == 1 && closers[t.Text] != "":
		f.brackets = append(f.brackets, bracket{closers[t.Text], f.open})
		f.open = nil
		f.events = append(f.events, Event{Kind: Opened})
	case f.closeBrackets(t.Text):
	case t.Kind == spelling.Annotation, f.open != nil && f.joinsMoves(t):
	default:
		f.interrupt(t)
	}
	f.at++
}

// closeBrackets closes the bracket that a sign belongs to, and any that were left open within it.
// Nothing closes from within a comment's braces.
func (f *finder) closeBrackets(closer string) bool {
	const furthest = 8
	for i := len(f.brackets) - 1; len(closer) == 1 && i >= max(0, len(f.brackets)-furthest); i-- {
		if f.brackets[i].closer == closer {
			for range f.brackets[i:] {
				f.events = append(f.events, Event{Kind: Closing})
			}
			f.open, f.brackets = f.brackets[i].interrupted, f.brackets[:i]
			return true
		}
		if f.brackets[i].closer == "}" {
			break
		}
	}
	return false
}

func (f *finder) endLine() {
	for _, r := range f.line {
		r.Alone = !f.lineWords
	}
	f.line, f.lineStart, f.lineWords = f.line[:0], f.at, false
}

// isLabel reports whether the word at i only numbers its line, as in "B)" or "IV.".
func (f *finder) isLabel(i int) bool {
	const longest = 4
	word, next := f.token(i).Text, f.token(i+1).Text
	return i == f.lineStart && len(word) <= longest && (next == ")" || next == "." && word == strings.ToUpper(word))
}

// interrupt ends the open run at a token that is no part of one.
func (f *finder) interrupt(t *Token) {
	if t.Kind == spelling.Result && f.open != nil && f.leadFrom == f.at {
		f.open.Result = t
	}
	f.open = nil
	if t.Kind == spelling.Word || t.Kind == spelling.Move {
		f.mate = f.mate || speaksOfMate(t.Text)
		f.lineWords = f.lineWords || len(f.brackets) == 0 && !f.isLabel(f.at)
	}
	if endsSentence(t) {
		f.endSentence()
	}
}

func (f *finder) endSentence() {
	for _, r := range f.sentence {
		r.MateNamed = f.mate
	}
	f.sentence, f.mate = f.sentence[:0], false
}

func (f *finder) series() bool { return f.Dialects[0].Variant().Traits().Series }

// turnOf counts a move number in halves.
func turnOf(number *Token) int {
	if number.Black {
		return 2*number.Number + 1
	}
	return 2 * number.Number
}

// numberedMove takes a number and its move, if that is what stands here.
func (f *finder) numberedMove() bool {
	number, i := f.token(f.at), f.at+1
	if number.Black && f.token(i).Text == "," && f.token(i+1).Kind == spelling.Move { // the dots stand for White's move
		i++
	}
	if !f.token(i).Plays() {
		return false
	}
	claim := f.claimAt(i)
	continues := f.mayJoin(claim) && f.continues(number)
	if !continues && claim == nil && !f.isMoveNumber(f.at) {
		return false
	}
	sure := continues || claim != nil || number.Black && number.Number > 0
	if f.token(i).Kind == spelling.Word && (number.Number == 0 && !continues || !f.isDamagedMove(i, sure)) {
		return false
	}
	if !sure && f.namesSquare(i, squareNouns) {
		return false
	}
	if !continues {
		f.start(number, claim)
	}
	f.add(number, i)
	return true
}

// mayJoin reports whether a move in the given span may continue the open run.
func (f *finder) mayJoin(claim *Claim) bool {
	if f.open == nil || f.Solo {
		return false
	}
	return claim == f.open.Claim || claim == nil && f.open.Claim.Reach == Open
}

// continues reports whether a number is the one that the open run expects.
func (f *finder) continues(number *Token) bool {
	r := f.open
	switch {
	case r.Claim != nil && r.Claim.Reach == Whole:
		return true
	case r.Number == 0:
		return false
	case number.Number == 0:
		return r.turn%2 == 0 && !f.series()
	case f.series():
		return number.Number == r.turn/2+1
	case number.Number == r.Number+len(r.Moves) && r.Moves[0].Token.Dialect.Variant().Traits().Shogi: // numbered singly
		return true
	}
	// Old books set the same number before both moves of a pair.
	return turnOf(number) == r.turn+1 || f.Dialects[0].IsDescriptive() && turnOf(number) == r.turn
}

// unnumberedMove takes a move that has no number, if one stands here.
func (f *finder) unnumberedMove() bool {
	t, claim := f.token(f.at), f.claimAt(f.at)
	joins := f.mayJoin(claim)
	switch {
	case t.Kind == spelling.Word && !joins && (claim == nil || !hasDigit(t.Text) && t.Span.Start > claim.Start):
		return false
	case t.Kind == spelling.Word && !f.isDamagedMove(f.at, !joins || f.numberFollows(f.at)):
		return false
	case joins && claim == nil && (f.namesSquare(f.at, squareStates) || f.lacksItsNumber(f.at)):
		return false
	case joins:
	case f.Solo && f.open != nil, claim != nil && f.startsClaimedRun(claim):
		f.start(nil, claim)
	case claim == nil && f.isLooseMove(f.at):
		f.start(nil, nil)
	case claim == nil && !f.Solution && f.mayBeReply(f.at):
		f.events = append(f.events, Event{Kind: Played, Run: &Run{Moves: []Move{{Token: t}}, Lead: f.tokens[f.leadFrom:f.at], Next: f.token(f.at + 1), MayBeSquare: true, Precedes: f.numberAfter(f.at)}})
		return false
	default:
		return false
	}
	f.add(nil, f.at)
	return true
}

// startsClaimedRun tells the moves in a span from the squares that it mentions.
func (f *finder) startsClaimedRun(claim *Claim) bool {
	before := f.token(f.at - 1)
	return !f.token(f.at).Move.IsSquare() || before.Span.End <= claim.Start ||
		before.Kind != spelling.Word || isOneOf(before.Text, conjunctions)
}

func (f *finder) start(number *Token, claim *Claim) {
	r := &Run{Claim: claim, Lead: f.tokens[f.leadFrom:f.at], turn: -1}
	r.Close = f.open != nil && !strings.ContainsAny(f.gap(f.at), "\n\t")
	if number != nil {
		r.Number, r.Dots = number.Number, number.Black
		r.turn = turnOf(number) - 1
		r.Doubtful = !number.Black && (f.countsLines(number) || strings.Contains(f.gap(f.at+1), "\t"))
	} else if f.Solo && f.open != nil && f.open.Number > 0 {
		r.Number = f.open.Number + 1
	}
	if len(f.brackets) == 0 {
		r.OpensLine = !f.lineWords
		f.line = append(f.line, r)
	} else {
		r.InBrackets = true
		r.InComment = slices.ContainsFunc(f.brackets[max(0, len(f.brackets)-3):], func(b bracket) bool { return b.closer == "}" })
	}
	f.open = r
	f.sentence = append(f.sentence, r)
}

// countsLines reports whether a number is the next of several that each begin a
// line and a run, as the markers of a list do.
func (f *finder) countsLines(number *Token) bool {
	if f.at > 0 && !strings.Contains(f.gap(f.at), "\n") {
		return false
	}
	counts := f.item > 0 && number.Number == f.item+1
	f.item = number.Number
	return counts
}

// add puts the move at token i, with its alternatives, into the open run.
func (f *finder) add(number *Token, i int) {
	r := f.open
	m := Move{Token: f.token(i), Number: number}
	r.turn++
	if number != nil && number.Number > 0 && f.series() {
		r.turn = 2 * number.Number
	} else if f.series() && len(r.Moves) > 0 {
		r.turn--
	}
	for last := f.lastAlternative(i); i < last; i += 2 {
		m.Others = append(m.Others, f.token(i+2))
	}
	r.Next = f.token(i + 1)
	r.CalledWeak = f.namesSquare(i, weaknesses)
	if r.Next.Kind == spelling.Annotation {
		m.Verdict = r.Next
	}
	r.Moves = append(r.Moves, m)
	f.events = append(f.events, Event{Kind: Played, Run: r, Index: len(r.Moves) - 1})
	f.at, f.leadFrom = i+1, i+1
	if r.IsLoose() {
		f.open, r.Precedes = nil, f.numberAfter(i)
	}
}

// lastAlternative returns the index of the last move of Re7/Rh7, or in a
// solution of the defences in "1...Kd5, Kf5 2 Qd7#".
func (f *finder) lastAlternative(i int) int {
	if f.open.Claim != nil && f.open.Claim.Reach == Whole {
		return i
	}
	for f.token(i+1).Text == "/" && f.token(i+2).Kind == spelling.Move && !f.slashPartsPair(i+1) {
		i += 2
	}
	if !f.Solution || f.series() || f.Solo || f.open.turn%2 == 0 {
		return i
	}
	last := i
	for f.token(last+1).Text == "," && f.token(last+2).Kind == spelling.Move {
		last += 2
	}
	if next := f.token(last + 1); next.Kind == spelling.Number && turnOf(next) == f.open.turn+1 {
		return last
	}
	return i
}
