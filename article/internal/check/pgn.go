package check

import (
	"cmp"
	"io"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/boardpress/boardpress/internal/base/diag"
	"github.com/boardpress/boardpress/internal/base/source"
	"github.com/boardpress/boardpress/internal/base/syntax"
	"github.com/boardpress/boardpress/internal/doc"
	"github.com/boardpress/boardpress/internal/score"
	"github.com/boardpress/boardpress/internal/score/pgn"
)

// gameSet is games from one file or block.
type gameSet struct {
	file  *source.File
	games []*pgn.Record
	title string // their event, if the article has it for its title
}

func (s *gameSet) extentOf(game *pgn.Record) doc.Extent {
	return doc.Extent{Source: doc.Source{File: s.file, Span: game.Span}}
}

// pgnFile makes the whole article of a file's games: a sheet of puzzles if that is what they are.
func (c *Checker) pgnFile(span source.Span) []doc.Block {
	games := pgn.Read(c.ctx, c.file, span, c.pgnOptions())
	if len(games) == 0 {
		c.add(emptyArticle(c.file.Name, "game"))
	}
	c.record(games)
	set := &gameSet{c.file, games, commonEvent(games)}
	if set.title != "" {
		c.article.Title = c.literal(syntax.Value{Text: set.title})
	} else if len(games) > 1 {
		c.article.Title = doc.Text{{Text: titleOfFile(c.file.Name), Literal: true}}
	}
	if arePuzzles(games) {
		return c.puzzleSheet(set)
	}
	return c.annotatedGames(set, c.Issue.Games)
}

// Stream checks a file of games, and gives an article that has only its report.
// Its memory does not grow with the moves.
func (c *Checker) Stream(r io.Reader) (*Article, error) {
	return c.article, pgn.Check(c.file.Name, c.Encoding.NewReader(r), c.pgnOptions(), func(verdict pgn.Verdict) error {
		if faults := verdict.Diagnostics; len(faults) == 1 && faults[0].Code == diag.NoGame {
			faults[0] = emptyArticle(c.file.Name, "game")
		}
		diag.Merge(&c.article.Report, verdict.Report())
		return c.ctx.Err()
	})
}

func (c *Checker) pgnOptions() pgn.Options {
	return pgn.Options{Variant: c.variant, Variants: c.userVariants(), Letters: c.Letters, Cache: c.Cache, NoteUnprinted: true}
}

// titleOfFile makes "Club games" of "03-club-games.pgn".
func titleOfFile(path string) string {
	name := source.Composed(strings.TrimSuffix(filepath.Base(path), filepath.Ext(path)))
	words := strings.FieldsFunc(name, func(c rune) bool { return c == '-' || c == '_' || c == ' ' })
	if len(words) > 1 && len(words[0]) < 4 && strings.Trim(words[0], "0123456789") == "" {
		words = words[1:]
	}
	title := strings.Join(words, " ")
	if first, size := utf8.DecodeRuneInString(title); size > 0 {
		return string(unicode.ToUpper(first)) + title[size:]
	}
	return name
}

func (c *Checker) pgnBlock(b *syntax.Fence) []doc.Block {
	return c.annotatedGames(c.readGames(b, pgn.Posing{}), c.gameStyle(b, syntax.GameStyleKeys))
}

func (c *Checker) annotatedGames(set *gameSet, style doc.GameStyle) []doc.Block {
	c.closeGame()
	blocks, games := c.annotate(set, style)
	c.article.Games = append(c.article.Games, games...)
	return blocks
}

// annotate returns a block for each game, and the main lines of those whose start is known.
func (c *Checker) annotate(set *gameSet, style doc.GameStyle) (blocks []doc.Block, games []*doc.Game) {
	for _, record := range set.games {
		game := &doc.AnnotatedGame{Record: record, Style: style, Game: doc.Game{Extent: set.extentOf(record), Credits: set.creditsOf(record)}}
		if variant := record.Dialect.Variant(); variant != c.variant && variant.HasRules() {
			game.Rules = variant.Name()
		} else if variant != c.variant {
			game.Rules = knownTag(record, "Variant")
		}
		if annotator := knownTag(record, "Annotator"); !strings.Contains(annotator, "://") && style.Heading()&doc.HeadingAnnotator != 0 {
			game.Annotator = annotator
		}
		if start := record.Main.Start; start.Position != nil {
			game.Nodes = append([]*score.Node{start}, record.Main.End().ReplayedSince(start)...)
			games = append(games, &game.Game)
		}
		if game.Only(style.Heading()).IsEmpty() && game.Rules+game.Annotator == "" && record.HasOwnStart() {
			c.article.Diagrams = append(c.article.Diagrams, game)
		}
		blocks = append(blocks, game)
	}
	return blocks, games
}

