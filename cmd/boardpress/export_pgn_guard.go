package main

import (
	"fmt"
	"hash/crc32"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/boardpress/boardpress/internal/base/safefile"
	"github.com/boardpress/boardpress/internal/base/source"
	"github.com/boardpress/boardpress/internal/base/yamlfile"
)

// seal ends an exported file, as a line that PGN's readers pass over. Its
// checksum tells an export that nobody has changed, which alone may be replaced.
func seal(checksum uint32) string { return fmt.Sprintf("%% Exported by boardpress, %08x\n", checksum) }

func isUnchangedExport(path string, size int64) bool {
	file, err := os.Open(path)
	if err != nil {
		return false
	}
	defer file.Close()
	sum := crc32.NewIEEE()
	_, _ = io.CopyN(sum, file, size-int64(len(seal(0)))) // after a fault the seal will not match
	last, _ := io.ReadAll(file)
	return string(last) == seal(sum.Sum32())
}

// allowsPGN fails unless PGN may be written at some paths, which are all in one folder.
func (e *exporter) allowsPGN(paths ...string) error {
	for _, path := range paths {
		switch old, err := os.Stat(path); {
		case err != nil:
		case !old.Mode().IsRegular():
			return fmt.Errorf("%s is there already, and is no PGN file; write to another place", path)
		case slices.ContainsFunc(e.guard, func(input os.FileInfo) bool { return os.SameFile(old, input) }):
			return fmt.Errorf("%s is part of what is being exported, and will not be replaced; write to another place", path)
		case old.Size() > 0 && !isUnchangedExport(path, old.Size()):
			return fmt.Errorf("%s is there already, and is not as boardpress exported it; remove it, or write to another place", path)
		default:
			if text := textThatNames(path); text != "" {
				return fmt.Errorf("%s is a file that %s names, and will not be replaced; write to another place", path, filepath.Base(text))
			}
		}
		if err := safefile.CheckWritable(path); err != nil {
			return err
		}
	}
	if len(paths) == 0 {
		return nil
	}
	return e.allowsPGNBeside(paths[0])
}

// allowsPGNBeside keeps an issue that lists no articles from gaining the export as one.
func (e *exporter) allowsPGNBeside(path string) error {
	dir := filepath.Dir(path)
	here, err := os.Stat(dir)
	if err == nil && !here.IsDir() {
		return fmt.Errorf("%s is a file, not a folder; write to another place", dir)
	}
	exported, _ := os.Stat(e.path)
	takesAll, hasArticles := os.SameFile(here, exported), false
	entries, _ := os.ReadDir(dir) // it may be yet to make
	for _, entry := range entries {
		name := strings.ToLower(entry.Name())
		if name == "issue.yaml" || name == "issue.yml" {
			if listsArticles(filepath.Join(dir, entry.Name())) {
				return nil
			}
			takesAll = true
		}
		hasArticles = hasArticles || source.IsMarkdown(name)
	}
	if takesAll {
		return fmt.Errorf("every PGN file in %s is an article of the issue there; write to another folder, such as %s", dir, filepath.Join(dir, "games"))
	}
	if hasArticles {
		e.note(source.Place{File: path}, "if this folder is built as an issue, the exported PGN will be printed with its articles")
	}
	return nil
}

func listsArticles(settings string) bool {
	raw, _ := os.ReadFile(settings)
	file, err := source.Decode(settings, raw)
	return err == nil && slices.ContainsFunc(yamlfile.Parse(file).Root.Pairs(), func(p yamlfile.Pair) bool {
		return yamlfile.FoldKey(p.Key.Text()) == "articles" && len(p.Value.List()) > 0
	})
}
