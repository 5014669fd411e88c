package theme

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"hexfig/internal/iconfile"
	"hexfig/model/internal/themerule"
)

// Check holds a theme that was changed in Go to the rules that files are read by.
func (t *Theme) Check() error {
	return cmp.Or(
		themerule.CheckRange("the grid's width", t.Grid.Width, 0, themerule.WidestGrid),
		themerule.CheckRange("the coast's width", t.Coast.Width, 0, themerule.WidestCoast),
		checkEach("terrain", t.Terrains, Terrain.check),
		checkEach("icon", t.Icons, Icon.check),
		checkEach("line", t.Lines, Line.check),
	)
}

// checkEach returns the error of the first name, in sorted order, that has one.
func checkEach[T any](what string, things map[string]T, check func(T) error) (first error) {
	var firstName string
	for name, thing := range things {
		err := check(thing)
		if name != Fold(name) {
			err = errors.New("its key must be in lower case")
		}
		if err != nil && (first == nil || name < firstName) {
			first, firstName = fmt.Errorf("%s %s: %w", what, name, err), name
		}
	}
	return first
}

func (t Terrain) check() error {
	return cmp.Or(
		themerule.CheckRange("the cost", t.Cost, 0, themerule.DearestTerrain),
		themerule.CheckRange("the size", cmp.Or(t.Size, themerule.SmallestSymbol), themerule.SmallestSymbol,
			themerule.LargestSymbol),
	)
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
