package board

import (
	"errors"
	"slices"

	"hexfig/model/hex"
	"hexfig/model/hexmap"
	"hexfig/model/mistake"
	"hexfig/model/theme"
)

// Move is how a mark differs from the picture before. A new line has no From, and a mark that is removed no To.
// An end that is hidden stands for nothing but the place where the way goes into the fog or comes out of it.
type Move struct {
	From, To Mark
	// Way is the hexes of a new path that leads from the one to the other in plain view, if there is one.
	Way []hex.Coord
}

func marksOf(layers []hexmap.Layer) (marks []*hexmap.Mark) {
	for _, layer := range layers {
		for i := range layer.Marks {
			marks = append(marks, &layer.Marks[i])
		}
	}
	return marks
}

func isFleeting(m *hexmap.Mark) bool { return m.Fleeting }

// changeMarks returns some marks with those of a step added. One with a known ID keeps its place in the order.
func (t *teller) changeMarks(marks, changes []*hexmap.Mark) []*hexmap.Mark {
	if len(changes) == 0 {
		return marks
	}
	marks = slices.Clone(marks)
	known := numberByID(marks)
	for _, change := range changes {
		id := theme.Fold(change.ID)
		i, isKnown := known[id]
		if !isKnown {
			if change.Remove || change.Keys != nil && checkMerged(change) != nil {
				t.mistakes.Add(unknownID(change, marks))
				continue
			}
			if i, marks = len(marks), append(marks, nil); change.ID != "" {
				known[id] = i
			}
		}
		if marks[i] = merged(marks[i], change); change.Remove {
			marks[i] = nil
			delete(known, id)
		} else if err := checkMerged(marks[i]); err != nil && change.Keys != nil {
			t.mistakes.Add(change.Place.Errorf("%v", err))
		}
	}
	return slices.DeleteFunc(marks, func(m *hexmap.Mark) bool { return m == nil })
}

func numberByID(marks []*hexmap.Mark) map[string]int {
	numbers := map[string]int{}
	for i, m := range marks {
		if m.ID != "" {
			numbers[theme.Fold(m.ID)] = i
		}
	}
	return numbers
}

func unknownID(change *hexmap.Mark, marks []*hexmap.Mark) *mistake.Mistake {
	var ids []string
	for _, m := range marks {
		if m != nil && m.ID != "" {
			ids = append(ids, m.ID)
		}
	}
	advice := "if that mark is a secret, move this under the step's secrets"
	if meant, near := mistake.Nearest(change.ID, ids); near {
		advice = "did you mean " + meant + "?"
	} else if !change.Remove {
		advice = "as a new mark, " + checkMerged(change).Error() + ". But " + advice
	}
	return change.Place.Errorf("no mark has the id %.40q at this step; %s", change.ID, advice)
}

// merged returns what a change makes of a mark, which may be nil.
func merged(old, change *hexmap.Mark) *hexmap.Mark {
	if old == nil || change.Keys == nil {
		return change
	}
	m := *old
	m.Place, m.Keys = change.Place, nil
	for _, key := range change.Keys {
		switch key {
		case "line":
			m.Line = change.Line
		case "at":
			m.At, m.Line = change.At, nil
		case "heads":
			m.Heads = change.Heads
		case "curve":
			m.Curve = change.Curve
		case "kind":
			m.Kind = change.Kind
		case "width":
			m.Width = change.Width
		case "dash":
			m.Dash = change.Dash
		case "text":
			m.Text = change.Text
		case "icon":
			m.Icon = change.Icon
		case "piece":
			m.Piece = change.Piece
		case "facing":
			m.Facing = change.Facing
		case "size":
			m.Size = change.Size
		case "nudge":
			m.Nudge = change.Nudge
		case "turn":
			m.Turn = change.Turn
		case "color":
			m.Color = change.Color
		}
	}
	return &m
}

// checkMerged holds a mark that a step has named by its ID to the rules of any other.
func checkMerged(m *hexmap.Mark) error {
	isLine := len(m.Line) > 0
	switch {
	case m.Keys != nil && isLine == slices.Contains(m.Keys, "at"):
		return errors.New("it needs either at or line")
	case isLine && (m.Icon != "" || m.Piece != hexmap.NoPiece):
		return errors.New("a line has no icon or piece")
	case !isLine && m.Text == "" && m.Icon == "" && m.Piece == hexmap.NoPiece:
		return errors.New("it needs text, an icon or a piece")
	case m.Facing != nil && m.Piece == hexmap.NoPiece:
		return errors.New("facing is for a piece; to turn an icon or a text, use turn")
	}
	return nil
}

// moves compares the marks of a board with those of the picture before. courses is the paths that are new.
func (p *builder) moves(b *Board, before, after []*hexmap.Mark, courses []Track) (moves []Move) {
	for len(before) > 0 && len(after) > 0 && before[0] == after[0] { // as most are
		before, after = before[1:], after[1:]
	}
	unchanged, known := make(map[*hexmap.Mark]bool, len(before)), numberByID(before)
	for _, m := range before {
		unchanged[m] = true
	}
	ways := map[[2]hex.Coord][]hex.Coord{} // by their ends
	for _, course := range courses {
		if way := course.Hexes; way != nil && !slices.ContainsFunc(way, b.Hidden) {
			ways[[2]hex.Coord{way[0], way[len(way)-1]}] = way
		}
	}
	for _, to := range after {
		i, isKnown := known[theme.Fold(to.ID)]
		switch delete(known, theme.Fold(to.ID)); {
		case unchanged[to]:
		case len(to.Line) > 0:
			if !isKnown || !slices.Equal(before[i].Line, to.Line) {
				moves = append(moves, Move{To: p.mark(to)})
			}
		case isKnown && len(before[i].Line) == 0:
			if from, to, shows := b.seenPart(before[i], to); shows {
				moves = append(moves, Move{p.mark(from), p.mark(to), ways[[2]hex.Coord{from.At.Hex, to.At.Hex}]})
			}
		}
	}
	for _, from := range before {
		if _, gone := known[theme.Fold(from.ID)]; gone && from.Piece != hexmap.NoPiece && b.Shows(from.At.Hexes()...) {
			moves = append(moves, Move{From: p.mark(from)})
		}
	}
	return moves
}

// seenPart cuts a move's hidden ends back to the hexes next to those in which it shows, so that its
// speed tells nothing of how far it goes. Such an end takes the look of the other.
func (b *Board) seenPart(from, to *hexmap.Mark) (_, _ *hexmap.Mark, shows bool) {
	way := slices.Collect(from.At.Hex.Line(to.At.Hex))
	isSeen := func(h hex.Coord) bool { return b.Area.Contains(h) && !b.Hidden(h) }
	fromShows, toShows := b.Shows(from.At.Hexes()...), b.Shows(to.At.Hexes()...)
	if !fromShows && !toShows && !slices.ContainsFunc(way, isSeen) {
		return nil, nil, false
	}
	standIn := func(look *hexmap.Mark, way []hex.Coord) *hexmap.Mark {
		m, first := *look, slices.IndexFunc(way, isSeen)
		if first < 0 {
			first = len(way) - 1
		}
		m.At = hexmap.Point{Hex: way[max(0, first-1)]}
		return &m
	}
	if !fromShows {
		from = standIn(to, way)
	}
	if slices.Reverse(way); !toShows {
		to = standIn(from, way)
	}
	return from, to, true
}
