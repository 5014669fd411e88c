package main

import (
	"flag"
	"path/filepath"
	"testing"
)

var update = flag.Bool("update", false, "redraw the committed pictures")

// The gallery and the manual's pictures are the golden files.
func TestExamplesMatchTheirCommittedPictures(t *testing.T) {
	t.Chdir("../..")
	command := "check"
	if *update {
		command = "render"
	}
	pages, err := filepath.Glob("docs/*.md")
	if err != nil || len(pages) == 0 {
		t.Fatalf("the manual has no pages: %v", err)
	}
	for _, sources := range [][]string{{"maps", "-o", "out/"}, pages} {
		if got := run(append([]string{command}, sources...)); got != 0 {
			t.Errorf("%s: %v; if the change is meant, run: go test ./cmd/hexfig -run Examples -update", sources[0], got)
		}
	}
}
