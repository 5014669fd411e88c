package mapdraw

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"hexfig/internal/board"
	"hexfig/internal/shape"
	"hexfig/model/hex"
	"hexfig/model/hexmap"
	"hexfig/model/mistake"
	"hexfig/model/source"
	"hexfig/render/internal/scene"
	"hexfig/render/internal/text"
)

// lettered is a map that has been drawn, with what it was warned of.
type lettered struct {
	*scene.Scene
	board    *board.Board
	warnings []string
}

func readMap(t testing.TB, yaml string) *hexmap.Map {
	t.Helper()
	s, err := source.Read(strings.NewReader(yaml), "m.yaml", nil)
	if err != nil {
		t.Fatal(err)
	}
	return s.Map
}

func tryLetter(m *hexmap.Map) (l lettered, err error) {
	if l.board, err = board.Resolve(m); err != nil {
		return l, err
	}
	l.Scene, err = Draw(l.board, func(*scene.Scene) error { return nil }, func(m *mistake.Mistake) { l.warnings = append(l.warnings, m.Error()) })
	return l, err
}

func letter(t testing.TB, yaml string) lettered {
	t.Helper()
	l, err := tryLetter(readMap(t, yaml))
	if err != nil {
		t.Fatal(err)
	}
	return l
}

func (l lettered) uses() (all scene.Uses) {
	for _, item := range l.Items {
		if uses, ok := item.(scene.Uses); ok {
			all = append(all, uses...)
		}
	}
	return all
}

// find returns each place where the scene has the glyphs of some text one after another, in any style.
func (l lettered) find(written string) (found []scene.Uses) {
	uses := l.uses()
	for style := text.Sans; style <= text.SansItalic; style++ {
		line, _ := new(text.Setter).Shape(written, style)
		for i, n := 0, len(line.Glyphs); i+n <= len(uses); i++ {
			if slices.EqualFunc(uses[i:i+n], line.Glyphs, func(u scene.Use, g text.Glyph) bool { return u.Symbol == g.Symbol }) {
				found = append(found, uses[i:i+n])
			}
		}
	}
	return found
}

func (l lettered) only(t *testing.T, written string) scene.Uses {
	t.Helper()
	found := l.find(written)
	if len(found) != 1 {
		t.Fatalf("%q is printed %d times; warnings: %q", written, len(found), l.warnings)
	}
	return found[0]
}

func inkOf(uses ...scene.Use) (box shape.Box) {
	for _, use := range uses {
		box = box.Union(use.Symbol.Bounds().Transform(use.Matrix()))
	}
	return box
}

// crowdedMap returns a map with more labels than it has room for, and their texts.
func crowdedMap(random *rand.Rand) (yaml string, names []string) {
	pick := func(options ...string) string { return options[random.IntN(len(options))] }
	name := func() string {
		words := []string{fmt.Sprintf("Q%02d", len(names))}
		for range random.IntN(4) {
			words = append(words, pick("OF", "KEEP", "HỘI", "WHISPERING", "ЖУК", "LLANFAIRPWLLGWYNGYLL", "★"))
		}
		names = append(names, strings.Join(words, " "))
		return names[len(names)-1]
	}
	at := func() string { return fmt.Sprintf("[%d, %d]", random.IntN(7), random.IntN(6)) }
	var b strings.Builder
	fmt.Fprintf(&b, "{coordinates: offset, legend: true, title: Crowd, distance: 5 km, theme: %s, orientation: %s, width: %s, margin: %s, numbers: %s,\n",
		pick("classic", "atlas"), pick("pointy", "flat"), pick("20", "33", "60", "121"), pick("0", "16"), pick("true", "false"))
	fmt.Fprintf(&b, "hexes: [{area: {from: [0, 0], to: [6, 5]}, terrain: land},\n")
	for _, i := range random.Perm(42)[:10+random.IntN(32)] {
		fmt.Fprintf(&b, "{at: [%d, %d], icon: %s, label: %s},\n", i%7, i/7, pick("none", "capital", "[ruin, cave]"), name())
	}
	fmt.Fprintf(&b, "], paths: [{kind: river, through: [[0, 0], %s, [6, 5]], label: %s}, {kind: road, through: [[0, 5], %s, [6, 1]], label: %s}],\n", at(), name(), at(), name())
	fmt.Fprintf(&b, "regions: [{area: {around: %s, radius: 2}, name: %s}]}", at(), name())
	return b.String(), names
}

