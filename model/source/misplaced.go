package source

import (
	"slices"
	"strings"

	"hexfig/model/internal/decl"
)

// misplacedInMap says where a key belongs that a map's file has in the wrong place.
func misplacedInMap(key string) string {
	switch {
	case mapFile().Find(key) >= 0:
		return "belongs at the top level of the file, with no indentation"
	case key == "id":
		return "is for a hex or a mark; to show a path or a region in one step only, use keep: false"
	case new(mapReader).newHexesReader().entryFields.Find(key) >= 0:
		return "belongs in an entry of hexes"
	case key == "reveal" || key == "search":
		return "belongs in a step, as in steps: [{" + key + ": ...}]"
	case areaFields().Find(key) >= 0:
		return "belongs in an area"
	case hanoiKeys().Find(key) >= 0:
		return "is for a puzzle, and belongs under hanoi, as in hanoi: {discs: 5}"
	case strings.ContainsAny(key, "0123456789") && strings.Trim(key[1:], "0123456789,.-> )") == "":
		return "is a hex, which is a key only directly under hexes, with no dash before it"
	}
	return ""
}

// misplacedInPuzzle is [misplacedInMap] for a puzzle's file.
func misplacedInPuzzle(key string) string {
	switch {
	case hanoiKeys().Find(key) >= 0:
		return "belongs under hanoi, indented or in its braces"
	case puzzleFile().Find(key) >= 0:
		return "belongs at the top level of the file, beside hanoi"
	case mapFile().Find(key) >= 0:
		return "is for a map, and does nothing in a file with hanoi; remove it, or give the map a file of its own"
	}
	return ""
}

// checkRowKeys reports an origin or a key that has no rows to apply to. The last of the files is the source.
func checkRowKeys(files []decl.Values) {
	own := files[len(files)-1]
	var hasRows func(n decl.Node) bool
	inSteps := func(steps decl.Node) bool { return slices.ContainsFunc(slices.Collect(steps.Items()), hasRows) }
	hasRows = func(n decl.Node) bool {
		return n.Get("rows").Exists() || n.Get("secrets").Get("rows").Exists() || inSteps(n.Get("steps"))
	}
	for output := range own["outputs"].Items() {
		if hasRows(output) {
			return
		}
	}
	anyRows := false
	for _, file := range files {
		for step := range file["steps"].Items() {
			if step.Get("origin").Exists() && !hasRows(step) {
				step.Get("origin").Fail("this origin places the rows of its step, and there are none; remove it")
			}
		}
		secretRows := file["secrets"].Get("rows").Exists()
		rows := secretRows || file["rows"].Exists() || inSteps(file["steps"])
		if origin := file["origin"]; origin.Exists() && !rows {
			origin.Fail("origin places the rows of its own file, and this file has none; " +
				"remove it (to show a part of the map, use crop)")
		}
		if origin := file["secrets"].Get("origin"); origin.Exists() && !secretRows {
			origin.Fail("this origin places the rows under secrets, and there are none; remove it")
		}
		anyRows = anyRows || rows
	}
	if key := own["key"]; key.Exists() && !anyRows {
		key.Fail("key names the characters of rows, and this map has no rows; " +
			"remove it (to explain the map to its readers, use legend: true)")
	}
}
