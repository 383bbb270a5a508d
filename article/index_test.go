package article_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/boardpress/boardpress/internal/style/styled"
)

func indexOf(kind string) string { return "~~~index\nof: " + kind + "\n~~~\n\n" }

// gamesOf makes PGN of pairs of names.
func gamesOf(names ...string) string {
	var pgn strings.Builder
	for pair := range slices.Chunk(names, 2) {
		fmt.Fprintf(&pgn, "[White %q]\n[Black %q]\n\n1. e4 *\n\n", pair[0], pair[1])
	}
	return pgn.String()
}

func idsIn(blocks []styled.Block, ids map[string]bool) {
	for _, block := range blocks {
		ids[block.Origin().ID] = true
		if group, ok := block.(*styled.Diagrams); ok {
			for _, d := range group.Items {
				ids[d.ID] = true
			}
		}
		for _, inner := range within(block) {
			idsIn(*inner, ids)
		}
	}
}

// entriesOf gives each entry of every index as its term and, for each link, [its detail]. Every link must lead somewhere.
func entriesOf(t *testing.T, issue *styled.Issue) string {
	t.Helper()
	ids := map[string]bool{}
	for _, a := range issue.Articles {
		ids[a.ID] = true
		idsIn(a.Blocks, ids)
	}
	var lines []string
	for _, a := range issue.Articles {
		for _, block := range a.Blocks {
			index, _ := block.(*styled.Index)
			for i := 0; index != nil && i < len(index.Entries); i++ {
				line := index.Entries[i].Term.String() + " "
				for _, link := range index.Entries[i].Links {
					line += "[" + link.Detail + "]"
					if link.Target == "" || !ids[link.Target] || link.Name == "" {
						t.Errorf("%s leads to %+v", line, link)
					}
				}
				lines = append(lines, line)
			}
		}
	}
	return strings.Join(lines, "\n")
}

func TestIndexes(t *testing.T) {
	const mate = "~~~problem\nfen: k7/8/1K6/8/8/8/8/7R w\nstipulation: #1\n"
	const moves = "1.e4 e5 2.Nf3 d6 3.d4 Bg4 4.dxe5 Bxf3 5.Qxf3 dxe5 6.Bc4 Nf6 7.Qb3 Qe7 8.Nc3 c6 9.Bg5 b5 10.Nxb5 cxb5 1-0\n\n"
	for name, c := range map[string]struct {
		files files
		want  string
	}{
		"players from every source": {files{
			"a.md": "::: box\n~~~game\nwhite: Paul Morphy\nblack: Duke of Brunswick & Count Isouard\n1 e4\n~~~\n:::\n\n" +
				"## Game 2: Anderssen – Paul Morphy\n\n" + moves + "## Chapter 3 – The middle game\n\nIt went " + moves,
			"b.pgn": gamesOf("Paulsen, Louis", "Morphy, Paul"), "z.md": indexOf("players"),
		}, "Anderssen [Morphy]\nBrunswick, Duke of [Morphy]\nIsouard, Count [Morphy]\nMorphy, Paul [Brunswick & Isouard][Anderssen][Paulsen]\nPaulsen, Louis [Morphy]"},
		"a comma shows the surname everywhere": {files{
			"a.pgn": gamesOf("Ding Liren", "Loek van Wely", "Van Wely, Loek", "Ding, Liren"), "z.md": "~~~index\nOf: Player\nbrief: true\n~~~",
		}, "Ding, Liren [][]\nVan Wely, Loek [][]"},
		"names that the editor gives": {files{
			"a.pgn": gamesOf("Deep Blue", "Francisco Vallejo Pons"), "z.md": "~~~index\nof: players\nnames: Deep Blue; Vallejo Pons, Francisco; Unused\n~~~",
		}, "Deep Blue [Vallejo Pons]\nVallejo Pons, Francisco [Deep Blue]"},
		"openings": {files{
			"a.md":  "~~~game\neco: C41\n1 e4\n~~~\n~~~game\nopening: Bird's Opening\n1 f4\n~~~\n~~~game\neco: c41\nopening: Philidor Defence: Hanham\n1 e4\n~~~",
			"b.pgn": "[ECO \"B90\"][Opening \"Sicilian: Najdorf\"]\n1. e4 *\n\n[ECO \"B90/12\"][Opening \"Sicilian: Adams Attack\"]\n1. e4 *\n\n[ECO \"?\"]\n1. d4 *",
			"z.md":  indexOf("openings"),
		}, "B90 Sicilian [Najdorf][Adams Attack]\nC41 Philidor Defence [][Hanham]\nBird’s Opening []"},
		"variants": {files{
			"a.md": "---\nvariant: xiangqi\n---\nOnly words.", "b.md": "~~~game\nvariant: atomic\n1 Nf3\n~~~\n" + mate + "~~~\n" + indexOf("variants"),
		}, "Atomic Chess []\nChess []\nXiangqi []"},
		"authors and composers": {files{
			"a.md": "---\ntitle: Long\nshort-title: Short\nauthor: [Sam Loyd, Richard Réti]\n---\n" + mate + "author: V. and M. Platov\n~~~\n",
			"b.md": "---\ntitle: Other\nauthor: Loyd, Sam\n---\n" + indexOf("authors") + indexOf("composers"),
		}, "Loyd, Sam [Short][Other]\nRéti, Richard [Short]\nPlatov, M. []\nPlatov, V. []"},
	} {
		t.Run(name, func(t *testing.T) {
			issue := c.files.load(t)
			wantFaults(t, issue)
			if got := entriesOf(t, issue); got != c.want {
				t.Errorf("got\n%s\n\nwant\n%s", got, c.want)
			}
		})
	}
}

