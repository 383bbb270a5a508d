package spelling

import (
	"math/bits"
	"slices"

	"github.com/boardpress/boardpress/rules"
)

// Flaws is the set of a legal move's marks that are untrue.
type Flaws uint16

// The flaws.
const (
	FalseCapture Flaws = 1 << iota
	MissingCapture
	WrongVictims // the squares listed after the move are not those of the men taken
	FalseEnPassant
	FalseJump
	FalseEffect // a rebirth or the like that does not come about
	FalseCheck
	MissingCheck
	FalseMate
	MissingMate

	// CaptureFlaws and CheckFlaws part the flaws in the move from those after it.
	CaptureFlaws = FalseCapture | MissingCapture | WrongVictims | FalseEnPassant | FalseJump | FalseEffect
	CheckFlaws   = FalseCheck | MissingCheck | FalseMate | MissingMate

	// Omissions are the flaws of saying too little.
	Omissions = MissingCapture | MissingCheck | MissingMate
)

// Count returns the number of flaws.
func (f Flaws) Count() int { return bits.OnesCount16(uint16(f)) }

// Play makes in place the move m, which w resolved to, and judges w's marks.
func (d *Dialect) Play(pos *rules.Position, w *Written, m rules.Move) Flaws {
	if m == NullMove {
		pos.Pass()
		return 0
	}
	var flaws Flaws
	if w.captures != m.IsCapture() || w.enPassant || w.jumps || d.custodial || d.elaborate {
		flaws = d.captureFlaws(pos, w, m)
	}
	pos.Play(m)
	if w.Mark != Unmarked || pos.InCheck() {
		flaws |= checkFlaws(pos, w.Mark)
	}
	if flaws != 0 && w.hasNoMarks() {
		flaws &^= Omissions
	}
	return flaws &^ d.excused()
}

// excused returns the flaws that are none in d: descriptive notation need not mark a check, nor need some games.
func (d *Dialect) excused() Flaws {
	if d.IsDescriptive() || d.traits.Shogi || d.traits.OptionalChecks {
		return MissingCheck | MissingMate
	}
	return 0
}

func (d *Dialect) captureFlaws(pos *rules.Position, w *Written, m rules.Move) (flaws Flaws) {
	switch {
	case w.captures && !m.IsCapture() && m.Rook() == rules.NoSquare && w.colon != doubtfulColon:
		flaws = FalseCapture
	case !w.captures && m.IsCapture() && !w.jumps:
		flaws = MissingCapture
	case w.captures && d.custodial && !d.listsVictims(pos, w, m):
		flaws = WrongVictims
	}
	if w.enPassant && !m.IsEnPassant() {
		flaws |= FalseEnPassant
	}
	if w.jumps && !m.IsJump() {
		flaws |= FalseJump
	}
	if !d.hasTrueEffects(pos, w, m) {
		flaws |= FalseEffect
	}
	return flaws
}

func (d *Dialect) listsVictims(pos *rules.Position, w *Written, m rules.Move) bool {
	victims, listed := d.victims(pos, m).unpack(), w.taken.unpack()
	return len(victims) == len(listed) && !slices.ContainsFunc(victims, func(p WrittenSquare) bool { return !slices.Contains(listed, p) })
}

// victims lists the men that m takes without landing on them.
func (d *Dialect) victims(pos *rules.Position, m rules.Move) (list points) {
	for _, s := range slices.Sorted(slices.Values(pos.Captures(m))) {
		if s != m.To() {
			list = list.with(d.point(s))
		}
	}
	return list
}

func checkFlaws(after *rules.Position, written CheckSign) Flaws {
	switch truth := trueMark(after); {
	case truth == Mate && written != Unmarked && AwaitsPartner(after):
	case written == Mate || written == MateWord:
		// Servers also mark a win by a variant's own rule with #.
		if truth != Mate && (written == MateWord || !wonOtherwise(after)) {
			return FalseMate
		}
	case truth == Mate && written != DoubleCheck:
		return MissingMate
	case truth == Check && written == Unmarked:
		return MissingCheck
	case truth == Unmarked && written != MaybeCheck:
		return FalseCheck
	}
	return 0
}

// AwaitsPartner reports whether the side to move is mated unless a man comes to hand from a partner's board.
func AwaitsPartner(pos *rules.Position) bool {
	return pos.IsMate() && MayDropOnTrust(pos)
}

// MayDropOnTrust reports whether a score may drop a man that is not in hand, since a partner may have passed it.
func MayDropOnTrust(pos *rules.Position) bool {
	return pos.Variant().Traits().Hands && len(pos.AppendMoves(nil, rules.Query{Kind: rules.Drop})) == 0 &&
		slices.ContainsFunc(pos.Variant().Men(), func(m rules.Man) bool {
			return len(pos.AppendMoves(nil, rules.Query{Kind: rules.Drop, Man: m.Kind})) > 0
		})
}

func wonOtherwise(after *rules.Position) bool {
	outcome := after.Outcome()
	return outcome.Result != rules.Undecided && (outcome.Result != rules.Drawn || !outcome.Stalemate)
}

func trueMark(after *rules.Position) CheckSign {
	switch {
	case after.IsMate():
		return Mate
	case after.InCheck():
		return Check
	}
	return Unmarked
}

// Mended returns w with true marks, for the legal move m of pos that it resolved to.
func (d *Dialect) Mended(pos *rules.Position, w Written, m rules.Move) Written {
	if m == NullMove {
		return w
	}
	after := pos.After(m)
	if truth := trueMark(&after); checkFlaws(&after, w.Mark)&^d.excused() != 0 && (truth != Mate || w.Mark != MateWord) {
		w.Mark = truth
	}
	if !d.hasTrueEffects(pos, &w, m) {
		w.effects, w.promotion = d.effectsOf(pos, m), m.Promotion()
	}
	if w.Shape != Step && w.Shape != Described {
		return w
	}
	w.enPassant = w.enPassant && m.IsEnPassant()
	if w.Shape == Described && w.captures != m.IsCapture() && !w.isOpenEnded() {
		capture := d.DescribeLike(pos, m, w)
		capture.Mark, capture.Sign = w.Mark, w.Sign
		return capture
	}
	if w.Shape == Described {
		return w
	}
	w.jumps = w.jumps && m.IsJump()
	if d.custodial {
		w.taken = d.victims(pos, m)
	}
	if w.captures == m.IsCapture() {
		return w
	}
	w.captures, w.link, w.colon = m.IsCapture(), 0, noColon
	switch {
	case w.script != algebraic:
		w.link = '-'
	case w.from.isSquare() && (w.Man == rules.NoKind || !w.captures || w.taken != ""):
		w.link = '-'
	case w.Man == rules.NoKind && w.captures:
		w.from.file = d.point(m.From()).file
	case w.Man == rules.NoKind && w.from.file == w.to.file:
		w.from = WrittenSquare{}
	}
	return w
}
