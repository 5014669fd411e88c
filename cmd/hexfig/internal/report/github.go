package report

import (
	"bufio"
	"fmt"
	"io"
	"path/filepath"
	"strings"

	"hexfig/internal/files"
)

// Annotations writes the messages and the images that are out of date as GitHub Actions'
// workflow commands. Their files are relative to the workspace, if one is given.
func (r Report) Annotations(w io.Writer, workspace string) {
	out := bufio.NewWriter(w)
	defer out.Flush()
	isNew := eachOnce()
	for _, result := range r.Results {
		all := messages(result)
		for _, image := range result.Images {
			if image.OutOfDate() {
				all = append(all, message{anError, image.Place.Errorf("%s; to mend, run: %s", finding(image), r.Mend)})
			}
		}
		for _, m := range all {
			if isNew(m) {
				fmt.Fprintf(out, "::%s%s::%s\n", m.severity, properties(m, workspace),
					percentEncode(Line(m.Message), "%"))
			}
		}
	}
}

func properties(m message, workspace string) string {
	p := m.Place
	if p.File == nil || p.File.IsFlag {
		return ""
	}
	path := filepath.Clean(p.File.Name)
	if absolute, err := filepath.Abs(path); err == nil && workspace != "" {
		if inner, ok := files.Inside(workspace, absolute); ok {
			path = inner
		}
	}
	text := fmt.Sprintf(" file=%s,line=%d", percentEncode(Line(filepath.ToSlash(path)), "%:,"), max(p.Line, 1))
	if p.Column > 0 {
		text += fmt.Sprintf(",col=%d", p.Column)
	}
	return text
}

// percentEncode encodes just the given characters, since GitHub decodes no others.
func percentEncode(text, special string) string {
	isSpecial := func(r rune) bool { return strings.ContainsRune(special, r) }
	return escapeRunes(text, isSpecial, func(r rune) string { return fmt.Sprintf("%%%02X", r) })
}
