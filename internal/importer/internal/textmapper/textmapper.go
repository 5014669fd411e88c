// Package textmapper imports the maps of Text Mapper, and of its Obsidian plug-in.
package textmapper

import (
	"html"
	"maps"
	"net/url"
	"slices"
	"strings"
	"unicode"

	"hexfig/internal/files"
	"hexfig/internal/importer/internal/draft"
	"hexfig/internal/importer/internal/input"
	"hexfig/model/hex"
	"hexfig/model/hexmap"
)

// Read imports one level of a map: the given one, or else the first.
func Read(file *input.File, level *int) (*draft.Map, error) {
	r := &reader{fills: map[string]attributes{}, strokes: map[string]attributes{}, comments: map[input.Spot][]string{}, Map: &draft.Map{
		Notation: hexmap.Notation{Layout: hex.Layout{Orientation: hex.Flat, Shift: hex.Even}, Coordinates: hexmap.Offset},
		Spelling: hexmap.Packed,
		Theme:    "atlas",
		Legend:   true,
	}}
	if err := r.readFile(file, 0); err != nil {
		return nil, err
	}
	if len(r.hexLines) == 0 {
		return nil, noHexes(file)
	}
	if !r.numbersChosen {
		r.Numbers = r.Spelling
	}
	if r.isTraveller {
		r.Theme, r.Legend = "dark", false
		r.Terrains.Restyle(draft.Style{Name: "land", Color: "#1c2333", Icon: "none"}) // space
	}
	if err := r.keepLevel(file, level); err != nil {
		return nil, err
	}
	if err := r.addHexes(); err != nil {
		return nil, err
	}
	return r.Map, r.addPaths()
}

func noHexes(file *input.File) error {
	return file.Errorf("found no hexes; hexfig imports board files, HexJSON, Tiled maps, and Text Mapper's lines such as: 0101 forest")
}

// keepLevel drops the lines of all other levels.
func (r *reader) keepLevel(file *input.File, asked *int) error {
	firsts := map[int]input.Spot{}
	for _, line := range slices.Backward(r.hexLines) {
		firsts[line.z] = line.at
	}
	levels := slices.Sorted(maps.Keys(firsts))
	level := levels[0]
	if asked != nil {
		if level = *asked; !slices.Contains(levels, level) {
			return file.Errorf("the map has no level %d; it has %v", level, levels[:min(len(levels), 100)])
		}
	}
	for _, other := range levels {
		if other != level {
			firsts[other].Note("level %d is left out; import it with --level %[1]d", other)
		}
	}
	r.hexLines = slices.DeleteFunc(r.hexLines, func(line hexLine) bool { return line.z != level })
	r.pathLines = slices.DeleteFunc(r.pathLines, func(line pathLine) bool {
		z := line.points[0].z
		if _, isLevel := firsts[z]; !isLevel || slices.ContainsFunc(line.points, func(p point) bool { return p.z != z }) {
			line.at.Note("this path is left out, as it does not keep to one level of the map")
			return true
		}
		return z != level
	})
	return nil
}

func (r *reader) addHexes() error {
	types := newTypes(r)
	var stacks []stack
	for _, line := range r.hexLines {
		at := r.FromOffset(line.x, line.y)
		h, number, err := r.Put(line.at, at)
		if err != nil {
			return err
		}
		if number == len(stacks) {
			stacks = append(stacks, stack{})
		} else {
			line.at.Note("%s is given again; this line is painted over the earlier one", r.AppendNumber(nil, at, r.Spelling))
		}
		if comments := r.comments[line.at]; comments != nil {
			d := h.Details()
			d.Comments = append(d.Comments, comments...)
		}
		for name := range strings.FieldsSeq(r.readLabels(h, line)) {
			types.paint(h, &stacks[number], line.at, name)
		}
		if r.linkBytes > files.MaxSize {
			return draft.TooLong(line.at.File)
		}
		if err := draft.CheckKinds(line.at, len(types.kinds)); err != nil {
			return err
		}
	}
	for i, h := range r.Hexes() {
		types.settle(h, stacks[i])
	}
	for _, d := range r.drawings {
		if !d.isUsed {
			d.at.Note("the custom drawing of %s is left out; icons can add one", input.Quote(d.name))
		}
	}
	return nil
}

// readLabels gives a hex its label and link, and returns the rest of its line.
func (r *reader) readLabels(h *draft.Hex, line hexLine) (types string) {
	if !strings.ContainsAny(line.rest, `"“`) {
		return line.rest
	}
	var labels []string
	for _, match := range patterns().label.FindAllStringSubmatch(line.rest, -1) {
		tag, text := match[1], html.UnescapeString(match[2])
		switch {
		case strings.TrimSpace(text) == "":
		case tag == "" || tag == "name":
			if labels = append(labels, text); tag == "name" {
				labels[0], labels[len(labels)-1] = text, labels[0]
			}
		default:
			line.at.Note("%s=%s is left out", tag, input.Quote(text))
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
			line.at.Note("the label %s is left out, as a hex has only one", input.Quote(further))
		}
	}
	return withoutLabels(line.rest)
}

func withoutLabels(text string) string {
	if !strings.ContainsAny(text, `"“`) {
		return text
	}
	return patterns().label.ReplaceAllString(text, " ")
}

func (r *reader) setLabel(d *draft.Detail, at input.Spot, label string) {
	link := ""
	if r.url != "" {
		escaped := strings.ReplaceAll(url.QueryEscape(label), "+", "%20")
		if link = strings.Replace(r.url, "%s", escaped, 1); link == r.url {
			link += escaped
		}
	} else if page, shown, ok := strings.Cut(label, "|"); ok { // Obsidian's
		link, label = strings.ReplaceAll(strings.TrimSpace(page), " ", "%20"), shown
	}
	if !isSafe(link) {
		at.Note("the link %s is left out, as it is no web address or relative path", input.Quote(link))
		link = ""
	}
	r.linkBytes += len(link)
	d.Label, d.Link = draft.Lettering(at, label), link
}

func isSafe(link string) bool {
	target, err := url.Parse(link)
	return err == nil && slices.Contains([]string{"", "http", "https", "mailto"}, target.Scheme) &&
		!strings.HasPrefix(link, "//") && !strings.ContainsFunc(link, func(r rune) bool { return !unicode.IsPrint(r) })
}

// cliffSide returns the side that cliff0 to cliff5 stand for.
func (r *reader) cliffSide(name string) (side int, ok bool) {
	digit, isCliff := strings.CutPrefix(name, "cliff")
	if !isCliff || len(digit) != 1 || digit < "0" || digit > "5" {
		return 0, false
	}
	return int(r.clockwise()[digit[0]-'0']), true
}

// clockwise returns the directions from north-west on.
func (r *reader) clockwise() (directions [6]hex.Direction) {
	names := r.Orientation.SideNames()
	start, turn := hex.Direction(slices.Index(names[:], "NW")), 1
	if r.Orientation == hex.Flat { // swapping x and y mirrors the order
		turn = -1
	}
	for i := range directions {
		directions[i] = start.Turn(turn * i)
	}
	return directions
}
