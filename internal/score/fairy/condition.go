package fairy

import (
	"embed"
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"sync"

	"go.yaml.in/yaml/v3"

	"github.com/boardpress/boardpress/rules"
)

// entry is a condition, or an option of one, in a file of the folder conditions.
type entry struct {
	// Names has the name to print, and then Popeye's and any others.
	Names []string
	// Means gives the same rules in other words. In them $defender is White or Black.
	Means string
	// Takes is what follows the name: squares, men or a number. It stands for $ in the keys.
	Takes argumentKind
	// Keys are added to the definition of the problem's game.
	Keys yaml.Node
	// Puts is a man, or * for a hole, that stands on each of the squares.
	Puts string
	// ChangesMen says that a man may come to have another walk, and Gives that it may gain a trait.
	ChangesMen bool `yaml:"changes-men"`
	Gives      string
	// Promotions says that the men are the only ones that a pawn may become, and Withholds names one that it may not.
	Promotions bool
	Withholds  string
	Options    []entry
	// Refused is for options that we cannot play, lest they be read as further conditions.
	Refused bool
}

type argumentKind string

const (
	takesSquares argumentKind = "squares"
	takesMen     argumentKind = "men"
	takesNumber  argumentKind = "number"
)

//go:embed conditions
var conditionFiles embed.FS

var entries = sync.OnceValue(func() (all []entry) {
	names, _ := fs.Glob(conditionFiles, "conditions/*.yaml")
	for _, name := range names {
		file, _ := conditionFiles.Open(name)
		decoder := yaml.NewDecoder(file)
		decoder.KnownFields(true)
		var more []entry
		if err := decoder.Decode(&more); err != nil {
			panic(fmt.Errorf("%s: %w", name, err)) // a test reads every file
		}
		all = append(all, more...)
	}
	return all
})

// clause is an entry with its arguments.
type clause struct {
	*entry
	arguments []string
}

// Condition is a fairy condition, and then each of its options.
type Condition []clause

// String returns the condition as it is printed.
func (c Condition) String() string {
	var words []string
	for _, part := range c {
		words = append(append(words, part.Names[0]), part.arguments...)
	}
	return strings.Join(words, " ")
}

// UnknownError names a condition, an option or a man that cannot be played.
type UnknownError struct {
	What    string // "condition"
	Word    string
	Nearest string // or ""
}

func (e *UnknownError) Error() string {
	text := fmt.Sprintf("the %s %q is not one that can be played", e.What, e.Word)
	if e.Nearest != "" {
		text += " (is it " + e.Nearest + "?)"
	}
	return text
}

func printedNames() (names []string) {
	for _, e := range entries() {
		names = append(names, e.Names[0])
	}
	return names
}

// meaning returns what an entry with Means stands for.
func (e *entry) meaning(defender rules.Side) Condition {
	conditions, _ := ParseConditions(strings.ReplaceAll(e.Means, "$defender", defender.String()), new(English)) // a test reads them all
	return slices.Concat(conditions...)
}

// Join returns conditions as they are printed together.
func Join(conditions []Condition) string {
	names := make([]string, len(conditions))
	for i, c := range conditions {
		names[i] = c.String()
	}
	return strings.Join(names, ", ")
}

// Carry returns conditions whose holes, and if asked whose imitators, have gone with the men of a twin.
// Squares that only have a power, such as magic ones, stay.
func Carry(conditions []Condition, imitators bool, to func(rules.Square) rules.Square) (carried []Condition) {
	for _, c := range conditions {
		c = slices.Clone(c)
		if first := &c[0]; first.Puts == "*" || first.Puts != "" && imitators {
			first.arguments = slices.Clone(first.arguments)
			for i, name := range first.arguments {
				square, _ := rules.ParseSquare(name)
				first.arguments[i] = to(square).String()
			}
		}
		carried = append(carried, c)
	}
	return carried
}
