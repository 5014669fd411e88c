package render_test

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"hexfig/model/hex"
	"hexfig/model/source"
	"hexfig/render"
)

// campaign writes a map. All that the players can see follows from one stream of
// random numbers, and all that they can't from another.
type campaign struct {
	seen, hidden   *rand.Rand
	orientation    hex.Orientation
	revealed       hex.Area
	known, unknown []hex.Coord
	hexes          []string
	paths, regions []string
	settings       string
}

func oneOf[T any](r *rand.Rand, choices ...T) T { return choices[r.IntN(len(choices))] }

func pair(h hex.Coord) string { return fmt.Sprintf("[%d, %d]", h.A(), h.B()) }

func pairs(hexes []hex.Coord) string {
	var spelt []string
	for _, h := range hexes {
		spelt = append(spelt, pair(h))
	}
	return "[" + strings.Join(spelt, ", ") + "]"
}

func anyName(r *rand.Rand) string { return oneOf(r, "Ash", "Brackenfold", "Cold Harbour", "Dun") }

func anyKind(r *rand.Rand) string {
	return oneOf(r, "river", "river", "river", "stream", "road", "trail", "rail", "wall", "cliff", "border", "route")
}

func anyHexEntry(r *rand.Rand, h hex.Coord, terrains ...string) string {
	entry := "{at: " + oneOf(r, pair(h), `"`+h.String()+`"`) + ", terrain: " + oneOf(r, terrains...)
	for _, key := range []string{
		"icon: " + oneOf(r, "town", "ruin", "lair"), "label: " + anyName(r), "link: notes.html#" + oneOf(r, "a", "b"),
		fmt.Sprint("value: ", r.IntN(1000)), "color: gold", "note: Near " + anyName(r),
		"edges: {" + oneOf(r, "NE", "SE", "SW", "NW") + ": " + anyKind(r) + "}",
	} {
		if r.IntN(8) == 0 {
			entry += ", " + key
		}
	}
	return entry + "}"
}

func newCampaign(seen, hidden uint64) *campaign {
	c := &campaign{seen: rand.New(rand.NewPCG(seen, 1)), hidden: rand.New(rand.NewPCG(hidden, 2))}
	c.orientation = hex.Orientation(c.seen.IntN(2))
	c.revealed = hex.Union(hex.Around(hex.New(-2, c.seen.IntN(3)-2), 2),
		hex.Around(hex.New(4, 1+c.seen.IntN(3)), 1+c.seen.IntN(2)))
	for _, h := range hex.Around(hex.Coord{}, 5).All() {
		if c.revealed.Contains(h) {
			c.known = append(c.known, h)
			c.hexes = append(c.hexes, anyHexEntry(c.seen, h, "land", "land", "forest", "mountain", "water"))
		} else {
			c.unknown = append(c.unknown, h)
			c.hexes = append(c.hexes, anyHexEntry(c.hidden, h, "water", "swamp", "inaccessible", "inaccessible",
				"desert"))
		}
	}
	for range 5 {
		c.addHiddenThings()
		c.addPath()
		c.addEdgePath()
		c.regions = append(c.regions, fmt.Sprintf("{name: %s, area: %s}", anyName(c.seen),
			pairs(append(c.wander(oneOf(c.hidden, c.unknown...)), oneOf(c.seen, c.known...),
				oneOf(c.seen, c.known...)))))
	}
	c.settings = fmt.Sprintf("theme: %s\norientation: %s\nwidth: 36\nlegend: true\nnumbers: true\nshade: %s\ncrop: "+
		"%s\n",
		oneOf(c.seen, "classic", "atlas", "ink", "dark"), []string{"pointy", "flat"}[c.orientation],
		oneOf(c.seen, "none", "viridis", "blue-red"), oneOf(c.seen, "none", "none", "{around: [0, 0], radius: 3}"))
	return c
}

// wander returns a walk from a hex that stays in the fog, on the map or off it.
func (c *campaign) wander(from hex.Coord) []hex.Coord {
	walk := []hex.Coord{from}
	for range c.hidden.IntN(30) {
		if next := walk[len(walk)-1].Neighbor(hex.Direction(c.hidden.IntN(6))); !c.revealed.Contains(next) {
			walk = append(walk, next)
		}
	}
	return walk
}

func (c *campaign) addHiddenThings() {
	if walk := c.wander(oneOf(c.hidden, c.unknown...)); len(walk) > 1 && c.hidden.IntN(2) == 0 {
		c.paths = append(c.paths, fmt.Sprintf("{kind: %s, through: %s, label: %s}", anyKind(c.hidden), pairs(walk),
			anyName(c.hidden)))
		c.regions = append(c.regions, fmt.Sprintf("{name: %s, area: %s%s}", anyName(c.hidden), pairs(walk),
			oneOf(c.hidden, "", ", color: teal")))
	}
}

// addPath adds a walk that makes a hidden detour from each hex of it that is in the fog.
func (c *campaign) addPath() {
	var stops []hex.Coord
	at, heading := oneOf(c.seen, c.known...), hex.Direction(c.seen.IntN(6))
	for i := range 9 {
		if c.revealed.Contains(at) {
			stops = append(stops, at)
		} else if detour := c.wander(at); i == 8 {
			stops = append(stops, detour...)
		} else {
			stops = append(stops, detour...)
			slices.Reverse(detour)
			stops = append(stops, detour...)
		}
		heading = heading.Turn(c.seen.IntN(3) - 1)
		at = at.Neighbor(heading)
	}
	if c.seen.IntN(2) == 0 {
		slices.Reverse(stops)
	}
	c.paths = append(c.paths, fmt.Sprintf("{kind: %s, through: %s, label: %s}", anyKind(c.seen), pairs(stops),
		anyName(c.seen)))
}

