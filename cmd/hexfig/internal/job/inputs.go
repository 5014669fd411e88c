// Package job works out which images a command asks for, and makes or checks them.
package job

import (
	"bytes"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"hexfig/cmd/hexfig/internal/markdown"
	"hexfig/internal/files"
	"hexfig/model/mistake"
	"hexfig/model/source"
)

// Standard is the path that stands for standard input or output.
const Standard = "-"

// Input is one source.
type Input struct {
	// Path is empty for a source that is all flags.
	Path string
	// Name is the path of its images within an output folder, less their ending.
	Name string
	// Read may be called more than once.
	Read func(*source.Options) (*source.Source, error)

	place    mistake.Place          // the source as a whole
	optional bool                   // it is passed over if it has no figure
	fence    *markdown.Fence        // if it is a part of a Markdown file
	size     int64                  // of its text, if that is in a plain file
	text     func() ([]byte, error) // nil if it has none
}

// IsMarkdown tells whether a file is read for its code fences.
func IsMarkdown(path string) bool { return hasEnding(path, ".md", ".markdown") }

func hasEnding(path string, endings ...string) bool {
	return slices.Contains(endings, strings.ToLower(filepath.Ext(path)))
}

func trimEnding(path string) string { return strings.TrimSuffix(path, filepath.Ext(path)) }

// MayBeSource tells by its name whether a file in a folder is read. Hidden files are left out, since they are
// tools' settings, and editors' locks and backups.
func MayBeSource(path string) bool {
	return (hasEnding(path, ".yaml", ".yml") || IsMarkdown(path)) && !isHidden(path)
}

// SkipsFolder tells by its name whether a folder is left out of the search for sources.
func SkipsFolder(name string) bool { return isHidden(name) || name == "node_modules" }

func isHidden(path string) bool { return strings.HasPrefix(filepath.Base(path), ".") }

// Inputs finds the sources that some paths name: files, folders or standard input.
// A path that can't be read gives an input too, whose Read returns the error.
func Inputs(paths []string) []Input {
	f := finder{seen: map[string]bool{}}
	for _, pattern := range paths {
		for _, path := range expand(pattern) {
			if isFolder(path) {
				f.folder(path)
			} else {
				f.file(Input{Path: path, Name: trimEnding(filepath.Base(path))})
			}
		}
	}
	return f.inputs
}

// expand expands a pattern such as maps/*.yaml, since Windows' shells and pre-commit don't.
func expand(pattern string) []string {
	if !strings.ContainsAny(pattern, "*?") {
		return []string{pattern}
	}
	matches, _ := filepath.Glob(pattern)
	matches = slices.DeleteFunc(matches, isHidden)
	if _, err := os.Stat(pattern); err == nil || len(matches) == 0 {
		return []string{pattern}
	}
	return matches
}

type finder struct {
	inputs []Input
	seen   map[string]bool
}

func (f *finder) folder(root string) {
	walkFolder(root, func(path, inner string, _ fs.DirEntry, err error) error {
		if err != nil {
			f.fail(filepath.Clean(path), err)
		} else if MayBeSource(path) {
			f.file(Input{Path: path, Name: trimEnding(inner), optional: true})
		}
		return nil
	})
}

// walkFolder visits each file under root, and each folder that can't be read. inner is the path within root.
func walkFolder(root string, visit func(path, inner string, entry fs.DirEntry, err error) error) {
	// With a trailing separator, the walk follows a root that is a link.
	filepath.WalkDir(root+string(filepath.Separator), func(path string, entry fs.DirEntry, err error) error {
		inner, _ := filepath.Rel(root, path) // the path begins with root
		switch {
		case err != nil || !entry.IsDir():
			return visit(path, inner, entry, err)
		case inner != "." && SkipsFolder(entry.Name()):
			return fs.SkipDir
		}
		return nil
	})
}

func (f *finder) file(in Input) {
	absolute, _ := filepath.Abs(in.Path)
	if f.seen[absolute] {
		return
	}
	f.seen[absolute] = true
	in.text = func() ([]byte, error) { return files.ReadFile(in.Path) }
	in.place = placeOf(in.Path)
	switch info, err := os.Stat(in.Path); {
	case in.Path == Standard:
		in.Name, in.place = "stdin", placeOf("<stdin>")
		in.text = sync.OnceValues(func() ([]byte, error) { return files.ReadAll(os.Stdin) })
	case err == nil && files.IsPlain(info):
		in.size = info.Size()
	case in.optional && (err == nil || IsMarkdown(in.Path)):
		return // a pipe, a link to a folder, or a link to a page that is not there
	default:
		in.text = sync.OnceValues(in.text) // a pipe can be read only once
	}
	if IsMarkdown(in.Path) {
		f.fences(in)
		return
	}
	in.Read = func(o *source.Options) (*source.Source, error) {
		data, err := in.text()
		if err != nil {
			return &source.Source{}, err
		}
		return source.Read(bytes.NewReader(data), in.place.File.Name, o)
	}
	f.inputs = append(f.inputs, in)
}

func (f *finder) fences(page Input) {
	data, err := page.text()
	if err != nil {
		f.fail(page.Path, err)
		return
	}
	for _, fence := range markdown.Fences(page.Path, data) {
		f.inputs = append(f.inputs, Input{
			Path: page.Path, Name: page.Name, Read: fence.Read, place: fence.Place, fence: &fence,
			size: int64(len(fence.Text)), text: func() ([]byte, error) { return fence.Text, nil },
		})
	}
}

func (f *finder) fail(path string, err error) {
	read := func(*source.Options) (*source.Source, error) { return &source.Source{}, files.Cause(err) }
	f.inputs = append(f.inputs, Input{Path: path, Read: read, place: placeOf(path)})
}

func placeOf(name string) mistake.Place { return mistake.Place{File: &mistake.File{Name: name}} }

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}
