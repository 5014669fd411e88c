// Package render draws maps and puzzles.
//
// The same figure gives the same bytes on every machine. Every function checks
// its figure and the limits before it writes anything, and may run beside others.
package render

import (
	"errors"
	"slices"
	"strings"

	"hexfig/model/mistake"
)

// Format is a kind of file. Its value is the usual ending, without the dot.
type Format string

// The formats.
const (
	PNG  Format = "png"
	SVG  Format = "svg"
	PDF  Format = "pdf"
	GIF  Format = "gif"
	APNG Format = "apng"
	// HTML is a web page that holds an SVG, with buttons to step through its steps or moves.
	HTML Format = "html"
	// Markdown and CSV hold a map's index, and no picture.
	Markdown Format = "md"
	CSV      Format = "csv"
)

// Formats returns every format of a picture.
func Formats() []Format { return []Format{PNG, SVG, PDF, GIF, APNG} }

// AllFormats returns those of [Formats], then HTML, and then those of [TableFormats].
func AllFormats() []Format { return slices.Concat(Formats(), []Format{HTML}, TableFormats()) }

// TableFormats returns those that hold a map's index.
func TableFormats() []Format { return []Format{Markdown, CSV} }

// IsTable reports whether the format is one of [TableFormats].
func (f Format) IsTable() bool { return slices.Contains(TableFormats(), f) }

func (f Format) isRaster() bool { return f == PNG || f == GIF || f == APNG || f == pngSequence }

// withArticle names GIF or APNG in a sentence.
func (f Format) withArticle() string {
	if f == APNG {
		return "an APNG"
	}
	return "a GIF"
}

// ParseFormat returns the format with the given name, in any letter case.
func ParseFormat(name string) (Format, error) {
	var names []string
	for _, f := range AllFormats() {
		if names = append(names, string(f)); strings.EqualFold(name, string(f)) {
			return f, nil
		}
	}
	return "", errors.New(mistake.Unknown("format", name, names))
}

// Options is the ways to follow the work. nil, or a nil field, asks for nothing.
type Options struct {
	// Progress is called from time to time with how much of the work is done.
	Progress func(done, total int)
	// Warn is told of anything that could not be shown, such as a label with no room.
	Warn func(*mistake.Mistake)
}

func (o *Options) progress(done, total int) {
	if o != nil && o.Progress != nil {
		o.Progress(done, total)
	}
}

func (o *Options) warn(warnings []*mistake.Mistake) {
	for i := 0; o != nil && o.Warn != nil && i < len(warnings); i++ {
		o.Warn(warnings[i])
	}
}
