package render_test

import (
	"bytes"
	"fmt"
	"image"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"hexfig/internal/board"
	"hexfig/model/hex"
	"hexfig/model/hexmap"
	"hexfig/render"
)

// expedition returns a random map with routes, other paths, labels, secrets and fog. Its first paints are its hexes.
func expedition(r *rand.Rand) *hexmap.Map {
	anywhere := func() hex.Coord { return hex.New(r.IntN(7)-3, r.IntN(7)-3) }
	ends := func() []hex.Coord { return []hex.Coord{hex.New(-4, r.IntN(4)-3), anywhere(), hex.New(4, r.IntN(4))} }
	m := hexmap.New()
	m.Orientation, m.Width.Pixels, m.Legend = hex.Orientation(r.IntN(2)), 24, true
	m.Layers, m.Secrets = make([]hexmap.Layer, 1), make([]hexmap.Layer, 1)
	for i, h := range hex.Around(hex.Coord{}, 6).All() {
		paint := hexmap.Paint{Area: hex.AreaOf(h), Terrain: anyPassable(r)}
		if r.IntN(12) == 0 {
			paint.Label = new(fmt.Sprint("H", i))
		}
		m.Layers[0].Paints = append(m.Layers[0].Paints, paint)
	}
	for i := range 6 {
		path := hexmap.Path{Kind: anyKind(r), Label: fmt.Sprint("P", i), Route: ends()}
		if i%3 == 0 {
			path.Through, path.Route = path.Route, nil
		}
		m.Layers[0].Paths = append(m.Layers[0].Paths, path)
	}
	m.Secrets[0].Paints = []hexmap.Paint{{Area: hex.Around(anywhere(), 1), Terrain: "swamp", Label: new("Secret")}}
	m.Secrets[0].Paths = []hexmap.Path{{Kind: "trail", Route: ends(), Label: "Secret way"}}
	m.Revealed = new(hex.Union(hex.Around(anywhere(), 2), hex.Around(anywhere(), 1), hex.AreaOf(anywhere())))
	return m
}

func anyPassable(r *rand.Rand) string {
	return oneOf(r, "land", "land", "land", "forest", "mountain", "desert", "water")
}

// unfogged resolves a map without its fog and its secrets.
func unfogged(t *testing.T, m *hexmap.Map) *board.Board {
	clear := *m
	clear.Revealed, clear.Secrets = nil, nil
	return resolve(t, &clear)
}

func resolve(t *testing.T, m *hexmap.Map) *board.Board {
	b, err := board.Resolve(m)
	if err != nil {
		t.Fatal(err)
	}
	return b
}

// facts lists every hex, label and step of a path that a board shows.
func facts(b *board.Board) map[string]bool {
	shown := map[string]bool{}
	for i, h := range b.Area.All() {
		if content := b.Hexes[i]; !content.Fog {
			shown[fmt.Sprint(h, " is ", content.Terrain.Name)] = true
		}
		if detail := b.Hexes[i].Detail; detail != nil {
			shown[fmt.Sprint(h, " is labelled ", detail.Label)] = true
		}
	}
	for _, track := range b.Tracks {
		if track.Label != "" {
			shown["a path is labelled "+track.Label] = true
		}
		for i := range track.Len() - 1 {
			shown[fmt.Sprint(track.Line.Name, [2]image.Point{track.ToPoint(i, 60), track.ToPoint(i+1, 60)})] = true
		}
	}
	return shown
}

func TestFogOnlyRemoves(t *testing.T) {
	for seed := range uint64(300) {
		m := expedition(rand.New(rand.NewPCG(seed, 3)))
		all := facts(unfogged(t, m))
		for fact := range facts(resolve(t, m)) {
			if !all[fact] {
				t.Fatalf("seed %d: only the players see that %s", seed, fact)
			}
		}
	}
}

func TestAFoggedHexChangesNoByteUnlessItTurnsARoute(t *testing.T) {
	// Roads are never cut at the coast, so these are the whole courses.
	courses := func(m *hexmap.Map) (all [][]hex.Coord) {
		roads := *m
		roads.Layers = []hexmap.Layer{{Paints: m.Layers[0].Paints, Paths: slices.Clone(m.Layers[0].Paths)}}
		for i := range roads.Layers[0].Paths {
			roads.Layers[0].Paths[i].Kind = "road"
		}
		for _, track := range unfogged(t, &roads).Tracks {
			all = append(all, track.Hexes)
		}
		return all
	}
	kept, turned := 0, 0
	for seed := range uint64(120) {
		r := rand.New(rand.NewPCG(seed, 4))
		m, format := expedition(r), oneOf(r, render.SVG, render.PNG, render.PDF)
		before, picture := courses(m), drawn(t, m, format)
		for range 6 {
			paint := &m.Layers[0].Paints[r.IntN(len(m.Layers[0].Paints))]
			if paint.Area.Intersect(*m.Revealed).Len() == 0 {
				paint.Terrain, paint.Label, paint.Icons = anyPassable(r), new("Changed"), []string{"lair"}
			}
		}
		if !reflect.DeepEqual(before, courses(m)) {
			turned++
		} else if kept++; !bytes.Equal(picture, drawn(t, m, format)) {
			t.Fatalf("seed %d: the players can tell that a fogged hex has changed, in %s", seed, format)
		}
	}
	if kept < 20 || turned < 20 {
		t.Errorf("%d maps kept their routes and %d did not; the test needs both", kept, turned)
	}
}
