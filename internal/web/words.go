package web

import "strings"

// words are those that only a site or a book needs.
type words struct {
	contents, article, cover         string
	previous, next, onward, download string
	solution, toDiagram              string
	picture, table, adverts, draft   string

	// A page reference loses the words of page, and has in for those of onPage. Bars part the phrases.
	onPage, page, in string
	above, below     string
}

// wordsOf returns a language's words, or the English ones.
func wordsOf(tag string) words {
	switch base, _, _ := strings.Cut(tag, "-"); base {
	case "de":
		return words{
			contents: "Inhalt", article: "Artikel", cover: "Titelseite",
			previous: "Zurück", next: "Weiter", onward: "Weitere Artikel", download: "Herunterladen",
			solution: "Lösung", toDiagram: "Zum Diagramm", picture: "Bild", table: "Tabelle", adverts: "Anzeigen", draft: "Entwurf",
			onPage: "auf Seite|auf den Seiten|auf S.", page: "Seite|Seiten|S.", in: "unter",
			above: "oben", below: "unten",
		}
	case "fr":
		return words{
			contents: "Sommaire", article: "Article", cover: "Couverture",
			previous: "Précédent", next: "Suivant", onward: "Autres articles", download: "Télécharger",
			solution: "Solution", toDiagram: "Voir le diagramme", picture: "Image", table: "Tableau", adverts: "Annonces", draft: "Brouillon",
			onPage: "à la page|aux pages|en page|en pages", page: "la page|les pages|page|pages|p.|pp.", in: "dans",
			above: "ci-dessus", below: "ci-dessous",
		}
	case "it":
		return words{
			contents: "Sommario", article: "Articolo", cover: "Copertina",
			previous: "Precedente", next: "Successivo", onward: "Altri articoli", download: "Scarica",
			solution: "Soluzione", toDiagram: "Al diagramma", picture: "Immagine", table: "Tabella", adverts: "Annunci", draft: "Bozza",
			onPage: "a pagina|alla pagina|alle pagine|a pag.|a p.", page: "pagina|pagine|pag.|p.|pp.", in: "in",
			above: "sopra", below: "sotto",
		}
	}
	return words{
		contents: "Contents", article: "Article", cover: "Cover",
		previous: "Previous", next: "Next", onward: "More articles", download: "Download",
		solution: "Solution", toDiagram: "To the diagram", picture: "Picture", table: "Table", adverts: "Advertisements", draft: "Draft",
		onPage: "on page|on pages|on p.|on pp.|on p", page: "page|pages|p.|pp.", in: "in",
		above: "above", below: "below",
	}
}
