package endgame

import (
	"context"
	"errors"
	"fmt"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"

	"golang.org/x/sync/errgroup"

	"github.com/boardpress/boardpress/rules/internal/engine"
)

// plan is a table and all that it leads to.
type plan struct {
	*game
	tables    map[material]*table
	exits     map[material]map[exit]way // of those that are wholly planned
	positions int
}

func newPlan(g *game) *plan {
	return &plan{game: g, tables: map[material]*table{}, exits: map[material]map[exit]way{}}
}

func (p *plan) add(m material) error {
	switch {
	case p.exits[m] != nil:
		return nil
	case p.tables[m] != nil:
		return errors.New("its men can promote in a circle, which an endgame table cannot follow")
	}
	t := p.layOut(m)
	if p.tables[m], p.positions = t, p.positions+t.size(); p.positions > MaxPositions {
		return fmt.Errorf("its endgame tables would have more than %d million positions", MaxPositions/1_000_000)
	}
	exits, err := p.game.exits(t)
	if err != nil {
		return err
	}
	for _, way := range exits {
		if err := p.add(way.material); err != nil {
			return err
		}
	}
	p.exits[m] = exits
	return nil
}

// build is the making of one table.
type build struct {
	*table
	game   *game
	links  map[exit]*link
	left   []uint8   // for each position: see settled
	barred []barring // for each position, unless the game forbids only checks
	// searching guards what a search fills in as it goes.
	searching sync.Mutex
}

// searchOn works out a position that has a right to capture en passant.
func (b *build) searchOn(s *engine.State) (value, error) {
	b.searching.Lock()
	defer b.searching.Unlock()
	return b.game.search(s, nil, func(m material) (*table, error) {
		if t := b.game.built[m]; t != nil {
			return t, nil
		}
		return nil, errUnplanned
	})
}

// run fills the table in, and tells done of work that adds up to twice its size.
func (b *build) run(ctx context.Context, done func(work int)) error {
	b.left = make([]uint8, b.size())
	if !b.game.ForbidsOnlyChecks() {
		b.barred = make([]barring, b.size())
	}
	for metric := range b.scores {
		b.scores[metric] = make([]score, b.size())
	}
	const batch = 1 << 12
	var next, retreated atomic.Int64
	workers, surveying := errgroup.WithContext(ctx)
	for range runtime.GOMAXPROCS(0) {
		workers.Go(func() (err error) {
			v := &surveyor{build: b, state: b.game.empty}
			for err == nil && surveying.Err() == nil {
				first := int(next.Add(batch) - batch)
				if first >= b.half {
					break
				}
				end := min(first+batch, b.half)
				err = v.survey(first, end)
				done(2 * (end - first))
			}
			return err
		})
	}
	if err := workers.Wait(); err != nil {
		return err
	}
	var retreats sync.WaitGroup
	for metric, left := range [metrics][]uint8{b.left, slices.Clone(b.left)} {
		r := &retreat{build: b, scores: b.scores[metric], left: left, state: b.game.empty}
		retreats.Go(func() {
			r.run(ctx, func(positions int) {
				retreated.Add(int64(positions / metrics))
				done(positions / metrics)
			})
		})
	}
	retreats.Wait()
	done(b.size() - int(retreated.Load()))
	return ctx.Err()
}
