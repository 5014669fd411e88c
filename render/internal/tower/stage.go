// Package tower turns a puzzle into pages: it lays out the stand, the caption and the
// panels, and paints each position on them.
//
// Each function takes a plan whose count is known to be within the limits.
package tower

import (
	"math"
	"slices"

	"hexfig/internal/shape"
	"hexfig/model/hanoi"
	"hexfig/model/page"
	"hexfig/model/puzzle"
	"hexfig/render/internal/scene"
	"hexfig/render/internal/text"
	"hexfig/render/internal/tone"
)

// stage is the painted parts of one picture of a puzzle, ready to be placed.
type stage struct {
	*puzzle.Puzzle
	layout
	script script
	style  style
	dyes   dyes
	// shapes and texts are the parts that never change.
	shapes  []shape.Shape
	texts   []scene.Node
	discs   []*scene.Group // where each last was, disc 1 first
	caption *caption       // nil if there is none
	marker  *marker        // likewise
	panels  []panel
}

// panel is a view of the solver's work, beside the pegs.
type panel interface {
	// appendActors appends what it shows of a moment. What has not changed is the same group as before.
	appendActors(actors []scene.Node, m *moment) []scene.Node
	// appendCast appends something of each colour that it may show.
	appendCast(actors []scene.Node) []scene.Node
}

// newStage lays out and paints a picture of some size, within a room of it.
func newStage(p *puzzle.Puzzle, story script, look style, size shape.Point, room shape.Box) (*stage, error) {
	s := &stage{Puzzle: p, script: story, style: look, dyes: newDyes(p.Theme.Tower, look)}
	var names []text.Paragraph
	for _, name := range story.Names {
		names = append(names, look.Set(name, look.Bold, p.PlaceOf("names")))
	}
	s.layout = layOut(p, names, story.depth(), size, room)

	s.paintStand()
	s.paintDiscs()
	if p.Caption {
		s.paintCaption(story.last(), story.Solution.Count())
	}
	if story.marked {
		s.marker = &marker{s, map[hanoi.Move]scene.Use{}, map[int]*shape.Symbol{}}
	}
	for i, solver := range p.Stacks() {
		s.panels = append(s.panels, s.paintStack(solver, s.stackBoxes[i]))
	}
	if p.Tree {
		s.panels = append(s.panels, s.paintTree())
	}
	if p.Graph {
		g, err := s.paintGraph()
		if err != nil {
			return nil, err
		}
		s.panels = append(s.panels, g)
	}
	s.shapes = slices.DeleteFunc(s.shapes, func(part shape.Shape) bool { return part.Path.Empty() })
	return s, look.Err()
}

// paintPlate paints the ground of a panel, with a heading of some size, and returns the room under that.
func (s *stage) paintPlate(box shape.Box, heading string, size float64) shape.Box {
	margin := math.Round(s.pad / 2)
	title := inscription{[]text.Line{s.style.Figures(heading, s.style.Bold)}, size}
	title.size = min(size, 0.9*box.Size().X/title.lines[0].Width)
	s.texts = append(s.texts, title.around(shape.Pt(box.Center().X, box.Min.Y+margin+float64(0.7*size)), s.style.Ink))
	s.shapes = append(s.shapes, filled(box, 0.45*s.lettering, s.style.panel()))
	room := box.Grow(-2 * margin)
	room.Min.Y = box.Min.Y + margin + math.Round(1.9*size)
	room.Max = shape.Pt(max(room.Max.X, room.Min.X+1), max(room.Max.Y, room.Min.Y+1))
	return room
}

// pixel returns the least length that a reader can tell apart: a pixel of the image, unless print makes that too fine.
func (s *stage) pixel() float64 {
	if s.Paper.Printed() {
		return max(1/s.Scale, s.DPI/page.New().DPI/2)
	}
	return 1 / s.Scale
}

// paintStand puts the pegs' names on the base, where they are legible on any background.
func (s *stage) paintStand() {
	pegColor, baseColor := s.style.visible(s.Theme.Tower.Peg), s.style.visible(s.Theme.Tower.Base)
	var pegs shape.Path
	for peg, name := range s.names {
		x, radius := s.pegX(peg), s.pegRadius()
		box := shape.Box{Min: shape.Pt(x-radius, s.pegTop), Max: shape.Pt(x+radius, s.base.Max.Y)}
		pegs.Append(shape.Rounded(box, radius))
		s.texts = append(s.texts, name.around(shape.Pt(x, s.base.Center().Y), tone.Legible(tone.White, baseColor)))
	}
	s.shapes = append(s.shapes, shape.Filled(pegs, pegColor), filled(s.base, 0.35*s.lettering, baseColor))
}

// appendDiscs appends the discs, smallest first, where a beat leaves them.
func (s *stage) appendDiscs(actors []scene.Node, b *beat) []scene.Node {
	for i := range s.discs {
		actors = append(actors, s.resting(b, i+1))
	}
	return actors
}

// appendPanels appends what the panels show of a moment.
func (s *stage) appendPanels(actors []scene.Node, m *moment) []scene.Node {
	for _, p := range s.panels {
		actors = p.appendActors(actors, m)
	}
	return actors
}

// appendStop appends all the actors of a stop.
func (s *stage) appendStop(actors []scene.Node, at *stop) []scene.Node {
	actors = s.appendDiscs(actors, at.beat)
	if at.change != nil {
		actors = s.appendChange(actors, at.change)
	} else {
		actors = s.marker.appendMarks(s.caption.appendLine(actors, at.number), at.beat)
	}
	return s.appendPanels(actors, &at.moment)
}

// resting returns a disc where a beat leaves it.
func (s *stage) resting(b *beat, disc int) *scene.Group {
	return s.moveDisc(disc, s.seat(b.position.Peg(disc), b.position.Level(disc)))
}
