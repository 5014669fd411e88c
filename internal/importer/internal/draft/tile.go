package draft

import (
	"image"
	"math"
	"strconv"

	"hexfig/internal/shape"
)

// Tile is a picture in a hex, with the keys that a source gives it.
type Tile struct {
	File, Transparent, Flip string
	Rect                    image.Rectangle
	Size, Nudge             shape.Point
	Turn, Opacity           float64
	Layer                   int
}

func (t Tile) String() string {
	var m mapping
	m.text("file", t.File)
	if r := t.Rect; !r.Empty() {
		m.raw("rect", pairs(shape.FromPixel(r.Min), shape.FromPixel(r.Size())))
	}
	m.text("transparent", t.Transparent)
	m.raw("size", pairs(t.Size))
	m.text("flip", t.Flip)
	unless := func(usual, key, value string) {
		if value != usual {
			m.raw(key, value)
		}
	}
	unless("0", "turn", decimal(t.Turn))
	unless("[0, 0]", "nudge", pairs(t.Nudge))
	unless("0", "layer", strconv.Itoa(t.Layer))
	unless("1", "opacity", decimal(t.Opacity))
	return m.String()
}

func decimal(v float64) string {
	const steps = 1000
	return strconv.FormatFloat(float64(int(math.Round(v*steps)))/steps, 'f', -1, 64)
}

func pairs(points ...shape.Point) string {
	var numbers []string
	for _, p := range points {
		numbers = append(numbers, decimal(p.X), decimal(p.Y))
	}
	return list(numbers)
}

func tileList(tiles []Tile) string {
	var items []string
	for _, t := range tiles {
		items = append(items, t.String())
	}
	return list(items)
}

// describeArt adds the keys of a terrain that keeps its tile.
func (s Style) describeArt(m *mapping) {
	if like := s.Like; like != nil {
		m.raw("cost", decimal(like.Cost))
		if like.Opaque {
			m.raw("opaque", "true")
		}
	}
	if s.Tile != nil {
		m.raw("tile", s.Tile.String())
	}
}
