package board

import (
	"image/color"
	"math"
)

// lab is a colour in Björn Ottosson's Oklab, where equal steps look equal. It is
// worked out here because math.Pow and math.Cbrt differ from one CPU to the next.
type lab struct{ l, a, b float64 }

func labOf(c color.NRGBA) lab {
	rgb := [3]float64{linear(c.R), linear(c.G), linear(c.B)}
	lms := [3]float64{
		root(weigh(rgb, 0.4122214708, 0.5363325363, 0.0514459929), 3),
		root(weigh(rgb, 0.2119034982, 0.6806995451, 0.1073969566), 3),
		root(weigh(rgb, 0.0883024619, 0.2817188376, 0.6299787005), 3),
	}
	return lab{
		weigh(lms, 0.2104542553, 0.7936177850, -0.0040720468),
		weigh(lms, 1.9779984951, -2.4285922050, 0.4505937099),
		weigh(lms, 0.0259040371, 0.7827717662, -0.8086757660),
	}
}

func (c lab) color(alpha uint8) color.NRGBA {
	v := [3]float64{c.l, c.a, c.b}
	lms := [3]float64{
		power(weigh(v, 1, 0.3963377774, 0.2158037573), 3),
		power(weigh(v, 1, -0.1055613458, -0.0638541728), 3),
		power(weigh(v, 1, -0.0894841775, -1.2914855480), 3),
	}
	return color.NRGBA{
		encoded(weigh(lms, 4.0767416621, -3.3077115913, 0.2309699292)),
		encoded(weigh(lms, -1.2684380046, 2.6097574011, -0.3413193965)),
		encoded(weigh(lms, -0.0041960863, -0.7034186147, 1.7076147010)),
		alpha,
	}
}

func weigh(v [3]float64, x, y, z float64) float64 {
	return float64(v[0]*x) + float64(v[1]*y) + float64(v[2]*z)
}

func between(from, to, t float64) float64 { return from + float64((to-from)*t) }

// linear undoes the curve of sRGB, and encoded applies it.
func linear(channel uint8) float64 {
	v := float64(channel) / 0xff
	if v <= 0.04045 {
		return v / 12.92
	}
	return power(root((v+0.055)/1.055, 5), 12)
}

func encoded(v float64) uint8 {
	if v = max(0, min(v, 1)); v <= 0.0031308 {
		v *= 12.92
	} else {
		v = float64(1.055*power(root(math.Sqrt(math.Sqrt(v)), 3), 5)) - 0.055
	}
	return uint8(math.Round(v * 0xff))
}

func power(x float64, n int) float64 {
	product := 1.0
	for range n {
		product *= x
	}
	return product
}

// root returns the nth root of an x from 0 to 1, by Newton's method.
func root(x float64, n int) float64 {
	if x == 0 {
		return 0
	}
	for guess := 1.0; ; {
		better := (float64(float64(n-1)*guess) + x/power(guess, n-1)) / float64(n)
		if better >= guess {
			return guess
		}
		guess = better
	}
}

// isWithin returns a test for the colours that are nearer to this one than some distance.
func (c lab) isWithin(distance float64) func(lab) bool {
	return func(other lab) bool {
		l, a, b := c.l-other.l, c.a-other.a, c.b-other.b
		return weigh([3]float64{l, a, b}, l, a, b) < distance*distance
	}
}
