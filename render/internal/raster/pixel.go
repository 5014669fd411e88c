package raster

import (
	"bytes"
	"encoding/binary"
	"image"
	"image/color"
	"slices"
	"unsafe"
)

// Pixel is premultiplied red, green, blue and alpha, in that order in memory.
type Pixel uint32

// levels is the number of steps of edge coverage in hexes and lettering. The
// eye sees no more, and it keeps a plain map within a palette.
const levels = 16

// quantize takes a coverage from 0–255 to 0–levels.
func quantize(coverage uint8) uint8 { return uint8((int(coverage)*levels + 127) / 255) }

// Premultiply converts a colour to a pixel.
func Premultiply(c color.NRGBA) Pixel {
	opaque := Pixel(binary.NativeEndian.Uint32([]byte{c.R, c.G, c.B, 0xff}))
	return opaque.fade(c.A)
}

// Color converts the pixel back.
func (p Pixel) Color() color.NRGBA {
	var b [4]byte
	binary.NativeEndian.PutUint32(b[:], uint32(p))
	if a := uint32(b[3]); a != 0 && a != 0xff {
		for i, channel := range b[:3] {
			b[i] = uint8(min((uint32(channel)*0xff+a/2)/a, 0xff))
		}
	}
	return color.NRGBA{b[0], b[1], b[2], b[3]}
}

// RGBA returns the pixel's channels as they are.
func (p Pixel) RGBA() color.RGBA {
	var b [4]byte
	binary.NativeEndian.PutUint32(b[:], uint32(p))
	return color.RGBA{b[0], b[1], b[2], b[3]}
}

// Alpha returns the pixel's opacity.
func (p Pixel) Alpha() uint8 {
	var b [4]byte
	binary.NativeEndian.PutUint32(b[:], uint32(p))
	return b[3]
}

// A spread pixel has 16 bits a channel, so that one multiplication scales all four.
const (
	lanes   = 0x00ff00ff00ff00ff
	eachOne = 0x0001000100010001
)

func (p Pixel) spread() uint64 { return (uint64(p) | uint64(p)<<24) & lanes }

func gather(spread uint64) Pixel {
	spread &= lanes
	return Pixel(spread | spread>>24)
}

// fade scales the pixel by alpha/255, rounding to nearest.
func (p Pixel) fade(alpha uint8) Pixel {
	x := p.spread()*uint64(alpha) + 128*eachOne
	return gather((x + x>>8&lanes) >> 8)
}

// over lays p on top of under.
func (p Pixel) over(under Pixel) Pixel { return p + under.fade(0xff-p.Alpha()) }

// IsNear reports whether no channel of two pixels differs by over some levels.
func (p Pixel) IsNear(q Pixel, levels uint8) bool {
	const guards = 0x8000 * eachOne // a lane that goes below zero borrows its own
	gaps, slack := p.spread()-q.spread(), guards+uint64(levels)*eachOne
	return (slack+gaps)&(slack-gaps)&guards == guards
}

// Bytes returns the memory of some pixels.
func Bytes(pixels []Pixel) []byte {
	return unsafe.Slice((*byte)(unsafe.Pointer(unsafe.SliceData(pixels))), 4*len(pixels))
}

// flood sets every element to one value.
func flood[P Pixel | uint8](pixels []P, value P) {
	if len(pixels) > 0 {
		pixels[0] = value
		for done := 1; done < len(pixels); {
			done += copy(pixels[done:], pixels[:min(done, 4096)])
		}
	}
}

// Canvas is a rectangle of an image, as [Pixel] values or palette indexes.
type Canvas[P Pixel | uint8] struct {
	Rect image.Rectangle
	Pix  []P
}

// Reset moves the canvas, reusing its memory. Its contents are then undefined.
func (c *Canvas[P]) Reset(rect image.Rectangle) {
	n := rect.Dx() * rect.Dy()
	c.Rect, c.Pix = rect, slices.Grow(c.Pix[:0], n)[:n]
}

func newCanvas(rect image.Rectangle) *Canvas[Pixel] {
	return &Canvas[Pixel]{rect, make([]Pixel, rect.Dx()*rect.Dy())}
}

// blank returns a clear canvas from the scratch pool.
func blank(rect image.Rectangle) *Canvas[Pixel] {
	c := scratch.Get().(*Canvas[Pixel])
	c.Reset(rect)
	clear(c.Pix)
	return c
}

func (c *Canvas[P]) offset(x, y int) int { return (y-c.Rect.Min.Y)*c.Rect.Dx() + x - c.Rect.Min.X }

// Row returns the pixels of row y that lie in the columns of rect.
func (c *Canvas[P]) Row(rect image.Rectangle, y int) []P {
	return c.Pix[c.offset(rect.Min.X, y):][:rect.Dx()]
}

// Rows returns a canvas that shares some whole rows with c.
func (c *Canvas[P]) Rows(from, to int) Canvas[P] {
	left := c.Rect.Min.X
	return Canvas[P]{image.Rect(left, from, c.Rect.Max.X, to), c.Pix[c.offset(left, from):c.offset(left, to)]}
}

// Copy takes over the part of another canvas that overlaps this one.
func (c *Canvas[P]) Copy(from *Canvas[P]) {
	rect := c.Rect.Intersect(from.Rect)
	for y := rect.Min.Y; y < rect.Max.Y; y++ {
		copy(c.Row(rect, y), from.Row(rect, y))
	}
}

// repeat copies a part of the canvas to a place that is some way off.
func (c *Canvas[P]) repeat(part image.Rectangle, by image.Point) {
	pixels, stride, width := c.Pix, c.Rect.Dx(), part.Dx()
	from, shift := c.offset(part.Min.X, part.Min.Y), by.Y*stride+by.X
	for range part.Dy() {
		copy(pixels[from+shift:], pixels[from:from+width])
		from += stride
	}
}

// inkOf returns a copy of the least part of a canvas that holds all its ink.
func inkOf(c *Canvas[Pixel]) *Canvas[Pixel] {
	var ink image.Rectangle
	for y := c.Rect.Min.Y; y < c.Rect.Max.Y; y++ {
		row := c.Row(c.Rect, y)
		if bytes.Count(Bytes(row), []byte{0}) < 4*len(row) { // which is far quicker than a loop
			first, end := slices.IndexFunc(row, func(p Pixel) bool { return p != 0 }), len(row)
			for row[end-1] == 0 {
				end--
			}
			ink = ink.Union(image.Rect(first, y, end, y+1).Add(image.Pt(c.Rect.Min.X, 0)))
		}
	}
	inked := newCanvas(ink)
	inked.Copy(c)
	return inked
}

// Overlay lays top on a canvas.
func Overlay(c, top *Canvas[Pixel]) { overlay(c, top, image.Point{}) }

// overlay lays top on a canvas, moved by offset.
func overlay(c, top *Canvas[Pixel], offset image.Point) {
	rect := c.Rect.Intersect(top.Rect.Add(offset))
	source, solid := rect.Sub(offset), Premultiply(color.NRGBA{A: 0xff})
	for y := rect.Min.Y; y < rect.Max.Y; y++ {
		from := top.Row(source, y-offset.Y)
		to := c.Row(rect, y)[:len(from)]
		for x, p := range from {
			if p&solid == solid {
				to[x] = p
			} else if p != 0 {
				to[x] = p.over(to[x])
			}
		}
	}
}
