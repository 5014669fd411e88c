// Package towerdraw turns a puzzle into scenes.
//
// Each function takes a plan whose count is known to be within the limits.
package towerdraw

import (
	"image"
	"image/color"
	"math"
	"math/big"

	"hexfig/internal/shape"
	"hexfig/model/puzzle"
	"hexfig/render/internal/scene"
	"hexfig/render/internal/tone"
)

// stage is the parts of one picture of a puzzle, ready to be placed.
type stage struct {
	*puzzle.Puzzle
	layout
	script  script
	pen     *pen
	dyes    dyes
	scenery scenery
	used    shape.Box       // by all but the title
	symbols []*shape.Symbol // disc 1 first
	caption *caption        // nil if there is none
	panel   *panel          // likewise
}

// newStage lays out a picture of the given size, with the title if titled.
func newStage(p *puzzle.Puzzle, plan *puzzle.Plan, size image.Point, titled bool) (*stage, error) {
	s := &stage{Puzzle: p, script: newScript(p, plan), pen: newPen(&p.Page)}
	s.dyes = newDyes(p.Theme.Tower, s.pen)
	s.measure = measureOf(shape.FromPixel(size))
	room := shape.Box{Max: shape.FromPixel(size)}.Grow(-s.pad)
	var title block
	if titled {
		var err error
		if title, err = s.pen.setTitle(&p.Page, s.measure, shape.Pt(room.Size().X, room.Size().Y/5)); err != nil {
			return nil, err
		}
	}
	room.Min.Y += titleHeight(title)
	draw := s.drawBoard
	if p.Stack && 10*size.Y >= 9*size.X {
		draw = s.drawBoardOverPanel
	} else if p.Stack {
		draw = s.drawBoardBesidePanel
	}
	var err error
	if s.used, err = draw(room, plan); err != nil {
		return nil, err
	}
	// The title stays with what it names, however much room is left over.
	room.Min.Y = max(room.Min.Y, math.Floor(s.used.Min.Y-s.pad)) - titleHeight(title)
	s.pen.drawTitle(&s.scenery, title, room)
	return s, s.pen.Err()
}

// drawBoardBesidePanel stands the panel level with the base, unless its rows need more.
func (s *stage) drawBoardBesidePanel(room shape.Box, plan *puzzle.Plan) (used shape.Box, err error) {
	side := room
	side.Min.X = room.Max.X - math.Round(min(0.35*room.Size().X, widestPanel*s.lettering))
	room.Max.X = side.Min.X - s.pad
	if used, err = s.drawBoard(room, plan); err != nil {
		return used, err
	}
	height := min(side.Size().Y, max(s.newPanel(side.Size()), s.base.Max.Y-s.pegTop+s.thickness))
	side.Min.Y = max(side.Min.Y, math.Floor(s.base.Max.Y-height))
	side.Max.Y = math.Floor(side.Min.Y + height)
	return used.Union(side), s.drawPanel(side, plan.Names)
}

// drawBoardOverPanel leaves the pegs the whole width of a tall or square picture.
func (s *stage) drawBoardOverPanel(room shape.Box, plan *puzzle.Plan) (used shape.Box, err error) {
	width := math.Round(min(room.Size().X, widestPanel*s.lettering))
	height := math.Floor(s.newPanel(shape.Pt(width, room.Size().Y/2)))
	room.Max.Y -= height + s.pad
	if used, err = s.drawBoard(room, plan); err != nil {
		return used, err
	}
	below := shape.Box{Max: shape.Pt(width, height)}.Add(shape.Pt(math.Round(room.Center().X-float64(width/2)), math.Floor(used.Max.Y+s.pad)))
	return used.Union(below), s.drawPanel(below, plan.Names)
}

// drawBoard draws the pegs, the discs and the caption. It returns the part of the room that they and a flying disc take.
func (s *stage) drawBoard(room shape.Box, plan *puzzle.Plan) (used shape.Box, err error) {
	var strip, gap float64
	if s.Caption {
		strip, gap = math.Round(1.4*s.lettering), math.Round(0.4*s.pad)
		room.Max.Y -= strip
	}
	if err := s.drawPegs(room, plan.Names); err != nil {
		return used, err
	}
	s.drawDiscs()
	used = shape.Box{Min: shape.Pt(room.Min.X, s.pegTop-s.thickness-s.arc), Max: shape.Pt(room.Max.X, s.base.Max.Y+gap+strip)}
	if s.Caption {
		box := shape.Box{Min: shape.Pt(room.Min.X, used.Max.Y-strip), Max: used.Max}
		last := new(big.Int).Add(plan.Skipped, plan.Count)
		s.caption = newCaption(s.pen, &s.scenery, box, s.lettering, last, plan.Solution.Count())
	}
	return used, nil
}

// drawPegs draws the pegs, and their names on the base, where they are legible on any background.
func (s *stage) drawPegs(room shape.Box, names []string) error {
	m := s.measure
	blocks, size, lines := make([]block, len(names)), float64(0.9*m.lettering), 1
	for peg, name := range names {
		var err error
		if blocks[peg], err = s.pen.fit(name, 0.9*m.lettering, 0.9*(room.Size().X-m.pad)/float64(len(names)), 2); err != nil {
			return s.PlaceOf("names").Errorf("%v", err)
		}
		if n := len(blocks[peg].lines); n > 0 {
			size, lines = min(size, blocks[peg].size), max(lines, min(n, 2))
		}
	}
	s.layout = newLayout(m, room, s.Discs, s.Pegs, lines)
	pegColor, baseColor := s.visible(s.Theme.Tower.Peg), s.visible(s.Theme.Tower.Base)
	var pegs shape.Path
	for peg, name := range blocks {
		x, radius := s.pegX(peg), s.pegRadius()
		pegs.Append(shape.Rounded(shape.Box{Min: shape.Pt(x-radius, s.pegTop), Max: shape.Pt(x+radius, s.base.Max.Y)}, radius))
		// Names match in size, unless one is so long that it would spoil the others.
		name.size = min(name.size, max(size, 0.6*m.lettering))
		s.scenery.glyphs = name.within(0.88*s.base.Size().Y).place(s.scenery.glyphs, shape.Pt(x, s.base.Center().Y), tone.Legible(tone.White, baseColor))
	}
	s.scenery.shapes = append(s.scenery.shapes, shape.Filled(pegs, pegColor))
	s.scenery.fill(s.base, 0.35*m.lettering, baseColor)
	return nil
}

// visible replaces a colour that would be lost on the background.
func (s *stage) visible(c color.NRGBA) color.NRGBA {
	if s.pen.faint(c) {
		return s.pen.tint(45)
	}
	return c
}

// sheet returns an empty scene.
func (s *stage) sheet(size image.Point) *scene.Scene {
	return &scene.Scene{Size: size, Scale: s.Scale, DPI: s.DPI, Background: s.Theme.Background, Title: s.Title, Description: s.Description}
}

// rest appends the sprites of the position that a beat ends in: the discs,
// smallest first, then the caption, then the stack.
func (s *stage) rest(uses scene.Uses, b *beat) scene.Uses {
	levels := make([]int, s.pegs)
	first := len(uses)
	uses = append(uses, make(scene.Uses, s.discs)...)
	for disc := s.discs; disc >= 1; disc-- {
		peg := b.position.Peg(disc)
		uses[first+disc-1] = scene.Use{Symbol: s.symbols[disc-1], At: s.seat(peg, levels[peg]), Scale: 1}
		levels[peg]++
	}
	return s.panel.place(s.caption.place(uses, b.number), b.after, false)
}
