package render

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	stdpng "image/png"
	"maps"
	"math"
	"slices"
	"strings"
	"testing"

	"hexfig/internal/shape"
	"hexfig/model/source"
	"hexfig/model/theme"
	"hexfig/render/internal/png"
	"hexfig/render/internal/scene"
)

// wcag is the contrast ratio of WCAG 2, for an ink that is laid over an opaque ground.
func wcag(ink, ground color.NRGBA) float64 {
	luminance := func(alpha float64) (sum float64) {
		for i, weight := range [...]float64{0.2126, 0.7152, 0.0722} {
			over, under := [...]uint8{ink.R, ink.G, ink.B}[i], [...]uint8{ground.R, ground.G, ground.B}[i]
			if v := (alpha*float64(over) + (1-alpha)*float64(under)) / 255; v <= 0.04045 {
				sum += weight * v / 12.92
			} else {
				sum += weight * math.Pow((v+0.055)/1.055, 2.4)
			}
		}
		return sum
	}
	a, b := luminance(float64(ink.A)/255)+0.05, luminance(0)+0.05
	return max(a, b) / min(a, b)
}

func TestTheContrastFormulaGivesKnownValues(t *testing.T) {
	white := color.NRGBA{255, 255, 255, 255}
	for ink, want := range map[color.NRGBA]float64{{A: 255}: 21, {0x76, 0x76, 0x76, 255}: 4.54, {R: 255, A: 255}: 4} {
		if got := wcag(ink, white); math.Abs(got-want) > 0.01 {
			t.Errorf("%v on white: %.2f, want %v", ink, got, want)
		}
	}
}

func withoutText(g *scene.Group) *scene.Group {
	bare := *g
	bare.Children = nil
	for _, child := range g.Children {
		switch child := child.(type) {
		case *scene.Text:
		case *scene.Group:
			bare.Children = append(bare.Children, withoutText(child))
		default:
			bare.Children = append(bare.Children, child)
		}
	}
	return &bare
}

// checkContrast paints a page without its text, and compares each text's ink with the pixels under its letters'
// outlines. It goes by their median, since a grid line may cross a letter.
func checkContrast(t *testing.T, page scene.Page) (checked int) {
	root := page.Root
	page.Root, page.TrueColor, page.Scale = withoutText(root), true, 1
	var file bytes.Buffer
	if err := png.Encode(&file, &page, func(int, int) {}); err != nil {
		t.Fatal(err)
	}
	ground, err := stdpng.Decode(&file)
	if err != nil {
		t.Fatal(err)
	}
	topmost := map[shape.Point]*scene.Text{} // a lit badge covers the plain one, and has its text again
	for leaf, m := range root.Leaves(scene.Identity) {
		if written, ok := leaf.(*scene.Text); ok && len(written.Runs) > 0 {
			written = written.OnPage(m)
			topmost[written.Runs[0].At] = written
		}
	}
	for _, written := range topmost {
		least := 4.5
		if written.Runs[0].Chars == "4-3" { // the bold figures on a counter, whose colour is the author's
			least = 3
		}
		if ratios := ratiosUnder(written, ground); ratios[len(ratios)/2] < least {
			t.Errorf("%q in %v has a contrast of %.2f", written.Runs[0].Chars, written.Color, ratios[len(ratios)/2])
		}
	}
	return len(topmost)
}

func ratiosUnder(written *scene.Text, ground image.Image) (ratios []float64) {
	for _, use := range written.AppendUses(nil) {
		for _, part := range use.Symbol.Shapes {
			for verb, points := range part.Path.Segments() {
				if verb != shape.Close {
					p := use.Matrix().Apply(points[len(points)-1]).Floor()
					under := color.NRGBAModel.Convert(ground.At(p.X, p.Y)).(color.NRGBA)
					ratios = append(ratios, wcag(written.Color, under))
				}
			}
		}
	}
	slices.Sort(ratios)
	return ratios
}

// everyTerrain has three hexes of each terrain: one bare, one with a label, and one with an icon too.
func everyTerrain() string {
	yaml := "width: 64\ncoordinates: offset\nnumbers: true\nhexes:\n"
	for i, name := range slices.Sorted(maps.Keys(theme.Classic().Terrains)) {
		for j, more := range [...]string{"", ", label: Name", ", label: Inn, icon: house"} {
			yaml += fmt.Sprintf("- {at: [%d, %d], terrain: %s%s}\n", i%5*3+j, i/5, name, more)
		}
	}
	return yaml
}

func TestLetteringHasContrastInEveryTheme(t *testing.T) {
	const field = "coordinates: offset\nwidth: 64\nkey: {h: hills}\nrows: |\n" +
		"  ~ ~ . T T ^ . .\n   ~ . . h ^ ^ . .\n  ~ ~ C . : : . .\n   ~ . . . . . T T\n"
	figures := map[string]string{
		"terrains": everyTerrain() + "title: All\nsubtitle: Of them\nfooter: Small\nlegend: true\ndistance: 2 km\n" +
			"frame: true\ncompass: true\nindex: true",
		"natural": everyTerrain() + "natural: true",
		"things": field + `numbers: true
revealed: {from: [0, 0], to: [6, 3]}
regions: [{name: North, area: {from: [2, 0], to: [5, 0]}}, {name: South, area: {from: [1, 3], to: [5, 3]}}]
paths: [{kind: river, through: [[5, 1], [1, 1]], label: Wye}, {kind: route, from: [2, 2], to: [6, 2], costs: true}]
marks: [{at: [6, 0], text: here}, {at: [6, 1], piece: square, color: steelblue, text: 4-3}]`,
		"search": field + "range: 12\nlegend: true\nsteps: [{search: {from: [2, 1], to: [7, 3], by: dijkstra}}]",
		"data": "shade: {colors: viridis}\nvalues: true\nwidth: 64\nhexes:\n" +
			"- {area: {from: [0, 0], to: [11, 1]}, value: {distance: [0, 0]}}",
		"stack": "hanoi: {discs: 4, stack: true, tree: true, range: 5}\ntitle: Towers",
		"graph": "hanoi: {discs: 3, graph: true, range: 4}",
	}
	for _, name := range theme.Names() {
		for kind, yaml := range figures {
			t.Run(name+"/"+kind, func(t *testing.T) {
				s, err := source.Read(strings.NewReader("theme: "+name+"\n"+yaml), "figure.yaml", nil)
				if err != nil {
					t.Fatal(err)
				}
				var f figure = mapFigure{s.Map, nil}
				if s.Map == nil {
					f = puzzleFigure{s.Puzzle}
				}
				pages, err := f.slides(PNG)
				if err != nil {
					t.Fatal(err)
				}
				if checked := checkContrast(t, *pages.First()); checked < 10 {
					t.Errorf("only %d texts were found", checked)
				}
			})
		}
	}
}
