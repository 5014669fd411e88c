// Package keyfile tells the tables that hexfig has written from the Markdown and CSV files that people have.
package keyfile

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"strings"

	"hexfig/internal/files"
)

// MarkdownMark is the first line of a table in Markdown. CSVHeader begins that of one in CSV.
const (
	// HTMLMark is the second line of a web page.
	HTMLMark     = "<!-- Made by hexfig, which replaces this file. Edit its source instead. -->"
	MarkdownMark = "<!-- Made by hexfig, which replaces this file. Edit the map's source instead. -->"
	CSVHeader    = "hex,label,terrain,note"
)

// OptionalColumns follow those of CSVHeader, in this order, where a map has them.
const OptionalColumns = "id,value,category"

// IsForeign reports whether there is a file at a path which is not a table that hexfig has written.
func IsForeign(path string) bool {
	file, err := os.Open(path)
	if err != nil {
		return !errors.Is(err, fs.ErrNotExist)
	}
	defer file.Close()
	start, _ := io.ReadAll(io.LimitReader(file, 4*int64(len(MarkdownMark))))
	first, rest, _ := strings.Cut(files.Text(start), "\n")
	return first != MarkdownMark && !isHeader(first) && !strings.HasPrefix(rest, HTMLMark)
}

func isHeader(line string) bool {
	rest, ours := strings.CutPrefix(line, CSVHeader)
	for column := range strings.SplitSeq(OptionalColumns, ",") {
		rest = strings.TrimPrefix(rest, ","+column)
	}
	return ours && rest == ""
}
