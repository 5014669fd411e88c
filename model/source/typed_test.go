package source

import (
	"strconv"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
)

// labelled is a map with one hex, whose entry goes on in block style.
const labelled = "hexes:\n- at: 0,0\n  "

func TestCoordinatesAreDecimal(t *testing.T) {
	wantAlike(t, "coordinates: offset\nhexes: [{at: [1, 1]}, {at: [8, 9]}, {at: [3, 10]}]",
		"coordinates: offset\nhexes: [{at: 0101}, {at: 0809}, {at: 03.10}]",
		"coordinates: offset\nhexes: [{at: [01, 01]}, {at: [08, 09]}, {at: [003, 010]}]")
	wantHexes(t, `{"hexes": [{"at": [0.0, -1.0]}]}`, "0,-1")
}

func TestTextStaysAsTyped(t *testing.T) {
	for _, text := range []string{
		"007", "no", "1.10", "1e3", "2024-01-01", "0x1F", "Null", "Who?", "@home", "!Danger zone", "% of it",
		"Lich's tomb", "a < b", "C#", "“Old” Town", "a\u2028b",
	} {
		wantHexes(t, labelled+"label: "+text, "0,0 '"+text+"'",
			"hexes: [{label: "+text+", at: [0, 0]}]", "0,0 '"+text+"'")
	}
	wantMistakes(t, labelled+"label: null", "3:10", "put it in quotes", labelled+"label: [Ruined]", "3:10", "in quotes")
}

func TestSpellingOfKeysAndValues(t *testing.T) {
	wantAlike(t, "width: 60\nmargin: 8\nlegend: true\norientation: flat\nhexes: [{at: [0, 0], terrain: forest}]",
		"WIDTH: 60px\nMargin: 8 PX\nLegend: Yes\nORIENTATION: Flat\nHexes: [{At: [0, 0], TERRAIN: Forest}]",
		"width :  60.0  \nmargin:\t8\t\nlegend: on\n\t\n\t# note\norientation: ' flat '\n"+
			"hexes:\n-\t{ at : [ 0 , 0 ] , terrain : forest , }",
		"width:\u00a060\nmargin: 8\nlegend: true\norientation: flat\n"+
			"hexes:\n\u00a0\u00a0- at: 0,0\n\u00a0 \u00a0 terrain: forest")
	wantAlike(t, "rows: T\nwidth: 25mm", "rows: T\nwidth: 25 mm", "rows: T\nwidth: 25MM")
	wantAlike(t, "rows: T", "rows: T\nlegend: no", "rows: T\nlegend: OFF")
	wantAlike(t, "hanoi: {discs: 3, frames-per-move: 2}", "Hanoi: {discs: 3, frames_per_move: 2}",
		"hanoi: {Discs: 3, framesPerMove: 2}", "hanoi:\n  discs: 3\n  frames per move: 2")
	for _, colour := range []string{
		"colour: lightgrey", "color: LightGray", "Colour: light grey", `color: "#D3D3D3"`, "color: #d3d3d3",
		"color: rgb(211, 211, 211)", "color: RGB(211 211 211)",
	} {
		wantHexes(t, labelled+colour, "0,0 #d3d3d3", "hexes: [{"+colour+", at: [0, 0]}]", "0,0 #d3d3d3")
	}
}

