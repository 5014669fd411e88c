package report

import (
	"encoding/json"
	"io"
	"slices"
	"strings"

	"hexfig/cmd/hexfig/internal/job"
	"hexfig/model/mistake"
)

type jsonReport struct {
	OK         bool         `json:"ok"`
	Sources    []jsonSource `json:"sources"`
	PassedOver []string     `json:"passedOver"`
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
