package board

import (
	"fmt"
	"iter"
	"slices"
	"sync/atomic"

	"hexfig/internal/parallel"
	"hexfig/model/hex"
	"hexfig/model/hexmap"
	"hexfig/model/mistake"
)

func (n *network) checkOnMap(stop hex.Coord) error {
	if !n.Area.Contains(stop) {
		return fmt.Errorf("the route's hex %s is not on the map", n.Spell(stop))
	}
	return nil
}

func (n *network) checkStops(stops ...hex.Coord) error {
	for _, stop := range stops {
		if err := n.checkOnMap(stop); err != nil {
			return err
		} else if n.tollAt(stop) == 0 {
			return fmt.Errorf("the route's hex %s is impassable, since its terrain costs 0; "+
				"choose another hex, or give the terrain a cost", n.Spell(stop))
		}
	}
	return nil
}

// leg is the part of a route from one stop to the next.
type leg struct {
	path     *hexmap.Path
	from, to hex.Coord
	// way is nil if there is none.
	way    []hex.Coord
	visits int
}

// searched yields some legs in their order, with their ways, which it finds on every core.
func (n *network) searched(legs []leg) iter.Seq[leg] {
	return func(yield func(leg) bool) {
		var isOver atomic.Bool
		for l := range parallel.Map(slices.Values(legs), func(l leg) leg {
			if !isOver.Load() {
				l.way, l.visits = n.search(hexmap.Search{From: l.from, To: l.to}, nil)
			}
			return l
		}) {
			if !yield(l) {
				isOver.Store(true)
				return
			}
		}
	}
}

// search returns the way that a search finds, if any, and its visits. It notes its course in log, unless that is nil.
func (n *network) search(s hexmap.Search, log *Search) (way []hex.Coord, visits int) {
	r := n.idle.Get().(*router)
	defer n.idle.Put(r)
	if r.find(s, log) {
		way = r.way()
	}
	return way, r.visits
}

func (p *builder) network() *network {
	if p.routes == nil {
		p.routes = newNetwork(p.Board)
	}
	return p.routes
}

// legsOf returns the legs of those of some layers' routes that have good stops.
func (p *builder) legsOf(layers []hexmap.Layer) (legs []leg) {
	for _, layer := range layers {
		for i := range layer.Paths {
			path := &layer.Paths[i]
			if len(path.Route) == 0 {
				continue
			} else if err := p.network().checkStops(path.Route...); err != nil {
				p.mistakes.Add(path.Place.Errorf("%v", err))
				continue
			}
			for j, to := range path.Route[1:] {
				legs = append(legs, leg{path: path, from: path.Route[j], to: to})
			}
		}
	}
	return legs
}

// findRoutes joins the stops of each route by the cheapest way. One with a mistake gets no hexes.
func (p *builder) findRoutes(layers []hexmap.Layer) map[*hexmap.Path][]hex.Coord {
	ways := map[*hexmap.Path][]hex.Coord{}
	var blocked *hexmap.Path
	legs := p.legsOf(layers)
	if len(legs) == 0 {
		return nil
	}
	for l := range p.network().searched(legs) {
		switch {
		case !p.affordVisits(l.visits, l.path.Place):
			return nil
		case l.path == blocked:
		case l.way == nil:
			p.mistakes.Add(l.path.Place.Errorf("no way leads from %s to %s: "+
				"impassable terrain or the edge of the map is in between", p.Spell(l.from), p.Spell(l.to)))
			blocked, ways[l.path] = l.path, nil
		case !p.afford(len(l.way)-1, l.path.Place):
			return nil
		default:
			sofar := ways[l.path]
			ways[l.path] = append(sofar[:max(len(sofar)-1, 0)], l.way...)
		}
	}
	return ways
}

// affordVisits counts those of a search, and reports whether all so far are within the limit.
func (p *builder) affordVisits(visits int, place mistake.Place) bool {
	if *p.visits += visits; *p.visits > hexmap.MaxRouteVisits {
		p.mistakes.Add(place.Errorf("finding routes takes more than the limit of %d looks at a hex; "+
			"use fewer or shorter ones, or write their hexes with through", hexmap.MaxRouteVisits))
	}
	return *p.visits <= hexmap.MaxRouteVisits
}
