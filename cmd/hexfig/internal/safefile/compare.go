package safefile

import (
	"bytes"
	"errors"
	"io"
	"io/fs"
	"os"
	"sync"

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
		defer old.close()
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
	file    *os.File // nil if there is none
	length  int64    // of the part that is the same
	differs bool
}

type buffer [32 << 10]byte

var buffers = sync.Pool{New: func() any { return new(buffer) }}

var errDiffers = errors.New("the file differs")

// Write fails from the first difference on.
func (m *match) Write(data []byte) (int, error) {
	if m.differs = m.differs || m.file == nil || !m.continuesWith(data); m.differs {
		return 0, errDiffers
	}
	m.length += int64(len(data))
	return len(data), nil
}

func (m *match) continuesWith(data []byte) bool {
	old := buffers.Get().(*buffer)
	defer buffers.Put(old)
	for len(data) > 0 {
		n, err := io.ReadFull(m.file, old[:min(len(old), len(data))])
		if err != nil || !bytes.Equal(old[:n], data[:n]) {
			return false
		}
		data = data[n:]
	}
	return true
}

// isWhole tells whether the file has what was written, and no more.
func (m *match) isWhole() bool {
	if m.file == nil || m.differs {
		return false
	}
	info, err := m.file.Stat()
	return err == nil && info.Size() == m.length
}

// copyTo writes the part that was the same.
func (m *match) copyTo(w io.Writer) error {
	if m.length == 0 {
		return nil
	}
	_, err := io.CopyN(w, io.NewSectionReader(m.file, 0, m.length), m.length)
	return err
}

func (m *match) close() {
	if m.file != nil {
		m.file.Close()
	}
}
