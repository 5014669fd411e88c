package maplayout

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"hexfig/internal/shape"
	"hexfig/render/internal/text"
)

// stepsOf lays out each step of a source.
func stepsOf(t *testing.T, yaml string) []*Layout {
	t.Helper()
	story := storyOf(t, yaml)
	return ArrangeAll(Place(story.Last(), story.Boards...), story.Boards, new(text.Setter))
}

func TestALabelStaysPutUnlessItIsCovered(t *testing.T) {
	steps := stepsOf(t, `
hexes: [{area: {around: [0, 0], radius: 3}}, {at: [0, 0], icon: town, label: Ashby}]
regions: [{name: March, area: {around: [0, 0], radius: 3}}]
steps:
  - {reveal: {around: [0, 0], radius: 2}}
  - {reveal: all, paths: [{kind: road, through: [[-1, 1], [2, 1]]}], hexes: {"1,1": {icon: capital, label: Newcomer}}}
  - {marks: [{at: "0,0.S", piece: square, keep: false}]}
  - {}
`)
	places := map[string][]shape.Box{}
	for _, l := range steps {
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

func TestALabelWithNoRoomComesBackWhenThereIsSome(t *testing.T) {
	for name, cover := range map[string]string{
		"a piece":        "marks: [{at: [1, 0], piece: square, size: 900, keep: false}]",
		"a pinned label": "keep: false, hexes: [{at: [1, 0], label: {text: MM, size: 900, position: center}}]",
	} {
		steps := stepsOf(t, "hexes: [{area: {around: [0, 0], radius: 6}}, {at: [0, 0], label: Ashby}]\n"+
			"steps: [{}, {"+cover+"}, {"+cover+"}, {}]")
		var shown []bool
		for _, l := range steps {
			shown = append(shown, slices.ContainsFunc(l.Labels, func(l *Label) bool { return l.Written == "Ashby" }))
		}
		if !slices.Equal(shown, []bool{true, false, false, true}) {
			t.Errorf("under %s in the two middle steps, the label shows in %v", name, shown)
		}
	}
}

func TestALabelLeavesTheNumberOfANewHex(t *testing.T) {
	steps := stepsOf(t, `
numbers: "3,2"
hexes: [{at: [0, 0], icon: town, label: Ashby by the Water}]
steps: [{}, {hexes: [{area: {around: [0, 0], radius: 2}}]}]`)
	hits := func(l *Layout) int { return steps[1].labeller.numbers.hits(l.Labels[0].Boxes[0]) }
	if hits(steps[0]) == 0 || hits(steps[1]) > 0 {
		t.Errorf("the label lies on %d of the new numbers, and then on %d", hits(steps[0]), hits(steps[1]))
	}
}

func TestNoLabelOfAnyStepLiesOnAnotherOrOnAMark(t *testing.T) {
	for seed := range uint64(20) {
		for i, l := range stepsOf(t, randomStory(rand.New(rand.NewPCG(seed, 2)))) {
			taken := slices.Collect(maps.Values(l.Icons.Boxes))
			for _, mark := range l.Marks {
				taken = append(taken, mark.Solid...)
			}
			isTaken := func(box shape.Box) bool { return slices.ContainsFunc(taken, box.Overlaps) }
			for _, label := range l.Labels {
				if slices.ContainsFunc(label.Boxes, isTaken) {
					t.Errorf("seed %d, step %d: %s lies on something", seed, i+1, label.Written)
				}
				taken = append(taken, label.Boxes...)
			}
		}
	}
}

func TestStepsShareTheirLandUntilItChanges(t *testing.T) {
	steps := stepsOf(t, `
natural: true
coordinates: offset
rows: "..~~\n.T~~\n..~~"
steps:
  - {}
  - {marks: [{at: [0, 0], piece: disc}], paths: [{kind: route, through: [[0, 0], [3, 0]]}]}
  - paths: [{kind: road, through: [[0, 1], [3, 1]]}]
  - hexes: [{at: [0, 2], terrain: water}]`)
	for i, isShared := range [...]bool{true, false, false} {
		if l := steps[i+1]; l.landform == steps[i].landform != isShared ||
			!reflect.DeepEqual(l.landform.Patches(), l.land(nil).Patches()) {
			t.Errorf("step %d has the wrong land; it should be shared: %v", i+2, isShared)
		}
	}
}

// randomStory returns steps that pile up pieces, arrows and regions, and lift fog from them.
func randomStory(dice *rand.Rand) string {
	at := func(columns, rows int) string { return fmt.Sprintf("[%d, %d]", dice.IntN(columns), dice.IntN(rows)) }
	keep := func() bool { return dice.IntN(4) > 0 }
	story := "coordinates: offset\nrows: |\n" + strings.Repeat("  ..T~^.\n", 5) + "steps:\n"
	for range 10 {
		story += fmt.Sprintf("  - reveal: {around: %s, radius: 1}\n", at(6, 5))
		story += fmt.Sprintf("    hexes: [{at: %s, icon: castle, label: Keep}]\n", at(3, 2))
		story += fmt.Sprintf("    regions: [{area: {around: %s, radius: 1}, name: March, keep: %v, fill: %s}]\n",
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
		story := storyOf(t, randomStory(rand.New(rand.NewPCG(seed, 1))))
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
