package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/boardpress/boardpress/article"
	"github.com/boardpress/boardpress/cmd/boardpress/internal/report"
	"github.com/boardpress/boardpress/internal/base/inifile"
	"github.com/boardpress/boardpress/internal/base/source"
	"github.com/boardpress/boardpress/internal/score/pgn"
	"github.com/boardpress/boardpress/internal/score/spelling"
	"github.com/boardpress/boardpress/rules"
)

// errBadDefinition follows the faults of a variant file, which have been printed.
var errBadDefinition = errors.New("the variant file has errors")

// loadVariant reads V: an identifier, a name, a definition file or FILE.ini#NAME. The
// default is orthodox chess. A file's faults go to stderr.
func loadVariant(stderr io.Writer, name string) (*rules.Variant, error) {
	return loadVariantIn(source.Encoding{}, stderr, name)
}

func loadVariantIn(encoding source.Encoding, stderr io.Writer, name string) (*rules.Variant, error) {
	name, section, isINI := inifile.Split(name)
	name = onDisk(name)
	if name == "" {
		return rules.Chess(), nil
	}
	if !source.IsYAML(name) && !isINI {
		v, err := rules.Lookup(name)
		if err == nil {
			return v, nil
		}
		if info, statErr := os.Stat(name); statErr != nil || info.IsDir() {
			return nil, fmt.Errorf("%w\n\"boardpress variants\" lists them all", err)
		}
	}
	raw, err := os.ReadFile(name)
	if err != nil {
		return nil, cannotRead(name, err)
	}
	if file, err := source.Decode(name, raw); err == nil && file.In(encoding) != file {
		raw = []byte(file.In(encoding).Text)
	}
	v, faults := rules.ReadDefinition(inifile.Join(name, section), raw)
	if err := report.Diagnostics(stderr, faults); err != nil {
		return nil, err
	}
	if v == nil {
		return nil, errBadDefinition
	}
	return v, nil
}

func addVariantFlag(cmd *cobra.Command, name *string, usage string) {
	cmd.Flags().StringVar(name, "variant", "", usage+": `V` is an identifier, a name, a definition file or FILE.ini#NAME")
	_ = cmd.RegisterFlagCompletionFunc("variant", completeVariants) // fails only for an unknown flag
}

func completeVariants(*cobra.Command, []string, string) ([]string, cobra.ShellCompDirective) {
	var choices []string
	for _, v := range rules.Listings() {
		choices = append(choices, cobra.CompletionWithDesc(v.ID, v.Name))
	}
	return choices, cobra.ShellCompDirectiveDefault
}

func offerChoices(cmd *cobra.Command, flag string, choices ...string) {
	_ = cmd.RegisterFlagCompletionFunc(flag, cobra.FixedCompletions(choices, cobra.ShellCompDirectiveNoFileComp))
}

// readingFlags are those of every command that reads articles or games.
type readingFlags struct {
	variant, letters, encoding string
	noCache                    bool
}

func (f *readingFlags) addTo(cmd *cobra.Command) {
	addVariantFlag(cmd, &f.variant, "rules of the games that name none")
	cmd.Flags().StringVar(&f.letters, "letters", "", "`language` of the piece letters where a file names none, such as de or Polish")
	offerChoices(cmd, "letters", spelling.LanguageCodes()...)
	cmd.Flags().StringVar(&f.encoding, "encoding", "", "`code page` of the files that are not Unicode, such as windows-1250 (default: told from the text)")
	offerChoices(cmd, "encoding", source.EncodingNames()...)
	cmd.Flags().BoolVar(&f.noCache, "no-cache", false, "prove every problem afresh, and keep no verdict")
}

func (f *readingFlags) options(cmd *cobra.Command) (article.Options, error) {
	encoding, err := source.ParseEncoding(f.encoding)
	if err != nil {
		return article.Options{}, fmt.Errorf("--encoding: %w", err)
	}
	v, err := loadVariantIn(encoding, cmd.ErrOrStderr(), f.variant)
	if err != nil {
		return article.Options{}, err
	}
	if _, err := spelling.ParseLanguage(f.letters); err != nil {
		return article.Options{}, fmt.Errorf("--letters: %w", err)
	}
	return article.Options{Variant: v, Letters: f.letters, Encoding: f.encoding, Cache: f.cacheFolder(), Files: source.Overlay(nil)}, nil
}

// cacheFolder is empty if no cache is wanted, or the user has no place for one.
func (f *readingFlags) cacheFolder() string {
	dir, err := os.UserCacheDir()
	if err != nil || f.noCache {
		return ""
	}
	return filepath.Join(dir, "boardpress")
}

// encodingOf returns what --encoding has named.
func encodingOf(o article.Options) source.Encoding {
	encoding, _ := source.ParseEncoding(o.Encoding) // options has refused any other
	return encoding
}

// gameOptions reads a stream of games as o reads articles.
func gameOptions(o article.Options) (pgn.Options, error) {
	letters, err := spelling.ParseLanguage(o.Letters)
	return pgn.Options{Variant: o.Variant, Letters: letters}, err
}

// onDisk spells a path that the user has typed as the file system does.
func onDisk(path string) string { return source.Find(source.Overlay(nil), path) }

// needs checks the number of a command's arguments, and says what is missing.
func needs(what string, least, most int) cobra.PositionalArgs {
	return func(cmd *cobra.Command, args []string) error {
		switch {
		case len(args) < least:
			return fmt.Errorf("%s needs %s\nusage: %s", cmd.Name(), what, cmd.UseLine())
		case len(args) > most:
			return fmt.Errorf("%s did not expect %q; put quotes round anything with spaces in it\nusage: %s", cmd.Name(), args[most], cmd.UseLine())
		}
		return nil
	}
}

func cannotRead(path string, err error) error {
	if e, ok := errors.AsType[*fs.PathError](err); ok {
		err = e.Err
	}
	return fmt.Errorf("cannot read %s: %w", cmp.Or(path, `""`), err)
}
