// Package textmapper imports the maps of Text Mapper, and of its Obsidian plug-in.
package textmapper

import (
	"cmp"
	"html"
	"maps"
	"net/url"
	"slices"
	"strings"

	"hexfig/internal/importer/internal/draft"
	"hexfig/internal/importer/internal/input"
	"hexfig/internal/link"
	"hexfig/model/hex"
	"hexfig/model/hexmap"
)

const noHexes = "found no hexes; hexfig imports board files, HexJSON, Tiled maps, " +
	"and Text Mapper's lines such as: 0101 forest"

type reader struct {
	*draft.Map
	hexLines, pathLines []entry
	// fills and strokes are the attributes of types on hexes and on paths. drawings holds those not yet used as icons.
	fills, strokes, drawings map[string]definition
	kinds                    map[string]*kind
	// claims counts the types in use that mean each terrain.
	claims map[string]int
	isRead map[*input.File]bool
	url    string
	// linkBytes and unread are counted for the limits: the length of all links, and the unrecognized lines.
	linkBytes, unread int
	isTraveller       bool
}

// Read imports one level of a map: the given one, or else the first.
func Read(m *draft.Map, file *input.File, level *int) {
	m.Orientation, m.Shift, m.Coordinates, m.Spelling = hex.Flat, hex.Even, hexmap.Offset, hexmap.Packed
	m.Theme, m.Legend = "atlas", true
	r := &reader{
		Map: m, isRead: map[*input.File]bool{}, kinds: map[string]*kind{}, claims: map[string]int{},
		fills: map[string]definition{}, strokes: map[string]definition{}, drawings: map[string]definition{},
	}
	r.readFile(file, 0)
	if len(r.hexLines) == 0 {
		file.Refuse(noHexes)
	}
	m.Numbers = cmp.Or(m.Numbers, m.Spelling)
	if r.isTraveller {
		m.Theme, m.Legend = "dark", false
		m.Terrains.Restyle(draft.Style{Name: "land", Color: "#1c2333", Icon: "none"}) // space
	}
	r.keepLevel(file, level)
	r.addHexes()
	r.addPaths()
}

// keepLevel drops the lines of all other levels.
func (r *reader) keepLevel(file *input.File, asked *int) {
	firsts := map[int]input.Position{}
	for _, line := range slices.Backward(r.hexLines) {
		firsts[line.points[0].z] = line.at
	}
	levels := slices.Sorted(maps.Keys(firsts))
	level := levels[0]
	if asked != nil {
		if level = *asked; !slices.Contains(levels, level) {
			file.Refuse("the map has no level %d; it has %v", level, levels[:min(len(levels), 100)])
		}
	}
	for _, other := range levels {
		if other != level {
			firsts[other].Note("level %d is left out; import it with --level %[1]d", other)
		}
	}
	isElsewhere := func(line entry) bool {
		z := line.points[0].z
		_, isLevel := firsts[z]
		if !isLevel || slices.ContainsFunc(line.points, func(p point) bool { return p.z != z }) {
			line.at.Note("this path is left out, as it does not keep to one level of the map")
			return true
		}
		return z != level
	}
	r.hexLines, r.pathLines = slices.DeleteFunc(r.hexLines, isElsewhere), slices.DeleteFunc(r.pathLines, isElsewhere)
}

func (r *reader) addHexes() {
	var stacks []stack
	for _, line := range r.hexLines {
		h, number := r.Put(line.at, r.FromOffset(line.points[0].x, line.points[0].y))
		if number == len(stacks) {
			stacks = append(stacks, stack{})
		} else {
			line.at.Note("%s is given again; this line is painted over the earlier one", r.Spell(h.At))
		}
		if line.comments != nil {
			h.Details().Comments = append(h.Details().Comments, line.comments...)
		}
		for name := range strings.FieldsSeq(r.readLabels(h, line)) {
			r.paint(h, &stacks[number], line.at, name)
		}
		draft.CheckSize(line.at.File, r.linkBytes)
		draft.CheckKinds(line.at, len(r.kinds))
	}
	for i, s := range stacks {
		r.settle(&r.Hexes[i], s)
	}
	for _, name := range slices.Sorted(maps.Keys(r.drawings)) {
		r.drawings[name].at.Note("the custom drawing of %q is left out; icons can add one", name)
	}
}

// readLabels gives a hex its label and link, and returns the rest of its line.
func (r *reader) readLabels(h *draft.Hex, line entry) (types string) {
	if !strings.ContainsAny(line.rest, `"“`) {
		return line.rest
	}
	var labels []string
	for _, match := range patterns().label.FindAllStringSubmatch(line.rest, -1) {
		tag, text := match[1], html.UnescapeString(match[2])
		switch {
		case strings.TrimSpace(text) == "":
		case tag == "" || tag == "name":
			if labels = append(labels, text); tag == "name" { // a name wins over any other label
				labels[0], labels[len(labels)-1] = text, labels[0]
			}
		default:
			line.at.Note("%s=%q is left out", tag, text)
		}
		if match[3]+match[4] != "" {
			line.at.Note("a label's own size or position is left out, as hexfig fits labels itself")
		}
	}
	if len(labels) > 0 {
		d := h.Details()
		if d.Label != "" {
			labels = append(labels, d.Label)
		}
		r.setLabel(d, line.at, labels[0])
		for _, further := range labels[1:] {
			line.at.Note("the label %q is left out, as a hex has only one", further)
		}
	}
	return patterns().label.ReplaceAllString(line.rest, " ")
}

func (r *reader) setLabel(d *draft.Detail, at input.Position, label string) {
	target := ""
	if r.url != "" {
		escaped := strings.ReplaceAll(url.QueryEscape(label), "+", "%20")
		if target = strings.Replace(r.url, "%s", escaped, 1); target == r.url {
			target += escaped
		}
	} else if page, shown, ok := strings.Cut(label, "|"); ok { // Obsidian's
		target, label = strings.ReplaceAll(strings.TrimSpace(page), " ", "%20"), shown
	}
	if _, err := link.URL(target); err != nil {
		at.Note("the link %q is left out, as it is no web address or relative path", target)
		target = ""
	}
	r.linkBytes += len(target)
	d.Label, d.Link = draft.Lettering(at, label), target
}

// clockwise returns the directions from north-west on.
func (r *reader) clockwise() [6]hex.Direction {
	if r.Orientation == hex.Flat { // a flat hex is a mirrored pointy one, so its sides count the other way
		return [6]hex.Direction{5, 4, 3, 2, 1, 0}
	}
	return [6]hex.Direction{5, 0, 1, 2, 3, 4}
}
