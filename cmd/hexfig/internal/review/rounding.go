package review

import (
	"image"
	"image/color"
)

// sameness returns the test of whether two pictures show the same at a pixel that both have. A change in one corner
// of a map may give it another palette, and so round all its edges another way. That counts only if it is all there is.
func sameness(before, after image.RGBA64Image) func(x, y int) bool {
	exactly := func(x, y int) bool { return before.RGBA64At(x, y) == after.RGBA64At(x, y) }
	if !mayBeRounded(before) && !mayBeRounded(after) {
		return exactly
	}
	roughly := func(x, y int) bool {
		const widestRounding = 40 * 0x101
		return exactly(x, y) || gap(before.RGBA64At(x, y), after.RGBA64At(x, y)) <= widestRounding &&
			!(isFlat(before, x, y) && isFlat(after, x, y))
	}
	shared := before.Bounds().Intersect(after.Bounds())
	for y := range shared.Dy() {
		for x := range shared.Dx() {
			if !roughly(x, y) {
				return roughly
			}
		}
	}
	return exactly
}

// mayBeRounded reports whether a picture has a full palette.
func mayBeRounded(picture image.Image) bool {
	palette, _ := picture.ColorModel().(color.Palette)
	return len(palette) == 256
}

func gap(a, b color.RGBA64) uint16 {
	apart := func(u, v uint16) uint16 { return max(u, v) - min(u, v) }
	return max(apart(a.R, b.R), apart(a.G, b.G), apart(a.B, b.B), apart(a.A, b.A))
}

// isFlat reports whether a pixel lies amid its own colour. A palette does not round such areas.
func isFlat(picture image.RGBA64Image, x, y int) bool {
	const reach = 2
	for dy := -reach; dy <= reach; dy++ {
		for dx := -reach; dx <= reach; dx++ {
			if picture.RGBA64At(x+dx, y+dy) != picture.RGBA64At(x, y) {
				return false
			}
		}
	}
	return true
}
