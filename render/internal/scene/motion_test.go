package scene

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"hexfig/internal/shape"
)

// Whatever actors come, go and move, the changes so far must add up to the page.
func TestFramesAddUpToTheirPages(t *testing.T) {
	dice, symbol := rand.New(rand.NewPCG(1, 1)), new(shape.Symbol)
	anywhere := func() shape.Point { return shape.Pt(float64(dice.IntN(3)), float64(dice.IntN(3))) }
	actors := make([]*Group, 6)
	var pages []*Page
	for range 300 {
		i := dice.IntN(len(actors))
		copies := slices.Repeat(Uses{{Symbol: symbol, At: anywhere(), Scale: 1}}, dice.IntN(3))
		if actors[i] = (&Group{ID: fmt.Sprint(i), At: anywhere(), Children: []Node{copies}}); dice.IntN(4) == 0 {
			actors[i] = nil
		}
		holder := &Group{At: shape.Pt(float64(dice.IntN(10)/9), 0), Scale: 2}
		for _, actor := range actors {
			if actor != nil {
				holder.Children = append(holder.Children, actor)
			}
		}
		pages = append(pages, &Page{Root: &Group{Children: []Node{holder}}})
	}
	shown, changes, n := map[int]Uses{}, 0, 0
	for frame := range Frames(slices.Values(pages)) {
		for _, change := range frame.Changes {
			shown[change.Actor], changes = nil, changes+1
			for _, part := range change.Parts {
				shown[change.Actor] = append(shown[change.Actor], part.Use)
			}
		}
		var got Uses
		for _, actor := range frame.Actors {
			got = append(got, shown[actor]...)
		}
		for actor, uses := range shown {
			if len(uses) > 0 && !slices.Contains(frame.Actors, actor) {
				t.Fatalf("page %d: actor %d has left with no change", n, actor)
			}
		}
		if want := pages[n].Root.AppendUses(nil, Identity); !slices.Equal(got, want) {
			t.Fatalf("page %d: got %v, want %v", n, got, want)
		}
		n++
	}
	if n != len(pages) || changes > 2*n {
		t.Errorf("%d frames had %d changes; actors that stay should have none", n, changes)
	}
}
