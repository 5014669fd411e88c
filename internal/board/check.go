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
	"hexfig/model/page"
	"hexfig/model/theme"
)

// check holds a map that was built in Go to the rules that files are read by.
func check(m *hexmap.Map, v view) error {
	if err := m.Page.Check(); err != nil {
		return err
	}
	var mistakes mistake.List
	report := reporter(&mistakes)
	report(m.PlaceOf(), checkChoices(m), m.Theme.Check())
	report(m.PlaceOf("width"), checkWidth(m))
	report(m.PlaceOf("margin"), checkLength("margin", page.Length{Pixels: m.Margin, Inches: m.MarginInches}, m.DPI))
	report(m.PlaceOf("bleed"), checkLength("bleed", m.Bleed, m.DPI))
	report(m.PlaceOf("poster"), checkPoster(m.Poster, m.DPI))
	report(m.PlaceOf("legend"), checkHidden(m))
	if m.Compass != nil && !(math.Abs(*m.Compass) <= 360) {
		report(m.PlaceOf("compass"), fmt.Errorf("compass must be from -360 to 360 degrees, not %v", *m.Compass))
	}
	if m.Shade != nil {
		report(m.PlaceOf("shade"), checkShade(m.Shade))
	}
	report(m.PlaceOf("revealed"), checkArea(m.Notation, v.revealed))
	report(m.PlaceOf("crop"), checkArea(m.Notation, v.crop))
	report(m.PlaceOf("numbers"), checkSizes(m.NumberStyle.Size))
	checkLayers(m, v.layers, report)
	return mistakes.Err()
}

// reporter returns a function that adds errors to a list. Those that have no place of their own get the given one.
func reporter(mistakes *mistake.List) func(mistake.Place, ...error) {
	return func(place mistake.Place, errs ...error) {
		for _, err := range errs {
			if placed, ok := err.(*mistake.Mistake); ok {
				mistakes.Add(placed)
			} else if err != nil {
				mistakes.Add(place.Errorf("%v", err))
			}
		}
	}
}

func checkLayers(m *hexmap.Map, layers []hexmap.Layer, report func(mistake.Place, ...error)) {
	checkAuthored(m, layers, report)
	for _, layer := range layers {
		report(layer.Rows.Place, checkHexes(m.Notation, layer.Rows.Origin))
		checkData(m.Notation, &layer, report)
		for i := range layer.Paints {
			paint := &layer.Paints[i]
			report(paint.Place, checkArea(m.Notation, &paint.Area), checkValue(paint.Value),
				theme.CheckTiles(paint.Tiles))
		}
		for _, path := range layer.Paths {
			stops := slices.Concat(path.Through, path.Route)
			report(path.Place, checkPath(&path), checkHexes(m.Notation, stops...), checkCorners(m.Notation, path.Along))
		}
		for _, region := range layer.Regions {
			report(region.Place, checkArea(m.Notation, &region.Area))
		}
	}
}

// checkWhole checks the hexes of all the layers together.
func checkWhole(m *hexmap.Map, whole hex.Area) error {
	switch {
	case whole.Len() == 0:
		return m.PlaceOf("hexes", "rows").Errorf("the map has no hexes; give it hexes or rows")
	case whole.Len() > hexmap.MaxHexes:
		return m.PlaceOf("rows", "hexes").Errorf("the map has more hexes than the limit of %d; "+
			"split it into several maps", hexmap.MaxHexes)
	}
	if err := checkArea(m.Notation, &whole); err != nil { // rows may run past the limit
		return m.PlaceOf("origin", "rows").Errorf("%v", err)
	}
	if len(m.ComputedCrop) > 0 {
		return nil // the crop is checked once it is known
	}
	return checkCrop(m, m.Crop, whole)
}

func checkCrop(m *hexmap.Map, crop *hex.Area, whole hex.Area) error {
	if crop != nil && crop.Intersect(whole).Len() == 0 {
		return m.PlaceOf("crop").Errorf("none of the hexes of crop is on the map")
	}
	return nil
}

func checkChoices(m *hexmap.Map) error {
	return cmp.Or(
		checkChoice("orientation", m.Orientation, hex.Flat),
		checkChoice("shift", m.Shift, hex.Even),
		checkChoice("coordinate system", m.Coordinates, hexmap.Offset),
		checkChoice("numbering", m.Numbers, hexmap.Bracketed),
		checkChoice("position of numbers", m.NumberStyle.Position, hexmap.AtBottom),
		checkChoice("legend position", m.LegendStyle.Position, hexmap.BottomRight),
		checkChoice("kind of index", m.Index, hexmap.NoIndex),
		checkChoice("view", m.View, hexmap.GameMaster))
}

func checkWidth(m *hexmap.Map) error {
	if !(m.Width.Inches >= 0) {
		return fmt.Errorf("a hex can't be %v inches wide", m.Width.Inches)
	}
	if pixels, _ := m.Width.At(m.DPI); pixels < hexmap.MinWidth || pixels > hexmap.MaxWidth {
		return fmt.Errorf("a hex must be from %d to %d pixels wide, not %d; change width or dpi",
			hexmap.MinWidth, hexmap.MaxWidth, pixels)
	}
	return nil
}

func checkValue(v *float64) error {
	if v != nil && !(math.Abs(*v) <= math.MaxFloat32) {
		return fmt.Errorf("a value must be a number within ±%.2g, not %v", math.MaxFloat32, *v)
	}
	return nil
}

func checkHexes(n hexmap.Notation, hexes ...hex.Coord) error {
	for _, h := range hexes {
		if _, err := n.Hex(n.Pair(h)); err != nil {
			return err
		}
	}
	return nil
}

func checkArea(n hexmap.Notation, area *hex.Area) error {
	if area == nil {
		return nil
	}
	for _, run := range area.Runs() {
		if err := checkHexes(n, hex.New(run.First, run.B), hex.New(run.Last, run.B)); err != nil {
			return err
		}
	}
	return nil
}

func checkCorners(n hexmap.Notation, corners []hex.Corner) error {
	for _, c := range corners {
		around := c.Hexes()
		if c == (hex.Corner{}) {
			return errors.New("the zero Corner is no corner; take one from a hex")
		}
		if !slices.ContainsFunc(around[:], func(h hex.Coord) bool { return checkHexes(n, h) == nil }) {
			return checkHexes(n, around[:]...)
		}
	}
	return nil
}

func checkPath(p *hexmap.Path) error {
	switch ways := min(len(p.Through), 1) + min(len(p.Along), 1) + min(len(p.Route), 1); {
	case ways != 1:
		return errors.New("a path has just one of through, along, or from and to")
	case len(p.Along) > 0 && !varied(p.Along):
		return errors.New("a path needs at least two different corners; mind that each corner belongs to three hexes")
	case len(p.Along) == 0 && !varied(p.Through) && !varied(p.Route):
		return errors.New("a path needs at least two different hexes")
	case len(p.Along) > 0 && p.Costs:
		return errors.New("a path along edges enters no hex, so it has no costs; use through, or leave out costs")
	}
	return nil
}

func varied[Stop comparable](stops []Stop) bool {
	return slices.ContainsFunc(stops, func(s Stop) bool { return s != stops[0] })
}
