package figure

import "github.com/boardpress/boardpress/internal/base/naming"

// Drawn reports whether a figure has a picture of its own yet.
func Drawn(name naming.Figure) bool {
	_, inFont := fromFont(Man{Name: name})
	_, designed := designs[name.Base]
	return inFont || designed || name.Base == "tafl-man" || name.Base == "tafl-king" || name.Base == naming.Disc
}
