package main

import (
	"fmt"
	"image/color"
	"strings"
)

// timeThings grows the number of each kind of thing: with the map, and then on a map that stays as it is.
func timeThings() {
	timeThing("labels", 10, entries("hexes", func(w *world, i int) string {
		return fmt.Sprintf("{at: %s, label: %s}", w.scattered(i), w.name())
	}))
	timeThing("roads", 10, paths("{kind: road, through: [%s, %s]}"))
	timeThing("named roads", 10, paths("{kind: road, through: [%s, %s], label: Old Road}"))
	timeThing("rivers", 10, paths(riverForm))
	timeThing("routes", 10, paths("{kind: route, from: %s, to: %s}"))
	timeThing("regions", 10, entries("regions", func(w *world, i int) string {
		return fmt.Sprintf("{name: Shire %d, area: {around: %s, radius: 3}}", i, w.anywhere())
	}))
	timeThing("marks", 100, entries("marks", func(w *world, i int) string {
		forms := [...]string{"{line: [%s, %s], heads: end}", "{at: %[1]s, text: Ford}", "{at: %[1]s, piece: disc}"}
		from := w.dice.IntN(len(w.terrains))
		return fmt.Sprintf(forms[i%len(forms)], w.at(from), w.at(from+w.columns))
	}))
	timeThing("computed areas", 10, entries("hexes", func(w *world, i int) string {
		forms := [...]string{"{reach: %s, cost: 6}", "{sight: %s, radius: 6}", "{of: %s, grow: 3}"}
		return fmt.Sprintf("{area: "+forms[i%len(forms)]+", color: tan}", w.anywhere())
	}))
	timeThing("stacked tiles", 10, func(w *world, n int) string {
		w.writeTile("stacked.png", color.NRGBA{200, 120, 80, 255})
		return entries("hexes", func(w *world, i int) string {
			return fmt.Sprintf("{at: %s, tiles: [{file: stacked.png, turn: %d}]}", w.scattered(i), i%6*60)
		})(w, n)
	})
	timeCrowd("rivers on natural land", 10, func(w *world, n int) string {
		return natural(w) + paths(riverForm)(w, n)
	})
	timeCrowd("regions of the whole map", 3, entries("regions", func(_ *world, i int) string {
		return fmt.Sprintf("{name: Realm %d, area: all}", i)
	}))
	timeCrowd("categories", 1, func(w *world, n int) string {
		return "legend: true\n" + entries("hexes", func(w *world, i int) string {
			return fmt.Sprintf("{at: %s, category: Party %d}", w.at(i), i%n)
		})(w, len(w.terrains))
	})
	timeCrowd("kinds of tile", 7, entries("hexes", func(w *world, i int) string {
		w.writeTile(fmt.Sprintf("kind%d.png", i), color.NRGBA{uint8(i), uint8(i * 7), 180, 255})
		return fmt.Sprintf("{at: %s, tiles: [kind%d.png]}", w.at(i), i)
	}))
	timeSource("reaches of radius 100", "png", func(factor int) string {
		return "width: 4\nhexes:\n  - area: {around: [0, 0], radius: 150}\n" + lines(4*factor, func(i int) string {
			return fmt.Sprintf("  - {area: {reach: [%d, %d], cost: 100}, color: tan}", i%20, i/20)
		})
	})
}

// things writes the YAML for n things of some kind.
type things func(w *world, n int) string

func entries(key string, entry func(w *world, i int) string) things {
	return func(w *world, n int) string {
		return key + ":\n" + lines(n, func(i int) string { return "  - " + entry(w, i) })
	}
}

func paths(form string) things {
	return func(w *world, n int) string { return w.paths(n, 12, form) }
}

// timeThing prints two rows for a kind of thing, of which a usual map has some number.
func timeThing(name string, usual int, some things) {
	timeMap(name+" with the map", "png", func(w *world) string { return some(w, usual*len(w.terrains)/1000) })
	timeCrowd(name, usual, some)
}

// timeCrowd puts ever more things on a usual map.
func timeCrowd(name string, usual int, some things) {
	timeSource(name+" in a crowd", "png", func(factor int) string {
		w := usualWorld(1)
		return atlas(w) + w.picture() + some(w, usual*factor)
	})
}

func timeSteps() {
	for _, format := range []string{"gif", "svg"} {
		timeSource("10 written steps, "+strings.ToUpper(format), format, func(factor int) string {
			w := usualWorld(1)
			return w.picture() + w.journey(10*factor)
		})
	}
	for _, thing := range [][2]string{
		{"mark", "marks: [{at: %s, text: D%d}]"},
		{"label", "hexes: [{at: %s, label: D%d}]"},
		{"piece", "marks: [{at: %s, piece: square, text: %d}]"},
		{"region", "regions: [{area: {around: %s, radius: 0}, name: R%d}]"},
	} {
		timeSource("10 written steps that each leave a "+thing[0]+", GIF", "gif", func(factor int) string {
			w := usualWorld(1)
			step := func(i int) string { return "  - " + fmt.Sprintf(thing[1], w.at(i), i) }
			return w.picture() + "steps:\n" + lines(10*factor, step)
		})
	}
	for _, thing := range [][2]string{
		{"a region", "regions: [{area: {around: %[1]s, radius: 2}}]"},
		{"a named region", "regions: [{area: {around: %[1]s, radius: 2}, name: R%[3]d}]"},
		{"an arrow", "marks: [{line: [%[1]s, %[2]s], heads: end}]"},
		{"a named road", "paths: [{kind: road, through: [%[1]s, %[2]s], label: R%[3]d}]"},
		{"a river", "paths: [{kind: river, through: [%[1]s, %[2]s]}]"},
		{"a route", "paths: [{kind: route, through: [%[1]s, %[2]s]}]"},
		{"a piece", "marks: [{at: %[1]s, piece: square, text: %[3]d}]"},
	} {
		piling := func(factor int) string {
			w := usualWorld(1)
			return w.picture() + "steps:\n" + lines(10*factor, func(i int) string {
				way := 6 * w.columns
				from := w.dice.IntN(len(w.terrains) - way)
				return "  - " + fmt.Sprintf(thing[1], w.at(from), w.at(from+way), i)
			})
		}
		timeSource("10 written steps that each pile on "+thing[0]+", GIF", "gif", piling)
		timeSource("10 written steps that each pile on "+thing[0]+", SVG", "svg", piling)
	}
	timeSource("the steps of a search over 100 hexes, GIF", "gif", func(factor int) string {
		side := map[int]int{1: 10, 10: 32, 100: 100}[factor]
		w := newWorld(side, side, 20, 1)
		const form = "steps: [{search: {from: [0, 0], to: %s, by: dijkstra}}]"
		return w.picture() + fmt.Sprintf(form, w.at(side*side-1))
	})
}
