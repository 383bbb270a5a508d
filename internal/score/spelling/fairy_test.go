package spelling_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/boardpress/boardpress/internal/score/fairy"
	"github.com/boardpress/boardpress/internal/score/popeye"
	"github.com/boardpress/boardpress/internal/score/spelling"
	"github.com/boardpress/boardpress/internal/score/stipulation"
	"github.com/boardpress/boardpress/internal/testenv"
	"github.com/boardpress/boardpress/rules"
)

// posed reads Popeye's input. White moves, unless a stipulation says otherwise.
func posed(t *testing.T, input, asked string) (*spelling.Dialect, rules.Position) {
	t.Helper()
	problems, _ := popeye.Read(input)
	conditions, err := fairy.ParseConditions(problems[0].Condition.Text, nil)
	if err != nil {
		t.Fatal(err)
	}
	recipe := fairy.Recipe{Draft: problems[0].Draft, Conditions: conditions, Defender: rules.Black}
	if problems[0].HalfDuplex {
		recipe.Defender = rules.White
	}
	setup, err := recipe.Setup()
	if err != nil {
		t.Fatal(err)
	}
	setup.Turn = rules.White
	if s, err := stipulation.Parse(asked, nil); err == nil {
		setup.Turn = s.First(setup.Variant)
	}
	if problems[0].HalfDuplex {
		setup.Turn = setup.Turn.Other()
	}
	pos, _, err := setup.Position()
	if err != nil {
		t.Fatal(err)
	}
	return spelling.For(pos.Variant(), spelling.English).ForProblems(), pos
}

// read resolves a text, and judges what it says besides.
func read(d *spelling.Dialect, pos rules.Position, text string) (m rules.Move, flaws spelling.Flaws, why string) {
	w, ok := d.Parse(text)
	if !ok {
		return m, 0, "unreadable"
	}
	m, err := d.Resolve(&pos, w)
	if err != nil {
		return m, 0, err.Error()
	}
	return m, d.Play(&pos, &w, m), ""
}

// readsBack holds every spelling of every legal move to that move.
func readsBack(t *testing.T, d *spelling.Dialect, pos rules.Position, moves []rules.Move) {
	t.Helper()
	for _, m := range moves {
		for _, form := range []spelling.Form{spelling.Short, spelling.Long, spelling.Coordinates} {
			text := d.Text(d.Describe(&pos, m, form))
			if again, flaws, why := read(d, pos, text); again != m || flaws != 0 {
				t.Fatalf("%s: %s does not read back: flaws %b, %s", pos.FEN(), text, flaws, why)
			}
		}
	}
}

func TestEachOfPopeyesMovesIsReadAsItsOwn(t *testing.T) {
	testenv.EachRow(t, testenv.Shared(t, "problems/fairy-moves.tsv"), func(t *testing.T, row map[string]string) {
		d, pos := posed(t, row["popeye_input"], "")
		var got []string
		seen := map[rules.Move]bool{}
		for text := range strings.SplitSeq(row["popeye_text"], " | ") {
			if text == "" {
				continue
			}
			m, flaws, why := read(d, pos, text)
			if why != "" || flaws&^spelling.MissingMate != 0 || seen[m] {
				t.Errorf("%s: flaws %b, seen %v, %s", text, flaws, seen[m], why)
			}
			got, seen[m] = append(got, fairy.Squares(pos.Variant(), m)), true
		}
		if slices.Sort(got); !t.Failed() && strings.Join(got, " ") != row["moves"] {
			t.Errorf("read %v, want %s", got, row["moves"])
		}
		readsBack(t, d, pos, pos.Legal())
	})
}

