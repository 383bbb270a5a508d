package mechanism

import (
	"fmt"

	"github.com/boardpress/boardpress/rules/internal/betza"
	"github.com/boardpress/boardpress/rules/internal/engine"
	"github.com/boardpress/boardpress/rules/internal/explain"
	"github.com/boardpress/boardpress/rules/internal/spec"
)

// mummer makes a side play one of its longest moves, as in a maximummer, or one of its shortest.
type mummer struct{ Plays [2]int }

// The values of Plays.
const (
	anyLength = iota
	longest
	shortest
)

var (
	playsKeys = [2]string{"white-plays", "black-plays"}
	lengths   = [...]string{"any", "longest", "shortest"}
)

func (u *mummer) Keys(k spec.Keys) {
	for who, key := range playsKeys {
		k.Choice(conditions+key, &u.Plays[who], lengths[:]...)
	}
}

func (u *mummer) Settle(*spec.Definition) bool { return u.Plays != [2]int{} }

func (u *mummer) audit(a Audit) {
	for who, key := range playsKeys {
		a.clash(keyed(u.Plays[who] != anyLength, conditions+key), keyed(settings[*compulsoryCapture](a.Definition).On, "capture.compulsory"))
	}
}

func (u *mummer) Describe(d *explain.Description) {
	for who, plays := range u.Plays {
		d.Add(explain.Conditions, plays != anyLength, "%s must play one of his %s legal moves, measured straight between the centres of the squares.", d.Sides[who], lengths[plays])
	}
	d.Add(explain.Conditions, true, "A check counts whatever its length.")
}

func (u *mummer) Install(c engine.Compiler) engine.Promises {
	for who := range side(2) {
		switch u.Plays[who] {
		case longest:
			c.Weigh(who, squaredLength)
		case shortest:
			c.Weigh(who, func(s *state, m move) int { return -squaredLength(s, m) })
		}
	}
	c.SiftedWhy.Add(func(s *state, m move) string {
		e, due := explain.In(s), s.Legal(nil)[0]
		if u.Plays[s.Turn] == anyLength || squaredLength(s, due) == squaredLength(s, m) {
			return ""
		}
		return fmt.Sprintf("%s must play a %s move, such as %s to %s", e.Mover(), lengths[u.Plays[s.Turn]], e.Square(due.From()), e.Square(due.To()))
	})
	return engine.OnlyForbids | engine.NeverTraps
}

func squaredLength(s *state, m move) int {
	r := s.Rules
	files, ranks := r.FileOf(m.To())-r.FileOf(m.From()), r.RankOf(m.To())-r.RankOf(m.From())
	length := files*files + ranks*ranks
	switch {
	case m.Is(engine.Swaps):
		return 0
	case m.IsCastling():
		from, to := r.RookMove(m)
		both := max(files, -files) + int(max(from, to)-min(from, to))
		return both * both
	case length == 5:
		// A mao goes one square straight and one diagonally, which is a little farther than a knight.
		if ray := s.Route(s.Turn, m); ray != nil && ray.Hop == betza.NoHop && ray.Cells[0] != m.To() && r.Adjacent(m.From(), ray.Cells[0]) {
			return 6
		}
	}
	return length
}
