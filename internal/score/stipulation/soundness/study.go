package soundness

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/boardpress/boardpress/internal/base/diag"
	"github.com/boardpress/boardpress/internal/base/source"
	"github.com/boardpress/boardpress/internal/score"
	"github.com/boardpress/boardpress/internal/score/spelling"
	"github.com/boardpress/boardpress/internal/score/stipulation"
	"github.com/boardpress/boardpress/rules"
)

// study is a Study with its printed moves. They share nothing with the tree, which may grow.
type study struct {
	stipulation.Study
	cache  string
	points []*point // the diagram first
}

// point is a position of a printed solution, with the move that led to it.
type point struct {
	stipulation.Reading
	stipulation.Point
	turn spelling.Turn
	next []*point

	move         rules.Move
	label        string
	span         source.Span
	fails, works bool
	dubious      bool // marked ?!, which does not say that it fails
}

// maxPoints bounds the moves of one solution that are looked up.
const maxPoints = 2000

// NewStudy is New for what only endgame tables can prove. The form has no Problem, and root has a position.
func NewStudy(f Form, asked stipulation.Study, root *score.Node, cache string) *Proof {
	s := &Proof{Form: f, dialect: root.Dialect, study: &study{Study: asked, cache: cache}}
	s.copyPoints(root)
	return s
}

func (s *Proof) copyPoints(n *score.Node) *point {
	p := &point{Point: stipulation.Point{Position: *n.Position}, turn: n.Next, move: n.Move, span: s.Span, fails: n.Fails, works: n.Works}
	if n.Token != nil && len(s.study.points) > 0 {
		p.label, p.dubious = n.Label(), n.Token.Move.Sign.Text() == "?!"
		if !n.Unmendable {
			p.span = n.Token.Span
		}
	}
	s.study.points = append(s.study.points, p)
	for _, child := range n.Children() {
		if child.Position != nil && len(s.study.points) < maxPoints {
			next := s.copyPoints(child)
			next.Before, p.next, p.Unique = &p.Point, append(p.next, next), p.Unique || next.works
		}
	}
	return p
}

func (s *Proof) proveStudy(ctx context.Context) {
	asked, root := s.study, s.study.points[0]
	turn := root.Position.Turn()
	if asked.NamesMover && asked.Mover != turn {
		s.add(s.Span, diag.NotProved, "%s is not proved: its stipulation names %s, but %s is to move", s.Name, s.sideName(asked.Mover), s.sideName(turn))
		return
	}
	if !asked.NamesSide && asked.Result == stipulation.ForcedStalemate {
		asked.Side, asked.NamesSide = turn, true
	}
	if !asked.consult(ctx) {
		return
	}
	// By custom the result is White's. With Black to move, a puzzle's is Black's.
	isOpen := !asked.NamesSide && turn == rules.Black
	if isOpen && asked.Result == stipulation.Win && root.Result == rules.BlackWins {
		asked.Side = rules.Black
	}
	switch {
	case root.Result == rules.Undecided:
		s.add(s.Span, diag.NotProved, "%s is not proved: %s", s.Name, root.Refusal)
		s.hint("its moves are replayed, and judged wherever they come within a table")
	case !s.judgeClaim(root):
		return // a wrong diagram spoils every line
	}
	if !isOpen || root.Result != rules.Undecided {
		s.judgePlay(root, asked.Moves, true)
	}
	s.Sound = root.Result != rules.Undecided && !slices.ContainsFunc(s.found, func(d diag.Diagnostic) bool { return d.Severity != diag.Note })
	s.judgeMarks()
}

func (s *study) consult(ctx context.Context) bool {
	options := rules.ProbeOptions{Cache: s.cache}
	if s.Result == stipulation.ForcedStalemate {
		options.Aim, options.Side = rules.Stalemate, s.Side
	}
	var points []*stipulation.Point
	for _, p := range s.points {
		points = append(points, &p.Point)
	}
	readings := stipulation.Consult(ctx, points, options)
	for i, reading := range readings {
		s.points[i].Reading = reading
	}
	return readings != nil
}

// wanted returns the result that the study claims.
func (s *study) wanted() rules.Result {
	if s.Result == stipulation.Draw {
		return rules.Drawn
	}
	return stipulation.WinFor(s.Side)
}

