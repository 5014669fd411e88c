package mapkey

import (
	"math"
	"slices"
	"strings"

	"hexfig/internal/shape"
	"hexfig/render/internal/maplayout"
	"hexfig/render/internal/sheet"
	"hexfig/render/internal/text"
)

// index lists the layout's entries in as many even columns as a width has room for.
func (f furnisher) index(width float64) (index sheet.Block) {
	const gutter, keyGap, notedColumn = 1.8, 0.6, 15 // ems of its own lettering
	size := float64(smallPrint * f.Em)
	entries := make([]indexEntry, len(f.Entries))
	var indent, least float64
	noted := slices.ContainsFunc(f.Entries, func(e maplayout.Entry) bool { return e.Note != "" })
	for i, e := range f.Entries {
		style := f.Regular
		if noted {
			style, least = f.Bold, notedColumn
		}
		entries[i] = indexEntry{
			key: f.Figures(e.Key, f.Bold), label: f.Set(e.Label, style, e.LabelPlace),
			note: f.Set(e.Note, f.Regular, e.NotePlace),
		}
		if len(e.Others) > 0 {
			entries[i].others = f.Set("Also "+strings.Join(e.Others, "; "), f.Italic, e.LabelPlace)
		}
		indent = max(indent, entries[i].key.Width+keyGap)
		least = max(least, min(entries[i].label.Line().Width+0.01, notedColumn))
	}
	columns := max(1, min(len(entries), int((width/size+gutter)/(indent+least+gutter))))
	measure := max(least, (width/size+gutter)/float64(columns)-gutter-indent)
	if noted {
		measure = min(measure, 2.2*notedColumn) // longer lines are hard to follow
	} else {
		measure = min(measure, 1.5*least) // a few short names stay together
	}
	blocks, total := make([]sheet.Block, len(entries)), 0.0
	for i, e := range entries {
		blocks[i] = f.setEntry(e, size, indent, measure)
		total += blocks[i].Size().Y
	}
	var corner shape.Point
	done, column := 0.0, 1
	for _, b := range blocks {
		if corner.Y > 0 && column < columns && done+float64(b.Size().Y/2) > total*float64(column)/float64(columns) {
			// A word that is wider than its column pushes the next one along.
			next := max(corner.X+float64((indent+measure)*size), index.Box.Max.X)
			corner, column = shape.Pt(next+float64(gutter*size), 0), column+1
		}
		index.Put(b, corner)
		corner.Y, done = corner.Y+b.Size().Y, done+b.Size().Y
	}
	return index
}

type indexEntry struct {
	key                 text.Line
	label, note, others text.Paragraph
}

// setEntry returns an entry with the space under it, in a box of whole pixels so that baselines line up.
// indent and measure are ems: where its words begin, and how wide they may be.
func (f furnisher) setEntry(e indexEntry, size, indent, measure float64) (b sheet.Block) {
	lettering := f.Lettering(size, 0)
	lettering.Pitch = math.Round(1.22 * size)
	b.Write(lettering, shape.Point{}, e.key)
	at, air := shape.Pt(indent*size, 0), 0.2
	for _, words := range [...]text.Paragraph{e.label, e.note, e.others} {
		lines := words.Fill(measure)
		b.Write(lettering, at, lines...)
		at.Y += float64(lettering.Pitch * float64(len(lines)))
	}
	if !e.note.Empty() {
		air = 0.5
	}
	top := -math.Ceil(0.9 * size)
	bottom := top + max(at.Y, lettering.Pitch) + math.Round(air*size)
	b.Box = shape.Box{Min: shape.Pt(0, top), Max: shape.Pt(b.Box.Max.X, bottom)}
	return b
}
