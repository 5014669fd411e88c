// Package png writes pages as PNG images, a band at a time, and animations as APNG or PNG frames.
package png

import (
	"image"
	"io"
	"slices"

	"hexfig/internal/parallel"
	"hexfig/render/internal/raster"
	"hexfig/render/internal/scene"
)

// Encode writes a page, with a palette if it has few enough colours.
func Encode(w io.Writer, page *scene.Page, progress func(done, total int)) error {
	picture := raster.New(page)
	palette := picture.Palette()
	form := formOf(page)
	if palette != nil {
		form = indexed
	}
	f := newFile(w)
	f.header(picture.Size, form)
	if palette != nil {
		f.palette(palette.Colors)
	}
	f.describe(page)

	pack := func(band *raster.Band) piece {
		p := packers.Get().(*packer)
		defer packers.Put(p)
		if palette != nil {
			picture.PaintIndexed(&p.indexes, band, palette)
			return p.packIndexes()
		}
		picture.Paint(&p.colors, band)
		return p.packColors(form)
	}
	var zlib stream
	done := 0
	for piece := range parallel.Map(slices.Values(picture.Bands), pack) {
		done++
		before, after := zlib.join(piece, done == len(picture.Bands))
		if f.chunk("IDAT", before, piece.data, after); f.err != nil {
			return f.err
		}
		progress(done, len(picture.Bands))
	}
	return f.end()
}

// EncodeImage writes a small image as it is, for embedding in another format.
func EncodeImage(w io.Writer, m *image.NRGBA) error {
	p := packers.Get().(*packer)
	defer packers.Put(p)
	p.filter(m.Pix, m.Stride, 4*m.Rect.Dx(), func(to, from []byte) { copy(to, from) })
	f := newFile(w)
	f.header(m.Rect.Size(), trueColorAlpha)
	f.chunk("IDAT", zlibOf(p.deflate())...)
	return f.end()
}
