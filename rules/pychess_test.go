package rules_test

import (
	"strconv"
	"strings"
	"testing"

	"github.com/boardpress/boardpress/internal/testenv"
	"github.com/boardpress/boardpress/notation"
	"github.com/boardpress/boardpress/rules"
)

// pychessGames returns our own game for each that pychess.org plays, by Fairy-Stockfish's name.
func pychessGames(t *testing.T) map[string]*rules.Variant {
	games := map[string]*rules.Variant{}
	for _, row := range readRows(t, testenv.Shared(t, "fairy-stockfish/variants.tsv")) {
		if row[2] == "yes" && row[0] != "ataxx" {
			games[row[0]] = lookup(t, row[0])
		}
	}
	return games
}

func TestPychessGamesCountTheirMoves(t *testing.T) {
	games := pychessGames(t)
	for _, row := range readRows(t, testenv.Shared(t, "fairy-stockfish/perft.tsv")) {
		depth, _ := strconv.Atoi(row[3])
		want, _ := strconv.ParseUint(row[4], 10, 64)
		if games[row[0]] == nil || want > quickNodes && !*exhaustive {
			continue
		}
		p := position(t, games[row[0]], row[2])
		if got, err := p.Perft(t.Context(), depth); got != want {
			t.Errorf("%v: got %d, %v", row, got, err)
		}
	}
}

func TestPychessGamesAreReplayed(t *testing.T) {
	games := pychessGames(t)
	for _, row := range readRows(t, testenv.Shared(t, "fairy-stockfish/games.tsv")) {
		if v := games[row[0]]; v != nil {
			t.Run(row[0], func(t *testing.T) {
				p := v.Start()
				if start := position(t, v, row[2]); placing(&p) != placing(&start) {
					t.Errorf("the start is %s, want %s", p.FEN(), row[2])
				}
				playScore(t, &p, row[4])
				if final := position(t, v, row[5]); placing(&p) != placing(&final) {
					t.Errorf("the game ends in %s, want %s", p.FEN(), row[5])
				}
				// That engine also draws for want of men, which we leave to the players.
				if got := p.Outcome().Result.String(); got != row[6] && (got != "*" || row[6] != "1/2-1/2") {
					t.Errorf("%s: the result is %s, want %s", row[5], got, row[6])
				}
			})
		}
	}
}

// placing returns the men, the hands, the turn and the rights.
func placing(p *rules.Position) string { return strings.Join(strings.Fields(p.FEN())[:3], " ") }

func playScore(t *testing.T, p *rules.Position, score string) {
	t.Helper()
	for written := range strings.FieldsSeq(score) {
		m, err := notation.ParseMove(p, written, notation.Style{})
		if err != nil {
			t.Fatalf("%s: %v", p.FEN(), err)
		}
		p.Play(m)
	}
}

func TestListingsAreOfTheVariants(t *testing.T) {
	listings, variants := rules.Listings(), rules.Variants()
	if len(listings) != len(variants) {
		t.Fatalf("%d listings of %d variants", len(listings), len(variants))
	}
	for i, v := range variants {
		if l := listings[i]; l.ID != v.ID() || l.Name != v.Name() || l.Caveat() != v.Caveat() {
			t.Errorf("%s is listed as %v, with the caveat %q", v.ID(), l, l.Caveat())
		}
	}
}
