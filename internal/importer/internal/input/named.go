package input

import (
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"strings"

	"hexfig/internal/files"
)

// path resolves the name of a file that is written at the spot, perhaps on Windows.
func (s Spot) path(name string) string {
	path := filepath.FromSlash(strings.ReplaceAll(name, `\`, "/"))
	if filepath.IsAbs(path) {
		return filepath.Clean(path)
	}
	return filepath.Join(filepath.Dir(s.File.Name), path)
}

// ReadFile returns the bytes of a file that is named at the spot.
func (s Spot) ReadFile(name string) ([]byte, error) {
	return s.File.Session.read(s.path(name), s.File.ownRoot)
}

// read reads a file under the session's roots, or under one more if that is given.
func (s *Session) read(path, root string) ([]byte, error) {
	if s.reads++; s.reads > MaxFiles {
		return nil, fmt.Errorf("the map names more files than the limit of %d; merge some", MaxFiles)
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

// IsPastLimits tells whether the session has been asked for too many files, or too much text.
func (s *Session) IsPastLimits() bool { return s.reads > MaxFiles || s.size > files.MaxSize }

// Load returns a text file that is named at the spot, and whether it is new to
// the session. One that is missing or on the network is noted, and is nil.
func (s Spot) Load(name string) (f *File, isNew bool, err error) { return s.load(name, "") }

// LoadAnywhere is [Spot.Load] for a file that may lie outside the roots, and then read
// from its own folder. The caller must show none of it unless it is of the kind expected.
func (s Spot) LoadAnywhere(name string) (f *File, isNew bool, err error) {
	return s.load(name, filepath.Dir(s.path(name)))
}

func (s Spot) load(name, root string) (f *File, isNew bool, err error) {
	session, path := s.File.Session, s.path(name)
	if strings.Contains(name, "://") {
		s.Note("%s is left out, as nothing is ever fetched; save it beside the map and name that copy", Quote(name))
		return nil, false, nil
	}
	if f, ok := session.opened[path]; ok {
		return f, false, nil
	}
	data, err := session.read(path, root)
	if errors.Is(err, fs.ErrNotExist) {
		s.Note("%s is left out, as there is no such file", Quote(name))
		return nil, false, nil
	} else if err != nil {
		if errors.Is(err, errTooLarge) {
			session.size = files.MaxSize + 1
		}
		return nil, false, s.Errorf("can't read %s: %v", Quote(name), err)
	}
	if f, err = session.decode(path, data); err != nil {
		return nil, false, err
	}
	f.ownRoot = root
	return f, true, nil
}
