package crosstable

import (
	"fmt"
	"testing"
)

func TestParse(t *testing.T) {
	for line, want := range map[string]string{
		"Jean-Luc - Van Wely 1-0":   "Jean-Luc|Van Wely|{[2 0] false false}",
		"Tal, M. v Keres, P. 0 - 1": "Tal, M.|Keres, P.|{[0 2] false false}",
		"A–B 1/2-1/2":               "A|B|{[1 1] false false}",
		"A-B: 0,5:0,5.":             "A|B|{[1 1] false false}",
		"Player 1\tPlayer 2\t1–0":   "Player 1|Player 2|{[2 0] false false}",
		"Player 2 - Player 1 ½":     "Player 2|Player 1|{[1 1] false false}",
		"A - B +/-":                 "A|B|{[2 0] true false}",
		"A - B 0-1 (forfeit)":       "A|B|{[0 2] true false}",
		"A - B 0-0":                 "A|B|{[0 0] true false}",
		"A - B *":                   "A|B|{[0 0] false true}",
		"Jean-Luc 0 - 1 B":          "Jean-Luc|B|{[0 2] false false}",
		"A bye":                     "A||{[0 0] false true}",
		"A - bye ½":                 "A||{[1 0] false false}",
		"BYE - A 0-1":               "A||{[2 0] false false}",
		"A - B":                     "", "A - B 1-1": "", "A-B-C 1-0": "", "- B 1-0": "", "bye": "",
	} {
		r, err := Parse(line)
		if got := fmt.Sprintf("%s|%s|%v", r.White, r.Black, r.Outcome); (err != nil) != (want == "") || err == nil && got != want {
			t.Errorf("%q: got %s, %v; want %s", line, got, err, want)
		}
	}
}

func TestParseScore(t *testing.T) {
	for text, want := range map[string][2]int{
		"3½-2½": {7, 5}, "3,5:2,5": {7, 5}, "3.5 – 2.5": {7, 5}, "3 1/2-2 1/2": {7, 5}, "10.0-0.50": {20, 1}, "½-5½": {1, 11}, "20-0": {40, 0},
		"3": {}, "3.2-1": {}, "-3-1": {}, "99999-1": {}, "1-Jan": {}, "3.-1": {},
	} {
		if got, ok := ParseScore(text); ok != (want != [2]int{}) || ok && got.Halves != want {
			t.Errorf("%q: got %v, %v; want %v", text, got, ok, want)
		}
	}
}
