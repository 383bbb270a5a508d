// Package check makes a checked article of a syntax tree. It feeds the
// proofreader in reading order, and says what each block is. What concerns the
// whole issue, such as ids and the places of solutions, it only lists.
package check

import (
	"cmp"
	"context"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"github.com/boardpress/boardpress/article/internal/check/proof"
	"github.com/boardpress/boardpress/article/internal/read/folder"
	"github.com/boardpress/boardpress/article/internal/read/settings"
	"github.com/boardpress/boardpress/internal/base/diag"
	"github.com/boardpress/boardpress/internal/base/source"
	"github.com/boardpress/boardpress/internal/base/syntax"
	"github.com/boardpress/boardpress/internal/doc"
	"github.com/boardpress/boardpress/internal/score"
	"github.com/boardpress/boardpress/internal/score/spelling"
	"github.com/boardpress/boardpress/internal/score/stipulation"
	"github.com/boardpress/boardpress/rules"
)

// Setting is what an article takes from its issue.
type Setting struct {
	Issue    *settings.Issue
	Folder   *folder.Folder
	Variant  *rules.Variant          // for games that name none
	Variants func() []*rules.Variant // the issue's own
	Letters  spelling.Language
	Encoding source.Encoding // of files that are not Unicode, and name none
	Explain  bool
	Cache    string // the folder of verdicts on problems, or empty
}

// Article is an article, and what it asks of the rest of the issue.
type Article struct {
	doc.Article
	Source *source.File
	Report diag.Report

	OwnID      syntax.Value   // from the front matter
	IDs        []syntax.Value // of its blocks
	References []Reference
	// Diagrams holds the blocks that print one first.
	Diagrams []doc.Block
	// Agenda holds its problems and its Solutions blocks, in reading order.
	Agenda []doc.Block

	pending *stipulation.Pending // the proofs that it was checked without
}

// StillWaits reports whether no proof that the article was checked without has
// ended since. If so, the check that ctx belongs to now waits for them too.
func (a *Article) StillWaits(ctx context.Context) bool { return a.pending.Renew(ctx) }

// Reference is a use of an id.
type Reference struct {
	ID       syntax.Value
	Page     bool         // its page number is printed; otherwise it is only a link
	Solution *doc.Problem // in whose solution it stands, or nil
}

// Checker checks one article.
type Checker struct {
	Setting
	ctx     context.Context
	article *Article
	file    *source.File
	proof   *proof.Checker

	variant, gameVariant *rules.Variant // the article's, and the open game's
	ownVariants          []*rules.Variant
	game                 *doc.Game // the open one

	headings    []*doc.Heading
	noteNumbers map[*syntax.Footnote]int
	claims      map[*syntax.Bracket]claim
	notesOpen   int
	passages    []*passage    // all of them
	waiting     []*passage    // those that the proofreader has yet to be given
	pictured    bool          // a picture has come since the last passage
	players     [2]doc.Player // as the text last named them
	foundGames  []*doc.Game
	follows     bool      // the next passage goes on from the one before
	solution    *solution // nil unless one is being read
}

// New takes in an article's front matter. If ctx ends, the checking stops, and its result is void.
func New(ctx context.Context, file *source.File, front settings.FrontMatter, setting Setting) *Checker {
	name := filepath.Base(file.Name)
	ctx, pending := stipulation.Track(ctx)
	c := &Checker{
		Setting: setting, ctx: ctx, file: file,
		article: &Article{Source: file, OwnID: front.ID, pending: pending, Article: doc.Article{
			ID: doc.FoldID(cmp.Or(front.ID.Text, strings.TrimSuffix(name, filepath.Ext(name)))), File: file.Name,
			Language: front.Language, Columns: front.Columns, StartsPage: front.StartsPage,
			Allow: append(front.Allow, setting.Issue.Allow...),
		}},
		noteNumbers: map[*syntax.Footnote]int{}, claims: map[*syntax.Bracket]claim{},
	}
	c.Encoding = front.Encoding
	c.Letters = c.readLetters(front.Letters)
	c.article.Variant = c.findVariant(front.Variant)
	c.variant = cmp.Or(c.article.Variant, setting.Variant)
	c.gameVariant = c.variant
	c.proof = proof.New(ctx, file, proof.Options{
		Variant: c.variant, InferVariant: front.Variant.Text == "" && c.variant == rules.Chess(),
		Letters: c.Letters, InferLetters: front.Letters.Text == "" && c.Letters == 0, Language: front.Language[:min(len(front.Language), 2)],
		Explain: setting.Explain, Cache: setting.Cache,
	})
	return c
}

