package render

import (
	"image"
	"math"

	"hexfig/internal/board"
	"hexfig/model/hexmap"
	"hexfig/render/internal/mapdraw"
	"hexfig/render/internal/scene"
)

// Sheet returns the rectangle that a map's picture shows, at scale 1, with the
// middle of hex <0,0,0> at 0,0. So a hex is at m.Orientation.Apply(h.ToPoint(width)),
// less the rectangle's Min. It gives the mistakes and warnings of [Map], but puts no
// limit on the size.
func Sheet(m *hexmap.Map, options *Options) (image.Rectangle, error) {
	board, err := board.Resolve(m)
	if err != nil {
		return image.Rectangle{}, err
	}
	s, err := mapdraw.Draw(board, func(*scene.Scene) error { return nil }, options.warn)
	if err != nil {
		return image.Rectangle{}, err
	}
	origin := mapdraw.LatticeOf(s).Origin // it is half a pixel off for the sake of a crisp grid
	return image.Rectangle{Max: s.Size}.Sub(image.Pt(int(math.Floor(origin.X)), int(math.Floor(origin.Y)))), nil
}
