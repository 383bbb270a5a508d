// Package language holds what differs between the languages of prose: their
// quotation marks, and the few words that are printed unasked.
package language

import (
	"strconv"
	"strings"
)

// Words are the phrases that are printed though nobody typed them.
type Words struct {
	Solutions      string
	SolutionOnPage string // before a page number
	HeldOver       string
	Page           string // before a page number
	Round          string
	AnnotatedBy    string
	Analysis       string    // under a diagram of a side line
	Issue          string    // before an issue's number
	ToPlay         [2]string // White, Black
	Sees           [2]string
	MatesIn        [2]string // before a number

	// For crosstables.
	Player, Points, Place, Bye, Wins string
	Colours                          [2]string
	Team, Club, Rating, Federation   string
	MatchPoints, GamePoints          string
	Tally                            [4]string // played, won, drawn, lost
	Stages                           [3]string // the final, and the two rounds before it
	AndMore                          string    // with %d for how many rows are left out

	months   string
	afterDay string
}

// WordsOf returns a language's words, or the English ones.
func WordsOf(tag string) Words {
	switch base(tag) {
	case "de":
		return Words{
			Solutions: "Lösungen", SolutionOnPage: "Lösung auf Seite", HeldOver: "Lösung in einem späteren Heft",
			Page: "Seite", Round: "Runde", AnnotatedBy: "Anmerkungen:",
			Analysis: "Analysediagramm", Issue: "Heft", Sees: [2]string{"Was Weiß sieht", "Was Schwarz sieht"},
			ToPlay: [2]string{"Weiß am Zug", "Schwarz am Zug"}, MatesIn: [2]string{"Weiß setzt matt in", "Schwarz setzt matt in"},
			Player: "Name", Points: "Pkt.", Place: "Platz", Bye: "frei", Wins: "Siege", Colours: [2]string{"w", "s"},
			Team: "Mannschaft", Club: "Verein", Rating: "Elo", Federation: "Land", MatchPoints: "MP", GamePoints: "BP",
			Tally: [4]string{"Sp.", "S", "R", "N"}, Stages: [3]string{"Finale", "Halbfinale", "Viertelfinale"}, AndMore: "und %d weitere",
			months: "Januar Februar März April Mai Juni Juli August September Oktober November Dezember", afterDay: ".",
		}
	case "fr":
		return Words{
			Solutions: "Solutions", SolutionOnPage: "Solution page", HeldOver: "Solution dans un prochain numéro",
			Page: "page", Round: "ronde", AnnotatedBy: "commentaires de",
			Analysis: "Diagramme d’analyse", Issue: "numéro", Sees: [2]string{"Ce que voient les Blancs", "Ce que voient les Noirs"},
			ToPlay: [2]string{"Trait aux Blancs", "Trait aux Noirs"}, MatesIn: [2]string{"Les Blancs matent en", "Les Noirs matent en"},
			Player: "Nom", Points: "Pts", Place: "Place", Bye: "exempt", Wins: "Gains", Colours: [2]string{"b", "n"},
			Team: "Équipe", Club: "Club", Rating: "Elo", Federation: "Féd.", MatchPoints: "PM", GamePoints: "PP",
			Tally: [4]string{"J", "G", "N", "P"}, Stages: [3]string{"Finale", "Demi-finales", "Quarts de finale"}, AndMore: "et %d de plus",
			months: "janvier février mars avril mai juin juillet août septembre octobre novembre décembre",
		}
	case "it":
		return Words{
			Solutions: "Soluzioni", SolutionOnPage: "Soluzione a pagina", HeldOver: "Soluzione in un prossimo numero",
			Page: "pagina", Round: "turno", AnnotatedBy: "commenti di",
			Analysis: "Diagramma di analisi", Issue: "numero", Sees: [2]string{"Ciò che vede il Bianco", "Ciò che vede il Nero"},
			ToPlay: [2]string{"Muove il Bianco", "Muove il Nero"}, MatesIn: [2]string{"Il Bianco matta in", "Il Nero matta in"},
			Player: "Nome", Points: "Punti", Place: "Pos.", Bye: "riposo", Wins: "Vitt.", Colours: [2]string{"b", "n"},
			Team: "Squadra", Club: "Circolo", Rating: "Elo", Federation: "Fed.", MatchPoints: "PS", GamePoints: "PI",
			Tally: [4]string{"G", "V", "N", "P"}, Stages: [3]string{"Finale", "Semifinali", "Quarti di finale"}, AndMore: "e %d in più",
			months: "gennaio febbraio marzo aprile maggio giugno luglio agosto settembre ottobre novembre dicembre",
		}
	}
	return Words{
		Solutions: "Solutions", SolutionOnPage: "Solution on page", HeldOver: "Solution held over",
		Page: "page", Round: "round", AnnotatedBy: "notes by",
		Analysis: "Analysis diagram", Issue: "issue", Sees: [2]string{"White’s view", "Black’s view"},
		ToPlay: [2]string{"White to play", "Black to play"}, MatesIn: [2]string{"White mates in", "Black mates in"},
		Player: "Player", Points: "Pts", Place: "Place", Bye: "bye", Wins: "Wins", Colours: [2]string{"w", "b"},
		Team: "Team", Club: "Club", Rating: "Rtg", Federation: "Fed", MatchPoints: "MP", GamePoints: "GP",
		Tally: [4]string{"P", "W", "D", "L"}, Stages: [3]string{"Final", "Semi-finals", "Quarter-finals"}, AndMore: "and %d more",
		months: "January February March April May June July August September October November December",
	}
}

// Date prints as much as is known of a date in PGN's form, "1858.11.??". Any
// other text stays as it is.
func Date(tag, date string) string {
	parts := strings.Split(date, ".")
	if len(parts) != 3 || len(parts[0]) != 4 {
		return date
	}
	year, _ := strconv.Atoi(parts[0])
	month, _ := strconv.Atoi(parts[1])
	day, _ := strconv.Atoi(parts[2])
	if year <= 0 {
		return ""
	}
	if month < 1 || month > 12 {
		return parts[0]
	}
	words := WordsOf(tag)
	name := strings.Fields(words.months)[month-1]
	switch {
	case day < 1:
		return name + " " + parts[0]
	case tag == "en-US":
		return name + "\u00a0" + strconv.Itoa(day) + ", " + parts[0]
	}
	return strconv.Itoa(day) + words.afterDay + "\u00a0" + name + " " + parts[0]
}

func base(tag string) string {
	language, _, _ := strings.Cut(tag, "-")
	return language
}
