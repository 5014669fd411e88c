package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"time"

	"hexfig/cmd/hexfig/internal/job"
	"hexfig/cmd/hexfig/internal/report"
	"hexfig/cmd/hexfig/internal/watch"
)

// watch renders at once and after every change, until it is interrupted. Wrong usage ends it only in the
// first run. In a later one the cause is an edit, such as to a theme that a flag names, and can be undone.
func (r *request) watch(ctx context.Context, paths []string) error {
	if slices.Contains(paths, job.Standard) || slices.Contains(r.To.Paths, job.Standard) {
		return errors.New("--watch works with files, not with standard input or output")
	}
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	var wrongUsage error
	var uses []string
	started := false
	err := watch.Run(ctx, paths, func() []string {
		outcome, err := r.render(paths)
		if outcome == nil && !started {
			wrongUsage = err
			stop()
			return nil
		}
		if _, told := err.(status); err != nil && !told {
			printError(err)
		}
		state := "nothing drawn"
		if started = true; outcome != nil {
			state, uses = report.Report{Outcome: outcome}.Summary(), nil
			for _, result := range outcome.Results {
				uses = append(uses, result.Reads...)
			}
		}
		fmt.Fprintf(os.Stderr, "%s %s; watching\n", time.Now().Format(time.TimeOnly), state)
		return uses
	})
	if wrongUsage != nil {
		return wrongUsage
	}
	return failed(err)
}
