package mapdraw

import (
	"slices"

	"hexfig/internal/board"
	"hexfig/internal/shape"
	"hexfig/model/hex"
	"hexfig/render/internal/scene"
	"hexfig/render/internal/tone"
)

// A region is a line just inside its edge, a soft band inside that, and a wash.
const (
	borderGap, borderWidth, bandWidth = 0.012, 0.036, 0.1 // of a hex
	tintPercent, bandPercent          = 13, 24
	// deepestBorder is how many regions' lines may lie inside one another on one side.
	deepestBorder = 4
)

// drawRegionTints washes each region with its colour. It belongs under the grid.
func (d *drawing) drawRegionTints() {
	if d.ColorBar != nil {
		return // the colours of a shaded map are its data
	}
	for i := range d.Zones {
		zone := &d.Zones[i]
		var wash, band shape.Path
		for _, loop := range zone.Borders {
			corners := make([]shape.Point, len(loop))
			for j, side := range loop {
				corners[j] = d.lattice.Corner(side.Start())
			}
			wash.Polygon(corners...)
			d.addStrip(&band, loop, func(int) (from, to float64) { return 0, borderGap + borderWidth + bandWidth })
		}
		d.scene.Add(scene.Shape(shape.Filled(wash, tone.Fade(zone.Color, tintPercent))))
		if !band.Empty() {
			d.scene.Add(scene.Shape(shape.Filled(band, tone.Fade(zone.Color, bandPercent))))
		}
	}
}

// drawRegionBorders outlines each region. It belongs over the grid and under the paths.
func (d *drawing) drawRegionBorders() {
	outlined := map[hex.Side]int{}
	width := max(borderWidth, min(1/d.unit, 3*borderWidth))
	for i := range d.Zones {
		var line shape.Path
		for _, loop := range d.Zones[i].Borders {
			d.addStrip(&line, loop, func(j int) (from, to float64) {
				from = borderGap + float64(float64(outlined[loop[j].Side]%deepestBorder)*(width+borderGap))
				return from, from + width
			})
			for _, side := range loop {
				outlined[side.Side]++
			}
		}
		if !line.Empty() {
			d.scene.Add(scene.Shape(shape.Filled(line, d.Zones[i].Color)))
		}
	}
}

// addStrip adds a strip along the inside of an outline, but for its open sides.
// depth gives the distances of the strip's edges from side j, in hexes.
func (d *drawing) addStrip(path *shape.Path, loop []board.Border, depth func(j int) (from, to float64)) {
	inward, n := d.unit, len(loop)
	if d.Orientation == hex.Flat { // which is a mirror image
		inward = -inward
	}
	inset := func(j int) (from, to float64) {
		if loop[j].Open {
			return 0, 0
		}
		from, to = depth(j)
		return from * inward, to * inward
	}
	var outer, inner []shape.Point
	open := slices.IndexFunc(loop, func(b board.Border) bool { return b.Open })
	for i := range n {
		before, after := (open+n+i)%n, (open+i+1)%n
		if loop[before].Open && loop[after].Open {
			continue
		}
		corner := d.lattice.Corner(loop[after].Start())
		in, out := corner.Sub(d.lattice.Corner(loop[before].Start())), d.lattice.Corner(loop[after].End()).Sub(corner)
		fromIn, toIn := inset(before)
		fromOut, toOut := inset(after)
		outer, inner = append(outer, shape.Miter(corner, in, out, fromIn, fromOut)), append(inner, shape.Miter(corner, in, out, toIn, toOut))
		if loop[after].Open {
			slices.Reverse(inner)
			path.Polygon(append(outer, inner...)...)
			outer, inner = outer[:0], inner[:0]
		}
	}
	slices.Reverse(inner)
	path.Polygon(outer...)
	path.Polygon(inner...)
}

// regionSwatch returns a sample of a region that fills a box, for the legend.
func (d *drawing) regionSwatch(zone *board.Zone, box shape.Box) []scene.Item {
	width := max(1, box.Size().Y/9)
	swatch := shape.Shape{Path: shape.Rounded(box.Grow(-width/2), width), Stroke: shape.Stroke{Paint: shape.Solid(zone.Color), Width: width}}
	if d.ColorBar == nil {
		swatch.Fill = shape.Solid(tone.Fade(zone.Color, bandPercent))
	}
	return []scene.Item{scene.Shape(swatch)}
}
