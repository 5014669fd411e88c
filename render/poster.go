package render

import (
	"cmp"
	"fmt"
	"math"
	"strings"

	"hexfig/internal/board"
	"hexfig/internal/shape"
	"hexfig/model/page"
	"hexfig/render/internal/scene"
	"hexfig/render/internal/sheet"
)

// MaxPosterPages is the most pages that a poster is spread over, not counting its guide.
const MaxPosterPages = 1000

// poster returns the pages of the map's poster. They leave out the bleed, since their edges are cut by hand.
func (t *telling) poster() (*scene.Document, error) {
	whole := *t.still(t.Skipped)
	whole.Size, whole.Root = t.sheet.Size(), &scene.Group{
		At: shape.Pt(-whole.Bleed, -whole.Bleed), Clip: shape.Box{Max: whole.Size}.Grow(-whole.Bleed),
		Children: []scene.Node{whole.Root},
	}
	p, err := posterOf(t.Last(), whole.Size)
	if err != nil {
		return nil, err
	}
	return p.Document(&whole, sheet.Style{Setter: t.setter}), nil
}

// posterOf returns how a map's poster cuts up a sheet of some size.
func posterOf(b *board.Board, size shape.Point) (sheet.Poster, error) {
	p := sheet.Poster{Paper: sheet.SizeOf(b.Poster.Paper, b.DPI), Overlap: b.Poster.Overlap.Exact(b.DPI)}
	p.Border = page.PrintedMargin().Exact(b.DPI)
	millimetre := b.DPI / page.MillimetresPerInch
	pages := func(p sheet.Poster) float64 {
		if min(p.Window().X, p.Window().Y)-p.Overlap < 0.999*millimetre {
			return math.Inf(1)
		}
		columns, rows := p.Grid(size)
		return columns * rows
	}
	if pages(p) <= MaxPosterPages {
		return p, nil
	}
	trouble := fmt.Sprintf("the poster would have %.0f pages, past the limit of %d", pages(p), MaxPosterPages)
	if math.IsInf(pages(p), 1) {
		trouble = "the borders and the overlap leave nothing of the poster's pages"
	}
	var remedies []string
	for less := p; less.Overlap > 0 && remedies == nil; {
		widest := min(less.Overlap, p.Window().X, p.Window().Y) / millimetre
		less.Overlap = float64(max(0, math.Ceil(widest-1e-6)-1) * millimetre)
		if pages(less) <= MaxPosterPages {
			remedies = append(remedies, "lower the overlap to "+sheet.AtMost(less.Overlap, b.DPI, true))
		}
	}
	for _, name := range page.PaperNames() {
		larger := p
		paper, _ := page.NamedPaper(name)
		if larger.Paper = sheet.SizeOf(paper, b.DPI); pages(larger) <= MaxPosterPages {
			remedies = append(remedies, "print it on "+name)
			break
		}
	}
	if shrink := math.Sqrt(MaxPosterPages / pages(p)); shrink > 0 {
		for shrunk := size; pages(p) > MaxPosterPages; shrink *= 0.99 {
			size = shrunk.Mul(shrink)
		}
		remedy := "lower width to about " + sheet.AtMost(shrink*float64(b.Width.Pixels), b.DPI, b.Width.Inches != 0)
		if b.Paper != (page.Paper{}) {
			remedy = "lower paper to about " + sheet.AtMost(size.X, b.DPI, true) + " x " +
				sheet.AtMost(size.Y, b.DPI, true)
		}
		remedies = append(remedies, remedy)
	}
	return p, b.PlaceOf("poster").Errorf("%s; %s", trouble,
		cmp.Or(strings.Join(remedies, ", or "), "make the sheet smaller"))
}
