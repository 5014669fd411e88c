package maplayout

import (
	"fmt"
	"image/color"
	"maps"
	"math"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"hexfig/internal/board"
	"hexfig/internal/shape"
	"hexfig/model/hex"
	"hexfig/model/source"
	"hexfig/render/internal/scene"
	"hexfig/render/internal/text"
)

func storyOf(t testing.TB, yaml string) *board.Story {
	t.Helper()
	s, err := source.Read(strings.NewReader(yaml), "m.yaml", nil)
	if err != nil {
		t.Fatal(err)
	}
	story, err := board.Tell(s.Map)
	if err != nil {
		t.Fatal(err)
	}
	return story
}

func planeOf(t testing.TB, yaml string) Plane {
	t.Helper()
	return Place(storyOf(t, yaml).Last())
}

func lay(p Plane, setter *text.Setter) *Layout {
	return ArrangeAll(p, []*board.Board{p.Board}, setter)[0].Finished()
}

func laidOut(t testing.TB, yaml string) *Layout {
	t.Helper()
	return lay(planeOf(t, yaml), new(text.Setter))
}

func (l *Layout) find(written string) []*Label {
	return slices.DeleteFunc(slices.Clone(l.Labels), func(label *Label) bool { return label.Written != written })
}

// only returns the glyphs of a label that must be there once.
func (l *Layout) only(t *testing.T, written string) scene.Uses {
	t.Helper()
	found := l.find(written)
	if len(found) != 1 {
		t.Fatalf("%q is placed %d times; warnings: %q", written, len(found), l.Omissions)
	}
	return found[0].Text(color.NRGBA{}).AppendUses(nil)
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
	fmt.Fprintf(&b, "{coordinates: offset, theme: %s, orientation: %s, width: %s, margin: %s, numbers: %s,\n",
		pick("classic", "atlas"), pick("pointy", "flat"), pick("20", "33", "60", "121"),
		pick("0", "16", "auto", "auto"),
		pick("true", "false"))
	fmt.Fprintf(&b, "hexes: [{area: {from: [0, 0], to: [6, 5]}, terrain: land},\n")
	for _, i := range random.Perm(42)[:10+random.IntN(32)] {
		icon := pick("none", "capital", "[ruin, cave]")
		fmt.Fprintf(&b, "{at: [%d, %d], icon: %s, label: %s},\n", i%7, i/7, icon, name())
	}
	fmt.Fprintf(&b, "], paths: [{kind: river, through: [[0, 0], %s, [6, 5]], label: %s}, ", at(), name())
	fmt.Fprintf(&b, "{kind: road, through: [[0, 5], %s, [6, 1]], label: %s}],\n", at(), name())
	fmt.Fprintf(&b, "regions: [{area: {around: %s, radius: 2}, name: %s}]}", at(), name())
	return b.String(), names
}

func TestCrowdedLabelsNeverCollide(t *testing.T) {
	placed, reported, led, keyed := 0, 0, 0, 0
	for seed := range uint64(40) {
		yaml, names := crowdedMap(rand.New(rand.NewPCG(seed, 1)))
		l := laidOut(t, yaml)
		things := map[string][]shape.Box{"an icon": slices.Collect(maps.Values(l.Icons.Boxes))}
		for _, name := range names {
			found := l.find(name)
			warned := strings.Contains(fmt.Sprint(l.Omissions), `label "`+name[:3])
			listed := slices.ContainsFunc(l.Entries, func(e Entry) bool { return e.Label == name })
			switch {
			case len(found) == 0 && listed && !warned:
			case len(found) == 1 && !warned && !listed:
				if led += len(found[0].Leader) / 2; l.ExactMargin &&
					!l.Frame.Grow(l.PageMargin()).Holds(found[0].Bounds()) {
					t.Fatalf("seed %d: %q is past the exact margin", seed, name)
				}
				for _, glyph := range l.only(t, name) {
					things[name] = append(things[name], inkOf(glyph))
				}
				placed++
			case len(found) == 0 && warned && l.ExactMargin:
				reported++
			default:
				t.Fatalf("seed %d: %q is printed %d times, and warned of: %v", seed, name, len(found), warned)
			}
		}
		checkApart(t, seed, things)
		delete(things, "an icon") // a key may lie on the corner of its own
		for _, key := range l.Keys {
			things[key.Line.Chars], keyed = []shape.Box{key.Box}, keyed+1
		}
		checkApart(t, seed, things)
		for _, number := range l.Numbers.Each {
			covers := func(label *Label) bool { return slices.ContainsFunc(label.Boxes, number.Box.Overlaps) }
			if slices.ContainsFunc(l.Labels, covers) {
				t.Fatalf("seed %d: a label covers the number %s", seed, number.Line.Chars)
			}
		}
	}
	if min(reported, led, keyed) == 0 || placed < 2*reported {
		t.Errorf("%d labels were placed, %d led, %d keyed and %d reported; "+
			"the maps should be crowded, but not hopeless",
			placed, led, keyed, reported)
	}
}

func checkApart(t *testing.T, seed uint64, things map[string][]shape.Box) {
	for name, boxes := range things {
		for other, others := range things {
			for _, box := range boxes {
				if name < other && slices.ContainsFunc(others, box.Overlaps) {
					t.Fatalf("seed %d: %q overlaps %q", seed, name, other)
				}
			}
		}
	}
}

