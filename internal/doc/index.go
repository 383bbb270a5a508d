package doc

import "github.com/boardpress/boardpress/internal/base/syntax"

// Index stands for one. See also Issue.Indexes.
type Index struct {
	Extent
	Of    syntax.IndexKind
	Brief bool     // it gives pages alone
	Names []string // as the editor wants them listed
	// Unasked says that a volume has made it, and so it needs a heading.
	Unasked bool
}

// IndexEntry is a name or an opening, and where to find it.
type IndexEntry struct {
	Code, Term string // an opening may lack either, and nothing else has a Code
	Initial    bool   // it is the first under its letter
	Links      []IndexLink
}

// IndexLink leads to a game, a problem or an article.
type IndexLink struct {
	Target string // its id in the whole publication
	Name   string // what to call it where there are no pages; never empty
	Detail string // what follows its page's number, such as the opponent; may be empty
}
