package desk

import (
	"cmp"
	"context"

	"github.com/boardpress/boardpress/article"
	"github.com/boardpress/boardpress/internal/base/diag"
	"github.com/boardpress/boardpress/internal/base/source"
	"github.com/boardpress/boardpress/internal/doc"
	"github.com/boardpress/boardpress/internal/score/stipulation"
)

// Tools are what the commands lend to the desk.
type Tools struct {
	// Import makes Markdown, for the path output, of a contribution that was read with some options. It writes nothing.
	Import func(ctx context.Context, contribution *doc.Issue, o article.Options, output string) (Imported, error)
	// Set prepares an output of the issue in dir, and returns the faults that show only then.
	Set func(ctx context.Context, issue *article.Document, dir string, o Output) (faults []diag.Diagnostic, write Writer)
}

// Imported is an article and its pictures.
type Imported struct {
	Files  source.Overlay
	Lost   []diag.Diagnostic // what the Markdown does not have
	Remark string
}

// A Writer makes the file or folder at a path, and says how much it holds: "12 pages".
type Writer func(path string) (size string, err error)

func (d *Desk) addFolderRoutes() {
	handleChecked(d, "articles", checkedDesk.listArticles)
	handleChecked(d, "add-article", checkedDesk.addArticle)
	handleChecked(d, "move-article", checkedDesk.moveArticle)
	handleChecked(d, "rename-article", checkedDesk.renameArticle)
	handleChecked(d, "remove", checkedDesk.removeFile)
	handleChecked(d, "bring-back", checkedDesk.restore)
	handleChecked(d, "form", checkedDesk.form)
	handleChecked(d, "fill-in", checkedDesk.fillIn)
	handle(d, "kept", d.listKept)
	handleSlow(d, "include", d.include)
	d.handleRaw("POST /api/upload", largestFile, d.upload)
	d.handleRaw("POST /api/output", 0, d.output)
}

// checkedDesk is the desk, with its mutex held, and the issue as it was checked just before.
type checkedDesk struct {
	*Desk
	issue *doc.Issue
}

// handleChecked is handle for a function that needs to know what the issue holds.
func handleChecked[Request, Answer any](d *Desk, name string, answer func(checkedDesk, Request) (Answer, error)) {
	handleSlow(d, name, func(ctx context.Context, request Request) (result Answer, err error) {
		err = d.whileChecked(ctx, func(c checkedDesk) (err error) {
			result, err = answer(c, request)
			return err
		})
		return result, err
	})
}

func (d *Desk) whileChecked(ctx context.Context, work func(checkedDesk) error) error {
	issue := &doc.Issue{} // a folder that has lost its last article can be given another
	if edition, err := d.live.Checked(ctx); err == nil {
		issue = edition.Issue()
	}
	if err := ctx.Err(); err != nil {
		return err
	}
	d.mutex.Lock()
	defer d.mutex.Unlock()
	return work(checkedDesk{d, issue})
}

// withoutProofs is for a reading whose problems the live issue will prove later.
func withoutProofs(ctx context.Context) context.Context {
	ctx, _ = stipulation.NewBacklog(ctx, func() {}).Begin(ctx)
	return ctx
}

// tryReading checks a file as it would be if the files of some options were written.
func (d *Desk) tryReading(ctx context.Context, name string, options article.Options) (*doc.Issue, error) {
	document, err := article.LoadContext(withoutProofs(ctx), d.folder.path(name), options)
	if err != nil {
		return nil, err
	}
	return doc.Open((*doc.Sealed)(document)), nil
}

// readingOf gives the options for a file that is read alone, among other files, in the code page that the issue names.
func (d *Desk) readingOf(files source.Overlay) article.Options {
	d.mutex.Lock()
	defer d.mutex.Unlock()
	options, named := d.options.Reading, d.settings().Get("encoding")
	options.Files = files
	if _, err := source.ParseEncoding(named); err == nil {
		options.Encoding = cmp.Or(named, options.Encoding)
	}
	return options
}
