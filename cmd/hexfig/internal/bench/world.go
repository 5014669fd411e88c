package main

import (
	"fmt"
	"image"
	"math/rand/v2"
	"strings"

	"hexfig/model/hex"
	"hexfig/model/terrain"
)

// world is a square or oblong of pointy hexes whose terrains clump, as on a real map.
type world struct {
	columns, rows, width int
	terrains             []terrain.Terrain
	dice                 *rand.Rand
}

const margin, riverForm = 2, "{kind: river, through: [%s, %s]}"

func newWorld(columns, rows, width int, seed uint64) *world {
	w := &world{columns, rows, width, make([]terrain.Terrain, columns*rows), rand.New(rand.NewPCG(seed, 0))}
	for i := range w.terrains {
		switch roll := w.dice.IntN(5); {
		case roll < 2 && i%columns > 0:
			w.terrains[i] = w.terrains[i-1]
		case roll < 4 && i >= columns:
			w.terrains[i] = w.terrains[i-columns]
		default:
			w.terrains[i] = terrain.Terrain(1 + w.dice.IntN(6))
		}
	}
	return w
}

// lines writes one line for each of 0 to n-1.
func lines(n int, line func(i int) string) string {
	var text strings.Builder
	for i := range n {
		text.WriteString(line(i) + "\n")
	}
	return text.String()
}

func (w *world) at(i int) string { return fmt.Sprintf("[%d, %d]", i%w.columns, i/w.columns) }

func (w *world) anywhere() string { return w.at(w.dice.IntN(len(w.terrains))) }

// scattered returns a different hex for each i, while there are any left.
func (w *world) scattered(i int) string {
	const prime = 7919
	return w.at(i * prime % len(w.terrains))
}

func (w *world) head() string {
	return fmt.Sprintf("coordinates: offset\nwidth: %d\nmargin: %d\n", w.width, margin)
}

func (w *world) picture() string {
	return w.head() + "rows: |\n" + lines(w.rows, func(row int) string {
		symbols := []rune("  ")
		for _, t := range w.terrains[row*w.columns:][:w.columns] {
			symbols = append(symbols, t.Symbol())
		}
		return string(symbols)
	})
}

func (w *world) listed() string {
	return w.head() + "hexes:\n" + lines(len(w.terrains), func(i int) string {
		return fmt.Sprintf("  - {at: %s, terrain: %v}", w.at(i), w.terrains[i])
	})
}

// villages puts a named village in one hex of every so many.
func (w *world) villages(every int) string {
	order := w.dice.Perm(len(w.terrains))
	return "hexes:\n" + lines(len(order)/every, func(i int) string {
		return fmt.Sprintf("  - {at: %s, icon: village, label: %s}", w.at(order[i]), w.name())
	})
}

func (w *world) name() string {
	syllables := [...]string{"ash", "by", "cot", "dale", "ford", "ing", "ley", "stow"}
	return "N" + syllables[w.dice.IntN(len(syllables))] + syllables[w.dice.IntN(len(syllables))]
}

// paths writes n paths whose ends are up to reach hexes apart each way. form takes the two ends.
func (w *world) paths(n, reach int, form string) string {
	return "paths:\n" + lines(n, func(int) string {
		near := func(v, size int) int { return min(max(v+w.dice.IntN(2*reach+1)-reach, 0), size-1) }
		column, row := w.dice.IntN(w.columns), w.dice.IntN(w.rows)
		to := (row+1+w.dice.IntN(reach))%w.rows*w.columns + near(column, w.columns)
		if to < row*w.columns {
			to = max(0, row-reach)*w.columns + column
		}
		return "  - " + fmt.Sprintf(form, w.at(row*w.columns+column), w.at(to))
	})
}

// svg is the map as other tools write it: a polygon for each hex.
func (w *world) svg() string {
	var layout hex.Layout
	box := layout.Rectangle(hex.Coord{}, layout.FromOffset(w.columns-1, w.rows-1)).Bounds(w.width).Inset(-margin)
	polygons := lines(len(w.terrains), func(i int) string {
		var points []string
		for _, p := range layout.FromOffset(i%w.columns, i/w.columns).ToPolygon(w.width) {
			points = append(points, fmt.Sprintf("%d,%d", p.X-box.Min.X, p.Y-box.Min.Y))
		}
		c := w.terrains[i].Color()
		return fmt.Sprintf(`<polygon points="%s" fill="#%02x%02x%02x"/>`, strings.Join(points, " "), c.R, c.G, c.B)
	})
	return fmt.Sprintf(`<svg xmlns="http://www.w3.org/2000/svg" width="%d" height="%d">`+
		`<rect width="100%%" height="100%%" fill="white"/><g stroke="black">%s</g></svg>`, box.Dx(), box.Dy(), polygons)
}

func (w *world) tileSize() image.Point {
	corners := hex.Coord{}.ToPolygon(w.width)
	return image.Pt(w.width, corners[3].Y-corners[0].Y)
}

// tmx is the map for Tiled, with flat tiles that hexfig draws.
func (w *world) tmx() string {
	for _, t := range terrain.All() {
		const form = "{width: %d, margin: 0, background: transparent, hexes: [{at: [0, 0], terrain: %v}]}"
		write("tile.yaml", fmt.Sprintf(form, w.width, t))
		hexfig.with("render", "tile.yaml", "-o", t.String()+".png").run()
	}
	return w.tmxOfTiles()
}

// tmxOfTiles is the map for Tiled, with the tiles that were last written.
func (w *world) tmxOfTiles() string {
	tile, pitch := w.tileSize(), hex.New(0, 1).ToPoint(w.width).Y
	tiles := lines(len(terrain.All()), func(i int) string {
		return fmt.Sprintf(`<tile id="%d" type="%v"><image source="%[2]v.png" width="%d" height="%d"/></tile>`,
			i, terrain.Terrain(i), tile.X, tile.Y)
	})
	var data []string
	for _, t := range w.terrains {
		data = append(data, fmt.Sprint(int(t)+1))
	}
	sizes := fmt.Sprintf(`width="%d" height="%d" tilewidth="%d" tileheight="%d"`, w.columns, w.rows, tile.X, tile.Y)
	return fmt.Sprintf(`<map orientation="hexagonal" %s staggeraxis="y" staggerindex="odd" hexsidelength="%d">`+
		`<tileset firstgid="1" name="t" %[1]s>%[3]s</tileset><layer name="l" %[1]s>`+
		`<data encoding="csv">%[4]s</data></layer></map>`, sizes, 2*pitch-tile.Y, tiles, strings.Join(data, ","))
}
