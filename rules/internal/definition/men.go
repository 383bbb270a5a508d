package definition

import (
	"slices"
	"strings"
	"unicode"

	"github.com/boardpress/boardpress/internal/base/diag"
	"github.com/boardpress/boardpress/internal/base/naming"
	"github.com/boardpress/boardpress/rules/internal/betza"
	"github.com/boardpress/boardpress/rules/internal/fen"
	"github.com/boardpress/boardpress/rules/internal/spec"
)

func (r *reader) readMen(v value) {
	for _, pair := range v.Pairs() {
		letter := strings.ToUpper(pair.Key.Text())
		key := "men." + letter
		switch bare := strings.TrimPrefix(letter, "+"); {
		case len(bare) != 1 || bare[0] < 'A' || bare[0] > 'Z':
			pair.Key.Report(diag.BadValue, `a man's key is its letter in FEN, such as N or +P; give longer letters under "written"`)
		case r.has(key):
			pair.Key.Report(diag.BadValue, "%s is already given on line %d", letter, r.keys[key].Place().Line)
		case isOff(pair.Value):
			r.Men = slices.DeleteFunc(r.Men, func(m spec.Man) bool { return m.Letter == letter })
		default:
			r.keys[key] = pair.Key
			if r.Find(letter) < 0 {
				r.Men = append(r.Men, spec.Man{Letter: letter, Written: []string{letter}, Name: letter, Figure: naming.Disc})
			}
			man := &r.Men[r.Find(letter)]
			r.readMan(pair.Value, man, key+".")
			if !r.has(key + ".figure") {
				nameIfOrthodox(man)
			}
		}
	}
	if len(r.Men) > spec.MaxKinds {
		v.Report(diag.Limit, "a game has at most %d kinds of man", spec.MaxKinds)
	}
}

// nameIfOrthodox knows a nameless man such as "R: R" for what it is.
func nameIfOrthodox(man *spec.Man) {
	name := map[string]string{"K": "king", "Q": "queen", "R": "rook", "B": "bishop", "N": "knight"}[man.Letter]
	if name != "" && man.Name == man.Letter && len(man.Moves) == 1 && man.Moves[0].Betza == man.Letter {
		man.Name, man.Figure = name, name
	}
}

func (r *reader) readMan(v value, man *spec.Man, prefix string) {
	if !v.IsMap() {
		r.readMoves(v, man)
		return
	}
	oldName := man.Name
	r.read(v, prefix, fields{
		"name":          text(&man.Name),
		"written":       func(v value) { man.Written = written(v) },
		"figure":        func(v value) { man.Figure = figure(v) },
		"pawn":          flag(&man.Pawn),
		"royal":         flag(&man.Royal),
		"like":          r.letter(&man.Like),
		"neutral":       flag(&man.Neutral),
		"uncapturable":  flag(&man.Uncapturable),
		"chameleon":     flag(&man.Chameleon),
		"moves":         func(v value) { r.readMoves(v, man) },
		"double-step":   r.region(&man.DoubleStep),
		"triple-step":   r.region(&man.TripleStep),
		"en-passant":    r.region(&man.EnPassant),
		"stops-on":      r.allowedRegion(&man.StopsOn),
		"passes-over":   r.allowedRegion(&man.PassesOver),
		"takes":         r.kinds(&man.Takes),
		"hops":          r.kinds(&man.Hops),
		"promotes":      func(v value) { r.readPromotions(v, man) },
		"captured-as":   r.letter(&man.CapturedAs),
		"counts-as":     r.letter(&man.CountsAs),
		"drop-on":       r.allowedRegion(&man.DropOn),
		"drop-per-file": number(&man.DropPerFile, fen.MaxSize),
		"drop-mates":    negatedFlag(&man.NoDropMate),
		"surrounded-on": r.region(&man.SurroundedOn),
		"armed":         negatedFlag(&man.Unarmed),
	})
	if man.Name != oldName && !r.has(prefix+"figure") {
		man.Figure = naming.Disc
		if _, known := naming.ParseFigure(man.Name); known {
			man.Figure = strings.ToLower(man.Name)
		}
	}
}

func written(v value) []string {
	letters := textsOf(v)
	isMalformed := func(s string) bool {
		s = strings.TrimLeft(strings.TrimPrefix(s, "+"), "nrcu") // as problemists mark a neutral man, or a royal one
		return s == "" || len(s) > 6 || strings.ContainsFunc(s, func(c rune) bool { return !unicode.IsLetter(c) || unicode.IsLower(c) })
	}
	if len(letters) == 0 || slices.ContainsFunc(letters, isMalformed) {
		v.Report(diag.BadValue, "written takes the capital letters that scores use, such as F or [MD, M]")
	}
	return letters
}

