package pgn

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/boardpress/boardpress/internal/base/diag"
	"github.com/boardpress/boardpress/internal/base/source"
	"github.com/boardpress/boardpress/internal/score/spelling"
	"github.com/boardpress/boardpress/rules"
)

// kifHead is what the lines before a game's moves say about its start.
type kifHead struct {
	handicap  Tag
	ranks     []string // of its diagram, in FEN
	diagram   source.Span
	hands     [2]string
	turn      rules.Side
	turnGiven bool
	played    int // the moves before the diagram
	comments  []spelling.Token
	faulty    bool
}

const movesHeading = "手数--"

// kifTags has the headers that PGN has a tag for. The first to be given is taken.
var kifTags = [...]struct{ name, keys string }{
	{"White", "先手 下手"}, {"Black", "後手 上手"}, {"Event", "棋戦 表題 作品名"}, {"Site", "場所"},
	{"Date", "開始日時 対局日"}, {"Opening", "戦型"}, {"Source", "出典 発表誌 掲載"}, {"Composer", "作者"},
}

// handicaps has Gote's two back ranks in each.
var handicaps = [...]struct{ names, ranks string }{
	{"香落ち 左香落ち", "lnsgkgsn1/1r5b1"}, {"右香落ち", "1nsgkgsnl/1r5b1"}, {"角落ち", "lnsgkgsnl/1r7"},
	{"飛車落ち 飛落ち", "lnsgkgsnl/7b1"}, {"飛香落ち", "lnsgkgsn1/7b1"}, {"二枚落ち", "lnsgkgsnl/9"},
	{"三枚落ち", "lnsgkgsn1/9"}, {"四枚落ち", "1nsgkgsn1/9"}, {"五枚落ち 右五枚落ち", "2sgkgsn1/9"},
	{"左五枚落ち", "1nsgkgs2/9"}, {"六枚落ち", "2sgkgs2/9"}, {"左七枚落ち", "2sgkg3/9"},
	{"右七枚落ち", "3gkgs2/9"}, {"八枚落ち", "3gkg3/9"}, {"十枚落ち", "4k4/9"},
}

// cutHeader parts "先手：name".
func cutHeader(line string) (key, value string, ok bool) {
	at := strings.IndexAny(line, "：:")
	if at <= 0 || line[0] == '*' || line[0]-'0' < 10 || strings.ContainsAny(line[:at], "(▲△") {
		return "", "", false
	}
	_, size := utf8.DecodeRuneInString(line[at:])
	return strings.TrimSpace(line[:at]), strings.TrimSpace(line[at+size:]), true
}

// readHead reads the lines before the moves into tags, and reports whether the start is known.
func (k *kifReader) readHead() bool {
	for span, ok := k.peekLine(); ok; span, ok = k.peekLine() {
		text := k.file.Slice(span)
		key, value, isHeader := cutHeader(text)
		side, namesSide := sideNamedIn(text)
		switch {
		case k.isAside(span), strings.HasPrefix(text, "+--"), strings.Trim(text, "１２３４５６７８９ ") == "", text == "盤面回転", text == "盤面反転":
		case strings.HasPrefix(text, movesHeading):
			k.at = span.End
			return k.settleStart()
		case text[0] == '*':
			k.head.comments = append(k.head.comments, spelling.Token{Kind: spelling.Comment, Span: span, Text: text})
		case text[0] == '|':
			k.rank(span)
		case strings.HasPrefix(text, "手数＝"):
			k.head.played = leadingNumber(strings.TrimPrefix(text, "手数＝"))
		case namesSide && text[len("先手"):] == "番":
			k.head.turn, k.head.turnGiven = side, true
		case isHeader && key != "変化":
			k.header(key, Tag{Value: value, Span: source.Span{Start: span.End - len(value), End: span.End}})
		default:
			return k.settleStart()
		}
		k.at = span.End
	}
	return k.settleStart()
}

func (k *kifReader) header(key string, tag Tag) {
	side, namesSide := sideNamedIn(key)
	known := slices.IndexFunc(kifTags[:], func(t struct{ name, keys string }) bool { return slices.Contains(strings.Fields(t.keys), key) })
	switch {
	case key == "手合割":
		k.head.handicap = tag
		return
	case namesSide && strings.HasSuffix(key, "駒"):
		k.hand(side, tag)
		return
	case tag.Value == "":
		return
	case len(k.tags) >= maxTags:
		k.report(diag.At(k.file, tag.Span, diag.Limit, "a game may have at most %d headers", maxTags))
		return
	case known >= 0 && findTag(k.tags, kifTags[known].name).Name == "":
		tag.Name = kifTags[known].name
	default:
		tag.Name, tag.Value = "Header"+strconv.Itoa(len(k.tags)+1), key+"："+tag.Value
	}
	if date := tag.Value; tag.Name == "Date" && len(date) >= len("2000/12/30") && date[4] == '/' && date[7] == '/' {
		tag.Value = strings.ReplaceAll(date[:len("2000/12/30")], "/", ".")
	}
	k.tags = append(k.tags, tag)
}

