package stipulation

import (
	"errors"
	"testing"

	"github.com/boardpress/boardpress/rules"
)

func TestStudiesAreRead(t *testing.T) {
	white, black := Study{NamesSide: true, NamesMover: true}, Study{Side: rules.Black, Mover: rules.Black, NamesSide: true, NamesMover: true}
	drawing := func(s Study) *Study { s.Result = Draw; return &s }
	for text, want := range map[string]*Study{
		"+": {}, "+ (3+2) C+": {}, "Win.": {}, "Gewinn": {}, "Выигрыш": {}, "=": {Result: Draw}, "Draw": {Result: Draw},
		"White to play and win": &white, "Les blancs jouent et gagnent": &white, "Weiß zieht und hält remis": drawing(white),
		"Black to play and draw":              drawing(black),
		"Black to move, White wins":           {Mover: rules.Black, NamesSide: true, NamesMover: true},
		"win in 110":                          {Moves: 110},
		"White wins in 42 moves (to capture)": {Moves: 42, Metric: ToConversion, NamesSide: true},
		"Win in seven, DTM":                   {Moves: 7, Metric: ToMate},
		"White can force stalemate":           {Result: ForcedStalemate, NamesSide: true},

		"White wins the queen": nil, "Can White win?": nil, "Win or draw": nil, "Stalemate": nil, "Draw in 3": nil, "+ Circe": nil, "Study": nil,
	} {
		_, err := Parse(text, rules.Chess())
		unsolvable, ok := errors.AsType[*Unsolvable](err)
		if !ok || (unsolvable.Study == nil) != (want == nil) || want != nil && *unsolvable.Study != *want {
			t.Errorf("%s: got %+v, want %+v", text, unsolvable, want)
		}
	}
}

func TestACheckUnderABacklogWaitsForNoTable(t *testing.T) {
	p := posed(t, rules.Chess(), "k7/8/1K6/8/8/8/8/7R w", "#1", t.TempDir())
	points, options, ended := []*Point{{Position: p.Start}}, rules.ProbeOptions{Cache: p.Cache}, make(chan struct{})
	backlog := NewBacklog(t.Context(), func() { close(ended) })
	ctx, pending := backlog.Begin(t.Context())
	if got := Consult(ctx, points, options); got != nil || pending.Problems() != 1 {
		t.Fatalf("got %+v, with %d pending", got, pending.Problems())
	}
	backlog.Work(pending)
	<-ended
	if got := Consult(ctx, points, options); len(got) != 1 || got[0].Result != rules.WhiteWins || got[0].Mate != 1 {
		t.Errorf("got %+v", got)
	}
}
