package main

import (
	"bufio"
	"context"
	"io"
	"net/http"
	"os"
	"strings"
	"testing"
)

// serveBriefly runs a command that serves, fetches one page from it, and stops it.
func serveBriefly(t *testing.T, path string, args ...string) {
	t.Helper()
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	said, stdout := io.Pipe()
	status := make(chan int, 1)
	go func() {
		defer stdout.Close()
		status <- run(ctx, append(args, "--port", "0"), nil, stdout, io.Discard)
	}()
	greeting, _ := bufio.NewReader(said).ReadString('\n')
	go func() { _, _ = io.Copy(io.Discard, said) }()
	if !strings.HasPrefix(greeting, "Open http://127.0.0.1:") {
		t.Fatalf("it said %q", greeting)
	}

	page, err := http.Get(strings.Fields(greeting)[1] + path)
	if err != nil {
		t.Fatal(err)
	}
	page.Body.Close()
	stop()
	if ended := <-status; page.StatusCode != http.StatusOK || ended != statusOK {
		t.Errorf("%s, and exit status %d", page.Status, ended)
	}
}

func TestEditStartsAnIssueOnlyWhereThereIsNone(t *testing.T) {
	inFolder(t, map[string]string{"loose/welcome.md": "Mine\n", "sent/photo.jpg": "", "set/Issue.yml": "title: Mine\n"})
	for dir, starts := range map[string]bool{"new/spring": true, "sent": true, "loose": false, "set": false} {
		serveBriefly(t, "", "edit", dir)
		if _, err := os.Stat(dir + "/game.md"); (err == nil) != starts {
			t.Errorf("%s: %v", dir, err)
		}
	}
	boardpress(t, "check", "new/spring").want(t, statusOK)
	boardpress(t, "edit", "--port", "0", "loose/welcome.md").want(t, statusCannotRun, "is a file", "boardpress edit loose")

	t.Chdir("loose")
	serveBriefly(t, "", "edit")
	if got := contentOf(t, "welcome.md"); got != "Mine\n" {
		t.Errorf("welcome.md is now %q", got)
	}
}
