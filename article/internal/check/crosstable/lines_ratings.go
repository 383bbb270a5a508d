package crosstable

import (
	"strconv"
	"strings"
	"unicode"

	"github.com/boardpress/boardpress/internal/base/naming"
)

// liftRatings makes a player of a name such as "GM Tal (2700 LAT)". A name
// that comes with several ratings may be several players, so it stays as typed.
func (s *Sheet) liftRatings() {
	var names []*string
	lists := [][]Row{s.Rows}
	for _, match := range s.Matches {
		lists = append(lists, match.Boards)
	}
	for _, rows := range lists {
		for i := range rows {
			names = append(names, &rows[i].White, &rows[i].Black)
		}
	}
	ratings, isAmbiguous := map[string]int{}, map[string]bool{}
	for _, name := range names {
		if p, ok := parseRatedName(*name); ok {
			earlier, known := ratings[p.Name]
			ratings[p.Name], isAmbiguous[p.Name] = p.Rating, isAmbiguous[p.Name] || known && earlier != p.Rating
		}
	}
	for _, name := range names {
		if p, ok := parseRatedName(*name); ok && !isAmbiguous[p.Name] {
			*name, s.Players = p.Name, append(s.Players, p)
		}
	}
}

func parseRatedName(text string) (p Player, ok bool) {
	name, inside, _ := strings.Cut(text, " (")
	inside, isClosed := strings.CutSuffix(inside, ")")
	for _, word := range strings.Fields(strings.ReplaceAll(inside, ",", " ")) {
		rating, err := strconv.Atoi(word)
		switch {
		case err == nil && p.Rating == 0 && rating > 0 && len(word) >= 3 && len(word) <= 4:
			p.Rating = rating
		case len(word) == 3 && p.Federation == "" && !strings.ContainsFunc(word, func(c rune) bool { return !unicode.IsUpper(c) }):
			p.Federation = word
		default:
			return Player{}, false
		}
	}
	p.Name = name
	if title, rest, _ := strings.Cut(name, " "); rest != "" && naming.IsTitle(title) {
		p.Title, p.Name = title, rest
	}
	return p, isClosed && p.Rating > 0
}
