package main

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/boardpress/boardpress/article"
	"github.com/boardpress/boardpress/diagram"
	"github.com/boardpress/boardpress/internal/base/diag"
	"github.com/boardpress/boardpress/internal/base/source"
	"github.com/boardpress/boardpress/internal/gamefile"
	"github.com/boardpress/boardpress/internal/score/pgn"
	"github.com/boardpress/boardpress/internal/style"
	"github.com/boardpress/boardpress/internal/style/styled"
)

// streamGames reports each game of a PGN file and hands it on, so that the file's size does not matter.
func (e *exporter) streamGames(o article.Options, each func(*pgn.Record) error) error {
	options, err := gameOptions(o)
	if err != nil {
		return err
	}
	file, err := os.Open(e.path)
	if err != nil {
		return cannotRead(e.path, err)
	}
	defer file.Close()
	info, err := file.Stat()
	if err != nil {
		return err
	}
	return pgn.Stream(e.path, encodingOf(o).NewReader(file), options, func(g *pgn.Record) error {
		if err := e.report(g.Diagnostics); err != nil || g.Main.Start == nil {
			return err
		}
		if e.bar != nil {
			read, _ := file.Seek(0, io.SeekCurrent) // a pipe has no place, and shows none
			e.bar.Set(read, info.Size())
		}
		return each(g)
	})
}

// stem starts the names of what is made from a PGN file.
func (e *exporter) stem() string {
	return cmp.Or(safeName(strings.TrimSuffix(filepath.Base(e.path), filepath.Ext(e.path))), "game")
}

func (e *exporter) placeOf(g *pgn.Record) source.Place {
	return source.Place{File: e.path, Line: g.Summary.Line, Column: 1}
}

// drawGames writes the boards or the animations of a PGN file.
func (e *exporter) drawGames(ctx context.Context, o article.Options) error {
	stem := e.stem()
	return e.run(ctx, func(send func(job) error) error {
		return e.streamGames(o, func(g *pgn.Record) error {
			name := fmt.Sprintf("%s-%04d", stem, g.Summary.Index)
			if e.image.format == "gif" {
				if game := gamefile.FromRecord(g); e.canAnimate(game, e.placeOf(g)) {
					return send(e.animation(name, game.Nodes, diagram.Options{}))
				}
				return nil
			}
			for _, b := range e.gameBoards(g, name) {
				if white, black := g.Tag("White"), g.Tag("Black"); strings.Trim(white+black, "? ") != "" {
					b.Options.Title = white + " – " + black
				}
				if err := send(e.drawing(b)); err != nil {
					return err
				}
			}
			return nil
		})
	})
}

func (e *exporter) gameBoards(g *pgn.Record, name string) (boards []namedBoard) {
	if g.Main.Start.Position == nil {
		// The moves are unchecked, but a position that was given is known.
		if g.Setup != nil {
			boards = append(boards, namedBoard{name + "-000", styled.Board{Setup: g.Setup}})
		}
		return boards
	}
	var marked []*moment
	main := moments(&g.Main, func(m *moment) { marked = append(marked, m) })
	switch {
	case e.everyMove:
		for ply, m := range main {
			boards = append(boards, namedBoard{fmt.Sprintf("%s-%03d", name, ply), m.Board})
		}
	case len(marked) > 0:
		for i, m := range marked {
			boards = append(boards, namedBoard{fmt.Sprintf("%s-d%02d", name, i+1), m.Board})
		}
	case g.Summary.Status == diag.OK:
		boards = append(boards, namedBoard{name, main[len(main)-1].Board})
	}
	return boards
}

// moment is a position in a line, with what the comments after it draw.
type moment struct {
	styled.Board
	marked bool
}

// moments returns a line's start and the position after each move that
// replayed. It calls mark once for each position, in side lines too, that has a
// diagram sign, an arrow or a marked square.
func moments(line *pgn.Movetext, mark func(*moment)) []*moment {
	if line.Start.Position == nil {
		return nil
	}
	all := []*moment{{Board: styled.Board{Position: line.Start.Position}}}
	for _, item := range line.Items {
		switch now := all[len(all)-1]; {
		case item.SideLine != nil:
			moments(item.SideLine, mark)
		case item.Move != nil && !item.Move.Replayed():
			return all
		case item.Move != nil:
			all = append(all, &moment{Board: styled.BoardAt(item.Move.Node, diagram.Options{})})
		case item.Comment != nil && (item.Comment.Diagram || item.Comment.Drawings != nil):
			style.Draw(&now.Board, item.Comment.Drawings)
			if !now.marked {
				now.marked = true
				mark(now)
			}
		}
	}
	return all
}
