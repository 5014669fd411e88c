package board_test

import (
	"errors"
	"math/rand/v2"
	"slices"
	"testing"

	"hexfig/internal/board"
	"hexfig/model/hex"
	"hexfig/model/hexmap"
)

// A search on show makes every visit in order, and a route only its first and its last.
func TestARouteIsTheOneThatAStarShows(t *testing.T) {
	const side = 40
	r := rand.New(rand.NewPCG(5, 6))
	for i := range 150 {
		m, ground := hexmap.New(), []string{"..T^", "..........T^-", "....T-"}[i%3]
		m.Layers = make([]hexmap.Layer, 1)
		for range side {
			row := make([]byte, side)
			for j := range row {
				row[j] = ground[r.IntN(len(ground))]
			}
			m.Layers[0].Rows.Lines = append(m.Layers[0].Rows.Lines, "."+string(row)+".")
		}
		from, to := m.FromOffset(0, r.IntN(side)), m.FromOffset(side+1, r.IntN(side))
		m.Steps = []hexmap.Step{{Search: &hexmap.Search{From: from, To: to}}}
		m.Layers[0].Paths = []hexmap.Path{{Kind: "road", Route: []hex.Coord{from, to}}}
		if tracks := told(t, m).Last().Tracks; len(tracks) != 2 || !slices.Equal(tracks[0].Hexes, tracks[1].Hexes) {
			t.Fatalf("on %q, the route is %v, and the search finds %v", ground, tracks[0].Hexes, tracks[1:])
		}
	}
}

func TestNoRouteJoinsDistantIslands(t *testing.T) {
	m := disc(1, hexmap.Path{Kind: "route", Route: east(0, 5000)})
	m.Layers[0].Paints = append(m.Layers[0].Paints, hexmap.Paint{Area: hex.Around(hex.New(5000, 0), 1)})
	wantRefusal(t, m, "no way leads from")
}

func TestEachRouteWithNoWayIsReportedOnce(t *testing.T) {
	_, err := board.Resolve(strip("..-..-..",
		hexmap.Path{Kind: "route", Route: east(0, 1, 3, 4, 6)}, hexmap.Path{Kind: "route", Route: east(7, 0)}))
	const between = ": impassable terrain or the edge of the map is in between"
	want := "no way leads from 1,0 to 3,0" + between + "\nno way leads from 7,0 to 0,0" + between
	if err == nil || err.Error() != want {
		t.Errorf("got %v, want %s", err, want)
	}
}

func TestTheLimitOnRoutesIsForAllStepsTogether(t *testing.T) {
	// The goal lies within a dear wall, so each search looks at all that is outside it.
	const radius, steps = 100, 4
	m := disc(radius)
	wall := m.Theme.Terrains["land"]
	wall.Cost = 1000
	m.Theme.Terrains["wall"] = wall
	paint := hexmap.Paint{Area: hex.Around(hex.Coord{}, 1), Terrain: "wall"}
	routes := slices.Repeat([]hexmap.Path{{Kind: "route", Route: east(2, 0)}},
		hexmap.MaxRouteVisits/(3*radius*radius)/steps)
	step := hexmap.Step{Fleeting: true, Layer: hexmap.Layer{Paints: []hexmap.Paint{paint}, Paths: routes}}
	m.Steps = slices.Repeat([]hexmap.Step{step}, steps)
	wantRefusal(t, m, "more than the limit of 50000000 looks")
}

func TestAMapIsAdmittedBeforeItsRoutesAreFound(t *testing.T) {
	m, refusal := strip("..-..", hexmap.Path{Kind: "route", Route: east(0, 4)}), errors.New("too large")
	hexes := 0
	_, err := board.TellIf(m, func(bare *board.Board) error {
		hexes = bare.Area.Len()
		return refusal
	})
	if err != refusal || hexes != 4 {
		t.Errorf("got %v for %d hexes, want the refusal for 4", err, hexes)
	}
}
