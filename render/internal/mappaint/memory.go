package mappaint

import (
	"slices"
	"strconv"

	"hexfig/internal/memo"
	"hexfig/model/hex"
	"hexfig/render/internal/lettering"
	"hexfig/render/internal/scene"
)

// Memory is what the paintings of a map's steps share, so that what stays the same costs little from one to the next.
// It serves one goroutine. A nil Memory, which suits a map of one step, remembers nothing.
type Memory struct {
	symbols scene.Pool
	// prints knows hexes by their numbers in area.
	prints  map[*lettering.Setting]*printed
	area    hex.Area
	washed  washed
	regions map[string]*regionActor
	marks   map[string]*markActor
}

// NewMemory returns an empty one.
func NewMemory() *Memory {
	return &Memory{
		prints: map[*lettering.Setting]*printed{}, regions: map[string]*regionActor{}, marks: map[string]*markActor{},
	}
}

// turnTo readies the memory for a map with some area.
func (m *Memory) turnTo(area hex.Area) {
	if m != nil && !m.area.Equal(area) {
		m.area = area
		clear(m.prints)
	}
}

// lastWashed returns the ground of the last painting, for the caller to bring up to date.
func (m *Memory) lastWashed() *washed {
	if m == nil {
		return new(washed)
	}
	return &m.washed
}

func (m *Memory) pool() *scene.Pool {
	if m == nil {
		return nil
	}
	return &m.symbols
}

// printOf returns how a setting was last printed, for the caller to bring up to date.
func (m *Memory) printOf(s *lettering.Setting) *printed {
	if m == nil {
		return new(printed)
	}
	return memo.Entry(m.prints, s)
}

// regionsOf is [Memory.printOf] for an actor of regions.
func (m *Memory) regionsOf(id string) *regionActor {
	if m == nil {
		return new(regionActor)
	}
	return memo.Entry(m.regions, id)
}

// marksOf is [Memory.printOf] for an actor of marks.
func (m *Memory) marksOf(id string) *markActor {
	if m == nil {
		return new(markActor)
	}
	return memo.Entry(m.marks, id)
}

// troupe is a layer as several actors, so that a step costs only those that it changes.
type troupe struct {
	name string
	// stored is for the many pages of a search, which have the same layers.
	stored bool
	actors []scene.Node
	// last is the actor that is being filled, and number is its.
	last   *scene.Group
	number int
	// room is memory for the children of them all.
	room []scene.Node
}

// troupe returns one that will have about so many nodes.
func (c canvas) troupe(name string, nodes int) *troupe {
	return &troupe{name: name, stored: c.Search != nil, room: make([]scene.Node, 0, nodes)}
}

// add puts a node, unless it is nil, on the actor with some number. Numbers never fall.
func (t *troupe) add(number int, node scene.Node) {
	if node == nil {
		return
	}
	if t.last == nil || number != t.number {
		t.last, t.number = &scene.Group{ID: t.name + " " + strconv.Itoa(number), Stored: t.stored}, number
		t.actors, t.room = append(t.actors, t.last), t.room[len(t.room):]
	}
	t.room = append(t.room, node)
	t.last.Children = slices.Clip(t.room)
}
