package main

import (
	"fmt"
	"os"
	"os/signal"
	"syscall"

	"github.com/spf13/cobra"

	"github.com/boardpress/boardpress/cmd/boardpress/internal/preview"
)

const usualPort = 8059

func serveCommand() *cobra.Command {
	var reading readingFlags
	var port uint16
	cmd := &cobra.Command{
		Use:   "serve PATH",
		Short: "Show the pages in a browser, and refresh them on every save",
		Long: `Show an issue's pages in a browser, and refresh them on every save.

Faults are listed and marked on the page. Point at any move, or reach it with Tab
and the arrow keys, to see the board after it. Problems are proved in the
background. The preview changes nothing, and can be reached from this computer only.`,
		Example: `  boardpress serve my-issue
  boardpress serve article.md --port 9000`,
		Args: needs("a folder or a file to show", 1, 1),
		RunE: func(cmd *cobra.Command, args []string) error {
			options, err := reading.options(cmd)
			if err != nil {
				return err
			}
			if _, err := os.Stat(onDisk(args[0])); err != nil {
				return cannotRead(args[0], err)
			}
			listener, err := listenOn(cmd, port)
			if err != nil {
				return err
			}
			ctx, stop := signal.NotifyContext(cmd.Context(), os.Interrupt, syscall.SIGTERM)
			defer stop()
			fmt.Fprintf(cmd.OutOrStdout(), "Open http://%s/ in your browser. Ctrl+C stops the preview.\n", listener.Addr())
			return preview.Serve(ctx, listener, args[0], options)
		},
	}
	reading.addTo(cmd)
	cmd.Flags().Uint16Var(&port, "port", usualPort, "the port `number`; 0 takes any that is free")
	return cmd
}
