package gif

import (
	"encoding/binary"
	"math/bits"
)

// squeezer finds a short encoding of a frame's pixels.
type squeezer struct {
	coder
	after       []uint8
	unchanged   [][]uint8 // parts of after
	best, other []byte
}

// squeeze returns the minimum code size, and the codes that turn before into after, which it may change.
// before is empty if nothing was there. The codes last until the next call.
func (s *squeezer) squeeze(before, after []uint8, width int) (depth byte, codes []byte) {
	s.after, s.best, s.looksAhead = after, s.best[:0], len(before) == 0
	depth = byte(max(2, bits.Len8(s.findUnchanged(before))))

	// Unchanged pixels may be written as they are or as transparent. Where they are
	// mostly plain, as round a disc, neither always wins. On a map's textures the second does.
	s.hide(func(stretch []uint8) bool { return allBits(stretch)>>depth != 0 })
	if s.isTextured() {
		s.hide(func(stretch []uint8) bool { return edges(stretch, 1) == 1 })
		s.keep(s.compress(s.other[:0], uint(depth), s.after))
		return depth, s.best
	}
	s.try(uint(depth), width)
	if s.hide(func(stretch []uint8) bool { return len(stretch) > width && edges(stretch, 3) == 3 }) {
		s.try(uint(depth), width)
	}
	return depth, s.best
}

// isTextured reports whether a twentieth of the unchanged stretches have several colours.
func (s *squeezer) isTextured() bool {
	textured := 0
	for _, stretch := range s.unchanged {
		textured += edges(stretch, 2) / 2
	}
	return 20*textured > len(s.unchanged)
}

// findUnchanged notes the stretches of unchanged pixels, and returns the bits that the others use.
func (s *squeezer) findUnchanged(before []uint8) (used uint8) {
	if s.unchanged = s.unchanged[:0]; len(before) == 0 {
		return allBits(s.after)
	}
	for after := s.after; len(after) > 0; {
		same := sameLength(after, before)
		if same > 0 {
			s.unchanged = append(s.unchanged, after[:same])
		}
		end := same + differentLength(after[same:], before[same:])
		used |= allBits(after[same:end])
		before, after = before[end:], after[end:]
	}
	return used
}

// hide makes the chosen stretches of unchanged pixels transparent, and reports whether there were any.
func (s *squeezer) hide(chosen func(stretch []uint8) bool) (found bool) {
	for _, stretch := range s.unchanged {
		if chosen(stretch) {
			clear(stretch)
			found = true
		}
	}
	return found
}

// try encodes the pixels in one part, and with the plain rows above and below
// the busy ones apart: a fresh dictionary has shorter codes.
func (s *squeezer) try(depth uint, width int) {
	const busy = 4 // changes of colour in a row
	pixels := s.after
	top, bottom := 0, len(pixels)
	for top < bottom && edges(pixels[top:top+width], busy) < busy {
		top += width
	}
	for top < bottom && edges(pixels[bottom-width:bottom], busy) < busy {
		bottom -= width
	}
	s.keep(s.compress(s.other[:0], depth, pixels))
	if top > 0 && top < bottom || bottom < len(pixels) {
		s.keep(s.compress(s.other[:0], depth, pixels[:top], pixels[top:bottom], pixels[bottom:]))
	}
}

func (s *squeezer) keep(codes []byte) {
	if s.other = codes; len(s.best) == 0 || len(codes) < len(s.best) {
		s.best, s.other = s.other, s.best
	}
}

// The functions below look at eight pixels at a time.

func word(pixels []uint8, i int) uint64 { return binary.LittleEndian.Uint64(pixels[i : i+8]) }

// sameLength counts the pixels at the start of a that b has too.
func sameLength(a, b []uint8) (n int) {
	for ; n+8 <= len(a); n += 8 {
		if differ := word(a, n) ^ word(b, n); differ != 0 {
			return n + bits.TrailingZeros64(differ)/8
		}
	}
	for n < len(a) && a[n] == b[n] {
		n++
	}
	return n
}

// differentLength counts the pixels at the start of a that b does not have.
func differentLength(a, b []uint8) (n int) {
	const lowBits, highBits = 0x0101010101010101, 0x8080808080808080
	for ; n+8 <= len(a); n += 8 {
		// Subtracting borrows first at the lowest byte that is zero.
		differ := word(a, n) ^ word(b, n)
		if same := (differ - lowBits) &^ differ & highBits; same != 0 {
			return n + bits.TrailingZeros64(same)/8
		}
	}
	for n < len(a) && a[n] != b[n] {
		n++
	}
	return n
}

// allBits returns the bits that are set in any pixel.
func allBits(pixels []uint8) uint8 {
	var set uint64
	for ; len(pixels) >= 8; pixels = pixels[8:] {
		set |= word(pixels, 0)
	}
	for _, p := range pixels {
		set |= uint64(p)
	}
	set |= set >> 32
	set |= set >> 16
	return uint8(set | set>>8)
}

// runLength counts the pixels that are like the first.
func runLength(pixels []uint8) int { return 1 + sameLength(pixels[1:], pixels) }

// edges counts the changes of colour, up to most.
func edges(pixels []uint8, most int) (n int) {
	for pixels = pixels[runLength(pixels):]; len(pixels) > 0 && n < most; pixels = pixels[runLength(pixels):] {
		n++
	}
	return n
}
