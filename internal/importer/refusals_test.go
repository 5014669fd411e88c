package importer_test

import (
	"fmt"
	"strings"
	"testing"

	"hexfig/internal/importer"
)

func TestRefusals(t *testing.T) {
	oneHex := func(fields string) string { return `{"layout":"odd-r","hexes":{"a":{` + fields + `}}}` }
	full := make([]uint32, 2001*2000)
	for i := range full {
		full[i] = 1
	}
	distinct := make([]uint32, 20_002)
	for i := range distinct {
		distinct[i] = uint32(i)
	}
	var chain []string
	for i := range 70 {
		chain = append(chain, fmt.Sprint(i), fmt.Sprint("include ", i+1))
	}
	half := strings.Repeat(" ", 17<<20)
	for _, c := range []struct {
		want, text string
		options    importer.Options
		files      []string
	}{
		{want: "the file is empty", text: "\n"},
		{want: "found no hexes", text: "a,b\n1,2"},
		{want: "no board, HexJSON, Text Mapper or Tiled map", text: `{"a":1}`},
		{want: "map:2:15: this is not UTF-8, and may be Latin-1", text: "0101 sand\n0102 sand \"Caf\xe9\""},
		{want: "UTF-16 with no byte order mark", text: "0\x001\x00"},
		{want: "limit of 32 MiB", text: half + half},
		{want: "limit of 32 MiB", text: "include a\ninclude b", files: []string{"a", half, "b", half}},
		{want: "nested deeper than the limit of 64", text: "include 0", files: chain},
		{want: "more files than the limit of 1000", text: strings.Repeat("include gone\n", 1001)},
		{want: "map:1:1: can't read \"../outside.txt\"", text: "include ../outside.txt"},
		{want: "limit of 32 MiB", text: oneTile(`<tileset firstgid="1" source="a.tsx"/>`),
			files: []string{"a.tsx", half + half}},
		{want: "are for HexJSON", text: "0101 sand", options: importer.Options{Value: "x"}},
		{want: "is for Text Mapper", text: seats, options: importer.Options{Level: new(0)}},

		{want: "map:2:1: <1,1,1> is no hex", text: "LAND<0,0,0>\nLAND<1,1,1>"},
		{want: "map:1:1: <1,1,1> is no hex", text: "LAND<1,1,1>"},
		{want: "map:2:1: a line of a board is one tile", text: "LAND<0,0,0>\nLAND"},
		{want: "past the limit of ±1000000", text: "LAND<0,0,0>\nLAND<2000000,0,2000000>"},

		{want: "map:2:7: this is not valid JSON", text: "{\n\"a\":1,}"},
		{want: "deeper than the limit of 64",
			text: `{"a":` + strings.Repeat("[", 100) + strings.Repeat("]", 100) + "}"},
		{want: "deeper than the limit of 64", text: `{"a":` + strings.Repeat("[", 100_000)},
		{want: "more values than the limit", text: `{"a":[` + strings.Repeat(`"",`, 7_000_000) + `""]}`},
		{want: `needs a "layout"`, text: `{"hexes":{}}`},
		{want: `map:1:2: the layout is odd-r, even-r, odd-q or even-q, not "odd"`, text: `{"layout":"odd"}`},
		{want: `map:1:33: q must be a whole number, not "1.5"`, text: oneHex(`"q":1.5,"r":0`)},
		{want: `"r" is missing`, text: oneHex(`"q":1`)},
		{want: "past the limit", text: oneHex(`"q":1,"r":1e30`)},
		{want: `"turn out"`, text: seats, options: importer.Options{Value: "turnout"}},

		{want: "map:2:1: the grid is square", text: "0101 empty\ninclude gridmapper.txt"},
		{want: "map:1:1: the grid is square", text: "include https://example.org/contrib/traveller-square.txt\n0101 A"},
		{want: "a:1:1: the grid is square", text: "0101 A\ninclude a",
			files: []string{"a", "include lib/gridmapper.txt"}},
		{want: "limit of 2000 bytes", text: "0101" + strings.Repeat(" sand", 500)},
		{want: "as YAML the map would be larger",
			text: "url " + strings.Repeat("x", 1999) + strings.Repeat("\n0101 \"a\"", 17_000)},
		{want: "no level 3; it has [0]", text: "0101 sand", options: importer.Options{Level: new(3)}},
		{want: "past the limit of ±1000000", text: "01.99999999999999999999999 sand"},
		{want: "map:2:1: the paths so far pass more hexes than the limit",
			text: "0101 sand\n00.00-900000.00-00.00 road"},

		{want: "map:2:7: this is not valid XML", text: "<map>\n</mop>"},
		{want: "deeper than the limit of 64", text: "<map>" + strings.Repeat("<group>", 100)},
		{want: "more elements than the limit", text: "<map>" + strings.Repeat("<a/>", 500_000)},
		{want: "is isometric", text: `<map orientation="staggered"/>`},
		{want: "import the map that uses it", text: `<tileset tilewidth="8"/>`},
		{want: "has no hexes", text: tmx("", 1, 1, `<data encoding="csv">0</data>`)},
		{want: "more cells than the limit", text: tmx("", 900_000, 900_000, packed("zlib", 1))},
		{want: "past the limit of ±1000000", text: tmx("", 1, 1,
			`<data encoding="csv"><chunk x="1000000" y="0" width="2" height="1">1,1</chunk></data>`)},
		{want: "more hexes than the limit", text: tmx("", 2001, 2000, packed("zstd", full...))},
		{want: "more tiles here than the 2×2", text: tmx("", 2, 2, packed("gzip", full[:1000]...))},
		{want: "more than are declared", text: tmx("", 2, 2, packed("zstd", full...))},
		{want: "more different tiles or types than the limit",
			text: tmx("", len(distinct), 1, packed("", distinct...))},
		{want: "fewer tiles here than the 2×2", text: tmx("", 2, 2, `<data encoding="csv">1,1</data>`)},
		{want: `"x" is no tile's number`, text: tmx("", 2, 1, `<data encoding="csv">1,x</data>`)},
		{want: `not "lzma"`, text: tmx("", 1, 1, packed("lzma", 1))},
	} {
		if _, err := try(t, c.text, &c.options, c.files...); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%.80q: got %v, want %q", c.text, err, c.want)
		}
	}
}

