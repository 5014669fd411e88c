package tower

import (
	"fmt"

	"hexfig/internal/shape"
	"hexfig/model/hanoi"
	"hexfig/model/page"
	"hexfig/render/internal/scene"
	"hexfig/render/internal/text"
)

// graphPanel shows every position, the moves between them, and the way taken so far.
// A move that brings the goal no nearer is a detour, and has a look of its own.
type graphPanel struct {
	*stage
	triangle
	badges []badge // by a position's number
	step   float64 // the length of an edge
	thin   float64 // the width of one
	size   float64 // of text

	taken, detours trail
	// visits is how things stand after each move, from the start of the solution.
	visits []visit
	here   []*scene.Group // by a position's number, and made when first needed
}

// shortestEdge is the least that can be read, in pixels.
const shortestEdge = 4

func (s *stage) paintGraph() (*graphPanel, error) {
	g := &graphPanel{stage: s, triangle: newTriangle(s.Discs, s.Rule), size: float64(0.75 * s.lettering)}
	g.taken.id, g.detours.id, g.here = "way", "detours", make([]*scene.Group, len(g.positions))
	room := s.paintPlate(s.graphBox, "Graph of positions", 0.85*s.lettering)
	if err := g.placeBadges(room); err != nil {
		return nil, err
	}
	if s.Play != nil {
		g.paintShortest(room)
	}
	g.paintEdges()
	g.paintBadges(g.badges, g.thin)
	goal := g.badges[g.numbers[s.script.Goal]]
	s.shapes = append(s.shapes, stroked(goal.outline(0), 2*g.thin, s.style.Ink))
	g.follow()
	return g, nil
}

// placeBadges fills a room with the triangle. Each position is spelt out if there is room, or else just the corners.
func (g *graphPanel) placeBadges(room shape.Box) error {
	const air, height = 0.7, 1.4 // ems of a badge
	labels, widest := g.labels()
	span := float64(int(1)<<g.Discs - 1)
	sideIn := func(margin shape.Point) float64 {
		inner := room.Size().Sub(margin)
		return max(0, min(inner.X, inner.Y/triangleHeight))
	}
	size := min(g.lettering, 0.72*sideIn(shape.Pt(widest+air, height).Mul(g.size))/max(span, 1)/(widest+air))
	spelt := g.Discs > 0 && size >= 0.7*g.size && size >= smallestLegible*g.pixel()
	side := sideIn(shape.Pt(widest+air, height).Mul(size))
	if !spelt {
		side = sideIn(shape.Pt(1, 3.4).Mul(g.size))
	}
	if g.step = side / max(span, 1); g.step < shortestEdge*g.pixel() {
		return g.tooSmall(side)
	}
	g.thin = min(g.hairline(), g.step/8)
	origin := room.Center().Add(shape.Pt(-0.5, triangleHeight/2).Mul(float64(span * g.step)))
	for i, p := range g.positions {
		middle, dot := origin.Add(place(p).Mul(g.step)), min(0.42*g.step, 0.7*g.size)
		b := newBadge(middle, shape.Pt(dot, dot), inscription{}, g.hue(wayDisc))
		if spelt {
			b = newBadge(middle, shape.Pt(widest+air, height).Mul(size), inscription{labels[i : i+1], size}, b.hue)
		}
		g.badges = append(g.badges, b)
	}
	if !spelt && g.Discs > 0 {
		g.paintCorners(labels)
	}
	return nil
}

func (g *graphPanel) tooSmall(side float64) error {
	most := 0
	for float64(int(2)<<most-1)*shortestEdge*g.pixel() <= side {
		most++
	}
	remedy := fmt.Sprintf("choose a larger size, such as %dx%d at scale 1", g.UsualSize().X, g.UsualSize().Y)
	if g.Paper != (page.Paper{}) {
		remedy = "choose a larger paper or scale"
	}
	return g.PlaceOf("paper", "size", "scale", "graph").Errorf(
		"the graph of %d discs can't be read at this size, where the limit is %d; %s", g.Discs, most, remedy)
}

// labels spells each position as from and to are written, and returns the ems of the widest.
func (g *graphPanel) labels() (labels []text.Line, widest float64) {
	names := g.setPegs(initials(g.script.Names))
	for _, p := range g.positions {
		var line text.Line
		for disc := 1; disc <= p.Discs(); disc++ {
			line.Append(names[p.Peg(disc)])
			line.Chars += names[p.Peg(disc)].Chars
		}
		labels, widest = append(labels, line), max(widest, line.Width)
	}
	return labels, widest
}

// paintCorners names the whole towers, over the top corner and under the other two.
func (g *graphPanel) paintCorners(labels []text.Line) {
	for peg := range 3 {
		tower, _ := hanoi.Tower(g.Discs, 3, peg) // the puzzle has been checked
		i := g.numbers[tower]
		offset := shape.Pt(float64(1-peg)*(float64(labels[i].Width/2)-0.5), [...]float64{1.3, -1.3, 1.3}[peg])
		middle := g.badges[i].box.Center().Add(offset.Mul(g.size))
		g.texts = append(g.texts, inscription{labels[i : i+1], g.size}.around(middle, g.style.Ink))
	}
}

// ends returns where an edge leaves one badge and meets the other.
func (g *graphPanel) ends(e edge) (from, to shape.Point) {
	a, b := g.badges[e.from], g.badges[e.to]
	return a.rim(b.box.Center()), b.rim(a.box.Center())
}

// head returns an arrowhead in the middle of an edge, for a line of some width, if there is room for one.
func (g *graphPanel) head(e edge, width float64) (head shape.Path) {
	from, to := g.ends(e)
	if length := float64(2*width) + float64(4*g.thin); to.Sub(from).Len() >= 1.5*length {
		half := to.Sub(from).Unit().Mul(length / 2)
		back := from.Lerp(to, 0.5).Sub(half)
		head.Polygon(back.Add(half.Mul(2)), back.Add(half.Right().Mul(0.9)), back.Sub(half.Right().Mul(0.9)))
	}
	return head
}

func (g *graphPanel) paintEdges() {
	var lines, heads shape.Path
	for _, e := range g.edges {
		if g.Rule == hanoi.Cyclic { // the only rule whose moves can't be taken back
			heads.Append(g.head(e, g.thin))
		} else if e.from > e.to {
			continue
		}
		lines.Append(segment(g.ends(e)))
	}
	g.shapes = append(g.shapes, stroked(lines, g.thin, g.style.tint(38)), shape.Filled(heads, g.style.tint(38)))
}
