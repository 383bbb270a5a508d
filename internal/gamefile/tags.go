package gamefile

import (
	"cmp"
	"slices"
	"strings"
	"time"
	"unicode"

	"github.com/boardpress/boardpress/internal/doc"
	"github.com/boardpress/boardpress/internal/score/fairy"
	"github.com/boardpress/boardpress/internal/score/pgn"
	"github.com/boardpress/boardpress/internal/score/spelling"
	"github.com/boardpress/boardpress/rules"
)

func (g *Game) tag(name string) string {
	for _, tag := range g.tags {
		if strings.EqualFold(tag.Name, name) {
			return tag.Value
		}
	}
	return ""
}

// credit gives a game the tags of its block and its article.
func (g *Game) credit(c *doc.Credits, a *doc.Article) {
	date, isWhole := standardDate(wordsOf(c.Date))
	white, black := c.Players[rules.White], c.Players[rules.Black]
	g.tags = []pgn.Tag{
		{Name: "Event", Value: wordsOf(c.Event)}, {Name: "Site", Value: wordsOf(c.Site)},
		{Name: "Date", Value: date}, {Name: "Round", Value: wordsOf(c.Round)},
		{Name: "White", Value: wordsOf(white.Name)}, {Name: "Black", Value: wordsOf(black.Name)},
		{Name: "ECO", Value: c.ECO}, {Name: "Opening", Value: c.Opening},
		{Name: "Annotator", Value: wordsOf(a.Author)}, {Name: "SourceTitle", Value: wordsOf(a.Title)},
	}
	if !isWhole {
		g.tags = append(g.tags, pgn.Tag{Name: "DateText", Value: wordsOf(c.Date)})
	}
	g.tags = slices.DeleteFunc(g.tags, func(tag pgn.Tag) bool { return tag.Value == "" })
}

func wordsOf(text doc.Text) string { return oneLine(rawWords(text)) }

// standardDate puts a date in PGN's form, and reports whether that says all of it.
// Of 3/4/1990 it takes only the year, since countries differ over the rest.
func standardDate(text string) (date string, isWhole bool) {
	if text == "" || len(text) == len(unknownDate) && strings.Trim(text[:4]+text[5:7]+text[8:], "0123456789?") == "" && text[4] == '.' {
		return text, true
	}
	for _, form := range [...]struct{ typed, standard string }{
		{"2006", "2006.??.??"}, {"2006-1", "2006.01.??"}, {"January 2006", "2006.01.??"}, {"Jan 2006", "2006.01.??"},
		{"2006-1-2", "2006.01.02"}, {"2006.1.2", "2006.01.02"}, {"2.1.2006", "2006.01.02"},
		{"2 January 2006", "2006.01.02"}, {"2 Jan 2006", "2006.01.02"}, {"January 2, 2006", "2006.01.02"},
	} {
		if t, err := time.Parse(form.typed, text); err == nil {
			return t.Format(form.standard), true
		}
	}
	for number := range strings.FieldsFuncSeq(text, func(c rune) bool { return c < '0' || c > '9' }) {
		if len(number) == 4 {
			return number + ".??.??", false
		}
	}
	return "", false
}

const unknownDate = "????.??.??"

// allTags gives PGN's roster of seven, the game's other tags, and those that say how to replay it.
func (g *Game) allTags() []pgn.Tag {
	var tags []pgn.Tag
	add := func(name, value string) {
		if !slices.ContainsFunc(tags, func(tag pgn.Tag) bool { return strings.EqualFold(tag.Name, name) }) {
			tags = append(tags, pgn.Tag{Name: name, Value: value})
		}
	}
	for _, name := range [...]string{"Event", "Site", "Date", "Round", "White", "Black"} {
		unknown := "?"
		if name == "Date" {
			unknown = unknownDate
		}
		add(name, cmp.Or(g.tag(name), unknown))
	}
	add("Result", g.score().String())
	if v := g.variant(); fairy.IsComposed(v) {
		add("Condition", v.Name())
	} else if name := g.variantName(); name != "" {
		add("Variant", name)
	}
	if fen := g.fen(); fen != "" {
		add("SetUp", "1")
		add("FEN", fen)
	}
	for _, tag := range g.tags {
		add(tag.Name, tag.Value)
	}
	return tags
}

// score is the result as PGN can say it, to which a win by forfeit is a win.
func (g *Game) score() spelling.Score {
	if end := g.last().node; !g.result.IsStated() && !g.Incomplete && end.IsKnown() {
		decided, _ := spelling.ParseScore(end.Position.Outcome().Result.String())
		return decided
	}
	return spelling.Points{Halves: g.result.Halves}.Score()
}

// variantName spells the variant as other programs do, and is empty for chess.
func (g *Game) variantName() string {
	v := g.variant()
	if own := g.tag("Variant"); v.IsNamed(own) || !v.HasRules() && own != "" {
		return own
	}
	if v == rules.Chess() {
		return ""
	}
	name := strings.TrimSuffix(v.Name(), " Chess")
	letters := strings.FieldsFunc(name, func(c rune) bool { return !unicode.IsLetter(c) && !unicode.IsDigit(c) })
	if strings.EqualFold(strings.Join(letters, ""), v.ID()) && v.IsNamed(name) {
		return name
	}
	id := []rune(v.ID())
	return string(unicode.ToUpper(id[0])) + string(id[1:])
}

// fen is empty for a game from the usual start.
func (g *Game) fen() string {
	first := g.first.node
	if !first.IsKnown() {
		if setup := first.Origin.Setup; setup != nil {
			return setup.FEN()
		}
		return g.tag("FEN")
	}
	if fairy.IsComposed(g.variant()) {
		return g.tag("FEN") // without the holes and imitators that the condition puts
	}
	setup, usual := first.Position.Setup(), g.variant().Start()
	setup.Number = g.firstTurn().Number
	if fen := setup.FEN(); fen != usual.FEN() || g.variant().Traits().Shuffled || g.tag("FEN") != "" {
		return fen
	}
	return ""
}

// firstTurn has the article's number, but the position's side: PGN cannot give Black the first move of a number.
func (g *Game) firstTurn() spelling.Turn {
	first := g.first.node
	turn := first.Dialect.NumberedSingly(false).TurnOf(first.Position)
	if !first.Dialect.NumbersEachTurn() {
		turn.Number = max(first.Next.Number, 1)
	}
	return turn
}
