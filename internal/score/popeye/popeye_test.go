package popeye

import (
	"maps"
	"strings"
	"testing"

	"github.com/boardpress/boardpress/rules"
)

func readOne(t *testing.T, input string) Problem {
	t.Helper()
	problems, _ := Read(input)
	if len(problems) != 1 {
		t.Fatalf("%s has %d problems", input, len(problems))
	}
	return problems[0]
}

func TestThreeLanguagesAndForsythGiveOnePosition(t *testing.T) {
	want := map[string]rules.Piece{
		"a8": {Letter: "K", Side: rules.Black}, "h8": {Letter: "LI", Side: rules.Black}, "c7": {Letter: "nP", Neutral: true},
		"a2": {Letter: "G"}, "b2": {Letter: "G"}, "a1": {Letter: "K"}, "h1": {Letter: "S"},
	}
	for _, input := range []string{
		"BeginProblem Pieces White Ka1 Ga2b2 Sh1 Black Ka8 LIh8 Neutral Pc7 Stipulation h#2 Condition Madrasi EndProblem",
		"beg\nstip h#2 cond madr\npiec whit ka1 g a2 b2 sh1 blac ka8 lih8 neut pc7\nendp",
		"Anfang Steine weiss Ka1 Ga2b2 Sh1 schwarz Ka8 LIh8 neutral Bc7 Ford h#2 Bed Madrasi Ende",
		"Debut Pieces blanc Ra1 Sa2b2 Ch1 noir Ra8 LIh8 neutre Pc7 Enonce h#2 Cond Madrasi Fin",
		"forsyth k6.li/2=p5/32/GG6/K6S stipulation h#2 condition Madrasi",
	} {
		p, got := readOne(t, input), map[string]rules.Piece{}
		for square, piece := range p.Draft.Men {
			got[square.String()] = piece
		}
		if p.Fault != nil || !maps.Equal(got, want) || p.Stipulation.Text != "h#2" || p.Condition.Text != "Madrasi" {
			t.Errorf("%s\ngives %v, %+v", input, got, p)
		}
	}
}

const position = "begin pieces white Ke1 Ra1h1 Pe4 black Ke8 Pd4 "

func TestTwinsAreWordedAsInPrint(t *testing.T) {
	for input, want := range map[string]string{
		"twin move a1 b1 twin cont exchange e1 e8 remove h1e4":     "b) a1→b1; +c) e1↔e8, -h1, -e4",
		"zero add white Ga2 neutral Qb2 twin mirror a1<-->h1":      "Zero position; a) +wGa2, +nQb2; b) mirror a1↔h1",
		"twin cond Madrasi rotate 90 twin stip h=2 substitute r q": "b) rotate 90, Madrasi; c) h=2, R==>Q",
	} {
		if p := readOne(t, position+"stip h#2 "+input); p.Fault != nil || p.Twins.Text != want {
			t.Errorf("%s gives %q, %v", input, p.Twins.Text, p.Fault)
		}
	}
}

func TestOptions(t *testing.T) {
	p := readOne(t, position+"stip h#3 option WhiteToPlay MaxSol 4 Duplex NoCastling a1 EnPassant e2e3e4 Intelligent")
	p.Draft.Turn = rules.Black
	start, _, _ := p.Draft.Position()
	if fields := strings.Fields(start.FEN()); p.Fault != nil || p.Stipulation.Text != "h#2.5" || !p.Duplex || fields[2] != "K" || fields[3] != "e3" {
		t.Errorf("%+v in %s", p, p.Draft.FEN())
	}
}