func (k *kifReader) badStart(span source.Span, format string, args ...any) {
	k.report(diag.At(k.file, span, diag.BadPosition, format, args...))
	k.head.faulty = true
}

// hand reads "飛二　角　歩十七".
func (k *kifReader) hand(side rules.Side, tag Tag) {
	for rest := strings.TrimPrefix(tag.Value, "なし"); rest != ""; rest = strings.TrimSpace(rest) {
		var letter string
		letter, rest = spelling.KanjiMan(rest)
		if len(letter) != 1 {
			k.badStart(tag.Span, "this is not a list of men in hand, such as 角　歩三")
			return
		}
		count := 0
		if after, ten := strings.CutPrefix(rest, "十"); ten {
			count, rest = 10, after
		}
		if numeral, size := utf8.DecodeRuneInString(rest); spelling.KanjiNumber(numeral) > 0 {
			count, rest = count+spelling.KanjiNumber(numeral), rest[size:]
		}
		k.head.hands[side] += strings.Repeat(letterOf(letter, side), max(count, 1))
	}
}

func letterOf(letter string, side rules.Side) string {
	if side == rules.Black {
		return strings.ToLower(letter)
	}
	return letter
}

// rank reads "|v香v桂 ・ ・ 玉 ・ ・ ・ ・|一", in which v marks Gote's men.
func (k *kifReader) rank(span source.Span) {
	rest, _, _ := strings.Cut(k.file.Slice(span)[1:], "|")
	rank, empty := "", 0
	for rest = strings.TrimSpace(rest); rest != ""; rest = strings.TrimSpace(rest) {
		if after, isEmpty := strings.CutPrefix(rest, "・"); isEmpty {
			rest, empty = after, empty+1
			continue
		}
		side := rules.White
		if rest[0] == 'v' || rest[0] == 'V' {
			side = rules.Black
		}
		var letter string
		letter, rest = spelling.KanjiMan(strings.TrimLeft(rest, "vV^"))
		if letter == "" {
			k.badStart(span, "this rank of the diagram has something that is neither a man nor ・")
			return
		}
		rank, empty = rank+countOf(empty)+letterOf(letter, side), 0
	}
	k.head.ranks = append(k.head.ranks, rank+countOf(empty))
	k.head.diagram = source.Span{Start: cmp.Or(k.head.diagram.Start, span.Start), End: span.End}
}

func countOf(empty int) string {
	if empty == 0 {
		return ""
	}
	return strconv.Itoa(empty)
}

// settleStart gives the game its Variant and FEN tags.
func (k *kifReader) settleStart() bool {
	const miniRanks = 5
	h, variant := &k.head, "Shogi"
	name := h.handicap.Value
	odds := slices.IndexFunc(handicaps[:], func(h struct{ names, ranks string }) bool {
		return slices.Contains(strings.Fields(h.names), strings.TrimSuffix(name, "ち")+"ち")
	})
	isMini := slices.Contains([]string{"五々将棋", "五五将棋", "5五将棋", "５五将棋"}, name)
	if isMini || len(h.ranks) == miniRanks && (name == "" || name == "その他") {
		variant = "Minishogi"
	}
	if odds >= 0 && !h.turnGiven {
		h.turn = rules.Black
	}
	board, span := strings.Join(h.ranks, "/"), h.diagram
	switch {
	case board != "":
	case odds >= 0:
		board, span = handicaps[odds].ranks+"/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL", h.handicap.Span
	case name != "" && name != "平手" && !isMini:
		k.badStart(h.handicap.Span, "the start called %s is not known; give a diagram of it", name)
	}
	k.tags = append(k.tags, Tag{Name: "Variant", Value: variant})
	if board != "" && !h.faulty {
		k.tags = append(k.tags, Tag{"FEN", board + "[" + h.hands[0] + h.hands[1] + "] " + "wb"[h.turn:h.turn+1] + " - - 0 1", span})
	}
	return !h.faulty
}
