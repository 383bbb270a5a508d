package proof

import (
	"context"
	"runtime"
	"slices"
	"sync"

	"github.com/boardpress/boardpress/internal/base/diag"
	"github.com/boardpress/boardpress/internal/score/stipulation/soundness"
)

// proofs runs the searches for an article's problems on all cores.
type proofs struct {
	problems []*provedProblem
	cores    chan struct{}
	running  sync.WaitGroup
}

// provedProblem is a problem's forms, what each has been found to have, and whom to tell if all are sound.
type provedProblem struct {
	forms []*soundness.Proof
	found [][]diag.Diagnostic
	tell  func(sound bool)
}

func (p *proofs) start(ctx context.Context, forms []*soundness.Proof, tell func(sound bool)) {
	if p.cores == nil {
		p.cores = make(chan struct{}, runtime.GOMAXPROCS(0))
	}
	problem := &provedProblem{forms, make([][]diag.Diagnostic, len(forms)), tell}
	p.problems = append(p.problems, problem)
	for i, proof := range forms {
		p.running.Go(func() {
			p.cores <- struct{}{}
			defer func() { <-p.cores }()
			problem.found[i] = proof.Run(ctx)
		})
	}
}

// wait returns the findings, in the order of the problems.
func (p *proofs) wait() (list []diag.Diagnostic) {
	p.running.Wait()
	for _, problem := range p.problems {
		list = append(list, slices.Concat(problem.found...)...)
		problem.tell(!slices.ContainsFunc(problem.forms, func(proof *soundness.Proof) bool { return !proof.Sound }))
	}
	return list
}
