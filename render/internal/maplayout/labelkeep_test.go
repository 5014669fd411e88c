package maplayout

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"hexfig/internal/board"
	"hexfig/internal/shape"
	"hexfig/model/source"
	"hexfig/render/internal/text"
)

func TestALabelStaysPutUnlessItIsCovered(t *testing.T) {
	s, err := source.Read(strings.NewReader(`
hexes: [{area: {around: [0, 0], radius: 3}}, {at: [0, 0], icon: town, label: Ashby}]
regions: [{name: March, area: {around: [0, 0], radius: 3}}]
steps:
  - {reveal: {around: [0, 0], radius: 2}}
  - {reveal: all, paths: [{kind: road, through: [[-1, 1], [2, 1]]}], hexes: {"1,1": {icon: capital, label: Newcomer}}}
  - {marks: [{at: "0,0.S", piece: square, keep: false}]}
  - {}
`), "m.yaml", nil)
	if err != nil {
		t.Fatal(err)
	}
	story, err := board.Tell(s.Map)
	if err != nil {
		t.Fatal(err)
	}
	plane, setter := Place(story.Last()), new(text.Setter)
	var l *Layout
	places := map[string][]shape.Box{}
	for _, b := range story.Boards {
		l = Arrange(plane.With(b), setter, l)
		for _, label := range l.Labels {
			places[label.Written] = append(places[label.Written], label.Bounds())
			for _, mark := range l.Marks {
				if mark.Solid[0].Overlaps(label.Bounds()) {
					t.Errorf("a piece covers %s", label.Written)
				}
			}
		}
	}
	if town := places["Ashby"]; town[0] != town[1] || town[1] == town[2] || town[2] != town[3] {
		t.Errorf("the town's label is to move just once, for the piece: %v", town)
	}
	if region := places["March"]; region[0] != region[1] || region[0] != region[3] {
		t.Errorf("the region's name has moved: %v", region)
	}
}

// randomStory returns steps that pile up pieces, arrows and regions, and lift fog from them.
func randomStory(dice *rand.Rand) string {
	at := func(columns, rows int) string { return fmt.Sprintf("[%d, %d]", dice.IntN(columns), dice.IntN(rows)) }
	keep := func() bool { return dice.IntN(4) > 0 }
	story := "coordinates: offset\nrows: |\n" + strings.Repeat("  ..T~^.\n", 5) + "steps:\n"
	for range 10 {
		story += fmt.Sprintf("  - reveal: {around: %s, radius: 1}\n", at(6, 5))
		story += fmt.Sprintf("    hexes: [{at: %s, icon: castle}]\n", at(3, 2))
		story += fmt.Sprintf("    regions: [{area: {around: %s, radius: 1}, keep: %v, fill: %s}]\n",
			at(6, 5), keep(), [...]string{"tint", "hatch"}[dice.IntN(2)])
		story += fmt.Sprintf("    marks: [{at: %s, piece: disc, keep: %v}, {line: [%s, [5, %d]], heads: both}]\n",
			at(3, 2), keep(), at(3, 2), dice.IntN(5))
	}
	return story
}

func TestAStepHasTheMarksAndOutlinesThatItWouldHaveAlone(t *testing.T) {
	sameMark := func(a, b *Mark) bool { return slices.Equal(a.Solid, b.Solid) && reflect.DeepEqual(a.Shafts, b.Shafts) }
	sameOutline := func(a, b *Outline) bool {
		return a.Inside.Equal(b.Inside) && a.Border.Equal(b.Border) && a.Hatch.Equal(b.Hatch)
	}
	for seed := range uint64(20) {
		s, err := source.Read(strings.NewReader(randomStory(rand.New(rand.NewPCG(seed, 1)))), "m.yaml", nil)
		if err != nil {
			t.Fatal(err)
		}
		story, err := board.Tell(s.Map)
		if err != nil {
			t.Fatal(err)
		}
		plane, setter := Place(story.Last()), new(text.Setter)
		var l *Layout
		for i, b := range story.Boards {
			l = Arrange(plane.With(b), setter, l)
			alone := Arrange(l.Plane, setter, nil)
			for side, lines := range l.tally.lines {
				if want := alone.tally.lines[side]; lines != want {
					t.Errorf("seed %d, step %d: a side has %d lines; want %d", seed, i+1, lines, want)
				}
			}
			if !slices.EqualFunc(l.Marks, alone.Marks, sameMark) {
				t.Errorf("seed %d, step %d: the marks differ", seed, i+1)
			}
			if !slices.EqualFunc(l.Outlines, alone.Outlines, sameOutline) {
				t.Errorf("seed %d, step %d: the outlines differ", seed, i+1)
			}
		}
	}
}
