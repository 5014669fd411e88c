package importer_test

import (
	"image/color"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"hexfig/internal/importer"
)

func TestTextMapperComments(t *testing.T) {
	m := load(t, "# credit\n0101 forest\n# the coast\n0102 sea\n0103 sea\n0104 sea\n0201 sea\n0202 sea\n"+
		"# a ruin now\n0203 sea tower\n# ferry\n0101-0102 road\n# seed 7", nil)
	m.says("# credit\n# seed 7\n", "rows: |", "\n# 0102: the coast\n", "  # a ruin now\n  0203: {icon: tower}",
		"  # ferry\n  - {kind: road")
	if m.noted(); m.Area.Len() != 7 {
		t.Errorf("want 7 hexes in\n%s", m.yaml)
	}
}

func TestNumberedNamesShareANote(t *testing.T) {
	load(t, "0101 water lake height1\n0102 sand height10\n0103 sand height1 wyvern", nil).
		noted(`map:1:1: the unknown type "height1" is left out; likewise "height10" (3 times)`,
			`map:3:1: the unknown type "wyvern" is left out`)
}

func TestCompoundLines(t *testing.T) {
	m := load(t, "0101 sand\n0101-0102 old-river", nil)
	m.says("{kind: river,")
	m.noted(`map:2:1: "old-river" is taken for river`)
}

func TestBoundariesOfOneTypeShareAKind(t *testing.T) {
	m := load(t, `{"layout":"odd-r","hexes":{"a":{"q":0,"r":0}},"boundaries":{
"A":{"type":"ward","edges":[{"q":0,"r":0,"e":1}]},
"B":{"since":1974,"type":"ward","edges":[{"q":0,"r":0,"e":4}]}}}`, nil)
	m.says("  # A\n  - {kind: ward,", "  # B\n  - {kind: ward,")
	m.noted(`map:3:6: the boundary property "since"`)
}

func TestUnknownTilesDifferInColour(t *testing.T) {
	var gids []uint32
	for i := range 60 {
		gids = append(gids, uint32(10+i))
	}
	m := load(t, tmx("", 60, 1, packed("", gids...)), nil)
	colors := map[string]bool{}
	for _, c := range regexp.MustCompile(`"#[0-9a-f]{6}"`).FindAllString(m.yaml, -1) {
		colors[c] = true
	}
	if len(colors) != 60 {
		t.Errorf("got %d colours in\n%s", len(colors), m.yaml)
	}
}

func oneTile(tileset string) string {
	return `<map orientation="hexagonal">` + tileset +
		`<layer width="1" height="1"><data encoding="csv">1</data></layer></map>`
}

// halfMagenta is a PNG file whose other pixel is #123456.
func halfMagenta() string {
	return stripes(color.NRGBA{0xff, 0, 0xff, 0xff}, color.NRGBA{0x12, 0x34, 0x56, 0xff})
}

func TestTilesetsOutsideTheRoots(t *testing.T) {
	const image = `<tileset firstgid="1" name="set" tilewidth="2" tileheight="1"><image trans="ff00ff" source=`
	folder := t.TempDir()
	for name, content := range map[string]string{
		"a.tsx": image + `"a.png"/></tileset>`, "a.png": halfMagenta(), "a.xml": `<tileset name="private"/>`,
		"page.tsx": `<private name="private"/>`, "broken.tsx": `<private></page>`,
	} {
		if err := os.WriteFile(filepath.Join(folder, name), []byte(content), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	for tileset, want := range map[string]string{
		`<tileset firstgid="1" source="../a.tsx"/>`:                                    `set-0: "#123456"`,
		`<tileset firstgid="1" source="../a.xml"/>`:                                    "--root",
		`<tileset firstgid="1" source="../page.tsx"/>`:                                 "no tileset",
		`<tileset firstgid="1" source="../broken.tsx"/>`:                               "damaged",
		`<tileset firstgid="9" source="../a.tsx"/>` + image + `"../a.png"/></tileset>`: "--root",
	} {
		result, err := importer.Read(strings.NewReader(oneTile(tileset)), filepath.Join(folder, "maps", "map"), nil)
		if err != nil {
			t.Fatal(err)
		}
		if yaml := string(result.YAML); !strings.Contains(yaml, want) || strings.Contains(yaml, "private") {
			t.Errorf("%s: want %q, and nothing private, in\n%s", tileset, want, yaml)
		}
	}
}

func TestMapInAnObsidianCallout(t *testing.T) {
	load(t, "> [!map]\n> ```text-mapper\n> 0101 forest\n>\n> 0102 sea\n> ```\n0103 sand", nil).
		says("hexes:\n  0101: forest\n  0102: ocean\n")
}

func TestOldTiledProperties(t *testing.T) {
	load(t, `{"orientation":"hexagonal","tilesets":[{"firstgid":1,"tiles":{"1":{"image":"x.png"}},`+
		`"tileproperties":{"0":{"terrain":"bog"},"1":{"terrain":"sea"}}}],
"layers":[{"type":"tilelayer","width":2,"height":1,"data":[1,2]}]}`, nil).says("0,0: swamp", "1,0: ocean")
}
