package png

import (
	"bytes"
	"encoding/binary"
	"hash/adler32"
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

// checksum is an Adler-32, less the 1 that it starts from, and the length of what it covers.
type checksum struct{ a, b, length uint64 }

const adlerModulus = 65521

// then returns the checksum of two stretches of bytes, one after the other.
func (c checksum) then(d checksum) checksum {
	return checksum{(c.a + d.a) % adlerModulus, (c.b + d.b + c.a*d.length) % adlerModulus, c.length + d.length}
}

// stream joins pieces into one zlib stream.
type stream struct{ sum checksum }

// join returns what goes before a piece's data, and after it if it is the last.
func (s *stream) join(p piece, last bool) (before, after []byte) {
	if s.sum.length == 0 {
		before = []byte{0x78, 0x5e}
	}
	if s.sum = s.sum.then(p.sum); last {
		emptyFinalBlock := []byte{0x03, 0x00}
		after = binary.BigEndian.AppendUint32(emptyFinalBlock, uint32(s.sum.b<<16|(s.sum.a+1)%adlerModulus))
	}
	return before, after
}

// zlibOf returns the parts of a whole stream.
func zlibOf(pieces ...piece) (parts [][]byte) {
	var s stream
	for i, p := range pieces {
		before, after := s.join(p, i == len(pieces)-1)
		parts = append(parts, before, p.data, after)
	}
	return parts
}

// packer holds the memory for turning one band into a piece.
type packer struct {
	colors   raster.Canvas[raster.Pixel]
	indexes  raster.Canvas[uint8]
	rows     []byte // filtered
	rowSize  int
	deflater *flate.Writer
}

var packers = sync.Pool{New: func() any { return new(packer) }}

// sum returns the checksum of the rows. That of a repeated row needs no reading.
func (p *packer) sum() (sum checksum) {
	size := uint64(p.rowSize)
	for row := range slices.Chunk(p.rows, p.rowSize) {
		if row[0] == filterUp {
			sum = sum.then(checksum{filterUp, (filterUp + 1) * size, size})
		} else {
			adler := uint64(adler32.Checksum(row))
			sum = sum.then(checksum{adler&0xffff + adlerModulus - 1, adler >> 16, size})
		}
	}
	return sum
}

func (p *packer) deflate() piece {
	// The next level up takes far longer for a few percent.
	const level = 2
	if p.deflater == nil {
		p.deflater, _ = flate.NewWriter(nil, level) // only a bad level fails
	}
	var out bytes.Buffer // writing to it can't fail
	p.deflater.Reset(&out)
	p.deflater.Write(p.rows)
	p.deflater.Flush()
	return piece{out.Bytes(), p.sum()}
}
