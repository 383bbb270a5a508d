package crosstable

import (
	"errors"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/boardpress/boardpress/internal/base/syntax"
	"github.com/boardpress/boardpress/internal/doc"
)

// A typedLine is a result, or two names alone: those of a match whose boards follow.
type typedLine struct {
	Row
	isMatch  bool // it has no score, or one too large for a game
	hasGap   bool // a heading comes before it
	isTurned bool // it names a bye first, and its Result the player
}

// ReadLines reads results as an editor types them. The sheet's spans are those of the lines.
func ReadLines(body []syntax.Value, o Options) Sheet {
	sheet := Sheet{Stages: map[int]string{}}
	var lines []typedLine
	round, hasGap := 0, false
	for _, line := range body {
		if number, ok := ParseRound(line.Text); ok {
			round, hasGap = number, true
		} else if stage, ok := parseStage(line.Text); ok {
			if round == 0 {
				round = len(lines) // the most that the lines above can need
			}
			round, hasGap = round+1, true
			sheet.Stages[round] = stage
		} else if score, ok := parseSum(line.Text); !ok || !scoreLastMatch(lines, score) {
			typed := parseLine(line)
			typed.Round, typed.hasGap, hasGap = round, hasGap, false
			lines = append(lines, typed)
		}
	}
	isCup := o.System == doc.KnockOut || o.System == 0 && len(sheet.Stages) > 0
	if teams := teamsAmong(lines, isCup || o.Sides == OfTeams); len(teams) > 0 {
		sheet.addMatches(lines, teams, isCup || o.Sides == OfTeams)
	} else {
		sheet.addGames(lines)
	}
	sheet.liftRatings()
	return sheet
}

// parseStage reads the name of a round of a knock-out, in any language that is printed.
func parseStage(line string) (string, bool) {
	name := join(strings.Trim(line, "#:. \t"))
	folded := strings.ToLower(name)
	if _, _, hasTwoNames := splitNames(strings.Fields(strings.ReplaceAll(folded, "-final", "final"))); hasTwoNames && !strings.Contains(folded, "place") {
		return "", false
	}
	stem := strings.TrimRight(folded, "seiy0123456789 ")
	return name, strings.HasSuffix(stem, "final") || slices.Contains(
		[]string{"last", "round of", "preliminary round", "third plac", "third-plac", "spiel um platz", "terzo posto"}, stem)
}

// parseSum reads the line under the boards of a match: "3½-2½", or "Total 3½-2½".
func parseSum(line string) (Outcome, bool) {
	words := strings.Fields(line)
	if len(words) > 1 && isSumRow(words[0]) {
		words = words[1:]
	}
	return matchScore(join(words...))
}

// scoreLastMatch gives a score to the match whose boards are above it. It reports false if there is none, or it has another.
func scoreLastMatch(lines []typedLine, score Outcome) bool {
	for i, line := range slices.Backward(lines) {
		if !line.isMatch {
			continue
		}
		hasBoards := i < len(lines)-1
		if line.Unstated && hasBoards {
			lines[i].Outcome = score
		}
		return hasBoards && lines[i].Outcome == score
	}
	return false
}

func parseLine(line syntax.Value) typedLine {
	result, err := Parse(line.Text)
	words := wordsOfLine(line.Text)
	typed := typedLine{Row: Row{Result: result, Span: line.Span, Err: err}, isTurned: len(words) > 0 && isBye(words[0])}
	if err == nil {
		return typed
	}
	match, matchErr := parsePairing(words, ParseScore)
	if matchErr == nil {
		typed.Result, typed.isMatch = match, true
	} else if white, black, ok := splitNames(words); ok && !slices.ContainsFunc(words, looksLikeScore) {
		typed.Result, typed.isMatch = Result{White: white, Black: black, Outcome: Outcome{Unstated: true}}, true
	}
	return typed
}

func looksLikeScore(word string) bool {
	return strings.ContainsFunc(word, unicode.IsNumber) && strings.ContainsFunc(word, isScoreDash)
}

// teamsAmong returns the names that meet in matches. If those play single games as
// often, the lines are of players, and what looked like a match is a slip.
func teamsAmong(lines []typedLine, isSure bool) map[string]bool {
	teams, matches, strayGames := map[string]bool{}, 0, 0
	for i := range lines {
		line := &lines[i]
		if line.isMatch && line.Unstated { // then a board must follow
			line.isMatch = i+1 < len(lines) && lines[i+1].Err == nil && !lines[i+1].hasGap
		}
		if line.isMatch {
			teams[strings.ToLower(line.White)], teams[strings.ToLower(line.Black)] = true, true
			matches++
		}
	}
	var open *typedLine
	for i, line := range lines {
		if line.isMatch {
			open = &lines[i]
		} else if line.isPlayedGame() && !line.isBoardOf(open, teams) {
			strayGames++
		}
	}
	if strayGames >= matches && !isSure {
		return nil
	}
	return teams
}

func (l typedLine) isPlayedGame() bool {
	return l.Err == nil && l.Black != "" && !l.Forfeit && !l.Unstated
}

// isBoardOf reports whether a line belongs to the match above it: it names no team, or is a game of the same two.
func (l typedLine) isBoardOf(match *typedLine, teams map[string]bool) bool {
	if match == nil || l.hasGap || l.Round != match.Round {
		return false
	}
	white, black := strings.ToLower(withoutBoardNumber(l.White)), strings.ToLower(l.Black)
	sides := []string{strings.ToLower(match.White), strings.ToLower(match.Black)}
	if slices.Contains(sides, white) && slices.Contains(sides, black) && white != black {
		return true
	}
	return !teams[white] && !teams[black] && (l.Black != "" || !l.Unstated)
}

func (s *Sheet) addGames(lines []typedLine) {
	for _, line := range lines {
		s.Rows = append(s.Rows, line.Row)
	}
}

func (s *Sheet) addMatches(lines []typedLine, teams map[string]bool, mayBeOneGame bool) {
	var open *typedLine
	for i, line := range lines {
		switch {
		case !line.isMatch && line.isBoardOf(open, teams):
			line.White, line.NoColours = withoutBoardNumber(line.White), true
			if line.isTurned {
				line.Teams[0] = open.Black
			}
			match := &s.Matches[len(s.Matches)-1]
			match.Boards = append(match.Boards, line.Row)
			continue
		case !line.isMatch && line.isPlayedGame() && !mayBeOneGame:
			line.Err = errors.New("this is the result of one game, but the other lines are matches; `teams: true` allows it")
			fallthrough
		case !line.isMatch && line.Err != nil:
			s.Rows = append(s.Rows, line.Row)
			continue
		}
		s.Matches = append(s.Matches, Match{Teams: [2]string{line.White, line.Black}, Round: line.Round, Outcome: line.Outcome, Span: line.Span})
		if open = nil; line.isMatch {
			open = &lines[i]
		}
	}
}

func withoutBoardNumber(name string) string {
	number, rest, _ := strings.Cut(name, " ")
	if _, err := strconv.Atoi(strings.TrimRight(number, ".):")); err == nil && rest != "" {
		return rest
	}
	return name
}
