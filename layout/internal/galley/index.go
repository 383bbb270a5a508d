package galley

import (
	"cmp"
	"slices"
	"strings"

	"github.com/boardpress/boardpress/internal/style/styled"
	"github.com/boardpress/boardpress/layout/internal/flow"
	"github.com/boardpress/boardpress/layout/internal/page"
	"github.com/boardpress/boardpress/layout/internal/text"
)

// index sets each entry as a ragged paragraph with a hanging indent, a little smaller than the text.
func (b *builder) index(index *styled.Index, before []styled.Block, f frame) {
	const scale, hangingEms = 0.92, 1.5
	first := len(b.Slugs)
	f = f.within(page.Index)
	style := f.typeStyle(scale, 0, text.Left)
	style.Indent = -hangingEms * style.Size
	for _, entry := range index.Entries {
		start := len(b.Slugs)
		b.lines(slices.Concat(entry.Term, b.locators(entry.Links)), style, f.within(page.Paragraph), flow.Fixed)
		if entry.StartsGroup {
			b.spaceAround(start, 1, 0)
		}
	}
	above := 1
	if n := len(before); n > 0 {
		if _, isHeaded := before[n-1].(*styled.Heading); isHeaded {
			above = 0
		}
	}
	b.spaceAround(first, above, 1)
}

// locators gives each page of an entry once, in order, with the details of all that is on it.
func (b *builder) locators(links []styled.IndexLink) styled.Text {
	type locator struct {
		number, target string
		details        []string
	}
	var locators []locator
	for _, link := range links {
		b.References = append(b.References, link.Target)
		number := b.Setter.PageOf(link.Target)
		i, found := slices.BinarySearchFunc(locators, number, func(l locator, number string) int {
			return cmp.Or(len(l.number)-len(number), strings.Compare(l.number, number))
		})
		if !found {
			locators = slices.Insert(locators, i, locator{number: number, target: link.Target})
		}
		if l := &locators[i]; link.Detail != "" && !slices.Contains(l.details, link.Detail) {
			l.details = append(l.details, link.Detail)
		}
	}
	var out styled.Text
	gap := "\u00a0 "
	for _, l := range locators {
		out = append(out, styled.Run{Text: gap}, styled.Run{Kind: styled.PageReference, Target: l.target})
		if l.details != nil {
			out = append(out, styled.Run{Text: "\u00a0(" + strings.Join(l.details, "; ") + ")", Style: styled.Italic})
		}
		gap = ", "
	}
	return out
}
