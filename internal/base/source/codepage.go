package source

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	xencoding "golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/japanese"
	"golang.org/x/text/encoding/simplifiedchinese"
	"golang.org/x/text/encoding/traditionalchinese"
)

// A codePage is an encoding from before Unicode.
type codePage struct {
	name, aliases string
	table         xencoding.Encoding
	// languages are those that it is guessed for. With none, it must be named.
	languages string
	// rarity is how many bits of evidence it needs to draw level with Windows-1252.
	rarity float64
}

const (
	westernLanguages  = "en de fr es it pt nl sv da nb fi is ca et"
	centralLanguages  = "pl cs sk hu hr sl ro"
	cyrillicLanguages = "ru uk be bg sr mk"
)

var codePages = [...]codePage{
	{"windows-1252", "iso-8859-1 latin-1 western", charmap.Windows1252, westernLanguages, 0},
	{"windows-1250", "", charmap.Windows1250, centralLanguages, 7},
	{"windows-1251", "", charmap.Windows1251, cyrillicLanguages, 8},
	{"windows-1253", "", charmap.Windows1253, "el", 12},
	{"windows-1254", "iso-8859-9 latin-5", charmap.Windows1254, "tr", 10},
	{"windows-1257", "", charmap.Windows1257, "lt lv et", 11},
	{"iso-8859-2", "latin-2", charmap.ISO8859_2, centralLanguages, 10},
	{"iso-8859-4", "latin-4", charmap.ISO8859_4, "", 0},
	{"iso-8859-5", "", charmap.ISO8859_5, cyrillicLanguages, 15},
	{"iso-8859-7", "", charmap.ISO8859_7, "el", 14},
	{"iso-8859-13", "latin-7", charmap.ISO8859_13, "", 0},
	{"iso-8859-15", "latin-9", charmap.ISO8859_15, "", 0},
	{"iso-8859-16", "latin-10", charmap.ISO8859_16, "", 0},
	{"koi8-r", "koi8", charmap.KOI8R, "ru", 12},
	{"koi8-u", "", charmap.KOI8U, "uk", 13},
	{"cp437", "", charmap.CodePage437, "", 0},
	{"cp850", "", charmap.CodePage850, westernLanguages, 13},
	{"cp852", "", charmap.CodePage852, centralLanguages, 16},
	{"cp866", "", charmap.CodePage866, "ru", 13},
	{"macintosh", "mac-roman", charmap.Macintosh, westernLanguages, 15},
	{"gbk", "gb2312 gb18030 cp936", simplifiedchinese.GB18030, "zh_CN zh_TW", 10},
	{"big5", "cp950", traditionalchinese.Big5, "zh_TW", 11},
	{"shift_jis", "sjis cp932 windows-31j", japanese.ShiftJIS, "", 0},
}

var western, shiftJIS = &codePages[0], &codePages[len(codePages)-1]

// Encoding is the code page that a user has named. It applies only to text
// that is not UTF-8 or UTF-16. The zero value leaves the code page to be guessed.
type Encoding struct{ page *codePage }

// ParseEncoding reads a name such as windows-1250, cp1250 or 1250. The names of
// Unicode's encodings, and "", give the zero value: those are always recognised.
func ParseEncoding(name string) (Encoding, error) {
	folded := foldName(name)
	if slices.Contains([]string{"utf8", "utf16", "utf16le", "utf16be"}, folded) || name == "" {
		return Encoding{}, nil
	}
	for i := range codePages {
		page := &codePages[i]
		if slices.ContainsFunc(strings.Fields(page.name+" "+page.aliases), func(own string) bool { return foldName(own) == folded }) {
			return Encoding{page}, nil
		}
	}
	return Encoding{}, fmt.Errorf("no encoding is called %q; the names are %s", name, strings.Join(EncodingNames(), ", "))
}

// EncodingNames lists the usual name of each encoding.
func EncodingNames() []string {
	names := []string{"utf-8"}
	for i := range codePages {
		names = append(names, codePages[i].name)
	}
	return names
}

func foldName(name string) string {
	name = strings.Join(strings.FieldsFunc(strings.ToLower(name), func(c rune) bool { return !unicode.IsLetter(c) && !unicode.IsDigit(c) }), "")
	for _, maker := range []string{"windows", "win", "cp", "ibm", "dos", "iso"} {
		name = strings.TrimPrefix(name, maker)
	}
	return name
}

// isChinese reports whether a character may take several bytes.
func (p *codePage) isChinese() bool {
	_, oneByte := p.table.(*charmap.Charmap)
	return !oneByte
}

// character reads one that does not start with an ASCII byte.
func (p *codePage) character(raw []byte) (rune, int) {
	if table, oneByte := p.table.(*charmap.Charmap); oneByte {
		return table.DecodeByte(raw[0]), 1
	}
	decoder := p.table.NewDecoder()
	var text [2 * utf8.UTFMax]byte
	for _, size := range [...]int{2, 4, 1} {
		n, used, _ := decoder.Transform(text[:], raw[:min(size, len(raw))], true) // a fault gives RuneError
		if r, length := utf8.DecodeRune(text[:n]); used == size && length == n && r != utf8.RuneError {
			return r, size
		}
	}
	return utf8.RuneError, 1
}

func (p *codePage) decode(raw string) string {
	text, _ := p.table.NewDecoder().String(raw) // a fault gives RuneError
	return text
}

func (p *codePage) encode(out []byte, text string) ([]byte, error) {
	raw, err := p.table.NewEncoder().String(text)
	if err != nil {
		return nil, fmt.Errorf("%q cannot be written in %s", text, p.name)
	}
	return append(out, raw...), nil
}
