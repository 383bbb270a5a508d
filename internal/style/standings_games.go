package style

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/boardpress/boardpress/internal/doc"
)

func (r results) resultColumns() []column {
	if r.System == doc.AllPlayAll && r.Rounds > 0 {
		return r.opponentColumns()
	}
	if r.System == doc.HeadToHead {
		return r.gameColumns(0, len(r.Pairings))
	}
	return r.roundColumns()
}

// roundColumns give each game as opponent, colour and score: 4w1.
func (r results) roundColumns() []column {
	var columns []column
	colours := [...]string{doc.NoColour: ":", doc.WithWhite: r.words.Colours[0], doc.WithBlack: r.words.Colours[1]}
	for round := 1; round <= r.Rounds; round++ {
		columns = append(columns, figures(strconv.Itoa(round), func(p *doc.Entrant) string {
			var games []string
			for _, m := range p.Meetings {
				switch {
				case m.Round != round:
				case m.Opponent == nil:
					games = append(games, r.words.Bye+" "+sign(m))
				default:
					games = append(games, strconv.Itoa(m.Opponent.Row)+colours[m.Colour]+sign(m))
				}
			}
			return strings.Join(games, " ")
		}))
	}
	return columns
}

func (r results) opponentColumns() []column {
	var columns []column
	for _, opponent := range r.Entrants {
		columns = append(columns, figures(strconv.Itoa(opponent.Row), func(p *doc.Entrant) string {
			if p == opponent {
				return "×"
			}
			return scoresAgainst(p, opponent)
		}))
	}
	byes := func(p *doc.Entrant) string { return scoresAgainst(p, nil) }
	if slices.ContainsFunc(r.Entrants, func(p *doc.Entrant) bool { return strings.Trim(byes(p), "0 ") != "" }) {
		columns = append(columns, figures(r.words.Bye, byes))
	}
	return columns
}

func scoresAgainst(p, opponent *doc.Entrant) string {
	var scores []string
	for _, m := range p.Meetings {
		if m.Opponent == opponent {
			scores = append(scores, sign(m))
		}
	}
	return strings.Join(scores, " ")
}

func sign(m doc.Meeting) string {
	switch {
	case m.Unstated && m.Opponent != nil:
		return "*"
	case m.Forfeit && m.Verdict == doc.Won:
		return "+"
	case m.Forfeit && m.Verdict == doc.Lost:
		return "−"
	}
	return doc.InPoints(m.Halves)
}

// gameColumns are so many games of a match, in order of play. Those past its end are empty.
func (r results) gameColumns(from, count int) (columns []column) {
	games := map[*doc.Entrant][]doc.Meeting{}
	for _, p := range r.Entrants {
		games[p] = slices.SortedStableFunc(slices.Values(p.Meetings), func(a, b doc.Meeting) int { return cmp.Compare(a.Round, b.Round) })
	}
	for game := from; game < from+count; game++ {
		head := strconv.Itoa(game + 1)
		if game >= len(r.Pairings) {
			head = ""
		}
		columns = append(columns, figures(head, func(p *doc.Entrant) string {
			if game >= len(games[p]) {
				return ""
			}
			return sign(games[p][game])
		}))
	}
	return columns
}
