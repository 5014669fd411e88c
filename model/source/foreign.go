package source

import (
	"errors"
	"slices"
	"strings"

	"hexfig/model/internal/decl"
	"hexfig/model/internal/yamlnode"
	"hexfig/model/mistake"
)

// ErrNoFigure matches, with [errors.Is], the error for a file that plainly
// holds neither a map nor a puzzle: another program's YAML, a theme, shared
// settings, or nothing. Whoever searches a folder can pass over such a file. A
// figure with mistakes in it, even in its syntax or its main key, does not match.
var ErrNoFigure = errors.New("the file holds no map or puzzle")

type noFigure struct{ error }

func (e noFigure) Is(target error) bool { return target == ErrNoFigure }

func (e noFigure) Unwrap() error { return e.error }

// meantAsFigure judges a file by its top-level keys. Other programs have keys
// such as rows and include too, so those count only in the company of ours.
func meantAsFigure(session *yamlnode.Session, root decl.Node) bool {
	telling := []string{"hexes", "hanoi"}
	keys := session.Outline(telling...)
	if slices.Contains(keys, "hexes") || slices.Contains(keys, "hanoi") || isPicture(root.Get("rows")) {
		return true
	}
	names := slices.Concat(mapFile().Names(), hanoiFields().Names(), telling)
	ours, others := 0, -includeWeight(root.Get("include"))
	var content, layout bool
	for _, key := range keys {
		name, near := mistake.Nearest(key, names)
		// What is near enough for a suggestion, such as "roles" to "rows", is not near enough here.
		if !near || name != key && !decl.IsSlip(key, name) {
			others++
			continue
		}
		if ours++; slices.Contains(telling, name) && key != "hex" || name == "rows" && !root.IsMapping() {
			return true
		}
		content = content || slices.Contains([]string{"hexes", "rows", "include", "discs"}, name)
		layout = layout || slices.Contains([]string{"orientation", "coordinates", "shift", "revealed"}, name)
	}
	// Layout settings beside one strange key are a map that calls its hexes something else.
	return content && (ours > others || layout) || layout && len(keys)-ours == 1
}

// includeWeight is how far an include's form speaks for a map: other programs
// mostly have lists, and often of mappings.
func includeWeight(include decl.Node) int {
	switch {
	case include.IsScalar():
		return 1
	case include.IsMapping() || include.IsList() && include.Len() > 0 && include.Item(0).IsMapping():
		return -1
	}
	return 0
}

// isPicture tells our rows from a number of rows, or a dashboard's.
func isPicture(rows decl.Node) bool {
	for row := range rows.Items() {
		if !row.IsScalar() || row.IsBlank() {
			return false
		}
		text, _ := row.Scalar("")
		_, isNumber := decl.ParseNumber(text)
		return !isNumber
	}
	return false
}

func explainNoMapping(root decl.Node) {
	const what = "a map (with hexes or rows) or a puzzle (with hanoi)"
	if !root.IsScalar() {
		root.Expected(what)
	} else if text, _ := root.Scalar(what); strings.Contains(text, ":") {
		root.Fail("expected %s, but found no keys; a colon needs a space after it", what)
	} else {
		root.Expected(what)
	}
}

func explainNoFigure(root decl.Node) {
	if !root.IsMapping() {
		explainNoMapping(root)
		return
	}
	root.Fail("this file has no hexes; a map needs hexes or rows, and a puzzle needs hanoi")
	if root.Len() <= 3 {
		mapFile().Values(root) // one of so few keys may be a far miss that has a suggestion
	}
}
