// Package bitmap packs the images of symbols for the formats that embed them.
package bitmap

import (
	"bytes"
	"image"
	"image/jpeg"
	"slices"

	"github.com/klauspost/compress/zlib"

	"hexfig/internal/shape"
)

// JPEG returns the colours of a lossy image: its own file if that will do, or else a new one of high quality.
func JPEG(symbol *shape.Symbol) []byte {
	if symbol.JPEG != nil {
		return symbol.JPEG
	}
	var file bytes.Buffer
	jpeg.Encode(&file, (*image.RGBA)(Opaque(symbol.Image)), &jpeg.Options{Quality: 90}) // writing to memory can't fail
	return file.Bytes()
}

// Opaque returns an image without its alpha, in which each clear pixel has the colour of one nearby that
// shows. A viewer that scales colours and alpha apart would otherwise draw a dark line round a tile.
func Opaque(from *image.NRGBA) *image.NRGBA {
	if from.Opaque() {
		return from
	}
	const far = 0xfffe
	width := from.Rect.Dx()
	to := &image.NRGBA{Pix: planes(from, 0, 4), Stride: 4 * width, Rect: from.Rect}
	distances := make([]uint16, len(to.Pix)/4)
	for i := range distances {
		if to.Pix[4*i+3] == 0 {
			distances[i] = far
		}
		to.Pix[4*i+3] = 0xff
	}
	spread := func(i, neighbor int, exists bool) {
		if exists && distances[neighbor]+1 < distances[i] {
			distances[i] = distances[neighbor] + 1
			copy(to.Pix[4*i:][:3], to.Pix[4*neighbor:])
		}
	}
	for i := range distances {
		spread(i, i-1, i%width > 0)
		spread(i, i-width, i >= width)
	}
	for i := range slices.Backward(distances) {
		spread(i, i+1, (i+1)%width > 0)
		spread(i, i+width, i+width < len(distances))
	}
	return to
}

// planes returns some channels of each pixel of an image, row by row.
func planes(m *image.NRGBA, first, count int) []byte {
	data := make([]byte, 0, count*m.Rect.Dx()*m.Rect.Dy())
	for y := range m.Rect.Dy() {
		for pixel := range slices.Chunk(m.Pix[y*m.Stride:][:4*m.Rect.Dx()], 4) {
			data = append(data, pixel[first:first+count]...)
		}
	}
	return data
}

// Deflate returns count channels of an image, from the first on, as a zlib stream of PNG's filtered rows, which
// PDF reads too. Flat colours pack best as they are and paintings as differences, so it tries both.
func Deflate(m *image.NRGBA, first, count int) []byte {
	const level, unfiltered, paeth = 6, 0, 4
	data, length := planes(m, first, count), count*m.Rect.Dx()
	var packed [2]bytes.Buffer                         // writing to them can't fail
	plain, _ := zlib.NewWriterLevel(&packed[0], level) // only a bad level fails
	filtered, _ := zlib.NewWriterLevel(&packed[1], level)
	above, differences := make([]byte, length), make([]byte, length)
	for row := range slices.Chunk(data, length) {
		for i := range row {
			var left, corner byte
			if i >= count {
				left, corner = row[i-count], above[i-count]
			}
			differences[i] = row[i] - predict(left, above[i], corner)
		}
		plain.Write([]byte{unfiltered})
		plain.Write(row)
		filtered.Write([]byte{paeth})
		filtered.Write(differences)
		above = row
	}
	plain.Close()
	filtered.Close()
	if packed[1].Len() < packed[0].Len() {
		return packed[1].Bytes()
	}
	return packed[0].Bytes()
}

// predict is Paeth's predictor: the neighbour that is nearest to the plane through all three.
func predict(left, above, corner byte) byte {
	plane := int(left) + int(above) - int(corner)
	off := func(v byte) int { return max(plane-int(v), int(v)-plane) }
	switch {
	case off(left) <= off(above) && off(left) <= off(corner):
		return left
	case off(above) <= off(corner):
		return above
	}
	return corner
}
