package desk

import (
	"net/http"
	"path"
	"slices"
	"strings"

	"github.com/boardpress/boardpress/cmd/boardpress/internal/yamledit"
	"github.com/boardpress/boardpress/internal/base/diag"
	"github.com/boardpress/boardpress/internal/base/source"
	"github.com/boardpress/boardpress/internal/doc"
)

// A shelf is the folder's files, sorted by what they are to the issue.
type shelf struct {
	Articles []shelved `json:"articles"`
	Unlisted []shelved `json:"unlisted"` // what could be an article
	Others   []shelved `json:"others"`
	Settings string    `json:"settings"` // the name of issue.yaml
}

type shelved struct {
	Name  string `json:"name"`
	Title string `json:"title"`
	// Typed is the title with its markup.
	Typed    string      `json:"typed"`
	Role     shelvedRole `json:"role"`
	Errors   int         `json:"errors"`
	Notes    int         `json:"notes"`
	Faults   int         `json:"faults"` // errors and notes included
	IsAbsent bool        `json:"isAbsent"`
}

type shelvedRole string

const (
	roleMarkdown shelvedRole = "markdown"
	roleAsSent   shelvedRole = "as-sent" // an article in any other format
	roleColophon shelvedRole = "colophon"
	roleOutside  shelvedRole = "outside"
	roleIssues   shelvedRole = "issues" // their place among a volume's articles
	rolePicture  shelvedRole = "picture"
	roleAddable  shelvedRole = "addable"
)

// A fileName is the request or the answer of a call about one file.
type fileName struct {
	Name string `json:"name"`
}

// order returns the articles as issue.yaml writes them, or would if it had a list.
func (c checkedDesk) order(s *settingsText) []string {
	if s.Has("articles") {
		return s.List("articles")
	}
	var names []string
	for _, a := range c.issue.Articles {
		if !a.Unasked {
			names = append(names, c.live.Name(a.File))
		}
	}
	for _, name := range c.folder.list(".") { // those that cannot be read
		if printsAsItIs(name) && !isLockFile(name) && !slices.Contains(names, name) && name != c.nameOf(s.Get("colophon")) {
			names = append(names, name)
		}
	}
	return names
}

func (c checkedDesk) indexIn(order []string, name string) int {
	return slices.IndexFunc(order, func(written string) bool { return c.nameOf(written) == name })
}

// articleIn returns what the check made of a file, which may be nothing.
func (c checkedDesk) articleIn(name string) *doc.Article {
	for _, a := range append(slices.Clip(c.issue.Articles), c.issue.Colophon) {
		if a != nil && a.File == c.live.Path(name) {
			return a
		}
	}
	return &doc.Article{}
}

func (c checkedDesk) listArticles(nothing) (shelf, error) {
	s := c.settings()
	all := shelf{Articles: []shelved{}, Unlisted: []shelved{}, Others: []shelved{}, Settings: c.settingsName()}
	listed, stems := map[string]bool{}, map[string]bool{}
	written := c.order(s)
	if s.Has("colophon") {
		written = append(written, s.Get("colophon"))
	}
	for _, each := range written {
		if file := c.describeArticle(c.nameOf(each), s); !listed[file.Name] {
			all.Articles = append(all.Articles, file)
			listed[file.Name], stems[stemForArticle(stemOf(file.Name))] = true, true
		}
	}
	for _, name := range c.names() {
		if listed[name] || isLockFile(name) {
			continue
		}
		file := c.describeFile(name)
		// One with an article's name is probably what that was made from.
		isSpent := !source.IsMarkdown(name) && stems[stemForArticle(stemOf(name))] || slices.Contains(c.issue.Files, c.live.Path(name))
		if file.Role == roleAddable && path.Dir(name) == "." && !isSpent && !strings.EqualFold(stemOf(name), "readme") {
			all.Unlisted = append(all.Unlisted, file)
		} else {
			all.Others = append(all.Others, file)
		}
	}
	return all, nil
}

