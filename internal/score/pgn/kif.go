package pgn

import (
	"slices"
	"strconv"
	"strings"

	"github.com/boardpress/boardpress/internal/base/diag"
	"github.com/boardpress/boardpress/internal/base/source"
	"github.com/boardpress/boardpress/internal/score/spelling"
	"github.com/boardpress/boardpress/rules"
)

// kifReader reads a game of a KIF or KI2 file into the tags and tokens that PGN would give.
type kifReader struct {
	*reader
	head kifHead
	path []*kifLine // from the main line to the one being read
	size int        // the tokens so far
}

// kifLine is a main line or a variation.
type kifLine struct {
	first int      // the number of its first move
	plies []kifPly // the first has only the move before the line, and any comments on its start
}

// kifPly is a move with its number and comments, and the variations that replace it.
type kifPly struct {
	tokens []spelling.Token
	move   spelling.Written
	others []*kifLine
}

func (l *kifLine) last() *kifPly { return &l.plies[len(l.plies)-1] }

func newKIFLine(first int, before spelling.Written) *kifLine {
	return &kifLine{first: first, plies: []kifPly{{move: before}}}
}

// readKIF stands in for readTags, chooseVariant and readMoves.
func (r *reader) readKIF() bool {
	r.tags, r.tokens, r.branches, r.quotes, r.result = r.tags[:0], r.tokens[:0], false, false, spelling.Token{}
	k := kifReader{reader: r}
	playable := k.readHead()
	r.chooseVariant()
	r.record.Dialect = r.record.Dialect.NumberedSingly(true)
	k.path = []*kifLine{newKIFLine(k.head.played+1, spelling.Written{})}
	k.path[0].plies[0].tokens = k.head.comments
	for span, ok := k.peekLine(); ok && k.readLine(span); span, ok = k.peekLine() {
		r.at = span.End
		if k.size > maxTokens || len(k.path) > maxNesting {
			r.report(tooLarge(r.file, span))
			r.at = len(r.text)
			return false
		}
	}
	k.flatten(k.path[0])
	return playable
}

// peekLine returns the next line that has any text, without the space round it.
func (k *kifReader) peekLine() (source.Span, bool) {
	start := skipSpace(k.text, k.at)
	line := strings.TrimRightFunc(k.text[start:lineEnd(k.text, start)], isBlank)
	return source.Span{Start: start, End: start + len(line)}, line != ""
}

// readLine reports false at the head of the next game.
func (k *kifReader) readLine(span source.Span) bool {
	text := k.file.Slice(span)
	key, value, isHeader := cutHeader(text)
	switch {
	case k.isAside(span):
	case text[0] == '*':
		k.add(spelling.Token{Kind: spelling.Comment, Span: span, Text: text})
	case key == "変化":
		k.branch(span, leadingNumber(value))
	case strings.HasPrefix(text, "まで"):
		k.summary(span)
	case isHeader || strings.HasPrefix(text, movesHeading):
		return false
	default:
		k.moves(span)
	}
	return true
}

// isAside passes the lines that a program writes for itself.
func (k *kifReader) isAside(span source.Span) bool {
	text := k.file.Slice(span)
	isNote := text[0] == '&' || strings.HasPrefix(text, "**") || strings.HasPrefix(text, "*#")
	if isNote && len(k.record.Unprinted) == 0 {
		d := diag.At(k.file, span, diag.UnprintedText, "bookmarks and an engine's analysis, such as this, are not printed")
		d.Hints = []string{"to print it, start its line with one *"}
		k.record.Unprinted = append(k.record.Unprinted, d)
	}
	return isNote || text[0] == '#' || text[0] == '%' || text == "*"
}

func (k *kifReader) current() *kifLine { return k.path[len(k.path)-1] }

func (k *kifReader) add(t spelling.Token) {
	ply := k.current().last()
	ply.tokens = append(ply.tokens, t)
	k.size++
}

// branch opens a variation, which leaves the line last read at a move's number.
func (k *kifReader) branch(span source.Span, number int) {
	for len(k.path) > 1 && k.current().first >= number {
		k.path = k.path[:len(k.path)-1]
	}
	parent := k.current()
	at := number - parent.first + 1
	if at < 1 || at > len(parent.plies) {
		k.report(diag.At(k.file, span, diag.MoveNumber, "this variation has no place: the line before it has no move %d", number))
		at = len(parent.plies)
	}
	line := newKIFLine(number, parent.plies[at-1].move)
	replaced := &parent.plies[min(at, len(parent.plies)-1)]
	replaced.others = append(replaced.others, line)
	k.path, k.branches = append(k.path, line), true
}

