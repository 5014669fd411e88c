package importer_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"strings"
	"testing"
	"unicode/utf16"

	"hexfig/internal/importer"
)

func TestBoard(t *testing.T) {
	m := load(t, "# mine\nFOREST<5,3,2>\n\n moon < 0, 0, 0 >\nCITY<5,3,2>", nil)
	m.says("# mine\n", "  <5,3,2>: city\n", "  <0,0,0>: moon\n")
	m.noted("map:2:1: the forest at <5,3,2> is left out", `map:4:2: "moon" is unknown`)
}

const seats = `{"layout":"odd-r","title":"Seats","source":"a survey","hexes":{
"A1":{"q":0,"r":0,"n":"Avon","colour":"rgb(255, 0, 0)","turn out":61.5,"county":"West"},
"B2":{"q":1,"r":0,"name":"Lost"},
"C3":{"q":1.0,"r":"0","name":"Cam","colour":"mud","turn out":"70%","county":"East"},
"D4":{"q":0,"r":1,"turn out":"1,234","county":"West"},
"E5":{"n":"Nowhere"}}}`

func TestHexJSON(t *testing.T) {
	m := load(t, seats, nil)
	m.says("title: Seats\n", "# source: a survey\n", `0,0: {id: A1, color: "#ff0000", label: Avon}`,
		"1,0: {id: C3, label: Cam}", "0,-1: {id: D4, label: D4}\n")
	m.noted(`map:2:56: the property "turn out" is left out`, `map:2:72: the property "county"`,
		`map:3:1: "B2" ("Lost") is left out, as "C3" ("Cam")`,
		`map:4:1: the colour "mud"`, `map:6:1: "E5" ("Nowhere") is left out`)

	m = load(t, seats, &importer.Options{Label: "id", Value: "turn out", Region: "county"})
	m.says("title: turn out}", "0,0: {id: A1, label: A1, value: 61.5}", "1,0: {id: C3, label: C3, value: 70}",
		"- name: West\n    area: [[0, 0], [0, -1]]", `the value "1,234" is left out`)
	if m.ColorBar == nil || len(m.Zones) != 2 {
		t.Errorf("want a colour bar and two regions in\n%s", m.yaml)
	}
	load(t, strings.ReplaceAll(seats, "West", "E12000008"), &importer.Options{Region: "county"}).says(
		"  # E12000008\n  - area: [[0, 0], [0, -1]]")
	if m = load(t, seats, &importer.Options{Label: "none"}); strings.Contains(m.yaml, "label:") {
		t.Errorf("want no labels in\n%s", m.yaml)
	}
}

func TestHexJSONBoundariesAreChained(t *testing.T) {
	var edges []string
	for _, e := range []int{4, 1, -6, 2, 5, 3, -1} {
		edges = append(edges, fmt.Sprintf(`{"q":0,"r":0,"e":%d}`, e))
	}
	boundaries := `{"City wall":{"edges":[` + strings.Join(edges, ",") + `]}}`
	m := load(t, `{"layout":"odd-r","hexes":{"a":{"q":0,"r":0}},"boundaries":`+boundaries+`}`, nil)
	if paths := m.read.Layers[0].Paths; len(paths) != 1 || len(paths[0].Along) != 7 || paths[0].Kind != "city-wall" {
		t.Errorf("want one ring in\n%s", m.yaml)
	}
}

func TestTextSurvivesQuoting(t *testing.T) {
	texts := []string{"007", "no", "Null", "~", "1e3", "Room #3", "a: b", "a, b", "{x}", "[x]", "*a", "&a", "!a", "- a",
		"? a", "a?", "%a", "@a", "`a", "|", ">", "<<", "---",
		`"a"`, "'a'", "O'Neil", `a\nb`, "a\nb: c", "a\tb", "a  b", "Ynys Môn", "a\u2028b", "a\u00a0b", "a\ufeffb",
		"שלום", " a", "a "}
	for _, text := range texts {
		quoted, _ := json.Marshal(text)
		const format = `{"layout":"odd-r","title":%s,"by":%[1]s,"hexes":{"x%s:{"q":0,"r":0,"n":%[1]s,%[1]s:1}}}`
		m := load(t, fmt.Sprintf(format, quoted, quoted[1:]), nil)
		// The reader itself drops the spaces around a text.
		if got := m.at(0, 0).Detail.Label; got != text && got != strings.TrimSpace(text) || m.Title != got {
			t.Errorf("%q came back as %q and %q", text, got, m.Title)
		}
	}
}

