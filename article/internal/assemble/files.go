package assemble

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/boardpress/boardpress/article/internal/read"
	"github.com/boardpress/boardpress/article/internal/read/folder"
	"github.com/boardpress/boardpress/article/internal/read/settings"
	"github.com/boardpress/boardpress/internal/base/diag"
	"github.com/boardpress/boardpress/internal/base/inifile"
	"github.com/boardpress/boardpress/internal/base/source"
	"github.com/boardpress/boardpress/internal/base/syntax"
	"github.com/boardpress/boardpress/rules"
)

const maxArticles = 2000

// findSettings returns the path of the folder's issue.yaml, or "".
func (a *assembly) findSettings() string {
	names, _ := a.Folder.List() // entries reports a folder that cannot be listed
	for _, wanted := range []string{"issue.yaml", "issue.yml"} {
		if i := slices.IndexFunc(names, func(name string) bool { return strings.EqualFold(name, wanted) }); i >= 0 {
			return a.Folder.Anywhere(names[i])
		}
	}
	return ""
}

// readSettings reads issue.yaml, if there is a path to it, and the variants that it names.
func (a *assembly) readSettings(path string) error {
	a.Variants = a.givenVariants
	if path == "" {
		return nil
	}
	file, err := a.settingsFiles.ReadText(path, folder.Text)
	if err != nil {
		return a.reportEntry(entry{path: path}, err)
	}
	a.Encoding = cmp.Or(settings.EncodingOf(file), a.Encoding)
	a.yaml = file.In(a.Encoding)
	a.useSettings(settings.ReadIssue(a.yaml, a.openTheme))
	return nil
}

func (a *assembly) useSettings(issue *settings.Issue, faults []diag.Diagnostic) {
	a.Issue, a.faults = issue, append(a.faults, faults...)
	a.faults = append(a.faults, diag.OfEncoding(a.yaml.Name, a.yaml.Uncertain)...)
	variants := a.givenVariants()
	for _, name := range a.Issue.VariantFiles {
		named, section, isINI := inifile.Split(name.Text)
		path := a.Folder.Anywhere(named)
		file, err := a.settingsFiles.ReadText(path, folder.Text)
		if err != nil {
			_ = a.reportEntry(entry{path: path, name: name}, err) // nil, as it has a name
			continue
		}
		file = file.In(a.Encoding)
		if isINI && section == "" {
			section = firstPlayable(file)
		}
		variant, faults := rules.ReadDefinition(inifile.Join(path, section), []byte(file.Text), variants...)
		a.faults = append(a.faults, diag.OfEncoding(path, file.Uncertain)...)
		a.faults = append(a.faults, faults...)
		if variant != nil {
			variants = append(variants, variant)
		}
	}
	a.Variants = func() []*rules.Variant { return variants }
}

// firstPlayable chooses a section to stand for a whole variants.ini, since the others are found
// through it. If none can be played it chooses the first, whose faults then say why.
func firstPlayable(file *source.File) string {
	sections := inifile.Parse(file.Text)
	if len(sections) == 0 {
		return ""
	}
	i := slices.IndexFunc(sections, func(s inifile.Section) bool {
		v, _ := rules.ReadDefinition(inifile.Join(file.Name, s.Name.Text), []byte(file.Text))
		return v != nil
	})
	return sections[max(i, 0)].Name.Text
}

// givenVariants lets articles name the default variant, which may be a user's own.
func (a *assembly) givenVariants() []*rules.Variant { return []*rules.Variant{a.Variant} }

// neighbouringVariants lets an article that is checked alone name the variants
// of the issue that it lies in. Their faults are that issue's.
func (a *assembly) neighbouringVariants() []*rules.Variant {
	issue := &assembly{Setting: a.Setting, settingsFiles: a.settingsFiles}
	_ = issue.readSettings(a.Folder.Anywhere("issue.yaml")) // mostly there is none
	return issue.Variants()
}

// entry is an article to be read.
type entry struct {
	path       string
	name       syntax.Value // in issue.yaml, if it is named there
	isColophon bool
}

