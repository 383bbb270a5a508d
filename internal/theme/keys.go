package theme

import (
	"maps"

	"github.com/boardpress/boardpress/internal/base/yamlfile"
)

type fields = yamlfile.Fields

// section reads a mapping with the keys of all its parts.
func section(parts ...fields) func(yamlfile.Value) {
	return func(v yamlfile.Value) {
		all := fields{}
		for _, part := range parts {
			maps.Copy(all, part)
		}
		v.Read(all)
	}
}

// font has the keys of a style of type whose place decides its alignment.
func (r *reader) font(t *Type) fields {
	return fields{
		"face": choice(&t.Face, "text", "heading", "label"), "size": number(&t.Size, 0.4, 20),
		"style": typeStyle(&t.Style), "colour": r.colour(&t.Colour),
	}
}

// lineFont is font for type that must fit a line of the grid.
func (r *reader) lineFont(t *Type) fields {
	keys := r.font(t)
	keys["size"] = number(&t.Size, 0.4, 1.3)
	return keys
}

func aligned(a *Alignment) fields {
	return fields{"align": choice(a, "left", "centre", "right", "justified")}
}

// keys has a reader for each key at the top of a theme, but for those of a Layer.
func (r *reader) keys() fields {
	t := r.theme
	keys := fields{
		"description":  func(v yamlfile.Value) { t.Description = v.Text() },
		"text-font":    r.family(TextFace),
		"heading-font": r.family(HeadingFace),
		"label-font":   r.family(LabelFace),
		"logo":         r.logo,
		"paragraph": section(aligned(&t.Paragraph.Align),
			fields{"indent": number(&t.Paragraph.Indent, 0, 6), "hyphenate": flag(&t.Paragraph.Hyphenate)}),
		"title":      r.title(&t.Title),
		"standfirst": section(r.font(&t.Standfirst), aligned(&t.Standfirst.Align)),
		"pull-quote": section(r.font(&t.PullQuote.Type), aligned(&t.PullQuote.Align), fields{"rule": r.rule(&t.PullQuote.Rule)}),
		"drop-capital": section(fields{
			"lines": rows(&t.DropCapital.Lines), "face": r.font(&t.DropCapital.Type)["face"],
			"style": typeStyle(&t.DropCapital.Style), "colour": r.colour(&t.DropCapital.Colour),
		}),
		"quotation": section(r.lineFont(&t.Quotation.Type),
			fields{"indent": number(&t.Quotation.Indent, 0, 6), "bar": r.rule(&t.Quotation.Bar), "gap": rows(&t.Quotation.Gap)}),
		"list":     section(r.lineFont(&t.List.Type), fields{"bullets": bullets(&t.List.Bullets), "gap": rows(&t.List.Gap)}),
		"footnote": section(r.lineFont(&t.Footnote.Type), fields{"rule": r.rule(&t.Footnote.Rule)}),
		"colophon": section(r.lineFont(&t.Colophon)),
		"code":     section(fields{"size": number(&t.Code.Size, 0.4, 1.3), "ground": r.colour(&t.Code.Ground)}),
		"ornament": section(fields{"size": number(&t.Ornament.Size, 0.05, 0.7), "colour": r.colour(&t.Ornament.Colour)}),
		"caption":  r.alignedLine(&t.Caption),
		"credit":   r.alignedLine(&t.Credit),
		"game":     r.game(&t.Game),
		"problem":  r.problem(&t.Problem),
		"box": section(r.lineFont(&t.Box.Type), fields{
			"ground": r.colour(&t.Box.Ground), "frame": r.rule(&t.Box.Frame), "bar": r.rule(&t.Box.Bar),
			"padding": number(&t.Box.Padding, 0.1, 3), "ragged": flag(&t.Box.Ragged),
		}),
		"table": r.table(&t.Table),
		"contents": section(fields{
			"title": section(r.lineFont(&t.Contents.Title)), "page": section(r.lineFont(&t.Contents.Page)),
			"author": section(r.lineFont(&t.Contents.Author)), "leaders": flag(&t.Contents.Leaders),
		}),
		"running-head": r.runningHead(&t.RunningHead),
		"cover":        r.cover(&t.Cover),
	}
	for i, key := range []string{"heading-1", "heading-2", "heading-3", "heading-4"} {
		h := &t.Headings[i]
		keys[key] = section(r.font(&h.Type), aligned(&h.Align), fields{"rule": r.rule(&h.Rule), "above": rows(&h.Above), "below": rows(&h.Below)})
	}
	return keys
}

