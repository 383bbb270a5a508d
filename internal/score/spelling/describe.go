package spelling

import "github.com/boardpress/boardpress/rules"

// Form is a way of writing moves.
type Form uint8

// The forms.
const (
	AsWritten       Form = iota // the author's; for a move that nobody wrote, Short
	Short                       // Nf3, exd5
	Long                        // Ng1-f3, e4xd5
	Coordinates                 // g1f3, e7e8q
	WXFForm                     // C2=5; Short in a variant without it
	DescriptiveForm             // N-KB3, PxP; Short in a variant that it does not suit
)

// Describe spells a legal move of pos, or NullMove, with true marks.
func (d *Dialect) Describe(pos *rules.Position, m rules.Move, form Form) Written {
	if d.traits.Shogi && !d.traits.Algebraic && form != Coordinates && m != NullMove {
		model := Written{script: hodges}
		if form == Long {
			model.from = d.point(m.From())
		}
		if w, ok := d.describeShogi(pos, m, model); ok {
			return w
		}
	}
	return d.describeAsInChess(pos, m, form)
}

func (d *Dialect) describeAsInChess(pos *rules.Position, m rules.Move, form Form) Written {
	w := d.describeMove(pos, m, form)
	if d.traits.Effects && w.Shape != Null {
		w.effects = d.effectsOf(pos, m)
	}
	return w
}

func (d *Dialect) describeMove(pos *rules.Position, m rules.Move, form Form) Written {
	if m == NullMove || m.Kind() == rules.Pass {
		return Written{Shape: Null, placed: d.placingOf(m)}
	}
	if form == WXFForm && d.traits.WXF && m.Kind() == rules.Step {
		if w, ok := d.describeWXF(pos, m); ok {
			return w
		}
	}
	if form == DescriptiveForm && d.suitsDescriptive() && m.Kind() == rules.Step {
		if w, ok := d.describeDescriptively(pos, m); ok {
			w.Mark = markAfter(pos, m)
			return w
		}
	}
	push, pushPromotion := m.Push()
	w := Written{promotion: m.Promotion(), push: d.point(push), pushPromotion: pushPromotion, placed: d.placingOf(m)}
	switch {
	case m.Kind() == rules.Drop || m.Kind() == rules.Exchange:
		w.Shape, w.link = Drop, '@'
		w.Man, w.given = d.men[m.Man()].bearer, m.Given()
		w.to = d.point(m.To())
		if d.men[w.Man].namesakes != nil && !d.matchesOnly(pos, &w, m) {
			w.Man, w.literal = m.Man(), true
		}
	case form == Coordinates && (!d.traits.Effects || d.detourOf(pos, m) == detour{}):
		w.from, w.to = d.point(m.From()), d.point(m.To())
		if m.Kind() != rules.Step && !d.matchesOnly(pos, &w, m) {
			w.to = d.point(m.Rook())
		}
		return w
	case m.Kind() == rules.Step:
		d.describeStep(pos, m, &w, form)
	default:
		w.Shape, w.link, w.long = Castle, 'O', m.Kind() == rules.CastleLong
	}
	w.equals = w.promotion != rules.NoKind || w.pushPromotion != rules.NoKind
	w.Mark = markAfter(pos, m)
	if form == DescriptiveForm && d.suitsDescriptive() && w.Shape == Castle && w.Mark != Unmarked {
		w.description.manner = knightAsN // O-O ch
	}
	return w
}

// ShortText spells a legal move in its usual short form.
func (d *Dialect) ShortText(pos *rules.Position, m rules.Move) string {
	return d.Text(d.Describe(pos, m, Short))
}

func (d *Dialect) describeStep(pos *rules.Position, m rules.Move, w *Written, form Form) {
	man, from := d.men[m.Man()], d.point(m.From())
	w.from, w.to = from, d.point(m.To())
	w.link = '-'
	w.captures = m.IsCapture()
	w.jumps = d.traits.Jumps && m.IsJump() && !w.captures
	if !d.traits.FromTo && (!man.Pawn || d.traits.LetteredPawns || d.traits.Effects && usualLetter(man.Man) != "P") {
		w.Man = man.bearer
	}
	if d.traits.ListsCaptures {
		w.taken = d.victims(pos, m)
	}
	if d.traits.HopChains {
		d.describeChain(pos, m, w)
	}
	if d.traits.Effects {
		w.detour = d.detourOf(pos, m)
	}
	if form == Long || w.detour.swaps || d.traits.FromTo || w.via != "" || w.taken != "" || w.victim != rules.NoKind {
		return
	}
	short := *w
	short.link = 0
	for _, origin := range [...]WrittenSquare{{}, {file: from.file}, {rank: from.rank}, from} {
		short.from = origin
		if w.Man == rules.NoKind && (short.from.rank != 0 || short.from.file == 0 && w.captures) {
			continue
		}
		if d.namesOrigin(pos, &short, m) {
			*w = short
			return
		}
	}
}

