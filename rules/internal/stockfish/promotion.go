package stockfish

import "slices"

// promotions translates the engine's two kinds: a pawn's, which chooses a man, and shogi's, which turns the man over.
func (t *translator) promotions() {
	t.accept("promotionRegion", "promotionPawnTypes", "mandatoryPawnPromotion", "mandatoryPiecePromotion", "sittuyinPromotion", "immobilityIllegal",
		"piecePromotionOnCapture", "pieceDemotion")
	for _, m := range t.men {
		if rules := t.promotionRules(m); len(rules) > 0 {
			t.set(m.key("promotes"), list(rules...))
		}
	}
	t.promotionLimits()
}

// promotion is a rule: where it is allowed, where it is compulsory, and what may be chosen.
type promotion struct {
	to                         []string
	may, on                    region
	leaving, forced, capturing bool
}

func (t *translator) promotionRules(m *man) (spelt []string) {
	var rules []promotion
	if m.kind == pawn && t.flag("sittuyinPromotion") {
		spelt = t.standingPromotions()
	} else if m.kind != king {
		rules = t.pawnPromotions(m)
	}
	rules = append(rules, t.turnings(m)...)
	dead := t.deadEnds(m).and(t.mobility(m.kind))
	for i := range rules {
		if !rules[i].capturing {
			rules[i].on = rules[i].on.or(dead.and(rules[i].may))
			dead = dead.without(rules[i].may)
		}
	}
	if len(m.moves.quietTargets) > 0 || len(m.moves.always) > 0 {
		rules = append(rules, promotion{may: dead, on: dead})
	}
	for _, rule := range rules {
		if len(rule.to) == 0 {
			rule.may = rule.on
		}
		if !rule.may.isEmpty() {
			spelt = append(spelt, t.spellPromotion(m, rule))
		}
	}
	return spelt
}

// turnings returns the rules by which a man turns over, to its promoted form or back.
func (t *translator) turnings(m *man) (rules []promotion) {
	rule := promotion{may: t.region("promotionRegion"), capturing: t.flag("piecePromotionOnCapture")}
	if m.kind != pawn {
		rule.leaving, rule.forced = true, t.flag("mandatoryPiecePromotion")
	}
	if rule.forced && rule.may == t.everywhere() && !t.isChanged("promotionLimit") {
		rule.on, rule.forced = rule.may, false
	}
	if t.promotedType(m.kind) != 0 && (m.kind != pawn || rule.capturing) {
		rule.to = []string{"+" + t.pieces[m.kind].letter}
		rules = append(rules, rule)
	}
	if !t.flag("pieceDemotion") {
		return rules
	}
	switch choices := bySide(t.types, "promotionPieceTypes"); {
	case m.base == 0 && (choices[0] | choices[1]).has(m.kind) && slices.ContainsFunc(t.men, t.promotesAsPawn):
		t.refuse("pieceDemotion", "a pawn that has promoted to %s has no other face to turn to", m.letter)
	case m.base == 0 || m.kind == pawn:
	case t.manLettered(m.letter[1:]) == nil || t.ask("promotionLimit").byType[m.base] > 0:
		t.refuse("pieceDemotion", "%s would turn back into a man that is itself promoted, or limited in number", m.letter)
	default:
		rule.to = []string{m.letter[1:]}
		rules = append(rules, rule)
	}
	return rules
}

// promotesAsPawn reports whether the man ever chooses what to become.
func (t *translator) promotesAsPawn(m *man) bool {
	return slices.ContainsFunc(t.pawnPromotions(m), func(rule promotion) bool {
		return !rule.may.isEmpty() && slices.ContainsFunc(rule.to, func(letter string) bool { return letter[0] != '+' })
	})
}

func (t *translator) spellPromotion(m *man, rule promotion) string {
	canLeave := rule.leaving && rule.may != t.everywhere() && !t.staysIn(m, rule.may)
	return mapping(
		"to", list(rule.to...),
		"may", when(rule.may != rule.on, t.spell(rule.may)),
		"on", when(!rule.on.isEmpty(), t.spell(rule.on)),
		"leaving", when(canLeave, "true"),
		"forced", when(rule.forced, "true"),
		"capturing", when(rule.capturing, "true"),
	)
}

// staysIn reports whether the man only advances, and the zone is the last ranks.
func (t *translator) staysIn(m *man, zone region) bool {
	for rank := range t.ranks {
		if zone == t.ranksFrom(rank+1, t.ranks) {
			return !m.moves.retreats()
		}
	}
	return false
}

// pawnPromotions returns one rule, or one for each side if they differ.
func (t *translator) pawnPromotions(m *man) []promotion {
	var rules [2]promotion
	zone, pawns, choices := t.region("promotionRegion"), bySide(t.types, "promotionPawnTypes"), bySide(t.types, "promotionPieceTypes")
	for side := range rules {
		if m.kind != pawn && !pawns[side].has(m.kind) {
			continue
		}
		rule := &rules[side]
		rule.to = slices.DeleteFunc(t.letters(choices[side]), func(letter string) bool { return letter[0] == '+' })
		if m.kind == pawn && t.promotedType(pawn) != 0 && !t.flag("piecePromotionOnCapture") {
			rule.to = append(rule.to, "+"+t.pieces[pawn].letter)
		}
		rule.may[side] = zone[side]
		if t.flag("mandatoryPawnPromotion") {
			rule.on[side] = zone[side]
		}
	}
	if slices.Equal(rules[0].to, rules[1].to) {
		return []promotion{{to: rules[0].to, may: rules[0].may.or(rules[1].may), on: rules[0].on.or(rules[1].on)}}
	}
	return rules[:]
}

// standingPromotions are sittuyin's: the pawn stays, or steps as the man that it becomes.
func (t *translator) standingPromotions() (rules []string) {
	choices := bySide(t.types, "promotionPieceTypes")
	if choices[0] != choices[1] {
		t.refuse("sittuyinPromotion", "the two sides would promote to different men")
	}
	if choices[0].count() > 1 {
		t.refuse("sittuyinPromotion", "promotionPieceTypes must then give a single man")
	}
	for _, m := range t.menOf(choices[0]) {
		steps := m.moves.always.captures().spell("")
		if len(steps) > 1 {
			t.refuse("sittuyinPromotion", "the move of %s is too involved for it", m.letter)
		}
		if m.base == 0 {
			rules = append(rules, mapping("to", m.letter, "standing", t.spell(t.region("promotionRegion")),
				"stepping", when(len(steps) > 0, list(steps...)), "last-anywhere", "true", "quiet", "true"))
		}
	}
	return rules
}

func (t *translator) promotionLimits() {
	limits := t.ask("promotionLimit").byType
	for _, m := range t.men {
		if limits[m.kind] == 0 {
			continue
		}
		t.typesIn(m.kind.set()) // so that they are counted together
		// The engine sets no limit on a pawn that turns over.
		t.setIf(m.base != pawn, "promotion-limit."+m.letter, itoa(int(limits[m.kind])))
	}
}
