package layout_test

import (
	"bytes"
	"testing"

	"github.com/boardpress/boardpress/layout"
)

func TestRevisedPagesAreThoseOfTheNewText(t *testing.T) {
	files := map[string]string{"issue.yaml": oneColumn, "a.md": "See page [](#end).\n\n" + lines(100), "b.md": "## End {#end}\n\n" + lines(3)}
	draft := layout.Options{Draft: true}
	pages, _ := layout.Set(loadFolder(t, files), draft)
	files["b.md"] = lines(50) + files["b.md"]
	later := loadFolder(t, files)
	revised, _, err := pages.Revise(t.Context(), later)
	if err != nil {
		t.Fatal(err)
	}
	fresh, _ := layout.Set(later, draft)
	var got, want bytes.Buffer
	for written, p := range map[*bytes.Buffer]*layout.Pages{&got: revised, &want: fresh} {
		if err := p.WritePDF(written, layout.PDFOptions{}); err != nil {
			t.Fatal(err)
		}
	}
	if pages.Len() != 3 || revised.Len() != 4 || !bytes.Equal(got.Bytes(), want.Bytes()) {
		t.Errorf("%d pages became %d, which differ from the %d set afresh", pages.Len(), revised.Len(), fresh.Len())
	}
}
