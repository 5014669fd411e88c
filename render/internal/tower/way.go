package tower

import (
	"image/color"
	"math"
	"slices"
	"strconv"

	"hexfig/internal/shape"
	"hexfig/model/hanoi"
	"hexfig/render/internal/scene"
	"hexfig/render/internal/text"
	"hexfig/render/internal/tone"
)

// visit is a position, and how many pieces the trails have on reaching it.
type visit struct{ position, taken, detours int }

// The discs whose colours the way and the detours take: blue and red in the built-in themes.
const wayDisc, detourDisc = 4, 1

// thick returns the width of the way taken.
func (g *graphPanel) thick() float64 { return min(3*g.hairline(), 0.42*g.step) }

// wayLine and detourLine return the two looks of a move. A detour is dashed, so that it needs no colour.
func (g *graphPanel) wayLine(from, to shape.Point) []shape.Shape {
	line := stroked(segment(from, to), g.thick(), g.hue(wayDisc))
	line.Stroke.Cap = shape.ButtCap
	return []shape.Shape{line}
}

func (g *graphPanel) detourLine(from, to shape.Point) []shape.Shape {
	lines := slices.Repeat(g.wayLine(from, to), 2)
	lines[0].Stroke.Paint, lines[1].Stroke.Paint = shape.Solid(g.style.panel()), shape.Solid(g.hue(detourDisc))
	length := to.Sub(from).Len()
	if dashes := math.Round(length / (2.4 * g.thick())); dashes > 1 {
		lines[1].Stroke.Dash = []float64{length / (float64(1.5*dashes) - 0.5), length / (float64(3*dashes) - 1)}
	}
	return lines
}

// follow makes the trails. A move or a position adds a piece only the first time, so they are no longer than the graph.
func (g *graphPanel) follow() {
	way, toGo := g.way(g.script.Solution, int(g.script.last().Int64())), g.distances(g.numbers[g.script.Goal])
	seen, strayed := map[edge]bool{}, map[edge]bool{}
	for i, position := range way {
		e := edge{way[max(i-1, 0)], position}
		switch {
		case i == 0:
		case toGo[e.to] >= toGo[e.from] && !strayed[e]:
			strayed[e] = true
			g.detours.add(g.detourLine(g.ends(e))...)
		case toGo[e.to] < toGo[e.from] && !seen[e]:
			seen[e] = true
			g.taken.add(g.wayLine(g.ends(e))...)
		}
		if stay := (edge{position, position}); !seen[stay] {
			seen[stay] = true
			g.taken.add(g.badges[position].done(g.thin))
		}
		g.visits = append(g.visits, visit{position, len(g.taken.pieces), len(g.detours.pieces)})
	}
}

// paintShortest lays a band under a shortest way, to compare someone's own moves with, and explains the lines.
func (g *graphPanel) paintShortest(room shape.Box) {
	best, _ := hanoi.Solve(g.script.Solution.PositionAfter(nil), g.script.Goal, g.Rule) // too small to be refused
	var points []shape.Point
	for _, position := range g.way(best, math.MaxInt) {
		points = append(points, g.badges[position].box.Center())
	}
	var path shape.Path
	path.Polyline(points...)
	band, width := tone.Mix(g.style.panel(), g.hue(wayDisc), 22), min(0.9*g.step, 0.9*g.size)
	g.shapes = append(g.shapes, stroked(path, width, band))
	g.paintKey(room, band, "shortest: "+strconv.Itoa(len(points)-1))
}

// paintKey uses the empty corner beside the triangle's top.
func (g *graphPanel) paintKey(room shape.Box, band color.NRGBA, shortest string) {
	size := min(g.size, room.Size().X/30)
	for row, words := range [...]string{"progress", "detour", shortest} {
		from := room.Min.Add(shape.Pt(0, 1+float64(1.4*float64(row))).Mul(size)).Round()
		to := from.Add(shape.Pt(1.7*size, 0))
		sample := filled(shape.BoxOf(from.Sub(shape.Pt(0, 0.4*size)), to.Add(shape.Pt(0, 0.4*size))), 0, band)
		g.shapes = append(g.shapes, [...][]shape.Shape{g.wayLine(from, to), g.detourLine(from, to), {sample}}[row]...)
		line := g.style.Figures(words, g.style.Regular)
		middle := to.Add(shape.Pt(0.5+float64(line.Width/2), 0).Mul(size))
		g.texts = append(g.texts, inscription{[]text.Line{line}, size}.around(middle, g.style.Ink))
	}
}

func (g *graphPanel) appendActors(actors []scene.Node, m *moment) []scene.Node {
	v := g.visits[m.made.Int64()]
	if g.here[v.position] == nil {
		g.here[v.position] = g.lit(g.badges[v.position], "position")
	}
	return append(actors, g.taken.first(v.taken), g.detours.first(v.detours), g.here[v.position])
}

func (g *graphPanel) appendCast(actors []scene.Node) []scene.Node {
	return g.appendActors(actors, &moment{made: g.script.last()})
}
