package job

import (
	"errors"
	"slices"

	"hexfig/cmd/hexfig/internal/progress"
	"hexfig/cmd/hexfig/internal/safefile"
	"hexfig/model/mistake"
	"hexfig/model/source"
	"hexfig/render"
)

// task is the work on one source. It serves one goroutine at a time.
type task struct {
	Result
	batch           *Batch
	in              *Input
	isMap, isPuzzle bool
	unread          bool  // the source has mistakes, so Reads may lack some of its files
	declined        error // what is wrong with a flag that is for maps
	spots           []spot
	targets         []target // nil if they were dropped to save memory
	noted           map[string]bool
}

// plan reads the source and works out its images.
func (t *task) plan() {
	s, err := t.read()
	if t.Place = t.in.place(); t.in.Path != "" && t.in.Path != Standard {
		t.Reads = []string{t.in.Path}
	}
	t.Reads = append(t.Reads, s.Uses...)
	if t.in.optional && errors.Is(err, source.ErrNoFigure) {
		return
	}
	if t.isMap, t.isPuzzle, t.unread = s.Map != nil, s.Puzzle != nil, err != nil; err == nil {
		t.targets, err = t.batch.To.targets(t.in, s)
	}
	if err == nil {
		err = t.keepSecrets(s)
	}
	if err != nil {
		t.fail(err)
	}
	for _, target := range t.targets {
		if target.warning != nil {
			t.warn(target.warning)
		}
		target.asked = t.lasting(target.asked)
		t.spots = append(t.spots, target.spot)
	}
}

// lasting returns a place that can be kept until the batch ends, without holding a large source's text in memory.
func (t *task) lasting(p mistake.Place) mistake.Place {
	const large = 16 << 10
	if p = t.locate(p); t.in.fence == nil && t.in.size > large {
		p.File = &mistake.File{Name: p.File.Name}
	}
	return p
}

// load hands over the targets, reading the source again if they were dropped to save memory.
func (t *task) load() ([]target, error) {
	if targets := t.targets; targets != nil {
		t.targets = nil
		return targets, nil
	}
	s, err := t.read()
	if err != nil {
		return nil, err
	}
	targets, err := t.batch.To.targets(t.in, s)
	samePath := func(now target, then spot) bool { return now.path == then.path }
	if err == nil && !slices.EqualFunc(targets, t.spots, samePath) {
		err = errors.New("its outputs changed while it was being drawn; run the command again")
	}
	return targets, err
}

func (t *task) draw(g *safefile.Guard, bar *progress.Bar) {
	targets, err := t.load()
	if err != nil {
		t.fail(err)
		return
	}
	for i, target := range targets {
		options := &render.Options{Progress: bar.Part(), Warn: t.warn}
		image, err := maker{target, t.batch.Check, g, options, new(safefile.Group)}.make()
		if options.Progress(1, 1); err != nil {
			t.fail(err)
			continue
		}
		image.Path, image.Place = target.path, t.spots[i].asked
		if !t.batch.Review {
			image.Draw = nil
		}
		t.Images = append(t.Images, image)
	}
}
