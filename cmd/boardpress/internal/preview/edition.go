package preview

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"sync"
	"time"

	"github.com/boardpress/boardpress/article"
	"github.com/boardpress/boardpress/internal/doc"
	"github.com/boardpress/boardpress/internal/score/stipulation"
	"github.com/boardpress/boardpress/internal/style"
	"github.com/boardpress/boardpress/internal/style/styled"
)

// verdictsGather is how long a verdict waits for others, so that quick ones cost one check.
const verdictsGather = 100 * time.Millisecond

// Edition is the issue as one check found it. It never changes.
type Edition struct {
	Document *article.Document
	Revision int
	// Proving is the number of problems that have no verdict yet. The report says nothing of them.
	Proving int

	texts  map[string]text // by name
	faults []Fault
	styled func() *styled.Issue
}

// Issue returns the inside of the document.
func (e *Edition) Issue() *doc.Issue { return doc.Open((*doc.Sealed)(e.Document)) }

// Styled returns the issue in its house style.
func (e *Edition) Styled() *styled.Issue { return e.styled() }

// Faults returns all that the check found in the file with a name.
func (e *Edition) Faults(name string) []Fault {
	return only(e.faults, func(f Fault) bool { return f.File == name })
}

// keepChecking makes an edition of each revision that stands long enough, and again as verdicts come in.
func (live *Issue) keepChecking(ctx context.Context, o article.Options) {
	backlog := stipulation.NewBacklog(ctx, func() { live.update(func(m *moment) { m.verdicts++ }) })
	for heard := 0; ; {
		now, err := live.await(ctx, func(m *moment) bool { return m.revision > m.checked || m.verdicts > heard })
		if err != nil {
			return
		}
		work, done := live.whilePresent(ctx, now.revision, 0)
		if now.revision > now.checked {
			live.files.begin(now.unsaved)
		} else {
			pause(work, verdictsGather)
		}
		heard = live.moment().verdicts
		checking, pending := backlog.Begin(work)
		edition, err := live.check(checking, now, o)
		switch {
		case err == nil:
			edition.Proving = pending.Problems()
			live.update(func(m *moment) {
				m.checked, m.edition, m.trouble, m.published = now.revision, edition, nil, m.published+1
			})
			backlog.Work(pending)
		case work.Err() == nil:
			live.update(func(m *moment) {
				m.checked, m.trouble, m.published = now.revision, live.inPlainWords(err), m.published+1
			})
		}
		done()
	}
}

func (live *Issue) check(ctx context.Context, now *moment, o article.Options) (_ *Edition, err error) {
	defer recoverInto(&err)
	e := &Edition{Revision: now.revision}
	if now.edition == nil {
		e.Document, err = article.LoadContext(ctx, live.path, o)
	} else {
		e.Document, err = now.edition.Document.Reload(ctx)
	}
	if err != nil {
		return nil, err
	}
	e.texts = live.textsOf(e.Issue())
	e.faults = live.describe(e.Document.Report().Diagnostics, e.texts)
	e.styled = sync.OnceValue(func() *styled.Issue { return style.Apply(e.Issue()) })
	return e, nil
}

// recoverInto keeps a fault of the program's own from ending the editor's session.
func recoverInto(err *error) {
	if cause := recover(); cause != nil {
		*err = fmt.Errorf("boardpress failed on this version of the issue: %v", cause)
	}
}

// A trouble is an error in whole sentences, for the editor.
type trouble string

func (t trouble) Error() string { return string(t) }

func (live *Issue) inPlainWords(err error) error {
	what := "The file " + live.path
	if live.path == live.dir {
		what = "The folder " + live.path
	}
	if _, gone := live.files.disk.Stat(live.path); errors.Is(gone, fs.ErrNotExist) {
		return trouble(what + " is not there any more. If it was moved or renamed, put it back, and this page will carry on.")
	}
	if cause, ok := errors.AsType[*fs.PathError](err); ok {
		return trouble(fmt.Sprintf("%s cannot be read: %v.", what, cause.Err))
	}
	return err
}
