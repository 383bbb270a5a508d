package main

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"syscall"

	"github.com/spf13/cobra"

	"github.com/boardpress/boardpress/cmd/boardpress/internal/desk"
	"github.com/boardpress/boardpress/cmd/boardpress/internal/report"
	"github.com/boardpress/boardpress/internal/base/source"
)

const usualDeskPort = 8060

func editCommand() *cobra.Command {
	var reading readingFlags
	var port uint16
	var noOpen bool
	cmd := &cobra.Command{
		Use:   "edit [DIR]",
		Short: "Write an issue in the browser, with its text beside its pages",
		Long: `Open the desk, at which a whole issue is written in the browser. If DIR, or
else the current folder, has no issue, a small one is started there.

The desk can be reached from this computer only, and only at the address that
is printed. It writes nothing outside the issue's folder.`,
		Example: `  boardpress edit my-issue
  boardpress edit --port 9000 --no-open`,
		Args: needs("a folder", 0, 1),
		RunE: func(cmd *cobra.Command, args []string) error {
			reading.noCache = true // the cache lies outside the folder
			options, err := reading.options(cmd)
			if err != nil {
				return err
			}
			listener, err := listenOn(cmd, port)
			if err != nil {
				return err
			}
			defer listener.Close()
			dir, out := onDisk(append(args, ".")[0]), cmd.OutOrStdout()
			started, err := startIssueIfNone(dir)
			if err != nil {
				return err
			}
			ctx, stop := signal.NotifyContext(cmd.Context(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
			defer stop()
			d, err := desk.Open(ctx, dir, desk.Options{Reading: options, Tools: deskTools()})
			if err != nil {
				return cannotRead(dir, err)
			}
			fmt.Fprintf(out, "Open %s in your browser. Ctrl+C stops the desk.\n", d.Address(listener))
			if started {
				sayStarted(out, dir)
			}
			if !noOpen && report.IsTerminal(out) {
				openBrowser(d.Ticket(listener))
			}
			return d.Serve(ctx, listener)
		},
	}
	reading.addTo(cmd)
	cmd.Flags().Lookup("no-cache").Hidden = true
	cmd.Flags().Uint16Var(&port, "port", usualDeskPort, "the port `number`; 0 takes any that is free")
	cmd.Flags().BoolVar(&noOpen, "no-open", false, "only print the address, and open no browser")
	return cmd
}

// startIssueIfNone leaves alone a folder with an issue.yaml or with articles, which is an issue already.
func startIssueIfNone(dir string) (started bool, err error) {
	if info, err := os.Stat(dir); err == nil && !info.IsDir() {
		return false, fmt.Errorf("%s is a file, and the desk works on a folder; try \"boardpress edit %s\"", dir, filepath.Dir(dir))
	}
	entries, err := os.ReadDir(dir)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return false, cannotRead(dir, err)
	}
	if slices.ContainsFunc(entries, func(entry fs.DirEntry) bool {
		name := strings.ToLower(entry.Name())
		isArticle := source.IsMarkdown(name) || source.IsGames(name)
		return isArticle && !strings.HasPrefix(name, ".") || name == "issue.yaml" || name == "issue.yml"
	}) {
		return false, nil
	}
	return true, writeStarter(dir)
}

func sayStarted(out io.Writer, dir string) {
	if absolute, err := filepath.Abs(dir); err == nil {
		dir = absolute
	}
	fmt.Fprintf(out, "Started an issue in %s.\n", report.Printable(dir))
}

// openBrowser may fail in silence, since the address has been printed.
func openBrowser(address string) {
	opener := exec.Command("xdg-open", address)
	switch runtime.GOOS {
	case "darwin":
		opener = exec.Command("open", address)
	case "windows":
		opener = exec.Command("rundll32", "url.dll,FileProtocolHandler", address)
	default:
		if os.Getenv("DISPLAY")+os.Getenv("WAYLAND_DISPLAY") == "" {
			return // a browser for the terminal would take it over
		}
	}
	detach(opener)
	if opener.Start() == nil {
		go func() { _ = opener.Wait() }()
	}
}
