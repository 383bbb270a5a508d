package source

import (
	"math/rand/v2"
	"strings"
	"testing"
)

func TestRewriteKeepsHowAFileWasSaved(t *testing.T) {
	for _, c := range []struct{ name, raw, text, want string }{
		{"empty", "", "é\n", "é\n"},
		{"a mark and CRLF", "\xef\xbb\xbfa\r\nb", "é\na\nb\n", "\xef\xbb\xbfé\r\na\r\nb\r\n"},
		{"CR", "a\rb\r", "a\n\nb\n", "a\r\rb\r"},
		{"mixed line ends", "a\r\nb\nc\r\n", "b\nx\nc\n", "b\nx\r\nc\r\n"},
		{"UTF-16", "\xff\xfea\x00\r\x00\n\x00", "a\n🨀\n", "\xff\xfea\x00\r\x00\n\x00\x3e\xd8\x00\xde\r\x00\n\x00"},
		{"Windows-1251", "\xf8\xe0\xf5\xec\xe0\xf2\xfb\n", "шахматы\nмат\n", "\xf8\xe0\xf5\xec\xe0\xf2\xfb\n\xec\xe0\xf2\n"},
		{"a line of UTF-8 in a code page", "caf\xe9 th\xe9\n½\n", "café thé\n½\né\n", "caf\xe9 th\xe9\n½\n\xe9\n"},
	} {
		if got, err := (Encoding{}).Rewrite([]byte(c.raw), c.text); err != nil || string(got) != c.want {
			t.Errorf("%s: got %q, %v; want %q", c.name, got, err, c.want)
		}
	}
}

func TestRewriteRefusesWhatWouldBeLost(t *testing.T) {
	for text, words := range map[string]string{"café\nKotěšovec\n": "has no “ě”, which is on line 2", "Ã©\n": "read back differently"} {
		if _, err := (Encoding{}).Rewrite([]byte("caf\xe9\n"), text); err == nil || !strings.Contains(err.Error(), words) {
			t.Errorf("%q: %v", text, err)
		}
	}
}

func TestRewriteCopesWithAnyLineEnds(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	some := func(parts ...string) (text string) {
		for range random.IntN(12) {
			text += parts[random.IntN(len(parts))]
		}
		return text
	}
	unix := strings.NewReplacer("\r\n", "\n", "\r", "\n")
	for range 3000 {
		raw, text := some("a", "é", "\n", "\r", "\r\n"), some("a", "é", "\n", "\n")
		if got, err := (Encoding{}).Rewrite([]byte(raw), text); err != nil || unix.Replace(string(got)) != text {
			t.Fatalf("%q as %q: got %q, %v", raw, text, got, err)
		}
		if got, _ := (Encoding{}).Rewrite([]byte(raw), unix.Replace(raw)); string(got) != raw {
			t.Fatalf("%q, unchanged, became %q", raw, got)
		}
	}
}
