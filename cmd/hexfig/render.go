package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"hexfig/cmd/hexfig/internal/job"
	"hexfig/cmd/hexfig/internal/report"
	"hexfig/cmd/hexfig/internal/watch"
	"hexfig/model/source"
)

func renderCommand(settings []source.Setting) *cobra.Command {
	command := &cobra.Command{
		Use:   "render SOURCE...",
		Short: "Draw maps and puzzles",
		Long: `Draw maps and puzzles.

A source is a YAML file, a Markdown file with hexfig code fences, a folder of these,
or - for standard input. With no -o, images go beside their source. An image that
would not change is left untouched.`,
		Example: `  hexfig render island.yaml
  hexfig render island.yaml -o island.svg --theme ink --width 40
  hexfig render maps -o out/ --format png,svg
  hexfig render tower.yaml -o frames/%04d.png
  hexfig render notes.md --watch`,
	}
	r := addRequest(command, settings)
	watching := command.Flags().Bool("watch", false, "Draw again whenever a source, or a file that it uses, changes.")
	command.RunE = func(_ *cobra.Command, paths []string) error {
		if *watching {
			return r.watch(command.Context(), paths)
		}
		_, err := r.render(paths)
		return err
	}
	return command
}

// request is the flags that render and check share.
type request struct {
	job.Batch
	json    bool
	depfile string
}

func addRequest(command *cobra.Command, settings []source.Setting) *request {
	r := new(request)
	addDestination(command, &r.To)
	r.Options = addSettings(command, settings)
	command.Flags().BoolVar(&r.json, "json", false, "Write a report for programs to standard output.")
	command.Flags().StringVar(&r.depfile, "deps", "",
		"A `file` for Make rules that list all that each image is made from.")
	command.RegisterFlagCompletionFunc("format", completeList(job.Formats()))
	endings := []string{"yaml", "yml", "md", "markdown"}
	command.ValidArgsFunction = cobra.FixedCompletions(endings, cobra.ShellCompDirectiveFilterFileExt)
	command.Args = func(_ *cobra.Command, paths []string) error {
		switch {
		case len(paths) == 0 || slices.Contains(paths, ""):
			return errors.New("name a source: a YAML or Markdown file, a folder, or - for standard input")
		case r.json && slices.Contains(r.To.Paths, job.Standard):
			return errors.New("--json and -o - both need standard output; name a file with -o")
		}
		misplaced := func(path string) bool { return job.IsOutput(path) && !job.IsMarkdown(path) }
		if i := slices.IndexFunc(paths, misplaced); i >= 0 {
			return fmt.Errorf("%s is an image or a table, not a source; to write it, put -o before it", paths[i])
		}
		return nil
	}
	return r
}

func addDestination(command *cobra.Command, to *job.Destination) {
	command.Flags().StringArrayVarP(&to.Paths, "output", "o", nil,
		"A file, a folder/, frames/%04d.png, or - for standard output; a `path` may be given again.")
	command.Flags().StringSliceVar(&to.Formats, "format", nil,
		"The `formats` to write to a folder or to standard output: "+strings.Join(job.Formats(), ", ")+".")
}

// render draws the sources and reports on them. The outcome is nil after wrong usage.
func (r *request) render(paths []string) (*job.Outcome, error) {
	r.Inputs = job.Inputs(paths)
	outcome, err := r.Run()
	if err != nil {
		return nil, err
	}
	all := report.Report{Outcome: outcome}
	// After a failure the old rules are better than ones with images left out.
	if err = r.tell(all, paths); err == nil && r.depfile != "" {
		err = failed(all.SaveDepfile(r.depfile))
	}
	return outcome, err
}

// tell also writes the JSON report, and fails if the paths held no source.
func (r *request) tell(all report.Report, paths []string) error {
	status := tell(all)
	if r.json {
		if err := all.JSON(os.Stdout); err != nil {
			return failed(err)
		}
	}
	if len(all.Results) > 0 {
		return status
	}
	err := fmt.Errorf("found no map, puzzle or hexfig code fence to draw in %s", strings.Join(paths, ", "))
	if len(all.PassedOver) > 0 {
		err = fmt.Errorf("%w; passed over %s", err, strings.Join(all.PassedOver[:min(len(all.PassedOver), 5)], ", "))
	}
	return failed(err)
}

// tell writes a report's messages, and returns the exit status that they call for.
func tell(all report.Report) error {
	all.Text(os.Stderr)
	if os.Getenv("GITHUB_ACTIONS") == "true" {
		all.Annotations(os.Stderr, os.Getenv("GITHUB_WORKSPACE"))
	}
	var status error
	if len(all.OutOfDate()) > 0 {
		status = exitStale
	}
	for _, result := range all.Results {
		for _, m := range result.Errors {
			if !job.IsFlag(m) {
				return exitFailed
			}
			status = exitUsage
		}
	}
	return status
}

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
