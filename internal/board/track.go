package board

import (
	"image"

	"hexfig/model/hex"
	"hexfig/model/mistake"
	"hexfig/model/theme"
)

// fine is a hex width at which every centre and corner has a pixel of its own,
// and products of coordinates are still far from overflowing.
const fine = 256

// Track is an unbroken piece of a path. It has either Hexes or Corners: its
// stops, at least two, each next to the one before. A loop ends where it starts.
type Track struct {
	Line    *theme.Line
	Hexes   []hex.Coord
	Corners []hex.Corner
	// Start and End say how it stops. Unless that is [Free], the first or last of
	// Hexes is not entered: the track goes only as far as its edge.
	Start, End Ending
	// Flow is, for each stop of a flowing line, how many steps of river drain through it.
	Flow []int
	// Label is set on just the longest piece of a path.
	Label string
	Place mistake.Place
}

// Ending is the reason that a track stops.
type Ending int

// The endings.
const (
	Free  Ending = iota // the path ends here
	Cut                 // by fog, the crop or the map's edge
	Shore               // a river meets open water
	Join                // a river runs into or out of another
)

// Len is the number of stops.
func (t *Track) Len() int { return len(t.Hexes) + len(t.Corners) }

// ToPoint returns the place of stop i, for hexes width pixels across the flats.
func (t *Track) ToPoint(i, width int) image.Point {
	if t.Hexes != nil {
		return t.Hexes[i].ToPoint(width)
	}
	return t.Corners[i].ToPoint(width)
}

// Lines returns each kind of line that is shown, in the order of first use.
func (b *Board) Lines() (lines []*theme.Line) {
	seen := map[*theme.Line]bool{}
	for i := range b.Tracks {
		if line := b.Tracks[i].Line; !seen[line] {
			seen[line], lines = true, append(lines, line)
		}
	}
	return lines
}

// Loop reports whether the track runs on from its end into its start.
func (t *Track) Loop() bool {
	return t.Start == Free && t.End == Free && t.key(0) == t.key(t.Len()-1)
}

// key tells stop i from every other centre and corner.
func (t *Track) key(i int) image.Point { return t.ToPoint(i, fine) }

// Enters reports whether the track reaches stop i, not just the edge before it.
func (t *Track) Enters(i int) bool {
	return t.Hexes == nil || (i > 0 || t.Start == Free) && (i < t.Len()-1 || t.End == Free)
}
