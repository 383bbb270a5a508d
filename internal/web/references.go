package web

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/boardpress/boardpress/internal/style/language"
	"github.com/boardpress/boardpress/internal/style/styled"
)

// withReferences returns a copy of a text in which page numbers have become links,
// and the words that announce them are changed to suit: "on page 7" is "in Hostage Chess".
func (w *writer) withReferences(text styled.Text) styled.Text {
	out := make(styled.Text, 0, len(text))
	isClosed := false // this run starts with the end of a bracket that has been dropped
	for i, run := range text {
		if isClosed {
			run.Text, isClosed = strings.TrimPrefix(run.Text, ")"), false
		}
		n := len(out)
		switch {
		case run.Kind == styled.PageReference:
			if named := w.withNameLinked(out, run); named != nil && strings.HasPrefix(text[i+1:].String(), ")") {
				out, isClosed = named, true
				continue
			}
			next := i + 1 + slices.IndexFunc(text[i+1:], isReference)
			isListed := next > i && len(strings.Fields(text[i:next].String())) <= 1
			out = w.appendReference(out, run, isListed)
		case n > 0 && run.Kind == styled.Words && out[n-1].Kind == styled.Words && out[n-1].Style == run.Style && out[n-1].Target == run.Target:
			out[n-1].Text += run.Text
		default:
			out = append(out, run)
		}
	}
	return out
}

func isReference(r styled.Run) bool { return r.Kind == styled.PageReference }

// withNameLinked takes a text that ends with the name of a reference's target and "(page".
// It makes the name the link, and drops the rest. For any other text it returns nil.
func (w *writer) withNameLinked(text styled.Text, reference styled.Run) styled.Text {
	t, known := w.targets[reference.Target]
	if !known || len(text) == 0 {
		return nil
	}
	rest, _, found := w.cutPageWords(text[len(text)-1].Text)
	rest, isBracketed := strings.CutSuffix(rest, "(")
	if !found || !isBracketed {
		return nil
	}
	text = slices.Clone(text)
	text[len(text)-1].Text = strings.TrimRightFunc(rest, unicode.IsSpace)
	text = slices.DeleteFunc(text, func(r styled.Run) bool { return r.Kind == styled.Words && r.Text == "" })
	n := len(text) - 1
	if n < 0 || text[n].Kind != styled.Words || text[n].Target != "" {
		return nil
	}
	before, name := text[n], text[n]
	if before.Text, found = cutPhrase(name.Text, t.title()); !found {
		return nil
	}
	name.Text, name.Target = name.Text[len(before.Text):], "#"+reference.Target
	if before.Text == "" {
		return append(text[:n], name)
	}
	return append(text[:n], before, name)
}

// appendReference adds a link for a page number. isListed says that another follows.
func (w *writer) appendReference(text styled.Text, reference styled.Run, isListed bool) styled.Text {
	t, known := w.targets[reference.Target]
	if !known {
		return append(text, styled.Run{Text: "??", Style: reference.Style})
	}
	link := styled.Run{Text: t.title(), Style: reference.Style, Target: "#" + reference.Target}
	n := len(text)
	if n == 0 || text[n-1].Kind != styled.Words {
		return append(text, link)
	}
	before := &text[n-1].Text
	if n > 1 && slices.Contains([]string{"-", "–", "—"}, strings.TrimSpace(*before)) {
		if from, ok := w.targets[strings.TrimPrefix(text[n-2].Target, "#")]; ok && from.page == t.page {
			return text[:n-1] // a range of printed pages is one page here
		}
		*before = " – "
	}
	if rest, ok := cutPhrase(*before, language.WordsOf(w.page.language).SolutionOnPage); ok && t.isSolution && rest == "" {
		*before, link.Text = "", w.words.solution
		return append(text, link)
	}
	rest, preposition, found := w.cutPageWords(*before)
	isCapital := found && unicode.IsUpper([]rune((*before)[len(rest):])[0])
	isBracketed := found && strings.HasSuffix(rest, "(")
	switch {
	case !found:
	case t.page == w.page && !isListed && (isBracketed || preposition != ""):
		*before, link.Text = rest, capitalised(w.words.below, isCapital)
		if w.passed[reference.Target] {
			link.Text = capitalised(w.words.above, isCapital)
		}
	default:
		*before = rest + when(preposition != "", capitalised(preposition, isCapital)+" ")
	}
	return append(text, link)
}

// cutPageWords takes "on page" or the like from the end of a text, and gives the word that stands for it.
func (w *writer) cutPageWords(text string) (rest, preposition string, found bool) {
	for i, phrases := range []string{w.words.onPage, w.words.page} {
		for phrase := range strings.SplitSeq(phrases, "|") {
			if rest, ok := cutPhrase(text, phrase); ok {
				return rest, when(i == 0, w.words.in), true
			}
		}
	}
	return text, "", false
}

// cutPhrase takes whole words, in any case, and the blanks after them from the end of a text.
func cutPhrase(text, phrase string) (rest string, found bool) {
	rest = text
	for _, word := range slices.Backward(strings.Fields(phrase)) {
		rest = strings.TrimRightFunc(rest, unicode.IsSpace)
		at := len(rest) - len(word)
		if at < 0 || !strings.EqualFold(rest[at:], word) {
			return text, false
		}
		rest = rest[:at]
		if last, _ := utf8.DecodeLastRuneInString(rest); unicode.IsLetter(last) {
			return text, false
		}
	}
	return rest, true
}

func capitalised(word string, isCapital bool) string {
	if first, size := utf8.DecodeRuneInString(word); isCapital {
		return string(unicode.ToUpper(first)) + word[size:]
	}
	return word
}
