package preview

import (
	"fmt"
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
	for _, proofs := range []int{0, 40} {
		b.Run(fmt.Sprintf("proofs=%d", proofs), func(b *testing.B) {
			files := hundredPages(b)
			if proofs > 0 {
				files["problems.md"] = frontMatter + longProblems(proofs)
			}
			p := startWith(b, files)
			pages := p.settled().Pages
			head, rest, _ := strings.Cut(files["a.md"], " the ")
			line := 1 + strings.Count(head, "\n")
			const typing = " and so we go on typing"
			var toFaults, toPage []time.Duration
			for i := 0; b.Loop(); i++ {
				head += typing[i%len(typing):][:1]
				pressed := time.Now()
				revision := p.live.SetUnsaved("a.md", []byte(head+" the "+rest))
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
