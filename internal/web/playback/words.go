package playback

import (
	"strings"

	"github.com/boardpress/boardpress/diagram"
	"github.com/boardpress/boardpress/internal/style/language"
	"github.com/boardpress/boardpress/rules"
)

// words name the board's controls.
type words struct {
	Board   string `json:"board"`
	Start   string `json:"start"`
	Back    string `json:"back"`
	Forward string `json:"forward"`
	End     string `json:"end"`
	Leave   string `json:"leave"`
	Instead string `json:"instead"`
	Flip    string `json:"flip"`
	Share   string `json:"share"`
	Copied  string `json:"copied"`
	Close   string `json:"close"`
	View    string `json:"view"`
	umpire  string // the view that hides nothing
}

func wordsOf(tag string) words {
	switch base, _, _ := strings.Cut(strings.ToLower(tag), "-"); base {
	case "de":
		return words{"Brett", "Anfang", "Zug zurück", "Zug vor", "Ende der Variante", "Variante verlassen", "Stattdessen",
			"Brett drehen", "Link zu diesem Zug kopieren", "Link kopiert", "Brett schließen", "Ansicht", "Alle Steine"}
	case "fr":
		return words{"Échiquier", "Début", "Coup précédent", "Coup suivant", "Fin de la variante", "Quitter la variante", "Ou bien",
			"Tourner l’échiquier", "Copier le lien vers ce coup", "Lien copié", "Fermer l’échiquier", "Vue", "Toutes les pièces"}
	case "it":
		return words{"Scacchiera", "Inizio", "Mossa precedente", "Mossa successiva", "Fine della variante", "Esci dalla variante", "Oppure",
			"Gira la scacchiera", "Copia il link a questa mossa", "Link copiato", "Chiudi la scacchiera", "Vista", "Tutti i pezzi"}
	}
	return words{"Board", "Start", "Previous move", "Next move", "End of the line", "Leave the side line", "Instead",
		"Flip the board", "Copy a link to this move", "Link copied", "Close the board", "View", "All the men"}
}

func viewNames(tag string, views []diagram.View) []string {
	sees := language.WordsOf(tag).Sees
	all := map[diagram.View]string{
		diagram.FullView: wordsOf(tag).umpire, diagram.WhiteView: sees[rules.White], diagram.BlackView: sees[rules.Black],
	}
	names := make([]string, len(views))
	for i, view := range views {
		names[i] = all[view]
	}
	return names
}
