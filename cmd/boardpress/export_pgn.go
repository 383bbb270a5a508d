package main

import (
	"bufio"
	"cmp"
	"context"
	"hash/crc32"
	"io"
	"slices"

	"github.com/boardpress/boardpress/article"
	"github.com/boardpress/boardpress/cmd/boardpress/internal/report"
	"github.com/boardpress/boardpress/internal/base/safefile"
	"github.com/boardpress/boardpress/internal/base/source"
	"github.com/boardpress/boardpress/internal/doc"
	"github.com/boardpress/boardpress/internal/gamefile"
	"github.com/boardpress/boardpress/internal/score/pgn"
)

// articleGames is the games of one article, with a name for their files.
type articleGames struct {
	name    string
	issue   *doc.Issue // in a volume, the one that has it
	games   []*gamefile.Game
	outside []doc.Source // moves that belong to none of them
}

func gamesOf(issue *doc.Issue) (all []articleGames) {
	taken := map[string]bool{}
	for of, a := range issue.InOrder() {
		games, outside := gamefile.Games(a)
		name := safefile.Unused(cmp.Or(safeName(of.Qualify(a.ID)), "article"), taken)
		all = append(all, articleGames{name, of, games, outside})
	}
	return all
}

// writeDocumentAsPGN writes a file for each article that has games, or else the one that -o names.
func (e *exporter) writeDocumentAsPGN(issue *doc.Issue) error {
	var paths []string
	files := map[string][]*gamefile.Game{}
	for _, a := range gamesOf(issue) {
		if len(a.outside) > 0 {
			e.note(a.outside[0].Place(), "this move belongs to no game, and is not exported; the article has "+report.Count(len(a.outside), "such move"))
		}
		for _, game := range a.games {
			e.noteIncomplete(game, game.Source.Place())
			path := e.pgnPath(a.name)
			paths, files[path] = append(paths, path), append(files[path], game)
		}
	}
	paths = slices.Compact(paths)
	if err := e.allowsPGN(paths...); err != nil {
		return err
	}
	for _, path := range paths {
		err := e.writePGN(path, func(write func(*gamefile.Game) error) error {
			for _, game := range files[path] {
				if err := write(game); err != nil {
					return err
				}
			}
			return nil
		})
		if err != nil {
			return err
		}
	}
	return e.makeFolder()
}

// writeGamesAsPGN writes a PGN file again, in the standard form.
func (e *exporter) writeGamesAsPGN(ctx context.Context, o article.Options) error {
	path := e.pgnPath(e.stem())
	if err := e.allowsPGN(path); err != nil {
		return err
	}
	return e.writePGN(path, func(write func(*gamefile.Game) error) error {
		return e.streamGames(o, func(g *pgn.Record) error {
			game := gamefile.FromRecord(g)
			e.noteIncomplete(game, e.placeOf(g))
			return cmp.Or(e.report(g.Unprinted), write(game), ctx.Err())
		})
	})
}

func (e *exporter) noteIncomplete(game *gamefile.Game, at source.Place) {
	if game.Incomplete {
		e.note(at, "this game has moves that were not replayed; they are written as a comment")
	}
}

func (e *exporter) isOneFile() bool {
	return e.image.format == "pgn" && source.HasExtension(e.dir, ".pgn")
}

func (e *exporter) pgnPath(name string) string {
	if e.isOneFile() {
		return e.dir
	}
	return e.pathOf(name)
}

func (e *exporter) writePGN(path string, produce func(write func(*gamefile.Game) error) error) error {
	return safefile.Write(path, func(w io.Writer) error {
		sum := crc32.NewIEEE()
		out := bufio.NewWriter(io.MultiWriter(w, sum))
		err := produce(func(game *gamefile.Game) error {
			e.written.Add(1)
			_, err := out.WriteString(game.PGN())
			return err
		})
		if err := cmp.Or(err, out.Flush()); err != nil {
			return err
		}
		_, err = io.WriteString(w, seal(sum.Sum32()))
		return err
	})
}