// worth orders what is known of a position, for one side.
func (p *point) worth(side rules.Side) int {
	switch p.Result {
	case stipulation.WinFor(side):
		return 1
	case stipulation.WinFor(side.Other()):
		return -1
	}
	return 0
}

// spoils reports whether the tables show that a move makes its side's result worse.
func (p *point) spoils(next *point) bool {
	side := p.Position.Turn()
	return p.Result != rules.Undecided && next.Result != rules.Undecided && next.worth(side) < p.worth(side)
}

// misses reports whether a position is known to give the study's side less than it claims.
func (s *study) misses(p *point) bool {
	return p.Result != rules.Undecided && p.Result != s.wanted() && p.worth(s.Side) < 1
}

// judgeClaim holds the diagram to the stipulation, and settles the Metric.
func (s *Proof) judgeClaim(root *point) (holds bool) {
	asked := s.study
	if asked.Metric == stipulation.EitherMetric && asked.Moves >= root.Mate {
		asked.Metric = stipulation.ToMate
	}
	switch length := root.By(asked.Metric); {
	case asked.misses(root), asked.Moves > 0 && length > asked.Moves:
		s.add(s.Span, diag.NoSolution, "%s has no solution: %s", s.Name, s.verdictOn(root))
	case root.Result != asked.wanted():
		s.add(s.Span, diag.Cook, "%s is no draw: %s", s.Name, s.verdictOn(root))
	case length < asked.Moves:
		s.warn(s.Span, diag.ShortSolution, "%s does not need %d moves: %s", s.Name, asked.Moves, s.verdictOn(root))
		return true
	default:
		return true
	}
	return false
}

// judgePlay follows the lines that are given as succeeding, with so many moves left, or 0 for any number.
// The main one has the first defence that is printed at each turn.
func (s *Proof) judgePlay(p *point, left int, isMain bool) {
	isHero := p.Position.Turn() == s.study.Side
	for i, next := range s.study.givenAsSound(p) {
		rest, inMain := left, isMain && i == 0
		switch {
		case s.study.misses(next):
			s.reportMiss(p, next, inMain)
			continue
		case !isHero && inMain && p.spoils(next):
			s.warn(next.span, diag.MissedStipulation, "%s is not the best defence: after it %s", next.label, s.verdictOn(next))
			continue
		case isHero && inMain:
			rest = s.judgeMainMove(p, next, left)
		}
		if stipulation.Converts(next.move) && s.study.Metric != stipulation.ToMate {
			rest = 0
		}
		s.judgePlay(next, rest, inMain)
	}
}

// givenAsSound returns the moves from p that are not tries. A try may be told by words
// alone, so where the study's side has several, one that fails is taken for a try.
func (s *study) givenAsSound(p *point) []*point {
	moves := slices.DeleteFunc(slices.Clone(p.next), func(next *point) bool { return next.fails && !next.works })
	if p.Position.Turn() != s.Side {
		return moves
	}
	if slices.ContainsFunc(moves, func(next *point) bool { return next.works }) {
		return slices.DeleteFunc(moves, func(next *point) bool { return !next.works })
	}
	if sound := slices.DeleteFunc(slices.Clone(moves), s.misses); len(sound) > 0 {
		return sound
	}
	return moves[:min(len(moves), 1)]
}

func (s *Proof) reportMiss(p, next *point, isMain bool) {
	code, fault := diag.MissedStipulation, "throws away the "+[...]string{"win", "draw", "stalemate"}[s.study.Result]
	if p == s.study.points[0] && p.Position.Turn() == s.study.Side {
		code = diag.WrongKey
	}
	if p.Result == rules.Undecided {
		fault = "leads to another result than the stipulation"
	}
	s.add(next.span, code, "%s %s: after it %s", next.label, fault, s.verdictOn(next))
	if len(p.Ways) > 0 {
		s.hint("the tables give " + s.spellWays(p, p.Ways))
	}
	// Outside the tables, the move at fault and even the main line are not certain.
	if last := &s.found[len(s.found)-1]; !isMain {
		last.Severity = diag.Note
	} else if p.Result == rules.Undecided {
		last.Severity = diag.Warning
	}
	next.fails, next.works = false, false // its mark needs no note of its own
}

