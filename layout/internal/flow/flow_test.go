package flow

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
)

func paginate(tb testing.TB, sections []Section, pageRows int) []Column {
	tb.Helper()
	return layOut(tb, sections, Job{Rows: pageRows, Columns: sections[0].Columns, Effort: Thorough}).Columns
}

// layOut starts on a left-hand page.
func layOut(tb testing.TB, sections []Section, job Job) Layout {
	tb.Helper()
	job.Faces = func(page int) bool { return page%2 == 0 }
	layout, err := Paginate(tb.Context(), sections, job)
	if err != nil {
		tb.Fatal(err)
	}
	return layout
}

func paragraph(lines int) []*Item {
	items := make([]*Item, lines)
	for i := range items {
		items[i] = &Item{Rows: 1, Role: Prose, Seam: i == 0}
		if i > 0 && (i == 1 || i == lines-1) {
			items[i].Break = Never
		}
	}
	return items
}

func figure(rows int) []*Item { return []*Item{{Rows: rows, Above: 1, Below: 1, Role: Figure}} }
func moves() []*Item          { return []*Item{{Rows: 1, Role: Moves, Seam: true}} }

// diagram can say which move it follows, in a row more, and has every size.
func diagram(rows int) []*Item {
	items := figure(rows)
	items[0].Named, items[0].Forms = true, &Forms{}
	for i, scale := range Scales {
		n := int16(max(float64(rows)*min(scale, 1), 1))
		items[0].Forms.Placed[i], items[0].Forms.Floated[i] = Extent{n, 1, 1}, Extent{n + 1, 1, 1}
	}
	return items
}

func itemsOf(c Column) []int {
	var items []int
	for _, p := range c.Items {
		items = append(items, p.Item)
	}
	return items
}

func foot(c Column) int {
	last := c.Items[len(c.Items)-1]
	return last.Row + last.Rows
}

func TestProseFlowsAheadOfAFigure(t *testing.T) {
	items := slices.Concat(moves(), paragraph(5), figure(7), paragraph(6))
	columns := paginate(t, []Section{{Items: items, Columns: 2}}, 10)
	if got, want := itemsOf(columns[0]), []int{0, 1, 2, 3, 4, 5, 7, 8, 9, 10}; !slices.Equal(got, want) {
		t.Errorf("first column holds %v, want %v", got, want)
	}
	if got, want := itemsOf(columns[1]), []int{6, 11, 12}; !slices.Equal(got, want) {
		t.Errorf("second column holds %v, want %v", got, want)
	}
}

func TestOnlyANamedFigurePassesMoves(t *testing.T) {
	for _, named := range []bool{false, true} {
		items := slices.Concat(moves(), moves(), moves(), moves(), figure(8), moves(), moves(), moves(), moves(), moves(), moves())
		items[4].Named = named
		var order []int
		for _, c := range paginate(t, []Section{{Items: items, Columns: 2}}, 10) {
			order = append(order, itemsOf(c)...)
		}
		if slices.IsSorted(order) == named {
			t.Errorf("named is %v, and the order is %v", named, order)
		}
	}
}

func TestParagraphIsSetShorterToSaveAPage(t *testing.T) {
	items := slices.Concat(paragraph(10), paragraph(11))
	items[0].Lines, items[0].Shorter = 10, true
	columns := paginate(t, []Section{{Items: items, Columns: 1}}, 20)
	if got, want := columns[0].Items[0], (Place{Rows: 9, Change: -1}); len(columns) != 1 || got != want {
		t.Errorf("%d pages start with %+v, want one with %+v", len(columns), got, want)
	}
}

func games(r *rand.Rand, articles int) []Section {
	var sections []Section
	for range articles {
		items := paragraph(4 + r.IntN(10))
		for range 2 + r.IntN(5) {
			items = slices.Concat(items, moves(), moves(), diagram(12), paragraph(2+r.IntN(9)))
		}
		sections = append(sections, Section{Items: []*Item{{Rows: 3}}, Columns: 1, Above: 2, Title: true}, Section{Items: items, Columns: 3, Above: 1})
	}
	return sections
}

