package naming

import (
	"slices"
	"strconv"
	"strings"
)

// Figure is a figure, turned or upright.
type Figure struct {
	Base     string
	Quarters int // quarter turns clockwise, 0 to 3

	Royal, Chameleon bool // it has the mark of such a man
}

// Disc is the figure of last resort: a disc with the man's letter.
const Disc = "disc"

// Imitator is a black dot, which is neither side's man.
const Imitator = "imitator"

// Figures returns the figures' names. Each may also end in -90, -180 or -270,
// and start with royal-, chameleon- or both.
func Figures() []string {
	return slices.Clone(figures[:])
}

var figures = [...]string{
	"king", "queen", "rook", "bishop", "knight", "pawn",
	"amazon", "chancellor", "archbishop", "centaur", "crowned-rook", "commoner",
	"grasshopper", "nightrider", "equihopper", Imitator,
	"fers", "alfil", "cannon", "prince", "millers-daughter",
	"hawk", "eagle", "vulture", "quetzal", "duck", "chick", "hen",
	"elephant", "dragon", "unicorn", "lion", "tiger", "jaguar", "fox", "giraffe", "rhino", "crocodile", "serpent",
	"narwhal", "hippogriff",
	"khan", "khatun", "yurt", "archer", "lancer", "scout",
	"duke", "cardinal", "siege-tower", "soldier", "adviser",
	"hoplite", "lieutenant", "spartan-captain", "captain", "ninja", "monk", "lance", "wooden-horse", "ship",
	"ajaw", "divine-ajaw", "shaman", "offering", "wall",
	"makruk-khun", "makruk-met", "makruk-khon", "makruk-ma", "makruk-ruea", "makruk-bia",
	"sittuyin-king", "sittuyin-general", "sittuyin-chariot", "sittuyin-soldier",
	"tafl-king", "tafl-man", "draughtsman", "draughts-king",
	"xiangqi-general", "xiangqi-adviser", "xiangqi-elephant", "xiangqi-horse",
	"xiangqi-chariot", "xiangqi-cannon", "xiangqi-soldier", "xiangqi-banner",
	"janggi-general", "janggi-guard", "janggi-elephant", "janggi-horse",
	"janggi-chariot", "janggi-cannon", "janggi-soldier",
	"shogi-king", "shogi-rook", "shogi-bishop", "shogi-gold", "shogi-silver", "shogi-knight", "shogi-lance", "shogi-pawn",
	"shogi-dragon", "shogi-horse", "shogi-promoted-silver", "shogi-promoted-knight", "shogi-promoted-lance", "shogi-tokin",
	"shogi-elephant", "shogi-prince", "kyoto-tokin",
	"shogi-gold-cannon", "shogi-silver-cannon", "shogi-copper-cannon", "shogi-iron-cannon",
	"shogi-flying-gold-cannon", "shogi-flying-silver-cannon", "shogi-flying-copper-cannon", "shogi-flying-iron-cannon",
	"tori-phoenix", "tori-falcon", "tori-crane", "tori-pheasant", "tori-left-quail", "tori-right-quail",
	"tori-swallow", "tori-eagle", "tori-goose",
	"dobutsu-lion", "dobutsu-giraffe", "dobutsu-elephant", "dobutsu-chick", "dobutsu-hen",
	Disc,
}

// ParseFigure reads a name such as "rook-180", in any letter case. It reports false,
// with the disc, if there is no such figure.
func ParseFigure(text string) (Figure, bool) {
	name := Figure{Base: strings.ToLower(strings.TrimSpace(text))}
	name.Base, name.Royal = strings.CutPrefix(name.Base, "royal-")
	name.Base, name.Chameleon = strings.CutPrefix(name.Base, "chameleon-")
	for quarters := 1; quarters <= 3; quarters++ {
		if base, ok := strings.CutSuffix(name.Base, "-"+strconv.Itoa(90*quarters)); ok {
			name.Base, name.Quarters = base, quarters
			break
		}
	}
	switch {
	case name.Base == "grasshopper":
		name.Base, name.Quarters = "queen", (name.Quarters+2)%4
	case name.Base == "nightrider":
		name.Base, name.Quarters = "knight", (name.Quarters+2)%4
	case !slices.Contains(figures[:], name.Base):
		return Figure{Base: Disc}, false
	}
	return name, true
}

// IsKnight reports whether a man with that figure and letter is the knight, which problemists
// write as S. A royal or chameleon knight is, unless he has letters of his own such as rS.
func IsKnight(figure, letter string) bool {
	name, _ := ParseFigure(figure)
	return figure == "knight" || letter == "N" && name.Base == "knight" && name.Quarters == 0
}
