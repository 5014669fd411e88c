package importer

import (
	"errors"
	"strings"

	"hexfig/internal/importer/internal/draft"
	"hexfig/internal/importer/internal/input"
	"hexfig/internal/importer/internal/words"
	"hexfig/model/hex"
	"hexfig/model/hexmap"
	"hexfig/model/mistake"
)

// isBoard tells whether a file begins with a tile.
func isBoard(file *input.File) bool {
	for _, line := range file.Lines() {
		if line[0] != '#' {
			name, _, _ := strings.Cut(line, "<")
			return len(strings.Fields(name)) == 1 && strings.HasSuffix(line, ">") &&
				strings.Contains(line, ",") && !strings.Contains(line, "=")
		}
	}
	return false
}

// readBoard imports a board file, which has one tile a line: FOREST<5,3,2>.
func readBoard(m *draft.Map, file *input.File) {
	m.Spelling = hexmap.Triples
	terrains := map[string]string{}
	var offsets []int // of each hex's line
	var mistakes mistake.List
	for at, line := range file.Lines() {
		if line[0] == '#' {
			m.Remarks = append(m.Remarks, strings.TrimSpace(line[1:]))
			continue
		}
		name, place, err := parseTile(line)
		if err != nil {
			if mistakes.Add(at.Errorf("%v", err)); len(mistakes.Mistakes) > mistake.Shown {
				break
			}
			continue
		}
		if terrains[name] == "" {
			draft.CheckKinds(at, len(terrains)+1)
			if terrains[name] = name; !words.IsTerrain(name) {
				at.Note("%q is unknown, so it is a new terrain with a colour of its own", name)
				terrains[name] = m.AddTerrain(draft.Style{Name: name})
			}
		}
		h, number := m.Put(at, place)
		if number == len(offsets) {
			offsets = append(offsets, 0)
		} else {
			earlier := file.At(offsets[number])
			earlier.Note("the %s at %v is left out, as a later tile has the same place", h.Terrain, place)
		}
		h.Terrain, offsets[number] = terrains[name], at.Offset
	}
	if err := mistakes.Err(); err != nil {
		input.Stop(err)
	}
}

func parseTile(line string) (name string, place hex.Coord, err error) {
	name, numbers, opened := strings.Cut(line, "<")
	numbers, closed := strings.CutSuffix(numbers, ">")
	name = strings.ToLower(strings.TrimSpace(name))
	if !opened || !closed || name == "" || strings.Contains(numbers, "<") {
		return "", place, errors.New("a line of a board is one tile, such as FOREST<5,3,2>")
	}
	place, err = hexmap.Notation{}.ParseNumbers(strings.SplitN(numbers, ",", 4)...)
	return name, place, err
}
