// Package page holds the settings that maps and puzzles share.
package page

import (
	"hexfig/model/mistake"
	"hexfig/model/theme"
)

// The ranges of Scale and DPI.
const (
	MinScale, MaxScale = 0.01, 100
	MinDPI, MaxDPI     = 1, 100_000
)

// Page is what every figure has.
type Page struct {
	// Title is drawn. It and Description are the image's accessible text.
	Title, Description string
	// Subtitle is a line under the title, and Footer is small print at the foot.
	Subtitle, Footer string
	// Paper, if it is set, is the exact size of the image.
	Paper Paper
	Theme *theme.Theme
	// Scale multiplies the pixels of a raster image, at the same printed size.
	Scale float64
	// DPI is the pixels to a printed inch, at scale 1.
	DPI float64
	// TrueColor keeps every colour in a PNG, which otherwise has a palette wherever that can't be seen.
	TrueColor bool
	// Fonts are tried before the built-in ones.
	Fonts []Font
	// NoInstalledFonts keeps hexfig from looking at the machine's fonts, even to word an error.
	NoInstalledFonts bool
	// Places says where each setting was written, by its key; "" is the source as a whole.
	Places map[string]mistake.Place
}

// Font is a TrueType or OpenType file or, if Family is set, a family that is installed on the machine.
type Font struct {
	Data   []byte
	Place  mistake.Place
	Family string
}

// New returns the defaults.
func New() Page { return Page{Theme: theme.Classic(), Scale: 1, DPI: 96} }

// PlaceOf returns the place of the first of some settings that was written, or else of the source.
func (p *Page) PlaceOf(keys ...string) mistake.Place {
	for _, key := range keys {
		if place, ok := p.Places[key]; ok {
			return place
		}
	}
	return p.Places[""]
}

// Check returns what is wrong with a page that was built in Go.
func (p *Page) Check() error {
	switch nowhere := p.PlaceOf(); {
	case p.Theme == nil:
		return nowhere.Errorf("the figure has no theme; start from New")
	case !(MinScale <= p.Scale && p.Scale <= MaxScale):
		return nowhere.Errorf("scale must be from %v to %v, not %v", MinScale, MaxScale, p.Scale)
	case !(MinDPI <= p.DPI && p.DPI <= MaxDPI):
		return nowhere.Errorf("dpi must be from %v to %v, not %v", MinDPI, MaxDPI, p.DPI)
	case p.Paper != Paper{}:
		if err := p.Paper.Check(p.DPI); err != nil {
			return p.PlaceOf("paper").Errorf("%v", err)
		}
	}
	return nil
}
