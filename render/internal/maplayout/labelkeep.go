package maplayout

import (
	"hexfig/internal/board"
	"hexfig/internal/memo"
	"hexfig/internal/shape"
	"hexfig/model/hex"
	"hexfig/model/mistake"
	"hexfig/model/theme"
	"hexfig/render/internal/lettering"
	"hexfig/render/internal/track"
)

// labelMemory is what the labellers of a map's steps share. A step pays only for what it changes on the field.
type labelMemory struct {
	field    *lettering.Field
	requests memo.Roll[subject, *request]
	fixtures fixtures
	// fits has what [inHex.largestWithin] has found.
	fits map[fitKey]float64
}

// subject is what a label names, and all else that its request is made from.
type subject struct {
	detail    *board.Detail
	hex       hex.Coord
	hasIcon   bool
	terrain   *theme.Terrain
	path      track.Path
	zone      *board.Zone
	showsData bool
	// once is set for a request that no other step may have.
	once *labeller
}

// requestFor adds the request for some subject: that of the step before, or else a new one. One whose text
// would leave no mark is never placed.
func (l *labeller) requestFor(s subject, create func() *request) *request {
	r := l.requests.Call(s)
	if *r == nil {
		*r = create()
		l.fresh = append(l.fresh, *r)
	}
	if !(*r).text.Empty() {
		l.labels = append(l.labels, *r)
	}
	return *r
}

// labelKey is the same for a label in every step. The home of a path or an area moves as the fog lifts.
type labelKey struct {
	written string
	place   mistake.Place
	rank    labelRank
	home    shape.Point
}

func (r *request) key() labelKey {
	key := labelKey{r.written, r.place, r.rank, r.home}
	if r.rank > hexRank {
		key.home = shape.Point{}
	}
	return key
}

// keepPlaces gives each new request the place that its label had in the step before, and frees those of the labels
// that have gone.
func (l *labeller) keepPlaces() {
	gone, vacant := l.requests.Close(), map[labelKey][]*request{}
	if len(gone) == 0 {
		return
	}
	for _, r := range gone {
		if !r.isPinned() {
			vacant[r.key()] = append(vacant[r.key()], r)
		}
	}
	for _, r := range l.fresh {
		if same := vacant[r.key()]; len(same) > 0 && !r.isPinned() {
			r.Label, same[0].Label, vacant[r.key()] = same[0].Label, r.Label, same[1:]
		}
	}
	for _, r := range gone {
		r.Setting = nil
	}
}
