package index

import (
	"strings"
	"testing"
)

func listed(text string, isByline bool) string {
	var all []string
	for _, n := range namesIn(text, isByline) {
		all = append(all, n.String())
	}
	return strings.Join(all, " | ")
}

func TestNamesAreListedBySurname(t *testing.T) {
	for typed, want := range map[string]string{
		"Paul Morphy": "Morphy, Paul", "Morphy, Paul": "Morphy, Paul", "Morphy": "Morphy", "Carlsen,M": "Carlsen, M",
		"J.R.Capablanca": "Capablanca, J. R.", "Y. Averbakh": "Averbakh, Y.", "Yu. Averbakh": "Averbakh, Yu.", "J.-P. Boyer": "Boyer, J.-P.",
		"Blackburne J H": "Blackburne J H", "Blackburne JH": "Blackburne JH", "MORPHY Paul": "MORPHY, Paul", "Paul MORPHY": "MORPHY, Paul",
		"GM Judit Polgár (2735)": "Polgár, Judit", "Dr. S. Tarrasch": "Tarrasch, S.", "Sir George Thomas": "Thomas, George", "Carlsen, Magnus 2882": "Carlsen, Magnus",
		"Loek van Wely": "Wely, Loek van", "van Wely, Loek": "Wely, Loek van", "Van Wely, Loek": "Van Wely, Loek",
		"Harold van der Heijden": "Heijden, Harold van der", "Louis de La Bourdonnais": "La Bourdonnais, Louis de", "Al Horowitz": "Horowitz, Al",
		"Vachier Lagrave, Maxime": "Vachier Lagrave, Maxime", "Maxime Vachier-Lagrave": "Vachier-Lagrave, Maxime", "Vallejo Pons, Francisco Jose": "Vallejo Pons, Francisco Jose",
		"Edward Winter Jr.": "Winter, Edward, Jr.", "Edward Winter, Jr.": "Winter, Edward, Jr.", "Winter Jr., Edward": "Winter, Edward, Jr.", "Xie, Jun": "Xie, Jun",
		"Duke of Brunswick and Count Isouard": "Brunswick, Duke of | Isouard, Count", "Steinitz, W. / Chigorin, M.": "Steinitz, W. | Chigorin, M.",
		"Tassilo von Heydebrand und der Lasa": "Lasa, Tassilo von Heydebrand und der", "Bird, Blackburne, Zukertort": "Bird | Blackburne | Zukertort",
		"Stockfish 16": "Stockfish 16", "The World": "The World", "N.N.": "N. N.", "Player A": "Player A", "?": "", "GM": "", ", ,": "", "Jr.": "Jr.",
	} {
		if got := listed(typed, false); got != want {
			t.Errorf("%q is listed as %q, want %q", typed, got, want)
		}
	}
}

func TestBylinesMayNameSeveral(t *testing.T) {
	for typed, want := range map[string]string{
		"J. Kling & B. Horwitz": "Kling, J. | Horwitz, B.", "V. and M. Platov": "Platov, V. | Platov, M.", "Kohtz und Kockelkorn": "Kohtz | Kockelkorn",
		"Sam Loyd, Otto Wurzburg": "Loyd, Sam | Wurzburg, Otto", "Loyd, Sam; Wurzburg, Otto": "Loyd, Sam | Wurzburg, Otto",
		"Loyd, Sam, Wurzburg, Otto": "Loyd, Sam | Wurzburg, Otto", "A. Troitzky, L. Kubbel and H. Rinck": "Troitzky, A. | Kubbel, L. | Rinck, H.",
		"F. Saavedra (after G. Barbier)": "Saavedra, F.", "F. Saavedra, after G. Barbier": "Saavedra, F.", "T. R. Dawson, London": "Dawson, T. R.",
		"Notes by Emanuel Lasker": "Lasker, Emanuel", "von Siegbert Tarrasch": "Tarrasch, Siegbert", "von Holzhausen, Walther": "Holzhausen, Walther von",
		"From, Martin": "From, Martin", "Martin From": "From, Martin", "Van der Heijden, Harold": "Van der Heijden, Harold", "Morphy - Anderssen": "Morphy | Anderssen",
	} {
		if got := listed(typed, true); got != want {
			t.Errorf("%q is listed as %q, want %q", typed, got, want)
		}
	}
}

func FuzzNames(f *testing.F) {
	for _, seed := range []string{"V. and M. Platov", "de la, Jr, und der", "A B, C; D/E (F", "von y GM 1234 ,", "J. Smith, London, Jr."} {
		f.Add(seed, true)
	}
	f.Fuzz(func(t *testing.T, text string, isByline bool) {
		for _, n := range namesIn(text, isByline) {
			if n.String() == "" {
				t.Errorf("%q gives an empty name", text)
			}
		}
	})
}
