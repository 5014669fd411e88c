// Package table writes a map's index as a table, for a book or a spreadsheet. Users' text stays text in both.
package table

import (
	"bufio"
	"encoding/csv"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"hexfig/internal/board"
	"hexfig/internal/imprint"
)

// rows returns the header, and a row for each hex that has a label or a note.
func rows(b *board.Board, asText func(string) string) [][]string {
	header := strings.Split(imprint.CSVHeader, ",")
	optional := map[string]func(*board.Detail) string{
		"id":       func(d *board.Detail) string { return asText(d.ID) },
		"value":    valueOf,
		"category": func(d *board.Detail) string { return asText(d.Category) },
	}
	var cells []func(*board.Detail) string
	for column := range strings.SplitSeq(imprint.OptionalColumns, ",") {
		cell := optional[column]
		if slices.ContainsFunc(b.Hexes, func(h board.Hex) bool { return h.Detail != nil && cell(h.Detail) != "" }) {
			header, cells = append(header, column), append(cells, cell)
		}
	}
	all := [][]string{header}
	for _, h := range b.Indexed() {
		content, terrain, name := b.At(h), "", b.NameOf(h)
		if content.Terrain != nil {
			terrain = content.Terrain.Name
		}
		if strings.HasPrefix(name, "-") {
			name = "(" + name + ")" // which is still a hex to hexfig, but no sum to a spreadsheet
		}
		row := []string{name, asText(content.Detail.Label), asText(terrain), asText(content.Detail.Note)}
		for _, cell := range cells {
			row = append(row, cell(content.Detail))
		}
		all = append(all, row)
	}
	return all
}

func valueOf(d *board.Detail) string {
	if d.Value == nil {
		return ""
	}
	return strconv.FormatFloat(*d.Value, 'f', -1, 64)
}

// clean leaves out control characters, as lettering does, but for line breaks within the text.
func clean(text string) string {
	return strings.TrimSpace(strings.Map(func(r rune) rune {
		switch {
		case r == '\t':
			return ' '
		case r != '\n' && unicode.IsControl(r):
			return -1
		}
		return r
	}, text))
}

// CSV writes the index as comma-separated UTF-8. A text that a spreadsheet would take for a formula
// gets an apostrophe before it.
func CSV(w io.Writer, b *board.Board) error {
	return csv.NewWriter(w).WriteAll(rows(b, func(text string) string {
		if text = clean(text); strings.IndexAny(text, "=+-@＝＋－＠") == 0 {
			return "'" + text
		}
		return text
	}))
}

// Markdown writes the index as a table with pipes.
func Markdown(w io.Writer, b *board.Board) error {
	pairs := []string{"&", "&amp;", "<", "&lt;", ">", "&gt;", "\n", "<br>", "$", "&#36;", "{", "&#123;", "^", "&#94;"}
	for _, mark := range "\\`*_[]|~" {
		pairs = append(pairs, string(mark), `\`+string(mark))
	}
	escaper := strings.NewReplacer(pairs...)
	out := bufio.NewWriter(w)
	fmt.Fprintf(out, "%s\n\n", imprint.Markdown)
	for i, row := range rows(b, func(text string) string { return escaper.Replace(clean(text)) }) {
		if fmt.Fprintf(out, "| %s |\n", strings.Join(row, " | ")); i == 0 {
			fmt.Fprintf(out, "%s|\n", strings.Repeat("| --- ", len(row)))
		}
	}
	return out.Flush()
}
