package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"hexfig/cmd/hexfig/internal/job"
	"hexfig/cmd/hexfig/internal/report"
	"hexfig/model/hanoi"
	"hexfig/model/puzzle"
	"hexfig/model/source"
	"hexfig/render"
)

func hanoiCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "hanoi DISCS",
		Short: "Print the moves of a Towers of Hanoi puzzle, or draw them",
		Example: `  hexfig hanoi 3
  hexfig hanoi 5 -o hanoi.gif
  hexfig hanoi 8 --pegs 4 --format json
  hexfig hanoi 4 --solver iterative --stack --pace 2s -o stack.svg
  hexfig hanoi 3 --tree --pages calls -o slides.pdf
  hexfig hanoi 64 --range 1000000 -o still.png
  hexfig hanoi 4 -o frames/%04d.png`,
		ValidArgsFunction: cobra.NoFileCompletions,
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) != 1 {
				return errors.New("give the number of discs and nothing else but flags, " +
					"as in: hexfig hanoi 5 -o hanoi.gif")
			}
			if discs, err := strconv.Atoi(args[0]); err != nil || discs < 0 {
				return fmt.Errorf("the number of discs must be from 0 to %d, not %.60q", hanoi.MaxDiscs, args[0])
			} else if discs > hanoi.MaxDiscs {
				return fmt.Errorf("%d discs is past the limit of %d; use from 0 to %[2]d", discs, hanoi.MaxDiscs)
			}
			return nil
		},
	}
	var to job.Destination
	addDestination(command, &to)
	command.Flags().Lookup("format").Usage = "text or json for printed moves, " +
		"or the `formats` of pictures in a folder or on standard output."
	pictures := slices.DeleteFunc(job.Formats(), func(name string) bool { return render.Format(name).IsTable() })
	command.RegisterFlagCompletionFunc("format", completeList(append(pictures, "text", "json")))
	isDiscs := func(s source.Setting) bool { return s.Name == "discs" }
	options := addSettings(command, slices.DeleteFunc(source.PuzzleSettings(), isDiscs))
	count := command.Flags().Bool("count", false, "Print only the number of moves.")
	command.RunE = func(_ *cobra.Command, args []string) error {
		options.Settings["discs"] = args[0]
		format := strings.ToLower(strings.Join(to.Formats, ","))
		printed := *count || format == "text" || format == "json"
		switch {
		case len(to.Paths) > 0 && !printed:
			inputs := []job.Input{{Name: "hanoi", Read: source.NewPuzzle}}
			outcome, err := (&job.Batch{Inputs: inputs, To: to, Options: options}).Run()
			if err != nil {
				return err
			}
			return tell(report.Report{Outcome: outcome})
		case len(to.Paths) > 0 && !slices.Equal(to.Paths, []string{job.Standard}):
			return errors.New("moves and their count are printed, and -o is for pictures; " +
				"leave out -o, and use > to keep them in a file")
		case format != "" && format != "text" && format != "json":
			return errors.New("moves are printed as text or json; for a picture, name its file with -o")
		}
		s, err := source.NewPuzzle(options)
		if err != nil {
			return failed(err)
		}
		return failed(printPuzzle(s.Puzzle, *count, format == "json"))
	}
	return command
}

func printPuzzle(p *puzzle.Puzzle, countOnly, asJSON bool) error {
	plan, err := p.Plan()
	switch {
	case err != nil:
		return err
	case p.Stack:
		return p.PlaceOf("stack").Errorf("the stack is shown in a picture; name its file with -o")
	case p.Tree:
		return p.PlaceOf("tree").Errorf("the tree is shown in a picture; name its file with -o")
	case p.Graph:
		return p.PlaceOf("graph").Errorf("the graph is shown in a picture; name its file with -o")
	case p.Pages == puzzle.CallPages:
		return p.PlaceOf("pages").Errorf("pages are pictures; name their file with -o, as in -o slides.pdf")
	case p.Storyboard:
		return p.PlaceOf("storyboard").Errorf("a storyboard is a picture; name its file with -o")
	case countOnly:
		_, err = fmt.Println(plan.Count)
		return err
	}
	return printMoves(os.Stdout, plan, asJSON)
}

// printMoves formats each distinct move once, since there may be billions.
func printMoves(w io.Writer, plan *puzzle.Plan, asJSON bool) error {
	const chunk = 64 << 10
	pegs := len(plan.Names)
	lines := make([]string, plan.Start().Discs()*pegs*pegs)
	number := plan.Skipped.Append(nil, 10)
	out := make([]byte, 0, 2*chunk)
	for move := range plan.Moves() {
		line := &lines[((move.Disc-1)*pegs+move.From)*pegs+move.To]
		if *line == "" {
			*line = describeMove(move, plan.Names, asJSON)
		}
		if asJSON {
			number = increment(number)
			out = append(append(out, `{"move":`...), number...)
		}
		if out = append(out, *line...); len(out) >= chunk {
			if _, err := w.Write(out); err != nil {
				return err
			}
			out = out[:0]
		}
	}
	_, err := w.Write(out)
	return err
}

// describeMove returns a move's line or, in JSON, what follows its number.
func describeMove(m hanoi.Move, names []string, asJSON bool) string {
	if !asJSON {
		return fmt.Sprintf("Move disc %d from %s to %s\n", m.Disc, names[m.From], names[m.To])
	}
	from, _ := json.Marshal(names[m.From]) // encoding a string never fails
	to, _ := json.Marshal(names[m.To])
	return fmt.Sprintf(`,"disc":%d,"from":%s,"to":%s}`+"\n", m.Disc, from, to)
}

// increment adds 1 to a decimal number of any length.
func increment(digits []byte) []byte {
	for i := len(digits) - 1; i >= 0; i-- {
		if digits[i] < '9' {
			digits[i]++
			return digits
		}
		digits[i] = '0'
	}
	return slices.Insert(digits, 0, '1')
}
