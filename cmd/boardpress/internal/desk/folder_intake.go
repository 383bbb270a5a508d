package desk

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"io"
	"net/http"
	"path"
	"slices"
	"strings"

	"github.com/boardpress/boardpress/article"
	"github.com/boardpress/boardpress/internal/base/diag"
	"github.com/boardpress/boardpress/internal/base/source"
	"github.com/boardpress/boardpress/internal/doc"
	"github.com/boardpress/boardpress/internal/draw/picture"
)

// originalsFolder has contributions as they were sent. A folder's articles are never looked for there.
const originalsFolder = "originals"

// An arrival is a file on its way into the issue. Nothing is written until all of it has been read.
type arrival struct {
	Name      string   `json:"name"` // of the article or the picture that it has become
	IsPicture bool     `json:"isPicture"`
	Original  string   `json:"original"` // where it is kept, if it was converted
	Remarks   []string `json:"remarks"`

	sent     string // its own name
	content  []byte
	inFolder bool              // it lies there already, and stays
	files    map[string][]byte // to be written
}

// upload takes in a file that was dropped or chosen.
func (d *Desk) upload(w http.ResponseWriter, r *http.Request) error {
	content, err := io.ReadAll(r.Body)
	if err != nil {
		return err
	}
	name := path.Base(strings.ReplaceAll(r.URL.Query().Get("name"), `\`, "/"))
	a := &arrival{sent: safeStem(stemOf(name)) + path.Ext(name), content: content}
	if err := d.takeIn(r.Context(), a); err != nil {
		return err
	}
	sendJSON(w, http.StatusOK, a)
	return nil
}

// include makes an article of a file in the folder. If it is one already, a copy in Markdown takes its place.
func (d *Desk) include(ctx context.Context, f fileName) (*arrival, error) {
	content, found, err := d.folder.read(f.Name)
	if err != nil {
		return nil, err
	}
	if found == absent {
		return nil, refuse(http.StatusNotFound, "There is no file called %s.", f.Name)
	}
	a := &arrival{sent: f.Name, content: content, inFolder: true}
	return a, d.takeIn(ctx, a)
}

func (d *Desk) takeIn(ctx context.Context, a *arrival) error {
	a.Remarks, a.files = []string{}, map[string][]byte{}
	if len(bytes.TrimSpace(a.content)) == 0 {
		return refuse(http.StatusUnprocessableEntity, "%s is empty.", a.sent)
	}
	switch {
	case isPicture(a.sent):
		return d.takePicture(ctx, a)
	case isResults(a.sent), source.HasExtension(a.sent, ".txt") && looksLikeTRF(a.content):
		return d.takeResults(ctx, a)
	case printsAsItIs(a.sent), isContribution(a.sent):
		return d.takeArticle(ctx, a)
	case source.HasExtension(a.sent, ".xlsx", ".xls", ".ods", ".numbers"):
		return refuse(http.StatusUnprocessableEntity, "%s is a spreadsheet. Save it as CSV, and add that.", a.sent)
	}
	return refuse(http.StatusUnprocessableEntity, "%s %s.", a.sent, cmp.Or(source.AdviceOnName(a.sent),
		"is not a kind of file that can be added. Those are Word (.docx), OpenDocument, HTML, text, Markdown, PGN, KIF, TRF, CSV and pictures such as JPEG and PNG"))
}

// looksLikeTRF goes by a player's line, since pairing programs often end the name with .txt.
func looksLikeTRF(content []byte) bool { return bytes.Contains(content, []byte("\n001  ")) }

// keepAs finds the file a name like one that is wanted, unless it has a place.
func (a *arrival) keepAs(c checkedDesk, wanted string) string {
	if a.inFolder {
		return a.sent
	}
	if there, _, _ := c.folder.read(wanted); !printsAsItIs(wanted) && bytes.Equal(there, a.content) {
		return wanted // it was added before
	}
	name := c.freeName(wanted)
	a.files[name] = a.content
	return name
}

func (d *Desk) takePicture(ctx context.Context, a *arrival) error {
	read, err := picture.Read(a.content)
	if err != nil {
		return refuse(http.StatusUnprocessableEntity, "%s cannot be printed: %v.", a.sent, err)
	}
	if source.HasExtension(a.sent, ".pdf") {
		a.Remarks = append(a.Remarks, "A PDF is printed as a picture of its first page. To have its text as an article, ask for the file that it was made from.")
	}
	if read.Caveat != "" {
		a.Remarks = append(a.Remarks, fmt.Sprintf("%s %s.", a.sent, read.Caveat))
	}
	return d.whileChecked(ctx, func(c checkedDesk) error {
		a.Name, a.IsPicture = a.keepAs(c, a.sent), true
		return c.writeAll(a.files, nil)
	})
}

func (d *Desk) takeResults(ctx context.Context, a *arrival) error {
	block := func(name string) []byte { return []byte("```crosstable\nfile: " + name + "\n```\n") }
	const trial = "results.md"
	issue, err := d.tryReading(ctx, trial, d.readingOf(source.Overlay{d.folder.path(trial): block(a.sent), d.folder.path(a.sent): a.content}))
	if err != nil || len(issue.Report.Standings) == 0 {
		return d.unreadable(a, issue, err)
	}
	title := titleFrom(stemOf(a.sent))
	for _, b := range issue.Articles[0].Blocks {
		if standings, ok := b.(*doc.Standings); ok {
			title = cmp.Or(standings.Event, title)
		}
	}
	front, err := newArticle{Title: title}.markdown()
	if err != nil {
		return err
	}
	return d.whileChecked(ctx, func(c checkedDesk) error {
		a.Name = c.freeName(stemForArticle(stemOf(a.sent)) + ".md")
		a.files[a.Name] = append(front, block(a.keepAs(c, a.sent))...)
		return c.writeAll(a.files, c.listing(a.Name))
	})
}

// takeArticle lists Markdown and games as they are, and imports any other.
func (d *Desk) takeArticle(ctx context.Context, a *arrival) error {
	reading := d.readingOf(source.Overlay{d.folder.path(a.sent): a.content})
	issue, err := d.tryReading(ctx, a.sent, reading)
	holdsGames := source.HoldsGames(reading.Files, d.folder.path(a.sent))
	if err != nil || len(issue.Articles) == 0 || holdsGames && !hasGames(issue.Report, a.content) {
		return d.unreadable(a, issue, err)
	}
	var isListed, isDone bool
	stem, beside := stemForArticle(stemOf(a.sent)), strings.TrimSuffix(a.sent, path.Ext(a.sent))+".md"
	err = d.whileChecked(ctx, func(c checkedDesk) error {
		s := c.settings()
		isListed = a.inFolder && (c.indexIn(c.order(s), a.sent) >= 0 || c.nameOf(s.Get("colophon")) == a.sent)
		switch {
		case source.IsMarkdown(a.sent):
			a.Name, isDone = a.keepAs(c, stem+".md"), true
		case source.HasKIFName(a.sent) && !isListed:
			a.Name, isDone = a.keepAs(c, stem+strings.ToLower(path.Ext(a.sent))), true
		case holdsGames && !isListed:
			a.Name, isDone = a.keepAs(c, stem+".pgn"), true
		case a.inFolder && c.drafts[a.sent] != nil:
			return refuse(http.StatusConflict, "Save %s first.", a.sent)
		case isListed && !c.isTaken(beside): // so it has the same id
			a.Name = beside
		default:
			a.Name = c.freeName(stem + ".md")
		}
		if !isDone {
			return nil
		}
		return c.writeAll(a.files, c.listing(a.Name))
	})
	if err != nil || isDone {
		return err
	}
	return d.convert(ctx, a, issue, reading, isListed)
}

// hasGames takes games with any faults, if they have a tag or one good move to tell them from other text.
func hasGames(r diag.Report, content []byte) bool {
	return slices.ContainsFunc(r.Games, func(g diag.Game) bool { return g.Plies > 0 }) ||
		len(r.Games) > 0 && slices.ContainsFunc(strings.Split(string(content), "\n"), source.IsTagLine)
}

// convert imports a contribution, while typing goes on.
func (d *Desk) convert(ctx context.Context, a *arrival, issue *doc.Issue, reading article.Options, isListed bool) error {
	made, err := d.options.Tools.Import(withoutProofs(ctx), issue, reading, d.folder.path(a.Name))
	if err != nil || made.Files == nil {
		return d.unreadable(a, &doc.Issue{Report: diag.Report{Diagnostics: made.Lost}}, err)
	}
	for _, lost := range made.Lost {
		a.Remarks = append(a.Remarks, d.describeFault(lost))
	}
	if remark, _, _ := strings.Cut(made.Remark, ";"); remark != "" { // what follows is for a terminal
		a.Remarks = append(a.Remarks, a.Name+": "+remark)
	}
	for file, content := range made.Files {
		a.files[d.live.Name(file)] = content
	}
	return d.whileChecked(ctx, func(c checkedDesk) error {
		a.Original = a.keepAs(c, path.Join(originalsFolder, a.sent))
		if isListed {
			return c.writeAll(a.files, c.replacing(a.sent, a.Name, stemOf(a.sent) != stemOf(a.Name)))
		}
		return c.writeAll(a.files, c.listing(a.Name))
	})
}

// unreadable gives the first error that a trial found.
func (d *Desk) unreadable(a *arrival, issue *doc.Issue, err error) error {
	cause := "there is nothing in it to print"
	if err != nil {
		cause = err.Error()
	} else if i := slices.IndexFunc(issue.Report.Diagnostics, func(f diag.Diagnostic) bool { return f.Severity == diag.Error }); i >= 0 {
		cause = issue.Report.Diagnostics[i].Message
	}
	if rest, named := strings.CutPrefix(d.live.WithNames(cause), a.sent); named {
		cause = "it " + strings.TrimPrefix(strings.TrimLeft(rest, ": "), "it ")
	}
	return refuse(http.StatusUnprocessableEntity, "%s was not added: %s.", a.sent, d.live.WithNames(cause))
}
