package stockfish

import (
	"math/bits"
	"strconv"
	"strings"
)

// pieceType is one of the engine's slots for a man. Options name them by
// letter, but hold on to the slot when a child game changes the letters.
type pieceType uint8

// The types, in the order in which a section's lines take effect.
const (
	anyPiece pieceType = iota // written *
	pawn
	knight
	bishop
	rook
	queen
	fers
	alfil
	fersAlfil
	silver
	aiwok
	bers
	archbishop
	chancellor
	amazon
	knibis
	biskni
	kniroo
	rookni
	shogiPawn
	lance
	shogiKnight
	gold
	dragonHorse
	clobber
	breakthrough
	immobile
	cannon
	janggiCannon
	soldier
	horse
	elephant
	janggiElephant
	banner
	wazir
	commoner
	centaur
	firstCustom
	king     = firstCustom + 25
	numTypes = king + 1
)

// predefined gives each type's option, its move as the engine writes it, and our name and figure for it.
var predefined = [numTypes]struct{ option, betza, name, figure string }{
	pawn:           {"pawn", "fmWfceF", "pawn", ""},
	knight:         {"knight", "N", "knight", ""},
	bishop:         {"bishop", "B", "bishop", ""},
	rook:           {"rook", "R", "rook", ""},
	queen:          {"queen", "Q", "queen", ""},
	fers:           {"fers", "F", "fers", ""},
	alfil:          {"alfil", "A", "alfil", ""},
	fersAlfil:      {"fersAlfil", "FA", "elephant", ""},
	silver:         {"silver", "FfW", "silver", "makruk-khon"},
	aiwok:          {"aiwok", "RNF", "ai-wok", "chancellor"},
	bers:           {"bers", "RF", "dragon king", "crowned-rook"},
	archbishop:     {"archbishop", "BN", "archbishop", ""},
	chancellor:     {"chancellor", "RN", "chancellor", ""},
	amazon:         {"amazon", "QN", "amazon", ""},
	knibis:         {"knibis", "mNcB", "knibis", "archer"},
	biskni:         {"biskni", "mBcN", "biskni", "bishop-90"},
	kniroo:         {"kniroo", "mNcR", "kniroo", "lancer"},
	rookni:         {"rookni", "mRcN", "rookni", "rook-90"},
	shogiPawn:      {"shogiPawn", "fW", "shogi pawn", "pawn"},
	lance:          {"lance", "fR", "lance", ""},
	shogiKnight:    {"shogiKnight", "fN", "shogi knight", "wooden-horse"},
	gold:           {"gold", "WfF", "gold", "captain"},
	dragonHorse:    {"dragonHorse", "BW", "dragon horse", "archer"},
	clobber:        {"clobber", "cW", "stone", "draughtsman"},
	breakthrough:   {"breakthrough", "fmWfF", "runner", "pawn"},
	immobile:       {"immobile", "", "stone", "draughtsman"},
	cannon:         {"cannon", "mRcpR", "cannon", ""},
	janggiCannon:   {"janggiCannon", "pR", "cannon", ""},
	soldier:        {"soldier", "fsW", "soldier", ""},
	horse:          {"horse", "nN", "horse", "knight"},
	elephant:       {"elephant", "nA", "elephant", ""},
	janggiElephant: {"janggiElephant", "nZ", "elephant", ""},
	banner:         {"banner", "RcpRnN", "banner", "xiangqi-banner"},
	wazir:          {"wazir", "W", "wazir", "rook-180"},
	commoner:       {"commoner", "K", "commoner", ""},
	centaur:        {"centaur", "KN", "centaur", ""},
	king:           {"king", "K", "king", ""},
}

func (t pieceType) isCustom() bool { return t >= firstCustom && t < king }

func (t pieceType) option() string {
	if t.isCustom() {
		return "customPiece" + strconv.Itoa(int(t-firstCustom)+1)
	}
	return predefined[t].option
}

// mobilityOption is the stem of the two options that confine the type. Like
// every other stem it takes the side after it, though a file has it in the middle.
func (t pieceType) mobilityOption() string {
	name := t.option()
	return "mobilityRegion" + strings.ToUpper(name[:1]) + name[1:]
}

// typeCalled returns anyPiece for an option that is not a man.
func typeCalled(option string) pieceType {
	for t := pawn; t <= king; t++ {
		if (!t.isCustom() || strings.HasPrefix(option, "custom")) && t.option() == option {
			return t
		}
	}
	return anyPiece
}

// pieceSet is a set of types. It may hold anyPiece, which each option reads in its own way.
type pieceSet uint64

func (t pieceType) set() pieceSet { return 1 << t }

func (s pieceSet) has(t pieceType) bool { return s&t.set() != 0 }

func (s pieceSet) count() int { return bits.OnesCount64(uint64(s)) }
