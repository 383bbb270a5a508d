package figure

// turnedMen are those of Makruk and Sittuyin, which are made on a lathe or carved.
func turnedMen() map[string]design {
	return map[string]design{
		"makruk-khun": {
			body:  "M50 7 L56 16 L54 21 L61 26 L58 32 C70 36 81 43 81 53 C81 63 68 67 62 72 L74 79 L74 89.5 L50 89.5 |",
			lines: "M44 33 L56 33 M23 53 C40 57 60 57 77 53 M41 72 L59 72 M30 81 L70 81",
		},
		"makruk-khon": {
			body:  "M50 17 C53 28 60 34 65 42 S70 54 67 65 60 72 L70 80 L70 89.5 L50 89.5 |",
			lines: "M38 45 L62 45 M43 72 L57 72 M34 81 L66 81",
		},
		"makruk-met": {
			body:  "O 50 41 6 M50 45 C58 51 71 55 71 65 C71 72 63 75 59 78 L66 83 L66 89.5 L50 89.5 |",
			lines: "M33 65 C44 68 56 68 67 65 M44 79 L56 79",
		},
		"makruk-ma": {
			body: "M42 8 L50 18 C72 20 79 44 71 70 L77 77 L77 89.5 L25 89.5 L25 77 L33 70 C34 60 43 54 45 44 L38 46 L33 55 C27 58 18 53 " +
				"19 46 C23 37 26 27 36 21 Z",
			lines: "M53 27 C66 32 68 50 62 68 M36 71 L68 71 M28.5 80 L73.5 80",
			spots: "O 37 32 2.7",
		},
		"makruk-ruea": {
			body:  "M50 31 L57 41 C72 43 88 50 88 63 C88 73 78 78 72 80 L74 89.5 L50 89.5 |",
			lines: "M31 51 C43 54 57 54 69 51 M16 64 C36 70 64 70 84 64 M32 80.5 L68 80.5",
		},
		"makruk-bia": {
			body:  "O 50 55 29",
			lines: "M50 39 C58.8 39 66 46.2 66 55 C66 63.8 58.8 71 50 71 =",
			spots: "O 50 55 5",
		},
		"sittuyin-king": {
			body:  "M50 7 L56 22 L62 24 L60 33 L69 36 L66 45 L76 49 L72 59 L84 55 L76 74 L76 89.5 L50 89.5 |",
			lines: "M43 34 L57 34 M37 46 L63 46 M31 59 L69 59 M27.5 74 L72.5 74",
			spots: "O 63 66.5 2.6 = O 50 66.5 2.6",
		},
		"sittuyin-general": {
			body:  "M50 15 L55 29 C64 33 68 41 68 49 L81 50 L70 61 L63 62 L62 68 C69 72 73 80 73 89.5 L50 89.5 |",
			lines: "M35 50 L65 50 M40 61 L60 61",
			spots: "M50 68 L56 76 L50 84 |",
		},
		"sittuyin-chariot": {
			body:  "M50 8 L57 21 L68 20 L64 31 L80 31 L72 44 L69 44 L69 60 L82 60 L82 72 L68 72 C68 84 59 91 50 91 |",
			lines: "M50 61 C57 61 63 67 63 73 = M39 31 L61 31 M34 43 L66 43",
			spots: "O 50 75 4.5 M50 48 L56 48 L56 56 L50 56 |",
		},
		"sittuyin-soldier": {
			body:  "O 50 32 11 M50 41 C62 41 72 50 72 63 C72 70 69 75 65 79 L70 89.5 L50 89.5 |",
			lines: "M50 53 C56 53 61 58 61 64 C61 70 56 75 50 75 =",
			spots: "O 50 64 3.6",
		},
	}
}
