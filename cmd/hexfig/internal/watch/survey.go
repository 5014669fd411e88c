package watch

import (
	"io/fs"
	"os"
	"path/filepath"

	"hexfig/cmd/hexfig/internal/job"
	"hexfig/internal/files"
)

// survey is what there is to watch at one moment. Its paths are absolute and go
// through no linked folder, so that each has one name, the one that events give.
type survey struct {
	// files tells of each file whether it exists.
	files                  map[string]bool
	foundInFolder, folders map[string]bool
	// unsure means that files may have come or gone since the survey.
	unsure bool
}

func surveyOf(sources, uses []string) survey {
	s := survey{files: map[string]bool{}, foundInFolder: map[string]bool{}, folders: map[string]bool{}}
	for _, path := range sources {
		if info, err := os.Stat(path); err == nil && info.IsDir() {
			s.addFolder(files.Resolve(path))
		} else {
			s.addFile(path)
		}
	}
	for _, path := range uses {
		s.addFile(path)
	}
	return s
}

func (s *survey) addFolder(root string) {
	// The work reports any folder that can't be read.
	filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
		case entry.IsDir() && path != root && job.SkipsFolder(entry.Name()):
			return fs.SkipDir
		case entry.IsDir():
			s.folders[path] = true
		case job.MayBeSource(entry.Name()):
			s.addFile(path)
			s.foundInFolder[path] = true
		}
		return nil
	})
}

// addFile adds a file and, if it is a link, the file that it leads to.
func (s *survey) addFile(path string) {
	_, err := os.Stat(path)
	link := filepath.Join(files.Resolve(filepath.Dir(path)), filepath.Base(path))
	for _, name := range [...]string{link, files.Resolve(path)} {
		s.files[name] = err == nil
		s.folders[nearestFolder(name)] = true
	}
}

// nearestFolder returns the folder of a file or, until that is made, one above it.
func nearestFolder(path string) string {
	folder := filepath.Dir(path)
	if info, err := os.Stat(folder); err == nil && info.IsDir() || folder == path {
		return folder
	}
	return nearestFolder(folder)
}
