package safefile

import (
	"bytes"
	"errors"
	"io"
	"io/fs"
	"os"
	"slices"

	"hexfig/internal/files"
)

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
