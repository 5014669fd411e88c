package source

import (
	"hexfig/model/hex"
	"hexfig/model/internal/decl"
	"hexfig/model/mistake"
)

// stagger follows the indentation of a picture. Indentation does not move hexes,
// so it is a mistake if it shows other neighbours than the map will have.
type stagger struct {
	row, indent int // the number and the indentation of the latest row
	rows        int
	// against is, for each shift, the first row that is indented the wrong way for it.
	against [2]mistake.Place
}

func (s *stagger) add(indent int, place mistake.Place) {
	if s.rows++; s.rows > 1 {
		s.row++
	}
	if s.rows > 1 && indent != s.indent {
		contradicted := hex.Odd
		if oddRow := s.row&1 == 1; oddRow == (indent > s.indent) {
			contradicted = hex.Even
		}
		if s.against[contradicted].File == nil {
			s.against[contradicted] = place
		}
	}
	s.indent = indent
}

func (s *stagger) suits(layout hex.Layout) bool {
	if layout.Orientation == hex.Flat {
		return s.against == [2]mistake.Place{}
	}
	return s.against[layout.Shift].File == nil
}

// check accepts a picture that suits any of the layouts, since a flag, an output or an including
// file may lay it out otherwise than it was drawn. A mistake is worded for the first layout.
func (s *stagger) check(n decl.Node, layouts ...hex.Layout) {
	for _, layout := range layouts {
		if s.suits(layout) {
			return
		}
	}
	names := [...]string{hex.Odd: "odd", hex.Even: "even"}
	shift := layouts[0].Shift
	other := hex.Odd + hex.Even - shift
	switch place := s.against[shift]; {
	case layouts[0].Orientation == hex.Flat:
		if place.File == nil {
			place = s.against[other]
		}
		n.FailAt(place, "these rows are staggered by their indentation, "+
			"but with \"orientation: flat\" it is the columns that shift; "+
			"line the rows up, each with one character for every column")
	case s.against[other].File == nil:
		n.FailAt(place, "the indentation shows the %s rows further right (the first is row %d), but shift is %s; "+
			"set \"shift: %[1]s\", or indent the other rows", names[other], s.row-s.rows+1, names[shift])
	default:
		n.FailAt(place, "this indentation fits neither \"shift: odd\" nor \"shift: even\"; "+
			"spaces place no hex, so indent just every other row, and write - for each missing hex")
	}
}
