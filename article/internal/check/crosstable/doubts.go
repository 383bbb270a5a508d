package crosstable

import (
	"fmt"
	"slices"
	"strings"

	"github.com/boardpress/boardpress/internal/base/diag"
	"github.com/boardpress/boardpress/internal/base/naming"
	"github.com/boardpress/boardpress/internal/doc"
)

// reportDoubts finds results that count as they stand, but look like slips: a
// name misspelt, and two opponents in one round.
func (t *Tournament) reportDoubts(s *doc.Standings, sides *roster) {
	t.reportClashes(s)
	mostGames := 0
	for _, p := range s.Entrants {
		mostGames = max(mostGames, len(p.Meetings))
	}
	for i, p := range s.Entrants {
		if len(p.Meetings) == 0 || sides.stated[p].number != 0 {
			continue // the sheet lists each entrant once
		}
		// In a league or a cup few games are no sign of a slip, so a letter or a numeral that stands alone tells names apart.
		isLenient := s.OfTeams || s.System == doc.KnockOut
		twin := slices.IndexFunc(s.Entrants[:i], func(q *doc.Entrant) bool {
			return mayBeOne(p, q, mostGames) && (!isLenient || longWordsOf(p.Name) != longWordsOf(q.Name))
		})
		if twin >= 0 {
			t.report(p.Meetings[0].Source, diag.DoubtfulResult, "%s is counted as another %s than %s", p.Name, entrantWord(s), s.Entrants[twin].Name)
		}
	}
}

// reportClashes finds two opponents in one round. Many such have one cause, and get one warning.
func (t *Tournament) reportClashes(s *doc.Standings) {
	const mostSlips = 6
	before := len(t.Faults)
	for _, p := range s.Entrants {
		opponents := map[int]*doc.Entrant{}
		for _, m := range p.Meetings {
			if other, played := opponents[m.Round]; played && other != m.Opponent {
				t.report(m.Source, diag.DoubtfulResult, "%s has already played in round %d", p.Name, m.Round)
			}
			opponents[m.Round] = m.Opponent
		}
	}
	if clashes := len(t.Faults) - before; clashes > mostSlips {
		t.Faults = t.Faults[:before+1]
		t.Faults[before].Hints = []string{fmt.Sprintf("this happens %d times, so the results may be those of several events; give each a table of its own", clashes)}
	}
}

func entrantWord(s *doc.Standings) string {
	if s.OfTeams && s.System != doc.KnockOut {
		return "team"
	}
	return "player"
}

// mayBeOne reports whether two names are one slip apart, and share one entrant's games.
func mayBeOne(p, q *doc.Entrant, mostGames int) bool {
	const shortest, longest = 5, 60
	return len(p.Meetings)+len(q.Meetings) <= mostGames && len(p.Name) >= shortest && max(len(p.Name), len(q.Name)) <= longest &&
		!slices.ContainsFunc(p.Meetings, func(m doc.Meeting) bool { return m.Opponent == q }) &&
		naming.Distance(strings.ToLower(p.Name), strings.ToLower(q.Name)) == 1
}

// longWordsOf is the same for "Oxford A" and "Oxford B", or "E. Kennedy" and "H. Kennedy".
func longWordsOf(name string) string {
	const shortest = 4
	return strings.Join(slices.DeleteFunc(strings.Fields(name), func(word string) bool { return len(word) < shortest }), " ")
}
