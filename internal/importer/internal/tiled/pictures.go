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
	"hexfig/internal/shape"
)

// maxPixels is for all of a map's pictures together.
const maxPixels = 64_000_000

// imageOf returns the name of the image file of a tile or a tileset, if it has one.
func imageOf(n *input.Node) string { return cmp.Or(n.String("image"), n.Get("image").String("source")) }

// look returns a tile's average colour, if its picture can be read, and whether the picture is mostly transparent.
func (r *reader) look(set *tileset, id int) (average string, isClear bool) {
	owner := set.described[id]
	if imageOf(owner) == "" {
		owner = set.Node
	}
	picture := r.loadImage(owner.Position, imageOf(owner))
	if picture == nil {
		return "", false
	}
	box := picture.Bounds()
	if corner, size := pair(owner, "x", "y"), pair(owner, "width", "height"); owner == set.Node {
		box = box.Intersect(set.cell(id, box.Dx()))
	} else if size.X > 0 && size.Y > 0 {
		box = box.Intersect(shape.BoxOf(corner, corner.Add(size)).Pixels())
	}
	// Pixels of the key colour count as transparent. With no key, it is the transparent colour itself.
	trans := cmp.Or(owner.String("transparentcolor"), owner.Get("image").String("trans"))
	key, _ := csscolor.Parse("#" + strings.TrimPrefix(trans, "#"))
	return sample(picture, box, key)
}

func (r *reader) loadImage(at input.Position, name string) image.Image {
	path := at.Path(name)
	if _, tried := r.pictures[path]; !tried && name != "" {
		var err error
		if r.pictures[path], err = r.decodeImage(at, name); err != nil {
			at.Note("the colours of %q are left out: %v", name, err)
		}
	}
	return r.pictures[path]
}

func (r *reader) decodeImage(at input.Position, name string) (image.Image, error) {
	data, err := at.ReadFile(name)
	if err != nil {
		return nil, err
	}
	size, err := png.DecodeConfig(bytes.NewReader(data))
	if err != nil {
		return nil, errors.New("it is not a PNG file")
	}
	if size.Width*size.Height > maxPixels-r.pixels {
		return nil, fmt.Errorf("the pictures have more pixels than the limit of %d", maxPixels)
	}
	r.pixels += size.Width * size.Height
	return png.Decode(bytes.NewReader(data))
}

// cell returns a tile's part of the tileset's own image.
func (set *tileset) cell(id, imageWidth int) image.Rectangle {
	step := set.tileSize.Add(image.Pt(set.spacing, set.spacing))
	columns := max(1, (imageWidth-set.margin+set.spacing)/max(1, step.X))
	corner := image.Pt(set.margin+id%columns*step.X, set.margin+id/columns*step.Y)
	return image.Rectangle{Min: corner, Max: corner.Add(set.tileSize)}
}

// sample averages a lattice of points, so that a large picture costs no more than a small one.
func sample(picture image.Image, box image.Rectangle, key color.NRGBA) (average string, isClear bool) {
	const (
		side = 16
		// A hex fills three quarters of its box, or half if the box has room above for a mountain.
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
