package source

import (
	"errors"
	"slices"
	"strings"
	"unicode"

	"hexfig/internal/files"
	"hexfig/model/internal/decl"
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

// meantAsFigure judges a file by its top-level keys, allowing each a typo. Other programs
// have keys such as rows and include too, so those count only among more of hexfig's.
func meantAsFigure(root decl.Node, data []byte) bool {
	const enough = 200 // keys to tell what a file is for
	if root.Get("hexes").Exists() || root.Get("hanoi").Exists() || isPicture(root.Get("rows")) || stepsPaint(root) ||
		hasTable(root) {
		return true
	}
	keys, names := topKeys(root, data), slices.Concat(mapFile().Names(), hanoiKeys().Names(), []string{"hanoi"})
	var ours, others int
	var content, layout bool
	for _, key := range keys[:min(len(keys), enough)] {
		switch name, near := mistake.Nearest(key, names); {
		case !near || !decl.IsSlip(strings.ToLower(key), name):
			others++
		case name == "hexes" || name == "hanoi" || name == "rows" && !root.IsMapping():
			return true
		default:
			ours++
			content = content || name == "rows" || name == "include" || name == "discs" ||
				name == "data" && root.Get("data").Get("file").Exists()
			layout = layout || name == "orientation" || name == "coordinates" || name == "shift" || name == "revealed"
		}
	}
	// A map mostly includes one file, where a CI pipeline has a list, often of mappings.
	if include := root.Get("include"); include.IsScalar() {
		ours++
	} else if include.IsMapping() || include.IsList() && include.Len() > 0 && include.Item(0).IsMapping() {
		ours--
	}
	// Layout settings beside one unknown key are a map that calls its hexes something else.
	return content && ours > others || layout && (content || others == 1)
}

// stepsPaint reports whether the first step has a map's hexes. A CI pipeline has steps too.
func stepsPaint(root decl.Node) bool {
	for step := range root.Get("steps").Items() {
		return step.Get("hexes").Exists() || isPicture(step.Get("rows")) || step.Get("data").Get("file").Exists()
	}
	return false
}

// topKeys returns a file's top-level keys. If its syntax is broken, they are the
// words that begin its least indented lines, unless hexes or hanoi is a key at any depth.
func topKeys(root decl.Node, data []byte) (keys []string) {
	if root.IsMapping() || root.IsList() {
		for key := range root.Pairs() {
			keys = append(keys, key.Word())
		}
		return keys
	}
	text, margin := files.Text(data), len(data)
	for _, key := range [...]string{"hexes", "hanoi"} {
		if strings.Contains(text, key+":") || strings.Contains(text, key+`":`) {
			return []string{key}
		}
	}
	for line := range strings.Lines(text) {
		rest := strings.TrimLeft(line, " \t{")
		word := strings.TrimLeft(rest, `"'“‘`)
		word = word[:strings.IndexAny(word+"\n", " \t\n:=\"'”’")]
		if indent := len(line) - len(rest); word != "" && unicode.IsLetter(rune(word[0])) && indent <= margin {
			keys, margin = append(keys, word), indent
		}
	}
	return keys
}

// isPicture tells a map's rows from a number of rows, or a dashboard's list of mappings.
func isPicture(rows decl.Node) bool {
	for row := range rows.Items() {
		_, isNumber := decl.ParseNumber(row.Word())
		return row.Word() != "" && !isNumber
	}
	return false
}

func explainNoFigure(root decl.Node) {
	const what = "a map (with hexes or rows) or a puzzle (with hanoi)"
	switch {
	case root.IsMapping():
		root.Fail("this file has no hexes; a map needs hexes or rows, and a puzzle needs hanoi")
		if root.Len() <= 3 {
			mapFile().Values(root) // one of so few keys may be a bad typo, which has a suggestion
		}
	case strings.Contains(root.Word(), ":"):
		root.Fail("expected %s, but found no keys; a colon needs a space after it", what)
	case root.Exists():
		root.Expected(what)
	}
}
