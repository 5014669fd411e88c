package tower

import (
	"image/color"
	"math"
	"strconv"
	"strings"

	"hexfig/internal/shape"
	"hexfig/model/hanoi"
	"hexfig/model/mistake"
	"hexfig/render/internal/scene"
	"hexfig/render/internal/text"
)

// panel shows the solver's stack, growing upward. A row is a request's discs,
// its two pegs and its state. Calls that only wait to return are faint, so the
// rest of a call stack looks just like the other solver's stack of requests.
type panel struct {
	rows
	style  style
	dyes   dyes
	corner shape.Point // the top left of the bottom row
	// ranged has a row name its top disc too, since that is not always disc 1.
	ranged bool

	plate    *shape.Symbol
	looks    [moving + 1]look
	names    []text.Line
	nameSize float64
	chips    map[[2]int]*shape.Symbol // by top and bottom disc
	journeys map[[2]int]text.Line     // by pegs
	painted  map[rowContent]*scene.Group
}

// moving is the state of the request whose disc is in the air.
const moving = hanoi.Moved + 1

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

func (s *stage) paintPanel(colors dyes, names []string) {
	box := s.panelBox
	p := &panel{rows: s.rows, style: s.style, dyes: colors, ranged: s.Pegs > 3}
	p.chips, p.journeys, p.painted = map[[2]int]*shape.Symbol{}, map[[2]int]text.Line{}, map[rowContent]*scene.Group{}
	p.corner = shape.Pt(box.Min.X+p.margin, box.Max.Y-p.margin-p.row.Y)
	plate := shape.Shape{Path: shape.Rounded(shape.Box{Max: p.row}, 0.3*p.row.Y), Fill: shape.Inherited}
	p.plate = &shape.Symbol{Shapes: []shape.Shape{plate}}
	p.looks = [...]look{
		hanoi.Covered:   {plate: s.style.tint(30), ink: s.style.Ink},
		hanoi.Uncovered: {plate: s.style.tint(14), ink: s.style.Ink},
		hanoi.Moved:     {ink: s.style.tint(55)},
		moving:          {plate: s.style.tint(88), ink: s.style.paper},
	}
	heading, words := "Call stack", [...]string{"called", "waiting", "moved", "moving"}
	if s.Solver == hanoi.RequestStack {
		heading, words = "Request stack", [...]string{"covered", "uncovered", "", "moving"}
	}
	for state, word := range words {
		if p.worded && word != "" {
			p.looks[state].word = s.style.Figures(word, s.style.Regular).Merged()
		}
	}
	p.setNames(names, s.PlaceOf("names"))
	title := inscription{[]text.Line{s.style.Figures(heading, s.style.Bold)}, p.heading}
	middle := shape.Pt(box.Center().X, box.Min.Y+p.margin+float64(0.7*p.heading))
	s.texts = append(s.texts, title.around(middle, s.style.Ink))
	s.shapes, s.panel = append(s.shapes, filled(box, 0.45*s.lettering, s.style.tint(5))), p
}

func (p *panel) wordWidth(l look) float64 { return math.Round(stateSize * p.size * l.word.Width) }

// setNames sizes the pegs' names so that any two fit in a row, cutting them short if need be.
func (p *panel) setNames(names []string, place mistake.Place) {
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

// shorten abbreviates a name to some letters, unless that would save nothing.
func shorten(name string, letters int) string {
	if runes := []rune(name); len(runes) > letters+1 {
		return strings.TrimSpace(string(runes[:letters])) + "."
	}
	return name
}

// appendRows appends the rows of a stack, whose top may be making its move. A nil panel has none.
func (p *panel) appendRows(actors []scene.Node, stack []hanoi.Request, inMove bool) []scene.Node {
	if p == nil {
		return actors
	}
	hidden := max(0, len(stack)-p.count)
	for row, request := range stack[hidden:] {
		content := rowContent{row: row, request: request}
		if row == 0 && hidden > 0 {
			content = rowContent{hidden: hidden + 1}
		} else if hidden+row == len(stack)-1 && inMove {
			content.request.State = moving
		}
		if p.painted[content] == nil {
			p.painted[content] = p.paintRow(content)
		}
		actors = append(actors, p.painted[content])
	}
	return actors
}

func (p *panel) paintRow(content rowContent) *scene.Group {
	at := p.corner.Sub(shape.Pt(0, float64(content.row)*p.pitch))
	g := &scene.Group{ID: "row " + strconv.Itoa(content.row), At: at}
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
func (p *panel) chipOf(q hanoi.Request) *shape.Symbol {
	key := [2]int{q.Top, q.Disc}
	if p.chips[key] == nil {
		number := strconv.Itoa(q.Disc)
		if p.ranged && q.Top != q.Disc {
			number = strconv.Itoa(q.Top) + "-" + number
		}
		inset := float64((p.row.Y - p.chip.Y) / 2)
		figures := inscription{[]text.Line{p.style.Figures(number, p.style.Bold)}, 0.9 * p.size}
		p.chips[key] = p.dyes.draw(q.Disc, shape.Box{Max: p.chip}.Add(shape.Pt(inset, inset)), figures)
	}
	return p.chips[key]
}

// arrowEms is the width of the arrow between two pegs, with the space around it.
const arrowEms = 1.5

// journey sets a pair of pegs, as in A → C.
func (p *panel) journey(from, to int) text.Line {
	key := [2]int{from, to}
	if _, known := p.journeys[key]; !known {
		// The fonts' own arrows are thin, and sit too low for capitals.
		const tail, neck, tip, shaft, head = 0.28, 0.85, arrowEms - 0.25, 0.045, 0.2
		var path shape.Path
		path.Polygon(shape.Pt(tail, -shaft), shape.Pt(neck, -shaft), shape.Pt(neck, -head), shape.Pt(tip, 0),
			shape.Pt(neck, head), shape.Pt(neck, shaft), shape.Pt(tail, shaft))
		symbol := &shape.Symbol{Shapes: []shape.Shape{{Path: path}}}
		outline := &scene.Outline{Symbol: symbol, Scale: 1, Box: path.Bounds()}
		arrow := scene.Glyph{Outline: outline, At: shape.Pt(0, -text.CapHeight/2), Chars: " → "}
		line := text.Line{Chars: p.names[from].Chars + " → " + p.names[to].Chars}
		line.Append(p.names[from])
		line.Append(text.Line{Glyphs: []scene.Glyph{arrow}, Width: arrowEms})
		line.Append(p.names[to])
		p.journeys[key] = line.Merged()
	}
	return p.journeys[key]
}

// appendCast appends a row of each look, and one for each of some discs.
func (p *panel) appendCast(actors []scene.Node, discs int) []scene.Node {
	for state := hanoi.Covered; p != nil && state <= moving; state++ {
		actors = append(actors, p.paintRow(rowContent{request: hanoi.Request{Top: 1, Disc: 1, To: 1, State: state}}))
	}
	for disc := 1; p != nil && disc <= discs; disc++ {
		chip := p.chipOf(hanoi.Request{Top: 1, Disc: disc})
		actors = append(actors, scene.Uses{{Symbol: chip, At: p.corner, Scale: 1}})
	}
	return actors
}