func (c checkedDesk) describeFile(name string) shelved {
	file, own := shelved{Name: name}, c.live.Path(name)
	for _, fault := range c.issue.Report.Diagnostics {
		if fault.File != own {
			continue
		}
		file.Faults++
		switch fault.Severity {
		case diag.Error:
			file.Errors++
		case diag.Note:
			file.Notes++
		}
	}
	if isPicture(name) {
		file.Role = rolePicture
	} else if printsAsItIs(name) || isContribution(name) || isResults(name) {
		file.Role = roleAddable
	}
	return file
}

func (c checkedDesk) describeArticle(name string, s *settingsText) shelved {
	file, a := c.describeFile(name), c.articleIn(name)
	file.Title, file.Role = a.Title.Prose(), roleAsSent
	switch _, err := c.folder.resolve(name); {
	case s.Has("issues") && strings.EqualFold(name, "issues"):
		return shelved{Name: name, Title: "The bound issues", Role: roleIssues}
	case err != nil:
		file.Role = roleOutside
		return file
	case name == c.nameOf(s.Get("colophon")):
		file.Role = roleColophon
	case source.IsMarkdown(name):
		file.Role = roleMarkdown
	}
	file.IsAbsent = !c.folder.has(name) && c.drafts[name] == nil
	if len(a.Title) > 0 && a.Title[0].File != nil && source.IsMarkdown(name) {
		file.Typed = typedTitle(a.Title[0].File.Text)
	}
	return file
}

type newArticle struct {
	Title  string `json:"title"`
	Author string `json:"author"`
}

func (n newArticle) markdown() ([]byte, error) {
	front, err := yamledit.Set("", "title", source.OneLine(n.Title))
	if err == nil {
		front, err = yamledit.Set(front, "author", source.OneLine(n.Author))
	}
	return []byte("---\n" + front + "---\n\n"), err
}

func (c checkedDesk) addArticle(n newArticle) (fileName, error) {
	if strings.TrimSpace(n.Title) == "" {
		return fileName{}, refuse(http.StatusUnprocessableEntity, "Give the article a title. It can be changed later.")
	}
	name := c.freeName(stemForArticle(n.Title) + ".md")
	content, err := n.markdown()
	if err == nil {
		err = c.writeAll(map[string][]byte{name: content}, c.listing(name))
	}
	return fileName{name}, err
}

// listing is the change that puts an article last, unless it is listed.
func (c checkedDesk) listing(name string) func(*settingsText) {
	return func(s *settingsText) {
		order := c.order(s)
		if i := c.indexIn(order, name); i < 0 {
			s.setList("articles", append(order, name))
		} else if !s.Has("articles") {
			s.setList("articles", append(slices.Delete(order, i, i+1), name))
		}
	}
}

// writeAll writes new files and changes issue.yaml, or else does neither.
func (d *Desk) writeAll(files map[string][]byte, change func(*settingsText)) (err error) {
	var made []string
	defer func() {
		for _, name := range slices.Backward(made) {
			if err != nil {
				_ = d.folder.root.Remove(name) // the first failure is the one to report
			}
		}
	}()
	for name, content := range files {
		if dir := path.Dir(name); !d.folder.has(dir) {
			made = append(made, dir)
		}
		if err := d.folder.write(name, content, absent); err != nil {
			return err
		}
		made = append(made, name)
	}
	if change == nil {
		return nil
	}
	return d.changeSettings(change)
}

// A moving puts an article before another, or else last.
type moving struct {
	Name   string `json:"name"`
	Before string `json:"before"`
}

func (c checkedDesk) moveArticle(m moving) (nothing, error) {
	if order := c.order(c.settings()); c.indexIn(order, m.Name) < 0 || m.Before != "" && c.indexIn(order, m.Before) < 0 {
		return nothing{}, refuse(http.StatusConflict, "The list of articles has changed meanwhile, so nothing was moved.")
	}
	return nothing{}, c.changeSettings(func(s *settingsText) {
		order := c.order(s)
		from := c.indexIn(order, m.Name)
		if from < 0 { // it is only in the unsaved text
			return
		}
		written := order[from]
		order = slices.Delete(order, from, from+1)
		to := c.indexIn(order, m.Before)
		if to < 0 {
			to = len(order)
		}
		s.setList("articles", slices.Insert(order, to, written))
	})
}
