package hexmap

import (
	"slices"
	"time"

	"hexfig/model/hex"
	"hexfig/model/mistake"
)

// The limits of steps.
const (
	// MaxWrittenSteps is for [Map.Steps], and MaxSteps counts each hex that a search visits too.
	MaxWrittenSteps, MaxSteps = 1000, 100_000
	// MaxStepHexes is for the hexes of all written steps together, and for those of all the pictures of a storyboard.
	MaxStepHexes = 10_000_000
)

// The times of a map's animation.
const (
	// Tick is how long a frame lasts while things move.
	Tick = 40 * time.Millisecond
	// UsualPace and SearchPace are how long a step lasts if nothing says otherwise.
	UsualPace, SearchPace = 1600 * time.Millisecond, 120 * time.Millisecond
)

// Step is one picture of a map, painted over the one before. Its routes and areas are worked out
// on the terrain that it has, and then stay.
type Step struct {
	Caption string
	// Secrets is painted after Layer, in the game master's view only.
	Layer, Secrets Layer
	// Reveal and ComputedReveal add to what the players have seen. If any step has one, the map starts in fog.
	Reveal         *hex.Area
	ComputedReveal []Formula
	// Search, if it is set, makes a step of each hex that it visits, and then one of its route.
	Search *Search
	// Fleeting leaves all of this step out of those that follow.
	Fleeting bool
	// Pace, unless it is 0, takes the place of the map's.
	Pace  time.Duration
	Place mistake.Place
}

// Search looks for a route in plain view.
type Search struct {
	From, To hex.Coord
	By       Algorithm
	Place    mistake.Place
}

// Algorithm is a way to search.
type Algorithm int

// The algorithms.
const (
	AStar Algorithm = iota
	Dijkstra
	// BreadthFirst finds the fewest steps, whatever they cost. It too keeps out of impassable hexes.
	BreadthFirst
)

// Playback is how a map's steps are shown. A map without steps ignores it.
type Playback struct {
	Range Range
	// Pace is the time for one step. If it is 0, that is [UsualPace], or [SearchPace] in a search.
	Pace time.Duration
	// FramesPerMove is how many frames things take to move.
	FramesPerMove int
	// Plays is how often an animation plays; 0 is forever.
	Plays int
	// Caption shows the steps' captions.
	Caption bool
	// Storyboard shows the steps as a grid, in so many Columns unless that is 0.
	Storyboard bool
	Columns    int
}

// Range is the steps to show. The zero Range is all of them.
type Range struct {
	// First and Last count from 1; 0 is no bound.
	First, Last int
	// Still asks for one picture, of step Last.
	Still bool
}

// HasFog reports whether the players' view has fog, whichever view the map has.
func (m *Map) HasFog() bool {
	reveals := func(s Step) bool { return s.Reveal != nil || len(s.ComputedReveal) > 0 }
	return m.Revealed != nil || len(m.ComputedRevealed) > 0 || slices.ContainsFunc(m.Steps, reveals)
}
