package theme

import (
	"image/color"
	"testing"

	"golang.org/x/image/colornames"
)

func TestTheGridShowsOnEveryTerrainAndNamedColor(t *testing.T) {
	const faintest = 12 // of 255, in the channel that the line changes most
	for _, name := range Names() {
		theme, _ := Named(name)
		grounds := map[string]color.NRGBA{"fog": theme.Fog, "the background": theme.Background}
		for word, c := range colornames.Map {
			grounds[word] = color.NRGBA(c)
		}
		for word, kind := range theme.Terrains {
			grounds[word] = kind.Color
		}
		if name == "classic" { // its grid is black by design, and is drawn again round a hex that is given that colour
			delete(grounds, "black")
			delete(grounds, "inaccessible")
		}
		line := theme.Grid.Color
		change := func(from, to uint8) int { return int(max(from, to)-min(from, to)) * int(line.A) / 0xff }
		for word, c := range grounds {
			if got := max(change(c.R, line.R), change(c.G, line.G), change(c.B, line.B)); got < faintest {
				t.Errorf("%s: the grid changes %s by only %d", name, word, got)
			}
		}
	}
}
