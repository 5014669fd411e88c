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

// race is one piece of work: hexfig's arguments, and each peer's.
type race struct {
	ours   []string
	theirs map[string][]string
}

const png, gif = results + "/x.png", results + "/x.gif"

var drawMap = []string{"render", "map.yaml", "-o", png}

func flatMap(w *world, yaml string) race {
	write("map.yaml", yaml)
	write("map.svg", w.svg())
	write("map.tmx", w.tmx())
	return race{drawMap, map[string][]string{"resvg": {"map.svg", png}, "tmxrasterizer": {"map.tmx", png}}}
}

func atlasMap() race {
	w := newWorld(60, 60, 64, 1)
	write("map.yaml", "theme: atlas\nnumbers: true\n"+w.picture()+w.villages(25)+w.paths(12, 40, riverForm))
	command{hexfig, "render", "map.yaml", "-o", "map.svg"}.run()
	return race{drawMap, map[string][]string{"resvg": {"map.svg", png}}}
}

func hanoiGIF(discs string) race {
	write("pillow.py", pillowScript)
	return race{[]string{"hanoi", discs, "-o", gif}, map[string][]string{"Pillow": {"pillow.py", discs, gif}}}
}

func comparePeers(installed peers) {
	fmt.Print("\n| work | hexfig | peers | times faster |\n|---|---|---|---|\n")
	pictured := func(w *world) race { return flatMap(w, w.picture()) }
	listed := func(w *world) race { return flatMap(w, w.listed()) }
	for _, row := range []struct {
		name    string
		prepare func() race
	}{
		{"PNG, 300 hexes listed", func() race { return listed(newWorld(20, 15, 60, 1)) }},
		{"PNG, 10,000 hexes", func() race { return pictured(newWorld(100, 100, 40, 1)) }},
		{"PNG, 100,000 hexes", func() race { return pictured(newWorld(316, 316, 24, 1)) }},
		{"PNG, 40,000 hexes listed", func() race { return listed(newWorld(200, 200, 32, 1)) }},
		{"PNG, 3,600 hexes in full atlas dress", atlasMap},
		{"GIF, 5 discs", func() race { return hanoiGIF("5") }},
		{"GIF, 9 discs", func() race { return hanoiGIF("9") }},
	} {
		if !chosen(row.name) {
			continue
		}
		r, theirs := row.prepare(), map[string]command{}
		for name, args := range r.theirs {
			if installed[name] != nil {
				theirs[name] = installed[name].with(args...)
			}
		}
		printRace(row.name, command{hexfig}.with(r.ours...), theirs)
	}
	if name := "PNG, 200 small maps"; chosen(name) {
		compareBatch(name, installed)
	}
	if chosen("bytes") {
		compareBytes(installed)
	}
}

func printRace(name string, ours command, theirs map[string]command) {
	const runs = 5
	own := ours.measure(runs)
	var cells []string
	var ratios []float64
	for _, peer := range slices.Sorted(maps.Keys(theirs)) {
		r := theirs[peer].measure(runs)
		cells = append(cells, fmt.Sprintf("%s %v", peer, r))
		ratios = append(ratios, r.time.Seconds()/own.time.Seconds())
	}
	if len(cells) == 0 {
		fmt.Printf("| %s | %v | none installed | |\n", name, own)
		return
	}
	fmt.Printf("| %s | %v | %s | %.1f |\n", name, own, strings.Join(cells, "; "), slices.Min(ratios))
}

// compareBatch gives the peer every core too.
func compareBatch(name string, installed peers) {
	for i := range 200 {
		w := newWorld(16+i%9, 12+i%7, 60, uint64(i))
		write(fmt.Sprintf("batch/%d.yaml", i), w.listed())
		write(fmt.Sprintf("batch/%d.svg", i), w.svg())
	}
	theirs := map[string]command{}
	if resvg := installed["resvg"]; resvg != nil {
		const script = "cd batch && ls *.svg | xargs -P %d -I @ %s @ ../%s/@.png"
		theirs["resvg"] = command{"sh", "-c", fmt.Sprintf(script, runtime.NumCPU(), strings.Join(resvg, " "), results)}
	}
	printRace(name, command{hexfig, "render", "batch", "-o", results}, theirs)
}

func compareBytes(installed peers) {
	fmt.Print("\n| file | hexfig's bytes | compared with |\n|---|---|---|\n")
	w := newWorld(100, 100, 40, 1)
	write("map.yaml", w.picture())
	svg := command{hexfig, "render", "map.yaml", "-o", results + "/x.svg"}.measure(1)
	fmt.Printf("| SVG, 10,000 hexes | %d | %d for a polygon a hex |\n", svg.bytes, len(w.svg()))
	if gifsicle := installed["gifsicle"]; gifsicle != nil {
		ours := command{hexfig, "hanoi", "5", "-o", gif}.measure(1)
		command{hexfig, "hanoi", "5", "-o", "ours.gif"}.run()
		theirs := gifsicle.with("-O3", "ours.gif", "-o", gif).measure(1)
		fmt.Printf("| GIF, 5 discs | %d | %d after `gifsicle -O3` |\n", ours.bytes, theirs.bytes)
	}
}
