package style

import (
	"cmp"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/boardpress/boardpress/internal/doc"
	"github.com/boardpress/boardpress/internal/draw/figure"
	"github.com/boardpress/boardpress/internal/score"
	"github.com/boardpress/boardpress/internal/score/spelling"
	"github.com/boardpress/boardpress/internal/style/styled"
	"github.com/boardpress/boardpress/rules"
)

const noBreakSpace = "\u00a0"

// mention prints a move, or whatever else stands in a score. like gives the runs
// their style and place.
func (s *styler) mention(m *score.Mention, verbatim bool, like styled.Run) styled.Text {
	like.Kind, like.Text = styled.Move, unbreakable(m.Text)
	if m.Move.IsInWords() {
		like.Text = singleSpaced(m.Text)
	}
	if m.Replayed() {
		s.out.Nodes = append(s.out.Nodes, m.Node)
		like.Board = len(s.out.Nodes)
	}
	switch {
	case verbatim:
	case m.Kind == spelling.Move:
		return s.respell(m, like)
	case m.Kind == spelling.Result && m.Points.IsStated():
		like.Text = m.Points.Printed()
	case m.Kind == spelling.Annotation && m.Sign.Text() != "":
		like.Text = m.Sign.Text()
	}
	return styled.Text{like}
}

func (s *styler) respell(m *score.Mention, like styled.Run) styled.Text {
	house, letters, written := s.issue.Notation, m.Dialect.Language(), m.Move
	if house.Letters != nil && (*house.Letters != spelling.English || !m.Dialect.IsDescriptive()) {
		letters = *house.Letters
	}
	restyled := m.Replayed() && house.Form != spelling.AsWritten
	if m.Dialect.IsDescriptive() && !restyled && (written.IsDescriptive() || letters == m.Dialect.Language()) {
		return s.runs(m.Dialect.Verbatim(m.Text), written.IsInWords(), like)
	}
	if m.Replayed() {
		written = m.Dialect.Restyle(m.Node.Parent.Position, written, m.Node.Move, house.Form)
	} else if !written.IsChinese() && !written.IsJapanese() && (!house.Figurines && letters == m.Dialect.Language() || !isSurelyMove(m)) {
		return styled.Text{like} // it may not be a move at all
	}
	parts := m.Dialect.Spell(written, letters)
	for i, part := range parts {
		if letters == m.Dialect.Language() && isTypedAsS(m, part.Man) {
			parts[i].Text = "S"
		}
	}
	if m.EndsSentence() {
		parts = append(parts, spelling.Part{Text: "."})
	}
	return s.runs(parts, false, like)
}

// mayBreak frees the spaces of a move in words, but for those within a name such as "K. B's 3d."
var mayBreak = func() *strings.Replacer {
	var pairs []string
	for _, text := range []string{" to ", " takes ", " (", ", ", " on ", " at ", " in ", "ing’s ", "een’s ", "op’s ", "ght’s ", "ook’s "} {
		pairs = append(pairs, strings.ReplaceAll(text, " ", noBreakSpace), text)
	}
	return strings.NewReplacer(pairs...)
}()

// runs prints the parts of a move, with figurines if the house uses them.
func (s *styler) runs(parts spelling.Spelt, inWords bool, like styled.Run) (text styled.Text) {
	for _, part := range parts {
		run := like
		run.Text = unbreakable(part.Text)
		if inWords {
			run.Text = mayBreak.Replace(run.Text)
		}
		keepsLetter := s.issue.Diagrams.Western && figure.HasCharacter(part.Man.Figure)
		if s.issue.Notation.Figurines && part.Man.Kind != rules.NoKind && !keepsLetter {
			run.Kind, run.Target = styled.Figurine, part.Man.Figure
		} else if n := len(text); n > 0 && text[n-1].Kind == styled.Move {
			text[n-1].Text += run.Text
			continue
		}
		text = append(text, run)
	}
	return text
}

// isSurelyMove reports whether text that was not replayed can only be what it was
// read as. PxP is descriptive notation, and the =b of Rxe2=b is a change of colour.
func isSurelyMove(m *score.Mention) bool {
	_, suffix, _ := strings.Cut(m.Text, "=")
	first, _ := utf8.DecodeRuneInString(suffix)
	return !unicode.IsLower(first) && (m.Move.Shape != spelling.Step || strings.ContainsFunc(m.Text, unicode.IsDigit))
}

// isTypedAsS reports whether a move has S for this man. To problemists, N is a nightrider.
func isTypedAsS(m *score.Mention, man rules.Man) bool {
	if !strings.Contains(m.Text, "S") || !spelling.IsKnight(man) {
		return false
	}
	read, ok := m.Dialect.Parse("Sa1")
	return ok && read.Man == man.Kind
}

// number prints a turn's number, with the space that joins it to its move.
// written is the author's style, for an issue that has none of its own.
func (s *styler) number(turn spelling.Turn, written spelling.Numbers) string {
	text, spaced := cmp.Or(s.issue.Notation.Numbers, written).Spell(turn)
	if spaced {
		text += noBreakSpace
	}
	return text
}

// numberBefore prints a number that was typed before a move, with or without a space between.
func (s *styler) numberBefore(inline *doc.Inline, move *score.Mention, spaced bool) string {
	number := inline.Mention
	turn := spelling.Turn{Number: number.Number, Second: number.Black || move.Replayed() && move.Turn.Second}
	signs := strings.Trim(strings.Join(strings.Fields(number.Text), ""), "0123456789")
	regular := signs == "..." || signs == "…" || !turn.Second && (signs == "" || signs == ".")
	switch {
	case !inline.Verbatim && (s.issue.Notation.Numbers != spelling.NumbersAsWritten || !regular):
		return s.number(turn, spelling.NumbersOf(&number.Token, spaced))
	case spaced:
		return unbreakable(number.Text) + noBreakSpace
	}
	return unbreakable(number.Text)
}

func unbreakable(text string) string {
	if !strings.ContainsAny(text, " \t\n") {
		return text
	}
	return strings.ReplaceAll(singleSpaced(text), " ", noBreakSpace)
}
