package importer_test

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"strings"
	"testing"
)

// field makes a map of 5 by 5 hexes, each 56 by 64 pixels, with more tilesets and layers.
// The middle of the hex 2,2 is at 140,128.
func field(more string) string {
	return `<map orientation="hexagonal" tilewidth="56" tileheight="64" hexsidelength="32">
<tileset firstgid="1"><tile id="0" type="grass"/></tileset>
<layer width="5" height="5"><data encoding="csv">` + strings.Repeat("1,", 25) + `</data></layer>` + more + `</map>`
}

// jsonField is [field] in JSON, with some objects.
func jsonField(tileset, objects string) string {
	return `{"orientation":"hexagonal","tilewidth":56,"tileheight":64,"hexsidelength":32,
"tilesets":[{"firstgid":1,"tiles":[{"id":0,"type":"grass"}]}` + tileset + `],
"layers":[{"type":"tilelayer","width":5,"height":5,"data":[1` + strings.Repeat(",1", 24) + `]},
{"type":"objectgroup","objects":[` + objects + `]}]}`
}

func objects(elements string) string { return "<objectgroup>" + elements + "</objectgroup>" }

// castles is a tileset whose one tile is a castle of 56 by 64 pixels.
func castles(attributes, elements string) string {
	return `<tileset firstgid="2" tilewidth="300" tileheight="300" ` + attributes + `>` + elements +
		`<tile id="0"><image source="castle.png" width="56" height="64"/></tile></tileset>`
}

const keep = "2,2: {icon: castle, label: Keep}"

func TestTiledObjectAlignment(t *testing.T) {
	// The object is three hexes wide and high, so that any other alignment misses.
	for alignment, at := range map[string]image.Point{
		"topleft": {56, 32}, "top": {140, 32}, "topright": {224, 32},
		"left": {56, 128}, "center": {140, 128}, "right": {224, 128},
		"bottomleft": {56, 224}, "bottom": {140, 224}, "bottomright": {224, 224}, "unspecified": {56, 224},
	} {
		object := fmt.Sprintf(`<object name="Keep" gid="2" x="%d" y="%d" width="168" height="192"/>`, at.X, at.Y)
		load(t, field(castles(`objectalignment="`+alignment+`"`, "")+objects(object)), nil).says(keep)
		load(t, jsonField(
			fmt.Sprintf(`,{"firstgid":2,"objectalignment":%q,"tiles":[{"id":0,"image":"castle.png"}]}`, alignment),
			fmt.Sprintf(`{"name":"Keep","gid":2,"x":%d,"y":%d,"width":168,"height":192}`, at.X, at.Y)), nil).says(keep)
	}
}

// keeps are tilesets and objects that each put the middle of a castle on the hex 2,2.
var keeps = map[string]string{
	"centred": castles(`objectalignment="center"`, "") +
		objects(`<object name="Keep" gid="2" x="140" y="128" width="56" height="64"/>`),
	"no size": castles("", "") + objects(`<object name="Keep" gid="2" x="112" y="160"/>`),
	"flipped": castles("", "") + objects(`<object name="Keep" gid="3221225474" x="112" y="160"/>`),
	"tile offset": castles("", `<tileoffset x="56" y="-96"/>`) +
		objects(`<object name="Keep" gid="2" x="56" y="256"/>`),
	"scaled offset": castles("", `<tileoffset x="-56" y="32"/>`) +
		objects(`<object name="Keep" gid="2" x="196" y="128" width="112" height="128"/>`),
	"quarter turn": castles("", "") +
		objects(`<object name="Keep" gid="2" x="44" y="44" width="168" height="192" rotation="90"/>`),
	"oblique turn": castles("", "") +
		objects(`<object name="Keep" gid="2" x="267" y="119" width="168" height="192" rotation="-495"/>`),
	"offset in group": castles("", "") +
		`<group offsetx="56"><objectgroup offsety="96">` +
		`<object name="Keep" gid="2" x="56" y="64"/></objectgroup></group>`,
}

func TestTiledTileObjects(t *testing.T) {
	for name, more := range keeps {
		t.Run(name, func(t *testing.T) { load(t, field(more), nil).says(keep) })
	}
	load(t, jsonField(
		`,{"firstgid":2,"tileoffset":{"x":56,"y":0},`+
			`"tiles":[{"id":0,"image":"castle.png","imagewidth":56,"imageheight":64}]}`,
		`{"name":"Keep","gid":2,"x":56,"y":160,"width":0,"height":0}`), nil).says(keep)
}

