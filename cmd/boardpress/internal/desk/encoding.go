package desk

import (
	"cmp"
	"path"
	"strings"
	"unicode/utf8"

	"github.com/boardpress/boardpress/internal/base/frontmatter"
	"github.com/boardpress/boardpress/internal/base/source"
	"github.com/boardpress/boardpress/internal/base/yamlfile"
)

// namedEncoding finds the code page that the issue names for a file, in the order
// in which package article takes them. Unicode needs none, and gets none.
func (d *Desk) namedEncoding(file *source.File, raw []byte) source.Encoding {
	if utf8.Valid(raw) {
		return source.Encoding{}
	}
	var own source.Encoding
	switch {
	case source.IsMarkdown(file.Name):
		own = encodingIn(frontMatter(file.Text))
	case source.IsWebPage(file.Name):
		own = source.DeclaredEncoding(file.Text)
	default:
		own = d.encodingNamedByArticles(file.Name)
	}
	flag, _ := source.ParseEncoding(d.options.Reading.Encoding) // the command has refused any other
	return cmp.Or(own, encodingIn(d.guessedText(d.settingsName())), flag)
}

// encodingNamedByArticles looks for a block that names the file.
func (d *Desk) encodingNamedByArticles(name string) source.Encoding {
	for _, article := range d.names() {
		if !source.IsMarkdown(article) {
			continue
		}
		text := d.guessedText(article)
		for block := range strings.SplitSeq(strings.ReplaceAll(text, "~~~", "```"), "```") {
			if source.Composed(path.Join(path.Dir(article), valueIn(block, "file"))) == source.Composed(name) {
				return cmp.Or(encodingIn(block), encodingIn(frontMatter(text)))
			}
		}
	}
	return source.Encoding{}
}

// guessedText is good enough to find keys in.
func (d *Desk) guessedText(name string) string {
	if typed := d.drafts[name]; typed != nil {
		return typed.Text
	}
	raw, _, _ := d.folder.read(name) // a file that cannot be read names nothing
	if file, err := source.Decode(name, raw); err == nil {
		return file.Text
	}
	return ""
}

func frontMatter(text string) string {
	yaml, _, _ := frontmatter.Find(text)
	return text[yaml.Start:yaml.End]
}

func encodingIn(lines string) source.Encoding {
	encoding, _ := source.ParseEncoding(valueIn(lines, "encoding")) // the check reports one that is unknown
	return encoding
}

func valueIn(lines, key string) string {
	for line := range strings.Lines(lines) {
		if name, value, found := strings.Cut(line, ":"); found && yamlfile.FoldKey(strings.TrimSpace(name)) == key {
			value, _, _ = strings.Cut(value, " #")
			return strings.Trim(value, " \t\n\"'")
		}
	}
	return ""
}
