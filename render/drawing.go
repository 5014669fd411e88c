package render

import (
	"cmp"
	"fmt"
	"image"
	"io"
	"slices"

	"hexfig/internal/board"
	"hexfig/internal/shape"
	"hexfig/model/hex"
	"hexfig/model/hexmap"
	"hexfig/model/page"
	"hexfig/model/theme"
	"hexfig/render/internal/mapkey"
	"hexfig/render/internal/maplayout"
	"hexfig/render/internal/mappaint"
	"hexfig/render/internal/png"
	"hexfig/render/internal/scene"
	"hexfig/render/internal/sheet"
	"hexfig/render/internal/text"
)

// Drawing is a map that has been laid out and painted, for a program that shows it in parts or
// asks what is where. Its lengths are pixels at scale 1, before any paper scales them, with the middle
// of hex <0,0,0> at 0,0. So a hex is at m.Orientation.Apply(h.ToPoint(width)). Its methods may run side by side.
type Drawing struct {
	board *board.Board
	sheet *sheet.Sheet
	page  *scene.Page
	// origin is the pixel of the sheet in which hex <0,0,0> has its middle.
	origin image.Point
}

// Draw gives the mistakes and warnings of [Map], but puts no limit on the size.
func Draw(m *hexmap.Map, options *Options) (*Drawing, error) {
	return draw(m, options, func(*board.Board, shape.Point) error { return nil })
}

// draw takes a map through every stage. check is asked about its size before the long work, and again after it.
func draw(m *hexmap.Map, options *Options, check func(b *board.Board, size shape.Point) error) (*Drawing, error) {
	b, err := board.Resolve(m)
	if err != nil {
		return nil, err
	}
	plane := maplayout.Place(b)
	least, err := checkPlane(plane)
	if err := cmp.Or(err, check(b, least)); err != nil {
		return nil, err
	}
	setter := text.NewSetter(&b.Page)
	layout := maplayout.Lay(plane, setter)
	s := mapkey.Furnish(layout, setter)
	if err := cmp.Or(setter.Err(), fitPaper(s, plane)); err != nil {
		return nil, err
	}
	options.warn(slices.Concat(b.Warnings, layout.Omissions, squeezed(s, layout)))
	if err := check(b, s.PageSize()); err != nil {
		return nil, err
	}
	return &Drawing{b, s, s.Page(&b.Page, mappaint.Paint(layout, s)), plane.Lattice.Origin.Floor()}, nil
}

// Sheet returns the rectangle that the whole picture shows.
func (d *Drawing) Sheet() image.Rectangle { return d.sheet.Shown().Pixels().Sub(d.origin) }

// Hexes returns those that are drawn, in fog or not.
func (d *Drawing) Hexes() hex.Area { return d.board.Area }

// Cropped reports whether a hex is outside the map's crop.
func (d *Drawing) Cropped(h hex.Coord) bool { return d.board.Cropped(h) }

// Terrain returns the terrain that a hex shows, which is nil if it has none, and whether the hex is in fog.
func (d *Drawing) Terrain(h hex.Coord) (t *theme.Terrain, fogged bool) {
	content := d.board.At(h)
	return content.Terrain, content.Fog
}

// WritePart writes a rectangle of the picture as a PNG, at some scale.
func (d *Drawing) WritePart(w io.Writer, part image.Rectangle, scale float64) error {
	window := *d.page
	window.Size, window.Scale = shape.FromPixel(part.Size()), scale
	window.Root = &scene.Group{At: shape.FromPixel(part.Min.Add(d.origin)).Mul(-1), Children: d.page.Root.Children}
	if part.Empty() || !(page.MinScale <= scale && scale <= page.MaxScale) {
		return fmt.Errorf("a part needs some pixels, and a scale from %v to %v", page.MinScale, page.MaxScale)
	}
	if err := checkPixels(window.Pixels(), PNG); err != nil {
		return err
	}
	return png.Encode(w, &window, func(int, int) {})
}
