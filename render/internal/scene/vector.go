package scene

import (
	"image/color"
	"iter"
	"math"
	"strconv"

	"hexfig/internal/shape"
)

// Precision is how many steps a vector format rounds a unit to: a power of ten.
type Precision int

const (
	// SheetPrecision is a hundredth of a pixel.
	SheetPrecision Precision = 100
	// FinePrecision is for factors, whose errors are multiplied.
	FinePrecision Precision = 1e7
)

// PrecisionFor gives about four significant digits to a thing of the given size.
func PrecisionFor(size float64) Precision {
	p := Precision(1)
	for size*float64(p) < 1000 && p < FinePrecision {
		p *= 10
	}
	return p
}

// Steps rounds a number.
func (p Precision) Steps(v float64) int { return int(math.Round(v * float64(p))) }

// Append writes a rounded number as a plain decimal.
func (p Precision) Append(to []byte, steps int) []byte {
	if steps < 0 {
		to, steps = append(to, '-'), -steps
	}
	var digits [24]byte // filled from the end
	first := len(digits)
	for ; p > 1; p, steps = p/10, steps/10 {
		if steps%10 > 0 || first < len(digits) {
			first--
			digits[first] = byte('0' + steps%10)
		}
	}
	if first < len(digits) {
		first--
		digits[first] = '.'
	}
	return append(strconv.AppendInt(to, int64(steps), 10), digits[first:]...)
}

// Format rounds and writes a number.
func (p Precision) Format(v float64) string { return string(p.Append(nil, p.Steps(v))) }

// Definition is a symbol as a vector format stores it. Those formats hand down
// a colour but not its alpha, so each alpha needs a definition of its own.
type Definition struct {
	Symbol *shape.Symbol
	alpha  uint8
}

// Definition returns what the use is a copy of.
func (u Use) Definition() Definition { return Definition{u.Symbol, u.Color.A} }

// Precision suits the symbol's coordinates.
func (d Definition) Precision() Precision {
	size := d.Symbol.Bounds().Size()
	return PrecisionFor(max(size.X, size.Y))
}

// Shapes yields the symbol's shapes with their final alphas.
func (d Definition) Shapes() iter.Seq[shape.Shape] {
	return func(yield func(shape.Shape) bool) {
		for _, s := range d.Symbol.Shapes {
			for _, paint := range []*shape.Paint{&s.Fill, &s.Stroke.Paint} {
				paint.Color.A = paint.Resolve(color.NRGBA{A: d.alpha}).A
			}
			if !yield(s) {
				return
			}
		}
	}
}
