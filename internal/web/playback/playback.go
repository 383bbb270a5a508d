// Package playback gives a web page its boards: the diagrams that it prints, and
// the board on which a reader plays through its moves.
//
// Package diagram draws every position. The page holds each symbol once, as SVG,
// and each drawing as its differences from the one before, so the scripts know
// neither the rules nor how a board looks.
package playback

import (
	"compress/zlib"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"html"
	"strconv"
	"strings"

	"github.com/boardpress/boardpress/internal/draw/shape"
	"github.com/boardpress/boardpress/internal/draw/svgpaint"
	"github.com/boardpress/boardpress/internal/style/styled"
)

// symbolPrefix starts the id of each symbol. No id of an author's has a full stop.
const symbolPrefix = "s."

// Page collects the moves and diagrams of one page as it is written.
type Page struct {
	sheet     *svgpaint.Sheet
	namespace string // the attributes that an svg element needs in XHTML

	boards   *Boards // nil if nothing can be played
	language string
	tree     tree
	diagrams []*styled.Board
}

// Page starts a page whose moves can be played.
func (b *Boards) Page(language string) *Page {
	return &Page{sheet: svgpaint.NewSheet(symbolPrefix, false), boards: b, language: language}
}

// Still starts an XHTML page that has diagrams, and no script.
func Still() *Page {
	const namespace = ` xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"`
	return &Page{sheet: svgpaint.NewSheet(symbolPrefix, true), namespace: namespace}
}

// Move returns the attribute, after a space, for the element that holds a move.
// The runs are those that share one Run.Board.
func (p *Page) Move(runs styled.Text) string {
	if p.boards == nil || len(runs) == 0 || runs[0].Board == 0 {
		return ""
	}
	index := p.tree.add(p.boards.issue.Nodes[runs[0].Board-1], runs.String())
	return ` data-move="` + strconv.Itoa(index) + `"`
}

// Diagram returns a board as an svg element, which needs the page's End.
func (p *Page) Diagram(board *styled.Board) (string, error) {
	const pixels = 40 // to a square
	d, err := draw(board)
	if err != nil {
		return "", err
	}
	origin := d.Board.Min.Mul(-1) // from the board's corner, the men's places are short numbers
	number := func(v float64) []byte { return shape.AppendNumber(nil, v, 3) }
	b := fmt.Appendf(nil, `<svg%s class="diagram" role="img" aria-label="%s" viewBox="%s %s %s %s" width="%.0f" height="%.0f"`,
		p.namespace, svgpaint.Escape(d.Description), number(origin.X), number(origin.Y), number(d.Width), number(d.Height),
		d.Width*pixels, d.Height*pixels)
	if p.boards != nil {
		b = fmt.Appendf(b, ` data-diagram="%d"`, len(p.diagrams))
		p.diagrams = append(p.diagrams, board)
	}
	return string(p.sheet.Append(append(b, '>'), shape.Moved(asUses(d.Shapes), origin))) + "</svg>", nil
}

func draw(board *styled.Board) (*shape.Diagram, error) {
	drawing, err := board.Draw()
	if err != nil {
		return nil, err
	}
	return shape.Open((*shape.Sealed)(drawing)), nil
}

// End returns what must end the page's body. root is the address of the folder
// that holds the Assets, with its last slash.
func (p *Page) End(root string) (string, error) {
	var player string
	if len(p.tree.nodes) > 0 {
		data, err := p.data()
		if err != nil {
			return "", err
		}
		text, err := pack(data)
		if err != nil {
			return "", err
		}
		player = fmt.Sprintf(`<script type="text/plain" id="playback.data">%s</script>
<link rel="stylesheet" href="%[2]splayback.css">
<script defer src="%[2]sboard.js"></script>
<script defer src="%[2]slines.js"></script>
<script defer src="%[2]splayback.js"></script>
`, text, html.EscapeString(root))
	}
	if len(p.sheet.Definitions()) == 0 {
		return player, nil
	}
	return fmt.Sprintf("<svg%s display=\"none\" aria-hidden=\"true\">\n%s</svg>\n%s", p.namespace, p.sheet.Definitions(), player), nil
}

// pack returns JSON, deflated and in base 64: neither a disk nor every host would compress it.
func pack(data *pageData) (string, error) {
	var text strings.Builder
	encoder := base64.NewEncoder(base64.StdEncoding, &text)
	deflater := zlib.NewWriter(encoder)
	err := errors.Join(json.NewEncoder(deflater).Encode(data), deflater.Close(), encoder.Close())
	return text.String(), err
}
