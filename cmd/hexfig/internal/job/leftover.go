package job

import (
	"io/fs"
	"path/filepath"
	"slices"
	"sync"

	"hexfig/internal/files"
	"hexfig/internal/imprint"
)

// Leftover is the file of an image that hexfig made and no source makes, or the files of such a sequence.
type Leftover []string

// Before and After end the names, less their endings, of a review's copies. Those are never left over.
const Before, After = ".before", ".after"

// leftovers searches the output folders. An imprint doesn't tell which command made a file, so an image is
// left over only if no command could: with other formats, into a subfolder, or from other sources nearby.
func (b *Batch) leftovers(tasks []*task, outcome *Outcome) (all []Leftover) {
	folders := slices.DeleteFunc(slices.Clone(b.To.Paths), func(path string) bool { return !isFolder(path) })
	if len(folders) == 0 {
		return nil
	}
	made := names{}
	for _, t := range tasks {
		if made.add(t.names...); t.names == nil && !made.guess(t.in) {
			return nil // a source that can't be read may make anything
		}
	}
	nearby := sync.OnceValue(func() names { return namesNear(tasks, folders) }) // few checks need it
	seen := map[string]bool{}
	sequences := map[string]int{} // the index in all
	for _, folder := range folders {
		real := files.Resolve(folder)
		walk(folder, func(path, inner string, entry fs.DirEntry) error {
			whole := filepath.Join(real, inner)
			if seen[whole] || !mayBeLeftOver(entry) {
				return nil
			}
			isFrame := imprint.IsFrame(path)
			if made.has(inner, isFrame) || !isFrame && !imprint.IsOn(path) ||
				outcome.Allow(path, "") != nil || nearby().has(inner, isFrame) {
				return nil
			}
			if seen[whole] = true; isFrame {
				key := numberless(whole) + filepath.Ext(path)
				if i, ok := sequences[key]; ok {
					all[i] = append(all[i], path)
					return nil
				}
				sequences[key] = len(all)
			}
			all = append(all, Leftover{path})
			return nil
		})
	}
	return all
}

// mayBeLeftOver tells it without opening the file. A link is somebody's own doing.
func mayBeLeftOver(entry fs.DirEntry) bool {
	_, err := formatOf(entry.Name())
	return err == nil && entry.Type()&fs.ModeSymlink == 0 && !hasEnding(trimEnding(entry.Name()), Before, After)
}

// walk visits the files that a search for sources would come upon, and passes over what it can't read.
func walk(root string, visit func(path, inner string, entry fs.DirEntry) error) {
	walkFolder(root, func(path, inner string, entry fs.DirEntry, err error) error {
		if err != nil || isHidden(path) {
			return nil
		}
		return visit(path, inner, entry)
	})
}
