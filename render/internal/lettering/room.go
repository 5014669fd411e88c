package lettering

import "hexfig/internal/shape"

// Room tells what is taken and what is free.
type Room struct {
	// hard is what must not be covered.
	hard *index
	// bare leaves out the labels that found their own places.
	bare bool
}

// WithoutLabels returns the room as it is to something that labels must give way to.
func (r Room) WithoutLabels() Room { return Room{r.hard, true} }

// Covered reports whether a label, or something that counts as one, overlaps a box.
func (r Room) Covered(box shape.Box) bool {
	for o := range r.hard.overlapping(box) {
		if o.lettered && r.sees(o) {
			return true
		}
	}
	return false
}

// Free reports whether a box is clear of labels and of all that is forbidden.
func (r Room) Free(box shape.Box) bool {
	for o := range r.hard.overlapping(box) {
		if r.sees(o) {
			return false
		}
	}
	return true
}

func (r Room) sees(o *obstacle) bool { return !r.bare || o.setting == nil }

// Claims is the room that is taken on a field at one time, in far less memory.
type Claims struct {
	em                  float64
	lettered, forbidden []shape.Box
	settings            []*Setting
}

// Claims returns the room that is taken by now.
func (f *Field) Claims() Claims {
	c := Claims{em: f.em, settings: make([]*Setting, 0, len(f.seats))}
	for _, o := range f.claims {
		if o.counts() && o.lettered {
			c.lettered = append(c.lettered, o.box)
		} else if o.counts() {
			c.forbidden = append(c.forbidden, o.box)
		}
	}
	for _, s := range f.seats {
		if s.isHeld() {
			c.settings = append(c.settings, s.setting)
		}
	}
	return c
}

// Room returns the room as it was.
func (c Claims) Room() Room {
	hard := newHardIndex(c.em)
	claim := func(boxes []shape.Box, lettered bool) {
		for _, box := range boxes {
			hard.add(&obstacle{box: box, lettered: lettered})
		}
	}
	claim(c.lettered, true)
	for _, s := range c.settings {
		claim(s.Boxes, true)
	}
	claim(c.forbidden, false)
	return Room{hard: hard}
}