func figure(v value) string {
	name := word(v)
	if _, known := naming.ParseFigure(name); known {
		return name
	}
	d := v.Report(diag.BadValue, "there is no figure called %q, so the man is drawn as a lettered disc", name)
	d.Severity = diag.Warning
	d.Hints = []string{"the figures are " + strings.Join(naming.Figures(), ", ")}
	if near, ok := naming.Nearest(name, naming.Figures()); ok {
		d.Hints = []string{"did you mean " + near + "?"}
	}
	return naming.Disc
}

func (r *reader) readMoves(v value, man *spec.Man) {
	man.Moves = []spec.Movement{}
	if isOff(v) {
		return
	}
	for _, item := range v.List() {
		var m spec.Movement
		var hop int
		readBetza := func(v value) { m.Betza, m.Atoms = v.Text(), r.atoms(v) }
		if item.IsMap() {
			item.Read(fields{
				"betza": readBetza,
				"from":  r.allowedRegion(&m.From),
				"to":    r.allowedRegion(&m.To),
				"least": number(&m.Least, betza.Unlimited),
				"first": flag(&m.First),
				"chain": flag(&m.Chain),
				"long":  flag(&m.Long),
				"hop":   choice(&hop, "none", "locust", "equihopper", "moose", "eagle", "sparrow"),
			})
		} else {
			readBetza(item)
		}
		if item.IsMap() && m.Betza == "" {
			item.Report(diag.BadDefinition, `this move needs its "betza"`)
		}
		if hop > 0 {
			setOddHop(item, &m, betza.Locust+betza.Hop(hop-1))
		}
		if man.EnPassant == nil && slices.ContainsFunc(m.Atoms, func(a betza.Atom) bool { return a.EnPassant }) {
			man.EnPassant = spec.Everywhere()
		}
		man.Moves = append(man.Moves, m)
	}
}

func setOddHop(v value, m *spec.Movement, hop betza.Hop) {
	for i := range m.Atoms {
		if fault := m.Atoms[i].SetOddHop(hop); fault != "" {
			v.Report(diag.BadDefinition, "%s", fault)
			return
		}
	}
	if m.Chain || m.First || m.To != nil || m.Least > 0 {
		v.Report(diag.BadDefinition, `"hop" does not go with "to", "least", "first" or "chain"`)
	}
}

func (r *reader) atoms(v value) []betza.Atom {
	atoms, err := betza.Parse(v.Text())
	if err != nil {
		r.reportIn(v, err)
	}
	return atoms
}

// readPromotions changes a man's one inherited rule, or replaces them all by a list.
func (r *reader) readPromotions(v value, man *spec.Man) {
	var base spec.Promotion
	if len(man.Promotions) == 1 {
		base = man.Promotions[0]
	}
	man.Promotions = nil
	switch items := v.List(); {
	case isOff(v):
	case v.IsMap():
		man.Promotions = append(man.Promotions, r.readPromotion(v, base))
	case len(items) > 0 && items[0].IsMap():
		for _, item := range items {
			man.Promotions = append(man.Promotions, r.readPromotion(item, spec.Promotion{}))
		}
	default:
		r.letters(&base.To)(v)
		man.Promotions = append(man.Promotions, r.completePromotion(v, base))
	}
}

func (r *reader) readPromotion(v value, p spec.Promotion) spec.Promotion {
	v.Read(fields{
		"to":            func(v value) { r.letters(&p.To)(v); p.Barred = isOff(v) },
		"on":            r.region(&p.On),
		"may":           r.region(&p.May),
		"leaving":       flag(&p.Leaving),
		"forced":        flag(&p.Forced),
		"capturing":     flag(&p.Capturing),
		"only":          choice(&p.Only, "any", "lost", "prisoners"),
		"standing":      r.region(&p.Standing),
		"stepping":      func(v value) { p.Stepping = r.atoms(v) },
		"last-anywhere": flag(&p.LastAnywhere),
		"quiet":         flag(&p.Quiet),
	})
	return r.completePromotion(v, p)
}

func (r *reader) completePromotion(v value, p spec.Promotion) spec.Promotion {
	if p.On == nil && p.May == nil && p.Standing == nil {
		p.On = spec.LastRank()
	}
	switch {
	case len(p.To) == 0 && !p.Barred:
		v.Report(diag.BadDefinition, `a promotion needs "to", the men that may be chosen`)
	case p.Standing == nil && (p.Stepping != nil || p.LastAnywhere || p.Quiet):
		v.Report(diag.BadDefinition, `"stepping", "last-anywhere" and "quiet" need "standing"`)
	}
	return p
}
