package endgame

import (
	"context"
	"sync/atomic"
	"time"

	"github.com/boardpress/boardpress/rules/internal/engine"
)

// game is the rules, the board and the aim that a set of tables is for.
type game struct {
	gameKey
	holes      []engine.Cell
	empty      engine.State
	symmetries []*symmetry
	gaits      [64]*gait
	built      map[material]*table
}

type gameKey struct {
	*engine.Rules
	cells  engine.Set // all but the holes
	aim    Aim
	folder string
}

// The library keeps this process's tables for a while. One probe has it at a
// time, which bounds memory; a build uses every core by itself.
var (
	library     = map[gameKey]*game{}
	libraryLock = make(chan struct{}, 1)
	libraryIdle *time.Timer
)

const keptFor = time.Minute

// session is one probe's hold on the library.
type session struct {
	*game
	Options
	ctx         context.Context
	done, total atomic.Int64
}

func open(ctx context.Context, s *engine.State, options Options) (*session, error) {
	select {
	case libraryLock <- struct{}{}:
	case <-ctx.Done():
		return nil, ctx.Err()
	}
	g := &game{gameKey: gameKey{Rules: s.Rules, aim: options.Aim, folder: options.Folder}, built: map[material]*table{}}
	g.empty.Rules = s.Rules
	for i, p := range s.Board[:g.Cells] {
		if c := engine.Cell(i); p == engine.Hole {
			g.holes = append(g.holes, c)
			g.empty.Put(c, p)
		} else {
			g.cells.Add(c)
		}
	}
	if library[g.gameKey] == nil {
		g.findSymmetries()
		library[g.gameKey] = g
	}
	return &session{game: library[g.gameKey], Options: options, ctx: ctx}, nil
}

func (s *session) close() {
	if libraryIdle == nil {
		libraryIdle = time.AfterFunc(keptFor, forget)
	}
	libraryIdle.Reset(keptFor)
	<-libraryLock
}

func forget() {
	libraryLock <- struct{}{}
	clear(library)
	<-libraryLock
}

// tableOf takes a table from memory or from the folder, or else builds it.
func (s *session) tableOf(m material) (*table, error) {
	if t := s.built[m]; t != nil {
		return t, nil
	}
	p := newPlan(s.game)
	if err := p.add(m); err != nil {
		return nil, err
	}
	s.makeRoom(p)
	err := s.obtain(p, m)
	if total := int(s.total.Load()); s.Progress != nil {
		s.Progress(total, total)
	}
	return s.built[m], err
}

// makeRoom forgets the tables that a plan has no use for, if they are many and it has much to add.
func (s *session) makeRoom(p *plan) {
	const mostSpare = MaxPositions / 5
	spare, work := 0, 2*p.positions
	for _, g := range library {
		for m, t := range g.built {
			if g == s.game && p.tables[m] != nil {
				work -= 2 * t.size()
			} else {
				spare += t.size()
			}
		}
	}
	s.done.Store(0)
	s.total.Store(int64(work))
	if spare <= mostSpare || work < mostSpare/10 {
		return
	}
	clear(library)
	library[s.gameKey] = s.game
	for m := range s.built {
		if p.tables[m] == nil {
			delete(s.built, m)
		}
	}
}

func (s *session) advance(work int) {
	if done, total := s.done.Add(int64(work)), s.total.Load(); s.Progress != nil && done < total {
		s.Progress(int(done), int(total))
	}
}

// obtain needs the tables that one leads to only if it must build it.
func (s *session) obtain(p *plan, m material) error {
	t := p.tables[m]
	if s.built[m] != nil {
		return nil
	}
	if s.load(t) {
		s.advance(2 * t.size())
		s.built[m] = t
		return nil
	}
	moves := 1
	if t.hasEnPassant(engine.White) && t.hasEnPassant(engine.Black) {
		moves = t.count + 1 // a long step is followed by a search, which may meet another
	}
	if err := s.obtainAfter(p, m, moves, map[material]int{}); err != nil {
		return err
	}
	b := &build{table: t, game: s.game, links: map[exit]*link{}}
	for e, way := range p.exits[m] {
		b.links[e] = &link{way, s.built[way.material]}
	}
	if err := b.run(s.ctx, s.advance); err != nil {
		return err
	}
	s.built[m] = t
	s.save(t)
	return nil
}

// obtainAfter obtains the tables within so many exits of one.
func (s *session) obtainAfter(p *plan, m material, exits int, seen map[material]int) error {
	if exits <= seen[m] {
		return nil
	}
	seen[m] = exits
	for _, way := range p.exits[m] {
		if err := s.obtain(p, way.material); err != nil {
			return err
		}
		if err := s.obtainAfter(p, way.material, exits-1, seen); err != nil {
			return err
		}
	}
	return nil
}
