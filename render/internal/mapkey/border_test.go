package mapkey

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"hexfig/internal/shape"
	"hexfig/model/hex"
)

// Each side must name the hexes that lie along it, with a part of the number that is printed in them.
func TestTheFrameNamesTheHexesBesideIt(t *testing.T) {
	parts := map[string]func(number string) []string{
		"0302":    func(n string) []string { return []string{n[:2], n[2:]} },
		"03.02":   func(n string) []string { return strings.Split(n, ".") },
		"C2":      func(n string) []string { return []string{n[:1], n[1:]} },
		"3B":      func(n string) []string { return []string{n[:1], n[1:]} },
		"3,2":     func(n string) []string { return strings.Split(n, ",") },
		"<3,2,1>": func(n string) []string { return strings.Split(n[1:], ",")[:2] },
	}
	for style, split := range parts {
		for _, orientation := range []string{"pointy", "flat"} {
			for _, system := range []string{"abc", "axial", "offset"} {
				l := letter(t, fmt.Sprintf("frame: true\nnumbers: %q\norientation: %s\ncoordinates: %s\n"+
					"origin: [4, 2]\nrows: |\n%s", style, orientation, system, strings.Repeat("  . . . .\n", 4)))
				count := 0
				for name, box := range l.texts {
					h := l.nearestTo(box.Center())
					number := string(l.AppendNumber(nil, h, l.Plane.Numbers))
					onBand := l.Drawing.Holds(box) && !box.Overlaps(l.Frame)
					if count++; !onBand || !slices.Contains(split(number), name) {
						t.Errorf("%s %s %s: %s is at %v, beside %s", style, orientation, system, name, box, number)
					}
				}
				if count < 14 {
					t.Errorf("%s %s %s: only %d names", style, orientation, system, count)
				}
			}
		}
	}
}

// nearestTo returns the hex that a point of the frame is level with.
func (f furnished) nearestTo(p shape.Point) (nearest hex.Coord) {
	least, upright := math.Inf(1), p.X < f.Frame.Min.X || p.X > f.Frame.Max.X
	for _, h := range f.Area.All() {
		off := f.Lattice.Center(h).Sub(p).SwapIf(upright)
		if cost := 10*math.Abs(off.X) + math.Abs(off.Y); cost < least {
			nearest, least = h, cost
		}
	}
	return nearest
}

func TestTheFrameHoldsLabelsAndMarksWithinAnExactMargin(t *testing.T) {
	const field = "frame: true\nmargin: 7\ncoordinates: offset\nrows: |\n  . . .\n   . . .\n  . . .\n" +
		"hexes: [{at: [0, 0], icon: town, label: Northwestern Harbour}]\n"
	for _, more := range []string{"", "trim: true", "theme: atlas", "marks: [{at: [5, 1], text: Far away}]"} {
		l := letter(t, field+more)
		if l.Bounds != l.Drawing.Grow(7) || !l.Drawing.Grow(-2).Holds(l.Frame.Union(l.Lettered()).Union(l.Marked())) {
			t.Errorf("%q: the page is %v and the frame %v", more, l.Bounds, l.Drawing)
		}
	}
}

func TestTheCompassGoesWhereItCoversLeast(t *testing.T) {
	rows := func(row string) string { return "rows: |\n" + strings.Repeat("  "+row+"\n", 5) }
	for _, c := range []struct{ yaml, want string }{
		{rows("~ ~ ~ ~ - - - - ."), "space"},
		{rows("~ ~ ~ ~ . . . . ."), "sea"},
		{rows("~ ~ ~ ~ . . . . .") + "hexes: [{at: [1, 1], label: A Long Name}, {at: [2, 0], icon: ship}]", "sea"},
		{rows("~ ~ ~ ~ . . . . .") + "revealed: {from: [4, 0], to: [8, 4]}", "below"},
		{rows("~ ~ ~ ~ . . . . .") + "regions: [{area: all}]", "below"},
		{rows(". . . . . . . . .") + "legend: true\ndistance: 3 km", "below"},
	} {
		l, got := letter(t, "compass: 90\nframe: true\ncoordinates: offset\n"+c.yaml), "space"
		north := l.only(t, "N")
		if north.Min.Y > l.Drawing.Max.Y {
			got = "below"
		} else if h := l.Lattice.HexAt(north.Center()); l.Area.Contains(l.Model(h)) {
			got = map[bool]string{true: "sea", false: "land"}[l.At(l.Model(h)).IsWater()]
		}
		if got != c.want || north.Grow(l.Unit/4).Overlaps(l.Lettered()) {
			t.Errorf("it is at %v, which is %s, not %s:\n%s", north, got, c.want, c.yaml)
		}
	}
}
