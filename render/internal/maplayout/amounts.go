package maplayout

import (
	"image/color"
	"slices"

	"hexfig/internal/shape"
	"hexfig/model/hex"
	"hexfig/model/mistake"
	"hexfig/render/internal/lettering"
	"hexfig/render/internal/text"
	"hexfig/render/internal/track"
)

// Amount is a value or a running cost that is printed in a hex.
type Amount struct {
	Label
	Hex hex.Coord
	// Plate, unless it is transparent, is the colour of the pill that it stands on.
	Plate color.NRGBA
}

// amountSpots is the places for an amount, in hexes from the centre, best first.
var amountSpots = [...]shape.Point{
	{}, {Y: 0.2}, {Y: 0.33}, {Y: -0.22}, {Y: -0.33}, {X: 0.3}, {X: -0.3},
	{X: 0.22, Y: 0.24}, {X: -0.22, Y: 0.24}, {X: 0.22, Y: -0.24}, {X: -0.22, Y: -0.24},
}

// printer prints numbers in hexes, before labels choose their places.
type printer struct {
	*labeller
	blocks  map[amountStyle]lettering.Block
	amounts []Amount
	// decimals is how many every value has.
	decimals int
}

type amountStyle struct {
	value float64
	style text.Style
}

// placeAmounts prints the running costs of paths, and then the values that those don't repeat.
func (l *labeller) placeAmounts(paths []track.Path) (amounts []Amount, omitted []*mistake.Mistake) {
	const costSize, valueSize, underLabel, room = 0.19, 0.25, 0.2, 0.8 // of a hex
	f := &printer{labeller: l, blocks: map[amountStyle]lettering.Block{}}
	costs := map[hex.Coord]string{}
	for _, path := range paths {
		for i, cost := range path.Costs {
			if cost > 0 && path.Enters(i) {
				f.add(path.Hexes[i], amountStyle{cost, text.SansBold}, max(costSize*l.Unit, l.smallest()),
					path.Line.Color)
				costs[path.Hexes[i]] = text.Number(cost, amountDigits)
			}
		}
	}
	if !l.Values {
		return f.amounts, nil
	}
	size := float64(valueSize * l.Unit)
	f.decimals = l.decimalsOf(l.values())
	for _, h := range l.Hexes {
		if h.Detail != nil && h.Detail.Value != nil {
			size = min(size, room*l.Unit/f.blockOf(amountStyle{*h.Detail.Value, text.Sans}).Width)
			if h.Detail.Label != "" && !l.NoLabels {
				size = min(size, max(underLabel*l.Unit, l.smallest()))
			}
		}
	}
	if l.tooSmall(size) {
		const tooSmall = "the hexes are too small for their values, which are left out; raise width or scale"
		return f.amounts, []*mistake.Mistake{l.PlaceOf("values").Errorf(tooSmall)}
	}
	for i, h := range l.Area.All() {
		d := l.Hexes[i].Detail
		if d != nil && d.Value != nil && (costs[h] == "" || costs[h] != text.Number(*d.Value, amountDigits)) {
			f.add(h, amountStyle{*d.Value, text.Sans}, size, color.NRGBA{})
		}
	}
	return f.amounts, nil
}

func (p Plane) values() (values []float64) {
	for _, h := range p.Hexes {
		if h.Detail != nil && h.Detail.Value != nil {
			values = append(values, *h.Detail.Value)
		}
	}
	return values
}

func (f *printer) blockOf(s amountStyle) lettering.Block {
	block, ok := f.blocks[s]
	if !ok {
		figure := f.dressed(text.Fixed(s.value, f.decimals, amountDigits))
		if s.style == text.SansBold { // a cost
			figure = text.Number(s.value, amountDigits)
		}
		line := f.setter.Set(figure, s.style, f.PlaceOf("values")).Line()
		block = lettering.NewBlock([]text.Line{line}, lettering.Leading)
		f.blocks[s] = block
	}
	return block
}

// add puts an amount at the first spot of its hex that is free. If none is, it
// takes the foot, unless a mark covers that.
func (f *printer) add(h hex.Coord, s amountStyle, size float64, plate color.NRGBA) {
	block, center, setting := f.blockOf(s), f.Lattice.Center(h), new(lettering.Setting)
	spots, room := amountSpots[:], f.field.WithoutLabels()
	if d := f.At(h).Detail; d != nil && d.Label != "" && !f.NoLabels && plate.A == 0 {
		spots = spots[1:] // the name has the upper half
	}
	free := func(spot shape.Point) bool {
		block.Set(setting, size, center.Add(spot.Mul(f.Unit)), lettering.Middle)
		box := setting.Boxes[0]
		return room.Free(box) && f.numbers.hits(box) == 0 && f.inward(box) == shape.Point{}
	}
	if !slices.ContainsFunc(spots, free) {
		if free(amountSpots[2]); room.Covered(setting.Boxes[0]) {
			return
		}
	}
	if len(f.labels) > 0 || plate.A > 0 {
		f.field.Occupy(setting.Boxes[0])
	}
	f.amounts = append(f.amounts, Amount{Label{Setting: setting, Ink: f.Theme.Lettering.Color}, h, plate})
}
