package board

import (
	"cmp"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"hexfig/model/hex"
)

func TestTheFrontierGivesLeadsInSortedOrder(t *testing.T) {
	random, waiting := rand.New(rand.NewPCG(1, 2)), []lead{{}}
	var f frontier
	f.start(lead{}, true)
	for made := int32(1); f.advance(); {
		slices.SortFunc(waiting, func(p, q lead) int {
			return cmp.Or(p.bound-q.bound, q.cost-p.cost, p.rank-q.rank, int(p.index-q.index))
		})
		got := f.take()
		if got != waiting[0] {
			t.Fatalf("got %v, want %v", got, waiting[0])
		}
		waiting = waiting[1:]
		for i := 0; i < 3 && made < 1000; i, made = i+1, made+1 {
			rise := random.IntN(3) << (7 * random.IntN(5))
			next := lead{index: made, bound: got.bound + rise, cost: random.IntN(3), rank: random.IntN(3)}
			f.put(next)
			waiting = append(waiting, next)
		}
	}
	if len(waiting) > 0 {
		t.Errorf("%d leads were lost", len(waiting))
	}
}

func TestAPackedAreaIsTheUsualOne(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for range 200 {
		var hexes []hex.Coord
		for range 1 + random.IntN(200) {
			hexes = append(hexes, hex.New(random.IntN(15)-7, random.IntN(15)-9))
		}
		if got, want := packedArea(hexes), hex.AreaOf(hexes...); !reflect.DeepEqual(got, want) {
			t.Fatalf("got %v, want %v", got, want)
		}
	}
}
