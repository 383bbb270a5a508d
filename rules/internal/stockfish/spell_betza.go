package stockfish

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/boardpress/boardpress/rules/internal/betza"
)

// stretch is a run of distances along every line of one way and shape.
type stretch struct {
	way         way
	leap        vector
	least, most int
}

// spell writes the lines as the items of "moves". They start only from the region, unless it is "".
func (all lines) spell(from string) (items []string) {
	steps := map[stretch]*[2][]vector{} // those that do not capture, and those that do
	for l, reach := range all {
		for _, s := range l.stretches(reach) {
			if steps[s] == nil {
				steps[s] = new([2][]vector)
			}
			if l.captures {
				steps[s][1] = append(steps[s][1], l.step)
			} else {
				steps[s][0] = append(steps[s][0], l.step)
			}
		}
	}
	byLeast := map[int][]string{}
	for _, s := range slices.SortedFunc(maps.Keys(steps), compareStretches) {
		byLeast[s.least] = append(byLeast[s.least], s.spell(steps[s][0], steps[s][1])...)
	}
	for _, least := range slices.Sorted(maps.Keys(byLeast)) {
		parts := joinCompounds(byLeast[least])
		slices.SortStableFunc(parts, func(a, b string) int { return cmp.Compare(modality(a), modality(b)) })
		item := strings.Join(parts, " ")
		if least > 1 || from != "" {
			item = mapping("betza", item, "least", when(least > 1, itoa(least)), "from", from)
		}
		items = append(items, item)
	}
	return items
}

// modality orders the parts of a move: those that may capture or not, those that may not, and those that must.
func modality(part string) int { return strings.Count(part, "m") + 2*strings.Count(part, "c") }

func (l line) stretches(reach uint16) (all []stretch) {
	for n := 1; n < maxFiles; n++ {
		if reach>>n&1 == 0 {
			continue
		}
		s := stretch{l.way, shapeOf(l.step), n, n}
		for reach>>(n+1)&1 != 0 {
			n++
		}
		s.most = n
		if l.way > riding && s.least == 2 { // no hop is shorter
			s.least = 1
		}
		all = append(all, s)
	}
	return all
}

// compareStretches puts riders first, and short leaps before long ones.
func compareStretches(a, b stretch) int {
	rank := func(s stretch) int {
		return [...]int{leaping: 1, lame: 2, riding: 0, hopping: 3, grasshopping: 4}[s.way]
	}
	return cmp.Or(rank(a)-rank(b), a.leap.Y-b.leap.Y, a.leap.X-b.leap.X, a.least-b.least, b.most-a.most)
}

func (s stretch) spell(quiet, capturing []vector) (parts []string) {
	isIn := func(steps []vector) func(vector) bool {
		return func(v vector) bool { return slices.Contains(steps, v) }
	}
	onlyQuiet := slices.DeleteFunc(slices.Clone(quiet), isIn(capturing))
	onlyCapturing := slices.DeleteFunc(slices.Clone(capturing), isIn(quiet))
	both := slices.DeleteFunc(slices.Clone(quiet), isIn(onlyQuiet))
	for i, steps := range [][]vector{both, onlyQuiet, onlyCapturing} {
		for _, directions := range s.directions(steps) {
			parts = append(parts, directions+[...]string{"", "m", "c"}[i]+s.letters())
		}
	}
	return parts
}

func (s stretch) capital() string {
	const capitals = "WFDNAHCZG"
	return string(capitals[slices.IndexFunc([]byte(capitals), func(c byte) bool { return leapsOf(c)[0] == s.leap })])
}

func (s stretch) letters() string {
	letters := s.capital()
	if s.way >= riding {
		letters = strings.NewReplacer("W", "R", "F", "B", "N", "NN").Replace(letters)
	}
	if s.way >= riding && s.most < maxFiles-1 {
		letters += itoa(s.most)
	}
	return [...]string{lame: "n", hopping: "p", grasshopping: "g"}[s.way] + letters
}

// directions covers the steps with prefixes, as our own reader of Betza understands them.
func (s stretch) directions(steps []vector) (prefixes []string) {
	left := slices.Clone(steps)
	candidates := "- fh bh rh lh hr hl v s ff bb fs bs ll rr lv rv lf rf lb rb fl fr bl br"
	switch s.leap.X {
	case 0:
		candidates = "- fs bs vl vr v s fl fr bl br f b l r"
	case s.leap.Y:
		candidates = "- f b l r fl fr bl br"
	}
	for prefix := range strings.FieldsSeq(candidates) {
		prefix = strings.Trim(prefix, "-")
		atoms, _ := betza.Parse(prefix + s.capital()) // every candidate is well formed
		if chosen := atoms[0].Directions; !slices.ContainsFunc(chosen, func(v vector) bool { return !slices.Contains(left, v) }) {
			prefixes = append(prefixes, prefix)
			left = slices.DeleteFunc(left, func(v vector) bool { return slices.Contains(chosen, v) })
		}
	}
	return prefixes
}

// joinCompounds writes K for W and F, and Q for R and B, where they go in every direction.
func joinCompounds(parts []string) []string {
	for i := 0; i < len(parts); i++ {
		for _, letters := range []string{"WFK", "RBQ"} {
			other := slices.Index(parts, strings.Replace(parts[i], letters[:1], letters[1:2], 1))
			if other > i && !strings.ContainsAny(parts[i], "fblrsv") {
				parts[i] = strings.Replace(parts[i], letters[:1], letters[2:], 1)
				parts = slices.Delete(parts, other, other+1)
			}
		}
	}
	return parts
}
