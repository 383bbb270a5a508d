// Package web writes an issue as a static website or as an EPUB. One renderer
// serves both, and the same issue gives the same bytes.
package web

import (
	"context"
	"io"
	"runtime"

	"golang.org/x/sync/errgroup"

	"github.com/boardpress/boardpress/internal/doc"
	"github.com/boardpress/boardpress/internal/style"
	"github.com/boardpress/boardpress/internal/style/styled"
	"github.com/boardpress/boardpress/internal/web/playback"
)

// Options says what goes with the issue's text.
type Options struct {
	// PDF, if not nil, writes the printed issue, which a site offers for download.
	PDF func(io.Writer) error
	// FirstPage, if not nil, writes its first page as SVG, which a book takes for its cover.
	FirstPage func(io.Writer) error
	// Folder, if not empty, is where a site will go. Pictures that an earlier build left there are not made again.
	Folder string
	// Draft says on every page that the issue is not final.
	Draft bool
}

// File is one of a site's. Its Name has slashes, and is the same on any disk.
type File struct {
	Name string
	Data []byte
}

// edition is a site or a book in the making. Its pages are written twice: a survey
// finds what they hold, and after that they can be written at once, in any order.
type edition struct {
	Options
	issue  *styled.Issue
	isBook bool
	pages  []*page

	targets   map[string]target // by id
	pictures  pictureSet
	figurines []figurine
	games     gameSet
	boards    *playback.Boards // nil in a book
}

func newEdition(issue *doc.Issue, o Options, isBook bool) *edition {
	e := &edition{Options: o, issue: style.Apply(issue), isBook: isBook, targets: map[string]target{}}
	if !isBook {
		e.boards, e.games = playback.New(e.issue), gamesOf(issue)
	}
	e.planPages()
	for _, p := range e.pages {
		survey := e.newWriter(p)
		survey.surveying = true
		survey.content()
	}
	return e
}

// write makes the pictures, and alongside them whatever else is slow. Then it
// returns the pages, followed by the files that they need.
func (e *edition) write(ctx context.Context, alongside func() error, frame func(*writer)) ([]File, error) {
	if err := inParallel(ctx, append([]func() error{alongside}, e.pictures.jobs(e.isBook, builtIn(e.Folder))...)); err != nil {
		return nil, err
	}
	files := make([]File, len(e.pages))
	var jobs []func() error
	for i, p := range e.pages {
		jobs = append(jobs, func() error {
			w := e.newWriter(p)
			frame(w)
			files[i] = File{p.file, w.out.Bytes()}
			return w.err
		})
	}
	if err := inParallel(ctx, jobs); err != nil {
		return nil, err
	}
	typefaces, err := chooseFonts(e.issue.Text)
	if err != nil {
		return nil, err
	}
	files = append(files, e.styleSheets(typefaces)...)
	return append(append(files, typefaces.files...), e.pictures.files()...), nil
}

func inParallel(ctx context.Context, jobs []func() error) error {
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(runtime.GOMAXPROCS(0))
	for _, job := range jobs {
		group.Go(func() error {
			if err := ctx.Err(); err != nil {
				return err
			}
			return job()
		})
	}
	return group.Wait()
}