func TestWhatWouldNotRenderIsLeftOut(t *testing.T) {
	m := load(t, "0101 森 \"a\x01\u0085b\"\nurl //host/%s", nil)
	m.noted("map:1:1: the link", "map:1:1: the control characters", "map:1:1: the unknown type")
	if m.says("label: ab}"); m.Legend {
		t.Error("the legend would need a font")
	}
}

func TestTextMapperHexes(t *testing.T) {
	m := load(t, `0101 dark-green fir-forest “Old &amp; Grey” 30
0201 soil keep shrine name="Keep" "Spare"
0301 mountain cliff0 cliff3 wyvern
0401 moss
0501 moss forest
0601 sea
0201 town
0701 crimson
moss attributes fill="#123456"
sea attributes style="stroke: red; fill: navy"
wyvern xml <circle r="9"/>
url https://example.org/wiki/%s?x
license <text>By <a href="x">me</a></text>
nonsense
include https://example.org/contrib/gnomeyland.txt`, nil)
	m.says("description: By me\n", `moss: "#123456"`, "ocean: navy", "crimson: crimson",
		`0101: {label: Old & Grey, link: "https://example.org/wiki/Old%20%26%20Grey?x"}`,
		"0201: {icon: [keep, shrine, town], label: Keep,", "0301: {edges: {SE: cliff, NW: cliff}}",
		`0501: {color: "#123456"}`)
	for i, want := range []string{"Pines", "Soil", "Mountain", "Moss", "Forest", "Ocean", "Crimson"} {
		if got := m.at(i+1, 1).Terrain.Name; !strings.HasPrefix(got, want[:4]) {
			t.Errorf("column %d is %s, want %s", i+1, got, want)
		}
	}
	m.noted("map:1:1: a label's own size", "map:1:1: a background colour", `map:2:1: the label "Spare"`,
		`map:3:1: the unknown type "wyvern"`,
		"map:7:1: 0201 is given again", `map:8:1: the unknown type "crimson"`,
		`map:11:1: the custom drawing of "wyvern"`, "map:14:1: this line is left out")
}

func TestCompoundNames(t *testing.T) {
	m := load(t, "0101 deep_sea\n0102 clear hill_caves", nil)
	m.says("0101: ocean", "0102: {terrain: hills, icon: cave}")
	m.noted(`map:2:1: "hill_caves" is taken for hills with cave`)
	load(t, `<map orientation="hexagonal"><tileset firstgid="1" source="terrain_sand.tsx"/>`+
		`<tileset firstgid="2" name="Bog" tilecount="1"/>
<layer width="2" height="1"><data encoding="csv">1,2</data></layer></map>`, nil).says("0,0: desert", "1,0: swamp")
}

func TestTextMapperIcons(t *testing.T) {
	m := load(t, `0101 sand obelisk
0102 moss
0103 city none thorp
obelisk path attributes fill="teal"
obelisk path M 0,-40 L 9,40 -9,40 z
moss attributes fill="olive"
moss path m0,0 h9 v9 z
none path m0,0 h9 v9 z
spare path M0,0 L9,9`, nil)
	m.says(`obelisk: {color: teal, art: "M 0,-40 L 9,40 -9,40 z"}`, "moss: {color: olive, icon: moss}",
		"capital: {name: City}", "thorp: house", "icon: obelisk}", "icon: [capital, none-2, thorp]}")
	m.noted(`map:9:1: the custom drawing of "spare"`)
}

func TestTextMapperPaths(t *testing.T) {
	m := load(t, `0101 sand
0101-0104 river "The “Long” One" left 20%
0101-0102-0201-0101 ley
0101-0101 road
ley path attributes stroke="red" stroke-opacity="0.5" stroke-width="17" stroke-dasharray="35,17"`, nil)
	m.says(`{kind: river, label: "The “Long” One", through: [0101, 0104]}`,
		"{kind: ley, through: [0101, 0102, 0201, 0101]}", `ley: {color: "#ff00007f", width: 10, dash: [20, 10]}`)
	m.noted(`map:2:1: "left 20%" is left out`, "map:4:1: a path within one hex")
}

func TestTextMapperLevels(t *testing.T) {
	const text = "0101 sand\n010102 forest\n01.02.02 forest\n010102-010202 road\n0101-010102 road"
	m := load(t, text, nil)
	m.noted("map:2:1: level 2 is left out; import it with --level 2", "map:5:1: this path is left out")
	if m.Area.Len() != 1 || strings.Contains(m.yaml, "paths:") {
		t.Errorf("want just level 0 in\n%s", m.yaml)
	}
	load(t, text, &importer.Options{Level: new(2)}).says("01.02: forest", "through: [01.01, 01.02]")
}

