package preview

import (
	"context"
	"fmt"
	"time"

	"github.com/boardpress/boardpress/internal/base/diag"
	"github.com/boardpress/boardpress/internal/pagemap"
	"github.com/boardpress/boardpress/layout"
)

const (
	// layoutGrace is how long pages that are awaited may take once they are out of
	// date. Without it, steady typing might never let any be finished.
	layoutGrace = time.Second
	// typingPause is how long the text must rest before its pages are set with care.
	typingPause = 600 * time.Millisecond
)

// pages is an edition laid out as a draft. It never changes.
type pages struct {
	*layout.Pages
	where   pagemap.Map
	id      string
	edition *Edition
	rough   bool    // it was revised, and not set afresh
	faults  []Fault // those that show only in print
	listed  []Fault // the same, but that rough pages have no say in how the issue fits
}

// keepSetting revises the pages whenever they may look different, and sets them afresh when the text rests.
func (live *Issue) keepSetting(ctx context.Context) {
	var last *Edition
	for {
		now, err := live.await(ctx, func(m *moment) bool { return m.edition.looksUnlike(last) })
		if err != nil {
			return
		}
		last = now.edition
		awaited, done := live.whilePresent(ctx, last.Revision, layoutGrace)
		live.setPages(awaited, last, now.pages)
		done()
		if now.pages == nil {
			continue
		}
		resting, done := live.whilePresent(ctx, last.Revision, 0)
		if pause(resting, typingPause) {
			if latest := live.moment().edition; latest.Revision == last.Revision {
				last = latest // it may have more verdicts
			}
			live.setPages(resting, last, nil)
		}
		done()
	}
}

// looksUnlike passes over the editions that only count down the proofs.
func (e *Edition) looksUnlike(old *Edition) bool {
	return e != old && (old == nil || e.Revision != old.Revision || e.Proving == 0 || len(e.faults) != len(old.faults))
}

// setPages builds on earlier pages, unless they are nil.
func (live *Issue) setPages(ctx context.Context, e *Edition, earlier *pages) {
	p, err := live.layOut(ctx, e, earlier)
	if err != nil && ctx.Err() != nil {
		return
	}
	live.update(func(m *moment) {
		m.pagesTrouble, m.published = err, m.published+1
		if earlier == nil {
			m.set = e.Revision
		}
		if err == nil {
			p.id = live.idOf(m)
			m.pages = p
		}
	})
}

func (live *Issue) layOut(ctx context.Context, e *Edition, earlier *pages) (p *pages, err error) {
	defer recoverInto(&err)
	p = &pages{edition: e, rough: earlier != nil}
	var faults []diag.Diagnostic
	if p.rough {
		p.Pages, faults, err = earlier.Revise(ctx, e.Document)
	} else {
		p.Pages, faults, err = layout.SetContext(ctx, e.Document, layout.Options{Draft: true})
	}
	if err != nil {
		return nil, err
	}
	p.where, p.faults = pagemap.Of(p.Pages), live.describe(faults, e.texts)
	p.listed = p.faults
	if p.rough {
		ofFit := func(f Fault) bool { return f.Severity == diag.Note || f.Code == diag.PageCount }
		p.listed = append(only(p.faults, func(f Fault) bool { return !ofFit(f) }), only(earlier.listed, ofFit)...)
	}
	return p, nil
}

func (live *Issue) idOf(m *moment) string { return fmt.Sprintf("%s-%d", live.session, m.published) }
