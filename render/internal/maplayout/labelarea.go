package maplayout

import (
	"cmp"
	"math"
	"slices"
	"strings"
	"unicode"

	"hexfig/internal/board"
	"hexfig/internal/shape"
	"hexfig/model/hex"
	"hexfig/render/internal/lettering"
	"hexfig/render/internal/scene"
	"hexfig/render/internal/text"
	"hexfig/render/internal/tone"
)

// gatherZones adds the names of regions, in spaced capitals. On a map of data they have one size,
// whatever a region's own, and are bold enough for the strong colours under them.
func (l *labeller) gatherZones() {
	for _, zone := range l.Zones {
		if zone.Name != "" {
			l.requestFor(subject{zone: zone, showsData: l.ShowsData}, func() *request { return l.zoneRequest(zone) })
		}
	}
}

func (l *labeller) zoneRequest(zone *board.Zone) *request {
	style := l.Family().Regular
	if l.ShowsData {
		style = l.Family().Bold
	}
	r := l.newRequest(capitals(zone.Name), zone.Place, style, areaRank)
	r.written, r.ink, r.home = zone.Name, tone.Opaque(zone.Color), l.heartOf(zone.Area)
	r.aloof, r.extent = l.ShowsData, l.boxOf(zone.Area)
	r.offer = func(l *labeller) func(*lettering.Search) {
		if l.ShowsData {
			l = new(*l)
			l.fixed = math.Round(4*1.3*l.em) / 4
		}
		return func(s *lettering.Search) { l.newExpanse(zone.Area, 0.22).propose(s, r.text) }
	}
	return r
}

// capitals leaves a name alone where the capitals would depend on its language:
// Greek drops its accents in them, and Turkish has two letters i.
func capitals(name string) string {
	if strings.ContainsFunc(name, func(r rune) bool {
		return unicode.Is(unicode.Greek, r) || strings.ContainsRune("ıİğĞşŞ", r)
	}) {
		return name
	}
	return strings.ToUpper(strings.ReplaceAll(name, "ß", "ss"))
}

// addStretch adds one label for several hexes: a forest, a range or a sea.
func (l *labeller) addStretch(detail *board.Detail, area hex.Area) {
	r := l.requestFor(subject{detail: detail, once: l}, func() *request {
		return l.newStyled(detail, l.Family().Italic, areaRank)
	})
	var wet, dry []hex.Coord
	for _, h := range area.All() {
		if i, _ := l.Area.Index(h); l.Hexes[i].IsWater() {
			wet = append(wet, h)
		} else {
			dry = append(dry, h)
		}
	}
	// A sea's name keeps off its islands, and a forest's off its lakes.
	most := dry
	if len(wet) > len(dry) {
		most, r.ink = wet, l.Theme.Lettering.Water
	}
	r.home, r.extent = l.heartOf(area), l.boxOf(area)
	sized := l.withStyle(r.style)
	sized.pin(r, r.extent, 0)
	r.offer = func(*labeller) func(*lettering.Search) {
		return func(s *lettering.Search) { sized.newExpanse(hex.AreaOf(most...), 0.1).propose(s, r.text) }
	}
}

func (p Plane) boxOf(area hex.Area) shape.Box {
	bounds := area.Bounds(p.Lattice.Width)
	return shape.BoxOf(p.Lattice.Point(bounds.Min), p.Lattice.Point(bounds.Max))
}

// heartOf returns the centre of the middle hex of an area's middle run.
func (p Plane) heartOf(area hex.Area) (heart shape.Point) {
	for first, run := range area.Runs() {
		if first <= area.Len()/2 {
			heart = p.Lattice.Center(hex.New((run.First+run.Last)>>1, run.B))
		}
	}
	return heart
}

// expanse is an area that lettering is spread across.
type expanse struct {
	*labeller
	area    hex.Area
	spacing float64 // ems between letters
	middle  shape.Point
	// radius is how far its hexes typically are from the middle.
	radius float64
	// headings has the level one and, for a long and slanting area, its own.
	headings []shape.Point
	// anchors are points inside it, nearest the middle first.
	anchors []shape.Point
}

