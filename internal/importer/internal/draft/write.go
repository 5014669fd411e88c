package draft

import (
	"bytes"
	"fmt"
	"path/filepath"
	"strconv"
	"strings"

	"hexfig/internal/files"
	"hexfig/internal/importer/internal/input"
	"hexfig/model/hex"
	"hexfig/model/hexmap"
	"hexfig/model/mistake"
)

// Finish returns the map as YAML, and the notes that it ends with.
func (m *Map) Finish(from *input.File) ([]byte, []*mistake.Mistake, error) {
	if len(m.hexes) == 0 {
		return nil, nil, from.Errorf("the map has no hexes")
	}
	w := &writer{Map: m}
	w.comment("Imported from " + filepath.Base(from.Name) + ".")
	for _, remark := range m.Remarks {
		w.comment(remark)
	}
	picture := m.picture()
	w.settings()
	w.styles("icons", m.Icons.list)
	w.styles("terrains", m.Terrains.list)
	w.styles("lines", m.Lines.list)
	if picture != nil {
		w.rows(picture)
	}
	w.listHexes(picture != nil)
	w.paths()
	w.regions()
	notes := from.Session.Notes()
	w.notes(notes)
	if w.full() {
		return nil, nil, TooLong(from)
	}
	return w.Bytes(), notes, nil
}

// TooLong is the refusal of a map whose YAML hexfig would not read.
func TooLong(from *input.File) error {
	return from.Errorf("as YAML the map would be larger than the limit of %d MiB for a source; split it into several maps", files.MaxSize>>20)
}

type writer struct {
	*Map
	bytes.Buffer
}

func (w *writer) full() bool { return w.Len() > files.MaxSize }

func (w *writer) line(parts ...string) {
	for _, part := range parts {
		w.WriteString(part)
	}
	w.WriteByte('\n')
}

func (w *writer) comment(text string) { w.line(strings.TrimSpace("# " + oneLine(text))) }

// commentsAbove writes the comments of an entry.
func (w *writer) commentsAbove(comments []string) {
	for _, text := range comments {
		w.WriteString("  ")
		w.comment(text)
	}
}

func (w *writer) settings() {
	var s mapping
	s.text("title", w.Title)
	s.text("description", w.Description)
	s.text("theme", w.Theme)
	width := w.width()
	s.raw("width", strconv.Itoa(width))
	if w.Orientation == hex.Flat {
		s.raw("orientation", "flat")
	}
	if w.Coordinates == hexmap.Offset {
		s.raw("coordinates", "offset")
	}
	if w.Coordinates == hexmap.Offset || w.Shift == hex.Even {
		s.raw("shift", [...]string{"odd", "even"}[w.Shift])
	}
	if w.Numbers != hexmap.NoNumbers {
		s.raw("numbers", string(w.AppendNumber(nil, w.FromOffset(1, 1), w.Numbers)))
	}
	if w.hasLegend() {
		s.raw("legend", "true")
	}
	for _, setting := range append(s, w.Settings...) {
		w.line(setting)
	}
}

// Shade asks for hexes to be coloured by their values.
func (m *Map) Shade(title string) {
	m.Settings = append(m.Settings, "shade: {colors: viridis, title: "+scalar(title)+"}")
}

func (w *writer) styles(key string, styles []Style) {
	if len(styles) > 0 {
		w.line(key, ":")
	}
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
		value := m.String()
		if len(m) == 1 && style.Color+style.Art != "" {
			value = scalar(style.Color + style.Art)
		}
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

// listHexes writes what the picture, if there is one, has not said.
func (w *writer) listHexes(pictured bool) {
	begun := false
	for _, h := range w.Hexes() {
		if w.full() {
			return
		}
		value := w.entry(h, pictured)
		if value == "" {
			for i := 0; h.Detail != nil && i < len(h.Comments); i++ {
				w.comment(w.spell(h.At) + ": " + h.Comments[i]) // unindented, or it might join the rows
			}
			continue
		}
		if !begun {
			begun = true
			w.line("hexes:")
		}
		if h.Detail != nil {
			if w.commentsAbove(h.Comments); h.Remark != "" {
				value += "  # " + strings.TrimSpace(oneLine(h.Remark))
			}
		}
		w.line("  ", w.spell(h.At), ": ", value)
	}
}

func (w *writer) entry(h *Hex, pictured bool) string {
	var m, edges mapping
	if !pictured {
		m.text("terrain", h.Terrain)
	}
	onlyTerrain := len(m)
	if d := h.Detail; d != nil {
		m.text("color", d.Color)
		if len(d.Icons) == 1 {
			m.text("icon", d.Icons[0])
		} else {
			var names []string
			for _, name := range d.Icons {
				names = append(names, scalar(name))
			}
			m.raw("icon", list(names))
		}
		m.text("label", d.Label)
		m.text("link", d.Link)
		m.raw("value", d.Value)
		for side, name := range w.Orientation.SideNames() {
			edges.text(name, d.Edges[side])
		}
		m.raw("edges", edges.String())
	}
	if !pictured && len(m) == onlyTerrain {
		return scalar(h.ground())
	}
	return m.String()
}

func (w *writer) paths() {
	if len(w.Paths) > 0 {
		w.line("paths:")
	}
	for _, path := range w.Paths {
		var m mapping
		m.text("kind", path.Kind)
		m.text("label", path.Label)
		var corners []string
		for _, c := range path.Along {
			corners = append(corners, strconv.Quote(w.spell(c.Hex)+"."+w.Orientation.CornerNames()[c.Index]))
		}
		if corners != nil {
			m.raw("along", wrapped(corners))
		} else {
			m.raw("through", wrapped(w.spellAll(bends(path.Through))))
		}
		w.commentsAbove(path.Comments)
		w.line("  - ", m.String())
	}
}

// bends returns the ends of a path and the hexes where it turns. Between those there is only one shortest way.
func bends(path []hex.Coord) (kept []hex.Coord) {
	for i, h := range path {
		if i == 0 || i == len(path)-1 || path[i-1].A()+path[i+1].A() != 2*h.A() || path[i-1].B()+path[i+1].B() != 2*h.B() {
			kept = append(kept, h)
		}
	}
	return kept
}

func (w *writer) regions() {
	if len(w.Regions) > 0 {
		w.line("regions:")
	}
	for _, region := range w.Regions {
		w.line("  - name: ", scalar(region.Name))
		if region.Color != "" {
			w.line("    color: ", scalar(region.Color))
		}
		w.line("    area: ", wrapped(w.spellAll(region.Hexes)))
	}
}

func (w *writer) notes(notes []*mistake.Mistake) {
	if len(notes) > 0 {
		w.line("\n# Not carried over as it was:")
	}
	for _, note := range notes {
		w.comment(fmt.Sprintf("  %s:%d:%d: %s", filepath.Base(note.Place.File.Name), note.Place.Line, note.Place.Column, note.Message))
	}
}
