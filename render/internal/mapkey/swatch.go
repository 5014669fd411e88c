package mapkey

import (
	"image/color"
	"math"

	"hexfig/internal/board"
	"hexfig/internal/shape"
	"hexfig/model/hex"
	"hexfig/model/hexmap"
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
	lattice := scene.Lattice{Width: int(width), Orientation: f.Orientation}
	return f.withTile(t, width, f.hexSwatch(lattice, t.Color, f.faintInk()), f.SampleSymbols(t, width))
}

func (f furnisher) hexSwatch(lattice scene.Lattice, fill, edge color.NRGBA) scene.Shape {
	corners := lattice.Polygon(hex.Coord{})
	line := shape.Stroke{Paint: shape.Solid(edge), Width: max(1, float64(lattice.Width)/40)}
	sample := scene.Shape{Fill: shape.Solid(fill), Stroke: line}
	sample.Path.Polygon(corners[:]...)
	return sample
}

func (f furnisher) faintInk() color.NRGBA {
	ink := f.Theme.Lettering.Color
	ink.A /= 2
	return ink
}

// edgeFor returns the edge of a swatch of some colour, which it needs only if it would be lost on the background.
func (f furnisher) edgeFor(c color.NRGBA) color.NRGBA {
	const plain = 14 // contrast
	if c.A == 0xff && tone.Contrast(c, f.Theme.Background) >= plain {
		return c
	}
	return tone.Fade(f.faintInk(), 60)
}

// iconSwatch returns an icon on the page's background.
func (f furnisher) iconSwatch(icon *theme.Icon) []scene.Node {
	e := emblem.NewMaker(f.Theme).ForPlace(icon.Art[0], icon.Palette, f.Theme.Background)
	return []scene.Node{e.Place(nil, shape.Point{}, 2.2*f.Em)}
}

func (f furnisher) searchSwatch(standing mappaint.Standing) []scene.Node {
	return []scene.Node{scene.Uses{{Symbol: mappaint.SearchSymbol(f.Layout, standing, 2.4*f.Em), Scale: 1}}}
}

func (f furnisher) lineSwatch(line *theme.Line) []scene.Node {
	ink := track.Sample(line, f.Unit, f.swatchBox(swatchWidth, 1.3))
	return scene.Shapes(append(ink.Casings(), ink.Cores()...)...)
}

// regionSwatch returns a box with the fill and the outline of a zone, which is one of the board's own.
func (f furnisher) regionSwatch(zone *board.Zone) []scene.Node {
	box := f.swatchBox(2.2, 1.5)
	width := max(1, box.Size().Y/9)
	box = box.Grow(-width / 2)
	swatch := shape.Shape{Path: shape.Rounded(box, width)}
	line := shape.Stroke{Paint: shape.Solid(zone.Color), Width: width}
	if mappaint.Tints(f.Board, zone) {
		swatch.Fill = shape.Solid(tone.Fade(zone.Color, mappaint.BandPercent))
	}
	var shapes []shape.Shape
	for i := range f.Zones {
		if f.Zones[i] == zone && zone.Fill == hexmap.Hatch {
			shapes = append(shapes, shape.Filled(f.Outlines[i].SampleHatch(box), zone.Color))
		}
	}
	switch zone.Outline {
	case hexmap.Solid:
		swatch.Stroke = line
	case hexmap.Dashed:
		line.Cap = shape.ButtCap
		return scene.Shapes(append(shapes, swatch, shape.Shape{Path: dashesRound(box), Stroke: line})...)
	}
	return scene.Shapes(append(shapes, swatch)...)
}

// dashesRound returns dashes round a box as a region has them: on each corner, and in the middle of each long side.
func dashesRound(box shape.Box) (dashes shape.Path) {
	arm, centre := box.Size().Y/4, box.Center()
	for _, y := range [...]float64{box.Min.Y, box.Max.Y} {
		for _, x := range [...]float64{box.Min.X, box.Max.X} {
			across, down := math.Copysign(arm, centre.X-x), math.Copysign(arm, centre.Y-y)
			dashes.Polyline(shape.Pt(x+across, y), shape.Pt(x, y), shape.Pt(x, y+down))
		}
		middle, half := shape.Pt(centre.X, y), shape.Pt(0.8*arm, 0)
		dashes.Polyline(middle.Sub(half), middle.Add(half))
	}
	return dashes
}
