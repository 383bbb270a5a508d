package rules_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/boardpress/boardpress/rules"
)

func names(squares []rules.Square) string {
	var list []string
	for _, s := range squares {
		list = append(list, s.String())
	}
	slices.Sort(list)
	return strings.Join(list, " ")
}

// playRandomly checks each position of seeded play that leans towards captures.
func playRandomly(t *testing.T, v *rules.Variant, plies int, check func(*testing.T, *rules.Position, *rand.Rand)) {
	if *exhaustive {
		plies *= 20
	}
	random := rand.New(rand.NewPCG(59, uint64(len(v.Definition()))))
	p := v.Start()
	for ply := 1; ply <= plies && !t.Failed(); ply++ {
		check(t, &p, random)
		legal := p.Legal()
		if len(legal) == 0 || ply%120 == 0 {
			p = v.Start()
			continue
		}
		m := legal[random.IntN(len(legal))]
		if other := legal[random.IntN(len(legal))]; other.IsCapture() || other.Rook() != rules.NoSquare {
			m = other
		}
		if p.Play(m); m.Kind() == rules.Pass && p.Outcome().Result != rules.Undecided {
			p = v.Start() // FEN does not record the pass that ended the game
		}
	}
}

func sameMoves(a, b []rules.Move) bool {
	return slices.Equal(a, b) || len(a) == len(b) && !slices.ContainsFunc(a, func(m rules.Move) bool { return !slices.Contains(b, m) })
}

func checkPosition(t *testing.T, p *rules.Position, random *rand.Rand) {
	checkFEN(t, p, random)
	checkQueries(t, p, random)
}

func checkFEN(t *testing.T, p *rules.Position, _ *rand.Rand) {
	read, err := p.Variant().Position(p.FEN())
	if err != nil {
		t.Fatalf("%s: %v", p.FEN(), err)
	}
	if read.FEN() != p.FEN() || read.InCheck() != p.InCheck() || read.Outcome() != p.Outcome() || !sameMoves(read.Legal(), p.Legal()) {
		t.Errorf("%s reads back as another position: %s", p.FEN(), read.FEN())
	}
}

// checkQueries holds the moves to one square, which are found backwards, to the list of all.
func checkQueries(t *testing.T, p *rules.Position, random *rand.Rand) {
	legal := p.Legal()
	files, ranks := p.Size()
	for i := range 12 {
		q := rules.Query{Man: rules.Kind(1 + random.IntN(len(p.Variant().Men()))), To: rules.SquareAt(1+random.IntN(files), 1+random.IntN(ranks))}
		if i%2 == 0 && len(legal) > 0 {
			m := legal[random.IntN(len(legal))]
			q.Kind, q.Man = m.Kind(), m.Man()
			if m.Kind() == rules.Pass {
				continue
			}
			q.To = m.To().OnBoard(1)
		}
		want := slices.DeleteFunc(slices.Clone(legal), func(m rules.Move) bool {
			return m.Kind() != q.Kind || m.Man() != q.Man || m.To().OnBoard(1) != q.To
		})
		got := p.AppendMoves(nil, q)
		if !sameMoves(got, want) {
			t.Errorf("%s: %+v gives %v, want %v", p.FEN(), q, got, want)
		}
		if why := p.WhyNot(q); (why == "") != (len(want) > 0) {
			t.Errorf("%s: %+v has %d moves, and the reason %q", p.FEN(), q, len(want), why)
		}
	}
}

func TestRandomPlay(t *testing.T) {
	for _, v := range append(rules.Variants(), definedGames(t)...) {
		if v.HasRules() {
			t.Run(v.ID(), func(t *testing.T) { playRandomly(t, v, 360, checkPosition) })
		}
	}
}

func FuzzFEN(f *testing.F) {
	variants := rules.Variants()
	for i, v := range variants {
		start := v.Start()
		f.Add(start.FEN(), uint8(i))
	}
	f.Fuzz(func(t *testing.T, text string, i uint8) {
		v := variants[int(i)%len(variants)]
		setup, err := v.ParseFEN(text)
		if err != nil {
			return
		}
		if _, err := v.ParseFEN(setup.FEN()); err != nil {
			t.Fatalf("%q is written as %q: %v", text, setup.FEN(), err)
		}
		if p, _, err := setup.Position(); err == nil {
			checkQueries(t, &p, rand.New(rand.NewPCG(1, 1)))
			for _, m := range p.Legal() {
				after := p.After(m)
				after.View(after.Turn())
				after.Outcome()
			}
		}
	})
}
