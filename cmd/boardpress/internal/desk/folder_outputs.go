package desk

import (
	"archive/zip"
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"mime/multipart"
	"net/http"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/boardpress/boardpress/internal/base/diag"
	"github.com/boardpress/boardpress/internal/base/source"
)

// Output is one thing to make of the issue, in the words of the commands' flags.
type Output struct {
	Format         string // pdf, html, epub or png
	Profile        string
	Booklet, Draft bool
	ending         string // of its file's name
}

func outputCalled(kind string) (o Output, known bool) {
	o, known = map[string]Output{
		"print":   {Format: "pdf", Profile: "print", ending: ".pdf"},
		"e-mail":  {Format: "pdf", Profile: "screen", ending: "-e-mail.pdf"},
		"booklet": {Format: "pdf", Profile: "print", Booklet: true, ending: "-booklet.pdf"},
		"website": {Format: "html", ending: "-website.zip"},
		"e-book":  {Format: "epub", ending: ".epub"},
		"images":  {Format: "png", ending: "-diagrams.zip"},
	}[kind]
	return o, known
}

// An outcome goes to the browser with the file, if one was made.
type outcome struct {
	Name     string   `json:"name"`
	Size     string   `json:"size"`
	Errors   []string `json:"errors"`
	Warnings []string `json:"warnings"`
}

// output answers with a form that has an outcome and, unless errors stopped it, a file.
func (d *Desk) output(w http.ResponseWriter, r *http.Request) error {
	o, known := outputCalled(r.URL.Query().Get("kind"))
	if !known {
		return refuse(http.StatusNotFound, "There is no such output.")
	}
	o.Draft = r.URL.Query().Has("draft")
	result, content, err := d.makeOutput(r.Context(), o)
	if err != nil {
		return err
	}
	form := multipart.NewWriter(w)
	w.Header().Set("Content-Type", form.FormDataContentType())
	// A browser that has gone needs no answer.
	if part, err := form.CreateFormField("outcome"); err == nil {
		_ = json.NewEncoder(part).Encode(result)
	}
	if part, err := form.CreateFormFile("file", "file"); err == nil {
		_, _ = part.Write(content)
	}
	_ = form.Close()
	return nil
}

func (d *Desk) makeOutput(ctx context.Context, o Output) (result outcome, content []byte, err error) {
	d.mutex.Lock()
	unsaved := slices.Sorted(maps.Keys(d.drafts))
	d.mutex.Unlock()
	if len(unsaved) > 0 {
		return outcome{}, nil, refuse(http.StatusConflict, "Save %s first.", unsaved[0])
	}
	// Errors that are known need not wait for the proofs.
	edition, err := d.live.Checked(ctx)
	isStopped := func(faults []diag.Diagnostic) bool { return !o.Draft && diag.Count(faults, diag.Error) > 0 }
	if err == nil && !isStopped(edition.Issue().Report.Diagnostics) {
		edition, err = d.live.Proved(ctx)
	}
	if err != nil {
		return outcome{}, nil, err
	}
	issue := edition.Issue()
	faults := issue.Report.Diagnostics
	if isStopped(faults) {
		return d.outcomeOf(faults), nil, nil
	}
	more, write := d.options.Tools.Set(ctx, edition.Document, d.folder.dir, o)
	if err := ctx.Err(); err != nil {
		return outcome{}, nil, err
	}
	faults = slices.Concat(faults, more)
	result = d.outcomeOf(faults)
	if isStopped(faults) {
		return result, nil, nil
	}
	stem := stemForArticle(cmp.Or(issue.Title, filepath.Base(d.folder.dir)) + " " + issue.Number)
	if o.Draft {
		stem += "-draft"
	}
	result.Name = stem + o.ending
	result.Size, content, err = d.collect(result.Name, write)
	return result, content, err
}

func (d *Desk) outcomeOf(faults []diag.Diagnostic) outcome {
	result := outcome{Errors: []string{}, Warnings: []string{}}
	for _, fault := range faults {
		switch fault.Severity {
		case diag.Error:
			result.Errors = append(result.Errors, d.describeFault(fault))
		case diag.Warning:
			result.Warnings = append(result.Warnings, d.describeFault(fault))
		}
	}
	return result
}

func (d *Desk) describeFault(fault diag.Diagnostic) string {
	place, unit := d.live.Name(fault.File), "line"
	if source.IsOffice(place) {
		unit = "paragraph"
	}
	if fault.Line > 0 {
		place = fmt.Sprintf("%s, %s %d", place, unit, fault.Line)
	}
	return strings.TrimPrefix(place+": ", ".: ") + d.live.WithNames(fault.Message)
}

// collect has an output written in the desk's own folder, and takes it away: as a zip file, if it is a folder.
func (d *Desk) collect(name string, write Writer) (size string, content []byte, err error) {
	scratch := path.Join(ownFolder, scratchName())
	d.folder.makeOwnFolder()
	if err := d.folder.root.Mkdir(scratch, 0o777); err != nil {
		return "", nil, cannot("make", name, err)
	}
	defer d.folder.root.RemoveAll(scratch) //nolint:errcheck // it is hidden, and harms nothing
	inner, isFolder := strings.CutSuffix(name, ".zip")
	if size, err = write(d.folder.path(path.Join(scratch, inner))); err != nil {
		return "", nil, refuse(http.StatusUnprocessableEntity, "%s was not made: %s.", name, d.live.WithNames(err.Error()))
	}
	if !isFolder {
		content, err = d.folder.root.ReadFile(path.Join(scratch, inner))
		return size, content, cannot("make", name, err)
	}
	var zipped bytes.Buffer
	archive := zip.NewWriter(&zipped)
	files, err := fs.Sub(d.folder.root.FS(), path.Join(scratch, inner))
	if err == nil {
		err = errors.Join(archive.AddFS(files), archive.Close())
	}
	return size, zipped.Bytes(), cannot("make", name, err)
}
