package main

import (
	"embed"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/boardpress/boardpress/internal/base/safefile"
)

//go:embed starter
var starter embed.FS

func newCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "new DIR",
		Short:   "Start an issue that builds at once and shows the format by example",
		Long:    "Write a small issue in DIR, to read, build and turn into your own. No file is ever overwritten.",
		Example: "  boardpress new spring-issue",
		Args:    needs("the name of a folder", 1, 1),
		RunE: func(cmd *cobra.Command, args []string) error {
			dir := args[0]
			if err := writeStarter(dir); err != nil {
				return err
			}
			if strings.ContainsAny(dir, " &()'") {
				dir = `"` + dir + `"`
			}
			_, err := fmt.Fprintf(cmd.OutOrStdout(), `Started an issue in %[1]s. Next:

  boardpress edit %[1]s     opens it in your browser, to write it there
  boardpress serve %[1]s    shows the pages as you write in any text editor
  boardpress build %[1]s    makes the PDF
`, dir)
			return err
		},
	}
}

func writeStarter(dir string) error {
	files, err := fs.Sub(starter, "starter")
	if err != nil {
		return err
	}
	entries, err := fs.ReadDir(files, ".")
	if err != nil {
		return err
	}
	for _, entry := range entries {
		path := filepath.Join(dir, entry.Name())
		if _, err := os.Lstat(path); err == nil {
			return fmt.Errorf("%s is already there, so nothing was written; choose another folder", path)
		}
	}
	return safefile.WriteNew(dir, files)
}
