package mechanism

import (
	"slices"

	"github.com/boardpress/boardpress/rules/internal/spec"
)

// All returns every mechanism, switched off. Their hooks run, and their sentences
// print, in this order.
func All() (all []spec.Mechanism) {
	for _, m := range slices.Concat(moveRules(), coreRules(), rebirthRules(), limitRules(), endRules(), []Mechanism{&push{}, &pass{}}) {
		all = append(all, m)
	}
	return all
}

// moveRules change what a move is. They come first, since a move places its gated man or its wall before any other effect.
func moveRules() []Mechanism {
	return []Mechanism{
		&gating{},
		&walls{},
		&partner{},
		&eitherFace{},
		&dueDrops{},
		&dropMateLoses{},
		&enPassantLimits{},
		&firstMoveLimits{},
		&castlers{},
		&castlingRights{},
		&castlingEnd{},
		&clock{},
	}
}

// coreRules bear on promotion, capture, drops and turns.
func coreRules() []Mechanism {
	return []Mechanism{
		// Promotion and check.
		&lostMen{},
		&promotionLimit{},
		&lastKing{},
		// Capture, and what follows a move.
		&ladder{},
		&noCapture{},
		&shooting{},
		&custody{},
		&compulsoryCapture{},
		&explosion{},
		&transfer{},
		&conversion{},
		&magnetism{},
		// Drops, and other limits on moves.
		&hostages{},
		&hands{},
		&placement{},
		&dropLimits{},
		&truce{},
		&quietPromotion{},
		&noChecking{},
		&series{},
		&sight{},
	}
}

// rebirthRules are the fairy conditions that follow a move. Their effects come in Popeye's order.
func rebirthRules() []Mechanism {
	return []Mechanism{
		&marsCirce{Kings: true},
		&makeAndTake{},
		&takeAndMake{},
		&chameleons{Cycle: []string{"N", "B", "R", "Q"}},
		&breton{},
		&ghosts{},
		&antiCirce{birthplace: birthplace{Kings: true}},
		&andernach{},
		&magicSquares{},
		&circe{},
		&sentinels{White: usualNumber, Black: usualNumber, Total: usualNumber},
	}
}

// limitRules are the fairy conditions that limit or lend moves.
func limitRules() []Mechanism {
	return []Mechanism{
		&neutralMen{},
		&grid{}, &edgeMover{}, &imitator{}, &madrasi{}, &patrol{}, &koeKo{}, &isardam{},
		&annan{}, &transmutedKings{}, &orphans{}, &messigny{},
		&captureBan{}, &sat{}, &mateLimits{}, &mummer{},
	}
}

// endRules bear on check, or end the game.
func endRules() []Mechanism {
	return []Mechanism{
		&noFleeing{},
		&rankFacing{},
		&petrify{},
		&mating{},
		&noMen{},
		&bareKing{},
		&encirclement{},
		&extinction{},
		&checkCount{},
		&goal{},
		&lineUp{},
		&kingsTouch{},
		&standoff{},
		&points{},
		&decisiveRepetition{},
	}
}
