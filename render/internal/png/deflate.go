package png

import (
	"bytes"
	"encoding/binary"
	"slices"
	"sync"

	"github.com/klauspost/compress/flate"

	"hexfig/render/internal/raster"
)

// piece is some rows, deflated so that pieces can be joined end to end.
type piece struct {
	data []byte
	sum  checksum // of the rows
}

// then returns two pieces as one. It may use the memory of the first.
func (p piece) then(q piece) piece { return piece{append(p.data, q.data...), p.sum.then(q.sum)} }

// packer holds the memory for turning one band into a piece.
type packer struct {
	// pixelBytes, unless it is 0, has rows written as the differences between pixels of that size.
	pixelBytes int

	colors  raster.Canvas[raster.Pixel]
	indexes raster.Canvas[uint8]
	rows    []byte       // filtered
	out     bytes.Buffer // writing to it can't fail
	// deflaters has one for each effort that has been needed.
	deflaters [thorough + 1]*flate.Writer
}

var packers = sync.Pool{New: func() any { return new(packer) }}

// effort is a level of deflate.
type effort int

// True colour takes quick, since more would cost much time for a few percent. On bare hexes in a palette, thorough
// saves a twentieth of the bytes that moderate leaves, but takes a tenth longer. Symbols gain more from it.
const (
	slight   effort = 1
	quick    effort = 2
	moderate effort = 4
	thorough effort = 5
)

// efforts returns the effort for each band of a picture that has a palette. Readying a deflater takes as long as
// deflating a small picture, and is quickest for the slightest. Such a picture gets no second one for a legend.
func efforts(picture *raster.Picture) func(*raster.Band) effort {
	const small = 1 << 22 // pixels
	dressed := len(picture.Dressed())
	return func(band *raster.Band) effort {
		switch {
		case picture.Size.X*picture.Size.Y <= small && 3*dressed <= len(picture.Bands):
			return slight
		case band.Bare():
			return moderate
		}
		return thorough
	}
}

func (p *packer) deflate(e effort) []byte {
	if p.deflaters[e] == nil {
		p.deflaters[e], _ = flate.NewWriter(nil, int(e)) // only a bad level fails
	}
	p.out.Reset()
	p.deflaters[e].Reset(&p.out)
	p.deflaters[e].Write(p.rows)
	p.deflaters[e].Flush()
	return bytes.Clone(p.out.Bytes())
}

// Flat colour deflates best as it is, so a row is filtered only when it repeats
// the one above, which makes it all zeros.
const (
	filterNone = 0
	filterUp   = 2
)

// pack filters and deflates rows of the given length. convert writes one in the
// file's form, as size bytes; it may spill into one more.
func (p *packer) pack(pixels []byte, length, size int, convert func(to, from []byte), e effort) piece {
	total, n := len(pixels)/length*(size+1), uint64(size+1)
	p.rows = slices.Grow(p.rows[:0], total+1)[:total]
	var above []byte
	var sum checksum
	to := p.rows
	for row := range slices.Chunk(pixels, length) {
		if bytes.Equal(row, above) {
			to[0] = filterUp
			clear(to[1:n])
			sum = sum.then(checksum{filterUp, (filterUp + 1) * n, n}) // known without reading the row
		} else {
			convert(to[1:n+1], row)
			to[0] = subtractLeft(to[1:n], p.pixelBytes)
			sum = sum.then(checksumOf(to[:n]))
		}
		above, to = row, to[n:]
	}
	return piece{p.deflate(e), sum}
}

func (p *packer) packColors(form colorType) piece {
	pixels, width := raster.Bytes(p.colors.Pix), p.colors.Rect.Dx()
	if form == trueColor {
		return p.pack(pixels, 4*width, 3*width, dropAlpha, quick)
	}
	return p.pack(pixels, 4*width, 4*width, unpremultiply, quick)
}

func verbatim(to, from []byte) { copy(to, from) }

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
