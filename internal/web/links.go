package web

import (
	"cmp"
	"fmt"
	"net/url"
	"strings"

	"golang.org/x/net/idna"

	"github.com/boardpress/boardpress/internal/style/styled"
)

// target is where an id leads.
type target struct {
	page       *page
	fragment   string // empty for the top of the page
	name       string // what a reference calls it
	isSolution bool
}

func (t target) title() string { return cmp.Or(t.name, t.page.title) }

// arrive notes that the page has come to an id.
func (w *writer) arrive(id string, t target) {
	if _, known := w.targets[id]; w.surveying && !known && id != "" {
		w.targets[id] = t
	}
	w.passed[id] = true
}

// id returns the attribute by which links find a block.
func (w *writer) id(b styled.Block) markup {
	id := b.Origin().ID
	if id == "" || w.passed[id] {
		return ""
	}
	t := w.targets[id]
	if w.surveying {
		t = target{page: w.page, fragment: w.newFragment(id), name: w.page.title}
		switch b := b.(type) {
		case *styled.Heading:
			t.name = b.Text.String()
		case *styled.GameHeading:
			t.name = b.Players.String()
		case *styled.Paragraph:
			t.isSolution = b.Opens != nil
		}
	}
	w.arrive(id, t)
	return attribute("id", when(t.page == w.page, t.fragment))
}

// newFragment keeps clear of the addresses of moves, which start with a digit or with "move".
func (w *writer) newFragment(id string) string {
	own := slug(strings.TrimPrefix(id, w.page.issue.ID+"/"))
	if own == "" || own[0] <= '9' || strings.HasPrefix(own, "move-") {
		own = "at-" + own
	}
	return w.page.fragments.fresh(own, "at")
}

// address says where a link leads, or is empty if it may lead nowhere.
func (w *writer) address(link string) string {
	id, isInner := strings.CutPrefix(link, "#")
	if !isInner {
		return outerAddress(link)
	}
	switch t, known := w.targets[id]; {
	case !known:
		return ""
	case t.fragment == "":
		return t.page.file
	case t.page == w.page:
		return "#" + t.fragment
	default:
		return t.page.file + "#" + t.fragment
	}
}

// outerAddress lets a contributor's link lead to the web, but never to a file or a script.
func outerAddress(link string) string {
	if strings.HasPrefix(strings.ToLower(link), "www.") {
		link = "https://" + link
	}
	scheme, rest, _ := strings.Cut(link, ":")
	switch scheme = strings.ToLower(scheme); scheme {
	case "mailto", "tel":
		return when(rest != "", scheme+":"+percentEncoded(rest))
	case "http", "https", "ftp":
		end := len(link)
		if at := strings.IndexAny(strings.TrimPrefix(rest, "//"), "/?#"); at >= 0 {
			end = min(len(scheme+"://")+at, end)
		}
		site, err := url.Parse(link[:end])
		if err != nil || site.Hostname() == "" {
			return ""
		}
		host, err := idna.Punycode.ToASCII(strings.ToLower(site.Host))
		return when(err == nil && !strings.ContainsAny(host, `<>"`), scheme+"://"+host+percentEncoded(link[end:]))
	}
	return ""
}

// percentEncoded escapes what an address may not hold, and keeps the escapes that it has.
func percentEncoded(text string) string {
	var out strings.Builder
	for i := range len(text) {
		c := text[i]
		isPlain := c > ' ' && c <= '~' && !strings.ContainsRune("\"<>[\\]^`{|}", rune(c))
		switch c {
		case '%':
			_, err := url.PathUnescape(text[i:min(i+3, len(text))])
			isPlain = err == nil
		case '#':
			isPlain = strings.IndexByte(text, '#') == i
		}
		if isPlain {
			out.WriteByte(c)
		} else {
			fmt.Fprintf(&out, "%%%02X", c)
		}
	}
	return out.String()
}
