package render

import (
	"cmp"
	"image"
	"io"

	"hexfig/internal/board"
	"hexfig/internal/shape"
	"hexfig/model/hexmap"
	"hexfig/model/page"
	"hexfig/render/internal/raster"
	"hexfig/render/internal/scene"
	"hexfig/render/internal/table"
)

// Map writes a map as PNG, SVG or PDF, or its index as a table in Markdown or CSV.
func Map(w io.Writer, m *hexmap.Map, format Format, options *Options) error {
	switch format {
	case Markdown, CSV:
		return writeTable(w, m, format, options)
	case PNG, SVG, PDF:
	default:
		return m.PlaceOf().Errorf("a map can't be written as %s; use png, svg or pdf", format)
	}
	d, err := draw(m, options, sizeCheck(m, format))
	if err != nil {
		return err
	}
	pages := scene.Single(d.page)
	if format == PDF && m.Poster != nil {
		if pages, err = d.poster(); err != nil {
			return err
		}
	}
	return writePages(w, pages, format, options)
}

func writeTable(w io.Writer, m *hexmap.Map, format Format, options *Options) error {
	b, err := board.Resolve(m)
	if err != nil {
		return err
	}
	if options.warn(b.Warnings); format == CSV {
		return table.CSV(w, b)
	}
	return table.Markdown(w, b)
}

// Image returns a map's picture, with the pixels that its PNG has. Unlike [Map], it holds all of them at once.
func Image(m *hexmap.Map, options *Options) (image.Image, error) {
	d, err := draw(m, options, sizeCheck(m, PNG))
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

// sizeCheck returns the check of a map's size in some format.
func sizeCheck(m *hexmap.Map, format Format) func(*board.Board, shape.Point) error {
	return func(b *board.Board, size shape.Point) (err error) {
		if format == PDF && m.Poster != nil {
			_, err = posterOf(b, size)
		}
		return cmp.Or(checkMapSize(m, size, format), err)
	}
}

// checkMapSize refuses a picture that is past the limits of a PNG. A vector format
// may be larger, unless that is the doing of one stray hex.
func checkMapSize(m *hexmap.Map, size shape.Point, format Format) error {
	err := checkPixels((&scene.Page{Size: size, Scale: m.Scale}).Pixels(), PNG)
	if err == nil {
		return nil
	}
	if m.Paper != (page.Paper{}) && format == PNG {
		return m.PlaceOf("paper").Errorf("%v; lower dpi or scale, or write an SVG or a PDF", err)
	}
	if stray := board.Stray(m); stray != nil {
		return stray.Place.Errorf("%s, so %v; correct it, or crop the map", stray.Message, err)
	}
	if format != PNG {
		return nil
	}
	return m.PlaceOf("width", "scale").Errorf("%v; lower width or scale, crop the map, or write an SVG", err)
}
