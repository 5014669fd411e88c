package report

import (
	"fmt"

	"hexfig/model/mistake"
)

// leftovers returns a warning for each of the first few images that no source makes, and one for the rest.
func (r Report) leftovers() (all []message) {
	const most = 20
	for _, paths := range r.Leftovers[:min(len(r.Leftovers), most)] {
		place := mistake.Place{File: &mistake.File{Name: paths[0]}}
		m := place.Errorf("%s is left over: hexfig made it, but no source does now; remove it", paths[0])
		if len(paths) > 1 {
			m = place.Errorf("%s and %s are left over: hexfig made them, but no source does now; remove them",
				paths[0], Count(len(paths)-1, "more frame", "more frames"))
		}
		all = append(all, message{aWarning, m})
	}
	if rest := len(r.Leftovers) - most; rest > 0 {
		text := fmt.Sprintf("%s left over; --json lists them all", Count(rest, "more image is", "more images are"))
		all = append(all, message{aWarning, &mistake.Mistake{Message: text}})
	}
	return all
}
