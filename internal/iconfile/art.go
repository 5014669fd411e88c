package iconfile

import (
	"cmp"
	"fmt"
	"image"
	"image/color"

	"hexfig/internal/memo"
	"hexfig/internal/shape"
)

// Art is one drawing, which is made once for each set of colours that it is asked for in.
type Art struct {
	draw func(Colors) *shape.Symbol
	// size is that of a file's image or viewBox, and zero for other art.
	size  shape.Point
	image *image.NRGBA
	// Derived holds the symbols, and what others have made of the art.
	Derived memo.Store
}

// Fixed returns art that takes no colours but its ink.
func Fixed(symbol *shape.Symbol) *Art {
	a := &Art{draw: func(Colors) *shape.Symbol { return symbol }}
	if symbol != nil && symbol.Image != nil {
		a.image, a.size = symbol.Image, shape.FromPixel(symbol.Image.Rect.Size())
	}
	return a
}

// FromSVG returns the art of a valid SVG file. With colours that hide all of it, its symbol is empty.
func FromSVG(read func() []byte) *Art {
	return &Art{draw: func(c Colors) *shape.Symbol {
		symbol, _ := SVG(read(), c.variables())
		return cmp.Or(symbol, new(shape.Symbol))
	}}
}

// Usable is false for nil and for the zero Art.
func (a *Art) Usable() bool { return a != nil && a.draw != nil }

// Symbol returns the drawing, within a square of [Side]. It takes its ink from where it is placed.
func (a *Art) Symbol(c Colors) *shape.Symbol {
	return memo.Get(&a.Derived, c, func() *shape.Symbol { return a.draw(c) })
}

// Image returns the art's pixels, or nil if it is made of shapes.
func (a *Art) Image() *image.NRGBA { return a.image }

// Size returns that of the file's image or viewBox. Other art is a square of [Side].
func (a *Art) Size() shape.Point { return cmp.Or(a.size, shape.Pt(Side, Side)) }

// Box returns the part of the symbol's square that the file's image or viewBox takes.
func (a *Art) Box() shape.Box { return fitted(a.Size()) }

func fitted(size shape.Point) shape.Box {
	box := shape.Box{Max: size}
	return box.Transform(fit(box))
}

// Part returns the art in a rectangle of an image, or in all of it if that is empty. Pixels of the key
// colour become clear, unless that is zero. The result shows and stores nothing of the rest.
func (a *Art) Part(rect image.Rectangle, key color.NRGBA) *Art {
	if a.image == nil || (rect.Empty() || rect == a.image.Rect) && key.A == 0 {
		return a
	}
	type part struct {
		rect image.Rectangle
		key  color.NRGBA
	}
	return memo.Get(&a.Derived, part{rect, key}, func() *Art {
		pixels := a.image.SubImage(cmp.Or(rect, a.image.Rect)).(*image.NRGBA)
		lossy := a.Symbol(Colors{}).Lossy
		if key.A > 0 {
			pixels = cleared(pixels, key, lossy)
		}
		symbol := imageSymbol(pixels)
		symbol.Lossy = lossy
		return Fixed(symbol)
	})
}

// The limits of images, in pixels.
const (
	WidestIcon, WidestTile = 2048, 16_384
	maxImage               = 50_000_000 // a phone's photograph
	maxLibrary             = 3 * maxImage
)

// Library reads each file once, and limits their pixels in all. The zero Library is empty.
type Library struct {
	entries map[string]libraryEntry
	pixels  int
}

type libraryEntry struct {
	art *Art
	err error
}

// Read returns the art of a file, which it knows by its path. An image may have widest pixels on a side,
// and is measured before it is decoded.
func (l *Library) Read(path string, data []byte, widest int) (*Art, error) {
	e, known := l.entries[path]
	if known && (e.err != nil || e.art.image == nil || max(e.art.size.X, e.art.size.Y) <= float64(widest)) {
		return e.art, e.err
	}
	if format := formatOf(data); format == nil {
		e.art, e.err = readSVG(data)
	} else if err := l.admit(format, data, widest); err != nil {
		return nil, err
	} else {
		e.art, e.err = format.read(data)
	}
	if l.entries == nil {
		l.entries = map[string]libraryEntry{}
	}
	l.entries[path] = e
	return e.art, e.err
}

// admit counts an image's pixels, unless they are too many.
func (l *Library) admit(f *format, data []byte, widest int) error {
	size, err := f.measure(data)
	const tooLarge = "it is %d by %d pixels, and the limit is %d %s; scale it down"
	switch {
	case err != nil:
		return err
	case max(size.X, size.Y) > widest:
		return fmt.Errorf(tooLarge, size.X, size.Y, widest, "on a side")
	case size.X*size.Y > maxImage:
		return fmt.Errorf(tooLarge, size.X, size.Y, maxImage/1_000_000, "million in all")
	case l.pixels+size.X*size.Y > maxLibrary:
		return fmt.Errorf("with it, the pictures have more pixels than the limit of %d million; scale some down",
			maxLibrary/1_000_000)
	}
	l.pixels += size.X * size.Y
	return nil
}

func readSVG(data []byte) (*Art, error) {
	if err := refuseOtherFormats(data); err != nil {
		return nil, err
	}
	black := color.NRGBA{A: 0xff}
	r := reader{colors: Colors{black, black, black}.variables()}
	if err := r.read(data); err != nil {
		return nil, err
	}
	art := FromSVG(func() []byte { return data })
	art.size = r.view.Size()
	return art, nil
}
