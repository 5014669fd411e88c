package textmapper

import (
	"cmp"
	"strconv"
	"strings"

	"hexfig/internal/csscolor"
	"hexfig/internal/iconfile"
	"hexfig/internal/importer/internal/draft"
	"hexfig/internal/importer/internal/input"
	"hexfig/internal/importer/internal/words"
)

// kind is the meaning of a type, which is one of the words on a hex's line.
type kind struct {
	name string
	words.Meaning
	// fill is the colour that the file gives to the type.
	fill      string
	isUnknown bool
	// texture is the icon of a terrain that the file draws itself.
	texture string
	// terrain is the name of the type's terrain in the YAML, once a hex has needed it.
	terrain string
}

// stack holds the topmost background and the topmost other terrain of a hex.
type stack struct{ background, ground *kind }

func (r *reader) find(at input.Position, name string) *kind {
	if k := r.kinds[name]; k != nil {
		return k
	}
	k := &kind{name: name, Meaning: words.Hex(name), fill: r.fills[name].color("fill")}
	switch {
	case !k.IsKnown() && k.fill != "":
		k.texture = r.ownIcon(name)
	case !k.IsKnown():
		if k.Icon = r.ownIcon(name); k.Icon == "" && !r.isTraveller {
			k.Meaning = words.GuessAt(at, name)
		}
	// Icons take the file's names, for the legend. Towns and capitals keep hexfig's, which get larger labels.
	case k.Icon == "capital" && name == "city":
		r.Icons.Restyle(draft.Style{Name: k.Icon, Caption: "City"})
	case k.Icon != "" && k.Icon != "town" && k.Icon != strings.ToLower(name) && !r.isTraveller:
		k.Icon = r.Icons.Add(draft.Style{Name: name, Art: k.Icon})
	}
	if k.Terrain == "" && (k.fill != "" || !k.IsKnown()) {
		k.IsBackground, k.isUnknown = true, k.fill == ""
	}
	r.kinds[name] = k
	r.claims[k.Terrain]++
	return k
}

// ownIcon defines an icon from the file's path data, if that is a filled shape, and returns its name.
func (r *reader) ownIcon(name string) string {
	look := r.strokes[name]
	if look.get("fill") == "none" || look.get("fill-opacity") == "0" || look.get("transform") != "" {
		return ""
	}
	data := strings.Join(strings.Fields(r.drawings[name].text), " ")
	if _, err := iconfile.PathData(data); err != nil || !strings.ContainsAny(data, " ,") {
		return ""
	}
	delete(r.drawings, name)
	return r.Icons.Add(draft.Style{Name: name, Art: data, Color: look.color("fill")})
}

// color returns the fill or the stroke, with its opacity.
func (a definition) color(name string) string {
	text := a.get(name)
	if text == "none" {
		return ""
	}
	text = draft.Color(a.at, text)
	for _, key := range [...]string{name + "-opacity", "opacity"} {
		opacity, err := strconv.ParseFloat(a.get(key), 64)
		if c, ok := csscolor.Parse(text); ok && err == nil && 0 <= opacity && opacity < 1 {
			c.A = uint8(float64(c.A) * opacity)
			text = csscolor.Format(c)
		}
	}
	return text
}

func (r *reader) paint(h *draft.Hex, s *stack, at input.Position, name string) {
	if side, ok := strings.CutPrefix(name, "cliff"); ok && len(side) == 1 && "0" <= side && side <= "5" {
		h.Details().Edges[r.clockwise()[side[0]-'0']] = "cliff"
		return
	}
	k := r.find(at, name)
	if k.Icon != "" {
		h.AddIcon(k.Icon)
	}
	switch {
	case k.isUnknown && (r.isTraveller || s.background != nil || s.ground != nil):
		at.NoteName("the unknown type %q is left out", name)
	case k.IsBackground:
		s.background = cover(at, s.background, k)
		if k.isUnknown {
			at.NoteName("the unknown type %q is a new terrain, where its hex has no other", name)
		}
	case k.Terrain != "":
		s.ground = cover(at, s.ground, k)
	}
	if b := s.background; s.ground != nil && b != nil && !b.isUnknown && b.fill == "" &&
		b.Terrain != "land" && b.Terrain != s.ground.Terrain {
		at.Note("a background colour gives way to the colour of the terrain on it")
		s.background = nil
	}
}

// implies tells whether a type can cover another with no loss, as a lake can cover water.
func (k *kind) implies(other *kind) bool {
	return k.Terrain != "" && k.Terrain == other.Terrain || other.Terrain == "water" && words.IsWater(k.Terrain)
}

func cover(at input.Position, under, over *kind) *kind {
	if under != nil && under != over && !over.implies(under) {
		at.Note("%q under %q is left out, as a hex has one terrain", under.name, over.name)
	}
	return over
}

// settle gives a hex its terrain. If the file colours the background but not the terrain, the hex takes that colour.
func (r *reader) settle(h *draft.Hex, s stack) {
	if k := cmp.Or(s.ground, s.background); k != nil {
		h.Terrain = r.terrainOf(k)
	}
	if s.ground != nil && s.background != nil && s.background.fill != "" && s.ground.fill == "" {
		h.Details().Color = s.background.fill
	}
}

func (r *reader) terrainOf(k *kind) string {
	switch {
	case k.terrain != "":
	case k.Terrain != "" && k.fill == "":
		k.terrain = k.Terrain
	case k.Terrain != "" && r.claims[k.Terrain] == 1:
		k.terrain = k.Terrain
		r.Terrains.Restyle(draft.Style{Name: k.Terrain, Color: k.fill})
	default:
		color, isWater := cmp.Or(k.fill, k.Color, draft.NamedColor(k.name)), words.IsWater(k.Terrain)
		k.terrain = r.AddTerrain(draft.Style{Name: k.name, Color: color, Icon: k.texture, Water: isWater})
	}
	return k.terrain
}
