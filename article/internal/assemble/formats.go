package assemble

import (
	"path/filepath"
	"slices"
	"strings"

	"github.com/boardpress/boardpress/article/internal/read"
	"github.com/boardpress/boardpress/internal/base/diag"
	"github.com/boardpress/boardpress/internal/base/source"
)

// suitToFormat fits a report on a web page or a word processor's file to what can be done there.
func suitToFormat(report *diag.Report, name string) {
	isOffice := source.IsOffice(name)
	if !isOffice && !source.IsWebPage(name) {
		return
	}
	reword := func(text *string) {
		if isOffice {
			*text = strings.ReplaceAll(*text, " on line ", " in paragraph ")
		}
		if strings.Contains(*text, "]{.") {
			*text = "after `boardpress import`, " + *text
		}
	}
	for i := range report.Explanations {
		reword(&report.Explanations[i].Reason)
	}
	for i := range report.Diagnostics {
		d := &report.Diagnostics[i]
		reword(&d.Message)
		for j := range d.Hints {
			reword(&d.Hints[j])
		}
		for j, fix := range d.Fixes {
			d.Fixes[j].Sure = fix.Sure && !isOffice && !strings.ContainsAny(fix.Old, "<>") // a tag must not be lost
		}
	}
}

// untakenFiles returns the names of the contributions that a folder with no
// list of articles does not take, and that no article names.
func (a *assembly) untakenFiles() []string {
	names, _ := a.Folder.List() // entries reports a folder that cannot be listed
	paths := a.Folder.Paths()
	return slices.DeleteFunc(names, func(name string) bool {
		_, err := read.FormatOf(name)
		_, named := slices.BinarySearch(paths, a.Folder.Anywhere(name))
		return err != nil && !source.HasExtension(name, ".doc", ".rtf") || named || a.isBound(a.Folder.Anywhere(name)) || isHidden(name) || isReadme(name) || isTakenUnlisted(name)
	})
}

func (a *assembly) reportUntaken() {
	for _, name := range a.untakenFiles() {
		fault := diag.AtPlace(source.Place{File: a.Folder.Anywhere(name)}, diag.UnlistedArticle,
			"%s is not printed: with no list of articles, a folder takes only its .md and .pgn files", name)
		fault.Hints = []string{"list it under `articles` in issue.yaml, or make Markdown of it with `boardpress import`"}
		if advice := source.AdviceOnName(name); advice != "" {
			fault.Hints = []string{"it " + advice}
		}
		a.faults = append(a.faults, fault)
	}
}

func isTakenUnlisted(name string) bool {
	return source.IsMarkdown(name) || source.IsGames(name)
}

// isHidden is also true of editors' lock files.
func isHidden(name string) bool { return strings.HasPrefix(name, ".") || strings.HasPrefix(name, "~$") }

func isReadme(name string) bool {
	return strings.EqualFold(strings.TrimSuffix(name, filepath.Ext(name)), "readme")
}
