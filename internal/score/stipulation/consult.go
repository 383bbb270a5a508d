package stipulation

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/boardpress/boardpress/rules"
)

// Point is a position of a printed solution.
type Point struct {
	Position rules.Position
	Before   *Point // nil at the start
	// Unique says that a move from here is given as the only one.
	Unique bool
}

// Consult reads each point, in tables that count to the aim of the options. It
// returns nil if ctx ends, and while the work is left to a Backlog.
func Consult(ctx context.Context, points []*Point, options rules.ProbeOptions) []Reading {
	read := func(ctx context.Context) (v Verdict) {
		for _, point := range points {
			v.Readings = append(v.Readings, point.read(ctx, options))
		}
		return v
	}
	if !slices.ContainsFunc(points, (*Point).hasFewMen) {
		return read(ctx).Readings // they are refused at once
	}
	question := fmt.Appendln(nil, "tables:", options.Aim, options.Side)
	for _, point := range points {
		question = fmt.Appendln(question, point.Position.FEN(), point.Unique, slices.Index(points, point.Before))
	}
	p := &Problem{Start: points[0].Position, Cache: options.Cache}
	if readings := p.recall(ctx, string(question), &p.Start, read).Readings; len(readings) == len(points) && ctx.Err() == nil {
		return readings
	}
	return nil
}

func (p *Point) hasFewMen() bool {
	men := 0
	for _, piece := range p.Position.Setup().Men {
		if piece.IsMan() {
			men++
		}
	}
	return men <= rules.MaxProbeMen
}

// fewWays is how many are kept by each metric, and how many the winner may have on a way back.
const fewWays = 3

func (p *Point) read(ctx context.Context, options rules.ProbeOptions) Reading {
	reading := readTable(ctx, &p.Position, options)
	rest := reading.Ways
	reading.Ways = nil
	for _, metric := range []Metric{ToMate, ToConversion} {
		slices.SortStableFunc(rest, func(a, b Way) int { return cmp.Compare(a.By(metric), b.By(metric)) })
		best := min(len(rest), fewWays)
		reading.Ways, rest = append(reading.Ways, rest[:best]...), rest[best:]
	}
	if p.Unique && len(rest) == 0 && reading.Result != rules.Drawn {
		const longestWayBack = 3
		for i, way := range reading.Ways {
			after := p.Position.After(p.Position.Legal()[way.Move])
			reading.Ways[i].Returns = way.Mate > reading.Mate && p.canBringBack(ctx, &after, longestWayBack, options)
		}
	}
	return reading
}

// canBringBack reports whether the loser, who is to move, can force a position of the line up to p, or else a better result.
func (p *Point) canBringBack(ctx context.Context, pos *rules.Position, moves int, options rules.ProbeOptions) bool {
	if isBack := p.follows(pos); isBack || moves == 0 {
		return isBack
	}
	return slices.ContainsFunc(pos.Legal(), func(m rules.Move) bool {
		next := pos.After(m)
		if p.follows(&next) || Converts(m) {
			return !Converts(m)
		}
		ways := readTable(ctx, &next, options).Ways
		return len(ways) > 0 && len(ways) <= fewWays && !slices.ContainsFunc(ways, func(w Way) bool {
			return !p.canBringBack(ctx, new(next.After(next.Legal()[w.Move])), moves-1, options)
		})
	})
}

// follows reports whether a position is p's, or came before it.
func (p *Point) follows(pos *rules.Position) bool {
	return p != nil && (p.Position.Key() == pos.Key() || p.Before.follows(pos))
}
