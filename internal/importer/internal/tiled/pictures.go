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

// imageFile is an image as a tile or a tileset names it.
type imageFile struct {
	at   input.Position
	name string
	// key is the colour that stands for transparency. If there is none, it is transparent itself.
	key color.NRGBA
}

func imageOf(n *input.Node) imageFile {
	if n == nil {
		return imageFile{}
	}
	trans := cmp.Or(n.String("transparentcolor"), n.Get("image").String("trans"))
	key, _ := csscolor.Parse("#" + strings.TrimPrefix(trans, "#"))
	return imageFile{n.Position, cmp.Or(n.String("image"), n.Get("image").String("source")), key}
}

// pictures reads tilesets' images, to colour the tiles whose names mean nothing.
type pictures struct {
	byPath map[string]image.Image // nil for one that can't be read
	pixels int
}

// look returns a tile's average colour, if its picture can be read, and whether the picture is mostly transparent.
func (p *pictures) look(set *tileset, id int) (average string, isClear bool) {
	own := set.described[id]
	file := imageOf(own)
	isOnSheet := file.name == ""
	if isOnSheet {
		file = set.sheet.image
	}
	picture := p.load(file)
	if picture == nil {
		return "", false
	}
	box := picture.Bounds()
	if corner, size := pair(own, "x", "y"), pair(own, "width", "height"); isOnSheet {
		box = box.Intersect(set.sheet.cell(id, box.Dx()))
	} else if size.X > 0 && size.Y > 0 {
		box = box.Intersect(shape.BoxOf(corner, corner.Add(size)).Pixels())
	}
	return sample(picture, box, file.key)
}

func (p *pictures) load(file imageFile) image.Image {
	path := file.at.Path(file.name)
	if _, tried := p.byPath[path]; !tried && file.name != "" {
		var err error
		if p.byPath[path], err = p.decode(file.at, file.name); err != nil {
			file.at.Note("the colours of %q are left out: %v", file.name, err)
		}
	}
	return p.byPath[path]
}

func (p *pictures) decode(at input.Position, name string) (image.Image, error) {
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

// sheet is a tileset's image, and how it is cut into tiles.
type sheet struct {
	image           imageFile
	tile            image.Point
	margin, spacing int
}

func newSheet(set *input.Node) sheet {
	get := func(name string) int {
		v, _ := set.Number(name)
		return int(max(0, min(v, maxPixels)))
	}
	return sheet{imageOf(set), image.Pt(get("tilewidth"), get("tileheight")), get("margin"), get("spacing")}
}

func (s sheet) cell(id, sheetWidth int) image.Rectangle {
	columns := max(1, (sheetWidth-s.margin+s.spacing)/max(1, s.tile.X+s.spacing))
	corner := image.Pt(s.margin+id%columns*(s.tile.X+s.spacing), s.margin+id/columns*(s.tile.Y+s.spacing))
	return image.Rectangle{Min: corner, Max: corner.Add(s.tile)}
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
