package text

import (
	"cmp"
	"fmt"
	"math"
	"os"
	"slices"
	"sync"

	"github.com/flopp/go-findfont"
	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
	"github.com/go-text/typesetting/font/opentype/tables"

	"hexfig/model/mistake"
)

// installedFont is one of the machine's fonts. A file may hold several.
type installedFont struct {
	font.Description
	// characters and load read the file when they are first called.
	characters func() font.Cmap
	load       func() (*typeface, error)
}

// installed reads the names of the machine's fonts, and writes no cache. It is called
// only for a figure that names a family, or to word an error. typesetting's own fontscan is not
// used because merely linking it adds half a millisecond to every run.
var installed = sync.OnceValue(func() (fonts []installedFont) {
	for _, path := range findfont.List() {
		withLoaders(path, func(index int, loader *opentype.Loader) {
			description, _ := font.Describe(loader, nil)
			fonts = append(fonts, newInstalledFont(path, index, description))
		})
	}
	return fonts
})

// withLoaders visits the fonts of a file that have outlines. A file that can't be read has none.
func withLoaders(path string, visit func(index int, loader *opentype.Loader)) {
	file, err := os.Open(path)
	if err != nil {
		return
	}
	defer file.Close()
	defer func() { recover() }() // one damaged font must not hide the others
	loaders, _ := opentype.NewLoaders(file)
	for index, loader := range loaders {
		if hasOutlines(loader) {
			visit(index, loader)
		}
	}
}

func newInstalledFont(path string, index int, description font.Description) installedFont {
	characters := func() (cmap font.Cmap) {
		withLoaders(path, func(i int, loader *opentype.Loader) {
			if i == index {
				raw, _ := loader.RawTable(opentype.MustNewTag("cmap"))
				table, _, _ := tables.ParseCmap(raw)
				cmap, _, _ = font.ProcessCmap(table, tables.FPNone)
			}
		})
		return cmap
	}
	load := func() (*typeface, error) {
		data, err := os.ReadFile(path)
		if err != nil {
			return nil, err
		}
		return parse(data, index)
	}
	return installedFont{description, sync.OnceValue(characters), sync.OnceValues(load)}
}

// installedTypeface returns the font of an installed family that is nearest to a style.
func installedTypeface(family string, style Style) (*typeface, error) {
	var members []installedFont
	var families []string
	for _, f := range installed() {
		if families = append(families, f.Family); font.NormalizeFamily(f.Family) == font.NormalizeFamily(family) {
			members = append(members, f)
		}
	}
	if len(members) == 0 {
		advice := "install it, or give the path of a font file"
		if meant, ok := mistake.Nearest(family, families); ok {
			advice = fmt.Sprintf("did you mean %q?", meant)
		}
		return nil, fmt.Errorf("no font family %.60q is installed; %s", family, advice)
	}
	distance := func(f installedFont) float64 {
		const wrongSlant, wrongWidth = 1000, 4000 // in units of weight
		d := math.Abs(float64(f.Aspect.Weight-style.weight())) +
			float64(wrongWidth*math.Abs(float64(f.Aspect.Stretch)-1))
		if (f.Aspect.Style == font.StyleItalic) != style.italic() {
			d += wrongSlant
		}
		return d
	}
	return slices.MinFunc(members, func(a, b installedFont) int { return cmp.Compare(distance(a), distance(b)) }).load()
}

// familyWith returns the first installed family that can draw a character, or "".
func familyWith(r rune) string {
	for _, f := range installed() {
		if cmap := f.characters(); cmap != nil {
			if _, listed := cmap.Lookup(r); listed {
				if t, err := f.load(); err == nil && !(&face{Face: font.NewFace(t.font), typeface: t}).lacks(r) {
					return f.Family
				}
			}
		}
	}
	return ""
}
