package main

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"hexfig/cmd/hexfig/internal/job"
	"hexfig/cmd/hexfig/internal/report"
	"hexfig/cmd/hexfig/internal/review"
	"hexfig/model/source"
)

func checkCommand(settings []source.Setting) *cobra.Command {
	command := &cobra.Command{
		Use:   "check SOURCE...",
		Short: "Tell whether images are up to date",
		Long: `Tell whether images are up to date.

It takes the arguments of "hexfig render", and changes no image. It names each one
that is stale or missing, gives the command that mends them, and exits with status 3.
It also warns of the images in an output folder that no source makes any longer.`,
		Example: `  hexfig check island.yaml
  hexfig check maps -o out/ --format png,svg
  hexfig check docs --diff review/`,
	}
	r := addRequest(command, settings)
	folder := command.Flags().String("diff", "",
		"A `folder` for before, after and difference pictures of what is out of date.")
	command.MarkFlagDirname("diff")
	command.RunE = func(_ *cobra.Command, paths []string) error {
		r.Inputs = job.Inputs(paths)
		r.Check, r.Review = true, *folder != ""
		outcome, err := r.Run()
		if err != nil {
			return err
		}
		status := r.tell(report.Report{Outcome: outcome, Mend: r.commandLine(paths)}, paths)
		if r.Review && len(outcome.OutOfDate()) > 0 {
			if err := review.Save(*folder, outcome); err != nil {
				return failed(err)
			}
			fmt.Fprintln(os.Stderr, "To see the changes, open", report.Line(filepath.Join(*folder, review.Page)))
		}
		return status
	}
	return command
}

// commandLine returns the render command that has the same sources and flags.
func (r *request) commandLine(paths []string) string {
	words := []string{"hexfig", "render"}
	for _, path := range paths {
		if strings.HasPrefix(path, "-") && path != job.Standard {
			path = "./" + path
		}
		words = append(words, quote(path, runtime.GOOS))
	}
	add := func(flag string, values ...string) {
		for _, value := range values {
			words = append(words, flag+quote(value, runtime.GOOS))
		}
	}
	add("-o ", r.To.Paths...)
	if len(r.To.Formats) > 0 {
		add("--format ", strings.Join(r.To.Formats, ","))
	}
	for _, name := range slices.Sorted(maps.Keys(r.Options.Settings)) {
		add("--"+name+"=", r.Options.Settings[name])
	}
	add("--root ", r.Options.Roots...)
	if r.depfile != "" {
		add("--deps ", r.depfile)
	}
	return strings.Join(words, " ")
}

// quote makes one word of a text, for the usual shell of a system.
func quote(text, system string) string {
	const safe = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-+./:"
	switch {
	case system != "windows" && text != "" && strings.Trim(text, safe+",%") == "":
		return text
	case system != "windows":
		return "'" + strings.ReplaceAll(text, "'", `'\''`) + "'"
	case text != "" && strings.Trim(text, safe+`\`) == "":
		return text
	}
	// A backslash would escape the closing quote, so those at the end are doubled.
	trailing := text[len(strings.TrimRight(text, `\`)):]
	return `"` + strings.ReplaceAll(text, `"`, `""`) + trailing + `"`
}
