package rules_test

import (
	"strconv"
	"strings"
	"testing"

	"github.com/boardpress/boardpress/rules"
)

// Random games seldom reach these. The counts and results are ffish's.
func TestRareEndings(t *testing.T) {
	for _, row := range readRows(t, "testdata/endings.tsv") {
		p := position(t, lookup(t, row[0]), row[1])
		playScore(t, &p, row[2])
		if got := p.Outcome(); strconv.Itoa(len(p.Legal())) != row[3] || got.Result.String() != row[4] || !strings.Contains(got.Reason, row[5]) {
			t.Errorf("%q: got %d moves and %+v", row, len(p.Legal()), got)
		}
	}
}

func TestBareKingsMayStillWinByAClaim(t *testing.T) {
	for ends, dead := range map[string]bool{"stalemate: draw": true, "repetition-decides: true": false, "points: {ties: black}": false} {
		if p := position(t, define(t, "parent: chess\nends: {"+ends+"}"), "7k/8/8/8/8/8/8/K7 w"); p.IsDead() != dead {
			t.Errorf("%s: dead is %v", ends, !dead)
		}
	}
}

func TestEndingsThatCannotBePlayedAreRefused(t *testing.T) {
	wantRefusals(t, map[string]string{
		"ends: {two-passes: draw}":                            "reached by a pass",
		"ends: {goal: {on: centre, reply: true, safe: true}}": "cannot be combined",
		"ends: {line: {from: rank 1}}":                        `both "from" and "to"`,
		"ends: {points: {bonus: 2}}":                          `needs "values" or "ties"`,
		"ends: {extinction: {left: 2}}":                       `needs "extinct"`,
		"ends: {mate: win, mating: {not-by: N}}":              "limits on mating",
		"check: {last: {Q: 1}}":                               `needs "royal: true"`,
		"capture: shooting\neffects: {petrify: Q}":            "capture by replacement",
	})
}

// wantRefusals holds that chess with each set of keys is refused in those words.
func wantRefusals(t *testing.T, refusals map[string]string) {
	t.Helper()
	for keys, want := range refusals {
		v, faults := rules.ReadDefinition("game.yaml", []byte("parent: chess\n"+keys))
		if v != nil || !strings.Contains(faults[0].Message, want) {
			t.Errorf("%s: got %v, want %q", keys, faults, want)
		}
	}
}
