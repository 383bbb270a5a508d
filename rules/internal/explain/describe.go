package explain

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/boardpress/boardpress/internal/base/naming"
	"github.com/boardpress/boardpress/rules/internal/spec"
)

// Description collects the paragraphs that describe a game.
type Description struct {
	*spec.Definition
	paragraphs []string
	sentences  []string
	added      [topics][]string
}

// Topic is a place in the description where mechanisms add their sentences.
type Topic uint8

// The topics.
const (
	Promotion Topic = iota
	Capture
	Check
	Castling
	Conditions
	Drops
	Effects
	Turns
	Sight
	Ends
	RareEnds // follow the others
	topics
)

// Mechanism is this package's view of a spec.Mechanism that is in play.
type Mechanism interface{ Describe(*Description) }

// Add adds a sentence under a topic, if it applies.
func (d *Description) Add(topic Topic, applies bool, format string, args ...any) {
	if applies {
		d.added[topic] = append(d.added[topic], fmt.Sprintf(format, args...))
	}
}

// AddEnd says what becomes of "a player who" does something, unless play goes on.
func (d *Description) AddEnd(topic Topic, what string, fate spec.Fate) {
	d.Add(topic, fate != spec.PlayOn, "%s", event(what, fate))
}

func (d *Description) include(topic Topic) { d.sentences = append(d.sentences, d.added[topic]...) }

// Describe returns a game's rules in words, one paragraph to a line.
func Describe(def *spec.Definition, start string) string {
	d := Description{Definition: def}
	d.sayIf(def.Caveat != "", "%s", def.Caveat)
	d.sayIf(def.RulesUnknown, "No rules are applied: diagrams and moves print, and the moves count as unchecked.")
	d.endParagraph("")
	d.board(start)
	for i := range def.Men {
		d.man(&def.Men[i])
	}
	if !def.RulesUnknown {
		d.rules()
	}
	d.paragraphs = append(d.paragraphs, def.Notes...)
	d.sayIf(len(def.Sources) > 0, "%s", strings.Join(def.Sources, "; "))
	d.endParagraph("Sources")
	return strings.Join(d.paragraphs, "\n") + "\n"
}

// Gist returns the first thing that a mechanism says of itself.
func Gist(def *spec.Definition, m Mechanism) string {
	d := Description{Definition: def}
	m.Describe(&d)
	return cmp.Or(slices.Concat(d.added[:]...)...)
}

func (d *Description) say(format string, args ...any) {
	d.sentences = append(d.sentences, fmt.Sprintf(format, args...))
}

func (d *Description) sayIf(applies bool, format string, args ...any) {
	if applies {
		d.say(format, args...)
	}
}

// endParagraph makes a paragraph of the sentences, if there are any.
func (d *Description) endParagraph(topic string) {
	if topic != "" {
		topic += ": "
	}
	if len(d.sentences) > 0 {
		d.paragraphs = append(d.paragraphs, topic+strings.Join(d.sentences, " "))
	}
	d.sentences = nil
}

// Names names the men with those letters.
func (d *Description) Names(letters []string) (names []string) {
	for _, letter := range letters {
		if i := d.Find(letter); i >= 0 {
			names = append(names, d.Men[i].Name)
		}
	}
	return names
}

// AnyOf returns "a queen or rook".
func (d *Description) AnyOf(letters []string) string {
	return WithArticle(naming.List(d.Names(letters), "or"))
}

func (d *Description) board(start string) {
	d.sayIf(d.Start.Boards > 1, "%d boards, each of", d.Start.Boards)
	d.say("%d files by %d ranks.", d.Start.Files, d.Start.Ranks)
	d.sayIf(d.Board.AnySize && !d.RulesUnknown, "A position may be on any other rectangle, without castling or double steps.")
	d.say("Squares are given as %s sees them, and mirrored for %s.", d.Sides[0], d.Sides[1])
	for _, name := range slices.Sorted(maps.Keys(d.Regions)) {
		d.say("The %s is %s.", name, d.Squares(d.Regions[name]))
	}
	d.endParagraph("Board")
	d.say("%s moves first, from %s", d.Sides[d.Start.Turn], start)
	d.sayIf(d.Shuffle == spec.MirroredArrays, "unless a game gives its shuffled back rank, which the two sides share.")
	d.sayIf(d.Shuffle == spec.SeparateArrays, "unless a game gives its shuffled back ranks, one for each side.")
	d.sayIf(d.Shuffle != spec.FixedArray, "Bishops start on unlike colours.")
	d.sayIf(d.Shuffle != spec.FixedArray && d.Castling.Allowed, "The king starts between the rooks.")
	d.endParagraph("Start")
}

