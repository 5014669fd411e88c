package render_test

import (
	"bytes"
	"fmt"
	"image/color"
	"math/rand/v2"
	"strings"
	"testing"
	"testing/fstest"

	"golang.org/x/text/encoding/unicode"

	"hexfig/internal/board"
	"hexfig/model/hex"
	"hexfig/model/hexmap"
	"hexfig/model/source"
	"hexfig/render"
)

// wards is a layout as it is imported, with colours of its own.
const wards = `coordinates: offset
width: 30
hexes:
  0,0: {id: "01", color: pink}
  1,0: {id: B2, color: pink}
  2,0: {id: C3, color: pink}
  3,0: {id: D4, color: pink}
`

// readWithTable reads a source beside wards.yaml and t.csv, and any more pairs of a name and a text.
func readWithTable(yaml, table string, more ...string) (*source.Source, error) {
	files := fstest.MapFS{}
	for more = append(more, "map.yaml", yaml, "wards.yaml", wards, "t.csv", table); len(more) > 0; more = more[2:] {
		files[more[0]] = &fstest.MapFile{Data: []byte(more[1])}
	}
	return source.ReadFile("map.yaml", &source.Options{FS: files})
}

func mapWithTable(t *testing.T, yaml, table string, more ...string) *hexmap.Map {
	t.Helper()
	s, err := readWithTable(yaml, table, more...)
	if err != nil {
		t.Fatalf("%q:\n%v", table, err)
	}
	return s.Map
}

// dataOf lists what each hex of a board is coloured by.
func dataOf(b *board.Board) string {
	var all []string
	for _, h := range b.Hexes {
		switch d := h.Detail; {
		case h.Fog:
			all = append(all, "fog")
		case h.NoData:
			all = append(all, "none")
		case d != nil && d.Value != nil:
			all = append(all, fmt.Sprint(*d.Value))
		case d != nil && d.Category != "":
			all = append(all, d.Category)
		default:
			all = append(all, "other")
		}
	}
	return strings.Join(all, " ")
}

func TestATableGivesTheBytesOfItsValuesInYAML(t *testing.T) {
	random := rand.New(rand.NewPCG(15, 1))
	for _, head := range []string{
		"shade: {colors: blues, breaks: 4, unit: km}\nvalues: true\n", "theme: atlas\norientation: flat\nindex: true\n",
		"shade: magma\ntheme: dark\ncrop: {from: 0101, to: 0403}\n",
	} {
		head += "coordinates: offset\nwidth: 40\nlegend: true\nnumbers: true\ntooltips: true\n"
		table, typed := "hex,v,c,l,n,t,i,k\n", head+"hexes:\n"
		for i := range 20 {
			cells := []string{
				oneOf(random, "", fmt.Sprint(float64(random.IntN(900))/10)), oneOf(random, "", "Lab", "Con", "Grn"),
				oneOf(random, "", "", "Ash", "Dun"), oneOf(random, "", "Wet"), oneOf(random, "", "", "", "forest"),
				oneOf(random, "", "", "tower"), oneOf(random, "", "", "", "", "gold"),
			}
			var keys []string
			for j, key := range []string{"value", "category", "label", "note", "terrain", "icon", "color"} {
				if cells[j] != "" {
					keys = append(keys, key+": "+cells[j])
				}
			}
			table += fmt.Sprintf("%d%02d,%s\n", i/4+1, i%4+1, strings.Join(cells, ","))
			typed += fmt.Sprintf("  %02d%02d: {%s}\n", i/4+1, i%4+1, strings.Join(keys, ", "))
		}
		const data = "data: {file: t.csv, at: hex, value: v, category: c, " +
			"label: l, note: n, terrain: t, icon: i, color: k}"
		for _, format := range []render.Format{render.PNG, render.SVG, render.PDF, render.CSV} {
			if !bytes.Equal(drawn(t, mapWithTable(t, head+data, table), format), drawn(t, mapOf(t, typed), format)) {
				t.Errorf("the %s differs:\n%s\n%s", format, table, typed)
			}
		}
	}
}

