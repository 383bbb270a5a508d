// Package read turns an article's file into a syntax tree, whatever its format.
package read

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"slices"

	"github.com/boardpress/boardpress/article/internal/read/folder"
	"github.com/boardpress/boardpress/article/internal/read/markdown"
	"github.com/boardpress/boardpress/article/internal/read/office"
	"github.com/boardpress/boardpress/article/internal/read/plain"
	"github.com/boardpress/boardpress/article/internal/read/settings"
	"github.com/boardpress/boardpress/article/internal/read/webpage"
	"github.com/boardpress/boardpress/internal/base/diag"
	"github.com/boardpress/boardpress/internal/base/source"
	"github.com/boardpress/boardpress/internal/base/syntax"
)

// Format is a kind of file that an article may be.
type Format struct {
	Limit folder.Limit
	has   func(path string) bool
	open  opener
}

type (
	opener     func(name string, raw []byte, issue *settings.Issue, encoding source.Encoding) (*Manuscript, error)
	textOpener func(*source.File, *settings.Issue, source.Encoding) *Manuscript
)

// Markdown is also the format of an article that has no file.
var Markdown = Format{folder.Text, source.IsMarkdown, decoding(openMarkdown)}

var formats = []Format{
	Markdown,
	{folder.PGN, source.IsPGN, decoding(openGamesOrProse)},
	{folder.Page, source.IsWebPage, decoding(openWebPage)},
	{folder.Binary, source.IsOffice, openOffice},
}

// FormatOf goes by a file's name.
func FormatOf(name string) (Format, error) {
	if i := slices.IndexFunc(formats, func(f Format) bool { return f.has(name) }); i >= 0 {
		return formats[i], nil
	}
	if advice := source.AdviceOnName(name); advice != "" {
		return Format{}, fmt.Errorf("%s %s", name, advice)
	}
	return Format{}, fmt.Errorf("%s is not an article: its name should end in .md, .pgn, .kif, .txt, .html, .docx or .odt", name)
}

// Manuscript is an article of which only the front matter may have been read.
// That says what its moves look like, which Parse must be told.
type Manuscript struct {
	File  *source.File
	Front settings.FrontMatter

	faults []diag.Diagnostic
	body   func(isMove func(string) bool) *syntax.Document
}

// Open reads a file's front matter, or fails with a *folder.Error. encoding is
// the code page of a file that is not Unicode and names none.
func (f Format) Open(name string, raw []byte, issue *settings.Issue, encoding source.Encoding) (*Manuscript, error) {
	if advice := source.AdviceOnContent(raw); advice != "" {
		return nil, &folder.Error{Code: diag.NotText, Message: filepath.Base(name) + " " + advice}
	}
	return f.open(name, raw, issue, encoding)
}

// Parse reads the rest. isMove reports whether a text starts with a move.
func (m *Manuscript) Parse(isMove func(string) bool) *syntax.Document {
	tree := m.body(isMove)
	tree.Diagnostics = slices.Concat(diag.OfEncoding(m.File.Name, m.File.Uncertain), m.faults, tree.Diagnostics)
	return tree
}

func decoding(open textOpener) opener {
	return func(name string, raw []byte, issue *settings.Issue, encoding source.Encoding) (*Manuscript, error) {
		file, err := folder.Decode(name, raw)
		if err != nil {
			return nil, err
		}
		return open(file, issue, encoding), nil
	}
}

func openMarkdown(file *source.File, issue *settings.Issue, encoding source.Encoding) *Manuscript {
	m := &Manuscript{}
	m.Front, m.faults = settings.ReadFrontMatter(file, issue)
	encoding = cmp.Or(m.Front.Encoding, encoding)
	m.File = file.In(encoding)
	if m.File != file {
		m.Front, m.faults = settings.ReadFrontMatter(m.File, issue)
	}
	m.Front.Encoding = encoding
	m.body = func(isMove func(string) bool) *syntax.Document { return markdown.Read(m.File, m.Front, isMove) }
	return m
}

func openGamesOrProse(file *source.File, issue *settings.Issue, encoding source.Encoding) *Manuscript {
	if source.IsGames(file.Name) || !source.IsProse(file.Text) {
		return Games(file, issue, encoding)
	}
	file = file.In(encoding)
	return whole(file, plain.Read(file), issue, encoding)
}

// Games opens a file of PGN or of bare moves.
func Games(file *source.File, issue *settings.Issue, encoding source.Encoding) *Manuscript {
	file = file.In(encoding)
	games := &syntax.PGN{Extent: syntax.Extent{Span: source.Span{End: len(file.Text)}}}
	return whole(file, &syntax.Document{Blocks: []syntax.Block{games}}, issue, encoding)
}

func openWebPage(file *source.File, issue *settings.Issue, encoding source.Encoding) *Manuscript {
	file = file.In(cmp.Or(source.DeclaredEncoding(file.Text), encoding))
	return whole(file, webpage.Read(file), issue, encoding)
}

func openOffice(name string, raw []byte, issue *settings.Issue, encoding source.Encoding) (*Manuscript, error) {
	file, tree, err := office.Read(name, raw)
	if err != nil {
		failure := &folder.Error{Code: diag.NotText, Message: fmt.Sprintf("%s %v", filepath.Base(name), err)}
		if errors.Is(err, office.ErrTooLarge) {
			failure.Code = diag.Limit
		}
		return nil, failure
	}
	return whole(file, tree, issue, encoding), nil
}

// whole makes a manuscript of a file that has no front matter, and has been read.
func whole(file *source.File, tree *syntax.Document, issue *settings.Issue, encoding source.Encoding) *Manuscript {
	m := &Manuscript{File: file, body: func(func(string) bool) *syntax.Document { return tree }}
	m.Front, m.faults = settings.NoFrontMatter(file, issue)
	m.Front.Encoding = encoding
	m.Front.SetLanguage(tree.Language)
	return m
}
