package style

import (
	"strings"

	"github.com/boardpress/boardpress/internal/doc"
	"github.com/boardpress/boardpress/internal/score"
	"github.com/boardpress/boardpress/internal/score/spelling"
	"github.com/boardpress/boardpress/internal/style/language"
	"github.com/boardpress/boardpress/internal/style/styled"
)

func (s *styler) text(text doc.Text) styled.Text {
	w := s.newWriter(text)
	for len(w.rest) > 0 {
		w.writeNext()
	}
	return w.take()
}

// writer goes through a text once, from left to right.
type writer struct {
	*styler
	punctuator language.Punctuator
	rest       doc.Text
	out        styled.Text
}

func (s *styler) newWriter(text doc.Text) *writer {
	return &writer{styler: s, punctuator: language.NewPunctuator(s.language), rest: text, out: make(styled.Text, 0, len(text))}
}

// take returns what has been written, without space at its ends. It is nil if that is nothing.
func (w *writer) take() styled.Text {
	text := trim(w.out)
	w.out = nil
	if len(text) == 0 {
		return nil
	}
	return text
}

func (w *writer) writeNext() {
	inline := &w.rest[0]
	w.rest = w.rest[1:]
	run := styled.Run{Style: inline.Style, Place: inline.Place()}
	if id, inner := strings.CutPrefix(inline.Link, "#"); !inner {
		run.Target = inline.Link
	} else if w.posedIn.IDs[id] {
		run.Target = "#" + w.posedIn.Qualify(id)
	}
	switch inline.Kind {
	case doc.Words:
		w.writeWords(inline, run)
		return
	case doc.Mention:
		w.writeMention(inline, run)
		return
	case doc.LineBreak:
		run.Kind, run.Target = styled.LineBreak, ""
	case doc.Address:
		run.Text = inline.Text
	case doc.PageReference:
		run.Kind, run.Target = styled.PageReference, strings.TrimPrefix(run.Target, "#")
		if w.isAbsent(w.posedIn) {
			w.dropWordForPage()
			run.Kind, run.Text = styled.Words, w.nameOf(w.posedIn)
		} else if run.Target == "" {
			run.Kind, run.Text = styled.Words, "??"
		}
	case doc.Footnote:
		run.Kind, run.Text, run.Note = styled.Footnote, inline.Text, w.blocks(inline.Note)
	case doc.NoteMark:
		run.Text, run.Style = inline.Text, styled.Superscript
	}
	w.punctuator.Keep(inline.Prose())
	w.out = append(w.out, run)
}

func (w *writer) writeWords(inline *doc.Inline, run styled.Run) {
	run.Text = singleSpaced(inline.Text)
	if inline.Literal {
		w.punctuator.Keep(run.Text)
	} else {
		run.Text = w.punctuator.Set(run.Text, w.following())
	}
	if n := len(w.out); n > 0 && strings.HasSuffix(w.out[n-1].Text, " ") {
		run.Text = strings.TrimPrefix(run.Text, " ")
	}
	if run.Text != "" {
		w.out = append(w.out, run)
	}
}

// following returns the start of the prose that is yet to be written.
func (w *writer) following() string {
	for i := range w.rest {
		if prose := w.rest[i].Prose(); prose != "" {
			return prose
		}
	}
	return ""
}

// writeMention joins a number to the move after it, and a sign to the move before.
func (w *writer) writeMention(inline *doc.Inline, run styled.Run) {
	m := inline.Mention
	w.punctuator.Keep(m.Text)
	if gap, move := w.moveAhead(); m.Kind == spelling.Number && move != nil {
		run.Kind, run.Text = styled.Move, w.numberBefore(inline, move, gap.Prose() != "")
		w.out = append(w.out, run)
		for _, between := range gap { // the number has brought its own space
			if between.Kind == doc.Words {
				w.rest = w.rest[1:]
			} else {
				w.writeNext()
			}
		}
		return
	}
	if n := len(w.out); m.Kind == spelling.Annotation && n > 0 && w.out[n-1].Text == " " {
		w.out[n-1].Text = noBreakSpace
	}
	w.out = append(w.out, w.mention(m, inline.Verbatim, run)...)
}

// moveAhead returns the move that only blanks part from what has been written, or nil.
func (w *writer) moveAhead() (gap doc.Text, move *score.Mention) {
	for i := range w.rest {
		if m := w.rest[i].Mention; m != nil && (m.Plays() || m.Kind == spelling.Resigns) {
			return w.rest[:i], m
		}
		if strings.TrimSpace(w.rest[i].Prose()) != "" {
			break
		}
	}
	return nil, nil
}

// join puts a separator between the texts that are not empty.
func join(separator string, texts ...styled.Text) styled.Text {
	var joined styled.Text
	for _, text := range texts {
		if len(joined) > 0 && len(text) > 0 {
			joined = append(joined, styled.Run{Text: separator})
		}
		joined = append(joined, text...)
	}
	return joined
}

// trim removes the blanks at the ends of a text.
func trim(text styled.Text) styled.Text {
	for len(text) > 0 && text[0].Kind == styled.Words {
		text[0].Text = strings.TrimLeft(text[0].Text, " ")
		if text[0].Text != "" {
			break
		}
		text = text[1:]
	}
	for last := len(text) - 1; last >= 0 && text[last].Kind == styled.Words; last-- {
		text[last].Text = strings.TrimRight(text[last].Text, " ")
		if text[last].Text != "" {
			break
		}
		text = text[:last]
	}
	return text
}

// singleSpaced makes one blank of each stretch of blanks, tabs and line ends.
func singleSpaced(text string) string {
	if !strings.ContainsAny(text, "\t\n") && !strings.Contains(text, "  ") {
		return text
	}
	blank := false
	return strings.Map(func(c rune) rune {
		wasBlank := blank
		blank = c == ' ' || c == '\t' || c == '\n'
		if !blank {
			return c
		} else if wasBlank {
			return -1
		}
		return ' '
	}, text)
}