func TestTiledRotatedShapes(t *testing.T) {
	m := load(t, field(objects(`<object name="Moor" x="252" y="224" width="224" height="192" rotation="180"/>
<object class="road" x="28" y="32" rotation="90"><polyline points="0,0 96,0"/></object>`)), nil)
	m.says("2,2: {label: Moor}", "{kind: road, through: [[0, 0], [0, 2]]}")
	m.noted()
}

func TestTiledOddSizes(t *testing.T) {
	// Rows of 65 pixels with sides of 33 lie 49 apart, and lay 48 apart before Tiled 1.10.1.
	// A width of 57 counts as 56.
	for version, row := range map[string]int{"": 40, "1.11.2": 40, "1.10.1": 40, "1.10.0": 41, "1.8.2": 41} {
		const format = `<map orientation="hexagonal" tiledversion=%q hexsidelength="33" %s>
<layer width="60" height="60">%s</layer><objectgroup><object name="A" %s/></objectgroup></map>`
		data := `<data encoding="csv">` + strings.Repeat("1,", 3600) + `</data>`
		load(t, fmt.Sprintf(format, version, `tilewidth="57" tileheight="65"`, data, `x="2840" y="1992"`), nil).
			says(fmt.Sprintf("50,%d: {label: A}", row))
		load(t, fmt.Sprintf(format, version, `tilewidth="65" tileheight="57" staggeraxis="x"`, data,
			`x="1992" y="2840"`), nil).
			says(fmt.Sprintf("%d,50: {label: A}", row))
	}
}

func TestTiledHexesWithLongTips(t *testing.T) {
	// With sides of 0 the hexes are diamonds, and the tip of 2,2 reaches up to 140,64.
	text := field(objects(`<object name="Tip" x="140" y="68"/><object name="Beside" x="120" y="80"/>`))
	load(t, strings.Replace(text, `hexsidelength="32"`, `hexsidelength="0"`, 1), nil).
		says("2,2: {label: Tip}", "1,1: {label: Beside}")
}

func TestTiledLayerOffsets(t *testing.T) {
	const layer = `<layer name=%q offsetx="%d" offsety="%d" width="1" height="1"><data encoding="csv">2</data></layer>`
	text := field(fmt.Sprintf(layer, "moved", 84, 48) + fmt.Sprintf(layer, "raised", 0, -30) +
		objects(`<object name="A" x="140" y="128"/>`) +
		`<objectgroup opacity="0"><object name="B"/></objectgroup></group>`)
	m := load(t, strings.Replace(text, "<layer", castles("", "")+`<group offsetx="100" offsety="-70"><layer`, 1), nil)
	m.says("0,0: {icon: castle}", "1,1: {icon: castle}", "2,2: {label: A}")
	if strings.Count(m.notes, "\n") != 2 {
		t.Errorf("want two notes, not\n%s", m.notes)
	}
	m.says(`the offset of the layer "raised" is left out`, "the hidden layer")
}

// stripes is a PNG file with one pixel of each colour, side by side.
func stripes(colors ...color.NRGBA) string {
	picture := image.NewNRGBA(image.Rect(0, 0, len(colors), 1))
	for x, c := range colors {
		picture.Set(x, 0, c)
	}
	var file bytes.Buffer
	png.Encode(&file, picture)
	return file.String()
}

var red, blue = color.NRGBA{0xff, 0, 0, 0xff}, color.NRGBA{0, 0, 0xff, 0xff}

func twoTiles(tilesets string) string {
	return `<map orientation="hexagonal">` + tilesets +
		`<layer width="2" height="1"><data encoding="csv">1,2</data></layer></map>`
}

func TestTiledPartsOfAnImage(t *testing.T) {
	for _, tileset := range []string{
		`<tileset name="a"><tile id="0" x="0" y="0" width="1" height="1"><image source="forest.png"/></tile>
<tile id="1" x="1" y="0" width="1" height="1"><image source="forest.png"/></tile></tileset>`,
		`{"type":"tileset","name":"a","tiles":[{"id":0,"image":"forest.png","x":0,"y":0,"width":1,"height":1},
{"id":1,"image":"forest.png","x":1,"y":0,"width":1,"height":1}]}`,
	} {
		load(t, twoTiles(`<tileset firstgid="1" source="set"/>`), nil, "set", tileset, "forest.png",
			stripes(red, blue)).
			says(`a-0: "#ff0000"`, `a-1: "#0000ff"`, "0,0: a-0\n", "1,0: a-1\n")
	}
}

