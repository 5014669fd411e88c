package gif

import (
	"encoding/binary"
)

const (
	widestCode = 12
	codeCount  = 1 << widestCode
	tableBits  = widestCode + 1
)

// coder is the LZW of GIF. Unlike compress/lzw, it can start afresh at will, look
// ahead, and take a run of one colour in a single step.
type coder struct {
	// strings is a hash table of the strings that end in a change of colour. An entry
	// is a pixel, the code of the string before it, and the code of the two together.
	strings [1 << tableBits]uint32
	added   []uint32 // the slots of strings that are in use
	// runs has, for each of those and each single pixel, the codes that repeat its last pixel once, twice and so on.
	runs [codeCount][]uint16
	next int // the code that the next string gets
	// looksAhead takes thrice the time. It saves up to a twelfth of a whole picture, but little of what changes in one.
	looksAhead bool

	out          []byte
	pending      uint64
	pendingBits  uint
	depth, width uint
}

// compress appends the codes for some indexes of depth bits each. Each part has
// a dictionary of its own.
func (c *coder) compress(out []byte, depth uint, parts ...[]uint8) []byte {
	c.out, c.pending, c.pendingBits, c.depth, c.width = out, 0, 0, depth, depth+1
	for _, part := range parts {
		if len(part) > 0 {
			c.restart()
			c.part(part)
		}
	}
	c.put(1<<depth + 1) // the end code
	return binary.LittleEndian.AppendUint64(c.out, c.pending)[:len(c.out)+int(c.pendingBits+7)/8]
}

// dictionaryTrial tells whether a full dictionary is worth keeping. On a map's repeated textures it mostly is.
type dictionaryTrial struct {
	// left is the pixels that were left at the last verdict, and usual how many a round of codes took while it filled.
	left, usual int
	codes       int
}

// pays is told of each code from when the dictionary is full, with the pixels that are left after it.
func (t *dictionaryTrial) pays(left int) bool {
	const round = 96 // codes
	if t.codes++; t.usual == 0 {
		t.left, t.usual = left, max(1, (t.left-left)*round/codeCount)
	} else if t.codes%round == 0 {
		taken := t.left - left
		t.left = left
		return taken >= t.usual
	}
	return true
}

// phrase is a known string at the start of some pixels.
type phrase struct {
	length int
	// Where it would be kept with the next pixel: in run if that is set, and else in a slot of strings.
	run        *[]uint16
	slot, code uint32
}

// longest returns the longest phrase of some pixels.
func (c *coder) longest(pixels []uint8) phrase {
	code, length := uint32(pixels[0]), 1
	for length < len(pixels) {
		if pixels[length] == pixels[length-1] {
			known := &c.runs[code]
			if n := runLength(pixels[length-1:min(len(pixels), length+len(*known))]) - 1; n > 0 {
				code, length = uint32((*known)[n-1]), length+n
			}
			if length == len(pixels) || pixels[length] == pixels[length-1] {
				return phrase{code: code, length: length, run: known}
			}
		}
		slot := c.find(uint32(pixels[length])<<widestCode | code)
		if c.strings[slot] == 0 {
			return phrase{code: code, length: length, slot: slot}
		}
		code, length = c.strings[slot]%codeCount, length+1
	}
	return phrase{code: code, length: length}
}

// overreaches reports whether a phrase had better leave its last pixel to the next, which would then get much further.
func (c *coder) overreaches(pixels []uint8, length int) bool {
	const worthwhile = 4 // pixels. The shorter phrase teaches the dictionary nothing
	if length == 1 || length+worthwhile > len(pixels) {
		return false
	}
	early := c.longest(pixels[length-1:]).length
	return early > worthwhile && early >= c.longest(pixels[length:]).length+worthwhile
}

func (c *coder) part(pixels []uint8) {
	trial := dictionaryTrial{left: len(pixels)}
	for len(pixels) > 0 {
		p := c.longest(pixels)
		isShortened := c.looksAhead && c.overreaches(pixels, p.length)
		if isShortened {
			p = c.longest(pixels[:p.length-1])
		}
		c.put(int(p.code))
		// The decoder learns a string for every code, and widens when it has to.
		if c.next == 1<<c.width {
			c.width++
		}
		switch pixels = pixels[p.length:]; {
		case len(pixels) == 0:
		case c.next == codeCount-1:
			if !trial.pays(len(pixels)) {
				c.restart()
				trial = dictionaryTrial{left: len(pixels)}
			}
		case isShortened: // the decoder learns again what it knows
			c.next++
		case p.run != nil:
			*p.run = append(*p.run, uint16(c.next))
			c.next++
		default:
			key := uint32(pixels[0])<<widestCode | p.code
			c.strings[p.slot], c.added = key<<widestCode|uint32(c.next), append(c.added, p.slot)
			c.next++
		}
	}
}

// find returns the slot of a pixel after a string, or the empty one where that belongs.
func (c *coder) find(key uint32) uint32 {
	slot := key * scatter >> (32 - tableBits)
	for c.strings[slot] != 0 && c.strings[slot]>>widestCode != key {
		slot = (slot + 1) % (1 << tableBits)
	}
	return slot
}

// restart writes the clear code and forgets every string.
func (c *coder) restart() {
	c.put(1 << c.depth)
	for _, slot := range c.added {
		c.strings[slot] = 0
	}
	for code := range c.runs[:c.next] {
		c.runs[code] = c.runs[code][:0]
	}
	c.added, c.width, c.next = c.added[:0], c.depth+1, 1<<c.depth+2
}

func (c *coder) put(code int) {
	c.pending |= uint64(code) << (c.pendingBits % 64)
	if c.pendingBits += c.width; c.pendingBits >= 32 {
		c.out = binary.LittleEndian.AppendUint32(c.out, uint32(c.pending))
		c.pending, c.pendingBits = c.pending>>32, c.pendingBits-32
	}
}
