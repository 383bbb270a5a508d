package doc

import "github.com/boardpress/boardpress/internal/draw/shape"

// Paper is a size that has a name. It is upright, and in points.
type Paper struct {
	Name          string
	Width, Height float64
}

// Papers lists the sizes that issue.yaml may name.
func Papers() []Paper {
	const mm = shape.Millimetre
	return []Paper{
		{"A3", 297 * mm, 420 * mm}, {"A4", 210 * mm, 297 * mm}, {"A5", 148 * mm, 210 * mm}, {"A6", 105 * mm, 148 * mm},
		{"B4", 250 * mm, 353 * mm}, {"B5", 176 * mm, 250 * mm},
		{"Letter", 612, 792}, {"Half Letter", 396, 612}, {"Legal", 612, 1008}, {"Tabloid", 792, 1224},
	}
}

// Language is one that may be given by name, as well as by its tag.
type Language struct {
	Tag   string
	Names string // parted by commas, the usual English one first
}

// Languages lists those that are known by name.
func Languages() []Language {
	return []Language{
		{"en", "English"}, {"en-GB", "British English, British"}, {"en-US", "American English, American"},
		{"cs", "Czech, čeština"}, {"da", "Danish, dansk"}, {"nl", "Dutch, Nederlands"}, {"fi", "Finnish, suomi"},
		{"fr", "French, français, francais"}, {"de", "German, Deutsch"}, {"is", "Icelandic, íslenska"}, {"it", "Italian, italiano"},
		{"no", "Norwegian, norsk"}, {"nb", "Norwegian Bokmål, bokmål"}, {"nn", "Norwegian Nynorsk, nynorsk"},
		{"pl", "Polish, polski"}, {"pt", "Portuguese, português"}, {"ru", "Russian, русский"},
		{"es", "Spanish, español"}, {"sv", "Swedish, svenska"},
	}
}
