package spelling

// marks reads what follows a move: e.p., check or mate, and ! or ?, in any order.
func (p *parser) marks(w *Written) {
	for {
		switch {
		case (p.c == '+' && !w.script.isShogi() || p.c == '#') && w.Mark == Unmarked:
			w.Mark = p.checkSign()
			if w.Mark == MaybeCheck {
				return
			}
		case w.Sign == 0 && p.takeMoveSign(w):
		case p.d.problems && p.popeyeMark(w):
		case p.d.traits.Effects && p.sideEffect(w):
		case p.d.IsDescriptive() && p.descriptiveMark(w):
		default:
			if !p.markWord(w) {
				return
			}
		}
	}
}

func (p *parser) takeMoveSign(w *Written) bool {
	w.Sign = p.moveSign()
	return w.Sign != 0
}

func (p *parser) checkSign() CheckSign {
	if p.take('#') {
		return Mate
	}
	if p.atEvaluation() {
		return MaybeCheck
	}
	p.advance()
	if p.c == '+' && !p.atEvaluation() {
		p.advance()
		return DoubleCheck
	}
	return Check
}

func (p *parser) atEvaluation() bool {
	ahead := *p
	return ahead.evaluation() != 0
}

// markWord reads e.p., ch or the word mate.
func (p *parser) markWord(w *Written) bool {
	start := p.at
	p.skipGap()
	switch {
	case !w.enPassant && p.enPassant():
		w.enPassant = true
		return true
	case w.Mark != MateWord && p.mateWord():
		w.Mark = MateWord
		return true
	case w.Mark == Unmarked && p.c == 'c' && p.takeWord("ch"):
		w.Mark = Check
		return true
	}
	p.seek(start)
	return false
}

func (p *parser) enPassant() bool {
	return (p.c == 'e' || p.c == '(') &&
		(p.takeText("e.p.") || p.takeText("e. p.") || p.takeText("(e.p.)") || p.takeText("(ep)") || p.takeWord("e.p", "ep"))
}

func (p *parser) mateWord() bool {
	if c := toLower(p.c); c != 'm' && c != 'c' && p.c != otherLetter {
		return false
	}
	if p.prose && isUpper(p.c) || !p.takeWord("mate", "checkmate", "matt", "mat", "matto", "мат") {
		return false
	}
	// "Qh5 mate follows" does not say that Qh5 mates.
	ahead := *p
	ahead.skipGap()
	return !p.prose || !ahead.takeWord("in", "next", "follows", "threat", "threats", "cannot")
}

// atWordEnd reports whether the move just read is a whole word.
func (p *parser) atWordEnd(w *Written) bool {
	switch {
	case w.IsChinese() || w.IsJapanese():
		return true // it needs no spaces
	case isAlphanumeric(p.c):
		return w.Mark == Check || w.Mark == Mate || w.Sign != 0 // Q@f3+38 Kd2
	case p.c == '@' || p.c == '^' || p.c == '=' || p.c == '_' || p.c == '/' && p.d.rulesUnknown && !p.prose:
		return !isAlphanumeric(p.peek())
	case p.c == '-' && w.Mark == Unmarked:
		return !p.hyphenJoins(w)
	}
	return true
}

// hyphenJoins tells a damaged e2-q4, or the e4-pawn, from a dash after a move.
func (p *parser) hyphenJoins(w *Written) bool {
	ahead := *p
	plain := p.next == p.at+1
	letters, digits := 0, 0
	for ahead.advance(); isAlphanumeric(ahead.c); ahead.advance() {
		if isDigit(ahead.c) {
			digits++
		} else {
			letters++
		}
	}
	if !plain {
		return digits > 0 && letters > 0 || letters == 2 && p.text[ahead.at-1] == 'l'
	}
	return digits > 0 || letters > 0 && (letters <= 2 || w.IsSquare())
}

// popeyeMark reads one of the marks that Popeye sets apart from a move, as in
// "e5*d6 ep. + !". It reports false without moving if there is none.
func (p *parser) popeyeMark(w *Written) bool {
	start := p.at
	for p.c == ' ' {
		p.advance()
	}
	marked := *w
	switch {
	case p.c == '#' && w.Mark == Unmarked, p.c == '+' && w.Mark == Unmarked && !p.atEvaluation():
		marked.Mark = p.checkSign()
	case w.Sign == 0 && p.takeMoveSign(&marked):
	case !w.enPassant && p.takeText("ep."):
		marked.enPassant = true
	}
	// The # of "#2" and the + of "+bPa7" belong to what follows.
	if marked == *w || isAlphanumeric(p.c) {
		p.seek(start)
		return false
	}
	*w = marked
	return true
}
