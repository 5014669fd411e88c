package mapkey

import (
	"math"
	"slices"

	"hexfig/internal/shape"
	"hexfig/render/internal/sheet"
	"hexfig/render/internal/text"
)

const barHeight = 0.95 // ems

// smoothBar returns the colours of a scale that has no classes, with its figures.
func (f furnisher) smoothBar(mapWidth float64) (b sheet.Block) {
	bar := f.ColorBar
	width, height := math.Round(max(9*f.Em, min(mapWidth/2, 24*f.Em))), math.Round(barHeight*f.Em)
	colors := bar.Colors
	if bar.Min == bar.Max {
		width, colors = 3*height, colors[len(colors)/2:][:1]
	}
	edge := func(i int) float64 { return math.Round(width * float64(i) / float64(len(colors))) }
	for i, c := range colors {
		right := edge(i + 1)
		if right == edge(i) {
			continue
		}
		if c.A == 0xff && colors[len(colors)-1].A == 0xff {
			right = min(right+1, width) // under the next, so that no seam shows at any zoom
		}
		b.Fill(edge(i), 0, right, height, c)
	}
	f.outline(&b, width, height)
	f.drawTicks(&b, width, height)
	return b
}

// drawTicks marks both ends of the bar, any centre, and the round values between them that there is room for.
func (f furnisher) drawTicks(b *sheet.Block, width, height float64) {
	bar, size := f.ColorBar, float64(smallPrint*f.Em)
	var taken []shape.Box
	var widest float64 // about a centre, all take this room, so that the ticks on its two sides match
	tick := func(x float64, line text.Line) {
		half := float64((max(line.Width, widest) + 0.6) * size / 2)
		room := shape.Box{Min: shape.Pt(x-half, 0), Max: shape.Pt(x+half, 1)}
		if !slices.ContainsFunc(taken, room.Overlaps) {
			taken = append(taken, room)
			left := math.Round(x / width * (width - f.rule()))
			b.Fill(left, height, left+f.rule(), height+float64(0.3*size), f.Ink)
			b.Write(f.Lettering(size, 0.5), shape.Pt(x, height+float64(1.25*size)), line)
		}
	}
	if bar.Min == bar.Max {
		tick(width/2, f.valueLine("", bar.Min, 6))
		return
	}
	digits := 4
	for digits < 17 && text.Number(bar.Min, digits-2) == text.Number(bar.Max, digits-2) {
		digits++
	}
	low, high := f.valueLine(onlyIf(bar.Below, "≤"), bar.Min, digits),
		f.valueLine(onlyIf(bar.Above, "≥"), bar.Max, digits)
	if f.Shade.Center != nil {
		widest = max(low.Width, high.Width)
	}
	tick(0, low)
	tick(width, high)
	values := roundValues(bar.Min, bar.Max, width/((max(low.Width, high.Width, 2)+1.5)*size))
	if center := f.Shade.Center; center != nil && bar.Min < *center && *center < bar.Max {
		values = slices.Insert(values, 0, *center)
	}
	for _, v := range values {
		tick(float64(width*((v-bar.Min)/(bar.Max-bar.Min))), f.valueLine("", v, digits+2))
	}
}

func onlyIf(condition bool, s string) string {
	if condition {
		return s
	}
	return ""
}

func (f furnisher) valueLine(prefix string, v float64, digits int) text.Line {
	return f.Set(prefix+f.Figure(v, digits), f.Regular, f.PlaceOf("shade")).Line()
}

// roundValues returns the multiples, between two numbers, of the least step
// of 1, 2 or 5 times a power of ten that makes no more than so many parts.
func roundValues(low, high, parts float64) (values []float64) {
	least := (high - low) / parts
	for power := -300; power <= 300; power++ {
		for _, factor := range [...]float64{1, 2, 5} {
			if step := float64(factor * math.Pow10(power)); step >= least {
				for i := range int(parts) + 1 {
					if v := float64((math.Floor(low/step) + float64(i+1)) * step); low < v && v < high {
						values = append(values, v)
					}
				}
				return values
			}
		}
	}
	return nil
}
