package desk

import (
	"context"
	"net/http"
	"unicode/utf16"

	"github.com/boardpress/boardpress/article"
	"github.com/boardpress/boardpress/cmd/boardpress/internal/desk/board"
	"github.com/boardpress/boardpress/cmd/boardpress/internal/preview"
	"github.com/boardpress/boardpress/internal/base/source"
	"github.com/boardpress/boardpress/internal/doc"
	"github.com/boardpress/boardpress/internal/score/stipulation"
	"github.com/boardpress/boardpress/internal/web/playback"
)

// The reasons for which the board has no position to show.
const (
	staleText reason = "stale"
	noChess   reason = "no-chess"
)

// A boardRequest is a cursor in one revision of a text, and what is to be done there.
// The browser's offsets, here and in every answer, count UTF-16 units.
type boardRequest struct {
	Name     string     `json:"name"`
	Revision version    `json:"revision"`
	Cursor   int        `json:"cursor"`
	Look     board.Look `json:"look"`

	FEN     string        `json:"fen"`  // from which Move is played, or to which Change is made
	Move    int           `json:"move"` // among those of the view
	Change  board.Change  `json:"change"`
	Placing board.Placing `json:"placing"`
}

// A boardCall is a request, with its text as the checker has read it.
type boardCall struct {
	boardRequest
	*board.Point
	text  string
	check board.Checker
}

func (d *Desk) addBoardRoutes() {
	d.mux.Handle("GET /playback/{file}", preview.Assets(playback.Assets()))
	handleBoard(d, "board/view", func(c boardCall) (board.View, error) {
		view, err := c.View(c.Look)
		view.Previous, view.Next = unitsBefore(c.text, view.Previous), unitsBefore(c.text, view.Next)
		return view, err
	})
	handleBoard(d, "board/play", func(c boardCall) (board.Edit, error) { return c.inUnits(c.Play(c.FEN, c.Move, c.check)) })
	handleBoard(d, "board/diagram", func(c boardCall) (board.Edit, error) { return c.inUnits(c.Diagram(c.Look, c.check)) })
	handleBoard(d, "board/kit", func(c boardCall) (board.Kit, error) { return c.Kit() })
	handleBoard(d, "board/arrange", func(c boardCall) (board.Arrangement, error) { return c.Arrange(c.FEN, c.Change, c.Look) })
	handleBoard(d, "board/place", func(c boardCall) (board.Edit, error) { return c.inUnits(c.Place(c.Placing, c.Look)) })
}

// handleBoard answers only for the text that the browser has, and only once that has been checked.
func handleBoard[Answer any](d *Desk, name string, answer func(boardCall) (Answer, error)) {
	handleSlow(d, name, func(ctx context.Context, r boardRequest) (none Answer, _ error) {
		edition, err := d.live.Checked(ctx)
		if err != nil {
			return none, err
		}
		d.mutex.Lock()
		now, err := d.text(r.Name)
		d.mutex.Unlock()
		if err != nil {
			return none, err
		}
		if now.Revision != r.Revision {
			return none, &refusal{http.StatusConflict, board.ErrMovedOn.Error(), staleText}
		}
		text := board.Read(edition.Issue(), source.New(d.live.Path(r.Name), now.Text), d.options.Reading.Variant)
		if text == nil {
			return none, &refusal{http.StatusUnprocessableEntity, "The board follows the moves of the issue’s articles, and this file is not one of them.", noChess}
		}
		check := func(edited string) (*board.Text, error) { return d.checkAside(ctx, text, edited) }
		result, err := answer(boardCall{r, text.At(bytesBefore(now.Text, r.Cursor)), now.Text, check})
		if err != nil {
			return none, refuse(http.StatusUnprocessableEntity, "%v", err)
		}
		return result, nil
	})
}

// checkAside checks a text's article as it would be after an edit. It proves nothing, and the live issue never sees it.
func (d *Desk) checkAside(ctx context.Context, text *board.Text, edited string) (*board.Text, error) {
	files := source.Overlay{}
	d.mutex.Lock()
	for name, typed := range d.drafts {
		files[d.live.Path(name)] = []byte(typed.Text)
	}
	d.mutex.Unlock()
	files[text.Name] = []byte(edited)
	options := d.options.Reading
	options.Files = files
	ctx, _ = stipulation.NewBacklog(ctx, func() {}).Begin(ctx)
	document, err := article.LoadContext(ctx, text.Article, options)
	if err != nil {
		return nil, err
	}
	return board.Read(doc.Open((*doc.Sealed)(document)), source.New(text.Name, edited), options.Variant), nil
}

func (c boardCall) inUnits(edit board.Edit, err error) (board.Edit, error) {
	edit.Cursor = unitsBefore(edit.Apply(c.text), edit.Cursor)
	edit.Start, edit.End = unitsBefore(c.text, edit.Start), unitsBefore(c.text, edit.End)
	return edit, err
}

// unitsBefore converts an offset in bytes. One that is negative stays so.
func unitsBefore(text string, offset int) int {
	units := min(offset, 0)
	for _, char := range text[:max(offset, 0)] {
		units += utf16.RuneLen(char)
	}
	return units
}

// bytesBefore is the inverse of unitsBefore, and stays within the text.
func bytesBefore(text string, units int) int {
	for offset, char := range text {
		if units <= 0 {
			return offset
		}
		units -= utf16.RuneLen(char)
	}
	return len(text)
}
