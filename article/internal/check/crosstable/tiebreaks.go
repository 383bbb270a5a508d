package crosstable

import (
	"slices"

	"github.com/boardpress/boardpress/article/internal/check/crosstable/ranking"
	"github.com/boardpress/boardpress/internal/base/diag"
	"github.com/boardpress/boardpress/internal/doc"
)

// rank applies the tie-breaks that the results allow, and reports the others.
func (t *Tournament) rank(s *doc.Standings, o Options, rules ranking.Rules) {
	asked := o.TieBreaks
	if asked == nil {
		asked = usualTieBreaks(s, o.ByGamePoints)
	}
	for _, tieBreak := range asked {
		if lack := lackFor(tieBreak.Kind, s, o.Unrated); lack != "" {
			t.report(o.At, diag.DoubtfulResult, "the tie-break %s is not used: %s", ranking.Name(tieBreak.Kind), lack)
		} else {
			s.TieBreaks = append(s.TieBreaks, tieBreak)
		}
	}
	ranking.Rank(s, rules)
	s.TieBreaks = asked
}

func usualTieBreaks(s *doc.Standings, byGamePoints bool) []doc.TieBreak {
	switch {
	case len(s.Pairings) == 0 || s.System == doc.HeadToHead && !s.OfTeams:
		return nil
	case s.OfTeams && byGamePoints:
		return []doc.TieBreak{{Kind: doc.MatchPoints}, {Kind: doc.DirectEncounter}}
	case s.OfTeams:
		return []doc.TieBreak{{Kind: doc.GamePoints}, {Kind: doc.DirectEncounter}}
	case s.System == doc.Swiss:
		return []doc.TieBreak{{Kind: doc.Buchholz}, {Kind: doc.SonnebornBerger}}
	}
	return []doc.TieBreak{{Kind: doc.SonnebornBerger}}
}

// lackFor says what the results lack for a tie-break, if anything.
func lackFor(kind doc.TieBreakKind, s *doc.Standings, unrated int) string {
	if len(s.Pairings) == 0 {
		return "the table has totals, but no games"
	}
	switch kind {
	case doc.AverageRating, doc.Performance:
		if s.OfTeams {
			return "teams have no ratings"
		}
		if i := slices.IndexFunc(s.Entrants, func(p *doc.Entrant) bool { return p.Rating == 0 }); i >= 0 && unrated == 0 {
			return s.Entrants[i].Name + " has no rating; `unrated: 1400` would give one"
		}
	case doc.GamesWithBlack, doc.WinsWithBlack:
		if slices.ContainsFunc(s.Pairings, func(p *doc.Pairing) bool { return p.Colour == doc.NoColour && p.Sides[1] != nil && !p.Forfeit }) {
			return "the results do not say who had Black"
		}
	case doc.Progressive:
		if s.System != doc.Swiss && slices.ContainsFunc(s.Pairings, func(p *doc.Pairing) bool { return !p.RoundGiven }) {
			return "the results do not give their rounds"
		}
	}
	return ""
}
