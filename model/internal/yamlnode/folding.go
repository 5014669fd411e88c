package yamlnode

import (
	"math"
	"strings"

	"gopkg.in/yaml.v3"
)

// IsFolded reports whether YAML has run the lines of a scalar together into one.
func (n Node) IsFolded() bool {
	text := strings.TrimSpace(n.raw.Value)
	return !n.doc.file.IsFlag && n.raw.Style&yaml.LiteralStyle == 0 && !strings.Contains(text, "\n") &&
		len(text) > len(strings.TrimSpace(n.source()))
}

// IsWrapped reports whether the lines of a picture that has no | may be parts of longer rows.
// It is so where YAML would join some lines but not others, or where a line looks broken for its length.
func (n Node) IsWrapped() bool {
	header, _, _ := strings.Cut(n.source(), "#")
	if n.raw.Style&yaml.LiteralStyle == 0 || strings.Contains(header, "|") {
		return false
	}
	var lines []string
	margin, hasRemarks := math.MaxInt, false
	for line := range strings.SplitSeq(strings.Trim(n.raw.Value, "\n"), "\n") {
		line = strings.TrimRight(line, " ")
		if lines = append(lines, line); line != "" {
			margin, hasRemarks = min(margin, indentOf(line)), hasRemarks || IsRemark(strings.TrimSpace(line))
		}
	}
	// YAML joins neighbouring lines at the margin, and keeps the break at a blank or indented line.
	atMargin := func(line string) bool { return line != "" && indentOf(line) == margin && line[margin] != '\t' }
	asksToFold := strings.Contains(header, ">")
	var joins, breaks bool
	for i := 1; i < len(lines); i++ {
		above, line := lines[i-1], lines[i]
		shorter := line != "" && indentOf(line) == indentOf(above) && len(line) < len(above)
		if asksToFold && mayBeWrapped(above) && shorter {
			return true
		}
		if atMargin(above) && atMargin(line) {
			joins = joins || asksToFold || mayBeWrapped(above)
		} else {
			breaks = true
		}
	}
	return joins && breaks && !hasRemarks // a program that wraps lines writes no comments among them
}
