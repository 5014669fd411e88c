package maplayout

import (
	"cmp"
	"image/color"
	"math"
	"slices"

	"hexfig/internal/board"
	"hexfig/internal/iconfile"
	"hexfig/internal/memo"
	"hexfig/internal/shape"
	"hexfig/model/hex"
	"hexfig/model/hexmap"
	"hexfig/render/internal/lettering"
	"hexfig/render/internal/scene"
	"hexfig/render/internal/sheet"
	"hexfig/render/internal/tone"
)

// counter is where a piece lies. side is that of a square one.
type counter struct {
	center shape.Point
	side   float64
}

// counters has the place of each piece of a step.
type counters map[*hexmap.Mark]counter

// huddle is the pieces on one point, and those that the last step had there.
type huddle struct {
	pieces, former []*hexmap.Mark
	places         []counter
}

type huddleKey struct {
	at    hexmap.Point
	nudge [2]float64
}

// fanOut gives each piece its place. It takes over the memory of some older places.
func (k *marker) fanOut(places counters) counters {
	var huddles []*huddle
	for _, m := range k.Marks {
		if m.IsPiece() {
			h := memo.Entry(k.huddles, huddleKey{m.At, m.Nudge})
			if h.pieces = append(h.pieces, m.Mark); len(h.pieces) == 1 {
				huddles = append(huddles, h)
			}
		}
	}
	clear(places)
	for _, h := range huddles {
		if !slices.Equal(h.pieces, h.former) {
			h.places = k.spread(h.pieces)
		}
		for i, m := range h.pieces {
			places[m] = h.places[i]
		}
		h.pieces, h.former = h.former[:0], h.pieces
	}
	return places
}

// spread has some pieces share their point, so that none hides what another says.
func (k *marker) spread(pieces []*hexmap.Mark) (places []counter) {
	const alone, twin, room = 62, 46, 84 // hundredths of a hex
	columns := int(math.Ceil(math.Sqrt(float64(len(pieces)))))
	rows, usual := (len(pieces)+columns-1)/columns, room/float64(columns)
	if len(pieces) <= 2 {
		usual = [...]float64{1: alone, 2: twin}[len(pieces)]
	}
	pitch := 0.0
	for _, m := range pieces {
		pitch = max(pitch, k.pixels(cmp.Or(m.Size, usual)))
	}
	for i, m := range pieces {
		inRow := min(columns, len(pieces)-i/columns*columns)
		offset := shape.Pt(float64(2*(i%columns)+1-inRow), float64(2*(i/columns)+1-rows)).Mul(1.04 * pitch / 2)
		if len(pieces) == 2 { // they overlap by their corners, as a stack does
			offset = shape.Pt(0.44, 0.3).Mul(pitch * float64(2*i-1))
		}
		side := k.pixels(cmp.Or(m.Size, usual))
		if len(pieces) == 1 && m.Size == 0 && m.At.Part == hexmap.Center {
			offset, side = k.besideNumber(offset, side, 1)
		}
		places = append(places, counter{k.pointOf(m.At).Add(k.nudgeOf(m)).Add(offset.Round()), side})
	}
	return places
}

// face is the look of a blank piece.
type face struct {
	piece hexmap.Piece
	color color.NRGBA
	// facing is a unit vector in the piece's own frame, or zero.
	facing shape.Point
}

// blank is a piece with nothing printed on it.
type blank struct {
	symbol *shape.Symbol
	// body is the box of the piece itself, and whole takes in its pointer too.
	body, whole shape.Box
	// pointer is the middle of that, or of the piece if it has none.
	pointer shape.Point
}

// faceSide is the side of a square piece's symbol. Discs and hexes are wider, to hold as much.
const faceSide, discRadius, hexRadius = 100, 57, 64

// outline returns the edge of a piece, about its middle.
func (k *marker) outline(piece hexmap.Piece) (path shape.Path) {
	switch piece {
	case hexmap.SquarePiece:
		return shape.Rounded(shape.Box{}.Grow(faceSide/2), 9)
	case hexmap.DiscPiece:
		return shape.Disc(shape.Point{}, discRadius)
	}
	var corners []shape.Point
	for i := range 6 {
		corners = append(corners, iconfile.Heading(float64(30+60*i)).Mul(hexRadius).SwapIf(k.Orientation == hex.Flat))
	}
	path.Polygon(corners...)
	return path
}

// edgeOf returns how far a piece's edge is from its middle in some direction, in the units of its symbol.
func (k *marker) edgeOf(piece hexmap.Piece, way shape.Point) float64 {
	way = shape.Pt(math.Abs(way.X), math.Abs(way.Y))
	switch piece {
	case hexmap.SquarePiece:
		return faceSide / 2 / max(way.X, way.Y)
	case hexmap.DiscPiece:
		return discRadius
	}
	way = way.SwapIf(k.Orientation == hex.Flat)
	return hexRadius * rowPitch / max(way.X, way.Dot(shape.Pt(0.5, rowPitch)))
}