func TestTextMapperIncludes(t *testing.T) {
	m := load(t, "include parts/a.txt\ninclude parts/a.txt\ninclude gone.txt\ninclude https://example.org/more.txt",
		nil, "parts/a.txt", "0101 forest\ninclude b.txt", "parts/b.txt", "include a.txt\n0102 water wyvern")
	m.says("0101: forest", "0102: water")
	m.noted(`map:3:1: "gone.txt" is left out`,
		`map:4:1: "https://example.org/more.txt" is left out, as nothing is ever fetched`,
		`b.txt:2:1: the unknown type "wyvern"`)
}

func TestObsidianAndTraveller(t *testing.T) {
	m := load(t, "Notes\n```text-mapper\noption coordinates-format {X}.{Y}\n0101 town \"My Town|Home\"\n"+
		"0102 town \"javascript:x|Bad\"\n```\n0505 is far\n```text-mapper\n0909 sand\n```", nil)
	m.says("numbers: 01.01", `label: Home, link: "My%20Town"}`, "label: Bad}")
	m.noted("map:5:1: the link", "map:8:1: a further map")
	m = load(t, "New Vega  0203 A788899-C N Ri\n0304 X000000-0", nil)
	m.says("theme: dark", "0203: {icon: star, label: New Vega}", "0304: {icon: star}")
	m.noted("map:1:1: a world is a star")
}

func tmj(layer string) string {
	return `{"orientation":"hexagonal","tilewidth":32,` +
		`"tilesets":[{"firstgid":1,"tiles":[{"id":0,"type":"water"},{"id":1,"class":"Forest"},` +
		`{"id":2,"type":"desert"}]}],
"layers":[{"type":"tilelayer","width":2,"height":2,` + layer + `}]}`
}

func TestTiledEncodings(t *testing.T) {
	texts := []string{
		tmx("", 2, 2, "<data encoding=\"csv\">\n1,2,\n0,3\n</data>"),
		tmx("", 2, 2, `<data><tile gid="1"/><tile gid="2"/><tile/><tile gid="3"/></data>`),
		tmj(`"data":[1, 2, 0, 3]`),
		tmj(`"chunks":[{"x":0,"y":0,"width":2,"height":1,"data":[1,2]},{"x":1,"y":1,"width":1,"height":1,"data":[3]}]`),
	}
	for _, compression := range []string{"", "gzip", "zlib", "zstd"} {
		data := pack(compression, 1, 2, 0, 3)
		texts = append(texts, tmx("", 2, 2, packed(compression, 1, 2, 0, 3)),
			tmx("", 9, 9, fmt.Sprintf(`<data encoding="base64" compression=%q>`+
				`<chunk x="0" y="0" width="2" height="2">%s</chunk></data>`, compression, data)),
			tmj(fmt.Sprintf(`"encoding":"base64","compression":%q,"data":"%s"`, compression,
				strings.ReplaceAll(data, "/", `\/`))))
	}
	for _, text := range texts {
		if m := load(t, text, nil); !strings.HasSuffix(m.yaml, "hexes:\n  0,0: water\n  1,0: forest\n  1,1: desert\n") {
			t.Errorf("%s gives\n%s", text, m.yaml)
		}
	}
}

