package main

import "testing"

func TestServeListensOnLoopbackUntilStopped(t *testing.T) {
	inFolder(t, map[string]string{"a.md": "Words.\n"})
	boardpress(t, "serve", "gone.md").want(t, statusCannotRun, "cannot read gone.md")
	serveBriefly(t, "pages/1", "serve", "a.md")
}