func TestPicturesAreRefusedAsPictures(t *testing.T) {
	for _, picture := range []string{
		halfMagenta(), halfMagenta() + strings.Repeat("x", 33<<20),
		"\xff\xd8\xff\xe0\x00\x10JFIF", "GIF89a\x01\x00", "RIFF\x1a\x00\x00\x00WEBPVP8L", "BM:\x00\x00\x00",
		"II*\x00\x08", "\x00\x00\x00\x1cftypavif", "%PDF-1.7\n1234 0 obj",
		"<svg><path d='M\n0101 0202'/></svg>\n",
		"\ufeff<?xml version='1.0'?>\n<!-- a > b --><!DOCTYPE svg [<!ENTITY a 'b'>]>\n<svg x='&a;'/>",
	} {
		if _, err := try(t, picture, nil); err == nil || !strings.Contains(err.Error(), "map: this is a picture") {
			t.Errorf("%.40q: got %v", picture, err)
		}
	}
}

func TestMapsThatResembleWhatIsRefused(t *testing.T) {
	load(t, "BMX<0,0,0>", nil).says("<0,0,0>: bmx")
	load(t, "<svg id='a'></svg>\n0101 forest", nil).says("0101: forest")
	load(t, "include town-square.txt", nil, "town-square.txt", "0101 forest").says("0101: forest")
}

func TestNotesPastTheLimitAreCounted(t *testing.T) {
	var text strings.Builder
	for i := range 1010 {
		fmt.Fprintf(&text, "nonsense %d\n", i)
	}
	load(t, text.String()+"0101 sand", nil).says("map:1001:1: 10 more things are left out")
}
