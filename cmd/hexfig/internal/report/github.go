package report

import (
	"bufio"
	"fmt"
	"io"
	"path/filepath"
	"strings"

	"hexfig/internal/files"
	"hexfig/model/mistake"
)

// Annotations writes the messages and the images that are out of date as GitHub Actions'
// workflow commands. Their files are relative to the workspace, if one is given.
func (r Report) Annotations(w io.Writer, workspace string) {
	out := bufio.NewWriter(w)
	defer out.Flush()
	seen := map[string]bool{}
	for _, result := range r.Results {
		all := messages(result, seen)
		for _, image := range result.Images {
			if image.OutOfDate() {
				all = append(all, message{anError, image.Place.Errorf("%s; to mend, run: %s", finding(image), r.Mend)})
			}
		}
		for _, m := range all {
			text := strings.ReplaceAll(Line(m.Message), "%", "%25")
			fmt.Fprintf(out, "::%s%s::%s\n", m.severity, properties(m.Place, workspace), text)
		}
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
