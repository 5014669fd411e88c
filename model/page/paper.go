package page

import (
	"errors"
	"fmt"
	"math"
	"strings"
)

// MillimetresPerInch is exact.
const MillimetresPerInch = 25.4

// Length is some pixels or, if Inches is set, a printed length.
type Length struct {
	Pixels int
	Inches float64
}

// At returns the length in whole pixels, and the resolution at which those
// print at exactly the length asked for.
func (l Length) At(dpi float64) (pixels int, exactDPI float64) {
	if l.Inches == 0 {
		return l.Pixels, dpi
	}
	rounded := math.Round(min(l.Inches*dpi, math.MaxInt32))
	return int(rounded), rounded / l.Inches
}

// Exact returns the length in pixels, not rounded.
func (l Length) Exact(dpi float64) float64 {
	if l.Inches == 0 {
		return float64(l.Pixels)
	}
	return float64(l.Inches * dpi)
}

// PrintedMargin returns the usual margin on printed paper, which is also the border of a poster's pages.
func PrintedMargin() Length { return Length{Inches: 10 / MillimetresPerInch} }

// Paper is the size of a whole image. Both sides are printed lengths, or both are pixels. The zero Paper is none.
type Paper struct{ Width, Height Length }

// The range of a paper's sides, in pixels at its figure's DPI.
const MinPaper, MaxPaper = 16, 1_000_000

// Printed reports whether the paper has a size in inches.
func (p Paper) Printed() bool { return p.Width.Inches != 0 }

// Landscape returns the paper with its longer side across.
func (p Paper) Landscape() Paper {
	if p.Width.Exact(1) < p.Height.Exact(1) {
		return Paper{p.Height, p.Width}
	}
	return p
}

// papers is the named sizes, in millimetres and from the smallest up.
var papers = [...]struct {
	name          string
	width, height float64
}{
	{"A6", 105, 148}, {"A5", 148, 210}, {"letter", 215.9, 279.4}, {"A4", 210, 297}, {"legal", 215.9, 355.6},
	{"tabloid", 279.4, 431.8}, {"A3", 297, 420}, {"A2", 420, 594}, {"A1", 594, 841}, {"A0", 841, 1189},
}

// PaperNames returns the names that [NamedPaper] knows, from the smallest up.
func PaperNames() (names []string) {
	for _, p := range papers {
		names = append(names, p.name)
	}
	return names
}

// NamedPaper returns a size such as A4 or letter, upright.
func NamedPaper(name string) (Paper, error) {
	for _, p := range papers {
		if strings.EqualFold(p.name, name) {
			width, height := p.width/MillimetresPerInch, p.height/MillimetresPerInch
			return Paper{Length{Inches: width}, Length{Inches: height}}, nil
		}
	}
	return Paper{}, fmt.Errorf("unknown paper %.40q; use one of %s, or a size such as 176x250mm",
		name, strings.Join(PaperNames(), ", "))
}

// Check returns what is wrong with a paper at some resolution.
func (p Paper) Check(dpi float64) error {
	if p.Printed() != (p.Height.Inches != 0) {
		return errors.New("a paper's sides are both pixels, or both printed lengths")
	}
	for _, side := range [...]Length{p.Width, p.Height} {
		if pixels := side.Exact(dpi); !(MinPaper <= pixels && pixels <= MaxPaper) {
			return fmt.Errorf("each side of the paper must be from %d to %d pixels at this dpi, not %.0f",
				MinPaper, MaxPaper, pixels)
		}
	}
	return nil
}