// StartsWithMove tells the text after "1." in a score from that in a list.
func (c *Checker) StartsWithMove(text string) bool {
	for _, variant := range []*rules.Variant{c.variant, noRules()} {
		dialect := spelling.For(variant, c.Letters)
		if c.Letters == 0 {
			dialect = dialect.Descriptive()
		}
		scanner := spelling.NewProseScanner(dialect, text, 0)
		if first := scanner.Next(); first.Kind == spelling.Move || first.Kind == spelling.Word && variant == c.variant && dialect.NearMiss(first) {
			return true
		}
	}
	return false
}

// Check checks the article's tree. Call it once.
func (c *Checker) Check(tree *syntax.Document) *Article {
	c.add(tree.Diagnostics...)
	if diag.Count(tree.Diagnostics, diag.Error) == 0 && tree.Title == nil && !slices.ContainsFunc(tree.Blocks, printsSomething) {
		c.add(emptyArticle(c.file.Name, "title and no text"))
	}
	blocks := c.blocks(c.head(tree))
	c.flush()
	for _, p := range c.passages {
		p.insert()
	}
	c.levelHeadings()
	c.closeGame()
	c.article.Blocks, c.article.AsTyped = c.setFoundGames(blocks), blocks
	for _, note := range tree.Notes {
		if c.noteNumbers[note] == 0 {
			c.report(note.Label.Span, diag.UnprintedText, "the footnote %s is not printed: its mark stands where there can be no note", note.Label.Text)
		}
	}
	diag.Merge(&c.article.Report, c.proof.Report())
	c.doubtRules()
	return c.article
}

func printsSomething(block syntax.Block) bool {
	switch b := block.(type) {
	case *syntax.Extent, *syntax.Break:
		return false
	case *syntax.Container:
		return slices.ContainsFunc(b.Blocks, printsSomething)
	case *syntax.Paragraph:
		return slices.ContainsFunc(b.Text, func(in syntax.Inline) bool { return in.Kind > syntax.LineBreak || !isBlank(in.Text) })
	case *syntax.Heading:
		return len(b.Text) > 0
	}
	return true
}

func isBlank(text string) bool {
	return !strings.ContainsFunc(text, func(c rune) bool { return !unicode.IsSpace(c) && !unicode.Is(unicode.Cf, c) })
}

func emptyArticle(path, lacking string) diag.Diagnostic {
	return diag.AtPlace(source.Place{File: path}, diag.EmptyArticle, "%s is empty: it has no %s", filepath.Base(path), lacking)
}

// head fills in the article's titles and author, and returns the blocks that are left.
func (c *Checker) head(tree *syntax.Document) []syntax.Block {
	a, title, blocks := c.article, tree.Title, tree.Blocks
	if len(blocks) > 0 {
		heading, ok := blocks[0].(*syntax.Heading)
		if ok && heading.Level == 1 && (title == nil || strings.EqualFold(title.String(), heading.Text.String())) {
			title, blocks = heading.Text, blocks[1:]
			if heading.ID.Text != "" && a.OwnID.Text == "" {
				a.OwnID, a.ID = heading.ID, doc.FoldID(heading.ID.Text)
			} else if heading.ID.Text != "" {
				blocks = append([]syntax.Block{&heading.Extent}, blocks...)
			}
		}
	}
	c.prose(title, &a.Title)
	c.prose(tree.Subtitle, &a.Subtitle)
	a.Author = c.label(tree.Author)
	short := c.label(slices.DeleteFunc(tree.ShortTitle, func(in syntax.Inline) bool { return in.Kind == syntax.NoteMark }))
	a.ShortTitle = short.With(score.Unchecked(spelling.For(c.variant, c.Letters), short.Prose(), "it stands in a short title"))
	return blocks
}

// levelHeadings makes the highest level that the article uses the first.
func (c *Checker) levelHeadings() {
	highest := lowestHeading
	for _, heading := range c.headings {
		highest = min(highest, heading.Level)
	}
	for _, heading := range c.headings {
		heading.Level -= highest - 1
	}
}

// readLetters returns the language that a key names, or else the article's.
func (c *Checker) readLetters(v syntax.Value) spelling.Language {
	if v.Text == "" {
		return c.Letters
	}
	letters, err := spelling.ParseLanguage(v.Text)
	if err != nil {
		c.report(v.Span, diag.BadValue, "%v", err)
		return c.Letters
	}
	return letters
}

func (c *Checker) add(faults ...diag.Diagnostic) {
	c.article.Report.Diagnostics = append(c.article.Report.Diagnostics, faults...)
}

func (c *Checker) report(span source.Span, code diag.Code, format string, args ...any) *diag.Diagnostic {
	return diag.Append(&c.article.Report.Diagnostics, diag.At(c.file, span, code, format, args...))
}

func (c *Checker) source(span source.Span) doc.Source { return doc.Source{File: c.file, Span: span} }
