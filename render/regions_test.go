package render_test

import (
	"bytes"
	"fmt"
	"image"
	"testing"

	"hexfig/render"
)

func TestEachStyleOfRegionHasItsOwnLookAndSwatch(t *testing.T) {
	const source = `{rows: . . ., legend: true, regions: [{name: a, area: [[1, 0]], fill: %s, outline: %s}]}`
	hexes := decoded(t, drawn(t, mapOf(t, "{rows: . . .}"), render.PNG)).Bounds()
	seen := map[string]string{}
	for _, fill := range []string{"tint", "hatch", "none"} {
		for _, outline := range []string{"solid", "dashed", "none"} {
			picture := decoded(t, drawn(t, mapOf(t, fmt.Sprintf(source, fill, outline)), render.PNG))
			parts := map[bool][]byte{}
			for i, size := 0, picture.Bounds().Size(); i < size.X*size.Y; i++ {
				p := image.Pt(i%size.X, i/size.X)
				c := colorAt(picture, p)
				parts[p.In(hexes)] = append(parts[p.In(hexes)], c.R, c.G, c.B)
			}
			for onMap, pixels := range parts {
				if other := seen[string(pixels)]; other != "" {
					t.Errorf("%s, %s looks like %s; on the map: %v", fill, outline, other, onMap)
				}
				seen[string(pixels)] = fill + ", " + outline
			}
		}
	}
}

func TestOnlyATintChangesTheGroundUnderLettering(t *testing.T) {
	const source = `{rows: . . ., hexes: [{at: [1, 0], label: Fort}], regions: [%s]}`
	bare := drawn(t, mapOf(t, fmt.Sprintf(source, "{area: [[0, 0]], color: navy}")), render.PNG)
	const unfilled = "{area: [[0, 0]], color: navy}, {area: [[1, 0]], color: black, fill: none, outline: none}"
	if !bytes.Equal(bare, drawn(t, mapOf(t, fmt.Sprintf(source, unfilled)), render.PNG)) {
		t.Error("a region with no fill and no outline changes the picture")
	}
}
