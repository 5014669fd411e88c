package mapkey

import (
	"fmt"
	"image"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"hexfig/internal/board"
	"hexfig/internal/shape"
	"hexfig/model/source"
	"hexfig/render/internal/maplayout"
	"hexfig/render/internal/scene"
	"hexfig/render/internal/sheet"
	"hexfig/render/internal/text"
)

// furnished is the layout of a map and of its sheet.
type furnished struct {
	*maplayout.Layout
	*sheet.Sheet
}

func letter(t testing.TB, yaml string) furnished {
	t.Helper()
	f, err := tryLetter(yaml)
	if err != nil {
		t.Fatal(err)
	}
	return f
}

func tryLetter(yaml string) (f furnished, err error) {
	s, err := source.Read(strings.NewReader(yaml), "m.yaml", nil)
	if err != nil {
		return f, err
	}
	b, err := board.Resolve(s.Map)
	if err != nil {
		return f, err
	}
	setter := new(text.Setter)
	f.Layout = maplayout.ArrangeAll(maplayout.Place(b), []*board.Board{b}, setter)[0].Finished()
	f.Sheet = Furnish([]Step{{Layout: f.Layout}}, setter).For(Step{Layout: f.Layout})
	return f, setter.Err()
}

// texts yields the characters of each text of the furniture, and its box.
func (f furnished) texts(yield func(string, shape.Box) bool) {
	for leaf, m := range (&scene.Group{Children: slices.Concat(f.Head.Nodes, f.Foot.Nodes)}).Leaves(scene.Identity) {
		if written, ok := leaf.(*scene.Text); ok {
			chars, box := "", shape.Box{}
			for _, run := range written.Runs {
				chars += run.Chars
			}
			for _, use := range written.AppendUses(nil) {
				box = box.Union(use.Symbol.Bounds().Transform(use.Matrix().Then(m)))
			}
			if !yield(chars, box) {
				return
			}
		}
	}
}

func (f furnished) find(wanted string) (boxes []shape.Box) {
	for chars, box := range f.texts {
		if chars == wanted {
			boxes = append(boxes, box)
		}
	}
	return boxes
}

func (f furnished) only(t *testing.T, wanted string) shape.Box {
	t.Helper()
	found := f.find(wanted)
	if len(found) != 1 {
		t.Fatalf("%q is printed %d times", wanted, len(found))
	}
	return found[0]
}

func anyFurnishedMap(r *rand.Rand) string {
	pick := func(options ...string) string { return options[r.IntN(len(options))] }
	words := func() string {
		return pick("Ash", "Cold Harbour", "Llanfairpwllgwyngyll", "The Long Road to the Sea of Storms")
	}
	columns, rows := 1+r.IntN(12), 1+r.IntN(9)
	yaml := fmt.Sprintf("{coordinates: offset, legend: %s, index: %s, subtitle: %s, footer: %s,\n",
		pick("true", "right"), pick("auto", "true"), words(), words())
	yaml += fmt.Sprintf("title: %s, distance: %s, shade: {title: %s}, theme: %s, "+
		"orientation: %s, width: %s, margin: %s,\n",
		words(), pick("5 km", "half a day on foot"), words(), pick("classic", "atlas"), pick("pointy", "flat"),
		pick("20", "60", "121"), pick("0", "16", "auto", "auto"))
	yaml += fmt.Sprintf("regions: [{name: %s, area: [[0, 0]]}], hexes: [{area: {from: [0, 0], to: [%d, %d]}, "+
		"terrain: land}", words(), columns-1, rows-1)
	for _, i := range r.Perm(columns * rows)[:min(columns*rows, r.IntN(12))] {
		yaml += fmt.Sprintf(",\n{at: [%d, %d], terrain: %s, icon: %s, label: %s, value: %d}", i%columns, i/columns,
			pick("forest", "water", "forested-hills", "desert"), pick("none", "town", "lighthouse"), words(),
			r.IntN(1e6))
	}
	return yaml + "]}"
}

func TestNothingLeavesTheSheetAndFurnitureCoversNothing(t *testing.T) {
	for seed := range uint64(150) {
		f := letter(t, anyFurnishedMap(rand.New(rand.NewPCG(seed, 1))))
		page, taken := f.Bounds, []shape.Box{f.Frame.Union(f.Lettered())}
		for chars, box := range f.texts {
			if slices.ContainsFunc(taken, box.Grow(-0.5).Overlaps) {
				t.Fatalf("seed %d: %q lies on the map, or on other furniture", seed, chars)
			}
			taken = append(taken, box)
		}
		for _, box := range append(taken, f.Furniture()) {
			if page.Union(box.Grow(-0.01)) != page {
				t.Fatalf("seed %d: %v leaves the sheet %v", seed, box, page)
			}
		}
	}
}

