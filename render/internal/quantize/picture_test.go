package quantize

import (
	"image"
	"image/color"
	"math/rand/v2"
	"slices"
	"testing"

	"hexfig/internal/shape"
	"hexfig/render/internal/raster"
	"hexfig/render/internal/scene"
)

// dotted returns a page of discs in a few colours, whose edges have thousands, under some nodes.
func dotted(nodes ...scene.Node) *raster.Picture {
	dice := rand.New(rand.NewPCG(1, 1))
	root := new(scene.Group)
	for range 400 {
		at := shape.Pt(dice.Float64()*900, dice.Float64()*900)
		ink := color.NRGBA{uint8(60 * dice.IntN(3)), uint8(90 * dice.IntN(3)), 80, 255}
		disc := shape.Filled(shape.Rounded(shape.Box{}.Grow(15).Add(at), 15), ink)
		root.Children = append(root.Children, scene.Shape(disc))
	}
	root.Children = append(root.Children, nodes...)
	white := color.NRGBA{255, 255, 255, 255}
	return raster.New(&scene.Page{Size: shape.Pt(900, 900), Scale: 1, Background: white, Root: root})
}

// pasted returns an image of some size at the page's corner.
func pasted(side int, colorAt func(x, y int) color.NRGBA) scene.Node {
	m := image.NewNRGBA(image.Rect(0, 0, side, side))
	for i := range side * side {
		m.SetNRGBA(i%side, i/side, colorAt(i%side, i/side))
	}
	return scene.Uses{{Symbol: &shape.Symbol{Image: m, ImageBox: shape.FromPixels(m.Rect)}, Scale: 1}}
}

func pixelsOf(x *Indexed) (pixels []raster.Pixel) {
	var c raster.Canvas[uint8]
	for _, band := range x.picture.Bands {
		x.Paint(&c, band)
		for _, index := range c.Pix {
			pixels = append(pixels, x.Palette[index])
		}
	}
	return pixels
}

func TestBandsThatAreNotKeptComeOutTheSame(t *testing.T) {
	all, none := Reduce(dotted()), reduce(dotted(), 0)
	if len(all.census.Samples) <= paletteSize || len(all.kept) == 0 || len(none.kept) > 0 {
		t.Fatalf("%d colours; %d and %d bands were kept", len(all.census.Samples), len(all.kept), len(none.kept))
	}
	if !slices.Equal(pixelsOf(all), pixelsOf(none)) {
		t.Error("the pixels differ")
	}
}

func TestAGradientKeepsEveryStep(t *testing.T) {
	const side, rim = 96, 8
	picture := dotted(pasted(side, func(x, _ int) color.NRGBA { return color.NRGBA{200, uint8(x), 0, 255} }))
	got, want := pixelsOf(Reduce(picture)), picture.Whole().Pix
	for y := range side {
		if at := y * picture.Size.X; !slices.Equal(got[at:at+side-rim], want[at:at+side-rim]) {
			t.Fatalf("row %d of the gradient has changed", y)
		}
	}
}

func TestAFewRowsTellThatATextureIsHopeless(t *testing.T) {
	dice := rand.New(rand.NewPCG(3, 3))
	for spread, want := range map[int]bool{4: false, 90: true} {
		level := func() uint8 { return uint8(dice.IntN(spread)) }
		noise := func(int, int) color.NRGBA { return color.NRGBA{level(), level(), level(), 255} }
		picture := dotted(pasted(900, noise))
		if got := isHopeless(picture, picture.Bands); got != want {
			t.Errorf("noise of %d levels: got %v", spread, got)
		}
	}
}

func TestWhatAPaletteWouldSpoilHasNone(t *testing.T) {
	dice := rand.New(rand.NewPCG(2, 2))
	level := func() uint8 { return uint8(dice.IntN(256)) }
	var specks []scene.Node
	for i := range paletteSize {
		speck := shape.Rounded(shape.FromPixels(image.Rect(i, 0, i+1, 1)), 0)
		specks = append(specks, scene.Shape(shape.Filled(speck, color.NRGBA{uint8(i), 7, 7, 255})))
	}
	for name, nodes := range map[string][]scene.Node{
		"a small gradient of many colours": {
			pasted(40, func(x, y int) color.NRGBA { return color.NRGBA{uint8(x), uint8(y), 0, 255} }),
		},
		"noise": {
			pasted(300, func(int, int) color.NRGBA { return color.NRGBA{level(), level(), level(), 255} }),
		},
		"too many inks": specks,
	} {
		if Reduce(dotted(nodes...)) != nil {
			t.Errorf("%s has a palette", name)
		}
	}
}
