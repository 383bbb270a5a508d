package desk

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/boardpress/boardpress/internal/testenv"
)

// BenchmarkTyping times what a browser waits for between a key and its underlines, in an issue of 100 pages.
func BenchmarkTyping(b *testing.B) {
	articles, err := filepath.Glob(filepath.Join(testenv.Shared(b, "bench/issue"), "*.md"))
	if err != nil {
		b.Fatal(err)
	}
	files := map[string]string{}
	for i := range 7 * len(articles) {
		content, err := os.ReadFile(articles[i%len(articles)])
		if err != nil {
			b.Fatal(err)
		}
		files[fmt.Sprintf("%02d.md", i)] = string(content)
	}
	d := startDesk(b, files)
	const name = "35.md"
	now, words := d.look(name), files[name]+"\n"
	call[marks](d, "marks", look{Name: name})
	for b.Loop() {
		words += "a "
		now = call[text](d, "type", typing{Name: name, Text: words, Over: now.Revision, Base: now.Base})
		call[marks](d, "marks", look{Name: name})
	}
}