// judgeMainMove looks for duals and lost time, and returns how many moves are left after it.
func (s *Proof) judgeMainMove(p, next *point, left int) int {
	metric := s.study.Metric
	ways := slices.DeleteFunc(slices.Clone(p.Ways), func(w stipulation.Way) bool { return left > 0 && w.By(metric) > left })
	if left > 0 && len(ways) > 0 && next.Through(next.move).By(metric) > left {
		s.warn(next.span, diag.MissedStipulation, "%s takes more than the %d moves of the stipulation", next.label, s.study.Moves)
		s.hint("the tables give " + s.spellWays(p, ways))
		return 0
	}
	legal := p.Position.Legal()
	ways = slices.DeleteFunc(ways, func(w stipulation.Way) bool { return legal[w.Move] == next.move })
	if next.works && len(ways) > 0 {
		s.reportDuals(p, next, ways)
	}
	return max(left-1, 0)
}

func (s *Proof) reportDuals(p, next *point, ways []stipulation.Way) {
	code, verb := diag.Dual, [...]string{"wins", "draws", "forces stalemate"}[s.study.Result]
	if p == s.study.points[0] {
		code = diag.Cook
	}
	if duals := slices.DeleteFunc(slices.Clone(ways), func(w stipulation.Way) bool { return w.Returns }); len(duals) > 0 {
		s.warn(next.span, code, "%s is not the only move that %s: there is also %s", next.label, verb, s.spellWays(p, duals))
		return
	}
	s.note(next.span, diag.Dual, "%s is not the only move that %s, but %s only loses time", next.label, verb, s.spellWays(p, ways))
}

// judgeMarks notes each ? on a move that is as good as any, and each ! on one that is a mistake.
func (s *Proof) judgeMarks() {
	for _, p := range s.study.points {
		for _, next := range p.next {
			isBest := next.Result == p.Result && p.Result != rules.Undecided && p.worth(p.Position.Turn()) >= 0
			if s.study.Moves > 0 && p.Result != rules.Drawn {
				isBest = isBest && next.Through(next.move).By(s.study.Metric) == p.By(s.study.Metric)
			}
			switch {
			case next.works == next.fails || next.dubious:
			case next.fails && isBest:
				s.note(next.span, diag.FalseClaim, "%s is given as a mistake, but loses nothing: after it %s", next.label, s.verdictOn(next))
			case next.works && p.spoils(next):
				s.note(next.span, diag.FalseClaim, "%s is given as a good move, but is a mistake: after it %s", next.label, s.verdictOn(next))
				s.hint("the tables give " + s.spellWays(p, p.Ways))
			}
		}
	}
}

func (s *Proof) warn(span source.Span, code diag.Code, format string, args ...any) {
	s.add(span, code, format, args...)
	s.found[len(s.found)-1].Severity = diag.Warning
}

func (s *Proof) note(span source.Span, code diag.Code, format string, args ...any) {
	s.add(span, code, format, args...)
	s.found[len(s.found)-1].Severity = diag.Note
}

func (s *Proof) sideName(side rules.Side) string { return s.dialect.Variant().SideName(side) }

// verdictOn words a reading.
func (s *Proof) verdictOn(p *point) string {
	winner := s.sideName(rules.White)
	if p.Result == rules.BlackWins {
		winner = s.sideName(rules.Black)
	}
	switch stalemates := s.study.Result == stipulation.ForcedStalemate; {
	case stalemates && p.Result == rules.Drawn:
		return s.sideName(s.study.Side) + " cannot force stalemate"
	case p.Result == rules.Drawn:
		return "the position is a draw"
	case p.Mate == 0:
		return p.Position.Outcome().Reason
	case stalemates:
		return fmt.Sprintf("%s forces stalemate in %d", winner, p.Mate)
	case p.Conversion == p.Mate || s.study.Moves == 0:
		return fmt.Sprintf("%s wins in %d", winner, p.Mate)
	}
	return fmt.Sprintf("%s wins in %d to conversion, and %d to mate", winner, p.Conversion, p.Mate)
}

func (s *Proof) spellWays(p *point, ways []stipulation.Way) string {
	const most = 3
	var texts []string
	for _, way := range ways[:min(len(ways), most)] {
		m := p.Position.Legal()[way.Move]
		texts = append(texts, p.turn.Label(s.dialect.ShortText(&p.Position, m)))
	}
	return strings.Join(texts, " or ")
}
