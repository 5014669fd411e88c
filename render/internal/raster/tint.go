package raster

import (
	"image"
	"image/color"
	"sync"
)

// tint is a pattern's mixtures worked out for three colours.
type tint struct {
	pattern *pattern
	hexes   [3]Pixel
	opaque  bool
	// colors is by mixture, and indexes has them in terms of the indexer with this id, unless that is 0.
	// Both can hold room of them, and run on into other tints' memory, so that any byte can index them unchecked.
	colors  *[256]Pixel
	indexes *[256]uint8
	indexer uint64
	room    int
	// counter is the last count that has met the tint, and repeats is the cells that it has yet to add.
	counter *counter
	repeats int
	// pass is the last one that has painted the tint, with its corner at some place, and with so much shown.
	pass  int
	at    image.Point
	shown image.Rectangle
}

// tints remembers recent tints. Its size is fixed, so that a map with a colour
// for every hex needs no more memory than any other.
type tints struct {
	slots [1 << 12]*tint
	// colors and indexes are memory that no tint has taken yet.
	colors  []Pixel
	indexes []uint8
	// lines is memory for whoever goes through cells.
	lines []slot
	// pass counts the canvases that have been painted.
	pass int
}

var tintPool = sync.Pool{New: func() any {
	ts := new(tints)
	clear(ts.slots[:]) // fresh memory faults twice if it is read before it is written
	return ts
}}

// scatter is 2^64 over the golden ratio: multiplying by it spreads keys over the high bits.
const scatter = 0x9e3779b97f4a7c15

func (ts *tints) get(p *pattern, a, b, c Pixel) *tint {
	hash := (uint64(a)<<32 | uint64(b)) * scatter
	hash = (hash>>32 ^ (uint64(c)<<32 | uint64(p.id))) * scatter
	// The last slot that is tried gives way.
	var place **tint
	for i := range uint64(3) {
		if place = &ts.slots[(hash>>52+i)%uint64(len(ts.slots))]; *place == nil {
			break
		} else if t := *place; t.pattern == p && t.hexes[0] == a && t.hexes[1] == b && t.hexes[2] == c {
			return t
		}
	}
	if t := *place; t == nil || t.room < len(p.mixtures) || t.repeats > 0 {
		*place = ts.newTint(len(p.mixtures))
	}
	t := *place
	t.pattern, t.hexes, t.indexer, t.counter, t.pass = p, [3]Pixel{a, b, c}, 0, nil, 0
	t.blend()
	return t
}

func (ts *tints) newTint(room int) *tint {
	if len(ts.colors) < 256 {
		ts.colors, ts.indexes = make([]Pixel, 1<<12), make([]uint8, 1<<12)
		clear(ts.colors) // as for the slots
		clear(ts.indexes)
	}
	t := &tint{colors: (*[256]Pixel)(ts.colors), indexes: (*[256]uint8)(ts.indexes), room: room}
	ts.colors, ts.indexes = ts.colors[room:], ts.indexes[room:]
	return t
}

func (t *tint) blend() {
	a, b, c := t.hexes[0].spread(), t.hexes[1].spread(), t.hexes[2].spread()
	solid := Premultiply(color.NRGBA{A: 0xff})
	common, colors := solid, t.colors[:len(t.pattern.mixtures)]
	for i, m := range t.pattern.mixtures {
		sum := a*uint64(m.hexes[0]) + b*uint64(m.hexes[1]) + c*uint64(m.hexes[2])
		ground := gather((sum + levels/2*eachOne) / levels)
		if ground&solid != solid {
			ground = ground.over(t.pattern.backdrop)
		}
		colors[i] = m.line + ground.fade(m.showing)
		common &= colors[i]
	}
	t.opaque = common == solid
}

func (t *tint) indexed(palette Indexer) *[256]uint8 {
	if t.indexer != palette.id {
		t.indexer = palette.id
		palette.index(t.indexes[:], t.colors[:len(t.pattern.mixtures)])
	}
	return t.indexes
}
