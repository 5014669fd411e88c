package render

import (
	"math"

	"hexfig/internal/board"
	"hexfig/internal/shape"
	"hexfig/model/hexmap"
	"hexfig/model/page"
	"hexfig/render/internal/mapkey"
	"hexfig/render/internal/maplayout"
	"hexfig/render/internal/sheet"
	"hexfig/render/internal/text"
)

// fitPaper puts a map's sheet on its paper, if it has one, and gives it its bleed.
func fitPaper(s *sheet.Sheet, b *board.Board) error {
	if b.Paper != (page.Paper{}) {
		if b.Width.Inches != 0 && s.Zoom < 1 {
			return tooWide(b, s.Zoom)
		} else if b.Width.Inches != 0 {
			s.Zoom = 1
		}
		s.Center(sheet.SizeOf(b.Paper, b.DPI), s.Zoom)
	}
	s.Bleed = b.Bleed.Exact(b.DPI)
	if most := min(s.Size().X, s.Size().Y) / 2; s.Bleed > most {
		return b.PlaceOf("bleed").Errorf("the bleed is past half of the sheet's shorter side; it can be %s at most",
			sheet.AtMost(most, b.DPI, b.Bleed.Inches != 0))
	}
	return nil
}

// checkPlane refuses what can be told to be impossible before the long work. check is asked about the least size.
func checkPlane(p maplayout.Plane, check func(size shape.Point) error) error {
	const least = 8 // pixels for the figure
	size := sheet.Inside(p.Frame.Size(), -p.PageMargin())
	if p.Paper != (page.Paper{}) {
		size = sheet.SizeOf(p.Paper, p.DPI)
	}
	switch most := (min(size.X, size.Y) - least) / 2; {
	case min(p.Frame.Size().X, p.Frame.Size().Y) == 0:
		return p.PlaceOf("trim").Errorf("trim leaves nothing of hexes that lie in one line; " +
			"add a row, or leave out trim")
	case p.Paper != (page.Paper{}) && p.PageMargin() > most:
		return p.PlaceOf("margin", "paper").Errorf("the margin leaves no room on this paper; it can be %s at most",
			sheet.AtMost(most, p.DPI, p.Paper.Printed()))
	case p.Index == hexmap.FullIndex && len(p.Indexed()) > hexmap.MaxIndexed:
		return p.PlaceOf("index").Errorf("the index would list %d hexes, past the limit of %d; "+
			"crop the map, or write the index as a table, with -o key.md", len(p.Indexed()), hexmap.MaxIndexed)
	}
	if p.Poster != nil {
		if _, err := posterOf(p.Board, size); err != nil {
			return err
		}
	}
	return check(size)
}

// tooWide names the largest printed width at which a map fits its paper. Furniture and labels don't shrink in
// step with the hexes, so each guess is laid out. zoom is what the map would have to shrink to.
func tooWide(b *board.Board, zoom float64) error {
	const tenthsPerInch, guesses = 10 * page.MillimetresPerInch, 12
	fits, fails := 0.0, math.Ceil(b.Width.Inches*tenthsPerInch) // in tenths of a millimetre
	guess := math.Floor(b.Width.Inches * tenthsPerInch * zoom)
	for i := 0; i < guesses && fails-fits > 1; i++ {
		guess = max(fits+1, min(guess, fails-1))
		narrower := b.WithWidth(page.Length{Inches: guess / 10 / page.MillimetresPerInch})
		if narrower.Width.Pixels < hexmap.MinWidth {
			break
		}
		setter := text.NewSetter(&b.Page)
		if zoom = mapkey.Furnish(maplayout.Lay(maplayout.Place(narrower), setter), setter).Zoom; zoom >= 1 {
			fits = guess
		} else {
			fails = guess
		}
		guess = math.Floor(guess * zoom)
	}
	const poster = "or leave out paper and spread the map over several pages with poster"
	if fits == 0 {
		return b.PlaceOf("width").Errorf("the map doesn't fit this paper at any printed width; "+
			"choose a larger paper, %s", poster)
	}
	return b.PlaceOf("width").Errorf("the map doesn't fit this paper; the largest width that does is %vmm. "+
		"Use that or a larger paper, %s", fits/10, poster)
}
