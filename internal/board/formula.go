package board

import (
	"cmp"
	"math"
	"slices"

	"hexfig/model/hex"
	"hexfig/model/hexmap"
	"hexfig/model/mistake"
)

// hexesToALook is how many hexes of a finished area count as one look, since painting is quicker than searching.
const hexesToALook = 4

// budget counts looks at hexes, and reports the first that is past the limit.
type budget struct {
	spent    int
	mistakes *mistake.List
}

func (b *budget) isSpent() bool { return b.spent > hexmap.MaxLooks }

// spend reports whether the looks are within the limit.
func (b *budget) spend(looks int, place mistake.Place) bool {
	if b.isSpent() {
		return false
	}
	if b.spent += looks; b.isSpent() {
		b.mistakes.Add(place.Errorf("with this, computed areas and values take more than the limit of %d looks "+
			"at a hex; use fewer or smaller ones", hexmap.MaxLooks))
	}
	return !b.isSpent()
}

// keep pays for holding an area and painting it. Past the limit it returns no hexes.
func (b *budget) keep(area hex.Area, place mistake.Place) hex.Area {
	if !b.spend(runsIn(area)+area.Len()/hexesToALook, place) {
		return hex.Area{}
	}
	return area
}

func runsIn(area hex.Area) (count int) {
	for range area.Runs() {
		count++
	}
	return count
}

// extent is the least and the greatest a, b and c of some hexes.
type extent struct{ least, most [3]int }

func axesOf(h hex.Coord) [3]int { return [3]int{h.A(), h.B(), h.C()} }

func (p *builder) extent() extent {
	if p.bounds == nil {
		p.bounds = extentOf(p.Area)
	}
	return *p.bounds
}

func extentOf(area hex.Area) *extent {
	const far = math.MaxInt32
	e := &extent{[3]int{far, far, far}, [3]int{-far, -far, -far}}
	for _, run := range area.Runs() {
		first, last := axesOf(hex.New(run.First, run.B)), axesOf(hex.New(run.Last, run.B))
		for i := range first {
			e.least[i], e.most[i] = min(e.least[i], first[i]), max(e.most[i], last[i])
		}
	}
	return e
}

// farthestFrom returns the steps from a hex to the farthest of the hexes.
func (e extent) farthestFrom(h hex.Coord) (steps int) {
	for i, at := range axesOf(h) {
		steps = max(steps, at-e.least[i], e.most[i]-at)
	}
	return steps
}

func hexesWithin(radius int) int { return 3*radius*(radius+1) + 1 }

// formulaCheck checks formulas, and adds up the hexes in range of their searches, so that too many are refused
// before any is begun. It goes by no hex's terrain, so a refusal tells nothing of what is in fog.
type formulaCheck struct {
	*builder
	looks budget
	// leastToll is that of the cheapest step that there can be.
	leastToll int
}

func (p *builder) checkFormulas(v view) {
	c := formulaCheck{p, budget{mistakes: p.mistakes}, max(1, tollOf(leastCost(p.Theme)))}
	c.anyOf(v.computedRevealed, 0, p.PlaceOf("revealed"))
	c.anyOf(v.computedCrop, 0, p.PlaceOf("crop"))
	for _, layer := range v.layers {
		for i := range layer.Paints {
			paint := &layer.Paints[i]
			if most := c.anyOf(paint.Computed, 0, paint.Place); paint.Measure != nil {
				c.measure(paint, min(most+paint.Area.Len(), p.Area.Len()))
			}
		}
		for _, region := range layer.Regions {
			c.anyOf(region.Computed, 0, region.Place)
		}
	}
	if p.mistakes.Err() == nil && v.hasFog() && slices.ContainsFunc(v.computedCrop, readsTerrain) {
		c.fail(p.PlaceOf("crop"), "this crop depends on terrain, so its shape would tell the players what is in "+
			"the fog; list its hexes, or use around or from and to")
	}
}

func (c *formulaCheck) fail(place mistake.Place, format string, args ...any) {
	c.mistakes.Add(place.Errorf(format, args...))
}

