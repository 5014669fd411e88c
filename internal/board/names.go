package board

import (
	"fmt"

	"hexfig/model/mistake"
	"hexfig/model/theme"
)

// lookup finds a name in a theme, and reports an unknown one at the place where it is first used.
type lookup[T any] func(name string, place mistake.Place) *T

// newLookup returns a lookup that gives each name one address.
func newLookup[T any](find func(string) (T, error), mistakes *mistake.List) lookup[T] {
	found := map[string]*T{}
	return func(name string, place mistake.Place) *T {
		name = theme.Fold(name)
		if found[name] == nil {
			thing, err := find(name)
			if err != nil {
				mistakes.Add(place.Errorf("%v", err))
			}
			found[name] = &thing
		}
		return found[name]
	}
}

// findIcon refuses an icon with no art, which only a theme that was changed in Go can have.
func (b *Board) findIcon(name string) (theme.Icon, error) {
	icon, err := b.Theme.Icon(name)
	if err == nil && len(icon.Art) == 0 {
		err = fmt.Errorf("the icon %q has no art", icon.Name)
	}
	return icon, err
}

func (b *Board) findTerrain(name string) (theme.Terrain, error) {
	t, err := b.Theme.Terrain(name)
	if err == nil && t.Icon != "" && len(b.Theme.Icons[theme.Fold(t.Icon)].Art) == 0 {
		err = fmt.Errorf("the terrain %q has the icon %q, but the theme has no art for that", t.Name, t.Icon)
	}
	return t, err
}
