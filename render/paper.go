package render

import (
	"math"

	"hexfig/internal/board"
	"hexfig/internal/shape"
	"hexfig/model/hexmap"
	"hexfig/model/mistake"
	"hexfig/model/page"
	"hexfig/render/internal/mapkey"
	"hexfig/render/internal/maplayout"
	"hexfig/render/internal/sheet"
	"hexfig/render/internal/text"
)

// checkPlane refuses what can be told to be impossible before the long work.
func checkPlane(p maplayout.Plane) (err error) {
	const least = 8 // pixels for the figure
	size, onPaper := leastSize(p), p.Paper != page.Paper{}
	switch most := (min(size.X, size.Y) - least) / 2; {
	case min(p.Frame.Size().X, p.Frame.Size().Y) == 0:
		const advice = "add a row, or leave out trim"
		err = p.PlaceOf("trim").Errorf("trim leaves nothing of hexes that lie in one line; %s", advice)
	case onPaper && p.PageMargin() > most:
		err = p.PlaceOf("margin", "paper").Errorf("the margin leaves no room on this paper; it can be %s at most",
			sheet.AtMost(most, p.DPI, p.Paper.Printed()))
	case onPaper && !fits(sheet.ZoomToFill(p.Frame.Size(), p.Room()), p):
		err = tooWide(p)
	case p.Index == hexmap.FullIndex && len(p.Indexed()) > hexmap.MaxIndexed:
		err = p.PlaceOf("index").Errorf("the index would list %d hexes, past the limit of %d; "+
			"crop the map, or write the index as a table, with -o key.md", len(p.Indexed()), hexmap.MaxIndexed)
	}
	return err
}

// leastSize returns that of a map's page with no furniture.
func leastSize(p maplayout.Plane) shape.Point {
	if p.Paper != (page.Paper{}) {
		return sheet.SizeOf(p.Paper, p.DPI)
	}
	return sheet.Inside(p.Frame.Size(), -p.PageMargin())
}

// fits reports whether a map keeps its printed width, if it has one, where its paper has room for some zoom.
func fits(zoom float64, p maplayout.Plane) bool {
	return p.Width.Inches == 0 || zoom >= p.Zoom*(1-1e-9)
}

// fitPaper puts a map's sheet on its paper, if it has one, and gives it its bleed.
func fitPaper(s *sheet.Sheet, p maplayout.Plane) error {
	if p.Paper != (page.Paper{}) {
		if !fits(s.Zoom, p) {
			return tooWide(p)
		}
		s.Center(sheet.SizeOf(p.Paper, p.DPI), min(s.Zoom, p.Zoom))
	}
	return addBleed(s, p.Board)
}

func addBleed(s *sheet.Sheet, b *board.Board) error {
	s.Bleed = b.Bleed.Exact(b.DPI)
	if most := min(s.Size().X, s.Size().Y) / 2; s.Bleed > most {
		return b.PlaceOf("bleed").Errorf("the bleed is past half of the sheet's shorter side; it can be %s at most",
			sheet.AtMost(most, b.DPI, b.Bleed.Inches != 0))
	}
	return nil
}

// squeezed warns of an index that leaves the map and its lettering too little of the paper.
func squeezed(s *sheet.Sheet, l *maplayout.Layout) []*mistake.Mistake {
	if share := s.Zoom / l.Zoom; len(l.Entries) > 0 && s.Zoom > 0 && share < mapkey.LeastShare {
		return []*mistake.Mistake{l.PlaceOf("index", "paper").Errorf("the index shrinks the map to %.0f%% of what the "+
			"paper has room for; choose a larger paper, or set index: false and write it with -o key.md", 100*share)}
	}
	return nil
}

// tooWide names the largest printed width at which a map fits its paper. Furniture and labels don't shrink in step
// with the hexes, so guesses are laid out, from the most that the hexes alone allow downward.
func tooWide(p maplayout.Plane) error {
	const (
		tenthsPerInch = 10 * page.MillimetresPerInch // widths are in tenths of a millimetre
		remedies      = "a larger paper, or leave out paper and spread the map over several pages with poster"
		guesses       = 12
	)
	place := p.PlaceOf("width")
	bound := math.Floor(p.Width.Inches * tenthsPerInch * sheet.ZoomToFill(p.Frame.Size(), p.Room()) / p.Zoom)
	if isSlowToLay(p.Board) {
		return place.Errorf("the map doesn't fit this paper; its hexes alone allow a width of %vmm at most. "+
			"Use less, %s", bound/10, remedies)
	}
	fitting, failing := 0.0, math.Ceil(1.02*bound)+1 // rounding to pixels moves the bound a little
	for i, guess := 0, bound; i < guesses && failing-fitting > 1; i++ {
		guess = max(fitting+1, min(guess, failing-1))
		b := p.WithWidth(page.Length{Inches: guess / 10 / page.MillimetresPerInch})
		if b.Width.Pixels < hexmap.MinWidth {
			break
		}
		tried, setter := maplayout.Place(b), text.NewSetter(&b.Page)
		layout := maplayout.ArrangeAll(tried, []*board.Board{b}, setter)[0]
		zoom := mapkey.Furnish([]mapkey.Step{{Layout: layout}}, setter).Sheet.Zoom
		if fits(zoom, tried) {
			fitting, guess = guess, math.Ceil((guess+failing)/2)
		} else {
			failing, guess = guess, math.Floor(guess*max(0.8, zoom/tried.Zoom))
		}
	}
	if fitting == 0 {
		return place.Errorf("the map doesn't fit this paper beside its furniture and marks; "+
			"use less of those, give width in pixels so that all of it is scaled, choose %s", remedies)
	}
	return place.Errorf("the map doesn't fit this paper at this width; the largest width that does is %vmm. "+
		"Use that, %s", fitting/10, remedies)
}

// isSlowToLay reports whether laying a board out several times would keep someone waiting for an error.
func isSlowToLay(b *board.Board) bool {
	const hexes, names = 20_000, 400
	return len(b.Hexes) > hexes || len(b.Indexed())+len(b.Tracks)+len(b.Zones) > names
}
