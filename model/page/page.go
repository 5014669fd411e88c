// Package page holds the settings that maps and puzzles share.
package page

import (
	"time"

	"hexfig/model/mistake"
	"hexfig/model/theme"
)

// The ranges of Scale and DPI.
const (
	MinScale, MaxScale = 0.01, 100
	MinDPI, MaxDPI     = 1, 100_000
)

// The limits of an animation.
const (
	MaxFramesPerMove = 1000
	MaxPace          = time.Minute
	MaxPlays         = 1 << 16
	// MaxColumns is for a storyboard.
	MaxColumns = 1000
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

// CheckPlayback returns what is wrong with the settings of an animation that was built in Go.
func (p *Page) CheckPlayback(framesPerMove int, pace time.Duration, plays, columns int) error {
	switch {
	case framesPerMove < 1 || framesPerMove > MaxFramesPerMove:
		return p.PlaceOf("frames-per-move").Errorf("frames-per-move must be from 1 to %d", MaxFramesPerMove)
	case pace <= 0 || pace > MaxPace:
		return p.PlaceOf("pace").Errorf("pace must be above 0 and at most %v", MaxPace)
	case plays < 0 || plays > MaxPlays:
		return p.PlaceOf("plays").Errorf("plays must be from 0 to %d", MaxPlays)
	case columns < 0 || columns > MaxColumns:
		return p.PlaceOf("storyboard").Errorf("a storyboard has from 1 to %d columns", MaxColumns)
	}
	return nil
}
