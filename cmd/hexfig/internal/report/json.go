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
	Images   []jsonImage   `json:"images"`
	Messages []jsonMessage `json:"messages"`
}

type jsonPlace struct {
	File   string `json:"file,omitempty"`
	Line   int    `json:"line,omitempty"`
	Column int    `json:"column,omitempty"`
}

type jsonImage struct {
	File   string     `json:"file"`
	Status job.Status `json:"status"`
}

type jsonMessage struct {
	Severity severity `json:"severity"`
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
		s := jsonSource{placeOf(result.Place), append([]string{}, result.Reads...), []jsonImage{}, []jsonMessage{}}
		s.Uses = slices.DeleteFunc(s.Uses, func(path string) bool { return path == s.File })
		for _, image := range result.Images {
			s.Images = append(s.Images, jsonImage{image.Path, image.Status})
		}
		for _, m := range messages(result) {
			s.Messages = append(s.Messages, jsonMessage{m.severity, placeOf(m.Place), m.Message})
		}
		all.Sources = append(all.Sources, s)
	}
	var text strings.Builder
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	encoder.Encode(all) // strings and numbers always can be
	_, err := io.WriteString(w, escapeJSON(text.String()))
	return err
}

func placeOf(p mistake.Place) jsonPlace {
	if p.File == nil {
		return jsonPlace{}
	}
	return jsonPlace{p.File.Name, p.Line, p.Column}
}
