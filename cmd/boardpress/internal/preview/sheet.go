package preview

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"math"
	"net/url"
	"slices"
	"strings"

	"github.com/boardpress/boardpress/internal/base/source"
	"github.com/boardpress/boardpress/internal/draw/shape"
	"github.com/boardpress/boardpress/internal/pagemap"
)

// A sheet is one page for the browser. Its picture is apart from what lies on it,
// since an edit elsewhere changes line numbers and boards, and nothing to be seen.
type sheet struct {
	Layout  string `json:"layout"`
	Picture string `json:"picture"`       // a digest of SVG
	SVG     string `json:"svg,omitempty"` // unless the browser has it
	Words   []word `json:"words"`
	Blocks  []word `json:"blocks"`
	Moves   []move `json:"moves"`
	Links   []link `json:"links"`
	Marks   []mark `json:"marks"`
	// Holds are the starts of its lines, and then of its blocks, by which a view keeps to the same text.
	Holds []hold `json:"holds"`
}

// An area is x, y, width and height, in points.
type area [4]float64

// A spot is an area of the page with an index from 0.
type spot struct {
	Page int  `json:"page"`
	Area area `json:"area"`
}

type word struct {
	Area   area  `json:"area"`
	Place  Place `json:"place"`
	Length int   `json:"length"`
}

// A hold has the spot at which its place is found. That is elsewhere if much is printed for one place.
type hold struct {
	word
	Spot *spot `json:"spot"`
}

type move struct {
	Area  area   `json:"area"`
	Place Place  `json:"place"`
	Label string `json:"label"`
	Board int    `json:"board"`
}

// A link has a URL or a spot.
type link struct {
	Area  area   `json:"area"`
	Label string `json:"label"`
	URL   string `json:"url,omitempty"`
	To    *spot  `json:"to,omitempty"`
}

type mark struct {
	Area    area   `json:"area"`
	Key     string `json:"key"`
	Message string `json:"message"`
}

func areaOf(r shape.Rect) area {
	a := area{r.Min.X, r.Min.Y, r.Width(), r.Height()}
	for i := range a {
		a[i] = math.Round(a[i]*10) / 10
	}
	return a
}

func spotOf(s pagemap.Spot) *spot { return &spot{s.Page, areaOf(s.Area)} }

// sheetOf leaves out the picture if it is the one that the browser has.
func (live *Issue) sheetOf(p *pages, index int, has string) (*sheet, error) {
	var picture bytes.Buffer
	if err := p.where.WritePicture(&picture, index); err != nil {
		return nil, err
	}
	digest := sha256.Sum256(picture.Bytes())
	s := &sheet{Layout: p.id, Picture: hex.EncodeToString(digest[:12]), Words: []word{}, Blocks: []word{}, Moves: []move{}, Links: []link{}, Marks: []mark{}, Holds: []hold{}}
	if s.Picture != has {
		s.SVG = picture.String()
	}
	placeOf := func(at source.Place) Place {
		name := live.Name(at.File)
		return Place{name, at.Line, at.Column, p.edition.texts[name].version}
	}
	content := p.where.Sheet(index)
	for _, w := range content.Words {
		s.Words = append(s.Words, word{areaOf(w.Area), placeOf(w.Place), w.Length})
	}
	for _, b := range content.Blocks {
		s.Blocks = append(s.Blocks, word{areaOf(b.Area), placeOf(b.Place), 0})
	}
	var last pagemap.Typed
	for _, t := range slices.Concat(content.Words, content.Blocks) {
		if t.Area.Min.Y != last.Area.Min.Y {
			if at, found := p.where.Find(t.Place); found {
				s.Holds = append(s.Holds, hold{word{areaOf(t.Area), placeOf(t.Place), t.Length}, spotOf(at)})
			}
		}
		last = t
	}
	for _, m := range content.Moves {
		s.Moves = append(s.Moves, move{areaOf(m.Area), placeOf(m.Place), m.Text, m.Board})
	}
	for _, l := range content.Links {
		if id, within := strings.CutPrefix(l.Target, "#"); within {
			if to, found := p.where.FindID(id); found {
				s.Links = append(s.Links, link{Area: areaOf(l.Area), Label: l.Text, To: spotOf(to)})
			}
		} else if isOnTheWeb(l.Target) {
			s.Links = append(s.Links, link{Area: areaOf(l.Area), Label: l.Text, URL: l.Target})
		}
	}
	faults := p.marked()
	for _, m := range content.Marks {
		s.Marks = append(s.Marks, mark{areaOf(m.Area), faults[m.Fault].Key, faults[m.Fault].Message})
	}
	return s, nil
}

func isOnTheWeb(address string) bool {
	parsed, err := url.Parse(address)
	return err == nil && slices.Contains([]string{"http", "https", "mailto"}, parsed.Scheme)
}

// marked lists the faults as the layout numbers them.
func (p *pages) marked() []Fault { return slices.Concat(p.edition.faults, p.faults) }

// find returns where a place is printed, or else where a fault at it is marked, as one of issue.yaml is.
func (live *Issue) find(p *pages, place Place) *spot {
	at, found := p.where.Find(live.carry(place, p.edition))
	if !found {
		at, found = p.where.FindMark(slices.IndexFunc(p.marked(), func(f Fault) bool { return f.Place == place }))
	}
	if !found {
		return nil
	}
	return spotOf(at)
}
