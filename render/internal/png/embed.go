package png

import (
	"bytes"
	"image"

	"hexfig/render/internal/bitmap"
)

// Embedded returns the file of an image, for another format to hold.
func Embedded(m *image.NRGBA) []byte {
	if m.Opaque() {
		return embedded(m, trueColor, 0, 3)
	}
	return embedded(m, trueColorAlpha, 0, 4)
}

// Mask is [Embedded] for an image's alpha alone, as shades of grey.
func Mask(m *image.NRGBA) []byte {
	const grey colorType = 0
	return embedded(m, grey, 3, 1)
}

func embedded(m *image.NRGBA, form colorType, firstChannel, channels int) []byte {
	var data bytes.Buffer // writing to it can't fail
	f := newFile(&data, m.Rect.Size(), form)
	f.chunk("IDAT", bitmap.Deflate(m, firstChannel, channels))
	f.end()
	return data.Bytes()
}
