//go:build external

package render_test

import (
	"bytes"
	"image"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
)

func TestExternalIconsAreDrawnAsLibrsvgDrawsThem(t *testing.T) {
	const side = 200
	const oneIcon = `{width: 200, margin: 0, grid: none, rows: ".",
  terrains: {land: {icon: icon.svg, size: 100, palette: {ink: black}}}}`
	samples, _ := filepath.Glob("testdata/icons/*.svg")
	if len(samples) == 0 {
		t.Fatal("no samples")
	}
	for _, sample := range samples {
		data, err := os.ReadFile(sample)
		if err != nil {
			t.Fatal(err)
		}
		output, err := exec.Command("rsvg-convert", "-b", "white", "-a", "-w", "200", "-h", "200", sample).Output()
		if err != nil {
			t.Fatalf("rsvg-convert: %v", err)
		}
		theirs, err := png.Decode(bytes.NewReader(output))
		if err != nil {
			t.Fatal(err)
		}
		ours, size := paintWithIcon(t, oneIcon, data), theirs.Bounds().Size()
		corner := ours.Bounds().Size().Sub(size).Div(2)
		wrong := 0
		for i := range size.X * size.Y {
			p := image.Pt(i%size.X, i/size.X)
			if difference := grayAt(theirs, p) - grayAt(ours, p.Add(corner)); max(difference, -difference) > 40 {
				wrong++
			}
		}
		if wrong > side*side/2000 {
			t.Errorf("%s: %d pixels differ", sample, wrong)
		}
	}
}
