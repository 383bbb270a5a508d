package figure

import (
	"testing"

	"github.com/boardpress/boardpress/fonts"
)

func TestTheSubsetsHaveEveryCharacter(t *testing.T) {
	want := func(face *fonts.Face, text string) {
		for _, g := range face.Shape(text, 0) {
			if g.Face != face || g.Missing {
				t.Errorf("%s lacks %s", face.Name(), g.Text)
			}
		}
	}
	want(mincho(), "王旗將なし〇一二三四五六七八九十")
	for _, tile := range tiles {
		want(mincho(), tile.kanji)
		if tile.promoted {
			want(gothic(), tile.kanji)
		}
	}
	for _, o := range octagons {
		want(cursive(), o.cho)
		want(mincho(), o.han)
		want(gothic(), o.han)
	}
}
