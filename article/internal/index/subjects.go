package index

import (
	"cmp"
	"slices"
	"strings"

	"github.com/boardpress/boardpress/internal/doc"
	"github.com/boardpress/boardpress/rules"
)

// A subject is something that an index may lead to: an article, a game, a problem or a diagram.
type subject struct {
	issue   *doc.Issue
	article *doc.Article
	block   doc.Block // where it is printed; nil for the article
	source  doc.Source

	credits          doc.Credits
	variant          string
	author, composer string
}

// subjectsOf lists those of an issue in reading order, and those of a volume's issues.
func subjectsOf(issue *doc.Issue) []subject {
	var subjects []subject
	for of, a := range issue.InOrder() {
		w := walker{subject: subject{issue: of, article: a}, seen: map[*doc.Game]bool{}}
		whole := w.subject
		if len(a.Author) > 0 {
			whole.author, whole.source = a.Author.Prose(), a.Author[0].Source
		}
		w.blocks(a.Blocks)
		w.addUnheadedGames()
		if named := nameOfVariant(a.Variant); !slices.ContainsFunc(w.subjects, func(s subject) bool { return s.variant == named }) {
			whole.variant = named // it is about one that it shows nothing of
		}
		subjects = append(append(subjects, whole), w.subjects...)
	}
	return subjects
}

// walker gathers the subjects of one article.
type walker struct {
	subject
	subjects []subject
	printed  []doc.Block
	seen     map[*doc.Game]bool
}

func (w *walker) at(block doc.Block) subject {
	s := w.subject
	s.block, s.source = block, block.Where().Source
	return s
}

func (w *walker) blocks(blocks []doc.Block) {
	for _, block := range blocks {
		w.printed = append(w.printed, block)
		s := w.at(block)
		switch b := block.(type) {
		case *doc.Container:
			w.blocks(b.Blocks)
		case *doc.List:
			w.blocks(slices.Concat(b.Items...))
		case *doc.Paragraph:
			for i := range b.Text {
				w.blocks(b.Text[i].Note)
			}
		case *doc.Game:
			if !b.IsEmpty() {
				s.credits, s.variant, w.seen[b] = b.Credits, variantOfGame(b), true
			}
		case *doc.AnnotatedGame:
			s.credits, s.variant, w.seen[&b.Game] = b.Credits, cmp.Or(b.Rules, variantOfGame(&b.Game)), true
		case *doc.Problem:
			s.credits, s.variant, s.composer = b.Credits, variantOfMen(b.Men()), b.Author.Prose()
		case *doc.Diagram:
			s.variant = variantOfMen(b.Setup) // any other belongs to a game
		}
		if !s.credits.IsEmpty() || s.variant+s.composer != "" {
			w.subjects = append(w.subjects, s)
		}
	}
}

// addUnheadedGames adds those that were found in prose, and those whose blocks print no heading.
func (w *walker) addUnheadedGames() {
	for _, game := range w.article.Games {
		if w.seen[game] || game.File == nil {
			continue
		}
		var holder doc.Block
		for _, block := range w.printed {
			if at := block.Where(); at.File == game.File && at.Span.Start <= game.Span.Start && game.Span.Start <= at.Span.End {
				holder = block
			}
		}
		if holder == nil { // it is hidden
			continue
		}
		s := w.at(holder)
		s.credits, s.variant = game.Credits, variantOfGame(game)
		s.credits.Players = playersOfHeading(game.Players)
		w.subjects = append(w.subjects, s)
	}
	rank := make(map[doc.Block]int, len(w.printed))
	for i, block := range w.printed {
		rank[block] = i
	}
	slices.SortStableFunc(w.subjects, func(a, b subject) int { return rank[a.block] - rank[b.block] })
}

// playersOfHeading drops the "Game 3:" before two names, and gives none if they are other words.
func playersOfHeading(players [2]doc.Player) [2]doc.Player {
	for side, player := range players {
		words := player.Name.Prose()
		words = strings.TrimSpace(words[strings.LastIndex(words, ":")+1:])
		if words == "" || !looksLikeName(words) {
			return [2]doc.Player{}
		}
		players[side].Name = doc.Plain(player.Name[0].Source, words)
	}
	return players
}

func variantOfGame(game *doc.Game) string {
	if len(game.Nodes) == 0 || game.Nodes[0].Position == nil {
		return ""
	}
	return nameOfVariant(game.Nodes[0].Position.Variant())
}

func variantOfMen(men *rules.Setup) string {
	if men == nil {
		return ""
	}
	return nameOfVariant(men.Variant)
}

func nameOfVariant(v *rules.Variant) string {
	if v == nil || v.ID() == "none" {
		return ""
	}
	return v.Name()
}

// title says what a subject is, for a link that has no page to give.
func (s *subject) title() string {
	title := cmp.Or(s.article.ShortTitle.Prose(), s.article.Title.Prose(), s.article.ID)
	white, black := s.credits.Players[rules.White].Name.Prose(), s.credits.Players[rules.Black].Name.Prose()
	if problem, ok := s.block.(*doc.Problem); ok {
		return title + " (" + s.issue.Problems[problem].Number + ")"
	}
	if white != "" && black != "" {
		return white + " – " + black
	}
	return cmp.Or(s.credits.Name.Prose(), title)
}
