package main

import (
	"fmt"
	"math"
	"strings"
)

// timeFeature prints a row for work at three sizes. prepare writes the input for a
// factor of 1, 10 or 100, and returns hexfig's arguments.
func timeFeature(name string, prepare func(factor int) (args string)) {
	if !chosen(name) {
		return
	}
	const runs = 3
	fmt.Printf("| %s |", name)
	for _, factor := range []int{1, 10, 100} {
		fmt.Printf(" %s |", hexfig.with(strings.Fields(prepare(factor))...).measure(runs).brief())
	}
	fmt.Println()
}

// usualWorld has about factor times 1,000 hexes.
func usualWorld(factor int) *world {
	side := int(math.Round(math.Sqrt(float64(1000 * factor))))
	return newWorld(side, side, 40, 1)
}

// timeMap renders a usual world with some flags and more YAML.
func timeMap(name, format, flags string, more ...func(*world) string) {
	timeFeature(name, func(factor int) string {
		w := usualWorld(factor)
		yaml := w.picture()
		for _, part := range more {
			yaml += part(w)
		}
		write("map.yaml", yaml)
		return "render map.yaml " + flags + " -o " + results + "/x." + format
	})
}

func timeMaps() {
	const atlas = "--theme atlas"
	few := func(w *world) int { return len(w.terrains) / 100 }
	paths := func(form string) func(*world) string {
		return func(w *world) string { return w.paths(few(w), 12, form) }
	}
	villages := func(w *world) string { return w.villages(10) }
	timeMap("plain map", "png", "")
	timeMap("flat tops", "png", "--orientation flat")
	timeMap("odd width", "png", "--width 41")
	timeMap("scale 3", "png", "--scale 3 --width 30")
	timeMap("transparent, no grid", "png", "--background transparent --grid none")
	timeMap("numbers", "png", "--numbers")
	timeMap("atlas", "png", atlas)
	timeMap("labels in a tenth of the hexes", "png", "", villages)
	timeMap("rivers", "png", "", paths(riverForm))
	timeMap("routes", "png", "", paths("{kind: route, from: %s, to: %s}"))
	timeMap("regions", "png", "", func(w *world) string {
		return "regions:\n" + lines(few(w), func(i int) string {
			centre := w.at(w.dice.IntN(len(w.terrains)))
			return fmt.Sprintf("  - {name: Shire %d, area: {around: %s, radius: 3}}", i, centre)
		})
	})
	timeMap("shading", "png", "--shade viridis", func(w *world) string {
		valued := func(i int) string { return fmt.Sprintf("  - {at: %s, value: %d}", w.at(i), w.dice.IntN(1000)) }
		return "hexes:\n" + lines(len(w.terrains), valued)
	})
	timeMap("fog", "png", atlas,
		func(w *world) string { return fmt.Sprintf("revealed: {around: [0, 0], radius: %d}", w.columns/2) })
	timeMap("a crop of 100 hexes", "png", atlas,
		func(*world) string { return "crop: {from: [9, 9], to: [18, 18]}" })
	timeMap("atlas with labels, SVG", "svg", atlas, villages)
	timeMap("atlas with labels, PDF", "pdf", atlas, villages)
	timeMap("a mark in a tenth of the hexes", "png", "", func(w *world) string {
		return "marks:\n" + lines(len(w.terrains)/10, func(i int) string {
			return fmt.Sprintf([...]string{
				"  - {line: [%s, %s], heads: end}", "  - {at: %[1]s, text: Ford}",
				"  - {at: %[1]s, piece: disc, text: 4-3}",
			}[i%3], w.at(10*i), w.at(10*i+w.columns))
		})
	})
	timeMap("the cost of every hex, printed", "png", "--values",
		func(*world) string { return "hexes: [{area: all, value: {cost: [5, 5]}}]" })
	timeMap("a sight from the middle", "png", "", func(w *world) string {
		return fmt.Sprintf("revealed: {sight: [%d, %[1]d], radius: %[1]d}", w.columns/2)
	})
	timeMap("atlas with labels on A4, PDF", "pdf", atlas+" --paper A4 --legend", villages)
	timeMap("atlas with labels as a poster", "pdf", atlas+" --poster A4", villages)
	timeMap("an index of labels", "png", "--index", villages)
	timeMap("a key of labels, CSV", "csv", "", villages)
	timeFeature("sparse map", func(factor int) string {
		w := usualWorld(factor)
		order := w.dice.Perm(len(w.terrains))
		hexes := lines(few(w), func(i int) string { return "  - at: " + w.at(order[i]) })
		write("map.yaml", w.head()+"hexes:\n"+hexes)
		return "render map.yaml -o " + png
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
