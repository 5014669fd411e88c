// Package frames names the files of a frame sequence, and tells hexfig's frames from other files.
package frames

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"

	"hexfig/internal/files"
	"hexfig/internal/imprint"
	"hexfig/render"
)

// Sequence is the names of some numbered files in one folder.
type Sequence struct {
	Folder         string
	Prefix, Suffix string
	// digits is the least length of a number, or 0 for as long as the last one.
	digits int
}

// Pattern reads a path such as frames/%04d.png. It returns nil if the file's name has no number in it.
// Like ffmpeg, it pads %4d with zeros too.
func Pattern(path string) *Sequence {
	name := filepath.Base(path)
	if !strings.Contains(name, "%") {
		return nil // without the cost of the pattern
	}
	at := regexp.MustCompile(`%(0[0-9]{1,2}|[1-9]?)d`).FindStringSubmatchIndex(name)
	if at == nil {
		return nil
	}
	digits, _ := strconv.Atoi(name[at[2]:at[3]]) // 0 if there is none
	return &Sequence{filepath.Dir(path), name[:at[0]], name[at[1]:], max(digits, 1)}
}

// InFolder returns the PNG sequence that has a folder to itself, and as many digits as it takes to sort.
func InFolder(folder string) *Sequence {
	return &Sequence{Folder: folder, Suffix: "." + string(render.PNG)}
}

// Path returns the file of frame n of count.
func (s *Sequence) Path(n, count int) string {
	digits := s.digits
	if digits == 0 {
		digits = len(strconv.Itoa(count - 1))
	}
	return filepath.Join(s.Folder, fmt.Sprintf("%s%0*d%s", s.Prefix, digits, n, s.Suffix))
}

// Number returns the frame that a file of this name would hold, in a sequence of any length.
func (s *Sequence) Number(name string) (n int, ok bool) {
	number, hasPrefix := strings.CutPrefix(name, s.Prefix)
	number, hasSuffix := strings.CutSuffix(number, s.Suffix)
	parsed, err := strconv.ParseUint(number, 10, 31)
	n = int(parsed)
	return n, hasPrefix && hasSuffix && err == nil && (s.digits == 0 || number == fmt.Sprintf("%0*d", s.digits, n))
}

// File is an existing file with the name of a frame.
type File struct {
	Path   string
	Number int
}

// Existing lists the files that have the names of frames, whoever wrote them.
func (s *Sequence) Existing() (files []File, err error) {
	entries, err := os.ReadDir(s.Folder)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	for _, entry := range entries {
		if n, ok := s.Number(entry.Name()); ok {
			files = append(files, File{filepath.Join(s.Folder, entry.Name()), n})
		}
	}
	return files, err
}

// IsOurs tells whether the file is just as [imprint.Seal] made it.
func (f File) IsOurs() bool {
	if info, err := os.Lstat(f.Path); err != nil || !files.IsPlain(info) {
		return false
	}
	file, err := os.ReadFile(f.Path)
	return err == nil && imprint.IsSealed(file, f.Number)
}
