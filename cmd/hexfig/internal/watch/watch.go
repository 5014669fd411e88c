// Package watch does some work again whenever the files that it reads change.
package watch

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/fsnotify/fsnotify"

	"hexfig/cmd/hexfig/internal/job"
	"hexfig/internal/files"
)

// settle is how long files must be left alone before the work starts. An editor's
// save is several steps, and the file is empty or missing between them.
const settle = 25 * time.Millisecond

// clockLag is how far a file's time may be behind time.Now: the kernel stamps
// files from a clock that moves only with its timer.
const clockLag = 20 * time.Millisecond

// Run does the work at once, and again after each change, until ctx ends. The sources are folders, and
// files that need not exist. The work returns the other files that it read or looked for, which are watched too.
func Run(ctx context.Context, sources []string, work func() (uses []string)) error {
	notifier, err := fsnotify.NewWatcher()
	if err != nil {
		return fmt.Errorf("can't watch for changes: %w", err)
	}
	defer notifier.Close()
	w := &watcher{Watcher: notifier, sources: sources}
	err = w.follow()
	for err == nil && ctx.Err() == nil {
		before, began := w.files, time.Now()
		w.uses = work()
		if err = w.follow(); err == nil && !w.missedChange(before, began) {
			err = w.wait(ctx)
		}
	}
	return err
}

type watcher struct {
	*fsnotify.Watcher
	sources []string
	uses    []string
	survey
}

// follow moves the watches to where the files are now. It watches their folders,
// since a watch on a file ends when an editor replaces that file.
func (w *watcher) follow() error {
	w.survey = surveyOf(w.sources, w.uses)
	watched := map[string]bool{}
	for _, folder := range w.WatchList() {
		if watched[folder] = true; !w.folders[folder] {
			w.Remove(folder) // it fails only if the folder has gone, and its watch with it
		}
	}
	for _, folder := range slices.Sorted(maps.Keys(w.folders)) {
		switch err := w.Add(folder); {
		case err == nil && !watched[folder], errors.Is(err, fs.ErrNotExist):
			w.unsure = true // what happened there since the survey has sent no event
		case err != nil && !errors.Is(err, fs.ErrPermission):
			return fmt.Errorf("can't watch %s: %w", folder, err)
		}
	}
	return nil
}

// missedChange reports whether a file changed during the work in a way that wait
// won't see: the file was not yet watched, or the new survey already includes the change.
func (w *watcher) missedChange(before map[string]bool, began time.Time) bool {
	for path, exists := range w.files {
		if existed, known := before[path]; known {
			if existed != exists {
				return true
			}
			continue
		}
		info, err := os.Stat(path)
		if err == nil && !info.ModTime().Before(began.Add(-clockLag)) || w.foundInFolder[path] {
			return true
		}
	}
	return false
}

// wait returns when something has changed and then settled, or ctx has ended.
func (w *watcher) wait(ctx context.Context) error {
	var settled <-chan time.Time
	for written := false; ; {
		if w.unsure && settled == nil {
			settled = time.After(settle)
		}
		select {
		case <-ctx.Done():
			return nil
		case err := <-w.Errors:
			if !errors.Is(err, fsnotify.ErrEventOverflow) {
				return fmt.Errorf("can't watch for changes: %w", err)
			}
			written, settled = true, time.After(settle)
		case event := <-w.Events:
			// Backup programs and indexers touch attributes all the time.
			if _, ours := w.files[event.Name]; ours && event.Op != fsnotify.Chmod {
				written, settled = true, time.After(settle)
			} else if event.Has(fsnotify.Create | fsnotify.Remove | fsnotify.Rename) {
				w.unsure = true
			}
		case <-settled:
			before := w.files
			if err := w.follow(); err != nil || written || !maps.Equal(before, w.files) {
				return err
			}
			settled = nil
		}
	}
}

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
