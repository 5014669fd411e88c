package board

import (
	"fmt"
	"slices"
	"strings"

	"hexfig/model/hex"
	"hexfig/model/hexmap"
	"hexfig/model/mistake"
	"hexfig/model/theme"
)

// roster is the ids of a map's hexes. It has those outside the crop too, whose rows are no strays.
type roster struct {
	paints []*hexmap.Paint
	// The rest is made when a table needs it.
	ids   []string
	hexes [][]hex.Coord // by id
	// spellings finds ids as they are written, in any letter case, and without leading zeros.
	// Each has the numbers of the first two that are spelt so, plus one. The looser are made when needed.
	spellings [3]map[string][2]int
	// warned keeps a file that is painted again, or in several steps, from being reported again.
	warned map[mistake.Mistake]bool
}

// spell returns an id in one of the ways that a roster compares them.
func spell(id string, looseness int) string {
	if looseness > 0 {
		id = theme.Fold(id)
	}
	for looseness > 1 && len(id) > 1 && id[0] == '0' {
		id = id[1:]
	}
	return id
}

// enrol adds the ids of some layers to those under them, before any is painted, so that a table finds them all.
func (p *builder) enrol(layers []hexmap.Layer) {
	if p.ids = new(roster); p.under != nil && p.under.ids != nil {
		p.ids = p.under.ids
	}
	paints := slices.Clip(p.ids.paints)
	for i := range layers {
		for j := range layers[i].Paints {
			if paint := &layers[i].Paints[j]; paint.ID != nil {
				paints = append(paints, paint)
			}
		}
	}
	if len(paints) > len(p.ids.paints) {
		p.ids = &roster{paints: paints}
	}
}

// list finds the hexes of each id. Of two ids for one hex, the later counts.
func (r *roster) list() {
	areas := make([]hex.Area, len(r.paints))
	for i, paint := range r.paints {
		areas[i] = paint.Area
	}
	area := hex.Union(areas...)
	idOf := make([]string, area.Len())
	for _, paint := range r.paints {
		for _, h := range paint.Area.All() {
			i, _ := area.Index(h)
			idOf[i] = *paint.ID
		}
	}
	r.spellings[0], r.warned = make(map[string][2]int, len(r.paints)), map[mistake.Mistake]bool{}
	for i, h := range area.All() {
		if idOf[i] != "" {
			r.add(idOf[i], h)
		}
	}
}

func (r *roster) add(id string, h hex.Coord) {
	number := r.spellings[0][id][0]
	if number == 0 {
		r.ids, r.hexes = append(r.ids, id), append(r.hexes, nil)
		number = len(r.ids)
		r.spellings[0][id] = [2]int{number}
	}
	r.hexes[number-1] = append(r.hexes[number-1], h)
}

// find returns the number of the id that a cell means, or -1. other is that of one which it could as well mean, or -1.
func (r *roster) find(cell string) (number, other int) {
	for looseness := range r.spellings {
		if r.spellings[looseness] == nil {
			r.spellings[looseness] = r.spelt(looseness)
		}
		if found, ok := r.spellings[looseness][spell(cell, looseness)]; ok {
			return found[0] - 1, found[1] - 1
		}
	}
	return -1, -1
}

func (r *roster) spelt(looseness int) map[string][2]int {
	numbers := make(map[string][2]int, len(r.ids))
	for i, id := range slices.Backward(r.ids) {
		id = spell(id, looseness)
		numbers[id] = [2]int{i + 1, numbers[id][0]}
	}
	return numbers
}

// join returns the hexes of each row of a table, and reports what is amiss.
func (r *roster) join(t *hexmap.Table, p *builder) [][]hex.Coord {
	if r.warned == nil {
		r.list()
	}
	joined, rowOf := make([][]hex.Coord, t.Len()), make([]int, len(r.ids)) // one more than the row
	var strays []int
	for row, failures := 0, 0; row < t.Len() && failures <= mistake.Shown; row++ {
		var err error
		switch number, other := r.find(t.IDs[row]); {
		case number < 0:
			strays = append(strays, row)
		case other >= 0:
			err = fmt.Errorf("%.60q could be the id %.60q or %.60q; write it exactly as one of them",
				t.IDs[row], r.ids[number], r.ids[other])
		case rowOf[number] > 0:
			err = twoRows(fmt.Sprintf("the id %.60q", r.ids[number]), t, rowOf[number]-1, row)
		default:
			joined[row], rowOf[number] = r.hexes[number], row+1
		}
		if err != nil {
			p.mistakes.Add(placeOfRow(t, row).Errorf("%v", err))
			failures++
		}
	}
	r.reportStrays(t, strays, rowOf, p)
	return joined
}

func twoRows(what string, t *hexmap.Table, first, second int) error {
	if line := placeOfRow(t, first).Line; t.Places != nil && line > 0 {
		return fmt.Errorf("%s has two rows, on lines %d and %d; keep one", what, line, t.Places[second].Line)
	}
	return fmt.Errorf("%s has two rows, numbers %d and %d; keep one", what, first+1, second+1)
}

// reportStrays tells of the rows that match no hex, each with the nearest id that has no row.
func (r *roster) reportStrays(t *hexmap.Table, strays, rowOf []int, p *builder) {
	const examples = 5
	if len(strays) == 0 {
		return
	}
	if len(r.ids) == 0 {
		p.mistakes.Add(t.Place.Errorf("no hex of the map has an id for these rows to match; " +
			"import the layout again, give each hex an id, or name the hexes with at"))
		return
	}
	var free, named []string
	for number, id := range r.ids {
		if rowOf[number] == 0 {
			free = append(free, id)
		}
	}
	for _, row := range strays[:min(len(strays), examples)] {
		name := fmt.Sprintf("%.60q", t.IDs[row])
		if near, ok := mistake.Nearest(fmt.Sprintf("%.60s", t.IDs[row]), free); ok {
			name += fmt.Sprintf(" (nearest id with no row: %q)", near)
		}
		named = append(named, name)
	}
	if len(strays) > examples {
		named = append(named, "…")
	}
	place, list := placeOfRow(t, strays[0]), strings.Join(named, ", ")
	warning := place.Errorf("%d rows match no hex, and are left out: %s", len(strays), list)
	if len(strays) == 1 {
		warning = place.Errorf("1 row matches no hex, and is left out: %s", list)
	}
	if len(strays) == t.Len() {
		p.mistakes.Add(place.Errorf("no row matches a hex: the rows have %s, while the hexes have ids like %.60q; "+
			"name the column that has those", list, r.ids[0]))
	} else if !r.warned[*warning] {
		r.warned[*warning], p.Warnings = true, append(p.Warnings, warning)
	}
}
