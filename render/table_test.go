package render_test

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"html"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/yuin/goldmark/v2/extension"
	"github.com/yuin/goldmark/v2/parser"
	markup "github.com/yuin/goldmark/v2/renderer/html"

	"hexfig/model/hex"
	"hexfig/model/hexmap"
	"hexfig/render"
)

var awkwardNotes = []string{
	"a | b", "*bold* _it_ `code` ~~gone~~", "<b>tag</b> &amp; <!-- x -->", `back\slash \| [link](x) ![i](y)`,
	"=1+1", "+1", "-1", "@SUM(A1)", "two\nlines", `"quoted", and a comma`, "```hexfig",
}

func notedMap() *hexmap.Map {
	m := hexmap.New()
	var layer hexmap.Layer
	for i, note := range awkwardNotes {
		layer.Paints = append(layer.Paints,
			hexmap.Paint{Area: hex.AreaOf(hex.New(i, 0)), Terrain: "forest", Note: &note})
	}
	m.Layers = []hexmap.Layer{layer}
	return m
}

func TestNotesStayTextInASpreadsheet(t *testing.T) {
	rows, err := csv.NewReader(bytes.NewReader(drawn(t, notedMap(), render.CSV))).ReadAll()
	if err != nil || len(rows) != 1+len(awkwardNotes) || strings.Join(rows[0], ",") != "hex,label,terrain,note" {
		t.Fatalf("got %q, %v", rows, err)
	}
	for i, note := range awkwardNotes {
		if strings.ContainsAny(note[:1], "=+-@") {
			note = "'" + note
		}
		if want := []string{fmt.Sprint(i, ",0"), "", "Forest", note}; !slices.Equal(rows[1+i], want) {
			t.Errorf("got %q, want %q", rows[1+i], want)
		}
	}
}

func TestNotesStayTextInMarkdown(t *testing.T) {
	var page bytes.Buffer
	written := drawn(t, notedMap(), render.Markdown)
	document := parser.New(parser.WithExtensions(extension.NewGFMParser())).Parse(written)
	renderer := markup.New(markup.WithUnsafe(), markup.WithExtensions(extension.NewGFMHTMLRenderer()))
	if err := renderer.Render(&page, written, document); err != nil {
		t.Fatal(err)
	}
	cells := regexp.MustCompile(`<td>(.*)</td>`).FindAllStringSubmatch(page.String(), -1)
	if len(cells) != 4*len(awkwardNotes) {
		t.Fatalf("the table has %d cells:\n%s", len(cells), &page)
	}
	for i, note := range awkwardNotes {
		cell := strings.ReplaceAll(cells[4*i+3][1], "<br>", "\n")
		if strings.Contains(cell, "<") || html.UnescapeString(cell) != note {
			t.Errorf("%q became %q", note, cell)
		}
	}
}

func TestATableHasValuesWhereTheMapDoes(t *testing.T) {
	got := drawn(t, mapOf(t, "hexes: [{at: [-1, 0], label: West, value: -2.5}, {at: [0, 0], label: Mid}]"), render.CSV)
	if want := "hex,label,terrain,note,value\n\"(-1,0)\",West,,,-2.5\n\"0,0\",Mid,,,\n"; string(got) != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
