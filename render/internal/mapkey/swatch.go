package mapkey

import (
	"math"

	"hexfig/internal/board"
	"hexfig/internal/shape"
	"hexfig/model/hex"
	"hexfig/model/theme"
	"hexfig/render/internal/emblem"
	"hexfig/render/internal/mappaint"
	"hexfig/render/internal/scene"
	"hexfig/render/internal/tone"
	"hexfig/render/internal/track"
)

// The swatches of a legend are drawn about the origin.

func (f furnisher) swatchBox(width, height float64) shape.Box {
	half := shape.Pt(math.Floor(width*f.Em/2), math.Floor(height*f.Em/2))
	return shape.Box{Min: half.Mul(-1), Max: half}
}

// terrainSwatch returns a hex of a terrain.
func (f furnisher) terrainSwatch(t *theme.Terrain) []scene.Node {
	width := float64(2 * math.Round(f.Em))
	corners := scene.Lattice{Width: int(width), Orientation: f.Orientation}.Polygon(hex.Coord{})
	edge := f.Theme.Lettering.Color
	edge.A /= 2
	sample := scene.Shape{
		Fill: shape.Solid(t.Color), Stroke: shape.Stroke{Paint: shape.Solid(edge), Width: max(1, width/40)},
	}
	sample.Path.Polygon(corners[:]...)
	return []scene.Node{sample, f.SampleSymbols(t, width)}
}

// iconSwatch returns an icon on the page's background.
func (f furnisher) iconSwatch(icon *theme.Icon) []scene.Node {
	e := emblem.NewMaker(f.Theme).ForPlace(icon.Art[0], icon.Palette, f.Theme.Background)
	return []scene.Node{e.Place(nil, shape.Point{}, 2.2*f.Em)}
}

func (f furnisher) lineSwatch(line *theme.Line) []scene.Node {
	ink := track.Sample(line, f.Unit, f.swatchBox(swatchWidth, 1.3))
	return scene.Shapes(append(ink.Casings(), ink.Cores()...)...)
}

func (f furnisher) regionSwatch(zone *board.Zone) []scene.Node {
	box := f.swatchBox(2.2, 1.5)
	width := max(1, box.Size().Y/9)
	swatch := scene.Shape{Path: shape.Rounded(box.Grow(-width/2), width)}
	if swatch.Stroke = (shape.Stroke{Paint: shape.Solid(zone.Color), Width: width}); mappaint.Tinted(f.Board) {
		swatch.Fill = shape.Solid(tone.Fade(zone.Color, mappaint.BandPercent))
	}
	return []scene.Node{swatch}
}
