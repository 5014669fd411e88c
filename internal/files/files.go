// Package files reads the files that a source names, and no others.
package files

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// MaxSize is the most bytes in a source, and in any file that it names.
const MaxSize = 32 << 20

// ErrTooLarge refuses a file over [MaxSize].
var ErrTooLarge = fmt.Errorf(
	"larger than the limit of %d MiB; split it, or write large maps with rows or areas", MaxSize>>20)

// ErrNotPlain refuses a folder, a device or a pipe.
var ErrNotPlain = errors.New("it is not a plain file")

// ReadFile reads a file that the user has named, up to the size limit. Its error leaves out the path.
func ReadFile(path string) ([]byte, error) { return readOpened(os.Open(path)) }

func readOpened(file fs.File, err error) ([]byte, error) {
	if err != nil {
		return nil, Cause(err)
	}
	defer file.Close()
	return ReadAll(file)
}

// ReadAll reads up to the size limit.
func ReadAll(r io.Reader) ([]byte, error) {
	data, err := io.ReadAll(io.LimitReader(r, MaxSize+1))
	if len(data) > MaxSize {
		return nil, ErrTooLarge
	}
	return data, Cause(err)
}

// Cause strips the operation and the path from a file error, for messages that name the file themselves.
func Cause(err error) error {
	if pathError, ok := errors.AsType[*fs.PathError](err); ok {
		return pathError.Err
	}
	if linkError, ok := errors.AsType[*os.LinkError](err); ok {
		return linkError.Err
	}
	return err
}

// Sandbox reads files under some folders. It follows no link out of them.
type Sandbox struct {
	Roots []string
	// FS, if it is set, is read in place of the disk, and all of it may be.
	FS fs.FS
	// Used lists every file asked for, found or not.
	Used []string

	known map[string]content // by path
	bytes int
}

type content struct {
	data []byte
	err  error
}

const (
	// maxTotal is the most bytes in all the files that one source names.
	maxTotal = 8 * MaxSize
	maxPath  = 4096
)

// Allow adds a folder to the roots.
func (s *Sandbox) Allow(folder string) {
	if !slices.Contains(s.Roots, folder) {
		s.Roots = append(s.Roots, folder)
	}
}

// Read returns the content of a file. Each is read once, so the data must not be changed.
func (s *Sandbox) Read(path string) ([]byte, error) {
	if c, ok := s.known[path]; ok {
		return c.data, c.err
	}
	if s.bytes > maxTotal {
		return nil, fmt.Errorf("the files that this source names are past the limit of %d MiB in all; "+
			"use fewer or smaller ones", maxTotal>>20)
	}
	if len(path) > maxPath {
		return nil, errors.New("its name is too long")
	}
	data, err := s.read(path)
	if s.bytes += len(data); errors.Is(err, ErrTooLarge) {
		s.bytes += MaxSize
	}
	if err != errOutside {
		if s.known == nil {
			s.known = map[string]content{}
		}
		s.known[path], s.Used = content{data, err}, append(s.Used, path)
	}
	return data, err
}

var errOutside = errors.New("it is, or links to, a file outside the working directory and the source's folder; " +
	"allow its folder with --root")

// Has reports whether there is a file to read at a path. Unlike Read, it does not count one that is missing as used.
func (s *Sandbox) Has(path string) bool {
	_, err := s.read(path)
	return err == nil
}

// ReadFS is [ReadFile] for a file of an FS. The path may be written as for the disk.
func ReadFS(fsys fs.FS, path string) ([]byte, error) {
	if path = filepath.ToSlash(filepath.Clean(path)); !fs.ValidPath(path) {
		return nil, errors.New("it is outside the files that were given")
	}
	return readOpened(fsys.Open(path))
}

func (s *Sandbox) read(path string) ([]byte, error) {
	if s.FS != nil {
		return ReadFS(s.FS, path)
	}
	path = Resolve(path)
	for _, root := range s.Roots {
		root = Resolve(root)
		if inner, ok := Inside(root, path); ok {
			return readIn(root, inner)
		}
	}
	return nil, errOutside
}

// readIn stays within the folder even if a link has changed since it was resolved.
func readIn(folder, path string) ([]byte, error) {
	root, err := os.OpenRoot(folder)
	if err != nil {
		return nil, Cause(err)
	}
	defer root.Close()
	// Opening a pipe would wait for ever.
	if info, err := root.Stat(path); err == nil && !IsPlain(info) {
		return nil, ErrNotPlain
	}
	return readOpened(root.Open(path))
}

// Text decodes a file by its byte order mark, and ends its lines with \n.
// Whatever is not UTF-8 stays invalid, for the reader to report with its place.
func Text(data []byte) string {
	text, _, _ := transform.String(unicode.BOMOverride(transform.Nop), string(data)) // these decoders never fail
	return strings.ReplaceAll(strings.ReplaceAll(text, "\r\n", "\n"), "\r", "\n")
}

// IndexInvalid returns the offset of the first byte that is not UTF-8, or -1.
func IndexInvalid(text string) int {
	if utf8.ValidString(text) {
		return -1
	}
	// A replacement character that is written out is valid, but IndexRune would stop at it too.
	return strings.IndexRune(strings.ReplaceAll(text, "\ufffd", "   "), utf8.RuneError)
}
