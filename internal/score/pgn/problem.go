package pgn

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/boardpress/boardpress/internal/base/diag"
	"github.com/boardpress/boardpress/internal/base/source"
	"github.com/boardpress/boardpress/internal/score"
	"github.com/boardpress/boardpress/internal/score/spelling"
	"github.com/boardpress/boardpress/internal/score/stipulation"
	"github.com/boardpress/boardpress/internal/score/stipulation/soundness"
)

// Posing is what a problem block says of every game of its file.
type Posing struct {
	stipulation.Surroundings
	Stipulation string // in place of the tag
	Intended    int
}

// problem is what a game asks for. Exactly one of asked and obstacle counts.
type problem struct {
	Posing
	asked    stipulation.Stipulation
	obstacle *stipulation.Unsolvable
}

// readProblem returns nil for a game with neither a stipulation nor a condition.
func (r *reader) readProblem() *problem {
	text := cmp.Or(r.Posing.Stipulation, r.knownTag("Stipulation"))
	if text == "" && r.Posing == (Posing{}) {
		return nil
	}
	p, v := &problem{Posing: r.Posing}, r.record.Dialect.Variant()
	p.Stipulation = text
	p.Condition = cmp.Or(p.Condition, r.conditionTag())
	p.Source += "\n" + r.knownTag("Event")
	if named := p.Conditions(v); len(named) > 0 {
		p.obstacle = stipulation.UnknownWords(named[0])
		return p
	}
	if text == "" {
		return nil
	}
	var err error
	p.asked, err = stipulation.Parse(text, v)
	if err != nil && !errors.As(err, &p.obstacle) {
		p.obstacle = &stipulation.Unsolvable{Reason: err.Error()}
	}
	return p
}

func (p *problem) hasUnknownRules() bool {
	return p != nil && p.obstacle != nil && p.obstacle.Unknown != ""
}

// Prove holds a game's position and main line to its stipulation, if it has one.
// The cache is a folder of verdicts, or empty. If ctx ends, the findings are void.
func (g *Record) Prove(ctx context.Context, cache string) []diag.Diagnostic {
	p := g.problem
	if p == nil {
		return nil
	}
	where := cmp.Or(findTag(g.Tags, "FEN").Span, source.Span{Start: g.Span.Start, End: g.Span.Start})
	if p.obstacle != nil && p.obstacle.Study != nil && g.Summary.Status == diag.OK && g.Setup != nil {
		root := g.Main.Start.Detached()
		g.copyMainLine(root)
		return g.run(ctx, soundness.NewStudy(soundness.Form{File: g.file, Name: "the problem", Span: where}, *p.obstacle.Study, root, cache))
	}
	posed, err := g.pose()
	if err != nil {
		return []diag.Diagnostic{diag.At(g.file, where, diag.NotProved, "the problem is not proved: %v", err)}
	}
	posed.Cache = cache
	root := g.Main.Start.Detached()
	if posed.Start.Key() == root.Position.Key() { // a proof game's FEN is its end
		g.copyMainLine(root)
	}
	form := soundness.Form{Problem: posed, File: g.file, Name: "the problem", Span: where, Intended: cmp.Or(p.Intended, p.asked.Solutions)}
	return append(soundness.Contradictions(g.file, where, p.asked, g.Setup, p.Caption), g.run(ctx, soundness.New(form, root))...)
}

func (g *Record) run(ctx context.Context, proof *soundness.Proof) []diag.Diagnostic {
	found := proof.Run(ctx)
	g.Sound = proof.Sound
	return found
}

func (g *Record) pose() (*stipulation.Problem, error) {
	p, v := g.problem, g.Dialect.Variant()
	switch {
	case p.obstacle != nil && p.obstacle.Study == nil:
		return nil, errors.New(p.obstacle.Reason)
	case g.Summary.Status != diag.OK:
		return nil, errors.New("its moves were not all replayed")
	case g.Setup == nil && p.asked.NeedsPosition():
		return nil, errors.New("it has no FEN tag")
	}
	start := g.Main.Start.Position
	if first := p.asked.First(v); p.asked.NamesSide && first != start.Turn() {
		return nil, fmt.Errorf("its stipulation names %s, but %s is to move", v.SideName(first), v.SideName(start.Turn()))
	}
	return p.asked.Pose(start)
}

// copyMainLine plays the main line from n, as a solution.
func (g *Record) copyMainLine(n *score.Node) {
	for _, item := range g.Main.Items {
		switch m := item.Move; {
		case m == nil:
		case m.Node.Move == spelling.NullMove:
			n = n.Pass()
		default:
			n = n.After(m.Node.Move, &m.Token, m.Node.Position)
			sign := m.Move.Sign.Text()
			n.Fails, n.Works = strings.HasPrefix(sign, "?"), sign == "!" || sign == "!!"
		}
	}
}

// MateIn returns the number of moves in which the main line mates, if it is
// proved that its first move forces that and that no mate is quicker; or else 0.
func (g *Record) MateIn(ctx context.Context, cache string) int {
	start, plies := g.Main.Start, g.Summary.Plies
	if g.Summary.Status != diag.OK || plies%2 == 0 || !g.Main.End().Position.IsMate() || start.IsSeries() {
		return 0
	}
	moves := (plies + 1) / 2
	asked, err := stipulation.Parse(fmt.Sprintf("#%d", moves), nil)
	if err != nil {
		return 0
	}
	posed, err := asked.Pose(start.Position)
	if err != nil {
		return 0
	}
	posed.Cache = cache
	if moves > 1 && !posed.IsQuickest(ctx, g.Main.End().First().Move) {
		return 0
	}
	return moves
}
