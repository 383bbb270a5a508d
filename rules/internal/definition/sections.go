package definition

import (
	"strings"

	"github.com/boardpress/boardpress/internal/base/diag"
	"github.com/boardpress/boardpress/rules/internal/fen"
	"github.com/boardpress/boardpress/rules/internal/spec"
)

func (r *reader) readCastling(v value) {
	c := &r.Castling
	c.Allowed = !isOff(v)
	if isOff(v) || isOn(v) {
		return
	}
	r.read(v, "castling.", fields{
		"king":          r.letter(&c.King),
		"rook":          r.letter(&c.Rook),
		"short":         landing(&c.Short),
		"long":          landing(&c.Long),
		"steps":         number(&c.Steps, fen.MaxSize),
		"through-check": flag(&c.ThroughCheck),
		"after-drop":    flag(&c.AfterDrop),
	})
}

func landing(into *spec.Landing) func(value) {
	return func(v value) {
		both := strings.ToLower(strings.Join(textsOf(v), ""))
		if len(both) != 2 || both[0] == both[1] || strings.Trim(both, "abcdefghijklmnop") != "" {
			v.Report(diag.BadValue, "this takes the files on which the king and the rook end, such as [g, f]")
			return
		}
		*into = spec.Landing{King: int(both[0]-'a') + 1, Rook: int(both[1]-'a') + 1}
	}
}

func (r *reader) readCheck(v value) {
	c := &r.Check
	if !v.IsMap() {
		c.Binding = !isOff(v) && v.Bool()
		if !c.Binding {
			*c = spec.Check{}
		}
		return
	}
	c.Binding = true
	r.read(v, "check.", fields{"facing": negatedFlag(&c.NoFacing)})
}

func (r *reader) readCapture(v value) {
	c := &r.Capture
	by := choice(&c.By, "replacement", "shooting", "custody", "none")
	if !v.IsMap() {
		by(v)
		return
	}
	r.read(v, "capture.", fields{"by": by})
}

func (r *reader) readCaptives(v value) {
	c := &r.Captives
	to := choice(&c.To, "none", "hand", "prison", "partner")
	if !v.IsMap() {
		to(v)
		return
	}
	r.read(v, "captives.", fields{"to": to, "demote": negatedFlag(&c.KeepRank)})
}

func (r *reader) readDrops(v value) {
	d := &r.Drops
	if isOn(v) || isOff(v) {
		v.Report(diag.BadValue, `drops takes limits on dropping; to switch drops on or off, write "captives: hand" or "captives: none"`)
		return
	}
	r.read(v, "drops.", fields{"on": r.allowedRegion(&d.On), "compulsory": flag(&d.Compulsory)})
}

var fates = []string{"none", "loss", "win", "draw", "fewer-men-wins", "more-men-wins", "win-if-fewer"}

func (r *reader) readEnds(v value) {
	inevitable := func(into *spec.Fate) func(value) {
		return func(v value) { *into = spec.Fate(v.Choice(fates[1:]...) + 1) }
	}
	r.read(v, "ends.", fields{"mate": inevitable(&r.Ends.Mate), "stalemate": inevitable(&r.Ends.Stalemate)})
}

func (r *reader) readNotation(v value) {
	n := &r.Notation
	v.Read(fields{
		"lettered-pawns":  flag(&n.LetteredPawns),
		"from-to":         flag(&n.FromTo),
		"jumps":           flag(&n.Jumps),
		"wxf":             flag(&n.WXF),
		"shogi":           flag(&n.Shogi),
		"janggi":          flag(&n.Janggi),
		"effects":         flag(&n.Effects),
		"algebraic":       flag(&n.Algebraic),
		"optional-checks": flag(&n.OptionalChecks),
	})
}
