// Package safefile replaces files whole or not at all, and guards those that must not be replaced.
package safefile

import (
	"bytes"
	"cmp"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"syscall"

	"hexfig/internal/files"
)

// Write replaces one file, as a [Group] does.
func Write(path string, data []byte) error {
	var g Group
	_, err := g.Update(path, Bytes(data))
	return g.Finish(err)
}

// Bytes returns a function that produces the given content.
func Bytes(data []byte) func(io.Writer) error {
	return func(w io.Writer) error {
		_, err := w.Write(data)
		return err
	}
}

// Group is files that are replaced together, such as the frames of a sequence.
type Group struct{ staged []replacement }

// replacement is a temporary file, the file that it is to become, and what the user calls that.
type replacement struct{ temporary, target, path string }

// Update puts what produce writes into a temporary file. Nothing is created, not even a folder, before
// the first byte that differs from what path holds, so a file that would not change is left untouched.
func (g *Group) Update(path string, produce func(io.Writer) error) (changed bool, err error) {
	f := &file{path: path}
	if f.info, err = os.Stat(path); err == nil && files.IsPlain(f.info) {
		f.old.file, _ = os.Open(path) // a file that can't be read is replaced
	} else if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return false, explain(path, err)
	}
	if err = produce(f); err == nil && f.out == nil && !f.old.isWhole() {
		err = f.begin()
	}
	f.old.file.Close() // Windows renames nothing over an open file
	if f.out == nil {
		return false, err
	}
	err = cmp.Or(f.err, err, explain(path, f.out.Close()))
	if f.target != "" {
		g.staged = append(g.staged, replacement{f.out.Name(), f.target, path})
	}
	return err == nil, err
}

// Finish puts the files in their places or, given an error, removes them and returns it.
// An interrupt waits until it is done.
func (g *Group) Finish(err error) error {
	pending.Lock()
	defer pending.Unlock()
	for _, r := range g.staged {
		if err == nil {
			err = explain(r.path, os.Rename(r.temporary, r.target))
		}
		if err != nil {
			os.Remove(r.temporary)
		}
		delete(pending.files, r.temporary)
	}
	if err != nil && g.staged != nil {
		removeEmptyFolders()
	}
	g.staged = nil
	return err
}

// file is a writer that opens its temporary file at the first byte that differs from the old content.
type file struct {
	path   string
	info   fs.FileInfo // of what is at path; nil if nothing is
	old    match
	out    *os.File
	target string // what the temporary file will replace; empty if there is none
	err    error  // the first failure, which stands even if produce overlooks it
}

func (f *file) Write(data []byte) (n int, err error) {
	if f.out == nil && f.err == nil {
		if n, err := f.old.Write(data); err == nil {
			return n, nil
		}
		f.err = f.begin()
	}
	if f.err == nil {
		n, err = f.out.Write(data)
		f.err = explain(f.path, err)
	}
	return n, f.err
}

// begin opens the output, and copies to it the part of the old file that was the same.
func (f *file) begin() error {
	err := f.open()
	if err == nil {
		_, err = io.CopyN(f.out, io.NewSectionReader(f.old.file, 0, f.old.length), f.old.length)
	}
	return explain(f.path, err)
}

func (f *file) open() (err error) {
	if f.info != nil && !files.IsPlain(f.info) {
		// A device or a pipe must not be replaced.
		f.out, err = os.OpenFile(f.path, os.O_WRONLY, 0)
		return err
	}
	pending.Lock()
	defer pending.Unlock()
	target := f.path
	if _, err := os.Readlink(target); err == nil {
		target = files.Resolve(target) // a rename would replace the link itself
	}
	if f.info == nil {
		if err := makeFolder(filepath.Dir(target)); err != nil {
			return err
		}
	}
	folder, _ := filepath.Split(target)
	name := folder + ".hexfig-" + rand.Text()[:10] + ".tmp"
	if f.out, err = os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666); err != nil {
		return err
	}
	f.target, pending.files[name] = target, f.out
	if f.info != nil {
		f.out.Chmod(f.info.Mode().Perm()) // some file systems have no modes
	}
	return nil
}

// explain names the file that the user asked for, not the temporary one.
func explain(path string, err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("can't write %s: %w", path, files.Cause(err))
}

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

// Holds tells whether a file is just what produce writes. It stops produce at the first difference.
// A missing file gives [fs.ErrNotExist], unless produce has an error of its own to give first.
func Holds(path string, produce func(io.Writer) error) (bool, error) {
	var old match
	info, openErr := os.Stat(path)
	if openErr == nil && !files.IsPlain(info) {
		openErr = &fs.PathError{Op: "read", Path: path, Err: files.ErrNotPlain}
	}
	if openErr == nil {
		old.file, openErr = os.Open(path)
		defer old.file.Close()
	}
	err := produce(&old)
	switch {
	case err != nil && !old.differs:
		return false, err
	case openErr != nil:
		return false, openErr
	}
	return old.isWhole(), nil
}

// match is a writer that compares what it is given with an existing file.
type match struct {
	file    *os.File // nil if there is none, and then its methods return errors
	length  int64    // of the part that is the same
	differs bool
}

var errDiffers = errors.New("the file differs")

// Write fails from the first difference on.
func (m *match) Write(data []byte) (int, error) {
	var old [32 << 10]byte
	end := m.length
	for piece := range slices.Chunk(data, len(old)) {
		n, _ := m.file.ReadAt(old[:len(piece)], end) // a short read is a difference
		if m.differs = m.differs || !bytes.Equal(old[:n], piece); m.differs {
			return 0, errDiffers
		}
		end += int64(n)
	}
	m.length = end
	return len(data), nil
}

// isWhole tells whether the file has what was written, and no more.
func (m *match) isWhole() bool {
	info, err := m.file.Stat()
	return err == nil && !m.differs && info.Size() == m.length
}
