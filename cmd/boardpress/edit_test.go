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

// editBriefly opens the desk, fetches its page and stops it.
func editBriefly(t *testing.T, args ...string) {
	t.Helper()
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	said, stdout := io.Pipe()
	status := make(chan int, 1)
	go func() {
		defer stdout.Close()
		status <- run(ctx, append([]string{"edit", "--port", "0"}, args...), nil, stdout, io.Discard)
	}()
	greeting, _ := bufio.NewReader(said).ReadString('\n')
	go func() { _, _ = io.Copy(io.Discard, said) }()
	if !strings.HasPrefix(greeting, "Open http://127.0.0.1:") {
		t.Fatalf("edit said %q", greeting)
	}

	page, err := http.Get(strings.Fields(greeting)[1])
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
		editBriefly(t, dir)
		if _, err := os.Stat(dir + "/game.md"); (err == nil) != starts {
			t.Errorf("%s: %v", dir, err)
		}
	}
	boardpress(t, "check", "new/spring").want(t, statusOK)
	boardpress(t, "edit", "--port", "0", "loose/welcome.md").want(t, statusCannotRun, "is a file", "boardpress edit loose")

	t.Chdir("loose")
	editBriefly(t)
	if got := contentOf(t, "welcome.md"); got != "Mine\n" {
		t.Errorf("welcome.md is now %q", got)
	}
}
