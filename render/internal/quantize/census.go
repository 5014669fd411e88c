// Package quantize finds a palette for some pixels: a [Census] counts their colours, [Choose] picks those that
// will stand for the rest, and a [Mapper] turns pixels into indexes. [Reduce] does it all for a still picture.
package quantize

import (
	"math/bits"
	"slices"

	"hexfig/render/internal/raster"
)

// Sample is a colour, and how much it matters: as a rule, how many pixels have it.
type Sample struct {
	Pixel raster.Pixel
	// Exact marks a colour that no other may stand for.
	Exact  bool
	Weight int
}

// Census gathers samples. Its zero value is empty.
type Census struct {
	Samples []Sample // in the order that they were met
	slots   []slot   // a hash table, at most half full
	shift   uint8    // takes a hash to a slot
	exact   int      // how many samples are
}

type slot struct {
	pixel raster.Pixel
	count uint32 // of the samples up to and with this one; 0 in a free slot
}

// scatter is 2^32 over the golden ratio: multiplying by it spreads keys over the high bits.
const scatter = 0x9e3779b1

// Add adds to a colour's weight, and returns its place in Samples.
func (c *Census) Add(p raster.Pixel, weight int) int {
	place := c.guess(p)
	if place < 0 {
		place = c.enter(p)
	}
	c.Samples[place].Weight += weight
	return place
}

// guess returns a colour's place if it is in the first slot that it could be in, and otherwise -1.
// It is small enough to be inlined.
func (c *Census) guess(p raster.Pixel) int {
	if i := uint(p * scatter >> (c.shift % 32)); i < uint(len(c.slots)) && c.slots[i].pixel == p {
		return int(c.slots[i].count) - 1
	}
	return -1
}

// enter returns a colour's place, and gives it one if it is new. The colour is likely to come again soon,
// so it changes slots with the one that has its first.
func (c *Census) enter(p raster.Pixel) int {
	if 2*len(c.Samples) >= len(c.slots) {
		c.grow()
	}
	s := c.slot(p)
	if s.count == 0 {
		c.Samples = append(c.Samples, Sample{Pixel: p})
		*s = slot{p, uint32(len(c.Samples))}
	}
	first := &c.slots[p*scatter>>(c.shift%32)]
	*first, *s = *s, *first
	return int(first.count - 1)
}

// Count adds some pixels.
func (c *Census) Count(pixels []raster.Pixel) {
	for len(pixels) > 0 {
		n := runLength(pixels)
		c.Add(pixels[0], n)
		pixels = pixels[n:]
	}
}

// Keep marks a colour as exact, if it has been met.
func (c *Census) Keep(p raster.Pixel) {
	if i := c.Find(p); i >= 0 && !c.Samples[i].Exact {
		c.Samples[i].Exact = true
		c.exact++
	}
}

// merge takes over another census, and returns the place that each of its samples now has.
func (c *Census) merge(other Census) []int32 {
	places := make([]int32, len(other.Samples))
	if len(c.Samples) == 0 {
		*c = other
		for i := range places {
			places[i] = int32(i)
		}
		return places
	}
	for i, s := range other.Samples {
		if places[i] = int32(c.Add(s.Pixel, s.Weight)); s.Exact {
			c.Keep(s.Pixel)
		}
	}
	return places
}

func (c *Census) isExact(p raster.Pixel) bool { return c.Samples[c.Find(p)].Exact }

// Reset empties the census, and keeps its memory.
func (c *Census) Reset() {
	c.Samples, c.exact = c.Samples[:0], 0
	clear(c.slots)
}

// Find returns a colour's place in Samples, or -1.
func (c *Census) Find(p raster.Pixel) int {
	if c.slots == nil {
		return -1
	}
	return int(c.slot(p).count) - 1
}

func (c *Census) slot(p raster.Pixel) *slot {
	for i := int(p * scatter >> (c.shift % 32)); ; i = (i + 1) & (len(c.slots) - 1) {
		if s := &c.slots[i]; s.pixel == p || s.count == 0 {
			return s
		}
	}
}

func (c *Census) grow() {
	const fewest, many = 1 << 9, 1 << 15 // slots
	c.slots = make([]slot, max(fewest, min(many, 4*len(c.slots)), 2*len(c.slots)))
	c.Samples = slices.Grow(c.Samples, len(c.slots)/2-len(c.Samples))
	clear(c.slots) // fresh memory faults twice if it is read before it is written
	c.shift = uint8(bits.LeadingZeros32(uint32(len(c.slots) - 1)))
	for i, s := range c.Samples {
		*c.slot(s.Pixel) = slot{s.Pixel, uint32(i + 1)}
	}
}

// runLength returns how many pixels are like the first.
func runLength(pixels []raster.Pixel) int {
	for i, p := range pixels {
		if p != pixels[0] {
			return i
		}
	}
	return len(pixels)
}
