package soundness

import (
	"slices"

	"github.com/boardpress/boardpress/internal/base/source"
	"github.com/boardpress/boardpress/internal/score"
	"github.com/boardpress/boardpress/rules"
)

// maxPrintedLines bounds the lines of one solution that are held to the stipulation.
const maxPrintedLines = 500

// printedLine is a line of a solution from its first move to its last. It
// shares nothing with the tree, so that it can be judged while that grows.
type printedLine struct {
	moves  []rules.Move
	labels []string
	spans  []source.Span
	// try is the index of the solver's move that is given as failing, or -1.
	try int
	// doubted says that the try is marked as one, and never as anything else.
	doubted bool
	// refutes says that the move after the try is given as its refutation.
	refutes bool
}

// printedLines lists the lines of a form's solution, in the order printed. Set
// play is not among them, and a threat ends at the move that makes it.
func printedLines(f Form, root *score.Node) []printedLine {
	w := lineWalker{Form: f, root: root}
	keys := root.Children()
	w.keyIsMarked = f.HasKey() && slices.ContainsFunc(keys, func(n *score.Node) bool { return n.Works && !n.Fails })
	for _, n := range keys {
		w.walk(n)
	}
	return w.lines
}

type lineWalker struct {
	Form
	root        *score.Node
	keyIsMarked bool // so first moves without a ! are only discussed
	path        []*score.Node
	lines       []printedLine
}

func (w *lineWalker) walk(n *score.Node) {
	if len(w.lines) >= maxPrintedLines {
		return
	}
	w.path = append(w.path, n)
	next := n.Children()
	if w.PassesAfter(len(w.path)-1) && n.Skipped() != nil {
		next = n.Skipped().Children()
	}
	if len(next) == 0 {
		w.lines = append(w.lines, w.line())
	}
	for _, child := range next {
		w.walk(child)
	}
	w.path = w.path[:len(w.path)-1]
}

func (w *lineWalker) line() printedLine {
	l := printedLine{try: -1}
	solver := w.root.Position.Turn()
	for i, n := range w.path {
		l.moves = append(l.moves, n.Move)
		l.labels = append(l.labels, n.Label())
		l.spans = append(l.spans, n.Token.Span)
		if n.Unmendable {
			l.spans[i] = w.Span
		}
		solves := n.Parent.Position.Turn() == solver || !w.HasKey()
		if l.try < 0 && solves && (n.Fails || i == 0 && w.keyIsMarked && !n.Works) {
			l.try, l.doubted = i, n.Fails && !n.Works
		}
	}
	if l.try >= 0 && l.try+1 < len(w.path) && w.HasKey() {
		try, defence := w.path[l.try], w.path[l.try+1]
		defences := defence.Parent.Children()
		noneMarked := !slices.ContainsFunc(defences, func(n *score.Node) bool { return n.Works })
		endsTry := defence.IsLeaf() && try.Fails && defence == defences[len(defences)-1]
		l.refutes = defence.Works || noneMarked && endsTry
	}
	return l
}
