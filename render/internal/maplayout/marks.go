package maplayout

import (
	"cmp"
	"image/color"
	"math"

	"hexfig/internal/board"
	"hexfig/internal/iconfile"
	"hexfig/internal/shape"
	"hexfig/model/hexmap"
	"hexfig/model/theme"
	"hexfig/render/internal/emblem"
	"hexfig/render/internal/lettering"
	"hexfig/render/internal/scene"
	"hexfig/render/internal/text"
)

// Mark is one of the author's marks in its place. Its parts are listed from the bottom up.
type Mark struct {
	Shapes []shape.Shape
	Uses   scene.Uses
	// Label is its text, if it has any.
	Label *Label
	// Solid covers all of it but the shafts of its lines.
	Solid  []shape.Box
	Shafts []Shaft
	// Outside tells that it was written outside the map.
	Outside bool
	// target is nil for a line, or for text alone.
	target *target
}

// Shaft is the middle of a line, and its width in pixels.
type Shaft struct {
	Points []shape.Point
	Width  float64
}

// Bounds returns a box that holds all of the mark.
func (m *Mark) Bounds() (box shape.Box) {
	for _, solid := range m.Solid {
		box = box.Union(solid)
	}
	for _, s := range m.Shafts {
		box = box.Union(shape.BoxOf(s.Points...).Grow(float64(s.Width / 2)))
	}
	return box
}

// marker places a map's marks.
type marker struct {
	Plane
	*markMemory
	setter *text.Setter
	fills  []color.NRGBA
	icons  Icons
	// targets has what is at each of the ends.
	targets map[hexmap.Point][]*target
	// hides tells that fog or a crop may cut lines.
	hides bool
}

// markMemory is what the markers of a map's steps share.
type markMemory struct {
	emblems emblem.Maker
	// Pieces and short lines recur, so each is made once, and is drawn as a copy.
	faces   map[face]*blank
	strokes map[strokeKey]*stroke
	// These have the last place of each mark.
	standers map[*hexmap.Mark]*stander
	lines    map[*hexmap.Mark]*laidLine
	// ends has the points on which a line has ended in any step.
	ends    map[hexmap.Point]bool
	huddles map[huddleKey]*huddle
	// counters is of the latest step, and former of the one before.
	counters, former counters
}

// target is a piece or an icon, as a line that runs to it sees it.
type target struct {
	box     shape.Box
	covers  func(shape.Point) bool
	isPiece bool
}

// newMarker takes the marker of the step before, or nil.
func (p Plane) newMarker(setter *text.Setter, fills []color.NRGBA, icons Icons, before *marker) *marker {
	k := &marker{Plane: p, setter: setter, fills: fills, icons: icons, targets: map[hexmap.Point][]*target{}}
	if before != nil {
		k.markMemory = before.markMemory
	} else {
		k.markMemory = &markMemory{
			emblems: emblem.NewMaker(p.Theme), faces: map[face]*blank{}, strokes: map[strokeKey]*stroke{},
			standers: map[*hexmap.Mark]*stander{}, lines: map[*hexmap.Mark]*laidLine{}, ends: map[hexmap.Point]bool{},
			huddles: map[huddleKey]*huddle{}, counters: counters{}, former: counters{},
		}
	}
	k.counters, k.former = k.fanOut(k.former), k.counters
	k.hides = len(p.Marks) > 0 && p.HidesAny()
	return k
}

// marks places lines last, since those end at the edges of the others, but returns all in their order.
func (k *marker) marks() []*Mark {
	marks := make([]*Mark, len(k.Marks))
	for _, m := range k.Marks {
		if len(m.Line) > 0 && k.lines[m.Mark] == nil {
			k.ends[m.Line[0]], k.ends[m.Line[len(m.Line)-1]] = true, true
		}
	}
	for i, m := range k.Marks {
		if len(m.Line) == 0 {
			marks[i] = k.standing(m)
			if marks[i].target != nil && k.ends[m.At] {
				k.targets[m.At] = append(k.targets[m.At], marks[i].target)
			}
		}
	}
	for i, m := range k.Marks {
		if len(m.Line) > 0 {
			marks[i] = k.lying(m)
		}
	}
	return marks
}

