package preview

import (
	"context"
	"fmt"
	"time"

	"github.com/boardpress/boardpress/internal/pagemap"
	"github.com/boardpress/boardpress/layout"
)

// layoutGrace is how long a layout may go on once it is out of date. Without it,
// steady typing would never let one end.
const layoutGrace = time.Second

// pages is an edition laid out as a draft. It never changes.
type pages struct {
	*layout.Pages
	where   pagemap.Map
	id      string
	edition *Edition
	faults  []Fault // those that show only in print
}

// keepSetting lays out the latest edition whenever it may look different from the last.
func (live *Issue) keepSetting(ctx context.Context) {
	var last *Edition
	for {
		now, err := live.await(ctx, func(m *moment) bool { return m.edition.looksUnlike(last) })
		if err != nil {
			return
		}
		last = now.edition
		work, done := live.whilePresent(ctx, last.Revision, layoutGrace)
		live.setPages(work, last)
		done()
	}
}

// looksUnlike passes over the editions that only count down the proofs.
func (e *Edition) looksUnlike(old *Edition) bool {
	return e != old && (old == nil || e.Revision != old.Revision || e.Proving == 0 || len(e.faults) != len(old.faults))
}

func (live *Issue) setPages(ctx context.Context, e *Edition) {
	p, err := live.layOut(ctx, e)
	if err != nil && ctx.Err() != nil {
		return
	}
	live.update(func(m *moment) {
		m.set, m.pagesTrouble, m.published = e.Revision, err, m.published+1
		if err == nil {
			p.id = live.idOf(m)
			m.pages = p
		}
	})
}

func (live *Issue) layOut(ctx context.Context, e *Edition) (_ *pages, err error) {
	defer recoverInto(&err)
	set, faults, err := layout.SetContext(ctx, e.Document, layout.Options{Draft: true})
	if err != nil {
		return nil, err
	}
	return &pages{Pages: set, where: pagemap.Of(set), edition: e, faults: live.describe(faults, e.texts)}, nil
}

func (live *Issue) idOf(m *moment) string { return fmt.Sprintf("%s-%d", live.session, m.published) }
