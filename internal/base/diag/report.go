package diag

// Report is all that checking found. The public packages alias these types,
// so their fields are promises.
type Report struct {
	Games        []Game        `json:"games"`
	Diagnostics  []Diagnostic  `json:"diagnostics"`
	Moves        Moves         `json:"moves"`
	Explanations []Explanation `json:"explanations,omitempty"`
	Standings    []Standings   `json:"standings,omitempty"`
}

// Status is the verdict on a game's main line.
type Status string

// The statuses.
const (
	OK        Status = "ok"
	Illegal   Status = "illegal"
	Unchecked Status = "unchecked"
)

// Game sums up one main line. For an illegal one, Plies and FEN stand before
// the bad move.
type Game struct {
	File    string `json:"file"`
	Index   int    `json:"index"` // from 1 in each file
	Variant string `json:"variant"`
	Status  Status `json:"status"`
	Plies   int    `json:"plies"`
	FEN     string `json:"fen"`
	// Line is where the game starts, and Found says that no block opened it.
	Line  int  `json:"line"`
	Found bool `json:"found,omitempty"`
}

// Moves counts written moves. A move is checked only if it was replayed.
type Moves struct {
	Checked   int `json:"checked"`
	Unchecked int `json:"unchecked"`
}

// Explanation says where a run of moves was anchored, or why it was not checked.
type Explanation struct {
	File    string `json:"file"`
	Line    int    `json:"line"`
	Column  int    `json:"column"`
	Text    string `json:"text"` // the run as written
	Checked bool   `json:"checked"`
	Reason  string `json:"reason"` // "instead of 7 Nf3-d4 in the main line"
}

// Standings are one table of results, with all its rows in order of place.
type Standings struct {
	File string     `json:"file"`
	Line int        `json:"line"`
	Rows []Standing `json:"rows"`
}

// Standing is a player or a team. Those who are level have the same Place.
type Standing struct {
	Place     int       `json:"place"`
	Name      string    `json:"name"`
	Points    float64   `json:"points"`
	TieBreaks []float64 `json:"tie-breaks"` // in the order asked for
}

// Merge appends more to r.
func Merge(r *Report, more Report) {
	r.Games = append(r.Games, more.Games...)
	r.Diagnostics = append(r.Diagnostics, more.Diagnostics...)
	r.Explanations = append(r.Explanations, more.Explanations...)
	r.Standings = append(r.Standings, more.Standings...)
	r.Moves.Checked += more.Moves.Checked
	r.Moves.Unchecked += more.Moves.Unchecked
}
