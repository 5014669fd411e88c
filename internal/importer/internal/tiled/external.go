package tiled

import (
	"cmp"

	"hexfig/internal/files"
	"hexfig/internal/importer/internal/input"
)

// load returns the root of the tileset or template that a file holds, or else notes why not and returns nil. Projects
// often keep these beside their maps' folder, so a file with one of Tiled's own endings is read wherever it lies.
// No note may therefore quote the file.
func (r *reader) load(at input.Position, name, kind string, endings ...string) *input.Node {
	file, err := at.Load(name, endings...)
	if err != nil {
		at.Note("the %s %q is left out: %v", kind, name, err)
	}
	if _, isParsed := r.roots[file]; file != nil && !isParsed {
		r.roots[file] = nil
		if root, err := parse(file); err == nil && kindOf(root) == kind {
			r.roots[file] = root
		} else {
			at.Note("the %s %q is left out: it is damaged, or no %[1]s", kind, name)
		}
	}
	return r.roots[file]
}

// parse returns the refusal of a damaged file as an error, so that the import can go on without the file.
func parse(file *input.File) (_ *input.Node, err error) {
	defer input.Catch(&err)
	return file.Tree(), nil
}

// kindOf tells what a file holds. The JSON of old tilesets has no type.
func kindOf(root *input.Node) string {
	if root.Name == "" && root.Get("type") == nil && cmp.Or(root.Get("tilewidth"), root.Get("tiles")) != nil {
		return "tileset"
	}
	return cmp.Or(root.Name, root.String("type"))
}

// template is an object that others take their defaults from. It numbers tiles in its own way.
type template struct {
	object  *input.Node
	palette *palette
	bytes   int // in its file
}

// templateOf returns an object's template, which is empty if it has none that can be read.
func (r *reader) templateOf(instance *input.Node) template {
	name := instance.String("template")
	t, isKnown := r.templates[name]
	if name != "" && !isKnown {
		if root := r.load(instance.Position, name, "template", ".tx", ".tj"); root != nil {
			t = template{root.Get("object"), r.readPalette(root), len(root.File.Text)}
			noteProperties(t.object)
		}
		r.templates[name] = t
	}
	const limit = 4 * files.MaxSize
	if r.templateBytes += t.bytes; r.templateBytes > limit {
		instance.Refuse("the templates, counted at each use, are larger than the limit of %d MiB", limit>>20)
	}
	return t
}
