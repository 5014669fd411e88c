package importer_test

import (
	"fmt"
	"image"
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"hexfig/internal/board"
	"hexfig/model/hex"
)

// A geometry is where another tool draws the hex with two numbers, in widths, with y downward.
type geometry func(first, second int) (x, y float64)

var pitch = math.Sqrt(3) / 2

// half is 0.5 for the numbers of one parity, negative ones too.
func half(n, parity int) float64 {
	if (n%2 != 0) == (parity == 1) {
		return 0.5
	}
	return 0
}

var terrainNames = []string{"water", "forest", "desert"}

// cell is a hex as the other tool numbers it, with an index into terrainNames.
type cell struct{ first, second, terrain int }

// scatter fills a share of a small rectangle near the origin.
func scatter(random *rand.Rand, share float64) (cells []cell) {
	left, top := random.IntN(12)-9, random.IntN(12)-9
	for i := range 49 {
		if i == 24 || random.Float64() < share {
			cells = append(cells, cell{left + i%7, top + i/7, random.IntN(3)})
		}
	}
	return cells
}

// checkPlaces compares where the hexes are drawn with where the other tool draws them.
func checkPlaces(m imported, cells []cell, where geometry, isRight func(board.Hex, cell) bool) {
	m.t.Helper()
	const width = 1000
	if m.Area.Len() != len(cells) {
		m.t.Fatalf("%d hexes, want %d, in\n%s", m.Area.Len(), len(cells), m.yaml)
	}
	x0, y0 := where(0, 0)
	for _, c := range cells {
		x, y := where(c.first, c.second)
		want := image.Pt(int(math.Round((x-x0)*width)), int(math.Round((y-y0)*width)))
		h := hex.FromPoint(m.Orientation.Apply(want), width)
		off := m.Orientation.Apply(h.ToPoint(width)).Sub(want)
		if off.X*off.X+off.Y*off.Y > 2 || !isRight(m.hex(h), c) {
			m.t.Fatalf("%v is not at %v in\n%s", c, want, m.yaml)
		}
	}
}

func hasTerrain(h board.Hex, c cell) bool {
	return strings.EqualFold(h.Terrain.Name, terrainNames[c.terrain])
}

// eachScatter tries sparse maps, which are listed, and dense ones, which are pictured.
func eachScatter(check func([]cell)) {
	random := rand.New(rand.NewPCG(1, 2))
	for i := range 24 {
		check(scatter(random, [...]float64{0.05, 0.7, 1}[i%3]))
	}
}

func TestBoardGeometry(t *testing.T) {
	eachScatter(func(cells []cell) {
		var text strings.Builder
		for _, c := range cells {
			name := strings.ToUpper(terrainNames[c.terrain])
			fmt.Fprintf(&text, "%s<%d,%d,%d>\n", name, c.first, c.second, c.first-c.second)
		}
		where := func(a, b int) (x, y float64) { return float64(a) - float64(b)/2, float64(b) * pitch }
		checkPlaces(load(t, text.String(), nil), cells, where, hasTerrain)
	})
}

func TestHexJSONGeometry(t *testing.T) {
	for layout, where := range map[string]geometry{
		"odd-r":  func(q, r int) (x, y float64) { return float64(q) + half(r, 1), -float64(r) * pitch },
		"even-r": func(q, r int) (x, y float64) { return float64(q) + half(r, 0), -float64(r) * pitch },
		"odd-q":  func(q, r int) (x, y float64) { return float64(q) * pitch, -float64(r) - half(q, 1) },
		"even-q": func(q, r int) (x, y float64) { return float64(q) * pitch, -float64(r) - half(q, 0) },
	} {
		eachScatter(func(cells []cell) {
			var hexes []string
			for _, c := range cells {
				hexes = append(hexes, fmt.Sprintf(`"%v":{"q":%d,"r":%d}`, c, c.first, c.second))
			}
			m := load(t, `{"layout":"`+layout+`","hexes":{`+strings.Join(hexes, ",")+`}}`, nil)
			checkPlaces(m, cells, where, func(h board.Hex, c cell) bool { return h.Detail.Label == fmt.Sprint(c) })
		})
	}
}

func TestTextMapperGeometry(t *testing.T) {
	for options, where := range map[string]geometry{
		"":                     func(i, j int) (x, y float64) { return float64(i) * pitch, float64(j) - half(i, 1) },
		"option swap-even-odd": func(i, j int) (x, y float64) { return float64(i) * pitch, float64(j) + half(i, 1) },
		"option horizontal":    func(i, j int) (x, y float64) { return float64(i) - half(j, 1), float64(j) * pitch },
		"option horizontal\noption swap-even-odd": func(i, j int) (x, y float64) {
			return float64(i) + half(j, 1), float64(j) * pitch
		},
	} {
		for _, spelling := range []string{"%.2d%.2d", "%.2d.%.2d"} {
			eachScatter(func(cells []cell) {
				var text strings.Builder
				for _, c := range cells {
					fmt.Fprintf(&text, spelling+" %s\n", c.first, c.second, terrainNames[c.terrain])
				}
				m := load(t, text.String()+options, nil)
				checkPlaces(m, cells, where, hasTerrain)
				for _, c := range cells {
					h := m.FromOffset(c.first, c.second)
					got, want := string(m.AppendNumber(nil, h, m.Numbers)), fmt.Sprintf(spelling, c.first, c.second)
					if got != want || !hasTerrain(m.hex(h), c) {
						t.Fatalf("%s is numbered %s", want, got)
					}
				}
			})
		}
	}
}

