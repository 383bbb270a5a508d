package gamefile

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/boardpress/boardpress/internal/score/spelling"
)

// PGN returns the game in PGN's export format, in UTF-8, with a blank line after it.
func (g *Game) PGN() string {
	g = g.afterOdds()
	var text strings.Builder
	for _, tag := range g.allTags() {
		fmt.Fprintf(&text, "[%s \"%s\"]\n", strings.ReplaceAll(tag.Name, "-", "_"), tagValue(tag.Value))
	}
	w := writer{dialect: g.Start.Dialect.NumberedSingly(false)}
	if first := g.first.node; first.IsKnown() {
		w.count = spelling.CountFrom(w.dialect, first.Position, g.firstTurn())
	}
	w.comments(g.first.after)
	w.lineFrom(g.first)
	if result := g.result.String(); g.result.IsStated() && result != g.score().String() {
		w.comments([]string{result}) // an arbiter's, which PGN lacks
	}
	w.word(g.score().String())
	return text.String() + "\n" + wrapped(w.words) + "\n\n"
}

// writer makes the words of a game's moves. No line is broken within a word.
type writer struct {
	dialect *spelling.Dialect
	count   spelling.Count
	words   []string
	depth   int    // how many side lines are open
	opening string // goes in front of the next word
	// follows says that the last word was a move, so that the reply needs no number.
	follows bool
}

func (w *writer) word(text string) {
	w.words, w.opening = append(w.words, w.opening+text), ""
}

func (w *writer) appendToLast(text string) { w.words[len(w.words)-1] += text }

// lineFrom writes all that follows a ply.
func (w *writer) lineFrom(p *ply) {
	for len(p.replies) > 0 {
		next := p.replies[0]
		if p.isMain && (!next.isMain || w.depth == 0 && p.parent != nil && isNull(next.node)) {
			// A side line can only replace a move, so one that goes on from the game's end repeats the last.
			// So does the rest of a game from a null move, which strict readers take only in a side line.
			w.sideLine(&ply{node: p.node, replies: p.replies})
			return
		}
		w.move(next)
		for _, other := range p.replies[1:] {
			w.sideLine(other)
		}
		p = next
	}
}

func (w *writer) sideLine(first *ply) {
	w.opening, w.follows = "(", false
	w.depth++
	w.move(first)
	w.lineFrom(first)
	w.depth--
	w.appendToLast(")")
	w.follows = false
}

func (w *writer) move(p *ply) {
	w.comments(p.before)
	text, turn := standard(p.node), w.count.Turn(w.dialect, p.node.Parent.Position)
	if !w.follows || !turn.Second && !turn.Inner {
		turn.Second = turn.Second || turn.Inner
		number, _ := spelling.DottedSpaced.Spell(turn)
		text = number + " " + text
	}
	w.word(text)
	for _, sign := range p.signs {
		w.word("$" + strconv.Itoa(int(sign)))
	}
	w.follows = true
	w.comments(p.after)
}

// comments joins those that stand together, since some programs keep only one.
func (w *writer) comments(comments []string) {
	if len(comments) == 0 {
		return
	}
	if last := len(w.words) - 1; last >= 0 && w.opening == "" && strings.HasSuffix(w.words[last], "}") {
		w.words[last] = strings.TrimSuffix(w.words[last], "}")
	} else {
		w.opening += "{"
	}
	inCommand := false
	for word := range strings.FieldsSeq(strings.Join(comments, " ")) {
		// At the start of a line, readers take [ for a tag and % for a line to pass over.
		if w.opening == "" && (inCommand || word[0] == '[' || word[0] == '%') {
			w.appendToLast(" " + word)
		} else {
			w.word(word)
		}
		inCommand = (inCommand || strings.HasPrefix(word, "[%")) && !strings.Contains(word, "]")
	}
	w.appendToLast("}")
	w.follows = false
}

func wrapped(words []string) string {
	const width = 79
	var text strings.Builder
	column := 0
	for i, word := range words {
		length := utf8.RuneCountInString(word)
		switch {
		case i == 0:
		case column+1+length > width:
			text.WriteByte('\n')
			column = 0
		default:
			text.WriteByte(' ')
			column++
		}
		text.WriteString(word)
		column += length
	}
	return text.String()
}

// oneLine leaves single spaces, and no control character.
func oneLine(text string) string {
	return strings.Join(strings.FieldsFunc(text, func(c rune) bool { return unicode.IsSpace(c) || unicode.IsControl(c) }), " ")
}

// withoutBraces fits text for a comment, within which PGN has no escapes.
func withoutBraces(text string) string {
	return oneLine(strings.ReplaceAll(strings.ReplaceAll(text, "{", "("), "}", ")"))
}

// asComment also keeps words from being obeyed as a command.
func asComment(text string) string { return strings.ReplaceAll(withoutBraces(text), "[%", "[ %") }

func tagValue(text string) string {
	if strings.ContainsAny(text, `"“”„‟«»`) { // lenient readers end a tag at any quote before a bracket
		text = strings.NewReplacer("[", "(", "]", ")").Replace(text)
	}
	return strings.ReplaceAll(strings.ReplaceAll(oneLine(text), `\`, `\\`), `"`, `\"`)
}