func TestATableAsSpreadsheetsSaveIt(t *testing.T) {
	const (
		yaml  = "include: wards.yaml\nshade: blues\ntooltips: true\ndata: {file: t.csv, id: code, value: v, note: note}"
		clean = "code,v,note\n01,12.5,\"a, \"\"b\"\"\nc\"\nB2,1234,Môn\nC3,,\n"
		note  = "\"a, \"\"b\"\"\nc\""
	)
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(
		"code\tv\tnote\r\n01\t12.5\t" + note + "\r\nB2\t1234\tMôn\r\nC3\t\t\r\n")
	want := drawn(t, mapWithTable(t, yaml, clean), render.SVG)
	for name, table := range map[string]string{
		"BOM and CRLF": "\ufeff" + strings.ReplaceAll(clean, "\n", "\r\n"),
		"CR":           strings.ReplaceAll(clean, "\n", "\r"),
		"UTF-16":       utf16,
		"semicolons":   "sep=;\ncode;v;note\n01;12,5;" + note + "\nB2;1.234;Môn\nC3;-;\n",
		"title":        "\"Turnout, by code,,\nv,,\n,,\n\n" + clean + ",,\n\n",
		"spaces":       " CODE , V ,Note\n 01 , 12.5% , " + note + " \n\n\u00a0b2,\"1,234\" ,Mo\u0302n\nC3\n",
		"lost zeros":   strings.Replace(clean, "01,", "1,", 1),
		"R's write.csv": "\"\",\"code\",\"v\",\"note\"\n\"1\",\"01\",12.5," + note +
			"\n\"2\",\"B2\",1234,\"Môn\"\n\"3\",\"C3\",NA,NA\n",
		"R's table": "\"code\"\t\"v\"\t\"note\"\n\"1\"\t\"01\"\t12.5\t" + note +
			"\n\"2\"\t\"B2\"\t1234\t\"Môn\"\n",
		"other columns": "note,x,code,v\nMôn,5\" M\xf4n,B2,1234,,\n" + note + ",,01,12.5",
		"joined files":  clean + "code,v,note\nD4,N/A,\n",
	} {
		if !bytes.Equal(drawn(t, mapWithTable(t, yaml, table), render.SVG), want) {
			t.Errorf("%s gives another picture", name)
		}
	}
}

func TestHexesOfATable(t *testing.T) {
	for _, c := range [][3]string{
		{"at: h", "h\n304\n12\n1010\nC2", "[0012, 0304, 1010, 0302]"},
		{"at: h", "h\n3.04\n3.1\n100.12", "[0304, 0310, 100.12]"},
		{"at: [x, y]", "# x,y\n3.000e+00,4.0\n−1,1200", "[[3, 4], [-1, 1200]]"},
	} {
		got := resolve(t, mapWithTable(t, "coordinates: offset\ndata: {file: t.csv, "+c[0]+"}", c[1])).Area
		want := resolve(t, mapOf(t, "coordinates: offset\nhexes: [{area: "+c[2]+"}]")).Area
		if fmt.Sprint(got) != fmt.Sprint(want) {
			t.Errorf("%q: got %v, want %v", c[1], got, want)
		}
	}
}

