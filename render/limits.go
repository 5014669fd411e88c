package render

import (
	"fmt"
	"image"

	"hexfig/render/internal/gif"
)

// The limits of an image.
const (
	MaxPixels = 1_000_000_000
	MaxSide   = 100_000
	// MaxFramePixels is for a GIF, an APNG or a sequence of PNG files, whose frames are held whole.
	MaxFramePixels = 100_000_000
	MaxFrames      = 1_000_000
	MaxFrameFiles  = 100_000
	// MaxStepperFrames is for HTML, since a browser holds all of them at once.
	MaxStepperFrames = 100_000
)

// checkPixels says which limit an image of the given size is past, if any.
func checkPixels(size image.Point, format Format) error {
	side, pixels := MaxSide, MaxPixels
	switch format {
	case PNG:
	case GIF:
		side, pixels = gif.MaxSide, MaxFramePixels
	case APNG, pngSequence:
		pixels = MaxFramePixels
	default:
		return nil
	}
	if max(size.X, size.Y) > side {
		return fmt.Errorf("the image would be %d×%d pixels, past the limit of %d on a side", size.X, size.Y, side)
	}
	if size.X*size.Y > pixels {
		return fmt.Errorf("the image would be %d×%d pixels, past the limit of %d in all", size.X, size.Y, pixels)
	}
	return nil
}
