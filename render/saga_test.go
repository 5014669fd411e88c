package render_test

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"hexfig/model/hex"
	"hexfig/model/hexmap"
)

// saga is a random source with steps, and for each step the same map written out without any.
type saga struct {
	head       string
	steps      []string
	writtenOut []*hexmap.Map
}

func (s saga) upTo(step int) string {
	return s.head + "steps:\n- " + strings.Join(s.steps[:step], "\n- ") + "\n"
}

// sagaThing is a path, a region or a mark, as the keys and values of its source.
type sagaThing map[string]string

func (t sagaThing) String() string {
	var pairs []string
	for _, key := range slices.Sorted(maps.Keys(t)) {
		pairs = append(pairs, key+": "+t[key])
	}
	return "{" + strings.Join(pairs, ", ") + "}"
}

func listOf[T any](items []T) string {
	var written []string
	for _, item := range items {
		written = append(written, fmt.Sprint(item))
	}
	return "[" + strings.Join(written, ", ") + "]"
}

// sagaState is all that the steps so far have left on the map.
type sagaState struct {
	hexes, revealed       []string
	paths, regions, marks []sagaThing
}

func (s sagaState) clone() sagaState {
	return sagaState{
		slices.Clone(s.hexes), slices.Clone(s.revealed), slices.Clone(s.paths), slices.Clone(s.regions),
		slices.Clone(s.marks),
	}
}

func (s *sagaState) changeMark(change sagaThing) {
	i := slices.IndexFunc(s.marks, func(m sagaThing) bool { return m["id"] != "" && m["id"] == change["id"] })
	switch {
	case i < 0:
		s.marks = append(s.marks, change)
	case change["remove"] != "":
		s.marks = slices.Delete(s.marks, i, i+1)
	default:
		s.marks[i] = maps.Clone(s.marks[i])
		maps.Copy(s.marks[i], change)
	}
}

func newSaga(t *testing.T, seed uint64, settings string) saga {
	r := rand.New(rand.NewPCG(seed, 14))
	anyHex := func() string { return pair(hex.New(r.IntN(5)-2, r.IntN(5)-2)) }
	twoHexes := func() string {
		h := hex.New(r.IntN(3)-2, r.IntN(5)-2)
		return pairs([]hex.Coord{h, hex.New(h.A()+1+r.IntN(2), r.IntN(5)-2)})
	}
	s := saga{head: fmt.Sprintf("width: 28\nmargin: 12\ntruecolor: true\ntheme: %s\norientation: %s\nnumbers: %s\n%s",
		oneOf(r, "classic", "atlas", "ink"), oneOf(r, "pointy", "flat"), oneOf(r, "false", `"3,2"`), settings)}
	lasting := sagaState{hexes: []string{"{area: {around: [0, 0], radius: 4}, terrain: plains}"}}
	settled, hasFog := s.head, seed%2 == 0
	s.head += "hexes: " + listOf(lasting.hexes) + "\n"
	for range 5 {
		shown, next, step := lasting.clone(), lasting.clone(), sagaThing{}
		add := func(key string, thing sagaThing, change func(*sagaState, sagaThing)) {
			change(&shown, thing)
			written := maps.Clone(thing)
			if key != "hexes" && r.IntN(4) == 0 {
				written["keep"] = "false"
			} else {
				change(&next, thing)
			}
			step[key] = strings.TrimPrefix(step[key]+", "+written.String(), ", ")
		}
		for range r.IntN(3) {
			paint := sagaThing{
				"area": "{around: " + anyHex() + ", radius: 1}", "terrain": oneOf(r, "water", "forest", "hills"),
			}
			add("hexes", paint, func(s *sagaState, t sagaThing) { s.hexes = append(s.hexes, t.String()) })
		}
		for range r.IntN(3) {
			path := sagaThing{"kind": oneOf(r, "trail", "road", "river", "route", "rail"), "through": twoHexes()}
			add("paths", path, func(s *sagaState, t sagaThing) { s.paths = append(s.paths, t) })
		}
		for range r.IntN(3) / 2 {
			region := sagaThing{"area": "{around: " + anyHex() + ", radius: 1}", "color": oneOf(r, "red", "blue")}
			add("regions", region, func(s *sagaState, t sagaThing) { s.regions = append(s.regions, t) })
		}
		for _, id := range []string{"a", "b", "c", "", ""} {
			mark := oneOf(r, sagaThing{"at": anyHex()}, sagaThing{"facing": "NE", "turn": "30"},
				sagaThing{"remove": "true"})
			if id == "" {
				mark = oneOf(r, sagaThing{"line": twoHexes(), "heads": "end"},
					sagaThing{"at": anyHex(), "icon": "battle"})
			} else if mark["id"] = id; !slices.ContainsFunc(lasting.marks, func(m sagaThing) bool {
				return m["id"] == id
			}) {
				mark = sagaThing{
					"id": id, "at": anyHex(), "piece": oneOf(r, "disc", "square"), "color": "teal", "text": id,
				}
			}
			if r.IntN(2) == 0 {
				add("marks", mark, (*sagaState).changeMark)
			}
		}
		for key := range step {
			step[key] = "[" + step[key] + "]"
		}
		if hasFog {
			step["reveal"] = "{around: " + anyHex() + ", radius: 2}"
			shown.revealed, next.revealed = append(shown.revealed, step["reveal"]),
				append(next.revealed, step["reveal"])
		}
		if r.IntN(5) == 0 {
			step["keep"] = "false"
		} else {
			lasting = next
		}
		text := fmt.Sprintf("%shexes: %s\npaths: %s\nregions: %s\nmarks: %s\n", settled,
			listOf(shown.hexes), listOf(shown.paths), listOf(shown.regions), listOf(shown.marks))
		if hasFog {
			text += "revealed: " + listOf(shown.revealed) + "\n"
		}
		s.steps, s.writtenOut = append(s.steps, step.String()), append(s.writtenOut, mapOf(t, text))
	}
	return s
}
