package importer_test

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"io"
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"hexfig/internal/importer"
	"hexfig/model/hexmap"
	"hexfig/model/source"
	"hexfig/render"
)

// artFiles writes the images of [artMap] to a new folder. Each is lopsided, so that any flip or turn shows.
func artFiles(t testing.TB, cell image.Point) (folder string) {
	folder = t.TempDir()
	save := func(name string, size image.Point, at func(x, y int) color.NRGBA) {
		m := image.NewNRGBA(image.Rectangle{Max: size})
		for i := range size.X * size.Y {
			m.SetNRGBA(i%size.X, i/size.X, at(i%size.X, i/size.X))
		}
		var file bytes.Buffer
		png.Encode(&file, m)
		if err := os.WriteFile(filepath.Join(folder, name), file.Bytes(), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	// Two hexes, with a margin of 3 and a spacing of 2, on magenta.
	save("ground.png", image.Pt(2*cell.X+8, cell.Y+6), func(x, y int) color.NRGBA {
		n, x, y := (x-3)/(cell.X+2), (x-3)%(cell.X+2), y-3
		across, down := math.Abs(float64(2*x+1-cell.X))/float64(cell.X), math.Abs(float64(2*y+1-cell.Y))/float64(cell.Y)
		if cell.X > cell.Y {
			across, down = down, across
		}
		if across > 1 || down > 1-across/2 {
			return color.NRGBA{0xff, 0, 0xff, 0xff}
		}
		return color.NRGBA{uint8(4 * x), uint8(4 * y), uint8(200 * n), 0xff}
	})
	save("forest.png", image.Pt(36, 90), func(x, y int) color.NRGBA {
		if 5*x > 2*y {
			return color.NRGBA{}
		}
		return color.NRGBA{0, uint8(2 * y), uint8(7 * x), 0xff}
	})
	return folder
}

// artMap has every flip and turn, a tall tile with an offset, and layers that are moved, faded and hidden.
func artMap(cell image.Point, attributes string) string {
	layer := func(attributes string, gids map[int]uint32) string {
		cells := strings.Split(strings.Repeat("0", 36), "")
		for i, gid := range gids {
			cells[i] = fmt.Sprint(gid)
		}
		return fmt.Sprintf(`<layer width="6" height="6" %s><data encoding="csv">%s</data></layer>`,
			attributes, strings.Join(cells, ","))
	}
	ground := map[int]uint32{}
	for i := range 36 {
		ground[i] = uint32(1+i/18) | uint32(i%16)<<28
	}
	ground[27] = 3
	return fmt.Sprintf(`<map orientation="hexagonal" width="6" height="6"
tilewidth="%d" tileheight="%d" hexsidelength="30" %s>
<tileset firstgid="1" name="ground" tilewidth="%[1]d" tileheight="%[2]d" margin="3" spacing="2">
<image source="ground.png" trans="ff00ff"/></tileset>
<tileset firstgid="3" name="tall" tilewidth="36" tileheight="90"><tileoffset x="7" y="-5"/>
<tile id="0"><image source="forest.png" width="36" height="90"/></tile></tileset>`, cell.X, cell.Y, attributes) +
		layer("", ground) +
		layer("", map[int]uint32{13: 3, 14: 3 | 1<<31, 19: 3 | 1<<29, 21: 1, 22: 3 | 1<<30 | 1<<28}) +
		`<group offsetx="9" offsety="-4" opacity="0.6">` +
		layer(`offsety="-8"`, map[int]uint32{8: 2, 16: 3}) + `</group>` +
		layer(`visible="0"`, map[int]uint32{9: 3}) +
		`<objectgroup><object gid="3" x="70" y="260" width="54" height="45" rotation="25"/>` +
		`<object gid="2147483651" x="80" y="250" width="36" height="90"/></objectgroup></map>`
}

// importArt imports a map that lies in a folder, and reads the result from there.
func importArt(folder, text string) (*hexmap.Map, error) {
	options := &importer.Options{Format: importer.Tiled, Art: true, Folder: folder}
	result, err := importer.Read(strings.NewReader(text), filepath.Join(folder, "map.tmx"), options)
	if err != nil {
		return nil, err
	}
	s, err := source.Read(bytes.NewReader(result.YAML), filepath.Join(folder, "map.yaml"), nil)
	if err != nil {
		panic(fmt.Sprintf("%v\n%s", err, result.YAML))
	}
	return s.Map, nil
}

var pointyCell = image.Pt(52, 60)

func TestAKeptTileIsStillItsTerrain(t *testing.T) {
	text := strings.Replace(artMap(pointyCell, ""), `<layer width="6" height="6" ><data encoding="csv">1,`,
		`<layer width="6" height="6"><data encoding="csv">2147483651,`, 1)
	m, err := importArt(artFiles(t, pointyCell), text)
	if err != nil {
		t.Fatal(err)
	}
	d, _ := render.Draw(m, nil)
	flipped, _ := d.Terrain(m.FromOffset(0, 0))
	plain, _ := d.Terrain(m.FromOffset(3, 4))
	if flipped.Name != "Forest" || flipped.Tiles == plain.Tiles || plain.Cost != flipped.Cost || !plain.Opaque {
		t.Errorf("the two forests are %+v and %+v", flipped, plain)
	}
}

func TestArtThatCantBeKeptIsRefused(t *testing.T) {
	folder := artFiles(t, pointyCell)
	os.WriteFile(filepath.Join(folder, "notes.png"), []byte("<private>"), 0o666)
	for change, want := range map[[2]string]string{
		{"forest.png", "gone.png"}:             `map.tmx:6:1: can't use "gone.png" as a tile: no such file`,
		{"forest.png", "notes.png"}:            `map.tmx:6:1: can't use "notes.png" as a tile: it is no PNG`,
		{`<object gid="3"`, `<object gid="9"`}: `has no picture for its tile 6`,
		{`width="54"`, `width="9e3"`}:          "the limit of 100 hexes",
		{`tilewidth="52"`, `tilewidth="0"`}:    "leave the hexes no size",
	} {
		_, err := importArt(folder, strings.Replace(artMap(pointyCell, ""), change[0], change[1], 1))
		if !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("with %s: got %v, want %s", change[1], err, want)
		}
	}
}

func FuzzTiledArt(f *testing.F) {
	f.Add(artMap(pointyCell, `backgroundcolor="#80102030"`))
	folder := artFiles(f, pointyCell)
	f.Fuzz(func(t *testing.T, text string) {
		m, err := importArt(folder, text)
		if err != nil {
			return
		}
		if err := render.Map(io.Discard, m, render.SVG, nil); err != nil && !strings.Contains(err.Error(), "limit") &&
			!strings.Contains(err.Error(), "fonts") {
			t.Fatal(err)
		}
	})
}
