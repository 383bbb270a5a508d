package proof

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/boardpress/boardpress/article/internal/check/proof/runs"
	"github.com/boardpress/boardpress/internal/base/diag"
	"github.com/boardpress/boardpress/internal/base/source"
	"github.com/boardpress/boardpress/internal/score"
	"github.com/boardpress/boardpress/internal/score/spelling"
)

// Reading is what was found in a passage.
type Reading struct {
	Mentions []score.Mention
	// Games are the found ones whose main lines the passage prints.
	Games []*FoundGame
	// OnlyMainLine says that the passage has no other moves.
	OnlyMainLine bool
}

// Prose checks all the passages between two blocks. It first searches for the
// likeliest reading of them all, and then plays that.
func (c *Checker) Prose(passages []Passage) []Reading {
	readers := make([]*reader, len(passages))
	for i, p := range passages {
		readers[i] = c.newReader(join(p.Fragments), p)
	}
	return c.readAll(readers)
}

func (c *Checker) readAll(readers []*reader) []Reading {
	inferred := inferences{alphabets: c.likelyAlphabets(readers)}
	c.findRuns(readers, inferred.alphabets)
	c.markStrangeMen(readers)
	choices, variant := c.newSearch(inferred).read(readers)
	if hasFaults(choices) { // only now is it worth loading other rules
		inferred.variants = c.likelyVariants(readers)
		if len(inferred.variants) > 0 {
			choices, variant = c.newSearch(inferred).read(readers)
		}
	}
	c.mind.variant = variant
	if c.ctx.Err() != nil {
		return make([]Reading, len(readers))
	}
	readings, joined := make([]Reading, len(readers)), map[*score.Node]*score.Node{}
	for i, r := range readers {
		r.choices, r.joined = choices, joined
		c.mind.enter(r.passage)
		readings[i] = r.read()
	}
	return readings
}

func (c *Checker) findRuns(readers []*reader, guessed []alphabet) {
	item := 0
	for _, r := range readers {
		r.findRuns(guessed)
		item = r.markItems(item)
		for _, q := range r.queries {
			c.hasBoldLines = c.hasBoldLines || q.mayDisplay && q.bold && q.run.Alone && !r.passage.IsHeading
		}
	}
}

// markItems doubts the numbers of lone moves that count up from line to line, as a list's do.
// It is given the last such number before the passage, or 0, and returns the same after it.
func (r *reader) markItems(item int) int {
	if len(r.events) == 0 {
		return 0
	}
	for _, e := range r.events {
		switch run := e.Run; {
		case e.Kind != runs.Played || run.IsLoose():
		case run.Dots || len(run.Moves) > 1 || run.Claim != nil || !run.OpensLine && !r.startsTypedLine(r.queries[run].span()):
			item = 0
		default:
			if item > 0 && run.Number == item+1 && (e == r.events[0] || r.startsTypedLine(r.queries[run].span())) {
				run.Doubtful, run.Close = true, false
			}
			item = run.Number
		}
	}
	return item
}

// hasFaults reports whether other rules might give a better reading.
func hasFaults(choices map[*runs.Run]*choice) bool {
	for _, c := range choices {
		if c.node.IsKnown() && !c.trial.isClean() || c.node.Unknown == notGiven {
			return true
		}
	}
	return false
}

// reader follows one passage.
type reader struct {
	*Checker
	text     *text
	span     source.Span // of what is read, within the text
	passage  Passage
	solution *solution // nil in other prose

	events  []runs.Event
	queries map[*runs.Run]*query
	choices map[*runs.Run]*choice
	joined  map[*score.Node]*score.Node // the nodes of the tree that those of the search have become

	open    map[*runs.Run]*following
	reading Reading

	claimPlaces places // where the span of the last run starts; nil if its number says
}

// following is a run that has been played, and is now being followed move by move.
type following struct {
	*played
	role     role
	branches []*score.Node // where the alternatives of its moves have led
}

func (c *Checker) newReader(t *text, p Passage) *reader {
	return &reader{Checker: c, text: t, span: source.Span{End: len(t.string)}, passage: p}
}

// findRuns cuts the passage into runs. A word that the article's letters do not read may be in one of the guessed.
func (r *reader) findRuns(guessed []alphabet) {
	options := runs.Options{Dialects: slices.Clone(r.dialects), Claims: r.claims()}
	for _, letters := range guessed {
		options.Dialects = append(options.Dialects, letters.under(r.dialects[0]))
	}
	if r.solution != nil {
		options.Solution, options.Solo = true, r.solution.isSolo()
	}
	text := r.text.string[r.span.Start:r.span.End]
	if own := r.dialects[0]; own.Language() == 0 {
		r.descriptive = r.descriptive || runs.HasDescriptive(text, own)
		if r.descriptive {
			options.Dialects[0] = own.Descriptive()
		}
	}
	r.events = runs.Find(text, options)
	r.queries = nil
	var lastClaim *runs.Claim
	for _, e := range r.events {
		if e.Kind != runs.Played || e.Index > 0 {
			continue
		}
		if r.queries == nil {
			r.queries = map[*runs.Run]*query{}
		}
		q := r.queryOf(e.Run)
		if claim := e.Run.Claim; claim != nil {
			q.claim, q.laterInClaim = &r.passage.Claims[claim.Index], claim == lastClaim
			q.variant, lastClaim = q.claim.Variant, claim
		}
		r.queries[e.Run] = q
	}
}

