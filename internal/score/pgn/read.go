package pgn

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/boardpress/boardpress/internal/base/diag"
	"github.com/boardpress/boardpress/internal/base/source"
	"github.com/boardpress/boardpress/internal/score/replay"
	"github.com/boardpress/boardpress/internal/score/spelling"
	"github.com/boardpress/boardpress/rules"
)

// Limits on one game.
const (
	maxGameBytes   = 4 << 20
	maxTokens      = 200_000
	maxTags        = 500
	maxNesting     = 200
	maxDiagnostics = 20
	maxRepairs     = 5 // lines that are searched for a repair
)

// Read checks the games in a span of a file, and returns them whole. Text that
// is no game, such as a covering note, is passed over.
// It stops early if ctx ends.
func Read(ctx context.Context, f *source.File, span source.Span, o Options) []*Record {
	var games []*Record
	r := newReader(o, true)
	r.open(f, span)
	for ctx.Err() == nil && r.next() {
		g := r.record
		g.Summary.Index = len(games) + 1
		games = append(games, &g)
	}
	return games
}

// reader reads one game after another, reusing its memory.
type reader struct {
	Options
	keepsAll bool // build each game's tree
	keep     bool // build this game's

	file   *source.File
	text   string // the file's, cut off where reading ends
	at     int
	kif    bool        // the text is KIF or KI2
	found  bool        // a game starts there
	passed source.Span // the text before it that is no game's, until that is reported
	// tagFollows says that the text was cut from a stream in front of a tag.
	tagFollows   bool
	gamesInChunk int // in the last one, as a guess at the next

	usual   *spelling.Dialect // for games without a Variant tag
	variant variantTag        // the latest one

	record   Record
	tags     []Tag
	tokens   []spelling.Token
	branches bool // the tokens include side lines
	quotes   bool // its comments may hold numbered moves
	result   spelling.Token
	dropped  int // diagnostics beyond maxDiagnostics
	repairs  int

	start rules.Position
	end   *rules.Position // of the main line, as far as it replayed
	board replay.Board
}

// variantTag is the meaning of a Variant tag's value.
type variantTag struct {
	value   string
	dialect *spelling.Dialect
	unknown error
}

func newReader(o Options, keep bool) *reader {
	if o.Variant == nil {
		o.Variant = rules.Chess()
	}
	return &reader{Options: o, keepsAll: keep, usual: spelling.For(o.Variant, o.Letters)}
}

func (r *reader) open(f *source.File, span source.Span) {
	r.file, r.text, r.at = f, f.Text[:span.End], span.Start
	r.kif = source.IsKIF(r.text[r.at:]) || source.HasKIFName(f.Name) && !atTag(r.text, skipSpace(r.text, r.at))
	r.advance()
}

// next reads and checks a game into r.record, and reports false if there is none.
func (r *reader) next() bool {
	if !r.found {
		return false
	}
	r.record = Record{Span: source.Span{Start: r.at}, file: r.file}
	r.dropped, r.repairs = 0, 0
	readable := r.readGame()
	r.record.Span.End = r.at
	r.record.problem = r.readProblem()
	r.keep = r.keepsAll || r.quotes || r.record.problem != nil
	if r.keep {
		r.record.Tags = slices.Clone(r.tags)
	}
	r.check(readable)
	if r.kif {
		r.finishKIF()
	}
	if !r.OmitFEN {
		r.record.Summary.Line = r.file.Place(r.record.Span.Start).Line
	}
	r.doubtRules()
	r.noteUnprinted()
	r.advance()
	if !r.found || !r.passedIsHeading() {
		r.noteUnprinted()
	}
	for _, d := range diag.RightToLeftIn(r.file, r.record.Span) {
		r.report(d)
	}
	if list := r.record.Diagnostics; len(list) > 0 {
		diag.Sort(list)
		if last := &list[len(list)-1]; r.dropped > 0 {
			last.Hints = append(last.Hints, fmt.Sprintf("%d more faults in this game are not shown", r.dropped))
		}
	}
	return true
}

// readGame reads tags and tokens, and reports whether the moves can be replayed.
func (r *reader) readGame() bool {
	if r.kif {
		return r.readKIF()
	}
	r.readTags()
	r.chooseVariant()
	r.composeProblem()
	return r.readMoves()
}

// report adds to the game's diagnostics, but cuts a flood short. A flood of
// warnings leaves room for errors.
func (r *reader) report(d diag.Diagnostic) {
	if r.flooded(d.Severity) {
		r.dropped++
		return
	}
	r.record.Diagnostics = append(r.record.Diagnostics, d)
}

func (r *reader) flooded(s diag.Severity) bool {
	return diag.Count(r.record.Diagnostics, s) >= maxDiagnostics
}

func (r *reader) chooseVariant() {
	g := &r.record
	g.Summary = diag.Game{File: r.file.Name, Status: diag.Unchecked}
	tag := findTag(r.tags, "Variant")
	value := strings.TrimSpace(tag.Value)
	if value == "" || value == "?" {
		r.playUnder(r.dialectOfGameTag())
		return
	}
	named := r.meaning(value)
	r.playUnder(named.dialect)
	if named.unknown != nil {
		g.Summary.Variant = strings.ToLower(named.value)
		d := diag.At(r.file, tag.Span, diag.UnknownVariant, "%v", named.unknown)
		d.Hints = append(d.Hints, "the moves of this game are not checked")
		r.report(d)
	}
}

// playUnder gives the game a variant, in the form that its FEN tag calls for.
func (r *reader) playUnder(d *spelling.Dialect) {
	if fen := findTag(r.tags, "FEN").Value; fen != "" {
		if form := d.Variant().ForFEN(fen); form != d.Variant() {
			d = spelling.For(form, r.Letters)
		}
	}
	r.record.Dialect, r.record.Summary.Variant = d, d.Variant().ID()
}

// dialectOfGameTag reads the tag in which Xiangqi's programs name the game.
// Others put anything there, such as a number, which says nothing of the rules.
func (r *reader) dialectOfGameTag() *spelling.Dialect {
	value := findTag(r.tags, "Game").Value
	if !strings.ContainsFunc(value, unicode.IsLetter) {
		return r.usual
	}
	named := r.meaning(value).dialect
	if v := named.Variant(); !v.HasRules() || v == rules.Chess() {
		return r.usual
	}
	return named
}

func (r *reader) meaning(value string) variantTag {
	if value != r.variant.value {
		r.variant = r.lookUp(strings.Clone(value))
	}
	return r.variant
}

func (r *reader) lookUp(name string) variantTag {
	v, err := rules.LookupAmong(name, append([]*rules.Variant{r.Variant}, r.Variants...)...)
	if err != nil {
		v, _ = rules.Lookup("none")
	}
	return variantTag{name, spelling.For(v, r.Letters), err}
}
