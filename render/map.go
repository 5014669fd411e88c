package render

import (
	"cmp"
	"image"
	"io"
	"iter"
	"slices"

	"hexfig/internal/board"
	"hexfig/internal/shape"
	"hexfig/model/hexmap"
	"hexfig/model/page"
	"hexfig/render/internal/raster"
	"hexfig/render/internal/scene"
	"hexfig/render/internal/table"
)

// MapFormat returns the usual format for a map: PNG, or GIF if it has steps and is no still or storyboard.
func MapFormat(m *hexmap.Map) Format { return usualFormat(mapFigure{Map: m}) }

// Map writes a map as PNG, SVG, PDF or HTML, or its index as a table in Markdown or CSV. With
// steps it has the formats of [Puzzle] too, with a step in place of each position.
func Map(w io.Writer, m *hexmap.Map, format Format, options *Options) error {
	switch {
	case m == nil || format.IsTable():
		return writeTable(w, m, format, options)
	case !slices.Contains(Formats(), format) && format != HTML:
		return m.PlaceOf().Errorf("a map can't be written as %s; use png, svg or pdf", format)
	case format == HTML && m.Tooltips == nil:
		m = new(*m)
		m.Tooltips = new(true)
	}
	return write(w, mapFigure{m, options}, format, options)
}

// MapFrames is [Frames] for a map with steps. Unless frames-per-move is 1, it
// repeats each frame that is held, so that they play at 25 a second.
func MapFrames(m *hexmap.Map, format Format, options *Options) (count int, files iter.Seq[[]byte], err error) {
	if m == nil {
		_, err := board.Resolve(m)
		return 0, nil, err
	}
	return frames(mapFigure{m, options}, format)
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

// Image returns a map's picture in true colour: the pixels that its PNG has with the setting truecolor.
// Unlike [Map], it holds all of them at once.
func Image(m *hexmap.Map, options *Options) (image.Image, error) {
	if m == nil {
		_, err := board.Resolve(m)
		return nil, err
	}
	d, err := pagesOf(mapFigure{m, options}, PNG)
	if err != nil {
		return nil, err
	}
	whole := raster.New(d.First()).Whole()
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

// checkSize returns the check of a map's size in some format.
func checkSize(m *hexmap.Map, format Format) sizeCheck {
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
	limits := format
	if !format.isRaster() {
		limits = PNG
	}
	err := checkPixels((&scene.Page{Size: size, Scale: m.Scale}).Pixels(), limits)
	if err == nil {
		return nil
	}
	if m.Paper != (page.Paper{}) && format.isRaster() {
		return m.PlaceOf("paper").Errorf("%v; lower dpi or scale, or write an SVG or a PDF", err)
	}
	if stray := board.Stray(m); stray != nil {
		return stray.Place.Errorf("%s, so %v; correct it, or crop the map", stray.Message, err)
	}
	if !format.isRaster() {
		return nil
	}
	return m.PlaceOf("width", "scale").Errorf("%v; lower width or scale, crop the map, or write an SVG", err)
}