func TestTwinsInEachLanguage(t *testing.T) {
	const want = "b) a1→b1; +c) e1↔e8, mirror a1↔h1; d) a1==>a2, colours reversed, +wSb1, -e4, h=2"
	for _, input := range []string{
		"begin piec whit Ke1 stip h#2 twin move a1 b1 twin cont exch e1 e8 mirr a1<-->h1 twin shift a1 a2 polish add white Sb1 rem e4 stip h= 2",
		"anfang stei weis Ke1 ford h#2 zwil verse a1 b1 zwil ferner tausche e1 e8 spiegelung a1<-->h1 zwil verschiebung a1 a2 farb hinzu weiss Sb1 entf e4 ford h=2",
		"debut pieces blanc Re1 enon h#2 jum deplacement a1 b1 jum enplus echange e1 e8 miroir a1<-->h1 jum tran a1 a2 couleurechange ajoute blanc Cb1 ote e4 enon h=2",
	} {
		if p := readOne(t, input); p.Fault != nil || p.Twins.Text != want || input[p.TwinSpans['d'].End-1:] != "2" {
			t.Errorf("%s\ngives %q at %v, %v", input, p.Twins.Text, p.TwinSpans, p.Fault)
		}
	}
}

func TestWhiteToPlayShortensEveryHelpStipulation(t *testing.T) {
	for written, want := range map[string]string{"h003": "h002.5", "hze710": "hze79.5", "exact-h=2": "exact-h=1.5", "#2": "#2"} {
		p := readOne(t, position+"stip "+written+" option WhiteToPlay twin stip "+written)
		if p.Stipulation.Text != want || p.Twins.Text != "b) "+want {
			t.Errorf("%s gives %s and %s", written, p.Stipulation.Text, p.Twins.Text)
		}
	}
}

func TestRoyalHoldsForOneKindOnly(t *testing.T) {
	men := readOne(t, "pieces white royal chameleon Sa1 Bb1 stip #1").Draft.Men
	if first, second := men[rules.SquareAt(1, 1)].Letter, men[rules.SquareAt(2, 1)].Letter; first != "rcS" || second != "cB" {
		t.Errorf("the men are %s and %s", first, second)
	}
}

func TestTeX(t *testing.T) {
	p := readOne(t, position+"stip #1 latex a.tex\n n SU Nachtreiter\nauthor "+`Kova\v{c}evi\'c, Lin"s, M"uller, "a friend"`)
	if p.Fault != nil || p.Author[0].Text != `Kovačević, Linß, Müller, "a friend"` {
		t.Errorf("%v, %v", p.Author, p.Fault)
	}
}

func TestWhatCannotBePlayedIsNamedInItsPlace(t *testing.T) {
	for input, word := range map[string]string{
		"stip #2 cond Frankfurt": "Frankfurt", "stip #2 option Quodlibet": "Quodlibet", "UUa2 stip #2": "UUa2", "g2a2 stip #2": "g2a2",
		"white Kamikaze Qa2 stip #2": "Kamikaze", "sstip white 5s[#]": "sstip", "Qa1 stip #2": "Qa1", "stip #2 nonsense": "nonsense",
	} {
		if fault := readOne(t, position+input).Fault; fault == nil || (position + input)[fault.Span.Start:fault.Span.End] != word {
			t.Errorf("%s gives %+v", input, fault)
		}
	}
}

func TestAFaultSparesTheNextProblem(t *testing.T) {
	input := position + "stip #2 cond Frankfurt next pieces white Ka1 stip #1 end 1 Ra6!"
	problems, stop := Read(input)
	if len(problems) != 2 || problems[1].Fault != nil || input[stop:] != " 1 Ra6!" {
		t.Errorf("%+v, leaving %q", problems, input[stop:])
	}
}

func FuzzRead(f *testing.F) {
	f.Add(position + "stip h#2 cond Hole a8b8 option EnPassant e2e3e4 twin add black Ga2 next fors 8/.li=p end")
	f.Fuzz(func(t *testing.T, input string) {
		problems, stop := Read(input)
		for _, p := range problems {
			if p.Fault != nil && p.Fault.Span.End > len(input) || stop > len(input) {
				t.Errorf("%+v lies beyond the text", p.Fault)
			}
		}
	})
}
