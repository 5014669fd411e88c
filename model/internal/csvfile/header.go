package csvfile

import (
	"fmt"
	"iter"
	"slices"
	"strings"
	"unicode/utf8"

	"hexfig/model/mistake"
)

// fold returns what all spellings of a heading have in common. NumPy puts "# " before the first.
func fold(heading string) string {
	return strings.ToLower(strings.Join(strings.Fields(strings.TrimPrefix(heading, "# ")), " "))
}

// headers yields the first rows, split in each way that they may be.
func (f *File) headers() iter.Seq2[dialect, []Cell] {
	return func(yield func(dialect, []Cell) bool) {
		tried := 0
		for line := 1; line <= len(f.starts) && tried <= MaxPreamble; line++ {
			if rest := strings.TrimLeft(f.from(line), ",;\t| "); rest == "" || rest[0] == '\n' {
				continue
			}
			tried++
			for _, separator := range ",;\t|" {
				d := dialect{line, separator}
				if row, _ := f.rows(d).next(nil); !yield(d, row) {
					return
				}
			}
		}
	}
}

// Grid returns the table whose header is the first row that has all the named columns. If no row has, it
// returns the likeliest header with no rows under it, and [Grid.Column] tells what is amiss.
func (f *File) Grid(names []string) (*Grid, *mistake.Mistake) {
	likeliest, most := &Grid{File: f}, 0
	for d, row := range f.headers() {
		headings := map[string]bool{}
		for _, cell := range row {
			headings[fold(cell.Text)] = true
		}
		found := 0
		for _, name := range names {
			if headings[fold(name)] {
				found++
			}
		}
		if found == len(names) {
			p, known := f.grids[d]
			if !known {
				p.grid, p.err = f.grid(d)
				f.grids[d] = p
			}
			return p.grid, p.err
		}
		// With none of the names to go by, a header is wider than the title above it.
		if score := found*MaxRowSize + width(row); score > most {
			likeliest.header, most = row, score
		}
	}
	if most == 0 && strings.Contains(f.file.Text, `"`) {
		return nil, mistake.Place{File: f.file}.Errorf("no row can be read; see whether a quote is never closed")
	} else if most == 0 {
		return nil, mistake.Place{File: f.file}.Errorf("the table is empty; it needs a header and some rows")
	}
	return likeliest, nil
}

func width(row []Cell) (filled int) {
	for _, cell := range row {
		if hasText(cell) {
			filled++
		}
	}
	return filled
}

// Column returns the number of the column that has some heading, in any letter case.
func (g *Grid) Column(name string) (int, error) {
	var exact, loose []int
	for i, cell := range g.header {
		if cell.Text == name {
			exact = append(exact, i)
		} else if fold(cell.Text) == fold(name) {
			loose = append(loose, i)
		}
	}
	if exact == nil {
		exact = loose
	}
	switch len(exact) {
	case 0:
		return 0, g.noColumn(name)
	case 1:
		return exact[0], nil
	}
	return 0, fmt.Errorf("two columns are called %.60q, at %s and %s; rename one",
		name, g.Place(g.header[exact[0]]), g.Place(g.header[exact[1]]))
}

func (g *Grid) noColumn(name string) error {
	const listed = 40
	var headings, quoted []string
	for _, cell := range slices.DeleteFunc(slices.Clone(g.header), func(c Cell) bool { return !hasText(c) }) {
		if !utf8.ValidString(cell.Text) && len(name) != utf8.RuneCountInString(name) {
			return fmt.Errorf("there is no column %.60q; at %s, %s", name, g.Place(cell), notUTF8)
		}
		if headings = append(headings, cell.Text); len(quoted) < listed {
			quoted = append(quoted, fmt.Sprintf("%.60q", cell.Text))
		}
	}
	if len(headings) > listed {
		quoted = append(quoted, "…")
	}
	advice := "its"
	if meant, near := mistake.Nearest(fmt.Sprintf("%.100s", name), headings); near {
		advice = fmt.Sprintf("did you mean %q? Its", meant)
	}
	return fmt.Errorf("%s has no column %.60q; %s columns, on line %d, are %s",
		g.file.Name, name, advice, g.header[0].line, strings.Join(quoted, ", "))
}
