package towerdraw

import (
	"image/color"
	"math"
	"strconv"

	"hexfig/internal/shape"
	"hexfig/model/hanoi"
	"hexfig/render/internal/scene"
	"hexfig/render/internal/text"
)

// panel shows the solver's stack, growing upward. A row is a request's discs,
// its two pegs and its state. Calls that only wait to return are faint, so the
// rest of a call stack looks just like the other solver's stack of requests.
type panel struct {
	pen   *pen
	dyes  dyes
	discs int
	// ranged has a row name its top disc too, since that is not always disc 1.
	ranged bool

	heading  block
	margin   float64
	rows     int
	first    shape.Box // the bottom row
	pitch    float64   // from row to row
	size     float64   // of text
	chipSize shape.Point
	// routeX and stateX are where a row's pegs begin and its state ends.
	routeX, stateX float64

	plate  *shape.Symbol
	looks  [moving + 1]look
	chips  map[[2]int]*shape.Symbol // by top and bottom disc
	routes routes
	hidden map[int]*shape.Symbol // by how many requests have no row
}

// moving is the state of the request whose disc is in the air.
const moving = hanoi.Moved + 1

// look is how a row shows its state.
type look struct {
	word       *shape.Symbol // nil if there is no room for it
	width      float64
	plate, ink color.NRGBA
}

// spritesInRow is a plate, a chip, a route and a state.
const spritesInRow = 4

// widestPanel is in ems of the picture's lettering. In a wider one, a state would stray from its row.
const widestPanel = 17

// newPanel lays out the panel within some size, and returns the height that it needs.
func (s *stage) newPanel(room shape.Point) float64 {
	p := &panel{pen: s.pen, dyes: s.dyes, discs: s.Discs, ranged: s.Pegs > 3, chips: map[[2]int]*shape.Symbol{}, hidden: map[int]*shape.Symbol{}}
	heading, words := "Call stack", [...]string{"called", "waiting", "moved", "moving"}
	if s.Solver == hanoi.RequestStack {
		heading, words = "Request stack", [...]string{"covered", "uncovered", "", "moving"}
	}
	p.margin = math.Round(s.pad / 2)
	p.heading = block{[]text.Line{p.pen.figures(heading, p.pen.Bold)}, 1}
	p.heading.size = min(0.85*s.lettering, 0.85*room.X/p.heading.width())
	frame := shape.Pt(p.margin+p.margin, p.margin+p.margin+math.Round(1.7*p.heading.size))
	p.divide(room.Sub(frame), s.script.depth(), s.lettering, s.Scale, words)
	s.panel = p
	return min(room.Y, float64(float64(p.rows)*p.pitch)+frame.Y)
}

// drawPanel puts the panel in a box of the width that it was laid out for.
func (s *stage) drawPanel(box shape.Box, names []string) error {
	p := s.panel
	p.first = p.first.Add(shape.Pt(box.Min.X+p.margin, box.Max.Y-p.margin-p.first.Max.Y))
	s.scenery.fill(box, 0.45*s.lettering, p.pen.tint(5))
	s.scenery.glyphs = p.heading.place(s.scenery.glyphs, shape.Pt(box.Center().X, box.Min.Y+p.margin+float64(0.7*p.heading.size)), p.pen.ink)
	if err := p.setNames(names); err != nil {
		return s.PlaceOf("names").Errorf("%v", err)
	}
	return nil
}

// divide lays out rows for a stack of some depth, or as many as can be read in a room.
func (p *panel) divide(room shape.Point, depth int, lettering, scale float64, words [moving + 1]string) {
	chipEms, routeEms, wordEms := 1.9, 4.0, 5.3
	if p.ranged {
		chipEms = 3.4
	}
	if room.X/(chipEms+routeEms+wordEms)*scale < smallestLegible {
		wordEms = 0
	}
	p.size = min(0.9*lettering, room.X/(chipEms+routeEms+wordEms+0.8))
	p.pitch = max(1, math.Floor(max(min(room.Y/float64(depth), 2.2*p.size), min(1.25*p.size, room.Y/2))))
	p.rows = min(depth, max(2, int(room.Y/p.pitch)))
	height := p.pitch - math.Floor(p.pitch/9)
	p.size = min(p.size, 0.7*height)
	p.first = shape.Box{Max: shape.Pt(room.X, height)}
	p.chipSize = shape.Pt(math.Round(chipEms*p.size), height-float64(2*math.Floor(height/8)))
	p.routeX, p.stateX = p.chipSize.X+math.Round(0.7*p.size), room.X-math.Round(0.45*p.size)

	p.plate = &shape.Symbol{Shapes: []shape.Shape{{Path: shape.Rounded(p.first, 0.3*height), Fill: shape.Inherited}}}
	p.looks = [...]look{
		hanoi.Covered:   {plate: p.pen.tint(30), ink: p.pen.ink},
		hanoi.Uncovered: {plate: p.pen.tint(14), ink: p.pen.ink},
		hanoi.Moved:     {ink: p.pen.tint(55)},
		moving:          {plate: p.pen.tint(88), ink: p.pen.paper},
	}
	for state, word := range words {
		if line := p.pen.figures(word, p.pen.Regular); wordEms > 0 && word != "" {
			p.looks[state].word, p.looks[state].width = label(line, 0.92*p.size), math.Round(0.92*p.size*line.Width)
		}
	}
}

