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

// standing is how an entry stands to the map's own data, which decides the columns that it takes from that.
type standing int

const (
	// paintedOver is an entry in secrets, or in a file that includes another. It takes none if it names some.
	paintedOver standing = iota
	// inPlace is that of an output or a flag. It takes all but the colorRoles, if it names one of those.
	inPlace
	// following is that of a step, which takes all.
	following
)

var colorRoles = [...]string{"value", "category", "color"}

// namedTogether returns the roles of which an entry takes none if it names one.
func (s standing) namedTogether() []string {
	return [...][]string{paintedOver: roles[:], inPlace: colorRoles[:], following: nil}[s]
}

// complete returns the sound entries of a list, each with all of its keys.
func (own dataEntries) complete(list decl.Node, s standing) (entries dataEntries) {
	for item := range list.Items() {
		if keys, ok := own.keysOf(item, s); ok {
			entries = append(entries, dataEntry{item, keys})
		}
	}
	return entries
}

// replace returns the tables of an output or a flag, in place of those that are written in the source. A single
// entry that is not whole stands for the table that it is most like, and the others stay.
func (own dataEntries) replace(written dataEntries, n decl.Node) dataEntries {
	entries := own.complete(n, inPlace)
	if len(entries) != 1 || len(written) == 0 || n.IsList() {
		return entries
	}
	keys, _ := writtenKeys(n)
	if isWhole(keys) {
		return entries
	}
	written = slices.Clone(written)
	written[written.mostLike(keys)] = entries[0]
	return written
}

func findsHexes(keys decl.Values) bool { return keys["id"].Exists() || keys["at"].Exists() }

func isWhole(keys decl.Values) bool { return keys["file"].Exists() && findsHexes(keys) }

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

// keysOf returns the keys of an entry, with those that it takes from the map's own data.
// Only a step takes any if it is whole.
func (own dataEntries) keysOf(entry decl.Node, s standing) (decl.Values, bool) {
	keys, ok := writtenKeys(entry)
	if !ok || entry.Is("none") {
		return nil, false
	}
	if len(own) > 0 && (s == following || !isWhole(keys)) {
		defaults, together := maps.Clone(own[own.mostLike(keys)].keys), s.namedTogether()
		if findsHexes(keys) {
			delete(defaults, "id")
			delete(defaults, "at")
		}
		if slices.ContainsFunc(together, func(role string) bool { return keys[role].Exists() }) {
			maps.DeleteFunc(defaults, func(key string, _ decl.Node) bool { return slices.Contains(together, key) })
		}
		maps.Copy(defaults, keys)
		keys = defaults
	}
	maps.DeleteFunc(keys, func(_ string, n decl.Node) bool { return n.Is("none") && !n.IsQuoted() })
	switch {
	case !keys["file"].Exists():
		return nil, entry.Fail("this data has no file; write it like {file: results.csv, id: code, value: turnout}")
	case !findsHexes(keys):
		return nil, entry.Fail("say how rows find their hexes, with the column of id or of at, " +
			"as in {file: results.csv, id: code, value: turnout}")
	case keys["id"].Exists() && keys["at"].Exists():
		return nil, entry.Fail("rows find their hexes either by id or by at; keep one of the two")
	}
	return keys, true
}

// mostLike returns the index of the map's own table that is most like an entry: by its file, and then by its roles.
func (own dataEntries) mostLike(keys decl.Values) (best int) {
	most := -1
	for i, entry := range own {
		likeness := sharedRoles(entry.keys, keys)
		if entry.keys["file"].Word() == keys["file"].Word() {
			likeness += len(roles) + 1
		}
		if likeness > most {
			best, most = i, likeness
		}
	}
	return best
}

func sharedRoles(a, b decl.Values) (count int) {
	for _, role := range roles {
		if a[role].Exists() && b[role].Exists() {
			count++
		}
	}
	return count
}
