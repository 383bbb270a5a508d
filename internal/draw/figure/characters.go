package figure

import (
	_ "embed" // for the fonts
	"sync"

	"github.com/boardpress/boardpress/fonts"
	"github.com/boardpress/boardpress/internal/draw/shape"
)

// The fonts are made from Debian's fonts-noto-cjk and fonts-kouzan-mouhitsu by:
//
//	pyftsubset FONT --font-number=0 --no-hinting --desubroutinize --layout-features= --name-IDs=0,1,2,6 \
//		--drop-tables+=BASE,VORG,vhea,vmtx,GSUB,GPOS,DSIG --text=TEXT
var (
	// NotoSerifCJK-Bold.ttc: 王玉飛角金銀桂香歩龍馬全圭杏と象太砲銅鉄鵬鷹鶴雉鶉左右燕鵰鴈漢士車包兵旗將〇一二三四五六七八九十なし
	//go:embed characters/mincho.otf
	minchoFile []byte
	// NotoSansCJK-Bold.ttc: 龍馬全圭杏と太金銀銅鉄砲鵰鴈漢士象車包兵
	//go:embed characters/gothic.otf
	gothicFile []byte
	// KouzanBrushFontSousyo.ttf: 楚士象馬車包卒
	//go:embed characters/cursive.ttf
	cursiveFile []byte
)

// Gothic is for white characters on black, where mincho's hairlines would fill in.
var mincho, gothic, cursive = lazyFace(&minchoFile), lazyFace(&gothicFile), lazyFace(&cursiveFile)

func lazyFace(file *[]byte) func() *fonts.Face {
	return sync.OnceValue(func() *fonts.Face {
		face, err := fonts.Parse(*file, fonts.Bold)
		if err != nil {
			panic("figure: a built-in face is damaged: " + err.Error())
		}
		return face
	})
}

// Kanji returns characters of a shogi diagram, an em each, one under another and centred on the origin.
func Kanji(text string) shape.Path { return column(mincho(), text) }

func column(face *fonts.Face, text string) (ink shape.Path) {
	const middle = 0.38 // of a character, above the baseline
	characters := []rune(text)
	for i, r := range characters {
		y := float64(i) - float64(len(characters)-1)/2
		ink = append(ink, Lettering(face, string(r)).Place(shape.Pt(-0.5, y+middle), 1)...)
	}
	return ink
}

// fitted returns ink centred on the origin, as large as fits a width and a height.
func fitted(ink shape.Path, width, height float64) shape.Path {
	box := ink.Bounds()
	scale := min(width/box.Width(), height/box.Height())
	return ink.Place(box.Centre().Mul(-scale), scale)
}
