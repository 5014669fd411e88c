package tiled

import (
	"cmp"
	"errors"
	"image"
	"image/color"
	"strings"

	"hexfig/internal/csscolor"
	"hexfig/internal/iconfile"
	"hexfig/internal/importer/internal/input"
	"hexfig/internal/shape"
)

// picture is the image of a tile.
type picture struct {
	at   input.Position
	name string
	// art is nil if there is none, or if err tells why it can't be read.
	art *iconfile.Art
	err error
	// rect is the tile's part of an image that is made of pixels.
	rect image.Rectangle
	// key is the colour that counts as transparent. With none, it is the transparent colour itself.
	key color.NRGBA
}

// imageOf returns the name of the image file of a tile or a tileset, if it has one.
func imageOf(n *input.Node) string { return cmp.Or(n.String("image"), n.Get("image").String("source")) }

func (r *reader) pictureOf(set *tileset, id int) picture {
	owner := set.described[id]
	if imageOf(owner) == "" {
		owner = set.Node
	}
	p := r.loadImage(owner.Position, imageOf(owner))
	if p.art == nil || p.art.Image() == nil {
		return p
	}
	p.rect = p.art.Image().Rect
	if corner, size := pair(owner, "x", "y"), pair(owner, "width", "height"); owner == set.Node {
		p.rect = p.rect.Intersect(set.cell(id, p.rect.Dx()))
	} else if size.X > 0 && size.Y > 0 {
		p.rect = p.rect.Intersect(shape.BoxOf(corner, corner.Add(size)).Pixels())
	}
	trans := cmp.Or(owner.String("transparentcolor"), owner.Get("image").String("trans"))
	if key, ok := csscolor.Parse("#" + strings.TrimPrefix(trans, "#")); ok {
		p.key = key
	}
	return p
}

// loadImage reads each file once. The picture has the position where the file was first named.
func (r *reader) loadImage(at input.Position, name string) picture {
	if name == "" {
		return picture{at: at}
	}
	path := at.Path(name)
	p, tried := r.pictures[path]
	if !tried {
		var data []byte
		p = picture{at: at, name: name}
		if data, p.err = at.ReadFile(name); p.err == nil {
			p.art, p.err = r.library.Read(path, data, iconfile.WidestTile)
		}
		if p.err != nil && data != nil && !iconfile.IsPicture(data) {
			p.err = errors.New("it is no PNG, JPEG, WebP or SVG file") // it may be any file, so none of it is quoted
		}
		if p.err != nil && r.art == nil {
			at.Note("the colours of %q are left out: %v", name, p.err)
		}
		r.pictures[path] = p
	}
	return p
}

// look returns the picture's average colour, if it has pixels, and whether it is mostly transparent.
func (p picture) look() (average string, isClear bool) {
	if p.art == nil || p.art.Image() == nil {
		return "", false
	}
	return sample(p.art.Image(), p.rect, p.key)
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
