package tower

import (
	"math"
	"time"

	"hexfig/internal/shape"
	"hexfig/model/page"
	"hexfig/model/puzzle"
	"hexfig/render/internal/scene"
	"hexfig/render/internal/sheet"
)

// The first and last frames stay long enough to be taken in.
const (
	firstHold = 800 * time.Millisecond
	lastHold  = 1600 * time.Millisecond
)

// Animate plays a plan, with a page for each frame. A still is one page. The
// start and the end of each move are stops, with a caption.
func Animate(p *puzzle.Puzzle, plan *puzzle.Plan) (*scene.Document, error) {
	return play(p, newScript(p, plan))
}

// Stepper is [Animate] for a reader who steps through it. With [puzzle.CallPages],
// each push and pop has a frame of its own, which is a stop too.
func Stepper(p *puzzle.Puzzle, plan *puzzle.Plan) (*scene.Document, error) {
	return play(p, newScript(p, plan).withCalls(p))
}

// Slides returns the stops of [Stepper] alone, each with its move marked.
func Slides(p *puzzle.Puzzle, plan *puzzle.Plan) (*scene.Document, error) {
	stepwise := *p
	stepwise.FramesPerMove = 1
	return play(&stepwise, slidesOf(p, plan))
}

// CountSlides returns how many pages [Slides] has, and how many cells [Storyboard].
func CountSlides(p *puzzle.Puzzle, plan *puzzle.Plan) int { return slidesOf(p, plan).countStops() }

func play(p *puzzle.Puzzle, story script) (*scene.Document, error) {
	size := pictureSize(p)
	look, m := newStyle(&p.Page), measureFor(p, size)
	room := shape.Box{Max: size}.Grow(-m.pad)
	title, footer := look.furniture(&p.Page, m, shape.Pt(room.Size().X, room.Size().Y/5))
	above, below := spaceFor(title, m), spaceFor(footer, m)
	if above > 0 && (p.Tree || p.Graph) { // a panel may reach the top, and needs more air than pegs do
		above += math.Round(m.pad / 2)
	}
	room.Min.Y, room.Max.Y = room.Min.Y+above, room.Max.Y-below
	s, err := newStage(p, story, look, size, room)
	if err != nil {
		return nil, err
	}

	// The title stays with what it names, however much room is left over.
	corner := size.Sub(PageSize(p)).Mul(0.5).Round()
	figure := &sheet.Sheet{Drawing: room, Bounds: shape.Box{Max: PageSize(p)}.Add(corner)}
	figure.Drawing.Min.Y = max(room.Min.Y, math.Floor(s.used.Min.Y-m.pad))
	figure.Over(title, above-title.Size().Y, sheet.Align(&p.Page))
	figure.Under(footer, below-footer.Size().Y, sheet.Align(&p.Page))
	return s.animation(figure), look.Err()
}

// PageSize returns the size of each of a puzzle's frames.
func PageSize(p *puzzle.Puzzle) shape.Point {
	if p.Paper == (page.Paper{}) {
		return shape.FromPixel(p.PictureSize())
	}
	return sheet.SizeOf(p.Paper, p.DPI)
}

// pictureSize returns the puzzle's own size, scaled to fill its paper. The picture is laid
// out afresh at that size, which keeps its edges on whole pixels.
func pictureSize(p *puzzle.Puzzle) shape.Point {
	size := shape.FromPixel(p.PictureSize())
	size = size.Mul(sheet.ZoomToFill(size, sheet.Inside(PageSize(p), marginOf(p, 0)))).Round()
	return shape.Pt(max(size.X, puzzle.MinSide), max(size.Y, puzzle.MinSide))
}

// marginOf returns the margin of printed paper, or else some pixels.
func marginOf(p *puzzle.Puzzle, pixels float64) float64 {
	if p.Paper.Printed() {
		return min(page.PrintedMargin().Exact(p.DPI), PageSize(p).X/8, PageSize(p).Y/8)
	}
	return pixels
}

// spaceFor returns the height that a title or a footer takes, with its gap.
func spaceFor(b sheet.Block, m measure) float64 {
	const gap = 0.5 // ems of the picture's lettering
	if b.Empty() {
		return 0
	}
	return math.Ceil(b.Size().Y + float64(gap*m.lettering))
}

