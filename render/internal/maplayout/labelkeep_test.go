package maplayout

import (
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
