package preview

import (
	"fmt"
	"hash/crc32"
	"slices"

	"github.com/boardpress/boardpress/cmd/boardpress/internal/report"
	"github.com/boardpress/boardpress/internal/base/diag"
)

// faultsListed bounds the list; a longer one helps nobody and stalls the browser.
const faultsListed = 500

// Fault is a diagnostic as the browser is told of it.
type Fault struct {
	// Key stays the same while the text round the fault is edited.
	Key      string        `json:"key"`
	Severity diag.Severity `json:"severity"`
	Code     diag.Code     `json:"code"`
	Message  string        `json:"message"`
	Place
	EndLine   int    `json:"endLine"`
	EndColumn int    `json:"endColumn"`
	Path      string `json:"place"` // the place, as check prints it
	Where     string `json:"where"` // the same, more briefly

	Before string `json:"before"`
	Fault  string `json:"fault"`
	After  string `json:"after"`
	// Advice is the hints, and then the offers of the first fixes.
	Advice []string `json:"advice"`
	Fixes  []Fix    `json:"fixes"`
}

// Fix is a repair, and the words in which it is offered.
type Fix struct {
	diag.Fix
	Offer string `json:"offer"`
}

func (live *Issue) describe(list []diag.Diagnostic, texts map[string]text) []Fault {
	faults := make([]Fault, len(list))
	alike := map[uint32]int{}
	for i, d := range list {
		name, line := live.Name(d.File), diag.ExcerptOf(d)
		kind := crc32.ChecksumIEEE([]byte(name + string(d.Code) + line.Fault))
		alike[kind]++
		faults[i] = Fault{
			Key: fmt.Sprintf("%x-%d", kind, alike[kind]), Severity: d.Severity, Code: d.Code, Message: live.WithNames(d.Message),
			Place: Place{name, d.Line, d.Column, texts[name].version}, EndLine: d.EndLine, EndColumn: d.EndColumn,
			Path: report.Place(d.File, d.Line, d.Column), Where: report.Place(name, d.Line, d.Column),
			Before: line.Before, Fault: line.Fault, After: line.After, Advice: report.Advice(d), Fixes: make([]Fix, len(d.Fixes)),
		}
		for j, fix := range d.Fixes {
			faults[i].Fixes[j] = Fix{fix, report.Offer(d, j)}
		}
	}
	return faults
}

// broughtUp moves the faults of the last pages to where they stand in a later
// edition, so that they do not leave the list at every keystroke.
func (live *Issue) broughtUp(faults []Fault, e *Edition) []Fault {
	faults = slices.Clone(faults)
	for i, f := range faults {
		if version := e.texts[f.File].version; version != f.Version {
			start := live.carry(f.Place, e)
			end := live.carry(Place{f.File, f.EndLine, f.EndColumn, f.Version}, e)
			f.Line, f.Column, f.Version, f.EndLine, f.EndColumn, f.Fixes = start.Line, start.Column, version, end.Line, end.Column, []Fix{}
			faults[i] = f
		}
	}
	return faults
}

// gravest cuts a list to faultsListed. It keeps the order, and never a note in place of an error.
func gravest(faults []Fault, count map[diag.Severity]int) []Fault {
	room, left := map[diag.Severity]int{}, faultsListed
	for _, severity := range []diag.Severity{diag.Error, diag.Warning, diag.Note} {
		room[severity] = min(count[severity], left)
		left -= room[severity]
	}
	return only(faults, func(f Fault) bool {
		room[f.Severity]--
		return room[f.Severity] >= 0
	})
}

func only(faults []Fault, keep func(Fault) bool) []Fault {
	kept := []Fault{}
	for _, f := range faults {
		if keep(f) {
			kept = append(kept, f)
		}
	}
	return kept
}
