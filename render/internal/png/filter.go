package png

import (
	"bytes"
	"encoding/binary"
	"slices"

	"hexfig/render/internal/raster"
)

// Flat colour deflates best as it is, so a row is filtered only when it repeats
// the one above, which makes it all zeros.
const (
	filterNone = 0
	filterUp   = 2
)

// filter lays out rows of the given length. convert writes one in the file's
// form, as size bytes; it may spill into one more.
func (p *packer) filter(pixels []byte, length, size int, convert func(to, from []byte)) {
	total := len(pixels) / length * (size + 1)
	p.rows, p.rowSize = slices.Grow(p.rows[:0], total+1)[:total], size+1
	var above []byte
	to := p.rows
	for row := range slices.Chunk(pixels, length) {
		if bytes.Equal(row, above) {
			to[0] = filterUp
			clear(to[1 : size+1])
		} else {
			to[0] = filterNone
			convert(to[1:size+2], row)
		}
		above, to = row, to[size+1:]
	}
}

func (p *packer) packIndexes() piece {
	width := p.indexes.Rect.Dx()
	p.filter(p.indexes.Pix, width, width, func(to, from []byte) { copy(to, from) })
	return p.deflate()
}

func (p *packer) packColors(form colorType) piece {
	width := p.colors.Rect.Dx()
	if form == trueColor {
		p.filter(raster.Bytes(p.colors.Pix), 4*width, 3*width, dropAlpha)
	} else {
		p.filter(raster.Bytes(p.colors.Pix), 4*width, 4*width, unpremultiply)
	}
	return p.deflate()
}

func dropAlpha(to, from []byte) {
	for ; len(from) >= 16 && len(to) >= 13; to, from = to[12:], from[16:] {
		*(*[4]byte)(to), *(*[4]byte)(to[3:]) = [4]byte(from), [4]byte(from[4:])
		*(*[4]byte)(to[6:]), *(*[4]byte)(to[9:]) = [4]byte(from[8:]), [4]byte(from[12:])
	}
	for ; len(from) >= 4; to, from = to[3:], from[4:] {
		copy(to, from[:3])
	}
}

func unpremultiply(to, from []byte) {
	copy(to, from)
	for i := 0; i+4 <= len(from); i += 4 {
		if alpha := from[i+3]; alpha != 0 && alpha != 0xff {
			c := raster.Pixel(binary.NativeEndian.Uint32(from[i:])).Color()
			to[i], to[i+1], to[i+2] = c.R, c.G, c.B
		}
	}
}
