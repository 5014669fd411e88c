// Package theme is the look of figures: colours, lettering, terrains, icons and lines.
package theme

import (
	"cmp"
	"embed"
	"errors"
	"image/color"
	"maps"
	"slices"
	"strings"
	"sync"

	"hexfig/internal/iconfile"
	"hexfig/model/internal/themerule"
	"hexfig/model/mistake"
)

// Theme is a complete look. Names in its maps are in lower case.
type Theme struct {
	Background color.NRGBA
	Grid       Grid
	Lettering  Lettering
	// Fog is the colour of hexes that the players have not seen.
	Fog   color.NRGBA
	Coast Coast
	// Palette has the colours that the palettes of icons and terrains leave unset.
	Palette  Palette
	Terrains map[string]Terrain
	Icons    map[string]Icon
	Lines    map[string]Line
	// Regions is given out in turn to the regions that name no colour. Past its end, they come again in other hues.
	Regions []color.NRGBA
	Tower   Tower
	// Ornament is the look of a map's frame and compass.
	Ornament Ornament
	Dots     Dots
}

// Ornament is the look of a frame and a compass rose.
type Ornament struct {
	// Engraved asks for a double rule with a chequered band, and a rose of sixteen points.
	Engraved bool
	// Color is that of the lines; if it is zero, they have the lettering's. Fill is that of
	// the frame's band, and Accent that of the point to the north. Either may be zero too.
	Color, Fill, Accent color.NRGBA
}

// Dots is the dot at the centre of each hex. Size is its width in hundredths of a hex's. The zero Dots draws none.
type Dots struct {
	Color color.NRGBA
	Size  float64
}

// Grid is the line on the edges of hexes. A Width of 0 pixels draws none.
// A line vanishes on its own colour, so the built-in grids avoid black, white and the other colours that have names.
type Grid struct {
	Color color.NRGBA
	Width float64
}

// Lettering is the look of text.
type Lettering struct {
	Serif bool
	Color color.NRGBA
	Water color.NRGBA // for the names of rivers and seas
	Halo  color.NRGBA
}

// Terrain is a kind of ground.
type Terrain struct {
	Name  string // as a legend shows it
	Color color.NRGBA
	// Cost is what a route pays to enter a hex. It never enters one that costs 0.
	Cost float64
	// Water marks the terrains that have a coast, where rivers end.
	Water bool
	// Opaque marks those that block sight.
	Opaque bool
	// Icon names the symbol that is strewn over each hex, if there is one.
	Icon string
	// Count is how many symbols a hex has, from 1 to [MaxCount]. Size is the
	// side of each, in hundredths of a hex's width; 0 suits it to the count.
	Count   int
	Size    float64
	Palette Palette
	// Tiles, if it is set, is art that fills each hex. A hex's coordinates choose among them.
	Tiles *[]Tile
}

// MaxCount is the most symbols of a terrain in one hex.
const MaxCount = 7

// Coast is the look of the edge between water and land. What is transparent is left out.
type Coast struct {
	// Color and Width, in hundredths of a hex's width, are those of the coastline.
	Color color.NRGBA
	Width float64
	// Shallows is laid over the water near land, and Ripple is the line where that ends.
	Shallows, Ripple color.NRGBA
}

// Tower is the colours of a Hanoi puzzle.
type Tower struct {
	Base, Peg color.NRGBA
	// Discs is used from the smallest disc on, over and over.
	Discs []color.NRGBA
}

// Clone returns a theme that can be changed without changing t.
func (t *Theme) Clone() *Theme {
	c := *t
	c.Terrains, c.Icons, c.Lines = maps.Clone(t.Terrains), maps.Clone(t.Icons), maps.Clone(t.Lines)
	c.Regions, c.Tower.Discs = slices.Clone(t.Regions), slices.Clone(t.Tower.Discs)
	for name, terrain := range t.Terrains {
		if terrain.Tiles != nil {
			terrain.Tiles = new(slices.Clone(*terrain.Tiles))
			c.Terrains[name] = terrain
		}
	}
	for name, icon := range t.Icons {
		icon.Art = slices.Clone(icon.Art)
		c.Icons[name] = icon
	}
	for name, line := range t.Lines {
		line.Dash = slices.Clone(line.Dash)
		c.Lines[name] = line
	}
	return &c
}

