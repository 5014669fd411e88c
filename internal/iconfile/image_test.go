package iconfile

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"image"
	"image/color"
	"image/draw"
	"image/jpeg"
	"image/png"
	"os"
	"slices"
	"strings"
	"testing"

	"hexfig/internal/shape"
)

// pngOfSize returns a PNG file that claims some size, but has the pixels of 4 by 2.
func pngOfSize(width, height uint32) []byte {
	var file bytes.Buffer
	png.Encode(&file, image.NewGray(image.Rect(0, 0, 4, 2)))
	data := file.Bytes()
	binary.BigEndian.PutUint32(data[16:], width)
	binary.BigEndian.PutUint32(data[20:], height)
	binary.BigEndian.PutUint32(data[29:], crc32.ChecksumIEEE(data[12:29]))
	return data
}

var red, green, blue = color.NRGBA{0xff, 0, 0, 0xff}, color.NRGBA{0, 0xff, 0, 0xff}, color.NRGBA{0, 0, 0xff, 0xff}

// taggedJPEG returns 64 by 32 pixels whose first row runs from red to green, and whose first column from red to blue.
func taggedJPEG(order binary.AppendByteOrder, orientation uint16) []byte {
	m := image.NewRGBA(image.Rect(0, 0, 64, 32))
	for corner, c := range map[image.Point]color.NRGBA{{0, 0}: red, {32, 0}: green, {0, 16}: blue} {
		draw.Draw(m, image.Rect(0, 0, 32, 16).Add(corner), image.NewUniform(c), image.Point{}, draw.Src)
	}
	var file bytes.Buffer
	jpeg.Encode(&file, m, nil)
	exif := []byte("Exif\x00\x00" + map[string]string{"BigEndian": "MM", "LittleEndian": "II"}[order.String()])
	exif = order.AppendUint32(order.AppendUint16(exif, 42), 8)
	exif = order.AppendUint16(order.AppendUint16(order.AppendUint16(exif, 1), 0x112), 3)
	exif = append(order.AppendUint16(order.AppendUint32(exif, 1), orientation), "\x00\x00\x00\x00\x00\x00at home"...)
	segment := binary.BigEndian.AppendUint16([]byte{0xff, app1}, uint16(len(exif)+2))
	return slices.Concat(file.Bytes()[:2], segment, exif, file.Bytes()[2:], []byte("a video at home"))
}

func readImage(t *testing.T, data []byte) *Art {
	t.Helper()
	art, err := new(Library).Read("", data, WidestTile)
	if err != nil {
		t.Fatal(err)
	}
	return art
}

func resembles(a, b color.NRGBA) bool {
	near := func(x, y uint8) bool { return max(x, y)-min(x, y) <= 4 }
	return near(a.R, b.R) && near(a.G, b.G) && near(a.B, b.B) && near(a.A, b.A)
}

func TestAJPEGIsTurnedAsItsTagAsks(t *testing.T) {
	// Exif defines each orientation by the sides on which the first row and the first column are seen.
	top, bottom, left, right := image.Pt(0, -1), image.Pt(0, 1), image.Pt(-1, 0), image.Pt(1, 0)
	for orientation, sides := range map[uint16][2]image.Point{
		1: {top, left}, 2: {top, right}, 3: {bottom, right}, 4: {bottom, left}, 5: {left, top}, 6: {right, top},
		7: {right, bottom}, 8: {left, bottom}, 0: {top, left}, 9: {top, left},
	} {
		for _, order := range []binary.AppendByteOrder{binary.BigEndian, binary.LittleEndian} {
			m, row, column := readImage(t, taggedJPEG(order, orientation)).Image(), sides[0], sides[1]
			if isWide := m.Rect.Dx() > m.Rect.Dy(); isWide != (row.X == 0) {
				t.Errorf("orientation %d gives the size %v", orientation, m.Rect.Size())
			}
			for corner, want := range map[image.Point]color.NRGBA{
				row.Add(column): red, row.Sub(column): green, column.Sub(row): blue,
			} {
				if got := m.NRGBAAt((2+corner.X)*m.Rect.Dx()/4, (2+corner.Y)*m.Rect.Dy()/4); !resembles(got, want) {
					t.Errorf("orientation %d has %v toward %v, want %v", orientation, got, corner, want)
				}
			}
		}
	}
}

