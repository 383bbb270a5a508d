package layout

import (
	"github.com/boardpress/boardpress/internal/pagemap"
	"github.com/boardpress/boardpress/layout/internal/sourcemap"
)

func init() {
	pagemap.Of = func(pages any) pagemap.Map { return sourcemap.New(pages.(*Pages).document) }
}
