package text

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"math"
	"sync"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"

	"hexfig/internal/shape"
	"hexfig/render/internal/cache"
	"hexfig/render/internal/scene"
)

// Style is a built-in typeface.
type Style int

// The styles.
const (
	Sans Style = iota
	SansBold
	Serif
	SerifBold
	SerifItalic
	SansItalic
	SansBoldItalic
	SerifBoldItalic
)

func (s Style) weight() font.Weight {
	if s == SansBold || s == SerifBold || s >= SansBoldItalic {
		return font.WeightBold
	}
	return font.WeightNormal
}

func (s Style) italic() bool { return s >= SerifItalic }

// Family is the styles that go together.
type Family struct{ Regular, Bold, Italic, BoldItalic Style }

// FamilyOf returns the styles with serifs, or those without.
func FamilyOf(serif bool) Family {
	if serif {
		return Family{Serif, SerifBold, SerifItalic, SerifBoldItalic}
	}
	return Family{Sans, SansBold, SansItalic, SansBoldItalic}
}

// With returns a style of the family with its boldness and its slant changed, where those are set.
func (f Family) With(style Style, bold, italic *bool) Style {
	isBold, isItalic := style.weight() == font.WeightBold, style.italic()
	if bold != nil {
		isBold = *bold
	}
	if italic != nil {
		isItalic = *italic
	}
	switch {
	case isBold && isItalic:
		return f.BoldItalic
	case isBold:
		return f.Bold
	case isItalic:
		return f.Italic
	}
	return f.Regular
}

// typeface is a parsed font and the glyphs taken from it so far.
type typeface struct {
	font     *font.Font
	glyphs   func(*font.Face, font.GID) font.GlyphOutline
	outlines sync.Map // glyphKey to *scene.Outline; shared, so that a batch shares their stamps
}

var (
	errDamaged    = errors.New("this font is damaged, or is not a TTF, OTF or TTC file")
	errNoOutlines = errors.New("this font has no outlines, only bitmaps; use one that can be scaled")
)

// parse reads a font, or one of a collection.
func parse(data []byte, index int) (t *typeface, err error) {
	defer func() {
		if recover() != nil {
			t, err = nil, errDamaged
		}
	}()
	loaders, err := opentype.NewLoaders(bytes.NewReader(data))
	if err != nil || len(loaders) <= index {
		return nil, errDamaged
	}
	if !hasOutlines(loaders[index]) {
		return nil, errNoOutlines
	}
	parsed, err := font.NewFont(loaders[index])
	if err != nil {
		return nil, errDamaged
	}
	// The parser passes over outlines that it can't read, and every font has a glyph 0.
	if _, ok := font.NewFace(parsed).GlyphDataOutline(0); !ok {
		return nil, errDamaged
	}
	return &typeface{font: parsed, glyphs: parsedGlyph}, nil
}

func parsedGlyph(f *font.Face, id font.GID) font.GlyphOutline {
	outline, _ := f.GlyphDataOutline(id)
	return outline
}

func hasOutlines(loader *opentype.Loader) bool {
	has := func(table string) bool { return loader.HasTable(opentype.MustNewTag(table)) }
	return has("glyf") || has("CFF ") || has("CFF2")
}

type parsedFont struct {
	typeface *typeface
	err      error
}

var userFonts = cache.Cache[[sha256.Size]byte, parsedFont]{Budget: 256 << 20}

// parseOnce is parse for the fonts of users, which the files of a batch often share.
func parseOnce(data []byte) (*typeface, error) {
	const swelling = 8 // of a font, once it is parsed and in use
	known := userFonts.Get(sha256.Sum256(data), func() (parsedFont, int) {
		t, err := parse(data, 0)
		return parsedFont{t, err}, swelling * len(data)
	})
	return known.typeface, known.err
}

// HaloReach is how far a halo spreads from its glyph, in ems.
const HaloReach = 0.15

// glyphKey is a glyph at a weight, which only a variable font has several of.
type glyphKey struct {
	id     font.GID
	weight font.Weight
}

// outline returns a glyph's art, or nil for a blank.
func (f *face) outline(id font.GID) *scene.Outline {
	known, ok := f.typeface.outlines.Load(glyphKey{id, f.weight})
	if !ok {
		advance := math.Round(float64(f.HorizontalAdvance(id)))
		made := newOutline(pathOf(f.typeface.glyphs(f.Face, id)), advance, float64(f.Upem()))
		known, _ = f.typeface.outlines.LoadOrStore(glyphKey{id, f.weight}, made)
	}
	return known.(*scene.Outline)
}

func newOutline(path shape.Path, advance, em float64) *scene.Outline {
	if path.Empty() {
		return nil
	}
	stroked := func(stroke shape.Stroke) *scene.Outline {
		symbol := &shape.Symbol{Shapes: []shape.Shape{{Path: path, Fill: shape.Inherited, Stroke: stroke}}}
		box := symbol.Bounds().Transform(shape.Scaling(1/em, shape.Point{}))
		return &scene.Outline{Symbol: symbol, Scale: 1 / em, Box: box, Advance: advance / em}
	}
	outline := stroked(shape.Stroke{})
	outline.Halo = stroked(shape.Stroke{Paint: shape.Inherited, Width: 2 * HaloReach * em})
	return outline
}

func pathOf(outline font.GlyphOutline) (path shape.Path) {
	for _, segment := range outline.Segments {
		var p [3]shape.Point
		for i, arg := range segment.Args {
			// A variable font's points are computed, and their last bits differ between CPUs.
			p[i] = shape.Pt(math.Round(2*float64(arg.X))/2, -math.Round(2*float64(arg.Y))/2)
		}
		switch {
		case segment.Op == opentype.SegmentOpMoveTo || path.Empty():
			if !path.Empty() {
				path.Close()
			}
			path.MoveTo(p[0])
		case segment.Op == opentype.SegmentOpLineTo:
			path.LineTo(p[0])
		case segment.Op == opentype.SegmentOpQuadTo:
			path.QuadTo(p[0], p[1])
		case segment.Op == opentype.SegmentOpCubeTo:
			path.CubicTo(p[0], p[1], p[2])
		}
	}
	if !path.Empty() {
		path.Close()
	}
	return path
}
