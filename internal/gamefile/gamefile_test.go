package gamefile

import (
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/boardpress/boardpress/article"
	"github.com/boardpress/boardpress/internal/base/source"
	"github.com/boardpress/boardpress/internal/doc"
	"github.com/boardpress/boardpress/internal/score/pgn"
	"github.com/boardpress/boardpress/internal/score/spelling"
	"github.com/boardpress/boardpress/internal/testenv"
	"github.com/boardpress/boardpress/rules"
)

func load(t *testing.T, path string) *doc.Issue {
	t.Helper()
	document, err := article.LoadContext(t.Context(), path, article.Options{})
	if err != nil {
		t.Fatal(err)
	}
	return doc.Open((*doc.Sealed)(document))
}

// articleOf checks Markdown in which ~~~ stands for a fence, with a file of puzzles beside it.
func articleOf(t *testing.T, text string) *doc.Article {
	t.Helper()
	dir := t.TempDir()
	puzzle := "[FEN \"6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1\"]\n\n1. Ra8# 1-0\n"
	for name, content := range map[string]string{"a.md": strings.ReplaceAll(text, "~~~", "```"), "puzzle.pgn": puzzle} {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(content), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	return load(t, filepath.Join(dir, "a.md")).Articles[0]
}

func block(kind, body string) string { return "\n\n~~~" + kind + "\n" + body + "\n~~~\n\n" }

// movesOf gives the games without their tags, on one line.
func movesOf(games []*Game) string {
	var all []string
	for _, g := range games {
		_, moves, _ := strings.Cut(g.PGN(), "\n\n")
		all = append(all, strings.Fields(moves)...)
	}
	return strings.Join(all, " ")
}

func readBack(t *testing.T, text string) []*pgn.Record {
	t.Helper()
	return pgn.Read(t.Context(), source.New("out.pgn", text), source.Span{End: len(text)}, pgn.Options{})
}

func TestNotesAndSideLines(t *testing.T) {
	open := block("moves", "1 e4 e5 2 Nf3 Nc6")
	const start = "1. e4 e5 2. Nf3 Nc6 "
	for name, c := range map[string]struct{ text, want string }{
		"nested": {open + "Sound. Try 2...d6!? 3 d4 (3 Bc4 is quiet) Nf6, when 4 Nc3 ± is usual." + block("moves", "3 Bb5! 1-0"),
			start + "{Sound.} ({Try} 2... d6 $5 3. d4 (3. Bc4 {is quiet}) 3... Nf6 {when} 4. Nc3 $16 {is usual.}) 3. Bb5 $1 1-0"},
		"for the move to come": {open + "Or 3 Bc4." + block("moves", "3 Bb5"), start + "3. Bb5 ({Or} 3. Bc4) *"},
		"beyond the end":       {open + "Now 3 Bb5 follows.", start + "(2... Nc6 {Now} 3. Bb5 {follows.}) *"},
		"known moves":          {open + "After 2 Ng1-f3 d6 it is dull.", start + "({After 2 Nf3} 2... d6 {it is dull.}) *"},
		"scattered sentence":   {open + "Both 1 d4 and 2 Bc4 are fine.", "1. e4 (1. d4) 1... e5 2. Nf3 (2. Bc4) 2... Nc6 {Both 1 d4 and 2 Bc4 are fine.} *"},
		"displayed line": {open + "Instead:" + block("variation", "2...d6 3 d4") + "White is free." + block("moves", "3 Bb5 {Spanish}"),
			start + "({Instead:} 2... d6 3. d4 {White is free.}) 3. Bb5 {Spanish} *"},
		"on to the main line": {open + "Here 2...d6 is passive, and so he played" + block("moves", "3 Bb5"),
			start + "({Here} 2... d6 {is passive}) {and so he played} 3. Bb5 *"},
		"on to the move replaced": {open + "Good. Instead of 3 Bc4, which is quiet, he played" + block("moves", "3 Bb5 a6"),
			start + "{Good. Instead of 3 Bc4, which is quiet, he played} 3. Bb5 (3. Bc4) 3... a6 *"},
		"across displayed lines": {open + "Good.[^a] Either" + block("variation", "3 Bc4") + "or" + block("variation", "3 d4") + "will do, but he chose" +
			block("moves", "3 Bb5") + "[^a]: Old.", start + "{Good. Either 3 Bc4 or 3 d4 will do, but he chose} 3. Bb5 {Old.} (3. Bc4) (3. d4) *"},
		"after a displayed line": {open + "Or" + block("variation", "3 Bc4") + "with a quiet game. He chose" + block("moves", "3 Bb5"),
			start + "{He chose} 3. Bb5 ({Or} 3. Bc4 {with a quiet game.}) *"},
		"past a side line": {open + "Or 2...d6.\n\nSound. He went on" + block("moves", "3 Bb5"), start + "{Sound.} ({Or} 2... d6) {He went on} 3. Bb5 *"},
		"analysis after the game": {open + "## Analysis\n\nLook again." + block("variation", "2...d6") + "It is solid.",
			start + "{Analysis. Look again.} (2... d6 {It is solid.}) *"},
		"a branch of a side line": {open + block("variation", "2...d6 3 d4") + "Now 3...Bg4 fails.\n\nHowever," + block("variation", "3...Nf6"),
			start + "(2... d6 3. d4 {Now} 3... Bg4 {fails.} ({However,} 3... Nf6)) *"},
		"odds":      {block("pgn", "{a} 1. e4 -- {b} 2. d4 e6 *"), "{a 1. e4 1... -- b} 2. d4 e6 *"},
		"null move": {block("pgn", "1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 4. Ba4 -- 5. O-O -- *"), start + "3. Bb5 a6 4. Ba4 (4. Ba4 -- 5. O-O --) *"},
		"threat":    {block("moves", "1 e4 e5 2 Nf3") + "It threatens [Nxe5]{.threat}.", "1. e4 e5 2. Nf3 {It threatens Nxe5.} *"},
		"illegal":   {open + "Not [2...Ke6]{.illegal} here.", start + "{Not 2...Ke6 here.} *"},
		"broken":    {block("moves", "1 e4 e5 2 Ke3 Nc6 0-1"), "1. e4 e5 {Not replayed: 2 Ke3 Nc6 0-1} 0-1"},
		"no rules":  {block("game", "variant: none\n1 Za4 Zb5"), "{Not replayed: 1 Za4 Zb5} *"},
		"resigns":   {block("moves", "1 f3 e5 2 Resigns"), "1. f3 e5 {2 Resigns} 0-1"},
		"mate":      {block("moves", "1 f3 e5 2 g4 Qh4 mate"), "1. f3 e5 2. g4 Qh4# 0-1"},
		"letters":   {"---\nletters: de\n---\n" + block("moves", "1 Sg1-f3 Sf6") + "Oder 1...Sc6.", "1. Nf3 Nf6 ({Oder} 1... Nc6) *"},
		"found":     {"**1 P-K4 P-K4**\n\nOpen.\n\n**2 N-KB3**", "1. e4 e5 {Open.} 2. Nf3 *"},
		"hidden":    {block("game", "hidden: true\n1 e4 e5") + "Here.[^a]\n\n[^a]: Or 1...c5." + block("moves", "2 Nf3"), "1. e4 e5 {Here.} ({Or} 1... c5) 2. Nf3 *"},
		"diagram":   {open + block("diagram", "arrows: red f1-b5\nmarks: e5\ncaption: Level"), start + "{[%csl Ge5] [%cal Rf1b5] [#] Level.} *"},
		"sections": {"Far off.\n\n## One\n\nFirst." + open + "Done.\n\n## Two" + block("game", "1 d4") + "## Letters\n\nDear Sir.",
			"{One. First.} " + start + "{Done.} * {Two.} 1. d4 *"},
		"breakout": {open + "A } 3. Qh5x { b [%clk 1:00]", start + "{A 3. Qh5x b [ %clk 1:00]} *"},
		"pgn": {block("pgn", "{a} 1. e4! $14 $250 {[%eval 0.3] [%clk 0:01:00] b} (1. d4 d5 (1... Ke5) 2. c4) {c} e5 ; d } e\n2. Ke3 Nc6 *") + "Or 1...c5.",
			"{a} 1. e4 $1 $14 $250 {[%eval 0.3] [%clk 0:01:00] b} (1. d4 d5 {(1... Ke5)} 2. c4) {c} 1... e5 {d ) e Not replayed: 2. Ke3 Nc6} ({Or} 1... c5) *"},
		"moves after pgn": {block("pgn", "1. e4 e5 *") + block("moves", "2 Nf3 Nc6"), start + "*"},
		"puzzle":          {block("problem", "file: puzzle.pgn\nsolution: here"), "1. Ra8# 1-0"},
		"held puzzle":     {block("problem", "file: puzzle.pgn\nsolution: held"), ""},
		"held solution":   {open + block("problem", "solution: held\n1 d4! is the secret."), start + "*"},
	} {
		games, _ := Games(articleOf(t, c.text))
		if got := movesOf(games); got != c.want {
			t.Errorf("%s:\n got %s\nwant %s", name, got, c.want)
		}
	}
}

func TestPrintedGamesGiveNothingAway(t *testing.T) {
	games := PrintedGames(articleOf(t, block("game", "hidden: true\n1 e4 e5")+block("moves", "2 Nf3")+block("moves", "hidden: true\n2...Nc6")+
		block("game", "hidden: true\n1 d4 d5")+block("problem", "file: puzzle.pgn\nsolution: here")))
	if got := movesOf(games); got != "2. Nf3 *" || !strings.Contains(games[0].PGN(), `[FEN "rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2"]`) {
		t.Errorf("got %s", got)
	}
}

func TestMovesOutsideEveryGameAreListed(t *testing.T) {
	if games, outside := Games(articleOf(t, "Some like 1 e4 best.")); len(games) != 0 || len(outside) != 1 {
		t.Errorf("%d games, and %d moves outside", len(games), len(outside))
	}
}

func TestTextStaysInItsPlace(t *testing.T) {
	prose := strings.Repeat(`x [Event "y"] %z `, 40)
	games, _ := Games(articleOf(t, block("game", `white: A”] [Black "B`+"\nblack: C\\\ndate: Easter 1990\n1 e4")+prose))
	text := games[0].PGN()
	_, moves, _ := strings.Cut(text, "\n\n")
	back := readBack(t, text)
	if len(back) != 1 || back[0].Diagnostics != nil || strings.Contains(moves, "\n[") || strings.Contains(moves, "\n%") {
		t.Fatalf("it does not read back:\n%s", text)
	}
	for name, want := range map[string]string{"White": `A”) (Black "B`, "Black": `C\`, "Date": "1990.??.??", "DateText": "Easter 1990"} {
		if got := back[0].Tag(name); got != want {
			t.Errorf("%s is %q, want %q", name, got, want)
		}
	}
}

func TestDates(t *testing.T) {
	for typed, want := range map[string]string{
		"1851": "1851.??.??", "1851.06.??": "1851.06.??", "2008-10-3": "2008.10.03", "3 May 1990": "1990.05.03", "3/4/1990": "1990.??.??", "spring": "",
	} {
		if got, _ := standardDate(typed); got != want {
			t.Errorf("%q gives %q, want %q", typed, got, want)
		}
	}
}

func TestEveryVariantReadsBack(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, v := range rules.Variants() {
		if !v.HasRules() {
			continue
		}
		d, position := spelling.For(v, spelling.English), v.Start()
		var moves []string
		for legal := position.Legal(); len(moves) < 40 && len(legal) > 0; legal = position.Legal() {
			m := legal[random.IntN(len(legal))]
			moves = append(moves, d.Text(d.Describe(&position, m, spelling.Long)), "{note}")
			position.Play(m)
		}
		text := FromRecord(readBack(t, `[Variant "`+v.ID()+`"] `+strings.Join(moves, " "))[0]).withoutTags().PGN()
		if back := readBack(t, text)[0]; back.Diagnostics != nil || back.Summary.Variant != v.ID() || back.Summary.FEN != position.FEN() {
			t.Errorf("%s: %v\n%s", v.ID(), back.Diagnostics, text)
		}
	}
}

func (g *Game) withoutTags() *Game {
	g.tags = nil
	return g
}

func TestPGNExtractFindsTheSameMoves(t *testing.T) {
	program := testenv.Program(t, "pgn-extract")
	for name, find := range map[string]func(*testing.T) string{
		"sample": func(t *testing.T) string { return filepath.Join(testenv.Root(t), "samples", "club-newsletter") },
		"null moves": func(t *testing.T) string {
			path := filepath.Join(t.TempDir(), "a.pgn")
			text := "1. e4 -- 2. d4 e6 *\n\n1. -- e5 *\n\n1. e4 e5 2. Nf3 -- (2... d6) 3. Nxe5 *\n"
			if err := os.WriteFile(path, []byte(text), 0o666); err != nil {
				t.Fatal(err)
			}
			return path
		},
		"notes": func(t *testing.T) string { return testenv.Shared(t, "proofreading/notes") },
	} {
		t.Run(name, func(t *testing.T) {
			var text, complaints strings.Builder
			for _, a := range load(t, find(t)).Articles {
				games, _ := Games(a)
				for _, g := range games {
					text.WriteString(g.PGN())
				}
			}
			cmd := exec.Command(program, "-s")
			cmd.Stdin, cmd.Stderr = strings.NewReader(text.String()), &complaints
			rewritten, err := cmd.Output()
			ours, theirs := spelt(readBack(t, text.String())), spelt(readBack(t, string(rewritten)))
			if err != nil || complaints.Len() > 0 || len(ours) == 0 || !slices.Equal(ours, theirs) {
				t.Errorf("%v: %s\nours   %v\ntheirs %v", err, &complaints, ours, theirs)
			}
		})
	}
}

// spelt lists the moves of games as they are written, side lines and all.
func spelt(games []*pgn.Record) (moves []string) {
	var walk func([]pgn.Item)
	walk = func(items []pgn.Item) {
		for _, item := range items {
			if item.SideLine != nil {
				walk(item.SideLine.Items)
			} else if item.Move != nil {
				moves = append(moves, item.Move.Text)
			}
		}
	}
	for _, g := range games {
		walk(g.Main.Items)
	}
	return moves
}
