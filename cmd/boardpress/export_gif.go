package main

import (
	"context"
	"fmt"
	"time"

	"github.com/boardpress/boardpress/diagram"
	"github.com/boardpress/boardpress/internal/base/safefile"
	"github.com/boardpress/boardpress/internal/base/source"
	"github.com/boardpress/boardpress/internal/doc"
	"github.com/boardpress/boardpress/internal/draw/raster"
	"github.com/boardpress/boardpress/internal/draw/shape"
	"github.com/boardpress/boardpress/internal/gamefile"
	"github.com/boardpress/boardpress/internal/score"
	"github.com/boardpress/boardpress/internal/style/styled"
)

// animateDocument writes each game of an issue as a GIF.
func (e *exporter) animateDocument(ctx context.Context, issue *doc.Issue) error {
	var jobs []job
	for _, a := range gamesOf(issue) {
		for i, game := range a.games {
			name := fmt.Sprintf("%s-game%02d", a.name, i+1)
			if !e.canAnimate(game, game.Source.Place()) {
				continue
			}
			if err := e.guard.allows(e.pathOf(name), e.image.format); err != nil {
				return err
			}
			jobs = append(jobs, e.animation(name, game.Nodes, a.issue.Diagrams))
			e.total += int64(len(game.Nodes))
		}
	}
	return e.run(ctx, func(send func(job) error) error {
		for _, j := range jobs {
			if err := send(j); err != nil {
				return err
			}
		}
		return nil
	})
}

// canAnimate also tells of a game that will be cut short or left out.
func (e *exporter) canAnimate(game *gamefile.Game, at source.Place) bool {
	if len(game.Nodes) == 1 {
		e.note(at, "this game is not animated: no move of it was replayed")
	} else if game.Incomplete {
		e.note(at, "the animation of this game stops at the last move that was replayed")
	}
	return len(game.Nodes) > 1
}

func (e *exporter) animation(name string, nodes []*score.Node, options diagram.Options) job {
	const shortestPause = 3 * time.Second
	pace := time.Duration(e.pace * float64(time.Second))
	return func(ctx context.Context) error {
		options.LastMove = true
		if err := e.look.apply(&options); err != nil {
			return err
		}
		a := raster.Animation{Frames: len(nodes), Width: e.image.width, Pace: pace, Pause: max(3*pace, shortestPause)}
		a.Draw = func(frame int) (*shape.Diagram, error) {
			board := styled.BoardAt(nodes[frame], options)
			drawing, err := board.Draw()
			if err != nil {
				return nil, fmt.Errorf("cannot draw %s: %w", name, asFlagError(err))
			}
			return shape.Open((*shape.Sealed)(drawing)), ctx.Err()
		}
		a.Done = e.advance
		if err := e.guard.allows(e.pathOf(name), e.image.format); err != nil {
			return err
		}
		return safefile.Write(e.pathOf(name), a.WriteGIF)
	}
}
