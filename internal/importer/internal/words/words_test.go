package words

import (
	"strings"
	"testing"

	"hexfig/internal/csscolor"
	"hexfig/model/theme"
)

func TestEveryTargetIsInEveryTheme(t *testing.T) {
	for _, themeName := range theme.Names() {
		look, _ := theme.Named(themeName)
		for name, m := range known().hexes {
			var err error
			if _, isColor := csscolor.Parse(m.Color); m.Terrain != "" || !isColor && m.Icon == "" {
				_, err = look.Terrain(m.Terrain)
			}
			if err == nil && m.Icon != "" {
				_, err = look.Icon(m.Icon)
			}
			if err != nil {
				t.Errorf("%s in %s: %v", name, themeName, err)
			}
		}
		for name, kind := range known().lines {
			if _, err := look.Line(kind); err != nil {
				t.Errorf("%s in %s: %v", name, themeName, err)
			}
		}
	}
}

func TestTextMappersStandardNamesAreKnown(t *testing.T) {
	const names = `sand coast sea tundra wetland swamp forest woodland hill plain mountain jungle volcano fin house
		tower castle pyramid cave white light-soil soil dark-soil rock dust water ocean light-grey grey
		dark-grey blue-green poisoned light-green green dark-green tree trees bush bushes brushland fir firs
		fir-forest mountains forest-hill fir-hill forest-mountain forest-mountains fir-mountain
		fir-mountains fields desert grass marsh swamp2 lake thorp village town large-town city keep shrine
		law chaos zone port`
	for name := range strings.FieldsSeq(names) {
		if !Hex(name).IsKnown() {
			t.Errorf("%s is unknown", name)
		}
	}
	for name := range strings.FieldsSeq("road river border trail canyon") {
		if Line(name) == "" {
			t.Errorf("the line %s is unknown", name)
		}
	}
}

func TestGuess(t *testing.T) {
	for name, want := range map[string]string{
		"hexForest_03": "forest", "Deep Water": "ocean", "forest_grass": "forest", "grass_forest": "forest",
		"Swamps": "swamp", "moutain": "mountain", "fountain": "", "crater": "", "sand_castle": "desert castle", "": "",
	} {
		if m, _ := Guess(name); strings.TrimSpace(m.Terrain+" "+m.Icon) != want {
			t.Errorf("%q is %+v, want %q", name, m, want)
		}
	}
}
