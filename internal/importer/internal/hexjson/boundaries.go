package hexjson

import (
	"cmp"
	"slices"

	"hexfig/internal/importer/internal/draft"
	"hexfig/internal/importer/internal/input"
	"hexfig/internal/importer/internal/tree"
	"hexfig/internal/importer/internal/words"
	"hexfig/model/hex"
)

// edge is one side of a hex, from one corner to the next.
type edge [2]draft.Corner

func point(c draft.Corner) hex.Corner { return c.Hex.Corner(c.Index) }

// readBoundaries makes a kind of line of each type of boundary, or else of each boundary, to be restyled in one place.
func (r *reader) readBoundaries(boundaries *tree.Node) error {
	type look struct{ name, color string }
	kinds := map[look]string{}
	for n := range boundaries.All() {
		edges, err := r.readEdges(n)
		if err != nil {
			return err
		}
		if len(edges) == 0 {
			n.Note("the boundary %s is left out, as it has no edges", input.Quote(n.Name))
			continue
		}
		l := look{cmp.Or(n.String("type"), n.Name, "boundary"), cmp.Or(draft.Color(n.Spot, n.String("stroke", "colour", "color")), "black")}
		if kinds[l] == "" {
			kinds[l] = r.Lines.Add(draft.Style{Name: l.name, Color: l.color, Width: "5"}, words.IsLine)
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
				p.Note("the boundary property %s is left out", input.Quote(p.Name))
			}
		}
	}
	return nil
}

func (r *reader) readEdges(boundary *tree.Node) (edges []edge, err error) {
	// The corners in clockwise order, from where edge 1 begins.
	clockwise := [...]string{"N", "NE", "SE", "S", "SW", "NW"}
	if r.Orientation == hex.Flat {
		clockwise = [...]string{"NW", "NE", "E", "SE", "SW", "W"}
	}
	names := r.Orientation.CornerNames()
	for n := range boundary.Get("edges").All() {
		at, err := r.locate(n)
		if err != nil {
			return nil, err
		}
		e, err := n.Whole("e")
		if err != nil {
			return nil, err
		}
		if e = max(e, -e); e < 1 || e > 6 {
			return nil, n.Get("e").Errorf("an edge is from 1 to 6, or from -1 to -6")
		}
		edges = append(edges, edge{
			{Hex: at, Index: slices.Index(names[:], clockwise[e-1])},
			{Hex: at, Index: slices.Index(names[:], clockwise[e%6])},
		})
	}
	return edges, nil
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