// addEdgePath adds a line along edges that may or may not go on where the fog begins.
func (c *campaign) addEdgePath() {
	var stops []string
	at, corner := oneOf(c.seen, c.known...), c.seen.IntN(6)
	add := func(h hex.Coord, i int) {
		stops = append(stops, fmt.Sprintf(`"%d,%d.%s"`, h.A(), h.B(), c.orientation.CornerNames()[i%6]))
	}
	add(at, corner+4)
	add(at, corner+5)
	add(at, corner)
	left, right := at.Neighbor(hex.Direction(corner).Turn(-1)), at.Neighbor(hex.Direction(corner))
	if !c.revealed.Contains(left) && !c.revealed.Contains(right) && c.hidden.IntN(2) == 0 {
		add(left, corner+1)
	}
	if c.seen.IntN(2) == 0 {
		slices.Reverse(stops)
	}
	c.paths = append(c.paths, fmt.Sprintf("{kind: %s, along: [%s]}", anyKind(c.seen), strings.Join(stops, ", ")))
}

// secrets are anywhere: in plain sight, in the fog, and off the map.
func (c *campaign) secrets() string {
	r := c.hidden
	anywhere := func() hex.Coord { return hex.New(r.IntN(19)-9, r.IntN(19)-9) }
	from, spot := anywhere(), oneOf(r, c.known...)
	return fmt.Sprintf("secrets:\n  hexes: [%s, %s]\n  paths: [{kind: %s, through: %s, label: %s}]\n  regions: "+
		"[{name: %s, area: {around: %s, radius: 2}}]\n",
		anyHexEntry(r, spot, "volcano", "water"), anyHexEntry(r, hex.New(7+r.IntN(9), 0), "ice"),
		anyKind(r), pairs([]hex.Coord{from, from.Neighbor(hex.East), spot}), anyName(r), anyName(r), pair(spot))
}

func (c *campaign) yaml(fog bool) string {
	text := c.settings
	if fog {
		var revealed []hex.Coord
		for _, h := range c.revealed.All() {
			revealed = append(revealed, h)
		}
		text += "revealed: " + pairs(revealed) + "\n"
	}
	list := func(key string, items []string) string { return key + ":\n  - " + strings.Join(items, "\n  - ") + "\n" }
	return text + list("hexes", c.hexes) + list("paths", c.paths) + list("regions", c.regions)
}

func drawView(t *testing.T, yaml, view string, format render.Format) []byte {
	t.Helper()
	src, err := source.Read(strings.NewReader(yaml), "campaign.yaml",
		&source.Options{Settings: map[string]string{"view": view}})
	var image bytes.Buffer
	if err == nil {
		err = render.Map(&image, src.Map, format, nil)
	}
	if err != nil {
		t.Fatalf("%v\n%s", err, yaml)
	}
	return image.Bytes()
}

func TestFogGivesNothingAway(t *testing.T) {
	for seed := range uint64(40) {
		one, other := newCampaign(seed, 2*seed), newCampaign(seed, 2*seed+1)
		first, second := one.yaml(true), other.secrets()+other.yaml(true)
		if one.yaml(true) == other.yaml(true) {
			t.Fatalf("seed %d: nothing hidden has changed", seed)
		}
		for _, format := range []render.Format{render.SVG, render.CSV, oneOf(one.seen, render.PNG, render.PDF)} {
			if !bytes.Equal(drawView(t, first, "players", format), drawView(t, second, "players", format)) {
				t.Fatalf("seed %d: the players can tell these apart as %s:\n%s\n%s", seed, format, first, second)
			}
		}
	}
}

func TestSecretsShowOnlyToTheGameMaster(t *testing.T) {
	for seed := range uint64(12) {
		c := newCampaign(seed, seed)
		plain := c.yaml(false)
		secret := c.secrets() + plain
		for _, format := range []render.Format{render.SVG, render.PNG, render.Markdown} {
			if !bytes.Equal(drawView(t, plain, "players", format), drawView(t, secret, "players", format)) {
				t.Fatalf("seed %d: the secrets show in %s:\n%s", seed, format, secret)
			}
		}
		if bytes.Equal(drawView(t, plain, "gm", render.SVG), drawView(t, secret, "gm", render.SVG)) {
			t.Errorf("seed %d: the game master does not see the secrets", seed)
		}
	}
}

func TestARouteThatStaysInFogLeavesNoTrace(t *testing.T) {
	const walled = `
coordinates: offset
legend: true
rows: |
  . . . . . . .
  . # . . . # .
  . # . . . # .
  . # # # # # .
  . . . . . . .
revealed: {from: [2,1], to: [4,2]}
`
	routed := walled + "paths: [{from: [0,2], to: [6,2], label: Smugglers}]"
	for _, format := range []render.Format{render.PNG, render.SVG, render.PDF} {
		if !bytes.Equal(drawView(t, walled, "players", format), drawView(t, routed, "players", format)) {
			t.Errorf("the route shows in %s", format)
		}
	}
}
