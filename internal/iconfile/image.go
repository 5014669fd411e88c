package iconfile

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/draw"
	"image/jpeg"
	"image/png"
	"io"

	"golang.org/x/image/webp"

	"hexfig/internal/shape"
)

// format is a kind of image file. It is told from the content, as files are often misnamed.
type format struct {
	config func(io.Reader) (image.Config, error)
	decode func(data []byte) (*shape.Symbol, error)
}

func hasAt(data []byte, offset int, signature string) bool {
	return len(data) >= offset && bytes.HasPrefix(data[offset:], []byte(signature))
}

// formatOf returns nil for a file that is no image of a known kind.
func formatOf(data []byte) *format {
	switch {
	case hasAt(data, 0, "\x89PNG"):
		return &format{png.DecodeConfig, decodePNG}
	case hasAt(data, 0, "\xff\xd8\xff"):
		return &format{jpeg.DecodeConfig, decodeJPEG}
	case hasAt(data, 0, "RIFF") && hasAt(data, 8, "WEBP"):
		return &format{webp.DecodeConfig, decodeWebP}
	}
	return nil
}

// IsPicture reports whether a file is meant as one that [Library.Read] takes.
func IsPicture(data []byte) bool {
	return formatOf(data) != nil || bytes.Contains(data, []byte("<svg"))
}

// refuseOtherFormats names the images that would otherwise be reported as bad XML.
func refuseOtherFormats(data []byte) error {
	for _, other := range [...]struct {
		offset          int
		signature, name string
	}{
		{0, "GIF8", "a GIF"}, {0, "BM", "a BMP"}, {0, "II*\x00", "a TIFF"}, {0, "MM\x00*", "a TIFF"},
		{0, "8BPS", "a Photoshop"}, {4, "ftyp", "an AVIF or HEIC"}, {0, "%PDF", "a PDF"},
	} {
		if hasAt(data, other.offset, other.signature) {
			return fmt.Errorf("it is %s file; save it as PNG, JPEG, WebP or SVG", other.name)
		}
	}
	if hasAt(data, 0, "version https://git-lfs") {
		return errors.New("it is a Git LFS pointer; fetch the picture with git lfs pull")
	}
	return nil
}

func damaged(err error) error { return fmt.Errorf("the file is damaged (%w)", err) }

func (f *format) measure(data []byte) (image.Point, error) {
	header, err := f.config(bytes.NewReader(data))
	if err == nil && min(header.Width, header.Height) < 1 {
		err = errors.New("it has no pixels")
	}
	if err != nil {
		return image.Point{}, damaged(err)
	}
	return image.Pt(header.Width, header.Height), nil
}

func (f *format) read(data []byte) (*Art, error) {
	symbol, err := f.decode(data)
	if err != nil {
		return nil, err
	}
	return Fixed(symbol), nil
}

func imageSymbol(pixels *image.NRGBA) *shape.Symbol {
	return &shape.Symbol{Image: pixels, ImageBox: fitted(shape.FromPixel(pixels.Rect.Size()))}
}

func toNRGBA(decoded image.Image) *image.NRGBA {
	if pixels, ok := decoded.(*image.NRGBA); ok {
		return pixels
	}
	pixels := image.NewNRGBA(decoded.Bounds())
	var target draw.Image = pixels
	if o, ok := decoded.(interface{ Opaque() bool }); ok && o.Opaque() {
		target = (*image.RGBA)(pixels) // the same bytes, and the only type that draw is quick for
	}
	draw.Draw(target, pixels.Rect, decoded, pixels.Rect.Min, draw.Src)
	return pixels
}

func decodePNG(data []byte) (*shape.Symbol, error) {
	decoded, err := png.Decode(bytes.NewReader(data))
	if err != nil {
		return nil, damaged(err)
	}
	return imageSymbol(toNRGBA(decoded)), nil
}

func decodeWebP(data []byte) (*shape.Symbol, error) {
	const flags, animated = 20, 2 // a byte of the extended header, and its bit
	if hasAt(data, 12, "VP8X") && len(data) > flags && data[flags]&animated != 0 {
		return nil, errors.New("it is animated; save one frame")
	}
	decoded, err := webp.Decode(bytes.NewReader(data))
	if err != nil {
		return nil, damaged(err)
	}
	var pixels *image.NRGBA
	switch decoded := decoded.(type) {
	case *image.YCbCr:
		pixels = fromVideo(decoded)
	case *image.NYCbCrA:
		pixels = fromVideo(&decoded.YCbCr)
		for i := range len(pixels.Pix) / 4 {
			pixels.Pix[4*i+3] = decoded.A[decoded.AOffset(i%pixels.Rect.Dx(), i/pixels.Rect.Dx())]
		}
	default:
		return imageSymbol(toNRGBA(decoded)), nil
	}
	symbol := imageSymbol(pixels)
	symbol.Lossy = true
	return symbol, nil
}

// fromVideo converts the colours of a lossy WebP, which are those of BT.601: black is 16 and white 235.
// The standard library takes them for a JPEG's, which would leave them washed out.
func fromVideo(from *image.YCbCr) *image.NRGBA {
	to := image.NewNRGBA(from.Rect)
	level := func(v int) uint8 { return uint8(max(0, min((v+1<<15)>>16, 0xff))) }
	for y := range from.Rect.Dy() {
		for x := range from.Rect.Dx() {
			c := from.YCbCrAt(x, y)
			luma, cb, cr := 76309*(int(c.Y)-16), int(c.Cb)-128, int(c.Cr)-128
			*(*[4]byte)(to.Pix[to.PixOffset(x, y):]) = [4]byte{
				level(luma + 104597*cr), level(luma - 25675*cb - 53279*cr), level(luma + 132201*cb), 0xff,
			}
		}
	}
	return to
}
