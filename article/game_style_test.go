package article_test

import (
	"slices"
	"strings"
	"testing"
)

const operaTags = `[Event "Casual"][Site "Paris"][Date "1858.??.??"][Round "1"][White "Morphy, Paul"][WhiteTitle "GM"][WhiteElo "2690"]
[Black "Brunswick, Karl & Isouard, V"][ECO "C41"][Opening "Philidor"][Variation "3...Bg4"][Annotator "Steinitz, W."] 1.e4 *`

// styledExample prints a game in a block with the given keys, in an issue with the given style.
func styledExample(name, style, keys, pgn, prints string, faults ...string) example {
	return example{
		name: name, files: files{"issue.yaml": "title: T\ngames: {" + style + "}"},
		markdown: "~~~pgn\n" + keys + "\n" + pgn + "\n~~~", prints: prints, faults: faults,
	}
}

func TestHeadingsOfGames(t *testing.T) {
	const moves = "\nmoves 1.e4"
	run(t, []example{
		styledExample("the usual", "", "", operaTags,
			"game Morphy, Paul_(2690) – Brunswick, Karl & Isouard, V|Casual, Paris, round_1, 1858, notes by Steinitz, W."+moves),
		styledExample("all, forenames first", "heading: all, names: Forename Surname", "", operaTags,
			"game GM_Paul Morphy_(2690) – Karl Brunswick & V. Isouard|Casual, Paris, round_1, 1858, C41_Philidor, 3...Bg4, notes by W. Steinitz"+moves),
		styledExample("a list", "heading: [site, ECO]", "", operaTags, "game Morphy, Paul – Brunswick, Karl & Isouard, V|Paris, C41"+moves),
		styledExample("a block overrides only what it names", "heading: all, names: forename-surname", "heading: titles, date", operaTags,
			"game GM_Paul Morphy – Karl Brunswick & V. Isouard|1858"+moves),
		styledExample("none", "", "heading: none", operaTags, moves),
		styledExample("faults", "heading: [ratigns], clocks: loud", "diagram-every: often", "1.e4 *", moves,
			"issue.yaml:2:18 error bad-value", "issue.yaml:2:37 error bad-value", "a.md:2:16 error bad-value"),
		{name: "a game block prints what is typed", files: files{"issue.yaml": "title: T\ngames: {heading: none, names: forename-surname}"},
			markdown: "~~~game\nwhite: Morphy, Paul\nblack: *Allies*, The\neco: C41\nopening: Philidor's Defence\n1.e4\n~~~",
			prints:   "game Paul Morphy – i{Allies}, The|C41_Philidor’s Defence" + moves},
		{name: "an opening alone is a heading", markdown: "~~~game\neco: B00\n1.e4\n~~~", prints: "game |B00" + moves},
	})
}

func TestForenameFirst(t *testing.T) {
	for typed, want := range map[string]string{
		"Kasparov,G":             "G. Kasparov",
		"van Wely, Loek":         "Loek van Wely",
		"Hou Yifan":              "Hou Yifan",
		"Ашот, А":                "А. Ашот",
		"Tal, Mikhail (URS)":     "Mikhail Tal (URS)",
		"Shipman, Walter, Jr.":   "Walter Shipman Jr.",
		"Deep Blue, 1997":        "Deep Blue, 1997",
		"Lasker, Tarrasch, Bird": "Lasker, Tarrasch, Bird",
		"Gukesh,":                "Gukesh",
	} {
		run(t, []example{styledExample(typed, "names: forename-surname", "", `[White "`+typed+`"] 1.e4 *`, "game "+want+"|\nmoves 1.e4")})
	}
}

