package render_test

import (
	"compress/zlib"
	"fmt"
	"io"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"hexfig/render"
)

// streamAt returns the number, the dictionary and the inflated data of the stream object at the start of some text.
func streamAt(t *testing.T, text string) (number int, entries, data string) {
	t.Helper()
	head := regexp.MustCompile(`^(\d+) 0 obj<<(.*)/Length (\d+)>>stream\n`).FindStringSubmatch(text)
	if head == nil {
		t.Fatalf("no stream begins at %.40q", text)
	}
	number, _ = strconv.Atoi(head[1])
	length, _ := strconv.Atoi(head[3])
	if data = text[len(head[0]):][:length]; strings.Contains(head[2], "/FlateDecode") {
		r, err := zlib.NewReader(strings.NewReader(data))
		if err != nil {
			t.Fatal(err)
		}
		inflated, err := io.ReadAll(r)
		if data = string(inflated); err != nil {
			t.Fatal(err)
		}
	}
	return number, head[2], data
}

// dictionaries follows a PDF's cross references, and returns the objects that are not streams, one a line.
func dictionaries(t *testing.T, pdf []byte) (all string) {
	t.Helper()
	text := string(pdf)
	var start, size, width int
	fmt.Sscanf(text[strings.LastIndex(text, "startxref"):], "startxref\n%d", &start)
	_, entries, table := streamAt(t, text[start:])
	if fmt.Sscanf(entries, "/Type/XRef/Size %d/W[1 %d 1]", &size, &width); len(table) != size*(width+2) {
		t.Fatalf("%d bytes of cross references for %s", len(table), entries)
	}
	entry := func(n int) (bundled bool, at, index int) {
		row := []byte(table[n*(width+2):][:width+2])
		for _, b := range row[1 : 1+width] {
			at = at<<8 | int(b)
		}
		return row[0] == 2, at, int(row[1+width])
	}
	for n := 1; n < size; n++ {
		bundled, at, index := entry(n)
		if !bundled {
			if got, _, _ := streamAt(t, text[at:]); got != n {
				t.Fatalf("object %d is where %d should be", got, n)
			}
			continue
		}
		_, at, _ = entry(at)
		_, entries, data := streamAt(t, text[at:])
		var count, first, got, offset int
		fmt.Sscanf(entries, "/Type/ObjStm/N %d/First %d", &count, &first)
		if fmt.Sscan(strings.Join(strings.Fields(data[:first])[2*index:], " "), &got, &offset); got != n {
			t.Fatalf("object %d is where %d should be", got, n)
		}
		object, _, _ := strings.Cut(data[first+offset:], "\n")
		all += object + "\n"
	}
	return all
}

func TestPDFCrossReferencesAreRight(t *testing.T) {
	m := mapOf(t, "{theme: atlas, numbers: true, description: ') endobj (', "+
		"hexes: [{area: {around: [0, 0], radius: 12}, terrain: forest, link: a.html}]}")
	objects := dictionaries(t, drawn(t, m, render.PDF))
	if links := strings.Count(objects, "<</Type/Annot/"); links != 1+3*12*13 {
		t.Errorf("%d links were found, want one a hex", links)
	}
}

// With its letter as an outline, and no font, this map takes 1,153 bytes.
func TestSearchableTextAddsAFifthAtMostToATinyPDF(t *testing.T) {
	if size := len(drawn(t, mapOf(t, "hexes: [{at: [0, 0], label: A}]"), render.PDF)); size > 1153*6/5 {
		t.Errorf("it takes %d bytes", size)
	}
}