func (l *labeller) newExpanse(area hex.Area, spacing float64) *expanse {
	e := &expanse{labeller: l, area: area, spacing: spacing, headings: []shape.Point{scene.Level}}
	share := 1 / float64(area.Len())
	for _, h := range area.All() {
		e.middle = e.middle.Add(l.Lattice.Center(h).Mul(share))
	}
	var variance, skew shape.Point
	for _, h := range area.All() {
		p := l.Lattice.Center(h).Sub(e.middle)
		variance = variance.Add(shape.Pt(p.X*p.X, p.Y*p.Y).Mul(share))
		skew = skew.Add(shape.Pt(p.Dot(shape.Pt(p.X, -p.Y)), 2*p.X*p.Y).Mul(share)) // at twice the angle of p
	}
	e.radius = math.Sqrt(variance.X+variance.Y) + float64(l.Unit/2)
	const elongated, steep = 0.5, 0.97
	if axis := skew.Unit().Add(scene.Level).Unit(); skew.Len() > elongated*(variance.X+variance.Y) && axis.X < steep {
		if axis.X < 0.1 {
			axis = shape.Pt(0, -1)
		}
		e.headings = append(e.headings, axis)
	}
	e.findAnchors()
	return e
}

// findAnchors takes a fine grid about the middle, and some hexes for an area that has a hole there.
func (e *expanse) findAnchors() {
	const across, down, mostHexes = 4, 8, 60
	for y := -down; y <= down; y++ {
		for x := -across; x <= across; x++ {
			if p := e.middle.Add(shape.Pt(float64(x)/across, float64(y)/down).Mul(e.radius)); e.holds(p) {
				e.anchors = append(e.anchors, p)
			}
		}
	}
	for i, h := range e.area.All() {
		if i%(1+e.area.Len()/mostHexes) == 0 {
			e.anchors = append(e.anchors, e.Lattice.Center(h))
		}
	}
	slices.SortStableFunc(e.anchors, func(p, q shape.Point) int {
		return cmp.Compare(p.Sub(e.middle).Len(), q.Sub(e.middle).Len())
	})
}

func (e *expanse) holds(p shape.Point) bool { return e.area.Contains(e.Lattice.HexAt(p)) }

// magnitude is how many sizes above the usual its lettering is, given room.
func (e *expanse) magnitude() (steps int) {
	for hexes := 6; hexes <= e.area.Len(); hexes *= 2 {
		if float64(hexes)*e.Unit*e.Unit >= 45*e.em*e.em { // tiny hexes have labels that are large already
			steps++
		}
	}
	return steps
}

func (e *expanse) propose(s *lettering.Search, p text.Paragraph) {
	const mostLines, wrapping, turning, pitch = 4, 0.5, 1.7, 1.25
	var blocks []lettering.Block
	for folds := range mostLines {
		lines := p.Fold(folds + 1)
		if folds > 0 && len(lines) == blocks[len(blocks)-1].Lines() {
			continue
		}
		for i := range lines {
			lines[i] = lines[i].Spaced(e.spacing)
		}
		blocks = append(blocks, lettering.NewBlock(lines, pitch))
	}
	widest := max(4*e.radius, 3*e.Unit, 12*e.em)
	for size, shrinking := range e.sizes(e.magnitude()) {
		for folds, block := range blocks {
			cost := float64(0.8*shrinking) + float64(wrapping*float64(folds))
			for _, heading := range e.headings {
				if max(block.Width, 2*block.Height())*size <= widest {
					e.tryEachAnchor(s, block, heading, size, cost+float64(turning*math.Abs(heading.Y)))
				}
			}
		}
	}
}

func (e *expanse) tryEachAnchor(s *lettering.Search, block lettering.Block, heading shape.Point, size, base float64) {
	const offCentre, outside, crowding = 1.5, 20, 1
	for _, at := range e.anchors {
		cost := base + offCentre*at.Sub(e.middle).Len()/e.radius
		if !s.Worth(cost) {
			return
		}
		if heading == scene.Level {
			block.Set(&s.Draft, size, at, lettering.Middle)
		} else {
			block.SetTurned(&s.Draft, size, at, heading)
		}
		if !s.Fits() {
			continue
		}
		// The halo counts, and so does a little air.
		reach := shape.Pt(block.Width+1.2, block.Height()+0.8).Mul(size / 2)
		frame := shape.Matrix{X: heading.Mul(reach.X), Y: heading.Right().Mul(reach.Y), Origin: at}
		if cost += float64(outside * e.outside(frame)); !s.Worth(cost) {
			continue
		}
		near := func(box shape.Box) bool { return e.field.Covered(box.Grow(float64(0.6 * size))) }
		if slices.ContainsFunc(s.Draft.Boxes, near) {
			cost += crowding // with a whole area to choose from, it can keep its distance
		}
		s.Try(cost)
	}
}

// outside returns about how much of a rectangle lies outside the area. The
// rectangle is where a matrix takes the square from -1 to 1.
func (e *expanse) outside(m shape.Matrix) float64 {
	const across = 4
	count := 0
	for x := -across; x <= across; x++ {
		for _, y := range [...]float64{-1, 1} {
			if !e.holds(m.Apply(shape.Pt(float64(x)/across, y))) {
				count++
			}
		}
	}
	return float64(count) / (2 * (2*across + 1))
}
