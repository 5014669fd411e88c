package raster

import (
	"image"
	"image/color"
	"maps"
	"math"
	"math/rand/v2"
	"testing"

	"hexfig/internal/shape"
	"hexfig/model/hex"
	"hexfig/render/internal/scene"
)

func paintAll(page *scene.Page) *Canvas[Pixel] { return New(page).Whole() }

func root(nodes ...scene.Node) *scene.Group { return &scene.Group{Children: nodes} }

func randomTiling(dice *rand.Rand) (*scene.Page, *scene.Tiling) {
	t := &scene.Tiling{Lattice: scene.Lattice{Width: 8 + dice.IntN(90), Orientation: hex.Orientation(dice.IntN(2))}}
	grids := []scene.Grid{{}, {Color: color.NRGBA{A: 255}, Width: 1}, {Color: color.NRGBA{R: 90, A: 80}, Width: 2}}
	t.Grid = grids[dice.IntN(3)]
	var hexes []hex.Coord
	for range 1 + dice.IntN(70) {
		hexes = append(hexes, hex.New(dice.IntN(9)-6, dice.IntN(9)-6))
	}
	t.Area = hex.AreaOf(hexes...)
	for range t.Area.Len() {
		t.Fills = append(t.Fills, color.NRGBA{uint8(80 * dice.IntN(3)), uint8(200 * dice.IntN(2)), 99, 255})
	}
	box, turn := t.Area.Bounds(t.Lattice.Width).Inset(-dice.IntN(4)), t.Lattice.Orientation.Apply
	t.Lattice.Origin = shape.Pt(t.Grid.Bias(), t.Grid.Bias()).Sub(shape.FromPixel(turn(box.Min)))
	t.Sheet.Max = turn(box.Size())
	return &scene.Page{Size: shape.FromPixel(t.Sheet.Max), Scale: float64(1 + dice.IntN(2)), Root: root(t)}, t
}

// The outlines that SVG and PDF get are made by other code than the cells are.
func TestCellsLookLikeOutlines(t *testing.T) {
	dice := rand.New(rand.NewPCG(1, 1))
	for n := range 30 {
		s, tiling := randomTiling(dice)
		s.Background = color.NRGBA{255, 255, 255, 255}
		if n%2 == 0 {
			// No longer the ground.
			s.Root = root(scene.Shape{Path: shape.Rounded(shape.FromPixels(tiling.Sheet), 0)}, tiling)
		}
		got := paintAll(s)
		s.Root = root(scene.Shapes(tiling.Shapes()...)...)
		want, off := paintAll(s), 0
		for i, p := range got.Pix {
			a, b := p.Color(), want.Pix[i].Color()
			difference := max(math.Abs(float64(a.R)-float64(b.R)), math.Abs(float64(a.G)-float64(b.G)))
			if difference > 110 {
				t.Fatalf("case %d: pixel %d,%d is %v, want %v", n, i%got.Rect.Dx(), i/got.Rect.Dx(), a, b)
			} else if difference > 45 {
				off++
			}
		}
		if off > len(got.Pix)/40 {
			t.Fatalf("case %d: %d of %d pixels are off", n, off, len(got.Pix))
		}
	}
}

func TestNoSeamsOnATransparentBackground(t *testing.T) {
	dice := rand.New(rand.NewPCG(2, 2))
	for width := 2; width < 40; width++ {
		// The hexes reach past the sheet on every side.
		tiling := &scene.Tiling{
			Lattice: scene.Lattice{Width: width, Orientation: hex.Orientation(dice.IntN(2))},
			Area:    hex.Around(hex.Coord{}, 9),
		}
		for range tiling.Area.Len() {
			tiling.Fills = append(tiling.Fills, color.NRGBA{uint8(dice.IntN(256)), 0, 0, 255})
		}
		s := &scene.Page{
			Size: shape.FromPixel(image.Pt(4*width, 4*width)), Scale: []float64{1, 1.5, 3}[width%3], Root: root(tiling),
		}
		for i, p := range paintAll(s).Pix {
			if p.Alpha() != 0xff {
				t.Fatalf("width %d: pixel %d has alpha %d", width, i, p.Alpha())
			}
		}
	}
}

