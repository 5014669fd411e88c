package board

import (
	"math/bits"
	"slices"

	"hexfig/model/hex"
)

// A long search that visits one hex at a time waits on memory, and on branches that can't be foreseen. Yet only the
// order of its last few visits can change the way. So it rushes through a span of bounds in any order, and undoes
// that if the span turns out to be the last. The loops here count by the signs of differences, with no branch, so
// that the processor works on many hexes at once.

// rusher is the memory for a rush.
type rusher struct {
	// taken is the leads that the span had at first. queue has those, and all others in it that they have led to.
	taken, queue []lead
	// beyond is the leads for later spans.
	beyond []lead
	offers []offer
	// fetched means nothing, but keeps the compiler from dropping the loop that adds it up.
	fetched int
}

// offer is a cheaper way into a node.
type offer struct {
	// before is what the node's entry was.
	before int
	node   int32
	// from is a lead's number in its batch.
	from      uint16
	direction uint8
}

// below returns 1 if m is less than n, and else 0.
func below(m, n int) int { return int(uint(m-n) >> (bits.UintSize - 1)) }

// withRoom returns a list with more elements, of any values.
func withRoom[T any](list []T, more int) []T { return slices.Grow(list, more)[:len(list)+more] }

// rush visits all the hexes of the next span, and reports whether it has. It leaves the search as it was if that
// reaches the goal, or takes more work than going in order might.
func (r *router) rush(goal int32) bool {
	const batchSize = 64 // leads whose surroundings stay in the cache
	var limit int
	r.taken, limit = r.frontier.takeSpan(r.taken[:0], r.span)
	r.taken = r.current(r.taken)
	r.queue, r.beyond, r.offers = append(r.queue[:0], r.taken...), r.beyond[:0], r.offers[:0]
	visits := len(r.taken)
	for done := 0; done < len(r.queue); {
		batch := r.queue[done:min(done+batchSize, len(r.queue))]
		done, batch = done+len(batch), r.current(batch)
		r.fetch(batch)
		visits += r.follow(batch, r.makeOffers(batch), limit)
		if r.hasReached(goal) || done > min(r.visits, 2*visits) {
			r.undo()
			return false
		}
	}
	for _, l := range r.beyond {
		r.frontier.put(l)
	}
	r.visits += visits
	return limit != noLimit
}

// fetch brings all that lies round a batch into the cache. A loop that does nothing else waits for many at once.
func (r *router) fetch(batch []lead) {
	sum, entries, nodes := 0, r.entries, r.nodes
	pair := func(i, j int32) int { return entries[i] + entries[j] + nodes[i].toll + nodes[j].toll }
	for _, l := range batch {
		n := &nodes[l.node]
		sum += pair(n.above, n.above+1) + pair(l.node-1, l.node+1) + pair(n.below, n.below+1)
	}
	r.fetched = sum
}

// makeOffers lowers the entries of a batch's neighbours where it can, and returns those offers.
func (r *router) makeOffers(batch []lead) []offer {
	first, entries := len(r.offers), r.entries
	offers, count := withRoom(r.offers, len(directions)*len(batch)), first
	for i, here := range batch {
		entry, n := r.base+here.bound-r.hope(here), &r.nodes[here.node]
		try := func(node int32, d hex.Direction) {
			before := entries[node]
			offers[count], entries[node] = offer{before, node, uint16(i), uint8(d)}, min(before, entry)
			count += below(entry, before)
		}
		try(n.above+1, hex.NorthEast)
		try(here.node+1, hex.East)
		try(n.below+1, hex.SouthEast)
		try(n.below, hex.SouthWest)
		try(here.node-1, hex.West)
		try(n.above, hex.NorthWest)
	}
	r.offers = offers[:count]
	return r.offers[first:]
}

// follow makes leads of a batch's offers. It returns how many hexes have come below the span's limit.
func (r *router) follow(batch []lead, offers []offer, limit int) (visits int) {
	queue, beyond := withRoom(r.queue, len(offers)), withRoom(r.beyond, len(offers))
	near, far := len(r.queue), len(r.beyond)
	for _, o := range offers {
		from, step := batch[o.from], directions[o.direction]
		l := r.leadTo(o.node, spot{from.at.a + step.a, from.at.b + step.b})
		rest := r.price(o.node) + r.hope(l)
		l.bound = from.bound - r.hope(from) + rest
		isNear := below(l.bound, limit)
		queue[near], beyond[far] = l, l
		near, far = near+isNear, far+1-isNear
		visits += isNear &^ below(o.before-r.base+rest, limit)
	}
	r.queue, r.beyond = queue[:near], beyond[:far]
	return visits
}

func (r *router) undo() {
	for _, o := range slices.Backward(r.offers) {
		r.entries[o.node] = o.before
	}
	for _, l := range r.taken {
		r.frontier.put(l)
	}
}