func TestMistakesInData(t *testing.T) {
	const byID, byAt = "id: code, value: v", "at: [x, y]"
	for _, c := range [][3]string{
		{"id: code, value: turnot", "Title\ncode;turnout;x\n01;1;2",
			`map.yaml:2:38: t.csv has no column "turnot"; did you mean "turnout"? ` +
				`Its columns, on line 2, are "code", "turnout", "x"`},
		{byID, "code,v,V ,v\n01,1,2,3", `map.yaml:2:38: two columns are called "v", at t.csv:1:6 and t.csv:1:11`},
		{byID, "code,é,v\n01,\"é\né\",many", `t.csv:3:4: "many" is no number`},
		{byID, "code,v\n01,12,5", "t.csv:2:7: this row has 3 cells, but the header has 2"},
		{byID, "code,v\n01,\"1\nB2,2\n", "t.csv:2:1: a cell of this row begins with a quote"},
		{byID, "code,v\nb2,1\n01,2\nB2,3", `t.csv:4:1: the id "B2" has two rows, on lines 2 and 4`},
		{byID, "code,v\nAsh,1",
			`t.csv:2:1: no row matches a hex: the rows have "Ash", while the hexes have ids like "01"`},
		{byID + "}\nhexes: {0909: {id: \"001\"}", "code,v\n1,1", `t.csv:2:1: "1" could be the id "01" or "001"`},
		{byID, "code,v\n", "map.yaml:2:7: this table has a header, but no rows"},
		{byID, "\n,,\n", "t.csv: the table is empty"},
		{byID, "PK\x03\x04\x14\x00",
			"t.csv: this is a spreadsheet's own file, or an archive; open it, and save the sheet as CSV"},
		{byID + ", decimal: comma", "code,v\n01,1", `map.yaml:2:50: expected "." or ","`},
		{"id: code, label: v", "code,v\n01,M\xf4n", "t.csv:2:4: this is not UTF-8"},
		{"id: code, note: v", "code,v\n01,a\x1b", "t.csv:2:4: this text has the control character U+001B"},
		{"id: code, terrain: v", "code,v\n01,forrest", `t.csv:2:4: unknown terrain "forrest"; did you mean "forest"?`},
		{"id: code, icon: v", "code,v\n01,../secret.svg", `t.csv:2:4: unknown icon`},
		{"id: code, color: v", "code,v\n01,reddish", `t.csv:2:4: expected a colour`},
		{"value: v", "code,v\n01,1", "map.yaml:2:7: say how rows find their hexes"},
		{"id: code, at: code", "code,v\n01,1", "map.yaml:2:7: rows find their hexes either by id or by at"},
		{byAt, "x,y\n1,2\n1,2.5", `t.csv:3:3: a coordinate is a whole number, not "2.5"`},
		{byAt, "x,y\n1,2\n1,2", "t.csv:3:1: hex 1,2 has two rows, on lines 2 and 3"},
		{byAt, "x,y\n1,2\n1,", "t.csv:3:3: this row names no hex"},
		{byAt, "n,x,y\na,1,2\nb,3,4\nTotal,4,6", "t.csv:4:1: this is a row of totals"},
		{byAt + ", category: x", "x,y\n" + numberedRows(101), "the map has 101 categories, past the limit of 100"},
	} {
		s, err := readWithTable("include: wards.yaml\ndata: {file: t.csv, "+c[0]+"}", c[1])
		if err == nil {
			_, err = board.Resolve(s.Map)
		}
		if err == nil || !strings.Contains(err.Error(), c[2]) {
			t.Errorf("%s, %.60q:\n got %v\nwant %s", c[0], c[1], err, c[2])
		}
	}
}

func numberedRows(count int) (rows string) {
	for i := range count {
		rows += fmt.Sprintf("%d,0\n", i)
	}
	return rows
}

func TestWarningsAboutData(t *testing.T) {
	const data = "data: {file: t.csv, id: code, value: v}\n"
	for _, c := range [][3]string{
		{"include: wards.yaml\nshade: blues\ncrop: [[0, 0]]\n" + data, "code,v\n01,1\nD4,2", ""},
		{"include: wards.yaml\nshade: blues\n" + data, "code,v\n01,1\nB22,2\nUK,3",
			`t.csv:3:1: 2 rows match no hex, and are left out: "B22" (nearest id with no row: "B2"), "UK"`},
		{wards + "shade: blues\n" + data, "code,v\n01,1",
			"map.yaml:9:7: 1 of the 1 hexes with data have a color under"},
		{"include: wards.yaml\n" + data, "code,v\n01,1", "map.yaml:2:7: nothing shows these values"},
		{"data: {file: t.csv, at: [x, y], category: x}", "x,y\n" + numberedRows(17),
			"map.yaml:1:7: 17 categories have no"},
		{"include: wards.yaml\nshade: blues\n" + data, "code,v\n01,NA", "map.yaml:3:7: no hex has a value"},
		{"include: wards.yaml\ndata: {file: t.csv, id: code, category: p}\ncategories: [Labb, Con]",
			"code,p\n01,Lab", `map.yaml:3:13: no hex has the category "Labb", but some have "Lab"`},
	} {
		warnings, got := resolve(t, mapWithTable(t, c[0], c[1])).Warnings, ""
		for _, w := range warnings {
			got += w.Place.String() + ": " + w.Message
		}
		if !strings.HasPrefix(got, c[2]) || len(warnings) != min(len(c[2]), 1) {
			t.Errorf("%s\n got %s\nwant %s", c[0], got, c[2])
		}
	}
}

