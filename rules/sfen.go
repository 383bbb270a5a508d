package rules

import (
	"strconv"
	"strings"

	"github.com/boardpress/boardpress/rules/internal/fen"
)

// readFEN also reads SFEN, in the games that are written as shogi is.
func (v *Variant) readFEN(text string) (*fen.Record, error) {
	if v.traits.Shogi {
		text = fromSFEN(text)
	}
	return fen.Parse(text, v.spec.Dialect())
}

// fromSFEN turns "BOARD b S2p 31" into FEN, and leaves any other text as it is.
// In SFEN, b is the side in capitals, and the number counts single moves.
func fromSFEN(text string) string {
	fields := strings.Fields(strings.TrimPrefix(strings.TrimSpace(text), "sfen "))
	if len(fields) == 3 {
		fields = append(fields, "1")
	}
	if len(fields) != 4 || strings.Contains(fields[0], "[") {
		return text
	}
	turn := map[string]string{"b": "w", "w": "b"}[fields[1]]
	ply, err := strconv.Atoi(fields[3])
	hands, ok := spelledOut(fields[2])
	if turn == "" || err != nil || !ok {
		return text
	}
	return fields[0] + "[" + hands + "] " + turn + " - - 0 " + strconv.Itoa(max((ply+1)/2, 1))
}

// spelledOut turns S2p into Spp.
func spelledOut(hands string) (string, bool) {
	const most = 99
	var men strings.Builder
	count := 0
	for _, c := range strings.TrimPrefix(hands, "-") {
		if c >= '0' && c <= '9' {
			count = min(10*count+int(c-'0'), most)
			continue
		}
		men.WriteString(strings.Repeat(string(c), max(count, 1)))
		count = 0
	}
	return men.String(), strings.TrimRight(hands, "0123456789") == hands
}
