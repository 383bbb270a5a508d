package stipulation

import (
	"context"
	"encoding/json"
	"fmt"
	"path/filepath"
	"slices"

	"github.com/boardpress/boardpress/internal/base/cache"
	"github.com/boardpress/boardpress/rules"
)

// verdicts spares the preview from proving every problem again at each save.
var verdicts cache.Memo[string, Verdict]

const mostVerdicts = 2000

// recall searches only if neither this process nor the cache has the answer to a
// question about p. The verdict's lines start at from. Under a Backlog it leaves
// the search to that, and until then nothing is proved.
func (p *Problem) recall(ctx context.Context, question string, from *rules.Position, search func(context.Context) Verdict) Verdict {
	key := fmt.Sprintln(question, p.budget(), p.Start.Variant().Fingerprint(), p.task, from.FEN(), from.Key(), p.Start.FEN())
	if diagram := p.posed.Goal.Board; diagram != nil {
		key += diagram.FEN()
	}
	var folder cache.Folder
	if p.Cache != "" {
		folder = cache.Folder(filepath.Join(p.Cache, "verdicts"))
	}
	if v, known := verdicts.Get(key + p.Cache); known {
		return v
	}
	stored, _ := folder.Get(key)
	if v, known := p.decode(stored, from); known {
		return verdicts.Put(key+p.Cache, v, mostVerdicts)
	}
	searchAndKeep := func(ctx context.Context) Verdict {
		v := search(ctx)
		if ctx.Err() != nil { // the search was cut short
			return v
		}
		folder.Put(key, p.encode(v, from))
		return verdicts.Put(key+p.Cache, v, mostVerdicts)
	}
	if pending := pendingIn(ctx); pending != nil {
		return pending.ask(inquiry{key, p, searchAndKeep})
	}
	return searchAndKeep(ctx)
}

// storedVerdict has each move as its index among the legal ones.
type storedVerdict struct {
	Soundness    Soundness
	Complete     bool
	ShorterMoves int
	Refusal      string
	Readings     []Reading `json:",omitempty"`
	Lines        [][]int   // Shorter, and then the Solutions
}

func (p *Problem) encode(v Verdict, from *rules.Position) []byte {
	stored := storedVerdict{Soundness: v.Soundness, Complete: v.Complete, ShorterMoves: v.ShorterMoves, Refusal: v.Refusal, Readings: v.Readings}
	for _, line := range append([][]rules.Move{v.Shorter}, v.Solutions...) {
		var indices []int
		pos := *from
		for i, m := range line {
			indices = append(indices, slices.Index(pos.Legal(), m))
			p.playOn(&pos, m, i)
		}
		stored.Lines = append(stored.Lines, indices)
	}
	text, _ := json.Marshal(stored) // numbers and text cannot fail
	return text
}

func (p *Problem) decode(text []byte, from *rules.Position) (Verdict, bool) {
	var stored storedVerdict
	if json.Unmarshal(text, &stored) != nil || len(stored.Lines) == 0 {
		return Verdict{}, false
	}
	lines := make([][]rules.Move, len(stored.Lines))
	for i, indices := range stored.Lines {
		pos := *from
		for n, index := range indices {
			legal := pos.Legal()
			if index < 0 || index >= len(legal) {
				return Verdict{}, false
			}
			lines[i] = append(lines[i], legal[index])
			p.playOn(&pos, legal[index], n)
		}
	}
	return Verdict{
		Soundness: stored.Soundness, Complete: stored.Complete, ShorterMoves: stored.ShorterMoves, Refusal: stored.Refusal,
		Shorter: lines[0], Solutions: lines[1:], Readings: stored.Readings,
	}, true
}

// playOn makes move i of a line, and readies the position for the next.
func (p *Problem) playOn(pos *rules.Position, m rules.Move, i int) {
	pos.Play(m)
	if p.PassesAfter(i) {
		pos.Pass()
	}
}
