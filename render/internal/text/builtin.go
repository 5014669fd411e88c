package text

import (
	"bytes"
	"sync"

	"codeberg.org/go-fonts/liberation/liberationsansbold"
	"codeberg.org/go-fonts/liberation/liberationsansbolditalic"
	"codeberg.org/go-fonts/liberation/liberationsansitalic"
	"codeberg.org/go-fonts/liberation/liberationsansregular"
	"codeberg.org/go-fonts/liberation/liberationserifbold"
	"codeberg.org/go-fonts/liberation/liberationserifbolditalic"
	"codeberg.org/go-fonts/liberation/liberationserifitalic"
	"codeberg.org/go-fonts/liberation/liberationserifregular"
	"github.com/go-fonts/dejavu/dejavusans"
	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
)

// Each font waits until a character needs it.
var (
	styles = [...]func() *typeface{
		Sans:        builtIn(liberationsansregular.TTF),
		SansBold:    builtIn(liberationsansbold.TTF),
		SansItalic:  builtIn(liberationsansitalic.TTF),
		Serif:       builtIn(liberationserifregular.TTF),
		SerifBold:   builtIn(liberationserifbold.TTF),
		SerifItalic: builtIn(liberationserifitalic.TTF),

		SansBoldItalic:  builtIn(liberationsansbolditalic.TTF),
		SerifBoldItalic: builtIn(liberationserifbolditalic.TTF),
	}
	fallback = builtIn(dejavusans.TTF)
)

// Prepare reads a font before it is needed.
func Prepare(s Style) { styles[s]() }

// builtIn returns the function that reads an embedded font. The shaper's parser would read thousands of outlines at
// once, which takes longer than drawing a small map. So it is given the other tables, and sfnt reads each outline.
func builtIn(data []byte) func() *typeface {
	return sync.OnceValue(func() *typeface {
		loader := embedded(opentype.NewLoader(bytes.NewReader(data)))
		var tables []opentype.Table
		for _, tag := range loader.Tables() {
			switch tag.String() {
			case "GDEF", "GPOS", "GSUB", "OS/2", "cmap", "head", "hhea", "hmtx", "kern", "maxp":
				tables = append(tables, opentype.Table{Tag: tag, Content: embedded(loader.RawTable(tag))})
			}
		}
		forShaping := embedded(opentype.NewLoader(bytes.NewReader(opentype.WriteTTF(tables))))
		return &typeface{font: embedded(font.NewFont(forShaping)), glyphs: glyphsOf(embedded(sfnt.Parse(data)))}
	})
}

func glyphsOf(f *sfnt.Font) func(*font.Face, font.GID) font.GlyphOutline {
	ops := [...]opentype.SegmentOp{
		sfnt.SegmentOpMoveTo: opentype.SegmentOpMoveTo, sfnt.SegmentOpLineTo: opentype.SegmentOpLineTo,
		sfnt.SegmentOpQuadTo: opentype.SegmentOpQuadTo, sfnt.SegmentOpCubeTo: opentype.SegmentOpCubeTo,
	}
	return func(_ *font.Face, id font.GID) (outline font.GlyphOutline) {
		// At this size, a step of the fixed-point numbers is a unit of the font.
		for _, s := range embedded(f.LoadGlyph(nil, sfnt.GlyphIndex(id), fixed.Int26_6(f.UnitsPerEm()), nil)) {
			segment := opentype.Segment{Op: ops[s.Op]}
			for i, p := range s.Args {
				segment.Args[i] = opentype.SegmentPoint{X: float32(p.X), Y: float32(-p.Y)}
			}
			outline.Segments = append(outline.Segments, segment)
		}
		return outline
	}
}

// embedded returns what was read from an embedded font, which can't be damaged.
func embedded[T any](value T, err error) T {
	if err != nil {
		panic("text: an embedded font: " + err.Error())
	}
	return value
}
