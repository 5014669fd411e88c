// Package csvfile reads tables as spreadsheets and programs save them, into cells that know their place.
package csvfile

import (
	"bytes"
	"errors"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"hexfig/internal/files"
	"hexfig/model/mistake"
)

// The limits of a table.
const (
	MaxRows    = 1_000_000
	MaxColumns = 2000
	MaxCells   = 10_000_000
	// MaxRowSize is in bytes.
	MaxRowSize = 256 << 10
	// MaxPreamble is how many lines with any text may stand above the header.
	MaxPreamble = 100
)

// File is the text of a table.
type File struct {
	file *mistake.File
	// starts is the offset of each line, from line 1 on.
	starts []int32
	grids  map[dialect]parsed
}

// dialect is where a table's header begins, and what parts its cells.
type dialect struct {
	line      int
	separator rune
}

type parsed struct {
	grid *Grid
	err  *mistake.Mistake
}

// Open decodes a file. name is its path, for messages.
func Open(name string, data []byte) (*File, *mistake.Mistake) {
	const zip, oldOffice = "PK\x03\x04", "\xd0\xcf\x11\xe0"
	whole := mistake.Place{File: &mistake.File{Name: name}}
	if bytes.HasPrefix(data, []byte(zip)) || bytes.HasPrefix(data, []byte(oldOffice)) {
		return nil, whole.Errorf("this is a spreadsheet's own file, or an archive; open it, and save the sheet as CSV")
	}
	text := files.Text(data)
	if strings.Contains(text, "\x00") {
		return nil, whole.Errorf("this is not UTF-8 text, nor UTF-16 with a byte order mark; save it as CSV in UTF-8")
	}
	whole.File.Text = text
	f := &File{whole.File, make([]int32, 0, strings.Count(text, "\n")+1), map[dialect]parsed{}}
	offset := 0
	for line := range strings.Lines(text) {
		f.starts, offset = append(f.starts, int32(offset)), offset+len(line)
	}
	return f, nil
}

// from returns the text from the start of a line on.
func (f *File) from(line int) string { return f.file.Text[f.starts[line-1]:] }

// Cell is one field of a row.
type Cell struct {
	// Text has no space round it, and its accents are composed.
	Text string
	// line counts from 1, and offset is the bytes before the cell in that line.
	line, offset int32
}

func tidy(field string) string {
	if !strings.ContainsFunc(field, func(r rune) bool { return r <= ' ' || r >= utf8.RuneSelf }) {
		return field // as most are
	}
	return norm.NFC.String(strings.TrimFunc(field, func(r rune) bool {
		return unicode.IsSpace(r) || r == '\u200b' || r == '\ufeff'
	}))
}

// Place returns where a cell begins.
func (f *File) Place(c Cell) mistake.Place {
	text := f.from(int(c.line))
	column := utf8.RuneCountInString(text[:min(int(c.offset), len(text))]) + 1
	return mistake.Place{File: f.file, Line: int(c.line), Column: column}
}

const notUTF8 = "this is not UTF-8 text, but perhaps Latin-1 or Windows-1252; save the file as CSV in UTF-8"

// Check returns why a cell's text can't be used, if it can't. Columns that nothing uses may hold anything.
func (c Cell) Check() error {
	if !utf8.ValidString(c.Text) {
		return errors.New(notUTF8)
	}
	for _, r := range c.Text {
		if unicode.IsControl(r) && r != '\n' && r != '\t' || r == 0xfffe || r == 0xffff {
			return fmt.Errorf("this text has the control character %U in it; remove that", r)
		}
	}
	return nil
}

// IsMissing reports whether a cell is one of the ways to write that there is no data.
func (c Cell) IsMissing() bool {
	if len(c.Text) > len("null") {
		return false
	}
	switch strings.ToLower(c.Text) {
	case "", "na", "n/a", "#n/a", "nan", "null", "-", "–", "—", "−":
		return true
	}
	return false
}
