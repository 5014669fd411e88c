package importer_test

import (
	"bytes"
	"io"
	"path/filepath"
	"strings"
	"testing"

	"hexfig/internal/importer"
	"hexfig/model/source"
	"hexfig/render"
)

// fuzz checks that whatever imports also renders, unless it is past a limit or needs a font.
func fuzz(f *testing.F, options []importer.Options, seeds ...string) {
	for _, seed := range seeds {
		for i := range options {
			f.Add(seed, uint8(i))
		}
	}
	folder := f.TempDir()
	f.Fuzz(func(t *testing.T, text string, choice uint8) {
		chosen := &options[int(choice)%len(options)]
		result, err := importer.Read(strings.NewReader(text), filepath.Join(folder, "map"), chosen)
		if err != nil {
			return
		}
		// A narrow hex keeps the PNG quick, and the SVG has the lettering.
		narrow := map[string]string{"width": "4", "legend": "false"}
		for format, settings := range map[render.Format]map[string]string{render.SVG: nil, render.PNG: narrow} {
			s, err := source.Read(bytes.NewReader(result.YAML), "map.yaml", &source.Options{Settings: settings})
			if err == nil && (format == render.SVG || !bytes.Contains(result.YAML, []byte("\nwidth: 4\n"))) {
				err = render.Map(io.Discard, s.Map, format, nil)
			}
			if err != nil && !strings.Contains(err.Error(), "limit") && !strings.Contains(err.Error(), "fonts") {
				t.Fatalf("%v\n%s", err, result.YAML)
			}
		}
	})
}

func FuzzBoard(f *testing.F) {
	fuzz(f, []importer.Options{{Format: importer.Board}},
		"FOREST<5,3,2>",
		"# two\nWATER<0,0,0>\nLAVA <1, 0, 1>\ncity<0,0,0>\n",
		"LAND<-1,-1,0>\nLAND<0,-1,1>\nDESERT<1,-1,2>\nMOUNTAIN<0,0,0>\nINACCESSIBLE<1,0,1>\nMOON<1,1,0>",
		"LAND<1000000,-1000000,2000000>\nLAND<-1000000,1000000,-2000000>")
}

func FuzzHexJSON(f *testing.F) {
	fuzz(f, []importer.Options{
		{Format: importer.HexJSON}, {Format: importer.HexJSON, Label: "id", Value: "v", Region: "g"}, {Label: "none"},
	},
		`{"layout":"odd-r","title":"T","hexes":{"A":{"q":0,"r":0,"n":"Aa\n","v":1,"g":"x","colour":"#123"},`+
			`"B":{"q":1,"r":-1,"v":"2e3","g":"y"}}}`,
		`{"layout":"even-q","hexes":{"A":{"q":0,"r":0,"v":0,"g":1},"B":{"q":0,"r":1,"colour":"rgb(1,2,3)"}},
		"boundaries":{"b":{"stroke":"red","edges":[{"q":0,"r":0,"e":1},{"q":0,"r":0,"e":-2},{"q":4,"r":4,"e":6}]}}}`)
}

func FuzzTextMapper(f *testing.F) {
	one := 1
	fuzz(f, []importer.Options{{Format: importer.TextMapper}, {Format: importer.TextMapper, Level: &one}},
		"0101 green forest \"A\" 20\n0201 sea cliff3 town name=\"B\"\n0101-0404-0101 river \"C\" left 10%\nurl "+
			"https://example.org/%s\ninclude default.txt",
		"01.-01.01 moss\n010101 hill\nmoss attributes fill=\"#abc\" opacity=\"0.5\"\n010101-020201 ley\nley path "+
			"attributes stroke=\"red\" stroke-width=\"9\" stroke-dasharray=\"5 10\"",
		"option horizontal\noption swap-even-odd\n-0100 keep \"a|b\"\n-0100--01-01 cliff\n0000-0200 wall\nlicense "+
			"<text>Mine</text>\nx path M0,0",
		"0101 x y city\nx path M0,0 l9,0 a5 5 0 0 1 0,9z\nx attributes fill=\"tan\"\ny path m0 0h9v9z\ny path "+
			"attributes fill=\"red\"",
		"Vega 0101 A788899-C N Ri\n0101-0303 trade")
}

func FuzzTiled(f *testing.F) {
	fuzz(f, []importer.Options{{Format: importer.Tiled}},
		tmx(`staggeraxis="x"`, 2, 2, `<data encoding="csv">1,2,0,3</data>`),
		tmx("", 2, 2, packed("zstd", 1, 2, 3, 9)),
		tmx("", 2, 2, packed("", 1, 2, 3, 9)),
		field(keeps["scaled offset"]), field(keeps["oblique turn"]),
		tmx("", 2, 1, `<data><chunk x="-2" y="-1" width="2" height="1"><tile gid="1"/><tile/></chunk></data></layer>
		<objectgroup><object name="A" type="town" x="-40" y="-10"/>`+
			`<object x="0" y="0"><polyline points="0,0 90,90"/></object></objectgroup><layer>`),
		`{"orientation":"hexagonal","tilewidth":8,"tileheight":8,"hexsidelength":4,`+
			`"tilesets":[{"firstgid":1,"tiles":[{"id":0,"type":"SnowHills"}]}],
		"layers":[{"type":"group","layers":[{"type":"tilelayer","width":2,"height":1,"data":[1,2]}]},
		{"type":"objectgroup","objects":[{"x":4,"y":4,"text":{"text":"a"}},`+
			`{"class":"river","polyline":[{"x":0,"y":0},{"x":30,"y":9}]}]}]}`)
}