func TestCrowdedLabelsNeverCollide(t *testing.T) {
	placed, reported := 0, 0
	for seed := range uint64(40) {
		yaml, names := crowdedMap(rand.New(rand.NewPCG(seed, 1)))
		l := letter(t, yaml)
		// Each thing is the boxes of its glyphs, as the scene has them.
		things := map[string]scene.Uses{"title": l.only(t, "Crowd"), "legend": l.only(t, "Land")}
		for i, name := range names {
			found := l.find(name)
			warned := slices.ContainsFunc(l.warnings, func(w string) bool { return strings.Contains(w, `label "`+name[:3]) })
			if i == len(names)-1 { // the legend has the region's name too
				things["legend entry"], found = found[len(found)-1], found[:len(found)-1]
			}
			switch {
			case len(found) == 1 && !warned:
				things[name] = found[0]
				placed++
			case len(found) == 0 && warned:
				reported++
			default:
				t.Fatalf("seed %d: %q is printed %d times, and warned of: %v", seed, name, len(found), warned)
			}
		}
		icons := &drawing{Board: l.board, scene: new(scene.Scene), lattice: LatticeOf(l.Scene), unit: float64(l.board.Width.Pixels)}
		icons.drawIcons(slices.Repeat(l.Items[0].(*scene.Tiling).Fills[:1], len(l.board.Hexes)))
		things["icons"] = slices.DeleteFunc(lettered{Scene: icons.scene}.uses(), func(u scene.Use) bool { return u.Symbol.Shapes[0].Fill == shape.Inherited })
		checkApart(t, seed, things, shape.Box{Max: shape.FromPixel(l.Size)})
	}
	if reported == 0 || placed < 2*reported {
		t.Errorf("%d labels were placed and %d reported; the maps should be crowded, but not hopeless", placed, reported)
	}
}

func checkApart(t *testing.T, seed uint64, things map[string]scene.Uses, sheet shape.Box) {
	var boxes []shape.Box
	var owners []string
	for name, uses := range things {
		for _, use := range uses {
			box := inkOf(use)
			if name == "icons" { // the bounds of art count its control points
				box = box.Grow(-box.Size().X / 10)
			}
			boxes, owners = append(boxes, box), append(owners, name)
		}
	}
	for i, box := range boxes {
		if sheet.Union(box.Grow(-0.01)) != sheet {
			t.Fatalf("seed %d: %q leaves the sheet", seed, owners[i])
		}
		for j := range i {
			if owners[i] != owners[j] && box.Overlaps(boxes[j]) {
				t.Fatalf("seed %d: %q overlaps %q", seed, owners[i], owners[j])
			}
		}
	}
}

func TestAFieldOfLabelsKeepsEachInItsHex(t *testing.T) {
	yaml := "width: 70\nhexes:\n"
	for i, h := range hex.Around(hex.Coord{}, 2).All() {
		yaml += fmt.Sprintf("  - {at: [%d, %d], label: Altrincham and Sale %02d}\n", h.A(), h.B(), i)
	}
	l := letter(t, yaml)
	lattice := LatticeOf(l.Scene)
	for i, h := range l.board.Area.All() {
		for _, use := range l.only(t, fmt.Sprintf("Altrincham and Sale %02d", i)) {
			if got := lattice.HexAt(inkOf(use).Center()); got != h {
				t.Fatalf("the label of %v strays into %v", h, got)
			}
			if use.At.Y != math.Round(use.At.Y) {
				t.Fatalf("a baseline is at %v", use.At.Y)
			}
		}
	}
}

func TestAnAreaIsLabelledOnce(t *testing.T) {
	letter(t, "hexes: [{area: {around: [0, 0], radius: 2}, label: Mirkwood}, {at: [0, 1], color: red}]").only(t, "Mirkwood")

	m, name := hexmap.New(), "Ruin"
	m.Layers = []hexmap.Layer{{Paints: []hexmap.Paint{{Area: hex.AreaOf(hex.New(0, 0)), Label: &name}, {Area: hex.AreaOf(hex.New(1, 0)), Label: &name}}}}
	if l, err := tryLetter(m); err != nil || len(l.find(name)) != 2 {
		t.Errorf("two entries with one name are not labelled twice (%v)", err)
	}
}

func TestPathLabelsFollowTheirPathRightWayUp(t *testing.T) {
	for _, through := range []string{"[[-3, -3], [3, 3]]", "[[3, 3], [-3, -3]]"} {
		l := letter(t, "hexes: [{area: {around: [0, 0], radius: 3}}]\npaths: [{kind: road, label: Great North Road, through: "+through+"}]")
		lattice := LatticeOf(l.Scene)
		middle := lattice.Center(hex.Coord{})
		along := lattice.Center(hex.New(3, 3)).Sub(middle).Unit()
		for _, use := range l.only(t, "Great North Road") {
			if use.Heading.Dot(along) < 0.97 || math.Abs(use.At.Sub(middle).Cross(along)) > 20 {
				t.Fatalf("through %s: a letter at %v heads %v", through, use.At, use.Heading)
			}
		}
	}
}