func TestWaysOfSavingAFile(t *testing.T) {
	const clean = "title: Café 🏰\nrows: |\n  ~ T\n   . ^\nhexes:\n  - {at: [0, 0], label: Hà Nội}\n"
	utf16 := func(order unicode.Endianness) string {
		text, _ := unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(strings.ReplaceAll(clean, "\n", "\r\n"))
		return text
	}
	wantAlike(t, clean,
		strings.ReplaceAll(clean, "\n", "\r\n"), strings.ReplaceAll(clean, "\n", "\r"),
		strings.ReplaceAll(clean, "\n", "  \n\n"),
		"\ufeff"+clean, utf16(unicode.LittleEndian), utf16(unicode.BigEndian), strings.TrimSpace(clean),
		strings.NewReplacer("é", "e\u0301", "à", "a\u0300", "ộ", "o\u0323\u0302").Replace(clean),
		"---\n"+clean, "---\n"+clean+"...\n", "--- # map\n"+clean+"---\n", "%YAML 1.2\n---\n"+clean,
		"  "+strings.ReplaceAll(clean, "\n", "\n  "),
		`{"title":"Caf\u00e9 \ud83c\udff0","rows":"~ T\n . ^\n","hexes":[{"at":[0,0],"label":"Hà Nội","color":null}]}`,
		"{\n\t\"title\": \"Café 🏰\",\n\t\"rows\": [\"~T\", \".^\"],\n"+
			"\t\"hexes\": {\"0,0\": {\"label\": \"Hà Nội\"}}\n}\n")
	wantHexes(t, `{"hexes": [{"at": [0, 0], "link": "http:\/\/x\/y"}]}`, "0,0 ->http://x/y")
	wantMistakes(t, "\xff\xfer\x00o\x00w\x00s\x00:\x00 \x00x\x00", "1:7", "no terrain",
		"title: x\r\nrows: |\r\n  ~ x\r\n", "3:5", "no terrain")
}

func TestAnchorsAndMergeKeys(t *testing.T) {
	wantHexes(t, `hexes:
  - &wood {at: [0, 0], terrain: forest, color: &c red}
  - &town {<<: *wood, at: [1, 0], Colour: blue, label: A}
  - {at: [2, 0], <<: [{terrain: city}, *town]}
  - {at: [3, 0], color: *c}
`, "0,0 forest #ff0000; 1,0 forest #0000ff 'A'; 2,0 city #0000ff 'A'; 3,0 #ff0000",
		"<<: {rows: hH}\nkey: {<<: {H: city}, h: forest}", "0,0 forest; 1,0 city")
	wantMistakes(t, "hexes: [{<<: 3}]", "1:10", "merges a mapping", "hexes:\n- *nothing", "2", "no anchor")
}

func TestHashesThatAreNoComments(t *testing.T) {
	wantHexes(t,
		labelled+"color: #f00   # red\n  label: A", "0,0 #ff0000 'A'",
		"hexes:\n- {at: [0, 0], color: #ff0000}  # red", "0,0 #ff0000",
		"hexes:\n- {at: [0, 0],\n   color: #f00,\n   label: A}", "0,0 #ff0000 'A'",
		labelled+"label: Room #3", "0,0 'Room #3'",
		labelled+"label: Room #B12  # upstairs\n  color: red", "0,0 #ff0000 'Room #B12'",
		labelled+"label: The long\n    Room #3\n", "0,0 'The long Room #3'",
		"hexes:\n- {\n  at: [0, 0],\n  label: Room #3\n  }", "0,0 'Room #3'",
		"hexes:\n- label: Room #3\n  # and\n\n  at: 0,0", "0,0 'Room #3'",
		"hexes:\n- {label: Room #3, at: [0, 0]}", "0,0 'Room #3'",
		"hexes:\n- {label: #1 Fort, at: [0, 0]}", "0,0 '#1 Fort'",
	)
	wantAlike(t, "rows: T\ngrid: '#123'\nshade: ['#000', '#ffffff']\nterrains: {forest: '#010203'}",
		"rows: T\ngrid: #123\nshade: [#000, #ffffff]\nterrains:\n  forest: #010203",
		"rows: T\ngrid: {color: #123}\nshade:\n- #000\n- #ffffff\nterrains: {forest: #010203}")
	wantMistakes(t,
		labelled+"label: Room #3 of the inn", "3:10", "put the whole text in quotes",
		labelled+"label: Rooms #3 #4", "3:10", "put the whole text in quotes",
		labelled+"label: #1 Fort", "3:9", "for a comment; put it in quotes",
		labelled+"color: #ff00zz", "3:9", "for a comment",
		"hexes:\n- {at: [0, 0], label: Room # 3}\n", "2:3", "put text that has a # in quotes",
	)
}