// stander is a mark that is no line, in its place.
type stander struct {
	Mark
	// pose and ground are all else that it depends on. ground is at its point, and where it is nudged to.
	pose
	ground [2]color.NRGBA
}

// standing places a mark that is no line, unless an earlier step has placed it just so.
func (k *marker) standing(m board.Mark) *Mark {
	s, p := k.standers[m.Mark], k.poseOf(m, k.counters)
	if ground := [...]color.NRGBA{k.groundAt(k.pointOf(m.At)), k.groundAt(p.center)}; s == nil ||
		s.pose != p || s.ground != ground {
		s = &stander{Mark: k.posed(m, p), pose: p, ground: ground}
		// What is on the rim, or larger than a hex, is partly outside the map. It may need more than the margin.
		if len(s.Uses) > 0 && (m.At.Part != hexmap.Center || m.Size > 100) {
			s.Outside = s.Outside || !k.Frame.Grow(float64(k.Margin)).Holds(s.Solid[0])
		}
		k.standers[m.Mark] = s
	}
	return &s.Mark
}

// pose is how a piece, an icon or a text lies.
type pose struct {
	counter
	turn float64
	// facing is a unit vector, or zero.
	facing shape.Point
}

// poseOf returns how a mark lies. A piece that has none of the places lies as it would alone.
func (k *marker) poseOf(m board.Mark, places counters) pose {
	p := pose{counter: places[m.Mark], turn: m.Turn}
	if !m.IsPiece() {
		p.center = k.pointOf(m.At).Add(k.nudgeOf(m.Mark))
	} else if p.side == 0 {
		p.counter = k.spread([]*hexmap.Mark{m.Mark})[0]
	}
	if m.Facing != nil {
		p.facing = k.pointOf(*m.Facing).Sub(k.Lattice.Center(m.Facing.Hex)).Unit()
	}
	return p
}

func (k *marker) posed(m board.Mark, p pose) Mark {
	if m.IsPiece() {
		return k.piece(m, p)
	}
	return k.sign(m, p.turn)
}

// pixels takes hundredths of a hex to pixels.
func (p Plane) pixels(hundredths float64) float64 { return float64(hundredths * p.Unit / 100) }

func (p Plane) pointOf(point hexmap.Point) shape.Point {
	corner := func(i int) shape.Point { return p.Lattice.Corner(point.Hex.Corner(i)) }
	switch point.Part {
	case hexmap.Corner:
		return corner(point.Index)
	case hexmap.Side:
		return corner(point.Index).Lerp(corner(point.Index+1), 0.5)
	}
	return p.Lattice.Center(point.Hex)
}

func (p Plane) nudgeOf(m *hexmap.Mark) shape.Point {
	return shape.Pt(p.pixels(m.Nudge[0]), p.pixels(m.Nudge[1]))
}

// isOutside reports whether a point lies beyond the frame.
func (p Plane) isOutside(at shape.Point) bool { return !p.Frame.Grow(1).Holds(shape.BoxOf(at)) }

func (k *marker) groundAt(at shape.Point) color.NRGBA {
	if i, ok := k.Area.Index(k.Lattice.HexAt(at)); ok {
		return k.fills[i]
	}
	return k.Theme.Background
}

// textSize returns that of a mark's text: the one it was given, if the size is not for something else.
func (k *marker) textSize(given float64) float64 {
	const usual, readable = 20, 9 // hundredths of a hex; pixels
	if given != 0 {
		return k.pixels(given)
	}
	return k.TypeSize(max(k.pixels(usual), k.Legible(readable, k.Zoom)))
}

