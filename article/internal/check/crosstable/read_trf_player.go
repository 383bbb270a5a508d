package crosstable

import (
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode/utf8"

	"github.com/boardpress/boardpress/article/internal/check/crosstable/cells"
	"github.com/boardpress/boardpress/internal/base/diag"
	"github.com/boardpress/boardpress/internal/base/source"
	"github.com/boardpress/boardpress/internal/doc"
)

// The columns of a player's line, from 0.
const (
	trfNameStart  = 14
	trfNameEnd    = 47
	trfPointsEnd  = 84
	trfRoundStart = 89
	trfRoundWidth = 10
)

// trfPlayer is the fields of a player's line.
type trfPlayer struct {
	number, title, name, rating, federation, points, place string
	rounds                                                 []trfRound
}

type trfRound struct {
	opponent, colour, result string
	span                     source.Span
}

var (
	// What follows the name: rating, federation, id, date of birth, points, rank and rounds.
	trfRuled = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`^ ([ \d]{4}) (.{3}) .{11} .{10} ([ \d.,]{4}) ([ \d]{4})((?:  [ \d]{4} . .)*) *$`)
	})
	trfUnruled = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`^001\s+(\d+)\s+(?:[mwf]?\s*(W?[GIFC]M)\s+|[mwf]\s+(?:(w?[gmfc])\s+)?)?(.+?)(?:\s+(\d{3,4}|0))?(?:\s+([A-Z]{3}))?(?:\s+\d+)?(?:\s+[\d/.-]{8,10})?` +
			`\s+(\d+[.,]\d+)(?:\s+(\d+))?((?:\s+\d+\s+[-wbWB]\s+\S)*)$`)
	})
	trfDecimal = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\s\d+[.,]\d+(?:\s|$)`) })
)

func (r *trfReader) player(line cells.Cell) {
	fields, isRuled := ruledPlayer(line)
	ok := isRuled
	if !ok {
		fields, ok = unruledPlayer(line)
	}
	p := Player{
		Number: wholeNumber(fields.number), Name: source.OneLine(fields.name), Title: fullTitle(fields.title),
		Rating: max(wholeNumber(fields.rating), 0), Federation: strings.TrimSpace(fields.federation), Span: line.Span,
	}
	switch {
	case !ok:
		r.Report(line.Span, diag.UnreadableResult,
			"this player's line is out of TRF's columns, which have the points at 81-84 and a round in every ten from 92; export the file again, and keep its spaces")
	case p.Number <= 0 || p.Name == "":
		r.Report(line.Span, diag.UnreadableResult, "a player's line needs a number in columns 5-8 and a name from column 15")
	case len(r.Players) > maxPlayers: // one too many is enough for the limit to be reported
	case slices.ContainsFunc(r.Players, func(q Player) bool { return q.Number == p.Number }):
		r.Report(line.Span, diag.UnreadableResult, "an earlier player has the number %d too; a file holds one tournament", p.Number)
	default:
		p.Total, p.Accounts = r.total(fields.points, line.Span), r.accounts(fields.rounds)
		p.Place = max(wholeNumber(fields.place), 0)
		if !isRuled {
			r.unruled = append(r.unruled, unruledLine{line.Span, len(fields.rounds)})
		}
		r.Players = append(r.Players, p)
	}
}

// ruledPlayer reads a line by its columns. Programs pad a name by characters,
// by bytes or not at all, so what follows it may be shifted; the points show by how much.
func ruledPlayer(line cells.Cell) (trfPlayer, bool) {
	columns := []rune(line.Text)
	name := columnsOf(columns, trfNameStart, trfNameEnd)
	shifts := []int{0, utf8.RuneCountInString(name) - len(name)}
	if all := trfDecimal().FindAllStringIndex(line.Text, -1); all != nil {
		end := utf8.RuneCountInString(strings.TrimSpace(line.Text[:all[len(all)-1][1]]))
		shifts = []int{end - trfPointsEnd, 0}
	}
	for _, shift := range shifts {
		nameEnd := trfNameEnd + shift
		if nameEnd <= trfNameStart || columnsOf(columns, 8, 9)+columnsOf(columns, trfNameStart-1, trfNameStart) != "  " {
			continue
		}
		match := trfRuled().FindStringSubmatch(columnsOf(columns, nameEnd, max(len(columns), trfRoundStart+shift)+trfRoundWidth))
		if match == nil || shift != shifts[0] && strings.TrimSpace(match[3]+match[5]) == "" {
			continue
		}
		p := trfPlayer{columnsOf(columns, 4, 8), columnsOf(columns, 10, 13), columnsOf(columns, trfNameStart, nameEnd), match[1], match[2], match[3], match[4], nil}
		at := line.Span.Start + len(string(columns[:min(trfRoundStart+shift, len(columns))]))
		for round := range slices.Chunk([]rune(match[5]), trfRoundWidth) {
			text := string(round)
			span := source.Span{Start: at + len(text) - len(strings.TrimLeft(text, " ")), End: at + len(strings.TrimRight(text, " "))}
			p.rounds = append(p.rounds, trfRound{string(round[2:6]), string(round[7]), string(round[9]), span})
			at += len(text)
		}
		return p, true
	}
	return trfPlayer{}, false
}

// unruledPlayer reads a line whose spaces have been lost or changed.
func unruledPlayer(line cells.Cell) (trfPlayer, bool) {
	match := trfUnruled().FindStringSubmatch(line.Text)
	if match == nil {
		return trfPlayer{}, false
	}
	p := trfPlayer{match[1], match[2] + match[3], match[4], match[5], match[6], match[7], match[8], nil}
	for round := range slices.Chunk(strings.Fields(match[9]), 3) {
		p.rounds = append(p.rounds, trfRound{round[0], round[1], round[2], line.Span})
	}
	return p, true
}

type unruledLine struct {
	span   source.Span
	rounds int
}

// checkUnruled refuses a line without columns if it skips a round, since nothing says which.
func (r *trfReader) checkUnruled(played int) {
	for _, line := range r.unruled {
		if line.rounds < played {
			r.Report(line.span, diag.UnreadableResult,
				"this line has lost TRF's columns and has %d of the %d rounds, so it is not clear which; write 0000 - Z for each that was missed", line.rounds, played)
		}
	}
}

func (r *trfReader) accounts(rounds []trfRound) (accounts []Account) {
	for i, round := range rounds {
		account, ok := trfAccount(round.opponent, round.colour, round.result)
		account.Round, account.Span = i+1, round.span
		switch {
		case !ok:
			r.Report(round.span, diag.UnreadableResult,
				"round %d is not a number, a colour and a result, as in 12 w 1; the results are 1 = 0, + -, W D L, and the byes H F U Z", i+1)
		case account.Opponent != 0 || strings.Trim(round.result, " -") != "":
			accounts = append(accounts, account)
		}
	}
	return accounts
}

func trfAccount(opponent, colour, result string) (Account, bool) {
	a := Account{Opponent: wholeNumber(opponent)}
	a.Colour = map[string]doc.Colour{"w": doc.WithWhite, "b": doc.WithBlack}[strings.ToLower(colour)]
	ok := a.Opponent >= 0 && (a.Colour != doc.NoColour || strings.Trim(colour, " -") == "")
	switch result = strings.ToUpper(result); result {
	case "1", "W", "+", "F":
		a.Halves = 2
	case "=", "D", "H", "½":
		a.Halves = 1
	case "0", "L", "-":
	case "U":
		a.Unstated = true
	case "Z", " ", "*", "?": // against an opponent, the game is not over
		a.Unstated = a.Opponent != 0
	default:
		ok = false
	}
	a.Forfeit = a.Opponent != 0 && strings.ContainsAny(result, "+-FH")
	if a.Opponent == 0 {
		a.Colour = doc.NoColour
	}
	return a, ok
}

// fullTitle spells out the short titles of FIDE's old lists.
func fullTitle(title string) string {
	title = strings.ToUpper(strings.TrimSpace(title))
	rest := strings.TrimPrefix(title, "W")
	if full, ok := map[string]string{"G": "GM", "M": "IM", "I": "IM", "F": "FM", "C": "CM"}[rest]; ok {
		return strings.TrimSuffix(title, rest) + full
	}
	return title
}
