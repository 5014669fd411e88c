package png

import (
	"bytes"
	"encoding/binary"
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

// checksum is an Adler-32, less the 1 that it starts from, and the length of what it covers.
type checksum struct{ a, b, length uint64 }

const adlerModulus = 65521

// then returns the checksum of two stretches of bytes, one after the other.
func (c checksum) then(d checksum) checksum {
	return checksum{(c.a + d.a) % adlerModulus, (c.b + d.b + c.a*d.length) % adlerModulus, c.length + d.length}
}

// zlibHeader goes before the first piece of a stream.
var zlibHeader = []byte{0x78, 0x5e}

// trailer goes after the last piece of a stream with this checksum.
func (c checksum) trailer() []byte {
	emptyFinalBlock := []byte{0x03, 0x00}
	return binary.BigEndian.AppendUint32(emptyFinalBlock, uint32(c.b<<16|(c.a+1)%adlerModulus))
}

// packer holds the memory for turning one band into a piece.
type packer struct {
	colors   raster.Canvas[raster.Pixel]
	indexes  raster.Canvas[uint8]
	rows     []byte // filtered
	deflater *flate.Writer
}

var packers = sync.Pool{New: func() any { return new(packer) }}

func (p *packer) deflate() []byte {
	// The next level up takes far longer for a few percent.
	const level = 2
	if p.deflater == nil {
		p.deflater, _ = flate.NewWriter(nil, level) // only a bad level fails
	}
	var out bytes.Buffer // writing to it can't fail
	p.deflater.Reset(&out)
	p.deflater.Write(p.rows)
	p.deflater.Flush()
	return out.Bytes()
}
