package assemble

import (
	"cmp"

	"github.com/boardpress/boardpress/article/internal/read/folder"
	"github.com/boardpress/boardpress/internal/base/diag"
	"github.com/boardpress/boardpress/internal/base/source"
	"github.com/boardpress/boardpress/internal/doc"
	"github.com/boardpress/boardpress/internal/theme"
)

// openTheme is a theme.Opener.
func (a *assembly) openTheme(named theme.File) *source.File {
	path := a.Folder.Anywhere(named.Path)
	file, err := a.settingsFiles.ReadText(path, folder.Text)
	if err != nil {
		a.faults = append(a.faults, folder.Fault(named.In, named.Name.Span, err))
		return nil
	}
	file = file.In(a.Encoding)
	a.faults = append(a.faults, diag.OfEncoding(path, file.Uncertain)...)
	return file
}

// readFonts reads the files of each face. Those that issue.yaml names override the theme's.
func (a *assembly) readFonts() {
	var families [theme.Faces]theme.Family
	if a.Issue.Theme != nil {
		families = a.Issue.Theme.Fonts
	}
	if len(a.Issue.FontFiles) > 0 {
		families[theme.TextFace] = theme.Family{}
	}
	for _, name := range a.Issue.FontFiles {
		own := &families[theme.TextFace]
		own.Files = append(own.Files, theme.File{In: a.yaml, Name: name, Path: name.Text})
	}
	text := &a.Issue.Text
	for face, to := range [...]*[]doc.FontFile{&text.Fonts, &text.HeadingFonts, &text.LabelFonts} {
		// A theme that is another issue's comes with its fonts.
		if a.themeOwner == nil || face == int(theme.TextFace) && len(a.Issue.FontFiles) > 0 {
			text.Kinds[face], *to = families[face].Kind, a.readFamily(families[face].Files)
		}
	}
}

// readFamily returns all the fonts, or none.
func (a *assembly) readFamily(files []theme.File) []doc.FontFile {
	var fonts []doc.FontFile
	for _, named := range files {
		if data, err := a.Folder.Read(a.Folder.Anywhere(named.Path), folder.Binary); err != nil {
			a.faults = append(a.faults, folder.Fault(named.In, named.Name.Span, err))
		} else {
			fonts = append(fonts, doc.FontFile{Data: data, Place: named.In.Place(named.Name.Span.Start)})
		}
	}
	if len(fonts) < len(files) {
		return nil
	}
	return fonts
}

// logo returns the theme's, or nil.
func (a *assembly) logo() *doc.Picture {
	if a.Issue.Theme == nil || a.Issue.Theme.Logo.In == nil {
		return nil
	}
	named := a.Issue.Theme.Logo
	picture := &doc.Picture{}
	picture.Source = doc.Source{File: named.In, Span: named.Name.Span}
	picture.Caption = doc.Plain(picture.Source, a.Issue.Title) // to be read aloud
	files := cmp.Or(a.themeOwner, a).Folder
	if err := files.ReadPicture(files.Anywhere(named.Path), picture); err != nil {
		a.faults = append(a.faults, folder.Fault(named.In, named.Name.Span, err))
	}
	return picture
}
