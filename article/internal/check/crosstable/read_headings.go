package crosstable

import (
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"

	"github.com/boardpress/boardpress/internal/base/naming"
)

// role is what a column holds.
type role uint8

const (
	unheaded role = iota
	unknownRole
	otherRole  // known, and of no use: dates, ids and the like
	figureRole // a count or a tie-break
	placeRole  // a rank or a starting number
	nameRole
	forenameRole
	titleRole
	ratingRole
	federationRole
	teamRole
	totalRole
	matchPointsRole
	gamePointsRole
	roundRole
	boardRole
	resultRole
	numberedRole // a round of a Swiss, or an opponent in a grid
)

// party is whose a column is, in a list of pairings.
type party uint8

const (
	neither party = iota
	whiteParty
	blackParty
	homeParty
	awayParty
)

// heading is what the top of a column says.
type heading struct {
	role   role
	party  party
	number int
	isRank bool // of a placeRole: it is no starting number
}

// headingWords are in English, German, French, Spanish, Italian, Portuguese, Dutch,
// the Scandinavian languages, Polish, Czech, Hungarian and Russian, as foldHeading gives them.
var headingWords = sync.OnceValue(func() map[string]heading {
	words := map[string]heading{}
	for h, list := range map[heading]string{
		{role: placeRole}: "# № no nr n num number sno snr startno startnr stnr tnr mnr seed ном номер",
		{role: placeRole, isRank: true}: "rk rank ranking pos position place pl rg rang platz plaats clt clas " +
			"puesto posto posicion lugar plass plac miejsce msc por poradi hely место",
		{role: nameRole}: "name names player players playername fullname surname lastname familyname username user competitor entrant participant spieler teilnehmer nachname " +
			"nom joueur nomprenom nombre jugador apellido apellidos nome giocatore cognome jogador naam speler navn namn spiller spelare nazwisko nazwiskoimie zawodnik " +
			"jmeno hrac nev имя игрок участник фио фамилия",
		{role: forenameRole}:    "forename firstname givenname vorname prenom voornaam imie",
		{role: titleRole}:       "title tit ti titel titre titulo titolo tytul titul звание",
		{role: ratingRole}:      "rating rtg rtng rat elo fideelo fiderating rtgi rtgn irtg nrtg eloi elon grade grading ecf uscf dwz twz nwz рейтинг рейт",
		{role: federationRole}:  "fed fede federation federacion country nat nation land pays pais paese kraj фед федерация страна",
		{role: teamRole}:        "team teams teamname club clubcity school verein vereinort mannschaft equipe equipo equipa squadra circolo ploeg lag klub klubb druzyna druzstvo csapat команда клуб",
		{role: totalRole}:       "pts pt points point total totalpoints totalscore tot score punkte pkt pkte summe puntos ptos punti pontos punten totaal totale poeng poang punkty body pont очки",
		{role: matchPointsRole}: "mp matchpoints matchpts mpkt manpkt mannschaftspunkte matchpunten",
		{role: gamePointsRole}:  "gp bp gamepoints gamepts boardpoints bpkt brtpkt brettpunkte bordpunten",
		{role: roundRole}:       "round rounds rd rnd r runde ronde ronda rodada turno rond runda kolo fordulo тур раунд",
		{role: boardRole}:       "board bo bd brd table brett br tisch echiquier ech mesa tablero tabuleiro scacchiera bord szachownica sachovnice доска стол",
		{role: resultRole}: "result results res outcome ergebnis erg resultat resultado risultato ris uitslag wynik vysledek eredmeny " +
			"результат рез",
		{role: otherRole}:   "date datum fecha data id fideid ecfcode code pkz sex age born birthyear year geb geburt jahrgang",
		{role: figureRole}:  "tb wtg bh buchholz buch sb sonnebornberger perf rp tpr performance games played play pld p w d l won draw drawn lost wins draws losses for against diff",
		{party: whiteParty}: "white red weiss blanc blancs blancas bianco bianchi brancas wit hvit hvid vit biale bily bile vilagos белые",
		{party: blackParty}: "black schwarz noir noirs negras nero neri pretas zwart svart sort czarne cerny cerne sotet черные",
		{party: homeParty}:  "home heim heimmannschaft domicile local casa thuis hjemme hemma gospodarze domaci хозяева player1 team1",
		{party: awayParty}:  "away visitors gast gastmannschaft exterieur visiteur visitante ospite uit borte borta goscie hoste гости player2 team2",
	} {
		for word := range strings.FieldsSeq(list) {
			words[foldHeading(word)] = h
		}
	}
	return words
})

// foldHeading drops case, accents, spaces and stops.
func foldHeading(text string) string {
	return strings.Map(func(c rune) rune {
		if unicode.IsLetter(c) && c != 'º' || unicode.IsDigit(c) || c == '#' || c == '№' {
			return c
		}
		return -1
	}, naming.Plain(text))
}

var numberedHeading = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^(\D*)(\d{1,3})(\D*)$`) })

// headingOf reads one such as "Elo", "White Elo", "Elo (Black)", "7" or "7.Rd".
func headingOf(text string) heading {
	const longest = 60
	if len(text) > longest {
		return heading{role: unknownRole}
	}
	folded, words := foldHeading(text), headingWords()
	if folded == "" {
		return heading{}
	}
	if h, known := words[folded]; known {
		return h
	}
	if match := numberedHeading().FindStringSubmatch(folded); match != nil {
		switch word := match[1] + match[3]; {
		case word == "" && !strings.ContainsAny(strings.TrimRight(text, "."), "-–:/,.½"), words[word].role == roundRole:
			return heading{role: numberedRole, number: wholeNumber(match[2])}
		case words[word].role == otherRole, words[word].role == figureRole:
			return words[word]
		}
	}
	for cut := range folded {
		first, second := words[folded[:cut]], words[folded[cut:]]
		if first.party == neither {
			first, second = second, first
		}
		if first.party != neither && second.role > figureRole {
			return heading{role: second.role, party: first.party}
		}
	}
	return heading{role: unknownRole}
}

// headings are those of a table's columns.
type headings []heading

// all returns the columns that have a role, whoever's they are.
func (hs headings) all(r role) (columns []int) {
	for i, h := range hs {
		if h.role == r {
			columns = append(columns, i)
		}
	}
	return columns
}

// first returns the first column that has a role, or -1.
func (hs headings) first(r role) int {
	return slices.IndexFunc(hs, func(h heading) bool { return h.role == r })
}

// of returns the column of a party that has one of some roles, or -1.
func (hs headings) of(p party, roles ...role) int {
	return slices.IndexFunc(hs, func(h heading) bool { return h.party == p && slices.Contains(roles, h.role) })
}

func (hs headings) known() (count int) {
	for _, h := range hs {
		if h.role > unknownRole || h.party != neither {
			count++
		}
	}
	return count
}

// isSpare reports whether a column has no heading, and so may belong to a neighbour.
func (hs headings) isSpare(column int) bool {
	return column >= 0 && (column >= len(hs) || hs[column] == heading{})
}

// isTitle also knows the rarer ones that results sites give, which among typed words could be initials.
func isTitle(text string) bool {
	text = strings.ToUpper(text)
	return naming.IsTitle(text) || slices.Contains(strings.Fields("LM AGM AIM AFM ACM MI MF"), text)
}
