package main

import (
	_ "embed"
	"fmt"
	"maps"
	"runtime"
	"slices"
	"strings"
)

//go:embed pillow.py
var pillowScript string

//go:embed chart.py
var chartScript string

const png, gif = results + "/x.png", results + "/x.gif"

var drawMap = []string{"render", "map.yaml", "-o", png}

func comparePeers() {
	fmt.Print("\n| work | hexfig | peers | times faster |\n|---|---|---|---|\n")
	raceMap("PNG, 300 hexes listed", newWorld(20, 15, 60, 1), (*world).listed)
	raceMap("PNG, 10,000 hexes", newWorld(100, 100, 40, 1), (*world).picture)
	raceMap("PNG, 100,000 hexes", newWorld(316, 316, 24, 1), (*world).picture)
	raceMap("PNG, 40,000 hexes listed", newWorld(200, 200, 32, 1), (*world).listed)
	raceAtlas("PNG, 3,600 hexes in full atlas dress", "")
	raceAtlas("PNG, the same with natural coasts", "natural: true\n")
	if name := "PNG, 10,000 painted tiles"; chosen(name) {
		w := newWorld(100, 100, 64, 1)
		write("map.yaml", w.picture()+w.tiles())
		write("map.tmx", w.tmxOfTiles())
		race(name, drawMap, map[string]command{"tmxrasterizer": peers["tmxrasterizer"].with("map.tmx", png)})
	}
	raceData("PNG, data for 650 hexes, by id", newWorld(26, 25, 32, 1), (*world).dataByID)
	raceData("PNG, data for 40,000 hexes", newWorld(200, 200, 16, 1), (*world).data)
	if name := "GIF, a journey of 20 steps"; chosen(name) {
		raceJourney(name)
	}
	write("pillow.py", pillowScript)
	for _, discs := range []string{"5", "9"} {
		if name := "GIF, " + discs + " discs"; chosen(name) {
			pillow := peers["Pillow"].with("pillow.py", discs, gif)
			race(name, []string{"hanoi", discs, "-o", gif}, map[string]command{"Pillow": pillow})
		}
	}
	if name := "PNG, 200 small maps"; chosen(name) {
		raceBatch(name)
	}
	if chosen("bytes") {
		compareBytes()
	}
}

// race prints a row for hexfig with some arguments, beside those of the peers' commands that are installed.
func race(name string, args []string, theirs map[string]command) {
	const runs = 5
	own := hexfig.with(args...).measure(runs)
	var cells []string
	var ratios []float64
	for _, peer := range slices.Sorted(maps.Keys(theirs)) {
		if peers[peer] != nil {
			r := theirs[peer].measure(runs)
			cells = append(cells, fmt.Sprintf("%s %v", peer, r))
			ratios = append(ratios, r.time.Seconds()/own.time.Seconds())
		}
	}
	if len(cells) == 0 {
		fmt.Printf("| %s | %v | none installed | |\n", name, own)
		return
	}
	fmt.Printf("| %s | %v | %s | %.1f |\n", name, own, strings.Join(cells, "; "), slices.Min(ratios))
}

func raceMap(name string, w *world, yaml func(*world) string) {
	if !chosen(name) {
		return
	}
	write("map.yaml", yaml(w))
	write("map.svg", w.svg())
	write("map.tmx", w.tmx())
	race(name, drawMap, map[string]command{
		"resvg": peers["resvg"].with("map.svg", png), "tmxrasterizer": peers["tmxrasterizer"].with("map.tmx", png),
	})
}

// raceAtlas has the peer draw hexfig's own SVG.
func raceAtlas(name, settings string) {
	if chosen(name) {
		write("map.yaml", settings+newWorld(60, 60, 64, 1).dressed())
		hexfig.with("render", "map.yaml", "-o", "map.svg").run()
		race(name, drawMap, map[string]command{"resvg": peers["resvg"].with("map.svg", png)})
	}
}

func raceData(name string, w *world, yaml func(*world) string) {
	if chosen(name) {
		write("map.yaml", yaml(w))
		write("chart.py", chartScript)
		chart := peers["matplotlib"].with("chart.py", "table.csv", fmt.Sprint(w.width), png)
		race(name, drawMap, map[string]command{"matplotlib": chart})
	}
}

func writeJourney() {
	w := newWorld(30, 20, 40, 1)
	write("map.yaml", w.dressed()+"pace: 480ms\nframes-per-move: 12\n"+w.journey(20))
}

// raceJourney has the peer start from hexfig's finished frames.
func raceJourney(name string) {
	writeJourney()
	hexfig.with("render", "map.yaml", "-o", "frames/%04d.png").run()
	const filters = "split[a][b];[a]palettegen[p];[b][p]paletteuse=dither=none:diff_mode=rectangle"
	ffmpeg := peers["ffmpeg"].with("-pattern_type", "glob", "-i", "frames/*.png", "-vf", filters, gif)
	race(name, []string{"render", "map.yaml", "-o", gif}, map[string]command{"ffmpeg": ffmpeg})
}

// raceBatch gives the peer every core too.
func raceBatch(name string) {
	for i := range 200 {
		w := newWorld(16+i%9, 12+i%7, 60, uint64(i))
		write(fmt.Sprintf("batch/%d.yaml", i), w.listed())
		write(fmt.Sprintf("batch/%d.svg", i), w.svg())
	}
	const form = "cd batch && ls *.svg | xargs -P %d -I @ %s @ ../%s/@.png"
	script := fmt.Sprintf(form, runtime.NumCPU(), strings.Join(peers["resvg"], " "), results)
	race(name, []string{"render", "batch", "-o", results}, map[string]command{"resvg": {"sh", "-c", script}})
}

func compareBytes() {
	fmt.Print("\n| file | hexfig's bytes | compared with |\n|---|---|---|\n")
	w := newWorld(100, 100, 40, 1)
	write("map.yaml", w.picture())
	svg := hexfig.with("render", "map.yaml", "-o", results+"/x.svg").measure(1)
	fmt.Printf("| SVG, 10,000 hexes | %d | %d for a polygon a hex |\n", svg.bytes, len(w.svg()))
	if pngquant := peers["pngquant"]; pngquant != nil {
		for _, look := range [][2]string{{"atlas", ""}, {"natural atlas", "natural: true\n"}} {
			write("map.yaml", look[1]+newWorld(60, 60, 64, 1).dressed())
			hexfig.with("render", "map.yaml", "--truecolor", "-o", "true.png").run()
			ours, theirs := hexfig.with(drawMap...).measure(1), pngquant.with("true.png", "-o", png).measure(1)
			fmt.Printf("| PNG, %s | %d | %d from `pngquant --nofs` |\n", look[0], ours.bytes, theirs.bytes)
		}
	}
	if peers["gifsicle"] != nil {
		compareGIF("5 discs", "hanoi", "5")
		writeJourney()
		compareGIF("a journey", "render", "map.yaml")
	}
}

func compareGIF(name string, args ...string) {
	draw := hexfig.with(args...)
	ours := draw.with("-o", gif).measure(1)
	draw.with("-o", "ours.gif").run()
	theirs := peers["gifsicle"].with("-O3", "ours.gif", "-o", gif).measure(1)
	fmt.Printf("| GIF, %s | %d | %d after `gifsicle -O3` |\n", name, ours.bytes, theirs.bytes)
}
