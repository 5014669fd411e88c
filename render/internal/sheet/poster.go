package sheet

import (
	"image/color"
	"math"
	"strconv"

	"hexfig/internal/shape"
	"hexfig/render/internal/scene"
	"hexfig/render/internal/text"
	"hexfig/render/internal/tone"
)

// Poster is the way a large page is spread over smaller ones. Its lengths are the large page's pixels.
type Poster struct {
	Paper shape.Point
	// Border is what each page leaves blank, and Overlap what it repeats of its neighbours.
	Border, Overlap float64
}

// Window returns the size of what each page shows.
func (p Poster) Window() shape.Point { return Inside(p.Paper, p.Border) }

func (p Poster) step() shape.Point { return p.Window().Sub(shape.Pt(p.Overlap, p.Overlap)) }

// Grid returns the fewest columns and rows of pages that cover a size. The overlap must be less than the window.
func (p Poster) Grid(size shape.Point) (columns, rows float64) {
	const hair = 1e-6 // rounding error must not add a page
	along := func(length, step float64) float64 { return max(1, math.Ceil((length-p.Overlap)/step-hair)) }
	return along(size.X, p.step().X), along(size.Y, p.step().Y)
}

// Document returns a page for each part of a whole one, by rows, and then one that shows how they fit.
// All of them share the one drawing.
func (p Poster) Document(whole *scene.Page, style Style) *scene.Document {
	drawing := &scene.Group{Stored: true, Children: []scene.Node{
		scene.Shape(shape.Filled(shape.Rounded(shape.Box{Max: whole.Size}, 0), whole.Background)), whole.Root,
	}}
	columns, rows := p.Grid(whole.Size)
	var parts []part
	for row := range int(rows) {
		for column := range int(columns) {
			corner := shape.Pt(float64(column)*p.step().X, float64(row)*p.step().Y)
			name := style.Figures(rowName(row)+strconv.Itoa(column+1), text.Sans)
			parts = append(parts, part{name, shape.Box{Min: corner, Max: corner.Add(p.Window())}})
		}
	}
	marks := p.cutMarks()
	pageOf := func(nodes ...scene.Node) *scene.Page {
		small := *whole
		small.Size, small.Bleed, small.Background, small.Root = p.Paper, 0, color.NRGBA{}, &scene.Group{Children: nodes}
		return &small
	}
	return &scene.Document{Count: len(parts) + 1, Pages: func(yield func(*scene.Page) bool) {
		for _, each := range parts {
			var name Block
			name.Write(Lettering{Size: 0.36 * p.Border, Color: tone.Black}, shape.Pt(1.4, 0.8).Mul(p.Border), each.name)
			at := shape.Pt(p.Border, p.Border).Sub(each.box.Min)
			window := &scene.Group{At: at, Clip: each.box, Children: []scene.Node{drawing}}
			if !yield(pageOf(name.Nodes[0], marks, window)) {
				return
			}
		}
		yield(pageOf(p.guide(drawing, whole.Size, parts)...))
	}}
}

// part is what one page shows of the whole.
type part struct {
	name text.Line
	box  shape.Box
}

// rowName counts from A, and from AA after Z.
func rowName(row int) string {
	if row < 26 {
		return string(rune('A' + row))
	}
	return rowName(row/26-1) + rowName(row%26)
}

// cutMarks are in the border, in line with the window's edges. Shorter ones show where the next pages' edges lie.
func (p Poster) cutMarks() scene.Node {
	var path shape.Path
	along := func(axis, across shape.Point) {
		length, breadth := p.Paper.Dot(axis), p.Paper.Dot(across)
		mark := func(at, reach float64) {
			const gap = 0.85 // of the border: where a mark stops short of the window
			near := axis.Mul(at).Add(across.Mul(gap * p.Border))
			far := axis.Mul(at).Add(across.Mul(breadth - float64(gap*p.Border)))
			path.Polyline(near, near.Sub(across.Mul(reach*p.Border)))
			path.Polyline(far, far.Add(across.Mul(reach*p.Border)))
		}
		mark(p.Border, 0.5)
		if mark(length-p.Border, 0.5); p.Overlap > 0 {
			mark(length-p.Border-p.Overlap, 0.25)
		}
	}
	along(shape.Pt(1, 0), shape.Pt(0, 1))
	along(shape.Pt(0, 1), shape.Pt(1, 0))
	stroke := shape.Stroke{Paint: shape.Solid(tone.Black), Width: p.Border / 70, Cap: shape.ButtCap}
	return &scene.Group{Stored: true, Children: []scene.Node{scene.Shape{Path: path, Stroke: stroke}}}
}

// guide shows the whole drawing, paled, under the outline and the name of each part.
func (p Poster) guide(drawing *scene.Group, size shape.Point, parts []part) []scene.Node {
	all := parts[len(parts)-1].box.Max
	zoom := ZoomToFill(all, p.Window())
	m := shape.Scaling(zoom, p.Paper.Sub(all.Mul(zoom)).Mul(0.5))
	var over Block
	over.Draw(shape.Filled(shape.Rounded(shape.Box{Max: size}.Transform(m), 0), tone.Fade(tone.White, 55)))
	outlines := shape.Shape{Stroke: shape.Stroke{Paint: shape.Solid(tone.Black), Width: p.Border / 50}}
	em := float64(zoom * min(p.step().X, p.step().Y) / 4)
	for _, each := range parts {
		box := each.box.Transform(m)
		outlines.Path.Append(shape.Rounded(box, 0))
		over.Write(Lettering{Size: em, Color: tone.Black, Align: 0.5},
			box.Center().Add(shape.Pt(0, em*text.CapHeight/2)), each.name)
	}
	over.Draw(outlines)
	return append([]scene.Node{&scene.Group{At: m.Origin, Scale: zoom, Children: []scene.Node{drawing}}}, over.Nodes...)
}
