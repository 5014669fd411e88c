package imprint_test

import (
	"bytes"
	"image"
	"image/color/palette"
	"image/gif"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"hexfig/internal/imprint"
	"hexfig/model/source"
	"hexfig/render"
)

func saved(t *testing.T, name string, data []byte) string {
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, data, 0o666); err != nil {
		t.Fatal(err)
	}
	return path
}

// Long text and a full, translucent palette come first in some formats, and must not push the imprint out of reach.
func TestEveryFormatHasItsImprint(t *testing.T) {
	text := "theme: atlas\nbackground: transparent\nrows: T ~ ^ C\ndescription: " + strings.Repeat("long ", 400)
	for _, format := range render.AllFormats() {
		steps := ""
		if format == render.GIF || format == render.APNG {
			steps = "\nsteps: [{caption: One}, {caption: Two}]"
		}
		s, err := source.Read(strings.NewReader(text+steps), "map.yaml", nil)
		if err != nil {
			t.Fatal(err)
		}
		var file bytes.Buffer
		if err := render.Map(&file, s.Map, format, nil); err != nil {
			t.Fatal(err)
		}
		path := saved(t, "a."+strings.ToUpper(string(format)), file.Bytes())
		if !imprint.IsOn(path) || imprint.IsForeign(path) || imprint.IsFrame(path) {
			t.Errorf("%s is not known for a whole image of hexfig's", format)
		}
		if format != render.PNG && format != render.SVG {
			continue
		}
		if !imprint.IsFrame(saved(t, "7", imprint.Seal(file.Bytes(), 1<<31-1))) {
			t.Errorf("a sealed %s is not known for a frame", format)
		}
	}
}

func TestOtherFilesHaveNone(t *testing.T) {
	var still, animation bytes.Buffer
	picture := image.NewPaletted(image.Rect(0, 0, 3, 3), palette.Plan9)
	png.Encode(&still, picture)
	gif.Encode(&animation, picture, nil)
	for name, text := range map[string]string{
		"a.png": still.String(), "a.gif": animation.String(), "empty.apng": "", "a.txt": imprint.Markdown,
		"a.svg":      "<?xml version=\"1.0\"?>\n<svg>\n<title>hexfig</title></svg>",
		"edited.svg": "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<svg>\n" + imprint.SVG + "</svg>",
		"a.pdf":      "%PDF-1.6\n%\xe2\xe3\xcf\xd3\n1 0 obj<</Producer(hexfig)>>",
		"a.html":     "<!doctype html>\n<svg>\n" + imprint.SVG,
		"a.md":       "# Notes\n" + imprint.Markdown,
		"a.csv":      imprint.CSVHeader + ",owner\n",
	} {
		if path := saved(t, name, []byte(text)); imprint.IsOn(path) || !imprint.IsForeign(path) {
			t.Errorf("%s is taken for hexfig's", name)
		}
	}
	if missing := filepath.Join(t.TempDir(), "a.md"); imprint.IsOn(missing) || imprint.IsForeign(missing) {
		t.Error("a missing file is taken for somebody's")
	}
}
