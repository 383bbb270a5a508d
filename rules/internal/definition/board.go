package definition

import (
	"fmt"
	"strings"

	"github.com/boardpress/boardpress/internal/base/diag"
	"github.com/boardpress/boardpress/rules/internal/fen"
	"github.com/boardpress/boardpress/rules/internal/spec"
)

const maxRegions = 100

type placedTerm struct {
	at value
	spec.Term
}

// readBoard returns the size, if it is given.
func (r *reader) readBoard(v value) (size value) {
	if !v.IsMap() {
		return v
	}
	r.read(v, "board.", fields{
		"size":     func(v value) { size = v },
		"any-size": flag(&r.Board.AnySize),
		"style":    choice(&r.Board.Style, "chequered", "plain", "points"),
		"river":    number(&r.Board.River, fen.MaxSize-1),
		"palace":   r.region(&r.Board.Palace),
		"marked":   r.region(&r.Board.Marked),
		"grid":     r.readGrid,
	})
	return size
}

// readGrid reads the files and ranks after which heavy lines run: for true, every second one.
func (r *reader) readGrid(v value) {
	b := &r.Board
	b.GridFiles, b.GridRanks = nil, nil
	lines := func(into *[]int) func(value) {
		return func(v value) {
			for _, item := range v.List() {
				var line int
				number(&line, fen.MaxSize-1)(item)
				*into = append(*into, line)
			}
		}
	}
	if v.IsMap() {
		r.read(v, "board.grid.", fields{"files": lines(&b.GridFiles), "ranks": lines(&b.GridRanks)})
	} else if !isOff(v) && v.Bool() {
		for line := 2; line < fen.MaxSize; line += 2 {
			b.GridFiles, b.GridRanks = append(b.GridFiles, line), append(b.GridRanks, line)
		}
	}
}

// checkSize holds all that this file says of squares to the start position's board.
func (r *reader) checkSize(size value) {
	if r.Start == nil || r.failed() {
		return
	}
	files, ranks := r.Start.Files, r.Start.Ranks
	actual := fmt.Sprintf("%dx%d", files, ranks)
	if !size.IsEmpty() && strings.NewReplacer(" ", "", "×", "x").Replace(word(size)) != actual {
		size.Report(diag.BadDefinition, `the "start" position is on a board of %s (files first)`, actual)
		return
	}
	for _, t := range r.placed {
		if max(t.LowFile, t.HighFile) > files || max(t.LowRank, t.HighRank, -t.LowRank) > ranks {
			t.at.Report(diag.BadDefinition, "%s is not on the %s board", t.Text, actual)
		}
	}
	if r.Board.River >= ranks {
		r.reportAtKeys([]string{"board.river", "start"}, "the river, above rank %d, is not on the %s board", r.Board.River, actual)
	}
}

func (r *reader) readRegions(v value) {
	for _, pair := range v.Pairs() {
		name, ok := spec.ParseTerm(pair.Key.Text())
		switch {
		case !ok || name.Name == "" || name.Not || name.Enemy:
			pair.Key.Report(diag.BadValue, "%q cannot name a region, because it reads as squares", pair.Key.Text())
		case len(r.Regions) == maxRegions:
			pair.Key.Report(diag.Limit, "a game has at most %d regions", maxRegions)
			return
		default:
			var region *spec.Region
			r.allowedRegion(&region)(pair.Value)
			r.Regions[name.Name] = region
			r.deferred = append(r.deferred, func() { r.checkNotCircular(pair.Key, region) })
		}
	}
}

func (r *reader) checkNotCircular(name value, region *spec.Region) {
	regions := r.RegionResolver(1, 1)
	regions.Grids(region)
	if regions.Circular {
		name.Report(diag.BadDefinition, "the region %s is defined in a circle", name.Text())
	}
}