func TestWhatTablesPaint(t *testing.T) {
	const table, other = "code,v,w,p\n01,1,5,Lab\nB2,2,,NA\nC3,,7,Con", "code,v\nD4,9\n01,"
	const head, data = "include: wards.yaml\nshade: blues\n", "data: {file: t.csv, id: code, value: v}\n"
	for yaml, want := range map[string]string{
		head + data: "1 2 none none",
		head + data + "hexes: {0200: {value: 3}, 0300: water}":                                "1 2 3 other",
		head + data + "hexes: {0100: {id: X}, 0300: {id: B2}, 0400: {id: B2}}":                "1 none none 2 2",
		head + data + "revealed: [[0, 0], [2, 0]]":                                            "1 fog none fog",
		head + data + "view: gm\nsecrets: {data: u.csv}":                                      "none 2 none 9",
		head + data + "steps: [{data: {value: w}}]":                                           "5 none 7 none",
		head + data + "steps: [{data: {value: w}}, {data: u.csv}]":                            "none none none 9",
		head + data + "steps: [{data: {category: p, value: none}}]":                           "Lab none Con none",
		head + "data: [{file: t.csv, id: code, value: v}, {file: u.csv, id: code, value: v}]": "none 2 none 9",
		"include: wards.yaml\ndata: {file: t.csv, id: code, category: p}":                     "Lab none Con none",
		"include: wards.yaml\ndata: {file: t.csv, id: code, category: p}\ncategories: [NA]":   "Lab NA Con none",
		"include: wards.yaml\ndata: {file: t.csv, id: code, label: p}": "other other other " +
			"other",
	} {
		if got := dataOf(resolve(t, mapWithTable(t, yaml, table, "u.csv", other))); got != want {
			t.Errorf("%s\n got %s\nwant %s", yaml, got, want)
		}
	}
	if got := dataOf(resolve(t, mapWithTable(t, "include: base.yaml\ndata: {value: w}", table,
		"base.yaml", head+data))); got != "5 none 7 none" {
		t.Errorf("a source did not take the file of the map that it includes: %s", got)
	}
	s, err := readWithTable(head+data+"outputs: [{file: w.png, data: {value: w}}]", table)
	if err != nil || dataOf(resolve(t, s.Outputs[0].Map)) != "5 none 7 none" {
		t.Errorf("an output did not take the map's file: %v", err)
	}
}

func TestStepsShareOneScale(t *testing.T) {
	story, err := board.Tell(mapWithTable(t, "include: wards.yaml\nshade: [black, white]\n"+
		"data: {file: t.csv, id: code}\nsteps: [{data: {value: v}}, {caption: the same}, {data: {value: w}}]",
		"code,v,w\n01,0,5\nB2,5,10\nZ,1,1"))
	if err != nil {
		t.Fatal(err)
	}
	colorAt := func(step, i int) color.NRGBA { return *story.Boards[step].Hexes[i].Detail.Color }
	if colorAt(0, 1) != colorAt(2, 0) || colorAt(1, 0).R != 0 || colorAt(2, 1).R != 0xff || len(story.Warnings) != 1 {
		t.Errorf("colours %v %v %v %v, warnings %v",
			colorAt(0, 1), colorAt(2, 0), colorAt(1, 0), colorAt(2, 1), story.Warnings)
	}
}

func TestTheLegendOfStepsHasTheCategoriesOfEach(t *testing.T) {
	m := mapWithTable(t, "include: wards.yaml\nlegend: true\nstoryboard: true\ndata: {file: t.csv, id: code}\n"+
		"steps: [{data: {category: a}}, {data: {category: b}}]", "code,a,b\n01,Whig,Lab\nB2,,Lab\nC3,,Lab\nD4,,Lab")
	_, text := readSVG(t, drawn(t, m, render.SVG))
	if !strings.Contains(strings.Join(strings.Fields(text), " "), "Lab Whig No data") {
		t.Errorf("the text is %q", text)
	}
}

func TestAWebPageHasTheTooltipsOfEachStep(t *testing.T) {
	const yaml = "include: wards.yaml\nshade: {unit: km}\ndata: {file: t.csv, id: code}\n" +
		"steps: [{data: {value: a}}, {data: {value: b}}]\n"
	for setting, want := range map[string]bool{"": true, "tooltips: false": false} {
		page := string(drawn(t, mapWithTable(t, yaml+setting, "code,a,b\n01,17,29"), render.HTML))
		if strings.Contains(page, "<title>17") != want || strings.Contains(page, "<title>29") != want {
			t.Errorf("with %q, want the tooltips of both steps: %v", setting, want)
		}
	}
}

