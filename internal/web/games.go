package web

import (
	"cmp"

	"github.com/boardpress/boardpress/internal/base/source"
	"github.com/boardpress/boardpress/internal/doc"
	"github.com/boardpress/boardpress/internal/gamefile"
	"github.com/boardpress/boardpress/internal/score"
	"github.com/boardpress/boardpress/internal/style/styled"
)

func (w *writer) gameHeading(h *styled.GameHeading) {
	w.put(`<div%s class="game">`, w.id(h))
	tag := markup("p")
	if h.Players.String() != "" {
		tag = compose("h%d", w.sectionLevel+1)
	}
	w.line(tag, "players", h.Players)
	w.line("p", "details", h.Details)
	if game := w.games.byPlace[h.Place]; game != nil && w.surveying {
		game.after, game.page, game.isHeaded = h, w.page, true
	}
	w.gamesEndingAt(h)
	w.put("</div>\n")
}

func (w *writer) score(s *styled.Score) {
	w.put("<div%s%s>", w.id(s), class("score", when(s.SideLine, "side-line")))
	if len(s.Rows) > 0 {
		w.put("<table><tbody>\n")
		for _, row := range s.Rows {
			w.row([]styled.Text{row.Number, row.White, row.Black}, []styled.Alignment{styled.Right, styled.Left, styled.Left}, func(int) string { return "" })
		}
		w.put("</tbody></table>")
	}
	w.line("p", "", s.Text)
	w.put("</div>\n")
	w.gamesEndingAt(s)
}

// download is a game that can be had as PGN. Its link stands in its heading, or else after its last moves.
type download struct {
	*gamefile.Game
	after    styled.Block
	page     *page
	isHeaded bool
	file     string
}

// gameSet holds the downloads of a site. A book has none.
type gameSet struct {
	all     []*download
	byStart map[*score.Node]*download
	byPlace map[source.Place]*download
	byBlock map[styled.Block][]*download
	open    []*download // those whose main lines the block being surveyed has played
}

func gamesOf(issue *doc.Issue) gameSet {
	set := gameSet{byStart: map[*score.Node]*download{}, byPlace: map[source.Place]*download{}, byBlock: map[styled.Block][]*download{}}
	for _, a := range issue.InOrder() {
		for _, game := range gamefile.PrintedGames(a) {
			d := &download{Game: game}
			set.all, set.byStart[game.Start] = append(set.all, d), d
			if game.Source.File != nil {
				set.byPlace[game.Source.Place()] = d
			}
		}
	}
	return set
}

func (set *gameSet) noteMove(n *score.Node) {
	if game := set.byStart[n.Root()]; game != nil && n.Main {
		set.open = append(set.open, game)
	}
}

// gamesEndingAt writes the links that follow a block.
func (w *writer) gamesEndingAt(b styled.Block) {
	if w.surveying {
		w.games.survey(b, w.page)
		return
	}
	for _, game := range w.games.byBlock[b] {
		w.put(`<p class="download"><a href="%s" download="" aria-label="%s">PGN</a></p>`+"\n",
			game.file, w.words.download+" PGN: "+cmp.Or(game.Title(), w.page.title))
	}
}

// survey moves the links of the games that a block has played to its end.
func (set *gameSet) survey(b styled.Block, on *page) {
	_, isScore := b.(*styled.Score)
	for _, game := range set.open {
		// Prose that looks back on a displayed game is not its end.
		if _, wasScore := game.after.(*styled.Score); !game.isHeaded && (isScore || !wasScore) {
			game.after, game.page = b, on
		}
	}
	set.open = nil
}

// files names the games that have a link.
func (set *gameSet) files() (files []File) {
	taken := names{}
	for _, game := range set.all {
		if game.after != nil {
			game.file = "games/" + taken.fresh(cmp.Or(slug(game.Title()), game.page.stem), "game") + ".pgn"
			set.byBlock[game.after] = append(set.byBlock[game.after], game)
			files = append(files, File{game.file, []byte(game.PGN())})
		}
	}
	return files
}