var tiledGeometries = map[string]geometry{
	``: func(i, j int) (x, y float64) {
		return float64(i) + half(j, 1),
			float64(j) * pitch
	},
	`staggeraxis="y" staggerindex="even"`: func(i, j int) (x, y float64) {
		return float64(i) + half(j, 0),
			float64(j) * pitch
	},
	`staggeraxis="x" staggerindex="odd"`: func(i, j int) (x, y float64) {
		return float64(i) * pitch,
			float64(j) + half(i, 1)
	},
	`staggeraxis="x" staggerindex="even"`: func(i, j int) (x, y float64) {
		return float64(i) * pitch,
			float64(j) + half(i, 0)
	},
}

func TestTiledGeometry(t *testing.T) {
	for attributes, where := range tiledGeometries {
		eachScatter(func(cells []cell) {
			var chunks strings.Builder
			for _, c := range cells {
				fmt.Fprintf(&chunks, `<chunk x="%d" y="%d" width="3" height="2">0,0,0,0,%d,0</chunk>`, c.first-1,
					c.second-1, c.terrain+1)
			}
			checkPlaces(load(t, tmx(attributes, 1, 1, `<data encoding="csv">`+chunks.String()+`</data>`), nil), cells,
				where, hasTerrain)
		})
	}
}

func TestTiledObjectsLandOnTheirHexes(t *testing.T) {
	for attributes, where := range tiledGeometries {
		// These tiles are 32 pixels each way, and their lines 24 apart.
		scaleX, scaleY := 32.0, 24/pitch
		if strings.Contains(attributes, `"x"`) {
			scaleX, scaleY = scaleY, scaleX
		}
		objects := "<objectgroup>"
		for i := range 16 {
			x, y := where(i%4, i/4)
			objects += fmt.Sprintf(`<object name="%d" x="%f" y="%f"><point/></object>`, i, x*scaleX+16+float64(i%3*9-9),
				y*scaleY+16+float64(i%5*4-8))
		}
		text := tmx(attributes, 4, 4, `<data encoding="csv">`+strings.Repeat("1,", 15)+`1</data>`)
		m := load(t, strings.Replace(text, "</map>", objects+"</objectgroup></map>", 1), nil)
		for i := range 16 {
			if got := m.at(i%4, i/4).Detail.Label; got != fmt.Sprint(i) {
				t.Errorf("%s: hex %d has the object %q", attributes, i, got)
			}
		}
	}
}

func TestHexJSONEdgesRunClockwise(t *testing.T) {
	for layout, firstBearing := range map[string]float64{"odd-r": 30, "even-r": 30, "odd-q": 0, "even-q": 0} {
		for _, e := range []int{1, 2, 3, 4, 5, 6, -1, -4} {
			m := load(t,
				fmt.Sprintf(`{"layout":%q,"hexes":{"a":{"q":-3,"r":5}},`+
					`"boundaries":{"b":{"edges":[{"q":-3,"r":5,"e":%d}]}}}`, layout, e), nil)
			ends := m.read.Layers[0].Paths[0].Along
			middle := ends[0].ToPoint(1000).Add(ends[1].ToPoint(1000)).Div(2)
			middle = m.Orientation.Apply(middle.Sub(m.FromOffset(-3, -5).ToPoint(1000)))
			sin, cos := math.Sincos((firstBearing + 60*float64(max(e, -e)-1)) * math.Pi / 180)
			if math.Hypot(float64(middle.X)-500*sin, float64(middle.Y)+500*cos) > 3 {
				t.Errorf("%s: edge %d is at %v", layout, e, middle)
			}
		}
	}
}

// The published table of neighbours, for even columns and for odd ones, from north-west on.
var textMapperSteps = [2][6]image.Point{
	{{-1, 0}, {0, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}},
	{{-1, -1}, {0, -1}, {1, -1}, {1, 0}, {0, 1}, {-1, 0}},
}

func TestTextMapperPathsPassTheSameHexes(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for range 100 {
		here := image.Pt(random.IntN(20)-10, random.IntN(20)-10)
		text, want := fmt.Sprintf("0000 sand\n%.2d%.2d", here.X, here.Y), []image.Point{here}
		for range 3 {
			goal := image.Pt(random.IntN(20)-10, random.IntN(20)-10)
			for text += fmt.Sprintf("-%.2d%.2d", goal.X, goal.Y); here != goal; want = append(want, here) {
				from, least := here, math.MaxInt
				for _, step := range textMapperSteps[from.X&1] {
					if d := goal.Sub(from.Add(step)); d.X*d.X+d.Y*d.Y < least {
						here, least = from.Add(step), d.X*d.X+d.Y*d.Y
					}
				}
			}
		}
		m := load(t, text+" road", nil)
		stops := m.read.Layers[0].Paths[0].Through
		got := []image.Point{image.Pt(m.ToOffset(stops[0]))}
		for i, stop := range stops[1:] {
			got = got[:len(got)-1]
			for h := range stops[i].Line(stop) {
				got = append(got, image.Pt(m.ToOffset(h)))
			}
		}
		if fmt.Sprint(got) != fmt.Sprint(want) {
			t.Fatalf("%s passes\n%v, want\n%v", text, got, want)
		}
	}
}
