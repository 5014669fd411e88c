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

const png, gif = results + "/x.png", results + "/x.gif"

var drawMap = []string{"render", "map.yaml", "-o", png}

func comparePeers() {
	fmt.Print("\n| work | hexfig | peers | times faster |\n|---|---|---|---|\n")
	raceMap("PNG, 300 hexes listed", newWorld(20, 15, 60, 1), (*world).listed)
	raceMap("PNG, 10,000 hexes", newWorld(100, 100, 40, 1), (*world).picture)
	raceMap("PNG, 100,000 hexes", newWorld(316, 316, 24, 1), (*world).picture)
	raceMap("PNG, 40,000 hexes listed", newWorld(200, 200, 32, 1), (*world).listed)
	if name := "PNG, 3,600 hexes in full atlas dress"; chosen(name) {
		w := newWorld(60, 60, 64, 1)
		write("map.yaml", "theme: atlas\nnumbers: true\n"+w.picture()+w.villages(25)+w.paths(12, 40, riverForm))
		hexfig.with("render", "map.yaml", "-o", "map.svg").run()
		race(name, drawMap, map[string]command{"resvg": peers["resvg"].with("map.svg", png)})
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
	if gifsicle := peers["gifsicle"]; gifsicle != nil {
		ours := hexfig.with("hanoi", "5", "-o", gif).measure(1)
		hexfig.with("hanoi", "5", "-o", "ours.gif").run()
		theirs := gifsicle.with("-O3", "ours.gif", "-o", gif).measure(1)
		fmt.Printf("| GIF, 5 discs | %d | %d after `gifsicle -O3` |\n", ours.bytes, theirs.bytes)
	}
}