// describeChain lists the hops, and lets a lone royal man's name stand for its square.
func (d *Dialect) describeChain(pos *rules.Position, m rules.Move, w *Written) {
	path := pos.Path(m)
	for _, s := range path[:len(path)-1] {
		w.via = w.via.with(d.point(s))
	}
	if !d.traits.FromTo {
		return
	}
	if d.men[m.Man()].Royal && onlySquareOf(pos, m.Man(), pos.Turn()) == m.From() {
		w.Man, w.from = m.Man(), WrittenSquare{}
	}
	if victim, side := pos.At(m.To()); w.captures && d.men[victim].Royal && onlySquareOf(pos, victim, side) == m.To() {
		w.victim, w.to = victim, WrittenSquare{}
	}
}

// Restyle returns w, which resolved to the move m of pos, in another form. It
// keeps the author's sign, route and e.p.
func (d *Dialect) Restyle(pos *rules.Position, w Written, m rules.Move, form Form) Written {
	if form == AsWritten && w.IsChinese() && w.wxf.order != 0 && (w.Man == d.pawn || w.wxf.file != 0) {
		form = WXFForm // which has its own ways to tell such men apart
	}
	if form == AsWritten && !w.IsJapanese() {
		return w
	}
	styled := d.withEffectsLike(pos, d.Describe(pos, m, form), m, w)
	styled.Sign = w.Sign
	if styled.script.isShogi() {
		styled.player = w.player
	}
	if w.colon == doubtfulColon && !m.IsCapture() {
		styled.colon = w.colon // the sentence's
	}
	styled.enPassant = styled.enPassant || w.enPassant && m.IsEnPassant()
	if w.via != "" && styled.link == '-' {
		styled.via = w.via
	}
	return styled
}

// DescribeLike spells a legal move of pos in the form and habits of model.
func (d *Dialect) DescribeLike(pos *rules.Position, m rules.Move, model Written) Written {
	if model.script.isShogi() {
		if w, ok := d.describeShogi(pos, m, model); ok {
			return w
		}
	}
	if model.script == janggi && m.Kind() == rules.Step {
		w := d.Describe(pos, m, Long)
		w.script, w.Man = janggi, m.Man()
		return w
	}
	form := Short
	switch {
	case model == Written{}:
		return d.Describe(pos, m, form)
	case model.Shape == WXF:
		form = WXFForm
	case model.IsDescriptive():
		form = DescriptiveForm
	case model.isCoordinates():
		form = Coordinates
	case model.from.isSquare() && (model.link != 0 || model.captures):
		form = Long
	}
	w := d.withEffectsLike(pos, d.describeAsInChess(pos, m, form), m, model)
	if model.IsChinese() && w.Shape == WXF {
		return d.describeInChinese(pos, m, w, model)
	}
	if model.promotion != rules.NoKind {
		w.equals = model.equals
	}
	if w.Shape == model.Shape && (w.Shape == Castle || w.Shape == Drop) {
		w.link = model.link
	}
	if w.placed.link != 0 && model.placed.link != 0 {
		w.placed.link = model.placed.link
	}
	switch {
	case model.IsDescriptive():
		return w.inMannerOf(model)
	case w.Shape == Step && d.isHybrid(model):
		return d.asHybrid(pos, w, m)
	}
	return w
}

// IsUsual reports whether w names the man and the origin of its move m just as
// a careful writer would.
func (d *Dialect) IsUsual(pos *rules.Position, w Written, m rules.Move) bool {
	if w.IsDescriptive() {
		return true // its writers say more or less as they please
	}
	usual := d.DescribeLike(pos, m, w)
	return usual.Shape == w.Shape && usual.Man == w.Man && usual.from == w.from
}
