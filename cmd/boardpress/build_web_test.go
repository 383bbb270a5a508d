package main

import (
	"os"
	"path/filepath"
	"testing"
)

// inIssue goes to an empty folder, in which an issue has one article.
func inIssue(t *testing.T, name, text string) {
	t.Helper()
	t.Chdir(t.TempDir())
	if err := os.Mkdir("news", 0o777); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(filepath.Join("news", name), []byte(text), 0o666); err != nil {
		t.Fatal(err)
	}
}

func wantThere(t *testing.T, there bool, paths ...string) {
	t.Helper()
	for _, path := range paths {
		if _, err := os.Stat(path); (err == nil) != there {
			t.Errorf("%s: %v, want there: %v", path, err, there)
		}
	}
}

func TestBuildMakesASiteOrABook(t *testing.T) {
	inIssue(t, "a.md", "# A Game\n\n```game\n1 e4 e5\n```\n")
	for range 2 { // the second replaces the first
		boardpress(t, "build", "news", "--format", "html").want(t, statusOK, "news-site: a site of", "2 moves checked")
		boardpress(t, "build", "news", "--format", "html", "-o", "news/site").want(t, statusOK, "2 moves checked")
		boardpress(t, "build", "news", "--format", "epub").want(t, statusOK, "news.epub: an e-book")
		boardpress(t, "build", "news", "-o", "Other.EPUB").want(t, statusOK, "an e-book")
	}
	wantThere(t, true, "news-site/index.html", "news/site/index.html", "news.epub", "Other.EPUB")
}

func TestErrorsStopASiteOrABookUnlessItIsADraft(t *testing.T) {
	inIssue(t, "a.md", "# A Game\n\n```game\n1 e4 e4\n```\n\n```diagram\n```\n")
	boardpress(t, "build", "news", "--format", "html").want(t, statusFaults, "Nothing was written")
	boardpress(t, "build", "news", "--format", "epub").want(t, statusFaults, "Nothing was written")
	wantThere(t, false, "news-site", "news.epub")
	boardpress(t, "build", "news", "--format", "html", "--draft").want(t, statusFaults, "1 error")
	boardpress(t, "build", "news", "--format", "epub", "--draft").want(t, statusFaults, "1 error")
	wantThere(t, true, "news-site/index.html", "news.epub")
}

func TestASiteOrABookIsRefusedWhereItMakesNoSense(t *testing.T) {
	inIssue(t, "index.html", "<h1>A</h1><p>Words.")
	for name, text := range map[string]string{"notes.epub": "%PDF-1.4", "news/a.md": "Words."} {
		if err := os.WriteFile(name, []byte(text), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	for want, args := range map[string][]string{
		"takes pdf, html or epub": {"news", "--format", "docx"},
		"--booklet is for a PDF":  {"news", "-o", "a.epub", "--booklet"},
		"--profile print is for":  {"news", "--format", "html", "--profile", "print"},
		"a site is a folder":      {"news", "--format", "html", "-o", "index.html"},
		"end it with .pdf":        {"news", "--format", "pdf", "-o", "a.epub"},
		"an issue's own folder":   {"news", "--format", "html", "-o", "news"},
		"is part of the issue":    {"news/index.html", "--format", "html", "-o", "news"},
		"is no EPUB file":         {"news", "-o", "notes.epub"},
	} {
		boardpress(t, append([]string{"build"}, args...)...).want(t, statusCannotRun, want)
	}
	wantThere(t, false, "news/assets", "a.epub")
}
