package definition

import (
	"strings"

	"github.com/boardpress/boardpress/rules/internal/engine"
	"github.com/boardpress/boardpress/rules/internal/fen"
	"github.com/boardpress/boardpress/rules/internal/mechanism"
	"github.com/boardpress/boardpress/rules/internal/setup"
	"github.com/boardpress/boardpress/rules/internal/spec"
)

func (r *reader) refuse(applies bool, keys, reason string) {
	if applies {
		r.reportAtKeys(strings.Fields(keys), "%s", reason)
	}
}

func (r *reader) checkMen() {
	if len(r.Start.Cells) > spec.MaxCells {
		r.reportAtKeys([]string{"start"}, "the boards have %d squares in all; the limit is %d", len(r.Start.Cells), spec.MaxCells)
	}
	owners := map[string]string{}
	for i := range r.Men {
		man := &r.Men[i]
		key := "men." + man.Letter
		for _, letter := range man.Written {
			if man.Letter[0] == '+' && letter[0] != '+' {
				continue // a promoted form may be written as the man that it moves like
			}
			if other, taken := owners[letter]; taken && other != man.Letter {
				r.reportAtKeys([]string{key, "men." + other}, "the men %s and %s are both written %s", other, man.Letter, letter)
			}
			owners[letter] = man.Letter
		}
		if engine.CountRays(r.Definition, man) > spec.MaxPaths {
			r.reportAtKeys([]string{key}, "the man %s moves in more than the limit of %d directions", man.Letter, spec.MaxPaths)
		}
		if !r.RulesUnknown {
			r.checkMan(man, key)
		}
	}
}

func (r *reader) audit() mechanism.Audit {
	return mechanism.Audit{Definition: r.Definition, Has: r.has, Refuse: r.refuse}
}

func (r *reader) checkMan(man *spec.Man, key string) {
	the := "the man " + man.Letter
	r.refuse(man.Moves == nil, key, the+` needs "moves"; write "moves: none" if it never moves`)
	r.audit().Man(man)
	r.refuse(man.HasPromotion(func(p spec.Promotion) bool { return len(p.To) == 0 && !p.Barred }), "men", the+` has nothing left to promote to: give it "promotes"`)
}

func (r *reader) checkCombinations() {
	if r.RulesUnknown {
		return
	}
	r.refuse(r.Check.Binding && r.HasRoyal() && r.Capture.By > spec.Shooting, "capture capture.by check",
		`check is a threat to capture by replacement or shooting; with this kind of capture write "check: false"`)
	r.audit().Game()
	r.checkCastling()
}

func (r *reader) checkCastling() {
	c := r.Castling
	files := r.Start.Files
	if !c.Allowed {
		return
	}
	r.refuse(r.Find(c.King) < 0 || r.Find(c.Rook) < 0 || c.King == c.Rook, "castling men",
		`castling needs two kinds of man: name them as its "king" and "rook", or write "castling: false"`)
	r.refuse(files < 4 || max(c.Short.King, c.Short.Rook, c.Long.King, c.Long.Rook) > files, "castling start",
		`castling would end off the board: give its "short" and "long" files, or write "castling: false"`)
}

// checkStart sets the start position up, as every use of the game will.
func (r *reader) checkStart() {
	rules := engine.Compile(r.Definition, r.Start.Files, r.Start.Ranks)
	state, defects, err := setup.Build(rules, r.Start)
	report := func(err error) {
		if r.has("start") {
			r.reportIn(r.keys["start"], err)
		} else {
			r.reportAtKeys(nil, "in the parent's start position, %v", err)
		}
	}
	if err != nil {
		report(err)
		return
	}
	for _, d := range defects {
		if d.Kind == setup.OppositeCheck || d.Kind == setup.StaleCastling && r.has("start") {
			report(fen.Errorf(d.Span, "%s", d.Message))
		}
	}
	for i, p := range state.Board[:rules.Cells] {
		if p.IsMan() && rules.Man(p).HasFirstMove() && rules.RankOf(engine.Cell(i)) != rules.Castling.Rank[p.Side()] {
			r.reportAtKeys([]string{"men." + rules.Man(p).Letter}, `FEN records "first" moves only for men on the king's rank; use "from" for others`)
			return
		}
	}
}
