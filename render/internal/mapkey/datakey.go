package mapkey

import (
	"image/color"
	"math"
	"slices"

	"hexfig/internal/shape"
	"hexfig/model/hexmap"
	"hexfig/model/theme"
	"hexfig/render/internal/maplayout"
	"hexfig/render/internal/scene"
	"hexfig/render/internal/sheet"
	"hexfig/render/internal/text"
)

// A colour needs a smaller swatch than a terrain's symbols do. These are ems.
const dataSwatchWidth, dataRowHeight = 1.25, 1.65

func (f furnisher) dataEntry(name, key string, swatch []scene.Node) legendEntry {
	return f.entry(rowKey{key, name}, f.PlaceOf(key, "data", "hexes"), swatch, shape.Pt(dataSwatchWidth, dataRowHeight))
}

func (f furnisher) colorSwatch(c color.NRGBA) []scene.Node {
	return []scene.Node{f.hexSwatch(f.dataLattice(), c, f.edgeFor(c))}
}

func (f furnisher) dataLattice() scene.Lattice {
	return scene.Lattice{Width: 2 * int(math.Round(dataSwatchWidth*f.Em/2)), Orientation: f.Orientation}
}

// categoryEntries lists the categories that are shown and not hidden, and then "No data" unless a scale has that.
func (f furnisher) categoryEntries() (entries []legendEntry) {
	hidden := f.HiddenNames()
	for _, c := range f.ShownCategories() {
		if !hidden[theme.Fold(c.Name)] && !hidden[theme.Fold(c.Text)] {
			entries = append(entries, f.dataEntry(c.Name, "categories", f.colorSwatch(c.Color)))
		}
	}
	if f.ColorBar == nil {
		entries = append(entries, f.noDataEntries()...)
	}
	return entries
}

// noDataEntries returns one entry if some hex has no data, and otherwise none.
func (f furnisher) noDataEntries() []legendEntry {
	if !f.HasNoData() || f.HiddenNames()[theme.Fold(hexmap.NoData)] {
		return nil
	}
	ground, lines := f.NoDataLook()
	swatch := f.colorSwatch(ground)
	if lines.A > 0 {
		swatch = append(swatch, scene.Shapes(maplayout.NoDataHatch(f.dataLattice(), 0, lines)...)...)
	}
	return []legendEntry{f.dataEntry(hexmap.NoData, "shade", swatch)}
}

// classEntries lists the classes of a scale from the lowest, each whether or not a hex is in it.
func (f furnisher) classEntries() (entries []legendEntry) {
	limits, dash := f.ColorBar.Limits, " – "
	if limits[0] < 0 {
		dash = " to " // a dash would be taken for a minus
	}
	figure := func(i int) string { return f.Figure(limits[i], maplayout.AllDigits) }
	for i, c := range f.ColorBar.Colors {
		var name string
		switch i {
		case 0:
			name = "< " + figure(0)
		case len(limits):
			name = "≥ " + figure(i-1)
		default:
			name = figure(i-1) + dash + figure(i)
		}
		e := f.dataEntry(name, "shade", f.colorSwatch(c))
		e.lines = []text.Line{f.Set(name, f.Regular, f.PlaceOf("shade")).Line()}
		entries = append(entries, e)
	}
	return entries
}

// colorBar returns the key to a shaded map, if it is one, to stand under a map of some width.
func (f furnisher) colorBar(mapWidth float64) sheet.Block { return f.shadeKey(mapWidth, false) }

// sideKey is colorBar for a legend at the side or in a corner.
func (f furnisher) sideKey() sheet.Block { return f.shadeKey(sideBar*f.Em, true) }

// shadeKey returns the title of a scale, over its bar or its classes and any "No data".
func (f furnisher) shadeKey(width float64, upright bool) (b sheet.Block) {
	if f.ColorBar == nil {
		return b
	}
	entries, corner := f.noDataEntries(), shape.Point{}
	if len(f.ColorBar.Limits) > 0 {
		classes := f.classEntries()
		if upright {
			slices.Reverse(classes) // more is higher
		}
		entries = append(classes, entries...)
	} else {
		b = f.smoothBar(width)
		corner = shape.Pt(b.Box.Max.X+float64(legendGap*f.Em), float64((barHeight-dataRowHeight)*f.Em/2))
		if upright || corner.X+float64(legendSize(entries, 1).X*f.Em) > width {
			corner = shape.Pt(0, b.Box.Max.Y+float64(0.4*f.Em))
		}
	}
	rows := max(1, len(entries))
	if !upright {
		rows = f.rowsToFit(entries, width)
	}
	f.drawEntries(&b, entries, rows, corner)
	lines := f.Set(f.ColorBar.Title, f.Regular, f.PlaceOf("shade")).Wrap(max(width/f.Em, longestName))
	b.Write(f.Lettering(f.Em, 0), shape.Pt(0, (float64(nameLeading*float64(1-len(lines)))-0.5)*f.Em), lines...)
	return b
}
