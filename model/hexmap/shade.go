package hexmap

import (
	"errors"
	"image/color"
	"slices"
	"strings"

	"hexfig/model/mistake"
)

// Shade colours hexes by their values. A hex with no value, or with a colour of
// its own, stays as it is.
type Shade struct {
	Title string
	// Colors is evenly spaced, from the least value to the greatest. The default is viridis.
	Colors []color.NRGBA
	// Min and Max are the values at the ends. The default is the least and the greatest shown.
	Min, Max *float64
	// Center, if it is set, is the value in the middle: ends that are not given are
	// put equally far from it.
	Center *float64
}

// scales is samples of the named scales. The first five are matplotlib's, which
// are in the public domain (CC0).
var scales = [...]struct {
	name      string
	diverging bool
	stops     []uint32
}{
	{"viridis", false, []uint32{0x440154, 0x472d7b, 0x3b528b, 0x2c728e, 0x21918c, 0x28ae80, 0x5ec962, 0xaddc30,
		0xfde725}},
	{"magma", false, []uint32{0x000004, 0x1d1147, 0x51127c, 0x832681, 0xb73779, 0xe75263, 0xfc8961, 0xfec488,
		0xfcfdbf}},
	{"inferno", false, []uint32{0x000004, 0x210c4a, 0x57106e, 0x8a226a, 0xbc3754, 0xe45a31, 0xf98e09, 0xf9cb35,
		0xfcffa4}},
	{"plasma", false, []uint32{0x0d0887, 0x4c02a1, 0x7e03a8, 0xaa2395, 0xcc4778, 0xe66c5c, 0xf89540, 0xfdc527,
		0xf0f921}},
	{"cividis", false, []uint32{0x00224e, 0x1a386f, 0x434e6c, 0x61656f, 0x7d7c78, 0x9b9476, 0xbcae6c, 0xdec958,
		0xfee838}},
	{"blues", false, []uint32{0xeef5fc, 0x5c9bd1, 0x0b2f6b}},
	{"greens", false, []uint32{0xf0f8e8, 0x58a866, 0x06401f}},
	{"reds", false, []uint32{0xfef0e6, 0xe8684a, 0x680a14}},
	{"greys", false, []uint32{0xf5f5f5, 0x222222}},
	{"blue-red", true, []uint32{0x1c4a96, 0x72a5d6, 0xf6f4f0, 0xe08a70, 0x921a24}},
	{"brown-teal", true, []uint32{0x6e4210, 0xc49a56, 0xf6f4f0, 0x5eb0a6, 0x06595a}},
}

// ShadeNames returns the names that [NamedShade] knows.
func ShadeNames() (names []string) {
	for _, scale := range scales {
		names = append(names, scale.name)
	}
	return names
}

// NamedShade returns a built-in scale, such as viridis. One that diverges has 0 for its centre.
func NamedShade(name string) (*Shade, error) {
	i := slices.Index(ShadeNames(), strings.Replace(strings.ToLower(name), "gray", "grey", 1))
	if i < 0 {
		return nil, errors.New(mistake.Unknown("colour scale", name, ShadeNames()))
	}
	shade := new(Shade)
	for _, stop := range scales[i].stops {
		shade.Colors = append(shade.Colors, color.NRGBA{uint8(stop >> 16), uint8(stop >> 8), uint8(stop), 0xff})
	}
	if scales[i].diverging {
		shade.Center = new(float64)
	}
	return shade, nil
}
