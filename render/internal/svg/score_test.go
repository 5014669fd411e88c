package svg

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"
	"time"

	"hexfig/internal/shape"
	"hexfig/render/internal/scene"
)

// Each actor is one copy, whose place tells its number.
func TestActorsThatComeAndGoLieInTheOrderOfEachPage(t *testing.T) {
	dice, symbol := rand.New(rand.NewPCG(1, 2)), new(shape.Symbol)
	for range 300 {
		var pages []*scene.Page
		var orders [][]int
		var order []int
		var actors [6]*scene.Group // one that is not put in again is unchanged
		for range 8 {
			order = slices.DeleteFunc(slices.Clone(order), func(int) bool { return dice.IntN(2) == 0 })
			for _, n := range dice.Perm(6)[:3] {
				order = slices.DeleteFunc(order, func(other int) bool { return other == n })
				order = slices.Insert(order, dice.IntN(len(order)+1), n)
				use := scene.Uses{{Symbol: symbol, Scale: 1, At: shape.Pt(float64(n), 0)}}
				actors[n] = &scene.Group{ID: strconv.Itoa(n), Children: []scene.Node{use}}
			}
			root := new(scene.Group)
			for _, n := range order {
				root.Children = append(root.Children, actors[n])
			}
			pages, orders = append(pages, &scene.Page{Root: root, Duration: time.Second}), append(orders, order)
		}
		s := newScore(&scene.Document{Pages: slices.Values(pages)}, 0, func(int, int) {})
		for i, want := range orders {
			if got := shownAt(s, time.Duration(i)*time.Second); !slices.Equal(got, want) {
				t.Fatalf("page %d of %v shows %v", i+1, orders, got)
			}
		}
	}
}

func shownAt(s *score, now time.Duration) (numbers []int) {
	for _, r := range s.roles {
		for _, e := range r.inked {
			if turns, _ := slices.BinarySearch(e.turns, now+1); turns%2 == 1 {
				numbers = append(numbers, int(e.At.X))
			}
		}
	}
	return numbers
}
