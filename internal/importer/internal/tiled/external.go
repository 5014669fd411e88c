package tiled

import (
	"errors"
	"path"
	"strings"

	"hexfig/internal/importer/internal/input"
	"hexfig/internal/importer/internal/tree"
	"hexfig/model/mistake"
)

// externalSets holds the tilesets that have files of their own, so that each is parsed once.
type externalSets map[*input.File]tileset

// resolve returns the tileset that a map's entry is, or names. If its file
// can't be had, the entry stands in for it, so that every hex still has its place.
func (e externalSets) resolve(entry *tree.Node) (tileset, error) {
	source := entry.String("source")
	if source == "" {
		return newTileset(entry), nil
	}
	load := entry.Load
	// Projects keep their tilesets beside their maps' folder as often as in it.
	if ending := strings.ToLower(path.Ext(source)); ending == ".tsx" || ending == ".tsj" {
		load = entry.LoadAnywhere
	}
	file, isNew, err := load(source)
	if err != nil && entry.File.Session.IsPastLimits() {
		return tileset{}, err
	}
	if m, ok := errors.AsType[*mistake.Mistake](err); ok {
		entry.Note("the tileset %s is left out: %s", input.Quote(source), strings.TrimPrefix(m.Message, "can't read "+input.Quote(source)+": "))
	}
	if isNew {
		// A parser's message would quote the file, which may be any file at all.
		if root, err := tree.Parse(file); err == nil && isTileset(root) {
			e[file] = newTileset(root)
		} else {
			entry.Note("the tileset %s is left out: it is damaged, or no tileset", input.Quote(source))
		}
	}
	if set, ok := e[file]; ok {
		return set, nil
	}
	return newTileset(entry), nil
}

func isTileset(root *tree.Node) bool {
	return root.Name == "tileset" || root.Name == "" && (root.Get("tilewidth") != nil || root.Get("tiles") != nil)
}
