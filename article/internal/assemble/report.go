package assemble

import (
	"slices"

	"github.com/boardpress/boardpress/internal/base/diag"
)

// report gathers what was found: issue.yaml's faults, and then each article's.
func (a *assembly) report() diag.Report {
	a.reportUnlisted()
	a.holdGamesToTables()
	if a.options.ChecksFonts {
		a.reportMissingCharacters()
	}
	report := diag.Report{Games: []diag.Game{}, Diagnostics: allowing(a.faults, a.Issue.Allow)}
	for _, article := range a.articles {
		article.Report.Diagnostics = allowing(article.Report.Diagnostics, article.Allow)
		diag.Merge(&report, article.Report)
	}
	diag.Sort(report.Diagnostics)
	report.Diagnostics = withoutRepeats(report.Diagnostics)
	return report
}

// allowing drops the warnings and notes with the given codes. Errors stay.
func allowing(faults []diag.Diagnostic, allowed []diag.Code) []diag.Diagnostic {
	return slices.DeleteFunc(slices.Clone(faults), func(d diag.Diagnostic) bool {
		return d.Severity != diag.Error && slices.Contains(allowed, d.Code)
	})
}

// withoutRepeats reports a fault once, though several articles read its file.
func withoutRepeats(faults []diag.Diagnostic) []diag.Diagnostic {
	seen := map[string]bool{}
	kept := []diag.Diagnostic{}
	for _, d := range faults {
		if line := d.String(); !seen[line] {
			seen[line] = true
			kept = append(kept, d)
		}
	}
	return kept
}
