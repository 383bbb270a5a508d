// Package testenv finds what some tests need from outside the repository, and
// skips those tests where it is missing.
package testenv

import (
	"os"
	"os/exec"
	"path/filepath"
	"testing"
)

// Root returns the folder that holds go.mod.
func Root(tb testing.TB) string {
	tb.Helper()
	dir, err := os.Getwd()
	if err != nil {
		tb.Fatal(err)
	}
	for {
		if _, err := os.Stat(filepath.Join(dir, "go.mod")); err == nil {
			return dir
		}
		parent := filepath.Dir(dir)
		if parent == dir {
			tb.Fatal("no go.mod above the test's folder")
		}
		dir = parent
	}
}

// Shared returns the path of a file or folder in the test data that lies
// beside the repository, in ../shared.
func Shared(tb testing.TB, name string) string {
	tb.Helper()
	shared := filepath.Join(Root(tb), "..", "shared")
	if _, err := os.Stat(filepath.Join(shared, "vectors")); err != nil {
		tb.Skip("needs the test data in ../shared")
	}
	return filepath.Join(shared, filepath.FromSlash(name))
}

// Program returns the path of the first of the named programs that is installed.
func Program(tb testing.TB, names ...string) string {
	tb.Helper()
	for _, name := range names {
		// Debian keeps pgn-extract in /usr/games, which is not on every PATH.
		for _, candidate := range []string{name, "/usr/games/" + name} {
			if path, err := exec.LookPath(candidate); err == nil {
				return path
			}
		}
	}
	tb.Skipf("needs one of the programs %v", names)
	return ""
}

// NodeFile returns the path of a file of an npm package that .ci/run installs,
// such as "axe-core/axe.min.js".
func NodeFile(tb testing.TB, name string) string {
	tb.Helper()
	path := filepath.Join(Root(tb), ".ci", "node_modules", filepath.FromSlash(name))
	if _, err := os.Stat(path); err != nil {
		tb.Skipf("needs %s: run npm ci in .ci", name)
	}
	return path
}
