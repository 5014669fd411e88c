package board

import (
	"fmt"

	"hexfig/model/mistake"
	"hexfig/model/theme"
)

// names looks things up in a theme, and gives each one address.
type names[T any] struct {
	find     func(string) (T, error)
	found    map[string]*T
	mistakes *mistake.List
}

func newNames[T any](find func(string) (T, error), mistakes *mistake.List) names[T] {
	return names[T]{find, map[string]*T{}, mistakes}
}

func (n names[T]) get(name string, place mistake.Place) *T {
	name = theme.Fold(name)
	if n.found[name] == nil {
		thing, err := n.find(name)
		if err != nil {
			n.mistakes.Add(place.Errorf("%v", err))
		}
		n.found[name] = &thing
	}
	return n.found[name]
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
