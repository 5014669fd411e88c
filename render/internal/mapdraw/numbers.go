package mapdraw

import (
	"fmt"
	"image/color"
	"math"
	"slices"

	"hexfig/internal/shape"
	"hexfig/model/hex"
	"hexfig/model/hexmap"
	"hexfig/render/internal/lettering"
	"hexfig/render/internal/scene"
	"hexfig/render/internal/text"
	"hexfig/render/internal/tone"
)

// numbering is how the coordinates of hexes are set: all at one size, near the top.
type numbering struct {
	*drawing
	size float64
	// box holds the widest number, about the centre of its hex. It is empty if there are no numbers.
	box    shape.Box
	line   text.Line
	digits []byte
}

func (d *drawing) newNumbering() *numbering {
	const (
		usual       = 0.155      // of a hex: the size
		room, limit = 0.56, 0.74 // of a hex: the width that a number may take, and may take to stay readable
		readable    = 7.5        // pixels
		illegible   = 4.5
	)
	n := &numbering{drawing: d}
	if d.Numbers == hexmap.NoNumbers {
		return n
	}
	widest := 0.0
	for _, run := range d.Area.Runs() { // the longest numbers are at the rim
		widest = max(widest, n.set(hex.New(run.First, run.B)).Width, n.set(hex.New(run.Last, run.B)).Width)
	}
	n.size = max(d.unit*min(usual, room/widest), min(readable/d.Scale, d.unit*min(2*usual, limit/widest)))
	if n.size*d.Scale < illegible {
		d.warn(d.PlaceOf("numbers").Errorf("the hexes are too small for their numbers, which are left out; raise width or scale"))
		return n
	}
	// As high as the hex's shoulders allow.
	half := float64(widest*n.size/2) + float64(0.04*d.unit)
	rise := min(d.unit*0.4, (d.unit-half)/math.Sqrt(3))
	if d.Orientation == hex.Flat {
		rise = min(d.unit*0.43, d.unit-float64(half*math.Sqrt(3)))
	}
	height := float64(text.CapHeight * n.size)
	baseline := math.Ceil(height-rise) - scene.Grid(d.Theme.Grid).Bias() // between pixels it would blur
	n.box = shape.Box{Min: shape.Pt(-widest*n.size/2, baseline-height), Max: shape.Pt(widest*n.size/2, baseline)}
	return n
}

// set returns a hex's number, which lasts until the next call.
func (n *numbering) set(h hex.Coord) text.Line {
	n.digits, n.line = n.AppendNumber(n.digits[:0], h, n.Numbers), text.Line{Glyphs: n.line.Glyphs[:0]}
	n.setter.Figures(&n.line, n.digits, text.Sans)
	return n.line
}

func (n *numbering) shown() bool { return n.box != shape.Box{} }

// hits returns how many numbers a box overlaps.
func (n *numbering) hits(box shape.Box) (count int) {
	if !n.shown() {
		return 0
	}
	centers := shape.Box{Min: box.Min.Sub(n.box.Max), Max: box.Max.Sub(n.box.Min)}
	for range n.hexesIn(centers) {
		count++
	}
	return count
}

// draw prints the numbers. One that a path crosses has a plate under it. One that a label
// covers goes to the foot of its hex or, failing that, is left out with a warning: part of it would be misread.
func (n *numbering) draw(ground []color.NRGBA, sheet *lettering.Sheet, crossed map[hex.Coord]bool) {
	if !n.shown() {
		return
	}
	var plates scene.Uses
	var lost []hex.Coord
	pad := float64(0.2 * n.size)
	plate := &shape.Symbol{Shapes: []shape.Shape{{Path: shape.Rounded(n.box.Add(n.box.Center().Mul(-1)).Grow(pad), 2*pad), Fill: shape.Inherited}}}
	rims := n.rims()
	uses := make(scene.Uses, 0, len(n.digits)*len(ground))
	drop := shape.Pt(0, math.Floor(-n.box.Min.Y-n.box.Max.Y))
	for i, h := range n.Area.All() {
		line, box, backed := n.set(h), n.box, crossed[h]
		box.Max.X = float64(line.Width * n.size / 2)
		box.Min.X = -box.Max.X
		if box = box.Add(n.lattice.Center(h)); sheet.Covered(box) {
			if box, backed = box.Add(drop), true; !sheet.Free(box) {
				lost = append(lost, h)
				continue
			}
		}
		if backed && ground[i].A == 0xff {
			plates = append(plates, scene.Use{Symbol: plate, At: box.Center(), Scale: 1, Color: ground[i]})
		}
		uses = line.Place(uses, shape.Pt(box.Min.X, box.Max.Y), n.size, n.inkOn(ground[i], backed || rims[h]))
	}
	n.addUses(plates, uses)
	n.report(lost)
}

// report gives one warning for all the numbers that are left out.
func (n *numbering) report(lost []hex.Coord) {
	if len(lost) == 0 {
		return
	}
	which := "the number of hex " + string(n.AppendNumber(nil, lost[0], n.Numbers))
	if len(lost) > 1 {
		which += fmt.Sprintf(" and %d more", len(lost)-1)
	}
	n.warn(n.PlaceOf("numbers").Errorf("labels leave no room for %s; shorten those nearby, or raise width", which))
}

// rims returns the hexes that have a region's border inside them.
func (n *numbering) rims() map[hex.Coord]bool {
	rims := map[hex.Coord]bool{}
	for _, zone := range n.Zones {
		for _, border := range slices.Concat(zone.Borders...) {
			rims[border.Hex] = true
		}
	}
	return rims
}

// inkOn returns a colour that shows on the ground, but less than names do if it can afford that.
func (n *numbering) inkOn(ground color.NRGBA, busy bool) color.NRGBA {
	const large, ample = 8.5, 40 // pixels; contrast
	ink := tone.Legible(n.Theme.Lettering.Color, ground)
	if !busy && n.size >= large && ground.A == 0xff && tone.Contrast(tone.Mix(ink, ground, 25), ground) >= ample {
		return tone.Fade(ink, 75)
	}
	return ink
}
