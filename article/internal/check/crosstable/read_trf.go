package crosstable

import (
	"errors"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/boardpress/boardpress/article/internal/check/crosstable/cells"
	"github.com/boardpress/boardpress/internal/base/diag"
	"github.com/boardpress/boardpress/internal/base/source"
	"github.com/boardpress/boardpress/internal/doc"
)

// trfReader reads FIDE's Tournament Report Format, in which each line opens with a code of three characters.
type trfReader struct {
	Sheet
	points  map[string]int // in halves, by JaVaFo's name for the kind of result
	unruled []unruledLine
	teams   map[int]string // by number
}

// looksLikeTRF wants a player's line, and a second sign, since a table may number its rows 001.
func looksLikeTRF(text string) bool {
	hasPlayer, hasMore := false, false
	for line := range strings.Lines(text) {
		line = strings.TrimSpace(line)
		isPlayer := strings.HasPrefix(line, "001 ")
		hasMore = hasMore || isPlayer && hasPlayer
		hasPlayer = hasPlayer || isPlayer
	}
	return hasMore || hasPlayer && strings.HasPrefix(strings.TrimSpace(text), "012")
}

func readTRF(text string) (Sheet, error) {
	r := trfReader{points: map[string]int{}, teams: map[int]string{}}
	lines := cells.Lines(text)
	for _, line := range lines {
		if code, _ := trfRecord(line); code == "001" {
			r.player(line)
		}
	}
	if len(r.Players) == 0 && len(r.Faults) == 0 {
		return Sheet{}, errors.New("a TRF file has a line that starts with 001 for each player, and this has none")
	}
	hasNewTeams := slices.ContainsFunc(lines, func(line cells.Cell) bool { return strings.HasPrefix(line.Text, "310 ") })
	for _, line := range lines {
		if code, _ := trfRecord(line); code == "310" || code == "013" && !hasNewTeams {
			r.team(line)
		}
	}
	for _, line := range lines {
		r.header(line)
	}
	played := r.dropByesToCome()
	if played == 0 && len(r.Faults) == 0 {
		return Sheet{}, errors.New("it lists the players, but no round has been paired; export it again after a round")
	}
	boards := r.boards()
	for _, line := range lines {
		r.unplayedMatches(line, played, boards)
	}
	r.checkUnruled(played)
	r.score()
	return r.Sheet, nil
}

func trfRecord(line cells.Cell) (code, rest string) {
	code, rest, _ = strings.Cut(line.Text, " ")
	return strings.ToUpper(code), strings.TrimSpace(rest)
}

// header reads a line about the whole event. Those on arbiters, dates and pairing have no bearing on a table.
func (r *trfReader) header(line cells.Cell) {
	switch code, rest := trfRecord(line); code {
	case "012":
		r.Event = rest
	case "042":
		r.Date = rest
	case "092", "192":
		if kind := strings.ToLower(rest); strings.Contains(kind, "swiss") || strings.Contains(kind, "dutch") {
			r.System = doc.Swiss
		} else if strings.Contains(kind, "robin") {
			r.System = doc.AllPlayAll
		}
	case "142", "XXR":
		r.Rounds = max(wholeNumber(rest), 0)
	case "162", "XXS":
		r.pointsOf(line, rest)
	case "BBW", "BBD", "BBL", "BBU":
		r.pointsOf(line, code[2:]+rest)
	case "240":
		r.byes(line, strings.Fields(rest))
	case "299":
		r.Report(line.Span, diag.DoubtfulResult, "the points that this line awards or takes away are not counted: the table is made from the games")
	}
}

var trfPoints = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`([A-Za-z]+)[ =]*([\d.,]+)`) })

// pointsOf reads what results are worth: "W 3.0    D 1.0", or "WW=3 PAB=1".
func (r *trfReader) pointsOf(line cells.Cell, text string) {
	kinds := map[string]string{"WW": "W", "BW": "W", "WD": "D", "BD": "D", "WL": "L", "BL": "L", "P": "PAB", "U": "PAB"}
	for _, match := range trfPoints().FindAllStringSubmatch(text, -1) {
		kind := strings.ToUpper(match[1])
		if same, ok := kinds[kind]; ok {
			kind = same
		}
		if halves, ok := figureInHalves(match[2]); ok {
			r.points[kind] = halves
		} else {
			r.Report(line.Span, diag.DoubtfulResult, "%.40s is not applied: points are counted in wholes and halves", match[0])
		}
	}
}

// score applies the points that the file states, or else those that its totals show.
func (r *trfReader) score() {
	if len(r.points) == 0 {
		inferScoring(&r.Sheet)
		return
	}
	scoring := Scoring{Win: 2, Draw: 1}
	for kind, worth := range map[string]*int{"W": &scoring.Win, "D": &scoring.Draw, "L": &scoring.Loss} {
		if halves, ok := r.points[kind]; ok {
			*worth = halves
		}
	}
	bye := 2
	if halves, ok := r.points["PAB"]; ok && halves != scoring.Win {
		bye = map[int]int{scoring.Draw: 1}[halves]
	}
	applyScoring(&r.Sheet, scoring, bye)
}

// byes reads "H 003  026  047": the kind, the round, and who had it, unless their own lines say.
func (r *trfReader) byes(line cells.Cell, fields []string) {
	if len(fields) < 3 || len(r.Teams) > 0 {
		return
	}
	account, ok := trfAccount("", "", fields[0])
	account.Round, account.Span = wholeNumber(fields[1]), line.Span
	for _, number := range fields[2:] {
		p := r.numbered(number, line.Span)
		if ok && p != nil && account.Round > 0 && !slices.ContainsFunc(p.Accounts, func(a Account) bool { return a.Round == account.Round }) {
			p.Accounts = append(p.Accounts, account)
		}
	}
}

// dropByesToCome takes out those that are booked for rounds not yet paired, and returns the last round that is.
func (r *trfReader) dropByesToCome() (played int) {
	for _, p := range r.Players {
		for _, a := range p.Accounts {
			if a.Opponent != 0 {
				played = max(played, a.Round)
			}
		}
	}
	for i := range r.Players {
		r.Players[i].dropAccounts(func(a Account) bool { return a.Round > played })
	}
	return played
}

// dropAccounts forgets the total too if they score, since some programs count them in it and some do not.
func (p *Player) dropAccounts(drop func(Account) bool) {
	p.Accounts = slices.DeleteFunc(p.Accounts, func(a Account) bool {
		if drop(a) && (a.Halves > 0 || a.Unstated) {
			p.Total = Total{}
		}
		return drop(a)
	})
}

// numbered returns the player who has a number, or nil. It reports a number that nobody has, unless that is 0.
func (r *trfReader) numbered(text string, at source.Span) *Player {
	number := wholeNumber(text)
	if i := slices.IndexFunc(r.Players, func(p Player) bool { return p.Number == number }); i >= 0 {
		return &r.Players[i]
	}
	if number != 0 {
		r.Report(at, diag.UnreadableResult, "no player's line has the number %.20s", text)
	}
	return nil
}

// columnsOf counts from 0, and gives spaces beyond the end of a line that has been trimmed.
func columnsOf(line []rune, from, to int) string {
	to = max(from, to)
	inside := line[min(from, len(line)):min(to, len(line))]
	return string(inside) + strings.Repeat(" ", to-from-len(inside))
}

// wholeNumber gives 0 for blank text, and -1 for anything else that is no number.
func wholeNumber(text string) int {
	if text = strings.TrimSpace(text); text == "" {
		return 0
	}
	number, err := strconv.ParseUint(text, 10, 30)
	if err != nil {
		return -1
	}
	return int(number)
}
