package theme

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"image/color"

	"hexfig/internal/iconfile"
	"hexfig/model/internal/themerule"
)

// Tile is art that fills a hex. An opaque picture is cut to the hex. One with clear corners is fitted to
// its width, and may rise over the hexes behind. Lengths are hundredths of a hex's width.
type Tile struct {
	Art *Art
	// Rect, unless it is zero, is the pixels of a sheet that make the tile.
	Rect image.Rectangle
	// Transparent, unless it is zero, is a colour of the image that stands for no paint.
	Transparent color.NRGBA
	// Size, unless it is zero, is the width and height of the picture, which is then centred on the hex and not cut.
	Size [2]float64
	// The tile is flipped about the hex's centre, then turned by some degrees clockwise, then nudged right and down.
	Flip  Flip
	Turn  float64
	Nudge [2]float64
	// Layer puts the tile over all those of lower layers, even in the hexes in front of it.
	Layer int
	// Fade is what the tile lacks of its full opacity, from 0 to 1.
	Fade float64
}

// Flip is the ways in which a tile is mirrored.
type Flip int

// FlipX exchanges left and right, and FlipY top and bottom.
const (
	FlipX Flip = 1 << iota
	FlipY
)

// MaxTiles is the most that a terrain varies among, or that one hex stacks.
const MaxTiles = 256

// ReadArt returns the art of a PNG, JPEG, WebP or SVG file, for a tile or an icon. It may keep data.
func ReadArt(data []byte) (*Art, error) {
	art, err := new(iconfile.Library).Read("", data, iconfile.WidestTile)
	return (*Art)(art), err
}

// CheckTiles applies the rules for files to tiles that were made in Go.
func CheckTiles(tiles []Tile) error {
	if len(tiles) > MaxTiles {
		return fmt.Errorf("there are %d tiles here, and the limit is %d; list fewer", len(tiles), MaxTiles)
	}
	for _, tile := range tiles {
		if err := tile.check(); err != nil {
			return err
		}
	}
	return nil
}

func (t Tile) check() error {
	const largest = themerule.LargestTile
	art := (*iconfile.Art)(t.Art)
	switch {
	case !art.Usable():
		return errors.New("a tile's art is nil or zero; take it from ReadArt")
	case t.Flip < 0 || t.Flip > FlipX|FlipY:
		return fmt.Errorf("there is no flip %d", t.Flip)
	case art.Image() == nil && (t.Rect != image.Rectangle{} || t.Transparent.A > 0):
		return errors.New("rect and transparent are for PNG, JPEG and WebP files; give each SVG tile a file of its own")
	case t.Rect != image.Rectangle{} && (t.Rect.Empty() || !t.Rect.In(art.Image().Rect)):
		return fmt.Errorf("the rect [%d, %d, %d, %d] is not within the picture, which is %d by %d pixels; "+
			"it is the left, the top, the width and the height", t.Rect.Min.X, t.Rect.Min.Y, t.Rect.Dx(), t.Rect.Dy(),
			art.Image().Rect.Dx(), art.Image().Rect.Dy())
	}
	var err error
	for axis := range 2 {
		if t.Size != [2]float64{} {
			err = cmp.Or(err, themerule.CheckRange("a tile's size", t.Size[axis], themerule.SmallestTile, largest))
		}
		err = cmp.Or(err, themerule.CheckRange("a tile's nudge", t.Nudge[axis], -largest, largest))
	}
	return cmp.Or(err, themerule.CheckRange("a tile's turn", t.Turn, -360, 360),
		themerule.CheckRange("a tile's layer", float64(t.Layer), 0, themerule.HighestLayer),
		themerule.CheckRange("a tile's fade", t.Fade, 0, 1))
}