func (d *Description) rules() {
	for _, m := range d.InPlay {
		m.(Mechanism).Describe(d)
	}
	paragraph := func(topic Topic, heading string) {
		d.include(topic)
		d.endParagraph(heading)
	}
	paragraph(Promotion, "Promotion")
	d.sayIf(d.Capture.By == spec.Replacement, "A man captures by moving onto an enemy's square.")
	paragraph(Capture, "Capture")
	d.check()
	d.castling()
	paragraph(Conditions, "Conditions")
	paragraph(Drops, "Drops")
	paragraph(Effects, "After a move")
	paragraph(Turns, "Turns")
	paragraph(Sight, "Sight")
	d.ends()
}

func (d *Description) check() {
	king := KingName(d.Definition)
	binding := d.Check.Binding && king != ""
	d.sayIf(binding, "No move may leave the mover's %s attacked.", king)
	d.sayIf(!binding, "There is no check.")
	d.include(Check)
	d.sayIf(binding && d.Check.NoFacing, "The %s may not face each other on an open file.", Plural(king))
	d.endParagraph("Check")
}

func (d *Description) castling() {
	c := d.Castling
	if !c.Allowed {
		d.sayIf(d.Find(c.King) >= 0 && d.Find(c.Rook) >= 0, "There is none.")
		d.endParagraph("Castling")
		return
	}
	short, long := c.Landings(d.Start.Files)
	file := func(n int) int { return 'a' + n - 1 }
	d.say("An unmoved %s and an unmoved %s may castle if no other man is on the squares that they cross and land on.",
		d.Names([]string{c.King})[0], d.Names([]string{c.Rook})[0])
	d.sayIf(c.Steps == 0, "They end on files %c and %c, or %c and %c.", file(short.King), file(short.Rook), file(long.King), file(long.Rook))
	d.sayIf(c.Steps > 0, "The first goes %d files towards the second, or to the edge, and the second to the square crossed last.", c.Steps)
	d.sayIf(d.Check.Binding && !c.ThroughCheck, "It is not allowed out of check or through an attacked square.")
	d.sayIf(c.AfterDrop, "A man dropped on its home square counts as unmoved.")
	d.include(Castling)
	d.endParagraph("Castling")
}

func event(what string, fate spec.Fate) string {
	return fmt.Sprintf("A player who %s %s.", what, [...]string{
		"", "loses", "wins", "draws",
		"wins if he has fewer men, loses if he has more, and otherwise draws",
		"wins if he has more men, loses if he has fewer, and otherwise draws",
		"wins if he has fewer men, and otherwise draws",
	}[fate])
}

func (d *Description) ends() {
	king := KingName(d.Definition)
	binding := d.Check.Binding && king != ""
	d.sayIf(binding, "%s", event("is mated", d.Ends.Mate))
	d.sayIf(binding, "%s", event("has no legal move and is not in check", d.Ends.Stalemate))
	d.sayIf(!binding, "%s", event("has no legal move", d.Ends.Stalemate))
	d.sayIf(king != "" && d.CanLoseKing(), "%s", event("has his "+king+" taken from him", spec.Loss))
	d.include(Ends)
	d.include(RareEnds)
	d.say("Repetition and move counts are left to the players.")
	d.endParagraph("The end")
}

// Squares puts a region into words.
func (d *Description) Squares(r *spec.Region) string {
	switch {
	case r == nil:
		return ""
	case r.Mirrored:
		return d.terms(r.Terms[0])
	case slices.Equal(r.Terms[0], r.Terms[1]):
		return d.terms(r.Terms[0]) + " (the same squares for both sides)"
	}
	return fmt.Sprintf("%s for %s and %s for %s", d.terms(r.Terms[0]), d.Sides[0], d.terms(r.Terms[1]), d.Sides[1])
}

func (d *Description) terms(terms []spec.Term) string {
	var with, without []string
	for _, t := range terms {
		if t.Not {
			without = append(without, d.term(t))
		} else {
			with = append(with, d.term(t))
		}
	}
	switch {
	case len(terms) == 0:
		return "no square"
	case len(without) == 0:
		return naming.List(with, "or")
	case terms[0].Not:
		with = []string{"any square"}
	}
	return naming.List(with, "or") + " but " + naming.List(without, "and")
}

func (d *Description) term(t spec.Term) string {
	whose := "the "
	if t.Enemy {
		whose = "the enemy's "
	}
	_, named := d.Regions[t.Name]
	switch {
	case !named && t.Name == "all":
		return "any square"
	case !named && (t.Name == "light" || t.Name == "dark"):
		return whose + t.Text + " squares"
	case t.Name != "" || t.Enemy || strings.HasPrefix(t.Text, "last"):
		return whose + t.Text
	}
	return t.Text
}
