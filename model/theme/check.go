package theme

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"

	"hexfig/internal/iconfile"
	"hexfig/model/internal/themerule"
)

// Check applies the rules for theme files to a theme that was changed in Go.
func (t *Theme) Check() error {
	return cmp.Or(
		themerule.CheckRange("the grid's width", t.Grid.Width, 0, themerule.WidestGrid),
		themerule.CheckRange("the coast's width", t.Coast.Width, 0, themerule.WidestCoast),
		themerule.CheckRange("the dots' size", t.Dots.Size, 0, themerule.LargestDot),
		checkEach("terrain", t.Terrains, Terrain.check),
		checkEach("icon", t.Icons, Icon.check),
		checkEach("line", t.Lines, Line.check),
	)
}

// checkEach returns the error of the first name, in sorted order, that has one.
func checkEach[T any](what string, things map[string]T, check func(T) error) error {
	for _, name := range slices.Sorted(maps.Keys(things)) {
		if name != Fold(name) {
			return fmt.Errorf("%s %s: its key must be in lower case", what, name)
		}
		if err := check(things[name]); err != nil {
			return fmt.Errorf("%s %s: %w", what, name, err)
		}
	}
	return nil
}

func (t Terrain) check() error {
	if t.Tiles != nil {
		if err := CheckTiles(*t.Tiles); err != nil {
			return err
		}
	}
	size := cmp.Or(t.Size, themerule.SmallestSymbol) // 0 leaves the size to the count
	return cmp.Or(themerule.CheckRange("the cost", t.Cost, 0, themerule.DearestTerrain),
		themerule.CheckRange("the size", size, themerule.SmallestSymbol, themerule.LargestSymbol))
}

func (i Icon) check() error {
	if slices.ContainsFunc(i.Art, func(a *Art) bool { return !(*iconfile.Art)(a).Usable() }) {
		return errors.New("a drawing is nil or zero; take it from an icon of a theme")
	}
	return nil
}

func (l Line) check() error {
	if l.Style < Plain || l.Style > Arrow {
		return fmt.Errorf("there is no style %d", l.Style)
	}
	return cmp.Or(themerule.CheckRange("the width", l.Width, themerule.ThinnestLine, themerule.WidestLine),
		themerule.CheckDash(l.Dash))
}