// read plays the passage's runs in order.
func (r *reader) read() Reading {
	if len(r.events) > 0 {
		r.open = map[*runs.Run]*following{}
		r.reading = Reading{Mentions: make([]score.Mention, 0, 2*len(r.events)), OnlyMainLine: true}
	}
	for _, e := range r.events {
		switch e.Kind {
		case runs.Opened:
			r.mind.openBracket(nil)
		case runs.Closing:
			r.mind.closeBracket()
		case runs.Position:
			if root := r.positionIn(r, e, r.mind.variant); root != nil {
				r.mind.show(root)
			}
		case runs.Played:
			r.follow(e.Run, e.Index)
		}
	}
	r.reportEmptyClaims()
	r.reading.OnlyMainLine = r.reading.OnlyMainLine && r.reading.Games != nil
	return r.reading
}

// follow takes in move i of a run. The whole run is played at its first move,
// but it becomes the paragraph's line only as far as it has been read.
func (r *reader) follow(run *runs.Run, i int) {
	if i == 0 {
		r.open[run] = r.playRun(r.queries[run])
	}
	f, m := r.open[run], run.Moves[i]
	r.reading.OnlyMainLine = r.reading.OnlyMainLine && (f.role == mainLine || f.role == square)
	if i >= len(f.nodes) { // it has turned out to be a square
		return
	}
	r.mentionSign(m.Number)
	r.reading.Mentions = append(r.reading.Mentions, f.mention(i, r.inText(m.Token), m.Dialect))
	n := f.nodes[i]
	r.mind.follow(n, f.role)
	if f.role < threat {
		r.article.mention(n)
	}
	r.playAlternatives(f, m, n)
	r.mentionSign(m.Verdict)
	if i == len(run.Moves)-1 {
		r.mentionSign(run.Result)
	}
}

func (r *reader) mentionSign(t *runs.Token) {
	if t != nil {
		r.reading.Mentions = append(r.reading.Mentions, score.Mention{Token: r.inText(t), Dialect: t.Dialect})
	}
}

// inText returns a token with its span in the joined fragments.
func (r *reader) inText(t *runs.Token) spelling.Token {
	token := t.Token
	token.Span = token.Span.Shifted(r.span.Start)
	return token
}

func (r *reader) rowOf(tokens ...*runs.Token) *row {
	result := &row{tokens: make([]spelling.Token, 0, len(tokens)), dialect: tokens[0].Dialect}
	for _, t := range tokens {
		if t.Dialect != result.dialect {
			result.dialect = nil
		}
		result.foreign = result.foreign || t.Dialect.Language() != r.dialects[0].Language() && !t.Dialect.IsDescriptive()
		result.tokens = append(result.tokens, r.text.placed(r.inText(t)))
	}
	return result
}

func (r *reader) queryOf(run *runs.Run) *query {
	tokens := make([]*runs.Token, 0, 2*len(run.Moves))
	alternatives := false
	for _, m := range run.Moves {
		if m.Number != nil {
			tokens = append(tokens, m.Number)
		}
		tokens = append(tokens, m.Token)
		alternatives = alternatives || len(m.Others) > 0
	}
	if run.Result != nil {
		tokens = append(tokens, run.Result)
	}
	q := &query{row: r.rowOf(tokens...), run: run, inSolution: r.solution != nil, own: r.dialects[0], differs: map[alphabet]bool{}}
	q.turn = spelling.Turn{Number: run.Number, Second: run.Dots}
	q.mayDisplay = r.passage.MayDisplay && !run.InBrackets && run.Claim == nil
	first := r.span.Start + run.Moves[0].Span.Start
	q.bold = slices.ContainsFunc(r.passage.Bold, func(s source.Span) bool { return s.Start <= first && first < s.End })
	if !run.Alone && q.mayDisplay && (run.OpensLine || run.OpensSentence()) && r.fillsTypedLine(q.span()) {
		run.Alone = true
	}
	if r.passage.IsHeading {
		q.mayDisplay, q.bold = q.mayDisplay && run.Alone, run.Alone
	}
	if alternatives || run.IsLoose() && r.solution == nil {
		q.waived = spelling.Omissions // Qd7/Qf7# marks only the last
	} else if run.MateNamed || r.solution != nil && r.solution.form.asked != nil && r.solution.form.asked.IgnoresMate() {
		q.waived = spelling.MissingMate
	}
	if run.MateMayStartClause() {
		q.waived |= spelling.FalseMate
	}
	return q
}

