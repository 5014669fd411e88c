// Package mapdraw turns a resolved map into a scene.
package mapdraw

import (
	"image"

	"hexfig/internal/board"
	"hexfig/internal/shape"
	"hexfig/model/mistake"
	"hexfig/render/internal/scene"
	"hexfig/render/internal/text"
	"hexfig/render/internal/track"
)

// drawing is a map on its way to being a scene.
type drawing struct {
	*board.Board
	scene   *scene.Scene
	lattice scene.Lattice
	// unit is a hex's width in pixels; most sizes are fractions of it.
	unit     float64
	setter   text.Setter
	family   text.Family
	mistakes mistake.List
	warn     func(*mistake.Mistake)
}

// Draw lays out a board. fits is asked about the sheet before any long work
// starts and again at its final size, and warn is told of what had to be left out.
func Draw(b *board.Board, fits func(*scene.Scene) error, warn func(*mistake.Mistake)) (*scene.Scene, error) {
	d := &drawing{Board: b, unit: float64(b.Width.Pixels), family: text.FamilyOf(b.Theme.Lettering.Serif), warn: warn}
	d.setter.Fonts = b.Fonts
	d.scene = &scene.Scene{Scale: b.Scale, DPI: b.DPI, Background: b.Theme.Background, Title: b.Title, Description: b.Description}
	d.layOut()
	if err := fits(d.scene); err != nil {
		return nil, err
	}
	for _, warning := range b.Warnings {
		warn(warning)
	}
	lettered := d.drawMap()
	furnished := d.drawFurniture(d.frame().Union(lettered))
	d.drawLinks()
	// An unusable font is the cause of the characters that are missing.
	if err := d.setter.Err(); err != nil {
		return nil, err
	}
	if err := d.mistakes.Err(); err != nil {
		return nil, err
	}
	// Lettering may use most of the margin before the sheet has to grow.
	d.extend(around(lettered, d.Margin/4).Union(around(furnished, d.Margin)))
	if err := fits(d.scene); err != nil {
		return nil, err
	}
	return d.scene, nil
}

// LatticeOf returns where the hexes lie on a scene that came from [Draw].
func LatticeOf(s *scene.Scene) scene.Lattice {
	for _, item := range s.Items {
		if tiling, ok := item.(*scene.Tiling); ok {
			return tiling.Lattice
		}
	}
	return scene.Lattice{}
}

// drawMap draws all but the furniture, bottom first, and returns the box of its labels.
func (d *drawing) drawMap() shape.Box {
	ground := d.drawGround()
	drawTerrain := d.reserveTerrain(ground)
	d.drawRegionTints()
	d.drawGrid()
	d.drawRegionBorders()
	paths := d.drawPaths()
	icons := d.drawIcons(ground)
	return d.drawLettering(ground, paths, icons, drawTerrain)
}

// layOut sizes the sheet for the hexes and paths, and places them on it.
func (d *drawing) layOut() {
	box := d.Area.Bounds(d.Width.Pixels)
	box = image.Rectangle{d.Orientation.Apply(box.Min), d.Orientation.Apply(box.Max)}
	sheet := box.Union(track.Extent(d.Board).Pixels()).Inset(-d.Margin)
	bias := scene.Grid(d.Theme.Grid).Bias()
	d.scene.Size = sheet.Size()
	d.lattice = scene.Lattice{Width: d.Width.Pixels, Orientation: d.Orientation, Origin: shape.Pt(bias, bias).Sub(shape.FromPixel(sheet.Min))}
}

// frame returns the box of the hexes and paths, until the sheet is extended.
func (d *drawing) frame() shape.Box {
	return shape.Box{Max: shape.FromPixel(d.scene.Size)}.Grow(-float64(d.Margin))
}

// around returns the pixels of a box with a margin, or none for an empty box.
func around(box shape.Box, margin int) image.Rectangle {
	if box == (shape.Box{}) {
		return image.Rectangle{}
	}
	return box.Pixels().Inset(-margin)
}

// extend makes the sheet take in some more pixels. It moves what has been drawn
// by whole pixels, which changes nothing about how that looks.
func (d *drawing) extend(more image.Rectangle) {
	sheet := image.Rectangle{Max: d.scene.Size}.Union(more)
	d.scene.Size = sheet.Size()
	if sheet.Min != (image.Point{}) {
		d.scene.Move(shape.FromPixel(sheet.Min.Mul(-1)))
	}
}

// paragraph shapes the user's text, or notes why it can't and returns none.
func (d *drawing) paragraph(written string, style text.Style, place mistake.Place) text.Paragraph {
	p, err := d.setter.Paragraph(written, style)
	if err != nil {
		d.mistakes.Add(place.Errorf("%v", err))
	}
	return p
}

// addUses puts symbols on top, but no empty items.
func (d *drawing) addUses(layers ...scene.Uses) {
	for _, uses := range layers {
		if len(uses) > 0 {
			d.scene.Add(uses)
		}
	}
}
