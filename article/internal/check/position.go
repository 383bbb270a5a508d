package check

import (
	"cmp"
	"errors"
	"slices"
	"strconv"
	"strings"

	"github.com/boardpress/boardpress/article/internal/check/proof"
	"github.com/boardpress/boardpress/article/internal/read/folder"
	"github.com/boardpress/boardpress/internal/base/diag"
	"github.com/boardpress/boardpress/internal/base/inifile"
	"github.com/boardpress/boardpress/internal/base/source"
	"github.com/boardpress/boardpress/internal/base/syntax"
	"github.com/boardpress/boardpress/internal/score/spelling"
	"github.com/boardpress/boardpress/rules"
)

// noRules is the variant whose moves print and are not checked.
func noRules() *rules.Variant {
	variant, _ := rules.Lookup("none")
	return variant
}

// userVariants returns the and the article's own variants.
func (c *Checker) userVariants() []*rules.Variant { return slices.Concat(c.ownVariants, c.Variants()) }

// findVariant returns the variant with a name or in a file; nil if none is
// named; and after a fault the one without rules.
func (c *Checker) findVariant(name syntax.Value) *rules.Variant {
	if name.Text == "" {
		return nil
	}
	if _, _, isINI := inifile.Split(name.Text); isINI || source.IsYAML(name.Text) {
		return cmp.Or(c.readVariant(name), noRules())
	}
	variant, err := rules.LookupAmong(name.Text, c.userVariants()...)
	if err == nil {
		return variant
	}
	unknown, isUnknown := errors.AsType[*rules.UnknownVariantError](err)
	if !isUnknown {
		c.report(name.Span, diag.BadDefinition, "%v", err)
		return noRules()
	}
	var ids []string
	for _, variant := range c.userVariants() {
		ids = append(ids, variant.ID())
	}
	if unknown.Nearest != "" {
		ids = append(ids, unknown.Nearest)
	}
	fault := c.report(name.Span, diag.UnknownVariant, "no variant is called %q, so its moves are not checked", name.Text)
	if !diag.Offer(fault, c.file, name.Span, ids) {
		fault.Hints = []string{"`boardpress variants` lists them; name a definition file for one of your own, or write none"}
	}
	return noRules()
}

func (c *Checker) readVariant(name syntax.Value) *rules.Variant {
	var section string
	name.Text, section, _ = inifile.Split(name.Text)
	file := c.readInside(name, folder.Text)
	if file == nil {
		return nil
	}
	variant, faults := rules.ReadDefinition(inifile.Join(file.Name, section), []byte(file.Text), c.userVariants()...)
	c.add(faults...)
	if variant == nil {
		return nil
	}
	// Lines are the same game only if their variants are the same value.
	for _, known := range c.userVariants() {
		if known.Definition() == variant.Definition() {
			return known
		}
	}
	c.ownVariants = append(c.ownVariants, variant)
	return variant
}

// start reads a block's variant and position. usual is the variant if it names none.
func (c *Checker) start(b *syntax.Fence, usual *rules.Variant) proof.Start {
	start := proof.Start{Variant: c.findVariant(b.Value("variant"))}
	variant := cmp.Or(start.Variant, usual)
	key := c.positionKey(b)
	if key == "" {
		return start
	}
	written := b.Value(key)
	setup, err := c.parsePosition(b, key, variant)
	if err != nil {
		c.reportPosition(written, err)
		return proof.Start{Variant: noRules()}
	}
	start.Setup, start.Span = setup, written.Span
	start.TurnGiven = key == "fen" && len(strings.Fields(written.Text)) > 1
	if side, given := c.readTurn(b, variant); given {
		setup.Turn, start.TurnGiven = side, true
	}
	return start
}

// positionKey returns the key that gives the block's position, or "".
func (c *Checker) positionKey(b *syntax.Fence) string {
	chosen := ""
	for _, key := range []string{"fen", "setup", "array"} {
		if v := b.Value(key); v.Text != "" && chosen != "" {
			c.report(v.Span, diag.BadValue, "the position is already given by %s", chosen)
		} else if v.Text != "" {
			chosen = key
		}
	}
	if v := b.Value("board"); v.Text != "" && chosen != "setup" {
		c.report(v.Span, diag.BadValue, "board goes with setup, which lists the men")
	}
	if v := b.Value("turn"); v.Text != "" && chosen == "" {
		c.report(v.Span, diag.BadValue, "turn goes with a position: fen, setup or array")
	}
	return chosen
}

func (c *Checker) parsePosition(b *syntax.Fence, key string, variant *rules.Variant) (*rules.Setup, error) {
	switch text := b.Value(key).Text; key {
	case "fen":
		return variant.ParseFEN(text)
	case "array":
		return variant.ParseArray(text)
	default:
		files, ranks := c.readBoard(b.Value("board"))
		if letters, err := spelling.ParseLanguage(b.Value("letters").Text); err == nil && b.Value("letters").Text != "" {
			return spelling.For(variant, letters).ParseMen(text, files, ranks)
		}
		return spelling.For(variant, c.Letters).ParseMenOrEnglish(text, files, ranks)
	}
}

func (c *Checker) reportPosition(written syntax.Value, err error) {
	span := written.Span
	if syntax := (*rules.SyntaxError)(nil); errors.As(err, &syntax) {
		span = source.Span{Start: span.Start + syntax.Start, End: span.Start + syntax.End}
	}
	c.report(span, diag.BadPosition, "%v", err)
}

// readBoard reads "8x6". Zeros stand for the variant's own board.
func (c *Checker) readBoard(v syntax.Value) (files, ranks int) {
	sides := strings.FieldsFunc(strings.ToLower(v.Text), func(c rune) bool { return strings.ContainsRune("x×* \u00a0", c) })
	if len(sides) == 2 {
		files, _ = strconv.Atoi(sides[0])
		ranks, _ = strconv.Atoi(sides[1])
	}
	if v.Text != "" && (min(files, ranks) < 1 || max(files, ranks) > rules.MaxSize) {
		c.report(v.Span, diag.BadValue, "board takes files and ranks, as in 8x6, up to %dx%[1]d", rules.MaxSize)
		return 0, 0
	}
	return files, ranks
}

func (c *Checker) readTurn(b *syntax.Fence, variant *rules.Variant) (side rules.Side, given bool) {
	typed := b.Value("turn").Text
	for _, side := range []rules.Side{rules.White, rules.Black} {
		if strings.EqualFold(typed, variant.SideName(side)) || strings.EqualFold(typed, side.String()[:1]) {
			return side, true
		}
	}
	choice := c.choiceOf(b, "turn", "white", "black")
	return rules.Side(max(choice, 0)), choice >= 0
}
