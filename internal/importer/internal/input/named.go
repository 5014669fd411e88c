package input

import (
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"

	"hexfig/internal/files"
	"hexfig/model/mistake"
)

const maxFiles = 1000

var errTooMany = fmt.Errorf("the map names more files than the limit of %d; merge some", maxFiles)

// Path resolves the name of a file that is written at the position, perhaps on Windows.
func (p Position) Path(name string) string {
	path := filepath.FromSlash(strings.ReplaceAll(name, `\`, "/"))
	if filepath.IsAbs(path) {
		return filepath.Clean(path)
	}
	return filepath.Join(filepath.Dir(p.File.Name), path)
}

// ReadFile returns the bytes of a file that is named at the position.
func (p Position) ReadFile(name string) ([]byte, error) {
	return p.File.read(p.Path(name), p.File.ownRoot)
}

// read reads a file under the session's roots, or under one more if that is given.
func (s *Session) read(path, root string) ([]byte, error) {
	if s.reads++; s.reads > maxFiles {
		return nil, errTooMany
	}
	if root != "" {
		defer func(usual []string) { s.sandbox.Roots = usual }(s.sandbox.Roots)
		s.sandbox.Allow(root)
	}
	data, err := s.sandbox.Read(path)
	if errors.Is(err, files.ErrTooLarge) {
		err = errTooLarge
	}
	return data, err
}

// Load returns a text file that is named at the position, and the same one if it is asked again. A file that is missing
// or on the network is noted, and is nil. A file past the limits refuses the import.
//
// A file with one of the trusted endings may lie outside the roots, and may then read from its own folder. The caller
// must show nothing of such a file unless it is of the kind expected.
func (p Position) Load(name string, trustedEndings ...string) (*File, error) {
	path, root := p.Path(name), ""
	if strings.Contains(name, "://") {
		p.Note("%q is left out, as nothing is ever fetched; save it beside the map and name that copy", name)
		return nil, nil
	}
	if f, ok := p.File.opened[path]; ok {
		return f, nil
	}
	if slices.Contains(trustedEndings, strings.ToLower(filepath.Ext(path))) {
		root = filepath.Dir(path)
	}
	data, err := p.File.read(path, root)
	if errors.Is(err, fs.ErrNotExist) {
		p.Note("%q is left out, as there is no such file", name)
		return nil, nil
	}
	var f *File
	if err == nil {
		f, err = p.File.add(path, data, root)
	}
	if m, ok := errors.AsType[*mistake.Mistake](err); ok {
		err = errors.New(m.Message) // without the line, as the file may be any file at all
	}
	if err == errTooMany || err == errTooLarge || p.File.size > files.MaxSize {
		p.Refuse("can't read %q: %v", name, err)
	}
	return f, err
}