func TestGamesFillTheirPagesWithDiagramsInSight(t *testing.T) {
	for seed := range uint64(4) {
		sections := games(rand.New(rand.NewPCG(seed, 2)), 8)
		layout := layOut(t, sections, Job{Rows: 60, Columns: 3, Effort: Thorough})
		spreadOf, sizeOf, feet := map[[2]int]int{}, map[int]int{}, map[[2]int]int{}
		for _, c := range layout.Columns {
			for _, p := range c.Items {
				spreadOf[[2]int{c.Section, p.Item}] = c.Page / 2
				if sections[c.Section].Items[p.Item].Forms == nil {
					continue
				}
				if size, known := sizeOf[c.Page/2]; known && size != c.Size {
					t.Errorf("seed %d: spread %d has diagrams of two sizes", seed, c.Page/2)
				}
				sizeOf[c.Page/2] = c.Size
			}
			if sections[c.Section].Columns == 3 && c.Page+1 < layout.Pages {
				feet[[2]int{c.Page, c.Index}] = foot(c)
			}
		}
		for at, spread := range spreadOf {
			if sections[at[0]].Items[at[1]].Role == Figure && spreadOf[[2]int{at[0], at[1] - 1}] != spread {
				t.Errorf("seed %d: diagram %v is overleaf from its move", seed, at)
			}
		}
		for at, row := range feet {
			if row < 56 {
				t.Errorf("seed %d: column %v ends at row %d", seed, at, row)
			}
		}
	}
}

func TestFootSectionSharesItsPage(t *testing.T) {
	columns := paginate(t, []Section{{Items: paragraph(118), Columns: 2}, {Items: paragraph(3), Columns: 1, Above: 2, AtFoot: true}}, 60)
	last, before := columns[len(columns)-1], columns[len(columns)-2]
	if before.Page != last.Page || foot(last) != 60 {
		t.Errorf("it ends at row %d of page %d, and the text on page %d", foot(last), last.Page, before.Page)
	}
}

func TestColumnsAreBalancedAboveATitle(t *testing.T) {
	columns := paginate(t, []Section{
		{Items: paragraph(30), Columns: 3},
		{Items: []*Item{{Rows: 3}}, Columns: 1, Above: 2, Title: true},
		{Items: paragraph(12), Columns: 3, Above: 1},
	}, 60)
	var feet []int
	for _, c := range columns {
		feet = append(feet, foot(c))
	}
	if want := []int{10, 10, 10, 15, 20, 20, 20}; !slices.Equal(feet, want) {
		t.Errorf("columns end at rows %v, want %v", feet, want)
	}
}

func TestFiguresLeaveNoColumnEmpty(t *testing.T) {
	items := slices.Concat(paragraph(13), figure(15), moves(), figure(4), moves(), figure(4), paragraph(16))
	if columns := paginate(t, []Section{{Items: items, Columns: 3}}, 60); len(columns) != 3 {
		t.Errorf("%d of 3 columns are used", len(columns))
	}
}

func TestTitleIsNotLeftAtTheFoot(t *testing.T) {
	columns := paginate(t, []Section{
		{Items: paragraph(53), Columns: 1},
		{Items: []*Item{{Rows: 3}}, Columns: 1, Above: 1, Title: true},
		{Items: paragraph(90), Columns: 3, Above: 1},
	}, 60)
	if title := columns[1]; title.Page != 1 || title.Items[0].Row != 0 {
		t.Errorf("the title is at %+v, want the top of the second page", title)
	}
}

func TestLongFootnoteIsCarriedOver(t *testing.T) {
	items := paragraph(8)
	items[2].Notes = [][]*Item{paragraph(12)}
	columns := paginate(t, []Section{{Items: items, Columns: 1}}, 12)
	if len(columns) != 2 || !slices.Contains(itemsOf(columns[0]), 2) || len(columns[0].Notes) < 2 {
		t.Fatalf("the note does not start under its call: %+v", columns)
	}
	if got := len(columns[0].Notes) + len(columns[1].Notes); got != 12 {
		t.Errorf("%d lines of the note were placed, want 12", got)
	}
}

func randomSection(r *rand.Rand, pageRows int) Section {
	s := Section{Columns: 1 + r.IntN(4), Above: r.IntN(3), NewPage: r.IntN(5) == 0, Title: r.IntN(4) == 0, AtFoot: r.IntN(9) == 0}
	for range r.IntN(30) {
		var items []*Item
		switch r.IntN(6) {
		case 0:
			items = figure(2 + r.IntN(pageRows-1))
			items[0].Named = r.IntN(2) == 0
			if r.IntN(2) == 0 {
				items = diagram(items[0].Rows)
			} else if rows := items[0].Rows; r.IntN(2) == 0 {
				items[0].Role, items[0].Span = Spanning, &Span{Columns: 1 + r.IntN(s.Columns), Rows: func(Site) int { return rows }}
			}
		case 1:
			items = moves()
			items[0].NewColumn = r.IntN(6) == 0
		default:
			items = paragraph(1 + r.IntN(12))
		}
		if r.IntN(12) == 0 {
			items[r.IntN(len(items))].Notes = [][]*Item{paragraph(1 + r.IntN(2*pageRows))}
		}
		s.Items = append(s.Items, items...)
	}
	return s
}