func TestCommentsStayComments(t *testing.T) {
	wantAlike(t, "rows: T\ngrid: none", "rows: T\ngrid: none #1 px was too much\nshade: no #2 next\nwidth: 60 #3")
	wantAlike(t, labelled+"label: Keep",
		labelled+"label: Keep # 3 floors", labelled+"label: Keep #todo", labelled+"label: Keep   #3",
		labelled+"label: 'Keep' #3",
		"hexes: #add\n- at: 0,0 #1\n  label: Keep", "hexes: #123\n  - #001\n    at: 0,0\n    label: Keep",
		"hexes:\n- {at: [0, 0], label: Keep} #3", "hexes: [ #see [1]\n  {at: [0, 0], label: Keep}\n  #{at: [1, 1]}\n]",
		"coordinates: offset\nhexes:\n- label: Keep\n  area: [\n    #0101,\n    #C12,\n    0000]")
}

func TestCommasInsideBrackets(t *testing.T) {
	wantHexes(t,
		"hexes: [{at: <3,2,1>}, {at: 4,2}, {at: -5, 2, terrain: city}, {at: (6, 2)}]", "-5,2 city; 3,2; 4,2; 6,2",
		"hexes: {3,2: forest, 4, 2: city, <5,2,3>: water, (6, 2): {label: A, B}}",
		"3,2 forest; 4,2 city; 5,2 water; 6,2 'A, B'",
		"hexes: [{label: Fort, East, at: 0,0}, {at: 1,0, label: Mill (old, burnt), 1066}]",
		"0,0 'Fort, East'; 1,0 'Mill (old, burnt), 1066'",
		"hexes: [{at: 0,0, link: https://x.org/?a=1,2}]", "0,0 ->https://x.org/?a=1,2",
	)
	const area = "hexes: [{area: {around: [0, 0], radius: 3}}]\n"
	wantAlike(t,
		area+"paths: [{kind: road, through: [[1, 0], [2, 0]]}, "+
			"{kind: wall, along: ['1,0.N', '2,0.SE']}, {from: [0, 0], to: [1, 1]}]",
		"hexes: [{area: {around: 0,0, radius: 3}}]\npaths: [{kind: road, through: [<1,0,1>, <2,0,2>]}, "+
			"{kind: wall, along: [1,0.N, 2,0.SE]}, {from: 0,0, to: 1,1}]",
		area+"paths: [{kind: road, through: [(1, 0), (2, 0)]}, "+
			"{kind: wall, along: [<1,0,1>.N, (2, 0).se]}, {from: <0,0,0>, to: (1,1)}]")
	wantAlike(t, "hanoi: {discs: 3, names: [L, M, R]}", "hanoi: {names: L, M, R, discs: 3}")
	wantMistakes(t,
		"hexes: [{at: 0,0, label: Fort, terrain forest}]", "1:26", "if terrain is a key here, it needs a colon",
		"hexes: [{at: 0,0, terrain:forest}]", "1:19", "needs a space after its colon",
		"hexes: [{at: 0,0, label: 'Fort', East}]", "1:34", "put all of that in quotes",
		"hexes: [{at: 0,0, value: 1,5}]", "1:26", "a point before any decimals",
	)
}

