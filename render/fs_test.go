package render_test

import (
	"bytes"
	"fmt"
	"maps"
	"os"
	"strings"
	"testing"
	"testing/fstest"

	"codeberg.org/go-fonts/liberation/liberationserifbold"

	"hexfig/model/source"
	"hexfig/render"
)

func TestAnFSStandsInForTheDisk(t *testing.T) {
	files := fstest.MapFS{
		"maps/a.yaml": {
			Data: []byte(`{include: ../base.yaml, theme: 'look\mine.yaml', fonts: [face], title: Wall}`),
		},
		"base.yaml":           {Data: []byte("hexes: [{at: [0, 0], icon: art/dot.svg}]")},
		"art/dot.svg":         {Data: []byte(`<svg viewBox="-1 -1 2 2"><circle r="1"/></svg>`)},
		"maps/look/mine.yaml": {Data: []byte("background: gold")},
		"maps/face":           {Data: liberationserifbold.TTF},
	}
	draw := func(options *source.Options) ([]byte, error) {
		s, err := source.ReadFile("maps/a.yaml", options)
		if err != nil {
			return nil, err
		}
		var file bytes.Buffer
		err = render.Map(&file, s.Map, render.PNG, nil)
		return file.Bytes(), err
	}
	t.Chdir(t.TempDir())
	got, err := draw(&source.Options{FS: files})
	if err != nil {
		t.Fatal(err)
	}
	if err := os.CopyFS(".", files); err != nil {
		t.Fatal(err)
	}
	if want, err := draw(nil); err != nil || !bytes.Equal(got, want) {
		t.Errorf("the same files on the disk give another picture, or %v", err)
	}
	// Each file is now on the disk too, but must not be taken from there.
	for name := range files {
		without := maps.Clone(files)
		delete(without, name)
		if _, err := draw(&source.Options{FS: without}); err == nil {
			t.Errorf("%s was read from the disk", name)
		}
	}
	for yaml, want := range map[string]string{
		"include: ../../base.yaml":                     "outside the files that were given",
		"{rows: T, title: 東}":                          "name a font file that does",
		"{rows: T, title: A, fonts: Noto Sans CJK JP}": "installed fonts are not used here",
	} {
		files["maps/a.yaml"].Data = []byte(yaml)
		if _, err := draw(&source.Options{FS: files}); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%s gives %v, want %s", yaml, err, want)
		}
	}
}
