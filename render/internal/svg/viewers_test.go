package svg

import (
	"image/color"
	"io"
	"slices"
	"strings"
	"testing"

	"hexfig/internal/shape"
	"hexfig/render/internal/scene"
)

func TestAPageThatViewersRefuseHasAWarning(t *testing.T) {
	black := color.NRGBA{A: 0xff}
	dot := &shape.Symbol{Shapes: []shape.Shape{shape.Filled(shape.Disc(shape.Point{}, 1), black)}}
	copies := func(n int) scene.Node { return slices.Repeat(scene.Uses{{Symbol: dot, Scale: 1}}, n) }
	var zigzag shape.Path
	zigzag.Polygon(slices.Repeat([]shape.Point{{}, {X: 123456.5, Y: 123456.5}}, 300_000)...)
	for want, node := range map[string]scene.Node{
		"": copies(500_000), "librsvg": copies(500_001), "libxml2": scene.Shape(shape.Filled(zigzag, black)),
	} {
		got, page := "", &scene.Page{Size: shape.Pt(9, 9), DPI: 96, Root: &scene.Group{Children: []scene.Node{node}}}
		if err := EncodeAndWarn(io.Discard, page, func(reason string) { got = reason }); err != nil {
			t.Fatal(err)
		}
		if !strings.Contains(got, want) || want == "" && got != "" {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
