package board

import (
	"image/color"
	"slices"

	"hexfig/model/hex"
	"hexfig/model/hexmap"
	"hexfig/model/mistake"
	"hexfig/model/theme"
)

// Zone is the visible part of a region.
type Zone struct {
	Name  string
	Color color.NRGBA
	Area  hex.Area
	// Borders is its outlines, each with the zone on the right of a pointy-topped map.
	Borders [][]Border
	Place   mistake.Place
	Fill    hexmap.RegionFill
	Outline hexmap.RegionOutline
	// chosen tells that the colour is the author's.
	chosen bool
}

// Border is one side in the outline of a zone.
type Border struct {
	hex.Side
	// Open tells that the region may go on beyond the side, in fog or outside the crop.
	Open bool
}

// zones returns all that is seen of regions. Colours are handed out after the
// fog has hidden some, but before the crop has.
func (v view) zones(regions []*hexmap.Region, s *survey, whole hex.Area, memory *regionMemory) (zones []*Zone) {
	fogged := func(h hex.Coord) bool { return v.revealed != nil && !v.revealed.Contains(h) && whole.Contains(h) }
	computed := make([]hex.Area, len(regions))
	for i, region := range regions {
		computed[i] = s.anyOf(region.Computed, region.Place)
	}
	for i, region := range regions {
		known := s.with(region.Area, computed[i]).Intersect(whole)
		if known.Len() == 0 && len(region.Computed) == 0 {
			s.mistakes.Add(region.Place.Errorf("none of this region's hexes is on the map"))
		}
		if known = inside(v.revealed, known); known.Len() == 0 {
			continue
		}
		c, shown := memory.colors.of(region), inside(v.crop, known)
		if shown.Len() > 0 {
			open := func(beyond hex.Coord) bool { return fogged(beyond) || known.Contains(beyond) }
			shown, borders := memory.outline(region, shown, open)
			zones = append(zones, &Zone{
				region.Name, c.NRGBA, shown, borders, region.Place, region.Fill, region.Outline, c.chosen,
			})
		}
	}
	return zones
}

// regionMemory is what the steps of a map share.
type regionMemory struct {
	colors regionColors
	// last has each region's area and borders as they were last seen.
	last map[*hexmap.Region]regionShape
}

type regionShape struct {
	area    hex.Area
	borders [][]Border
}

// outline returns an area with its borders. They are those that the region
// last had if they are still the same, so that a long story keeps them once.
func (m *regionMemory) outline(r *hexmap.Region, area hex.Area, open func(hex.Coord) bool) (hex.Area, [][]Border) {
	hasChanged := func(loop []Border) bool {
		return slices.ContainsFunc(loop, func(b Border) bool { return b.Open != open(b.Beyond()) })
	}
	last := m.last[r]
	if !last.area.Equal(area) || slices.ContainsFunc(last.borders, hasChanged) {
		last = regionShape{area, BordersOf(area, open)}
		m.last[r] = last
	}
	return last.area, last.borders
}

// BordersOf returns the outlines of an area. open tells the hexes beyond it toward which they are open.
func BordersOf(area hex.Area, open func(beyond hex.Coord) bool) (loops [][]Border) {
	for _, loop := range area.Outlines(func(int) int { return 0 }) {
		borders := make([]Border, len(loop))
		for i, side := range loop {
			borders[i] = Border{side, open(side.Beyond())}
		}
		loops = append(loops, borders)
	}
	return loops
}

// regionColors hands out colours to the regions that name none. A region keeps its colour from step to step.
type regionColors struct {
	byRegion map[*hexmap.Region]regionColor
	byName   map[string]regionColor
	given    int
	palette  []color.NRGBA
	turned   []lab
}

type regionColor struct {
	color.NRGBA
	chosen bool
}

func newRegionColors(t *theme.Theme) regionColors {
	c := regionColors{byRegion: map[*hexmap.Region]regionColor{}, byName: map[string]regionColor{}, palette: t.Regions}
	if len(c.palette) == 0 {
		c.palette = []color.NRGBA{{0xc8, 0x32, 0x3c, 0xff}}
	}
	return c
}

func (c *regionColors) of(region *hexmap.Region) regionColor {
	if its, known := c.byRegion[region]; known {
		return its
	}
	its, known := c.byName[region.Name]
	if region.Color != nil {
		its = regionColor{*region.Color, true}
	} else if !known {
		its.NRGBA = c.next()
	}
	if c.byRegion[region] = its; region.Name != "" {
		c.byName[region.Name] = its
	}
	return its
}

// next goes through the palette, and then through it again and again with its
// hues turned by the golden angle, which never comes back to one. Greys stay grey.
func (c *regionColors) next() color.NRGBA {
	const cos, sin = -0.7373688780783197, 0.6754902942615238
	i := c.given % len(c.palette)
	if c.given++; c.given <= len(c.palette) {
		c.turned = append(c.turned, labOf(c.palette[i]))
		return c.palette[i]
	}
	h := c.turned[i]
	c.turned[i] = lab{h.l, float64(h.a*cos) - float64(h.b*sin), float64(h.a*sin) + float64(h.b*cos)}
	return c.turned[i].color(c.palette[i].A)
}
