package stipulation

import (
	"cmp"
	"context"
	"path/filepath"
	"slices"
	"sync/atomic"

	"github.com/boardpress/boardpress/rules"
)

// tableWatcher serves the whole process, as its tables do: they are built one at a time.
var tableWatcher atomic.Pointer[func(done, total int)]

// WatchTables has progress told of every endgame table that is built from now on.
func WatchTables(progress func(done, total int)) { tableWatcher.Store(&progress) }

// Probe is Position.Probe, but its Cache is the program's whole folder.
func Probe(ctx context.Context, pos *rules.Position, options rules.ProbeOptions) (rules.Probed, error) {
	if options.Cache != "" {
		options.Cache = filepath.Join(options.Cache, "endgames")
	}
	if watcher := tableWatcher.Load(); watcher != nil {
		options.Progress = *watcher
	}
	return pos.Probe(ctx, options)
}

// Length is that of a win, in the winner's moves.
type Length struct{ Mate, Conversion int }

// By returns one of the two; for EitherMetric, the shorter.
func (l Length) By(metric Metric) int {
	if metric == ToMate {
		return l.Mate
	}
	return l.Conversion
}

// Through returns the length before one of the winner's moves, given that after it.
func (l Length) Through(m rules.Move) Length {
	if Converts(m) {
		l.Conversion = 0
	}
	return Length{l.Mate + 1, l.Conversion + 1}
}

// Converts reports whether a move ends a count to conversion.
func Converts(m rules.Move) bool { return m.IsCapture() || m.Promotion() != rules.NoKind }

// Reading is what the tables say of a position.
type Reading struct {
	Result  rules.Result // Undecided if there is no table
	Refusal string       `json:",omitempty"` // and then why
	Length
	// Ways are the best few of the moves that keep the result of a side that is not lost.
	Ways []Way `json:",omitempty"`
}

// Way is a move, as its index among the legal ones, with the length of the win that it starts.
type Way struct {
	Move int
	Length
	// Returns says that it only loses time: the defender can bring back a position of the line so far.
	Returns bool `json:",omitempty"`
}

// WinFor returns the result by which a side wins.
func WinFor(side rules.Side) rules.Result {
	if side == rules.White {
		return rules.WhiteWins
	}
	return rules.BlackWins
}

// readTable gives all of a position's Ways.
func readTable(ctx context.Context, pos *rules.Position, options rules.ProbeOptions) Reading {
	probed, err := Probe(ctx, pos, options)
	if err != nil {
		return Reading{Refusal: err.Error()}
	}
	reading := Reading{Result: probed.Result, Length: Length{probed.Mate, probed.Conversion}}
	if probed.Best == nil || probed.Result == WinFor(pos.Turn().Other()) {
		return reading
	}
	for i, m := range pos.Legal() {
		if after, err := Probe(ctx, new(pos.After(m)), options); err == nil && after.Result == probed.Result {
			reading.Ways = append(reading.Ways, Way{Move: i, Length: Length{after.Mate, after.Conversion}.Through(m)})
		}
	}
	if err := ctx.Err(); err != nil { // some ways may be missing
		return Reading{Refusal: err.Error()}
	}
	return reading
}

// keysByTable returns the moves that force a direct problem's mate or stalemate in so many
// moves, the quickest first, and how many that one takes. It reports false if no table can say.
func (p *Problem) keysByTable(ctx context.Context, from *rules.Position, moves int) (keys [][]rules.Move, fewest int, known bool) {
	if p.Kind != Direct || p.exact || p.end != rules.Mate && p.end != rules.Stalemate || from.Turn() != p.Start.Turn() {
		return nil, 0, false
	}
	reading := readTable(ctx, from, rules.ProbeOptions{Aim: p.end, Side: from.Turn(), Cache: p.Cache})
	if reading.Result != WinFor(from.Turn()) {
		return nil, 0, reading.Result != rules.Undecided
	}
	slices.SortStableFunc(reading.Ways, func(a, b Way) int { return cmp.Compare(a.Mate, b.Mate) })
	legal := from.Legal()
	for _, way := range reading.Ways {
		if way.Mate <= moves {
			keys = append(keys, []rules.Move{legal[way.Move]})
		}
	}
	return keys, reading.Mate, true
}