func TestPopeyesSolutionsAreReplayed(t *testing.T) {
	testenv.EachRow(t, testenv.Shared(t, "problems/fairy.tsv"), func(t *testing.T, row map[string]string) {
		d, start := posed(t, row["popeye_input"], row["stipulation"])
		if strings.Contains(row["stipulation"], "dia") {
			start = start.Variant().Start()
		}
		var got []string
		for line := range strings.SplitSeq(row["popeye_text"], " | ") {
			pos := start
			var squares []string
			scanner := spelling.NewScanner(d, line, 0)
			for _, token := range scanner.All() {
				if token.Kind != spelling.Move {
					continue
				}

				m, flaws, why := read(d, pos, token.Text)
				if why != "" && strings.HasPrefix(row["stipulation"], "ser-") {
					pos.Pass()
					m, flaws, _ = read(d, pos, token.Text)
				}
				if m == (rules.Move{}) || flaws&spelling.CaptureFlaws != 0 {
					t.Fatalf("%s in %s: flaws %b, %s", token.Text, line, flaws, why)
				}
				readsBack(t, d, pos, []rules.Move{m})
				squares = append(squares, fairy.Squares(pos.Variant(), m))
				pos.Play(m)
			}
			if strings.Contains(row["stipulation"], "hs#") || strings.HasPrefix(row["stipulation"], "ser-s") {
				squares = squares[:len(squares)-1] // the row's moves stop before the forced mate
			}
			got = append(got, strings.Join(squares, " "))
		}
		want := strings.Split(row["moves"], " | ")
		if slices.Sort(got); !slices.Equal(got, slices.Sorted(slices.Values(want))) {
			t.Errorf("read %q, want %q", got, want)
		}
	})
}

func TestSideEffects(t *testing.T) {
	for _, c := range []struct {
		input    string
		readings []reading
	}{
		{"white Ka1 Rd1 black Kh7 Qd5 condition Circe", []reading{
			{"Rd1*d5[+bQd8]", "Rd1xd5[+bQd8]"}, {"Rxd5", "Rd1xd5[+bQd8]"}, {"Rxd5(Qd8)", "Rd1xd5[+bQd8]"}, {"Rxd5 (+Qd8)", "Rd1xd5[+bQd8]"},
			{"Rxd5[+wQd8]", "flawed Rd1xd5[+bQd8]"}, {"Rxd5[+bQd1]", "flawed Rd1xd5[+bQd8]"}, {"Rd2[+bQd5]", "flawed Rd1-d2"}, {"Rxd5=b", "flawed Rd1xd5[+bQd8]"},
		}},
		{"white Ka2 Pb7 black Kh6 Sa8 condition AntiCirce", []reading{
			{"b7*a8=S[wSa8->b1]", "b7xa8=S[wSa8->b1]"}, {"bxa8=Q→d1", "b7xa8=Q[wQa8->d1]"}, {"bxa8=Q(Qd1)", "b7xa8=Q[wQa8->d1]"},
			{"bxa8=Q[wQa8->e1]", "flawed b7xa8=Q[wQa8->d1]"},
		}},
		{"white Ka1 Pb7 black Kh6 Sc8 condition AndernachChess", []reading{{"b7*c8=Q=b", "b7xc8=Q=b"}, {"bxc8=Q=w", "flawed b7xc8=Q=b"}}},
		{"white Ka1 Rd1 Sb4 Sf4 black Kh8 Sd5 condition Breton", []reading{
			{"Rxd5[-wSb4]", "Rd1xd5[-wSb4]"}, {"Rxd5", "2 moves fit"}, {"Rxd5[-wSa1]", "cannot have such a side effect"},
		}},
		{"white Ka1 Bc1 black Kh8 Pf4 condition Take&MakeChess", []reading{
			{"Bc1*f4-f3", "Bc1xf4-f3"}, {"Bxf4", "Bc1xf4-f3"}, {"Bxf3", "Bc1xf4-f3"}, {"Bxf4-f5", "cannot end its move on f5"}, {"Bxe3-f3", "cannot capture on e3"},
		}},
		{"white Ka1 black Kh8 condition MessignyChess", []reading{{"Ka1<->Kh8", "Ka1<->Kh8"}, {"Kh8↔a1", "Ka1<->Kh8"}, {"Kh8", "can only change places"}}},
		{"white Ka1 LIa4 black Kh7 Pb4 neutral Qe2 Pd7", []reading{
			{"LIa4-c4", "LIa4-c4"}, {"nQe3", "nQe2-e3"}, {"Qe3", "nQe2-e3"}, {"nPd7-d8=nS", "nPd7-d8=nS"}, {"d8=R", "nPd7-d8=nR"},
		}},
	} {
		d, pos := posed(t, "begin pieces "+c.input+" stipulation #1 end", "")
		holdReadings(t, d, pos, c.readings)
		readsBack(t, d, pos, pos.Legal())
	}
}
