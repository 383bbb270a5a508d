package language

// IndexWords are those of indexes, and of the pages that a volume gets unasked.
type IndexWords struct {
	Contents, Indexes string
	Empty             string
	Kinds             [5]string // by syntax.IndexKind
}

// IndexWordsOf returns a language's words, or the English ones.
func IndexWordsOf(tag string) IndexWords {
	switch base(tag) {
	case "de":
		return IndexWords{"Inhalt", "Register", "Dieses Register hat keine Einträge.", [5]string{"Spieler", "Eröffnungen", "Schachvarianten", "Autoren", "Komponisten"}}
	case "fr":
		return IndexWords{"Sommaire", "Index", "Cet index n’a aucune entrée.", [5]string{"Joueurs", "Ouvertures", "Variantes", "Auteurs", "Compositeurs"}}
	case "it":
		return IndexWords{"Sommario", "Indici", "Questo indice non ha voci.", [5]string{"Giocatori", "Aperture", "Varianti", "Autori", "Compositori"}}
	}
	return IndexWords{"Contents", "Indexes", "This index has no entries.", [5]string{"Players", "Openings", "Variants", "Authors", "Composers"}}
}
