package stockfish

// endSteps translate what bears on check and on the result.
func (t *translator) endSteps() []func() {
	return []func(){t.checkRules, t.mates, t.goals}
}

func (t *translator) checkRules() {
	t.setIf(t.flag("mustCapture"), "capture.compulsory", "true")
	t.setIf(!t.flag("checking"), "check.giving", "false")
	t.setIf(t.flag("flyingGeneral"), "check.facing", "false")
	t.setIf(t.flag("checkCounting"), "ends.checks", itoa(t.checks))
}

func (t *translator) mates() {
	t.setIf(t.isChanged("checkmateValue"), "ends.mate", t.word("checkmateValue"))
	t.setIf(t.isChanged("stalemateValue"), "ends.stalemate", t.word("stalemateValue"))
}

func (t *translator) goals() {
	if on := t.region("flagRegion"); !on.isEmpty() {
		runners := bySide(t.types, "flagPiece")
		if men := t.letters(runners[0] | runners[1]); len(men) > 0 {
			t.set("ends.goal.men", list(men...))
		}
		t.set("ends.goal.on", t.spell(on))
	}
}