func (c *formulaCheck) report(place mistake.Place, err error) {
	if err != nil {
		c.fail(place, "%v", err)
	}
}

func (c *formulaCheck) measure(paint *hexmap.Paint, hexes int) {
	m := paint.Measure
	c.report(m.Place, cmp.Or(checkChoice("metric", m.By, hexmap.ByCost), checkHexes(c.Notation, m.From)))
	if paint.Value != nil {
		c.fail(paint.Place, "a paint has either a value or a measure")
	}
	if m.By == hexmap.ByCost && c.isOnMap("cost", m.From, m.Place) && paint.Area.Len() > 0 {
		// The search spreads in every direction until it gets to the farthest hex.
		hexes = max(hexes, min(hexesWithin(extentOf(paint.Area).farthestFrom(m.From)), c.Area.Len()))
	}
	c.looks.spend(hexes, m.Place)
}

func (c *formulaCheck) isOnMap(key string, h hex.Coord, place mistake.Place) bool {
	if !c.Area.Contains(h) {
		c.fail(place, "the %s starts at hex %s, which is not on the map", key, c.Spell(h))
	}
	return c.Area.Contains(h)
}

// anyOf checks formulas within some levels of others, and returns the most hexes that they can hold.
func (c *formulaCheck) anyOf(formulas []hexmap.Formula, depth int, place mistake.Place) (most int) {
	for _, f := range formulas {
		if c.looks.spend(1, place) {
			most = min(most+c.formula(f, depth, place), c.Area.Len())
		}
	}
	return most
}

func (c *formulaCheck) formula(f hexmap.Formula, depth int, place mistake.Place) (most int) {
	switch f := f.(type) {
	case hexmap.Listed:
		c.report(place, checkArea(c.Notation, &f.Area))
		return f.Area.Len()
	case hexmap.All:
		c.looks.spend(c.Area.Len()/hexesToALook, place)
		return c.Area.Len()
	case hexmap.Where:
		return c.Area.Len()
	case hexmap.Reach:
		if !(0 <= f.Cost && f.Cost <= hexmap.MaxReach) {
			c.fail(f.Place, "a reach must cost from 0 to %d, not %v", hexmap.MaxReach, f.Cost)
		} else if c.isOnMap("reach", f.From, f.Place) {
			most = min(hexesWithin(min(inTolls(f.Cost)/c.leastToll, hexmap.MaxRadius)), c.Area.Len())
			c.looks.spend(most, f.Place)
		}
	case hexmap.Sight:
		if f.Radius < 0 || f.Radius > hexmap.MaxRadius {
			c.fail(f.Place, "a sight must have a radius from 0 to %d, not %d", hexmap.MaxRadius, f.Radius)
		} else if c.isOnMap("sight", f.From, f.Place) {
			most = hexesWithin(min(f.Radius, c.extent().farthestFrom(f.From)))
			c.looks.spend(most, f.Place)
		}
	case hexmap.Combined:
		return c.combined(f, depth)
	default:
		c.fail(place, "%T is no formula; use a value such as hexmap.All{}", f)
	}
	return most
}

func (c *formulaCheck) combined(f hexmap.Combined, depth int) (most int) {
	switch {
	case depth == hexmap.MaxNesting:
		c.fail(f.Place, "areas are nested deeper than the limit of %d; flatten them", hexmap.MaxNesting)
	case f.Grow < 0 || f.Grow > hexmap.MaxGrow:
		c.fail(f.Place, "an area may grow by 0 to %d steps, not %d", hexmap.MaxGrow, f.Grow)
	default:
		most = c.anyOf(f.Of, depth+1, f.Place) * hexesWithin(f.Grow)
		c.anyOf(f.Except, depth+1, f.Place)
	}
	return most
}

// readsTerrain reports whether a formula's hexes depend on terrain.
func readsTerrain(f hexmap.Formula) bool {
	switch f := f.(type) {
	case hexmap.Listed, hexmap.All:
		return false
	case hexmap.Combined:
		return slices.ContainsFunc(f.Of, readsTerrain) || slices.ContainsFunc(f.Except, readsTerrain)
	}
	return true
}