func TestAFieldOfLabelsKeepsEachInItsHex(t *testing.T) {
	yaml := "width: 70\nhexes:\n"
	for i, h := range hex.Around(hex.Coord{}, 2).All() {
		yaml += fmt.Sprintf("  - {at: [%d, %d], label: Altrincham and Sale %02d}\n", h.A(), h.B(), i)
	}
	l := laidOut(t, yaml)
	lattice := l.Lattice
	for i, h := range l.Area.All() {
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
	l := laidOut(t, "hexes: [{area: {around: [0, 0], radius: 2}, label: Mirkwood}, {at: [0, 1], color: red}]")
	l.only(t, "Mirkwood")

	l = laidOut(t, "hexes: [{at: [0, 0], label: &name Ruin}, {at: [1, 0], label: *name}]")
	if len(l.find("Ruin")) != 2 {
		t.Error("two entries with one name are not labelled twice")
	}
}

func TestPathLabelsFollowTheirPathRightWayUp(t *testing.T) {
	for _, through := range []string{"[[-3, -3], [3, 3]]", "[[3, 3], [-3, -3]]"} {
		l := laidOut(t, "hexes: [{area: {around: [0, 0], radius: 3}}]\n"+
			"paths: [{kind: road, label: Great North Road, through: "+through+"}]")
		lattice := l.Lattice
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
		l := laidOut(t, "orientation: "+orientation+"\ncoordinates: offset\nnumbers: 0101\n"+
			"hexes: [{area: {from: 0101, to: 0303}}, {at: 0202, icon: castle, label: Highkeep}]")
		name := inkOf(l.only(t, "Highkeep")...)
		covered := func(n Number) bool { return n.Box.Overlaps(name) }
		if len(l.Numbers.Each) != 9 || slices.ContainsFunc(l.Numbers.Each, covered) {
			t.Errorf("%s: a number is covered", orientation)
		}
	}
}

func TestAPortsNameLiesOffshore(t *testing.T) {
	l := laidOut(t, "theme: ink\nhexes: [{area: {around: [0, 0], radius: 2}, terrain: water}, "+
		"{at: [0, 0], terrain: land, icon: port, label: Kelpmouth}]")
	for _, use := range l.only(t, "Kelpmouth") {
		if at := inkOf(use).Center(); l.Lattice.HexAt(at) == (hex.Coord{}) {
			t.Errorf("a letter at %v is on the island", at)
		}
	}
}

func TestNumbersKeepTheirSpot(t *testing.T) {
	for seed := range uint64(20) {
		yaml, _ := crowdedMap(rand.New(rand.NewPCG(seed, 1)))
		for _, position := range []string{"top", "center", "bottom"} {
			l := laidOut(t, regexp.MustCompile(`numbers: \w+`).ReplaceAllString(yaml,
				"numbers: {position: "+position+"}"))
			for _, number := range l.Numbers.Each {
				first := l.Numbers.Each[0]
				want := first.Box.Center().Sub(l.Lattice.Center(first.Hex))
				if got := number.Box.Center().Sub(l.Lattice.Center(number.Hex)); got.Sub(want).Len() > 1e-6 {
					t.Fatalf("seed %d: %s is at %v in its hex, and %s at %v", seed, number.Line.Chars, got,
						first.Line.Chars, want)
				}
			}
			if missing := len(l.Hexes) - len(l.Numbers.Each); len(l.Numbers.Each) > 0 && missing > 2*len(l.Keys) {
				t.Fatalf("seed %d: %d numbers are missing", seed, missing)
			}
		}
	}
}

func TestWhatIsLeftOutIsReported(t *testing.T) {
	long := strings.Repeat("Long", 30)
	for yaml, want := range map[string]string{
		"hexes:\n  0,0: {label: " + long + "}\nindex: false": `m.yaml:2:3: there is no room for the label "LongLong`,
		"rows: ..\nwidth: 8\nnumbers: true":                  "m.yaml:3:10: the hexes are too small for their numbers",
	} {
		l := laidOut(t, yaml)
		shown := len(l.Labels) + len(l.Numbers.Each)
		if len(l.Omissions) != 1 || !strings.HasPrefix(l.Omissions[0].Error(), want) || shown > 0 {
			t.Errorf("got %q, want %s", l.Omissions, want)
		}
	}
}

func BenchmarkLabels(b *testing.B) {
	for _, side := range []int{32, 100, 316} {
		b.Run(fmt.Sprint(side*side), func(b *testing.B) {
			var yaml strings.Builder
			yaml.WriteString("coordinates: offset\nhexes:\n")
			for i := range side * side {
				fmt.Fprintf(&yaml, "  - {at: [%d, %d], icon: %s, label: Little Wending %d}\n",
					i%side, i/side, [...]string{"none", "town", "none"}[i%3], i%100)
			}
			p := planeOf(b, yaml.String())
			for b.Loop() {
				lay(p, new(text.Setter))
			}
		})
	}
}

func TestAnAreasLabelDoesNotShrinkThoseInsideIt(t *testing.T) {
	size := func(area string) float64 {
		l := laidOut(t, "hexes: [{area: {around: [0, 0], radius: 3}"+area+"}, {at: [0, 0], label: Bay}]")
		return l.only(t, "Bay")[0].Scale
	}
	if alone, inside := size(""), size(", label: Ocean"); alone != inside {
		t.Errorf("its scale is %v, not %v", inside, alone)
	}
}

func TestALandmarkKeepsItsSizeUnderItsLabel(t *testing.T) {
	symbol := func(label string) scene.Use {
		l := laidOut(t, "theme: atlas\nhexes: [{area: {around: [0, 0], radius: 0}, terrain: volcano"+label+"}]")
		return l.Symbols[0]
	}
	if bare, named := symbol(""), symbol(", label: Etna"); bare.Scale != named.Scale || bare.At != named.At {
		t.Errorf("the volcano is %v, not %v", named, bare)
	}
}
