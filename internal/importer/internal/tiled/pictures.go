package tiled

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"strings"

	"hexfig/internal/csscolor"
	"hexfig/internal/importer/internal/input"
	"hexfig/internal/importer/internal/tree"
)

// maxPixels is for all of a map's pictures together.
const maxPixels = 64_000_000

// pictures reads tilesets' images, to colour the tiles whose names say nothing.
type pictures struct {
	byOwner map[*tree.Node]image.Image // nil where there is none to be had
	pixels  int
}

// look returns a tile's average colour, if its picture can be read, and whether the picture is mostly clear.
func (p *pictures) look(set *tileset, id int) (average string, isClear bool) {
	if own := set.described[id]; imageOf(own) != "" {
		if picture := p.load(own); picture != nil {
			return sample(picture, picture.Bounds(), keyColor(own))
		}
	} else if picture := p.load(set.Node); picture != nil {
		return sample(picture, set.sheet.cell(id, picture.Bounds().Dx()).Intersect(picture.Bounds()), keyColor(set.Node))
	}
	return "", false
}

// keyColor returns the colour that stands for no colour in a picture. If there is none, it is transparent itself.
func keyColor(owner *tree.Node) color.NRGBA {
	text := cmp.Or(owner.String("transparentcolor"), owner.Get("image").String("trans"))
	key, _ := csscolor.Parse("#" + strings.TrimPrefix(text, "#"))
	return key
}

func (p *pictures) load(owner *tree.Node) image.Image {
	picture, tried := p.byOwner[owner]
	if tried {
		return picture
	}
	if name := imageOf(owner); name != "" {
		var err error
		if picture, err = p.decode(owner.Spot, name); err != nil {
			owner.Note("the colours of %q are left out: %v", name, err)
		}
	}
	p.byOwner[owner] = picture
	return picture
}

func (p *pictures) decode(at input.Spot, name string) (image.Image, error) {
	data, err := at.ReadFile(name)
	if err != nil {
		return nil, err
	}
	size, err := png.DecodeConfig(bytes.NewReader(data))
	if err != nil {
		return nil, errors.New("it is not a PNG file")
	}
	if size.Width*size.Height > maxPixels-p.pixels {
		return nil, fmt.Errorf("the pictures have more pixels than the limit of %d", maxPixels)
	}
	p.pixels += size.Width * size.Height
	return png.Decode(bytes.NewReader(data))
}

// sheet is how a tileset's picture is cut into tiles.
type sheet struct {
	tile            image.Point
	margin, spacing int
}

func newSheet(set *tree.Node) sheet {
	get := func(name string) int {
		v, _ := set.Number(name)
		return int(max(0, min(v, maxPixels)))
	}
	return sheet{image.Pt(get("tilewidth"), get("tileheight")), get("margin"), get("spacing")}
}

func (s sheet) cell(id, sheetWidth int) image.Rectangle {
	size, margin, spacing := s.tile, s.margin, s.spacing
	columns := max(1, (sheetWidth-margin+spacing)/max(1, size.X+spacing))
	corner := image.Pt(margin+id%columns*(size.X+spacing), margin+id/columns*(size.Y+spacing))
	return image.Rectangle{Min: corner, Max: corner.Add(size)}
}

// sample averages a lattice of points, so that a large picture costs no more than a small one.
func sample(picture image.Image, box image.Rectangle, key color.NRGBA) (average string, isClear bool) {
	const (
		side = 16
		// A hex fills three quarters of its box, and half of one with room for a tall mountain.
		clearBelow = side * side * 0xffff * 2 / 5
	)
	var red, green, blue, alpha uint32
	for i := 0; i < side*side && !box.Empty(); i++ {
		pixel := picture.At(box.Min.X+(2*(i%side)+1)*box.Dx()/(2*side), box.Min.Y+(2*(i/side)+1)*box.Dy()/(2*side))
		if color.NRGBAModel.Convert(pixel) == key {
			continue
		}
		r, g, b, a := pixel.RGBA()
		red, green, blue, alpha = red+r, green+g, blue+b, alpha+a
	}
	if alpha == 0 {
		return "", !box.Empty()
	}
	channel := func(sum uint32) uint8 { return uint8(uint64(sum) * 0xff / uint64(alpha)) }
	return csscolor.Format(color.NRGBA{channel(red), channel(green), channel(blue), 0xff}), alpha < clearBelow
}
