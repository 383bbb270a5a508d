package proof

import (
	"slices"
	"strings"
	"unicode"

	"github.com/boardpress/boardpress/rules"
)

// everyday are the words that name a variant only with "chess" after them.
const everyday = " alice asean avalanche benedict capablanca capture chicken dark dragon duck duo einstein embassy empire fianchetto free " +
	"gothic grand guardian jump khan s losing magnetic manchu placement seirawan shogun spartan static supply "

// variantName is how a text names a variant, as plainWords gives it.
type variantName struct {
	words   string
	variant *rules.Variant
}

// plainWords returns a text's words in lower case, each between spaces.
func plainWords(text string) string {
	return " " + strings.Join(strings.FieldsFunc(strings.ToLower(text), isNotInName), " ") + " "
}

func isNotInName(c rune) bool { return !unicode.IsLetter(c) && !unicode.IsDigit(c) }

// namedVariants returns those that the article's text names, the most often first.
func (c *Checker) namedVariants() []variantName {
	if !c.options.InferVariant || c.mind.variant != nil {
		return nil
	}
	if c.named != nil {
		return c.named
	}
	c.named = []variantName{}
	words, counts := plainWords(c.file.Text), map[*rules.Variant]int{}
	for _, listed := range rules.Listings() {
		name := plainWords(listed.Name)
		if short := strings.TrimSuffix(name, "chess "); !strings.Contains(everyday, short) {
			name = short
		}
		count := strings.Count(words, name)
		if count == 0 {
			continue
		}
		v, _ := rules.Lookup(listed.ID) // it is built in
		counts[v] = count
		if v != c.options.Variant && v.HasRules() && !v.Traits().Shuffled && !v.Traits().Hidden {
			c.named = append(c.named, variantName{name, v})
		}
	}
	slices.SortStableFunc(c.named, func(a, b variantName) int { return counts[b.variant] - counts[a.variant] })
	return c.named
}

// likelyVariants returns the few that may be the whole article's. It also tells each run
// the last ones named before it, since an article may speak of several.
func (c *Checker) likelyVariants(passages []*reader) (likely []*rules.Variant) {
	const most = 3
	names := c.namedVariants()
	if len(names) == 0 {
		return nil
	}
	var recent []*rules.Variant
	for _, r := range passages {
		words := plainWords(r.text.string)
		for _, name := range names {
			if strings.Contains(words, name.words) {
				others := slices.DeleteFunc(slices.Clone(recent), func(v *rules.Variant) bool { return v == name.variant })
				recent = slices.Insert(others[:min(len(others), most-1)], 0, name.variant)
			}
		}
		for _, q := range r.queries {
			q.lastNamed = recent
		}
	}
	for _, name := range names[:min(len(names), most)] {
		likely = append(likely, name.variant)
	}
	return likely
}
