package proof

import (
	"slices"
	"strings"

	"github.com/boardpress/boardpress/article/internal/check/proof/runs"
	"github.com/boardpress/boardpress/internal/score"
	"github.com/boardpress/boardpress/internal/score/spelling"
	"github.com/boardpress/boardpress/rules"
)

// solution follows the printed solution of one problem. Its runs are anchored
// in that problem alone, and within it in the try or key under discussion.
type solution struct {
	*Checker
	problem Problem
	around  Surroundings
	name    string
	forms   []*form
	form    *form // the one under discussion
	label   byte  // of a twin, left over from the passage before
}

// noteLabels keeps a twin's label that ends a passage, for the run that starts the next.
func (s *solution) noteLabels(text string, found []score.Mention) {
	if len(found) > 0 {
		text = text[found[len(found)-1].Span.End:]
	}
	if i := strings.LastIndexByte(text, ')'); i > 0 && (i == 1 || text[i-2] == ' ' || text[i-2] == '(') {
		s.label = text[i-1] | ' '
	}
}

// turnTo takes up the twin that a run's label names, if it has one.
func (s *solution) turnTo(q *query) {
	label := s.label
	if own := q.run.Twin(); own != 0 {
		label = own
	}
	s.label = 0
	if i := slices.IndexFunc(s.forms, func(f *form) bool { return f.letter == label }); i >= 0 && s.form.letter != label {
		s.form = s.forms[i]
		s.mind.startParagraph()
	}
	if s.form.root == nil && !q.run.IsLoose() {
		s.pose(s.form, q)
		if asked := s.form.asked; asked != nil && s.isSolo() && q.turn.Number <= asked.SeriesLength() && q.turn.Number > 1 {
			s.form.root.Next = firstTurn // the first moves of the series have been left out
		}
	}
	if other := s.form.duplex; other != nil && q.turn.Number == 1 && !q.run.IsLoose() && s.fitsBetter(q, other) {
		s.form = other
		s.mind.startParagraph()
	}
}

// fitsBetter reports whether a run that opens a solution belongs to the other side of a duplex.
func (s *solution) fitsBetter(q *query, other *form) bool {
	if other.root == nil {
		s.pose(other, nil)
		other.root.Next = s.form.root.Next
	}
	root := s.form.root
	return root.IsKnown() && other.root.IsKnown() && root.Offers(q.turn) && s.try(q.row, other.root).Played > s.try(q.row, root).Played
}

func (s *solution) play(q *query) *following {
	s.turnTo(q)
	if q.run.IsLoose() {
		p := s.playAt(q, anchor{node: s.looseStart(q)})
		if !p.end().IsKnown() {
			return &following{played: p, role: unconnected}
		}
		return &following{played: p}
	}
	p := s.playAt(q, s.anchor(q))
	for i, n := range p.nodes {
		sign := signOf(q.run, i)
		n.Fails = n.Fails || strings.HasPrefix(sign, "?") || sign == "" && i == 0 && !q.run.Dots && q.run.IsDoubted()
		n.Works = n.Works || sign == "!" || sign == "!!"
	}
	if p.checked() < len(p.nodes) || strings.HasPrefix(q.run.Next.Text, "etc") {
		s.form.open = true
	}
	return &following{played: p}
}

// looseStart places an unnumbered move. It is the key if the solution opens
// with it, or if the words before it say so.
func (s *solution) looseStart(q *query) *score.Node {
	opens := s.form.root == nil && len(q.run.Lead) == 0
	if !opens && !isCalledKey(q.run) {
		return s.nowhere(q.turn, unnumbered)
	}
	if s.form.root == nil {
		s.pose(s.form, nil)
	}
	// In "after the key Bc7 loses", the move is a defence.
	if root := s.form.root; opens || root.IsKnown() && s.try(q.row, root).Played > 0 {
		return root
	}
	return s.nowhere(q.turn, unnumbered)
}

var (
	keyWords  = strings.Fields("key keymove key-move solution schlüssel schlüsselzug lösung clé clef chiave soluzione clave solución sleutel sleutelzet oplossing решение")
	linkWords = strings.Fields(": - – — = move is was the ist est è es")
)

// isCalledKey reports whether a run follows such words as "the key is". A bare
// square must be marked as a move, or end the sentence.
func isCalledKey(run *runs.Run) bool {
	if run.Moves[0].Move.IsSquare() && signOf(run, 0) == "" && run.Next.Kind == spelling.Word {
		return false
	}
	for _, t := range slices.Backward(run.Lead) {
		if word := strings.ToLower(t.Text); !slices.Contains(linkWords, word) {
			return slices.Contains(keyWords, word)
		}
	}
	return false
}

// signOf returns the ! or ? of a run's move, which problemists may set apart.
func signOf(run *runs.Run, i int) string {
	if i == len(run.Moves)-1 && (run.Next.Text == "?" || run.Next.Text == "!") {
		return run.Next.Text
	}
	return run.Moves[i].Move.Sign.Text()
}

