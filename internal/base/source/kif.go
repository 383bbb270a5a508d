package source

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// HasKIFName reports whether a file is a Japanese record of shogi, by its name.
func HasKIFName(path string) bool { return HasExtension(path, ".kif", ".kifu", ".ki2", ".ki2u") }

// kifOpenings start the lines that no other kind of text has.
var kifOpenings = [...]string{
	"手数--", "手合割：", "先手：", "後手：", "下手：", "上手：", "先手の持駒", "後手の持駒", "下手の持駒", "上手の持駒", "開始日時：",
}

// IsKIF reports whether a text starts as a KIF or a KI2 file does.
func IsKIF(text string) bool {
	const mostHeaders = 60
	headers := 0
	for line := range strings.Lines(text[:min(len(text), judgedLength)]) {
		line = strings.TrimSpace(line)
		switch {
		case line == "" || line[0] == '#' || line[0] == '%':
		case slices.ContainsFunc(kifOpenings[:], func(opening string) bool { return strings.HasPrefix(line, opening) }):
			return true
		case headers < mostHeaders && line[0] != '[' && line[0] != '{' && strings.Contains(line, "："):
			headers++
		default:
			return isFirstKIFMove(line)
		}
	}
	return false
}

// isFirstKIFMove reports whether a line starts like "1 ７六歩(77)" or "▲７六歩".
func isFirstKIFMove(line string) bool {
	move := strings.TrimLeft(line, "1 ▲△☗☖")
	file, size := utf8.DecodeRuneInString(move)
	rank, _ := utf8.DecodeRuneInString(move[size:])
	return file >= '１' && file <= '９' && unicode.Is(unicode.Han, rank) && move != line
}

// pageOfKIF returns Shift-JIS if the bytes are a KIF file in it, which leaves nothing to guess; or else nil.
func pageOfKIF(raw []byte) *codePage {
	head := raw[:min(len(raw), sniffLength)]
	if utf8.Valid(raw) || !IsKIF(shiftJIS.decode(string(head))) {
		return nil
	}
	return shiftJIS
}
