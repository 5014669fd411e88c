package mappaint

import (
	"slices"
	"strconv"

	"hexfig/internal/shape"
	"hexfig/render/internal/maplayout"
	"hexfig/render/internal/scene"
	"hexfig/render/internal/tone"
)

const marksPile = "marks"

// paintMarks draws each mark whole, over those before it. One that moves, or that may in another step, is an actor.
// The rest share one with a few of their neighbours. Each is named by how far it is from the last mark with an ID,
// so a mark that moves for one step changes the actors of none but those few.
func paintMarks(c canvas) (actors []scene.Node) {
	const few = 16
	moves := map[int]bool{}
	for _, motion := range c.Motions {
		moves[motion.Index] = true
	}
	var rest []*maplayout.Mark
	var restID string
	finishRest := func() {
		if len(rest) > 0 {
			actors, rest = append(actors, c.marksActor(restID, false, rest)), rest[:0]
		}
	}
	last, since := "", 0
	for i, mark := range c.Marks {
		if len(mark.Shapes)+len(mark.Uses) == 0 && mark.Label == nil {
			continue // a line that is all in fog leaves no trace
		}
		if since++; c.Board.Marks[i].ID != "" {
			last, since = namedActor(c.Board.Marks[i].ID), 0
			c.movers[i] = last
		} else if moves[i] {
			c.movers[i] = "mark " + strconv.Itoa(since) + " after " + last
		}
		if since == 0 || moves[i] {
			finishRest()
			actors = append(actors, c.marksActor(c.movers[i], true, c.Marks[i:i+1]))
			continue
		}
		if len(rest) == 0 || since%few == 1 {
			finishRest()
			restID = "marks from " + strconv.Itoa(since) + " after " + last
		}
		rest = append(rest, mark)
	}
	finishRest()
	return actors
}

// markActor is some marks, as they were last painted.
type markActor struct {
	marks []*maplayout.Mark
	group *scene.Group
}

// marksActor takes over the last painting's actor if that had the same marks, and no text that suits its ground.
func (c canvas) marksActor(id string, glides bool, marks []*maplayout.Mark) *scene.Group {
	isAlike := func(old, mark *maplayout.Mark) bool { return old == mark && (mark.Label == nil || mark.Label.Bare) }
	actor := c.memory.marksOf(id)
	if !slices.EqualFunc(actor.marks, marks, isAlike) {
		actor.marks, actor.group = slices.Clone(marks), &scene.Group{ID: id, Pile: marksPile, Glides: glides}
		for _, mark := range marks {
			actor.group.Children = c.appendMark(actor.group.Children, mark)
		}
	}
	return actor.group
}

func namedActor(id string) string { return "mark named " + id }

func (c canvas) appendMark(nodes []scene.Node, mark *maplayout.Mark) []scene.Node {
	if nodes = append(nodes, scene.Shapes(mark.Shapes...)...); len(mark.Uses) > 0 {
		nodes = append(nodes, mark.Uses)
	}
	if mark.Label == nil {
		return nodes
	}
	p := c.print(mark.Label)
	if p.halo != nil {
		nodes = append(nodes, p.halo)
	}
	return append(nodes, p.text)
}

// paintAmounts prints values as labels are printed, and costs on pills in the colours of their paths.
func paintAmounts(c canvas) []scene.Node {
	var pills []shape.Shape
	var halos, texts []scene.Node
	c.memory = nil // each step sets its amounts anew
	for _, amount := range c.Amounts {
		if amount.Plate.A > 0 {
			box, fill := amount.Boxes[0].Grow(float64(0.08*amount.Size)), tone.Opaque(amount.Plate)
			side := max(box.Size().X+float64(0.2*amount.Size), box.Size().Y)
			box.Min.X, box.Max.X = box.Center().X-float64(side/2), box.Center().X+float64(side/2)
			rim := shape.Stroke{Paint: shape.Solid(c.Theme.Lettering.Halo), Width: amount.Size / 10}
			pills = append(pills, shape.Shape{Path: shape.Rounded(box, box.Size().Y/2), Fill: shape.Solid(fill),
				Stroke: rim})
			amount.Ink, amount.Bare = tone.Readable(tone.White, fill), true
		}
		p := c.print(&amount.Label)
		halos, texts = append(halos, p.halo), append(texts, p.text)
	}
	return slices.Concat(scene.Shapes(pills...), halos, texts)
}
