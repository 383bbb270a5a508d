package proof

import (
	"slices"

	"github.com/boardpress/boardpress/internal/score"
	"github.com/boardpress/boardpress/rules"
)

// afterSkippedMoves places a move of a series whose number shows that the walk to it has been left out,
// as in "1 Kh7 7 Kxh1 14 Kxg8". It reports false if nothing has been, or if the number may be a slip.
func (s *solution) afterSkippedMoves(q *query, line *score.Node) (a anchor, skips bool) {
	if last := s.mind.line; line == nil && last != nil && !last.IsKnown() && q.run.Close && (q.run.Moves[0].Number == nil || q.turn.Number > 1) {
		return anchor{node: s.nowhere(q.turn, "the move before it is not checked")}, true
	}
	from := s.form.root
	if line != nil {
		from = line.Pass()
	}
	skipped := q.turn.Number - from.Next.Number
	if asked := s.form.asked; asked == nil || q.run.Moves[0].Number == nil || skipped < 1 || q.turn.Number > asked.SeriesLength() || !from.IsKnown() {
		return a, false
	}
	walk := quietWalk(from.Position, skipped, func(pos *rules.Position, man rules.Square) bool {
		m, err := from.Dialect.Resolve(pos, q.run.Moves[0].Move)
		return err == nil && m.From() == man
	})
	if walk == nil && s.replays(q.row, from) {
		return a, false
	}
	if walk == nil {
		s.form.open = true
		return anchor{node: s.nowhere(q.turn, "the moves before it are left out, and are not one man's walk of that length")}, true
	}
	for _, m := range walk {
		from = afterUnwritten(from, m).Pass()
	}
	return anchor{node: from}, true
}

// quietWalk returns a shortest way, if it has just that length, by which one man comes to where a test wants it.
// The man neither captures, promotes nor checks.
func quietWalk(start *rules.Position, length int, arrives func(pos *rules.Position, man rules.Square) bool) []rules.Move {
	type route struct {
		pos   rules.Position
		moves []rules.Move
	}
	type visit struct{ home, square rules.Square }
	routes, seen := []route{{pos: *start}}, map[visit]bool{}
	for ; len(routes) > 0; routes = routes[1:] {
		r := routes[0]
		for _, m := range r.pos.Legal() {
			next := route{r.pos.After(m), append(slices.Clone(r.moves), m)}
			at := visit{next.moves[0].From(), m.To()}
			isSameMan := r.moves == nil || m.From() == r.moves[len(r.moves)-1].To()
			if !isSameMan || seen[at] || m.IsCapture() || m.Promotion() != rules.NoKind || next.pos.InCheck() {
				continue
			}
			seen[at] = true
			next.pos.Pass()
			if len(next.moves) < length {
				routes = append(routes, next)
			} else if arrives(&next.pos, m.To()) {
				return next.moves
			}
		}
	}
	return nil
}
