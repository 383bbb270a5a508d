package check

import (
	"cmp"
	"slices"
	"strings"

	"github.com/boardpress/boardpress/article/internal/read/settings"
	"github.com/boardpress/boardpress/internal/base/diag"
	"github.com/boardpress/boardpress/internal/base/source"
	"github.com/boardpress/boardpress/internal/base/syntax"
	"github.com/boardpress/boardpress/internal/doc"
	"github.com/boardpress/boardpress/internal/score/pgn"
)

// credits reads the keys of a game block that say whose game it is.
func (c *Checker) credits(b *syntax.Fence) doc.Credits {
	label := func(key string) doc.Text { return c.label(b.Entry(key).Text) }
	credits := doc.Credits{
		Players: [2]doc.Player{{Name: label("white")}, {Name: label("black")}},
		Event:   label("event"), Site: label("site"), Round: label("round"),
		ECO: b.Value("eco").Text, Opening: b.Value("opening").Text,
	}
	if !strings.HasPrefix(b.Value("date").Text, "????.") {
		credits.Date = label("date")
	}
	return credits
}

// gameStyle returns the issue's style, with what a block says under the given keys.
func (c *Checker) gameStyle(b *syntax.Fence, keys string) doc.GameStyle {
	style := c.Issue.Games
	for key := range strings.FieldsSeq(keys) {
		if !b.Has(key) {
			continue
		}
		if err := settings.SetGameStyle(&style, key, b.Value(key).Text); err != nil {
			c.report(b.Value(key).Span, diag.BadValue, "%v", err)
		}
	}
	return style
}

// knownTag returns a tag's value, or "" if it is PGN's way of saying that nobody knows.
func knownTag(game *pgn.Record, tag string) string {
	value := strings.Join(strings.Fields(game.Tag(tag)), " ")
	if strings.Trim(value, "?.-") == "" {
		return ""
	}
	return value
}

// commonEvent returns the event that all the games belong to, or "".
func commonEvent(games []*pgn.Record) string {
	event := func(game *pgn.Record) string { return cmp.Or(knownTag(game, "StudyName"), knownTag(game, "Event")) }
	if len(games) == 0 || slices.ContainsFunc(games, func(game *pgn.Record) bool { return event(game) != event(games[0]) }) {
		return ""
	}
	return event(games[0])
}

// creditsOf reads a game's tags, but for those that repeat another or the article's title.
func (s *gameSet) creditsOf(game *pgn.Record) doc.Credits {
	words := func(text string) doc.Text {
		return doc.Plain(doc.Source{File: s.file, Span: source.Span{Start: game.Span.Start}}, text)
	}
	event, site := knownTag(game, "Event"), knownTag(game, "Site")
	if strings.Contains(site, "://") || strings.Contains(event, site) {
		site = ""
	}
	if event == s.title || knownTag(game, "StudyName") != "" && s.title != "" {
		event = ""
	}
	credits := doc.Credits{
		Name: words(knownTag(game, "ChapterName")), Event: words(event), Site: words(site),
		Round: words(knownTag(game, "Round")), Date: words(knownTag(game, "Date")),
		ECO: knownTag(game, "ECO"), Opening: knownTag(game, "Opening"),
	}
	if variation := knownTag(game, "Variation"); credits.Opening != "" && !strings.Contains(credits.Opening, variation) {
		credits.Opening += ", " + variation
	}
	for side, tag := range []string{"White", "Black"} {
		credits.Players[side].Name, credits.Players[side].Title = words(knownTag(game, tag)), knownTag(game, tag+"Title")
		if rating := knownTag(game, tag+"Elo"); rating != "0" {
			credits.Players[side].Rating = rating
		}
	}
	return credits
}
