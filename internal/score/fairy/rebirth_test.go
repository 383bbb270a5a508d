package fairy_test

import (
	"strings"
	"testing"

	"github.com/boardpress/boardpress/internal/score/fairy"
)

// The answers in these tables are Popeye 4.104's.

func TestMovesWithRebirths(t *testing.T) { eachRow(t, "testdata/rebirth-moves.tsv", testMoves) }

func TestProblemsWithRebirths(t *testing.T) {
	eachRow(t, "testdata/rebirth-problems.tsv", testProblem)
}

func TestOptionsOfCirceAreNotTakenForConditions(t *testing.T) {
	for text, want := range map[string]string{
		"Circe Take&Make":                 "Circe Take&Make",
		"Circe Take&MakeChess":            "Circe, Take&Make",
		"Circe EinsteinChess":             "Circe, Einstein Chess",
		"Circe Einstein":                  `"Circe Einstein" is not one that can be played`,
		"AntiCirce Assassin":              `"Anticirce Assassin" is not one that can be played`,
		"anticirce chey":                  "Anticirce Cheylan",
		"PlatzwechselCirce Geisterschach": "PWC, Ghost Chess",
	} {
		conditions, err := fairy.ParseConditions(text, new(fairy.English))
		got := fairy.Join(conditions)
		if err != nil {
			got = err.Error()
		}
		if !strings.HasSuffix(got, want) {
			t.Errorf("%s: got %q, want %q", text, got, want)
		}
	}
}