func TestTiledImagesOfOneName(t *testing.T) {
	const tileset = `<tileset firstgid="1"><tile id="0" %s><image source="a/x.png"/></tile>
<tile id="1" %[1]s><image source="b/x.png"/></tile></tileset>`
	files := []string{"a/x.png", stripes(red), "b/x.png", stripes(blue)}
	load(t, twoTiles(fmt.Sprintf(tileset, "")), nil, files...).says(`x: "#ff0000"`, `x-2: "#0000ff"`)
	load(t, twoTiles(fmt.Sprintf(tileset, `class="goo"`)), nil, files...).says("0,0: goo\n", "1,0: goo\n")
}

func TestOldTiledTerrainsInJSON(t *testing.T) {
	const tileset = `{"terrains":[{"name":"Bog"},{"name":"Sea"}],` +
		`"tiles":[{"id":0,"terrain":[0,-1,-1,-1]},{"id":1,"terrain":[0,1,1,1]}]}`
	load(t, twoTiles(`<tileset firstgid="1" source="set"/>`), nil, "set", tileset).says("0,0: swamp", "1,0: ocean")
}

func TestTiledTemplates(t *testing.T) {
	files := []string{
		"sets/c.tsx", castles("", ""),
		"t/keep.tx", `<template><tileset firstgid="1" source="../sets/c.tsx"/>
<object name="Keep" gid="1" width="168" height="192"/></template>`,
		"t/keep.tj", `{"type":"template","tileset":{"firstgid":1,"source":"../sets/c.tsx"},
"object":{"name":"Keep","gid":1,"width":168,"height":192,"rotation":0,"visible":true,"type":""}}`,
		"t/road.tx", `<template><object type="road" visible="0"><polyline points="0,0 112,0"/></object></template>`,
	}
	const towers = `<tileset firstgid="7"><tile id="0" type="tower"/></tileset>`
	for _, name := range []string{"t/keep.tx", "t/keep.tj"} {
		for attributes, want := range map[string]string{
			`x="56" y="224"`:                         keep,
			`x="112" y="160" width="56" height="64"`: keep,
			`x="44" y="44" rotation="90"`:            keep,
			`x="56" y="224" name="Ur" class="town"`:  "2,2: {icon: town, label: Ur}",
			`x="56" y="224" gid="7"`:                 "2,2: {icon: tower, label: Keep}",
		} {
			m := load(t, field(towers+objects(`<object template="`+name+`" `+attributes+`/>`)), nil, files...)
			m.says(want)
			m.noted()
		}
		load(t, jsonField("", `{"template":"`+name+`","name":"","x":56,"y":224}`), nil, files...).says(keep)
	}
	load(t, field(objects(`<object template="t/road.tx" visible="1" x="28" y="32"/>
<object template="t/road.tx" visible="1" class="river" x="28" y="32"><polyline points="0,0 0,96"/></object>
<object template="t/road.tx"/>`)), nil, files...).
		says("{kind: road, through: [[0, 0], [2, 0]]}", "{kind: river, through: [[0, 0], [0, 2]]}", "as it is hidden")
}

func TestTiledTemplatesThatCannotBeRead(t *testing.T) {
	m := load(t, field(objects(strings.Repeat(`<object template="gone.tx"/>`, 1001)+`<object template="a.tx"/>
<object template="b.tx" name="A" x="140" y="128"/>`)), nil, "a.tx", "private \xe9", "b.tx",
		`<private><object/></private>`)
	m.says(`"gone.tx" is left out`, `"a.tx" is left out: this is not UTF-8`, "damaged, or no template",
		"2,2: {label: A}")
	if strings.Contains(m.yaml, "private") {
		t.Errorf("a file that is no template is quoted in\n%s", m.yaml)
	}
	_, err := try(t, field(objects(strings.Repeat(`<object template="a.tx"/>`, 200))), nil,
		"a.tx", "<template><object/></template>"+strings.Repeat(" ", 1<<20))
	if err == nil || !strings.Contains(err.Error(), "limit of 128 MiB") {
		t.Errorf("got %v", err)
	}
}
