package draft

import (
	"bytes"
	"fmt"
	"image"
	"path/filepath"
	"strconv"
	"strings"

	"hexfig/internal/files"
	"hexfig/internal/importer/internal/input"
	"hexfig/model/hex"
	"hexfig/model/hexmap"
	"hexfig/model/mistake"
)

// YAML returns the map as a source that ends with the notes.
func (m *Map) YAML(from *input.File, notes []*mistake.Mistake) []byte {
	if len(m.Hexes) == 0 {
		from.Refuse("the map has no hexes")
	}
	w := &writer{Map: m}
	w.comments("", "Imported from "+filepath.Base(from.Name)+".")
	w.comments("", m.Remarks...)
	box := m.bounds()
	w.settings(box)
	w.styles("icons:", m.Icons.list)
	w.styles("terrains:", m.Terrains.list)
	w.styles("lines:", m.Lines.list)
	hasRows := w.rows(box)
	for i := 0; i < len(m.Hexes) && w.Len() <= files.MaxSize; i++ {
		w.listHex(&m.Hexes[i], hasRows)
	}
	w.paths()
	w.regions()
	for _, note := range notes {
		at := note.Place
		w.section("\n# Not carried over as it was:")
		w.comments("", fmt.Sprintf("  %s:%d:%d: %s", filepath.Base(at.File.Name), at.Line, at.Column, note.Message))
	}
	CheckSize(from, w.Len())
	return w.Bytes()
}

// CheckSize refuses the import if its YAML, of at least the given size, would be too large for hexfig to read.
func CheckSize(from *input.File, size int) {
	const format = "as YAML the map would be larger than the limit of %d MiB for a source; split it into several maps"
	if size > files.MaxSize {
		from.Refuse(format, files.MaxSize>>20)
	}
}

type writer struct {
	*Map
	bytes.Buffer
	heading string // of the section being written
}

// section writes a heading before the first of its entries, so that an empty section has none.
func (w *writer) section(heading string) {
	if w.heading != heading {
		w.heading = heading
		w.line(heading)
	}
}

func (w *writer) line(parts ...string) {
	for _, part := range parts {
		w.WriteString(part)
	}
	w.WriteByte('\n')
}

func (w *writer) comments(indent string, texts ...string) {
	for _, text := range texts {
		w.line(indent, strings.TrimSpace("# "+oneLine(text)))
	}
}

func (w *writer) settings(box image.Rectangle) {
	var s mapping
	s.text("title", w.Title)
	s.text("description", w.Description)
	s.text("theme", w.Theme)
	s.raw("width", strconv.Itoa(w.width(box)))
	if w.Orientation == hex.Flat {
		s.raw("orientation", "flat")
	}
	if w.Coordinates == hexmap.Offset {
		s.raw("coordinates", "offset")
		s.raw("shift", [...]string{"odd", "even"}[w.Shift])
	}
	if w.Numbers != hexmap.NoNumbers {
		s.raw("numbers", string(w.AppendNumber(nil, w.FromOffset(1, 1), w.Numbers)))
	}
	if w.hasLegend() {
		s.raw("legend", "true")
	}
	w.line(strings.Join(append(s, w.Settings...), "\n"))
	if w.Shade != "" {
		w.line("shade: {colors: viridis, title: ", scalar(w.Shade), "}")
	}
}

func (w *writer) styles(heading string, styles []Style) {
	for _, style := range styles {
		var m mapping
		m.text("color", style.Color)
		m.text("name", style.Caption)
		m.text("art", style.Art)
		m.text("icon", style.Icon)
		m.raw("width", style.Width)
		m.raw("dash", list(style.Dash))
		if style.Water {
			m.raw("water", "true")
		}
		style.describeArt(&m)
		value := m.String()
		if len(m) == 1 && style.Color+style.Art != "" {
			value = scalar(style.Color + style.Art)
		}
		w.section(heading)
		w.line("  ", scalar(style.Name), ": ", value)
	}
}

// spell writes a hex as a key or a value on its own.
func (m *Map) spell(h hex.Coord) string {
	if m.Spelling == hexmap.Triples {
		return h.String()
	}
	return string(m.AppendNumber(nil, h, m.Spelling))
}

// spellAll writes hexes as the items of a flow list, where a comma would split them.
func (m *Map) spellAll(hexes []hex.Coord) (items []string) {
	for _, h := range hexes {
		item := m.spell(h)
		if strings.Contains(item, ",") {
			first, second := m.Pair(h)
			item = fmt.Sprintf("[%d, %d]", first, second)
		}
		items = append(items, item)
	}
	return items
}

// listHex writes a hex's entry under hexes. If the map has rows, they give the terrain, and the entry only the rest.
func (w *writer) listHex(h *Hex, hasRows bool) {
	if h.Detail == nil {
		if !hasRows {
			w.section("hexes:")
			w.line("  ", w.spell(h.At), ": ", scalar(h.ground()))
		}
		return
	}
	details := w.details(h.Detail)
	if details == nil && hasRows {
		for _, text := range h.Comments {
			w.comments("", w.spell(h.At)+": "+text) // unindented, or it might join the rows
		}
		return
	}
	var terrain mapping
	if !hasRows {
		terrain.text("terrain", h.Terrain)
	}
	value := append(terrain, details...).String()
	if details == nil {
		value = scalar(h.ground())
	}
	w.section("hexes:")
	w.comments("  ", h.Comments...)
	w.line("  ", w.spell(h.At), ": ", value)
}

func (w *writer) details(d *Detail) (m mapping) {
	m.text("id", d.ID)
	m.text("color", d.Color)
	var icons []string
	for _, name := range d.Icons {
		icons = append(icons, scalar(name))
	}
	if len(icons) == 1 {
		m.raw("icon", icons[0])
	} else {
		m.raw("icon", list(icons))
	}
	m.raw("tiles", tileList(d.Tiles))
	m.text("label", d.Label)
	m.text("link", d.Link)
	m.raw("value", d.Value)
	var edges mapping
	for side, name := range w.Orientation.SideNames() {
		edges.text(name, d.Edges[side])
	}
	m.raw("edges", edges.String())
	return m
}

func (w *writer) paths() {
	for _, path := range w.Paths {
		var corners []string
		for _, c := range path.Along {
			corners = append(corners, strconv.Quote(w.spell(c.Hex)+"."+w.Orientation.CornerNames()[c.Direction]))
		}
		var m mapping
		m.text("kind", path.Kind)
		m.text("label", path.Label)
		m.raw("along", list(corners))
		m.raw("through", list(w.spellAll(path.Through)))
		w.section("paths:")
		w.comments("  ", path.Comments...)
		w.line("  - ", m.String())
	}
}

func (w *writer) regions() {
	for _, region := range w.Regions {
		w.section("regions:")
		area := list(w.spellAll(region.Hexes))
		if isCode(region.Name) {
			w.comments("  ", region.Name)
			w.line("  - area: ", area)
		} else {
			w.line("  - name: ", scalar(region.Name))
			w.line("    area: ", area)
		}
	}
}
