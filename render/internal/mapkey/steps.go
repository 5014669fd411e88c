package mapkey

import (
	"cmp"
	"image/color"
	"math"
	"reflect"
	"slices"
	"strconv"

	"hexfig/internal/board"
	"hexfig/internal/shape"
	"hexfig/model/hexmap"
	"hexfig/model/mistake"
	"hexfig/model/theme"
	"hexfig/render/internal/maplayout"
	"hexfig/render/internal/scene"
	"hexfig/render/internal/sheet"
	"hexfig/render/internal/text"
	"hexfig/render/internal/tone"
	"hexfig/render/internal/track"
)

// Step is what the furniture knows of one picture of a map.
type Step struct {
	*maplayout.Layout
	Caption string
	Place   mistake.Place
}

// Furniture is the sheet that all the steps of a map share. What differs among them has a place kept for it.
type Furniture struct {
	Sheet *sheet.Sheet
	// Rose is the box of the compass, if that found room within the drawing.
	Rose shape.Box
	// steps has each layout, and each caption that may be the longest.
	steps []Step
	// slots has, by the ID of the actor that keeps its place, what a step shows there. That may be nil.
	slots map[string]func(Step) *scene.Group
	// rows has those of the legend that each layout shows, as far as they have been needed.
	rows map[*maplayout.Layout]map[rowKey]bool
}

// For returns the sheet with the furniture of one step.
func (f *Furniture) For(step Step) *sheet.Sheet { return f.filled(*f.Sheet, step) }

func (f *Furniture) filled(s sheet.Sheet, step Step) *sheet.Sheet {
	fill := func(place *scene.Group) *scene.Group { return f.slots[place.ID](step) }
	s.Head.Nodes, s.Foot.Nodes = scene.Recast(s.Head.Nodes, fill), scene.Recast(s.Foot.Nodes, fill)
	return &s
}

// slot returns a block that keeps a box for what each step shows there.
func (f *Furniture) slot(id string, box shape.Box, shown func(Step) *scene.Group) sheet.Block {
	if box == (shape.Box{}) {
		return sheet.Block{}
	}
	f.slots[id] = shown
	return sheet.Block{Nodes: []scene.Node{&scene.Group{ID: id}}, Box: box}
}

func newFurnisher(steps []Step, setter *text.Setter) furnisher {
	l := everything(steps)
	ink := tone.Legible(l.Theme.Lettering.Color, l.Theme.Background)
	style := sheet.Style{Setter: setter, Family: l.Family(), Ink: ink}
	return furnisher{l, style, newFurniture(steps...), false}
}

func newFurniture(steps ...Step) *Furniture {
	return &Furniture{
		steps: steps, slots: map[string]func(Step) *scene.Group{}, rows: map[*maplayout.Layout]map[rowKey]bool{},
	}
}

// everything returns the last step's layout, with those things of the others that furniture explains or avoids.
func everything(steps []Step) *maplayout.Layout {
	all := *steps[len(steps)-1].Layout
	if len(steps) == 1 {
		return &all
	}
	all.Board = new(*all.Board)
	all.Hexes, all.Tracks, all.Zones = slices.Clip(all.Hexes), nil, nil
	all.Outlines, all.Paths, all.Labels, all.Keys, all.Marks = nil, nil, nil, nil, nil
	all.Tiles.Samples = samplesOf(steps)
	hexes, lines, boxes := map[board.Hex]bool{}, map[*theme.Line]bool{}, map[shape.Box]bool{}
	inks, curves, zones := map[*track.Ink]bool{}, map[*track.Curve]bool{}, map[zoneKey]bool{}
	marks, labels := map[*maplayout.Mark]bool{}, map[*maplayout.Label]bool{}
	for _, step := range steps {
		all.Hexes = appendNew(all.Hexes, step.Hexes, hexes, func(h *board.Hex) board.Hex { return *h })
		all.Tracks = appendNew(all.Tracks, step.Tracks, lines, func(t **board.Track) *theme.Line { return (*t).Line })
		for i, zone := range step.Zones {
			if key := (zoneKey{zone.Name, zone.Color, zone.Fill, zone.Outline, &zone.Borders[0]}); !zones[key] {
				zones[key] = true
				all.Zones, all.Outlines = append(all.Zones, zone), append(all.Outlines, step.Outlines[i])
			}
		}
		all.Keys = append(all.Keys, step.Keys...)
		for _, ink := range appendNew(nil, step.Inks, inks, func(ink **track.Ink) *track.Ink { return *ink }) {
			all.Paths = appendNew(all.Paths, ink.Paths, curves, func(p *track.Path) *track.Curve { return p.Curve })
		}
		fresh := appendNew(nil, step.Labels, labels, func(l **maplayout.Label) *maplayout.Label { return *l })
		all.Labels = appendNew(all.Labels, fresh, boxes, func(l **maplayout.Label) shape.Box { return (*l).Bounds() })
		all.Marks = appendNew(all.Marks, step.Marks, marks, func(m **maplayout.Mark) *maplayout.Mark { return *m })
		all.Search = cmp.Or(all.Search, step.Search)
	}
	return &all
}

