package maplayout

import (
	"encoding/binary"
	"image/color"
	"math"
	"slices"

	"hexfig/internal/board"
	"hexfig/internal/shape"
	"hexfig/model/hexmap"
	"hexfig/model/theme"
	"hexfig/render/internal/scene"
	"hexfig/render/internal/track"
)

// stroke is the ink of one part of a mark's line, about its start.
type stroke struct {
	symbol *shape.Symbol
	heads  []shape.Box
}

// strokeKey is all that decides a stroke.
type strokeKey struct {
	color, casing color.NRGBA
	width         float64
	style         theme.LineStyle
	heads         hexmap.Heads
	ends          [2]bool
	curved        bool
	lengths       string // the count of dashes, those, and then the points
}

// addStroke adds one part of a line, with a head or a bar at those of its ends that are marked.
func (k *marker) addStroke(mark *Mark, m board.Mark, part polyline, ends [2]bool) {
	const largestCopy, grain = 40_000, 256 // square pixels; steps to a pixel
	core, _ := track.Strokes(m.Look, k.Unit)
	width := core.Width
	start, own, lengths := part[0], make(polyline, len(part)), []byte{byte(len(m.Look.Dash))}
	note := func(v float64) { lengths = binary.LittleEndian.AppendUint64(lengths, math.Float64bits(v)) }
	for _, dash := range m.Look.Dash {
		note(dash)
	}
	for i, p := range part {
		own[i] = p.Sub(start).Mul(grain).Round().Mul(1.0 / grain)
		note(own[i].X)
		note(own[i].Y)
	}
	key := strokeKey{m.Look.Color, m.Look.Casing, m.Look.Width, m.Look.Style, m.Heads, ends, m.Curve, string(lengths)}
	if k.strokes[key] == nil {
		k.strokes[key] = k.newStroke(m, own, ends, width)
	}
	s := k.strokes[key]
	for _, head := range s.heads {
		mark.Solid = append(mark.Solid, head.Add(start))
	}
	mark.Shafts = append(mark.Shafts, Shaft{part, width})
	if size := shape.BoxOf(own...).Grow(width).Size().Mul(k.Scale * k.Zoom); size.X*size.Y <= largestCopy {
		mark.Uses = append(mark.Uses, scene.Use{Symbol: s.symbol, At: start, Scale: 1})
		return
	}
	for _, each := range s.symbol.Shapes { // a copy of a long line would be mostly empty pixels
		each.Path = each.Path.Transform(shape.Scaling(1, start))
		mark.Shapes = append(mark.Shapes, each)
	}
}

func (k *marker) newStroke(m board.Mark, line polyline, ends [2]bool, width float64) *stroke {
	s := new(stroke)
	length := min(float64(1.3*width)+k.pixels(min(10, 5+float64(2*m.Look.Width))), 0.85*line.length())
	if ends[0] && ends[1] {
		length = min(length, 0.42*line.length())
	}
	var heads shape.Path
	for _, marked := range ends {
		if marked {
			var head shape.Path
			head, line = k.headOf(line, m.Heads, width, length)
			heads.Append(head)
			s.heads = append(s.heads, head.Bounds())
		}
		line = line.reversed()
	}
	casings, cores := k.shaft(m, line)
	if casing := m.Look.Casing; !heads.Empty() {
		rim := shape.Stroke{Paint: shape.Solid(casing), Width: k.pixels(3)}
		if cores = append(cores, shape.Filled(heads, m.Look.Color)); casing.A > 0 {
			casings = append(casings, shape.Shape{Path: heads, Stroke: rim})
		}
	}
	s.symbol = &shape.Symbol{Shapes: append(casings, cores...)}
	return s
}

// headOf returns the head at the start of a line, and the shaft that is left.
func (k *marker) headOf(line polyline, heads hexmap.Heads, width, length float64) (head shape.Path, shaft polyline) {
	tip := line[0]
	if heads == hexmap.Bars {
		way := line[1].Sub(tip).Unit()
		arm, half := way.Right().Mul(float64(1.5*width)+k.pixels(3)), way.Mul(width/2)
		head.Polygon(tip.Add(arm).Sub(half), tip.Add(arm).Add(half), tip.Sub(arm).Add(half), tip.Sub(arm).Sub(half))
		return head, line
	}
	base := line.after(length)[0]
	way := base.Sub(tip).Unit()
	wing := way.Right().Mul(max(0.42*length, 0.95*width))
	head.Polygon(tip, base.Add(wing), base.Sub(wing))
	// The shaft runs a little way into the head, or a seam would show.
	return head, append(polyline{base.Sub(way.Mul(min(length/8, 0.75)))}, line.after(length)...)
}

// shaft returns the ink of a line without its heads.
func (k *marker) shaft(m board.Mark, line polyline) (casings, cores []shape.Shape) {
	line = slices.Compact(line)
	if style := m.Look.Style; len(line) > 1 &&
		(style == theme.Ties || style == theme.Hachure || style == theme.Blocks && !m.Curve) {
		ink := track.Along(m.Look, k.Unit, line)
		return ink.Casings(), ink.Cores()
	}
	var path shape.Path
	path.Polyline(line...)
	core, casing := track.Strokes(m.Look, k.Unit)
	// Round ends make clean corners where thin lines meet, and are all that there is of a dot.
	isBare := m.Heads == hexmap.NoHeads && m.Look.Width <= thinLine && len(m.Look.Dash) == 0
	if !isBare && !slices.Contains(m.Look.Dash, 0) {
		core.Cap, casing.Cap = shape.ButtCap, shape.ButtCap
	}
	if casing.Visible() {
		casings = []shape.Shape{{Path: path, Stroke: casing}}
	}
	return casings, []shape.Shape{{Path: path, Stroke: core}}
}
