package board

import (
	"cmp"
	"image"
	"iter"
	"math"
	"math/bits"
	"slices"

	"hexfig/model/hex"
	"hexfig/model/hexmap"
)

// router makes one search at a time, and knows what the last one found.
type router struct {
	*network
	// entries has base plus the least that a way has cost before entering each node. Each search has so much
	// lower a base than the last that all which that one found seems dear, and nothing has to be cleared.
	entries  []int
	base     int
	frontier frontier
	// due is the leads with the frontier's bound, the next one last, or those of a rush.
	due []lead
	// beyond is the new leads that are not due, and offers all that has been changed with them.
	beyond []lead
	offers []offer
	rusher

	asked hexmap.Search
	// line is the straight one from the start to the goal.
	line [2]image.Point
	// guess is what a bound allows for each step that is left.
	guess  int
	visits int
	log    *Search // nil unless the search is on show
}

// offer is a cheaper way into a node, with what its entry was before.
type offer struct {
	before int
	node   int32
}

// closed is the entry of an impassable node. It is lower than any base, so no way ever seems cheaper.
const closed = math.MinInt / 4 * 3

func newRouter(n *network) *router {
	r := &router{network: n, entries: make([]int, len(n.nodes))}
	r.forget()
	return r
}

func (r *router) forget() {
	r.base = 0
	for i, n := range r.nodes {
		if r.entries[i] = 0; n.toll == 0 {
			r.entries[i] = closed
		}
	}
}

func (r *router) begin(s hexmap.Search, log *Search) {
	if r.base < math.MinInt/2 {
		r.forget()
	}
	if last := r.nodeOf(r.asked.From); r.nodes[last].toll == 0 {
		r.entries[last] = closed // a search may start from an impassable hex, but the next may not enter that
	}
	r.asked, r.log, r.base, r.visits, r.guess = s, log, r.base-r.longest, 0, 0
	r.span, r.line = r.widestSpan, [2]image.Point{s.From.ToPoint(fine), s.To.ToPoint(fine)}
	if s.By == hexmap.AStar {
		r.guess = r.cheapest
	}
	start := r.leadAt(s.From)
	r.entries[start.node], start.bound = r.base-r.price(start.node), r.hope(start)
	r.frontier.start(start)
}

// leadAt returns a lead that has no bound yet.
func (r *router) leadAt(h hex.Coord) lead {
	return r.leadTo(r.nodeOf(h), spot{int32(h.A()), int32(h.B())})
}

func (r *router) leadTo(node int32, at spot) lead {
	return lead{left: int32(at.hex().Distance(r.asked.To)), node: node, at: at}
}

// beside is leadAt for a lead's neighbour in some direction.
func (r *router) beside(l lead, d int) lead {
	return r.leadTo(r.neighbour(l.node, d), spot{l.at.a + directions[d].a, l.at.b + directions[d].b})
}

// hope returns what a lead's bound allows for the rest of the way.
func (r *router) hope(l lead) int { return int(l.left) * r.guess }

// price returns what the search pays to enter a node.
func (r *router) price(i int32) int {
	if r.asked.By == hexmap.BreadthFirst {
		return min(r.nodes[i].toll, 1) * toll
	}
	return r.nodes[i].toll
}

// costAt returns the tolls to a node that the search has reached.
func (r *router) costAt(i int32) int { return r.entries[i] - r.base + r.price(i) }

func (r *router) hasReached(i int32) bool { return r.entries[i] != closed && r.costAt(i) < r.longest }

func (r *router) costTo(h hex.Coord) int { return r.costAt(r.nodeOf(h)) }

// isCurrent reports whether no cheaper way has been found to a lead's hex.
func (r *router) isCurrent(l *lead) bool { return r.costAt(l.node) == l.bound-r.hope(*l) }

// current removes from some leads those that are not current.
func (r *router) current(leads []lead) []lead {
	kept := leads[:0]
	for i := range leads {
		if r.isCurrent(&leads[i]) {
			kept = append(kept, leads[i])
		}
	}
	return kept
}

// advance makes the current leads with the lowest bound due, and reports whether the frontier had any leads.
func (r *router) advance() bool {
	leads := r.frontier.take()
	if leads == nil {
		return false
	}
	r.due = append(r.due[:0], r.current(leads)...)
	slices.Reverse(r.due)
	r.frontier.recycle(leads)
	return true
}

// visit goes on from one lead, in its turn.
func (r *router) visit(here lead) {
	r.visits++
	r.goOn([]lead{here}, here.bound+1)
	r.commit()
}

