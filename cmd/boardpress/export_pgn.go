package main

import (
	"bufio"
	"cmp"
	"context"
	"fmt"
	"hash/crc32"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/boardpress/boardpress/article"
	"github.com/boardpress/boardpress/cmd/boardpress/internal/report"
	"github.com/boardpress/boardpress/internal/base/safefile"
	"github.com/boardpress/boardpress/internal/base/source"
	"github.com/boardpress/boardpress/internal/base/yamlfile"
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
		name := unusedName(cmp.Or(safeName(of.Qualify(a.ID)), "article"), taken)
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

// seal ends an exported file, as a line that PGN's readers pass over. Its
// checksum tells an export that nobody has changed, which alone may be replaced.
func seal(checksum uint32) string { return fmt.Sprintf("%% Exported by boardpress, %08x\n", checksum) }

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

func isUnchangedExport(path string, size int64) bool {
	file, err := os.Open(path)
	if err != nil {
		return false
	}
	defer file.Close()
	sum := crc32.NewIEEE()
	_, _ = io.CopyN(sum, file, size-int64(len(seal(0)))) // after a fault the seal will not match
	last, _ := io.ReadAll(file)
	return string(last) == seal(sum.Sum32())
}

// allowsPGN fails unless PGN may be written at some paths, which are all in one folder.
func (e *exporter) allowsPGN(paths ...string) error {
	for _, path := range paths {
		switch old, err := os.Stat(path); {
		case err != nil:
		case !old.Mode().IsRegular():
			return fmt.Errorf("%s is there already, and is no PGN file; write to another place", path)
		case slices.ContainsFunc(e.guard, func(input os.FileInfo) bool { return os.SameFile(old, input) }):
			return fmt.Errorf("%s is part of what is being exported, and will not be replaced; write to another place", path)
		case old.Size() > 0 && !isUnchangedExport(path, old.Size()):
			return fmt.Errorf("%s is there already, and is not as boardpress exported it; remove it, or write to another place", path)
		default:
			if text := textThatNames(path); text != "" {
				return fmt.Errorf("%s is a file that %s names, and will not be replaced; write to another place", path, filepath.Base(text))
			}
		}
		if err := safefile.CheckWritable(path); err != nil {
			return err
		}
	}
	if len(paths) == 0 {
		return nil
	}
	return e.allowsPGNBeside(paths[0])
}

// allowsPGNBeside keeps an issue that lists no articles from gaining the export as one.
func (e *exporter) allowsPGNBeside(path string) error {
	dir := filepath.Dir(path)
	here, err := os.Stat(dir)
	if err == nil && !here.IsDir() {
		return fmt.Errorf("%s is a file, not a folder; write to another place", dir)
	}
	exported, _ := os.Stat(e.path)
	takesAll, hasArticles := os.SameFile(here, exported), false
	entries, _ := os.ReadDir(dir) // it may be yet to make
	for _, entry := range entries {
		name := strings.ToLower(entry.Name())
		if name == "issue.yaml" || name == "issue.yml" {
			if listsArticles(filepath.Join(dir, entry.Name())) {
				return nil
			}
			takesAll = true
		}
		hasArticles = hasArticles || source.IsMarkdown(name)
	}
	if takesAll {
		return fmt.Errorf("every PGN file in %s is an article of the issue there; write to another folder, such as %s", dir, filepath.Join(dir, "games"))
	}
	if hasArticles {
		e.note(source.Place{File: path}, "if this folder is built as an issue, the exported PGN will be printed with its articles")
	}
	return nil
}

func listsArticles(settings string) bool {
	raw, _ := os.ReadFile(settings)
	file, err := source.Decode(settings, raw)
	return err == nil && slices.ContainsFunc(yamlfile.Parse(file).Root.Pairs(), func(p yamlfile.Pair) bool {
		return yamlfile.FoldKey(p.Key.Text()) == "articles" && len(p.Value.List()) > 0
	})
}
