// Package review saves what a reviewer needs to see how images would change.
package review

import (
	"fmt"
	"html"
	"io"
	"net/url"
	"os"
	"path/filepath"
	"strings"

	"hexfig/cmd/hexfig/internal/job"
	"hexfig/internal/files"
)

// change is the files saved for one image, relative to the folder. Any may be empty.
type change struct {
	job.Image
	before, after, difference string
}

// Save puts into a folder each out-of-date image as it is and as it should be, the
// difference if it is a PNG, and index.html, which shows them side by side.
func Save(folder string, outcome *job.Outcome) error {
	images := outcome.OutOfDate()
	if len(images) == 0 {
		return nil
	}
	write := func(name string, produce func(io.Writer) error) error {
		return outcome.Write(filepath.Join(folder, name), folder, produce)
	}
	page := []string{pageStart}
	for _, image := range images {
		c, err := save(image, folder, write)
		if err != nil {
			return err
		}
		page = append(page, c.section())
	}
	return write("index.html", func(w io.Writer) error {
		_, err := io.WriteString(w, strings.Join(page, "\n")+"\n")
		return err
	})
}

func save(image job.Image, folder string, write func(string, func(io.Writer) error) error) (c change, err error) {
	c.Image = image
	ending := filepath.Ext(image.File)
	stem := strings.TrimSuffix(local(image.File), ending)
	if old, err := os.Open(image.File); err == nil {
		defer old.Close()
		c.before = stem + ".before" + ending
		if err := write(c.before, func(w io.Writer) error { _, err := io.Copy(w, old); return err }); err != nil {
			return c, err
		}
	}
	if image.Draw != nil {
		c.after = stem + ".after" + ending
		if err := write(c.after, image.Draw); err != nil {
			return c, err
		}
	}
	if c.before == "" || c.after == "" || !strings.EqualFold(ending, ".png") {
		return c, nil
	}
	before, after := decode(filepath.Join(folder, c.before)), decode(filepath.Join(folder, c.after))
	if before == nil || after == nil {
		return c, nil
	}
	c.difference = stem + ".diff.png"
	return c, write(c.difference, func(w io.Writer) error { return writeDifference(w, before, after) })
}

// local makes of any path one that stays within a folder.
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
	if difference == "" && c.before != "" && c.after != "" && !isPDF(c.File) {
		// The browser takes the difference: what has not changed is black.
		difference = `<div class="blend">` + show(c.before) + show(c.after) + `</div>`
	}
	return fmt.Sprintf("<h2>%s is %s</h2>\n<section>%s%s%s</section>", html.EscapeString(c.Path), c.Status,
		figure("Before", show(c.before)), figure("After", show(c.after)), figure("Difference", difference))
}

func isPDF(path string) bool { return strings.EqualFold(filepath.Ext(path), ".pdf") }

func show(path string) string {
	address := html.EscapeString((&url.URL{Path: filepath.ToSlash(path)}).String())
	switch {
	case path == "":
		return ""
	case isPDF(path):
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
