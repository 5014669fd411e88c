package sheet

import (
	"image/color"
	"math"

	"hexfig/internal/shape"
	"hexfig/render/internal/scene"
	"hexfig/render/internal/text"
)

// Block is a piece of furniture: some nodes, drawn about an origin of their own, and the box that they take.
type Block struct {
	Nodes []scene.Node
	Box   shape.Box
}

// Size returns the block's width and height.
func (b Block) Size() shape.Point { return b.Box.Size() }

// Empty reports whether the block has nothing to show.
func (b Block) Empty() bool { return len(b.Nodes) == 0 }

// Add puts another block on this one. It is moved by whole pixels, which keeps it crisp.
func (b *Block) Add(other Block, by shape.Point) {
	if by = by.Round(); !other.Empty() {
		b.Nodes, b.Box = append(b.Nodes, &scene.Group{At: by, Children: other.Nodes}), b.Box.Union(other.Box.Add(by))
	}
}

// Put is [Block.Add] with the other block's top left corner at a point.
func (b *Block) Put(other Block, corner shape.Point) { b.Add(other, corner.Sub(other.Box.Min)) }

// Draw adds a shape.
func (b *Block) Draw(s shape.Shape) {
	b.Nodes, b.Box = append(b.Nodes, scene.Shape(s)), b.Box.Union(s.Bounds())
}

// Fill adds a rectangle, with its sides on whole pixels.
func (b *Block) Fill(left, top, right, bottom float64, c color.NRGBA) {
	b.Draw(shape.Filled(shape.Rounded(shape.BoxOf(shape.Pt(left, top).Round(), shape.Pt(right, bottom).Round()), 0), c))
}

// Within returns the block shrunk to fit a size, if it is larger.
func (b Block) Within(size shape.Point) Block {
	k := min(size.X/b.Size().X, size.Y/b.Size().Y)
	if b.Empty() || k >= 1 {
		return b
	}
	return b.Zoomed(k)
}

// Zoomed returns the block scaled about its origin.
func (b Block) Zoomed(k float64) Block {
	return Block{
		[]scene.Node{&scene.Group{Scale: k, Children: b.Nodes}}, b.Box.Transform(shape.Scaling(k, shape.Point{})),
	}
}

// Lettering is how some lines of furniture are written.
type Lettering struct {
	Size  float64
	Color color.NRGBA
	// Align is the fraction of each line that lies left of where it is put.
	Align float64
	// Pitch is the pixels from one baseline to the next.
	Pitch float64
}

// Write adds lines as one text. at is on the first baseline.
func (b *Block) Write(l Lettering, at shape.Point, lines ...text.Line) {
	written := &scene.Text{Size: l.Size, Color: l.Color}
	for i, line := range lines {
		if len(line.Glyphs) > 0 {
			origin := shape.Pt(at.X-float64(l.Align*line.Width*l.Size), math.Round(at.Y+float64(float64(i)*l.Pitch)))
			written.Runs = append(written.Runs, line.Run(origin))
			b.Box = b.Box.Union(line.Box().Transform(shape.Scaling(l.Size, origin)))
		}
	}
	if len(written.Runs) > 0 {
		b.Nodes = append(b.Nodes, written)
	}
}
