package gif

import (
	"image/color"
	"testing"

	"hexfig/render/internal/raster"
)

func TestAmongAMillionColoursALateOneThatIsWideStaysExact(t *testing.T) {
	const count, weightOfLate = 1 << 20, 5000
	var all poll
	for i := range count {
		all.add(raster.Premultiply(color.NRGBA{uint8(i >> 14), uint8(i >> 7 & 127), uint8(i & 127), 0xff}), 1)
	}
	late := raster.Premultiply(color.NRGBA{250, 201, 33, 0xff})
	all.add(late, weightOfLate)
	weight := all.passed
	for _, s := range all.Samples {
		weight += s.Weight
	}
	if len(all.Samples) > count/3 || weight != count+weightOfLate {
		t.Errorf("%d colours of weight %d were kept, of %d", len(all.Samples), weight, count)
	}
	p := paletteOf(&all.Census, color.NRGBA{}).busiestFirst(nil)
	if got := p.colors[p.index(late)]; got != late {
		t.Errorf("%v became %v", late.Color(), got.Color())
	}
}
