package iconfile

import (
	"image"
	"image/color"
	"image/draw"
	"slices"
)

// cleared returns a copy of an image in which the pixels of a key colour are clear.
func cleared(from *image.NRGBA, key color.NRGBA, lossy bool) *image.NRGBA {
	to := image.NewNRGBA(from.Rect)
	draw.Draw(to, to.Rect, from, to.Rect.Min, draw.Src)
	distances := make([]uint8, 0, len(to.Pix)/4)
	for pixel := range slices.Chunk(to.Pix, 4) {
		distances = append(distances, max(apart(pixel[0], key.R), apart(pixel[1], key.G), apart(pixel[2], key.B)))
	}
	if lossy {
		forgiveNoise(distances, to.Rect.Dx())
	}
	for i, distance := range distances {
		if distance == 0 {
			clear(to.Pix[4*i:][:4])
		}
	}
	return to
}

func apart(a, b uint8) uint8 { return max(a, b) - min(a, b) }

// forgiveNoise zeroes the distances from the key of the pixels that had it before a lossy format changed them.
// Such a format ripples beside an edge, the more the stronger that is, and blends the pixels on it. So the key
// spreads from where it is nearly exact, over the ripples and one pixel more. Pale paint further in is kept.
func forgiveNoise(distances []uint8, width int) {
	const nearlyExact, ripple = 6, 4 // levels; an edge is so many times as strong as its ripples
	strongest := strongestNear(distances, width)
	var front []int32
	for i, distance := range distances {
		if distance <= nearlyExact {
			distances[i] = 0
		}
	}
	reached := make([]bool, len(distances))
	for seed := range distances {
		if distances[seed] == 0 && !reached[seed] {
			front = append(front, int32(seed))
		}
		for ; len(front) > 0; front = front[1:] {
			x, y := int(front[0])%width, int(front[0])/width
			for _, p := range [...]image.Point{{x - 1, y}, {x + 1, y}, {x, y - 1}, {x, y + 1}} {
				i := p.Y*width + p.X
				if !p.In(image.Rect(0, 0, width, len(distances)/width)) || distances[i] == 0 {
					continue
				}
				if distances[i] <= strongest(p)/ripple {
					front = append(front, int32(i))
				}
				distances[i], reached[i] = 0, true
			}
		}
	}
}

// strongestNear returns a function for the greatest level within reach of a pixel, which is a block or two of a JPEG.
func strongestNear(levels []uint8, width int) func(image.Point) uint8 {
	const block = 8
	across := width/block + 3 // with a margin of blocks all round
	blocks := make([]uint8, across*(len(levels)/width/block+3))
	at := func(x, y int) int { return (y/block+1)*across + x/block + 1 }
	for i, level := range levels {
		b := at(i%width, i/width)
		blocks[b] = max(blocks[b], level)
	}
	return func(p image.Point) uint8 {
		row := func(b int) uint8 { return slices.Max(blocks[b-1 : b+2]) }
		b := at(p.X, p.Y)
		return max(row(b-across), row(b), row(b+across))
	}
}
