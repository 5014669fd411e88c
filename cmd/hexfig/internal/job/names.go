package job

import (
	"io/fs"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"

	"hexfig/cmd/hexfig/internal/frames"
	"hexfig/internal/files"
	"hexfig/model/source"
)

// imageNames returns the paths of a source's images within an output folder. Their endings don't count.
func (in *Input) imageNames(s *source.Source) (paths []string) {
	if len(s.Outputs) == 0 && !s.NoOutputs {
		return []string{in.Name + ".png"}
	}
	for _, output := range s.Outputs {
		paths = append(paths, filepath.Join(filepath.Dir(in.Name), output.File))
	}
	return paths
}

// names is the paths that images may have within an output folder, folded and less their endings.
type names map[string]bool

func (n names) add(paths ...string) {
	for _, path := range paths {
		if frames.Pattern(path) != nil {
			n[fold(numberless(path))] = true
		}
		n[fold(trimEnding(path))] = true
	}
}

// guess adds every name that a source could give an image, going by its text alone, which may have mistakes.
// It reports whether there was a text.
func (n names) guess(in *Input) bool {
	if in.text == nil {
		return false
	}
	data, err := in.text()
	n[fold(filepath.Base(in.Name))] = true
	if text := files.Text(data); strings.Contains(text, "output") {
		for name := range mentions(text) {
			if _, err := formatOf(name); err == nil {
				n.add(filepath.Base(strings.ReplaceAll(name, `\`, "/")))
			}
		}
	}
	return err == nil
}

// has tells whether a path ends in one of the names, or is a frame of a sequence that does.
func (n names) has(path string, isFrame bool) bool {
	forms := []string{trimEnding(path)}
	if isFrame {
		forms = []string{numberless(path), filepath.Dir(path)}
	}
	for _, name := range forms {
		for rest, more := fold(name), true; more; _, rest, more = strings.Cut(rest, string(filepath.Separator)) {
			if n[rest] {
				return true
			}
		}
	}
	return false
}

var numbers = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(%[0-9]*d|[0-9])+`) })

// numberless returns what a sequence's pattern and all its frames have in common, less the ending.
func numberless(path string) string {
	folder, name := filepath.Split(trimEnding(path))
	return folder + numbers().ReplaceAllLiteralString(name, "\x00")
}

// namesNear returns the names of the sources that are near the tasks' but not among them.
func namesNear(tasks []*task, outputFolders []string) names {
	const mostFiles = 100_000 // a check in a home folder must not search the whole disk
	f, left := finder{seen: map[string]bool{}}, mostFiles
	var homes []string
	for _, t := range tasks {
		if t.in.Path != Standard {
			home := files.Resolve(filepath.Dir(t.in.Path))
			homes, f.seen[filepath.Join(home, filepath.Base(t.in.Path))] = append(homes, home), true
		}
	}
	for _, root := range surroundings(homes, outputFolders) {
		walk(root, func(path, _ string, _ fs.DirEntry) error {
			if left--; left < 0 {
				return fs.SkipAll
			} else if MayBeSource(path) {
				f.file(Input{Path: path, Name: trimEnding(path), optional: true})
			}
			return nil
		})
	}
	found := names{}
	for _, in := range f.inputs {
		found.guess(&in)
	}
	return found
}

// surroundings returns where other sources may be, the nearest first: the folders of the known ones, and then
// those that hold the output folders and the working directory, if they hold a known source too.
func surroundings(homes, outputFolders []string) (roots []string) {
	holds := func(outer, path string) bool {
		_, ok := files.Inside(outer, path)
		return ok
	}
	// With its separator, a folder sorts just before all that it holds.
	for i := range homes {
		homes[i] += string(filepath.Separator)
	}
	for _, home := range slices.Sorted(slices.Values(homes)) {
		if len(roots) == 0 || !holds(roots[len(roots)-1], home) {
			roots = append(roots, home)
		}
	}
	var wider []string
	for _, folder := range outputFolders {
		wider = append(wider, files.Resolve(filepath.Join(folder, "..")))
	}
	for _, root := range append(wider, files.Resolve(".")) {
		isOuter := func(home string) bool { return holds(root, home) }
		if !slices.Contains(roots, root) && (len(homes) == 0 || slices.ContainsFunc(homes, isOuter)) {
			roots = append(roots, root)
		}
	}
	return roots
}
