package png

import (
	"bytes"
	"image"
	"iter"

	"hexfig/render/internal/film"
	"hexfig/render/internal/scene"
)

// EncodeFrames yields each frame of an animation as a file of its own. They are
// put together from strips, and most strips are the same as in an earlier frame.
func EncodeFrames(d *scene.Document) iter.Seq[[]byte] {
	return func(yield func([]byte) bool) {
		reel := film.New(d)
		form := formOf(reel.Still)
		size := reel.Backdrop.Rect.Size()
		const stripsWanted, fewestRows = 12, 8 // a strip is about as tall as a disc
		rows := max(fewestRows, size.Y/stripsWanted)
		strips := func(yield func(film.Step) bool) {
			for step := range reel.Steps() {
				for y := 0; y < size.Y; y += rows {
					if !yield(film.Step{Rect: image.Rect(0, y, size.X, min(y+rows, size.Y)), After: step.After}) {
						return
					}
				}
			}
		}
		var frame piece
		for strip := range film.Encode(strips, stepPacker(reel, form)) {
			if frame = frame.then(strip.piece); strip.rect.Max.Y < size.Y {
				continue
			}
			var out bytes.Buffer // writing to it can't fail
			f := newFile(&out, size, form)
			f.describe(reel.Still)
			f.chunk("IDAT", zlibHeader, frame.data, frame.sum.trailer())
			f.end()
			if !yield(out.Bytes()) {
				return
			}
			frame = piece{data: frame.data[:0]}
		}
	}
}
