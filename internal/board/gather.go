package board

import "hexfig/model/hex"

// gatherer joins hexes into runs as they come, by rows or by columns, since a million may make a thousand.
type gatherer struct {
	runs []hex.Run
	// latest has the index of each line's last run.
	latest map[int]int
}

func newGatherer() *gatherer { return &gatherer{latest: map[int]int{}} }

func (g *gatherer) add(h hex.Coord) {
	i, ok := len(g.runs)-1, len(g.runs) > 0
	if ok && g.runs[i].B != h.B() { // most hexes are on the line of the last run, and need no lookup
		i, ok = g.latest[h.B()]
	}
	if ok && g.runs[i].Last+1 == h.A() {
		g.runs[i].Last++
	} else {
		g.latest[h.B()] = len(g.runs)
		g.runs = append(g.runs, hex.Run{B: h.B(), First: h.A(), Last: h.A()})
	}
}

func (g *gatherer) area() hex.Area { return hex.AreaOfRuns(g.runs) }
