package render

import (
	"fmt"
	"image"
	"io"
	"sync"

	"hexfig/internal/board"
	"hexfig/internal/shape"
	"hexfig/model/hex"
	"hexfig/model/hexmap"
	"hexfig/model/page"
	"hexfig/model/theme"
	"hexfig/render/internal/png"
	"hexfig/render/internal/scene"
	"hexfig/render/internal/sheet"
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

	telling *telling
	// painting lets one step be painted at a time.
	painting *sync.Mutex
}

// Draw gives the mistakes and warnings of [Map], but puts no limit on the size. It
// shows a map with steps at the last of its range.
func Draw(m *hexmap.Map, options *Options) (*Drawing, error) {
	t, err := tell(m, options, func(*board.Board, shape.Point) error { return nil })
	if err != nil {
		return nil, err
	}
	d := &Drawing{sheet: t.sheet, origin: t.layouts[0].Lattice.Origin.Floor(), telling: t, painting: new(sync.Mutex)}
	return d.AtStep(len(t.Steps)), nil
}

// Steps returns the first and the last step of the map's range. Both are 1 if it has no steps.
func (d *Drawing) Steps() (first, last int) { return d.telling.Skipped + 1, len(d.telling.Steps) }

// AtStep returns the drawing of a step, or of the nearest in the range. All have the same sheet.
func (d Drawing) AtStep(step int) *Drawing {
	d.painting.Lock()
	defer d.painting.Unlock()
	first, last := d.Steps()
	i := max(first, min(step, last)) - 1
	d.board, d.page = d.telling.Boards[d.telling.Steps[i].Board], d.telling.still(i)
	return &d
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

// WritePart writes a rectangle of the picture as a PNG, at some scale. It is in true colour, so that parts match.
func (d *Drawing) WritePart(w io.Writer, part image.Rectangle, scale float64) error {
	window := *d.page
	window.Size, window.Scale, window.TrueColor = shape.FromPixel(part.Size()), scale, true
	window.Root = &scene.Group{At: shape.FromPixel(part.Min.Add(d.origin)).Mul(-1), Children: d.page.Root.Children}
	if part.Empty() || !(page.MinScale <= scale && scale <= page.MaxScale) {
		return fmt.Errorf("a part needs some pixels, and a scale from %v to %v", page.MinScale, page.MaxScale)
	}
	if err := checkPixels(window.Pixels(), PNG); err != nil {
		return err
	}
	return png.Encode(w, &window, func(int, int) {})
}
