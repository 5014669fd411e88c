package board

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"hexfig/model/hex"
)

func TestTheFrontierGivesLeadsInSortedOrder(t *testing.T) {
	random, waiting := rand.New(rand.NewPCG(1, 2)), []lead{{}}
	var f frontier
	f.start(lead{bound: 7})
	f.start(lead{})
	for made := int32(1); len(waiting) > 0; {
		slices.SortStableFunc(waiting, func(p, q lead) int { return p.bound - q.bound })
		got := f.take()
		if len(got) == 0 || !slices.Equal(got, waiting[:len(got)]) ||
			len(got) < len(waiting) && waiting[len(got)].bound == got[0].bound {
			t.Fatalf("got %v, want the lowest of %v", got, waiting)
		}
		bound, taken := got[0].bound, len(got)
		f.recycle(got)
		waiting = waiting[taken:]
		for i := 0; i < 3*taken && made < 2000; i, made = i+1, made+1 {
			next := lead{node: made, bound: bound + random.IntN(3)<<(7*random.IntN(8))}
			f.put(next)
			waiting = append(waiting, next)
		}
	}
	if got := f.take(); got != nil {
		t.Errorf("got %v from an empty frontier", got)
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
