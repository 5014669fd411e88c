package board

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"

	"hexfig/model/hex"
	"hexfig/model/hexmap"
	"hexfig/model/mistake"
	"hexfig/model/theme"
)

// Mark is one of a map's marks, with its names looked up.
type Mark struct {
	*hexmap.Mark
	// Look is set for a line, and Art for a mark with an icon.
	Look *theme.Line
	Art  *theme.Icon
}

// IsPiece reports whether the mark is a counter.
func (m Mark) IsPiece() bool { return m.Piece != hexmap.NoPiece && len(m.Line) == 0 }

// Hidden reports whether a hex is in fog, or outside the crop. Without a crop, those off the map are not.
func (b *Board) Hidden(h hex.Coord) bool { return b.Cropped(h) || b.At(h).Fog }

// HidesAny reports whether there is a crop, or some fog.
func (b *Board) HidesAny() bool {
	return b.crop != nil || slices.ContainsFunc(b.Hexes, func(h Hex) bool { return h.Fog })
}

// Shows reports whether a point in or between some hexes is seen, which takes one that is not hidden.
// A point beside a hex in fog does not show for the sake of the void beyond the map.
func (b *Board) Shows(hexes ...hex.Coord) bool {
	seen := func(h hex.Coord) bool { return !b.Hidden(h) && b.Area.Contains(h) }
	return slices.ContainsFunc(hexes, seen) || !slices.ContainsFunc(hexes, b.Hidden)
}

// marks returns the lines, and the other marks whose points show.
func (p *builder) marks(all []*hexmap.Mark) []Mark {
	marks := make([]Mark, 0, len(all))
	for _, written := range all {
		if m := p.mark(written); len(m.Line) > 0 || p.Shows(m.At.Hexes()...) {
			marks = append(marks, m)
		}
	}
	return marks
}

func (p *builder) mark(written *hexmap.Mark) Mark {
	m := Mark{Mark: written}
	if m.Icon != "" {
		m.Art = p.icon(m.Icon, m.Place)
	}
	if len(m.Line) > 0 {
		if m.Look = p.markLines[written]; m.Look == nil {
			m.Look = new(p.lookOf(written))
			p.markLines[written] = m.Look
		}
	}
	return m
}

func (p *builder) lookOf(m *hexmap.Mark) theme.Line {
	const usualWidth = 3
	look := theme.Line{Color: p.Theme.Lettering.Color, Width: usualWidth}
	if m.Kind != "" {
		look = *p.line(m.Kind, m.Place)
	}
	if look.Width = cmp.Or(m.Width, look.Width); m.Color != nil {
		look.Color = *m.Color
	}
	if m.Dash != nil {
		look.Dash = m.Dash
	}
	return look
}

// checkAuthored checks what an author places or styles by hand: marks, labels and regions.
func checkAuthored(m *hexmap.Map, layers []hexmap.Layer, report func(mistake.Place, ...error)) {
	count, length, ids := 0, 0, map[string]mistake.Place{}
	for _, layer := range layers {
		for i := range layer.Paints {
			if s := layer.Paints[i].LabelStyle; s != nil {
				report(layer.Paints[i].Place, checkSizes(s.Size), checkChoice("position", s.Position, hexmap.Centered))
			}
		}
		for _, r := range layer.Regions {
			report(r.Place, checkChoice("fill", r.Fill, hexmap.NoFill),
				checkChoice("outline", r.Outline, hexmap.NoOutline))
		}
		for i := range layer.Marks {
			mark := &layer.Marks[i]
			report(mark.Place, checkMark(m.Notation, mark))
			if first, twice := ids[theme.Fold(mark.ID)]; twice && mark.ID != "" {
				report(mark.Place, fmt.Errorf("the mark at %s has the id %.40q too; give each its own", first, mark.ID))
			}
			ids[theme.Fold(mark.ID)], count = mark.Place, count+1
			length += span(mark.Line, func(from, to hexmap.Point) int { return 1 + from.Hex.Distance(to.Hex) })
			if count > hexmap.MaxMarks || length > hexmap.MaxMarkHexes {
				report(mark.Place, fmt.Errorf("with this, the marks are past the limit of %d, or their lines past "+
					"that of %d hexes; look for a mistyped hex, or use fewer", hexmap.MaxMarks, hexmap.MaxMarkHexes))
				return
			}
		}
	}
}

func checkMark(n hexmap.Notation, m *hexmap.Mark) error {
	points := append(slices.Clip(m.Line), m.At)
	if m.Facing != nil {
		points = append(points, *m.Facing)
	}
	for _, p := range points {
		err := cmp.Or(checkHexes(n, p.Hex), checkChoice("part", p.Part, hexmap.Side), checkChoice("side", p.Index, 5))
		if err != nil {
			return err
		}
	}
	if len(m.Line) > 0 && !varied(m.Line) {
		return errors.New("a line needs at least two different points")
	}
	if len(m.Dash) > 0 && !(slices.Max(m.Dash) >= 1) {
		return errors.New("a dash or a gap must be at least 1 long")
	}
	return cmp.Or(
		checkSizes(m.Dash...), checkSizes(m.Size, m.Width, math.Abs(m.Nudge[0]), math.Abs(m.Nudge[1]),
			math.Abs(m.Turn)),
		checkChoice("kind of head", m.Heads, hexmap.Bars), checkChoice("piece", m.Piece, hexmap.HexPiece))
}

func checkSizes(sizes ...float64) error {
	for _, size := range sizes {
		if !(0 <= size && size <= hexmap.MaxSize) {
			return fmt.Errorf("a size must be from 0 to %d, not %v", hexmap.MaxSize, size)
		}
	}
	return nil
}

// checkChoice checks one of some constants that count from 0.
func checkChoice[C ~int](name string, value, last C) error {
	if value < 0 || value > last {
		return fmt.Errorf("there is no %s %d; use one of the named constants", name, value)
	}
	return nil
}
