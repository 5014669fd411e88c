package tower

import (
	"image/color"
	"math"
	"testing"

	"hexfig/internal/shape"
	"hexfig/model/page"
	"hexfig/model/theme"
	"hexfig/render/internal/text"
)

// The numbers on discs are large and bold, for which WCAG asks 3 to 1. They are art, which no test of text sees.
func TestNumbersOnDiscsHaveContrastInEveryTheme(t *testing.T) {
	luminance := func(c color.NRGBA) float64 {
		linear := func(v uint8) float64 {
			if v <= 10 {
				return float64(v) / 255 / 12.92
			}
			return math.Pow((float64(v)/255+0.055)/1.055, 2.4)
		}
		return 0.2126*linear(c.R) + 0.7152*linear(c.G) + 0.0722*linear(c.B) + 0.05
	}
	for _, name := range theme.Names() {
		p := page.New()
		p.Theme, _ = theme.Named(name)
		look := newStyle(&p)
		number := inscription{[]text.Line{look.Figures("1", look.Bold)}, 20}
		for i, body := range p.Theme.Tower.Discs {
			shapes := newDyes(p.Theme.Tower, look).draw(i+1, shape.Box{Max: shape.Pt(90, 30)}, number).Shapes
			a, b := luminance(shapes[len(shapes)-1].Fill.Color), luminance(body)
			if ratio := max(a, b) / min(a, b); ratio < 3 {
				t.Errorf("%s: the number of disc %d has a contrast of %.2f", name, i+1, ratio)
			}
		}
	}
}
