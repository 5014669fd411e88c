package board

import "hexfig/model/hex"

// slope is a direction within a sextant, as an exact fraction. Step j of the ring at radius r has the slope j/r.
type slope struct{ over, under int }

func (s slope) before(t slope) bool { return s.over*t.under < t.over*s.under }

// beam is the slopes from low to high. A beam of light includes both, and a shadow neither,
// so a line that only grazes opaque hexes gets through.
type beam struct{ low, high slope }

// sextant is the sixth of the plane that lies between two neighbouring directions from an eye.
type sextant struct {
	eye hex.Coord
	// first and second are a step in each direction.
	first, second hex.Coord
	opaque        func(hex.Coord) bool
}

// inSight returns the hexes within a radius whose centres are seen from the centre of one. It follows the light
// outward ring by ring, so it looks at each hex a few times at most, and never at those deep in shadow.
func inSight(eye hex.Coord, radius int, opaque func(hex.Coord) bool) hex.Area {
	seen, steps := []hex.Coord{eye}, hex.Coord{}.Neighbors()
	for d := range steps {
		s := sextant{eye, steps[d], steps[(d+1)%6], opaque}
		lit, next := []beam{{slope{0, 1}, slope{1, 1}}}, []beam(nil)
		for ring := 1; ring <= radius && len(lit) > 0; ring++ {
			for _, light := range lit {
				seen, next = s.appendLit(seen, ring, light), s.appendPassing(next, ring, light)
			}
			lit, next = next, lit[:0]
		}
	}
	return packedArea(seen)
}

func (s sextant) hex(ring, step int) hex.Coord {
	return hex.New(s.eye.A()+(ring-step)*s.first.A()+step*s.second.A(),
		s.eye.B()+(ring-step)*s.first.B()+step*s.second.B())
}

// steps returns the first and last hexes of a ring whose centres are in a beam.
func (b beam) steps(ring int) (first, last int) {
	return (b.low.over*ring + b.low.under - 1) / b.low.under, b.high.over * ring / b.high.under
}

// appendLit appends the hexes of a ring whose centres the light falls on.
func (s sextant) appendLit(seen []hex.Coord, ring int, light beam) []hex.Coord {
	for step, last := light.steps(ring); step <= last; step++ {
		seen = append(seen, s.hex(ring, step))
	}
	return seen
}

// appendPassing appends the parts of a beam that get past a ring.
func (s sextant) appendPassing(beams []beam, ring int, light beam) []beam {
	first, last := light.steps(ring)
	last = min(last+1, ring)
	for step := max(first-1, 0); step <= last; step++ {
		if !s.opaque(s.hex(ring, step)) {
			continue
		}
		// Opaque neighbours cast one shadow, which closes the edge between them.
		shadow := shadowOf(ring, step)
		for step < last && s.opaque(s.hex(ring, step+1)) {
			step++
		}
		shadow.high = shadowOf(ring, step).high
		if !light.low.before(shadow.high) || !shadow.low.before(light.high) {
			continue
		}
		if !shadow.low.before(light.low) {
			beams = append(beams, beam{light.low, shadow.low})
		}
		if light.high.before(shadow.high) {
			return beams
		}
		light.low = shadow.high
	}
	return append(beams, light)
}

// shadowOf returns the slopes between the outermost corners of a hex.
func shadowOf(ring, step int) beam {
	shadow := beam{slope{step, ring}, slope{step, ring}}
	// The corners are given in thirds of a step round the ring, and of a ring outward.
	for _, offset := range [...][2]int{{1, 2}, {2, 1}, {1, -1}, {-1, -2}, {-2, -1}, {-1, 1}} {
		if corner := (slope{3*step + offset[0], 3*ring + offset[1]}); corner.before(shadow.low) {
			shadow.low = corner
		} else if shadow.high.before(corner) {
			shadow.high = corner
		}
	}
	return shadow
}
