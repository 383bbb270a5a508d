package stipulation

import (
	"context"
	"runtime"
	"testing"
	"testing/synctest"

	"github.com/boardpress/boardpress/rules"
)

func TestABacklogRestartsNothingThatIsStillWanted(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(2)) // one search at a time
	p := posed(t, rules.Chess(), "k7/8/1K6/8/8/8/8/7R w", "#1", t.TempDir())
	synctest.Test(t, func(t *testing.T) {
		log, finish := make(chan string, 10), make(chan struct{})
		backlog := NewBacklog(t.Context(), func() { log <- "ended" })
		var verdict Verdict
		check := func(questions ...string) *Pending {
			ctx, pending := backlog.Begin(t.Context())
			for _, question := range questions {
				verdict = p.recall(ctx, question, &p.Start, func(ctx context.Context) Verdict {
					log <- question
					select {
					case <-finish:
					case <-ctx.Done():
					}
					return Verdict{Soundness: Sound}
				})
			}
			backlog.Work(pending)
			return pending
		}
		want := func(when string, events ...string) {
			t.Helper()
			synctest.Wait()
			for _, event := range events {
				if len(log) == 0 || <-log != event {
					t.Fatalf("%s: no %q", when, event)
				}
			}
			if len(log) > 0 {
				t.Fatalf("%s: %q", when, <-log)
			}
		}

		first := check("a")
		want("at first", "a")
		if first.Problems() != 1 || verdict.Soundness != NotProved {
			t.Errorf("%d problems are pending, with the verdict %+v", first.Problems(), verdict)
		}
		check("b", "a")
		want("with another problem before it")
		check()
		check("a")
		want("after it was lost for a moment")

		second := check("b")
		want("when only another is wanted", "b")
		next, renewed := backlog.Begin(t.Context())
		if !second.Renew(next) || renewed.Problems() != 1 {
			t.Error("a search that is running was not renewed")
		}
		close(finish)
		want("in the end", "ended")
		if second.Renew(next) || check("b").Problems() != 0 || verdict.Soundness != Sound {
			t.Errorf("after its end, the verdict is %+v", verdict)
		}
		check("a")
		want("a search that was cut short", "a", "ended")
	})
}
