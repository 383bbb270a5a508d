package desk

import (
	"context"
	"slices"

	"github.com/boardpress/boardpress/cmd/boardpress/internal/preview"
	"github.com/boardpress/boardpress/internal/base/source"
)

// marks are what the check says of one file.
type marks struct {
	Faults    []preview.Fault `json:"faults"`
	Unchecked []uncheckedRun  `json:"unchecked"`
	// InIssue is false for a file that the issue does not use, and so is not checked.
	InIssue bool `json:"inIssue"`
	// First is the issue's first article that can be edited.
	First string `json:"first"`
}

type uncheckedRun struct {
	Line   int    `json:"line"`
	Column int    `json:"column"`
	Text   string `json:"text"`
	Reason string `json:"reason"`
}

func (d *Desk) marks(ctx context.Context, l look) (marks, error) {
	edition, err := d.live.Checked(ctx)
	if err != nil {
		return marks{}, err
	}
	path, issue := d.live.Path(l.Name), edition.Issue()
	m := marks{Faults: append([]preview.Fault{}, edition.Faults(l.Name)...), Unchecked: []uncheckedRun{}, InIssue: slices.Contains(issue.Files, path)}
	for _, run := range issue.Report.Explanations {
		if !run.Checked && run.File == path {
			m.Unchecked = append(m.Unchecked, uncheckedRun{run.Line, run.Column, run.Text, run.Reason})
		}
	}
	for _, a := range slices.Backward(issue.Articles) {
		if name, inside := d.folder.name(a.File); inside && !source.IsOffice(name) {
			m.First = name
		}
	}
	return m, nil
}