func TestMissingCharactersAreErrorsAtTheirPlaces(t *testing.T) {
	_, err := tryLetter("title: 東\nhexes:\n  0,0: {label: 京}\ndistance: 1 里")
	for _, want := range []string{"m.yaml:1:8: no font has '東'", "m.yaml:3:3: no font has '京'",
		"m.yaml:4:11: no font has '里'"} {
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestLetteringInsideTheHexesLeavesTheSheetAlone(t *testing.T) {
	for _, margin := range []int{0, 16} {
		l := letter(t, fmt.Sprintf("margin: %d\nwidth: 50\nnumbers: true\nhexes: [{at: [1, 1], label: Inn}]", margin))
		if want := image.Pt(50+2*margin, 58+2*margin); l.Bounds.Size() != shape.FromPixel(want) {
			t.Errorf("the sheet is %v, not %v", l.Bounds.Size(), want)
		}
	}
}

func TestLegendHasJustWhatIsShown(t *testing.T) {
	l := letter(t, `
legend: true
rows: "~ T ^ :"
hexes: [{at: [1, 0], icon: castle}, {at: [2, 0], icon: lair}, {at: [0, 0], color: red}]
paths: [{kind: road, through: [[0, 0], [1, 0]]}, {kind: rail, through: [[2, 0], [3, 0]]}]
revealed: [[0, 0], [1, 0]]
secrets: {hexes: [{at: [0, 0], icon: cave}]}`)
	for _, shown := range strings.Fields("Forest Castle Road") {
		l.only(t, shown)
	}
	for _, hidden := range strings.Fields("Water Mountain Desert Lair Rail Cave") {
		if l.find(hidden) != nil {
			t.Errorf("the legend has %s", hidden)
		}
	}
}

func TestTheLegendsPlaceDoesNotDependOnItsLength(t *testing.T) {
	for _, rows := range []string{`C`, `"~T^:.C~T^:.C"`, `["~", T, ^, ":", ., C, T, T, T]`} {
		if l := letter(t, "legend: true\nrows: "+rows); l.only(t, "City").Min.Y < l.Frame.Max.Y {
			t.Errorf("%s: the legend is not under the map", rows)
		}
		if l := letter(t, "legend: right\nrows: "+rows); l.only(t, "City").Min.X < l.Frame.Max.X {
			t.Errorf("%s: the legend is not beside the map", rows)
		}
	}
}

func TestTheLegendKeepsTheFilesOrderAndLetterCase(t *testing.T) {
	l := letter(t, `
legend: {title: Seats, hide: [water, No Man's Land]}
terrains: {SNP: yellow, c2: {name: 5–10%}, 10-20%: red, Lib-Dem: orange, salt-marsh: teal}
regions: [{name: Zeta, area: [[0, 0]]}, {name: No Man's Land, area: [[1, 0]]}, {name: Alpha, area: [[2, 0]]}]
hexes: {"0,0": forest, "1,0": 10-20%, "2,0": lib-dem, "3,0": c2, "4,0": snp, "5,0": salt-marsh, "6,0": water,
  "7,0": desert}`)
	var got []string
	for chars := range l.texts {
		got = append(got, chars)
	}
	want := []string{"Seats", "SNP", "5–10%", "10-20%", "Lib-Dem", "Salt marsh", "Desert", "Forest", "Zeta", "Alpha"}
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestALegendInACornerCoversNoHex(t *testing.T) {
	for seed := range uint64(80) {
		r := rand.New(rand.NewPCG(seed, 2))
		corner := [...]string{"top-left", "top-right", "bottom-left", "bottom-right"}[seed%4]
		l := letter(t, fmt.Sprintf("{legend: %s, orientation: %s, hexes: [{area: {around: [0, 0], radius: %d}, "+
			"terrain: forest}, {at: [%d, %d], terrain: water, icon: port}]}",
			corner, [...]string{"pointy", "flat"}[r.IntN(2)], r.IntN(9), r.IntN(15)-7, r.IntN(15)-7))
		for _, h := range l.Area.All() {
			if corners := l.Lattice.Polygon(h); shape.BoxOf(corners[:]...).Overlaps(l.Foot.Box) {
				t.Fatalf("seed %d: the legend covers %v", seed, h)
			}
		}
		off := l.Foot.Box.Center().Sub(l.Frame.Center())
		if l.Area.Len() > 100 && (off.Y < 0 != strings.HasPrefix(corner, "top") ||
			off.X < 0 != strings.HasSuffix(corner, "left")) {
			t.Errorf("seed %d: the legend is not at the %s", seed, corner)
		}
	}
	const round = "\nhexes: [{area: {around: [0, 0], radius: 8}, terrain: forest}]"
	if with, without := letter(t, "legend: top-left"+round), letter(t, round); with.Bounds != without.Bounds {
		t.Errorf("a legend that fits its corner makes the sheet %v, not %v", with.Bounds, without.Bounds)
	}
}

func TestFurnitureScalesWithTheHexes(t *testing.T) {
	const rest = "\nmargin: 0\ntitle: The Isles\nlegend: true\ndistance: 6 miles\nrows: ['~~T^~~', '~.:C~~', '~~~~~~']"
	coarse, fine := letter(t, "width: 94"+rest), letter(t, "width: 25mm\ndpi: 300"+rest)
	for _, words := range []string{"The Isles", "Mountain", "6 miles"} {
		want, got := coarse.only(t, words), fine.only(t, words).Transform(shape.Scaling(94.0/295, shape.Point{}))
		if got.Min.Sub(want.Min).Len() > 4 || got.Max.Sub(want.Max).Len() > 4 {
			t.Errorf("%q is at %v in print and %v on screen", words, got, want)
		}
	}
}

func TestScaleBarIsTrue(t *testing.T) {
	for width, figures := range map[int][2]string{60: {"75", "150"}, 8: {"375", "750"}} {
		l := letter(t, fmt.Sprintf("width: %d\ndistance: 75km\nhexes: [{area: {around: [0, 0], radius: 20}}]", width))
		var first, second float64
		fmt.Sscan(figures[0]+" "+figures[1], &first, &second)
		pixels := l.find(figures[1])[0].Center().X - l.find(figures[0])[0].Center().X
		if want := (second - first) / 75 * float64(width); math.Abs(pixels-want) > 1 {
			t.Errorf("width %d: %s to %s is %v pixels, not %v", width, figures[0], figures[1], pixels, want)
		}
	}
}

func TestDistances(t *testing.T) {
	for distance, want := range map[string]string{
		"6 miles": "0 6 12", "1.5 km": "0 1.5 3", "1,5 km": "0 1,5 3", "0.05km": "0 0.05 0.1", ".5 mi": "0 0.5 1",
		"1,500 m":    "0 1,500 3,000",
		"half a day": "", "1/2 day": "", "1½ days": "", "5 km (3 miles)": "", "0 km": "", "1,000,000 km": "", "-3": "",
	} {
		got := ""
		if s, ok := parseSpan(distance); ok {
			got = s.times(0) + " " + s.times(1) + " " + s.times(2)
		}
		if got != want {
			t.Errorf("%q counts %q, not %q", distance, got, want)
		}
	}
}

func TestColorBarValues(t *testing.T) {
	for v, want := range map[float64]string{12.5: "12.5", -3: "−3", 1234567: "1\u2009234\u2009567", 2024: "2024",
		0.30000000000000004: "0.3", 0.00002: "0.00002", 3e20: "3e+20", 2.0 / 3: "0.6667"} {
		if got := text.Number(v, 4); got != want {
			t.Errorf("%v is written %s, not %s", v, got, want)
		}
	}
	if got := roundValues(-13, 61, 5); !slices.Equal(got, []float64{0, 20, 40, 60}) {
		t.Errorf("the ticks are %v", got)
	}
	l := letter(t, "shade: {title: Turnout}\nhexes: [{at: [0, 0], value: 41.5}, {at: [1, 0], value: 87.25}]")
	if low, high := l.only(t, "41.5"), l.only(t, "87.25"); low.Min.X >= high.Min.X ||
		l.only(t, "Turnout").Max.Y >= low.Min.Y {
		t.Error("the bar's ends and title are out of order")
	}
}

func TestEntriesSideBySideAreLevel(t *testing.T) {
	f := letter(t, `{legend: true,
		hexes: [{area: {from: [0, 0], to: [9, 0]}, category: HE}, {at: [0, 0], category: EH}],
regions: [{name: HH, area: [[5, 0]]}]}`)
	var feet []float64
	for _, box := range f.texts {
		feet = append(feet, box.Max.Y)
	}
	if len(feet) != 3 || slices.Max(feet)-slices.Min(feet) > 0.1 {
		t.Errorf("the names stand at %v", feet)
	}
}

func TestARegionWithNoLookHasNoRow(t *testing.T) {
	l := letter(t, "legend: true\nrows: T T T T\n"+
		"regions: [{name: Hartwood, area: all, fill: none, outline: none}, {name: March, area: all, fill: none}]")
	if l.only(t, "March"); len(l.find("Hartwood")) > 0 {
		t.Error("the legend has a row with an empty swatch")
	}
}
