package deflate

import (
	"encoding/binary"
	"math/bits"
)

// The numbers of RFC 1951.
const (
	endOfBlock      = 256
	literalSymbols  = 286 // with the lengths of matches
	distanceSymbols = 30
	longestCode     = 15
	shortestMatch   = 3
	longestMatch    = 258
	window          = 1 << 15
)

// token is a literal or a match, in a form that needs no branch to tell which. From the lowest, it has nine bits
// of head, which is a byte, or 256 and up for a length; five for the symbol of a distance; and that one's extra bits.
type token uint32

// noDistance stands for the symbol of a distance in a literal.
const noDistance = distanceSymbols

func literal(b byte) token { return token(b) | noDistance<<9 }

func (t token) head() token     { return t & (1<<9 - 1) }
func (t token) distance() token { return t >> 9 & (1<<5 - 1) }

// appendMatch appends a match of any length from the shortest up.
func appendMatch(tokens []token, length, distance int) []token {
	far := uint32(distance - 1)
	extra := uint32(bits.Len32(far|2)-2) & 15
	base := token((2*extra+far>>extra)<<9|far&(1<<extra-1)<<14) + 256 - shortestMatch
	for length > longestMatch {
		part := min(longestMatch, length-shortestMatch)
		tokens, length = append(tokens, base+token(part)), length-part
	}
	return append(tokens, base+token(length))
}

// symbolOf returns the symbol for the head of a token, and how many of the head's low bits follow it.
func symbolOf(head uint32) (symbol, extra uint32) {
	switch {
	case head < 256:
		return head, 0
	case head == 256+longestMatch-shortestMatch:
		return literalSymbols - 1, 0
	}
	extra = uint32(bits.Len32((head-256)|4)) - 3
	return endOfBlock + 1 + 4*extra + (head-256)>>extra, extra
}

// pen is a place in some bytes, and the bits that are waiting there for a byte to be full.
// It is passed by value, which keeps it in registers.
type pen struct {
	at      int
	pending uint64
	count   uint32
}

// put writes up to 56 bits. The data must have eight bytes to spare.
func (p pen) put(data []byte, value uint64, count uint32) pen {
	value, count = p.pending|value<<(p.count&7), p.count+count
	binary.LittleEndian.PutUint64(data[p.at:p.at+8], value)
	return pen{p.at + int(count/8), value >> (count & 56), count & 7}
}

// block returns tokens as one block with codes of its own, and then an empty one that ends on a byte.
func block(tokens []token) []byte {
	var headCounts [1 << 9]uint32
	var distanceCounts [1 << 5]uint32
	for _, t := range tokens {
		headCounts[t.head()]++
		distanceCounts[t.distance()]++
	}
	literalCounts := [literalSymbols]uint32{endOfBlock: 1}
	for head, count := range headCounts {
		symbol, _ := symbolOf(uint32(head))
		literalCounts[symbol] += count
	}
	var codes [literalSymbols + distanceSymbols]code
	huffman(codes[:literalSymbols], literalCounts[:], longestCode)
	huffman(codes[literalSymbols:], distanceCounts[:distanceSymbols], longestCode)

	var heads [len(headCounts)]code // with their extra bits
	var distances [len(distanceCounts)]struct {
		code
		total uint32
	}
	size := 0 // in bits
	for head, count := range headCounts {
		symbol, extra := symbolOf(uint32(head))
		heads[head] = codes[symbol].then(uint32(head), extra)
		size += int(count) * int(heads[head].length)
	}
	for symbol, c := range codes[literalSymbols:] {
		distances[symbol].code, distances[symbol].total = c, c.length+uint32(max(0, symbol/2-1))
		size += int(distanceCounts[symbol]) * int(distances[symbol].total)
	}

	const margin = 320 // bytes, for the codes, the empty block and the writer
	data := make([]byte, size/8+margin)
	w := putCodes(data, codes[:])
	for _, t := range tokens {
		head, distance := &heads[t.head()], &distances[t.distance()]
		far := uint64(distance.bits) | uint64(t>>14)<<(distance.length&63)
		w = w.put(data, uint64(head.bits)|far<<(head.length&63), head.length+distance.total)
	}
	w = w.put(data, uint64(codes[endOfBlock].bits), codes[endOfBlock].length+3)
	return data[:w.put(data, 0, -w.count&7).put(data, 0xffff0000, 32).at]
}

// then returns a code with some low bits of a value after it.
func (c code) then(value, count uint32) code {
	return code{c.bits | value&(1<<(count&31)-1)<<(c.length&31), c.length + count}
}

// putCodes writes the head of a block: the lengths of its codes, in a code of their own.
func putCodes(data []byte, codes []code) (w pen) {
	const fewZeros, manyZeros, dynamic = 17, 18, 2 << 1
	type item struct{ symbol, value, extra uint32 }
	items := make([]item, 0, literalSymbols+distanceSymbols)
	var counts [19]uint32
	for len(codes) > 0 {
		n := uint32(0)
		for int(n) < min(138, len(codes)) && codes[n].length == 0 {
			n++
		}
		next := item{manyZeros, n - 11, 7}
		if n < 3 {
			next, n = item{symbol: codes[0].length}, 1
		} else if n < 11 {
			next = item{fewZeros, n - 3, 3}
		}
		items, codes = append(items, next), codes[n:]
		counts[next.symbol]++
	}
	var own [len(counts)]code
	huffman(own[:], counts[:], 7)
	w = w.put(data, dynamic|(literalSymbols-257)<<3|(distanceSymbols-1)<<8|uint64(len(own)-4)<<13, 17)
	for _, symbol := range [...]int{16, 17, 18, 0, 8, 7, 9, 6, 10, 5, 11, 4, 12, 3, 13, 2, 14, 1, 15} {
		w = w.put(data, uint64(own[symbol].length), 3)
	}
	for _, i := range items {
		c := own[i.symbol].then(i.value, i.extra)
		w = w.put(data, uint64(c.bits), c.length)
	}
	return w
}