// blankOf returns a piece with the slight edge of cardboard, and an arrowhead just past that for its facing.
func (k *marker) blankOf(f face) *blank {
	if k.faces[f] != nil {
		return k.faces[f]
	}
	outline, edge := k.outline(f.piece), tone.Mix(f.color, tone.Black, 55)
	rim := shape.Stroke{Paint: shape.Solid(edge), Width: 2.6}
	symbol := &shape.Symbol{Shapes: []shape.Shape{
		{Path: outline.Transform(shape.Scaling(1, shape.Pt(2.5, 3.5))), Fill: shape.Solid(edge), Stroke: rim},
		{Path: outline, Fill: shape.Solid(f.color), Stroke: rim},
	}}
	b := &blank{symbol: symbol, body: symbol.TightBounds()}
	if f.facing != (shape.Point{}) {
		farthest := 0.0 // so that the pointer clears a corner too
		for _, p := range outline.Flatten(1)[0].Points {
			farthest = max(farthest, p.Dot(f.facing))
		}
		base, wing := f.facing.Mul(farthest+6), f.facing.Right().Mul(27)
		pointer := shape.Shape{Fill: shape.Solid(f.color), Stroke: rim}
		pointer.Path.Polygon(base.Add(wing), base.Add(f.facing.Mul(24)), base.Sub(wing))
		symbol.Shapes, b.pointer = slices.Insert(symbol.Shapes, 0, pointer), base.Add(f.facing.Mul(8))
	}
	b.whole, k.faces[f] = symbol.TightBounds(), b
	return b
}

func (k *marker) piece(m board.Mark, c pose) (mark Mark) {
	heading := iconfile.Heading(c.turn)
	ground := *cmp.Or(m.Color, new(tone.Opaque(k.Theme.Lettering.Halo)))
	frame := shape.Turning(heading.Mul(c.side/faceSide), c.center)
	own := func(way shape.Point) shape.Point { return shape.Pt(way.Dot(heading), way.Dot(heading.Right())) }
	reach := func(way shape.Point) float64 { return float64(k.edgeOf(m.Piece, own(way)) * c.side / faceSide) }
	b := k.blankOf(face{m.Piece, ground, own(c.facing)})
	mark.Uses = scene.Uses{{Symbol: b.symbol, At: c.center, Scale: c.side / faceSide, Heading: heading}}
	mark.Solid, mark.Outside = []shape.Box{b.body.Transform(frame), b.whole.Transform(frame)}, k.isOutside(c.center)
	mark.target = &target{box: mark.Solid[0], isPiece: true, covers: func(p shape.Point) bool {
		const pointerRadius, air = 0.2, 0.04 // of its side
		return p == c.center || p.Sub(c.center).Len() < reach(p.Sub(c.center).Unit())+float64(air*c.side) ||
			p.Sub(frame.Apply(b.pointer)).Len() < pointerRadius*c.side
	}}
	k.print(&mark, m, frame, ground)
	return mark
}

// print puts a piece's icon and its text on it. Each has the middle to itself, or else they share the face.
// frame takes the lengths of its symbol to the sheet.
func (k *marker) print(mark *Mark, m board.Mark, frame shape.Matrix, ground color.NRGBA) {
	const largestText, mostLines = 50, 4
	heading, scale := frame.X.Unit(), frame.X.Len()
	iconAt, iconRoom, textAt, textRoom := shape.Point{}, shape.Pt(78, 76), shape.Point{}, shape.Pt(84, 60)
	words := k.setter.Set(m.Text, k.Family().Bold, m.Place)
	if m.Art != nil && !words.Empty() {
		iconAt, iconRoom, textAt, textRoom = shape.Pt(0, -17), shape.Pt(68, 48), shape.Pt(0, 28), shape.Pt(72, 25)
	}
	if m.Art != nil {
		e := k.emblems.ForPlace(m.Art.Art[0], m.Art.Palette, ground)
		side := min(faceSide, sheet.ZoomToFill(e.Box(shape.Point{}, 1).Size(), iconRoom))
		mark.addEmblem(e, frame.Apply(iconAt.Sub(e.Box(shape.Point{}, side).Center())), side*scale, heading)
	}
	if words.Empty() {
		return
	}
	block, size, setting := lettering.Block{}, 0.0, new(lettering.Setting)
	for lines := 1; lines <= mostLines && size < largestText/2; lines++ {
		folded := lettering.NewBlock(words.Fold(lines), lettering.Leading)
		if fitting := min(largestText, textRoom.X/folded.Width, textRoom.Y/folded.Height()); fitting > size {
			block, size = folded, fitting
		}
	}
	block.SetTurned(setting, size*scale, frame.Apply(textAt), heading)
	ink := tone.White
	if tone.Contrast(tone.Black, ground) > 2*tone.Contrast(tone.White, ground) {
		ink = tone.Black
	}
	mark.Label = &Label{Setting: setting, Written: m.Text, Ink: ink, Exact: true, Bare: true}
}