func TestLabelsKeepOffNumbers(t *testing.T) {
	for _, orientation := range []string{"pointy", "flat"} {
		l := letter(t, "orientation: "+orientation+"\ncoordinates: offset\nnumbers: 0101\nhexes: [{area: {from: 0101, to: 0303}}, {at: 0202, icon: castle, label: Highkeep}]")
		name := inkOf(l.only(t, "Highkeep")...)
		for _, number := range strings.Fields("0102 0103 0201 0202 0203 0302 0303") {
			if !slices.ContainsFunc(l.find(number), func(u scene.Uses) bool {
				return u[0].At.Y == u[3].At.Y && inkOf(u...).Size().X < 30 && !inkOf(u...).Overlaps(name)
			}) {
				t.Errorf("%s: %s is covered", orientation, number)
			}
		}
	}
}

func TestAPortsNameLiesOffshore(t *testing.T) {
	l := letter(t, "theme: ink\nhexes: [{area: {around: [0, 0], radius: 2}, terrain: water}, {at: [0, 0], terrain: land, icon: port, label: Kelpmouth}]")
	for _, use := range l.only(t, "Kelpmouth") {
		if at := inkOf(use).Center(); LatticeOf(l.Scene).HexAt(at) == (hex.Coord{}) {
			t.Errorf("a letter at %v is on the island", at)
		}
	}
}

func TestANumberWithNoRoomIsReported(t *testing.T) {
	l := letter(t, "width: 32\ncoordinates: offset\nnumbers: 0101\nhexes: [{at: 0101, label: \"North\\nEast\\nSouth\\nWest\\nEnd\"}]")
	if want := "m.yaml:3:10: labels leave no room for the number of hex 0101;"; len(l.warnings) != 1 || !strings.HasPrefix(l.warnings[0], want) {
		t.Errorf("got %q, want %s", l.warnings, want)
	}
}

func TestWhatIsLeftOutIsReported(t *testing.T) {
	for yaml, want := range map[string]string{
		"hexes:\n  0,0: {label: " + strings.Repeat("Long", 30) + "}": `m.yaml:2:3: there is no room for the label "LongLong`,
		"rows: ..\nwidth: 8\nnumbers: true":                          "m.yaml:3:10: the hexes are too small for their numbers",
	} {
		if l := letter(t, yaml); len(l.warnings) != 1 || !strings.HasPrefix(l.warnings[0], want) || len(l.uses()) > 0 {
			t.Errorf("got %q, want %s", l.warnings, want)
		}
	}
}

func TestMissingCharactersAreErrorsAtTheirPlaces(t *testing.T) {
	_, err := tryLetter(readMap(t, "title: 東\nhexes:\n  0,0: {label: 京}\ndistance: 1 里"))
	for _, want := range []string{"m.yaml:1:8: no font has '東'", "m.yaml:3:3: no font has '京'", "m.yaml:4:11: no font has '里'"} {
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func BenchmarkLabels(b *testing.B) {
	for _, side := range []int{32, 100, 316} {
		b.Run(fmt.Sprint(side*side), func(b *testing.B) {
			var yaml strings.Builder
			yaml.WriteString("coordinates: offset\nhexes:\n")
			for i := range side * side {
				fmt.Fprintf(&yaml, "  - {at: [%d, %d], icon: %s, label: Little Wending %d}\n", i%side, i/side, [...]string{"none", "town", "none"}[i%3], i%100)
			}
			m := readMap(b, yaml.String())
			for b.Loop() {
				if _, err := tryLetter(m); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

func TestAnAreasLabelDoesNotShrinkThoseInsideIt(t *testing.T) {
	size := func(area string) float64 {
		return letter(t, "hexes: [{area: {around: [0, 0], radius: 3}"+area+"}, {at: [0, 0], label: Bay}]").only(t, "Bay")[0].Scale
	}
	if alone, inside := size(""), size(", label: Ocean"); alone != inside {
		t.Errorf("its scale is %v, not %v", inside, alone)
	}
}

func TestALandmarkKeepsItsSizeUnderItsLabel(t *testing.T) {
	symbol := func(label string) scene.Use {
		return letter(t, "theme: atlas\nhexes: [{area: {around: [0, 0], radius: 0}, terrain: volcano"+label+"}]").uses()[0]
	}
	if bare, named := symbol(""), symbol(", label: Etna"); bare.Scale != named.Scale || bare.At != named.At {
		t.Errorf("the volcano is %v, not %v", named, bare)
	}
}
