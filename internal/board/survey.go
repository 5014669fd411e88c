package board

import (
	"cmp"
	"slices"

	"hexfig/model/hex"
	"hexfig/model/hexmap"
	"hexfig/model/mistake"
	"hexfig/model/theme"
)

// survey works out formulas on the terrain of a whole map. It never sees what fog hides, and assumes the worst of it:
// that it blocks routes and sight, and has no terrain that is asked for. So fog can only take hexes out of a result.
type survey struct {
	*builder
	hexes    []Hex
	revealed *hex.Area // nil if there is no fog
	// hopeful tells that this survey assumes the best of fog instead.
	hopeful bool
	// opposite makes the other assumption, for the areas that are taken away. With no fog it is the survey itself.
	opposite *survey
	looks    *budget

	// These are made when they are first needed.
	ground    *Board
	ways      *router
	byTerrain map[*theme.Terrain]hex.Area
}

// survey returns a survey of some hexes for the board's area.
func (p *builder) survey(hexes []Hex, revealed *hex.Area) *survey {
	s := &survey{builder: p, hexes: hexes, revealed: revealed, looks: cmp.Or(p.looks, &budget{mistakes: p.mistakes})}
	if s.opposite = s; revealed != nil {
		hopeful := *s
		hopeful.hopeful, s.opposite = true, &hopeful
	}
	return s
}

// assumed returns the map with the terrain that the survey assumes in place of each fogged hex's own.
func (s *survey) assumed() *Board {
	if s.ground != nil {
		return s.ground
	}
	s.ground = &Board{Settings: s.Settings, Area: s.Area, Hexes: s.hexes}
	if s.revealed != nil {
		fog := Hex{Terrain: &theme.Terrain{Opaque: true}, Fog: true}
		if s.hopeful {
			fog.Terrain = &theme.Terrain{Cost: leastCost(s.Theme)}
		}
		s.ground.Hexes = s.ground.copyOf(s.Area, s.revealed.Intersect(s.Area), fog)
	}
	return s.ground
}

// leastCost returns the cost of a theme's cheapest terrain that a route may enter, or 0 if it has none.
func leastCost(t *theme.Theme) (least float64) {
	for _, terrain := range t.Terrains {
		if terrain.Cost > 0 && (least == 0 || terrain.Cost < least) {
			least = terrain.Cost
		}
	}
	return least
}

// extend returns an area with the map's hexes that some formulas hold. place is blamed for too much work.
func (s *survey) extend(area hex.Area, formulas []hexmap.Formula, place mistake.Place) hex.Area {
	return s.with(area, s.anyOf(formulas, place))
}

// with returns an area with those of some computed hexes that are on the map. Past the limit it adds none, so a
// caller that works out all its formulas first does no more for a map that is refused.
func (s *survey) with(area, computed hex.Area) hex.Area {
	if computed.Len() == 0 || s.looks.isSpent() {
		return area
	}
	return hex.Union(area, computed.Intersect(s.Area))
}

func (s *survey) anyOf(formulas []hexmap.Formula, place mistake.Place) hex.Area {
	var areas []hex.Area
	for _, f := range formulas {
		if !s.looks.isSpent() {
			areas = append(areas, s.looks.keep(s.areaOf(f, place), place))
		}
	}
	return hex.Union(areas...)
}

func (s *survey) areaOf(f hexmap.Formula, place mistake.Place) hex.Area {
	switch f := f.(type) {
	case hexmap.Listed:
		return f.Area
	case hexmap.Where:
		return s.where(f)
	case hexmap.Reach:
		return s.reach(f)
	case hexmap.Sight:
		return s.sight(f)
	case hexmap.Combined:
		return s.grown(s.anyOf(f.Of, place), f.Grow, place).Without(s.opposite.anyOf(f.Except, place))
	}
	return s.Area
}

func (s *survey) where(f hexmap.Where) hex.Area {
	if s.byTerrain == nil {
		s.byTerrain = areasByTerrain(s.assumed())
	}
	var terrains []*theme.Terrain
	for _, name := range f.Terrains {
		if terrain := s.terrain(name, f.Place); !slices.Contains(terrains, terrain) {
			if terrains = append(terrains, terrain); theme.Fold(name) == "land" {
				terrains = append(terrains, nil)
			}
		}
	}
	var areas []hex.Area
	for _, terrain := range terrains {
		areas = append(areas, s.byTerrain[terrain])
	}
	if s.hopeful {
		areas = append(areas, s.Area.Without(*s.revealed))
	}
	return hex.Union(areas...)
}

func areasByTerrain(b *Board) map[*theme.Terrain]hex.Area {
	runs := map[*theme.Terrain][]hex.Run{}
	for index, run := range b.Area.Runs() {
		hexes := b.Hexes[index : index+run.Last-run.First+1]
		for first, next := 0, 0; first < len(hexes); first = next {
			terrain := hexes[first].Terrain
			for next < len(hexes) && hexes[next].Terrain == terrain {
				next++
			}
			part := hex.Run{B: run.B, First: run.First + first, Last: run.First + next - 1}
			runs[terrain] = append(runs[terrain], part)
		}
	}
	areas := map[*theme.Terrain]hex.Area{}
	for terrain, parts := range runs {
		areas[terrain] = hex.AreaOfRuns(parts)
	}
	return areas
}

// startsAt reports whether a way or a line may start at a hex. One that starts in fog crosses it.
func (s *survey) startsAt(h hex.Coord) bool { return s.hopeful || !s.assumed().At(h).Fog }

func (s *survey) reach(f hexmap.Reach) hex.Area {
	var reached []hex.Coord
	most := inTolls(f.Cost)
	for h, cost := range s.spread(f.From, f.Place) {
		if cost > most {
			break
		}
		reached = append(reached, h)
	}
	return packedArea(reached)
}

func (s *survey) sight(f hexmap.Sight) hex.Area {
	if !s.startsAt(f.From) {
		return hex.Area{}
	}
	ground, land := s.assumed(), s.Theme.Terrains["land"]
	opaque := func(h hex.Coord) bool {
		if terrain := ground.At(h).Terrain; terrain != nil {
			return terrain.Opaque
		}
		return land.Opaque && ground.Area.Contains(h)
	}
	seen := inSight(f.From, min(f.Radius, s.extent().farthestFrom(f.From)), opaque).Intersect(s.Area)
	if s.hopeful {
		return seen
	}
	return inside(s.revealed, seen)
}

// grown returns the map's hexes within some steps of an area. A hexagon is a point swept along three of the six
// directions, and each sweep doubles its length as it goes, so the work follows the outline and not the steps.
func (s *survey) grown(area hex.Area, steps int, place mistake.Place) hex.Area {
	if steps == 0 {
		return area
	}
	for _, d := range [...]hex.Direction{hex.East, hex.SouthWest, hex.NorthWest} {
		step := hex.Coord{}.Neighbor(d)
		for swept := 0; swept < steps && !s.looks.isSpent(); {
			by := min(swept+1, steps-swept)
			area, swept = hex.Union(area, area.Moved(by*step.A(), by*step.B())), swept+by
			s.looks.spend(runsIn(area), place)
		}
	}
	return area.Intersect(s.Area)
}
