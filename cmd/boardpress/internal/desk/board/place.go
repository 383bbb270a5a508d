package board

import (
	"cmp"
	"slices"
	"strings"

	"github.com/boardpress/boardpress/internal/base/source"
	"github.com/boardpress/boardpress/internal/base/syntax"
	"github.com/boardpress/boardpress/internal/score/stipulation"
	"github.com/boardpress/boardpress/rules"
)

// Use is what is made of a position that has been set up.
type Use string

// The uses.
const (
	AsDiagram Use = "diagram"
	AsProblem Use = "problem"
	AsGame    Use = "game"
	// InPlace makes it the position of the block or the game that the cursor is in.
	InPlace Use = "in-place"
)

// Placing is a position with what is to be made of it.
type Placing struct {
	Use         Use    `json:"use"`
	FEN         string `json:"fen"`
	Caption     string `json:"caption"`
	Stipulation string `json:"stipulation"`
	Composer    string `json:"composer"`
}

// changeable names what the cursor is in, if that has a position which can be changed.
func (p *Point) changeable() string {
	switch {
	case p.within == nil:
	case p.within.kind == pgnGame && p.fenTag().End > 0:
		return "game"
	case p.within.kind == scoreBlock && p.within.fence.Kind == syntax.GameFence && p.last == nil, p.within.kind == diagramBlock, p.within.kind == problemBlock:
		return string(p.within.fence.Kind)
	}
	return ""
}

// fenTag returns where the value of the FEN tag stands, if the cursor is before the moves of a game that has one.
func (p *Point) fenTag() source.Span {
	_, rest, found := strings.Cut(p.text.Text[p.within.Start:p.within.body], `[FEN "`)
	if !found || p.last != nil {
		return source.Span{}
	}
	start := p.within.body - len(rest)
	return source.Span{Start: start, End: start + max(strings.IndexByte(rest, '"'), 0)}
}

// Place returns the edit that writes a position.
func (p *Point) Place(placing Placing, look Look) (Edit, error) {
	variant := p.node.Dialect.Variant()
	setup, err := variant.ParseFEN(placing.FEN)
	if err != nil {
		return Edit{}, err
	}
	var asked, composer string
	if placing.Use == AsProblem {
		asked, composer = source.OneLine(placing.Stipulation), source.OneLine(placing.Composer)
		pose(setup, asked)
	}
	fen := fenOf(setup)
	flip := "flip: "
	if look.Flip {
		flip += "true"
	}
	switch {
	case placing.Use == InPlace && p.changeable() != "":
		return p.inPlace(fen), nil
	case placing.Use == InPlace:
		return Edit{}, ErrMovedOn
	case p.text.isPGN():
		return p.newGame(variant, fen, asked, composer), nil
	case !p.text.takesBlocks():
		return Edit{}, refusal("A position can be put only in Markdown or PGN.")
	case placing.Use == AsProblem: // the empty line is for its solution
		return p.block("problem", "author: "+composer, p.variantKey(variant), "fen: "+fen, "stipulation: "+asked, flip, ""), nil
	case placing.Use == AsGame:
		return p.block("game", p.variantKey(variant), "fen: "+fen, ""), nil
	}
	return p.block("diagram", p.variantKey(variant), "fen: "+fen, flip, "caption: "+source.OneLine(placing.Caption)), nil
}

// pose numbers a problem's play from 1, and gives the move to the side that its stipulation calls for.
func pose(setup *rules.Setup, text string) {
	if !setup.Variant.Traits().Series {
		setup.Number = 1
	}
	asked, unknown := stipulation.Parse(text, setup.Variant)
	if unknown == nil && (asked.NamesSide || asked.Kind == stipulation.Help || asked.Kind == stipulation.ProofGame) {
		setup.Turn = asked.First(setup.Variant)
	}
}

// inPlace puts one key in place of all that gave a block its position, and keeps the others.
func (p *Point) inPlace(fen string) Edit {
	t, fence := p.text, p.within.fence
	if fence == nil {
		tag := p.fenTag()
		return Edit{tag.Start, tag.End, fen, tag.Start + len(fen)}
	}
	margin := "\n" + t.margin(fence.Span.Start)
	edit := Edit{Start: t.lineEnd(fence.Name.Span.End), End: t.lineEnd(p.within.body - 1)}
	keys := []string{margin + "fen: " + fen}
	if key := p.variantKey(p.node.Dialect.Variant()); !fence.Has("variant") && !strings.HasSuffix(key, ": ") {
		keys = slices.Insert(keys, 0, margin+key)
	}
	kept := edit.Start
	for _, entry := range fence.Entries {
		if slices.Contains([]string{"fen", "setup", "array", "board", "turn", "after"}, entry.Key.Text) {
			edit.Text += t.Text[kept:t.lineStart(entry.Key.Span.Start)-1] + strings.Join(keys, "")
			edit.Cursor = cmp.Or(edit.Cursor, edit.Start+len(edit.Text))
			kept, keys = t.lineEnd(entry.Key.Span.Start), nil
		}
	}
	edit.Text += t.Text[kept:edit.End] + strings.Join(keys, "")
	edit.Cursor = cmp.Or(edit.Cursor, edit.Start+len(edit.Text))
	return edit
}

// newGame adds a game in PGN after the cursor's.
func (p *Point) newGame(variant *rules.Variant, fen, asked, composer string) Edit {
	name := ""
	if variant != p.text.dialect.Variant() {
		name = variant.Name()
	}
	tags := ""
	for _, tag := range [][2]string{{"Event", "?"}, {"White", composer}, {"Variant", name}, {"SetUp", "1"}, {"FEN", fen}, {"Stipulation", asked}} {
		if tag[1] != "" {
			tags += "[" + tag[0] + ` "` + strings.NewReplacer(`\`, `\\`, `"`, `\"`).Replace(tag[1]) + "\"]\n"
		}
	}
	at := len(p.text.Text)
	if p.source != nil {
		at = p.text.lineEnd(lastByte(p.source.Span))
	}
	return p.text.apart(at, tags+"\n", "*")
}
