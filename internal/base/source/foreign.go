package source

import (
	"bytes"
	"strings"
)

// foreignFormats are those that contributors send, and that are not read.
var foreignFormats = []struct{ extension, signature, advice string }{
	{".doc", "\xd0\xcf\x11\xe0", "is in Word's old format, or has a password; open it in Word or LibreOffice, and save it as .docx with no password"},
	{".rtf", `{\rtf`, "is Rich Text, which is not read; open it in Word or LibreOffice, and save it as .docx"},
	{".pdf", "%PDF-", "is a PDF, which is not read; ask for the file that it was made from, or copy its text into a .txt file"},
	{".csa", "'CSA encoding", "is a shogi record in the CSA format, which is not read; open it in a shogi program, and save it as .kif"},
}

// AdviceOnName says what to do with a file whose format is not read, in words
// that follow its name. It is empty for any other file.
func AdviceOnName(path string) string {
	for _, format := range foreignFormats {
		if HasExtension(path, format.extension) {
			return format.advice
		}
	}
	return ""
}

// AdviceOnContent is AdviceOnName for a file's first bytes.
func AdviceOnContent(raw []byte) string {
	for _, format := range foreignFormats {
		if bytes.HasPrefix(raw, []byte(format.signature)) {
			return format.advice
		}
	}
	return ""
}

// DeclaredEncoding returns the code page that the start of a web page names, if it is a known one.
func DeclaredEncoding(page string) Encoding {
	for tag := range strings.SplitSeq(strings.ToLower(page[:min(len(page), sniffLength)]), "<") {
		tag, _, _ = strings.Cut(tag, ">")
		_, name, _ := strings.Cut(strings.Replace(tag, "encoding=", "charset=", 1), "charset")
		words := strings.FieldsFunc(name, func(c rune) bool { return strings.ContainsRune("=\"';/? \t\n", c) })
		if len(words) > 0 && (strings.HasPrefix(tag, "meta") || strings.HasPrefix(tag, "?xml")) {
			encoding, _ := ParseEncoding(words[0]) // one that is unknown is guessed
			return encoding
		}
	}
	return Encoding{}
}
