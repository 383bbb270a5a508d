package spelling_test

import (
	"math/rand/v2"
	"os"
	"strings"
	"testing"

	"github.com/boardpress/boardpress/internal/score/spelling"
	"github.com/boardpress/boardpress/rules"
)

// reading is a text, and what it comes to: the move in its long form, "flawed" and that, or a part of the reason against it.
type reading struct{ text, want string }

func holdReadings(t *testing.T, d *spelling.Dialect, pos rules.Position, readings []reading) {
	t.Helper()
	for _, r := range readings {
		m, flaws, got := read(d, pos, r.text)
		isRight := got != "" && strings.Contains(got, r.want) && len(r.want) > len(r.text)
		if got == "" {
			got = d.Text(d.Describe(&pos, m, spelling.Long))
			if flaws != 0 {
				got = "flawed " + got
			}
			isRight = got == r.want
		}
		if !isRight {
			t.Errorf("%s: %s gives %q, want %q", pos.Variant().ID(), r.text, got, r.want)
		}
	}
}

func positionOf(t *testing.T, variant, fen string) (*spelling.Dialect, rules.Position) {
	t.Helper()
	v, err := rules.Lookup(variant)
	if err != nil {
		t.Fatal(err)
	}
	pos := v.Start()
	if fen != "" {
		if pos, err = v.Position(fen); err != nil {
			t.Fatal(err)
		}
	}
	return spelling.For(v, spelling.English), pos
}

func TestMovesOfOtherGames(t *testing.T) {
	for _, c := range []struct {
		variant, fen string
		readings     []reading
	}{
		{"seirawan", "4k3/8/8/8/8/8/4P3/1N2K2R[HE] w KBE - 0 1", []reading{
			{"Nc3", "Nb1-c3"}, {"Nc3/H", "Nb1-c3/H"}, {"b1c3e", "Nb1-c3/E"}, {"O-O", "O-O"}, {"O-O/Eh1", "O-O/Eh1"}, {"O-O/H", "O-O/He1"},
			{"e4/H", "that move does not promote"}, {"Nc3/Q", "has no queen in hand"},
		}},
		{"duck", "", []reading{
			{"e4,d5", "e2-e4,d5"}, {"e4@d5", "e2-e4,d5"}, {"e2e4,e4d5", "e2-e4,d5"}, {"e2-e4&Θ-e2", "e2-e4,e2"}, {"Nf3🦆g1", "Ng1-f3,g1"},
			{"e4", "moves fit"}, {"e4,e7", "the pawn on e7 is in the way"}, {"e4,e9", "no square e9"},
		}},
		{"janggi", "", []reading{{"Ke2", "--"}, {"H02-83", "Hb1-c3"}, {"75-76", "Pe4-f4"}, {"H02-82", "the horse on 02 cannot reach 82"}}},
		{"shogi", "4k4/9/9/2S1+P4/9/9/9/9/3GKG3[Pp] w - - 0 1", []reading{
			{"S-7c+", "S7d-7c+"}, {"S-7c=", "S7d-7c="}, {"S-7c", "S7d-7c="}, {"Sc7=G", "S7d-7c+"}, {"7d7c+", "S7d-7c+"}, {"S73+", "S7d-7c+"},
			{"+P-5c", "+P5d-5c"}, {"Ge7", "+P5d-5c"}, {"５三と(54)", "+P5d-5c"}, {"G(6i)-5h", "G6i-5h"}, {"G49-58", "G4i-5h"},
			{"▲５八金右", "G4i-5h"}, {"５八金左", "G6i-5h"}, {"P'55", "P*5e"}, {"☗P*5e", "P*5e"}, {"５五歩", "P*5e"}, {"Sx7c", "flawed S7d-7c="},
			{"G-5h", "2 moves fit"}, {"G-5c", "gold can reach 5c"}, {"S-8e+", "cannot promote"}, {"☖P*5e", "it is Sente's turn"}, {"P*5j", "unreadable"},
		}},
	} {
		d, pos := positionOf(t, c.variant, c.fen)
		holdReadings(t, d, pos, c.readings)
	}
}

