package language

import "strings"

// SerialWords returns the words that stand before the numbers of a volume and an issue on a masthead.
func SerialWords(tag string) (volume, issue string) {
	switch base(strings.ToLower(tag)) {
	case "", "en":
		return "Volume", "Issue"
	case "de":
		return "Jahrgang", "Heft"
	case "es":
		return "Volumen", "Número"
	case "fr":
		return "Volume", "Numéro"
	case "it":
		return "Volume", "Numero"
	case "nl":
		return "Jaargang", "Nummer"
	case "ru":
		return "Том", "Выпуск"
	}
	return "Vol.", "No."
}
