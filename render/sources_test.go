package render_test

import (
	"bytes"
	"fmt"
	"image/png"
	"strings"
	"testing"

	"hexfig/render"
)

func pngOfSource(t *testing.T, text string) []byte {
	t.Helper()
	return drawn(t, mapOf(t, text), render.PNG)
}

func TestATypedSourceGivesTheBytesOfACleanOne(t *testing.T) {
	clean := "title: \"Café #3\"\nwidth: 60\nshift: even\nrows: [\"~ T\", \"# .\"]\n" +
		"hexes:\n  - {at: [-1, 0], color: \"#808080\", label: \"Fort, East\"}\n  - {at: [3, 1], color: \"#ff0000\"}\n"
	typed := "\ufeff%YAML 1.2\r\n---\r\nTitle: Cafe\u0301 #3\r\nWidth: 60 px\r\nShift: EVEN\r\nrows: >\r\n   ~ T\r\n " +
		" # .\r\n\r\n" +
		"hexes:\r\n- {at: −1,0, colour: Grey, label: Fort, East}\r\n- at: “<3,1,2>”\r\n  color: #f00\r\n"
	if !bytes.Equal(pngOfSource(t, clean), pngOfSource(t, typed)) {
		t.Error("the images differ")
	}
}

func TestAMillionHexesInEachForm(t *testing.T) {
	const settings = "width: 2\nmargin: 0\ngrid: none\ncoordinates: offset\n"
	want := pngOfSource(t, settings+"hexes: [{area: {from: [0, 0], to: [999, 999]}, terrain: city}]")
	if size, err := png.DecodeConfig(bytes.NewReader(want)); err != nil || size.Width != 2001 {
		t.Fatalf("got %v, %v; want 1000½ hexes of 2 pixels across", size, err)
	}
	var listed strings.Builder
	for i := range 1_000_000 {
		fmt.Fprintf(&listed, " %d,%d: city\n", i%1000, i/1000)
	}
	for form, text := range map[string]string{
		"rows":   "rows: |\n" + strings.Repeat(" "+strings.Repeat("C", 1000)+"\n", 1000),
		"listed": "hexes:\n" + listed.String(),
	} {
		if !bytes.Equal(pngOfSource(t, settings+text), want) {
			t.Errorf("%s differs from the area", form)
		}
	}
}
