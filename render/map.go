package render

import (
	"image"
	"io"

	"hexfig/internal/board"
	"hexfig/model/hexmap"
	"hexfig/render/internal/raster"
	"hexfig/render/internal/scene"
)

// Map writes a map as PNG, SVG or PDF.
func Map(w io.Writer, m *hexmap.Map, format Format, options *Options) error {
	if format != PNG && format != SVG && format != PDF {
		return m.PlaceOf().Errorf("a map can't be written as %s; use png, svg or pdf", format)
	}
	d, err := draw(m, options, func(size image.Point) error { return checkMapSize(m, size, format) })
	if err != nil {
		return err
	}
	return writePages(w, scene.Single(d.page), format, options)
}

// Image returns a map's picture, with the pixels that its PNG has. Unlike [Map], it holds all of them at once.
func Image(m *hexmap.Map, options *Options) (image.Image, error) {
	d, err := draw(m, options, func(size image.Point) error { return checkMapSize(m, size, PNG) })
	if err != nil {
		return nil, err
	}
	whole := raster.New(d.page).Whole()
	return &image.RGBA{Pix: raster.Bytes(whole.Pix), Stride: 4 * whole.Rect.Dx(), Rect: whole.Rect}, nil
}

// Sheet is [Drawing.Sheet] for a map that has not been drawn.
func Sheet(m *hexmap.Map, options *Options) (image.Rectangle, error) {
	d, err := Draw(m, options)
	if err != nil {
		return image.Rectangle{}, err
	}
	return d.Sheet(), nil
}

// checkMapSize refuses a picture that is past the limits of a PNG. A vector format
// may be larger, unless that is the doing of one stray hex.
func checkMapSize(m *hexmap.Map, size image.Point, format Format) error {
	err := checkPixels((&scene.Page{Size: size, Scale: m.Scale}).Pixels(), PNG)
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
