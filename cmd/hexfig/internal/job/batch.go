package job

import (
	"errors"
	"os"
	"slices"
	"sync"

	"hexfig/cmd/hexfig/internal/progress"
	"hexfig/cmd/hexfig/internal/safefile"
	"hexfig/internal/parallel"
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
		if len(t.targets) == 0 && len(t.Errors) == 0 {
			outcome.PassedOver = append(outcome.PassedOver, t.Place.String())
			continue
		}
		if outcome.Results = append(outcome.Results, &t.Result); len(t.Errors) == 0 {
			ready, images = append(ready, t), images+len(t.targets)
		}
	}
	bar := progress.New(images)
	defer bar.Clear()
	parallel.Each(len(ready), func(i int) { ready[i].draw(outcome.guard, bar) })
	return outcome, nil
}

// planAll reads the sources. It keeps them while they fit a budget; the rest are read again
// when they are drawn, so that memory does not grow with the batch.
func (b *Batch) planAll(g *safefile.Guard) (tasks []*task) {
	const budget, perFigure = 8 << 20, 4 << 10 // in bytes of files; a figure takes several times that
	for _, in := range b.Inputs {
		tasks = append(tasks, &task{Result: Result{Place: in.place}, batch: b, in: &in, noted: map[string]bool{}})
	}
	var mu sync.Mutex
	var kept int64
	sizes := map[string]int64{}
	parallel.Each(len(tasks), func(i int) {
		t := tasks[i]
		t.plan()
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