func TestNothingChangesACategorysColour(t *testing.T) {
	const yaml = "include: wards.yaml\ndata: {file: t.csv, id: code, category: p}\ncategories: {lab: \"#e4003b\"}\n"
	const table = "code,p\n01,Lab\nB2,Con\nC3,Grn"
	middle := func(m *hexmap.Map, a int) color.NRGBA {
		sheet, _ := render.Sheet(m, nil)
		return colorAt(decoded(t, drawn(t, m, render.PNG)), hex.New(a, 0).ToPoint(30).Sub(sheet.Min))
	}
	got := middle(mapWithTable(t, yaml+"regions: [{area: all}]", table), 0)
	if got != (color.NRGBA{0xe4, 0, 0x3b, 0xff}) {
		t.Errorf("in a region, Lab is %v", got)
	}
	if middle(mapWithTable(t, yaml+"crop: [[2, 0]]", table), 2) != middle(mapWithTable(t, yaml, table), 2) {
		t.Error("a crop changes a default colour")
	}
}

func TestTheKeyNamesClassesCategoriesAndNoData(t *testing.T) {
	const head = "include: wards.yaml\ndata: {file: t.csv, id: code, value: v, category: p}\n"
	for yaml, want := range map[string]string{
		"shade: {breaks: [5, 7.5], unit: \"%\"}": "< 5% 5% – 7.5% ≥ 7.5% No data",
		"shade: {colors: blue-red, breaks: 4}":   "< −5 −5 to 0 0 to 5 ≥ 5 No data",
		"legend: true":                           "2nd 10th Lab No data",
		"legend: {hide: [no data, 2nd]}\ncategories: {Ukip: red, lab: {name: Labour}}":  "Labour 10th",
		"legend: true\nregions: [{name: A, area: [[0, 0]]}, {name: B, area: [[1, 0]]}]": "A B 2nd 10th Lab No data",
	} {
		svg := drawn(t, mapWithTable(t, head+yaml, "code,v,p\n01,-2,Lab\nB2,5,10th\nC3,9,2nd"), render.SVG)
		_, text := readSVG(t, svg)
		got := strings.Join(strings.Fields(text), " ")
		if got != want {
			t.Errorf("%s\n got %s\nwant %s", yaml, got, want)
		}
	}
}

func TestTooltipsAreTextAndHoldNothingHidden(t *testing.T) {
	const (
		yaml = "include: wards.yaml\nlabels: false\nshade: {unit: km}\nrevealed: [[0, 0], [2, 0]]\n" +
			"data: {file: t.csv, id: code, value: v, category: p, label: l, note: n}\nhexes: {0000: {link: a.html}}\n"
		table   = "code,v,p,l,n,s\n01,1234.5,Lab,</title><script>,a & b,Trap\nB2,77,Aardvark,Lair,Dragon,"
		secrets = "secrets: {data: {note: s}}\n"
	)
	svg := drawn(t, mapWithTable(t, yaml+"tooltips: true\n"+secrets, table), render.SVG)
	if _, text := readSVG(t, svg); !strings.Contains(text, "</title><script>\nLab\n1234.5\u00a0km\na & b") {
		t.Errorf("the text is %q", text)
	}
	public, _, _ := strings.Cut(table, "\nB2")
	if !bytes.Equal(svg, drawn(t, mapWithTable(t, yaml+"tooltips: true\n", public), render.SVG)) {
		t.Error("a secret or a fogged row changes the picture")
	}
	if bytes.Contains(drawn(t, mapWithTable(t, yaml, table), render.SVG), []byte("<title>")) {
		t.Error("an SVG has tooltips by default")
	}
	plain, withTips := mapWithTable(t, yaml, table), mapWithTable(t, yaml+"tooltips: true", table)
	if !bytes.Equal(drawn(t, plain, render.PDF), drawn(t, withTips, render.PDF)) {
		t.Error("tooltips change a PDF")
	}
}

func FuzzTable(f *testing.F) {
	f.Add("code,v,t\n01,\"1,234.5\",forest\nb2,NA,\n", uint8(0))
	f.Add("sep=;\n\"Title\nCODE;v;t\r\n 1 ; \"12,5 %\" ;a\"b\n", uint8(1))
	f.Add("\xff\xfec\x00o\x00d\x00e\x00\t\x00v\x00\n\x003\x00\t\x004\x00", uint8(2))
	f.Add("code|v|t\n304|(3)|tower, cave\n3.1|1e3|-", uint8(3))
	columns := []string{"id: code, value: v, terrain: t", "id: code, value: v, category: t, label: t",
		"at: [code, v]", "at: code, value: v, icon: t, note: code"}
	f.Fuzz(func(t *testing.T, table string, choice uint8) {
		shades := []string{"blues", "{breaks: 5}", "{breaks: {quantiles: 3}}", "{colors: blue-red, breaks: 7}"}
		shade := shades[choice/4%4]
		s, err := readWithTable("include: wards.yaml\nlegend: true\nshade: "+shade+
			"\ndata: {file: t.csv, "+columns[choice%4]+"}", table)
		if succeeded(t, err) {
			drawIfSmall(t, s.Map)
		}
	})
}