// sign places an icon, a text, or an icon with its text under it. A dot stays on its
// point, and leaves the size and the nudge to its text, which stands on the side away from the hex.
func (k *marker) sign(m board.Mark, turn float64) (mark Mark) {
	const iconSide, dotSide, dotShare = 64, 9, 0.45 // hundredths of a hex, twice; of its text's size
	point, heading := k.pointOf(m.At), iconfile.Heading(turn)
	at, size := point.Add(k.nudgeOf(m.Mark)), k.textSize(m.Size)
	mark.Outside = k.isOutside(at)
	away, clearance := shape.Point{}, 0.0
	switch isDot := theme.Fold(m.Icon) == "dot"; {
	case isDot && m.Text != "":
		k.addIcon(&mark, m, point, dotShare*size, heading)
		if m.Nudge == [2]float64{} {
			away = cmp.Or(point.Sub(k.Lattice.Center(m.At.Hex)).Unit(), shape.Pt(0, -1))
			clearance = float64(dotShare * size / 2)
		}
	case isDot:
		k.addIcon(&mark, m, at, k.pixels(cmp.Or(m.Size, dotSide)), heading)
	case m.Art != nil:
		box := k.addIcon(&mark, m, at, k.pixels(cmp.Or(m.Size, iconSide)), heading)
		size, away, clearance, heading = k.textSize(0), shape.Pt(0, 1), box.Max.Y-at.Y, scene.Level
	}
	k.write(&mark, m, inscription{size, at, heading, away, clearance}, k.Theme.Lettering.Color)
	return mark
}

// addIcon returns the box of the icon.
func (k *marker) addIcon(mark *Mark, m board.Mark, at shape.Point, side float64, heading shape.Point) shape.Box {
	palette := m.Art.Palette
	if m.Color != nil {
		palette.Ink = *m.Color
	}
	box := mark.addEmblem(k.emblems.ForPlace(m.Art.Art[0], palette, k.groundAt(at)), at, side, heading)
	radius := float64(max(box.Size().X, box.Size().Y) / 2)
	mark.target = &target{box: box, covers: func(p shape.Point) bool {
		return box.Holds(shape.BoxOf(p)) && p.Sub(box.Center()).Len() < radius
	}}
	mark.Solid = append(mark.Solid, box)
	return box
}

// addEmblem turns an emblem about its middle, and returns its box.
func (m *Mark) addEmblem(e *emblem.Emblem, at shape.Point, side float64, heading shape.Point) shape.Box {
	first := len(m.Uses)
	m.Uses = e.Place(m.Uses, at, side)
	for i := first; i < len(m.Uses); i++ {
		m.Uses[i].Heading = heading
	}
	return e.Box(shape.Point{}, side).Transform(shape.Turning(heading, at))
}

// inscription is where a mark's text goes. It is centred on a point or, if away
// is set, lies that way from the point, some clearance off.
type inscription struct {
	size              float64
	at, heading, away shape.Point
	clearance         float64
}

// write adds a mark's text, if it has any.
func (k *marker) write(mark *Mark, m board.Mark, n inscription, ink color.NRGBA) {
	words := k.setter.Set(m.Text, k.Family().Regular, m.Place)
	if words.Empty() {
		return
	}
	const air = 0.32 // ems
	block, setting := lettering.NewBlock(words.Fold(1), lettering.Leading), new(lettering.Setting)
	half := shape.Pt(block.Width, block.Height()).Mul(n.size / 2).Add(shape.Pt(air, air).Mul(n.size))
	along, across := math.Abs(n.away.Dot(n.heading)), math.Abs(n.away.Dot(n.heading.Right()))
	if n.away != (shape.Point{}) {
		n.at = n.at.Add(n.away.Mul(n.clearance + shape.Pt(along, across).Dot(half)))
	}
	set := func(at shape.Point) {
		if n.heading == scene.Level {
			block.Set(setting, n.size, at, lettering.Middle)
		} else {
			block.SetTurned(setting, n.size, at, n.heading)
		}
	}
	if set(n.at); !mark.Outside && k.Limit != (shape.Box{}) {
		set(n.at.Add(k.inward(setting.Bounds())))
	}
	mark.Label = &Label{Setting: setting, Written: m.Text, Ink: *cmp.Or(m.Color, &ink), Exact: m.Color != nil}
	mark.Solid = append(mark.Solid, setting.Boxes...)
}
