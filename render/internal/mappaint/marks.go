package mappaint

import (
	"slices"
	"strconv"

	"hexfig/internal/shape"
	"hexfig/render/internal/maplayout"
	"hexfig/render/internal/scene"
	"hexfig/render/internal/tone"
)

// paintMarks draws each mark whole, over those before it. One that moves, or that
// may in another step, is an actor. The rest share one with a few of their neighbours.
func paintMarks(c canvas) (actors []scene.Node) {
	const few = 64 // nodes
	moves := map[int]bool{}
	for _, motion := range c.Motions {
		moves[motion.Index] = true
	}
	var rest *scene.Group
	last, after := "", 0 // the last actor of one mark, and how many have come since
	for i, mark := range c.Marks {
		nodes := c.marked(&mark)
		if len(nodes) == 0 {
			continue // a line that is all in fog leaves no trace
		}
		if id := c.Board.Marks[i].ID; id != "" || moves[i] {
			last, after, rest = markActor(id, i), 0, nil
			actors = append(actors, &scene.Group{ID: last, Glides: true, Children: nodes})
			continue
		}
		if rest == nil || len(rest.Children) >= few {
			after++
			rest = &scene.Group{ID: strconv.Itoa(after) + " after " + last}
			actors = append(actors, rest)
		}
		rest.Children = append(rest.Children, nodes...)
	}
	return actors
}

// markActor names the actor of a mark by its ID or, if it has none, by its number.
func markActor(id string, index int) string {
	if id == "" {
		return "mark " + strconv.Itoa(index)
	}
	return "mark named " + id
}

func (c canvas) marked(mark *maplayout.Mark) []scene.Node {
	nodes := append(scene.Shapes(mark.Shapes...), mark.Uses)
	if mark.Label != nil {
		nodes = append(nodes, c.lettered(*mark.Label)...)
	}
	return slices.DeleteFunc(nodes, isEmpty)
}

// paintAmounts prints values as labels are printed, and costs on pills in the colours of their paths.
func paintAmounts(c canvas) []scene.Node {
	var pills []shape.Shape
	labels := make([]maplayout.Label, len(c.Amounts))
	for i, amount := range c.Amounts {
		if labels[i] = amount.Label; amount.Plate.A > 0 {
			box, fill := amount.Boxes[0].Grow(float64(0.08*amount.Size)), tone.Opaque(amount.Plate)
			side := max(box.Size().X+float64(0.2*amount.Size), box.Size().Y)
			box.Min.X, box.Max.X = box.Center().X-float64(side/2), box.Center().X+float64(side/2)
			rim := shape.Stroke{Paint: shape.Solid(c.Theme.Lettering.Halo), Width: amount.Size / 10}
			pills = append(pills, shape.Shape{Path: shape.Rounded(box, box.Size().Y/2), Fill: shape.Solid(fill),
				Stroke: rim})
			labels[i].Ink, labels[i].Bare = tone.Readable(tone.White, fill), true
		}
	}
	return append(scene.Shapes(pills...), c.lettered(labels...)...)
}