func BenchmarkTable(b *testing.B) {
	for _, side := range []int{26, 200, 632} {
		var table, layout strings.Builder
		random := rand.New(rand.NewPCG(1, 1))
		for i := range side * side {
			fmt.Fprintf(&table, "E%d,%d,%d,%.1f\n", i, i%side, i/side, 100*random.Float64())
			fmt.Fprintf(&layout, "  %d,%d: {id: E%d}\n", i%side, i/side, i)
		}
		for name, join := range map[string]string{"at": "at: [x, y]}", "id": "id: id}\nhexes:\n" + layout.String()} {
			yaml := fmt.Sprintf("width: %d\ncoordinates: offset\nshade: viridis\n", min(32, 3200/side)) +
				"data: {file: t.csv, value: v, " + join
			b.Run(fmt.Sprintf("%s/%d rows", name, side*side), func(b *testing.B) {
				for b.Loop() {
					s, err := readWithTable(yaml, "id,x,y,v\n"+table.String())
					if err != nil {
						b.Fatal(err)
					}
					drawn(b, s.Map, render.PNG)
				}
			})
		}
	}
}

func TestCategoriesHaveAKeyUnlessItIsTurnedOff(t *testing.T) {
	const head = "hexes: {\"0,0\": {category: Whigs}, \"1,0\": {value: -5}}\nshade: {unit: £, max: 0}\n"
	for settings, want := range map[string]bool{"": true, "legend: false": false} {
		_, text := readSVG(t, drawn(t, mapOf(t, head+settings), render.SVG))
		if strings.Contains(text, "Whigs") != want || !strings.Contains(text, "£5") {
			t.Errorf("%q gives the text %q", settings, text)
		}
	}
}

func TestAnOutputKeepsTheColumnsThatItDoesNotName(t *testing.T) {
	const one, two = "{file: t.csv, id: code, value: v, label: l}",
		"[{file: t.csv, id: code, label: l}, {file: t.csv, id: code, value: v}]"
	for _, c := range [][3]string{
		{one, "{value: w}", "5 Ash"}, {one, "{category: p}", "Lab Ash"}, {one, "{label: p}", "1 Lab"},
		{one, "{value: w, label: none}", "5 "}, {one, "{file: t.csv, id: code, value: w}", "5 "},
		{two, "{value: w}", "5 Ash"}, {two, "{label: p}", "1 Lab"}, {two, "[{value: w}]", "5 "},
	} {
		s, err := readWithTable("hexes: {'0,0': {id: A}}\ndata: "+c[0]+"\noutputs: [{file: w.png, data: "+c[1]+"}]",
			"code,v,w,p,l\nA,1,5,Lab,Ash")
		if err != nil {
			t.Fatal(err)
		}
		b := resolve(t, s.Outputs[0].Map)
		if got := dataOf(b) + " " + b.Hexes[0].Detail.Label; got != c[2] {
			t.Errorf("%s in place of %s gives %q, want %q", c[1], c[0], got, c[2])
		}
	}
}

func TestPrintedValuesHaveTheSameDecimals(t *testing.T) {
	for values, want := range map[string]string{
		"1.5 6.0 0": "1.5 6.0 0.0", "1 20 -3": "1 20 −3", "0.30000000000000004 -1.25 2": "0.30 −1.25 2.00",
		"30000000 12000000.4 7": "30_000_000 12_000_000 7", "0.333333333 1234.56789 1": "0.33 1234.57 1.00",
		"123456 0.0123 1": "123_456.000 0.012 1.000", "1e-9 2.5 1e20": "1e−09 2.5 1e+20",
	} {
		m := mapWithTable(t, "include: wards.yaml\nwidth: 200\nvalues: true\ndata: {file: t.csv, id: code, value: v}",
			fmt.Sprintf("code,v\n01,%s\nB2,%s\nC3,%s", strings.Fields(values)[0], strings.Fields(values)[1],
				strings.Fields(values)[2]))
		_, text := readSVG(t, drawn(t, m, render.SVG))
		got := strings.Join(strings.Fields(strings.ReplaceAll(text, "\u2009", "_")), " ")
		if !strings.Contains(got, want) {
			t.Errorf("%s are printed as %s, want %s", values, got, want)
		}
	}
}
