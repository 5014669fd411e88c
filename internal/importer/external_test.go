//go:build external

package importer_test

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// TestExternalTiledLayouts has Tiled itself draw a dot of its own colour in each
// cell, and checks that hexfig puts the hex of that colour in the same place.
func TestExternalTiledLayouts(t *testing.T) {
	// Tiles of 52 by 60 pixels are regular hexes, to within a twentieth of a pixel.
	const count, across, along, width = 25, 52, 60, 52
	for attributes := range tiledGeometries {
		tile := image.Pt(across, along)
		if strings.Contains(attributes, `"x"`) {
			tile = image.Pt(along, across)
		}
		sheet := image.NewNRGBA(image.Rect(0, 0, count*tile.X, tile.Y))
		var gids []string
		for i := range count {
			sheet.Set(i*tile.X+tile.X/2, tile.Y/2, color.NRGBA{uint8(i), 0xff, 0, 0xff})
			gids = append(gids, fmt.Sprint(i+1))
		}
		for _, data := range []string{"%s", `<chunk x="-3" y="-5" width="5" height="5">%s</chunk>`} {
			text := fmt.Sprintf(`<map orientation="hexagonal" width="5" height="5" infinite="%d" `+
				`tilewidth="%d" tileheight="%d" hexsidelength="30" %s>
<tileset firstgid="1" name="dot" tilewidth="%[2]d" tileheight="%[3]d"><image source="dots.png"/></tileset>
<layer width="5" height="5"><data encoding="csv">%[5]s</data></layer></map>`,
				strings.Count(data, "<chunk"), tile.X, tile.Y, attributes, fmt.Sprintf(data, strings.Join(gids, ",")))
			dots, m := rasterize(t, text, "dots.png", sheet), load(t, text, nil)
			centres := map[string]image.Point{}
			for i, h := range m.Area.All() {
				centres[m.Hexes[i].Terrain.Name] = m.Orientation.Apply(h.ToPoint(width))
			}
			if len(dots) != count {
				t.Fatalf("Tiled drew %d dots of %d for %s", len(dots), count, text)
			}
			for i, dot := range dots {
				got, want := centres[fmt.Sprint("Dot ", i)].Sub(centres["Dot 0"]), dot.Sub(dots[0])
				if off := got.Sub(want); off.X*off.X+off.Y*off.Y > 2 {
					t.Errorf("%s %s: tile %d is at %v, and in Tiled at %v", attributes, data, i, got, want)
				}
			}
		}
	}
}

// TestExternalTiledObjects has Tiled draw the castles of [keeps], each with a dot in its middle.
func TestExternalTiledObjects(t *testing.T) {
	castle := image.NewNRGBA(image.Rect(0, 0, 56, 64))
	dot := image.NewUniform(color.NRGBA{7, 0xff, 0, 0xff})
	draw.Draw(castle, image.Rect(27, 31, 29, 33), dot, image.Point{}, draw.Src)
	for name, more := range keeps {
		text := strings.Replace(field(more), "<map", `<map width="5" height="5"`, 1)
		if off := rasterize(t, text, "castle.png", castle)[7].Sub(image.Pt(140, 128)); off.X*off.X+off.Y*off.Y > 25 {
			t.Errorf("%s: Tiled draws the castle %v from the middle of 2,2", name, off)
		}
	}
}

// rasterize returns where Tiled draws each dot, by its red.
func rasterize(t *testing.T, text, imageName string, sheet image.Image) map[int]image.Point {
	folder := t.TempDir()
	var picture bytes.Buffer
	png.Encode(&picture, sheet)
	os.WriteFile(filepath.Join(folder, imageName), picture.Bytes(), 0o666)
	os.WriteFile(filepath.Join(folder, "map.tmx"), []byte(text), 0o666)
	drawn := drawnByTiled(t, folder, "--no-smoothing")
	dots := map[int]image.Point{}
	for y := range drawn.Bounds().Dy() {
		for x := range drawn.Bounds().Dx() {
			if c := color.NRGBAModel.Convert(drawn.At(x, y)).(color.NRGBA); c.A == 0xff {
				dots[int(c.R)] = image.Pt(x, y)
			}
		}
	}
	return dots
}

// drawnByTiled returns Tiled's picture of the map.tmx in a folder.
func drawnByTiled(t *testing.T, folder string, flags ...string) image.Image {
	command := exec.Command("tmxrasterizer", append(flags, "map.tmx", "map.png")...)
	command.Dir, command.Env = folder, append(os.Environ(), "QT_QPA_PLATFORM=offscreen")
	if output, err := command.CombinedOutput(); err != nil {
		t.Fatalf("tmxrasterizer: %v\n%s", err, output)
	}
	data, _ := os.ReadFile(filepath.Join(folder, "map.png"))
	drawn, err := png.Decode(bytes.NewReader(data))
	if err != nil {
		t.Fatal(err)
	}
	return drawn
}
