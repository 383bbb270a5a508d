package settings

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/boardpress/boardpress/internal/base/diag"
	"github.com/boardpress/boardpress/internal/base/naming"
	"github.com/boardpress/boardpress/internal/base/syntax"
	"github.com/boardpress/boardpress/internal/base/yamlfile"
	"github.com/boardpress/boardpress/internal/doc"
)

const mostMovesToADiagram = 200

func (issue *Issue) readGames(v yamlfile.Value) {
	fields := yamlfile.Fields{}
	for key := range strings.FieldsSeq(syntax.GameStyleKeys + " " + syntax.PuzzleStyleKeys) {
		fields[key] = func(v yamlfile.Value) {
			var items []string
			for _, item := range v.List() {
				items = append(items, item.Text())
			}
			if err := SetGameStyle(&issue.Games, key, strings.Join(items, ", ")); err != nil {
				v.Report(diag.BadValue, "%v", err)
			}
		}
	}
	v.Read(fields)
}

// SetGameStyle reads one key of a style, from issue.yaml or from a block. After a fault the style is as it was.
func SetGameStyle(style *doc.GameStyle, key, value string) error {
	value, changed := strings.ToLower(value), *style
	var choice int
	var err error
	switch key {
	case "heading":
		var parts doc.HeadingParts
		parts, err = parseHeading(value)
		changed.SetHeading(parts)
	case "names":
		choice, err = choose(value, "as-written", "forename-surname")
		changed.ForenameFirst = choice == 1
	case "arrows":
		choice, err = choose(value, "always", "on-diagrams", "never")
		changed.Arrows = doc.Arrows(choice)
	case "diagram-every":
		changed.DiagramEvery, err = parseInterval(value)
	case "clocks":
		if on, isSwitch := yamlfile.ParseBool(value); isSwitch || value == "" { // a switch with no value is on
			value = strconv.FormatBool(on || value == "")
		}
		choice, err = choose(value, "false", "true", "discreet")
		changed.Clocks = doc.Clocks(choice)
	case "puzzles":
		choice, err = choose(value, "mate-in", "to-play")
		changed.HidesMates = choice == 1
	case "tested":
		on, isSwitch := yamlfile.ParseBool(value)
		if !isSwitch && value != "" {
			err = errors.New("true or false")
		}
		changed.HidesTested = isSwitch && !on
	}
	if err != nil {
		return fmt.Errorf("%s takes %w", key, err)
	}
	*style = changed
	return nil
}

func choose(value string, choices ...string) (int, error) {
	if i := slices.Index(choices, yamlfile.FoldKey(value)); i >= 0 {
		return i, nil
	}
	return 0, errors.New("one of: " + strings.Join(choices, ", "))
}

func parseHeading(value string) (doc.HeadingParts, error) {
	// They are in the order of doc.HeadingParts.
	names := []string{"players", "titles", "ratings", "event", "site", "round", "date", "eco", "opening", "annotator"}
	takes := "all, none, or some of: " + strings.Join(names, ", ")
	switch value {
	case "":
		return 0, errors.New(takes)
	case "none":
		return 0, nil
	case "all":
		return doc.WholeHeading, nil
	}
	parts := doc.HeadingPlayers
	for _, word := range strings.FieldsFunc(value, func(c rune) bool { return strings.ContainsRune(",[] \t", c) }) {
		i := slices.Index(names, word)
		if i >= 0 {
			parts |= 1 << i
		} else if nearest, near := naming.Nearest(word, names); near {
			return 0, fmt.Errorf("no %.40q; did you mean %s?", word, nearest)
		} else {
			return 0, fmt.Errorf("%s; not %.40q", takes, word)
		}
	}
	return parts, nil
}

func parseInterval(value string) (int, error) {
	if on, isSwitch := yamlfile.ParseBool(value); isSwitch && !on || value == "never" {
		return 0, nil
	}
	moves, err := strconv.Atoi(strings.TrimSuffix(value, " moves"))
	if err != nil || moves < 0 || moves > mostMovesToADiagram {
		return 0, fmt.Errorf("a number of moves up to %d, or never", mostMovesToADiagram)
	}
	return moves, nil
}
