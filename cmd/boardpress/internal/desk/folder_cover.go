package desk

import (
	"cmp"
	"fmt"
	"net/http"
	"slices"
	"strings"

	"github.com/boardpress/boardpress/internal/base/source"
	"github.com/boardpress/boardpress/internal/base/yamlfile"
	"github.com/boardpress/boardpress/internal/doc"
	"github.com/boardpress/boardpress/internal/style"
)

// The form's values for the cover. The last three start one: the key, and then its value.
const (
	noCover        = "none"
	plainCover     = "plain"
	pictureCover   = "image:"
	diagramCover   = "diagram:"
	unnamedDiagram = "block:" // the version of the text before it
)

func hasCover(s *settingsText) bool {
	wanted, isSaid := yamlfile.ParseBool(s.Get("cover"))
	return wanted || !isSaid
}

func coverChoice(s *settingsText) string {
	switch {
	case !hasCover(s):
		return noCover
	case s.Has("cover.diagram"):
		return diagramCover + s.Get("cover.diagram")
	case s.Has("cover.image"):
		return pictureCover + s.Get("cover.image")
	}
	return plainCover
}

func setCover(s *settingsText, choice string) {
	if choice == noCover {
		s.set("cover", "false")
		return
	}
	if !hasCover(s) && choice == plainCover {
		s.set("cover", "")
	}
	chosen, value, _ := strings.Cut(choice, ":")
	if value != "" && chosen+":" != unnamedDiagram {
		s.set("cover."+chosen, value)
	}
	for _, key := range []string{"diagram", "image"} {
		if key != chosen {
			s.set("cover."+key, "")
		}
	}
}

// A coverDiagram has an id, or else is a block that can be given one.
type coverDiagram struct {
	id, label string
	name      string // of its article
	// upTo is that article's text to the end of the block's first line. The block alone may be just like another.
	upTo string
}

func (d coverDiagram) choice() string {
	if d.id != "" {
		return diagramCover + d.id
	}
	return unnamedDiagram + string(versionOf([]byte(d.name+d.upTo)))
}

func (c checkedDesk) coverDiagrams() (diagrams []coverDiagram) {
	if len(c.issue.Articles)+len(c.issue.Issues) == 0 {
		return nil
	}
	for _, a := range style.Apply(c.issue).Articles {
		name := c.live.Name(a.File)
		lines := strings.SplitAfter(c.guessedText(name), "\n")
		for i, shown := range a.Diagrams {
			words := cmp.Or(source.OneLine(shown.Number.String()+" "+shown.Caption.String()), fmt.Sprint("diagram ", i+1))
			d := coverDiagram{id: doc.FoldID(shown.ID), name: name, label: cmp.Or(a.Title.String(), name) + ": " + words}
			if !c.issue.IDs[d.id] { // it is only an index's anchor
				d.id = ""
			}
			if n := shown.Place.Line; shown.Place.File == a.File && n > 0 && n < len(lines) && opensDiagram(lines[n-1]) {
				d.upTo = strings.Join(lines[:n], "")
			}
			if d.id != "" || d.upTo != "" {
				diagrams = append(diagrams, d)
			}
		}
	}
	return diagrams
}

func opensDiagram(line string) bool {
	return slices.Contains([]string{"diagram", "problem"}, strings.Trim(strings.ToLower(line), "`~ \n"))
}

// nameDiagram writes an id into the block that a choice stands for, and returns the choice of that id.
func (c checkedDesk) nameDiagram(choice string) (string, error) {
	diagrams := c.coverDiagrams()
	i := slices.IndexFunc(diagrams, func(d coverDiagram) bool { return d.choice() == choice })
	if i < 0 {
		return "", refuse(http.StatusConflict, "That diagram has been changed meanwhile. Open the form again.")
	}
	d := diagrams[i]
	d.id = "cover-diagram"
	for n := 2; c.issue.IDs[d.id]; n++ {
		d.id = fmt.Sprint("cover-diagram-", n)
	}
	opening := d.upTo[strings.LastIndexByte(d.upTo[:len(d.upTo)-1], '\n')+1:]
	indent := opening[:len(opening)-len(strings.TrimLeft(opening, " "))]
	return d.choice(), c.changeArticle(d.name, func(text string) (string, error) {
		if rest, found := strings.CutPrefix(text, d.upTo); found {
			return d.upTo + indent + "id: " + d.id + "\n" + rest, nil
		}
		return text, nil // it gets the id with the rest of the typing
	})
}

func (c checkedDesk) coverChoices(s *settingsText) []formChoice {
	choices := []formChoice{{Value: noCover, Label: "No cover"}, {Value: plainCover, Label: "No picture"}}
	choices = append(choices, c.pictureChoices(pictureCover)...)
	for _, d := range c.coverDiagrams() {
		choices = append(choices, formChoice{Value: d.choice(), Label: d.label, Group: "Diagrams"})
	}
	// A slip in a game takes its diagrams away for the time being.
	chosen := coverChoice(s)
	if !slices.ContainsFunc(choices, func(other formChoice) bool { return strings.EqualFold(other.Value, chosen) }) {
		kind, name, _ := strings.Cut(chosen, ":")
		choices = append(choices, formChoice{Value: chosen, Label: fmt.Sprintf("The %s “%s”", kind, name)})
	}
	return choices
}

func (c checkedDesk) pictureChoices(prefix string) (choices []formChoice) {
	for _, name := range c.names() {
		if isPicture(name) {
			choices = append(choices, formChoice{Value: prefix + name, Label: name, Group: "Pictures"})
		}
	}
	return choices
}

// teaserChoices spells each article as issue.yaml does, if it is there.
func (c checkedDesk) teaserChoices(s *settingsText) (choices []formChoice) {
	for of, a := range c.issue.InOrder() {
		if a == of.Colophon || a.Unasked {
			continue
		}
		name := c.live.Name(a.File)
		choice := formChoice{Value: a.ID, Label: cmp.Or(a.Title.Prose(), name)}
		if teasers, i := c.teaserOf(s, name); i >= 0 {
			choice.Value = teasers[i]
		} else if of != c.issue {
			choice.Value = of.Qualify(a.ID)
		}
		choices = append(choices, choice)
	}
	return choices
}
