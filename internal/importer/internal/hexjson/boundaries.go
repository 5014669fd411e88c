package hexjson

import (
	"cmp"
	"slices"

	"hexfig/internal/importer/internal/draft"
	"hexfig/internal/importer/internal/tree"
	"hexfig/model/hex"
)

// edge is one side of a hex, from one corner to the next.
type edge [2]draft.Corner

func point(c draft.Corner) hex.Corner { return c.Hex.Corner(c.Index) }

// readBoundaries turns boundaries into paths. Those of one type share a kind of line, to be restyled in one place.
func (r *reader) readBoundaries(boundaries *tree.Node) {
	type look struct{ name, color string }
	kinds := map[look]string{}
	for n := range boundaries.All() {
		var edges []edge
		for e := range n.Get("edges").All() {
			edges = append(edges, r.readEdge(e))
		}
		if len(edges) == 0 {
			n.Note("the boundary %q is left out, as it has no edges", n.Name)
			continue
		}
		color := draft.Color(n.Spot, n.String("stroke", "colour", "color"))
		l := look{cmp.Or(n.String("type"), n.Name, "boundary"), cmp.Or(color, "black")}
		if kinds[l] == "" {
			kinds[l] = r.Lines.Add(draft.Style{Name: l.name, Color: l.color, Width: "5"})
		}
		first := len(r.Paths)
		for _, corners := range chain(edges) {
			r.Paths = append(r.Paths, draft.Path{Kind: kinds[l], Along: corners})
		}
		if n.Name != "" && n.Name != l.name {
			r.Paths[first].Comments = []string{n.Name}
		}
		for p := range n.All() {
			if !slices.Contains([]string{"edges", "type", "stroke", "colour", "color"}, p.Name) {
				p.Note("the boundary property %q is left out", p.Name)
			}
		}
	}
}

// readEdge reads an edge, whose number counts clockwise from NE on a pointy hex, and from N on a flat one.
func (r *reader) readEdge(n *tree.Node) edge {
	at, e := r.locate(n), n.Whole("e")
	if e = max(e, -e); e < 1 || e > 6 {
		cmp.Or(n.Get("e"), n).Refuse("an edge is from 1 to 6, or from -1 to -6")
	}
	from, to := (e+5)%6, e%6
	if r.Orientation == hex.Flat { // a flat hex is a mirrored pointy one, so its corners count the other way
		from, to = 5-from, 5-to
	}
	return edge{{Hex: at, Index: from}, {Hex: at, Index: to}}
}

// chain joins edges, in any order and either direction, into unbroken lines with each edge once.
func chain(edges []edge) (lines [][]draft.Corner) {
	onward := map[hex.Corner][]draft.Corner{}
	leadsTo := func(to hex.Corner) func(draft.Corner) bool {
		return func(c draft.Corner) bool { return point(c) == to }
	}
	for _, e := range edges {
		if from, to := point(e[0]), point(e[1]); !slices.ContainsFunc(onward[from], leadsTo(to)) {
			onward[from], onward[to] = append(onward[from], e[1]), append(onward[to], e[0])
		}
	}
	walk := func(start draft.Corner) []draft.Corner {
		line := []draft.Corner{start}
		for at := point(start); len(onward[at]) > 0; at = point(line[len(line)-1]) {
			next := onward[at][0]
			onward[at], onward[point(next)] = onward[at][1:], slices.DeleteFunc(onward[point(next)], leadsTo(at))
			line = append(line, next)
		}
		return line
	}
	// Lines with loose ends go first. What is left then is rings.
	for _, parity := range [...]int{1, 0} {
		for _, e := range edges {
			for _, start := range e {
				if ways := len(onward[point(start)]); ways > 0 && ways%2 == parity {
					lines = append(lines, walk(start))
				}
			}
		}
	}
	return lines
}
