// Package png writes pages as PNG images, a band at a time, and animations as APNG or PNG frames.
package png

import (
	"bufio"
	"encoding/binary"
	"hash/crc32"
	"image"
	"io"
	"math"
	"slices"

	"hexfig/internal/imprint"
	"hexfig/internal/parallel"
	"hexfig/render/internal/quantize"
	"hexfig/render/internal/raster"
	"hexfig/render/internal/scene"
)

// Encode writes a page, with a palette unless it asks for true colour or a palette would show.
func Encode(w io.Writer, page *scene.Page, progress func(done, total int)) error {
	picture := raster.New(page)
	reduced, form := reduce(page, picture), formOf(page)
	if reduced != nil {
		form = indexed
	}
	f := newFile(w, picture.Size, form)
	if reduced != nil {
		f.palette(reduced.Palette)
	}
	f.describe(page)

	packColors, effortFor := colorPacker(page, picture), efforts(picture)
	pack := func(band *raster.Band) piece {
		p := packers.Get().(*packer)
		defer packers.Put(p)
		if reduced != nil {
			reduced.Paint(&p.indexes, band)
			return p.pack(p.indexes.Pix, picture.Size.X, picture.Size.X, verbatim, effortFor(band))
		}
		picture.Paint(&p.colors, band)
		return packColors(p)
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

// reduce returns a page's picture in terms of a palette, or nil if it is to have none.
func reduce(page *scene.Page, picture *raster.Picture) *quantize.Indexed {
	if page.TrueColor {
		return nil
	}
	return quantize.Reduce(picture)
}

// colorType is the form of the pixels, numbered as in the IHDR chunk.
type colorType uint8

const (
	trueColor      colorType = 2
	indexed        colorType = 3
	trueColorAlpha colorType = 6
)

// formOf returns the kind of true colour that a page needs.
func formOf(page *scene.Page) colorType {
	if page.Background.A == 0xff {
		return trueColor
	}
	return trueColorAlpha
}

// file writes chunks. The first error sticks.
type file struct{ out *bufio.Writer }

// newFile writes the signature and the header.
func newFile(w io.Writer, size image.Point, form colorType) file {
	const bitDepth = 8
	f := file{bufio.NewWriterSize(w, 32<<10)}
	f.out.WriteString("\x89PNG\r\n\x1a\n")
	f.chunk("IHDR", words(size.X, size.Y), []byte{bitDepth, byte(form), 0, 0, 0})
	return f
}

func (f file) chunk(name string, parts ...[]byte) error {
	length, sum := 0, crc32.ChecksumIEEE([]byte(name))
	for _, part := range parts {
		length, sum = length+len(part), crc32.Update(sum, crc32.IEEETable, part)
	}
	f.out.Write(append(words(length), name...))
	for _, part := range parts {
		f.out.Write(part)
	}
	_, err := f.out.Write(binary.BigEndian.AppendUint32(nil, sum))
	return err
}

func words(values ...int) (data []byte) {
	for _, v := range values {
		data = binary.BigEndian.AppendUint32(data, uint32(v))
	}
	return data
}

func (f file) palette(colors []raster.Pixel) {
	var rgb, alphas []byte
	for _, p := range colors {
		c := p.Color()
		if rgb = append(rgb, c.R, c.G, c.B); c.A < 0xff {
			alphas = append(alphas, c.A)
		}
	}
	f.chunk("PLTE", rgb)
	if len(alphas) > 0 {
		f.chunk("tRNS", alphas)
	}
}

// describe records the imprint, the printed size and the accessible text.
func (f file) describe(page *scene.Page) {
	const metresPerInch, unitIsMetre = 0.0254, 1
	density := int(math.Round(page.DPI * page.Scale / metresPerInch))
	f.chunk(imprint.PNGChunk)
	f.chunk("pHYs", words(density, density), []byte{unitIsMetre})
	for _, entry := range [][2]string{{"Title", page.Title}, {"Description", page.Description}} {
		if entry[1] != "" {
			f.chunk("iTXt", []byte(entry[0]), make([]byte, 5), []byte(entry[1]))
		}
	}
}

func (f file) end() error {
	f.chunk("IEND")
	return f.out.Flush()
}