func TestTiledTilesetsAndLayers(t *testing.T) {
	sheet := image.NewNRGBA(image.Rect(0, 0, 19, 10))
	navy := image.NewUniform(color.NRGBA{0x12, 0x34, 0x56, 0xff})
	draw.Draw(sheet, image.Rect(10, 1, 18, 9), navy, image.Point{}, draw.Src)
	var picture bytes.Buffer
	png.Encode(&picture, sheet)
	m := load(t, `<map orientation="hexagonal">
<tileset firstgid="20" source="sets\b.tsj"/><tileset firstgid="1" source="sets/a.tsx"/>`+
		`<tileset firstgid="30" source="gone.tsx"/>
<layer width="6" height="1"><data encoding="csv">1,2147483650,3,21,30,4</data></layer>
<group><layer name="top" width="6" height="1"><data encoding="csv">5,0,1,20,0,0</data></layer></group>
<layer name="draft" visible="0" width="1" height="1"><data encoding="csv">2</data></layer>
<imagelayer name="sky"/></map>`, nil,
		"sets/a.tsx", `<tileset name="a"><tile id="0">`+
			`<properties><property name="Terrain" value="Hills"/></properties></tile>
<tile id="1"><image source="art/hexSwamp_02.png"/></tile><tile id="2" type="GrassWoods"/><tile id="4" type="castle"/>
<wangsets><wangset><wangcolor name="Sea"/>`+
			`<wangtile tileid="3" wangid="0,1,0,1,0,1,0,1"/></wangset></wangsets></tileset>`,
		"sets/b.tsj", `{"name":"b","image":"b.png","tilewidth":8,"tileheight":8,"margin":1,"spacing":1}`, "sets/b.png",
		picture.String())
	for i, want := range []string{"Hills", "Swamp", "Hills", "B 1", "Gone 0", "Ocean"} {
		if got := m.at(i, 0).Terrain.Name; got != want {
			t.Errorf("column %d is %s, want %s", i, got, want)
		}
	}
	m.says(`b-1: "#123456"`, "0,0: {icon: castle}")
	m.noted(`map:2:88: "gone.tsx" is left out`, `map:2:88: the tile "gone 0" is a new terrain`, "map:3:29: a flipped",
		`map:4:8: the terrain under a tile of the layer "top"`,
		`map:5:1: the hidden layer "draft"`, `map:6:1: the layer "sky"`,
		`b.tsj:1:1: the tile "b 1" is a new terrain, with the colour of its picture`,
		`b.tsj:1:1: the tile "b 0", which is drawn over`, `a.tsx:2:58: "GrassWoods" is taken for forest`)
}

func TestOldTiledTerrains(t *testing.T) {
	load(t, `<map orientation="hexagonal"><tileset firstgid="1">`+
		`<terraintypes><terrain name="Bog"/><terrain name="Sea"/></terraintypes>
<tile id="0" terrain="0,,0,1"/><tile id="1" terrain="0,1,1,1"/></tileset>`+
		`<layer width="2" height="1"><data encoding="csv">1,2</data></layer></map>`, nil).
		says("0,0: swamp", "1,0: ocean")
}

func TestTiledObjects(t *testing.T) {
	m := load(t, strings.Replace(tmx("", 3, 1, `<data encoding="csv">3,3,3</data>`), "</map>",
		`<objectgroup name="Rivers" offsetx="32">
<object name="Ur" class="Town" x="-32" y="0" width="32" height="32"/>
<object name="Nile" x="-16" y="16"><polyline points="0,0 64,0"/></object>
<object x="48" y="16"><text>Far &amp; dry</text></object>
<object name="Zone"><polygon points="0,0 9,0 0,9"/></object>
<object name="Lost" x="900" y="16"/></objectgroup></map>`, 1), nil)
	m.says("icon: town, label: Ur}", "label: Far & dry}", "{kind: river, label: Nile, through: [[0, 0], [2, 0]]}")
	m.noted(`map:7:1: the object "Zone" is left out, as it is a polygon`,
		`map:8:1: the object "Lost" is left out, as it is on no tile`)
}

func TestManyTerrainsKeepTheirPlaces(t *testing.T) {
	var gids []uint32
	for i := range 900 {
		gids = append(gids, uint32(10+i))
	}
	m := load(t, tmx("", 300, 3, packed("zlib", gids...)), nil)
	m.says("rows: |")
	for i := range gids {
		if got, want := m.at(i%300, i/300).Terrain.Name, fmt.Sprint("Set ", 9+i); got != want {
			t.Fatalf("hex %d is %s, want %s", i, got, want)
		}
	}
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	utf16LE := func(text string) string {
		var data []byte
		for _, unit := range utf16.Encode([]rune("\ufeff" + text)) {
			data = append(data, byte(unit), byte(unit>>8))
		}
		return string(data)
	}
	for _, clean := range []string{
		"FOREST<1,0,1>\nCAFÉ<0,0,0>", seats, "0101 forest \"Café\"\n0102 sand",
		"<?xml version=\"1.0\" encoding=\"UTF-16\"?>\n" + tmx("", 2, 1, packed("gzip", 1, 9)),
	} {
		want := load(t, clean, nil).yaml
		for _, saved := range []string{
			"\ufeff" + clean, utf16LE(clean),
			strings.ReplaceAll(clean, "\n", " \r\n") + "\r\n\r\n", strings.ReplaceAll(clean, "\n", "\r"),
		} {
			if got := load(t, saved, nil).yaml; got != want {
				t.Errorf("%q gives\n%swant\n%s", saved, got, want)
			}
		}
	}
}
