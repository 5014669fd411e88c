package hex

import (
	"cmp"
	"image"
	"iter"
	"slices"
	"sort"
)

// Run is the hexes of line B whose a goes from First to Last.
type Run struct{ B, First, Last int }

// Area is an immutable set of hexes, ordered by b and then by a. It numbers
// them from 0, so a slice can hold a value for each. Its memory grows with the
// length of its outline, not with its number of hexes. The zero value is empty.
type Area struct{ runs []numberedRun }

type numberedRun struct {
	Run
	index int // of the run's first hex
}

// AreaOf returns the area of the given hexes.
func AreaOf(hexes ...Coord) Area {
	runs := make([]numberedRun, len(hexes))
	for i, h := range hexes {
		runs[i].Run = Run{h.b, h.a, h.a}
	}
	return tidy(runs)
}

// AreaOfRuns returns the area that the runs cover. They may overlap, in any order.
func AreaOfRuns(runs []Run) Area {
	numbered := make([]numberedRun, 0, len(runs))
	for _, run := range runs {
		if run.First <= run.Last {
			numbered = append(numbered, numberedRun{Run: run})
		}
	}
	return tidy(numbered)
}

// Around returns the hexes within radius steps of centre.
func Around(centre Coord, radius int) Area {
	runs := make([]numberedRun, 0, max(0, 2*radius+1))
	for db := -radius; db <= radius; db++ {
		first, last := centre.a-radius+max(db, 0), centre.a+radius+min(db, 0)
		runs = append(runs, numberedRun{Run: Run{centre.b + db, first, last}})
	}
	return tidy(runs)
}

// Union returns the hexes that are in any of the areas.
func Union(areas ...Area) Area {
	count := 0
	for _, area := range areas {
		count += len(area.runs)
	}
	if i := slices.IndexFunc(areas, func(area Area) bool { return len(area.runs) == count }); i >= 0 {
		return areas[i] // the others are empty
	}
	const long = 64 // runs in an area, from which merging is quicker than sorting
	if half := len(areas) / 2; count > long*len(areas) {
		return merged(Union(areas[:half]...).runs, Union(areas[half:]...).runs)
	}
	runs := make([]numberedRun, 0, count)
	for _, area := range areas {
		runs = append(runs, area.runs...)
	}
	return tidy(runs)
}

// merged returns the area of two lists of runs that are each in order.
func merged(p, q []numberedRun) Area {
	area := Area{make([]numberedRun, 0, len(p)+len(q))}
	for len(p)+len(q) > 0 {
		if len(p) == 0 || len(q) > 0 && (q[0].B < p[0].B || q[0].B == p[0].B && q[0].First < p[0].First) {
			p, q = q, p
		}
		area.add(p[0].Run)
		p = p[1:]
	}
	return area
}

// add appends a run that starts no sooner than the last.
func (r *Area) add(run Run) {
	if n := len(r.runs) - 1; n >= 0 && r.runs[n].B == run.B && run.First <= r.runs[n].Last+1 {
		r.runs[n].Last = max(r.runs[n].Last, run.Last)
	} else {
		r.runs = append(r.runs, numberedRun{run, r.Len()})
	}
}

// tidy sorts, merges and numbers runs in place.
func tidy(runs []numberedRun) Area {
	slices.SortFunc(runs, func(p, q numberedRun) int {
		if p.B != q.B {
			return cmp.Compare(p.B, q.B)
		}
		return cmp.Compare(p.First, q.First)
	})
	area := Area{runs[:0]}
	for _, run := range runs {
		area.add(run.Run)
	}
	return area
}

// Intersect returns the hexes that are in both areas. It is quickest with the
// smaller one as the receiver.
func (r Area) Intersect(other Area) Area {
	var runs []numberedRun
	for _, run := range r.runs {
		for _, part := range other.Within(run.Run) {
			runs = append(runs, numberedRun{Run: part})
		}
	}
	return tidy(runs)
}

// Without returns the hexes that are not in another area.
func (r Area) Without(other Area) Area {
	var runs []Run
	for _, run := range r.runs {
		rest := run.Run
		for _, part := range other.Within(run.Run) {
			runs, rest.First = append(runs, Run{rest.B, rest.First, part.First - 1}), part.Last+1
		}
		runs = append(runs, rest)
	}
	return AreaOfRuns(runs)
}

// Moved returns the area with a and b added to those of each hex.
func (r Area) Moved(a, b int) Area {
	runs := slices.Clone(r.runs)
	for i, run := range runs {
		runs[i].Run = Run{run.B + b, run.First + a, run.Last + a}
	}
	return Area{runs}
}

