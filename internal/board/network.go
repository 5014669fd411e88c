package board

import (
	"math"
	"math/bits"
	"sync"

	"hexfig/model/hex"
)

// toll is what a cost of 1 counts as. Whole numbers add up alike in any order.
const toll = 10_000

func inTolls(cost float64) int { return int(math.Round(cost * toll)) }

// tollOf returns what a route pays to enter a terrain of some cost. Only an impassable one has 0.
func tollOf(cost float64) int {
	if cost > 0 {
		return max(1, inTolls(cost))
	}
	return 0
}

// network is a board as routes see it. Searches on several cores share it.
type network struct {
	*Board
	// nodes has the hexes in their order, with an impassable blank at each end of each run. So every hex has six
	// neighbours: one on either side of it, and two pairs that are side by side.
	nodes []node
	// numbers has each hex's place in nodes, by its number in Area.
	numbers []int32
	// cheapest is the least of the tolls, and longest is more than any way can cost.
	cheapest, longest int
	// widestSpan is the most bounds that a search rushes through at once: a power of two, and part of a usual toll.
	widestSpan int
	// idle has the routers that are not at work.
	idle sync.Pool
}

type node struct {
	toll int // 0 keeps routes out
	// above and below are the western nodes of the pairs. The first two nodes are blanks.
	above, below int32
}

func newNetwork(b *Board) *network {
	n := &network{Board: b, numbers: make([]int32, len(b.Hexes)), cheapest: math.MaxInt, longest: 1}
	n.nodes = make([]node, 2, 2+len(b.Hexes)+runsIn(b.Area))
	n.idle.New = func() any { return newRouter(n) }
	land, passable, tollBits := b.Theme.Terrains["land"].Cost, 0, 0
	for index, run := range b.Area.Runs() {
		for i := index; i <= index+run.Last-run.First; i++ {
			cost := land
			if terrain := b.Hexes[i].Terrain; terrain != nil {
				cost = terrain.Cost
			}
			price := tollOf(cost)
			if price > 0 {
				n.cheapest, n.longest = min(n.cheapest, price), n.longest+max(price, toll)
				passable, tollBits = passable+1, tollBits+bits.Len(uint(price))
			}
			n.numbers[i], n.nodes = int32(len(n.nodes)), append(n.nodes, node{toll: price})
		}
		n.nodes = append(n.nodes, node{})
	}
	n.widestSpan = 1 << max(0, tollBits/max(1, passable)-2)
	for index, run := range b.Area.Runs() {
		n.link(run, n.numbers[index])
	}
	return n
}

// link joins a run, whose first hex is some node, to the runs that touch it in the next line.
func (n *network) link(upper hex.Run, first int32) {
	for index, lower := range n.Area.Within(hex.Run{B: upper.B + 1, First: upper.First, Last: upper.Last + 1}) {
		over := func(a int) int32 { return first + int32(a-upper.First) }
		under := func(a int) int32 { return n.numbers[index] + int32(a-lower.First) }
		for a := lower.First; a <= lower.Last; a++ {
			n.nodes[under(a)].above = over(a - 1)
		}
		for a := max(upper.First, lower.First-1); a <= min(upper.Last, lower.Last); a++ {
			n.nodes[over(a)].below = under(a)
		}
	}
}

// neighbour returns the node that lies in some direction from another.
func (n *network) neighbour(i int32, d int) int32 {
	lines := [...]int32{n.nodes[i].above, i, n.nodes[i].below}
	return lines[directions[d].b+1] + directions[d].slot
}

// directions has each direction's step, and the neighbour's place in its pair.
var directions = [6]struct{ a, b, slot int32 }{{0, -1, 1}, {1, 0, 1}, {1, 1, 1}, {0, 1, 0}, {-1, 0, -1}, {-1, -1, 0}}

// nodeOf returns a blank for a hex that is off the map.
func (n *network) nodeOf(h hex.Coord) int32 {
	if i, ok := n.Area.Index(h); ok {
		return n.numbers[i]
	}
	return 0
}

// tollAt is 0 for a hex that is impassable or off the map.
func (n *network) tollAt(h hex.Coord) int { return n.nodes[n.nodeOf(h)].toll }