func TestDuckIsNotNeededAfterTheKingIsTaken(t *testing.T) {
	d, pos := positionOf(t, "duck", "4k3/8/8/8/*7/8/8/K3R3 w - - 0 1")
	if _, flaws, why := read(d, pos, "Rxe8"); why != "" || flaws&^spelling.Omissions != 0 {
		t.Errorf("flaws %b, %s", flaws, why)
	}
}

// The moves of testdata/shogi.tsv were played at random, and spelt by Fairy-Stockfish.
func TestShogiIsSpeltAsAnotherProgramSpellsIt(t *testing.T) {
	data, err := os.ReadFile("testdata/shogi.tsv")
	if err != nil {
		t.Fatal(err)
	}
	d, pos := positionOf(t, "shogi", "")
	hosking, _ := d.Parse("P76")
	for line := range strings.Lines(string(data)) {
		texts := strings.Fields(line) // Hodges, Hosking, SAN
		m, _, _ := read(d, pos, texts[0])
		for _, text := range texts {
			if again, flaws, why := read(d, pos, text); again != m || flaws != 0 || why != "" {
				t.Fatalf("%s: flaws %b, %s", text, flaws, why)
			}
		}
		if got := d.Text(d.Describe(&pos, m, spelling.Short)) + " " + d.Text(d.DescribeLike(&pos, m, hosking)); got != texts[0]+" "+texts[1] {
			t.Errorf("got %s, want %s", got, line)
		}
		pos.Play(m)
	}
}

func TestKanjiReadBack(t *testing.T) {
	d, pos := positionOf(t, "shogi", "")
	model, _ := d.Parse("７六歩(77)")
	random := rand.New(rand.NewPCG(18, 1))
	for range 150 {
		legal := pos.Legal()
		for _, m := range legal {
			text := d.Text(d.DescribeLike(&pos, m, model))
			if again, flaws, why := read(d, pos, text); again != m || flaws != 0 || text[0] < 0x80 {
				t.Fatalf("%s: flaws %b, %s", text, flaws, why)
			}
		}
		if len(legal) > 0 {
			pos.Play(legal[random.IntN(len(legal))])
		}
	}
}

func TestSFEN(t *testing.T) {
	for sfen, fen := range map[string]string{
		"4k4/9/4P4/9/9/9/9/9/9 b G2r10p 1":  "4k4/9/4P4/9/9/9/9/9/9[Grrpppppppppp] w - - 0 1",
		"sfen 4k4/9/9/9/9/9/9/9/4K4 w - 24": "4k4/9/9/9/9/9/9/9/4K4[] b - - 0 12",
	} {
		_, got := positionOf(t, "shogi", sfen)
		if _, want := positionOf(t, "shogi", fen); got.FEN() != want.FEN() {
			t.Errorf("%s is %s, want %s", sfen, got.FEN(), want.FEN())
		}
	}
}

func TestMovesOfOtherGamesPrintAsWritten(t *testing.T) {
	for variant, texts := range map[string][]string{"shogi": {"Bxh8=H", "Dc4", "+Rc4", "+Bx2b"}, "janggi": {"pass", "--"}} {
		d, _ := positionOf(t, variant, "")
		for _, text := range texts {
			scanner := spelling.NewScanner(d, text, 0)
			if got := d.Text(scanner.Next().Move); got != text {
				t.Errorf("%s: %s prints as %s", variant, text, got)
			}
		}
	}
}

func TestProblemistsWriteSForARoyalKnight(t *testing.T) {
	v, faults := rules.ReadDefinition("v.yaml", []byte("parent: chess\nmen: {N: {figure: royal-knight}}"))
	if v == nil {
		t.Fatal(faults)
	}
	holdReadings(t, spelling.For(v, spelling.English).ForProblems(), v.Start(), []reading{{"Sf3", "Ng1-f3"}})
}
