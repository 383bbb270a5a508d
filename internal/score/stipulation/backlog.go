package stipulation

import (
	"context"
	"runtime"
	"slices"
	"sync"
)

// An inquiry is a search that has yet to be made.
type inquiry struct {
	key     string
	problem *Problem
	search  func(context.Context) Verdict
}

// Backlog makes searches in the background, for an issue that is checked again
// and again as it is typed. A check under it never waits for a search.
type Backlog struct {
	ctx     context.Context
	onEnded func()

	mutex    sync.Mutex
	waiting  []inquiry
	running  map[string]context.CancelFunc
	verdicts map[string]Verdict // never forgotten, or a long issue might never be done
}

// NewBacklog makes a backlog that works until ctx ends, and calls onEnded after each search.
func NewBacklog(ctx context.Context, onEnded func()) *Backlog {
	return &Backlog{ctx: ctx, onEnded: onEnded, running: map[string]context.CancelFunc{}, verdicts: map[string]Verdict{}}
}

// Begin returns a context for one check, and the searches that it goes without.
func (b *Backlog) Begin(ctx context.Context) (context.Context, *Pending) {
	pending := &Pending{backlog: b}
	return context.WithValue(ctx, pendingKey{}, pending), pending
}

// Work takes on what a finished check has left, in place of all that was left before.
// A search that is no longer wanted runs on unless another is waiting, since a
// slip in typing may hide its problem for a moment.
func (b *Backlog) Work(left *Pending) {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	b.waiting = left.list()
	wanted := map[string]bool{}
	for _, q := range b.waiting {
		wanted[q.key] = true
	}
	b.startNext()
	for key, cancel := range b.running {
		if !wanted[key] && len(b.waiting) > 0 {
			cancel()
			delete(b.running, key)
		}
	}
	b.startNext()
}

// startNext leaves a core for the typist.
func (b *Backlog) startNext() {
	cores := max(runtime.GOMAXPROCS(0)-1, 1)
	for ; len(b.waiting) > 0; b.waiting = b.waiting[1:] {
		q := b.waiting[0]
		if _, known := b.verdicts[q.key]; known || b.running[q.key] != nil {
			continue
		}
		if len(b.running) >= cores {
			return
		}
		ctx, cancel := context.WithCancel(b.ctx)
		b.running[q.key] = cancel
		go func() {
			defer cancel()
			if b.finish(ctx, q.key, q.search(ctx)) {
				b.onEnded()
			}
		}()
	}
}

func (b *Backlog) finish(ctx context.Context, key string, v Verdict) bool {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	if ctx.Err() != nil {
		return false
	}
	b.verdicts[key] = v
	delete(b.running, key)
	b.startNext()
	return true
}

func (b *Backlog) verdict(key string) (Verdict, bool) {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	v, known := b.verdicts[key]
	return v, known
}

// Pending lists the searches that a check, or a part of one, has left to a
// Backlog. It is nil, and empty, where there is no backlog.
type Pending struct {
	backlog *Backlog
	whole   *Pending // of which this is a part, or nil

	mutex     sync.Mutex
	inquiries []inquiry
}

type pendingKey struct{}

func pendingIn(ctx context.Context) *Pending {
	pending, _ := ctx.Value(pendingKey{}).(*Pending)
	return pending
}

// Track returns a context for a part of a check, and the searches that that part goes without.
func Track(ctx context.Context) (context.Context, *Pending) {
	whole := pendingIn(ctx)
	if whole == nil {
		return ctx, nil
	}
	part := &Pending{backlog: whole.backlog, whole: whole}
	return context.WithValue(ctx, pendingKey{}, part), part
}

// Problems counts the problems whose searches are pending.
func (p *Pending) Problems() int {
	problems := map[*Problem]bool{}
	for _, q := range p.list() {
		problems[q.problem] = true
	}
	return len(problems)
}

// Renew reports whether the searches are all still pending, and if so adds them to the check of ctx.
func (p *Pending) Renew(ctx context.Context) bool {
	inquiries, now := p.list(), pendingIn(ctx)
	for _, q := range inquiries {
		if _, known := p.backlog.verdict(q.key); known || now == nil {
			return false
		}
	}
	now.add(inquiries...)
	return true
}

func (p *Pending) ask(q inquiry) Verdict {
	v, known := p.backlog.verdict(q.key)
	if !known {
		p.add(q)
	}
	return v
}

func (p *Pending) add(inquiries ...inquiry) {
	for ; p != nil; p = p.whole {
		p.mutex.Lock()
		p.inquiries = append(p.inquiries, inquiries...)
		p.mutex.Unlock()
	}
}

func (p *Pending) list() []inquiry {
	if p == nil {
		return nil
	}
	p.mutex.Lock()
	defer p.mutex.Unlock()
	return slices.Clone(p.inquiries)
}