func (s *stage) animation(figure *sheet.Sheet) *scene.Document {
	d := &scene.Document{Count: s.script.countStops() + s.script.moves*(s.FramesPerMove-1), Plays: s.Plays}
	still := &scene.Group{Children: append(scene.Shapes(s.shapes...), s.texts...)}
	still.Stored = d.Count > 1 && hasPanels(s.Puzzle)
	d.Pages = func(yield func(*scene.Page) bool) {
		moving := new(scene.Group)
		page := figure.Page(&s.Page, still, moving)
		for f := range s.frames {
			moving.Children, page.Duration, page.Stop, page.Caption = f.actors, f.duration, f.caption != "", f.caption
			if !yield(page) {
				return
			}
		}
	}
	var cast []scene.Node
	for i := range s.discs {
		cast = append(cast, s.moveDisc(i+1, shape.Pt(s.pegX(1), s.pegTop)))
	}
	cast = s.caption.appendCast(cast)
	for _, p := range s.panels {
		cast = p.appendCast(cast)
	}
	if s.Range.Still { // the only kind of animation that has marks
		for f := range s.frames {
			cast = append(cast, f.actors...)
		}
	}
	d.Cast = (&scene.Group{Children: cast}).AppendUses(nil, shape.Scaling(1, figure.Bounds.Min.Mul(-1)))
	return d
}

// timing divides the frames of a move, which count from 1. Where there are
// enough, the caption, the stack and the disc each change in frames of their
// own. That is easier to follow, and keeps the changed rectangles small and recurring.
type timing struct {
	// think is the frames that show the stack growing.
	think int
	// pause is the frames, including those, before the disc rises; it then takes steps to land.
	pause, steps int
}

func (s *stage) timing() timing {
	frames := s.FramesPerMove
	third, thinks := (frames+1)/3, len(s.script.solvers) > 0 && !s.script.calls
	switch {
	case frames < 5:
		return timing{steps: frames}
	case thinks && frames >= 8 && s.style.Plate.A > 0:
		// A transparent GIF spends a frame on getting ready to erase the disc, and nothing else may change in that.
		return timing{third - 2, third, frames - third - 1}
	case thinks && frames >= 8:
		return timing{third - 1, third, frames - third - 1}
	case thinks:
		return timing{third, third, frames - third}
	case s.style.Plate.A > 0 && frames >= 8:
		return timing{pause: 2, steps: frames - 2}
	case s.Graph && frames >= 8:
		return timing{pause: 1, steps: frames - 2}
	}
	return timing{pause: 1, steps: frames - 1}
}

// frame is a page of an animation. Its actors last until the next.
type frame struct {
	actors   []scene.Node
	duration time.Duration
	caption  string // which only a stop has
}

func (s *stage) frames(yield func(frame) bool) {
	var actors []scene.Node
	var now moment
	t, tick := s.timing(), s.Pace/time.Duration(s.FramesPerMove)
	for b := range s.script.beats {
		actors = s.caption.appendLine(s.appendDiscs(actors[:0], b), b.number)
		steady := len(actors)
		for n := 1; n < s.FramesPerMove && b.index > 0; n++ {
			from, to := s.seat(b.move.From, b.from), s.seat(b.move.To, b.position.Level(b.move.Disc))
			actors[b.move.Disc-1] = s.moveDisc(b.move.Disc, s.flight(from, to, n-t.pause, t.steps))
			now = b.inMove(n, t.think)
			if actors = s.appendPanels(actors[:steady], &now); !yield(frame{actors, tick, ""}) {
				return
			}
		}
		for at := range s.script.stops(b) {
			actors = s.appendStop(actors[:0], at)
			if !yield(frame{actors, s.hold(at, tick), s.script.describe(at)}) {
				return
			}
		}
	}
}

// hold returns how long a stop is shown.
func (s *stage) hold(at *stop, tick time.Duration) time.Duration {
	switch {
	case at.last:
		return max(lastHold, s.Pace)
	case at.index == 0 && at.change == nil:
		return max(firstHold, s.Pace)
	case s.script.calls:
		return s.Pace
	}
	return tick
}
