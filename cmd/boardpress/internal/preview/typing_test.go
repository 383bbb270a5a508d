package preview

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/boardpress/boardpress/internal/testenv"
)

// BenchmarkKeystroke types into the middle of a 100-page issue, and times the
// answers that a browser would wait for: the faults, and then the page.
func BenchmarkKeystroke(b *testing.B) {
	for _, name := range []string{"articles", "while-proving", "one-article"} {
		b.Run(name, func(b *testing.B) {
			files := hundredPages(b)
			switch name {
			case "while-proving":
				files["problems.md"] = frontMatter + longProblems(40)
			case "one-article":
				files = asOneArticle(files)
			}
			p := startWith(b, files)
			pages := p.settled().Pages
			text := files["a.md"]
			cursor := len(text)/2 + strings.Index(text[len(text)/2:], " the ")
			head, rest := text[:cursor], text[cursor:]
			line := 1 + strings.Count(head, "\n")
			const typing = " and so we go on typing"
			var toFaults, toPage []time.Duration
			for i := 0; b.Loop(); i++ {
				head += typing[i%len(typing):][:1]
				pressed := time.Now()
				revision := p.live.SetUnsaved("a.md", []byte(head+rest))
				p.await(func(s state) bool { return s.Revision == revision })
				toFaults = append(toFaults, time.Since(pressed))
				p.await(func(s state) bool { return s.PagesRevision == revision })
				p.get(fmt.Sprintf("/sheets/%d", p.spotOf(line, 1).Page+1))
				toPage = append(toPage, time.Since(pressed))
			}
			b.ReportMetric(float64(pages), "pages")
			for name, times := range map[string][]time.Duration{"faults": toFaults, "page": toPage} {
				slices.Sort(times)
				b.ReportMetric(times[len(times)/2].Seconds()*1000, "ms-to-"+name)
				b.ReportMetric(times[len(times)*95/100].Seconds()*1000, "p95-ms-to-"+name)
			}
		})
	}
}

// hundredPages repeats the ten articles of the benchmark's issue. a.md is in the middle.
func hundredPages(b *testing.B) map[string]string {
	read := func(name string) string {
		text, err := os.ReadFile(filepath.Join(testenv.Shared(b, "bench/issue"), name))
		if err != nil {
			b.Fatal(err)
		}
		return string(text)
	}
	settings, _, _ := strings.Cut(read("issue.yaml"), "articles:")
	files := map[string]string{"issue.yaml": settings, "a.md": read("01.md")}
	for i := range 68 {
		files[fmt.Sprintf("%c%02d.md", "0z"[i/34], i)] = read(fmt.Sprintf("%02d.md", 1+i%10))
	}
	return files
}

func asOneArticle(files map[string]string) map[string]string {
	text := frontMatter
	for _, name := range slices.Sorted(maps.Keys(files)) {
		if _, body, isArticle := strings.Cut(files[name], "\n---\n"); isArticle {
			text += "\n```game\n```\n" + body
		}
	}
	return map[string]string{"issue.yaml": files["issue.yaml"], "a.md": text}
}
