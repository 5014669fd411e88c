package film

import (
	"encoding/binary"
	"image"
	"iter"

	"hexfig/internal/shape"
	"hexfig/render/internal/raster"
	"hexfig/render/internal/scene"
)

// Looks is the actors of one frame, bottom first.
type Looks []*look

// look is an actor as it is for a while. It never changes.
type look struct {
	// number is its own among those of a film.
	number uint32
	pile   *pile // nil if the actor is in none
	cels   []raster.Cel
	// rect holds all the cels, and each of runs holds runLength of them. Cels that
	// follow one another mostly lie side by side, so a small rectangle meets few runs.
	rect image.Rectangle
	runs []image.Rectangle
	// squares is for the cels that lie far apart, as marks do.
	squares squareSet
}

const runLength = 32

func (l *look) add(cel raster.Cel) {
	l.squares.add(cel.Rect)
	if len(l.cels)%runLength == 0 {
		l.runs = append(l.runs, cel.Rect)
	}
	last := &l.runs[len(l.runs)-1]
	l.cels, l.rect, *last = append(l.cels, cel), l.rect.Union(cel.Rect), last.Union(cel.Rect)
}

// LookOf returns a copy on the page as a frame's one actor, and its rectangle.
func (f *Film) LookOf(use scene.Use) (Looks, image.Rectangle) {
	l := new(look)
	l.add(f.stage.Cel(scene.Part{Use: use}, shape.Box{}, shape.Box{}))
	return Looks{l}, l.rect
}

// Rects returns a rectangle round each actor.
func (looks Looks) Rects() (rects []image.Rectangle) {
	for _, l := range looks {
		rects = append(rects, l.rect)
	}
	return rects
}

// appendWithin appends the actors that may touch a rectangle.
func (looks Looks) appendWithin(some Looks, rect image.Rectangle) Looks {
	squares := squareSetOf(rect)
	for _, l := range looks {
		if l.rect.Overlaps(rect) && l.squares.meets(squares) {
			some = append(some, l)
		}
	}
	return some
}

// touching yields the cels that may touch a rectangle, bottom first.
func (looks Looks) touching(rect image.Rectangle) iter.Seq[*raster.Cel] {
	return func(yield func(*raster.Cel) bool) {
		for _, l := range looks {
			for run := 0; run < len(l.runs) && l.rect.Overlaps(rect); run++ {
				if !l.runs[run].Overlaps(rect) {
					continue
				}
				for i := run * runLength; i < min((run+1)*runLength, len(l.cels)); i++ {
					if cel := &l.cels[i]; cel.Rect.Overlaps(rect) && !yield(cel) {
						return
					}
				}
			}
		}
	}
}

func (looks Looks) paint(c *raster.Canvas[raster.Pixel]) {
	for cel := range looks.touching(c.Rect) {
		cel.Paint(c)
	}
}

// piles yields the actors of each pile together, and with a nil pile those between.
func (looks Looks) piles() iter.Seq2[*pile, Looks] {
	return func(yield func(*pile, Looks) bool) {
		for first, end := 0, 1; end <= len(looks); end++ {
			if end == len(looks) || looks[end].pile != looks[first].pile {
				if !yield(looks[first].pile, looks[first:end]) {
					return
				}
				first = end
			}
		}
	}
}

// appendKey adds bytes that are equal for two lists only if their pixels in a rectangle are.
func (looks Looks) appendKey(key []byte, rect image.Rectangle) []byte {
	const end, piled, settled = 0, 1, 2 // each follows a 0, with which no cel's identity begins
	numbers := func(all ...uint32) {
		for _, n := range all {
			key = binary.LittleEndian.AppendUint32(key, n)
		}
	}
	for pile, some := range looks.piles() {
		if pile != nil {
			numbers(0, piled)
			for ; len(some) > unsettled; some = some[1:] {
				if some[0].rect.Overlaps(rect) {
					numbers(0, settled, some[0].number)
				}
			}
		}
		for cel := range some.touching(rect) {
			identity := cel.Identity()
			numbers(identity[:]...)
		}
		if pile != nil {
			numbers(0, piled)
		}
	}
	numbers(0, end)
	return key
}
