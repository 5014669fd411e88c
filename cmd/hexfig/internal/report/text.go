// Package report tells people and programs what became of a batch.
package report

import (
	"bufio"
	"fmt"
	"io"
	"strings"

	"hexfig/cmd/hexfig/internal/job"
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