// Terrain finds a terrain by name, in any letter case.
func (t *Theme) Terrain(name string) (Terrain, error) { return find("terrain", t.Terrains, name) }

// Icon finds an icon by name, in any letter case.
func (t *Theme) Icon(name string) (Icon, error) { return find("icon", t.Icons, name) }

// Line finds a kind of line by name, in any letter case.
func (t *Theme) Line(name string) (Line, error) { return find("line", t.Lines, name) }

func find[T any](what string, known map[string]T, name string) (T, error) {
	thing, ok := known[Fold(name)]
	if !ok {
		isUnnamed := func(key string) bool { return strings.HasPrefix(key, themerule.Unnamed) }
		names := slices.DeleteFunc(slices.Sorted(maps.Keys(known)), isUnnamed)
		return thing, errors.New(mistake.Unknown(what, name, names))
	}
	return thing, nil
}

// Fold returns the form of a name that a theme's maps are keyed by.
func Fold(name string) string { return strings.ToLower(name) }

// LineStyle is the way a line is drawn.
type LineStyle int

// The styles.
const (
	Plain   LineStyle = iota // an even stroke
	Flowing                  // bends, widens downstream and ends at the coast
	Ties                     // with sleepers across it
	Blocks                   // with a tower at each corner
	Hachure                  // with ticks down one side
	Arrow                    // with a head at its end
)

// Line is a kind of path. Its lengths are hundredths of a hex's width.
type Line struct {
	Name  string // as a legend shows it
	Style LineStyle
	Color color.NRGBA
	// Casing is the colour of a thin border on both sides, if it is visible.
	Casing color.NRGBA
	Width  float64
	// Dash holds the lengths of dashes and gaps in turn; an odd number of them is
	// gone through twice. Dashes have round ends, so one of length 0 is a dot.
	Dash []float64
}

// Icon is a small picture for a hex.
type Icon struct {
	Name string // as a legend shows it
	// Art has one drawing or more. A hex's coordinates choose among them.
	Art     []*Art
	Palette Palette
}

// Palette is the colours that art may ask for. A zero colour is unset.
type Palette struct {
	Ink    color.NRGBA // outlines: currentColor in SVG
	Fill   color.NRGBA // the lit side of things: var(--fill)
	Shade  color.NRGBA // the side away from the light: var(--shade)
	Accent color.NRGBA // roofs, flags, snow and fire: var(--accent)
}

// Or returns p, with the colours that it leaves unset taken from q.
func (p Palette) Or(q Palette) Palette {
	return Palette{cmp.Or(p.Ink, q.Ink), cmp.Or(p.Fill, q.Fill), cmp.Or(p.Shade, q.Shade), cmp.Or(p.Accent, q.Accent)}
}

// Art is one drawing. It comes from a built-in theme, a source or [ReadArt], and may be shared
// between icons, tiles and themes.
type Art iconfile.Art

//go:embed art/*.svg
var embedded embed.FS

// builtInIcons lists the embedded art without reading any. The files tree.1.svg
// and tree.2.svg are two drawings of the icon tree.
// Every theme has the same [Art] values, so the built-in drawings can be told from an author's own.
var builtInIcons = sync.OnceValue(func() map[string]Icon {
	icons := map[string]Icon{}
	files, _ := embedded.ReadDir("art")
	for _, file := range files {
		name, _, _ := strings.Cut(file.Name(), ".")
		art := iconfile.FromSVG(func() []byte {
			data, _ := embedded.ReadFile("art/" + file.Name())
			return data
		})
		icons[name] = Icon{Name: themerule.LegendName(name), Art: append(icons[name].Art, (*Art)(art))}
	}
	return icons
})
