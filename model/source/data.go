package source

import (
	"slices"
	"strings"
	"sync"

	"hexfig/model/hexmap"
	"hexfig/model/internal/csvfile"
	"hexfig/model/internal/decl"
)

const (
	// maxTables is the most in one list.
	maxTables = 100
	// maxTableRows is for all of a source's tables, each counted once for each choice of its columns.
	maxTableRows = 10_000_000
)

// dataContext is what a source's figures share when they read data. It keeps each file from being read,
// and each table from being made, more than once.
type dataContext struct {
	// written is the data of each of the map's files, or the zero Node. The last is that of the source.
	written []decl.Node
	files   map[string]*csvfile.File
	tables  map[tableKey]*readTable
	rows    int
}

// tableKey is all that a table depends on.
type tableKey struct {
	file     *csvfile.File
	columns  string
	decimal  byte
	notation hexmap.Notation
}

func newDataContext(files []decl.Values) *dataContext {
	d := &dataContext{files: map[string]*csvfile.File{}, tables: map[tableKey]*readTable{}}
	for _, file := range files {
		d.written = append(d.written, file["data"])
	}
	return d
}

// roles is the keys that name a column to paint with.
var roles = [...]string{"value", "category", "label", "note", "terrain", "icon", "color"}

var dataFields = sync.OnceValue(func() decl.Record {
	column := decl.Form{Name: "column"}
	return decl.Record{
		decl.Do("file", decl.Form{}, nil, "A CSV file."),
		decl.Do("id", column, nil, "The column that finds each row's hexes by their id."),
		decl.Do("at", decl.Either(column, decl.ListOf(column)), nil,
			"The column that names each row's hex, or the two with its coordinates. It adds the hexes."),
		decl.Do("value", column, nil, "The column of numbers for shade to colour by."),
		decl.Do("category", column, nil, "The column of texts to colour by."),
		decl.Do("label", column, nil, "The column of names to print."),
		decl.Do("note", column, nil, "The column of longer texts."),
		decl.Do("terrain", column, nil, "The column of terrains."),
		decl.Do("icon", column, nil, "The column of icons' names, with commas between several."),
		decl.Do("color", column, nil, "The column of colours."),
		decl.Do("decimal", decimalValue.Form, nil, "The mark before decimals, if the numbers don't tell."),
	}
})

var decimalValue = decl.Scalar(`"." or ",", in quotes`, decl.Form{Kind: decl.WordKind, Words: []string{".", ","}},
	func(text string) (byte, bool) { return (text + " ")[0], text == "." || text == "," }, nil)

func (r *mapReader) dataField() decl.Field {
	read := func(n decl.Node) {
		if n.IsList() && n.Len() > maxTables {
			n.Item(maxTables).Fail("this is past the limit of %d tables; merge some", maxTables)
			return
		}
		isOwn := !r.inStep && !r.inSecrets
		var entries dataEntries
		switch {
		case isOwn && !slices.Contains(r.data.written, n): // an output or a flag
			written := r.ownData.complete(r.data.written[len(r.data.written)-1], paintedOver)
			r.adopt(written)
			entries = r.ownData.replace(written, n)
		case r.inStep && !r.inSecrets:
			entries = r.ownData.complete(n, following)
		default:
			entries = r.ownData.complete(n, paintedOver)
		}
		for _, entry := range entries {
			r.addTable(entry.node, entry.keys)
		}
		if isOwn {
			r.adopt(entries)
		}
	}
	entry := decl.Either(decl.Form{}, dataFields().Form())
	return decl.Do("data", decl.Either(entry, decl.ListOf(entry)), read,
		"A CSV file and the columns to paint with, or a list. A file alone takes the columns of the map's own.")
}

// open returns the file that a node names, or nil.
func (d *dataContext) open(n decl.Node) *csvfile.File {
	path, data, ok := n.ReadFile()
	if _, known := d.files[path]; ok && !known {
		file, err := csvfile.Open(path, data)
		if d.files[path] = file; err != nil {
			n.FailAt(err.Place, "%s", err.Message)
		}
	}
	return d.files[path]
}

// addTable adds the table that some keys describe to the layer.
func (r *mapReader) addTable(entry decl.Node, keys decl.Values) {
	key := tableKey{file: r.data.open(keys["file"]), notation: r.notation}
	columns, ok := namedColumns(keys)
	if n := keys["decimal"]; n.Exists() && ok {
		key.decimal, ok = decimalValue.Read(n)
	}
	if key.file == nil || !ok {
		return
	}
	var choice strings.Builder
	for _, c := range columns {
		choice.WriteString(c.role + "\x00" + c.heading + "\x00")
	}
	key.columns = choice.String()
	t, known := r.data.tables[key]
	if !known {
		t = r.makeTable(entry, key, columns)
		r.data.tables[key] = t
	}
	if t == nil || !r.afford(entry, t.Len(), 0) {
		return
	}
	table := r.settle(t)
	table.Place, table.Partial = entry.Place(), r.inSecrets
	r.layer.Tables = append(r.layer.Tables, table)
}

// namedColumn is a heading that an entry gives for id, at or one of the roles.
type namedColumn struct {
	role, heading string
	node          decl.Node
}

func namedColumns(keys decl.Values) (columns []namedColumn, allOK bool) {
	allOK = true
	add := func(role string, n decl.Node) {
		heading, ok := n.Prose()
		columns = append(columns, namedColumn{role, heading, n})
		allOK = allOK && ok && (heading != "" || n.Expected("the heading of a column"))
	}
	for _, role := range append([]string{"id", "at"}, roles[:]...) {
		switch n := keys[role]; {
		case !n.Exists():
		case role != "at" || !n.IsList():
			add(role, n)
		case n.Len() == 0 || n.Len() > 3:
			allOK = n.Fail("at is one column of hexes, or the two of their coordinates, as in [col, row]")
		default:
			for item := range n.Items() {
				add(role, item)
			}
		}
	}
	return columns, allOK
}

// hasTable reports whether a file's data is a table's name with a way to find hexes, as no other program's is.
func hasTable(root decl.Node) bool {
	for entry := range root.Get("data").Items() {
		if entry.Get("file").Exists() && (entry.Get("at").Exists() || entry.Get("id").Exists()) {
			return true
		}
	}
	return false
}
