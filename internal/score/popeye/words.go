package popeye

import (
	"strings"

	"github.com/boardpress/boardpress/internal/score/fairy"
)

// keyword is a word of the input language: its English, German and French forms, between spaces.
type keyword string

// The commands.
const (
	begin        keyword = "beginproblem anfangproblem debutprobleme"
	end          keyword = "endproblem endeproblem finprobleme"
	next         keyword = "nextproblem weiteresproblem asuivre"
	twin         keyword = "twin zwilling jumeau"
	zeroPosition keyword = "zeroposition nullstellung zeroposition"
	remark       keyword = "remark bemerkung remarque"
	author       keyword = "author autor auteur"
	origin       keyword = "origin quelle source"
	title        keyword = "title titel titre"
	award        keyword = "award auszeichnung prix"
	protocol     keyword = "protocol protokoll protocol"
	latex        keyword = "latex latex latex"
	latexPieces  keyword = "latexpieces latexsteine pieceslatex"
	pieces       keyword = "pieces steine pieces"
	forsyth      keyword = "forsyth forsyth forsyth"
	gameArray    keyword = "initialgamearray partieanfangsstellung positioninitialepartie"
	stipulation  keyword = "stipulation forderung enonce"
	structured   keyword = "sstipulation sforderung senonce"
	condition    keyword = "condition bedingung condition"
	option       keyword = "option option option"
)

var commands = []keyword{
	end, next, twin, zeroPosition, remark, author, origin, title, award, protocol, latex, latexPieces,
	pieces, forsyth, gameArray, stipulation, structured, condition, option,
}

// The words before men.
const (
	white     keyword = "white weiss blanc"
	black     keyword = "black schwarz noir"
	neutral   keyword = "neutral neutral neutre"
	royal     keyword = "royal koeniglich royale"
	chameleon keyword = "chameleon chamaeleon cameleon"
)

// The options that bear on what is asked.
const (
	duplex      keyword = "duplex duplex duplex"
	halfDuplex  keyword = "halfduplex halbduplex demiduplex"
	whiteToPlay keyword = "whitetoplay weissbeginnt apparentseul"
	setPlay     keyword = "setplay satzspiel apparent"
	tries       keyword = "try verfuehrung essais"
	variations  keyword = "variations varianten variantes"
	enPassant   keyword = "enpassant enpassant enpassant"
	noCastling  keyword = "nocastling keinerochade sansroquer"
)

// idleOptions change only Popeye's speed or its printing, and countedOptions do so by a number.
var (
	idleOptions = []keyword{
		"movenumbers zugnummern trace", "nowk ohnewk sansrb", "nobk ohnesk sansrn",
		"nothreat ohnedrohung sansmenace", "noboard ohnebrett sansechiquier", "noshortvariations ohnekurzvarianten sansvariantescourtes",
		"stoponshortsolutions stopnachkurzloesungen finapressolutionscourtes", "suppressgrid ohnegitter sansgrille",
		"writegrid zeichnegitter ajoutegrille", "keepmatingpiece haltemattsetzendenstein retienspiecematante",
		"trivialtriesavoid trivialefehlversucheunterdruecken trivialessaisupprimer",
	}
	countedOptions = []keyword{
		"intelligent intelligent intelligent", "defence widerlegung defense", "maxsolutions maxloesungen maxsolutions",
		"maxtime maxzeit maxtemps", "beep pieps bip", "threat drohung menace", "maxflightsquares maxfluchtfelder maxcasesfuites",
		"nontrivial nichttrivial nontrivial", "startmovenumber startzugnummer enroute", "uptomovenumber biszugnummer jusquaucoup",
	}
)

// The changes of a twin.
const (
	move       keyword = "move versetze deplacement"
	exchange   keyword = "exchange tausche echange"
	add        keyword = "add hinzufuegen ajoute"
	remove     keyword = "remove entferne ote"
	continued  keyword = "continued ferner enplus"
	rotate     keyword = "rotate drehung rotation"
	mirror     keyword = "mirror spiegelung miroir"
	shift      keyword = "shift verschiebung translation"
	polishType keyword = "polishtype farbwechsel couleurechange"
	substitute keyword = "substitute ersetze remplace"
)

var changes = []keyword{move, exchange, add, remove, continued, rotate, mirror, shift, polishType, substitute, stipulation, structured, condition}

func (k keyword) in(language fairy.Language) string { return strings.Fields(string(k))[language] }

// match returns the keyword that a word is, or is the start of no other than; or else "".
func match(word string, language fairy.Language, among ...keyword) (found keyword) {
	word = strings.ToLower(word)
	starts := 0
	for _, k := range among {
		if k.in(language) == word {
			return k
		}
		if strings.HasPrefix(k.in(language), word) {
			found, starts = k, starts+1
		}
	}
	if starts != 1 || len(word) < 2 {
		return ""
	}
	return found
}
