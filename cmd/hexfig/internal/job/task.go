package job

import (
	"errors"
	"maps"
	"slices"

	"hexfig/cmd/hexfig/internal/progress"
	"hexfig/cmd/hexfig/internal/safefile"
	"hexfig/model/mistake"
	"hexfig/model/source"
	"hexfig/render"
)

// task is the work on one source. It is not safe for concurrent use.
type task struct {
	Result
	batch           *Batch
	in              *Input
	isMap, isPuzzle bool
	hasSteps        bool  // in the map, or in one of its outputs
	wantsNone       bool  // it says that it has no outputs
	unread          bool  // the source has mistakes, so Reads may lack some of its files
	declined        error // why a puzzle could not take --numbers
	targets         []target
	names           []string        // of its images, whatever the formats; nil if they are not known
	noted           map[string]bool // the messages so far
}

// plan reads the source and works out its images.
func (t *task) plan() {
	s, err := t.read()
	if t.in.Path != "" && t.in.Path != Standard {
		t.Reads = []string{t.in.Path}
	}
	t.Reads = append(t.Reads, s.Uses...)
	if t.in.optional && errors.Is(err, source.ErrNoFigure) {
		return
	}
	if t.isMap, t.isPuzzle, t.unread = s.Map != nil, s.Puzzle != nil, err != nil; err == nil {
		t.names, t.wantsNone = t.in.imageNames(s), s.NoOutputs
		t.targets, err = t.targetsOf(s)
	}
	if err == nil {
		err = t.keepSecrets(s)
	}
	if err != nil {
		t.fail(err)
	}
	hasSteps := func(entry source.Output) bool { return len(entry.Map.Steps) > 0 }
	t.hasSteps = t.isMap && (len(s.Map.Steps) > 0 || slices.ContainsFunc(s.Outputs, hasSteps))
	// The places are kept until the batch ends, so they must not hold a large source's text in memory.
	const large = 16 << 10
	for i := range t.targets {
		p := &t.targets[i].Place
		if *p = t.locate(*p); p.File != nil && t.in.fence == nil && t.in.size > large {
			p.File = &mistake.File{Name: p.File.Name}
		}
	}
}

func (t *task) dropFigures() {
	for i := range t.targets {
		t.targets[i].Figure = source.Figure{}
	}
}

// load returns the targets with their figures. It reads the source again if those were dropped.
func (t *task) load() ([]target, error) {
	if t.targets[0].Figure != (source.Figure{}) {
		return t.targets, nil
	}
	s, err := t.read()
	if err != nil {
		return nil, err
	}
	targets, err := t.targetsOf(s)
	samePath := func(now, then target) bool { return now.path == then.path }
	if err == nil && !slices.EqualFunc(targets, t.targets, samePath) {
		err = errors.New("its outputs changed while it was being drawn; run the command again")
	}
	return targets, err
}

func (t *task) draw(g *safefile.Guard, bar *progress.Bar) {
	defer t.dropFigures()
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
		image.Path, image.Place = target.path, t.targets[i].Place
		if !t.batch.Review {
			image.Draw = nil
		}
		t.Images = append(t.Images, image)
	}
}

// read reads the source. A style of numbers, such as --numbers A1, is meant for the
// batch's maps, so a puzzle declines it, as it does the other settings of maps.
func (t *task) read() (*source.Source, error) {
	s, err := t.in.Read(t.batch.Options)
	if _, given := t.batch.Options.Settings["numbers"]; given && err != nil {
		if plain, plainErr := t.readWithout("numbers"); plainErr == nil && plain.Puzzle != nil {
			t.declined = err
			return plain, nil
		}
	}
	return s, err
}

func (t *task) readWithout(setting string) (*source.Source, error) {
	options := *t.batch.Options
	options.Settings = maps.Clone(options.Settings)
	delete(options.Settings, setting)
	return t.in.Read(&options)
}

// locate turns a place within a fence into one in its Markdown file, and no place into the source as a whole.
func (t *task) locate(p mistake.Place) mistake.Place {
	switch {
	case p.File == nil:
		return t.Place
	case t.in.fence != nil:
		return t.in.fence.Locate(p)
	}
	return p
}

func (t *task) fail(err error) {
	if list, ok := errors.AsType[*mistake.List](err); ok {
		for _, m := range list.Mistakes {
			t.note(&t.Errors, m)
		}
		t.More = t.More || list.More
	} else if m, ok := err.(*mistake.Mistake); ok {
		t.note(&t.Errors, m)
	} else {
		t.note(&t.Errors, &mistake.Mistake{Message: err.Error()})
	}
}

func (t *task) warn(m *mistake.Mistake) { t.note(&t.Warnings, m) }

// note adds a message to a list, unless another output of the source has already given it.
func (t *task) note(list *[]*mistake.Mistake, m *mistake.Mistake) {
	m = &mistake.Mistake{Place: t.locate(m.Place), Message: m.Message}
	if key := m.Place.String() + m.Message; !t.noted[key] {
		t.noted[key], *list = true, append(*list, m)
	}
}
