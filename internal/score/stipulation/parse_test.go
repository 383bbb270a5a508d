package stipulation

import (
	"errors"
	"reflect"
	"strings"
	"testing"

	"github.com/boardpress/boardpress/rules"
)

func TestSpellings(t *testing.T) {
	for bare, spellings := range map[string]string{
		"#2": `#2*|#2v|#2vv|#2*v|#2 * vvv|2#|2 #|‡2|≠2|2‡|#2 C+|#2C+|#2*C+|#2 (C+)|#2 (5+3)|(5+3) #2|#2 5+3 C+|#2.|\#2|#2...|#2 with set play|` +
			`Mate in two|Mate in 2.|Mate in two moves|White to play and mate in 2|White mates in two|White to move, mate in 2|Two-mover|` +
			`Matt in 2 Zügen|Matt in zwei Zügen|Weiß zieht und setzt in 2 Zügen matt|Zweizüger|Mat en 2 coups|Les blancs jouent et font mat en deux coups|` +
			`Matto in 2 mosse|Il Bianco matta in due mosse|Mate en 2|Mat in twee zetten|Мат в 2 хода|#2 White to play`,
		"=2":       "2=|Stalemate in 2|Patt in 2",
		"s#3":      "S#3|S‡3*|s3#|Selfmate in three|Selbstmatt in 3 Zügen|Mat inverse en 3 coups",
		"h#2":      "H#2|H≠2|h#2*|h#2 2 solutions|h#2, two solutions|h#2 (2 Lösungen)|h#2 2.1.1.1|h#2 2.1;1.1|h#2 2111|Helpmate in 2|Hilfsmatt in 2|h#2 Black to play",
		"h#2.5":    "h#2,5|h#2½|H#2.5 C+|h#3 0.2.1.1.1.1|h#2.5 0.1.1.1.1.1|Helpmate in 2.5",
		"ser-#5":   "sd#5|Ser.#5|ser #5|Series mate in 5|Ser-#5 C+",
		"PG 7.5":   "SPG 7.5|SPG 7,5|dia7.5|Proof game in 7.5 moves|PG 7.5 (14+15) C+|SPG in 7.5",
		"series 7": "Series 7 C+",
	} {
		want, err := Parse(bare, nil)
		if err != nil || want.Style != Bare {
			t.Fatal(bare, want, err)
		}
		for text := range strings.SplitSeq(spellings, "|") {
			if got, err := Parse(text, rules.Chess()); err != nil || got.task != want.task || got.First(rules.Chess()) != want.First(rules.Chess()) {
				t.Errorf("%s is not read as %s: %+v, %v", text, bare, got, err)
			}
		}
	}
}

func TestSpellingsOfRarerPlay(t *testing.T) {
	for _, c := range []struct {
		spellings string
		first     rules.Side
		want      rules.Problem
	}{
		{"hs#3|HS‡3|Helpselfmate in 3", rules.White, rules.Problem{Play: rules.HelpSelfPlay, Turns: 6, Goal: rules.Goal{End: rules.Mate}}},
		{"hs#2.5|hs#2,5", rules.Black, rules.Problem{Play: rules.HelpSelfPlay, Turns: 5, Goal: rules.Goal{End: rules.Mate}}},
		{"r#2|Reflex mate in two", rules.White, rules.Problem{Play: rules.SelfPlay, Turns: 4, Reflex: rules.FullReflex, Goal: rules.Goal{End: rules.Mate}}},
		{"semi-r#2|Semi-R#2", rules.White, rules.Problem{Play: rules.SelfPlay, Turns: 4, Reflex: rules.SemiReflex, Goal: rules.Goal{End: rules.Mate}}},
		{"ser-h=5|sh=5|Ser.H=5|ser.-h=5", rules.Black, rules.Problem{Play: rules.SeriesHelpPlay, Turns: 6, Goal: rules.Goal{End: rules.Stalemate}}},
		{"ser-s#4|ss#4", rules.White, rules.Problem{Play: rules.SeriesSelfPlay, Turns: 5, Goal: rules.Goal{End: rules.Mate}}},
		{"ser-h0014|ser-h0-0 14|ser-h00 14", rules.Black, rules.Problem{Play: rules.SeriesHelpPlay, Turns: 15, Goal: rules.Goal{Castles: true}}},
		{"h==3.5", rules.White, rules.Problem{Play: rules.HelpPlay, Turns: 7, Goal: rules.Goal{End: rules.DoubleStalemate}}},
		{"hze73|hZe7 3|hz e7 3", rules.Black, rules.Problem{Play: rules.HelpPlay, Turns: 6, Goal: rules.Goal{Target: rules.SquareAt(5, 7)}}},
		{"ser-+6", rules.White, rules.Problem{Play: rules.SeriesPlay, Turns: 6, Goal: rules.Goal{End: rules.Check}}},
		{"ser-x3", rules.White, rules.Problem{Play: rules.SeriesPlay, Turns: 3, Goal: rules.Goal{Capture: true}}},
		{"hep2", rules.Black, rules.Problem{Play: rules.HelpPlay, Turns: 4, Goal: rules.Goal{EnPassant: true}}},
		{"exact-#3", rules.White, rules.Problem{Play: rules.DirectPlay, Turns: 5, Exact: true, Goal: rules.Goal{End: rules.Mate}}},
	} {
		for text := range strings.SplitSeq(c.spellings, "|") {
			start := rules.Chess().Start()
			s, err := Parse(text, rules.Chess())
			if err != nil {
				t.Fatal(text, err)
			}
			if p, err := s.Pose(&start); err != nil || !reflect.DeepEqual(p.posed, c.want) || s.First(rules.Chess()) != c.first {
				t.Errorf("%s is read as %+v, %v", text, s, err)
			}
		}
	}
}

func TestNumbersOfSolutions(t *testing.T) {
	for text, want := range map[string]int{"h#2": 0, "h#2 3 sol.": 3, "h#2 2.1.1.1": 2, "h#2 2.2.1.1": 4, "h#3 0.3.1.1.1.1": 3, "#2 two solutions": 2} {
		if got, err := Parse(text, nil); err != nil || got.Solutions != want {
			t.Errorf("%s: %d solutions, %v", text, got.Solutions, err)
		}
	}
}

func TestWhatCannotBeSolved(t *testing.T) {
	for replayed, texts := range map[bool]string{
		true: "+|=|+ (4+3)|Win|Draw|White to play and win|White to play and win.|Black to move|Weiß zieht und gewinnt|Black wins (series 8)|" +
			"Find the winning idea|Spot the trick|Can you mate in 2?|White's 20th move?|#2.5|ser-h#200|#200",
		false: "#2 Circe|Circe #2|#2 (zvolen)|h#2 duplex|Mate in two, Madrasi|Mate in 2, no captures|Win (circe)|+ zvolen|Draw, Zvolen|" +
			"White wins in Zvolen Chess|pser-h#5|ser-hs#3|reci-h#3|a=>b5|h##3|-1 & #1|3->ser-#4|#2 b) Ka1->b1|h#2 White to play|#2 #3|series 7 Circe",
	} {
		for text := range strings.SplitSeq(texts, "|") {
			_, err := Parse(text, rules.Chess())
			if u, ok := errors.AsType[*Unsolvable](err); !ok || (u.Unknown == "") != replayed {
				t.Errorf("%s: %v; its moves should be replayed: %v", text, err, replayed)
			}
		}
	}
}
