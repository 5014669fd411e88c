package raster

import (
	"image"
	"slices"

	"hexfig/internal/parallel"
	"hexfig/internal/shape"
	"hexfig/render/internal/scene"
)

// sorter puts the leaves of a scene into a picture's bands. It lets them queue up, to cut them on every core.
type sorter struct {
	*Picture
	covered image.Rectangle // holds all that has left the queue
	queue   []*bundle
}

func (s *sorter) sort(root *scene.Group, m shape.Matrix) {
	s.addGroup(root, m)
	s.flush()
}

func (s *sorter) addGroup(g *scene.Group, parent shape.Matrix) {
	m := g.Within(parent)
	if g.Clip != (shape.Box{}) {
		defer s.clip(g.Clip.Transform(m.Then(shape.Scaling(s.scale, shape.Point{}))))()
	} else if !g.Stencil.Empty() {
		defer s.stencil(g.Stencil, m)()
	}
	for _, child := range g.Children {
		switch leaf := child.(type) {
		case *scene.Group:
			s.addGroup(leaf, m)
		case *scene.Tiling:
			s.addTiling(leaf, m)
		case scene.Shape:
			s.addShape(shape.Shape(leaf), m)
		case scene.Uses:
			for some := range slices.Chunk(leaf, bundleCopies) {
				s.addCopies(placedLeaf{some, m}, len(some))
			}
		case *scene.Text:
			s.addCopies(placedLeaf{leaf, m}, leaf.Len())
		}
	}
}

func (s *sorter) addTiling(t *scene.Tiling, m shape.Matrix) {
	if t.Area.Len() == 0 {
		return
	}
	s.flush()
	rect := t.Bounds().Transform(m.Then(shape.Scaling(s.scale, shape.Point{}))).Pixels()
	s.fills = append(s.fills, t.Fills)
	var backdrop Pixel
	lowest := s.ground == nil && !rect.Overlaps(s.covered)
	if lowest {
		backdrop = s.background
	}
	switch cells := newTiling(t, m, s.scale, backdrop); {
	case cells == nil:
		for _, outline := range t.Shapes() {
			s.addShape(outline, m)
		}
	case lowest:
		s.ground = cells
	default:
		s.covered = s.covered.Union(rect)
		for _, band := range s.bandsIn(rect) {
			band.layers = append(band.layers, cells)
		}
	}
}

func (s *sorter) addShape(leaf shape.Shape, m shape.Matrix) {
	s.queue = append(s.queue, &bundle{leaves: []placedLeaf{{scene.Shape(leaf), m}}})
}

func (s *sorter) addCopies(leaf placedLeaf, count int) {
	if len(s.queue) == 0 || s.queue[len(s.queue)-1].room < count {
		s.queue = append(s.queue, &bundle{room: bundleCopies})
	}
	last := s.queue[len(s.queue)-1]
	last.leaves, last.room = append(last.leaves, leaf), last.room-count
}

// flush empties the queue into the bands.
func (s *sorter) flush() {
	parallel.Each(len(s.queue), func(i int) { s.queue[i].cut(s.Picture) })
	for _, b := range s.queue {
		s.covered, s.inks = s.covered.Union(b.covered), append(s.inks, b.inks...)
		s.HasImages = s.HasImages || b.hasImages
		for _, l := range b.layers {
			l.band.layers = append(l.band.layers, l.layer)
		}
	}
	s.queue = nil
}

// takeLayers empties the bands, and returns what each had.
func (s *sorter) takeLayers() [][]layer {
	s.flush()
	layers := make([][]layer, len(s.Bands))
	for i, band := range s.Bands {
		layers[i], band.layers = band.layers, nil
	}
	return layers
}

// bandsIn returns the bands that a rectangle touches.
func (p *Picture) bandsIn(rect image.Rectangle) []*Band {
	if rect = rect.Intersect(image.Rectangle{Max: p.Size}); rect.Empty() {
		return nil
	}
	return p.Bands[rect.Min.Y/p.bandHeight : (rect.Max.Y-1)/p.bandHeight+1]
}
