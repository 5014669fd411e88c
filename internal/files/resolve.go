package files

import (
	"cmp"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strings"
)

// IsPlain reports whether a file holds data, unlike a folder, a device or a pipe. Go calls a Windows
// reparse point, such as any file that OneDrive keeps, irregular, so [fs.FileMode.IsRegular] won't do.
func IsPlain(info fs.FileInfo) bool { return info.Mode().Type()&^fs.ModeIrregular == 0 }

// Inside returns a path relative to a folder, and whether it is in that folder. It follows no link.
func Inside(folder, path string) (inner string, ok bool) {
	inner, err := filepath.Rel(folder, path)
	return inner, err == nil && filepath.IsLocal(inner)
}

// Resolve returns the absolute path that a path leads to, which need not exist. It follows symbolic links,
// and also Windows junctions, which [filepath.EvalSymlinks] does not. A loop of links is left unresolved.
func Resolve(path string) string {
	absolute, _ := filepath.Abs(path) // with no working directory, the path can't be opened either
	if runtime.GOOS == "windows" {
		path = absolute // Windows applies ".." before it follows links
	} else if !filepath.IsAbs(path) {
		here, _ := os.Getwd()
		path = here + "/" + path
	}
	const maxLinks = 255 // more than any system follows
	links := maxLinks
	if path = follow("", path, &links); links == 0 {
		return absolute
	}
	return spelt(path)
}

// follow resolves a path from a resolved folder, and counts down the links that it may still follow.
func follow(folder, path string, links *int) string {
	volume := filepath.VolumeName(path)
	if path = filepath.ToSlash(path[len(volume):]); volume != "" || strings.HasPrefix(path, "/") {
		folder = cmp.Or(volume, filepath.VolumeName(folder)) + string(filepath.Separator)
	}
	for name := range strings.SplitSeq(path, "/") {
		next := filepath.Join(folder, name)
		if target, err := os.Readlink(next); err == nil && *links > 0 {
			*links--
			next = follow(folder, target, links)
		}
		folder = next
	}
	return folder
}

// spelt gives a resolved Windows path the letter case and the long names that it has on the disk.
func spelt(path string) string {
	if runtime.GOOS != "windows" || filepath.Dir(path) == path {
		return path
	}
	if onDisk, err := filepath.EvalSymlinks(path); err == nil {
		return onDisk
	}
	return filepath.Join(spelt(filepath.Dir(path)), filepath.Base(path))
}
