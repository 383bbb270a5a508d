package galley

import (
	"cmp"

	"github.com/boardpress/boardpress/internal/style/styled"
	"github.com/boardpress/boardpress/layout/internal/flow"
	"github.com/boardpress/boardpress/layout/internal/page"
	"github.com/boardpress/boardpress/layout/internal/text"
)

// A table is cells of text in columns, whether typed as a table or as moves.
type table struct {
	head   []styled.Text // nil for none
	rows   [][]styled.Text
	aligns []text.Alignment
	style  text.Style
	pad    float64   // on each side of a cell
	widths []float64 // of the columns, padding included
	// repeated is how many leading columns repeat those of an earlier part of the table.
	repeated int
	// rowHead is the column, from 1, whose cells name the rows, or 0.
	rowHead int
	// pairings says that the last three columns are two sides and their score.
	pairings bool
}

func (t *table) scale(factor float64) {
	t.style.Size *= factor
	t.pad *= factor
}

func (b *builder) headStyle(t *table) text.Style {
	style := t.style
	style.Type |= b.Theme.Table.Head.Style
	style.Colour = cmp.Or(b.Theme.Table.Head.Colour, style.Colour)
	return style
}

// columnWidths returns what each column needs to divide no word, and to break no line.
func (b *builder) columnWidths(t *table) (least, natural []float64) {
	least, natural = make([]float64, len(t.aligns)), make([]float64, len(t.aligns))
	// One very long word, such as an address, is cut rather than served.
	longestWord := 14 * t.style.Size
	measure := func(cells []styled.Text, style text.Style) {
		for i, cell := range cells {
			word, line := b.Setter.Widths(cell, style)
			least[i] = max(least[i], min(word, longestWord)+2*t.pad+roundingAllowance)
			natural[i] = max(natural[i], line+2*t.pad+roundingAllowance)
		}
	}
	measure(t.head, b.headStyle(t))
	for _, cells := range t.rows {
		measure(cells, t.style)
	}
	return least, natural
}

// shareWidth gives columns their natural widths if there is room. Otherwise
// each gets its least, and a share of the rest by how much more it wants.
func shareWidth(least, natural []float64, room float64) []float64 {
	needed, wanted := sum(least), sum(natural)
	if wanted <= room {
		return natural
	}
	widths := make([]float64, len(least))
	for i := range widths {
		if needed >= room {
			widths[i] = least[i] * room / needed
		} else {
			widths[i] = least[i] + (natural[i]-least[i])*(room-needed)/(wanted-needed)
		}
	}
	return widths
}

func sum(values []float64) float64 {
	total := 0.0
	for _, v := range values {
		total += v
	}
	return total
}

// tableRow sets one row of cells. It is one slug, unless it is so deep that a
// column must be able to break inside it.
func (b *builder) tableRow(t *table, cells []styled.Text, style text.Style, f frame, role page.Role) []Slug {
	chunk := max(min(f.maxRows/4, 6), 1)
	slugs := []Slug{{Item: flow.Item{Rows: 1}}}
	row := f.tag.Child(page.Row)
	left := f.left
	for i, cell := range cells {
		tag := row.Child(role)
		if i+1 == t.rowHead {
			tag.Role = page.HeadCell
		}
		if i < t.repeated {
			cell, tag = ForRepeating(cell), nil
		}
		style.Align = t.aligns[i]
		pad := min(t.pad, t.widths[i]/4)
		lines := b.set(cell, style, t.widths[i]-2*pad)
		if len(lines) == 0 {
			slugs[0].PageItems = append(slugs[0].PageItems, page.Item{Tag: tag, Content: page.Blank{}})
		}
		for n, line := range lines {
			if n/chunk == len(slugs) {
				slugs = append(slugs, Slug{Item: flow.Item{Break: flow.Avoid}})
			}
			s := &slugs[n/chunk]
			s.Rows = max(s.Rows, n%chunk+1)
			s.PageItems = append(s.PageItems, b.lineItem(line, left+pad, n%chunk, tag))
		}
		left += t.widths[i]
	}
	return slugs
}
