package report

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/boardpress/boardpress/internal/base/diag"
)

// jsonPrinter writes one object. Games go out as they come; the other lists
// wait their turn in spools.
type jsonPrinter struct {
	out                                  *bufio.Writer
	games                                int
	diagnostics, explanations, standings spool
}

func (p *jsonPrinter) add(r diag.Report) {
	for _, g := range r.Games {
		if p.games == 0 {
			fmt.Fprint(p.out, `{"games": [`)
		}
		writeItem(p.out, &p.games, g)
	}
	for _, d := range r.Diagnostics {
		if d.Fixes == nil {
			d.Fixes = []diag.Fix{}
		}
		writeItem(&p.diagnostics, &p.diagnostics.items, d)
	}
	for _, e := range r.Explanations {
		writeItem(&p.explanations, &p.explanations.items, e)
	}
	for _, s := range r.Standings {
		writeItem(&p.standings, &p.standings.items, s)
	}
}

func writeItem[T diag.Game | diag.Diagnostic | diag.Explanation | diag.Standings](w io.Writer, count *int, item T) {
	separator := ",\n  "
	if *count == 0 {
		separator = "\n  "
	}
	*count++
	text, _ := json.Marshal(item) // these types hold only strings, numbers and lists
	fmt.Fprintf(w, "%s%s", separator, text)
}

func (p *jsonPrinter) end(t Totals) error {
	if p.games == 0 {
		fmt.Fprint(p.out, `{"games": [`)
	}
	fmt.Fprint(p.out, "],\n \"diagnostics\": [")
	err := p.diagnostics.drain(p.out)
	if p.explanations.items > 0 {
		fmt.Fprint(p.out, "],\n \"explanations\": [")
		err = errors.Join(err, p.explanations.drain(p.out))
	}
	if p.standings.items > 0 {
		fmt.Fprint(p.out, "],\n \"standings\": [")
		err = errors.Join(err, p.standings.drain(p.out))
	}
	fmt.Fprintf(p.out, "],\n \"moves\": {\"checked\": %d, \"unchecked\": %d}}\n", t.Moves.Checked, t.Moves.Unchecked)
	return err
}

const spoolMemory = 4 << 20

// A spool holds output in memory, and what is too much for that in a
// temporary file.
type spool struct {
	items  int
	recent bytes.Buffer
	older  *os.File
	err    error
}

func (s *spool) Write(p []byte) (int, error) {
	if s.recent.Len() > spoolMemory && s.err == nil {
		if s.older == nil {
			s.older, s.err = os.CreateTemp("", "boardpress-*.json")
		}
		if s.err == nil {
			_, s.err = s.recent.WriteTo(s.older)
		}
	}
	if s.err != nil {
		return 0, s.err
	}
	return s.recent.Write(p)
}

func (s *spool) drain(w io.Writer) error {
	if s.older != nil {
		defer os.Remove(s.older.Name())
		defer s.older.Close()
		if _, err := s.older.Seek(0, io.SeekStart); err != nil {
			return err
		}
		if _, err := io.Copy(w, s.older); err != nil {
			return err
		}
	}
	_, err := s.recent.WriteTo(w)
	return errors.Join(s.err, err)
}
