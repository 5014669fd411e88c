package safefile

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"syscall"
)

// pending is what an interrupt must clear away.
var pending = struct {
	sync.Mutex
	// files is the temporary files by name. Some have been closed.
	files map[string]*os.File
	// folders is the folders that have been created, outer ones first.
	folders []string
}{files: map[string]*os.File{}}

// Abandon removes every temporary file, and the folders made for nothing else. It blocks
// all further writing, for a program that is about to exit.
func Abandon() {
	pending.Lock()
	for name, f := range pending.files {
		f.Close() // Windows removes no open file
		os.Remove(name)
	}
	removeEmptyFolders()
}

// makeFolder creates a folder and records it. The caller must hold the lock until the folder has a file.
func makeFolder(path string) error {
	outermost := len(pending.folders)
	for folder := path; folder != filepath.Dir(folder); folder = filepath.Dir(folder) {
		if _, err := os.Lstat(folder); !errors.Is(err, fs.ErrNotExist) {
			break
		}
		pending.folders = slices.Insert(pending.folders, outermost, folder)
	}
	return os.MkdirAll(path, 0o777)
}

// removeEmptyFolders removes the recorded folders that are empty. The caller must hold the lock.
func removeEmptyFolders() {
	for _, folder := range slices.Backward(pending.folders) {
		syscall.Rmdir(folder) // which fails if there is anything in it
	}
}