// moves reads KIF's "12 同　銀(88) ( 0:01/00:00:07)+", or KI2's row of moves.
func (k *kifReader) moves(span source.Span) {
	at := span.Start
	var number spelling.Token
	if digits := len(k.text[at:span.End]) - len(strings.TrimLeft(k.text[at:span.End], "0123456789")); digits > 0 {
		text := k.text[at : at+digits]
		number = spelling.Token{Kind: spelling.Number, Number: leadingNumber(text), Span: source.Span{Start: at, End: at + digits}, Text: text}
		at = skipBlanks(k.text, at+digits)
	}
	if number.Kind != spelling.Number && !strings.ContainsAny(k.text[at:span.End], "▲△☗☖▼▽") {
		k.report(diag.At(k.file, span, diag.StrayText, "this line is taken as a comment; start it with * to say so"))
		k.add(spelling.Token{Kind: spelling.Comment, Span: span, Text: k.file.Slice(span)})
		return
	}
	for ; at < span.End; at = skipBlanks(k.text[:span.End], at) {
		rest := k.text[at:span.End]
		switch {
		case rest == "+": // a variation follows
			at++
		case rest[0] == '(' && strings.Contains(rest, ":") && strings.Contains(rest, ")"):
			length := strings.IndexByte(rest, ')') + 1
			k.add(spelling.Token{Kind: spelling.Comment, Span: source.Span{Start: at, End: at + length}, Text: rest[:length]})
			at += length
		case k.ending(source.Span{Start: at, End: span.End}):
			return
		default:
			at = k.move(number, source.Span{Start: at, End: span.End})
			number = spelling.Token{}
		}
	}
}

// move reads the move at the start of a span, and returns its end.
func (k *kifReader) move(number spelling.Token, span source.Span) int {
	line, text := k.current(), k.file.Slice(span)
	scanner := spelling.NewScanner(k.record.Dialect, text, span.Start)
	t := scanner.Next()
	if rest := k.text[t.Span.End:span.End]; strings.HasPrefix(text, "パス") {
		t = spelling.Token{Kind: spelling.Move, Move: spelling.Written{Shape: spelling.Null}, Span: t.Span, Text: t.Text}
	} else if t.Kind != spelling.Move || rest != "" && rest[0] != '(' && rest != "+" && skipBlanks(rest, 0) == 0 && strings.IndexAny(rest, "▲△☗☖▼▽") != 0 {
		word, _, _ := strings.Cut(text, " ")
		t = spelling.UnreadJapanese(word, span.Start)
	}
	t.Move = t.Move.Answering(line.last().move)
	if number.Kind != spelling.Number && len(line.plies) == 1 { // KI2 has no numbers
		number = spelling.Token{Kind: spelling.Number, Number: line.first, Span: source.Span{Start: span.Start, End: span.Start}}
	}
	if len(k.path) == 1 && len(line.plies) == 1 {
		line.first = number.Number
	}
	line.plies = append(line.plies, kifPly{move: t.Move})
	if number.Kind == spelling.Number {
		k.add(number)
	}
	k.add(t)
	return t.Span.End
}

// flatten adds a line's tokens, with each variation in brackets after the move that it replaces.
func (k *kifReader) flatten(line *kifLine) {
	for _, ply := range line.plies {
		k.tokens = append(k.tokens, ply.tokens...)
		var after source.Span
		if len(k.tokens) > 0 {
			after.Start = k.tokens[len(k.tokens)-1].Span.End
			after.End = after.Start
		}
		for _, other := range ply.others {
			k.tokens = append(k.tokens, spelling.Token{Kind: spelling.Open, Span: after})
			k.flatten(other)
			k.tokens = append(k.tokens, spelling.Token{Kind: spelling.Close, Span: after})
		}
	}
}

// kifClock reads the time that a move took, and its player's total: ( 0:02/00:00:07).
func kifClock(text string) (c Comment, ok bool) {
	spent, total, _ := strings.Cut(strings.Trim(text, "() "), "/")
	minutes, seconds, ok := strings.Cut(spent, ":")
	if !ok || text[0] != '(' {
		return c, false
	}
	n := leadingNumber(minutes)
	c.Clock = strings.TrimPrefix(strings.TrimSpace(total), "0")
	c.Commands = []string{"[%emt " + strconv.Itoa(n/60) + ":" + strconv.Itoa(100 + n%60)[1:] + ":" + strconv.Itoa(100 + leadingNumber(seconds)%60)[1:] + "]"}
	return c, true
}