// A cell is a row of a twelfth of a page's width, which any number of columns divides.
type cell struct{ page, twelfth, row int }

// occupy returns the cells that a layout fills. It fails if one is filled twice, or an item is placed twice or never.
func occupy(t *testing.T, sections []Section, layout Layout, pageRows int) map[cell]bool {
	t.Helper()
	filled, seen, page := map[cell]bool{}, map[[3]int]bool{}, -1
	for _, c := range layout.Columns {
		if c.Page != page && c.Page != page+1 {
			t.Fatalf("page %d follows page %d", c.Page, page)
		}
		page = c.Page
		width := 12 / sections[c.Section].Columns
		if c.Narrow {
			width = 12 / sections[c.Section+1].Columns
		}
		for i, p := range slices.Concat(c.Items, c.Notes) {
			key := [3]int{c.Section, p.Item, min(max(i-len(c.Items)+1, 0), 1)}
			if seen[key] || p.Row < 0 || p.Row+p.Rows > pageRows {
				t.Fatalf("%+v is misplaced in %+v", p, c)
			}
			seen[key] = true
			for n := range p.Rows * width {
				at := cell{page, c.Index*width + n%width, p.Row + n/width}
				if filled[at] {
					t.Fatalf("%+v overprints in %+v", p, c)
				}
				filled[at] = true
			}
		}
	}
	want := 0
	for _, s := range sections {
		want += len(s.Items) + len(gatherNotes(s.Items).items)
	}
	if len(seen) != want {
		t.Fatalf("%d items placed, want %d", len(seen), want)
	}
	return filled
}

func title() Section {
	return Section{Items: []*Item{{Rows: 3}}, Columns: 1, Above: 2, Title: true, Narrow: &Item{Rows: 4, Below: 1}}
}

func TestEveryItemIsPlacedOnceWithoutOverlap(t *testing.T) {
	for seed := range uint64(160) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			r := rand.New(rand.NewPCG(seed, 1))
			pageRows := 4 + r.IntN(60)
			var sections []Section
			for range 1 + r.IntN(5) {
				s := randomSection(r, pageRows)
				if n := len(sections); n > 0 && len(s.Items) > 0 && s.Columns <= sections[n-1].Columns && r.IntN(2) == 0 {
					s.Columns, s.Title = sections[n-1].Columns, false
					sections = append(sections, title())
				}
				sections = append(sections, s)
			}
			job := Job{Rows: pageRows, Columns: 3, Effort: []Effort{Quick, Quick, Patient, Thorough}[seed%4]}
			occupy(t, sections, layOut(t, sections, job), pageRows)
		})
	}
}

func TestShortArticlesRunOnRatherThanLeaveHoles(t *testing.T) {
	for seed := range uint64(4) {
		r := rand.New(rand.NewPCG(seed, 3))
		var sections []Section
		for range 12 {
			items := paragraph(2 + r.IntN(6))
			for range 1 + r.IntN(4) {
				items = slices.Concat(items, moves(), moves(), diagram(12), paragraph(r.IntN(4)))
			}
			sections = append(sections, title(), Section{Items: items, Columns: 3, Above: 1})
		}
		layout := layOut(t, sections, Job{Rows: 60, Columns: 3, Effort: Thorough})
		filled := occupy(t, sections, layout, 60)
		for column := range 3 * (layout.Pages - 1) {
			for row, empty := 0, 0; row < 60; row++ {
				if empty++; filled[cell{column / 3, column % 3 * 4, row}] {
					empty = 0
				} else if empty > 4 {
					t.Errorf("seed %d: column %d has a hole down to row %d", seed, column, row)
				}
			}
		}
	}
}

func BenchmarkPaginate(b *testing.B) {
	game := slices.Concat(paragraph(13), moves(), paragraph(14), diagram(13))
	sections := slices.Repeat([]Section{
		{Items: []*Item{{Rows: 3}}, Columns: 1, Above: 2, Title: true},
		{Items: slices.Repeat(game, 6), Columns: 3, Above: 1},
	}, 10)
	for b.Loop() {
		layOut(b, sections, Job{Rows: 60, Columns: 3})
	}
}
