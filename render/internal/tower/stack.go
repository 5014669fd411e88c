package tower

import (
	"fmt"
	"image/color"
	"math"
	"strconv"

	"hexfig/internal/shape"
	"hexfig/model/hanoi"
	"hexfig/model/mistake"
	"hexfig/render/internal/scene"
	"hexfig/render/internal/text"
)

// stackPanel shows the solver's stack, growing upward. A row is a request's discs,
// its two pegs and its state. Calls that only wait to return are faint, so the
// rest of a call stack looks just like the other solver's stack of requests.
type stackPanel struct {
	rows
	solver hanoi.Solver
	discs  int
	style  style
	dyes   dyes
	corner shape.Point // the top left of the bottom row
	// ranged has a row name its top disc too, since that is not always disc 1.
	ranged bool

	plate    *shape.Symbol
	looks    [landed + 1]look
	names    []text.Line
	nameSize float64
	chips    map[[2]int]*shape.Symbol // by top and bottom disc
	journeys map[[2]int]text.Line     // by pegs
	painted  map[rowContent]*scene.Group
}

// look is how a row shows its state.
type look struct {
	word       text.Line // empty if there is no room for it
	plate, ink color.NRGBA
}

// rowContent is what one row shows: a request or, if hidden is set, how many have no row.
type rowContent struct {
	row     int
	request hanoi.Request
	hidden  int
}

// stateSize is that of a state's word, as a part of the row's.
const stateSize = 0.92

func (s *stage) paintStack(solver hanoi.Solver, box shape.Box) *stackPanel {
	p := &stackPanel{rows: s.rows, solver: solver, discs: s.Discs, style: s.style, dyes: s.dyes, ranged: s.Pegs > 3}
	p.chips, p.journeys, p.painted = map[[2]int]*shape.Symbol{}, map[[2]int]text.Line{}, map[rowContent]*scene.Group{}
	p.corner = shape.Pt(box.Min.X+p.margin, box.Max.Y-p.margin-p.row.Y)
	plate := shape.Shape{Path: shape.Rounded(shape.Box{Max: p.row}, 0.3*p.row.Y), Fill: shape.Inherited}
	p.plate = &shape.Symbol{Shapes: []shape.Shape{plate}}
	p.looks = [...]look{
		hanoi.Covered:   {plate: s.style.tint(30), ink: s.style.Ink},
		hanoi.Uncovered: {plate: s.style.tint(14), ink: s.style.Ink},
		hanoi.Moved:     {ink: s.style.muted()},
		moving:          {plate: s.style.tint(88), ink: s.style.paper},
		landed:          {plate: s.style.tint(88), ink: s.style.paper},
	}
	heading, words := "Call stack", [...]string{"called", "waiting", "moved", "moving", "moved"}
	if solver == hanoi.RequestStack {
		heading, words = "Request stack", [...]string{"covered", "uncovered", "", "moving", "moved"}
	}
	for state, word := range words {
		if p.worded && word != "" {
			p.looks[state].word = s.style.Figures(word, s.style.Regular).Merged()
		}
	}
	p.setNames(s.script.Names, s.PlaceOf("names"))
	s.paintPlate(box, heading, p.heading)
	return p
}

func (p *stackPanel) wordWidth(l look) float64 { return math.Round(stateSize * p.size * l.word.Width) }

// setNames sizes the pegs' names so that any two fit in a row, cutting them short if need be.
func (p *stackPanel) setNames(names []string, place mistake.Place) {
	const longest = 12 // letters; more never fit
	widestWord := max(p.wordWidth(p.looks[hanoi.Uncovered]), p.wordWidth(p.looks[moving]))
	room := p.stateX - p.pegsX - widestWord - float64(0.3*p.size)
	for letters := longest; letters > 0 && p.nameSize < 0.75*p.size; letters-- {
		var widest float64
		p.names = nil
		for _, name := range names {
			line := p.style.Set(shorten(name, letters), p.style.Regular, place).Line()
			p.names, widest = append(p.names, line), max(widest, line.Width)
		}
		p.nameSize = max(0.1*p.size, min(p.size, room/(widest+widest+arrowEms)))
	}
}