// zoneKey is the same for a zone in the steps that share its borders.
type zoneKey struct {
	name    string
	color   color.NRGBA
	fill    hexmap.RegionFill
	outline hexmap.RegionOutline
	borders *[]board.Border
}

// appendNew appends the things whose keys have not been seen.
func appendNew[T any, K comparable](all, more []T, seen map[K]bool, key func(*T) K) []T {
	var last K
	for i := range more {
		if k := key(&more[i]); i == 0 || k != last {
			if last = k; !seen[k] {
				seen[k], all = true, append(all, more[i])
			}
		}
	}
	return all
}

// of returns a furnisher for just one step.
func (f furnisher) of(step Step) furnisher {
	f.Layout, f.isOneStep = step.Layout, true
	return f
}

// sortByFirstStep puts rows in the order that they appear, so that the places kept for the later ones are at the end.
func (f furnisher) sortByFirstStep(entries []legendEntry) {
	if f.isOneStep || len(f.steps) == 1 {
		return
	}
	first := map[rowKey]int{}
	for i, step := range slices.Backward(f.steps) {
		for key := range f.of(step).shownRows() {
			first[key] = i
		}
	}
	slices.SortStableFunc(entries, func(a, b legendEntry) int { return first[a.key] - first[b.key] })
}

// appearing keeps the place of a legend's row, which a step shows only if it shows the row's thing.
func (f furnisher) appearing(key rowKey, row sheet.Block) sheet.Block {
	if len(f.steps) == 1 {
		return row
	}
	actor := &scene.Group{ID: "row " + strconv.Itoa(len(f.slots)), Children: row.Nodes}
	return f.slot(actor.ID, row.Box, func(step Step) *scene.Group {
		if f.of(step).shownRows()[key] {
			return actor
		}
		return nil
	})
}

func (f furnisher) shownRows() map[rowKey]bool {
	if f.rows[f.Layout] == nil {
		entries := append(f.legendEntries(), f.noDataEntries()...)
		if f.ColorBar != nil && len(f.ColorBar.Limits) > 0 {
			entries = append(entries, f.classEntries()...)
		}
		f.rows[f.Layout] = map[rowKey]bool{}
		for _, e := range entries {
			f.rows[f.Layout][e.key] = true
		}
	}
	return f.rows[f.Layout]
}

// indexes keeps room for the longest index of any step.
func (f furnisher) indexes(width float64) sheet.Block {
	var box shape.Box
	var actor *scene.Group
	actors := map[*maplayout.Layout]*scene.Group{}
	for i, step := range f.steps {
		if i == 0 || !reflect.DeepEqual(step.Entries, f.steps[i-1].Entries) {
			index := f.of(step).index(width)
			box, actor = box.Union(index.Box), &scene.Group{ID: "index", Children: index.Nodes}
		}
		actors[step.Layout] = actor
	}
	return f.slot("index", box, func(step Step) *scene.Group { return actors[step.Layout] })
}

// captionAlign centres a caption only under a centred title.
func (f furnisher) captionAlign() float64 {
	if f.Title == "" {
		return 0
	}
	return sheet.Align(&f.Page)
}

// captions keeps room for the longest caption, within about a width.
func (f furnisher) captions(width, align float64) sheet.Block {
	size := float64(1.25 * f.Em)
	set := func(step Step) (b sheet.Block) {
		lines := f.Set(step.Caption, f.Bold, step.Place).Wrap(max(width, narrowest*f.Em) / size)
		if b.Write(f.Lettering(size, align), shape.Point{}, lines...); !b.Empty() {
			// The box goes by the lines and not by their letters, so that the first baseline stays put.
			depth := float64(f.Lettering(size, 0).Pitch*float64(len(lines)-1)) + float64(0.25*size)
			b.Box = b.Box.Union(shape.Box{Min: shape.Pt(0, -math.Ceil(0.8*size)), Max: shape.Pt(0, math.Ceil(depth))})
		}
		return b
	}
	var box shape.Box
	for _, step := range f.steps {
		box = box.Union(set(step).Box)
	}
	var last string
	var actor *scene.Group
	return f.slot("caption", box, func(step Step) *scene.Group {
		if actor == nil || step.Caption != last {
			last, actor = step.Caption, &scene.Group{ID: "caption", Children: set(step).Within(box.Size()).Nodes}
		}
		return actor
	})
}