// readGames checks the games that a block holds or names.
func (c *Checker) readGames(b *syntax.Fence, posing pgn.Posing) *gameSet {
	file, span := c.pgnOf(b)
	if file == nil {
		return &gameSet{}
	}
	options := c.pgnOptions()
	options.Variant = cmp.Or(c.findVariant(b.Value("variant")), c.variant)
	options.Letters, options.Posing = c.readLetters(b.Value("letters")), posing
	games := pgn.Read(c.ctx, file, span, options)
	if wanted := b.Value("game"); wanted.Text != "" {
		games = c.choose(games, wanted)
	}
	c.record(games)
	if len(games) > 0 {
		c.gameVariant = games[len(games)-1].Dialect.Variant()
	} else if !b.Has("game") {
		c.report(b.Name.Span, diag.BadMarkup, "this block has no games")
	}
	return &gameSet{file: file, games: games}
}

// pgnOf returns the PGN of a block: its file, or else its body. The file is nil after a fault.
func (c *Checker) pgnOf(b *syntax.Fence) (*source.File, source.Span) {
	if b.Value("file").Text != "" {
		c.refuseBody(b, "the games come from the file")
		file := c.readGamesFile(b)
		if file == nil {
			return nil, source.Span{}
		}
		return file, source.Span{End: len(file.Text)}
	}
	if len(b.Body) == 0 {
		return c.file, source.Span{}
	}
	whole := source.Span{Start: b.Body[0].Span.Start, End: b.Body[len(b.Body)-1].Span.End}
	// In a quotation the lines have marks before them, which must read as spaces.
	text := []byte(c.file.Slice(whole))
	for i := 1; i < len(b.Body); i++ {
		for at := b.Body[i-1].Span.End + 1; at < b.Body[i].Span.Start; at++ {
			text[at-whole.Start] = ' '
		}
	}
	if string(text) == c.file.Slice(whole) {
		return c.file, whole
	}
	place := c.file.Place(whole.Start)
	return source.Fragment(c.file.Name, string(text), place.Line, place.Column), source.Span{End: len(text)}
}

// record hands games to the proofreader, so that prose can go on from them,
// and proves those that are problems.
func (c *Checker) record(games []*pgn.Record) {
	for _, game := range games {
		c.proof.PGN(game)
		c.add(game.Unprinted...)
		c.add(game.Prove(c.ctx, c.Cache)...)
	}
}

// choose picks games by number, by a range of numbers, or by their players' names.
func (c *Checker) choose(games []*pgn.Record, wanted syntax.Value) []*pgn.Record {
	if strings.ContainsFunc(wanted.Text, unicode.IsLetter) {
		words := strings.FieldsFunc(strings.ToLower(source.Composed(wanted.Text)), func(c rune) bool { return !unicode.IsLetter(c) && !unicode.IsDigit(c) })
		games = slices.DeleteFunc(games, func(game *pgn.Record) bool {
			players := strings.ToLower(source.Composed(game.Tag("White") + " v vs " + game.Tag("Black")))
			return slices.ContainsFunc(words, func(word string) bool { return !strings.Contains(players, word) })
		})
		if len(games) == 0 {
			c.report(wanted.Span, diag.BadValue, "no game has these players")
		}
		return games
	}
	var chosen []*pgn.Record
	for _, part := range wanted.Split(",") {
		from, to, _ := strings.Cut(strings.ReplaceAll(part.Text, "–", "-"), "-")
		first, _ := strconv.Atoi(strings.TrimSpace(from))
		last, _ := strconv.Atoi(strings.TrimSpace(cmp.Or(to, from)))
		if first < 1 || last < first || last > len(games) {
			c.report(part.Span, diag.BadValue, "game takes a number from 1 to %d, a range such as 2-4, or the players' names", len(games))
			continue
		}
		for _, game := range games[first-1 : last] {
			if !slices.Contains(chosen, game) {
				chosen = append(chosen, game)
			}
		}
	}
	return chosen
}
