package mappaint

import (
	"strconv"

	"hexfig/render/internal/lettering"
	"hexfig/render/internal/scene"
)

// Memory is what the paintings of a map's steps share, so that what stays the same costs little from one to the next.
// It serves one goroutine. A nil Memory, which suits a map of one step, remembers nothing.
type Memory struct {
	symbols scene.Pool
	prints  map[*lettering.Setting]*printed
	regions map[string]*regionActor
	marks   map[string]*markActor
}

// NewMemory returns an empty one.
func NewMemory() *Memory {
	return &Memory{
		prints: map[*lettering.Setting]*printed{}, regions: map[string]*regionActor{}, marks: map[string]*markActor{},
	}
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
	return entry(m.prints, s)
}

// regionsOf is [Memory.printOf] for an actor of regions.
func (m *Memory) regionsOf(id string) *regionActor {
	if m == nil {
		return new(regionActor)
	}
	return entry(m.regions, id)
}

// marksOf is [Memory.printOf] for an actor of marks.
func (m *Memory) marksOf(id string) *markActor {
	if m == nil {
		return new(markActor)
	}
	return entry(m.marks, id)
}

// entry returns a key's value, which starts as zero.
func entry[K comparable, V any](m map[K]*V, key K) *V {
	v := m[key]
	if v == nil {
		v = new(V)
		m[key] = v
	}
	return v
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
}

func (c canvas) troupe(name string) *troupe { return &troupe{name: name, stored: c.Search != nil} }

// add puts a node, unless it is nil, on the actor with some number. Numbers never fall.
func (t *troupe) add(number int, node scene.Node) {
	if node == nil {
		return
	}
	if t.last == nil || number != t.number {
		t.last, t.number = &scene.Group{ID: t.name + " " + strconv.Itoa(number), Stored: t.stored}, number
		t.actors = append(t.actors, t.last)
	}
	t.last.Children = append(t.last.Children, node)
}