func TestAKeyWithoutItsColonIsNotTakenForText(t *testing.T) {
	const entry = "hexes: [{at: 0,0, label: Fort, "
	for typed, key := range map[string]string{
		"terain forest": "terrain: forest", "terian forest": "terrain: forest", "Terain Forest": "terrain: Forest",
		"TERRAIN forest": "terrain: forest", "terrain=forest": "terrain: forest", "terrain\tforest": "terrain: forest",
		"colour red": "color: red", "Colr red": "color: red", "icons castle": "icon: castle", "icno": "icon: VALUE",
		"East, vaule 3": "value: 3", "lnk a.html": "link: a.html",
	} {
		wantMistakes(t,
			entry+typed+"}]", "1:26", "it needs a colon, as in "+key+";",
			entry+typed+"}]", "1:26", "in quotes, as in label: "+strconv.Quote("Fort, "+typed))
	}
	wantMistakes(t,
		"hexes: [{at: 0,0, label: !!str Fort, terain forest}]", "1:26", "terrain: forest",
		"rows: T\nterrains: {bog: {name: Bog, cots 3}}", "2:24", "cost: 3",
		"rows: T\noutputs: [{file: a.png, veiw gm}]", "2:18", "view: gm",
		"hanoi: {discs: 3, names: A, B, frames_per_move 2}", "1:26", "frames-per-move: 2")
	for _, text := range []string{
		"East", "a ruin", "an old ruin", "as it was", "level 2", "valley floor", "Iron Hills", "Vale of Ash", "Arena",
		"1066", "(icon lost)", "Link's House", "Écosse",
	} {
		wantHexes(t, entry+text+"}]", "0,0 'Fort, "+text+"'")
	}
	wantHexes(t, `hexes: [{at: 0,0, label: "Fort, terain forest"}]`, "0,0 'Fort, terain forest'")
}

func TestWordProcessorPunctuation(t *testing.T) {
	wantAlike(t, `hexes: [{at: [-3, 2], terrain: forest, label: "Fort: Lich’s, #2", color: red, value: -1}]`,
		"hexes: [{at: “−3,2”, terrain: ‘forest’, label: “Fort: Lich’s, #2”, color: “#f00”, value: −1}]",
		"hexes:\n- at: [–3, “2”]\n  “terrain”: forest\n  label: ‘Fort: Lich’s, #2’ # note\n  color: red\n  value: -1")
	wantHexes(t, labelled+`label: "“Home”"`, "0,0 '“Home”'")
}

func TestAmbiguousCoordinates(t *testing.T) {
	const offset = "coordinates: offset\nhexes:\n- at: "
	wantMistakes(t,
		offset+"[0101, 0102]", "3:7", "look like two hexes",
		offset+"[1001, 0102]", "3:7", "look like two hexes",
		offset+"0101, 0102", "3:7", "look like two hexes",
		offset+"[C2, D3]", "3:7", "use area",
		offset+"[[1, 2], [3, 4]]", "3:7", "use area",
		offset+"0101\n- at: [1203, 1204]", "4:7", "two hexes, or one?",
		offset+"1203, 1204\n- at: 0101", "3:7", "two hexes, or one?",
		offset+"0101\n- area: 1101, 1102", "4:9", "as in [1101, 1102]",
		offset+"10101", "3:7", "as in 101.01",
		offset+"[1, 2, 3]", "3:7", "coordinates: abc",
		"hexes:\n- at: [0101, 0102]", "2:7", "look like two hexes",
		"hexes:\n- at: 0304", "2:7", `add "coordinates: offset"`,
		"hexes:\n  C2: city", "2:3", `add "coordinates: offset"`,
		"hexes:\n- at: [1.5, 2]", "2:7", `a whole number, not "1.5"`,
		"hexes:\n- at: [.nan, 2]", "2:7", `a whole number, not ".nan"`,
	)
}

func TestValuesThatAreNoNumbers(t *testing.T) {
	wantMistakes(t,
		"rows: T\nwidth: 60.5", "2:8", "whole pixels",
		"rows: T\nmargin: 1.9", "2:9", "whole pixels",
		"rows: T\nscale: .nan", "2:8", "a number from",
		"rows: T\nscale: NaN", "2:8", "a number from",
		labelled+"value: inf", "3:10", "a number",
		labelled+"value: 0x1p4", "3:10", "a number",
	)
}

func TestKeysThatDoNothing(t *testing.T) {
	wantMistakes(t,
		"hanoi: {discs: 3}\nwidth: 40", "2:1", "is for a map",
		"hanoi: {discs: 3}\nhexes: {}", "2:1", "is for a map",
		"hanoi: {discs: 3}\npegs: 4", "2:1", "belongs under hanoi",
		"hanoi: {discs: 3, title: x}", "1:19", "beside hanoi",
		"discs: 3", "1:1", "belongs under hanoi",
		"rows: T\nlabel: x", "2:1", "belongs in an entry of hexes",
		labelled+"theme: ink", "3:3", "top level",
		"hexes: {'0,0': city}\norigin: 1,1", "2:9", "this file has none",
		"hexes: {'0,0': city}\nkey: {h: hills}", "2:6", "has no rows",
		"rows: T\nsecrets:\n  origin: 1,1", "3:11", "under secrets",
	)
}

