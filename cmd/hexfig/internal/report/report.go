// Package report tells people and programs what became of a batch.
package report

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"hexfig/cmd/hexfig/internal/job"
	"hexfig/internal/files"
	"hexfig/model/mistake"
)

// Report is an outcome and how to put it right.
type Report struct {
	*job.Outcome
	// Mend is the command that brings the images up to date. It is empty unless they were only checked.
	Mend string
}

const (
	anError  = "error"
	aWarning = "warning"
)

// message is an error or a warning.
type message struct {
	severity string
	*mistake.Mistake
}

// messages returns those of a source's errors and warnings that have not been seen, since every source
// that includes a file reports its mistakes. A message about a flag is prefixed with the source.
func messages(r *job.Result, seen map[string]bool) (all []message) {
	add := func(severity string, list []*mistake.Mistake) {
		for _, m := range list {
			if job.IsFlag(m) && r.Place.File != nil {
				m = r.Place.Errorf("%v", m)
			}
			if key := m.Place.String() + m.Message; !seen[key] {
				seen[key] = true
				all = append(all, message{severity, m})
			}
		}
	}
	add(anError, r.Errors)
	add(aWarning, r.Warnings)
	return all
}

// Text writes the messages in the order of the sources and then, if there were several, a summary.
func (r Report) Text(w io.Writer) {
	out := bufio.NewWriter(w)
	defer out.Flush()
	seen := map[string]bool{}
	for _, result := range r.Results {
		for _, m := range messages(result, seen) {
			if m.severity == aWarning {
				m.Mistake = m.Place.Errorf("warning: %s", m.Message)
			}
			fmt.Fprintln(out, Error(m.Mistake))
		}
		if result.More {
			fmt.Fprintln(out, moreMistakes())
		}
		for _, image := range result.Images {
			if image.OutOfDate() {
				fmt.Fprintln(out, Line(finding(image)))
			}
		}
	}
	for _, m := range r.leftovers() {
		fmt.Fprintln(out, Line("warning: "+m.Message))
	}
	if len(r.OutOfDate()) > 0 {
		fmt.Fprintln(out, "To mend, run:", Line(r.Mend))
	}
	if len(r.Results)+len(r.PassedOver) > 1 && len(r.Results) > 0 {
		fmt.Fprintln(out, r.Summary())
	}
}

func moreMistakes() string { return (&mistake.List{More: true}).Error() }

func finding(image job.Image) string {
	text := fmt.Sprintf("%s is %s", image.Path, image.Status)
	if image.Status == job.Stale && image.File != image.Path {
		text += ", from " + image.File + " on"
	}
	return text
}

// Summary is the batch in one line.
func (r Report) Summary() string {
	counts := map[job.Status]int{}
	for _, image := range r.Images() {
		counts[image.Status]++
	}
	text := Count(len(r.Results), "source", "sources")
	if failed := r.Failed(); failed > 0 {
		text += fmt.Sprintf(", %d failed", failed)
	}
	var parts []string
	for _, status := range []job.Status{job.Written, job.Stale, job.Missing, job.Unchanged} {
		word := string(status)
		if status == job.Unchanged && r.Mend != "" {
			word = "up to date"
		}
		if n := counts[status]; n > 0 && parts == nil {
			parts = append(parts, Count(n, "image", "images")+" "+word)
		} else if n > 0 {
			parts = append(parts, fmt.Sprintf("%d %s", n, word))
		}
	}
	if parts != nil {
		text += "; " + strings.Join(parts, ", ")
	}
	if len(r.PassedOver) > 0 {
		text += "; " + Count(len(r.PassedOver), "other file", "other files") + " passed over"
	}
	return text
}

// Count returns a number and the noun that suits it.
func Count(n int, one, many string) string {
	if n == 1 {
		return "1 " + one
	}
	return fmt.Sprint(n, " ", many)
}

// Annotations writes the messages and the images that are out of date as GitHub Actions'
// workflow commands. Their files are relative to the workspace, if one is given.
func (r Report) Annotations(w io.Writer, workspace string) {
	out := bufio.NewWriter(w)
	defer out.Flush()
	var all []message
	seen := map[string]bool{}
	for _, result := range r.Results {
		all = append(all, messages(result, seen)...)
		for _, image := range result.Images {
			if image.OutOfDate() {
				all = append(all, message{anError, image.Place.Errorf("%s; to mend, run: %s", finding(image), r.Mend)})
			}
		}
	}
	for _, m := range append(all, r.leftovers()...) {
		text := strings.ReplaceAll(Line(m.Message), "%", "%25")
		fmt.Fprintf(out, "::%s%s::%s\n", m.severity, properties(m.Place, workspace), text)
	}
}

func properties(p mistake.Place, workspace string) string {
	if p.File == nil || p.File.IsFlag {
		return ""
	}
	path := filepath.Clean(p.File.Name)
	if absolute, err := filepath.Abs(path); err == nil && workspace != "" {
		if inner, ok := files.Inside(workspace, absolute); ok {
			path = inner
		}
	}
	encoder := strings.NewReplacer("%", "%25", ":", "%3A", ",", "%2C") // GitHub decodes no others
	text := fmt.Sprintf(" file=%s,line=%d", encoder.Replace(Line(filepath.ToSlash(path))), max(p.Line, 1))
	if p.Column > 0 {
		text += fmt.Sprintf(",col=%d", p.Column)
	}
	return text
}

type jsonReport struct {
	OK         bool         `json:"ok"`
	Sources    []jsonSource `json:"sources"`
	PassedOver []string     `json:"passedOver"`
	LeftOver   []string     `json:"leftOver,omitempty"`
	Mend       string       `json:"mend,omitempty"`
}

type jsonSource struct {
	jsonPlace
	Uses     []string      `json:"uses"`
	Images   []job.Image   `json:"images"`
	Messages []jsonMessage `json:"messages"`
}

type jsonPlace struct {
	File   string `json:"file,omitempty"`
	Line   int    `json:"line,omitempty"`
	Column int    `json:"column,omitempty"`
}

type jsonMessage struct {
	Severity string `json:"severity"`
	jsonPlace
	Text string `json:"text"`
}

// JSON writes the report as one object. An empty list is [], never null.
func (r Report) JSON(w io.Writer) error {
	all := jsonReport{OK: len(r.Results) > 0 && r.Failed() == 0, Sources: []jsonSource{}}
	all.PassedOver = append([]string{}, r.PassedOver...)
	for _, paths := range r.Leftovers {
		all.LeftOver = append(all.LeftOver, paths...)
	}
	if len(r.OutOfDate()) > 0 {
		all.OK, all.Mend = false, r.Mend
	}
	for _, result := range r.Results {
		s := jsonSource{placeOf(result.Place), append([]string{}, result.Reads...), []job.Image{}, []jsonMessage{}}
		s.Uses = slices.DeleteFunc(s.Uses, func(path string) bool { return path == s.File })
		s.Images = append(s.Images, result.Images...)
		for _, m := range messages(result, map[string]bool{}) {
			s.Messages = append(s.Messages, jsonMessage{m.severity, placeOf(m.Place), m.Message})
		}
		all.Sources = append(all.Sources, s)
	}
	var text strings.Builder
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	encoder.Encode(all) // encoding strings and numbers never fails
	_, err := io.WriteString(w, escapeJSON(text.String()))
	return err
}

func placeOf(p mistake.Place) jsonPlace {
	if p.File == nil {
		return jsonPlace{}
	}
	return jsonPlace{p.File.Name, p.Line, p.Column}
}