// Equal reports whether two areas have the same hexes.
func (r Area) Equal(other Area) bool { return slices.Equal(r.runs, other.runs) }

// Len is the number of hexes.
func (r Area) Len() int {
	if len(r.runs) == 0 {
		return 0
	}
	last := r.runs[len(r.runs)-1]
	return last.index + last.Last - last.First + 1
}

// seek returns the first run that does not end before h.
func (r Area) seek(h Coord) int {
	reaches := func(i int) bool {
		run := &r.runs[i]
		return run.B > h.b || run.B == h.b && run.Last >= h.a
	}
	// Most maps have one run a line, which makes the search a subtraction.
	if len(r.runs) > 0 {
		if i := h.b - r.runs[0].B; 0 < i && i < len(r.runs) && reaches(i) && !reaches(i-1) {
			return i
		}
	}
	return sort.Search(len(r.runs), reaches)
}

// Index returns the number of h in the area, and whether it is there.
func (r Area) Index(h Coord) (int, bool) {
	if i := r.seek(h); i < len(r.runs) {
		if run := &r.runs[i]; run.B == h.b && run.First <= h.a {
			return run.index + h.a - run.First, true
		}
	}
	return 0, false
}

// Contains reports whether h is in the area.
func (r Area) Contains(h Coord) bool {
	_, ok := r.Index(h)
	return ok
}

// All yields each hex with its number, in order.
func (r Area) All() iter.Seq2[int, Coord] {
	return func(yield func(int, Coord) bool) {
		for _, run := range r.runs {
			for a := run.First; a <= run.Last; a++ {
				if !yield(run.index+a-run.First, Coord{a, run.B}) {
					return
				}
			}
		}
	}
}

// Runs yields each longest run with the number of its first hex, in order.
func (r Area) Runs() iter.Seq2[int, Run] {
	return func(yield func(int, Run) bool) {
		for _, run := range r.runs {
			if !yield(run.index, run.Run) {
				return
			}
		}
	}
}

// Within is [Area.Runs] for the part of the area that lies in window.
func (r Area) Within(window Run) iter.Seq2[int, Run] {
	return func(yield func(int, Run) bool) {
		for _, run := range r.runs[r.seek(Coord{window.First, window.B}):] {
			part := Run{run.B, max(run.First, window.First), min(run.Last, window.Last)}
			if run.B != window.B || part.First > part.Last || !yield(run.index+part.First-run.First, part) {
				return
			}
		}
	}
}

// Bounds returns the bounding box of the area's polygons.
func (r Area) Bounds(width int) (box image.Rectangle) {
	for _, run := range r.runs {
		first, last := Coord{run.First, run.B}.ToPolygon(width), Coord{run.Last, run.B}.ToPolygon(width)
		box = box.Union(image.Rect(first[4].X, first[0].Y, last[1].X, last[3].Y))
	}
	return box
}

// Side is one of the six edges of a hex.
type Side struct {
	Hex       Coord
	Direction Direction
}

// Start is the corner where the side begins, going clockwise round its hex.
func (s Side) Start() Corner { return s.Hex.Corner(int(s.Direction)) }

// End is the corner where the side ends.
func (s Side) End() Corner { return s.Hex.Corner(int(s.Direction) + 1) }

// Beyond is the hex on the other side.
func (s Side) Beyond() Coord { return s.Hex.Neighbor(s.Direction) }

// Outlines yields the closed borders of the area's groups of hexes, each with
// its group. group gives a hex's group from its number; a negative group has no border.
// Borders run clockwise, and those of holes the other way. The slice is reused.
func (r Area) Outlines(group func(index int) int) iter.Seq2[int, []Side] {
	return func(yield func(int, []Side) bool) {
		member := func(h Coord, of int) (int, bool) {
			i, ok := r.Index(h)
			return i, ok && group(i) == of
		}
		traced := make([]uint8, r.Len()) // a bit a side
		var loop []Side
		for i, h := range r.All() {
			g := group(i)
			for d := Direction(0); d < 6 && g >= 0; d++ {
				if traced[i]>>d&1 != 0 {
					continue
				}
				if _, inner := member(h.Neighbor(d), g); inner {
					continue
				}
				loop = loop[:0]
				for side, at := (Side{h, d}), i; traced[at]>>side.Direction&1 == 0; {
					traced[at] |= 1 << side.Direction
					loop = append(loop, side)
					side.Direction = side.Direction.Turn(1)
					if next, ok := member(side.Beyond(), g); ok {
						side, at = Side{side.Beyond(), side.Direction.Turn(-2)}, next
					}
				}
				if !yield(g, loop) {
					return
				}
			}
		}
	}
}
