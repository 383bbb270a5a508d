package pgn

import (
	"slices"
	"strings"

	"github.com/boardpress/boardpress/internal/base/source"
	"github.com/boardpress/boardpress/internal/score"
	"github.com/boardpress/boardpress/internal/score/spelling"
	"github.com/boardpress/boardpress/rules"
)

// comment parts a comment's words from its commands.
func (b *builder) comment(t *spelling.Token) {
	span := t.Span
	if clockLength(t.Text) == len(t.Text) {
		b.addComment(&Comment{Span: span, Clock: strings.Trim(t.Text, "()[] ")})
		return
	}
	if b.kif {
		if c, ok := kifClock(t.Text); ok {
			c.Span = span
			b.addComment(&c)
			return
		}
	}
	if t.Text[0] == '{' || t.Text[0] == ';' || t.Text[0] == '*' && b.kif {
		span.Start++
	}
	if t.Text[0] == '{' && strings.HasSuffix(t.Text, "}") {
		span.End--
	}
	c := &Comment{Span: span}
	var words []source.Span
	beforeDiagram := 0 // how many of the words
	for at := span.Start; at < span.End; {
		start, end := nextCommand(b.text[:span.End], at)
		words = appendWords(words, b.text[:start], at)
		if command := b.text[start:end]; strings.HasPrefix(command, "[%") {
			c.Commands = append(c.Commands, command)
			c.obey(command, b.record.Dialect)
		} else if command != "" && !c.Diagram {
			c.Diagram, beforeDiagram = true, len(words)
		}
		at = end
	}
	// These ask for a diagram only when they are all the words that a comment has.
	if t.Text[0] == '{' && len(words) == 1 && slices.Contains([]string{"#", "Diagram"}, b.file.Slice(words[0])) {
		c.Diagram, words, beforeDiagram = true, nil, 0
	}
	if beforeDiagram > 0 {
		b.addWords(&Comment{Span: span, Clock: c.Clock}, words[:beforeDiagram])
		c.Clock = ""
	}
	b.addWords(c, words[beforeDiagram:])
}

// appendWords adds the spans of a text's words, from an offset on.
func appendWords(words []source.Span, text string, at int) []source.Span {
	for word := range strings.FieldsSeq(text[at:]) {
		start := at + strings.Index(text[at:], word)
		at = start + len(word)
		words = append(words, source.Span{Start: start, End: at})
	}
	return words
}

// addWords adds a comment with these words for its text.
func (b *builder) addWords(c *Comment, words []source.Span) {
	texts := make([]string, len(words))
	for i, word := range words {
		texts[i] = b.file.Slice(word)
	}
	c.Text = strings.Join(texts, " ")
	if b.quotes && mayHoldRun(c.Text) {
		for _, word := range words {
			for at := word.Start; at <= word.End; at++ {
				c.offsets = append(c.offsets, at)
			}
		}
	}
	b.addComment(c)
}

func (b *builder) addComment(c *Comment) {
	c.Node = b.node
	c.Mentions = score.Unchecked(b.record.Dialect, c.Text, "it stands in a comment")
	b.list(Item{Comment: c})
}

// nextCommand finds the next [%name ...] or diagram mark, or else the end of text.
func nextCommand(text string, from int) (start, end int) {
	for start = from; start < len(text); start++ {
		if text[start] != '[' && text[start] != 'D' {
			continue
		}
		for _, mark := range [...]string{"[#]", "Diagram [#]", "Diagram #", "Diagramm #", "Diagramme #"} {
			end = start + len(mark)
			if strings.HasPrefix(text[start:], mark) && (end == len(text) || text[end]-'0' > 9) {
				return start, end
			}
		}
		if strings.HasPrefix(text[start:], "[%") {
			if i := strings.IndexAny(text[start+1:], "[]"); i >= 0 && text[start+1+i] == ']' {
				return start, start + i + 2
			}
		}
	}
	return len(text), len(text)
}

// obey reads the commands that bear on print, and drops the others.
func (c *Comment) obey(command string, d *spelling.Dialect) {
	fields := strings.FieldsFunc(command[len("[%"):len(command)-1], func(char rune) bool { return char == ',' || isBlank(char) })
	if len(fields) < 2 {
		return
	}
	switch fields[0] {
	case "clk":
		c.Clock = fields[1]
	case "cal", "csl":
		for _, field := range fields[1:] {
			drawing := Drawing{Colour: field[0]}
			drawing.From, drawing.To = d.Squares(field[1:])
			if drawing.To == drawing.From {
				drawing.To = rules.NoSquare
			}
			if drawing.From != rules.NoSquare {
				c.Drawings = append(c.Drawings, drawing)
			}
		}
	}
}
