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
	f := newFile(w, picture.Size, form)
	if palette != nil {
		f.palette(palette.Colors)
	}
	f.describe(page)

	pack := func(band *raster.Band) piece {
		p := packers.Get().(*packer)
		defer packers.Put(p)
		if palette != nil {
			picture.PaintIndexed(&p.indexes, band, palette)
			return p.pack(p.indexes.Pix, picture.Size.X, picture.Size.X, verbatim)
		}
		picture.Paint(&p.colors, band)
		return p.packColors(form)
	}
	var sum checksum
	before, after, done := zlibHeader, []byte{}, 0
	for piece := range parallel.Map(slices.Values(picture.Bands), pack) {
		sum = sum.then(piece.sum)
		if done++; done == len(picture.Bands) {
			after = sum.trailer()
		}
		if err := f.chunk("IDAT", before, piece.data, after); err != nil {
			return err
		}
		before = nil
		progress(done, len(picture.Bands))
	}
	return f.end()
}

// EncodeImage writes a small image as it is, for embedding in another format.
func EncodeImage(w io.Writer, m *image.NRGBA) error {
	p := packers.Get().(*packer)
	defer packers.Put(p)
	pixels := p.pack(m.Pix, m.Stride, 4*m.Rect.Dx(), verbatim)
	f := newFile(w, m.Rect.Size(), trueColorAlpha)
	f.chunk("IDAT", zlibHeader, pixels.data, pixels.sum.trailer())
	return f.end()
}
