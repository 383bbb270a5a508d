package testenv

import (
	"os"
	"strings"
	"testing"
)

// EachRow runs a test on each row of a table, by its first column.
func EachRow(t *testing.T, file string, test func(t *testing.T, row map[string]string)) {
	t.Helper()
	data, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	lines := strings.Split(strings.TrimRight(string(data), "\n"), "\n")
	columns := strings.Split(lines[0], "\t")
	for _, line := range lines[1:] {
		row := map[string]string{}
		for i, cell := range strings.Split(line, "\t") {
			row[columns[i]] = cell
		}
		t.Run(row["id"], func(t *testing.T) { test(t, row) })
	}
}
