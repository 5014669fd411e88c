package tiled

import (
	"cmp"
	"image"
	"math"
	"strconv"
	"strings"

	"hexfig/internal/importer/internal/draft"
	"hexfig/internal/importer/internal/tree"
	"hexfig/internal/importer/internal/words"
	"hexfig/internal/shape"
	"hexfig/model/hex"
	"hexfig/model/hexmap"
)

// grid is where Tiled puts its hexes in pixels. They need not be regular.
type grid struct {
	hex.Layout
	// tile is a hex's size, and pitch the distance from one line of hexes to the next. Both are as for a pointy map.
	tile  shape.Point
	pitch float64
}

func newGrid(root *tree.Node, layout hex.Layout) grid {
	width, _ := root.Number("tilewidth")
	height, _ := root.Number("tileheight")
	side, _ := root.Number("hexsidelength")
	g := grid{Layout: layout}
	g.tile = g.asPointy(shape.Pt(2*math.Floor(width/2), 2*math.Floor(height/2))) // Tiled rounds down to even sizes
	g.pitch = math.Floor((g.tile.Y-side)/2) + side
	return g
}

func (g grid) asPointy(p shape.Point) shape.Point {
	if g.Orientation == hex.Flat {
		return shape.Pt(p.Y, p.X)
	}
	return p
}

// hexAt returns the hex whose centre is nearest to a pixel, if that is within the limits.
func (g grid) hexAt(p shape.Point) (h hex.Coord, ok bool) {
	p = g.asPointy(p)
	// In widths and lines from the centre of <0,0,0>.
	across, down := p.X/g.tile.X-0.5-float64(float64(g.Shift)/2), (p.Y-float64(g.tile.Y/2))/g.pitch
	if !(max(math.Abs(across), math.Abs(down)) < hexmap.MaxCoordinate-2) {
		return h, false
	}
	const width = 1000 // of a regular hex, to which the grid is stretched
	const pitch = width * 0.8660254037844386
	return hex.FromPoint(image.Pt(int(across*width), int(down*pitch)), width), true
}

// readObjects turns objects into labels and icons, and polylines into paths.
func (r *reader) readObjects(l layer) {
	for n := range l.Each("objects", "object") {
		x, _ := n.Number("x")
		y, _ := n.Number("y")
		o := object{n, shape.Pt(x+l.dx, y+l.dy), n.String("name"), n.String("type", "class")}
		switch turn, _ := n.Number("rotation"); {
		case isHidden(n):
			o.leaveOut("it is hidden")
		case n.Get("polygon") != nil:
			o.leaveOut("it is a polygon")
		case turn != 0 && n.Get("point") == nil:
			o.leaveOut("it is rotated")
		case n.Get("polyline") != nil:
			r.addPath(o, l.name)
		default:
			r.addPlace(o)
		}
		if template := n.String("template"); template != "" {
			n.Note("the template %q is left out", template)
		}
		noteProperties(n)
	}
}

type object struct {
	*tree.Node
	origin      shape.Point
	name, class string
}

func (o object) leaveOut(why string) {
	o.NoteName("the object %q is left out, as "+why, cmp.Or(o.name, o.class, o.String("id")))
}

func (r *reader) addPlace(o object) {
	width, _ := o.Number("width")
	height, _ := o.Number("height")
	meaning, _ := words.Guess(o.class)
	if gid, isTile := o.Number("gid"); isTile && 0 < gid && gid <= math.MaxUint32 {
		height = -height // a tile stands on its origin
		meaning.Icon = cmp.Or(meaning.Icon, r.find(o.Spot, uint32(gid)).Icon)
	}
	label := o.name
	if text := o.Get("text"); text != nil {
		label = cmp.Or(text.Text, text.String("text"), label)
	}
	at, ok := r.grid.hexAt(o.origin.Add(shape.Pt(float64(width/2), float64(height/2))))
	h := r.Find(at)
	switch {
	case !ok || h == nil:
		o.leaveOut("it is on no tile")
	case label == "" && meaning.Icon == "":
		o.leaveOut("it has no name and no known class")
	case label != "" && h.Detail != nil && h.Label != "":
		o.leaveOut("its hex has a label already")
	default:
		if label != "" {
			h.Details().Label = draft.Lettering(o.Spot, label)
		}
		if meaning.Icon != "" {
			h.AddIcon(meaning.Icon)
		} else if o.class != "" {
			o.Note("the unknown class %q is left out", o.class)
		}
	}
}

// addPath takes the kind of line from the object's class, or else from its name or its layer's.
func (r *reader) addPath(o object, layerName string) {
	path := draft.Path{Label: o.name}
	for _, name := range [...]string{o.class, o.name, layerName} {
		if kind, ok := words.GuessLine(name); ok && path.Kind == "" {
			path.Kind = kind
		}
	}
	if strings.EqualFold(path.Label, path.Kind) {
		path.Label = ""
	}
	if path.Label = draft.Lettering(o.Spot, path.Label); path.Kind == "" {
		path.Kind = "trail"
		o.Note("a polyline of no known class is drawn as a trail")
	}
	for _, p := range vertices(o.Get("polyline")) {
		h, ok := r.grid.hexAt(o.origin.Add(p))
		if !ok {
			o.leaveOut("one of its points is far off the map")
			return
		}
		path.Through = append(path.Through, h)
	}
	r.AddPath(o.Spot, path)
}

// vertices reads a polyline's points. One that is no number is off any map.
func vertices(polyline *tree.Node) (points []shape.Point) {
	add := func(x, y string) {
		px, xErr := strconv.ParseFloat(x, 64)
		py, yErr := strconv.ParseFloat(y, 64)
		if xErr != nil || yErr != nil {
			px = math.NaN()
		}
		points = append(points, shape.Pt(px, py))
	}
	for pair := range strings.FieldsSeq(polyline.String("points")) {
		x, y, _ := strings.Cut(pair, ",")
		add(x, y)
	}
	for p := range polyline.All() {
		if p.Kind == tree.Object {
			add(p.String("x"), p.String("y"))
		}
	}
	return points
}