func (p *stackPanel) appendActors(actors []scene.Node, m *moment) []scene.Node {
	stack := m.stacks[p.solver]
	// Rows are folded away a panelful at a time, so that those which show stay put as the stack grows and shrinks.
	hidden := p.surplus
	for hidden > 0 && len(stack) < hidden+2 {
		hidden = max(0, hidden-max(1, p.count-1))
	}
	for row, request := range stack[hidden:] {
		content := rowContent{row: row, request: request}
		if row == 0 && hidden > 0 {
			content = rowContent{hidden: hidden + 1}
		} else if hidden+row == len(stack)-1 && m.top >= moving {
			content.request.State = m.top
		}
		if p.painted[content] == nil {
			p.painted[content] = p.paintRow(content)
		}
		actors = append(actors, p.painted[content])
	}
	return actors
}

func (p *stackPanel) paintRow(content rowContent) *scene.Group {
	at := p.corner.Sub(shape.Pt(0, float64(content.row)*p.pitch))
	g := &scene.Group{ID: fmt.Sprint("stack ", p.solver, " row ", content.row), At: at}
	write := func(line text.Line, x, size float64, ink color.NRGBA) {
		if len(line.Glyphs) > 0 {
			run := line.Run(shape.Pt(x, baseline(float64(p.row.Y/2), p.size)))
			g.Children = append(g.Children, &scene.Text{Runs: []scene.Run{run}, Size: size, Color: ink})
		}
	}
	if content.hidden > 0 {
		more := p.style.Figures(strconv.Itoa(content.hidden)+" more", p.style.Regular)
		write(more.Merged(), p.pegsX, stateSize*p.size, p.looks[hanoi.Moved].ink)
		return g
	}
	q, l := content.request, p.looks[content.request.State]
	if l.plate.A > 0 {
		g.Children = append(g.Children, scene.Uses{{Symbol: p.plate, Scale: 1, Color: l.plate}})
	}
	g.Children = append(g.Children, scene.Uses{{Symbol: p.chipOf(q), Scale: 1}})
	write(p.journey(q.From, q.To), p.pegsX, p.nameSize, l.ink)
	write(l.word, p.stateX-p.wordWidth(l), stateSize*p.size, l.ink)
	return g
}

// chipOf draws a request's bottom disc, with its origin at the row's top left.
func (p *stackPanel) chipOf(q hanoi.Request) *shape.Symbol {
	key := [2]int{q.Top, q.Disc}
	if p.chips[key] == nil {
		number := strconv.Itoa(q.Disc)
		if p.ranged {
			number = discsOf(q)
		}
		inset := float64((p.row.Y - p.chip.Y) / 2)
		figures := inscription{[]text.Line{p.style.Figures(number, p.style.Bold)}, 0.9 * p.size}
		p.chips[key] = p.dyes.draw(q.Disc, shape.Box{Max: p.chip}.Add(shape.Pt(inset, inset)), figures)
	}
	return p.chips[key]
}

func (p *stackPanel) journey(from, to int) text.Line {
	key := [2]int{from, to}
	if _, known := p.journeys[key]; !known {
		p.journeys[key] = journey(p.names[from], p.names[to], arrowEms)
	}
	return p.journeys[key]
}

// appendCast appends a row of each look, and one for each of some discs.
func (p *stackPanel) appendCast(actors []scene.Node) []scene.Node {
	for state := hanoi.Covered; state <= moving; state++ {
		actors = append(actors, p.paintRow(rowContent{request: hanoi.Request{Top: 1, Disc: 1, To: 1, State: state}}))
	}
	for disc := 1; disc <= p.discs; disc++ {
		chip := p.chipOf(hanoi.Request{Top: 1, Disc: disc})
		actors = append(actors, scene.Uses{{Symbol: chip, At: p.corner, Scale: 1}})
	}
	return actors
}
