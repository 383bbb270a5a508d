package desk

import (
	"cmp"
	"context"
	"net/http"
	"slices"
	"strings"

	"github.com/boardpress/boardpress/internal/base/diag"
	"github.com/boardpress/boardpress/internal/base/source"
	"github.com/boardpress/boardpress/internal/doc"
	"github.com/boardpress/boardpress/internal/score/spelling"
	"github.com/boardpress/boardpress/internal/theme"
)

type formSection struct {
	Title  string      `json:"title"`
	Fields []formField `json:"fields"`
}

// A formField is one key of issue.yaml. With Choices it is a menu, unless its Kind says otherwise.
type formField struct {
	Key     string       `json:"key"`
	Label   string       `json:"label"`
	Example string       `json:"example"`
	Kind    fieldKind    `json:"kind"`
	Choices []formChoice `json:"choices"`
	Value   string       `json:"value"`
}

type fieldKind string

const (
	wideField   fieldKind = "wide"
	colourField fieldKind = "colour" // its Example is the colour in force
	ticksField  fieldKind = "ticks"  // its Value has a line for each
)

type formChoice struct {
	Value  string `json:"value"`
	Label  string `json:"label"`
	Group  string `json:"group"`
	Colour string `json:"colour"` // a theme's accent
}

const (
	teasersKey   = "cover.teasers"
	themesChoice = "The theme’s"
)

// labelled makes choices of values and labels in turn.
func labelled(pairs ...string) (choices []formChoice) {
	for pair := range slices.Chunk(pairs, 2) {
		choices = append(choices, formChoice{Value: pair[0], Label: pair[1]})
	}
	return choices
}

func (c checkedDesk) sections(s *settingsText) []formSection {
	languages, papers := labelled(), labelled("", themesChoice)
	pieces := labelled("letters", "Letters, as typed", "figurines", "Figurines")
	for _, language := range doc.Languages() {
		name, _, _ := strings.Cut(language.Names, ",")
		languages = append(languages, labelled(language.Tag, name)...)
	}
	for _, paper := range doc.Papers() {
		papers = append(papers, labelled(paper.Name, paper.Name)...)
	}
	for _, language := range spelling.Languages() {
		pieces = append(pieces, formChoice{Value: language.Code(), Label: language.String(), Group: "The letters of"})
	}
	yesOrNo := labelled("", themesChoice, "true", "Yes", "false", "No")
	return []formSection{
		{"This issue", []formField{
			{Key: "title", Label: "Title", Kind: wideField},
			{Key: "motto", Label: "Motto", Kind: wideField},
			{Key: "issue", Label: "Number"},
			{Key: "volume", Label: "Volume"},
			{Key: "date", Label: "Date", Example: "Month and year"},
			{Key: "language", Label: "Language", Choices: languages},
		}},
		{"Cover", []formField{
			{Key: "cover", Label: "It shows", Kind: wideField, Choices: c.coverChoices(s)},
			{Key: teasersKey, Label: "It announces", Kind: ticksField, Choices: c.teaserChoices(s)},
		}},
		{"Look", []formField{
			{Key: "theme", Label: "Theme", Kind: wideField, Choices: c.themeChoices()},
			{Key: "theme.accent", Label: "Accent colour", Kind: colourField, Example: cmp.Or(c.issue.Theme, theme.Default()).Accent.Hex()},
			{Key: "theme.logo", Label: "Logo", Choices: append(labelled("", themesChoice), c.pictureChoices("")...)},
			{Key: "page.size", Label: "Paper", Choices: papers},
			{Key: "page.columns", Label: "Columns", Choices: labelled("", themesChoice, "1", "1", "2", "2", "3", "3", "4", "4")},
			{Key: "text.size", Label: "Size of type", Example: "Such as 11pt"},
			{Key: "diagrams.style", Label: "Boards", Choices: labelled("", themesChoice, "hatched", "Hatched", "grey", "Grey", "colour", "In colour")},
		}},
		{"Moves", []formField{
			{Key: "notation.pieces", Label: "Pieces", Choices: pieces},
			{Key: "notation.form", Label: "Notation", Choices: labelled("as-written", "As typed", "short", "Short: Nf3", "long", "Long: Ng1-f3", "descriptive", "Descriptive: N-KB3")},
			{Key: "notation.numbers", Label: "Move numbers", Choices: labelled("as-written", "As typed", "1.e4", "1.e4", "1. e4", "1. e4", "1 e4", "1 e4")},
			{Key: "diagrams.coordinates", Label: "Coordinates", Choices: yesOrNo},
		}},
		{"For the printer", []formField{
			{Key: "page.count", Label: "Number of pages", Example: "Any"},
			{Key: "first-page", Label: "First page", Example: "1"},
			{Key: "page.bleed", Label: "Bleed", Example: "Such as 3mm"},
			{Key: "page.crop-marks", Label: "Crop marks", Choices: yesOrNo},
			{Key: "issn", Label: "ISSN"},
		}},
	}
}

