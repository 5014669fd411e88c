package board

import "slices"

// A long search that visits one hex at a time waits on memory, and spends much on keeping its leads in order. Yet only
// the order of its last few visits can change the way. So it rushes through a span of bounds in any order, and undoes
// that if the span turns out to be the last.

// rusher is the memory for a rush.
type rusher struct {
	// span is how many bounds the next rush takes: a power of two.
	span int
	// taken is the leads that the span had at first.
	taken []lead
	// fetched means nothing, but keeps the compiler from dropping the loop that adds it up.
	fetched int
}

// rushOn goes through spans until one that is not worth narrowing has to be undone, or none is left.
// It suits their width to the map, on which costs that nearly tie may put most hexes in one.
func (r *router) rushOn(goal int32) {
	const few, many = 1000, 8000 // visits
	for !r.frontier.isEmpty() {
		switch visits, ok := r.rush(goal); {
		case !ok && (r.span == 1 || visits < few):
			return
		case !ok:
			r.span = max(1, r.span/8)
		case visits > many:
			r.span = max(1, r.span/2)
		case visits < min(few, r.visits/8):
			r.span = min(2*r.span, r.widestSpan)
		}
	}
}

// rush visits the hexes of the next span. It leaves the search as it was, and reports false, if that reaches the goal
// or takes more work than going in order might.
func (r *router) rush(goal int32) (visits int, ok bool) {
	const batchSize = 64 // leads whose surroundings stay in the cache
	var limit int
	r.taken, limit = r.frontier.takeSpan(r.taken[:0], r.span)
	r.taken = r.current(r.taken)
	r.due, visits = append(r.due[:0], r.taken...), len(r.taken)
	for done := 0; done < len(r.due); {
		batch := r.due[done:min(done+batchSize, len(r.due))]
		r.fetch(batch)
		visits += r.goOn(batch, limit)
		if done += len(batch); r.hasReached(goal) || done > min(r.visits, 2*visits) {
			r.undo()
			return visits, false
		}
	}
	r.commit()
	r.visits += visits
	return visits, true
}

// fetch brings what lies round a batch into the cache. A loop that does nothing else waits for many at once.
func (r *router) fetch(batch []lead) {
	sum, entries, nodes := 0, r.entries, r.nodes
	for i := range batch {
		n := &nodes[batch[i].node]
		sum += entries[n.above] + entries[n.below] + nodes[n.above].toll + nodes[n.below].toll
	}
	r.fetched = sum
}

func (r *router) undo() {
	for _, o := range slices.Backward(r.offers) {
		r.entries[o.node] = o.before
	}
	r.offers, r.beyond = r.offers[:0], append(r.beyond[:0], r.taken...)
	r.commit()
}