func TestDiscreetClocks(t *testing.T) {
	issue := files{"a.md": "~~~pgn\nclocks: discreet\n1.e4 {[%clk 1:30:05]} e5 {[%clk 0:04:58.3]} 2.f4 {[%clk 0:00:07]} *\n~~~"}.load(t)
	if got, want := outlineOf(issue), "moves 1.e4v{_1:30:05} e5v{_4:58} 2.f4v{_0:07}"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestWhereDiagramsFall(t *testing.T) {
	for _, e := range []struct {
		keys, pgn, want string // D stands for a diagram
		arrows          []int
	}{
		{"diagram-every: 2", "1.a3 a6 2.b3 b6 3.c3 c6 4.d3 d6 5.e3 *", "1.a3 a6 2.b3 b6|D|3.c3 c6 4.d3 d6|D|5.e3", []int{0, 0}},
		{"diagram-every: 1\nclocks: true", "1.a3 a6 {[%clk 0:01:00] Slow} (1...a5) 1-0", "1.a3 a6 (0:01:00)|D|Slow (1...a5)|1–0", []int{0}},
		{"clocks: true", "1.a3 {Slow} {[%clk 0:01:00]} a6 *", "1.a3 (0:01:00)|Slow|1...a6", nil},
		{"diagram-every: 2", "1.a3 a6 2.b3 b6 3.c3 {[#]} c6 4.d3 d6 5.e3 e6 *", "1.a3 a6 2.b3 b6 3.c3|D|3...c6 4.d3 d6 5.e3 e6|D", []int{0, 0}},
		{"diagram-every: 2", `[FEN "4k3/8/8/8/8/8/8/4K3 w - - 0 31"] 31.Kd1 Kd8 32.Kc1 Kc8 33.Kb1 *`, "D|31.Kd1 Kd8 32.Kc1 Kc8|D|33.Kb1", []int{0, 0}},
		{"arrows: on-diagrams", "1.a3 {[%cal Gb2b4]} a6 {[%cal Gb2b4]} {[#]} 2.b3 *", "1.a3 a6|D|2.b3", []int{1}},
		{"arrows: on-diagrams\ndiagram-every: 1", "1.a3 {[%cal Gb2b4]} a6 {[%cal Gb2b4,Gc2c4]} 2.b3 *", "1.a3 a6|D|2.b3", []int{2}},
		{"arrows: never", "1.a3 {[%cal Gb2b4]} a6 {[#] [%cal Gb2b4]} 2.b3 *", "1.a3 a6|D|2.b3", []int{0}},
	} {
		issue := files{"a.md": "~~~pgn\n" + e.keys + "\n" + e.pgn + "\n~~~"}.load(t)
		lines := slices.DeleteFunc(strings.Split(outlineOf(issue), "\n"), func(line string) bool { return strings.HasPrefix(line, " ") })
		got := strings.NewReplacer("moves ", "", "diagrams", "D").Replace(strings.Join(lines, "|"))
		var arrows []int
		for _, d := range issue.Articles[0].Diagrams {
			arrows = append(arrows, len(d.Board.Options.Arrows))
		}
		if got != e.want || !slices.Equal(arrows, e.arrows) {
			t.Errorf("%s, %s: got %s with the arrows %v, want %s with %v", e.keys, e.pgn, got, arrows, e.want, e.arrows)
		}
	}
}

func TestPuzzlesKeepTheirLength(t *testing.T) {
	puzzles := strings.Repeat(`[White "Morphy, Paul"][FEN "kbK5/pp6/1P6/8/8/8/8/R7 w - - 0 1"] 1.Ra6 bxa6 2.b7# 1-0`+"\n", 2)
	for style, want := range map[string][]string{"": {"Morphy, Paul", "White mates in_2"}, "puzzles: to-play, names: forename-surname": {"Paul Morphy", "White to play"}} {
		got := outlineOf(files{"g.pgn": puzzles, "issue.yaml": "title: T\ngames: {" + style + "}"}.load(t))
		if strings.Count(got, want[0]) != 4 || strings.Count(got, want[1]) != 2 {
			t.Errorf("with %q, want %q in\n%s", style, want, got)
		}
	}
}
