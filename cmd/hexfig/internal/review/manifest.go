package review

import (
	"fmt"
	"hash/crc32"
	"io"
	"maps"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"hexfig/cmd/hexfig/internal/job"
	"hexfig/cmd/hexfig/internal/safefile"
	"hexfig/internal/files"
)

// Page is the name of the file that shows the changes.
const Page = "index.html"

// manifestStart begins the comment that ends a page. It lists the checksum of each image that
// hexfig has saved in the folder, and then that of the page up to there.
const manifestStart = "<!-- hexfig replaces these files only while they have these checksums:\n"

// folder replaces the files of a review together, and only those that hexfig made.
type folder struct {
	path    string
	outcome *job.Outcome
	group   safefile.Group
	// before and after are the checksums of hexfig's files, by name.
	before, after map[string]uint32
}

func openFolder(path string, outcome *job.Outcome) *folder {
	f := &folder{path: path, outcome: outcome, before: map[string]uint32{}}
	var page []byte
	if info, err := os.Stat(filepath.Join(path, Page)); err == nil && files.IsPlain(info) {
		page, _ = files.ReadFile(filepath.Join(path, Page)) // if it can't be read, no file is replaced
	}
	body, list, _ := strings.Cut(string(page), manifestStart)
	for line := range strings.Lines(list) {
		var sum uint32
		var name string
		if _, err := fmt.Sscanf(line, "%x %s", &sum, &name); err == nil {
			name, _ = url.PathUnescape(name)
			f.before[filepath.FromSlash(name)] = sum
		}
	}
	if f.after = maps.Clone(f.before); string(page) == f.withManifest(body) {
		f.before[Page] = crc32.ChecksumIEEE(page)
	}
	return f
}

// withManifest ends a page with its manifest, which keeps the images of earlier reviews too.
func (f *folder) withManifest(body string) string {
	page := []byte(body + manifestStart)
	for _, name := range slices.Sorted(maps.Keys(f.after)) {
		page = fmt.Appendf(page, "%08x %s\n", f.after[name], url.PathEscape(filepath.ToSlash(name)))
	}
	return fmt.Sprintf("%s%08x\n-->\n", page, crc32.ChecksumIEEE(page))
}

// mayReplace reports whether a name is free, or its file is just as hexfig left it.
func (f *folder) mayReplace(name string) bool {
	path := filepath.Join(f.path, name)
	if _, err := os.Stat(path); err != nil {
		return true
	}
	want, listed := f.before[name]
	sum := crc32.NewIEEE()
	return listed && copyOf(path)(sum) == nil && sum.Sum32() == want
}

func (f *folder) write(name string, produce func(io.Writer) error) error {
	path := filepath.Join(f.path, name)
	if err := f.outcome.Allow(path, f.path); err != nil {
		return err
	}
	if !f.mayReplace(name) {
		return fmt.Errorf("%s is not hexfig's own, so it is not overwritten; give --diff another folder", path)
	}
	sum := crc32.NewIEEE()
	_, err := f.group.Update(path, func(w io.Writer) error { return produce(io.MultiWriter(w, sum)) })
	f.after[name] = sum.Sum32()
	return err
}

func copyOf(path string) func(io.Writer) error {
	return func(w io.Writer) error {
		file, err := os.Open(path)
		if err == nil {
			defer file.Close()
			_, err = io.Copy(w, file)
		}
		return err
	}
}