func (r *reader) alignedLine(t *Type) func(yamlfile.Value) {
	return section(r.lineFont(t), aligned(&t.Align))
}

func (r *reader) title(t *Title) func(yamlfile.Value) {
	return section(r.font(&t.Type), aligned(&t.Align), fields{
		"subtitle": section(r.font(&t.Subtitle)), "author": section(r.font(&t.Author)),
		"leading": number(&t.Leading, 0.9, 2), "spacing": number(&t.Spacing, 0, 4),
		"ground": r.colour(&t.Ground), "rule": r.rule(&t.Rule), "rule-length": number(&t.RuleLength, 0.01, 1),
		"new-page": flag(&t.NewPage), "in-column": flag(&t.InColumn),
		"sink": rows(&t.Sink), "gap": rows(&t.Gap), "divider": r.rule(&t.Divider),
	})
}

func (r *reader) game(g *Game) func(yamlfile.Value) {
	return section(fields{
		"players": r.alignedLine(&g.Players), "details": r.alignedLine(&g.Details),
		"rule": r.rule(&g.Rule), "above": rows(&g.Above),
		"moves":      section(r.lineFont(&g.Moves)),
		"side-line":  section(r.lineFont(&g.SideLine), fields{"indent": number(&g.SideLineIndent, 0, 6)}),
		"side-lines": choice(&g.SideLines, "brackets", "indents", "plain"),
	})
}

func (r *reader) problem(p *Problem) func(yamlfile.Value) {
	return section(fields{
		"number": section(fields{"style": typeStyle(&p.Number.Style)}),
		"author": r.alignedLine(&p.Author), "source": r.alignedLine(&p.Source),
		"stipulation": section(r.lineFont(&p.Stipulation)), "solution-gap": rows(&p.SolutionGap),
	})
}

func (r *reader) table(t *Table) func(yamlfile.Value) {
	return section(r.lineFont(&t.Type), fields{
		"head": section(fields{
			"style": typeStyle(&t.Head.Style), "colour": r.colour(&t.Head.Colour),
			"ground": r.colour(&t.HeadGround), "rule": r.rule(&t.HeadRule),
		}),
		"stripe": r.colour(&t.Stripe), "rule": r.rule(&t.Rule), "column-rule": r.rule(&t.ColumnRule),
		"padding": number(&t.Padding, 0.1, 2),
	})
}

func (r *reader) runningHead(h *RunningHead) func(yamlfile.Value) {
	return section(fields{
		"arrangement": choice(&h.Arrangement, "outer", "centred", "folio"),
		"folio":       section(r.lineFont(&h.Folio), fields{"ground": r.colour(&h.FolioGround)}),
		"name":        section(r.lineFont(&h.Name)), "topic": section(r.lineFont(&h.Topic)),
		"rule": r.rule(&h.Rule), "separator": r.rule(&h.Separator),
	})
}

func (r *reader) cover(c *Cover) func(yamlfile.Value) {
	return section(fields{
		"arrangement": choice(&c.Arrangement, "banded", "photo", "listed", "title-page"),
		"ground":      r.colour(&c.Ground), "band": r.colour(&c.Band), "emblem": r.colour(&c.Emblem),
		"chequer": flag(&c.Chequer), "frame": r.rule(&c.Frame), "margin": number(&c.Margin, 2, 12), "logo-height": number(&c.LogoHeight, 1, 20),
		"title":    section(r.font(&c.Title), aligned(&c.Title.Align)),
		"motto":    section(r.font(&c.Motto)),
		"dateline": section(r.font(&c.Dateline), fields{"rule": r.rule(&c.DatelineRule)}),
		"caption":  section(r.font(&c.Caption)),
		"teaser": section(fields{
			"rule": r.rule(&c.TeaserRule), "page": section(r.font(&c.TeaserPage)),
			"title": section(r.font(&c.TeaserTitle)), "author": section(r.font(&c.TeaserAuthor)),
		}),
	})
}
