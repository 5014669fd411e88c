package quantize

import (
	"hexfig/internal/parallel"
	"hexfig/render/internal/raster"
)

// mostError is the mean squared error of a channel at a peak signal-to-noise ratio of 44 dB, rounded down.
const mostError = 2.588

// meanError returns the mean squared error of a channel, with the picture on black or on white, whichever is worse.
func meanError(samples []Sample, palette Palette, indexes []uint8) float64 {
	var onBlack, onWhite, pixels int64
	for i, s := range samples {
		was, is, weight := s.Pixel.RGBA(), palette[indexes[i]].RGBA(), int64(s.Weight)
		alpha := int64(was.A) - int64(is.A)
		for _, channel := range [...][2]uint8{{was.R, is.R}, {was.G, is.G}, {was.B, is.B}} {
			d := int64(channel[0]) - int64(channel[1])
			onBlack, onWhite = onBlack+weight*d*d, onWhite+weight*(d-alpha)*(d-alpha)
		}
		pixels += weight
	}
	return float64(max(onBlack, onWhite)) / float64(3*max(1, pixels))
}

// isHopeless tells from a few rows whether a picture is so textured that it can have no palette, as with
// painted tiles. It errs toward hope: a palette fits those rows better than it would fit them all.
func isHopeless(picture *raster.Picture, bands []*raster.Band) bool {
	const rowsWanted, pixelsWanted = 8, 1 << 13
	rows := make([]raster.Canvas[raster.Pixel], min(rowsWanted, len(bands)))
	parallel.Each(len(rows), func(i int) {
		picture.Paint(&rows[i], bands[(2*i+1)*len(bands)/(2*len(rows))].MiddleRow())
	})
	var census Census
	pixels, changes, stride := 0, 0, len(rows)*picture.Size.X/pixelsWanted|1
	for _, row := range rows {
		for x := 1; x < len(row.Pix); x += stride {
			census.Add(row.Pix[x], 1)
			if pixels++; row.Pix[x] != row.Pix[x-1] {
				changes++
			}
		}
	}
	// Choosing takes a while, and a picture that is mostly flat colour is seldom hopeless.
	if 2*changes <= pixels {
		return false
	}
	palette, indexes := Choose(census.Samples, paletteSize)
	share := float64(len(bands)) / float64(len(picture.Bands))
	return share*meanError(census.Samples, palette, indexes) > mostError
}
