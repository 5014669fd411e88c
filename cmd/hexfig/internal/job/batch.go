package job

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"os"
	"slices"
	"sync"

	"hexfig/cmd/hexfig/internal/memory"
	"hexfig/cmd/hexfig/internal/progress"
	"hexfig/cmd/hexfig/internal/safefile"
	"hexfig/internal/parallel"
	"hexfig/model/mistake"
	"hexfig/model/source"
)

// Batch is some sources and what to do with them.
type Batch struct {
	Inputs  []Input
	To      Destination
	Options *source.Options
	// Check compares the images with those that are there, and writes nothing.
	Check bool
	// Review makes a check keep [Image.Draw] for each out-of-date image, which holds its figure in memory.
	Review bool
}

// Run reads every source before it draws any, so that it knows all the files that are read and written.
// It returns an error only for wrong usage, and then nothing has been written.
func (b *Batch) Run() (*Outcome, error) {
	if err := b.To.check(0); err != nil {
		return nil, err
	}
	if b.Check && slices.Contains(b.To.Paths, Standard) {
		return nil, errors.New("standard output can't be checked; name the image's file with -o")
	}
	outcome := &Outcome{guard: new(safefile.Guard)}
	tasks := b.planAll(outcome.guard)
	if err := b.checkFlags(tasks); err != nil {
		return nil, err
	}
	protectMentions(tasks, outcome.guard)
	outcome.claims = stake(tasks, outcome.guard)
	var ready []*task
	images := 0
	for _, t := range tasks {
		if len(t.targets) == 0 && len(t.Errors) == 0 && !t.wantsNone {
			outcome.PassedOver = append(outcome.PassedOver, t.Place.String())
			continue
		}
		if outcome.Results = append(outcome.Results, &t.Result); len(t.Errors) == 0 && len(t.targets) > 0 {
			ready, images = append(ready, t), images+len(t.targets)
		}
	}
	bar := progress.New(images)
	defer bar.Clear()
	parallel.Each(len(ready), func(i int) { ready[i].draw(outcome.guard, bar) })
	if b.Check && len(outcome.Results) > 0 {
		outcome.Leftovers = b.leftovers(tasks, outcome)
	}
	return outcome, nil
}

// planAll reads the sources. It keeps them while they fit a budget; the rest are read again
// when they are drawn, so that memory does not grow with the batch.
func (b *Batch) planAll(g *safefile.Guard) (tasks []*task) {
	const budget, perFigure = 8 << 20, 4 << 10 // in bytes of files; a figure takes several times that
	defer memory.MakeHeadroom(len(b.Inputs))()
	for _, in := range b.Inputs {
		tasks = append(tasks, &task{Result: Result{Place: in.place}, batch: b, in: &in, noted: map[string]bool{}})
	}
	var mu sync.Mutex
	var kept int64
	sizes := map[string]int64{}
	parallel.Each(len(tasks), func(i int) {
		t := tasks[i]
		if t.plan(); t.isMap {
			memory.ExpectGrowth()
		}
		mu.Lock()
		defer mu.Unlock()
		weight := t.in.size + perFigure*int64(len(t.targets))
		for _, path := range t.Reads {
			if _, seen := sizes[path]; !seen {
				if info, err := os.Stat(path); err == nil {
					g.Protect(info, "is a source, so it is not overwritten; choose another output")
					sizes[path] = info.Size()
				}
			}
			if path != t.in.Path {
				weight += sizes[path]
			}
		}
		if kept < budget {
			kept += weight
		} else {
			t.dropFigures()
		}
	})
	return tasks
}

// IsFlag tells whether a mistake is in a flag's value.
func IsFlag(m *mistake.Mistake) bool { return m.Place.File != nil && m.Place.File.IsFlag }

// HasSetting tells whether one of some settings has a name.
func HasSetting(settings []source.Setting, name string) bool {
	return slices.ContainsFunc(settings, func(s source.Setting) bool { return s.Name == name })
}

// checkFlags finds the flags that are wrong for the sources as a whole.
func (b *Batch) checkFlags(tasks []*task) error {
	var wrong mistake.List
	var hasMaps, hasPuzzles, hasSteps, unknown bool
	var declined error
	sources := 0
	for _, t := range tasks {
		for _, m := range t.Errors {
			if IsFlag(m) {
				wrong.Add(m)
			}
		}
		hasMaps, hasPuzzles, declined = hasMaps || t.isMap, hasPuzzles || t.isPuzzle, cmp.Or(declined, t.declined)
		unknown, hasSteps = unknown || len(t.Errors) > 0, hasSteps || t.hasSteps
		if t.isMap || t.isPuzzle || len(t.Errors) > 0 {
			sources++
		}
	}
	if err := errors.Join(wrong.Err(), b.To.check(sources)); err != nil || unknown || hasMaps == hasPuzzles {
		return err
	}
	// There is only one kind of figure, so every flag must do something for it.
	kind, settings := "map", source.MapSettings
	if hasPuzzles {
		kind, settings = "puzzle", source.PuzzleSettings
	} else if i := slices.IndexFunc(b.To.formats(), isAnimated); i >= 0 && !hasSteps {
		return fmt.Errorf("--format %s is for puzzles and for maps with steps; this map can be png, svg or pdf",
			b.To.formats()[i])
	}
	for _, name := range slices.Sorted(maps.Keys(b.Options.Settings)) {
		if !HasSetting(settings(), name) {
			return fmt.Errorf("--%s does nothing for a %s; leave it out", name, kind)
		}
		if hasMaps && !hasSteps && source.NeedsSteps(name) {
			return fmt.Errorf("--%s does nothing for a map with no steps; leave it out", name)
		}
	}
	return declined
}
