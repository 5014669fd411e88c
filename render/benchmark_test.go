package render_test

import (
	"fmt"
	"io"
	"math/rand/v2"
	"testing"

	"hexfig/model/hexmap"
	"hexfig/model/theme"
	"hexfig/render"
)

// clumps returns a square map, built in Go, whose terrains come in short runs.
func clumps(side int) *hexmap.Map {
	dice := rand.New(rand.NewPCG(1, 1))
	var rows hexmap.Rows
	for range side {
		line := []byte{'.'}
		for len(line) < side {
			line = append(line, [...]byte{line[len(line)-1], "~.T^C:"[dice.IntN(6)]}[dice.IntN(2)])
		}
		rows.Lines = append(rows.Lines, string(line))
	}
	m := hexmap.New()
	m.Width.Pixels, m.Layers = 40, []hexmap.Layer{{Rows: rows}}
	return m
}

func BenchmarkNaturalMap(b *testing.B) {
	for _, side := range []int{32, 100, 316} {
		b.Run(fmt.Sprintf("%d hexes", side*side), func(b *testing.B) {
			m := clumps(side)
			m.Theme, _ = theme.Named("atlas")
			for m.Natural = true; b.Loop(); {
				if err := render.Map(io.Discard, m, render.PNG, nil); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

func BenchmarkMap(b *testing.B) {
	for _, look := range []string{"classic", "atlas"} {
		for _, format := range []render.Format{render.PNG, render.SVG, render.PDF} {
			for _, side := range []int{32, 100, 316} {
				b.Run(fmt.Sprintf("%s/%s/%d hexes", look, format, side*side), func(b *testing.B) {
					m := clumps(side)
					m.Theme, _ = theme.Named(look)
					for b.Loop() {
						if err := render.Map(io.Discard, m, format, nil); err != nil {
							b.Fatal(err)
						}
					}
				})
			}
		}
	}
}