func TestAnIndexSortsAsItsLanguageDoes(t *testing.T) {
	for language, want := range map[string]string{
		"sv": "Andersson Olsson Zetterberg Åkesson Ängqvist Öberg",
		"de": "Åkesson Andersson Ängqvist Öberg Olsson Zetterberg",
		"da": "Berg Zahle Ærø Østergaard Aagaard",
		"no": "Berg Zahle Ærø Østergaard Ås Åsen",
		"cs": "Cvek Čech Duras Hort Chytilek Janata",
		"es": "Nogueiras Núñez Ñanco Ortega",
		"ru": "Алехин Ботвинник Смыслов Таль",
		"en": "Oakley O’Kelly Olafsson Zukertort",
	} {
		names := strings.Fields(want)
		if len(names)%2 == 1 {
			names = append(names, names[0])
		}
		slices.Reverse(names)
		issue := files{"issue.yaml": "title: T\nlanguage: " + language, "a.pgn": gamesOf(names...), "z.md": "~~~index\nof: players\nbrief: true\n~~~"}.load(t)
		if got := strings.Join(strings.Fields(strings.ReplaceAll(entriesOf(t, issue), "[]", "")), " "); got != want {
			t.Errorf("%s: got %s, want %s", language, got, want)
		}
	}
}

func TestTwoSpellingsOfAName(t *testing.T) {
	for pair, noted := range map[[2]string]bool{
		{"Richard Réti", "Reti, Richard"}: true, {"Anderssen, Adolf", "Adolf Andersen"}: true, {"Morphy, Paul", "P. Morphy"}: true,
		{"Hübner, Robert", "Huebner, Robert"}: true, {"Alekhine, Alexander", "Alekhine, Aleksander"}: true, {"Korchnoi, Viktor", "Korchnoi, Victor"}: true,
		{"Lasker, Emanuel", "Lasker, Edward"}: false, {"Paul Morphy", "Morphy, Paul"}: false, {"Player A", "Player B"}: false,
		{"Tal, Mikhail", "Gal, Mikhail"}: false, {"Stockfish 15", "Stockfish 16"}: false, {"Karpov, Anatoly", "Karpow, Boris"}: false,
	} {
		var want []string
		if noted {
			want = []string{"a.pgn:6:1 note two-spellings"}
		}
		t.Run(pair[1], func(t *testing.T) {
			wantFaults(t, files{"a.pgn": gamesOf(pair[0], "NN", pair[1], "NN"), "z.md": indexOf("players") + indexOf("players")}.load(t), want...)
		})
	}
	wantFaults(t, files{"a.pgn": gamesOf("Polgar, J.", "Polgar, Judit"), "z.md": indexOf("players")}.load(t)) // they have met
}

func TestIndexBlocks(t *testing.T) {
	run(t, []example{
		{name: "empty", markdown: "~~~index\n~~~", prints: "i{This index has no entries.}"},
		{name: "empty in German", markdown: "---\nlanguage: de\n---\n" + indexOf("composers"), prints: "i{Dieses Register hat keine Einträge.}"},
		{name: "old code", markdown: "~~~index\nRooks 4\nPawns: 7\n~~~", prints: "code m{Rooks 4}|m{Pawns: 7}"},
		{name: "old code like keys", markdown: "~~~index\nid: 7\nnote: none\n~~~", prints: "code m{id: 7}|m{note: none}"},
		{name: "old code of a like name", markdown: "~~~indent\nwords\n~~~", prints: "code m{words}"},
		{name: "mistyped kind", markdown: "~~~index\nof: plyers\n~~~", prints: "code m{of: plyers}", faults: []string{"a.md:1:4 warning bad-markup"}},
		{name: "mistyped key", markdown: "~~~index\nof: players\nbreif: true\n~~~", faults: []string{"a.md:3:1 error unknown-key > brief"}},
	})
}
