package tiled

import (
	"cmp"

	"hexfig/internal/files"
	"hexfig/internal/importer/internal/input"
	"hexfig/internal/importer/internal/tree"
)

// load returns the root of the tileset or template that a file holds, or else notes why not and returns nil. Projects
// often keep these beside their maps' folder, so a file with one of Tiled's own endings is read wherever it lies.
// No note may therefore quote the file.
func (r *reader) load(at input.Spot, name, kind string, endings ...string) *tree.Node {
	file, err := at.Load(name, endings...)
	if err != nil {
		at.Note("the %s %q is left out: %v", kind, name, err)
	}
	if file == nil {
		return nil
	}
	if _, isParsed := r.roots[file]; !isParsed {
		r.roots[file], _ = tree.Parse(file)
	}
	if kindOf(r.roots[file]) != kind {
		at.Note("the %s %q is left out: it is damaged, or no %[1]s", kind, name)
		return nil
	}
	return r.roots[file]
}

// kindOf tells what a file holds. The JSON of old tilesets has no type.
func kindOf(root *tree.Node) string {
	switch {
	case root == nil:
		return ""
	case root.Name == "" && root.Get("type") == nil && cmp.Or(root.Get("tilewidth"), root.Get("tiles")) != nil:
		return "tileset"
	}
	return cmp.Or(root.Name, root.String("type"))
}

// template is an object that others take their defaults from. It numbers tiles in its own way.
type template struct {
	object  *tree.Node
	palette *palette
}

// templateOf returns an object's template, which is empty if it has none that can be read.
func (r *reader) templateOf(instance *tree.Node) template {
	name := instance.String("template")
	t, isKnown := r.templates[name]
	if name != "" && !isKnown {
		root := r.load(instance.Spot, name, "template", ".tx", ".tj")
		t = template{root.Get("object"), r.readPalette(root)}
		r.templates[name] = t
		noteProperties(t.object)
	}
	if t.object != nil {
		r.templateBytes += len(t.object.File.Text)
		if limit := 4 * files.MaxSize; r.templateBytes > limit {
			instance.Refuse("the templates, counted at each use, are larger than the limit of %d MiB", limit>>20)
		}
	}
	return t
}