func (a *assembly) entries() ([]entry, error) {
	if a.alone {
		return []entry{{path: a.path}}, nil
	}
	found, err := a.articlesInFolder()
	if err != nil {
		return nil, err
	}
	var entries []entry
	listed := map[string]bool{}
	add := func(e entry) {
		if listed[e.path] {
			a.reportAt(e.name.Span, diag.BadValue, "%s is listed twice", e.name.Text)
			return
		}
		listed[e.path] = true
		if _, err := read.FormatOf(cmp.Or(e.name.Text, e.path)); err == nil {
			entries = append(entries, e)
		} else {
			a.reportAt(e.name.Span, diag.BadValue, "%v", err)
		}
	}
	for _, name := range a.Issue.ArticleFiles {
		add(entry{path: a.Folder.Anywhere(name.Text), name: name})
	}
	colophon := entry{a.Folder.Anywhere(a.Issue.ColophonFile.Text), a.Issue.ColophonFile, true}
	if a.Issue.ArticleFiles == nil {
		for _, name := range found {
			// Nobody has vouched for these, so a link must not lead out of the folder.
			if path, err := a.Folder.Inside(a.Folder.Anywhere(name), name); err != nil {
				a.faults = append(a.faults, folder.Fault(source.New(a.Folder.Anywhere(name), ""), source.Span{}, err))
			} else if path != colophon.path && !a.isBound(path) {
				add(entry{path: path})
			}
		}
	}
	if colophon.name.Text != "" {
		add(colophon)
	}
	switch {
	case len(entries) > maxArticles:
		return nil, fmt.Errorf("%s has more than the limit of %d articles", a.path, maxArticles)
	case len(entries) == 0 && a.yaml == nil && len(a.faults) == 0:
		if others := a.untakenFiles(); len(others) > 0 {
			return nil, fmt.Errorf("%s has no issue.yaml, and no .md or .pgn file; name %s itself, or list it under `articles` in issue.yaml", a.path, others[0])
		}
		return nil, fmt.Errorf("%s has no issue.yaml, and no .md or .pgn file", a.path)
	}
	return entries, nil
}

// isBound reports whether a file in a volume's folder is an article of one of its issues.
func (a *assembly) isBound(path string) bool {
	return slices.ContainsFunc(a.bound, func(bound *assembly) bool { return bound.checked[path].Article != nil })
}

// articlesInFolder returns the names of the folder's Markdown and PGN files,
// but for hidden files and editors' lock files.
func (a *assembly) articlesInFolder() ([]string, error) {
	names, err := a.Folder.List()
	names = slices.DeleteFunc(names, func(name string) bool { return isHidden(name) || !isTakenUnlisted(name) })
	slices.SortStableFunc(names, func(a, b string) int { return cmp.Compare(sortKey(a), sortKey(b)) })
	return names, err
}

// sortKey orders names as a file manager does: in any letter case, and 2 before 10.
func sortKey(name string) string {
	const width = 20
	var key strings.Builder
	for rest := strings.ToLower(source.Composed(name)); rest != ""; {
		digits := len(rest) - len(strings.TrimLeft(rest, "0123456789"))
		if digits > 0 {
			key.WriteString(strings.Repeat("0", max(width-digits, 0)))
		}
		key.WriteString(rest[:max(digits, 1)])
		rest = rest[max(digits, 1):]
	}
	return key.String()
}

// reportEntry reports a file that could not be read, or returns the error if nothing can go on without it.
func (a *assembly) reportEntry(e entry, err error) error {
	if fault, ok := folder.FaultOfContent(e.path, err); ok {
		a.faults = append(a.faults, fault)
	} else if e.name.Text != "" {
		a.reportFile(e.name, err)
	} else {
		return err
	}
	return nil
}

func (a *assembly) reportFile(name syntax.Value, err error) {
	a.faults = append(a.faults, folder.Fault(a.yaml, name.Span, err))
}

// reportAt records a fault in issue.yaml.
func (a *assembly) reportAt(span source.Span, code diag.Code, format string, args ...any) *diag.Diagnostic {
	return diag.Append(&a.faults, diag.At(a.yaml, span, code, format, args...))
}

// reportUnlisted notes the files that issue.yaml may have forgotten.
func (a *assembly) reportUnlisted() {
	if a.Issue.ArticleFiles == nil && !a.alone {
		a.reportUntaken()
	}
	if len(a.Issue.ArticleFiles) == 0 {
		return
	}
	names, _ := a.articlesInFolder()
	paths := a.Folder.Paths()
	for _, name := range names {
		_, listed := slices.BinarySearch(paths, a.Folder.Anywhere(name))
		if !listed && !a.isBound(a.Folder.Anywhere(name)) && source.IsMarkdown(name) && !isReadme(name) {
			a.reportAt(a.Issue.ArticleFiles[0].Span, diag.UnlistedArticle, "%s is not among the articles, so it is not printed", name)
		}
	}
}
