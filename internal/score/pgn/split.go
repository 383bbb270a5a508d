package pgn

import (
	"errors"
	"io"
	"strings"
	"unicode/utf8"

	"github.com/boardpress/boardpress/internal/base/source"
)

const chunkBytes = 64 << 10

// chunk is a run of whole games.
type chunk struct {
	file       *source.File
	tagFollows bool
	tooLong    bool // it is only the start of a game that is over the limit
}

// splitter cuts a stream into chunks without reading its moves.
type splitter struct {
	name         string
	from         io.Reader
	buffer       []byte
	text         string // read and not yet handed out
	line, column int    // where text starts
	err          error  // that ended the stream
}

// next returns the stream's error, or io.EOF, after the last chunk.
func (s *splitter) next() (chunk, error) {
	for {
		s.fill()
		if s.err != nil && (s.text == "" || !errors.Is(s.err, io.EOF)) {
			return chunk{}, s.err
		}
		if errors.Is(s.err, io.EOF) {
			return chunk{file: s.take(len(s.text))}, nil
		}
		if cut := lastCut(s.text); cut > 0 && !source.IsKIF(s.text) {
			tagFollows := s.text[cut] == '['
			return chunk{tagFollows: tagFollows, file: s.take(cut)}, nil
		}
		if len(s.text) > maxGameBytes {
			return s.skipGame(), nil
		}
	}
}

// fill reads more: as much again as is waiting, so that a long game is not
// searched for its end too often.
func (s *splitter) fill() {
	if s.err != nil {
		return
	}
	if size := max(chunkBytes, min(len(s.text), maxGameBytes/4)); len(s.buffer) != size {
		s.buffer = make([]byte, size)
	}
	n, err := io.ReadFull(s.from, s.buffer)
	s.err = err
	if errors.Is(err, io.ErrUnexpectedEOF) {
		s.err = io.EOF
	}
	var text strings.Builder
	text.Grow(len(s.text) + n)
	text.WriteString(s.text)
	text.Write(s.buffer[:n])
	s.text = text.String()
}

func (s *splitter) take(length int) *source.File {
	text := s.text[:length]
	f := source.Fragment(s.name, text, s.line, s.column)
	if last := strings.LastIndexByte(text, '\n'); last >= 0 {
		s.line, s.column, text = s.line+strings.Count(text, "\n"), 1, text[last+1:]
	}
	s.column += utf8.RuneCountInString(text)
	s.text = s.text[length:]
	return f
}

// skipGame passes a game that is over the limit.
func (s *splitter) skipGame() chunk {
	const overlap = 256 // holds a tag that a read has cut in two
	c := chunk{tooLong: true, file: s.take(len(s.text) - overlap)}
	for {
		at, found := nextGame(s.text, 0)
		if found || s.err != nil {
			s.take(at)
			return c
		}
		s.take(max(len(s.text)-overlap, 0))
		s.fill()
	}
}

// lastCut returns the last offset at which a game certainly starts, or 0.
func lastCut(text string) (cut int) {
	moved, tagged := false, false
	for at := 0; at < len(text); {
		switch c := text[at]; {
		case c == '{':
			at, _ = commentEnd(text, at)
		case c == ';' || atEscape(text, at):
			at = lineEnd(text, at)
		case c == '[' && atTag(text, at):
			if moved {
				cut = at
			}
			_, at, _ = readTag(text, at)
			moved, tagged = false, true
		case c == '\n' && moved && startsBareGame(text, at+1, tagged):
			at++
			cut, moved, tagged = at, false, false
		default:
			moved = moved || c-'0' < 10 || c == '*'
			for at++; moved && at < len(text) && !structural[text[at]]; {
				at++
			}
		}
	}
	return cut
}

var structural = [256]bool{'{': true, ';': true, '[': true, '\n': true}

// startsBareGame reports whether a line opens with move 1 after a result or,
// among games without tags, after a blank line.
func startsBareGame(text string, at int, tagged bool) bool {
	if rest := text[at:]; !strings.HasPrefix(rest, "1.") && !strings.HasPrefix(rest, "1 ") || len(rest) < 4 || rest[2] == '.' {
		return false
	}
	space := spaceBefore(text, at)
	before := text[:at-len(space)]
	for _, result := range [...]string{"1-0", "0-1", "1/2-1/2", "*"} {
		if strings.HasSuffix(before, result) {
			return true
		}
	}
	return !tagged && hasBlankLine(space) && !strings.HasSuffix(before, "}") && !strings.HasSuffix(before, "(")
}
