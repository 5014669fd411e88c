package hex_test

import (
	"math/rand/v2"
	"reflect"
	"testing"

	"hexfig/model/hex"
)

func TestAUnionOfLongAreasHasAllTheirHexes(t *testing.T) {
	dice := rand.New(rand.NewPCG(5, 5))
	for count := 1; count <= 7; count++ {
		var areas []hex.Area
		var all []hex.Coord
		for range count {
			hexes := make([]hex.Coord, 400)
			for i := range hexes {
				hexes[i] = randomHex(dice, 20)
			}
			areas, all = append(areas, hex.AreaOf(hexes...)), append(all, hexes...)
		}
		if !reflect.DeepEqual(hex.Union(areas...), hex.AreaOf(all...)) {
			t.Errorf("the union of %d areas is wrong", count)
		}
	}
}
