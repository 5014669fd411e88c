package tiled

import (
	"hexfig/internal/importer/internal/input"
	"hexfig/internal/importer/internal/tree"
	"hexfig/model/mistake"
)

// externalSets holds the tilesets that have files of their own, so that each is parsed once.
type externalSets map[*input.File]tileset

// resolve returns the tileset that a map's entry is, or names. If its file
// can't be had, the entry stands in for it, so that every hex still has its place.
func (e externalSets) resolve(entry *tree.Node) tileset {
	source := entry.String("source")
	if source == "" {
		return newTileset(entry)
	}
	// Projects keep their tilesets beside their maps' folder as often as in it.
	file, err := entry.Load(source, ".tsx", ".tsj")
	if m, ok := err.(*mistake.Mistake); ok {
		entry.Note("the tileset %q is left out: %s", source, m.Message)
	} else if err != nil {
		entry.Note("the tileset %q is left out: %v", source, err)
	}
	if _, isKnown := e[file]; file != nil && !isKnown {
		e[file] = newTileset(entry)
		// A parser's message would quote the file, which may be any file at all.
		if root, err := tree.Parse(file); err == nil && isTileset(root) {
			e[file] = newTileset(root)
		} else {
			entry.Note("the tileset %q is left out: it is damaged, or no tileset", source)
		}
	}
	if set, ok := e[file]; ok {
		return set
	}
	return newTileset(entry)
}

func isTileset(root *tree.Node) bool {
	return root.Name == "tileset" || root.Name == "" && (root.Get("tilewidth") != nil || root.Get("tiles") != nil)
}
