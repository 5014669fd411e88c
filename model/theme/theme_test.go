package theme

import (
	"image/color"
	"maps"
	"slices"
	"strings"
	"testing"

	"hexfig/model/terrain"
)

func TestEveryNameWorksInEveryTheme(t *testing.T) {
	terrains := strings.Fields("inaccessible water land forest mountain city desert ocean plains farmland hills " +
		"pines jungle swamp tundra ice badlands volcano")
	icons := strings.Fields("house village town capital castle tower temple ruin cave mine port bridge camp lair " +
		"battle star flag dot")
	for _, name := range Names() {
		theme, _ := Named(name)
		for _, want := range slices.Concat(terrains, slices.Collect(maps.Keys(Classic().Terrains))) {
			got, err := theme.Terrain(want)
			if basic := Classic().Terrains[want]; err != nil || got.Cost != basic.Cost || got.Water != basic.Water {
				t.Errorf("%s: terrain %s is %+v, %v", name, want, got, err)
			}
		}
		for _, want := range icons {
			if _, err := theme.Icon(want); err != nil {
				t.Errorf("%s: %v", name, err)
			}
		}
	}
}

func TestBuiltInArtIsInTheSubset(t *testing.T) {
	files, _ := embedded.ReadDir("art")
	for _, file := range files {
		data, _ := embedded.ReadFile("art/" + file.Name())
		if _, err := ReadArt(data); err != nil {
			t.Errorf("%s: %v", file.Name(), err)
		}
	}
}

func TestClassicIsFlatColor(t *testing.T) {
	classic := Classic()
	for _, kind := range terrain.All() {
		if got := classic.Terrains[kind.String()]; got.Color != kind.Color() || got.Icon != "" {
			t.Errorf("%v is %+v", kind, got)
		}
	}
	if classic.Coast != (Coast{}) {
		t.Errorf("it has a coast: %+v", classic.Coast)
	}
}

func TestInkIsBlackOnWhiteAndDiffersBySymbol(t *testing.T) {
	ink, _ := Named("ink")
	white, black := color.NRGBA{0xff, 0xff, 0xff, 0xff}, color.NRGBA{A: 0xff}
	var colors []color.NRGBA
	add := func(p Palette) { colors = append(colors, p.Ink, p.Fill, p.Shade, p.Accent) }
	users := map[string]string{}
	for name, got := range ink.Terrains {
		if other, taken := users[got.Icon]; taken || got.Color != white {
			t.Errorf("%s is %v, with the symbol of %q", name, got.Color, other)
		}
		users[got.Icon] = name
		add(got.Palette.Or(ink.Palette))
	}
	for _, icon := range ink.Icons {
		add(icon.Palette.Or(ink.Palette))
	}
	for name, line := range ink.Lines {
		for _, c := range []color.NRGBA{line.Color, line.Casing} {
			if c.R != c.G || c.G != c.B {
				t.Errorf("%s has a hue: %v", name, c)
			}
		}
	}
	for _, c := range colors {
		if c != white && c != black && c.A != 0 {
			t.Errorf("%v is neither black nor white", c)
		}
	}
}

func TestChangingACopyLeavesTheBuiltInThemeAlone(t *testing.T) {
	changed := Classic()
	changed.Lines["trail"].Dash[0], changed.Icons["castle"].Art[0] = 999, nil
	if fresh := Classic(); fresh.Lines["trail"].Dash[0] == 999 || fresh.Icons["castle"].Art[0] == nil {
		t.Error("the change shows in the next copy")
	}
}

func TestMilitaryIconsAreDarkOnLightInEveryTheme(t *testing.T) {
	gray := func(c color.NRGBA) uint8 { return color.GrayModel.Convert(c).(color.Gray).Y }
	for _, name := range Names() {
		theme, _ := Named(name)
		for unit := range strings.FieldsSeq(militaryIcons) {
			icon := theme.Icons[unit]
			if p := icon.Palette.Or(theme.Palette); len(icon.Art) == 0 || gray(p.Ink) > 0x40 || gray(p.Fill) < 0xe0 {
				t.Errorf("%s: %s has %d drawings, in %v on %v", name, unit, len(icon.Art), p.Ink, p.Fill)
			}
		}
	}
}