func TestAFillCoversItsAreaAcrossBandsAndWindows(t *testing.T) {
	var path shape.Path
	path.Append(shape.Rounded(shape.Box{Min: shape.Pt(-700.3, 20.6), Max: shape.Pt(699.7, 1420.6)}, 700))
	path.Polygon(shape.Pt(100, 500), shape.Pt(400.5, 500), shape.Pt(100, 900))
	holed := scene.Shape{Path: path, Fill: shape.Solid(color.NRGBA{A: 255}), EvenOdd: true}
	c := paintAll(&scene.Page{Size: shape.Pt(900, 1500), Scale: 1, Root: root(holed)})
	area := 0.0
	for _, p := range c.Pix {
		area += float64(p.Alpha()) / 255
	}
	if want := math.Pi*700*700/2 - 0.3*1400 - 300.5*400/2; math.Abs(area-want) > want/2000 {
		t.Errorf("the fill covers %.0f pixels, want %.0f", area, want)
	}
}

func TestBareBandsAreCountedAndIndexedAsTheyArePainted(t *testing.T) {
	dice := rand.New(rand.NewPCG(3, 3))
	checked := 0
	for range 30 {
		s, _ := randomTiling(dice)
		p, whole := New(s), paintAll(s)
		if !p.Bands[0].Bare() {
			continue
		}
		checked++
		top := dice.IntN(p.Size.Y)
		rows := whole.Rows(top, top+1+dice.IntN(p.Size.Y-top))
		got, want := map[Pixel]int{}, map[Pixel]int{}
		p.CountBare(rows.Rect, func(color Pixel, count int) { got[color] += count })
		for _, color := range rows.Pix {
			want[color]++
		}
		if !maps.Equal(got, want) {
			t.Fatalf("in %v, the colours were counted as %v, but are %v", rows.Rect, got, want)
		}

		indexOf := func(color Pixel) uint8 { return uint8(color % 251) }
		indexer := NewIndexer(func(to []uint8, from []Pixel) {
			for i, color := range from {
				to[i] = indexOf(color)
			}
		})
		var c Canvas[uint8]
		for _, band := range p.Bands {
			p.PaintIndexed(&c, band, indexer)
			for i, index := range c.Pix {
				if index != indexOf(whole.Pix[band.Rect.Min.Y*p.Size.X+i]) {
					t.Fatalf("pixel %d of band %v differs", i, band.Rect)
				}
			}
		}
	}
	if checked < 10 {
		t.Errorf("only %d pictures were bare", checked)
	}
}

// honeycomb returns seven hexes under a black grid, on a sheet that just holds them.
func honeycomb(width int, orientation hex.Orientation, line, scale float64) (*scene.Page, *scene.Tiling) {
	t := &scene.Tiling{Lattice: scene.Lattice{Width: width, Orientation: orientation}, Area: hex.Around(hex.Coord{}, 1)}
	t.Grid = scene.Grid{Color: color.NRGBA{A: 255}, Width: line}
	box := t.Area.Bounds(width)
	t.Lattice.Origin = shape.Pt(t.Grid.Bias(), t.Grid.Bias()).Sub(shape.FromPixel(orientation.Apply(box.Min)))
	t.Sheet.Max = orientation.Apply(box.Size())
	return &scene.Page{Size: shape.FromPixel(t.Sheet.Max), Scale: scale, Root: root(t)}, t
}

