package job

import (
	"fmt"
	"io"
	"slices"

	"hexfig/cmd/hexfig/internal/safefile"
	"hexfig/model/mistake"
)

// Status is what became of an image.
type Status string

// Making an image gives one of the first two, and checking it one of the last three.
const (
	Written   Status = "written"
	Unchanged Status = "unchanged"
	Stale     Status = "stale"
	Missing   Status = "missing"
)

// Image is one output: a file, or a sequence of frames.
type Image struct {
	// Path is a file, [Standard], or the pattern or folder of a sequence.
	Path   string `json:"file"`
	Status Status `json:"status"`
	// File is Path or, of a sequence, the first frame that is out of date, or else the first.
	File string `json:"-"`
	// Place is what asks for the image.
	Place mistake.Place `json:"-"`
	// Draw writes what File should hold. Only a review has it, for an image that is out of
	// date, and not for a frame that should not be there.
	Draw func(io.Writer) error `json:"-"`
}

// OutOfDate tells whether a check found fault with the image.
func (i Image) OutOfDate() bool { return i.Status == Stale || i.Status == Missing }

// Result is what became of one source.
type Result struct {
	// Place is the source's file, and its line if it is a fence.
	Place mistake.Place
	// Reads is the source's file, if it has one, and the files that it names.
	Reads            []string
	Images           []Image
	Errors, Warnings []*mistake.Mistake
	// More tells that there are further errors.
	More bool
}

// Outcome is what became of a batch.
type Outcome struct {
	Results []*Result
	// PassedOver is the files with no figure, or none that suits the formats.
	PassedOver []string
	// Leftovers is what a check found in the output folders that no source makes.
	Leftovers []Leftover

	guard  *safefile.Guard
	claims claims
}

// Images returns those of every source.
func (o *Outcome) Images() (images []Image) {
	for _, r := range o.Results {
		images = append(images, r.Images...)
	}
	return images
}

// Failed counts the sources that have errors.
func (o *Outcome) Failed() (n int) {
	for _, r := range o.Results {
		n += min(len(r.Errors), 1)
	}
	return n
}

// OutOfDate returns the images that a check found fault with.
func (o *Outcome) OutOfDate() []Image {
	return slices.DeleteFunc(o.Images(), func(i Image) bool { return !i.OutOfDate() })
}

// Allow refuses another output, such as a depfile, if it is a source or an image of the batch,
// or leaves the folder, if one is given.
func (o *Outcome) Allow(path, within string) error {
	real, err := o.guard.Allow(path, within)
	if _, claimed := o.claims.find(fold(real)); err == nil && claimed {
		return fmt.Errorf("%s is one of the images, so it is not overwritten; choose another name", path)
	}
	return err
}
