package style

import (
	"strings"

	"github.com/boardpress/boardpress/internal/doc"
	"github.com/boardpress/boardpress/internal/score/spelling"
	"github.com/boardpress/boardpress/internal/style/language"
	"github.com/boardpress/boardpress/internal/style/styled"
	"github.com/boardpress/boardpress/rules"
)

// credits gives the line that names a game's players, and the line that says where and when it was played.
func (s *styler) credits(c *doc.Credits, turnNames bool) (players, details styled.Text) {
	players = join(" – ", s.player(c.Players[rules.White], turnNames), s.player(c.Players[rules.Black], turnNames))
	if players == nil {
		players = s.text(c.Name)
	}
	round := s.text(c.Round)
	if round != nil {
		round = join(noBreakSpace, styled.Plain(s.words.Round), round)
	}
	date := c.Date
	if spelt := language.Date(s.language, date.Prose()); spelt != date.Prose() {
		date = doc.Plain(date[0].Source, spelt)
	}
	opening := join(noBreakSpace, styled.Plain(c.ECO), styled.Plain(language.Punctuate(s.language, c.Opening)))
	return players, join(", ", s.text(c.Event), s.text(c.Site), round, s.text(date), opening)
}

func (s *styler) player(p doc.Player, turnName bool) styled.Text {
	if turnName {
		p.Name = forenameFirst(p.Name)
	}
	name := s.text(p.Name)
	if name == nil {
		return nil
	}
	if p.Title != "" && !strings.HasPrefix(name[0].Text, p.Title+" ") {
		name[0].Text = p.Title + noBreakSpace + name[0].Text
	}
	if p.Rating != "" {
		name[len(name)-1].Text += noBreakSpace + "(" + p.Rating + ")"
	}
	return name
}

// gameHeading is that of a game block, which prints all that was typed.
func (s *styler) gameHeading(game *doc.Game) *styled.GameHeading {
	heading := &styled.GameHeading{Source: sourceOf(game.Source)}
	heading.Players, heading.Details = s.credits(&game.Credits, s.issue.Games.ForenameFirst)
	result := game.Result
	if points, ok := spelling.ParsePoints(result.Prose()); ok && result != nil {
		result = doc.Plain(result[0].Source, points.Printed())
	}
	heading.Details = join(", ", heading.Details, s.text(result))
	return heading
}