// leadingNumber reads the figures at the start of a text, or gives 0.
func leadingNumber(text string) (n int) {
	const tooLarge = 100_000
	for _, char := range strings.TrimSpace(text) {
		digit := spelling.Fold(char) - '0'
		if digit < 0 || digit > 9 {
			break
		}
		n = min(10*n+int(digit), tooLarge)
	}
	return n
}

// kifEnding is a word that stands in the place of a move.
type kifEnding struct {
	words   string
	english string
	halves  int // that the side to move scores, or undecided
}

const (
	undecided = -1
	mateWord  = "Mate"
)

var kifEndings = [...]kifEnding{
	{"投了", "Resigns", 0}, {"詰み 詰", mateWord, 0}, {"切れ負け 時間切れ Time-up", "Loses on time", 0},
	{"反則負け", "Loses by a foul", 0}, {"反則勝ち", "Wins by a foul", 2},
	{"入玉勝ち 入玉宣言 宣言勝ち", "Wins by declaration", 2}, {"トライ", "Loses by the try rule", 0},
	{"不戦勝", "Wins by default", 2}, {"不戦敗", "Loses by default", 0},
	{"千日手", "Repetition", 1}, {"持将棋", "Impasse", 1}, {"最大手数 引き分け", "Drawn", 1},
	{"不詰", "No mate", undecided}, {"封じ手", "Sealed move", undecided}, {"中断", "", undecided},
}

// ending reads such a word, if a span starts with one.
func (k *kifReader) ending(span source.Span) bool {
	word := strings.FieldsFunc(k.file.Slice(span)+" .", func(c rune) bool { return isBlank(c) || c == '(' || c == '+' })[0]
	at := slices.IndexFunc(kifEndings[:], func(e kifEnding) bool { return slices.Contains(strings.Fields(e.words), word) })
	if at < 0 {
		return false
	}
	e := kifEndings[at]
	span.End = span.Start + len(word)
	if e.english != "" {
		k.add(spelling.Token{Kind: spelling.Resigns, Span: span, Text: e.english})
	}
	if len(k.path) == 1 && e.halves != undecided {
		toMove := (int(k.head.turn) + len(k.current().plies) - 1) % 2
		k.result = spelling.Token{Kind: spelling.Result, Span: span, Text: e.english}
		k.result.Points.Halves[toMove], k.result.Points.Halves[1-toMove] = uint8(e.halves), uint8(2-e.halves)
	}
	return true
}

// summary reads the line that sums up a game, "まで64手で後手の勝ち", as its Result tag.
func (k *kifReader) summary(span source.Span) {
	text, result := k.file.Slice(span), spelling.Unfinished
	side, named := sideNamedIn(text)
	switch {
	case len(k.path) > 1:
	case strings.Contains(text, "千日手") && !named, strings.Contains(text, "持将棋"):
		result = spelling.Drawn
	case named && strings.HasSuffix(text, "勝ち"):
		result = spelling.WhiteWins + spelling.Score(side)
	case named && strings.HasSuffix(text, "負け"):
		result = spelling.WhiteWins + spelling.Score(side.Other())
	}
	if result != spelling.Unfinished {
		k.tags = append(k.tags, Tag{"Result", result.String(), span})
	}
}

func sideNamedIn(text string) (side rules.Side, named bool) {
	if strings.Contains(text, "先手") || strings.Contains(text, "下手") {
		return rules.White, true
	}
	return rules.Black, strings.Contains(text, "後手") || strings.Contains(text, "上手")
}

// finishKIF holds the word for mate to the board, and withdraws the repairs that only PGN could take.
func (r *reader) finishKIF() {
	if r.result.Text == mateWord && r.record.Summary.Status == diag.OK && !r.end.IsMate() {
		r.report(diag.At(r.file, r.result.Span, diag.CheckMark, "the game is said to end in mate, but it does not"))
	}
	for i := range r.record.Diagnostics {
		if d := &r.record.Diagnostics[i]; d.Code == diag.WrongResult {
			d.Fixes = nil
		}
	}
}
