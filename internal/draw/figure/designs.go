package figure

import (
	"maps"
	"sync"
)

// design is a man that no font has. Its paths are written as in SVG, on a
// square of side 100, and its weight of line matches the piece font's. Besides M,
// L, C and Z, a path may have "S" for a smooth curve through two points or more,
// "O x y r" for a circle, "|" to close a right half with its mirror image, and
// "=" to repeat all that came before on the other side of the middle.
type design struct {
	body  string // closed: outlined for White, solid for Black
	lines string // open, ending just inside the body's outline, and crossing nothing
	spots string // closed; lines and spots are black on White and white on Black
}

// The parts of the chancellor and the archbishop. The font's own pass for knights at the size of print.
const (
	ear   = "M31 20 L41 32 "
	horse = " L92 89.5 L24 89.5 C24 76 37 72 39 60 C33 64 27 65 22 70 C16 74 6 68 8 61 C14 52 17 41 26 34 Z"
	mane  = "C64 49 70 66 69 86.3"
	eye   = "O 28 46 2.8"
)

// designs has the men by name.
var designs = sync.OnceValue(func() map[string]design {
	all := fairyMen()
	for _, family := range []map[string]design{beasts(), birds(), armies(), turnedMen()} {
		maps.Copy(all, family)
	}
	return all
})

func fairyMen() map[string]design {
	return map[string]design{
		"chancellor": {
			body: ear + "C46 32 51 34 55 37 L55 33 L49 27 L49 11 L60 11 L60 18 L65 18 L65 11 L76 11 L76 18 L81 18 L81 11 " +
				"L92 11 L92 27 L86 33 L86 76 L92 81" + horse,
			lines: "M55.5 39.5 " + mane + " M56.5 30 L84.5 30 M70.5 77 L83.5 77",
			spots: eye,
		},
		"archbishop": {
			body:  "O 70 13 6.5 " + ear + "C44 32 47 32.5 50 34 C55 27 64 24 70 17 C77 25 92 32 92 48 C92 58 88 64 84 68 L84 76 L92 81" + horse,
			lines: "M51 36.5 " + mane + " M69.5 70 L81 70 M70.5 78 L82 78",
			spots: eye + " M74 32 L76 32 L76 39 L82 39 L82 43 L76 43 L76 54 L74 54 |",
		},
		"fers": {
			body:  "O 50 15.5 7 M50 21 C57 30 77 35 77 53 C77 62 71 69 66 72 L66 75 C71 78 74 83 74 89.5 L50 89.5 |",
			lines: "M37.5 72 C45 70.5 55 70.5 62.5 72 M33 81 C43 79 57 79 67 81",
			spots: "M50 47.5 L57.5 40 L61 43.5 L53.5 51 L61 58.5 L57.5 62 L50 54.5 |",
		},
		"alfil": {
			body: "M37 19 C45 19 50 22 54 26 C60 24 66 24 72 26 C85 30 90 41 89 54 C88.5 62 87 66 87 72 L88 89.5 L70 89.5 " +
				"L69 73 C65 74.5 61 74.5 57 73.5 L57 89.5 L39 89.5 L39 68 C39 63 36 59 33 57.5 C29 56 26 58 25.5 62 " +
				"C25 68 26 73 30 78 L20 85 C12 76 10 63 10.5 50 C11 30 20 19 37 19 Z",
			lines: "M37 32 C46 26 58 32 57 43 C56 53 47 59 41 51",
			spots: "O 25 40 3",
		},
		"cannon": {
			body: "M18 15 L27 18.5 L27 21 L78 34 C92 38 93 56 80 61 L75 61 C72 50 63 43 52 43 C47 43 43 44.5 39 47 " +
				"L20 36.5 L17 38 L9 34 Z O 52 67.5 22",
			lines: "M27.5 25 L23.5 34 M70 36 L66.5 43",
			spots: "M52 52 L54 52 L54 62.7 L61.5 55.2 L64.3 58 L56.8 65.5 L67.5 65.5 L67.5 69.5 L56.8 69.5 L64.3 77 L61.5 79.8 " +
				"L54 72.3 L54 83 L52 83 |",
		},
		"prince": {
			body: "O 50 18 7.5 O 17 34 7 O 83 34 7 " +
				"M50 23 C53 36 56 45 62 52 C69 49 75 44 81 37 C79 51 73 62 71 73 L74 89.5 L50 89.5 |",
			lines: "M32.5 72 C43 69 57 69 67.5 72 M31.5 80.5 C43 78 57 78 68.5 80.5",
			spots: "M50 50 L55 57.5 L50 65 |",
		},
		"millers-daughter": {
			body:  "O 50 21 12.5 O 34 26 7 O 66 26 7 M50 31 L57 32 C63 34 64 39 63 44 C72 55 79 70 81 85 C70 89 60 90.5 50 90.5 |",
			lines: "M40.5 44 C46 46 54 46 59.5 44",
			// The sails of a mill.
			spots: "M50 67 L35 59 L42 52 Z M50 67 L58 52 L65 59 Z M50 67 L65 75 L58 82 Z M50 67 L42 82 L35 75 Z",
		},
		"centaur": {
			body: "M36 30 L30 9 L43 17 L50 7 L57 17 L70 9 L65 30 C79 40 85 60 85 89.5 L32 89.5 C32 77 47 73 49 61 " +
				"C42 66 35 67 30 73 C24 77 13 71 15 64 C21 55 26 40 36 30 Z",
			lines: "M39.5 30.5 L61.5 30.5 M62 39 C72 50 76 66 76 86.3",
			spots: "O 37 45 2.8",
		},
		"crowned-rook": {
			body:  "M50 7 L55 7 L55 13 L62 13 L62 23 L55 23 L55 37 L64 37 L64 29 L77 29 L77 45 L68 52 L68 71 L75 77 L75 80 L82 80 L82 89.5 L50 89.5 |",
			lines: "M29 46 L71 46 M35 71 L65 71 M28.5 80.5 L71.5 80.5",
		},
		"commoner": {
			body:  "M50 15 C58 22 68 24 79 23 C81 48 74 65 60 75 C69 77 74 82 74 89.5 L50 89.5 |",
			lines: "M56.5 76 L50 80 L43.5 76",
			spots: "M50 30 L53.5 30 L53.5 40 L66 40 L66 47 L53.5 47 L53.5 66 L50 66 |",
		},
		"wall": {
			body: "M10 14 L90 14 L90 86 L10 86 Z",
			lines: "M13 32 L87 32 M13 50 L87 50 M13 68 L87 68 M50 17 L50 30.5 M31 33.5 L31 48.5 M69 33.5 L69 48.5 " +
				"M50 51.5 L50 66.5 M31 69.5 L31 83 M69 69.5 L69 83",
		},
	}
}
