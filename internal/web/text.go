package web

import (
	"slices"
	"strings"

	"github.com/boardpress/boardpress/internal/style/styled"
)

// text writes runs, with their links, moves and marks of footnotes.
func (w *writer) text(text styled.Text) {
	text = w.withReferences(text)
	for len(text) > 0 {
		link, n := linkAt(text, 0), 1
		for n < len(text) && linkAt(text, n) == link {
			n++
		}
		if address := w.address(link); address != "" && strings.TrimSpace(text[:n].String()) != "" {
			w.put(`<a href="%s">`, address)
			w.runs(text[:n], false)
			w.put("</a>")
		} else {
			w.runs(text[:n], true)
		}
		text = text[n:]
	}
}

// label writes a text that stands in a link or a button, where nothing else may be pressed.
func (w *writer) label(text styled.Text) {
	w.runs(slices.DeleteFunc(w.withReferences(text), func(r styled.Run) bool { return r.Kind == styled.Footnote }), false)
}

// linkAt returns the link of text[i]. A figurine shares that of the rest of its move.
func linkAt(text styled.Text, i int) string {
	switch text[i].Kind {
	case styled.Figurine:
		for _, near := range []int{i + 1, i - 1} {
			if near >= 0 && near < len(text) && text[near].Kind == styled.Move {
				return text[near].Target
			}
		}
		return ""
	case styled.Footnote:
		return ""
	}
	return text[i].Target
}

func (w *writer) runs(text styled.Text, playable bool) {
	for len(text) > 0 {
		n := 1
		switch run := text[0]; run.Kind {
		case styled.Move, styled.Figurine:
			n = w.move(text, playable)
		case styled.Footnote:
			w.noteMark(run)
		case styled.LineBreak:
			w.void("br")
		default:
			w.styled(text[:1])
		}
		text = text[n:]
	}
}

// move writes the move that starts a text, with its number and signs, and says how many runs that took.
func (w *writer) move(text styled.Text, playable bool) int {
	const longestUnbroken = 20 // characters; a chain of hops must be free to wrap
	var played styled.Text
	n := 0
	for ; n < len(text) && (text[n].Kind == styled.Move || text[n].Kind == styled.Figurine); n++ {
		if run := text[n]; run.Board != 0 {
			if played != nil && run.Board != played[0].Board {
				break
			}
			played = append(played, run)
		}
	}
	var data markup
	if played != nil && w.surveying {
		w.games.noteMove(w.issue.Nodes[played[0].Board-1])
	} else if played != nil && playable {
		data = markup(w.board.Move(played))
	}
	isLong := len([]rune(text[:n].String())) > longestUnbroken
	w.put(`<span%s%s>`, class(when(!isLong, "move")), data)
	w.styled(text[:n])
	w.put("</span>")
	return n
}

var styleTags = [...]struct {
	style       styled.Style
	open, close markup
}{
	{styled.Bold, "<b>", "</b>"},
	{styled.Italic, "<i>", "</i>"},
	{styled.SmallCaps, `<span class="small-caps">`, "</span>"},
	{styled.Monospaced, "<code>", "</code>"},
	{styled.Superscript, "<sup>", "</sup>"},
	{styled.Subscript, "<sub>", "</sub>"},
	{styled.Struck, "<s>", "</s>"},
	{styled.Underlined, "<u>", "</u>"},
}

// styled writes the characters of runs. Neighbours of one style share their tags.
func (w *writer) styled(text styled.Text) {
	for i, run := range text {
		for _, tag := range styleTags {
			if run.Style&tag.style != 0 && (i == 0 || text[i-1].Style != run.Style) {
				w.put(tag.open)
			}
		}
		w.characters(run)
		for _, tag := range slices.Backward(styleTags[:]) {
			if run.Style&tag.style != 0 && (i == len(text)-1 || text[i+1].Style != run.Style) {
				w.put(tag.close)
			}
		}
	}
}
