package review

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"io"
)

// maxPixels bounds the memory that a difference takes, since both pictures are held whole.
const maxPixels = 64_000_000

// decode returns nil for a file that is too large or is not a PNG, such as a Git LFS pointer.
func decode(data []byte) image.RGBA64Image {
	if config, err := png.DecodeConfig(bytes.NewReader(data)); err != nil || config.Width > maxPixels/config.Height {
		return nil
	}
	decoded, _ := png.Decode(bytes.NewReader(data))
	picture, _ := decoded.(image.RGBA64Image)
	return picture
}

// writeDifference draws the new picture in pale grey, and in magenta every pixel that has changed.
func writeDifference(w io.Writer, before, after image.RGBA64Image) error {
	const greys, darkest = 16, 180
	var palette color.Palette
	for i := range greys {
		palette = append(palette, color.Gray{uint8(darkest + i*(0xff-darkest)/(greys-1))})
	}
	palette = append(palette, color.RGBA{0xe0, 0, 0x90, 0xff})
	// Pictures of very different shapes would span far more than either does.
	bounds := before.Bounds().Union(after.Bounds())
	if bounds.Dx() > maxPixels/bounds.Dy() {
		bounds = after.Bounds()
	}
	shared, same := before.Bounds().Intersect(after.Bounds()), sameness(before, after)
	picture := image.NewPaletted(bounds, palette)
	for y := range bounds.Dy() {
		for x := range bounds.Dx() {
			index, c := uint8(greys), after.RGBA64At(x, y)
			if image.Pt(x, y).In(shared) && same(x, y) {
				onWhite := (int(c.R)+2*int(c.G)+int(c.B))/4 + 0xffff - int(c.A)
				index = uint8(onWhite * greys >> 16)
			}
			picture.SetColorIndex(x, y, index)
		}
	}
	return (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(w, picture)
}
