package tiled

import (
	"cmp"
	"math"
	"strconv"
	"strings"

	"hexfig/internal/files"
	"hexfig/internal/iconfile"
	"hexfig/internal/importer/internal/draft"
	"hexfig/internal/importer/internal/input"
	"hexfig/internal/importer/internal/words"
	"hexfig/internal/shape"
)

// object is an object of the map, with what it takes from its template.
type object struct {
	*input.Node
	template
	name, class string
	// toMap turns the object's own pixels, which count from its position, into those of the grid.
	toMap shape.Matrix
	layer layer
}

// with returns the object's own node if that sets any of some fields, and otherwise its template's.
func (o object) with(fields ...string) *input.Node {
	for _, field := range fields {
		if child := o.Get(field); child != nil && (child.Kind != input.Scalar || child.Text != "") {
			return o.Node
		}
	}
	return o.object
}

func (o object) leaveOut(why string) {
	o.NoteName("the object %q is left out, as "+why, cmp.Or(o.name, o.class, o.String("id")))
}

// readObject turns a polyline into a path, and another object into a label and an icon.
func (r *reader) readObject(n *input.Node, l layer) {
	o := object{Node: n, template: r.templateOf(n), layer: l}
	o.name, o.class = o.with("name").String("name"), o.with("class", "type").String("class", "type")
	degrees, _ := o.with("rotation").Number("rotation")
	o.toMap = shape.Turning(iconfile.Heading(degrees), pair(n, "x", "y").Add(l.offset).Sub(r.origin))
	switch outline := o.with("polygon", "polyline", "ellipse", "point", "text"); {
	case isHidden(o.with("visible")):
		o.leaveOut("it is hidden")
	case outline.Get("polygon") != nil:
		o.leaveOut("it is a polygon")
	case outline.Get("polyline") != nil:
		r.addPath(o, outline.Get("polyline"), l.name)
	default:
		r.addPlace(o, outline.Get("text"))
	}
	noteProperties(n)
}

// tileOf returns the tile that an object shows, or nil, and the bits of its gid that flip it.
func (r *reader) tileOf(o object) (_ *tile, flips uint32) {
	palette := r.palette
	gid, _ := o.Number("gid")
	if gid == 0 {
		gid, _ = o.object.Number("gid")
		palette = o.palette
	}
	if gid < 1 || gid > math.MaxUint32 {
		return nil, 0
	}
	if gid > gidMask && r.art == nil {
		o.Note(flippedNote)
	}
	return r.findTile(palette, o.Position, uint32(gid)), uint32(gid) &^ gidMask
}

func (r *reader) addPlace(o object, text *input.Node) {
	meaning, _ := words.Guess(o.class)
	size := pair(o.Node, "width", "height")
	if o.object != nil && (size.X == 0 || size.Y == 0) {
		size = pair(o.object, "width", "height")
	}
	middle := size.Mul(0.5)
	t, flips := r.tileOf(o)
	if t != nil {
		middle, meaning.Icon = t.middle(size), cmp.Or(meaning.Icon, t.Icon)
	}
	label := o.name
	if text != nil {
		label = cmp.Or(text.Text, text.String("text"), label)
	}
	at, ok := r.grid.hexAt(o.toMap.Apply(middle))
	isDrawn := ok && t != nil && r.art != nil
	if isDrawn {
		meaning.Icon, o.class = "", "" // its own tile shows what it is
		r.stackObject(o, t, flips, size, at)
	}
	switch h := r.Find(at); {
	case isDrawn && label == "":
	case !ok || h == nil:
		o.leaveOut("it is on no tile")
	case label == "" && meaning.Icon == "":
		o.leaveOut("it has no name and no known class")
	case label != "" && h.Detail != nil && h.Label != "":
		o.leaveOut("its hex has a label already")
	default:
		if label != "" {
			h.Details().Label = draft.Lettering(o.Position, label)
		}
		if meaning.Icon != "" {
			h.AddIcon(meaning.Icon)
		} else if o.class != "" {
			o.Note("the unknown class %q is left out", o.class)
		}
	}
}

// addPath takes the kind of line from the object's class, or else from its name or its layer's.
func (r *reader) addPath(o object, polyline *input.Node, layerName string) {
	path := draft.Path{Kind: cmp.Or(words.GuessLine(o.class), words.GuessLine(o.name), words.GuessLine(layerName))}
	if !strings.EqualFold(o.name, path.Kind) {
		path.Label = draft.Lettering(o.Position, o.name)
	}
	if path.Kind == "" {
		path.Kind = "trail"
		o.Note("a polyline of no known class is drawn as a trail")
	}
	for _, p := range vertices(polyline) {
		h, ok := r.grid.hexAt(o.toMap.Apply(p))
		if !ok {
			o.leaveOut("one of its points is far off the map")
			return
		}
		path.Through = append(path.Through, h)
	}
	r.AddPath(o.Position, path)
}

// vertices reads a polyline's points. In XML, a point that is no pair of numbers becomes NaN, which is on no hex.
func vertices(polyline *input.Node) (points []shape.Point) {
	for field := range strings.FieldsSeq(polyline.String("points")) {
		xText, yText, _ := strings.Cut(field, ",")
		x, xErr := strconv.ParseFloat(xText, 64)
		y, yErr := strconv.ParseFloat(yText, 64)
		if xErr != nil || yErr != nil {
			x = math.NaN()
		}
		points = append(points, shape.Pt(x, y))
	}
	for p := range polyline.All() {
		if p.Kind == input.Object {
			points = append(points, pair(p, "x", "y"))
		}
	}
	return points
}

// template is an object that others take their defaults from. Its gid refers to its own tilesets.
type template struct {
	object  *input.Node
	palette *palette
	bytes   int // in its file
}

// templateOf returns an object's template, which is empty if it has none that can be read.
func (r *reader) templateOf(instance *input.Node) template {
	name := instance.String("template")
	t, isKnown := r.templates[name]
	if name != "" && !isKnown {
		if root := r.load(instance.Position, name, "template", ".tx", ".tj"); root != nil {
			t = template{root.Get("object"), r.readPalette(root), len(root.File.Text)}
			noteProperties(t.object)
		}
		r.templates[name] = t
	}
	const limit = 4 * files.MaxSize
	if r.templateBytes += t.bytes; r.templateBytes > limit {
		instance.Refuse("the templates, counted at each use, are larger than the limit of %d MiB", limit>>20)
	}
	return t
}
