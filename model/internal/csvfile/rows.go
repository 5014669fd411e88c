package csvfile

import (
	"encoding/csv"
	"errors"
	"io"
	"regexp"
	"slices"
	"strings"

	"hexfig/model/mistake"
)

// rowReader reads rows from some line of a file on.
type rowReader struct {
	*File
	dialect
	records *csv.Reader
	// limit keeps a row from taking more than its share of the text.
	limit io.LimitedReader
	// padding finds the spaces after a quoted cell. It is nil until a row has some.
	padding *regexp.Regexp
}

// readAhead is how much encoding/csv may read beyond a row.
const readAhead = 4096

func (f *File) rows(d dialect) *rowReader {
	r := &rowReader{File: f, dialect: d, limit: io.LimitedReader{R: strings.NewReader(f.from(d.line))}}
	r.records = d.reader(&r.limit)
	return r
}

func (d dialect) reader(text io.Reader) *csv.Reader {
	r := csv.NewReader(text)
	// Trimming would take the tab of an empty cell for a space.
	r.Comma, r.FieldsPerRecord, r.ReuseRecord, r.TrimLeadingSpace = d.separator, -1, true, d.separator != '\t'
	return r
}

// next appends the cells of the next row to some. It appends none at the end of the file.
func (r *rowReader) next(cells []Cell) ([]Cell, *mistake.Mistake) {
	r.limit.N = MaxRowSize + readAhead
	start := r.records.InputOffset()
	records, above := r.records, r.line-1
	fields, err := records.Read()
	if err == io.EOF && r.limit.N > 0 {
		return cells, nil
	}
	written := r.from(r.line)[start:r.records.InputOffset()]
	if r.limit.N == 0 {
		line := r.line + strings.Count(r.from(r.line)[:start], "\n")
		return cells, r.Place(Cell{line: int32(line)}).Errorf("this row is longer than the limit of %d KiB; "+
			"see whether it has a quote that is never closed", MaxRowSize>>10)
	}
	if slip, ok := errors.AsType[*csv.ParseError](err); ok {
		at := Cell{line: int32(above + slip.StartLine)}
		if slip.Line == slip.StartLine {
			at.offset = int32(slip.Column - 1)
		}
		if records, fields, err = r.forgive(strings.TrimLeft(written, "\n")); err != nil {
			return cells, r.Place(at).Errorf("a cell of this row begins with a quote, but doesn't end with one; " +
				`put quotes round the whole cell, and write each quote inside it twice, as in "a ""b"" c"`)
		}
		above = int(at.line) - 1
	}
	for i, field := range fields {
		line, column := records.FieldPos(i)
		cells = append(cells, Cell{tidy(field), int32(above + line), int32(column - 1)})
	}
	return cells, nil
}

// forgive reads a row as people type it: with spaces round a quoted cell, or with a quote inside one that is not
// quoted. To read the whole file so loosely would let an open quote swallow the rows after it.
func (r *rowReader) forgive(row string) (records *csv.Reader, fields []string, err error) {
	if r.padding == nil {
		edge := `(` + regexp.QuoteMeta(string(r.separator)) + `|\n|$)`
		r.padding = regexp.MustCompile(`(?:^ +("))|(?:(\t) +("))|(?:(") +` + edge + `)`)
	}
	row = r.padding.ReplaceAllString(row, "$1$2$3$4$5")
	records = r.reader(strings.NewReader(row))
	if fields, err = records.Read(); errors.Is(err, csv.ErrBareQuote) {
		records = r.reader(strings.NewReader(row))
		records.LazyQuotes = true
		if fields, err = records.Read(); err == nil && strings.HasSuffix(fields[len(fields)-1], "\n") {
			err = csv.ErrQuote
		}
	}
	return records, fields, err
}

// Grid is the rows of a table, without those that are empty.
type Grid struct {
	*File
	header []Cell
	cells  []Cell // row by row, as many in each as in the header
}

// Len is the number of rows under the header.
func (g *Grid) Len() int { return len(g.cells) / len(g.header) }

// Cell returns a cell by its row and column, which count from 0.
func (g *Grid) Cell(row, column int) Cell { return g.cells[row*len(g.header)+column] }

// Row returns the cells of a row.
func (g *Grid) Row(row int) []Cell { return g.cells[row*len(g.header):][:len(g.header)] }

func hasText(c Cell) bool { return c.Text != "" }

func (f *File) grid(d dialect) (*Grid, *mistake.Mistake) {
	g, r := &Grid{File: f}, f.rows(d)
	if g.header, _ = r.next(nil); len(g.header) > MaxColumns {
		return nil, f.Place(g.header[MaxColumns]).Errorf(
			"this is past the limit of %d columns; remove those that the map doesn't use", MaxColumns)
	}
	width := len(g.header)
	g.cells = make([]Cell, 0, min(width*(len(f.starts)-d.line), len(f.file.Text), MaxCells))
	var row []Cell
	for numbered := false; ; {
		var err *mistake.Mistake
		if row, err = r.next(row[:0]); err != nil || len(row) == 0 {
			return g, err
		}
		// R's write.table numbers the rows in a column that has no heading.
		if len(g.cells) == 0 && len(row) == width+1 && strings.HasPrefix(f.from(int(row[0].line)), `"1"`) {
			numbered = true
		}
		if numbered {
			row = slices.Delete(row, 0, 1)
		}
		if err := g.add(row); err != nil {
			return nil, err
		}
	}
}

// add adds a row unless it is empty, or is the header again, as in files that were joined.
func (g *Grid) add(row []Cell) *mistake.Mistake {
	width := len(g.header)
	switch {
	case !slices.ContainsFunc(row, hasText):
		return nil
	case slices.EqualFunc(row, g.header, func(a, b Cell) bool { return a.Text == b.Text }):
		return nil
	case len(row) > width && slices.ContainsFunc(row[width:], hasText):
		return g.Place(row[width]).Errorf("this row has %d cells, but the header has %d; "+
			"put quotes round a cell that has the separator in it, as in \"12,5\"", len(row), width)
	case len(g.cells) == MaxRows*width || len(g.cells)+width > MaxCells:
		return g.Place(row[0]).Errorf("this is past the limit of %d rows or %d cells; "+
			"split the table, or remove the columns that the map doesn't use", MaxRows, MaxCells)
	}
	g.cells = append(g.cells, row[:min(width, len(row))]...)
	for range width - len(row) {
		g.cells = append(g.cells, Cell{line: row[0].line})
	}
	return nil
}
