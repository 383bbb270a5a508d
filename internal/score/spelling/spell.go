package spelling

import (
	"cmp"
	"slices"
	"strings"

	"github.com/boardpress/boardpress/rules"
)

// Part is a fragment of a spelt move: plain text, or a man.
type Part struct {
	Text string
	// Man is set when Text is a man's letter, which a figurine may replace.
	// Otherwise its Kind is NoKind.
	Man rules.Man
}

// Spelt is a move ready to print.
type Spelt []Part

func (s Spelt) String() string {
	var text strings.Builder
	for _, part := range s {
		text.WriteString(part.Text)
	}
	return text.String()
}

// Spell writes w with the letters of a language, plain characters and no inner
// spaces, but for one before e.p. and before the word mate. Chinese and Japanese, which
// the built-in fonts lack, become WXF and Western. To change its form, Restyle it first.
func (d *Dialect) Spell(w Written, letters Language) Spelt {
	s := speller{d: d, manner: w.description.manner}
	if letters != d.language {
		s.d = For(d.variant, letters)
	}
	if w.IsDescriptive() {
		return s.descriptive(&w)
	}
	switch {
	case w.script != algebraic:
		s.scripted(&w)
	case w.saysPass:
		s.text("pass")
	case w.Shape == Null:
		s.text("--")
	case w.Shape == Castle:
		s.castling(&w, "-")
	case w.Shape == Drop:
		s.drop(&w)
	case w.Shape == WXF:
		s.wxf(&w)
	default:
		s.step(&w)
	}
	s.promotionAndPush(&w)
	s.placing(&w)
	s.effects(w.effects)
	s.marks(&w)
	return s.parts
}

// Text writes w in d's own letters, or in Chinese or Japanese if that is how it was written.
func (d *Dialect) Text(w Written) string {
	if w.IsChinese() {
		if text, ok := d.chineseText(w); ok {
			return text
		}
	}
	if w.IsJapanese() {
		if text, ok := d.kanjiText(w); ok {
			return text
		}
	}
	return d.Spell(w, d.language).String()
}

// Figurines writes w with Unicode's chessmen for the men that have them.
func (d *Dialect) Figurines(w Written) string {
	parts := d.Spell(w, d.language)
	for i, part := range parts {
		figurines := figurinesOf(part.Man)
		if figurines != nil && slices.Contains(d.names, name{string(figurines[0]), part.Man.Kind}) {
			parts[i].Text = string(figurines[0])
		}
	}
	return parts.String()
}

// TextLike writes w with figurines if model has any, and otherwise with letters.
func (d *Dialect) TextLike(w Written, model string) string {
	if strings.ContainsFunc(model, isFigurine) {
		return d.Figurines(w)
	}
	if w.IsJapanese() {
		return d.Text(w)
	}
	knight := mannerOf(model) &^ spacedOut
	if w.Shape == Described && knight != 0 {
		w.description.manner = w.description.manner&^(knightAsKt|knightAsN) | knight
	}
	parts := d.Spell(w, d.language)
	for i, part := range parts {
		if part.Man.Kind == d.byLetter['S'-'A'] && strings.Contains(model, "S") && IsKnight(part.Man) {
			parts[i].Text = "S" // to problemists, N is a nightrider
		}
		if part.Text == "N" && knight == knightAsKt && d.IsDescriptive() && IsKnight(part.Man) {
			parts[i].Text = "Kt"
		}
	}
	return parts.String()
}

type speller struct {
	d      *Dialect
	manner manner
	parts  Spelt
}

func (s *speller) text(text string) {
	if last := len(s.parts) - 1; last >= 0 && s.parts[last].Man.Kind == rules.NoKind {
		s.parts[last].Text += text
	} else if text != "" {
		s.parts = append(s.parts, Part{Text: text})
	}
}

func (s *speller) man(kind rules.Kind) {
	if kind != rules.NoKind {
		marks, plain := cutMarks(cmp.Or(s.d.men[kind].shared, s.d.men[kind].letter))
		s.text(marks)
		s.parts = append(s.parts, Part{plain, s.d.men[kind].Man})
	}
}

// sign writes one character, or nothing for 0.
func (s *speller) sign(c byte) {
	if c != 0 {
		s.text(string(rune(c)))
	}
}

// mover writes the man that moves: by its letter in FEN, if that is how it was written.
func (s *speller) mover(w *Written) {
	if m := s.d.men[w.Man]; w.literal && m.isPromotedForm() {
		s.parts = append(s.parts, Part{m.Letter, m.Man})
		return
	}
	s.man(w.Man)
}

func (s *speller) castling(w *Written, dash string) {
	letter := string(rune(w.link))
	s.text(letter + dash + letter)
	if w.long {
		s.text(dash + letter)
	}
}

func (s *speller) drop(w *Written) {
	if w.given != rules.NoKind {
		s.text("(")
		s.man(w.given)
		s.text("~")
		s.man(w.Man)
		s.text(")")
	}
	s.mover(w)
	s.text(string(rune(w.link)) + w.to.String())
}

func (s *speller) wxf(w *Written) {
	x := w.wxf
	if isDigit(x.order) && x.file == 0 {
		s.text(string(rune(x.order))) // P2=6 would name a file
		x.order = 0
	}
	if x.order == 0 || x.file == 0 || w.Man != s.d.pawn {
		s.man(w.Man)
	}
	s.text(strings.ReplaceAll(string([]byte{x.order, x.file, x.direction, x.amount}), "\x00", ""))
}

func (s *speller) step(w *Written) {
	s.mover(w)
	s.text(w.from.String())
	if w.detour != (detour{}) {
		s.detour(w)
		return
	}
	link := ""
	if w.jumps {
		link = "^"
	} else if w.link != 0 {
		link = "-"
	}
	for _, p := range w.via.unpack() {
		s.text(link + p.String())
		link = "-"
	}
	if w.captures && w.taken == "" && w.colon == noColon {
		link = strings.TrimSuffix(link, "-") + "x"
	}
	s.text(link + w.to.String())
	s.man(w.victim)
	for _, p := range w.taken.unpack() {
		s.text("x" + p.String())
	}
}

func (s *speller) promotionAndPush(w *Written) {
	promote := func(kind rules.Kind) {
		if kind != rules.NoKind && w.equals {
			s.text("=")
		}
		s.man(kind)
	}
	if letter := s.d.men[w.promotion].Letter; w.isCoordinates() && !w.equals && len(letter) == 1 {
		s.text(strings.ToLower(letter))
	} else {
		promote(w.promotion)
	}
	s.sign(w.turnsOver)
	if w.push.isSquare() {
		s.text("/" + w.push.String())
		promote(w.pushPromotion)
	}
}

func (s *speller) marks(w *Written) {
	if w.colon != noColon {
		s.text(":")
	}
	s.text(w.Mark.Symbol())
	if w.Mark != MateWord {
		s.text(w.Sign.Text())
	}
	if w.enPassant {
		s.text(" e.p.")
	}
	if w.Mark == MateWord {
		s.text(" mate" + w.Sign.Text())
	}
}

// LettersLike returns how each man is written: by figurines if model has any.
func (d *Dialect) LettersLike(model string) []string {
	var letters []string
	for _, m := range d.men[1:] {
		letters = append(letters, d.TextLike(Written{Man: m.Kind, literal: m.letter == m.Letter}, model))
	}
	return letters
}
