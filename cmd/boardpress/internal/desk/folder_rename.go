package desk

import (
	"cmp"
	"errors"
	"net/http"
	"path"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/boardpress/boardpress/cmd/boardpress/internal/yamledit"
	"github.com/boardpress/boardpress/internal/base/frontmatter"
	"github.com/boardpress/boardpress/internal/base/source"
	"github.com/boardpress/boardpress/internal/doc"
)

// A renaming leaves alone what it has no words for.
type renaming struct {
	Name  string `json:"name"`
	Title string `json:"title"`
	Stem  string `json:"stem"` // of the file's new name
}

func (c checkedDesk) renameArticle(r renaming) (fileName, error) {
	to := r.Name
	if wanted := strings.TrimSpace(r.Stem); wanted != "" && wanted != stemOf(r.Name) {
		to = path.Join(path.Dir(r.Name), stemForArticle(strings.TrimSuffix(wanted, path.Ext(r.Name)))+path.Ext(r.Name))
	}
	if !c.folder.has(r.Name) {
		return fileName{}, refuse(http.StatusNotFound, "There is no file called %s.", r.Name)
	}
	if to != r.Name {
		if err := c.renameFile(r.Name, to); err != nil {
			return fileName{}, err
		}
	}
	if title := source.OneLine(r.Title); title != "" {
		return fileName{to}, c.changeArticle(to, func(text string) (string, error) { return retitled(text, title) })
	}
	return fileName{to}, nil
}

// renameFile writes a Markdown article's id into it, since links may lead there from other issues too.
func (c checkedDesk) renameFile(from, to string) error {
	id, isMarkdown := cmp.Or(c.articleIn(from).ID, doc.FoldID(stemOf(from))), source.IsMarkdown(from)
	change := c.replacing(from, to, !isMarkdown)
	trial := c.settings()
	change(trial)
	switch {
	case trial.err != nil:
		return c.offerTheText(trial.err)
	case c.isTaken(to) && !strings.EqualFold(from, to):
		return changedMeanwhile(to, absent)
	case isMarkdown:
		if err := c.changeArticle(from, func(text string) (string, error) { return withID(text, id) }); err != nil {
			return err
		}
	case c.freeName(to) != to && !strings.EqualFold(from, to):
		return refuse(http.StatusConflict, "Something else in the issue is called %s already.", stemOf(to))
	default:
		if other := cmp.Or(c.articleWith("#"+id), c.articleWith(path.Base(from))); other != "" {
			return refuse(http.StatusConflict, "%s refers to %s by that name, so it was not renamed.", other, from)
		}
	}
	if err := c.rename(from, to); err != nil {
		return err
	}
	if err := c.changeSettings(change); err != nil {
		return errors.Join(err, c.rename(to, from))
	}
	return nil
}

// articleWith returns the name of one that has some words, in any letter case.
func (c checkedDesk) articleWith(words string) string {
	fold := func(text string) string { return strings.ToLower(source.Composed(text)) }
	for _, name := range c.names() {
		if source.IsMarkdown(name) && strings.Contains(fold(c.guessedText(name)), fold(words)) {
			return name
		}
	}
	return ""
}

// replacing is the change that gives one file the places of another.
func (c checkedDesk) replacing(from, to string, idChanges bool) func(*settingsText) {
	order := c.order(c.settings()) // while the folder has only the first
	return func(s *settingsText) {
		own := slices.Clone(order)
		if s.Has("articles") {
			own = s.List("articles")
		}
		if i := c.indexIn(own, from); i >= 0 {
			own[i] = to
			s.setList("articles", own)
		}
		if c.nameOf(s.Get("colophon")) == from {
			s.set("colophon", to)
		}
		if teasers, i := c.teaserOf(s, from); i >= 0 && (idChanges || c.nameOf(teasers[i]) == from) {
			teasers[i] = to
			if idChanges {
				teasers[i] = stemOf(to)
			}
			s.setTeasers(teasers)
		}
	}
}

// teaserOf returns the teasers, and the index of an article's, which gives its id or its file.
func (c checkedDesk) teaserOf(s *settingsText, name string) ([]string, int) {
	teasers := s.List(teasersKey)
	for i, written := range teasers {
		if doc.FoldID(written) == c.articleIn(name).ID || c.nameOf(written) == name {
			return teasers, i
		}
	}
	return teasers, -1
}

func (d *Desk) changeArticle(name string, change func(text string) (string, error)) error {
	if !source.IsMarkdown(name) {
		return refuse(http.StatusUnprocessableEntity, "%s is printed as it was sent. Make a copy in Markdown, and change that.", name)
	}
	defer d.live.Refresh()
	return d.rewrite(name, func(text string) (string, error) {
		changed, err := change(text)
		if err != nil {
			return "", refuse(http.StatusUnprocessableEntity, "The top of %s %v. Change it in the text, and save that.", name, err)
		}
		return changed, nil
	})
}

// openingHeading matches a heading of the first level, in either form, with its words and its id.
var openingHeading = sync.OnceValue(func() *regexp.Regexp {
	const before, id = `\A(?:\s|<!--(?s:.*?)-->)*`, `(?:[ \t]*\{#.*\})?[ \t]*`
	return regexp.MustCompile(before + `(?:#[ \t]+(.+?)(?:[ \t]+#+)?` + id + `(?:\n|\z)|(.+?)` + id + `\n=+[ \t]*(?:\n|\z))`)
})

// titlesOf returns the title in an article's front matter, and the words of a heading that is its title too.
func titlesOf(text string) (front string, heading source.Span) {
	yaml, body, _ := frontmatter.Find(text)
	front = newSettingsText(text[yaml.Start:yaml.End]).Get("title")
	if found := openingHeading().FindStringSubmatchIndex(text[body:]); found != nil {
		heading = source.Span{Start: body + max(found[2], found[4]), End: body + max(found[3], found[5])}
	}
	if front != "" && !strings.EqualFold(front, text[heading.Start:heading.End]) {
		return front, source.Span{}
	}
	return front, heading
}

func typedTitle(text string) string {
	front, heading := titlesOf(text)
	return source.OneLine(cmp.Or(front, text[heading.Start:heading.End]))
}

func retitled(text, title string) (string, error) {
	front, heading := titlesOf(text)
	if heading.End > 0 {
		text = text[:heading.Start] + title + text[heading.End:]
	}
	if heading.End > 0 && front == "" && typedTitle(text) == title {
		return text, nil
	}
	return inFrontMatter(text, "title", title)
}

// withID gives an article an id, unless it has one of its own.
func withID(text, id string) (string, error) {
	yaml, _, _ := frontmatter.Find(text)
	_, heading := titlesOf(text)
	rest, _, _ := strings.Cut(text[heading.End:], "\n")
	if newSettingsText(text[yaml.Start:yaml.End]).Has("id") || heading.End > 0 && strings.Contains(rest, "{#") {
		return text, nil
	}
	return inFrontMatter(text, "id", id)
}

func inFrontMatter(text, key, value string) (string, error) {
	yaml, body, closed := frontmatter.Find(text)
	if !closed {
		return "", yamledit.ErrInvalid
	}
	front, err := yamledit.Set(text[yaml.Start:yaml.End], key, value)
	if body == 0 {
		return "---\n" + front + "---\n\n" + text, err
	}
	return text[:yaml.Start] + front + text[yaml.End:], err
}