// fillsTypedLine reports whether a part of the file has a line to itself, and no sentence goes on after it.
// Many writers leave no blank line between their moves and their notes.
func (r *reader) fillsTypedLine(s source.Span) bool {
	after := strings.TrimLeft(r.file.Text[s.End:], " \t")
	next, _ := utf8.DecodeRuneInString(strings.TrimSpace(after[:min(len(after), 40)]))
	return r.startsTypedLine(s) && (after == "" || after[0] == '\n') && !unicode.IsLower(next)
}

func (r *reader) startsTypedLine(s source.Span) bool {
	before := strings.TrimRight(r.file.Text[:s.Start], " \t")
	return before == "" || before[len(before)-1] == '\n'
}

func (r *reader) playRun(q *query) *following {
	if code := r.leniency(q); code != "" {
		r.lenient = append(r.lenient, leniency{q.span(), code})
	}
	chosen := r.choices[q.run]
	switch {
	case q.claim != nil:
		return r.playClaim(q, chosen)
	case r.solution != nil:
		return r.solution.play(q)
	}
	return r.playChoice(q, chosen)
}

// leniency returns the code of the warning that any fault of a run is, or "" if its faults are errors.
func (r *reader) leniency(q *query) diag.Code {
	switch {
	case r.passage.IsCode:
		return diag.CodeMove
	case q.run.InComment && !r.passage.isAside:
		return diag.CommentMove
	}
	return ""
}

// playChoice plays a run as the search has read it.
func (r *reader) playChoice(q *query, chosen *choice) *following {
	if chosen.role == square {
		return &following{played: &played{}, role: square}
	}
	a := chosen.anchor
	a.node = r.inTree(a.node)
	r.mind.use(chosen)
	q.tokens, q.letters = chosen.tokens, chosen.letters
	if number := q.tokens[0]; a.role == mainLine && number.Kind == spelling.Number && !number.Black && a.node.Next.Second && !q.isDescriptive() {
		q.tokens = slices.Clone(q.tokens)
		q.tokens[0].Black = true // its column says so
	}
	var p *played
	if a.role == mainLine && (a.node.IsKnown() || r.isFoundGame(a.node)) {
		var game *FoundGame
		p, game = r.playFound(q, a.node)
		r.reading.Games = slices.Compact(append(r.reading.Games, game))
	} else {
		if !q.run.IsLoose() {
			r.judge(q, &a)
		}
		if chosen.tied && a.rival == nil {
			a = anchor{node: r.nowhere(q.turn, twoPlaces)}
		}
		a.certain = a.certain && !q.letters.inferred
		p = r.playAt(q, a)
	}
	for i, n := range p.nodes {
		r.join(chosen.nodes[i], n)
	}
	r.join(chosen.node, p.from)
	r.noteInferred(q, p)
	return &following{played: p, role: a.role}
}

// join records what a node of the search has become. The search may have mended a slip
// into a move that is also printed rightly, and then that one counts.
func (r *reader) join(tried, n *score.Node) {
	if n.IsKnown() || r.joined[tried] == nil {
		r.joined[tried] = n
	}
}

// inTree returns the node that one of the search has become.
func (r *reader) inTree(n *score.Node) *score.Node {
	switch {
	case r.joined[n] != nil:
		return r.joined[n]
	case n.Original != nil:
		return r.under(n.Dialect.Variant(), r.inTree(n.Original))
	}
	return n
}

// playAlternatives plays the Rh7 of Re7/Rh7. The alternatives of successive
// moves pair off in order; and in a solution, a lone reply must answer each.
func (r *reader) playAlternatives(f *following, m runs.Move, n *score.Node) {
	branches := make([]*score.Node, 0, len(m.Others))
	for k, other := range m.Others {
		if n.IsKnown() && n.Dialect.IsRebirth(n.Parent.Position, n.Move, other.Text) {
			continue
		}
		from := n.Parent
		if len(f.branches) == len(m.Others) {
			from = f.branches[k]
		}
		alternative := r.rowOf(other)
		alternative.letters = r.mind.letters
		alternative.waived = spelling.Omissions
		p := r.play(alternative, from)
		r.reading.Mentions = append(r.reading.Mentions, p.mention(0, r.inText(other), other.Dialect))
		branches = append(branches, p.end())
	}
	if len(m.Others) == 0 && r.solution != nil && n.IsKnown() {
		for _, from := range f.branches {
			p := r.extend(r.rowOf(m.Token), from)
			if p.failed() {
				r.fail(p, "this is after "+from.Label())
			}
			branches = append(branches, p.end())
		}
	}
	f.branches = branches
}
