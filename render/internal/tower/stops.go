package tower

import (
	"iter"
	"slices"
	"strconv"
	"strings"

	"hexfig/model/hanoi"
)

// stop is a picture to dwell on: the position after a beat's move, or a push or a pop that follows it.
type stop struct {
	*beat
	moment moment
	change *change // nil for the move's own stop
	last   bool
}

// change is a push or a pop.
type change struct {
	hanoi.Request
	popped bool
}

// rest returns the moment of the stop after a beat's move.
func (s script) rest(b *beat) moment {
	switch {
	case b.move.Disc != 0 && (s.calls || s.lingers && len(b.next) > 0):
		return moment{b.during, landed, b.made}
	case s.calls || len(b.next) == 0:
		return moment{made: b.made}
	}
	return moment{stacks: b.next[0], made: b.made}
}

// stops yields the stop of a beat's move, and those of any pushes and pops before the next.
func (s script) stops(b *beat) iter.Seq[*stop] {
	return func(yield func(*stop) bool) {
		stops, ends := []stop{{beat: b, moment: s.rest(b)}}, b.index == s.moves
		if s.calls && (!ends || len(b.next) == 0) {
			next := b.next
			if ends {
				next = []stacks{{}}
			}
			now := b.during
			for _, then := range next {
				stops, now = s.appendChanges(stops, b, now, then), then
			}
		}
		stops[len(stops)-1].last = ends
		for i := range stops {
			if !yield(&stops[i]) {
				return
			}
		}
	}
}

// appendChanges appends a stop for each pop and push that leads from some stacks to the next.
// A second solver keeps in step: it drops what it has to at the first pop, and catches up at a push.
func (s script) appendChanges(stops []stop, b *beat, now, then stacks) []stop {
	var kept stacks
	for solver := range kept {
		kept[solver] = now[solver][:shared(now[solver], then[solver])]
	}
	lead := s.solvers[0]
	add := func(shown stacks, stack []hanoi.Request, c change) {
		shown[lead] = stack
		stops = append(stops, stop{beat: b, moment: moment{stacks: shown, made: b.made}, change: &c})
	}
	for depth := len(now[lead]) - 1; depth >= len(kept[lead]); depth-- {
		add(kept, now[lead][:depth], change{now[lead][depth], true})
	}
	for depth := len(kept[lead]); depth < len(then[lead]); depth++ {
		add(then, then[lead][:depth+1], change{then[lead][depth], false})
	}
	return stops
}

// shared returns how many requests two stacks have in common, from the bottom up.
func shared(a, b []hanoi.Request) (count int) {
	for count < min(len(a), len(b)) && sameTask(a[count], b[count]) {
		count++
	}
	return count
}

// sameTask reports whether two requests differ only in how far they have got.
func sameTask(a, b hanoi.Request) bool {
	a.State = b.State
	return a == b
}

func (s script) countStops() int {
	if !s.calls {
		return 1 + s.moves
	}
	count := 0
	for b := range s.beats {
		count += len(slices.Collect(s.stops(b)))
	}
	return count
}

// phrases words a push or a pop, in parts that recur.
func (s script) phrases(c *change) []string {
	verbs, discs := [2]string{"Call: move", "Return: moved"}, "disc "
	if s.solvers[0] == hanoi.RequestStack {
		verbs = [2]string{"Push: move", "Pop: move"}
	}
	if c.popped {
		verbs[0] = verbs[1]
	}
	if c.Top != c.Disc {
		discs = "discs "
	}
	return []string{verbs[0], discs + discsOf(c.Request), "from " + s.Names[c.From] + " to " + s.Names[c.To]}
}

// describe says what a stop shows, for someone who can't see it.
func (s script) describe(at *stop) string {
	switch m := at.move; {
	case at.change != nil:
		return strings.Join(s.phrases(at.change), " ")
	case m.Disc != 0:
		return "Move " + string(at.number) + " of " + s.total + ": disc " + strconv.Itoa(m.Disc) +
			" from " + s.Names[m.From] + " to " + s.Names[m.To]
	}
	return "The starting position"
}
