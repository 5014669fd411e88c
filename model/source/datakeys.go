package source

import (
	"maps"
	"slices"

	"hexfig/model/internal/decl"
)

// dataEntry is one table as it is described.
type dataEntry struct {
	node decl.Node
	keys decl.Values
}

// dataEntries is a map's own data, from which later entries take the keys that they leave out.
type dataEntries []dataEntry

func (r *mapReader) adopt(entries dataEntries) {
	if len(entries) > 0 {
		r.ownData = entries
	}
}

// complete returns the sound entries of a list, each with all of its keys.
func (own dataEntries) complete(list decl.Node, inStep bool) (entries dataEntries) {
	for item := range list.Items() {
		if keys, ok := own.keysOf(item, inStep); ok {
			entries = append(entries, dataEntry{item, keys})
		}
	}
	return entries
}

// writtenKeys returns the keys of an entry of data, and whether all are known. A file's name alone is an entry too.
func writtenKeys(entry decl.Node) (decl.Values, bool) {
	if entry.IsScalar() {
		return decl.Values{"file": entry}, true
	}
	keys := dataFields().Values(entry)
	for key := range entry.Pairs() {
		if dataFields().Find(key.Word()) < 0 {
			return keys, false
		}
	}
	return keys, entry.IsMapping()
}

// keysOf returns the keys of an entry, with those that it takes from the map's own data. A step
// takes all that it leaves out. Any other entry takes them only if it lacks a file or a way to find hexes, and then
// takes no columns to paint with if it names some.
func (own dataEntries) keysOf(entry decl.Node, inStep bool) (decl.Values, bool) {
	keys, ok := writtenKeys(entry)
	if !ok || entry.Is("none") {
		return nil, false
	}
	joins := func() bool { return keys["id"].Exists() || keys["at"].Exists() }
	if inStep || !keys["file"].Exists() || !joins() {
		defaults := own.defaultsFor(keys)
		if joins() {
			delete(defaults, "id")
			delete(defaults, "at")
		}
		if !inStep && sharedRoles(keys, keys) > 0 {
			maps.DeleteFunc(defaults, func(key string, _ decl.Node) bool { return slices.Contains(roles[:], key) })
		}
		maps.Copy(defaults, keys)
		keys = defaults
	}
	maps.DeleteFunc(keys, func(_ string, n decl.Node) bool { return n.Is("none") && !n.IsQuoted() })
	switch {
	case !keys["file"].Exists():
		return nil, entry.Fail("this data has no file; write it like {file: results.csv, id: code, value: turnout}")
	case !joins():
		return nil, entry.Fail("say how rows find their hexes, with the column of id or of at, " +
			"as in {file: results.csv, id: code, value: turnout}")
	case keys["id"].Exists() && keys["at"].Exists():
		return nil, entry.Fail("rows find their hexes either by id or by at; keep one of the two")
	}
	return keys, true
}

// defaultsFor returns the keys of the map's own table that is most like an entry: by its file, and then by its roles.
func (own dataEntries) defaultsFor(keys decl.Values) decl.Values {
	best, most := decl.Values{}, -1
	for _, entry := range own {
		likeness := sharedRoles(entry.keys, keys)
		if entry.keys["file"].Word() == keys["file"].Word() {
			likeness += len(roles) + 1
		}
		if likeness > most {
			best, most = entry.keys, likeness
		}
	}
	return maps.Clone(best)
}

func sharedRoles(a, b decl.Values) (count int) {
	for _, role := range roles {
		if a[role].Exists() && b[role].Exists() {
			count++
		}
	}
	return count
}
