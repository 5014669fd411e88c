//go:build external

package importer_test

import (
	"image"
	"image/color"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"hexfig/render"
)

// TestExternalArtLooksAsInTiled compares the mean colours of small squares, which forgives softer edges.
func TestExternalArtLooksAsInTiled(t *testing.T) {
	const side, most = 6, 48
	for attributes := range tiledGeometries {
		cell := pointyCell
		if strings.Contains(attributes, `"x"`) {
			cell = image.Pt(cell.Y, cell.X)
		}
		folder, text := artFiles(t, cell), artMap(cell, attributes)
		os.WriteFile(filepath.Join(folder, "map.tmx"), []byte(text), 0o666)
		m, err := importArt(folder, text)
		if err != nil {
			t.Fatal(err)
		}
		m.Theme.Background = color.NRGBA{}
		ours, _ := render.Image(m, nil)
		theirs := drawnByTiled(t, folder)
		from, to := solidPart(theirs), solidPart(ours)
		if off := from.Size().Sub(to.Size()); max(off.X, -off.X, off.Y, -off.Y) > 2 {
			t.Fatalf("%s: Tiled paints %v, and hexfig %v", attributes, from, to)
		}
		for y := 0; y < from.Dy(); y += side {
			for x := 0; x < from.Dx(); x += side {
				square := image.Rect(x, y, x+side, y+side)
				want, got := meanIn(theirs, square.Add(from.Min)), meanIn(ours, square.Add(to.Min))
				for i := range want {
					if max(want[i]-got[i], got[i]-want[i]) > most {
						t.Fatalf("%s: %v is %v, and in Tiled %v", attributes, square, got, want)
					}
				}
			}
		}
	}
}

func solidPart(m image.Image) (part image.Rectangle) {
	for y := range m.Bounds().Dy() {
		for x := range m.Bounds().Dx() {
			if _, _, _, a := m.At(x, y).RGBA(); a == 0xffff {
				part = part.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return part
}

func meanIn(m image.Image, rect image.Rectangle) (mean [4]int) {
	for y := rect.Min.Y; y < rect.Max.Y; y++ {
		for x := rect.Min.X; x < rect.Max.X; x++ {
			r, g, b, a := m.At(x, y).RGBA()
			for i, v := range [...]uint32{r, g, b, a} {
				mean[i] += int(v)
			}
		}
	}
	for i := range mean {
		mean[i] /= 0x101 * rect.Dx() * rect.Dy()
	}
	return mean
}