func TestFilesThatCannotBeRead(t *testing.T) {
	wantMistakes(t,
		"", "", "empty",
		"```yaml\nrows: T\n```\n", "1:1", "Markdown fence",
		"// mine\nrows: T\n", "1:1", "begins with #",
		`{"rows": "T", "title": "a\u001b[1m"}`, "1:24", "U+001B",
		"# soon\n---\n", "", "empty",
		"rows: T\ntitle: caf\xe9", "2:11", "save the file as UTF-8",
		"rows: T\ntitle: a\x00b", "2:9", "U+0000",
		"rows: T\n---\nrows: C", "2:1", "a second document",
		"rows: T\nwidth: 9\nWidth: 8", "3:1", "twice; the first is on line 2",
		labelled+"color: red\n  colour: blue", "4:3", "twice; the first is on line 3",
		"rows: T\nterrains:\n  bog: red\n  Bog: blue", "4:3", "twice",
	)
}

func TestSyntaxErrorsAreAtTheirTrueLine(t *testing.T) {
	const head = "title: x\nhexes:\n  - at: 0,0\n    terrain: city\n  - {at: [1, 0]}\n"
	const tail = "\n\n  # more\n  - {at: [3, 0], label: \"B\"}\n  - at: 4,0\nwidth: 9\n"
	wantMistakes(t,
		head+"\t- at: 2,0"+tail, "6:1", "a tab",
		head+"  - at: 2,0\n\tterrain: city"+tail, "7:1", "a tab",
		head+"  - {at: [2, 0]"+tail, "6:5", "{ is never closed",
		head+"  - {at: [2, 0}"+tail, "6:10", "[ is never closed",
		head+"  - {at: [2, 0]}}"+tail, "6:17", "closes nothing",
		head+"  - {at: [2, 0] terrain: city}"+tail, "6", "a comma",
		head+"  - {at: C20 terrain: city}"+tail, "6:21", "put a comma before its key",
		head+"  - {at:[2, 0]}"+tail, "6:8", "needs a space",
		head+"  - {at: [2,, 0]}"+tail, "6", "stray comma",
		head+"  - label: \"Fort"+tail, "6:12", "never closed",
		head+"  - label: 'Tis here"+tail, "6:12", "never closed",
		head+"  - label: \"Old\" Town"+tail, "6:18", "closing quote",
		head+"  - label: Fort: East"+tail, "6:16", "put the text in quotes",
		head+"  - label: \"C:\\maps\""+tail, "6", "backslash",
		head+"  - at: 2,0\n   terrain: city"+tail, "7", "indentation",
		head+"  - at: 2,0\n      terrain: city"+tail, "7", "indentation",
		head+"  - at: 2,0\n    terrain city"+tail, "7:5", "add the colon",
		head+" - at: 2,0"+tail, "6", "indentation",
		head+"  -{at: [2, 0]}"+tail, "6:3", "dash of an item needs a space",
		"width:60\nrows: T", "1:6", "needs a space",
		"{\n \"hexes\": [\n  {\"at\": [0, 0]},\n  {\"at\": [1, 0]}\n  {\"at\": [2, 0]},\n  {\"at\": [3, 0]}\n ]\n}",
		"5", "a comma",
	)
	// In a long file the line is not searched for, and the message says so.
	_, err := readText("hexes:\n" + strings.Repeat("  - at: 0,0\n", 12_000) + " - at: 2,0" + tail)
	if found := mistakesIn(err); len(found) != 1 || found[0].Place.Line < 12_002 || found[0].Place.Line > 12_006 {
		t.Errorf("got %v, want line 12002 or soon after", err)
	}
	wantRefusal(t, err, "or one shortly before it")
}