// goOn makes a lead of each neighbour of some current leads that is cheaper that way. Those with a bound below a limit
// are due. It returns how many hexes have come below the limit.
func (r *router) goOn(leads []lead, limit int) (count int) {
	entries := r.entries
	for i := range leads {
		here := &leads[i]
		if !r.isCurrent(here) {
			continue
		}
		n, cost := &r.nodes[here.node], here.bound-r.hope(*here)
		entry := r.base + cost
		// A branch for each neighbour would be hard to foresee, so the signs of the differences are gathered as bits.
		above, below := (*[2]int)(entries[n.above:]), (*[2]int)(entries[n.below:])
		level := (*[3]int)(entries[here.node-1:])
		bit := func(old int, d hex.Direction) uint { return uint(entry-old) >> (bits.UintSize - 1) << d }
		cheaper := bit(above[1], hex.NorthEast) | bit(level[2], hex.East) | bit(below[1], hex.SouthEast) |
			bit(below[0], hex.SouthWest) | bit(level[0], hex.West) | bit(above[0], hex.NorthWest)
		for ; cheaper != 0; cheaper &= cheaper - 1 {
			next := r.beside(*here, bits.TrailingZeros(cheaper))
			before, price := entries[next.node], r.price(next.node)
			r.offers = append(r.offers, offer{before, next.node})
			entries[next.node], next.bound = entry, cost+price+r.hope(next)
			if r.log.reach(next, cost+price); next.bound >= limit {
				r.beyond = append(r.beyond, next)
				continue
			}
			r.due = append(r.due, next)
			if boundBefore := next.bound + before - entry; boundBefore >= limit {
				count++
			}
		}
	}
	return count
}

// commit puts the leads that are beyond on the frontier, after which no offer can be undone.
func (r *router) commit() {
	for _, l := range r.beyond {
		r.frontier.put(l)
	}
	r.beyond, r.offers = r.beyond[:0], r.offers[:0]
}

// offLine grows with a lead's distance from the straight line.
func (r *router) offLine(l lead) int { return offLine(l.hex().ToPoint(fine), r.line[0], r.line[1]) }

// after orders the leads that A* finds equal, the first last.
func (r *router) after(l, m lead) int {
	if l.left != m.left {
		return int(m.left - l.left)
	}
	return cmp.Or(r.offLine(m)-r.offLine(l), int(m.node-l.node))
}

// sweep visits all that is due, and reports whether it has come to the goal.
func (r *router) sweep(goal int32) bool {
	for sorted := 0; len(r.due) > 0; {
		if r.asked.By == hexmap.AStar {
			// What a visit has added is nearer to the goal than all the rest.
			slices.SortFunc(r.due[sorted:], r.after)
		}
		sorted = len(r.due) - 1
		here := r.due[sorted]
		r.due = r.due[:sorted]
		if r.log.visit(here); here.node == goal {
			return true
		}
		r.visit(here)
	}
	return false
}

// find reports whether there is a way. It notes its course in log, unless that is nil.
func (r *router) find(s hexmap.Search, log *Search) bool {
	r.begin(s, log)
	goal := r.nodeOf(s.To)
	for rushAt := 64; ; {
		if log == nil && r.visits >= rushAt && !r.hasReached(goal) {
			r.rushOn(goal)
			rushAt = r.visits + r.visits/4 // so the rushes that are undone cost little in all
		}
		if !r.advance() {
			return false
		}
		// Every way pays for the last hex, so a dear one need not wait its turn, unless the search is on show.
		if !log.isOpen() && r.hasReached(goal) && r.frontier.bound-r.guess > r.entries[goal]-r.base || r.sweep(goal) {
			return true
		}
	}
}

// way returns the hexes of the way that has just been found. Of equally cheap ones, it takes the straightest.
func (r *router) way() []hex.Coord {
	way := []hex.Coord{r.asked.To}
	for here := r.leadAt(r.asked.To); here.hex() != r.asked.From; way = append(way, here.hex()) {
		before := make([]lead, 0, len(directions))
		for d := range directions {
			if l := r.beside(here, d); r.costAt(l.node) == r.entries[here.node]-r.base {
				before = append(before, l)
			}
		}
		here = slices.MaxFunc(before, func(l, m lead) int { return cmp.Or(r.offLine(m)-r.offLine(l), r.after(l, m)) })
	}
	slices.Reverse(way)
	return way
}

// spread yields each hex that a route reaches from one of the map, with the least that it costs, cheapest first.
func (r *router) spread(from hex.Coord, by hexmap.Algorithm) iter.Seq2[hex.Coord, int] {
	return func(yield func(hex.Coord, int) bool) {
		for r.begin(hexmap.Search{From: from, By: by}, nil); r.advance(); {
			for _, here := range r.due {
				if !yield(here.hex(), here.bound) {
					return
				}
				r.visit(here)
			}
		}
	}
}
