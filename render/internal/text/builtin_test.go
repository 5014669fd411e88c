package text

import (
	"testing"

	"codeberg.org/go-fonts/liberation/liberationsansregular"
	"codeberg.org/go-fonts/liberation/liberationserifbolditalic"
	"github.com/go-fonts/dejavu/dejavusans"
	"github.com/go-text/typesetting/font"
)

// The oracle is the parser of users' fonts. The two round the points between curves differently.
func TestBuiltInGlyphsAreThoseOfTheWholeFont(t *testing.T) {
	for _, data := range [][]byte{liberationsansregular.TTF, liberationserifbolditalic.TTF, dejavusans.TTF} {
		whole, err := parse(data, 0)
		if err != nil {
			t.Fatal(err)
		}
		quick, face, compared := builtIn(data)(), font.NewFace(whole.font), 0
		for characters := whole.font.Cmap.Iter(); characters.Next(); compared++ {
			character, id := characters.Char()
			got, want := pathOf(quick.glyphs(nil, id)).Bounds(), pathOf(whole.glyphs(face, id)).Bounds()
			if !got.Grow(2).Holds(want) || !want.Grow(2).Holds(got) {
				t.Errorf("%U lies in %v; want %v", character, got, want)
			}
			if got, want := font.NewFace(quick.font).HorizontalAdvance(id), face.HorizontalAdvance(id); got != want {
				t.Fatalf("%U advances by %v; want %v", character, got, want)
			}
		}
		if compared < 2000 {
			t.Errorf("only %d characters were compared", compared)
		}
	}
}