func (s *solution) anchor(q *query) anchor {
	root, line := s.form.root, s.mind.line
	if line != nil && line.Root() != root {
		line = nil
	}
	if s.isSolo() {
		return s.anchorInSeries(q, line)
	}
	var near places
	set := root.Pass()
	if set.Offers(q.turn) && (line == nil || q.run.IsSetPlay()) {
		return anchor{node: set}
	}
	before := line.At(score.Preceding(q.turn))
	if before != nil && before.Parent != nil && !root.IsSeries() && q.run.SkipsReply() {
		return s.afterAnyReply(q, before)
	}
	if before != nil && !root.IsSeries() && (q.run.IsThreat() && !q.turn.Second || before == line) {
		if a := (anchor{node: before.Pass()}); q.run.IsThreat() || !before.IsKnown() || s.replays(q.row, a.node) {
			return a
		}
		return s.afterAnyReply(q, before)
	}
	near.add(place{Node: line.At(q.turn), nearness: followedLine})
	var others places
	for t := range s.mind.traces {
		if n := asPlace(t.end.At(q.turn)); n != nil && n.Root() == root && t.paragraph == s.mind.paragraph {
			if n.First() == line.First() || isKey(n.First()) {
				near.add(place{Node: n, nearness: paragraphLine})
			} else if n != root {
				others.add(place{Node: n, nearness: earlierLine})
			}
		}
	}
	if root.Offers(q.turn) {
		near.add(place{Node: root, nearness: displayedLine})
	}
	if set.Offers(q.turn) {
		others.add(place{Node: set, nearness: earlierLine})
	}
	// Only spaces part it from the last run, so its number may be a slip.
	if line := s.mind.line; q.run.Close && line != nil && line.Next.Second == line.Reads(q.turn).Second && !line.Offers(q.turn) {
		near = slices.Insert(near, 0, place{Node: line, nearness: followedLine})
	}
	return s.chooseIn(q, near, others)
}

// chooseIn prefers the near places, and names both readings if only another fits.
func (s *solution) chooseIn(q *query, near, others places) anchor {
	best := s.best(q, near)
	if best.node != nil && !best.fails() {
		return best
	}
	other := s.best(q, others)
	switch {
	case best.node == nil && other.node == nil:
		s.form.open = true
		return anchor{node: s.nowhere(q.turn, "the solution has no move of that number before it")}
	case best.node == nil:
		return other
	case other.isClean():
		other.rival = best.node
		return other
	}
	return best
}

// anchorInSeries lets one side move again and again.
func (s *solution) anchorInSeries(q *query, line *score.Node) anchor {
	root := s.form.root
	if a, skips := s.afterSkippedMoves(q, line); skips {
		return a
	}
	if line == nil || !q.run.Close && root.Offers(q.turn) {
		return anchor{node: root}
	}
	length := 0
	if asked := s.form.asked; asked != nil && asked.HasReply() {
		length = asked.SeriesLength()
	} else if u := s.form.unsolvable; u != nil {
		length = u.Series
	}
	if length > 0 && (q.run.Dots || q.turn.Number > length) {
		return anchor{node: line} // the other side's reply, as in ser-h#5
	}
	if q.run.Moves[0].Number != nil {
		if before := line.At(score.Preceding(q.turn)); before != nil {
			line = before
		}
	}
	// A series that is cut short may still end with that reply.
	if passed := line.Pass(); s.form.asked != nil && !s.form.asked.HasReply() || s.replays(q.row, passed) || !s.replays(q.row, line) {
		return anchor{node: passed}
	}
	return anchor{node: line}
}

// afterAnyReply places a run after a defence that is not spelt out, as in
// "1...B~ 2 Qa8#": the first legal one after which it replays with true marks.
func (s *solution) afterAnyReply(q *query, before *score.Node) anchor {
	passed := anchor{node: before.Pass()}
	if !before.IsKnown() {
		return passed
	}
	passed.fit = s.try(q.row, passed.node)
	if passed.isClean() {
		return passed
	}
	for _, m := range before.Position.Legal() {
		pos := before.Position.After(m)
		reply := before.Try(m, nil, &pos)
		reply.Next = q.turn
		if a := (anchor{node: reply, fit: s.try(q.row, reply)}); a.isClean() {
			a.node = afterUnwritten(before, m)
			return a
		}
	}
	return passed
}

// afterUnwritten plays a move that the text only implies.
func afterUnwritten(before *score.Node, m rules.Move) *score.Node {
	d := before.Dialect
	scanner := spelling.NewScanner(d, d.ShortText(before.Position, m), 0)
	n := before.After(m, new(scanner.Next()), new(before.Position.After(m)))
	n.Unmendable = true
	return n
}

func isKey(n *score.Node) bool { return n != nil && n.Token != nil && !n.Fails }
