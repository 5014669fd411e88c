package main

import (
	"fmt"
	"math"
	"strings"
)

// usualWorld has about factor times 1,000 hexes.
func usualWorld(factor int) *world {
	side := int(math.Round(math.Sqrt(float64(1000 * factor))))
	return newWorld(side, side, 40, 1)
}

// part writes some of a world's YAML.
type part func(*world) string

func fixed(yaml string) part { return func(*world) string { return yaml + "\n" } }

var atlas, natural = fixed("theme: atlas"), fixed("natural: true")

func villages(w *world) string { return w.villages(10) }

// timeMap draws a usual world with more YAML.
func timeMap(name, format string, more ...part) {
	timeSource(name, format, func(factor int) string {
		w := usualWorld(factor)
		yaml := w.picture()
		for _, part := range more {
			yaml += part(w)
		}
		return yaml
	})
}

// timeMaps grows each kind of map, in each format.
func timeMaps() {
	for _, format := range []string{"png", "svg", "pdf"} {
		as := ", " + strings.ToUpper(format)
		timeMap("bare"+as, format)
		timeMap("atlas with labels"+as, format, atlas, villages)
		timeMap("natural atlas"+as, format, atlas, natural)
		timeMap("tiles"+as, format, (*world).tiles)
		timeSource("data"+as, format, func(factor int) string { return usualWorld(factor).data() })
	}
	timeSource("data by id", "png", func(factor int) string { return usualWorld(factor).dataByID() })
	timeSource("listed hexes", "png", func(factor int) string { return usualWorld(factor).listed() })
	timeMap("flat tops", "png", fixed("orientation: flat"))
	timeMap("scale 2", "png", fixed("scale: 2"))
	timeMap("transparent, no grid", "png", fixed("background: transparent\ngrid: none"))
	timeMap("numbers", "png", fixed("numbers: true"))
	timeMap("tooltips, HTML", "html", villages)
	timeMap("fog", "png", atlas,
		func(w *world) string { return fmt.Sprintf("revealed: {around: [0, 0], radius: %d}", w.columns/2) })
	timeMap("a crop of 100 hexes", "png", atlas, fixed("crop: {from: [9, 9], to: [18, 18]}"))
	timeMap("labels on A4, PDF", "pdf", atlas, fixed("paper: A4\nlegend: true"), villages)
	timeMap("a label in every hex on A4, PDF", "pdf", fixed("paper: A4"),
		func(w *world) string { return w.villages(1) })
	timeMap("poster pages, PDF", "pdf", atlas, fixed("poster: A4"), villages)
	timeMap("index entries", "png", fixed("index: true"), villages)
	timeMap("a key of labels, CSV", "csv", func(w *world) string { return w.villages(1) })
	timeMap("the cost of every hex, printed", "png", fixed("values: true\nhexes: [{area: all, value: {cost: [5, 5]}}]"))
	timeMap("a sight from the middle", "png", func(w *world) string {
		return fmt.Sprintf("revealed: {sight: [%d, %[1]d], radius: %[1]d}", w.columns/2)
	})
	timeSource("sparse map", "png", func(factor int) string {
		w := usualWorld(factor)
		return w.head() + "hexes:\n" + lines(10*factor, func(i int) string { return "  - at: " + w.scattered(i) })
	})
	timeFeature("check", func(factor int) string {
		write("map.yaml", usualWorld(factor).picture())
		hexfig.with("render", "map.yaml").run()
		return "check map.yaml"
	})
}

func timeImport(name, file string, text func(*world) string) {
	timeFeature("import "+name, func(factor int) string {
		write(file, text(usualWorld(factor)))
		return "import " + file + " -o " + results + "/x.yaml"
	})
}

func timeImports() {
	each := func(w *world, line func(column, row, i int) string) string {
		return lines(len(w.terrains), func(i int) string { return line(i%w.columns, i/w.columns, i) })
	}
	timeImport("board", "map.hex", func(w *world) string {
		return each(w, func(a, b, i int) string { return fmt.Sprintf("%v<%d,%d,%d>", w.terrains[i], a, b, a-b) })
	})
	timeImport("HexJSON", "map.hexjson", func(w *world) string {
		const form = `"h%d": {"q": %d, "r": %d, "n": "Ward %[1]d"},`
		hexes := each(w, func(q, r, i int) string { return fmt.Sprintf(form, i, q, r) })
		return `{"layout": "odd-r", "hexes": {` + strings.TrimSuffix(hexes, ",\n") + "}}"
	})
	timeImport("Text Mapper", "map.txt", func(w *world) string {
		return each(w, func(x, y, i int) string {
			return fmt.Sprintf("%02d.%02d %s", x, y, [...]string{"sea", "forest", "hill"}[w.terrains[i]%3])
		})
	})
	timeImport("Tiled", "map.tmx", (*world).tmx)
}

// timePuzzle shows or prints factor times some moves of a puzzle.
func timePuzzle(name string, moves int, args string) {
	timeFeature(fmt.Sprintf("%s, %d moves", name, moves), func(factor int) string {
		return fmt.Sprintf("hanoi --range 1-%d %s", factor*moves, strings.ReplaceAll(args, "-o ", "-o "+results+"/"))
	})
}

func timePuzzles() {
	timePuzzle("GIF", 30, "12 -o x.gif")
	timePuzzle("transparent GIF", 30, "12 --background transparent -o x.gif")
	timePuzzle("GIF with the stack", 30, "12 --stack -o x.gif")
	timePuzzle("APNG", 30, "12 -o x.apng")
	timePuzzle("animated SVG", 30, "12 -o x.svg")
	timePuzzle("PDF slides", 30, "12 -o x.pdf")
	timePuzzle("storyboard", 15, "12 -o x.png")
	timePuzzle("PNG frames", 3, "12 -o %04d.png")
	timePuzzle("printing, recursive", 100_000, "30")
	timePuzzle("printing JSON, iterative", 100_000, "30 --solver iterative --format json")
	timePuzzle("printing, any position", 100_000, "30 --from "+strings.Repeat("CBA", 10))
	timePuzzle("printing, cyclic", 100_000, "30 --rule cyclic")
	timePuzzle("printing, adjacent", 100_000, "30 --rule adjacent")
	timePuzzle("printing, four pegs", 100, "64 --pegs 4")
	timeFeature("exact search, 4^8 to 4^11 states", func(factor int) string {
		discs := map[int]string{1: "8", 10: "10", 100: "11"}[factor]
		return "hanoi " + discs + " --pegs 4 --rule adjacent --count"
	})
}
