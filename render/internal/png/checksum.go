package png

import "encoding/binary"

// checksum is an Adler-32, less the 1 that it starts from, and the length of what it covers.
type checksum struct{ a, b, length uint64 }

const adlerModulus = 65521

// checksumOf sums eight bytes at a time, in lanes of 16 bits, which is several times as fast as hash/adler32.
// The data is one row, and so far too short for the sums to overflow.
func checksumOf(data []byte) checksum {
	const (
		lanes = 0x00ff00ff00ff00ff
		words = 16 // few enough that a lane holds a sum of their sums
	)
	a, b := uint64(0), uint64(len(data)) // the 1 counts once for each byte
	rest := data
	for ; len(rest) >= 8*words; rest = rest[8*words:] {
		var even, odd, evenSums, oddSums uint64
		for i, block := 0, (*[8 * words]byte)(rest); i < len(block); i += 16 {
			v, w := binary.LittleEndian.Uint64(block[i:]), binary.LittleEndian.Uint64(block[i+8:])
			evenSums, oddSums = evenSums+2*even+v&lanes, oddSums+2*odd+v>>8&lanes
			even, odd = even+v&lanes+w&lanes, odd+v>>8&lanes+w>>8&lanes
		}
		// A byte counts once for each byte from it to the end: eight for each later word, and the rest of its own.
		b += 8*words*a + 8*(weigh(evenSums, 1, 1, 1, 1)+weigh(oddSums, 1, 1, 1, 1)) +
			weigh(even, 8, 6, 4, 2) + weigh(odd, 7, 5, 3, 1)
		a += weigh(even+odd, 1, 1, 1, 1)
	}
	for _, v := range rest {
		a += uint64(v)
		b += a
	}
	return checksum{a % adlerModulus, b % adlerModulus, uint64(len(data))}
}

// weigh returns the sum of four lanes, from the lowest, each times its weight.
func weigh(lanes, p, q, r, s uint64) uint64 {
	return p*(lanes&0xffff) + q*(lanes>>16&0xffff) + r*(lanes>>32&0xffff) + s*(lanes>>48)
}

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
