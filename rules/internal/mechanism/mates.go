package mechanism

import (
	"fmt"

	"github.com/boardpress/boardpress/rules/internal/engine"
	"github.com/boardpress/boardpress/rules/internal/explain"
	"github.com/boardpress/boardpress/rules/internal/spec"
)

// mateLimits are the two rules that turn on whether a move mates: in Checkless chess a check
// must, and in Exclusive chess no other move may. The replies to a check obey them too.
type mateLimits struct{ Checkless, Exclusive bool }

func (l *mateLimits) Keys(k spec.Keys) {
	k.Flag(conditions+"checkless", &l.Checkless)
	k.Flag(conditions+"exclusive", &l.Exclusive)
}

func (l *mateLimits) Settle(def *spec.Definition) bool {
	return (l.Checkless || l.Exclusive) && def.Check.Binding
}

func (l *mateLimits) audit(a Audit) {
	mummers := settings[*mummer](a.Definition).Plays
	a.clash(keyed(l.Exclusive, conditions+"exclusive"), keyed(mummers[engine.White] != anyLength, conditions+playsKeys[engine.White]),
		keyed(mummers[engine.Black] != anyLength, conditions+playsKeys[engine.Black]))
	pushes, compulsory := keyed(a.Traits.Pushes, "turns.push"), keyed(settings[*compulsoryCapture](a.Definition).On, "capture.compulsory")
	a.clash(keyed(l.Exclusive, conditions+"exclusive"), pushes, compulsory)
	a.clash(keyed(l.Checkless, conditions+"checkless"), pushes)
}

func (l *mateLimits) Describe(d *explain.Description) {
	d.Add(explain.Conditions, l.Checkless, "Checkless chess: a move may give check only if it mates.")
	d.Add(explain.Conditions, l.Exclusive, "Exclusive chess: a move may mate only if no other does.")
	d.Add(explain.Conditions, true, "A check is not allowed if that depends on an endless chain of checks in reply.")
}

// answer is the outcome of a search that may be cut short.
type answer uint8

const (
	no answer = iota
	undecided
	yes
)

// How far one move's cross-checks are followed, in plies and in all.
const (
	longestChain = 16
	mostChecks   = 4000
)

// mateSearch judges one move.
type mateSearch struct {
	mateLimits
	ownBan int // its place in Bans
	checks int
}

func (l *mateLimits) Install(c engine.Compiler) engine.Promises {
	fresh := mateSearch{mateLimits: *l, ownBan: len(c.Bans)}
	c.MayBeUndecided = true
	c.Bans.Add(engine.Ban{
		Applies: func(s *state, m move) bool {
			search := fresh
			allowed, _ := search.allows(s, m)
			if allowed == undecided {
				s.NoteUndecided()
			}
			return allowed != yes
		},
		Why: func(s *state, m move) string {
			search := fresh
			switch allowed, rival := search.allows(s, m); {
			case allowed == undecided:
				return "whether that check is allowed depends on an endless chain of checks in reply"
			case rival != 0:
				e := explain.In(s)
				return fmt.Sprintf("a mate must be the only one, and %s also mates by going to %s", e.ManOn(rival.From()), e.Square(rival.To()))
			}
			return "a move may give check only if it mates"
		},
	})
	return engine.OnlyForbids | engine.BarsOnlyChecks
}

// allows judges a safe move, and returns the other mate that forbids it, if that is why.
func (q *mateSearch) allows(s *state, m move) (allowed answer, rival move) {
	if !s.WouldCheck(m) {
		return yes, 0
	}
	mates := q.mates(s, m, longestChain)
	switch {
	case mates == no && q.Checkless:
		return no, 0
	case mates == no:
		return yes, 0
	case !q.Exclusive:
		return mates, 0
	}
	allowed = yes
	if q.Checkless {
		allowed = mates
	}
	var space [128]move
	for _, other := range s.PseudoLegal(space[:0]) {
		if other == m || !s.WouldCheck(other) || !q.isOtherwiseLegal(s, other) {
			continue
		}
		switch both := min(mates, q.mates(s, other, longestChain)); both {
		case yes:
			return no, other
		case undecided:
			allowed = undecided
		}
	}
	return allowed, 0
}

func (q *mateSearch) isOtherwiseLegal(s *state, m move) bool {
	if !s.IsSafe(m) {
		return false
	}
	for i := range s.Rules.Bans {
		if i != q.ownBan && s.IsBanned(i, m) {
			return false
		}
	}
	return true
}

// mates judges a check. Replies that give no check are tried first, as they need no search.
func (q *mateSearch) mates(s *state, check move, plies int) answer {
	next := *s
	if next.Play(check); next.IsVariantEnd() {
		return no
	}
	var space [128]move
	crossChecks := space[:0]
	for _, m := range next.PseudoLegal(space[:0]) {
		if q.isOtherwiseLegal(&next, m) {
			if !next.WouldCheck(m) {
				return no
			}
			crossChecks = append(crossChecks, m)
		}
	}
	if q.checks++; len(crossChecks) > 0 && (plies == 0 || q.checks > mostChecks) {
		return undecided
	}
	if len(crossChecks) == 1 && !q.Checkless {
		return no // mate or not, it is allowed
	}
	var count [yes + 1]int
	for _, m := range crossChecks {
		count[q.mates(&next, m, plies-1)]++
		if count[no] > 0 && !q.Checkless || count[yes] > 0 && !q.Exclusive {
			return no
		}
	}
	switch {
	case count[undecided] > 0:
		return undecided
	case count[yes] == 1:
		return no
	}
	return yes
}
