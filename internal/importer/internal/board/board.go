// Package board imports board files, which have one tile a line: FOREST<5,3,2>.
package board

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

// Recognizes tells whether a file begins with a tile.
func Recognizes(file *input.File) bool {
	for _, line := range file.Lines() {
		if line[0] != '#' {
			name, _, _ := strings.Cut(line, "<")
			return len(strings.Fields(name)) == 1 && strings.HasSuffix(line, ">") && strings.Contains(line, ",") && !strings.Contains(line, "=")
		}
	}
	return false
}

// Read imports a board.
func Read(file *input.File) (*draft.Map, error) {
	m := &draft.Map{Spelling: hexmap.Triples}
	terrains := map[string]string{}
	var offsets []int // of each hex's line
	var mistakes mistake.List
	var cursor input.Cursor
	for at, line := range file.Lines() {
		if line[0] == '#' {
			m.Remarks = append(m.Remarks, strings.TrimSpace(line[1:]))
			continue
		}
		name, place, err := parse(line)
		if err != nil {
			if mistakes.Add(cursor.Place(at).Errorf("%v", err)); len(mistakes.Mistakes) > mistake.Shown {
				break
			}
			continue
		}
		h, number, err := m.Put(at, place)
		if err != nil {
			return nil, err
		}
		if terrains[name] == "" {
			terrains[name] = terrainFor(m, at, name)
		}
		if number == len(offsets) {
			offsets = append(offsets, 0)
		} else {
			file.At(offsets[number]).Note("the %s at %v is left out, as a later tile has the same place", h.Terrain, place)
		}
		h.Terrain, offsets[number] = terrains[name], at.Offset
	}
	return m, mistakes.Err()
}

func parse(line string) (name string, place hex.Coord, err error) {
	name, numbers, opened := strings.Cut(line, "<")
	numbers, closed := strings.CutSuffix(numbers, ">")
	if name = strings.ToLower(strings.TrimSpace(name)); !opened || !closed || name == "" || strings.Contains(numbers, "<") {
		return "", place, errors.New("a line of a board is one tile, such as FOREST<5,3,2>")
	}
	place, err = hexmap.Notation{}.ParseNumbers(strings.SplitN(numbers, ",", 4)...)
	return name, place, err
}

func terrainFor(m *draft.Map, at input.Spot, name string) string {
	if words.IsTerrain(name) {
		return name
	}
	at.Note("%s is unknown, so it is a new terrain with a colour of its own", input.Quote(name))
	return m.Terrains.Add(draft.Style{Name: name, Color: m.Terrains.SpareColor()}, words.IsTerrain)
}
