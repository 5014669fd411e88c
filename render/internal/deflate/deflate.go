// Package deflate compresses the rows of a picture, as RFC 1951 has it.
//
// Drawn pictures are runs of flat colour between small features, such as an edge or a leaf. A general
// compressor looks up the start of a run, which is like that of any other. This one looks up its
// end, where the next feature begins, and so finds longer matches in fewer tries.
package deflate

import (
	"encoding/binary"
	"math"
	"math/bits"
)

const (
	tableBits = 14
	// remembered is how many positions at the end of a match are put in the tables.
	remembered = 8
	// margin is the bytes at each end of the data that stay literal, so that whole words can be read everywhere.
	margin = 16
)

// Deflater holds the memory for compressing. Its zero value is ready, and its output depends on its input alone.
type Deflater struct {
	// short and long tell where four and eight bytes were last seen, by their hash. Only the low bits of a
	// position are kept, as they are enough to give a distance within the window.
	short, long [1 << tableBits]uint16
	tokens      []token
}

// Deflate returns blocks that end on a byte, and of which none is final, so that others may follow.
// rowLength is the distance from a byte to the one above it.
func (d *Deflater) Deflate(data []byte, rowLength int) []byte {
	clear(d.short[:])
	clear(d.long[:])
	at := min(margin, len(data))
	tokens := appendLiterals(d.tokens[:0], data[:at])
	for matched, end := at, len(data)-margin; at < end; {
		run, probe := 0, at
		if uint32(word(data, at)) == uint32(word(data, at-1)) {
			run = alike(data, at-1, at)
			probe = min(end, at+run-1)
		}
		switch length, distance := d.find(data, probe, rowLength); {
		case length > 0:
			start := probe - alikeBefore(data, probe-distance, probe, probe-matched)
			if start <= at {
				tokens = tokens[:len(tokens)-(at-start)] // the match takes in some literals
			} else if start-at < shortestMatch {
				tokens = appendLiterals(tokens, data[at:start])
			} else {
				tokens = appendMatch(tokens, start-at, 1)
			}
			at = probe + length
			tokens, matched = appendMatch(tokens, at-start, distance), at
			d.remember(data, min(at, end)-remembered)
		case run > 0:
			at += run
			tokens, matched = appendMatch(tokens, run, 1), at
		default:
			tokens = append(tokens, literal(data[at]))
			at++
		}
	}
	d.tokens = appendLiterals(tokens, data[at:])
	return block(d.tokens)
}

// find returns the best of three matches for a position, if it has four bytes or more: the one above, and those
// that the tables tell. It puts the position in the tables.
func (d *Deflater) find(data []byte, at, above int) (length, distance int) {
	w := word(data, at)
	short, long := &d.short[hash(w<<32)], &d.long[hash(w)]
	near, far := int(uint16(at)-*short), int(uint16(at)-*long)
	*short, *long = uint16(at), uint16(at)

	distance = above
	best, ofNear, ofFar := shared(data, at, above, w), shared(data, at, near, w), shared(data, at, far, w)
	if ofNear > best {
		distance, best = near, ofNear
	}
	if ofFar > best {
		distance, best = far, ofFar
	}
	if best < math.MaxUint32 {
		return 0, 0
	}
	length = alike(data, at-distance, at)
	if ofFar == math.MaxUint64 && far != distance {
		if other := alike(data, at-far, at); other > length {
			return other, far
		}
	}
	return length, distance
}

func (d *Deflater) remember(data []byte, from int) {
	recent := (*[remembered + 8]byte)(data[from:])
	for i := range remembered {
		w := binary.LittleEndian.Uint64(recent[i:])
		d.short[hash(w<<32)], d.long[hash(w)] = uint16(from+i), uint16(from+i)
	}
}

func appendLiterals(tokens []token, data []byte) []token {
	for _, b := range data {
		tokens = append(tokens, literal(b))
	}
	return tokens
}

func word(data []byte, at int) uint64 { return binary.LittleEndian.Uint64(data[at : at+8]) }

func hash(w uint64) uint64 { return w * 0x9e3779b97f4a7c15 >> (64 - tableBits) }

// shared returns a mask of the low bits that a word shares with the one at some distance before it.
func shared(data []byte, at, distance int, w uint64) uint64 {
	if uint(distance-1) >= uint(min(at, window)) {
		return 0
	}
	difference := word(data, at-distance) ^ w
	return (difference - 1) &^ difference
}

// alike returns how many bytes are the same from two positions on. It may miss the last few of the data.
func alike(data []byte, from, at int) (n int) {
	a, b := data[from:], data[at:]
	for ; n+8 <= len(b); n += 8 {
		if difference := word(a, n) ^ word(b, n); difference != 0 {
			return n + bits.TrailingZeros64(difference)/8
		}
	}
	return n
}

// alikeBefore returns how many bytes are the same before two positions, up to a limit.
func alikeBefore(data []byte, from, at, limit int) (n int) {
	for from-n >= 8 {
		same := bits.LeadingZeros64(word(data, from-n-8)^word(data, at-n-8)) / 8
		if n += same; same < 8 || n >= limit {
			break
		}
	}
	return min(n, limit)
}
