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
	"github.com/boardpress/boardpress/internal/score/pgn"
	"github.com/boardpress/boardpress/internal/style"
	"github.com/boardpress/boardpress/internal/style/styled"
)

// exportGames streams a PGN file, so that its size does not matter.
func (e *exporter) exportGames(ctx context.Context, path string, o article.Options) error {
	options, err := gameOptions(o)
	if err != nil {
		return err
	}
	file, err := os.Open(path)
	if err != nil {
		return cannotRead(path, err)
	}
	defer file.Close()
	info, err := file.Stat()
	if err != nil {
		return err
	}
	stem := cmp.Or(safeName(strings.TrimSuffix(filepath.Base(path), filepath.Ext(path))), "game")
	done := func() {
		if read, err := file.Seek(0, io.SeekCurrent); err == nil {
			e.bar.Set(read, info.Size())
		}
	}
	return e.run(ctx, done, func(send func(namedBoard) error) error {
		return pgn.Stream(path, encodingOf(o).NewReader(file), options, func(g *pgn.Record) error {
			if err := e.report(g.Diagnostics); err != nil {
				return err
			}
			for _, b := range e.gameBoards(g, fmt.Sprintf("%s-%04d", stem, g.Summary.Index)) {
				if white, black := g.Tag("White"), g.Tag("Black"); strings.Trim(white+black, "? ") != "" {
					b.Options.Title = white + " – " + black
				}
				if err := send(b); err != nil {
					return err
				}
			}
			return nil
		})
	})
}

func (e *exporter) gameBoards(g *pgn.Record, name string) (boards []namedBoard) {
	if g.Main.Start == nil || g.Main.Start.Position == nil {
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
