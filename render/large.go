package render

import (
	"io"

	"hexfig/internal/board"
	"hexfig/model/mistake"
	"hexfig/render/internal/scene"
	"hexfig/render/internal/svg"
)

// The limits of a natural map, for the hexes that are shown and not in fog: in one picture, and in all written steps.
const MaxNaturalHexes, MaxNaturalStepHexes = 150_000, 2_000_000

// checkNatural refuses natural land whose curves would fill the memory.
func checkNatural(boards []*board.Board) error {
	total := 0
	for _, b := range boards {
		if !b.Natural {
			return nil
		}
		shown := 0
		for _, h := range b.Hexes {
			if !h.Fog {
				shown++
			}
		}
		if total += shown; shown > MaxNaturalHexes {
			return b.PlaceOf("natural").Errorf("this natural map shows %d hexes, past the limit of %d; "+
				"crop it, or leave out natural", shown, MaxNaturalHexes)
		} else if total > MaxNaturalStepHexes {
			return b.PlaceOf("natural").Errorf("the steps of this natural map show more than the limit of %d hexes "+
				"between them; crop it, use fewer steps, or leave out natural", MaxNaturalStepHexes)
		}
	}
	return nil
}

// writeSVG writes a page, with a warning if it is too large for some viewers.
func writeSVG(w io.Writer, f figure, page *scene.Page, options *Options) error {
	return svg.EncodeAndWarn(w, page, func(reason string) {
		options.warn([]*mistake.Mistake{f.PlaceOf().Errorf("some programs, such as rsvg-convert, won't open this SVG: "+
			"%s; crop it, or write a PDF or a PNG", reason)})
	})
}
