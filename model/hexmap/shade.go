package hexmap

import (
	"errors"
	"image/color"
	"slices"
	"strings"

	"hexfig/internal/csscolor"
	"hexfig/model/mistake"
)

// MaxClasses is the most classes that a [Shade] may have.
const MaxClasses = 20

// Shade colours hexes by their values. A hex with a colour of its own keeps that.
type Shade struct {
	Title string
	// Colors is evenly spaced, from the least value to the greatest. The default is viridis.
	Colors []color.NRGBA
	// Min and Max are the values at the ends. The default is the least and the greatest shown.
	Min, Max *float64
	// Center, if it is set, is the value in the middle: ends that are not given are
	// put equally far from it.
	Center *float64
	// Breaks is the limits between classes, rising. A value on a limit is in the class above.
	Breaks []float64
	// Classes, if there are no Breaks, asks for so many classes. Their limits are round or, with
	// Quantiles, give each about as many hexes. With neither Breaks nor Classes, the scale is smooth.
	Classes   int
	Quantiles bool
	// Unit follows each figure.
	Unit string
	// Format, if it is set, is how figures are written.
	Format *Format
	// Missing, if it is set, is the colour of hexes with no data, in place of hatching.
	Missing *color.NRGBA
}

// scales is samples of the named scales. The first five are matplotlib's, which
// are in the public domain (CC0).
var scales = [...]struct {
	name      string
	diverging bool
	stops     string
}{
	{"viridis", false, "#440154 #472d7b #3b528b #2c728e #21918c #28ae80 #5ec962 #addc30 #fde725"},
	{"magma", false, "#000004 #1d1147 #51127c #832681 #b73779 #e75263 #fc8961 #fec488 #fcfdbf"},
	{"inferno", false, "#000004 #210c4a #57106e #8a226a #bc3754 #e45a31 #f98e09 #f9cb35 #fcffa4"},
	{"plasma", false, "#0d0887 #4c02a1 #7e03a8 #aa2395 #cc4778 #e66c5c #f89540 #fdc527 #f0f921"},
	{"cividis", false, "#00224e #1a386f #434e6c #61656f #7d7c78 #9b9476 #bcae6c #dec958 #fee838"},
	{"blues", false, "#eef5fc #5c9bd1 #0b2f6b"},
	{"greens", false, "#f0f8e8 #58a866 #06401f"},
	{"reds", false, "#fef0e6 #e8684a #680a14"},
	{"greys", false, "#f5f5f5 #222222"},
	{"blue-red", true, "#1c4a96 #72a5d6 #f6f4f0 #e08a70 #921a24"},
	{"brown-teal", true, "#6e4210 #c49a56 #f6f4f0 #5eb0a6 #06595a"},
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
	for stop := range strings.FieldsSeq(scales[i].stops) {
		c, _ := csscolor.Parse(stop)
		shade.Colors = append(shade.Colors, c)
	}
	if scales[i].diverging {
		shade.Center = new(float64)
	}
	return shade, nil
}