// setNames sizes the pegs' names so that any two fit in a row, cutting them short if need be.
func (p *panel) setNames(names []string) error {
	room := p.stateX - p.routeX - max(p.looks[hanoi.Uncovered].width, p.looks[moving].width) - float64(0.3*p.size)
	const longest = 12 // letters; more never fit
	for letters := longest; letters > 0 && p.routes.size < 0.75*p.size; letters-- {
		p.routes = routes{drawn: map[[2]int]*shape.Symbol{}}
		var widest float64
		for _, name := range names {
			line, err := p.pen.Shape(shorten(name, letters), p.pen.Regular)
			if err != nil {
				return err
			}
			p.routes.names, widest = append(p.routes.names, line), max(widest, line.Width)
		}
		p.routes.size = max(0.1*p.size, min(p.size, room/(widest+widest+arrowEms)))
	}
	return nil
}

// chip draws a request's bottom disc, with its origin at the row's top left.
func (p *panel) chip(q hanoi.Request) *shape.Symbol {
	key := [2]int{q.Top, q.Disc}
	if p.chips[key] == nil {
		number := strconv.Itoa(q.Disc)
		if p.ranged && q.Top != q.Disc {
			number = strconv.Itoa(q.Top) + "-" + number
		}
		inset := float64((p.first.Size().Y - p.chipSize.Y) / 2)
		box := shape.Box{Max: p.chipSize}.Add(shape.Pt(inset, inset))
		p.chips[key] = p.dyes.draw(q.Disc, box, block{[]text.Line{p.pen.figures(number, p.pen.Bold)}, 0.9 * p.size})
	}
	return p.chips[key]
}

// sprites is how many place appends. A nil panel has none.
func (p *panel) sprites() int {
	if p == nil {
		return 0
	}
	return p.rows * spritesInRow
}

// place appends the sprites of a stack, whose top may be making its move.
func (p *panel) place(uses scene.Uses, stack []hanoi.Request, inMove bool) scene.Uses {
	if p == nil {
		return uses
	}
	hidden := max(0, len(stack)-p.rows)
	for row := range p.rows {
		var sprites [spritesInRow]scene.Use
		at := p.first.Min.Sub(shape.Pt(0, float64(row)*p.pitch))
		switch i := hidden + row; {
		case row == 0 && hidden > 0:
			sprites[1] = p.text(p.more(hidden+1), at, p.routeX, p.looks[hanoi.Moved].ink)
		case i == len(stack)-1 && inMove:
			sprites = p.row(stack[i], p.looks[moving], at)
		case i < len(stack):
			sprites = p.row(stack[i], p.looks[stack[i].State], at)
		}
		uses = append(uses, sprites[:]...)
	}
	return uses
}

func (p *panel) row(q hanoi.Request, l look, at shape.Point) (sprites [spritesInRow]scene.Use) {
	if l.plate.A > 0 {
		sprites[0] = scene.Use{Symbol: p.plate, At: at, Scale: 1, Color: l.plate}
	}
	sprites[1] = scene.Use{Symbol: p.chip(q), At: at, Scale: 1}
	sprites[2] = p.text(p.routes.between(q.From, q.To), at, p.routeX, l.ink)
	if l.word != nil {
		sprites[3] = p.text(l.word, at, p.stateX-l.width, l.ink)
	}
	return sprites
}

// text places a label at some distance along the row whose top left is given.
func (p *panel) text(symbol *shape.Symbol, row shape.Point, x float64, ink color.NRGBA) scene.Use {
	return scene.Use{Symbol: symbol, At: row.Add(shape.Pt(x, baseline(float64(p.first.Size().Y/2), p.size))), Scale: 1, Color: ink}
}

// more stands for the requests at the bottom of a stack that is too deep to show.
func (p *panel) more(count int) *shape.Symbol {
	if p.hidden[count] == nil {
		p.hidden[count] = label(p.pen.figures(strconv.Itoa(count)+" more", p.pen.Regular), 0.92*p.size)
	}
	return p.hidden[count]
}

// cast appends a sprite of each colour.
func (p *panel) cast(uses scene.Uses) scene.Uses {
	if p == nil {
		return uses
	}
	for _, l := range p.looks {
		for _, sprite := range p.row(hanoi.Request{Top: 1, Disc: 1, To: 1}, l, p.first.Min) {
			if sprite.Symbol != nil {
				uses = append(uses, sprite)
			}
		}
	}
	for disc := 1; disc <= p.discs; disc++ {
		uses = append(uses, scene.Use{Symbol: p.chip(hanoi.Request{Top: 1, Disc: disc}), At: p.first.Min, Scale: 1})
	}
	return uses
}
