package main

import (
	"fmt"
	"math"
	"strings"
)

// feature is work that can be made larger. prepare writes its input, given a
// factor of 1, 10 or 100, and returns hexfig's arguments.
type feature struct {
	name    string
	prepare func(factor int) []string
}

// usualWorld has about factor times 1,000 hexes.
func usualWorld(factor int) *world {
	side := int(math.Round(math.Sqrt(float64(1000 * factor))))
	return newWorld(side, side, 40, 1)
}

// mapFeature renders a usual world with some flags and more YAML.
func mapFeature(name, format, flags string, more func(*world) string) feature {
	return feature{name, func(factor int) []string {
		w := usualWorld(factor)
		yaml := w.picture()
		if more != nil {
			yaml += more(w)
		}
		write("map.yaml", yaml)
		return append(strings.Fields(flags), "map.yaml", "-o", results+"/x."+format)
	}}
}

func mapFeatures() []feature {
	const atlas = "render --theme atlas"
	few := func(w *world) int { return len(w.terrains) / 100 }
	paths := func(form string) func(*world) string {
		return func(w *world) string { return w.paths(few(w), 12, form) }
	}
	villages := func(w *world) string { return w.villages(10) }
	return []feature{
		mapFeature("plain map", "png", "render", nil),
		mapFeature("flat tops", "png", "render --orientation flat", nil),
		mapFeature("odd width", "png", "render --width 41", nil),
		mapFeature("scale 3", "png", "render --scale 3 --width 30", nil),
		mapFeature("transparent, no grid", "png", "render --background transparent --grid none", nil),
		mapFeature("numbers", "png", "render --numbers", nil),
		mapFeature("atlas", "png", atlas, nil),
		mapFeature("labels in a tenth of the hexes", "png", "render", villages),
		mapFeature("rivers", "png", "render", paths(riverForm)),
		mapFeature("routes", "png", "render", paths("{kind: route, from: %s, to: %s}")),
		mapFeature("regions", "png", "render", func(w *world) string {
			return "regions:\n" + lines(few(w), func(i int) string {
				centre := w.at(w.dice.IntN(len(w.terrains)))
				return fmt.Sprintf("  - {name: Shire %d, area: {around: %s, radius: 3}}", i, centre)
			})
		}),
		mapFeature("shading", "png", "render --shade viridis", func(w *world) string {
			valued := func(i int) string { return fmt.Sprintf("  - {at: %s, value: %d}", w.at(i), w.dice.IntN(1000)) }
			return "hexes:\n" + lines(len(w.terrains), valued)
		}),
		mapFeature("fog", "png", atlas,
			func(w *world) string { return fmt.Sprintf("revealed: {around: [0, 0], radius: %d}", w.columns/2) }),
		mapFeature("a crop of 100 hexes", "png", atlas,
			func(*world) string { return "crop: {from: [9, 9], to: [18, 18]}" }),
		mapFeature("atlas with labels, SVG", "svg", atlas, villages),
		mapFeature("atlas with labels, PDF", "pdf", atlas, villages),
		{"sparse map", func(factor int) []string {
			w := usualWorld(factor)
			spots := w.dice.Perm(len(w.terrains))
			hexes := lines(few(w), func(i int) string { return "  - at: " + w.at(spots[i]) })
			write("map.yaml", w.head()+"hexes:\n"+hexes)
			return []string{"render", "map.yaml", "-o", results + "/x.png"}
		}},
		{"check", func(factor int) []string {
			write("map.yaml", usualWorld(factor).picture())
			command{hexfig, "render", "map.yaml"}.run()
			return []string{"check", "map.yaml"}
		}},
	}
}

func importFeature(name, file string, text func(*world) string) feature {
	return feature{"import " + name, func(factor int) []string {
		write(file, text(usualWorld(factor)))
		return []string{"import", file, "-o", results + "/x.yaml"}
	}}
}

func importFeatures() []feature {
	each := func(w *world, line func(column, row, i int) string) string {
		return lines(len(w.terrains), func(i int) string { return line(i%w.columns, i/w.columns, i) })
	}
	return []feature{
		importFeature("board", "map.hex", func(w *world) string {
			return each(w, func(a, b, i int) string { return fmt.Sprintf("%v<%d,%d,%d>", w.terrains[i], a, b, a-b) })
		}),
		importFeature("HexJSON", "map.hexjson", func(w *world) string {
			const form = `"h%d": {"q": %d, "r": %d, "n": "Ward %[1]d"},`
			hexes := each(w, func(q, r, i int) string { return fmt.Sprintf(form, i, q, r) })
			return `{"layout": "odd-r", "hexes": {` + strings.TrimSuffix(hexes, ",\n") + "}}"
		}),
		importFeature("Text Mapper", "map.txt", func(w *world) string {
			return each(w, func(x, y, i int) string {
				return fmt.Sprintf("%02d.%02d %s", x, y, [...]string{"sea", "forest", "hill"}[w.terrains[i]%3])
			})
		}),
		importFeature("Tiled", "map.tmx", (*world).tmx),
	}
}

// hanoiFeature shows or prints factor times some moves of a puzzle.
func hanoiFeature(name string, moves int, args string) feature {
	args = strings.ReplaceAll(args, "-o ", "-o "+results+"/")
	return feature{fmt.Sprintf("%s, %d moves", name, moves), func(factor int) []string {
		return strings.Fields(fmt.Sprintf("hanoi --range 1-%d %s", factor*moves, args))
	}}
}

func hanoiFeatures() []feature {
	return []feature{
		hanoiFeature("GIF", 30, "12 -o x.gif"),
		hanoiFeature("transparent GIF", 30, "12 --background transparent -o x.gif"),
		hanoiFeature("GIF with the stack", 30, "12 --stack -o x.gif"),
		hanoiFeature("APNG", 30, "12 -o x.apng"),
		hanoiFeature("animated SVG", 30, "12 -o x.svg"),
		hanoiFeature("PDF slides", 30, "12 -o x.pdf"),
		hanoiFeature("storyboard", 15, "12 -o x.png"),
		hanoiFeature("PNG frames", 3, "12 -o %04d.png"),
		hanoiFeature("printing, recursive", 100_000, "30"),
		hanoiFeature("printing JSON, iterative", 100_000, "30 --solver iterative --format json"),
		hanoiFeature("printing, any position", 100_000, "30 --from "+strings.Repeat("CBA", 10)),
		hanoiFeature("printing, cyclic", 100_000, "30 --rule cyclic"),
		hanoiFeature("printing, adjacent", 100_000, "30 --rule adjacent"),
		hanoiFeature("printing, four pegs", 100, "64 --pegs 4"),
		{"exact search, 4^8 to 4^11 states", func(factor int) []string {
			discs := map[int]string{1: "8", 10: "10", 100: "11"}[factor]
			return []string{"hanoi", discs, "--pegs", "4", "--rule", "adjacent", "--count"}
		}},
	}
}

func timeFeatures() {
	const runs = 3
	fmt.Print("\n| feature | usual size | 10 times | 100 times |\n|---|---|---|---|\n")
	for _, features := range [][]feature{mapFeatures(), importFeatures(), hanoiFeatures()} {
		for _, f := range features {
			if !chosen(f.name) {
				continue
			}
			fmt.Printf("| %s |", f.name)
			for _, factor := range []int{1, 10, 100} {
				fmt.Printf(" %s |", command{hexfig}.with(f.prepare(factor)...).measure(runs).brief())
			}
			fmt.Println()
		}
	}
}
