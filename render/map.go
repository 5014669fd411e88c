package render

import (
	"io"

	"hexfig/internal/board"
	"hexfig/model/hexmap"
	"hexfig/render/internal/mapdraw"
	"hexfig/render/internal/scene"
)

// Map writes a map as PNG, SVG or PDF.
func Map(w io.Writer, m *hexmap.Map, format Format, options *Options) error {
	if format != PNG && format != SVG && format != PDF {
		return m.PlaceOf().Errorf("a map can't be written as %s; use png, svg or pdf", format)
	}
	board, err := board.Resolve(m)
	if err != nil {
		return err
	}
	s, err := mapdraw.Draw(board, func(s *scene.Scene) error { return checkSheet(m, s, format) }, options.warn)
	if err != nil {
		return err
	}
	return writeStill(w, s, format, options)
}

// checkSheet refuses a sheet that is past the limits of a PNG. A vector format
// may be larger, unless that is the doing of one stray hex.
func checkSheet(m *hexmap.Map, s *scene.Scene, format Format) error {
	err := checkPixels(s.Pixels(), PNG)
	if err == nil {
		return nil
	}
	if stray := board.Stray(m); stray != nil {
		return stray.Place.Errorf("%s, so %v; correct it, or crop the map", stray.Message, err)
	}
	if format != PNG {
		return nil
	}
	return m.PlaceOf("width", "scale").Errorf("%v; lower width or scale, crop the map, or write an SVG", err)
}