func (c checkedDesk) themeChoices() (choices []formChoice) {
	for _, name := range theme.Names() {
		t := theme.OpenFile(theme.BuiltIn(name), nil).Read()
		choices = append(choices, formChoice{Value: name, Label: titleFrom(name) + ". " + t.Description, Colour: t.Accent.Hex()})
	}
	for _, name := range c.names() {
		if source.IsYAML(name) && newSettingsText(c.guessedText(name)).Has("based-on") {
			choices = append(choices, labelled(name, name)...)
		}
	}
	return choices
}

func (c checkedDesk) form(nothing) ([]formSection, error) {
	s := c.settings()
	if s.err != nil {
		return nil, c.offerTheText(s.err)
	}
	sections := c.sections(s)
	for _, section := range sections {
		for i := range section.Fields {
			section.Fields[i].show(formValue(s, section.Fields[i].Key))
		}
	}
	return sections, nil
}

// show gives a field its value, and a choice for what only the text can say, such as a paper of any size.
func (f *formField) show(value string) {
	f.Value = value
	if value == "" || f.Choices == nil && f.Kind != ticksField {
		return
	}
	for written := range strings.SplitSeq(value, "\n") {
		if i := slices.IndexFunc(f.Choices, func(c formChoice) bool { return strings.EqualFold(c.Value, written) }); i >= 0 {
			f.Choices[i].Value = written
		} else {
			f.Choices = append(f.Choices, labelled(written, written)...)
		}
	}
}

func formValue(s *settingsText, key string) string {
	switch key {
	case "cover":
		return coverChoice(s)
	case teasersKey:
		return strings.Join(s.List(key), "\n")
	case "theme":
		return cmp.Or(s.Get(key), s.Get("theme.based-on"))
	}
	return source.OneLine(s.Get(key))
}

func setFormValue(s *settingsText, key, value string) {
	switch {
	case key == "cover":
		setCover(s, value)
	case key == teasersKey:
		if hasCover(s) {
			s.setTeasers(strings.FieldsFunc(value, func(c rune) bool { return c == '\n' }))
		}
	case key == "theme" && len(s.Keys(key)) > 0:
		s.set("theme.based-on", value)
	case strings.HasPrefix(key, "theme."): // a theme's name gives way to its keys, and comes back when they go
		base := formValue(s, "theme")
		s.set("theme.based-on", base)
		s.set(key, value)
		if slices.Equal(s.Keys("theme"), []string{"based-on"}) {
			s.set("theme", base)
		}
	default:
		s.set(key, source.OneLine(value))
	}
}

// A formChange is refused if its key has had another value since the form was shown.
type formChange struct {
	Key   string  `json:"key"`
	Value string  `json:"value"`
	Was   *string `json:"was"`
}

func (c checkedDesk) fillIn(changes []formChange) (nothing, error) {
	apply := func(s *settingsText) {
		for _, change := range changes {
			setFormValue(s, change.Key, change.Value)
		}
	}
	s := c.settings()
	for _, change := range changes {
		if s.err == nil && change.Was != nil && *change.Was != formValue(s, change.Key) {
			return nothing{}, refuse(http.StatusConflict, "The %s has been changed elsewhere since this form was opened, so nothing was saved. Open the form again.",
				strings.ReplaceAll(change.Key, ".", "’s "))
		}
	}
	known := c.badValues(s.text)
	apply(s)
	if s.err != nil {
		return nothing{}, c.offerTheText(s.err)
	}
	for _, message := range c.badValues(s.text) {
		if !slices.Contains(known, message) {
			return nothing{}, refuse(http.StatusUnprocessableEntity, "That cannot be saved: %s.", message)
		}
	}
	for i, change := range changes {
		if change.Key == "cover" && strings.HasPrefix(change.Value, unnamedDiagram) {
			var err error
			if changes[i].Value, err = c.nameDiagram(change.Value); err != nil {
				return nothing{}, err
			}
		}
	}
	return nothing{}, c.changeSettings(apply)
}

// badValues is what the check would say of the values in a text of issue.yaml.
func (d *Desk) badValues(text string) (messages []string) {
	s, name := newSettingsText(text), d.settingsName()
	s.setList("articles", nil) // they would only take time
	options := d.options.Reading
	options.Files = source.Overlay{d.folder.path(name): []byte(s.text)}
	issue, err := d.tryReading(context.Background(), name, options)
	if err != nil {
		return nil // the live issue says why
	}
	for _, fault := range issue.Report.Diagnostics {
		if fault.Code == diag.BadValue && fault.Severity == diag.Error {
			messages = append(messages, fault.Message)
		}
	}
	return messages
}