func TestTheGridOfMagnifiedTinyHexesIsWhole(t *testing.T) {
	for width := 2; width < 9; width++ {
		for _, orientation := range []hex.Orientation{hex.Pointy, hex.Flat} {
			s, tiling := honeycomb(width, orientation, float64(width)/4, 20)
			got := paintAll(s)
			s.Root = root(scene.Shape(tiling.Shapes()[0]))
			want := paintAll(s)
			// Cells may shift a line by a pixel or two, so only its core is compared.
			const slack = 2
			inner := want.Rect.Inset(slack)
			for i, p := range got.Pix {
				at := image.Pt(i%got.Rect.Dx(), i/got.Rect.Dx())
				inked := func(dx, dy int) bool { return want.Pix[want.offset(at.X+dx, at.Y+dy)].Alpha() == 0xff }
				if p == 0 && at.In(inner) && inked(0, 0) && inked(-slack, 0) && inked(slack, 0) && inked(0, -slack) &&
					inked(0, slack) {
					t.Errorf("width %d, %v: the line has a gap at %v", width, orientation, at)
					break
				}
			}
		}
	}
}

// Outlines are far slower than cells, and maps of tiny hexes are the largest.
func TestTinyHexesAtScaleOneAreCells(t *testing.T) {
	for width := 2; width < 20; width++ {
		for _, orientation := range []hex.Orientation{hex.Pointy, hex.Flat} {
			for _, line := range []float64{0, 1} {
				if s, _ := honeycomb(width, orientation, line, 1); New(s).ground == nil {
					t.Errorf("width %d, %v, grid %v is drawn as outlines", width, orientation, line)
				}
			}
		}
	}
}

func TestAGroupMovesScalesAndClipsWhatItHolds(t *testing.T) {
	dice := rand.New(rand.NewPCG(4, 4))
	for n := range 20 {
		page, _ := randomTiling(dice)
		dot := &shape.Symbol{
			Shapes: []shape.Shape{shape.Filled(shape.Rounded(shape.Box{}.Grow(5), 5), color.NRGBA{G: 99, A: 255})},
		}
		page.Root.Children = append(page.Root.Children, scene.Uses{{Symbol: dot, At: shape.Pt(9, 9), Scale: 1}})
		page.Scale, page.Background = 2, color.NRGBA{255, 255, 255, 255}
		want := paintAll(page)

		by, clip := image.Pt(dice.IntN(50), dice.IntN(50)), shape.Box{Max: page.Size}.Pixels().Inset(1+dice.IntN(3))
		inner := &scene.Group{
			At: shape.FromPixel(by), Scale: 2, Clip: shape.FromPixels(clip), Children: []scene.Node{page.Root},
		}
		got := paintAll(&scene.Page{Size: page.Size.Mul(2).Add(shape.FromPixel(by)), Scale: 1,
			Background: page.Background,
			Root:       root(inner)})
		for i, p := range got.Pix {
			at, expected := image.Pt(i%got.Rect.Dx(), i/got.Rect.Dx()).Sub(by), Premultiply(page.Background)
			if at.In(image.Rectangle{clip.Min.Mul(2), clip.Max.Mul(2)}) {
				expected = want.Pix[want.offset(at.X, at.Y)]
			}
			a, b := p.Color(), expected.Color()
			if math.Abs(float64(a.R)-float64(b.R))+math.Abs(float64(a.G)-float64(b.G)) > 4 {
				t.Fatalf("case %d: pixel %v is %v, want %v", n, at, a, b)
			}
		}
	}
}

func TestPixelsAreNearWhenEveryChannelIs(t *testing.T) {
	dice := rand.New(rand.NewPCG(4, 4))
	for range 20_000 {
		p, q, levels := Pixel(dice.Uint32()), Pixel(dice.Uint32()), uint8(dice.IntN(256))
		want := true
		for i, channel := range Bytes([]Pixel{p}) {
			other := Bytes([]Pixel{q})[i]
			want = want && max(channel, other)-min(channel, other) <= levels
		}
		if p.IsNear(q, levels) != want {
			t.Fatalf("%08x and %08x within %d: want %v", p, q, levels, want)
		}
	}
}
