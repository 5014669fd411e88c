// Package review saves what a reviewer needs to see how images would change.
package review

import (
	"bytes"
	"fmt"
	"hash/crc32"
	"html"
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
	"hexfig/render"
)

// change is the files saved for one image, relative to the folder. Any may be empty.
type change struct {
	job.Image
	before, after, difference string
}

// Save puts into a folder each out-of-date image as it is and as it should be, the
// difference if it is a PNG, and a [Page] that shows them side by side.
func Save(path string, outcome *job.Outcome) error {
	f := openFolder(path, outcome)
	page := []string{pageStart}
	for _, image := range outcome.OutOfDate() {
		c, err := f.save(image)
		if err != nil {
			return f.group.Finish(err)
		}
		page = append(page, c.section())
	}
	whole := f.withManifest(strings.Join(page, "\n") + "\n")
	return f.group.Finish(f.write(Page, safefile.Bytes([]byte(whole))))
}

func (f *folder) save(image job.Image) (c change, err error) {
	c.Image = image
	ending := filepath.Ext(image.File)
	stem := strings.TrimSuffix(local(image.File), ending)
	if _, err := os.Stat(image.File); err == nil {
		c.before = stem + job.Before + ending
		if err := f.write(c.before, copyOf(image.File)); err != nil {
			return c, err
		}
	}
	if image.Draw == nil {
		return c, nil
	}
	if c.after = stem + job.After + ending; c.before == "" || !strings.EqualFold(ending, ".png") {
		return c, f.write(c.after, image.Draw)
	}
	var drawn bytes.Buffer
	if err := f.write(c.after, func(w io.Writer) error { return image.Draw(io.MultiWriter(w, &drawn)) }); err != nil {
		return c, err
	}
	old, _ := os.ReadFile(image.File) // it has just been copied
	before, after := decode(old), decode(drawn.Bytes())
	if before == nil || after == nil {
		return c, nil
	}
	c.difference = stem + ".diff.png"
	return c, f.write(c.difference, func(w io.Writer) error { return writeDifference(w, before, after) })
}

// local turns any path into a relative one with no "..", so that it stays within the review's folder.
func local(path string) string {
	absolute, _ := filepath.Abs(path)
	here, _ := os.Getwd()
	if inner, ok := files.Inside(here, absolute); ok {
		return inner
	}
	return filepath.Join(".", absolute[len(filepath.VolumeName(absolute)):])
}

const pageStart = `<!doctype html>
<meta charset="utf-8">
<title>Images that are out of date</title>
<style>
body { font: 16px sans-serif; margin: 2em; color: #222; background: #eee }
section { display: grid; grid-template-columns: repeat(3, minmax(0, 1fr)); gap: 1em }
figure { margin: 0 }
img { max-width: 100%; display: block }
embed { width: 100%; height: 70vh }
.blend { display: grid; justify-items: start; align-items: start; isolation: isolate }
.blend img { grid-area: 1 / 1; background: white }
.blend img + img { mix-blend-mode: difference }
</style>`

func (c change) section() string {
	difference := show(c.difference)
	format := formatOf(c.File)
	if difference == "" && c.before != "" && c.after != "" && format != render.PDF && !format.IsTable() {
		// The browser takes the difference: what has not changed is black.
		difference = `<div class="blend">` + show(c.before) + show(c.after) + `</div>`
	}
	return fmt.Sprintf("<h2>%s is %s</h2>\n<section>%s%s%s</section>", html.EscapeString(c.Path), c.Status,
		figure("Before", show(c.before)), figure("After", show(c.after)), figure("Difference", difference))
}

// formatOf returns that of a file which hexfig writes, and so has a known ending.
func formatOf(path string) render.Format {
	format, _ := render.ParseFormat(strings.TrimPrefix(filepath.Ext(path), "."))
	return format
}

func show(path string) string {
	address := html.EscapeString((&url.URL{Path: filepath.ToSlash(path)}).String())
	switch {
	case path == "":
		return ""
	case formatOf(path).IsTable():
		return `<a href="` + address + `">` + html.EscapeString(filepath.Base(path)) + `</a>`
	case formatOf(path) == render.PDF:
		return `<embed type="application/pdf" src="` + address + `">`
	}
	return `<img alt="" src="` + address + `">`
}

func figure(caption, content string) string {
	if content == "" {
		return "<figure></figure>"
	}
	return "<figure><figcaption>" + caption + "</figcaption>" + content + "</figure>"
}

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
