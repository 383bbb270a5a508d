package diagram

import (
	"cmp"
	"errors"
	"fmt"
	"image/color"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/image/colornames"

	"github.com/boardpress/boardpress/internal/base/naming"
	"github.com/boardpress/boardpress/internal/base/yamlfile"
	"github.com/boardpress/boardpress/internal/draw/shape"
)

// Keys returns the keys that Options.Set knows.
func Keys() []string {
	return []string{
		"style", "light", "dark", "square", "flip", "view", "crop", "coordinates",
		"to-move", "count", "discs", "ranks", "last-move", "arrows", "marks", "caption",
	}
}

// Set sets one option from text, as an editor writes it in a diagram block:
// Set("crop", "a5-h8"). Arrows and marks add to those already there, and may be
// written as in PGN's %cal and %csl. Its error is an *OptionError, and leaves
// the options as they were.
func (o *Options) Set(key, value string) error {
	key = strings.ToLower(strings.TrimSpace(key))
	changed := *o
	if err := changed.set(key, strings.TrimSpace(value)); err != nil {
		return &OptionError{key, err.Error()}
	}
	*o = changed
	return nil
}

func (o *Options) set(key, value string) (err error) {
	switch key {
	case "style":
		american := strings.NewReplacer("gray", "grey", "color", "colour")
		o.Style, err = choose[Style](american.Replace(strings.ToLower(value)), "hatched", "grey", "colour")
	case "light":
		o.Light, err = parseColour(value)
	case "dark":
		o.Dark, err = parseColour(value)
	case "square":
		o.Square, err = parseSquareSize(value)
	case "flip":
		o.Flip, err = parseSwitch(value)
	case "view":
		o.View, err = choose[View](value, "all", "white", "black", "both")
	case "crop":
		o.Crop, err = parseArea(value)
	case "coordinates":
		o.Coordinates, err = parseSwitch(value)
		o.HideCoordinates = !o.Coordinates
	case "to-move":
		o.HideTurn, err = parseSwitch(value)
		o.HideTurn = !o.HideTurn
	case "count":
		o.Count, err = parseSwitch(value)
	case "discs":
		var choice uint8
		choice, err = choose[uint8](value, "chinese", "kanji", "western")
		o.Western = choice == 2
	case "ranks":
		o.Ranks, err = choose[RankLabels](value, "kanji", "letters", "digits")
		o.Ranks += KanjiRanks
	case "last-move":
		o.LastMove, err = parseSwitch(value)
	case "arrows":
		// Clipping keeps a copy of the options from sharing what is added.
		o.Arrows, err = appendArrows(slices.Clip(o.Arrows), value)
	case "marks":
		o.Marks, err = appendMarks(slices.Clip(o.Marks), value)
	case "caption":
		o.Caption = value
	default:
		err = errors.New("a diagram has no such key" + didYouMean(key, Keys()))
	}
	return err
}

func didYouMean(word string, known []string) string {
	if nearest, ok := naming.Nearest(word, known); ok {
		return "; did you mean " + nearest + "?"
	}
	return ""
}

// choose returns the place of value among the names.
func choose[T ~uint8](value string, names ...string) (T, error) {
	if i := slices.Index(names, strings.ToLower(value)); i >= 0 {
		return T(i), nil
	}
	return 0, fmt.Errorf("%.40q is not %s", value, naming.List(names, "or"))
}

func parseSwitch(value string) (bool, error) {
	on, ok := yamlfile.ParseBool(cmp.Or(value, "on"))
	if !ok {
		return false, fmt.Errorf("%.40q is not true or false", value)
	}
	return on, nil
}

func parseColour(value string) (color.Color, error) {
	if strings.HasPrefix(strings.ToLower(value), "cmyk") {
		return shape.ParseColour(value)
	}
	if named, ok := colornames.Map[strings.ToLower(strings.ReplaceAll(value, " ", ""))]; ok {
		return named, nil
	}
	digits := strings.TrimPrefix(value, "#")
	if len(digits) == 3 {
		digits = string([]byte{digits[0], digits[0], digits[1], digits[1], digits[2], digits[2]})
	}
	rgb, err := strconv.ParseUint(digits, 16, 24)
	if err != nil || len(digits) != 6 {
		return nil, fmt.Errorf("%.40q is not a colour such as tan or \"#b58863\" (YAML needs the quotes)", value)
	}
	return color.RGBA{R: uint8(rgb >> 16), G: uint8(rgb >> 8), B: uint8(rgb), A: 255}, nil
}

// Lengths in points.
const (
	defaultSquare = 6 * shape.Millimetre
	minSquare     = 1 * shape.Millimetre
	maxSquare     = 100 * shape.Millimetre
)

func parseSquareSize(value string) (float64, error) {
	points, err := shape.ParseLength(value)
	if err != nil {
		return 0, err
	}
	return points, checkSquareSize(points)
}

func checkSquareSize(points float64) error {
	if points >= minSquare && points <= maxSquare {
		return nil
	}
	return fmt.Errorf("a square must be from 1mm to 100mm, not %.4gmm", points/shape.Millimetre)
}
