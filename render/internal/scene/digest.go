package scene

import (
	"encoding/binary"
	"image/color"
	"math"
	"math/bits"

	"hexfig/internal/memo"
	"hexfig/internal/shape"
)

// digest stands for all that has been mixed into it, so that large things are quick to compare.
type digest uint64

func (d digest) word(w uint64) digest {
	const odd = 0x9e3779b97f4a7c15
	high, low := bits.Mul64(uint64(d)^w+odd, 0xd1342543de82ef95)
	return digest(high ^ low)
}

func (d digest) numbers(values ...float64) digest {
	for _, v := range values {
		d = d.word(math.Float64bits(v))
	}
	return d
}

func (d digest) points(points ...shape.Point) digest {
	for _, p := range points {
		d = d.numbers(p.X, p.Y)
	}
	return d
}

func (d digest) bytes(data []byte) digest {
	d = d.word(uint64(len(data)))
	for ; len(data) >= 8; data = data[8:] {
		d = d.word(binary.LittleEndian.Uint64(data))
	}
	for _, b := range data {
		d = d.word(uint64(b))
	}
	return d
}

func (d digest) color(c color.NRGBA) digest {
	return d.word(uint64(c.R)<<24 | uint64(c.G)<<16 | uint64(c.B)<<8 | uint64(c.A))
}

func (d digest) flag(on bool) digest {
	if on {
		return d.word(1)
	}
	return d.word(0)
}

func (d digest) path(p shape.Path) digest {
	for verb, points := range p.Segments() {
		d = d.word(uint64(verb)).points(points...)
	}
	return d
}

// digestParts fills in the content of an actor's parts. paths has the digests of those that the actor had last,
// most of which come again, and so need not be gone through.
func digestParts(parts []Part, paths *memo.Roll[shape.Identity, digest]) {
	for i := range parts {
		switch leaf := parts[i].Leaf.(type) {
		case nil:
		case Shape:
			path := paths.Call(leaf.Path.Identity())
			if *path == 0 {
				*path = digest(0).path(leaf.Path)
			}
			parts[i].content = path.look(shape.Shape(leaf))
		default:
			parts[i].content = digest(0).leaf(leaf)
		}
	}
	paths.Close()
}

// leaf mixes in all of a leaf that is no copy. It differs from the digest of any one detail.
func (d digest) leaf(n Node) digest {
	switch leaf := n.(type) {
	case *Text:
		return d.text(leaf)
	case Link:
		return d.link(leaf)
	case Shape:
		return d.path(leaf.Path).look(shape.Shape(leaf))
	case *Group:
		d = d.path(leaf.Stencil)
		for _, child := range leaf.Children {
			d = d.leaf(child)
		}
	case *Tiling:
		for _, run := range leaf.Area.Runs() {
			d = d.word(uint64(run.B)).word(uint64(run.First)).word(uint64(run.Last))
		}
		for _, fill := range leaf.Fills {
			d = d.color(fill)
		}
		return d.tiling(leaf)
	}
	return d
}

// look mixes in all of a shape but its path.
func (d digest) look(s shape.Shape) digest {
	line := s.Stroke
	d = d.color(s.Fill.Color).flag(s.Fill.Inherit).flag(s.EvenOdd).color(line.Paint.Color).flag(line.Paint.Inherit)
	return d.numbers(line.Width, float64(line.Cap), float64(line.Join)).numbers(line.Dash...)
}

// tiling mixes in all of a tiling but its hexes.
func (d digest) tiling(t *Tiling) digest {
	sheet := shape.FromPixels(t.Sheet)
	d = d.numbers(float64(t.Lattice.Width), float64(t.Lattice.Orientation), t.Grid.Width)
	return d.points(t.Lattice.Origin, sheet.Min, sheet.Max).color(t.Grid.Color)
}

func (d digest) text(t *Text) digest {
	for line := range t.Lines() {
		d = d.bytes([]byte(line.Runs[0].Chars)).points(line.From, line.To)
	}
	return d.numbers(t.Size)
}

func (d digest) link(l Link) digest {
	return d.bytes([]byte(l.URL)).bytes([]byte(l.Tooltip)).points(l.Outline...)
}

func (d digest) symbol(s *shape.Symbol) digest {
	if s.Image != nil {
		d = d.bytes(s.Image.Pix).points(shape.FromPixel(s.Image.Rect.Size()), s.ImageBox.Min, s.ImageBox.Max)
	}
	for _, each := range s.Shapes {
		d = d.look(each).path(each.Path)
	}
	return d
}
