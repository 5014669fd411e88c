package source

import (
	"slices"

	"hexfig/model/internal/decl"
	"hexfig/model/internal/themefile"
	"hexfig/model/mistake"
	"hexfig/model/page"
	"hexfig/model/theme"
)

// pageFields is the settings that maps and puzzles share.
func pageFields() decl.Record[page.Page] {
	type P = page.Page
	return slices.Concat(decl.Record[P]{
		decl.Set("title", "A heading. It is also the image's accessible name.",
			decl.Text, func(p *P) *string { return &p.Title }),
		decl.Set("description", "The image's accessible description. It is not drawn.",
			decl.Text, func(p *P) *string { return &p.Description }),
		decl.Set("theme", "The look: classic, atlas, ink, dark, or a theme file.",
			themefile.Choice, func(p *P) **theme.Theme { return &p.Theme }),
		decl.Set("scale", "Pixels are multiplied by this, at the same printed size.",
			decl.Number(page.MinScale, page.MaxScale), func(p *P) *float64 { return &p.Scale }),
		decl.Set("dpi", "Pixels to a printed inch, at scale 1.",
			decl.Number(page.MinDPI, page.MaxDPI), func(p *P) *float64 { return &p.DPI }),
		decl.Set("fonts", "Font files to try before the built-in ones.",
			decl.List(fontValue), func(p *P) *[]page.Font { return &p.Fonts }),
	}, decl.Embed(themefile.SheetFields, func(p *P) *theme.Theme { return p.Theme }))
}

var fontValue = decl.Value[page.Font]{Read: func(n decl.Node) (page.Font, bool) {
	_, data, ok := n.ReadFile()
	return page.Font{Data: data, Place: n.Place()}, ok
}}

// placesOf notes where each setting was last written.
func placesOf(source mistake.Place, layers []decl.Values) map[string]mistake.Place {
	places := map[string]mistake.Place{"": {File: source.File}}
	for _, layer := range layers {
		for name, n := range layer {
			places[name] = n.Place()
		}
	}
	return places
}
