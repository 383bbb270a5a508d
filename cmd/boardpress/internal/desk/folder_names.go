package desk

import (
	"cmp"
	"path"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/boardpress/boardpress/internal/base/safefile"
	"github.com/boardpress/boardpress/internal/base/source"
	"github.com/boardpress/boardpress/internal/doc"
)

// longestStem, in characters, keeps a name within 255 bytes.
const longestStem = 56

// safeStem makes a name, less its ending, that every system and every link can have.
func safeStem(wanted string) string {
	var safe []rune
	for _, c := range source.Composed(wanted) {
		switch {
		case unicode.In(c, unicode.Letter, unicode.Mark, unicode.Digit), strings.ContainsRune(" _-.()", c):
			safe = append(safe, c)
		case c != '\'' && c != '’':
			safe = append(safe, '-')
		}
	}
	stem := cmp.Or(strings.Trim(string(safe[:min(len(safe), longestStem)]), " -."), "untitled")
	// Windows keeps these for devices, whatever follows a dot.
	device, _, _ := strings.Cut(strings.ToLower(stem), ".")
	if safefile.IsDevice(strings.TrimRight(device, "0123456789 ")) {
		return "the-" + stem
	}
	return stem
}

// stemForArticle is also its id, so it has small letters and no spaces.
func stemForArticle(wanted string) string {
	isGap := func(c rune) bool { return strings.ContainsRune(" -.()", c) }
	return safeStem(strings.Join(strings.FieldsFunc(strings.ToLower(safeStem(wanted)), isGap), "-"))
}

func stemOf(name string) string { return strings.TrimSuffix(path.Base(name), path.Ext(name)) }

// titleFrom makes "Club news" of "club-news".
func titleFrom(stem string) string {
	words := []rune(cmp.Or(source.OneLine(strings.NewReplacer("-", " ", "_", " ").Replace(stem)), "Untitled"))
	words[0] = unicode.ToTitle(words[0])
	return string(words)
}

// isTaken also counts the names that some systems cannot tell from this one.
func (d *Desk) isTaken(name string) bool {
	return d.folder.has(name) || d.drafts[name] != nil || slices.ContainsFunc(d.folder.list(path.Dir(name)), func(other string) bool {
		return strings.EqualFold(source.Composed(other), source.Composed(name))
	})
}

// freeName numbers a name if it is taken, or if an article would have another's id with it.
func (c checkedDesk) freeName(wanted string) string {
	name, ending := wanted, path.Ext(wanted)
	for n := 2; c.isTaken(name) || printsAsItIs(name) && c.issue.IDs[doc.FoldID(stemOf(name))]; n++ {
		name = strings.TrimSuffix(wanted, ending) + "-" + strconv.Itoa(n) + ending
	}
	return name
}

// printsAsItIs is true of the articles that a folder takes without a list.
func printsAsItIs(name string) bool {
	return source.IsMarkdown(name) || source.IsGames(name)
}

func isContribution(name string) bool {
	return source.IsOffice(name) || source.IsWebPage(name) || source.HasExtension(name, ".txt")
}

func isResults(name string) bool { return source.HasExtension(name, ".trf", ".trfx", ".csv", ".tsv") }

func isPicture(name string) bool {
	return source.HasExtension(name, ".jpg", ".jpeg", ".jfif", ".png", ".gif", ".tif", ".tiff", ".webp", ".bmp", ".svg", ".pdf")
}

// isLockFile knows the files that Word leaves beside those that are open.
func isLockFile(name string) bool { return strings.HasPrefix(path.Base(name), "~$") }