func TestAJPEGIsKeptWithoutItsMetadata(t *testing.T) {
	art := readImage(t, taggedJPEG(binary.BigEndian, 1))
	bare := art.Symbol(Colors{}).JPEG
	if bytes.Contains(bare, []byte("at home")) || !bytes.Equal(readImage(t, bare).Image().Pix, art.Image().Pix) {
		t.Error("the kept file has metadata, or other pixels")
	}
	if art.Part(image.Rect(0, 0, 8, 8), color.NRGBA{}).Symbol(Colors{}).JPEG != nil {
		t.Error("a part keeps the whole file")
	}
}

// libwebp made both files, from four squares of these colours.
func TestWebPKeepsItsColors(t *testing.T) {
	for _, name := range []string{"bars.webp", "bars-lossless.webp"} {
		data, _ := os.ReadFile("testdata/" + name)
		m := readImage(t, data).Image()
		for i, want := range []color.NRGBA{{A: 255}, {255, 255, 255, 255}, {200, 50, 20, 255}, {20, 90, 200, 128}} {
			if got := m.NRGBAAt(16*i+8, 8); !resembles(got, want) {
				t.Errorf("%s has %v, want %v", name, got, want)
			}
		}
	}
}

func TestImagesAreMeasuredBeforeTheyAreDecoded(t *testing.T) {
	if got := readImage(t, pngOfSize(4, 2)).Box().Size(); got != shape.Pt(100, 50) {
		t.Errorf("4 by 2 pixels are fitted to %v", got)
	}
	tall := taggedJPEG(binary.BigEndian, 1)
	binary.BigEndian.PutUint16(tall[bytes.Index(tall, []byte{0xff, 0xc0})+5:], 60_000)
	wide, _ := os.ReadFile("testdata/bars.webp")
	animated := slices.Clone(wide)
	wide[26], animated[20] = 1, animated[20]|2
	for want, data := range map[string][]byte{
		"1000000 by 2": pngOfSize(1_000_000, 2), "50 million": pngOfSize(9000, 9000), "64 by 60000": tall,
		"65600 by 16": wide, "damaged": pngOfSize(4, 2)[:40], "animated": animated, "a GIF file": []byte("GIF89a"),
	} {
		if _, err := new(Library).Read("", data, WidestTile); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
	full := Library{pixels: maxLibrary - 7}
	if _, err := full.Read("", pngOfSize(4, 2), WidestTile); !strings.Contains(fmt.Sprint(err), "150 million") {
		t.Errorf("a full library gives %v", err)
	}
}

func TestALibraryDecodesAFileOnce(t *testing.T) {
	var library Library
	first, _ := library.Read("a", pngOfSize(4, 2), WidestTile)
	if again, err := library.Read("a", pngOfSize(4, 2), WidestIcon); err != nil || again != first {
		t.Errorf("the file was decoded again, or %v", err)
	}
	if _, err := library.Read("a", pngOfSize(4, 2), 3); err == nil {
		t.Error("a known file passed a lower limit")
	}
}

func FuzzImage(f *testing.F) {
	f.Add(pngOfSize(4, 2))
	f.Add(taggedJPEG(binary.BigEndian, 1))
	f.Add(taggedJPEG(binary.LittleEndian, 7))
	for _, name := range []string{"bars.webp", "bars-lossless.webp"} {
		data, _ := os.ReadFile("testdata/" + name)
		f.Add(data)
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		const widest = 200
		art, err := new(Library).Read("", data, widest)
		if err != nil || art.Image() == nil {
			return
		}
		if size := art.Image().Rect.Size(); min(size.X, size.Y) < 1 || max(size.X, size.Y) > widest {
			t.Fatalf("an image of %v was accepted", size)
		}
		if bare := art.Symbol(Colors{}).JPEG; bare != nil {
			if again, err := new(Library).Read("", bare, widest); err != nil || again.Size() != art.Size() {
				t.Fatalf("without its metadata, the file has another size, or %v", err)
			}
		}
	})
}
